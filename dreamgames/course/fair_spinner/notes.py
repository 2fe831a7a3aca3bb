"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Standards, TeacherNotes
from dreamgames.course.fair_spinner.chi_square import LEVEL, SpinnerTest
from dreamgames.course.fair_spinner.inspection import LOADED_IN_BOX, SPINNERS_IN_BOX, box_of_spinners
from dreamgames.render.numbers import percent

STANDARDS = Standards(
    common_core=("S-IC.1", "S-IC.2", "S-IC.6"),
    ap_topics=("Expected counts and the chi-square statistic", "Type I and Type II errors (extension)"),
    gcse=("P1", "P2", "P3"),
    a_level=("M3", "O1", "O2"),
)


def teacher_notes(test: SpinnerTest) -> TeacherNotes:
    return TeacherNotes(
        idea="Relative frequency; expected counts; chi-square by simulation; critical regions; two errors",
        misconception="A fair spinner gives equal counts.",
        aims=(
            "Find relative frequencies and expected counts, and explain why observed counts vary.",
            "Work out a chi-square score, and compare it with a critical value that simulation explains.",
            "State a null hypothesis, and a conclusion that does not claim proof.",
            "Extensions, for homework or another lesson: the two kinds of error (extension 6), a one-sided "
            "binomial test (extension 7), degrees of freedom and p-values.",
        ),
        timings=(
            (5, "Practise, then predict. Everybody locks a prediction before anybody plays."),
            (
                8,
                f"Play. Each box has {LOADED_IN_BOX} loaded spinners in {SPINNERS_IN_BOX}: keep that secret. "
                "Quick "
                "students test a paper spinner or a die. You can also add a sheet of real tallies to the "
                "class’s data.",
            ),
            (5, "Look at the class’s results on the projector. Then students run the simulation."),
            (16, "Work through steps 1 to 6. Steps 1 and 2 are GCSE. Act out the court in step 5."),
            (
                12,
                "Questions 1 to 5 and the written question, in pairs. Early finishers start the extensions.",
            ),
            (4, "Students answer the exit question alone, look at the closing chart, and hand in."),
        ),
        projector=(
            (2, "Tell the story. Take a vote on the hunch, and three guesses at the probability."),
            (3, "Inspect the spinners as one class. Vote on each, and try to beat the robot."),
            (2, "Run the simulation. Ask how often a fair spinner reaches the last bar."),
            (3, "Show steps 3 and 4, and end on the closing chart."),
        ),
        discussion=(
            (
                "Somebody’s real spinner was rejected. Should we throw it away?",
                f"Not yet. Among 30 fair spinners we expect {float(30 * LEVEL):g} rejections at the "
                f"{percent(LEVEL)} level. Test it again, with new spins.",
            ),
            (
                "The class’s total was not rejected. Does that mean that every spinner is fair?",
                "No. The total can show a fault that they share. Different biases can cancel each other.",
            ),
            (
                "A test can give a false alarm, or miss something real. Which is worse for a smoke alarm? "
                "In a court?",
                "An alarm must not miss a fire. A court must not punish an innocent person. "
                "The costs decide the significance level.",
            ),
        ),
        guesses=tuple(Fraction(each, 100) for each in (5, 10, 20, 25, 30, 50, 60)),
        sample=lambda seed: np.array([suspect.row for suspect in box_of_spinners(test, seed)], np.int64),
    )
