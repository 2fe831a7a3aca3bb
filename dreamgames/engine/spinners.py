"""What a spin means: how far the piece goes, and what the clock does."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from typing import Final, Literal, NamedTuple

CLOCK: Final = "clock"
Face = int | Literal["clock"]
Spinners = tuple[tuple[Face, ...], tuple[Face, ...]]


class Spin(NamedTuple):
    """Both spinners' faces.

    >>> Spin(3, "clock").steps, Spin(3, "clock").tick, Spin("clock", "clock").tick
    (3, 1, -1)
    """

    left: Face
    right: Face

    @property
    def steps(self) -> int:
        """How far the piece moves."""
        return sum(face for face in self if face != CLOCK)

    @property
    def clocks(self) -> int:
        """How many of the two faces are clocks."""
        return self.count(CLOCK)

    @property
    def tick(self) -> int:
        """The hours that the clock gains: 1 for one clock, -1 for two."""
        return (0, 1, -1)[self.clocks]

    def distances(self, picks: bool) -> tuple[int, ...]:
        """How far the piece may move, shortest first: the sum, and in Take your pick either number too."""
        numbers = [face for face in self if face != CLOCK] if picks else []
        return tuple(sorted({*numbers, self.steps}))


def typed_spinner(typed: str) -> list[str]:
    """A spinner's faces, for `Rules` to check. Any start of "clocks" counts, as it may be half typed.

    >>> typed_spinner('[1, 2; "Clock"] c x')
    ['1', '2', 'clock', 'clock', 'x']
    """
    words = re.findall(r"""[^\s,;/|\[\]()"'“”]+""", typed)
    return [CLOCK if "clocks".startswith(word.casefold()) else word for word in words]


def spin_chances(spinners: Spinners) -> dict[Spin, Fraction]:
    """Every different spin with its exact chance."""
    ways = Counter(Spin(*faces) for faces in product(*spinners))
    return {spin: Fraction(count, ways.total()) for spin, count in ways.items()}


def next_hour(hour: int, spin: Spin) -> int:
    """The clock never goes back past its start."""
    return max(0, hour + spin.tick)


def tick_chances(spinners: Spinners) -> tuple[Fraction, Fraction]:
    """The chances that a turn moves the clock forward, and back."""
    chances = spin_chances(spinners)
    forward, back = (sum((p for s, p in chances.items() if s.tick == t), Fraction()) for t in (1, -1))
    return forward, back


def turns_to_gain_each_hour(spinners: Spinners, hours: int) -> list[Fraction]:
    """The mean turns from each hour until the clock first shows the next. Their sum is the mean game."""
    forward, back = tick_chances(spinners)
    waits = [1 / forward]
    while len(waits) < hours:
        waits.append((1 + back * waits[-1]) / forward)
    return waits


def rank(face: Face) -> float:
    """In the opening spin the clock outranks every number."""
    return float("inf") if face == CLOCK else face
