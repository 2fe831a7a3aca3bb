"""Waits for a clock face, their means, and the columns that a chart sorts them into."""

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import count, takewhile

import numpy as np

from dreamgames.classroom.lessons.model import Trial, Trials
from dreamgames.classroom.lessons.spins import Space
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.distribution import Distribution

WAITS = 9
# How many waits each result is the mean of. All are odd, so no mean is halfway between whole numbers.
SIZES = (1, 3, WAITS)
NAMES = ("First wait", *(f"Mean of {size}" for size in SIZES[1:]))
COLUMNS = 8
_NEGLIGIBLE = 1e-15


def geometric(probability: Fraction) -> Distribution:
    """The trials up to and including the first success."""
    success = float(probability)
    chances = (success * (1 - success) ** failures for failures in count())
    return Distribution.of(dict(enumerate(takewhile(lambda each: each > _NEGLIGIBLE, chances), 1)))


def row_of(waits: Iterable[int]) -> Trial:
    """A round as a trial: the total of its first few waits, for each of `SIZES`."""
    every = list(waits)
    return tuple(sum(every[:size]) for size in SIZES)


class Waits:
    """A wait ends on a spin with at least one clock face. A chart's columns count from 0."""

    def __init__(self, rules: Rules) -> None:
        space = Space(rules)
        self.probability = Fraction(space.ways(lambda spin: spin.clocks > 0), space.size)
        self.mean = 1 / self.probability
        self.variance = (1 - self.probability) / self.probability**2
        self.sd = math.sqrt(self.variance)
        self.width = math.ceil(self.mean / 4)
        # The mean lies between the centres of these two columns.
        below = math.floor((self.mean - Fraction(self.width + 1, 2)) / self.width)
        self.middle = range(below, below + 2)
        self.labels = tuple(self._label(column) for column in range(COLUMNS))

    def _ends(self, columns: range) -> tuple[int, int]:
        return columns.start * self.width + 1, columns.stop * self.width

    def _label(self, column: int) -> str:
        low, high = self._ends(range(column, column + 1))
        if column == COLUMNS - 1:
            return f"{low}+"
        return str(low) if low == high else f"{low}–{high}"

    def words(self, columns: range) -> str:
        """The whole numbers that these columns hold, to follow the word "is"."""
        low, high = self._ends(columns)
        if columns.stop == COLUMNS:
            return f"{low} or more"
        return {0: str(low), 1: f"{low} or {high}"}.get(high - low, f"from {low} to {high}")

    def chance(self, size: int, columns: range) -> float:
        """That the mean of `size` waits, rounded, is in one of these columns."""
        low, high = self._ends(columns)
        beyond = 0 if columns.stop == COLUMNS else self._total_over(size, size * high + size // 2)
        return self._total_over(size, size * low - size // 2 - 1) - beyond

    def _total_over(self, size: int, spins: int) -> float:
        """The waits need more than so many spins when fewer than `size` of those spins end a wait."""
        success = float(self.probability)
        ended = range(min(size, spins + 1))
        return sum(math.comb(spins, k) * success**k * (1 - success) ** (spins - k) for k in ended)

    def shape(self, size: int) -> tuple[float, ...]:
        return tuple(self.chance(size, range(column, column + 1)) for column in range(COLUMNS))

    def columns_of(self, trials: Trials) -> Trials:
        """[round, size]: the column that each rounded mean is in."""
        rounded = np.rint(trials / np.array(SIZES)).astype(np.int64)
        columns: Trials = np.minimum((rounded - 1) // self.width, COLUMNS - 1)
        return columns

    def draw(self, rounds: int, seed: int) -> Trials:
        """[round, wait]"""
        return np.random.default_rng(seed).geometric(float(self.probability), (rounds, WAITS))

    def simulate(self, rounds: int, seed: int) -> Trials:
        totals: Trials = self.draw(rounds, seed).cumsum(axis=1)[:, np.array(SIZES) - 1]
        return totals
