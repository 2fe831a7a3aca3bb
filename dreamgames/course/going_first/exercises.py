"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.writing import exercise, margin
from dreamgames.classroom.model import Exercise
from dreamgames.course.going_first.experiment import FAIR
from dreamgames.lab.exact.odds import odds


def exercises_for() -> tuple[Exercise, ...]:
    return (
        exercise(
            "A study of a fair game",
            intro="`dg.simulate` gives every figure with its margin of error. "
            "Here are two players on a short clock. Try 100 games, then 10,000, then a million.",
            example="""
                games = dg.simulate(100, players=2, strategy="random", rules=dg.Rules(hours=3))
                games.win_share
            """,
            task="Finish `fair_study`. It should play 20 games that the first of four players wins with a "
            "fair chance, and return the number that they win.",
            head="def fair_study():",
            solution="return sum(random.randint(1, 4) == 1 for _ in range(20))",
            blunder="return sum(random.randint(0, 4) == 1 for _ in range(20))",
            check=checks.Draws(
                dict(odds().guesser(20, FAIR).items()),
                "Each of the 20 games is won with chance 1/4.",
                [
                    (
                        dict(odds().guesser(20, Fraction(1, 5)).items()),
                        "It wins one game in five. `random.randint` includes both of its ends.",
                    )
                ],
            ),
        ),
        exercise(
            "Your own margin of error",
            intro="Run this a few times, and watch how slowly the wobble shrinks as the tosses grow.",
            example="""
                for tosses in (10, 1_000, 100_000):
                    print(tosses, sum(random.random() < 0.5 for _ in range(tosses)) / tosses)
            """,
            task="Finish `margin_of_error`. It should return two standard errors, as a share "
            "between 0 and 1. `** 0.5` is a square root.",
            head="def margin_of_error(wins, games):",
            solution="""
                share = wins / games
                return 2 * (share * (1 - share) / games) ** 0.5
            """,
            blunder="""
                share = wins / games
                return 2 * share * (1 - share) / games
            """,
            check=checks.computes(
                lambda wins, games: margin(wins / games, games),
                [(50, 100), (90, 400), (700, 1000)],
                "Turn the wins into a share first, and remember the square root.",
                slack=0.0025,
            ),
        ),
    )
