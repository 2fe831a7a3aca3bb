"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.fair_spinner.chi_square import LEVEL, SpinnerTest
from dreamgames.course.fair_spinner.inspection import LOADED_IN_BOX, SPINNERS_IN_BOX, box_of_spinners
from dreamgames.render.numbers import percent

STANDARDS = Standards(
    common_core=("S-IC.1", "S-IC.2", "S-IC.6"),
    ap_topics=("Expected counts and the chi-square statistic", "Type I and Type II errors"),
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
            "State a conclusion without claiming proof, and tell a Type I error from a Type II error.",
        ),
        timings=timings(
            f"Each box has {LOADED_IN_BOX} loaded spinners in {SPINNERS_IN_BOX}. Keep that secret. Hand out "
            "paper spinners or dice for the real test, which students do before they share their codes. You "
            "can also add a sheet of tallies to the class’s data. Its spins are mixed, and cut into tests of "
            f"{test.spins} for the chart.",
            "Steps 1 and 2 and questions 1 and 2 are GCSE. Question 7 is the binomial test of A-level. "
            "Chi-square itself goes beyond both.",
        ),
        projector=(
            (2, "Tell the story. Take a vote on the hunch, and three guesses at the probability."),
            (3, "Inspect the spinners as one class. Vote on each, and try to beat the robot."),
            (2, "Run the simulation. Ask how often a fair spinner reaches the last bar."),
            (3, "Show steps 3 and 6, and end on the closing chart."),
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
                "Which error is worse for a smoke alarm? Which is worse in a court?",
                "An alarm must not miss a fire (Type II). A court must not punish an innocent person "
                "(Type I). The costs decide the significance level.",
            ),
        ),
        guesses=tuple(Fraction(each, 100) for each in (5, 10, 20, 25, 30, 50, 60)),
        sample=lambda seed: np.array([suspect.row for suspect in box_of_spinners(test, seed)], np.int64),
    )
