"""For the teacher: aims, timings, discussion and standards."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.classroom.lessons.spins import Space
from dreamgames.course.gift.experiment import ROUNDS, SPINS

STANDARDS = Standards(
    common_core=("S-CP.1", "S-IC.2", "S-MD.1", "S-MD.3"),
    ap_topics=(
        "Sample spaces and complements",
        "Estimating a probability by simulation",
        "The law of large numbers",
    ),
    gcse=("P1", "P2", "P3", "P4", "P5", "P7"),
    a_level=("N1",),
)


def teacher_notes(space: Space, best: int) -> TeacherNotes:
    kinds = len(space.moves)
    return TeacherNotes(
        idea="Sample space; long-run frequency",
        misconception="All totals are equally likely.",
        aims=(
            "List a sample space of equally likely outcomes as a grid.",
            "Find the probability of an event, and of its complement, by counting.",
            "Explain a probability as a long-run relative frequency, and find an expected frequency.",
        ),
        timings=timings(
            f"{ROUNDS} rounds of {SPINS} spins. Ask who moved their gift, and why. "
            "Quick students try the gift race.",
            "Have students fill in a blank grid before they open the second step.",
        ),
        projector=(
            (2, "Show the spinners. Take a vote on the best space, and three guesses at its probability."),
            (
                3,
                "Put the gift on the most popular space, and spin one round. The class counts the points.",
            ),
            (2, "Run the simulation. Ask why the piles make that shape."),
            (3, f"Show the grid, count the cells that show {best}, and end on the closing chart."),
        ),
        discussion=(
            (
                "Whose tallest pile was not on the best space? Did they do anything wrong?",
                "No: small samples vary. The whole class’s results vary less.",
            ),
            (
                "Why does swapping the two faces make a different outcome?",
                "Imagine one spinner painted red. Paint cannot change the probabilities.",
            ),
            (
                "How would you change the spinners to make every move equally likely?",
                "For example 1, 2, 3 on one and 3, 6, 9 on the other: each total then has one cell.",
            ),
        ),
        guesses=(
            Fraction(1, kinds),
            Fraction(1, 10),
            Fraction(1, 10),
            Fraction(1, 5),
            Fraction(1, 6),
            0.25,
            0.3,
        ),
    )
