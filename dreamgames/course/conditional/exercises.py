"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.course.conditional.experiment import Counts, counted_in


def exercises_for(space: Space, counts: Counts) -> tuple[Exercise, ...]:
    def clock_faces(of_two: Fraction) -> dict[int, Fraction]:
        return {1: 1 - of_two, 2: of_two}

    def both(move: int) -> int:
        return counted_in(space.cells, move).both

    any_clock, two = space.ways(lambda s: s.clocks > 0), space.ways(lambda s: s.clocks == 2)
    given = {move: Fraction(both(move), ways) for move, ways in space.moves.items()}
    return (
        exercise(
            "Keep only the trials that fit",
            intro="To simulate a clue, keep only the trials that fit it. Two dice have a total of 10 or "
            "more. How often do they show the same number?",
            example="""
                rolls = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(10_000)]
                kept = [(a, b) for a, b in rolls if a + b >= 10]
                sum(a == b for a, b in kept) / len(kept)
            """,
            task="Finish `clocks_given_a_clock`. It should spin both spinners again and again until at least "
            "one shows a clock face. Then it should return the number of clock faces in that spin.",
            head="""
                def clocks_given_a_clock():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                while True:
                    faces = [random.choice(left), random.choice(right)]
                    if "clock" in faces:
                        return faces.count("clock")
            """,
            blunder="""
                return ["clock", random.choice(right)].count("clock")
            """,
            check=checks.Draws(
                clock_faces(Fraction(two, any_clock)),
                "Spin both spinners, and spin both again if neither shows a clock face.",
                [
                    (
                        clock_faces(Fraction(faces.count("clock"), len(faces))),
                        "Do not fix one spinner on a clock face. The clue does not say which one shows it.",
                    )
                    for faces in (space.left, space.right)
                ],
            ),
        ),
        exercise(
            "Use any clue",
            intro='`dg.odds` takes a clue as `given=`. Here `"one clock"` means exactly one clock face. '
            "Try swapping the two events on these invented spinners.",
            example="""
                exact = dg.odds(dg.Rules(spinners=[[1, 2, "clock"], [1, 1, 2, 3, 3, 3, "clock"]]))
                exact.chance("one clock", given="move = 3")
            """,
            task="Finish `clock_given`. It should return the probability that the game clock moved forward "
            "(exactly one clock face), given a move of `steps`. "
            "Use `dg.odds(lesson.rules)`, or count the cells yourself.",
            head="def clock_given(steps):",
            solution="""
                return dg.odds(lesson.rules).chance("one clock", given=f"move = {steps}")
            """,
            blunder="""
                return dg.odds(lesson.rules).chance(f"move = {steps}", given="one clock")
            """,
            check=checks.computes(
                given.__getitem__,
                [(move,) for move in (counts.move, *given)],
                "Count the cells with that move. What proportion of them have exactly one clock face?",
                blunders=[
                    (
                        lambda move: both(move) / counts.advanced,
                        "The two events are swapped. The clue gives the denominator.",
                    ),
                    (lambda move: both(move) / space.size, "Divide by only the cells that fit the clue."),
                ],
            ),
        ),
    )
