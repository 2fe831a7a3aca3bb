"""The exercises in Python."""

from fractions import Fraction

from dreamgames.classroom import checks
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.classroom.model import Exercise
from dreamgames.course.fake_spins.experiment import longest_drought
from dreamgames.engine.spinners import CLOCK


def exercises_for(p: Fraction) -> tuple[Exercise, ...]:
    waits = {n: float((1 - p) ** (n - 1) * p) for n in range(1, 500)}
    lists = ([1, 2, CLOCK, 3], [CLOCK, 1, 1, 1], [2, CLOCK, 4, 4, CLOCK, 1], [CLOCK, CLOCK], [5, 5, 5])
    return (
        exercise(
            "Wait for a clock",
            intro="A `while` loop repeats until something happens. This one rolls a die until "
            "it shows a six.",
            example="""
                rolls = [random.randint(1, 6)]
                while rolls[-1] != 6:
                    rolls.append(random.randint(1, 6))
                rolls
            """,
            task="Finish `spins_until_clock`. It should spin until a clock comes up, and return the number "
            "of spins, counting the last.",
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
                "Every spin must be a fresh choice from all the faces, so that a clock is never due.",
                [
                    (
                        {n - 1: chance for n, chance in waits.items()},
                        "Count the spin that shows the clock too.",
                    )
                ],
            ),
        ),
        exercise(
            "Write the detective",
            intro="`dg.odds` can test independence exactly. If `given=` leaves a chance as it was, the two "
            "events are independent. Here are some invented spinners.",
            example="""
                exact = dg.odds(dg.Rules(spinners=[[1, 2, 3, 4, "clock"], [1, 1, 2, 3, "clock"]]))
                print(exact.chance(lambda spin: spin.right == 1))
                print(exact.chance(lambda spin: spin.right == 1, given=lambda spin: spin.left == 4))
            """,
            task="Finish `longest_drought`. Given a list of faces, it should return the length of the "
            "longest stretch with no clock.",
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
                "A clock ends a drought, and so does the end of the list.",
            ),
        ),
    )
