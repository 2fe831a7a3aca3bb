"""The worked mathematics of the fifty minutes. All of it is about waits."""

import math
from collections.abc import Sequence
from fractions import Fraction
from statistics import NormalDist

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Bars, Grid, Maths, Number
from dreamgames.course.bell.curve import means_chart
from dreamgames.course.bell.waits import NAMES, SIZES, WAITS, Waits
from dreamgames.render.numbers import decimal, percent, trimmed

SIMULATED_ROUNDS = 2_000
FOUR_WAITS = (1, 1, 3, 7)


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


def worked_steps(waits: Waits) -> tuple[WorkedStep, ...]:
    return (
        _variance(),
        _adding(waits),
        _spread_of_a_mean(waits),
        _shape_of_a_mean(waits),
        _normal_curve(waits),
    )


def _variance() -> WorkedStep:
    size, mean = len(FOUR_WAITS), Fraction(sum(FOUR_WAITS), len(FOUR_WAITS))
    each_square = [(wait - mean) ** 2 for wait in FOUR_WAITS]
    squares = sum(each_square, Fraction())
    variance = squares / size
    return WorkedStep(
        "Measure the spread",
        (
            f"How spread out are waits? Start with just four: {', '.join(map(str, FOUR_WAITS))}. Their mean "
            f"is {mean}.",
            "Subtract the mean from each wait. Square each answer, so that none is negative. "
            "The mean of these squares is the **variance**.",
            distances(FOUR_WAITS, mean),
            Maths(f"total: {' + '.join(map(str, each_square))} = {squares}"),
            Maths(f"variance: {squares} ÷ {size} {equals(variance)}"),
            "Its square root is the **standard deviation**: a typical distance from the mean.",
            Maths(f"standard deviation: √{variance} {equals(math.sqrt(variance))}"),
        ),
        ponder="You add two waits. Is the total twice as spread out as one wait?",
        ponder_answer="No. It is rare for both waits to be very long, so the spread is less than twice as "
        "large.",
    )


def _adding(waits: Waits) -> WorkedStep:
    rows = tuple(
        (
            name,
            decimal(count * waits.mean),
            decimal(count * waits.variance),
            decimal(math.sqrt(count) * waits.sd),
        )
        for name, count in (("One wait", 1), ("Total of two", 2))
    )
    one, two = decimal(waits.variance), 2 * waits.variance
    return WorkedStep(
        "Add the variances",
        (
            "No. It is rare for both waits to be very long. The table uses every possible wait.",
            Grid("One wait, and the total of two", ("", "Mean", "Variance", "Standard deviation"), rows),
            "The waits are independent: one tells you nothing about the other. For independent values, "
            "**add the variances**. Then take the square root.",
            Maths(f"variance: {one} + {one} {equals(two)}"),
            Maths(f"standard deviation: √{decimal(two)} {equals(math.sqrt(two))}"),
            "If you are given a standard deviation, square it first to get the variance.",
        ),
        ponder=f"You add {WAITS} independent waits. What is the variance multiplied by? "
        "What is the standard deviation multiplied by?",
        ponder_answer=f"The variance is multiplied by {WAITS}. The standard deviation is multiplied by "
        f"√{WAITS} = {math.isqrt(WAITS)}.",
    )


def _spread_of_a_mean(waits: Waits) -> WorkedStep:
    root = math.isqrt(WAITS)
    spreads = [(size, waits.sd / math.sqrt(size)) for size in (*SIZES, 4 * WAITS)]
    return WorkedStep(
        "A mean has a smaller spread",
        (
            f"A total of {WAITS} waits has {WAITS} times the variance. So it has only √{WAITS} = {root} "
            f"times the standard deviation. To get the mean, you divide the total by {WAITS}. That divides "
            "the "
            f"standard deviation by {WAITS} too.",
            Maths(f"{decimal(waits.sd)} × {root} ÷ {WAITS} {equals(waits.sd / root, 2)}"),
            Bars(
                "Standard deviation of the mean of n waits",
                tuple((f"n = {size}", sd, decimal(sd)) for size, sd in spreads),
                frozenset({SIZES.index(WAITS)}),
            ),
            "For the mean of n independent values, **divide the standard deviation by √n**. "
            f"So the mean of {WAITS} is good for a target in the middle, and bad for a target at one end.",
        ),
        ponder=f"A wait of 1 is the most likely wait. So why is the mean of {WAITS} waits almost never 1?",
        ponder_answer=f"Nearly all {WAITS} waits must be 1, and that is very rare. Usually short and long "
        "waits are mixed.",
    )


def _shape_of_a_mean(waits: Waits) -> WorkedStep:
    shapes = [waits.shape(size) for size in SIZES]
    rows = tuple(
        (label, *(percent(shape[column], 0) for shape in shapes)) for column, label in enumerate(waits.labels)
    )
    middle = waits.words(waits.middle)
    marked = frozenset((column, SIZES.index(WAITS)) for column in waits.middle)
    parts = " + ".join(percent(shapes[-1][column], 0) for column in waits.middle)
    return WorkedStep(
        "Why a bell appears",
        (
            f"For a mean of exactly 1, all {WAITS} waits must be 1. A very large mean is rare too. But there "
            "are many ways to get a mean in the middle, with short and long waits together.",
            Grid(
                "Probabilities (the last row is many values together)",
                ("Rounded", *NAMES),
                rows,
                ((f"the mean of {WAITS} is {middle}", marked),),
            ),
            Maths(f"P(rounded mean is {middle}) ≈ {parts} ≈ {percent(waits.chance(WAITS, waits.middle), 0)}"),
            "The more independent values a mean has, the closer its chart is to a bell. This is the "
            "**central limit theorem**.",
            "It is about means and totals. A chart of a million single waits is still a slope.",
        ),
        ponder="Look at the last column. Where are most of the means, and where are there few?",
        ponder_answer="Most are in the middle. There are fewer and fewer on both sides, so the shape is a "
        "bell.",
    )


def _normal_curve(waits: Waits) -> WorkedStep:
    curve = NormalDist(float(waits.mean), waits.sd / math.sqrt(WAITS))
    totals = waits.simulate(SIMULATED_ROUNDS, 1)[:, -1]
    return WorkedStep(
        "The normal curve",
        (
            "The **normal curve** is a smooth bell, with two equal sides. This one has the mean "
            f"({decimal(curve.mean)}) and the standard deviation ({decimal(curve.stdev)}) of a mean of "
            f"{WAITS} waits.",
            means_chart(waits, totals, curve, f"{SIMULATED_ROUNDS:,} simulated rounds"),
            "For every normal curve, about **68%** of values are within 1 standard deviation (s.d.) of the "
            "mean. "
            "About **95%** are within 2. The other 5% are shared between the two ends.",
            Maths("one end: (100% − 95%) ÷ 2 = 2.5%"),
            f"With only {WAITS} waits, the bars still lean a little. The lesson’s last page draws the curve "
            "over "
            "your class’s own means.",
        ),
    )
