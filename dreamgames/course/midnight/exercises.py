"""The exercises in Python."""

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise
from dreamgames.lab.exact.distribution import Distribution


def exercises_for(length: Distribution) -> tuple[Exercise, ...]:
    chances = dict(length.items())
    cases = [([1, 2], [0.5, 0.5]), ([0, 10], [0.9, 0.1]), ([-1, 0, 1], [0.2, 0.3, 0.5])]
    return (
        exercise(
            "Race the clock in code",
            intro="`dg.simulate` plays thousands of whole games at once, and `dg.odds` knows the exact "
            "answer. Here they meet, for an invented two-hour game.",
            example="""
                quick = dg.Rules(hours=2, spinners=[[1, 2, "clock"], [1, 2, 3, "clock"]])
                games = dg.simulate(5_000, rules=quick)
                dg.odds(quick).length().plot(games)
            """,
            task="Now write the race yourself. `turns_to_midnight` should spin until the hour reaches "
            "`lesson.rules.hours`, and return the number of turns.",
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
            check=checks.Draws(chances, "One clock gains an hour. Two clocks lose one, but never below 0."),
        ),
        exercise(
            "Any expected value",
            intro="`random.choices` draws with any chances that you like. "
            "The average of many raffle tickets comes close to their expected value.",
            example="""
                prizes = random.choices([0, 5, 100], weights=[0.9, 0.09, 0.01], k=100_000)
                sum(prizes) / len(prizes)
            """,
            task="Finish `expected_value`, for any list of values and their chances. "
            "`zip` walks along two lists side by side.",
            head="def expected_value(values, chances):",
            solution="return sum(value * chance for value, chance in zip(values, chances, strict=True))",
            blunder="return sum(values) / len(values)",
            check=checks.computes(
                lambda values, weights: float(np.dot(values, weights)),
                cases,
                "Weight each value by its own chance.",
            ),
        ),
    )
