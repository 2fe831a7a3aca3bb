"""The heart-shaped twin spinner."""

from collections.abc import Sequence

from dreamgames.content.board.geometry import Dial, polar
from dreamgames.content.board.paint import (
    BRONZE,
    PALE_GOLD,
    SMALL_BOARD_TEXT,
    SPARKLE,
    Paint,
    line,
    ornament,
    paint_for,
    sector,
)
from dreamgames.content.themes import Theme
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Face
from dreamgames.render.palette import GOLD, INK, NIGHT
from dreamgames.render.svg import placed, text

SPINNER_WIDTH = 252
SPINNER_HEIGHT = 182

_RADIUS = 53
_HEART = (
    "M126 38C114 16 94 4 69 4C31 4 4 32 4 68C4 124 84 143 126 172"
    "C168 143 248 124 248 68C248 32 221 4 183 4C158 4 138 16 126 38Z"
)
# A number keeps its colour wherever it appears, so repeated faces are easy to count.
_SECTORS = ("#fff", "#ffd3e6", "#ffe9a3", "#c9f0ea", "#e3d6ff", "#ffdcc2", "#d2e7ff")


def spinner_dials() -> tuple[Dial, Dial]:
    """The two dials, inside the box that `spinner_art` fills."""
    return Dial(69.5, 69, _RADIUS), Dial(182.5, 69, _RADIUS)


def _clock_icon(x: float, y: float, radius: float) -> str:
    icon = f'<circle r="9" fill="#fff" stroke="{GOLD}" stroke-width="2"/>' + line("M0 -5.6V0L4 2.4", INK, 1.8)
    return placed(icon, x, y, radius / 10)


def _mark(face: Face, angle: float, count: int, digits: int) -> str:
    """A face's number or clock, as large as its sector allows."""
    size = max(11, min(SMALL_BOARD_TEXT if digits == 1 else 19, (200 if digits == 1 else 165) / count))
    x, y = polar(_RADIUS - 4.5 - size * 0.42, angle)
    if isinstance(face, str):
        return _clock_icon(x, y, min(11.5, 128 / count))
    if count <= 16 or digits == 1:
        return text(str(face), x, y + size * 0.36, size)
    # Two digits fit a thin sector only along its length.
    return placed(text(str(face), 0, size * 0.36, size), x, y, turn=angle % 180 - 90)


def dial_art(faces: Sequence[Face], radius: float) -> str:
    """One dial centred on the origin, with its first face at the top and the rest clockwise."""
    step = 360 / len(faces)
    digits = max((len(str(face)) for face in faces if isinstance(face, int)), default=1)
    parts = []
    for index, face in enumerate(faces):
        colour = NIGHT if isinstance(face, str) else _SECTORS[(face - 1) % len(_SECTORS)]
        outline = sector(_RADIUS - 1, (index - 0.5) * step, (index + 0.5) * step)
        parts.append(f'<path d="{outline}" fill="{colour}" stroke="#b98a3e" stroke-width=".8"/>')
    parts.append(f'<circle r="{_RADIUS - 1.3}" fill="none" stroke="{GOLD}" stroke-width="2.6"/>')
    parts.append(f'<circle r="{_RADIUS - 0.3}" fill="none" stroke="{BRONZE}" stroke-width=".6"/>')
    parts += [_mark(face, index * step, len(faces), digits) for index, face in enumerate(faces)]
    return placed("".join(parts), 0, 0, radius / _RADIUS)


def spinner_arrow(radius: float) -> str:
    """An arrow pivoting on the origin and pointing straight up. It stops short of the faces."""
    outline = "M0 -28L9 -13L3.2 -14.5L3.2 10A3.2 3.2 0 0 1 -3.2 10L-3.2 -14.5L-9 -13Z"
    body = (
        line(outline, "#fff", 3.4)
        + f'<path d="{outline}" fill="#d4145a" stroke="#7d0c3a" stroke-linejoin="round"/>'
        + f'<circle r="4.6" fill="{GOLD}" stroke="#7d0c3a" stroke-width="1.2"/>'
    )
    return placed(body, 0, 0, radius / _RADIUS)


def twin_spinner(rules: Rules, paint: Paint) -> str:
    parts = [
        f'<path d="{_HEART}" {paint.shadow(5)}/>',
        line(_HEART, BRONZE, 6.5),
        f'<path d="{_HEART}" fill="{paint.fill("enamel")}" stroke="{paint.fill("gold")}" stroke-width="4.5" '
        'stroke-linejoin="round"/>',
        ornament(paint.motif, 126, 140, 14, paint.fill("gold")),
        ornament(SPARKLE, 100, 136, 5.5, PALE_GOLD),
        ornament(SPARKLE, 152, 136, 5.5, PALE_GOLD),
        ornament(SPARKLE, 126, 113, 5, "#fff"),
    ]
    for faces, dial in zip(rules.spinners, spinner_dials(), strict=True):
        shadow = f'<circle r="{dial.radius + 1}" {paint.shadow(2)}/>'
        parts.append(placed(shadow + dial_art(faces, dial.radius), dial.x, dial.y))
    return "".join(parts)


def spinner_art(rules: Rules, theme: Theme) -> str:
    """The twin spinner alone, without its arrows, in a box of SPINNER_WIDTH by SPINNER_HEIGHT."""
    paint = paint_for(theme, "spinner")
    return paint.gradients() + twin_spinner(rules, paint)
