"""A distribution judges a simulation, and is never taken for a list."""

import random
import statistics
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import dreamgames as dg
from dreamgames.lab.exact.distribution import Distribution

ODDS = dg.odds()


def drawing_from(distribution, seed=1):
    return iter(distribution.sample(160_000, seed).tolist()).__next__


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("exact", [ODDS.length(), ODDS.steps(), ODDS.steps().mean_of(3), 0 * ODDS.steps()])
def test_a_right_simulation_passes(exact, seed):
    verdict = exact.check(drawing_from(exact, seed))
    assert verdict.right and verdict
    assert "matched the exact probabilities" in verdict.message


@pytest.mark.parametrize(
    ("exact", "function", "said"),
    [
        (ODDS.length(), drawing_from(ODDS.length() + 1), "1 too large"),
        (ODDS.length(), drawing_from(ODDS.length() - 1), "1 too small"),
        (ODDS.steps(), drawing_from(Distribution.of(dict.fromkeys(range(11), 1 / 11))), "It should in 2.8%"),
        (ODDS.steps(), drawing_from(2 * ODDS.steps()), "cannot happen. Its mean was"),
        (ODDS.steps(), lambda: 5, "same answer, 5"),
        (ODDS.steps(), lambda: 1 / 0, "ZeroDivisionError"),
        (ODDS.steps(), 5, "the function itself"),
        (ODDS.guesser(1, Fraction(1, 1000)), lambda: 0, "same answer, 0"),
        (ODDS.guesser(1, Fraction(1, 10**6)), lambda: 0, "cannot tell"),
    ],
)
def test_any_other_does_not(exact, function, said):
    verdict = exact.check(function)
    assert not verdict.right and not verdict
    assert said in verdict.message


@pytest.mark.parametrize(
    "use",
    [
        *(np.median, np.std, np.mean, np.array, np.sum, np.random.default_rng(1).choice, pd.Series),
        *(statistics.mean, statistics.fmean, statistics.median, statistics.pstdev, statistics.mode),
        *(random.choice, random.choices, random.shuffle, lambda each: random.sample(each, 2), sum, sorted),
    ],
)
def test_a_distribution_is_not_taken_for_a_list(use):
    with pytest.raises(dg.DreamGamesError, match=r"\.median.*\.sd.*\.sample"):
        use(ODDS.steps())
