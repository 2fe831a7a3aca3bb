"""The pen and paints that every picture shares. Shapes inherit their outline from `inked`."""

import re
from collections.abc import Iterable

from dreamgames.render.palette import INK, SHAPES
from dreamgames.render.svg import placed

Point = tuple[float, float]

WHITE = "#fff"
RED = "#ee4b5a"
PINK = "#ff8fbd"
PETAL = "#ffd0e2"
ORANGE = "#ff9a48"
YELLOW = "#ffd84d"
BUTTER = "#fff3c4"
LIME = "#d9ee4e"
MINT = "#9be8cf"
GRASS = "#8fd673"
LEAF = "#4db266"
AQUA = "#4cc6dc"
ICE = "#d5ecfb"
BLUE = "#5b9cf0"
LILAC = "#c9aaf5"
PURPLE = "#8b5cd6"
BISCUIT = "#eebb72"
WOOD = "#c07f48"
COCOA = "#7a4630"


def inked(*parts: str, width: float = 1.1) -> str:
    return (
        f'<g stroke="{INK}" stroke-width="{width:g}" stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(parts)}</g>"
    )


def flat(*parts: str, opacity: float = 1) -> str:
    """Paint with no outline: shading, distant scenery and lettering."""
    faded = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<g stroke="none"{faded}>{"".join(parts)}</g>'


def path(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def line(route: str, colour: str = INK, width: float = 1) -> str:
    return f'<path d="{route}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def tube(route: str, colour: str, width: float) -> str:
    """A thick outlined line: a limb, a stem or a handle."""
    return line(route, INK, width + 2.1) + line(route, colour, width)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}"/>'


def box(x: float, y: float, width: float, height: float, fill: str, corner: float = 0) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{corner:g}" fill="{fill}"/>'


def puff(fill: str, *circles: tuple[float, float, float]) -> str:
    """Overlapping circles with one outline round them all."""
    rims = (disc(x, y, radius + 1.1, INK) for x, y, radius in circles)
    return flat(*rims, *(disc(*circle, fill) for circle in circles))


def shine(route: str, width: float = 1.5) -> str:
    return flat(line(route, WHITE, width), opacity=0.7)


def sign(shape: str, x: float, y: float, scale: float, fill: str, turn: float = 0) -> str:
    """One of the players' shapes, with an outline that keeps its weight at any scale."""
    return placed(inked(path(SHAPES[shape], fill), width=round(0.8 / scale, 2)), x, y, scale, turn)


def mirrored(body: str) -> str:
    return f'<g transform="scale(-1 1)">{body}</g>'


def both_sides(body: str) -> str:
    return body + mirrored(body)


def around(body: str, count: int) -> str:
    """`count` copies turned evenly round the origin."""
    return "".join(f'<g transform="rotate({360 * step / count:g})">{body}</g>' for step in range(count))


def scattered(body: str, spots: Iterable[Point], scale: float = 1) -> str:
    return "".join(placed(body, x, y, scale) for x, y in spots)


def sticker(body: str) -> str:
    """`body` on a white border that follows its silhouette."""
    border = re.sub(r'(stroke|fill)="#\w+"|(stroke)="none"', lambda m: f'{m[1] or m[2]}="#fff"', body)
    border = re.sub(r'stroke-width="([\d.]+)"', lambda m: f'stroke-width="{float(m[1]) + 3.2:g}"', border)
    return border + body


def framed(width: int, height: int, *parts: str) -> str:
    """An inked picture cut off at the edges of its frame."""
    return f'<svg width="{width}" height="{height}" overflow="hidden">{inked(*parts)}</svg>'
