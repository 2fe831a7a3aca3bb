"""The small icon, pastel and name plate of each kind of gift and date."""

import colorsys
import unicodedata
import zlib

from dreamgames.content.pictures import props
from dreamgames.content.pictures.pen import (
    COCOA,
    LEAF,
    PINK,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    both_sides,
    box,
    disc,
    flat,
    inked,
    line,
    oval,
    path,
    shine,
    sign,
    tube,
)
from dreamgames.errors import SetupError
from dreamgames.render.palette import GOLD
from dreamgames.render.svg import placed, text, wrap

_PERFUME = (
    line("M2 -11H9", width=2)
    + oval(11, -10, 4.5, 3.6, PINK)
    + box(-5, -14, 8, 9, GOLD, 1.5)
    + oval(-1, 5.5, 13, 12, "#a877ec")
    + sign("diamond", -1, 5.5, 0.6, WHITE)
    + shine("M-10.5 4Q-10 -1 -6 -3", 1.8)
    + line("M-8 -12l-4 -2M-8 -10l-5 1", PURPLE, 1.4)
)
_FLOWERS = (
    tube("M0 4V17", LEAF, 1.8)
    + both_sides(path("M0 16Q2 7 13 8Q11 17 0 16Z", LEAF))
    + placed(props.bloom("#ff6fa5"), 0, -5.5, 1.55)
)

_KINDS = {
    "perfume": ("#e7d8fb", _PERFUME),
    "flowers": ("#d9f3cf", _FLOWERS),
    "candy": ("#ffdcc4", placed(props.wrapped_sweet(RED, YELLOW), 0, 0, 1.04, -30)),
    "tennis": (
        "#eef7b4",
        placed(props.racket(RED), -8, 11.5, 1.1, 30) + placed(props.TENNIS_BALL, 9.5, 9.5, 1.3, 30),
    ),
    "ice cream": ("#ffd9ea", placed(props.cone() + placed(props.scoop(PINK), 0, -10), 0, 9, 1.5)),
    "horseback riding": ("#eedcc3", placed(props.horse_head(WOOD, COCOA), -4.5, 11.5, 0.86)),
    "picnic": ("#ffd3cf", placed(props.BASKET, 0, 14.5, 1.04)),
    "skiing": ("#d3e7ff", placed(props.CROSSED_SKIS, 0, 0, 0.92)),
    "movies": ("#fff0b8", placed(props.POPCORN, 0, 16.5, 1.02)),
    "beach": (
        "#c8f2ee",
        path("M-13 13Q0 3 13 13Q0 23 -13 13Z", YELLOW) + placed(props.PARASOL, -2, 13, 0.72, 10),
    ),
    "costume ball": ("#f3cff5", placed(props.mask(PURPLE), 0, 4, 1.11)),
}


def plain(kind: str) -> str:
    """A kind's name without the differences of case and spacing."""
    return " ".join(kind.split()).casefold()


def _words(kind: str) -> list[str]:
    """The words of a name, without the control characters that XML forbids."""
    letters = unicodedata.normalize("NFC", kind)
    return "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in letters
    ).split()


def has_picture(kind: str) -> bool:
    return plain(kind) in _KINDS


def kind_colour(kind: str) -> str:
    """A pastel that carries INK text, the same in every run."""
    if has_picture(kind):
        return _KINDS[plain(kind)][0]
    hue = zlib.crc32(plain(kind).encode(errors="replace")) % 360 / 360
    return "#" + "".join(f"{round(part * 255):02x}" for part in colorsys.hls_to_rgb(hue, 0.87, 0.8))


def emblem(kind: str) -> str:
    """An icon within 20 of the origin."""
    if has_picture(kind):
        return inked(_KINDS[plain(kind)][1], width=1.3)
    words = _words(kind)
    initials = "".join(next(filter(str.isalnum, word), word[0]).upper() for word in words[:2]) or "?"
    rosette = disc(0, 0, 18, kind_colour(kind)) + flat(disc(0, 0, 14.5, WHITE), opacity=0.6)
    return inked(rosette, flat(text(initials, 0, 6, 18, width=26)), width=1.6)


def name_plate(kind: str, x: float, y: float, width: float) -> str:
    """A kind's name, on one line or two, on a white plate 28 tall centred on the point."""
    name = " ".join(_words(kind))
    name = name[:1].upper() + name[1:]
    for size in (15, 12, 10, 8, 6):
        lines = wrap(name, size, width - 10)
        if len(lines) <= (1 if size > 12 else 2):
            break
    top = y + size * 0.35 - (len(lines) - 1) * size * 0.55
    words = (text(words, x, top + row * size * 1.1, size) for row, words in enumerate(lines))
    return box(x - width / 2, y - 14, width, 28, WHITE, 8) + flat(*words)


def checked_face(face: int) -> int:
    if face not in range(4):
        raise SetupError(f"Each kind of card has the faces 0 to 3, not {face!r}.")
    return int(face)
