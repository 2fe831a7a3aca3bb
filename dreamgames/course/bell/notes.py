"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes
from dreamgames.course.bell.waits import WAITS, Waits

STANDARDS = Standards(
    common_core=("S-MD.1", "S-MD.2", "S-MD.3"),
    ap_topics=(
        "Mean and standard deviation of a random variable",
        "Combining random variables",
        "The normal distribution",
        "The central limit theorem",
        "The geometric distribution (extension)",
        "Correlation (extension)",
    ),
    gcse=("P5", "S4"),
    a_level=("L3", "N2"),
)


def teacher_notes(waits: Waits) -> TeacherNotes:
    return TeacherNotes(
        idea="Variance and standard deviation; sums of random variables; the central limit theorem",
        misconception="Two waits spread twice as far as one. A bigger sample makes the data normal.",
        aims=(
            "Work out a variance and a standard deviation by hand.",
            "Find the standard deviation of a total, and of a mean, of independent values.",
            "Say what becomes a bell and what does not, and use the normal curve’s 68% and 95%.",
            "Extensions, for homework or another lesson: use the geometric distribution (extension 6), "
            "apply the rules to whole games, and explain a correlation by a shared cause (extension 7).",
        ),
        timings=(
            (5, "Count one wait aloud together, then predict. Everybody locks a prediction before playing."),
            (10, "Play. Ask who beat the bot, and what they chose for a target at one end."),
            (6, "Show the class’s play. Compare the class’s first waits with its means, then simulate."),
            (14, "Work through steps 1 to 5. Students fill in step 1’s table by hand before they see it."),
            (11, "Questions 1 to 5 and the written one, in pairs. Early finishers start the extensions."),
            (4, "Exit question alone, then the curve over the class’s means, and hand in."),
        ),
        projector=(
            (2, "Count one wait aloud. Vote on the shape, and take three guesses at the probability."),
            (4, "Play the rounds against the bot, with the class calling each choice. Add the quick rounds."),
            (1, "Run the simulation."),
            (3, "Show step 4 of the working, and end on the closing chart."),
        ),
        discussion=(
            (
                "The class has as many first waits as means. Why do only the means look like a bell?",
                "The number of results makes a chart smoother. The number of values inside each mean changes "
                f"its shape. With only {WAITS} waits in a mean, the right side is still a little longer.",
            ),
            (
                "The schools with the highest mean marks are often small. Are small schools better?",
                "A mean of few students has a large spread, like the mean of 3 in the game. "
                "Expect small schools among the lowest means too.",
            ),
            (
                "Is spinning once and doubling the result the same as spinning twice and adding?",
                "The means are equal. Doubling multiplies the standard deviation by 2. "
                "Adding two independent spins multiplies it by only √2.",
            ),
            (
                "We want a mean with half the standard deviation. How many more games must we play?",
                "Four times as many in all, because √4 = 2.",
            ),
        ),
        guesses=(
            round(waits.chance(1, waits.middle), 2),
            Fraction(1, 3),
            Fraction(2, 5),
            Fraction(1, 2),
            Fraction(3, 4),
            Fraction(9, 10),
        ),
    )
