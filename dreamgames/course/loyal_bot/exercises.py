"""The exercises in Python."""

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise, Number
from dreamgames.course.loyal_bot.experiment import HALF, LOYAL, RANDOM, updated
from dreamgames.engine.heartthrob import STANDS
from dreamgames.render.numbers import decimal


def exercises_for() -> tuple[Exercise, ...]:
    def yes(chance: Number) -> dict[int, Number]:
        return {1: chance, 0: 1 - chance}

    def bayes(prior: float, if_true: float, if_false: float) -> float:
        return prior * if_true / (prior * if_true + (1 - prior) * if_false)

    return (
        exercise(
            "Build the factory",
            intro="`random.random() < 0.3` is `True` three times in ten. Here one chance depends on another.",
            example="""
                raining = random.random() < 0.3
                late = random.random() < (0.5 if raining else 0.1)
                raining, late
            """,
            task="Finish `repeater_is_loyal`. It should build bots, half of them loyal, until one repeats, "
            f"and return whether that one is loyal. Loyal bots repeat with chance {decimal(LOYAL)} and "
            f"random ones with chance {RANDOM}.",
            head="def repeater_is_loyal():",
            solution=f"""
                while True:
                    loyal = random.random() < 0.5
                    if random.random() < ({decimal(LOYAL)} if loyal else 1 / {STANDS}):
                        return loyal
            """,
            blunder=f"""
                loyal = random.random() < 0.5
                while random.random() > ({decimal(LOYAL)} if loyal else 1 / {STANDS}):
                    pass
                return loyal
            """,
            check=checks.Draws(
                yes(updated(HALF, True)),
                "Build a bot, let it pick once, and start again if it switches.",
                [
                    (yes(HALF), "When a bot switches, throw it away and build a new one."),
                    (yes(LOYAL), "That is how often a loyal bot repeats, the reverse."),
                ],
            ),
        ),
        exercise(
            "Bayes’ rule as a function",
            intro="`Fraction` keeps chances exact, however many times you update them.",
            example="""
                from fractions import Fraction

                Fraction(3, 10) * Fraction(1, 2) + Fraction(7, 10) * Fraction(1, 10)
            """,
            task="Finish `update`. `prior` is the chance of a claim. `if_true` and `if_false` are the "
            "chances of the evidence when the claim is true and when it is false. Return the posterior.",
            head="def update(prior, if_true, if_false):",
            solution="return prior * if_true / (prior * if_true + (1 - prior) * if_false)",
            blunder="return if_true / (if_true + if_false)",
            check=checks.computes(
                bayes,
                [(0.5, 0.6, 0.2), (0.1, 0.9, 0.3), (0.8, 0.5, 0.5)],
                "Weigh each path by how common it was to begin with.",
            ),
        ),
    )
