"""Grids, trees and Venn diagrams on matplotlib axes, to stand beside other charts."""

import textwrap
from statistics import fmean
from typing import TYPE_CHECKING, Any

from dreamgames.render import diagrams, figures
from dreamgames.render.diagrams import (
    CENTRES,
    CIRCLE_COLOURS,
    MARKED,
    RADIUS,
    Branch,
    Diagram,
    Grid,
    Tree,
    Venn,
)
from dreamgames.render.palette import COLOURS, INK, MUTED
from dreamgames.render.prose import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def diagram_chart(diagram: Diagram, ax: "Axes | None", description: str) -> "Figure":
    ax = figures.axes(ax)
    match diagram:
        case Grid():
            _grid(ax, diagram)
        case Tree():
            _tree(ax, diagram)
        case Venn():
            _venn(ax, diagram)
    figures.label(ax, figures.wrapped(plain(diagram.caption)))
    ax.set_axis_off()
    return figures.figure_of(ax, description)


def _write(ax: "Axes", x: float, y: float, words: str, width: int = 18, **look: Any) -> None:
    look = {"ha": "center", "va": "center", "color": INK, "size": 10, **look}
    ax.text(x, y, textwrap.fill(plain(words), width, max_lines=4, placeholder="…"), parse_math=False, **look)


def _grid(ax: "Axes", grid: Grid) -> None:
    from matplotlib.patches import Rectangle

    for y, row in enumerate([grid.header, *grid.rows]):
        for x, words in enumerate(row):
            marks = [index for index, (_, cells) in enumerate(grid.marks) if (y - 1, x - 1) in cells]
            is_heading = x == 0 or y == 0
            fill = COLOURS["teal"].light if is_heading and words else MARKED if 0 in marks else "white"
            hatch = "//" if 1 in marks else None
            ax.add_patch(Rectangle((x, y), 1, 1, facecolor=fill, edgecolor=MUTED, hatch=hatch, clip_on=False))
            _write(ax, x + 0.5, y + 0.5, words, 14, weight="bold" if is_heading or marks else "normal")
    ax.set(xlim=(0, len(grid.header)), ylim=(len(grid.rows) + 1, 0))


def _tree(ax: "Axes", tree: Tree) -> None:
    leaves: list[int] = []

    def draw(branch: Branch, depth: int) -> float:
        """Returns how far down it stands: a leaf takes the next line, and a fork is amid its branches."""
        ends = [draw(each, depth + 1) for each in branch.branches]
        if not ends:
            leaves.append(depth)
        y = fmean(ends) if ends else len(leaves)
        for each, end in zip(branch.branches, ends, strict=True):
            ax.plot([depth, depth + 1], [y, end], color=MUTED, linewidth=1.5)
            patch = {"facecolor": ax.get_facecolor(), "edgecolor": "none", "pad": 1.5}
            _write(ax, depth + 0.55, y + 0.55 * (end - y), each.chance, weight="bold", bbox=patch)
        box = {
            "boxstyle": "round,pad=0.4",
            "facecolor": MARKED if branch.marked else "white",
            "edgecolor": MUTED,
        }
        _write(
            ax,
            depth,
            y,
            branch.label,
            16 if ends else 24,
            size=9.5,
            bbox=box,
            ha="center" if ends else "left",
        )
        return y

    draw(Branch("", tree.root, tree.branches), 0)
    ax.set(xlim=(-0.2, max(leaves) + 1), ylim=(len(leaves) + 0.5, 0.5))


def _venn(ax: "Axes", venn: Venn) -> None:
    from matplotlib.patches import Circle, Polygon, Rectangle

    width, height = diagrams.VENN_WIDTH, diagrams.VENN_HEIGHT
    outside = diagrams.region_colour(venn, "neither")
    ax.add_patch(Rectangle((0, 0), width, height, facecolor=outside, edgecolor=MUTED, clip_on=False))
    for centre, region in zip(CENTRES, diagrams.CIRCLE_REGIONS, strict=True):
        ax.add_patch(Circle(centre, RADIUS, facecolor=diagrams.region_colour(venn, region)))
    ax.add_patch(Polygon(diagrams.overlap_outline(), facecolor=diagrams.region_colour(venn, "both")))
    sides = zip(CENTRES, CIRCLE_COLOURS, (venn.first, venn.second), diagrams.NAME_CENTRES, strict=True)
    for centre, colour, name, x in sides:
        ax.add_patch(Circle(centre, RADIUS, fill=False, edgecolor=colour, linewidth=2))
        _write(ax, x, -5, name, 20, color=colour, weight="bold", va="bottom")
    for region, words in venn.regions.items():
        _write(
            ax, *diagrams.REGION_CENTRES[region], words, weight="bold" if region in venn.marked else "normal"
        )
    above = 8 + 16 * max(map(len, diagrams.name_lines(venn)))
    ax.set(xlim=(0, width), ylim=(height, -above), aspect="equal")
