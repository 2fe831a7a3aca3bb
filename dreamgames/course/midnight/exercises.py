"""The exercises in Python."""

import numpy as np

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import tick_chances
from dreamgames.lab.exact.distribution import Distribution

_RULE = "Exactly one clock face adds an hour. Two clock faces take one away, but never below hour 0."
_BELOW_ZERO = "Your hour can go below 0. At hour 0, two clock faces change nothing."
_NEVER_BACK = "Your hour never goes back. Two clock faces take one hour away."


def _lengths_with_no_floor(hours: int, forward: float, back: float, longest: int) -> dict[int, float]:
    """For a clock that can go below its start, by the hitting time theorem."""
    chances, walk = {}, np.ones(1)
    for turn in range(1, longest + 1):
        walk = np.convolve(walk, (back, 1 - forward - back, forward))
        if turn >= hours:
            chances[turn] = hours / turn * float(walk[turn + hours])
    return chances


def _race_check(rules: Rules, length: Distribution) -> checks.Draws:
    chances = dict(length.items())
    forward, back = map(float, tick_chances(rules.spinners))
    longest = max(chances)
    return checks.Draws(
        chances,
        _RULE,
        [
            (_lengths_with_no_floor(rules.hours, forward, back, longest), _BELOW_ZERO),
            (_lengths_with_no_floor(rules.hours, forward, 0, longest), _NEVER_BACK),
            ({turns + 1: each for turns, each in chances.items()}, "It counts one turn too many."),
            ({turns - 1: each for turns, each in chances.items()}, "It does not count one of the turns."),
        ],
    )


def exercises_for(rules: Rules, length: Distribution) -> tuple[Exercise, ...]:
    return (
        exercise(
            "One turn of the game clock",
            intro="`max` gives the larger of two numbers. You can use it to stop a number from going too "
            "low.",
            example="""
                for money in (5, 2, 0):
                    print(money, max(0, money - 3))
            """,
            task="Finish `hour_after`. `hour` counts from 0, and `clocks` is the number of clock faces in "
            f"a spin: 0, 1 or 2. Return the new hour. {_RULE}",
            head="def hour_after(hour, clocks):",
            solution="""
                if clocks == 2:
                    return max(0, hour - 1)
                return hour + clocks
            """,
            blunder="""
                if clocks == 2:
                    return hour - 1
                return hour + clocks
            """,
            check=checks.computes(
                lambda hour, clocks: max(0, hour + (0, 1, -1)[clocks]),
                [(hour, clocks) for hour in (2, 1, 0) for clocks in (0, 1, 2)],
                _RULE,
                blunders=[
                    (lambda hour, clocks: hour + (0, 1, -1)[clocks], _BELOW_ZERO),
                    (lambda hour, clocks: hour + (clocks == 1), _NEVER_BACK),
                ],
            ),
        ),
        exercise(
            "A whole game in code",
            intro="`dg.simulate` plays thousands of games, and `dg.odds` calculates the exact answer. "
            "This chart shows both, for a short game of two hours.",
            example="""
                quick = dg.Rules(hours=2, spinners=[[1, 2, "clock"], [1, 2, 3, "clock"]])
                games = dg.simulate(5_000, rules=quick)
                dg.odds(quick).length().plot(games)
            """,
            task="Finish `turns_to_midnight`. Start at hour 0, and spin until the hour reaches "
            "`lesson.rules.hours`. Return the number of turns. The check may take a few seconds.",
            head="""
                def turns_to_midnight():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                hour = turns = 0
                while hour < lesson.rules.hours:
                    clocks = [random.choice(left), random.choice(right)].count("clock")
                    if clocks == 1:
                        hour += 1
                    elif clocks == 2:
                        hour = max(0, hour - 1)
                    turns += 1
                return turns
            """,
            blunder="""
                hour = turns = 0
                while hour < lesson.rules.hours:
                    hour += [random.choice(left), random.choice(right)].count("clock")
                    turns += 1
                return turns
            """,
            check=_race_check(rules, length),
        ),
        exercise(
            "Any expected value",
            intro="`random.choices` picks values with the probabilities that you give it. "
            "The mean of many prizes is close to the expected value of one prize.",
            example="""
                prizes = random.choices([0, 5, 100], weights=[0.9, 0.09, 0.01], k=100_000)
                sum(prizes) / len(prizes)
            """,
            task="Finish `expected_value`. It gets a list of values and a list of their probabilities. "
            "`zip` takes one item from each list at a time.",
            head="def expected_value(values, probabilities):",
            solution="return sum(value * p for value, p in zip(values, probabilities, strict=True))",
            blunder="return sum(values) / len(values)",
            check=checks.computes(
                lambda values, weights: float(np.dot(values, weights)),
                [
                    ([1, 2], [0.5, 0.5]),
                    ([0, 10], [0.9, 0.1]),
                    ([-1, 0, 1], [0.2, 0.3, 0.5]),
                    ([3, 8, 3, 20], [0.125, 0.25, 0.5, 0.125]),
                ],
                "Multiply each value by its own probability, then add.",
                blunders=[
                    (
                        lambda values, weights: np.dot(values, weights) / len(values),
                        "Do not divide at the end. The probabilities already add up to 1.",
                    )
                ],
            ),
        ),
    )
