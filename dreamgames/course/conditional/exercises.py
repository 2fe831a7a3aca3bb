"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise
from dreamgames.course.conditional.experiment import Counts, counted_in


def exercises_for(space: Space, counts: Counts) -> tuple[Exercise, ...]:
    def yes(chance: Fraction) -> dict[int, Fraction]:
        return {1: chance, 0: 1 - chance}

    any_clock, two = space.ways(lambda s: s.clocks > 0), space.ways(lambda s: s.clocks == 2)
    given = {move: Fraction(counted_in(space.cells, move).both, ways) for move, ways in space.moves.items()}
    return (
        exercise(
            "Throw away what does not fit",
            intro="To simulate a clue, keep only the tries that fit it. Two dice add up to 10 or more: "
            "how often is it a double?",
            example="""
                rolls = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(10_000)]
                kept = [(a, b) for a, b in rolls if a + b >= 10]
                sum(a == b for a, b in kept) / len(kept)
            """,
            task="Finish `clocks_given_a_clock`. It should spin both spinners again and again until at least "
            "one shows a clock, then return how many clocks that spin has.",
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
                {clocks + 1: chance for clocks, chance in yes(Fraction(two, any_clock)).items()},
                "Do not fix one spinner on a clock. Spin both, and start again if neither shows one.",
            ),
        ),
        exercise(
            "Any clue at all",
            intro="`dg.odds` takes a clue as `given=`. Try swapping the two events on these "
            "invented spinners.",
            example="""
                exact = dg.odds(dg.Rules(spinners=[[1, 2, "clock"], [1, 1, 2, 3, 3, 3, "clock"]]))
                exact.chance("one clock", given="move = 3")
            """,
            task="Finish `clock_given`. It should return the chance that the clock advanced, given a move of "
            "`steps`. Use `dg.odds(lesson.rules)`, or count the cells yourself.",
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
                "Which event is the clue? That one goes underneath.",
            ),
        ),
    )
