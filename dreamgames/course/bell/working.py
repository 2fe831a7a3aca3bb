"""The worked mathematics of the fifty minutes."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.spins import Space, number_of
from dreamgames.classroom.questions.model import Bars, Grid, Maths, Number
from dreamgames.course.bell.waits import NAMES, SIZES, WAITS, Waits
from dreamgames.engine.spinners import Face
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.render.numbers import decimal, percent, trimmed

GAMES = 30


def equals(value: Number, digits: int = 3) -> str:
    """
    >>> equals(2.5), equals(Fraction(35, 6))
    ('= 2.5', '≈ 5.83')
    """
    is_exact = math.isclose(float(f"{float(value):.{digits}g}"), value, rel_tol=1e-12)
    return f"{'=' if is_exact else '≈'} {decimal(value, digits)}"


def distances(values: Sequence[int], mean: Fraction) -> Grid:
    rows = tuple((str(value), trimmed(value - mean), trimmed((value - mean) ** 2)) for value in values)
    return Grid("Distances from the mean", ("Value", "Value − mean", "Squared"), rows)


def _spinner(faces: Sequence[Face]) -> Distribution:
    ways = Counter(map(number_of, faces))
    return Distribution.of({value: Fraction(count, len(faces)) for value, count in ways.items()})


def worked_steps(space: Space, waits: Waits, length: Distribution) -> tuple[WorkedStep, ...]:
    return (
        _variance(space),
        _adding(space),
        _spread_of_a_mean(waits),
        _shape_of_a_mean(waits),
        _normal_curve(length),
    )


def _variance(space: Space) -> WorkedStep:
    spinner, values = _spinner(space.left), sorted(map(number_of, space.left))
    mean, variance = Fraction(sum(values), len(values)), spinner.variance
    return WorkedStep(
        "Measure the spread",
        (
            "Single waits are more spread out than their means. To learn how to measure spread, "
            "start with the left spinner. A clock face moves you 0 spaces, so its value is 0.",
            Maths(f"mean = {sum(values)} ÷ {len(values)} {equals(mean)}"),
            "Subtract the mean from each value. Square each answer, so that none is negative. "
            "The mean of these squares is the **variance**.",
            distances(values, mean),
            Maths(f"variance: {decimal(variance * len(values), 4)} ÷ {len(values)} {equals(variance)}"),
            "Its square root is the **standard deviation**: a typical distance from the mean.",
            Maths(f"standard deviation: √{decimal(variance, 4)} {equals(spinner.sd)}"),
        ),
        ponder="A move is the total of two spinners. Is its standard deviation the sum of their two "
        "standard deviations?",
    )


def _adding(space: Space) -> WorkedStep:
    left, right = _spinner(space.left), _spinner(space.right)
    move = left + right
    squares = trimmed(move.variance * space.size)
    rows = tuple(
        (name, decimal(each.mean), decimal(each.variance), decimal(each.sd))
        for name, each in (("Left", left), ("Right", right), ("Move", move))
    )
    return WorkedStep(
        "Add the variances",
        (
            "No. A move is very far from its mean only when both spinners are high, or both are low. "
            f"Use the same method on all {space.size} equally likely spins:",
            Maths(f"variance of a move: {squares} ÷ {space.size} {equals(move.variance)}"),
            Grid("Two spinners, and their total", ("", "Mean", "Variance", "Standard deviation"), rows),
            "The spinners are **independent**: one tells you nothing about the other. For independent "
            "values, **the variances add**. The standard deviations do not.",
            Maths(f"{decimal(left.variance, 4)} + {decimal(right.variance, 4)} {equals(move.variance)}"),
            f"So a move’s standard deviation is {decimal(move.sd)}, and not {decimal(left.sd + right.sd)}.",
        ),
        ponder=f"You add {WAITS} independent waits. What is the variance multiplied by? "
        "What is the standard deviation multiplied by?",
    )


def _spread_of_a_mean(waits: Waits) -> WorkedStep:
    root = math.isqrt(WAITS)
    spreads = [(size, waits.sd / math.sqrt(size)) for size in (*SIZES, 4 * WAITS)]
    return WorkedStep(
        "A mean has a smaller spread",
        (
            f"One wait has mean {decimal(waits.mean)} and standard deviation {decimal(waits.sd)}. "
            f"A total of {WAITS} waits has {WAITS} times the variance. So it has only √{WAITS} = {root} "
            "times the standard deviation.",
            f"To get the mean, you divide the total by {WAITS}. That divides the standard deviation by "
            f"{WAITS} too.",
            Maths(f"{decimal(waits.sd, 4)} × {root} ÷ {WAITS} {equals(waits.sd / root)}"),
            Bars(
                "Standard deviation of the mean",
                tuple((f"n = {size}", sd, decimal(sd)) for size, sd in spreads),
                frozenset({SIZES.index(WAITS)}),
            ),
            "For the mean of n independent values, **divide the standard deviation by √n**. "
            f"So the mean of {WAITS} is good for a target in the middle, and bad for a target at one end.",
        ),
        ponder=f"A wait of 1 is the most likely wait. So why is the mean of {WAITS} waits almost never 1?",
    )


def _shape_of_a_mean(waits: Waits) -> WorkedStep:
    shapes = [waits.shape(size) for size in SIZES]
    rows = tuple(
        (label, *(percent(shape[column], 0) for shape in shapes)) for column, label in enumerate(waits.labels)
    )
    middle, usual = waits.words(waits.middle), round(WAITS * waits.mean)
    marked = frozenset((column, SIZES.index(WAITS)) for column in waits.middle)
    parts = " + ".join(percent(shapes[-1][column], 0) for column in waits.middle)
    return WorkedStep(
        "Why a bell appears",
        (
            f"There is only one way to get a mean of exactly 1: all {WAITS} waits must be 1. But there are "
            f"{math.comb(usual - 1, WAITS - 1):,} ways to get a mean of {usual} ÷ {WAITS}, with short and "
            "long waits together. A very large mean is rare too, because it needs unusually long waits.",
            Grid(
                "Probabilities (the last row is many values together)",
                ("Rounded", *NAMES),
                rows,
                ((f"the mean of {WAITS} is {middle}", marked),),
            ),
            Maths(f"P(rounded mean is {middle}) ≈ {parts} ≈ {percent(waits.chance(WAITS, waits.middle))}"),
            "The more independent values a mean has, the closer its distribution is to a bell. This is the "
            "**central limit theorem**.",
            "It is about **means** and totals. A chart of a million single waits is still a slope.",
        ),
        ponder=f"You play {GAMES} whole games, and find their mean length. Many other classes do the same. "
        "What shape is the chart of all these means?",
    )


def _normal_curve(length: Distribution) -> WorkedStep:
    total = length.sum_of(GAMES)
    curve, mean, sd = total.normal(), float(length.mean), length.sd / math.sqrt(GAMES)
    rows = []
    for low, high in pairwise(mean + step * sd for step in range(-3, 4)):
        # A total that is exactly on an edge belongs to the bar above it.
        first, beyond = (math.ceil(round(GAMES * edge, 6)) for edge in (low, high))
        exact, area = total.between(first, beyond - 1), curve.between(GAMES * low, GAMES * high)
        words = f"{percent(exact, 0)} (curve {percent(area, 0)})"
        rows.append((f"{trimmed(low, 1)} to {trimmed(high, 1)}", float(exact), words))
    return WorkedStep(
        "The normal curve",
        (
            f"The length of one game has mean {decimal(mean)} turns and standard deviation "
            f"{decimal(length.sd)}. The mean of {GAMES} games has this standard deviation:",
            Maths(f"{decimal(length.sd, 4)} ÷ √{GAMES} {equals(sd)}"),
            Bars(f"The mean length of {GAMES} games: exact probabilities", tuple(rows), frozenset({2, 3})),
            "Each bar covers one standard deviation. The bars are close to the **normal curve**, a "
            "symmetrical bell. For every normal curve:",
            "About **68%** of values are within 1 standard deviation of the mean. "
            "About **95%** are within 2.",
            f"So in about 95% of classes, the mean of {GAMES} games is between {trimmed(mean - 2 * sd, 1)} "
            f"and {trimmed(mean + 2 * sd, 1)} turns.",
            "Go to questions 1 to 5 now. Steps 6 and 7 are extensions.",
        ),
    )
