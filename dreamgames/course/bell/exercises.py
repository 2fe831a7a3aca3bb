"""The exercises in Python."""

import math
from statistics import fmean, pstdev, pvariance, stdev

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.course.bell.waits import WAITS, Waits, geometric
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import tick_chances
from dreamgames.lab.exact.distribution import Distribution


def exercises_for(rules: Rules, waits: Waits) -> tuple[Exercise, ...]:
    return _standard_deviation(), _total_of_waits(rules, waits), _sample_size()


def _mean_distance(values: list[int]) -> float:
    return fmean(abs(value - fmean(values)) for value in values)


def _standard_deviation() -> Exercise:
    return exercise(
        "Measure a spread",
        intro="This finds the mean of a list, and subtracts it from each value.",
        example="""
            values = [3, 5, 10]
            mean = sum(values) / len(values)
            [value - mean for value in values]
        """,
        task="Finish `standard_deviation`. It is given a list of equally likely values. It should return "
        "their standard deviation. In Python, `x**2` is the square of `x`, and `x**0.5` is its square root.",
        head="def standard_deviation(values):",
        solution="""
            mean = sum(values) / len(values)
            squares = [(value - mean) ** 2 for value in values]
            return (sum(squares) / len(squares)) ** 0.5
        """,
        blunder="""
            mean = sum(values) / len(values)
            return sum((value - mean) ** 2 for value in values) / len(values)
        """,
        check=checks.computes(
            pstdev,
            [([3, 5, 10],), ([2, 2, 2, 7, 12],), ([-4, 1, 1, 8],), ([6, 6],)],
            "Subtract the mean, square, find the mean of the squares, and take the square root.",
            blunders=(
                (pvariance, "That is the variance. One step is left."),
                (stdev, "Dividing by n − 1 is for a sample. The list has all the outcomes, so divide by n."),
                (_mean_distance, "That is the mean distance. Take the square root last, after the mean."),
            ),
        ),
    )


def _total_of_waits(rules: Rules, waits: Waits) -> Exercise:
    def chances(total: Distribution) -> checks.Chances:
        return {int(value): chance for value, chance in total.items()}

    wait = geometric(waits.probability)
    total, (exactly_one, _) = wait.sum_of(WAITS), tick_chances(rules.spinners)
    return exercise(
        f"Add {WAITS} waits",
        intro="A `while` loop can count the tries until something happens. This one waits for a 6 on a dice.",
        example="""
            rolls = 1
            while random.randint(1, 6) != 6:
                rolls += 1
            rolls
        """,
        task=f"Finish `total_of_waits`. It should simulate {WAITS} waits and return their total. A wait ends "
        'when at least one spinner shows `"clock"`. Spin the left spinner with `random.choice(left)`.',
        head="""
            def total_of_waits():
                left, right = lesson.rules.spinners
        """,
        solution=f"""
            total = 0
            for _ in range({WAITS}):
                total += 1
                while "clock" not in [random.choice(left), random.choice(right)]:
                    total += 1
            return total
        """,
        blunder=f"""
            wait = 1
            while "clock" not in [random.choice(left), random.choice(right)]:
                wait += 1
            return {WAITS} * wait
        """,
        check=checks.Draws(
            chances(total),
            f"Make {WAITS} separate waits with both spinners, and count every spin.",
            (
                (chances(WAITS * wait), f"That is one wait multiplied by {WAITS}. Make {WAITS} new waits."),
                (chances(total - WAITS), "Count the last spin of each wait too."),
                (chances(geometric(exactly_one).sum_of(WAITS)), "Two clock faces also end a wait."),
            ),
        ),
    )


def _sample_size() -> Exercise:
    return exercise(
        "See the normal curve",
        intro="This draws the exact mean length of `n` very short games, with the normal curve over it. "
        "Try `n = 1`, then 3, then 30.",
        example="""
            n = 3
            means = dg.odds(dg.Rules(hours=2)).length().mean_of(n)
            means.plot(means.normal())
        """,
        task="Finish `games_needed`. One game’s length has standard deviation `sd`. You want the mean length "
        "to have a standard deviation of `target` or less. Return the smallest number of games that does it.",
        head="def games_needed(sd, target):",
        solution="""
            games = 1
            while sd / games**0.5 > target:
                games += 1
            return games
        """,
        blunder="""
            games = 1
            while sd / games > target:
                games += 1
            return games
        """,
        check=checks.computes(
            lambda sd, target: math.ceil((sd / target) ** 2),
            [(12, 3), (12, 1.5), (10, 3), (7, 2), (2, 5)],
            "The mean of n games has standard deviation sd ÷ √n. Return a whole number that is large enough.",
            blunders=(
                (lambda sd, target: math.ceil(sd / target), "Divide by √n, and not by n."),
                (lambda sd, target: (sd / target) ** 2, "The number of games is a whole number. Round up."),
            ),
        ),
    )
