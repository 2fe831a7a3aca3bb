"""Sums, multiples, means, conditions and samples of distributions, against listing every case."""

import math
import operator
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import stats

import dreamgames as dg
from dreamgames.lab.exact.distribution import Distribution
from tests.lab.exact.brute_force import ODD_RULES

STEPS = dg.odds().steps()
COIN = Distribution.of({0: Fraction(1, 2), 1: Fraction(1, 2)})
RULES = [dg.Rules(), ODD_RULES["moves that lap the ring"], ODD_RULES["a date out of reach"]]


def listed(function, *parts):
    chances = Counter()
    for case in product(*(part.items() for part in parts)):
        chances[function(*(value for value, _ in case))] += math.prod(chance for _, chance in case)
    return dict(chances)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    "formula",
    [
        operator.add,
        operator.sub,
        lambda a, b: 2 * a + b * 3,
        lambda a, b: 10 - a + (1 + b) - 2,
        lambda a, b: -a / Fraction(3) + Fraction(1, 2) * b,
        lambda a, b: np.int64(2) * a + 0 * b,
        lambda a, b: sum([a, b]),
    ],
)
def test_arithmetic_is_that_of_independent_copies_in_fractions(rules, formula):
    steps = dg.odds(rules).steps()
    result = formula(steps, steps)
    assert dict(result.items()) == listed(formula, steps, steps)
    assert list(result.values) == sorted(result.values) and type(result.mean) is Fraction


def test_twice_one_spin_is_not_two_spins():
    assert (2 * STEPS).mean == (STEPS + STEPS).mean == 10
    assert (2 * STEPS).variance == 2 * (STEPS + STEPS).variance
    assert (0.1 * STEPS)[0.3] == (STEPS / 10)[Fraction(3, 10)] == STEPS[3]


@pytest.mark.parametrize("rules", RULES)
def test_sums_and_means_of_copies(rules):
    steps = dg.odds(rules).steps()
    assert dict(steps.sum_of(3).items()) == listed(lambda *all: sum(all), *[steps] * 3)
    assert dict(steps.mean_of(3).items()) == listed(lambda *all: Fraction(sum(all), 3), *[steps] * 3)
    assert steps.sum_of(1).items() == steps.items()
    assert (steps.mean_of(40).mean, steps.mean_of(40).variance) == (steps.mean, steps.variance / 40)


def test_a_long_sum_is_the_binomial_in_fractions_and_then_in_floats():
    assert COIN.sum_of(500)[240] == Fraction(math.comb(500, 240), 2**500)
    many = COIN.sum_of(100_000)
    assert many.chances == pytest.approx(stats.binom.pmf(many.values, 100_000, 0.5), abs=1e-14)
    assert math.fsum(many.chances) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize("rules", RULES)
def test_floats_add_up_too(rules):
    length, steps = dg.odds(rules).length(), dg.odds(rules).steps()
    difference = length - steps
    expected = listed(operator.sub, length, steps)
    assert {value: difference[value] for value in expected} == pytest.approx(expected, abs=1e-14)
    mean = length.mean_of(30)
    assert (mean.mean, mean.variance) == pytest.approx((length.mean, length.variance / 30), rel=1e-9)


def test_the_mean_of_thirty_lengths_is_what_classes_of_thirty_get():
    means = dg.simulate(120_000, seed=1).sample("turns").reshape(-1, 30).mean(axis=1)
    exact = dg.odds().length().mean_of(30)
    for edge in (44.1, 47.5, 51):
        assert exact.at_most(edge) == pytest.approx((means <= edge).mean(), abs=0.02)


def test_a_decimal_means_what_it_says():
    tenths = STEPS.mean_of(10)
    assert tenths[4.1] == STEPS.sum_of(10)[41] > 0
    assert tenths.between(4.1, 4.3) == STEPS.sum_of(10).between(41, 43)
    assert tenths.given(lambda mean: 4.1 <= mean <= 4.3).values == tuple(
        Fraction(n, 10) for n in (41, 42, 43)
    )
    assert tenths.given(lambda mean: mean == 4.1).values == (Fraction(41, 10),)
    assert tenths.to_pandas().loc[4.1, "exact"] == tenths[4.1]


@pytest.mark.parametrize("rules", RULES)
def test_given_agrees_with_a_condition_on_the_spin(rules):
    exact = dg.odds(rules)
    assert exact.steps().given(lambda n: n >= 5).items() == exact.steps(given="move >= 5").items()
    late = exact.length().given(lambda turns: turns > 14)
    assert late[16] == pytest.approx(exact.length()[16] / exact.length().at_least(15))


def test_samples_follow_the_chances_and_the_seed():
    drawn = STEPS.sample(36_000, seed=1)
    assert stats.chisquare(np.bincount(drawn), [float(36_000 * each) for each in STEPS.chances]).pvalue > 0.01
    assert list(STEPS.sample(40, seed=1)) == list(drawn[:40]) != list(STEPS.sample(40, seed=-1))
    assert set(COIN.mean_of(2).sample(99)) == {0, 0.5, 1}


def test_a_normal_curve_has_the_same_area_as_the_bars_it_lies_over():
    for total in (STEPS.sum_of(30), STEPS.mean_of(30), 2 * COIN.sum_of(16), 2 * STEPS.sum_of(50)):
        ax = total.plot(total.normal()).axes[0]
        assert ax.lines[0].get_label() == "Normal curve"
        tallest = max(bar.get_height() for bar in ax.patches)
        assert ax.lines[0].get_ydata().max() == pytest.approx(tallest, rel=0.03)
    curve = STEPS.sum_of(30).normal()
    assert curve.between(140.5, 160.5) == pytest.approx(float(STEPS.sum_of(30).between(141, 160)), abs=0.003)
    assert curve.at_least(270) == pytest.approx(stats.norm.sf(270, 150, math.sqrt(175)), rel=1e-9, abs=0)
    assert curve.to_pandas().at_most.iloc[100] == 0.5 and "68.27%" in curve._repr_html_()


@pytest.mark.parametrize("result", [STEPS - STEPS, STEPS.mean_of(2), (STEPS / 3).given(lambda n: n > 1) + 1])
def test_a_simulation_goes_through_the_same_arithmetic(result):
    points = result.plot(dg.simulate(2000, seed=1)).axes[0].lines[0].get_xydata()
    assert points == pytest.approx(np.array(result.items(), float), abs=0.008)


def test_results_show():
    assert "46 to under 48" in dg.odds().length().mean_of(30)._repr_html_()
    assert "−10      1/1296" in repr(STEPS - STEPS) and "the mean of 3" in repr(STEPS.mean_of(3))
    assert (0 * STEPS)._repr_html_() and len(
        (STEPS + STEPS).plot(2 * STEPS).axes[0].lines[0].get_xdata()
    ) == 11


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: STEPS * STEPS, "only by a number"),
        (lambda: STEPS + "2", "ordinary number, not '2'"),
        (lambda: STEPS * math.nan, "ordinary number"),
        (lambda: STEPS / 0, "divided by 0"),
        (lambda: STEPS.sum_of(0), "from 1 to"),
        (lambda: STEPS.mean_of(2.5), "whole number"),
        (lambda: dg.odds().length().sum_of(10**6), r"Up to [\d,]+ copies would fit"),
        (lambda: STEPS + math.pi * STEPS, "more than 100,000 values"),
        (lambda: STEPS.given(lambda n: n > 10), "never happens"),
        (lambda: STEPS.given(lambda n: n == 4 or 5), "returned 5, but it must return True or False"),
        (lambda: STEPS.given(lambda n: 1 / n > 0), "For 0, .* ZeroDivisionError"),
        (lambda: STEPS.given("move > 4"), "Give a function"),
        (lambda: STEPS.sample(5, seed="x"), "A seed is"),
        (lambda: (0 * STEPS).normal(), "always 0"),
        (lambda: dg.odds().length().mean_of(30).plot(dg.simulate(9)), "30 numbers at a time"),
    ],
)
def test_mistakes_are_explained(ask, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        ask()
