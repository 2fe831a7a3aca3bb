"""Grids, trees and Venn diagrams: what each holds, and how it is drawn in a page.

All their text is prose in which `**bold**` is the only markup. They go inside an element of the class
`dg-prose`, and `stylesheet()` goes with them.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from dreamgames.render import svg
from dreamgames.render.html import Markup, join, style_sheet, tag
from dreamgames.render.palette import COLOURS, INK, MUTED
from dreamgames.render.prose import inline, plain
from dreamgames.render.tables import Cell, Table, notebook_card
from dreamgames.storage.files import packaged

Region = Literal["first only", "both", "second only", "neither"]


@dataclass(frozen=True)
class Grid:
    """A table whose rows begin with their heading. `marks` has a meaning and the (row, column) of its cells.

    Both count from 0, and the column leaves the heading out. There are two marks at most.
    """

    caption: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    marks: tuple[tuple[str, frozenset[tuple[int, int]]], ...] = ()


@dataclass(frozen=True)
class Branch:
    """`chance` is written on the way to `label`. A `marked` leaf is one that the working uses."""

    chance: str
    label: str
    branches: tuple["Branch", ...] = ()
    marked: bool = False


@dataclass(frozen=True)
class Tree:
    caption: str
    root: str
    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Venn:
    """Circles called `first` and `second`, with a few characters in each region. `marked` ones are shaded."""

    caption: str
    first: str
    second: str
    first_only: str
    both: str
    second_only: str
    neither: str
    marked: frozenset[Region] = frozenset()

    @property
    def regions(self) -> dict[Region, str]:
        return {
            "first only": self.first_only,
            "both": self.both,
            "second only": self.second_only,
            "neither": self.neither,
        }


Diagram = Grid | Tree | Venn

MARKED = "#ffe9a3"
# A Venn diagram's frame, and its layout in that frame, with y downwards.
VENN_WIDTH, VENN_HEIGHT, RADIUS = 360, 190, 80
CENTRES = ((135, 95), (225, 95))
CIRCLE_COLOURS = (COLOURS["teal"].dark, COLOURS["violet"].dark)
CIRCLE_REGIONS: tuple[Region, Region] = ("first only", "second only")
NAME_CENTRES = (90, 270)
REGION_CENTRES: dict[Region, tuple[int, int]] = {
    "first only": (100, 95),
    "both": (180, 95),
    "second only": (260, 95),
    "neither": (324, 172),
}
_NAME_SIZE, _NAME_LINE = 14, 17


def stylesheet() -> str:
    """The diagrams follow the kit's colours in a panel, and have their own anywhere else."""
    return packaged("dreamgames.render", "diagrams.css")


@lru_cache(maxsize=256)
def diagram_html(diagram: Diagram) -> Markup:
    match diagram:
        case Grid():
            drawn = _grid(diagram)
        case Tree():
            root = tag("span", inline(diagram.root), css="dg-node")
            drawn = _figure(diagram.caption, tag("div", root, _branches(diagram.branches), css="dg-tree"))
        case Venn():
            drawn = _figure(diagram.caption, tag("div", _venn(diagram), css="dg-venn"))
    return tag("div", drawn, css="dg-wide", tabindex=0, role="group", aria_label=plain(diagram.caption))


def diagram_card(diagram: Diagram, note: str) -> Markup:
    """As a cell's result, with its own styles."""
    content = tag("div", diagram_html(diagram), tag("p", note), css="dg-prose dg-result")
    return notebook_card(style_sheet(stylesheet()), content)


def _figure(caption: str, picture: Markup) -> Markup:
    return tag("figure", tag("figcaption", inline(caption)), picture)


def _grid(grid: Grid) -> Markup:
    def cell(text: str, place: tuple[int, int]) -> Cell:
        marks = {f"dg-mark{n}": words for n, (words, cells) in enumerate(grid.marks) if place in cells}
        said = join(tag("span", f" ({words})", css="dg-slash") for words in marks.values())
        return Cell(inline(text) + said, " ".join(marks))

    rows = [
        [inline(heading), *(cell(text, (row, column)) for column, text in enumerate(rest))]
        for row, (heading, *rest) in enumerate(grid.rows)
    ]
    table = Table([inline(text) for text in grid.header], rows, inline(grid.caption)).html("dg-grid")
    key = [tag("span", tag("i", css=f"dg-mark{n}"), words) for n, (words, _) in enumerate(grid.marks)]
    return table + tag("div", *key, css="dg-marks") if key else table


def _branches(branches: tuple[Branch, ...]) -> Markup:
    def item(branch: Branch) -> Markup:
        edge = tag("span", inline(branch.chance), " ", css="dg-edge")
        node = tag("span", inline(branch.label), css="dg-node dg-mark0" if branch.marked else "dg-node")
        return tag("li", edge, node, _branches(branch.branches))

    return tag("ul", *map(item, branches)) if branches else Markup()


def venn_words(venn: Venn) -> str:
    """The whole diagram, for a reader who cannot see it."""
    names = [f"Only {venn.first}", "Both", f"Only {venn.second}", "Neither"]
    told = [
        f"{name}: {text}{' (shaded)' if region in venn.marked else ''}."
        for name, (region, text) in zip(names, venn.regions.items(), strict=True)
    ]
    return plain(" ".join(told))


def overlap_outline() -> list[tuple[float, float]]:
    """Points round the region in both circles."""
    (left, y), (right, _) = CENTRES
    widest = math.acos((right - left) / 2 / RADIUS)
    angles = [widest * step / 20 for step in range(-20, 21)]
    return [
        (centre + side * RADIUS * math.cos(angle), y + side * RADIUS * math.sin(angle))
        for centre, side in ((left, 1), (right, -1))
        for angle in angles
    ]


def region_colour(venn: Venn, region: Region) -> str:
    return MARKED if region in venn.marked else "#ffffff"


def name_lines(venn: Venn) -> list[list[str]]:
    """Each circle's name, in lines that fit above its half of the frame."""
    return [svg.wrap(plain(name), _NAME_SIZE, VENN_WIDTH / 2 - 12) for name in (venn.first, venn.second)]


def _venn(venn: Venn) -> Markup:
    width, height, outside = VENN_WIDTH - 2, VENN_HEIGHT - 2, region_colour(venn, "neither")
    parts: list[str] = [tag("rect", x=1, y=1, width=width, height=height, rx=8, fill=outside, stroke=MUTED)]
    for (x, y), region in zip(CENTRES, CIRCLE_REGIONS, strict=True):
        parts.append(tag("circle", cx=x, cy=y, r=RADIUS, fill=region_colour(venn, region)))
    outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in overlap_outline())
    parts.append(tag("polygon", points=outline, fill=region_colour(venn, "both")))
    for (x, y), colour in zip(CENTRES, CIRCLE_COLOURS, strict=True):
        parts.append(tag("circle", cx=x, cy=y, r=RADIUS, fill="none", stroke=colour, stroke_width=2.5))
    for region, words in venn.regions.items():
        x, y = REGION_CENTRES[region]
        parts.append(svg.text(plain(words), x, y + 5, 16, fill=INK, bold=region in venn.marked, width=64))
    names = name_lines(venn)
    for lines, colour, x in zip(names, CIRCLE_COLOURS, NAME_CENTRES, strict=True):
        for above, line in enumerate(reversed(lines)):
            parts.append(svg.text(line, x, -7 - above * _NAME_LINE, _NAME_SIZE, fill=colour))
    top = max(map(len, names)) * _NAME_LINE + 5
    body = svg.placed("".join(parts), 0, top)
    return svg.inline(svg.document(VENN_WIDTH, VENN_HEIGHT + top, body, venn_words(venn)))
