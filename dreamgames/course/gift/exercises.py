"""The exercises in Python."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.spins import Space, number_of
from dreamgames.classroom.lessons.writing import exercise


def _distribution(moves: Iterable[int]) -> dict[int, Fraction]:
    counts = Counter(moves)
    return {move: Fraction(count, counts.total()) for move, count in counts.items()}


def _check_of_moves(space: Space) -> checks.Draws:
    left = [number_of(face) for face in space.left]
    return checks.Draws(
        _distribution(spin.steps for spin in space.cells),
        "Spin each spinner separately, and count a clock face as 0.",
        [
            (
                _distribution(list(space.moves)),
                "It makes every move equally likely. Choose faces, not totals.",
            ),
            (_distribution(left), "It uses only one spinner. Add the two faces."),
            (_distribution(2 * face for face in left), "It uses one face twice. Choose a face from each."),
            (
                _distribution(0 if spin.clocks else spin.steps for spin in space.cells),
                "A clock face counts as 0, but the number on the other spinner still counts.",
            ),
            (
                _distribution(one + other for one in left for other in left),
                "It spins the left spinner twice. The right spinner has different faces.",
            ),
        ],
    )


def _check_of_counting(space: Space) -> checks.Check:
    def numbers_only(steps: int) -> float:
        return space.ways(lambda spin: spin.steps == steps and not spin.clocks) / space.size

    return checks.computes(
        lambda steps: space.moving(steps) / space.size,
        [(steps,) for steps in (*reversed(space.moves), 99)],
        "Look at each cell once. Count those with the right move, and divide by the number of cells.",
        blunders=[
            (numbers_only, "Count the cells with a clock face too."),
            (space.moving, "That is the number of cells. Divide it by the number of cells in the grid."),
        ],
    )


def exercises_for(space: Space) -> tuple[Exercise, ...]:
    return (
        exercise(
            "Build a spinner",
            intro="`random.choice` picks one thing from a list, each with the same probability. A "
            "spinner does the same. Run this a few times, then change the faces.",
            example="""
                faces = ["red", "red", "blue", "gold"]
                spins = [random.choice(faces) for _ in range(1000)]
                spins.count("red") / 1000
            """,
            task="Finish `one_move` so that it spins both spinners and returns how far you move. "
            'A face is a number or `"clock"`, which counts as 0.',
            head="""
                def one_move():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                faces = [random.choice(left), random.choice(right)]
                return sum(face for face in faces if face != "clock")
            """,
            blunder="""
                moves = {(a != "clock" and a) + (b != "clock" and b) for a in left for b in right}
                return random.choice(sorted(moves))
            """,
            check=_check_of_moves(space),
        ),
        exercise(
            "Count instead of spinning",
            intro="`dg.odds` counts the grid for you, for any spinners that you invent.",
            example="""
                tiny = dg.Rules(spinners=[[1, 2, 2, "clock"], [1, 3, 3, 4, "clock"]])
                dg.odds(tiny).steps()
            """,
            task="Finish `chance_of`. Use one `for` loop inside another to look at every cell of the grid. "
            "Return the probability of a move of exactly `steps`.",
            head="""
                def chance_of(steps):
                    left, right = lesson.rules.spinners
            """,
            solution="""
                ways = 0
                for a in left:
                    for b in right:
                        if sum(face for face in (a, b) if face != "clock") == steps:
                            ways += 1
                return ways / (len(left) * len(right))
            """,
            blunder="""
                ways = sum(a + b == steps for a in left for b in right if "clock" not in (a, b))
                return ways / (len(left) * len(right))
            """,
            check=_check_of_counting(space),
        ),
    )
