"""The exercises in Python."""

from collections.abc import Sequence
from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.course.fair_spinner.chi_square import binomial

_TALLIES = (
    ([8, 2, 5], [5, 5, 5]),
    ([30, 10], [20, 20]),
    ([12, 18, 30], [10, 20, 30]),
    ([0, 9, 6, 5], [5, 5, 5, 5]),
)


def _chi_square(observed: Sequence[int], expected: Sequence[int]) -> float:
    return sum((seen - due) ** 2 / due for seen, due in zip(observed, expected, strict=True))


def _first_part(observed: Sequence[int], expected: Sequence[int]) -> float:
    return _chi_square(observed[:1], expected[:1])


def exercises() -> tuple[Exercise, ...]:
    def rejections(probability: Fraction) -> dict[int, Fraction]:
        return {count: binomial(5, count, probability) for count in range(6)}

    # A fair coin gives 14 heads or more with this probability, and 6 or fewer with the same.
    one_tail = sum((binomial(20, heads, Fraction(1, 2)) for heads in range(14, 21)), Fraction())
    return (
        exercise(
            "Work out the score",
            intro="`zip` takes one item from each list at a time. (`strict=True` checks that their lengths "
            "are equal.) This finds each observed count minus its expected count. `sum([1, 2, 3])` adds up a "
            "list.",
            example="""
                observed = [13, 7, 10]
                expected = [10, 10, 10]
                [o - e for o, e in zip(observed, expected, strict=True)]
            """,
            task="Finish `chi_square`. It should return the total of (O − E)² ÷ E. In Python, `x ** 2` is x "
            "squared (`x ^ 2` is not). Then try it on your class’s tally.",
            head="def chi_square(observed, expected):",
            solution="""
                return sum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True))
            """,
            blunder="""
                return sum((o - e) ** 2 / o for o, e in zip(observed, expected, strict=True))
            """,
            check=checks.computes(
                _chi_square,
                _TALLIES,
                "Square each difference, and divide it by its own expected count. Add up the results.",
                blunders=[
                    (
                        _first_part,
                        "That is only the first count’s part. Add up all the parts before you `return`.",
                    )
                ],
            ),
        ),
        exercise(
            "Count the Type I errors",
            intro="You test a coin by tossing it 20 times. You reject it if there are **14 heads or "
            "more, or 6 heads or fewer**. To reject a fair coin is a **Type I error**. This counts the heads "
            "in one test of a fair coin.",
            example="""
                random.choices(["heads", "tails"], k=20).count("heads")
            """,
            task="Finish `coins_rejected`. It should test 5 fair coins in that way, and return how many of "
            "them are rejected.",
            head="def coins_rejected():",
            solution="""
                rejected = 0
                for _ in range(5):
                    heads = random.choices(["heads", "tails"], k=20).count("heads")
                    if heads >= 14 or heads <= 6:
                        rejected += 1
                return rejected
            """,
            blunder="""
                tests = [random.choices(["heads", "tails"], k=20) for _ in range(5)]
                return sum(tosses.count("heads") >= 14 for tosses in tests)
            """,
            check=checks.Draws(
                rejections(2 * one_tail),
                "Each coin needs new tosses. Exactly 14 heads or exactly 6 heads also rejects it.",
                [(rejections(one_tail), "The critical region has two parts: too many, and too few.")],
            ),
        ),
    )
