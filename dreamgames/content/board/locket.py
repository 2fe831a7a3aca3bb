"""The open locket: its two halves, the hinge, the arrow, the path and the key to the gifts."""

from collections.abc import Sequence

from dreamgames.content.board.geometry import Box, Track, polar
from dreamgames.content.board.paint import (
    BRONZE,
    PALE_GOLD,
    SMALL_BOARD_NAME,
    SMALLEST_TEXT,
    SPARKLE,
    Paint,
    caption,
    line,
    ornament,
    rounded,
)
from dreamgames.content.board.tracks import (
    ARROW_Y,
    LEFT_HALF,
    LEFT_HEART_X,
    RIGHT_HALF,
    RIGHT_HEART_X,
    ZIGZAG_FROM,
    Stop,
)
from dreamgames.content.pictures import emblem, has_picture, kind_colour
from dreamgames.content.themes import Theme
from dreamgames.engine.rules import Rules
from dreamgames.render.html import escape
from dreamgames.render.palette import GOLD, INK, SHAPES
from dreamgames.render.svg import placed, text

_HEART = (
    "M0 128C14 108 36 98 62 98C103 98 133 130 133 172C133 242 48 282 0 328"
    "C-48 282 -133 242 -133 172C-133 130 -103 98 -62 98C-36 98 -14 108 0 128Z"
)
_SERIF = "Georgia, 'Liberation Serif', 'Times New Roman', serif"
_SCROLL = "M9 0C20 -7 27 7 38 2C44 -1 41 -8 36 -6"


def _half(x: float, words: str, paint: Paint) -> str:
    """One heart, with its share of the game's name engraved in the middle."""
    size = 37 if len(words) <= 5 else 31
    # A fixed length keeps the name clear of the path in whichever serif face the system has.
    name = (
        f'y="216" font-family="{_SERIF}" font-size="{size}" font-style="italic" font-weight="700" '
        f'text-anchor="middle" textLength="{min(110, 21 * len(words))}" lengthAdjust="spacingAndGlyphs"'
    )
    scroll = line(_SCROLL, GOLD, 1.5)
    flourish = f'{scroll}<g transform="scale(-1 1)">{scroll}</g>' + ornament(paint.motif, 0, 0, 6.5, GOLD)
    body = (
        f'<path d="{_HEART}" stroke="#16062e" stroke-width="13" stroke-linejoin="round" {paint.shadow(5)}/>'
        f'<path d="{_HEART}" fill="{paint.fill("velvet")}"/>'
        f'<path d="{_HEART}" fill="{paint.fill("quilt")}"/>'
        + line(_HEART, "#16062e", 19, f'opacity="{0 if paint.paper else 0.16}"')
        + line(_HEART, BRONZE, 13.5)
        + line(_HEART, paint.fill("gold"), 11)
        + line(_HEART, BRONZE, 4.4, 'stroke-dasharray="0 8" opacity=".55" transform="translate(.3 .7)"')
        + line(_HEART, "#fffdf2", 3.6, 'stroke-dasharray="0 8"')
        + f"<text {name} {paint.shadow(2)}>{escape(words)}</text>"
        + f'<text {name} fill="{paint.accent if paint.paper else "#fff3c9"}">{escape(words)}</text>'
        + placed(flourish, 0, 233, 0.85)
    )
    return placed(body, x, 0)


def _hinge(paint: Paint) -> str:
    metal = f'fill="{paint.fill("gold")}" stroke="{BRONZE}" stroke-width="1.2"'
    parts = [rounded(Box(380, 174, 4, 33, 4), metal)]
    parts += [rounded(Box(380, y, 9, 8.5, 3.5), metal) for y in (157, 174, 191)]
    return "".join(parts) + line("M376.5 152V196", "#fff", 1.6, 'opacity=".7" stroke-dasharray="10 7"')


def _arrow(paint: Paint) -> str:
    """The arrow between the halves, in white so that it stands out from their golden rims."""
    outline = "M-46 0L-21 -16L-24 -6H15L25 -14H47L37 0L47 14H25L15 6H-24L-21 16Z"
    feathers = "M23 -4L29 -11M30 -4L36 -11M23 4L29 11M30 4L36 11"
    body = (
        f'<path d="{outline}" {paint.shadow(4.5)}/>'
        + line(outline, paint.deep, 3.6)
        + f'<path d="{outline}" fill="#fff"/>'
        + f'<path d="M-40 0L-25 -9.5L-27 0L-25 9.5Z" fill="{paint.accent}"/>'
        + line(feathers, paint.accent, 2.4)
        + "".join(placed(_chevron(paint.accent), x, 0, 0.75, -90) for x in (-13, -2, 9))
    )
    return placed(body, 380, ARROW_Y)


def _heavens(paint: Paint) -> str:
    """A moon for an evening or a sun for a day out, where the left half has no path."""
    gold = f'fill="{paint.fill("gold")}" stroke="{BRONZE}" stroke-width=".5" stroke-linejoin="round"'
    if paint.daytime:
        tips = (polar(7.5 if ray % 2 else 11.5, 15 * ray) for ray in range(24))
        body = f'<path d="{Track(tips).outline}Z" {gold}/><circle r="6.3" {gold}/>'
    else:
        body = f'<path d="{SHAPES["moon"]}" {gold}/>' + ornament(SHAPES["star"], 5.5, -3.5, 3, PALE_GOLD)
    glints = ((337, 176, 7), (268, 166, 6), (186, 132, 8), (210, 160, 5), (342, 148, 4), (176, 160, 3.5))
    stars = (ornament(SPARKLE, x, y, radius, PALE_GOLD) for x, y, radius in glints)
    return placed(body, 307, 146, 2.2) + "".join(stars)


def _chevron(colour: str) -> str:
    return line("M-4.5 2.5L0 -2.5L4.5 2.5", colour, 2.4)


def _ribbon(stops: Sequence[Stop], paint: Paint) -> str:
    """The golden band under the spaces, which runs on to the arrow and the house."""
    right, left = RIGHT_HALF, LEFT_HALF
    width = min(15, 1.2 * min(stop.box.radius for stop in stops))
    if len(stops) > ZIGZAG_FROM:
        right, left = (Track(stop.box[:2] for stop in stops if stop.track is half) for half in (right, left))
        width /= 2
    outline = f"{right.outline}L414 {ARROW_Y}M340 {ARROW_Y}L{left.outline[1:]}"
    colour = "#fdf1c8" if paint.paper else "#f7cd5c"
    to_house = "M141 143V98"
    return (
        line(outline, BRONZE, width + 2)
        + line(to_house, paint.deep, 18)
        + line(outline, colour, width)
        + line(to_house, "#fff", 15)
        + "".join(placed(_chevron(paint.accent), 141, y, 0.85) for y in (111, 119))
    )


def medallion(box: Box, kind: str, paint: Paint) -> str:
    """A round space that shows its kind's emblem."""
    rim = f'fill="{paint.fill("pearl")}" stroke="{kind_colour(kind)}" stroke-width="{box.radius / 7:.1f}"'
    return (
        rounded(box, paint.shadow(box.radius / 9))
        + rounded(box, f'fill="#fff" stroke="{BRONZE}"')
        + rounded(box, rim, box.radius / 8)
        + placed(emblem(kind), box.x, box.y, box.radius * (0.82 if has_picture(kind) else 1.05) / 20)
    )


def _pearl(stop: Stop, paint: Paint) -> str:
    box = stop.box
    return (
        rounded(box, paint.shadow(box.radius / 8))
        + rounded(box, f'fill="{paint.fill("pearl")}" stroke="{BRONZE}"', 0.5)
        + placed(_chevron(paint.accent), box.x, box.y, box.radius / 16, stop.heading)
    )


def start_plate(start: Box) -> Box:
    return Box(start.x - 4, start.y + 35, 34, 9, 9)


def _start(box: Box, words: str, paint: Paint) -> str:
    plate = start_plate(box)
    face = f'fill="{paint.tint if paint.paper else paint.deep}"'
    name = rounded(plate, f'{face} stroke="{GOLD}" stroke-width="1.5"')
    name += text(words, plate.x, plate.y + 4.4, SMALLEST_TEXT, fill=paint.lettering)
    return (
        rounded(box, paint.shadow())
        + rounded(box, f'fill="{paint.fill("gold")}" stroke="{BRONZE}"', 0.5)
        + rounded(box, face, 4)
        + ornament(SHAPES["star"], box.x, box.y, box.radius * 0.6, GOLD)
        + ("" if paint.small else name)
    )


def locket_art(rules: Rules, stops: Sequence[Stop], theme: Theme, paint: Paint) -> str:
    first, _, rest = theme.dream_date.partition(" ")
    parts = [_half(LEFT_HEART_X, first, paint), _half(RIGHT_HEART_X, rest, paint), _hinge(paint)]
    parts += [_heavens(paint), _ribbon(stops, paint), _arrow(paint)]
    for stop, kind in zip(stops[1:], rules.locket, strict=True):
        parts.append(medallion(stop.box, kind, paint) if kind else _pearl(stop, paint))
    parts.append(_start(stops[0].box, theme.start, paint))
    parts += [ornament(SPARKLE, x, y, 10, "#fff") for x, y in ((338, 108), (634, 124), (109, 186))]
    return "".join(parts)


def gift_key(gifts: Sequence[str], paint: Paint) -> str:
    """A gift tag that names the emblems on the locket."""
    if not gifts:
        return ""
    row = min(31, 104 / len(gifts))
    tag = Box(586, 399, 74 if paint.small else 68, row * len(gifts) / 2 + 8, 12)
    top = tag.y - tag.half_height
    plate = Box(tag.x, top - 3, 25, 9.5, 9.5)
    parts = [
        rounded(tag, paint.shadow(4)),
        rounded(tag, f'fill="{paint.fill("pearl")}" stroke="{paint.frame}" stroke-width="3.5"'),
    ]
    if not paint.small:
        face = "#fff" if paint.paper else paint.deep
        parts.append(rounded(plate, f'fill="{face}" stroke="{GOLD}" stroke-width="1.5"'))
        parts.append(text("Gifts", plate.x, plate.y + 4.4, SMALLEST_TEXT, fill=paint.lettering))
    short = all(len(caption(kind, 14, 98, 2)) == 1 for kind in gifts)
    size = SMALL_BOARD_NAME if paint.small else 14 if short else SMALLEST_TEXT
    for index, kind in enumerate(gifts):
        y = top + 10 + row * (index + 0.5)
        parts.append(placed(emblem(kind), tag.x - tag.half_width + 18, y, (row - 4) / 40))
        lines = caption(kind, size, 112, 1) if paint.small else caption(kind, size, 98, 2)
        for number, words in enumerate(lines):
            baseline = y + size * 0.36 + 12 * (number - (len(lines) - 1) / 2)
            parts.append(text(words, tag.x - tag.half_width + 35, baseline, size, fill=INK, anchor="start"))
    return "".join(parts)
