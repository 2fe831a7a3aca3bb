"""Reaching a question's answer another way: by its own experiment, or else by a second method.

Both are written from the story, and share no arithmetic with the key, so they also test it.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreamgames.errors import DreamGamesError

Values = NDArray[np.float64]
_POINTS, _BATCHES, _FEWEST, _MOST_ROUNDS = 60, 20, 200, 10


def mean(values: Values) -> float:
    return float(values.mean())


def variance(values: Values) -> float:
    return float(values.var())


def sd(values: Values) -> float:
    return float(values.std())


class PlayedOut(NamedTuple):
    """Of `trials`, `counted` met the question's condition. `error` is the standard error of `value`.

    `path` has the value so far after more and more counted trials, as (how many, value).
    """

    value: float
    error: float
    trials: int
    counted: int
    path: tuple[tuple[int, float], ...]


@dataclass(frozen=True)
class PlayOut:
    """`trial(luck)` plays the story once, and gives True or False, a number, or None if it does not count.

    `story` tells the student what one trial is, and `measures` names the result: the `statistic` of the
    counted trials, multiplied by `times`. For a choice, `points_to(result)` gives the right option's words.
    Where the key is an approximation, such as 95% for two standard errors, `leeway` is its relative error.
    """

    story: str
    measures: str
    trial: Callable[[random.Random], float | Fraction | None]
    statistic: Callable[[Values], float] = mean
    times: float = 1
    trials: int = 10_000
    points_to: Callable[[float], str] | None = None
    leeway: float = 0

    def run(self, seed: int = 0) -> PlayedOut:
        luck = random.Random(seed)
        found: list[float] = []
        trials = 0
        # A rare condition needs more trials.
        while not trials or (len(found) < _FEWEST and trials < _MOST_ROUNDS * self.trials):
            results = (self.trial(luck) for _ in range(self.trials))
            found += [float(each) for each in results if each is not None]
            trials += self.trials
        if len(found) < _BATCHES:
            raise DreamGamesError("This question’s condition is too rare to play it out.")
        values = np.array(found)

        def measured(some: Values) -> float:
            return self.times * self.statistic(some)

        counts = np.unique(np.geomspace(min(5, len(values)), len(values), _POINTS).round().astype(int))
        batches = [measured(batch) for batch in np.array_split(values, _BATCHES)]
        error = float(np.std(batches, ddof=1)) / math.sqrt(_BATCHES)
        path = tuple((int(count), measured(values[:count])) for count in counts)
        return PlayedOut(measured(values), error, trials, len(values), path)


@dataclass(frozen=True)
class SecondMethod:
    """For a question with nothing to play. `work()` gives the number, or the right option's words."""

    work: Callable[[], float | Fraction | str | list[str]]
