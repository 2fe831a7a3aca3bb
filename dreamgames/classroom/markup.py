"""A lesson's blocks as HTML that needs no MathJax, script or font. `stylesheet()` goes with it."""

import re
from collections.abc import Iterable

from dreamgames.classroom.model import Bars, Block, Branch, Grid, Maths, Tree
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.prose import inline, items, plain
from dreamgames.render.tables import Cell, Row, Table
from dreamgames.storage.files import packaged

__all__ = ["html_of", "inline", "items", "note", "plain", "stylesheet"]

_FRACTION = re.compile(r"(?<![\w.,/])([0-9](?:[0-9.,]*[0-9])?)/([0-9](?:[0-9.,]*[0-9])?)(?![0-9/])")
# A screen reader and a copy both get the slash.
_STACKED = Markup(
    '<span class="dg-frac"><span>{}</span><span class="dg-slash">/</span><span>{}</span></span>'
)


def stylesheet(name: str = "maths.css") -> str:
    """The styles of the blocks. They follow the kit's colours in a panel, and have their own on paper."""
    return packaged("dreamgames.classroom", f"static/{name}")


def note(words: str, kind: str = "") -> Markup:
    """`kind` is "right", "wrong", "hint" or "ponder"."""
    return tag("p", inline(words), css=f"dg-note dg-{kind or 'plain'}")


def html_of(blocks: Iterable[Block]) -> Markup:
    return tag("div", *map(_block, blocks), css="dg-prose")


def _block(block: Block) -> Markup:
    match block:
        case str():
            return tag("p", inline(block))
        case Maths():
            return tag("p", _stacked(inline(block.text)), css="dg-maths")
        case Grid():
            return _wide(_grid(block), block.caption)
        case Tree():
            root = tag("span", inline(block.root), css="dg-node")
            tree = tag("div", root, _branches(block.branches), css="dg-tree")
            return _wide(tag("figure", tag("figcaption", inline(block.caption)), tree), block.caption)
        case Bars():
            return _bars(block)


def _stacked(line: Markup) -> Markup:
    parts, start = [], 0
    for fraction in _FRACTION.finditer(line):
        parts += [line[start : fraction.start()], _STACKED.format(*fraction.groups())]
        start = fraction.end()
    return join([*parts, line[start:]])


def _wide(content: Markup, label: str) -> Markup:
    return tag("div", content, css="dg-wide", tabindex=0, role="group", aria_label=plain(label))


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


def _bars(bars: Bars) -> Markup:
    longest = max((length for _, length, _ in bars.rows), default=0) or 1
    rows = []
    for index, (label, length, words) in enumerate(bars.rows):
        bar = tag("i", style=f"width:{55 * length / longest:.1f}%")
        rows.append(Row([inline(label), bar + inline(words)], "dg-picked" if index in bars.marked else ""))
    return Table((), rows, inline(bars.caption)).html("dg-bars")
