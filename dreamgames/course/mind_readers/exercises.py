"""The exercises in Python."""

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise
from dreamgames.course.mind_readers.experiment import CLASS, GUESSES, LUCK, SCORES
from dreamgames.engine.heartthrob import STANDS
from dreamgames.lab.exact.odds import odds


def exercises_for() -> tuple[Exercise, ...]:
    best = dict(odds().best_score(CLASS, GUESSES, LUCK).items())
    return (
        exercise(
            "Take the test in code",
            intro="`True` counts as 1, so `sum` counts successes. This is the number of sixes in 20 rolls, "
            "and then its exact distribution.",
            example="""
                print(sum(random.randint(1, 6) == 6 for _ in range(20)))
                dg.odds().guesser(guesses=20, accuracy=1 / 6)
            """,
            task=f"Finish `lucky_score`. It should make {GUESSES} blind guesses among {STANDS} hopefuls, and "
            "return how many are right.",
            head="def lucky_score():",
            solution=f"return sum(random.randrange({STANDS}) == random.randrange({STANDS}) for _ in "
            f"range({GUESSES}))",
            blunder=f"return random.randint(0, {GUESSES})",
            check=checks.Draws(
                dict(SCORES.items()),
                f"Make each guess separately, right with chance {LUCK}.",
                [
                    (
                        dict.fromkeys(SCORES, 1 / len(SCORES)),
                        "It makes every score equally likely. Simulate the guesses, not the score.",
                    )
                ],
            ),
        ),
        exercise(
            "Crown a champion",
            intro="`max` picks the best of many tries. The more tries, the better the best looks.",
            example="""
                for tries in (1, 10, 1000):
                    print(tries, max(random.randint(1, 100) for _ in range(tries)))
            """,
            task=f"Finish `top_score`. It should give the test to {CLASS} blind guessers, and return "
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
                best,
                f"Test {CLASS} separate students.",
                [
                    (
                        dict(SCORES.items()),
                        "That is one student’s score. Each student needs guesses of their own.",
                    )
                ],
            ),
        ),
    )
