"""The one table: for a panel, for paper, for a notebook's output and for a terminal."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dreamgames.render.html import NO_MATHS, Markup, join, tag
from dreamgames.render.palette import BLUSH, CREAM, GRID, INK, MUTED
from dreamgames.wording import printable


@dataclass(frozen=True)
class Cell:
    """A cell with a class of its own. Any other value is a cell too."""

    content: object
    css: str = ""


@dataclass(frozen=True)
class Row:
    """A row with a class or a style of its own. Any other sequence is a row too."""

    cells: Sequence[object]
    css: str = ""
    style: str | None = None

    def __iter__(self) -> Iterator[object]:
        return iter(self.cells)


def _as_cell(value: object) -> Cell:
    return value if isinstance(value, Cell) else Cell(value)


class Table(NamedTuple):
    """Each row begins with its heading. `header` may be empty. `words` are the columns set to the left.

    >>> table = Table(["Face", "Count"], [["<1>", 12], ["clock", 3]])
    >>> print(table.text())
    Face   Count
    <1>       12
    clock      3
    >>> print(table._replace(header=(), rows=table.rows[:1]).html())
    <table><tbody><tr><th scope="row">&lt;1&gt;</th><td>12</td></tr></tbody></table>
    """

    header: Sequence[object]
    rows: Sequence[Sequence[object] | Row]
    caption: str = ""
    words: Collection[int] = (0,)

    def text(self) -> str:
        """Aligned columns, without the caption."""
        rows = (self.header, *self.rows) if self.header else self.rows
        lines = [[printable(str(_as_cell(cell).content)) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        pads = [f"{'<' if column in self.words else '>'}{width}" for column, width in enumerate(widths)]
        return "\n".join("  ".join(map(format, line, pads)).rstrip() for line in lines)

    def html(self, css: str = "", **attributes: object) -> Markup:
        """For a page whose stylesheet knows the class `css`."""
        return tag("table", self._inside(own_look=False), css=css, **attributes)

    def notebook_html(self) -> Markup:
        """With its own colours, so that it reads in a light or a dark notebook with no stylesheet."""
        style = (
            f"border-collapse:collapse;table-layout:auto;margin:0;background:{CREAM};color:{INK};"
            "font-size:13px;font-variant-numeric:tabular-nums"
        )
        return tag("table", self._inside(own_look=True), style=style)

    def _inside(self, own_look: bool) -> Markup:
        style = f"caption-side:top;text-align:left;font-weight:700;padding:4px 0;color:{INK}"
        caption = tag("caption", self.caption, style=style if own_look else None) if self.caption else ""
        head = tag("thead", self._row(self.header, own_look, is_header=True)) if self.header else ""
        body = tag("tbody", *(self._row(row, own_look, is_header=False) for row in self.rows))
        return join([caption, head, body])

    def _row(self, given: Sequence[object] | Row, own_look: bool, is_header: bool) -> Markup:
        row = given if isinstance(given, Row) else Row(given)
        cells = []
        for column, cell in enumerate(map(_as_cell, row)):
            # A screen reader would announce an empty corner as a heading.
            is_heading = (is_header or column == 0) and cell.content != ""
            scope = ("col" if is_header else "row") if is_heading else None
            style = self._cell_style(column, is_header) if own_look else None
            cells.append(tag("th" if scope else "td", cell.content, css=cell.css, scope=scope, style=style))
        background = f"background:{BLUSH if is_header else CREAM}"
        return tag("tr", *cells, css=row.css, style=background if own_look else row.style)

    def _cell_style(self, column: int, is_header: bool) -> str:
        side = "left" if column in self.words else "right"
        wrap = "normal" if column and column in self.words else "nowrap"
        return (
            f"padding:3px 10px;white-space:{wrap};text-align:{side};font-weight:{700 if is_header else 400};"
            f"border-bottom:1px solid {GRID}"
        )


def notebook_card(*content: object) -> Markup:
    """A result in a notebook: its parts side by side, or one above another on a narrow screen."""
    style = (
        "display:inline-flex;flex-wrap:wrap;gap:4px 20px;align-items:flex-start;box-sizing:border-box;"
        f"max-width:100%;padding:12px;background:{CREAM};color:{INK};border:1px solid {GRID};"
        "border-radius:12px;font-family:system-ui,sans-serif"
    )
    return tag("div", *content, css=NO_MATHS, style=style)


def chart_card(picture: Markup, table: Table, note: str) -> Markup:
    """A chart with a note under it, beside its table."""
    small_print = tag("p", note, style=f"margin:4px 8px;font-size:13px;color:{MUTED}")
    scrolls = "max-width:100%;max-height:440px;overflow:auto"
    return notebook_card(
        tag("div", picture, small_print, style="flex:0 1 614px;min-width:0"),
        tag("div", table.notebook_html(), tabindex=0, role="group", aria_label="Table", style=scrolls),
    )
