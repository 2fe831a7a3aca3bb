"""The exercises in Python."""

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.questions.model import Number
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
            intro="`random.random() < 0.3` is `True` with probability 0.3. "
            "Here, the probability of being late depends on the rain.",
            example="""
                raining = random.random() < 0.3
                late = random.random() < (0.5 if raining else 0.1)
                raining, late
            """,
            task="Finish `repeater_is_loyal`. Make a bot that is loyal with probability 0.5. If it switches, "
            "make a new bot. When a bot repeats, return `True` if it is loyal and `False` if it is random. "
            f"A loyal bot repeats with probability {decimal(LOYAL)}, and a random bot with probability "
            f"{RANDOM}.",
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
                "Make a bot, and see if it repeats. If it switches, make a new bot.",
                [
                    (yes(HALF), "When a bot switches, do not use it again. Make a new one."),
                    (yes(LOYAL), "That is P(repeat | loyal). You need P(loyal | repeat)."),
                    (yes(HALF * LOYAL), "That is out of all the bots. Count only the bots that repeat."),
                    (yes(updated(HALF, False)), "It keeps the bots that switch. Keep those that repeat."),
                ],
            ),
        ),
        exercise(
            "Bayes’ rule as a function",
            intro="`Fraction` keeps probabilities exact, with no rounding.",
            example="""
                from fractions import Fraction

                Fraction(3, 10) * Fraction(1, 2) + Fraction(7, 10) * Fraction(1, 10)
            """,
            task="Finish `update`. `prior` is the probability of a claim before the evidence. `if_true` is "
            "P(evidence | the claim is true), and `if_false` is P(evidence | the claim is false). "
            "Return P(the claim is true | evidence).",
            head="def update(prior, if_true, if_false):",
            solution="return prior * if_true / (prior * if_true + (1 - prior) * if_false)",
            blunder="return if_true / (if_true + if_false)",
            check=checks.computes(
                bayes,
                [(0.5, 0.6, 0.2), (0.1, 0.9, 0.3), (0.8, 0.5, 0.5), (0.25, 0, 0.4)],
                "Multiply along each path of the tree. Then divide the true path by the sum of both paths.",
                blunders=[
                    (lambda _, if_true, if_false: bayes(0.5, if_true, if_false), "It ignores the prior."),
                    (lambda prior, if_true, _: prior * if_true, "That is only the numerator."),
                ],
            ),
        ),
    )
