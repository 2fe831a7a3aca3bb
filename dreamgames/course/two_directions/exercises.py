"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise


def exercises_for(space: Space) -> tuple[Exercise, ...]:
    a, b, c = space.by_likelihood()[:3]
    cases = [([a], [b]), ([a], [a]), ([a, b], [b, c]), ([], [c])]
    either = Fraction(space.ways(lambda spin: spin.clocks > 0 or spin.steps % 2 == 1), space.size)
    return (
        exercise(
            "Let sets do the counting",
            intro="A Python `set` never holds anything twice. `|` means “or” and `&` means “and”, so the "
            "addition rule looks like this.",
            example="""
                even, high = {2, 4, 6, 8}, {6, 7, 8}
                print(even | high, even & high)
                len(even | high) == len(even) + len(high) - len(even & high)
            """,
            task="Finish `chance_of_a_card`. It is given two lists of distances. "
            "`steps[7]` is the chance of a move of 7.",
            head="""
                def chance_of_a_card(clockwise, counterclockwise):
                    steps = dg.odds(lesson.rules).steps()
            """,
            solution="""
                return sum(steps[move] for move in set(clockwise) | set(counterclockwise))
            """,
            blunder="""
                return sum(steps[move] for move in clockwise + counterclockwise)
            """,
            check=checks.computes(
                lambda one, other: space.moving(*one, *other) / space.size,
                cases,
                "A move that works both ways counts once.",
            ),
        ),
        exercise(
            "One spin, two questions",
            intro="Python’s `or` means what it does in probability: one, or the other, or both.",
            example="""
                rolls = [random.randint(1, 20) for _ in range(10_000)]
                sum(roll % 2 == 0 or roll > 15 for roll in rolls) / len(rolls)
            """,
            task="Finish `clock_or_odd`. It should make one spin of both spinners, and return `True` if a "
            "clock shows or the move is odd.",
            head="""
                def clock_or_odd():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                faces = [random.choice(left), random.choice(right)]
                move = sum(face for face in faces if face != "clock")
                return "clock" in faces or move % 2 == 1
            """,
            blunder="""
                faces = [random.choice(left), random.choice(right)]
                move = sum(face for face in faces if face != "clock")
                return ("clock" in faces) + (move % 2) == 1
            """,
            check=checks.Draws(
                {1: either, 0: 1 - either}, "Ask both questions of the same spin, and let “both” count too."
            ),
        ),
    )
