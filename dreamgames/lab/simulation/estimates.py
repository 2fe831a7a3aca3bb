"""Simulated figures with their 95 % intervals."""

import math
from statistics import NormalDist
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Z = NormalDist().inv_cdf(0.975)
# From here on, Student's t is within a thousandth of the normal.
MANY = 2000
CHUNK = 2**16


class Estimate(float):
    """A number with a 95 % interval from `low` to `high`.

    >>> share = share_of(29, 29, 100)
    >>> share, round(share.low, 3), round(share.high, 3), share.covers(0.25)
    (0.290 ± 0.088, 0.21, 0.385, True)
    """

    low: float
    high: float

    def __new__(cls, value: float, low: float, high: float) -> Self:
        estimate = super().__new__(cls, value)
        estimate.low, estimate.high = float(low), float(high)
        return estimate

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (float(self), self.low, self.high)

    @property
    def margin(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __repr__(self) -> str:
        return _with_margin(self, self.margin)


def _with_margin(value: float, margin: float, unit: str = "") -> str:
    if not 0 < margin < math.inf:
        return f"{value:,.6g}{unit}"
    digits = max(0, 1 - math.floor(math.log10(margin)))
    return f"{value:,.{digits}f}{unit} ± {margin:,.{digits}f}"


def as_percent(share: Estimate) -> str:
    """
    >>> as_percent(share_of(29, 29, 100))
    '29.0% ± 8.8'
    """
    return _with_margin(100 * share, 100 * share.margin, "%")


def mean_of(values: NDArray[np.integer[Any]]) -> Estimate:
    """Student's interval. One game says nothing about the spread, so its interval has no ends."""
    games, total, squares = len(values), 0, 0
    for start in range(0, games, CHUNK):
        chunk = values[start : start + CHUNK].astype(np.int64)
        total, squares = total + int(chunk.sum()), squares + int(chunk @ chunk)
    mean = total / games
    if games == 1:
        return Estimate(mean, -math.inf, math.inf)
    error = math.sqrt((squares * games - total**2) / (games - 1)) / games
    margin = error * (Z if games >= MANY else _student(games - 1))
    return Estimate(mean, mean - margin, mean + margin)


def _student(freedom: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 0.975))


def share_of(total: float, squares: float, games: int) -> Estimate:
    """Wilson's interval for shares from 0 to 1, given their sum and the sum of their squares.

    Split wins vary less than whole ones, so with enough games to tell, they count as a larger sample.
    """
    share = total / games
    variance = squares / games - share**2
    size = games * share * (1 - share) / variance if games >= 100 and variance > 1e-12 else games
    pull = Z**2 / size
    middle = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(0, min(share, middle - margin)), min(1, max(share, middle + margin)))


def winners_in(standings: NDArray[Any]) -> tuple[NDArray[np.bool_], NDArray[np.uint8]]:
    """Who stands highest in each column, and how many share that. Together's standings say who won."""
    won = standings if standings.dtype == bool else standings == standings.max(axis=0)
    return won, won.view(np.uint8).sum(axis=0, dtype=np.uint8)


def win_parts(standings: NDArray[Any]) -> NDArray[np.float64]:
    """A shared win is split evenly, but in Together it is whole for everybody."""
    won, winners = winners_in(standings)
    return won / (1 if standings.dtype == bool else winners)


class WinTally:
    """Wins by place, counted as `win_parts` does."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.shared = 0
        # By place: the games won alone, and the games won with others.
        self.alone, self.together = np.zeros(players, int), np.zeros(players, int)
        self._totals = np.zeros(players)
        self._squares = np.zeros(players)

    def add(self, standings: NDArray[Any]) -> None:
        won, winners = winners_in(standings)
        self.games += len(winners)
        self.shared += int(np.count_nonzero(winners > 1))
        for sharing in range(1, int(winners.max()) + 1):
            wins = np.array([np.count_nonzero(line) for line in won & (winners == sharing)])
            (self.alone if sharing == 1 else self.together)[:] += wins
            split = 1 if standings.dtype == bool else sharing
            self._totals += wins / split
            self._squares += wins / split**2

    def shares(self) -> tuple[Estimate, ...]:
        return tuple(share_of(*sums, self.games) for sums in zip(self._totals, self._squares, strict=True))
