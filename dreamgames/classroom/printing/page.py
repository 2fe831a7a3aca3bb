"""A printable document: one HTML file that needs nothing else, and fits both A4 and Letter."""

import zlib
from html import escape
from importlib.resources import files

from dreamgames.classroom import markup
from dreamgames.classroom.lessons.spins import Space
from dreamgames.engine.rules import CLASSIC, Rules, rules_text
from dreamgames.render import svg
from dreamgames.wording import counted


def document(title: str, body: str, *, advice: str = "", landscape: bool = False) -> str:
    """`advice` shows on the screen and is not printed."""
    styles = markup.stylesheet() + (files("dreamgames.classroom.printing") / "paper.css").read_text("utf-8")
    size = "size: landscape; " if landscape else ""
    footer = f'@bottom-right {{ content: "Page " counter(page); font: 8pt {svg.FONT}; color: #555; }}'
    return (
        '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n<link rel="icon" href="data:,">\n'
        f"<title>{escape(title)}</title>\n<style>\n{styles}@page "
        f"{{ {size}margin: 12mm; {footer} }}\n</style>\n"
        f'</head>\n<body class="{"landscape" if landscape else ""}">\n'
        '<p class="advice">To print, press Ctrl+P (Command+P on a Mac). It fits A4 and Letter. '
        f"{escape(advice)}</p>\n"
        f"<main>\n{body}\n</main>\n</body>\n</html>\n"
    )


def page(*parts: str) -> str:
    """What begins on a new sheet."""
    return '<div class="page">\n' + "\n".join(parts) + "\n</div>\n"


def heading(kicker: str, title: str, side: str = "") -> str:
    """`side` is markup."""
    return f'<header><div><p class="kicker">{escape(kicker)}</p><h1>{escape(title)}</h1></div>{side}</header>'


def drawing(width: float, height: float, body: str, label: str, millimetres: float) -> str:
    """An SVG picture, so many millimetres wide."""
    picture = svg.document(width, height, body, label)
    return picture.replace("<svg ", f'<svg style="width:{millimetres:g}mm" ', 1)


def blank(label: str = "", millimetres: int = 28) -> str:
    return f'<span class="fill">{escape(label)} <i style="width:{millimetres}mm"></i></span>'


def ruled(count: int) -> str:
    return f'<div class="ruled">{"<i></i>" * count}</div>'


def rules_name(rules: Rules) -> str:
    """Tells apart sheets that were printed for different rules."""
    mark = zlib.crc32(rules_text(rules).encode()) % 1000
    return "Classic rules" if rules == CLASSIC else f"House rules no. {mark}"


def rules_words(rules: Rules) -> str:
    return f"{Space(rules).described()} The clock has {counted(rules.hours, 'hour')} to go."
