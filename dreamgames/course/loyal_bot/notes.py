"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.model import Standards, TeacherNotes, timings
from dreamgames.course.loyal_bot.experiment import CASES, HALF, HUNCHES, LOYAL

STANDARDS = Standards(
    common_core=("S-CP.3", "S-CP.6", "S-CP.8", "S-MD.7"),
    ap_topics=("Conditional probability", "The multiplication rule and tree diagrams"),
)


def teacher_notes() -> TeacherNotes:
    return TeacherNotes(
        idea="Bayes’ rule; guessing the favourite against matching frequencies",
        misconception="The evidence is all that matters, whatever the base rate.",
        aims=(
            "Update a probability with a tree of expected counts.",
            "Show how the same evidence leads to different verdicts from different base rates.",
            "Explain why always guessing the likeliest outcome beats matching the frequencies.",
        ),
        timings=timings(
            f"{CASES} inspections, then {HUNCHES} guesses at one bot. "
            "Do not hint that they should stick to its favourite.",
            "Draw the tree of 300 on the board, then rub out the counts and redo it for the second factory.",
        ),
        projector=(
            (2, "Describe the two kinds of bot. Collect guesses at the chance after one repeat."),
            (3, "Inspect six bots, with the class voting on each stamp."),
            (1, "Run the simulation."),
            (4, "Show the tree of 300, then the second factory’s, and end on the closing chart."),
        ),
        discussion=(
            (
                "You stamped a repeater “loyal”, and it was random. Was that a mistake?",
                "No. It was the best call on the evidence, and the best call is sometimes wrong.",
            ),
            (
                "Why do doctors not screen everybody for every rare illness?",
                "With a low base rate, most positives are false.",
            ),
            (
                "Why is it so hard to guess the favourite every time?",
                "It means accepting some misses, while matching keeps alive the hope of a perfect score.",
            ),
        ),
        guesses=(LOYAL, LOYAL, LOYAL, HALF, Fraction(2, 3), Fraction(9, 10), HALF * LOYAL),
    )
