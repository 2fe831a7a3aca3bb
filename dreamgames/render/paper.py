"""A printable document, which needs no other file and fits both A4 and Letter, and blanks to fill in."""

import math
import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dreamgames.engine.rules import CLASSIC, Rules, rules_text
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, style_sheet, tag
from dreamgames.render.tables import Table
from dreamgames.storage.files import packaged

# In a drawing's own units, for one that is as wide as the page.
DRAWING_WIDTH = 700
_DOCUMENT = Markup(
    '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n'
    '<meta name="viewport" content="width=device-width">\n<link rel="icon" href="data:,">\n'
    '<title>{title}</title>\n{styles}\n</head>\n<body class="{css}">\n'
    '<p class="advice">To print, press Ctrl+P (Command+P on a Mac). It fits A4 and Letter. {advice}</p>\n'
    "<main>\n{body}\n</main>\n</body>\n</html>\n"
)


class Printable(NamedTuple):
    """`subject` is "Lesson 1" or a game's name, and `subtitle` a lesson's title."""

    file_name: str
    subject: str
    title: str
    copies: str
    make: Callable[[], str]
    subtitle: str = ""

    @property
    def group(self) -> str:
        return f"{self.subject}: {self.subtitle}" if self.subtitle else self.subject


def document(title: str, *pages: Markup, advice: str = "", landscape: bool = False, styles: str = "") -> str:
    """A file's text. `advice` shows on the screen and is not printed."""
    size = "size: landscape; " if landscape else ""
    footer = f'@bottom-right {{ content: "Page " counter(page); font: 8pt {svg.FONT}; color: #555; }}'
    styles += packaged("dreamgames.render", "paper.css") + f"@page {{ {size}margin: 12mm; {footer} }}\n"
    css = "landscape" if landscape else ""
    return str(
        _DOCUMENT.format(
            title=title, styles=style_sheet(styles), css=css, advice=advice, body=join(pages, "\n")
        )
    )


def page(*parts: Markup) -> Markup:
    """What begins on a new sheet."""
    return tag("div", join(parts, "\n"), css="page")


def heading(kicker: str, title: str, *beside: Markup) -> Markup:
    return tag("header", tag("div", tag("p", kicker, css="kicker"), tag("h1", title)), *beside)


def drawing(width: float, height: float, body: str, label: str, millimetres: float) -> Markup:
    """An SVG picture, so many millimetres wide."""
    picture = svg.document(width, height, body, label)
    return svg.inline(picture.replace("<svg ", f'<svg style="width:{millimetres:g}mm" ', 1))


def blank(label: str = "", millimetres: int = 28) -> Markup:
    return tag("span", f"{label} ", tag("i", style=f"width:{millimetres}mm"), css="fill")


def ruled(count: int) -> Markup:
    return tag("div", tag("i") * count, css="ruled")


def form(header: Sequence[object], rows: Sequence[object], caption: str = "", css: str = "") -> Markup:
    """`header` begins with the corner, and each of `rows` heads a row of empty cells."""
    empty = [""] * (len(header) - 1)
    return Table(header, [[name, *empty] for name in rows], caption).html(f"form {css}")


def across(
    corner: str, columns: Sequence[object], rows: Sequence[str], caption: str = "", most: int = 15
) -> Markup:
    """A wide form, cut into even parts of `most` columns or fewer."""
    size = math.ceil(len(columns) / math.ceil(len(columns) / most))
    return join(
        form([corner, *columns[start : start + size]], rows, "" if start else caption, "across")
        for start in range(0, len(columns), size)
    )


def numbered(corner: str, count: int, rows: Sequence[str], caption: str = "", most: int = 15) -> Markup:
    return across(corner, range(1, count + 1), rows, caption, most)


def rules_name(rules: Rules) -> str:
    """Tells apart sheets that were printed for different rules."""
    mark = zlib.crc32(rules_text(rules).encode()) % 1000
    return "Classic rules" if rules == CLASSIC else f"House rules no. {mark}"
