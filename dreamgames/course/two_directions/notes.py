"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.classroom.lessons.spins import Space
from dreamgames.course.two_directions.experiment import Map

STANDARDS = Standards(
    common_core=("S-CP.1", "S-CP.7"),
    ap_topics=("Mutually exclusive events", "Unions of events"),
    gcse=("P4", "P6", "P7", "P8"),
    a_level=("M1",),
)


def teacher_notes(space: Space, crowded: Map) -> TeacherNotes:
    one, other, _, either = crowded.ways(space)
    added = Fraction(one + other, space.size)
    return TeacherNotes(
        idea="The addition rule",
        misconception="“Or” always adds.",
        aims=(
            "Recognise mutually exclusive events.",
            "Use P(A or B) = P(A) + P(B) − P(A and B) to find any one of its four parts.",
            "Check P(A or B) by using the complement.",
        ),
        timings=timings(
            "The card hunt. "
            "Ask how students compare two spaces, and what they do with a bar that has two arrows.",
            "Let students shade a grid in two ways before they see step 3.",
        ),
        projector=(
            (
                2,
                "Stand between two chairs, equally far from each. Vote: "
                "does the second chair double the probability?",
            ),
            (3, "Play a few spins of the card hunt, with the class voting on the way to go."),
            (2, "Run the simulation, and ask why it disagrees with two of the three crosses."),
            (3, "Count the marked cells in step 3, state the rule, and end on the closing chart."),
        ),
        discussion=(
            (
                "Where on the real board is the probability of a card highest?",
                "Where likely moves land on outings, and those moves differ in the two directions.",
            ),
            (
                "What if you had to choose the direction before spinning?",
                "Then only one direction counts. The event is “A or B” only if you choose after the spin.",
            ),
            (
                "Are mutually exclusive events independent?",
                "No. If one happens, you know that the other did not.",
            ),
        ),
        guesses=(
            added,
            added,
            Fraction(4, len(space.moves)),
            Fraction(1, 2),
            Fraction(either, space.size),
            Fraction(2, 5),
        ),
    )
