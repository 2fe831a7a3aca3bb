"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.model import Standards, TeacherNotes, timings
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
            "Find a conditional probability by shrinking the sample space.",
            "Build a two-way table, and read it by row and by column.",
            "Tell a conditional from its reverse, in symbols and in everyday claims.",
        ),
        timings=timings(
            "Students call hidden spins. Ask for a move that makes them certain.",
            "At each fraction, have the class say aloud “out of which group?”",
        ),
        projector=(
            (2, f"Say “I moved {move}” and collect guesses at the chance that the clock advanced."),
            (3, "Play six hidden spins, with the class voting on each call."),
            (2, "Run the simulation, stressing that other moves are thrown away."),
            (3, "Read the two-way table along the row, then down the column. End on the closing chart."),
        ),
        discussion=(
            (
                "Why does the class’s play rest on so few spins, when we made so many?",
                "Only spins that fit the clue count. Conditioning costs data.",
            ),
            (
                "Make up two statements that reverse each other, one nearly certain and one very unlikely.",
                "Any small group inside a large one will do.",
            ),
            (
                "“An innocent person would match this evidence one time in 1,000, so there is one chance in "
                "1,000 that he is innocent.” Is that so?",
                "It reverses the conditional. A city holds many innocent people who match.",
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
