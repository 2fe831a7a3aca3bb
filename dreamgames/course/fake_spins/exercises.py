"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.course.fake_spins.experiment import longest_drought
from dreamgames.engine.spinners import CLOCK


def exercises_for(p: Fraction) -> tuple[Exercise, ...]:
    waits = {n: float((1 - p) ** (n - 1) * p) for n in range(1, 500)}
    lists = ([1, 2, CLOCK, 3], [CLOCK, 1, 1, 1], [2, CLOCK, 4, 4, CLOCK, 1], [CLOCK, CLOCK], [5, 5, 5])
    return (
        exercise(
            "Wait for a clock face",
            intro="A `while` loop repeats until something happens. This one rolls a die until "
            "it shows a six.",
            example="""
                rolls = [random.randint(1, 6)]
                while rolls[-1] != 6:
                    rolls.append(random.randint(1, 6))
                rolls
            """,
            task="Finish `spins_until_clock`. It should spin until it gets a clock face, and return the "
            "number of spins, including the last spin.",
            head="""
                def spins_until_clock():
                    faces = next(each for each in lesson.rules.spinners if "clock" in each)
            """,
            solution="""
                spins = 1
                while random.choice(faces) != "clock":
                    spins += 1
                return spins
            """,
            blunder="""
                return random.sample(faces, len(faces)).index("clock") + 1
            """,
            check=checks.Draws(
                waits,
                "Each spin must be a new choice from all the faces of one spinner.",
                [
                    (
                        {n - 1: chance for n, chance in waits.items()},
                        "Count the spin that shows the clock face too.",
                    ),
                    ({n + 1: chance for n, chance in waits.items()}, "It counts one spin too many."),
                ],
            ),
        ),
        exercise(
            "Write the detective",
            intro="`dg.odds` can test independence exactly. If `given=` does not change a probability, "
            "the two events are independent. Here are some invented spinners.",
            example="""
                exact = dg.odds(dg.Rules(spinners=[[1, 2, 3, 4, "clock"], [1, 1, 2, 3, "clock"]]))
                print(exact.chance(lambda spin: spin.right == 1))
                print(exact.chance(lambda spin: spin.right == 1, given=lambda spin: spin.left == 4))
            """,
            task="Finish `longest_drought`. It is given a list of faces. It should return the length of the "
            "longest gap (a “drought”): the most spins, one after another, with no clock face.",
            head="def longest_drought(faces):",
            solution="""
                longest = drought = 0
                for face in faces:
                    drought = 0 if face == "clock" else drought + 1
                    longest = max(longest, drought)
                return longest
            """,
            blunder="""
                return sum(face != "clock" for face in faces)
            """,
            check=checks.computes(
                lambda faces: longest_drought([face == CLOCK for face in faces]),
                [(faces,) for faces in lists],
                "A clock face ends a gap, and so does the end of the list. Remember the longest gap so far.",
                blunders=[
                    (
                        lambda faces: len(faces) - faces.count(CLOCK),
                        "It adds all the gaps together. Start again from 0 after each clock face.",
                    )
                ],
            ),
        ),
    )
