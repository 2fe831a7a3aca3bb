"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise, margin
from dreamgames.course.going_first.experiment import EXACT_ERRORS, FAIR
from dreamgames.lab.exact.odds import odds


def exercises_for() -> tuple[Exercise, ...]:
    return (
        exercise(
            "A study of a fair game",
            intro="`dg.simulate` gives every figure with its margin of error. "
            "This is a short game for two players. Try 100 games, then 10,000, then a million.",
            example="""
                games = dg.simulate(100, players=2, strategy="random", rules=dg.Rules(hours=3))
                games.win_share
            """,
            task="Finish `fair_study`. It should simulate 20 games. The first player wins each game with "
            "probability 1/4. Return the number of games that they win.",
            head="def fair_study():",
            solution="return sum(random.randint(1, 4) == 1 for _ in range(20))",
            blunder="return sum(random.randint(0, 4) == 1 for _ in range(20))",
            check=checks.Draws(
                dict(odds().guesser(20, FAIR).items()),
                "Each of the 20 games is won with probability 1/4.",
                [
                    (
                        dict(odds().guesser(19, FAIR).items()),
                        "It plays one game too few. Check your `range`.",
                    ),
                    (
                        dict(odds().guesser(21, FAIR).items()),
                        "It plays one game too many. Check your `range`.",
                    ),
                    (
                        dict(odds().guesser(20, Fraction(1, 3)).items()),
                        "It wins one game in three. `random.randrange` leaves out its upper end.",
                    ),
                    (
                        dict(odds().guesser(20, Fraction(1, 5)).items()),
                        "It wins one game in five. `random.randint` includes both of its ends.",
                    ),
                ],
            ),
        ),
        exercise(
            "Your own margin of error",
            intro="Run this a few times. With more coin tosses the results vary less, but the change is "
            "slow.",
            example="""
                for tosses in (10, 1_000, 100_000):
                    print(tosses, sum(random.random() < 0.5 for _ in range(tosses)) / tosses)
            """,
            task="Finish `margin_of_error`. It should return two standard errors, as a proportion "
            "between 0 and 1. `** 0.5` is a square root.",
            head="def margin_of_error(wins, games):",
            solution="""
                p = wins / games
                return 2 * (p * (1 - p) / games) ** 0.5
            """,
            blunder="""
                p = wins / games
                return 2 * p * (1 - p) / games
            """,
            check=checks.computes(
                lambda wins, games: margin(wins / games, games),
                [(50, 100), (90, 400), (700, 1000), (12, 30)],
                "First divide the wins by the games, to get p. Then use the formula for the standard error.",
                slack=0.00005,
                also_right=[lambda wins, games: margin(wins / games, games) * EXACT_ERRORS / 2],
                blunders=[
                    (lambda wins, games: margin(wins / games, games) / 2, "That is only one standard error."),
                    (lambda wins, games: margin(wins / games, games) ** 2 / 2, "It needs a square root."),
                    (lambda wins, games: 100 * margin(wins / games, games), "That is a percentage."),
                ],
            ),
        ),
    )
