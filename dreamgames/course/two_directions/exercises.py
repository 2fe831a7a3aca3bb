"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.spins import Event, Space
from dreamgames.classroom.lessons.writing import exercise


def _check_of_or(space: Space) -> checks.Draws:
    def chance(event: Event) -> Fraction:
        return Fraction(space.ways(event), space.size)

    def answers(of_true: Fraction) -> dict[int, Fraction]:
        return {1: of_true, 0: 1 - of_true}

    clock, odd = chance(lambda spin: spin.clocks > 0), chance(lambda spin: spin.steps % 2 == 1)
    both = chance(lambda spin: spin.clocks > 0 and spin.steps % 2 == 1)
    blunders = (
        (clock + odd - clock * odd, "Ask both questions about the same spin."),
        (clock + odd - 2 * both, "Return True when both events happen, too."),
        (both, "Use “or”, not “and”. One of the two events is enough."),
        (chance(lambda s: s.clocks == 1 or s.steps % 2 == 1), "Two clock faces count too."),
        (chance(lambda s: s.left == "clock" or s.steps % 2 == 1), "Look for a clock face on both spinners."),
    )
    return checks.Draws(
        answers(clock + odd - both),
        "Spin both spinners once. Ask both questions about that spin.",
        [(answers(of_true), why) for of_true, why in blunders],
    )


def exercises_for(space: Space) -> tuple[Exercise, ...]:
    a, b, c = space.by_likelihood()[:3]
    cases = [([a], [b]), ([a], [a]), ([a, b], [b, c]), ([], [c]), ([c], []), ([a, b, c], [b, a])]

    def added(one: list[int], other: list[int]) -> float:
        return (space.moving(*one) + space.moving(*other)) / space.size

    def as_independent(one: list[int], other: list[int]) -> float:
        return added(one, other) - space.moving(*one) * space.moving(*other) / space.size**2

    return (
        exercise(
            "Count with sets",
            intro="A Python `set` never holds anything twice. `|` means “or” and `&` means “and”, so the "
            "addition rule looks like this.",
            example="""
                even, high = {2, 4, 6, 8}, {6, 7, 8}
                print(even | high, even & high)
                len(even | high) == len(even) + len(high) - len(even & high)
            """,
            task="Finish `chance_of_a_card`. It is given the distances to the outings, in two lists. "
            "`steps[7]` is the probability of a move of 7. Return the probability of winning a card.",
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
                "Find every move that is in at least one list, and add its probability once.",
                blunders=[
                    (added, "A move that wins in both directions is counted twice. Count it once."),
                    (as_independent, "The two directions use the same spin, so they are not independent."),
                ],
            ),
        ),
        exercise(
            "One spin, two questions",
            intro="Python’s `or` has the same meaning as in probability: one, or the other, or both.",
            example="""
                rolls = [random.randint(1, 20) for _ in range(10_000)]
                sum(roll % 2 == 0 or roll > 15 for roll in rolls) / len(rolls)
            """,
            task="Finish `clock_or_odd`. It should make one spin of both spinners, and return `True` if a "
            "spinner shows a clock face, or the move is odd, or both.",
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
            check=_check_of_or(space),
        ),
    )
