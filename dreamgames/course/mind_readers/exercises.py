"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.course.mind_readers.experiment import CLASS, GUESSES, LUCK, SCORES
from dreamgames.engine.heartthrob import STANDS
from dreamgames.lab.exact.odds import odds


def _scores(guesses: int = GUESSES, luck: Fraction = LUCK) -> checks.Chances:
    return dict(odds().guesser(guesses, luck).items())


def _best(students: int = CLASS, guesses: int = GUESSES) -> checks.Chances:
    return dict(odds().best_score(students, guesses, LUCK).items())


def exercises_for() -> tuple[Exercise, ...]:
    too_few = "It makes one guess too few. Check your `range`."
    return (
        exercise(
            "Take the test in code",
            intro="`True` counts as 1, so `sum` counts successes. This code counts the sixes in 20 rolls "
            "of a die. Then it shows the exact distribution.",
            example="""
                print(sum(random.randint(1, 6) == 6 for _ in range(20)))
                dg.odds().guesser(guesses=20, accuracy=1 / 6)
            """,
            task=f"Finish `lucky_score`. It should make {GUESSES} random guesses among {STANDS} musicians, "
            "and "
            "return how many are right.",
            head="def lucky_score():",
            solution=f"return sum(random.randrange({STANDS}) == random.randrange({STANDS}) for _ in "
            f"range({GUESSES}))",
            blunder=f"return random.randint(0, {GUESSES})",
            check=checks.Draws(
                _scores(),
                f"Make each guess separately. Each is right with probability {LUCK}.",
                [
                    (_scores(GUESSES - 1), too_few),
                    (_scores(GUESSES + 1), "It makes one guess too many. Check your `range`."),
                    (
                        _scores(luck=Fraction(1, STANDS + 1)),
                        "It chooses among too many musicians. `random.randint` includes both of its ends.",
                    ),
                    (
                        dict.fromkeys(SCORES.values, 1 / len(SCORES.values)),
                        "It makes every score equally likely. Simulate the guesses, not the score.",
                    ),
                ],
            ),
        ),
        exercise(
            "The best in the class",
            intro="`max` gives the best of many tries. With more tries, the best is usually higher.",
            example="""
                for tries in (1, 10, 1000):
                    print(tries, max(random.randint(1, 100) for _ in range(tries)))
            """,
            task=f"Finish `top_score`. It should give the test to {CLASS} students who guess at random, and "
            "return "
            "the best score.",
            head="def top_score():",
            solution=f"""
                scores = []
                for _ in range({CLASS}):
                    scores.append(sum(random.random() < 1 / {STANDS} for _ in range({GUESSES})))
                return max(scores)
            """,
            blunder=f"""
                score = sum(random.random() < 1 / {STANDS} for _ in range({GUESSES}))
                return max([score] * {CLASS})
            """,
            check=checks.Draws(
                _best(),
                f"Test {CLASS} separate students.",
                [
                    (_best(CLASS - 1), "It tests one student too few. Check your `range`."),
                    (_best(guesses=GUESSES - 1), too_few),
                    (
                        _scores(),
                        "That is one student’s score. Each student needs guesses of their own.",
                    ),
                ],
            ),
        ),
    )
