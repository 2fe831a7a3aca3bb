"""The clock as a Markov chain over the hours."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product

import numpy as np

from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin, Spinners, next_hour, turns_to_gain_each_hour
from dreamgames.lab.exact.tables import Floats, frozen

# An endless distribution is cut where all that remains is less likely than this.
TAIL = 1e-17
_LEAP = 256


def exact_turn(spinners: Spinners, hours: int) -> list[list[Fraction]]:
    """[hour][hour after a turn], where midnight is the last and stays."""
    matrix = [[Fraction()] * (hours + 1) for _ in range(hours + 1)]
    matrix[hours][hours] = Fraction(1)
    spins = [Spin(*faces) for faces in product(*spinners)]
    ticks = [spin.tick for spin in spins]
    for tick, ways in Counter(ticks).items():
        example = spins[ticks.index(tick)]
        for hour in range(hours):
            matrix[hour][next_hour(hour, example)] += Fraction(ways, len(spins))
    return matrix


@lru_cache(maxsize=32)
def one_turn(spinners: Spinners, hours: int) -> Floats:
    return frozen(np.array(exact_turn(spinners, hours), float))


def after_turns(rules: Rules, turns: int) -> Floats:
    """[hour, hour after `turns` more], both before midnight. What a row lacks has struck midnight."""
    return np.linalg.matrix_power(one_turn(rules.spinners, rules.hours)[:-1, :-1], turns)


def mean_turns_left(rules: Rules, hour: int) -> Fraction:
    return sum(turns_to_gain_each_hour(rules.spinners, rules.hours)[hour:], Fraction())


def turns_left(rules: Rules, hour: int) -> Floats:
    """[turns]: the chance that midnight strikes after exactly so many more."""
    if hour == rules.hours:
        return np.ones(1)
    matrix = one_turn(rules.spinners, rules.hours)
    # Column n: from each hour, the chance of ending on turn n + 1. Each pass doubles the columns.
    ending, leap = matrix[:-1, -1:], matrix[:-1, :-1]
    while ending.shape[1] < _LEAP:
        ending, leap = np.hstack([ending, leap @ ending]), leap @ leap
    # Row n: the chance of each hour after n leaps.
    standing = np.eye(rules.hours)[[hour]]
    while leap[hour].sum() > TAIL:
        standing, leap = np.vstack([standing, standing @ leap]), leap @ leap
    chances = (standing[standing.sum(axis=1) > TAIL] @ ending).ravel()
    kept = np.count_nonzero(np.cumsum(chances[::-1]) > TAIL)
    return np.concatenate([[0], chances[:kept]])
