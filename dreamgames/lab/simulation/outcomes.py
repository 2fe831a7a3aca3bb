"""A turn's chance as one small number, which holds both the spin and the coin or lot."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.dream_date_view import LOTS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin, Spinners

Codes = NDArray[np.uint16]
# The next outcome of each game still in the block, given those games' numbers.
Source = Callable[[NDArray[np.intp]], Codes]

# Outcomes below this are the idle turns of a game that is over.
FIRST = 2


class OutcomeCodes:
    """An outcome is `FIRST + lots * spin` and up to `lots - 1` more, and all are equally likely.

    Its lot, which with two of them is a coin, is what is left when it is divided by `lots`.
    Spins are sorted by what they do to the clock, so two comparisons stand in for a table.
    """

    def __init__(self, spinners: Spinners, lots: int = 2) -> None:
        self.spins = sorted((Spin(*faces) for faces in product(*spinners)), key=lambda s: (0, 2, 1)[s.tick])
        ticks, self.lots = [spin.tick for spin in self.spins], lots
        self.count = FIRST + lots * len(self.spins)
        self.back_from = FIRST + lots * ticks.count(0)
        self.forward_from = self.back_from + lots * ticks.count(-1)

    def code(self, spin: Spin) -> int:
        return FIRST + self.lots * self.spins.index(spin)

    def spin(self, outcome: int) -> Spin:
        return self.spins[(outcome - FIRST) // self.lots]

    def lot(self, outcome: Codes) -> Codes:
        # NumPy divides many times faster than it takes a remainder.
        return outcome - outcome // self.lots * self.lots

    def by_outcome(self, by_spin: Sequence[int]) -> NDArray[np.intp]:
        """A table for each of `spins` as one for each outcome, with 0 for the idle ones."""
        return np.pad(np.repeat(by_spin, self.lots), (FIRST, 0))

    def draw(self, bits: np.random.BitGenerator, size: int) -> Codes:
        """Each outcome owns the same number of 16-bit values. The few left over are drawn again."""
        drawn: Codes = bits.random_raw((size + 3) // 4).view(np.uint16)[:size]
        drawn //= 2**16 // (self.count - FIRST)
        drawn += FIRST
        spare = (drawn >= self.count).nonzero()[0]
        if spare.size:
            drawn[spare] = self.draw(bits, spare.size)
        return drawn

    def source(self, bits: np.random.BitGenerator) -> Source:
        return lambda games: self.draw(bits, games.size)


@lru_cache(maxsize=8)
def outcomes_of(rules: Rules) -> OutcomeCodes:
    return OutcomeCodes(rules.spinners, LOTS if rules.picks else 2)
