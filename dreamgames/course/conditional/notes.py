"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.conditional.experiment import Counts

STANDARDS = Standards(
    common_core=("S-CP.3", "S-CP.4", "S-CP.5", "S-CP.6"),
    ap_topics=("Two-way tables", "Conditional probability"),
    gcse=("P6", "P7", "P9"),
    a_level=("M2",),
)


def teacher_notes(counts: Counts) -> TeacherNotes:
    move, size, moved, advanced, both = counts
    return TeacherNotes(
        idea="Two-way tables; conditional probability",
        misconception="P(A | B) is the same as P(B | A).",
        aims=(
            "Find a conditional probability by making the sample space smaller.",
            "Build a two-way table, and read it by row and by column.",
            "Tell P(A | B) from P(B | A), in symbols and in everyday statements.",
        ),
        timings=timings(
            "Ask for a move that makes students certain. Quick students try the secret move.",
            "At each fraction, have the class say aloud “out of which group?”",
        ),
        projector=(
            (2, f"Say “I moved {move}” and ask how likely it is that the game clock moved forward."),
            (3, "Play six hidden spins, with the class voting on each one."),
            (2, "Run the simulation. Point out that it ignores the other moves."),
            (3, "Read the two-way table along the row, then down the column. End on the closing chart."),
        ),
        discussion=(
            (
                "We made many spins. Why does the class’s result use so few of them?",
                "Only the spins that fit the clue count.",
            ),
            (
                "Find events A and B so that P(A | B) is nearly 1 and P(B | A) is nearly 0.",
                "B is a small group inside a large group A, such as pilots among adults.",
            ),
            (
                "“Only 1 innocent person in 1,000 matches this evidence. He matches it. So the probability "
                "that he is innocent is 1/1,000.” Is that right?",
                "No. It confuses P(match | innocent) with P(innocent | match). "
                "A city has many innocent people who match.",
            ),
        ),
        guesses=(
            Fraction(1, 2),
            Fraction(both, advanced),
            Fraction(advanced, size),
            Fraction(both, moved),
            Fraction(1, 6),
            Fraction(both, size),
        ),
    )
