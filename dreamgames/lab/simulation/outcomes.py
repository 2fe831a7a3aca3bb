"""A turn's chance as one small number, which holds both the spin and the coin."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.spinners import Spin, Spinners

Codes = NDArray[np.uint16]
# The next outcome of each game still in the block, given those games' numbers.
Source = Callable[[NDArray[np.intp]], Codes]

# Outcomes below this are the idle turns of a game that is over.
FIRST = 2


class OutcomeCodes:
    """An outcome is `FIRST + 2 * spin + coin`, and all are equally likely.

    Spins are sorted by what they do to the clock, so two comparisons stand in for a table.
    """

    def __init__(self, spinners: Spinners) -> None:
        self.spins = sorted((Spin(*faces) for faces in product(*spinners)), key=lambda s: (0, 2, 1)[s.tick])
        ticks = [spin.tick for spin in self.spins]
        self.count = FIRST + 2 * len(self.spins)
        self.back_from = FIRST + 2 * ticks.count(0)
        self.forward_from = self.back_from + 2 * ticks.count(-1)
        self.steps = np.repeat([0, *(spin.steps for spin in self.spins)], 2)

    def code(self, spin: Spin) -> int:
        return FIRST + 2 * self.spins.index(spin)

    def spin(self, outcome: int) -> Spin:
        return self.spins[(outcome - FIRST) // 2]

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
def outcomes_of(spinners: Spinners) -> OutcomeCodes:
    return OutcomeCodes(spinners)
