"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.midnight.experiment import RACES
from dreamgames.engine.rules import Rules

STANDARDS = Standards(
    common_core=("S-MD.1", "S-MD.2", "S-MD.3", "S-MD.4"),
    gcse=("P2", "S4"),
    a_level=("N1", "L3"),
    ap_topics=("Random variables and their distributions", "The mean and spread of a random variable"),
)


def teacher_notes(rules: Rules, mean: Fraction) -> TeacherNotes:
    return TeacherNotes(
        idea="Expectation, spread, a Markov chain",
        misconception="The mean is what usually happens.",
        aims=(
            "Calculate an expected value, and understand it as the mean of many trials.",
            "Find a mean waiting time from a probability. As an extension, make it exact with a "
            "Markov chain.",
            "Describe a distribution by its spread and shape as well as its centre.",
        ),
        timings=timings(
            f"{RACES} games. Write the class’s shortest and longest on the board.",
            "The last step is an extension. No question needs it.",
        ),
        projector=(
            (2, "Everybody writes down a turn for their taxi, and stands."),
            (3, "Run one game. Students sit when their turn passes. Run two more, and compare."),
            (2, "Run the simulation. The mean stops changing, but the spread stays the same."),
            (3, "Work out the hours per turn, divide, and end on the closing chart."),
        ),
        discussion=(
            (
                "Would you book the taxi for the mean if it will not wait? What if it charges for waiting?",
                "The best booking depends on the cost of each kind of error, so it needs the "
                "whole distribution.",
            ),
            (
                "Why is the distribution not symmetrical?",
                f"No game is shorter than {rules.hours} turns, but there is no longest game.",
            ),
            (
                "Where else can a mean give the wrong idea?",
                "Incomes, waiting times, or the depth of a river that you want to walk across.",
            ),
        ),
        guesses=tuple(Fraction(round(mean * share)) for share in (0.4, 0.5, 0.6, 0.75, 0.75, 1, 1.5)),
    )
