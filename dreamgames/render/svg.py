"""Small tools for writing SVG: documents, safe text that fits, and players' badges."""

import unicodedata

from dreamgames.render import html
from dreamgames.render.html import Markup, escape
from dreamgames.render.palette import COLOURS, INK, SHAPES

# These three faces share their metrics, so `text_width` holds on every system.
FONT = "Arial, 'Liberation Sans', Helvetica, sans-serif"

_WIDTHS = {
    character: width
    for characters, width in {
        " ijlI.,'’‘|/": 0.28,
        "ftr!:;-()[]": 0.36,
        "mwMW@%—…&": 0.95,
        "ABCDGHKNOQRU": 0.76,
        "EFLPSTVXYZ": 0.67,
        "bdghnopqu?": 0.61,
    }.items()
    for character in characters
}


def document(width: float, height: float, body: str, label: str = "") -> str:
    """A whole SVG picture. `label` is what a screen reader says for it."""
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="{FONT}" {role}>{body}</svg>'
    )


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """`body` scaled, turned clockwise by degrees, then moved."""
    rotation = f" rotate({turn:.1f})" if turn else ""
    return f'<g transform="translate({x:.1f} {y:.1f}){rotation} scale({scale:.3g})">{body}</g>'


def image(picture: str, alt: str = "", css_class: str = "") -> Markup:
    """A picture as an HTML image, which keeps its ids and styles out of the page."""
    return html.image(picture, "image/svg+xml", alt, css_class)


def inline(picture: str) -> Markup:
    """A picture as part of the page, where styles can reach it. Its words must have come through `text`."""
    return Markup(picture)


def _character_width(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.05
    return _WIDTHS.get(character, 0.57 if character.isascii() else 0.72)


def text_width(words: str, size: float) -> float:
    """A slight overestimate of the width of `words` in bold."""
    return size * sum(map(_character_width, words))


def wrap(words: str, size: float, width: float) -> list[str]:
    """Break `words` into lines no wider than `width`, splitting a word only if it cannot fit."""
    lines = [""]
    for word in words.split():
        joined = f"{lines[-1]} {word}".strip()
        if text_width(joined, size) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and text_width(lines[-1] + character, size) > width:
                lines.append("")
            lines[-1] += character
    return lines


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    *,
    fill: str = INK,
    anchor: str = "middle",
    bold: bool = True,
    width: float | None = None,
) -> str:
    """One escaped line on the baseline `y`, made smaller if it would be wider than `width`."""
    if width is not None and text_width(words, size) > width:
        size *= width / text_width(words, size)
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}" fill="{fill}" '
        f'text-anchor="{anchor}"{weight}>{escape(words)}</text>'
    )


def badge(colour: str, shape: str) -> str:
    """A player's shape in white on their colour: a disc of radius 15 round the origin."""
    shades = COLOURS[colour]
    return (
        f'<circle r="14" fill="{shades.main}" stroke="{shades.dark}" stroke-width="2"/>'
        f'<path d="{SHAPES[shape]}" fill="#fff" stroke="{shades.dark}" stroke-linejoin="round"/>'
    )


def badge_picture(colour: str, shape: str) -> str:
    return document(30, 30, placed(badge(colour, shape), 15, 15))
