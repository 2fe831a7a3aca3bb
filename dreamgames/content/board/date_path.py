"""The white date path, its picture cards and the house."""

from collections.abc import Sequence

from dreamgames.content.board.geometry import Box, disc
from dreamgames.content.board.locket import medallion
from dreamgames.content.board.paint import (
    BRONZE,
    SMALLEST_TEXT,
    SPARKLE,
    Paint,
    caption,
    line,
    ornament,
    rounded,
)
from dreamgames.content.board.tracks import HOUSE, RING
from dreamgames.content.pictures import date_scene, emblem, has_picture, kind_colour
from dreamgames.content.themes import Theme
from dreamgames.render.palette import GOLD
from dreamgames.render.svg import placed, text

_LINE_HEIGHT = 12
HOUSE_NAME = Box(HOUSE.x, 93, 54, 9, 0)


def _road(width: float, paint: Paint) -> str:
    shadow = "" if paint.paper else line(RING.outline, "#16062e", width + 5, 'opacity=".3"')
    return placed(shadow, 0, 3) + line(RING.outline, GOLD, width + 4) + line(RING.outline, "#fff", width)


def _plain(box: Box, paint: Paint) -> str:
    stone = f'fill="{"#fff" if paint.paper else paint.tint}" stroke="{paint.edge}" stroke-width="1.8"'
    return rounded(box, stone, 1) + ornament(
        paint.motif, box.x, box.y, box.radius * 0.45, paint.tint if paint.paper else "#fff"
    )


def _picture(kind: str, frame: Box, paint: Paint) -> str:
    """The date's scene cropped to the frame, or its emblem if it has no scene."""
    width, height = 2 * frame.half_width, 2 * frame.half_height
    if has_picture(kind):
        return (
            f'<svg x="{frame.x - width / 2:.1f}" y="{frame.y - height / 2:.1f}" width="{width:g}" '
            f'height="{height:.1f}" viewBox="0 0 120 90" preserveAspectRatio="xMidYMin slice" '
            f'opacity="{0.75 if paint.paper else 1}">{date_scene(kind)}</svg>'
        )
    glints = (
        ornament(SPARKLE, frame.x + side * 30, frame.y + side * height / 5, 5, "#fff") for side in (-1, 1)
    )
    return (
        rounded(frame, f'fill="{kind_colour(kind)}"')
        + "".join(glints)
        + placed(emblem(kind), frame.x, frame.y, min(1.2, height / 40))
    )


def _name_lines(card: Box, kind: str) -> list[str]:
    return caption(kind, SMALLEST_TEXT, 2 * card.half_width - 7, 4)


def name_strip(card: Box, kind: str) -> Box:
    """The foot of a date's card, where its name is written."""
    half_height = (_LINE_HEIGHT * len(_name_lines(card, kind)) + 4) / 2
    return Box(card.x, card.y + card.half_height - 3 - half_height, card.half_width - 3, half_height, 0)


def _card(box: Box, kind: str, paint: Paint) -> str:
    """A date as a framed snapshot with its name underneath. A long name crops the picture."""
    width = 2 * box.half_width - 6
    lines = [] if paint.small else _name_lines(box, kind)
    top, baseline = box.y - box.half_height + 3, box.y + box.half_height - 7
    height = baseline - top - (_LINE_HEIGHT * len(lines) or -4)
    parts = [
        rounded(box, paint.shadow()),
        rounded(box, 'fill="#fff"'),
        _picture(kind, Box(box.x, top + height / 2, width / 2, height / 2, 0), paint),
        rounded(box, f'fill="none" stroke="{BRONZE}" stroke-width="4"', 1.5),
        rounded(box, f'fill="none" stroke="{paint.frame}" stroke-width="2.8"', 1.5),
    ]
    for number, words in enumerate(lines, 1 - len(lines)):
        parts.append(text(words, box.x, baseline + _LINE_HEIGHT * number, SMALLEST_TEXT))
    return "".join(parts)


def _window(x: float, y: float) -> str:
    pane = '<path d="M-5 7V-2A5 5 0 0 1 5 -2V7Z" fill="#ffdf7e" stroke="#fff" stroke-width="1.6"/>'
    return placed(pane + line("M0 -7V7M-5 0H5", "#fff", 1), x, y)


def _house(name: str, paint: Paint) -> str:
    """The house with its windows lit, and a lawn where the partners wait."""
    sky, lawn = ("#fff", "#e4f5df") if paint.paper else (paint.tint, "#8fd39a")
    roof = paint.edge if paint.paper else paint.accent
    outline = f'stroke="{paint.deep}" stroke-width="1.1" stroke-linejoin="round"'
    fence = "".join(f"M{x} 57V68" for x in range(88, 156, 6)) + "M84 61H156"
    return "".join(
        [
            rounded(HOUSE, paint.shadow()),
            rounded(HOUSE, f'fill="{sky}"'),
            '<path d="M104 34a6 6 0 0 1 5 -9a8 8 0 0 1 15 -1a5.5 5.5 0 0 1 5 10Z" fill="#fff"/>',
            ornament(SPARKLE, 143, 25, 6, GOLD),
            ornament(SPARKLE, 94, 21, 3.5, GOLD),
            f'<path d="M9 68Q84 60 159 68V86H9Z" fill="{lawn}"/>',
            line(fence, "#fff", 2.4),
            f'<path d="M68 18h8v18h-8Z" fill="#fff" {outline}/>',
            f'<path d="M25 42H83V78H25Z" fill="{"#fff" if paint.paper else paint.edge}" {outline}/>',
            f'<path d="M18 44L31 24H77L90 44Z" fill="{roof}" {outline}/>',
            f'<path d="M43 78V34L54 21L65 34V78Z" fill="#fffaf4" {outline}/>',
            line("M39 37L54 18L69 37", paint.deep, 5),
            line("M39 37L54 18L69 37", roof, 3),
            ornament(paint.motif, 54, 40, 7, paint.accent),
            _window(34, 58),
            _window(74, 58),
            f'<path d="M47.5 78V61A6.5 6.5 0 0 1 60.5 61V78Z" fill="{roof}" {outline}/>',
            f'<circle cx="57.5" cy="68" r="1.2" fill="{GOLD}"/>',
            *(f'<circle cx="{x}" cy="75" r="5.5" fill="#3f9e63"/>' for x in (21, 29, 79, 86)),
            *(f'<circle cx="{x}" cy="{73 + x % 3}" r="1.4" fill="#fff"/>' for x in (19, 24, 29, 78, 83, 88)),
            f'<path d="M9 84H159V88A15 15 0 0 1 144 103H24A15 15 0 0 1 9 88Z" '
            f'fill="{"#fff" if paint.paper else paint.accent}"/>',
            "" if paint.small else text(name, HOUSE.x, 97, 13, fill=paint.lettering),
            rounded(HOUSE, f'fill="none" stroke="{BRONZE}" stroke-width="4.5"', 1),
            rounded(HOUSE, f'fill="none" stroke="{paint.frame}" stroke-width="3"', 1),
        ]
    )


def date_path_art(kinds: Sequence[str], boxes: Sequence[Box], theme: Theme, paint: Paint) -> str:
    spaces = list(zip(boxes[1:], kinds[1:], strict=True))
    stone = min((box.radius for box, _ in spaces if box.is_disc), default=19)
    repeated = {kind for box, kind in spaces if box.is_disc}
    parts = [_road(2 * stone + 8, paint)]
    for box, kind in spaces:
        if box.is_disc:
            parts.append(medallion(box, kind, paint) if kind else _plain(box, paint))
            continue
        parts.append(_card(box, kind, paint))
        if kind in repeated and has_picture(kind):
            # The card is the key to the small spaces that show only its emblem.
            parts.append(medallion(disc(10, (box.x - 32, box.y - 27)), kind, paint))
    return "".join(parts) + _house(theme.house, paint)
