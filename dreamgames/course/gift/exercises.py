"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise


def exercises_for(space: Space) -> tuple[Exercise, ...]:
    chances = {steps: Fraction(ways, space.size) for steps, ways in space.moves.items()}
    level = dict.fromkeys(chances, Fraction(1, len(chances)))
    return (
        exercise(
            "Build a spinner",
            intro="`random.choice` picks one thing from a list, each with the same chance. That is all a "
            "spinner does. Run this a few times, then change the faces.",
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
            check=checks.Draws(
                chances,
                "Spin each spinner separately, and count a clock as 0.",
                [(level, "It makes every move equally likely. Choose faces, not totals.")],
            ),
        ),
        exercise(
            "Count instead of spinning",
            intro="`dg.odds` counts the grid for you, with any spinners you invent.",
            example="""
                tiny = dg.Rules(spinners=[[1, 2, 2, "clock"], [1, 3, 3, 4, "clock"]])
                dg.odds(tiny).steps()
            """,
            task="Do the counting yourself. With one `for` loop inside another, visit every "
            "cell of the grid, "
            "and return the share of cells that move exactly `steps`.",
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
            check=checks.computes(
                lambda steps: chances.get(steps, 0),
                [(steps,) for steps in (*reversed(chances), 99)],
                "Remember the cells with a clock.",
            ),
        ),
    )
