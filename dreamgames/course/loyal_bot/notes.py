"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.loyal_bot.experiment import CASES, HALF, HUNCHES, LOYAL

STANDARDS = Standards(
    common_core=("S-CP.3", "S-CP.6", "S-CP.8", "S-MD.7"),
    gcse=("P8", "P9"),
    a_level=("M2",),
    ap_topics=("Conditional probability", "The multiplication rule and tree diagrams"),
)


def teacher_notes() -> TeacherNotes:
    return TeacherNotes(
        idea="Bayes’ rule; guessing the favourite against matching frequencies",
        misconception="Only the evidence matters, and the base rate does not.",
        aims=(
            "Update a probability with a tree of expected counts.",
            "Show how the same evidence gives different conclusions with different base rates.",
            "Explain why always guessing the most likely outcome beats matching the frequencies.",
        ),
        timings=timings(
            f"{CASES} bots to check, then {HUNCHES} guesses at one bot. "
            "Do not tell students to guess its favourite every time.",
            "Draw the tree of 300 on the board, then rub out the counts and redo it for the second factory.",
        ),
        projector=(
            (2, "Describe the two kinds of bot. Collect guesses at the probability after one repeat."),
            (3, "Check six bots. The class votes on each one."),
            (1, "Run the simulation."),
            (4, "Show the tree of 300, then the second factory’s, and end on the closing chart."),
        ),
        discussion=(
            (
                "A bot repeated and you said “loyal”, but it was random. Was that a bad decision?",
                "No. It was the best decision from the evidence. The best decision is sometimes wrong.",
            ),
            (
                "Why do doctors not test everybody for every rare illness?",
                "With a low base rate, most positives are false.",
            ),
            (
                "Why is it so hard to guess the favourite every time?",
                "You must accept some wrong guesses. With matching, a perfect score still feels possible.",
            ),
        ),
        guesses=(LOYAL, LOYAL, LOYAL, HALF, Fraction(2, 3), Fraction(9, 10), HALF * LOYAL),
    )
