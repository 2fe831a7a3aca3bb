"""Bright patterned backdrops, each paired with clothes that stand out against it."""

import math
from colorsys import rgb_to_hsv
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from dreamgames.content.portraits.pen import WHITE, arc, fill, line, ring


class Scheme(NamedTuple):
    backdrop: str
    main: str
    accent: str


SCHEMES = (
    Scheme("#ffd45e", "#2468c8", "#ff7a8a"),
    Scheme("#6fd8d0", "#d8324e", "#ffd45e"),
    Scheme("#ff9fc4", "#12857f", "#ffc93c"),
    Scheme("#b9a0f5", "#f0a81c", "#20a8a0"),
    Scheme("#84c5ff", "#ee6a26", "#ffe08a"),
    Scheme("#b2e274", "#7445c8", "#ff8fb3"),
    Scheme("#ffab7a", "#2b3f86", "#5fd0c5"),
    Scheme("#9be8bd", "#de3f88", "#5aa7f0"),
    Scheme("#e9a4ee", "#2a8a4a", "#ffd45e"),
    Scheme("#ff8f8f", "#3b3560", "#ffd45e"),
    Scheme("#9fb2ff", "#b02850", "#8fe3c0"),
)

# Degrees of hue. The backdrops are all about as pale, so only hue tells them apart.
_CLEARLY_DIFFERENT = 65

_SPOTS = ((-80, -66), (72, -70), (-84, -10), (84, -22), (-70, 38), (80, 34), (-40, -80), (-92, 78), (92, 80))


def _scattered(shape: str) -> str:
    return "".join(f"M{x} {y}{shape}" for x, y in _SPOTS)


def _rays() -> str:
    points = arc(0, 10, 170, 170, 0, 360, 24)
    return "".join(
        f"M0 9L{a:g} {b:g} {c:g} {d:g}" for (a, b), (c, d) in zip(points[:-1:2], points[1::2], strict=True)
    )


PATTERNS = (
    fill(_rays(), WHITE, 0.3),
    line("".join(f"M{-118 + row % 2 * 14} {row * 24 - 78}h230" for row in range(9)), WHITE, 10, 0.4, "0 28"),
    line("".join(f"M{x}-99l-240 240" for x in range(-60, 340, 40)), WHITE, 13, 0.28),
    line(ring(0, 0, 70) + ring(0, 0, 96) + ring(0, 0, 122), WHITE, 13, 0.3),
    fill(_scattered("m-9 0q9-1 9-9q0 8 9 9q-9 1-9 9q0-8-9-9"), WHITE, 0.7),
    line("".join(f"M-110 {y}q15-16 30 0" + "t30 0" * 6 for y in range(-70, 110, 34)), WHITE, 5, 0.4),
    line("".join(f"M{n}-90v230M-100 {n + 10}h200" for n in range(-84, 100, 28)), WHITE, 2, 0.5),
    line(_scattered("m-9 0l6-7 4 9 7-7"), WHITE, 3.5, 0.7) + fill(ring(0, -2, 68), WHITE, 0.3),
    fill("M-100-88H20L-100 40zM100 132V-30L-20 132z", WHITE, 0.25) + line(_scattered("h0"), WHITE, 7, 0.8),
)


def _channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def _stands_out(colour: str, behind: str) -> bool:
    return math.dist(_channels(colour), _channels(behind)) > 135


def scheme_for(hair: str, number: int) -> Scheme:
    """The scheme for this number, among those whose backdrop will not swallow the hair."""
    clear = [each for each in SCHEMES if _stands_out(hair, each.backdrop)]
    return clear[number % len(clear)]


def choices(hair: str, number: int) -> tuple[str, ...]:
    """A person's own backdrop, then the others that suit both their hair and their clothes."""
    own = scheme_for(hair, number)
    place = SCHEMES.index(own)
    others = (each.backdrop for each in SCHEMES[place + 1 :] + SCHEMES[:place])
    return own.backdrop, *(each for each in others if _stands_out(hair, each) and _stands_out(own.main, each))


@cache
def _hues_apart(one: str, other: str) -> float:
    turn = abs(rgb_to_hsv(*_channels(one))[0] - rgb_to_hsv(*_channels(other))[0])
    return 360 * min(turn, 1 - turn)


@lru_cache(maxsize=128)
def apart(*wishes: tuple[str, ...]) -> tuple[str, ...]:
    """One of each person's `choices`, so that no two look alike and as many as can keep their own."""

    def merit(colours: tuple[str, ...]) -> tuple[float, int]:
        gaps = (_hues_apart(*pair) for pair in combinations(colours, 2))
        kept = sum(colour == theirs[0] for colour, theirs in zip(colours, wishes, strict=True))
        return min([_CLEARLY_DIFFERENT, *gaps]), kept

    return max(product(*wishes), key=merit)


def backdrop(colour: str, pattern: int) -> str:
    return fill("M-101-89H101V133H-101z", colour) + PATTERNS[pattern]
