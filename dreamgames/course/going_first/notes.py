"""For the teacher: aims, timings, discussion and standards."""

from dreamgames.classroom.model import Standards, TeacherNotes, timings
from dreamgames.course.going_first.experiment import STUDIES, STUDY

STANDARDS = Standards(
    common_core=("S-IC.1", "S-IC.2", "S-IC.4", "S-MD.6"),
    ap_topics=(
        "Sampling variability",
        "Confidence intervals for a proportion",
        "Margin of error and sample size",
    ),
)


def teacher_notes() -> TeacherNotes:
    return TeacherNotes(
        idea="Sampling error; confidence intervals; sample size",
        misconception="A few games settle it.",
        aims=(
            "Expect samples to vary, and measure the variation with a standard error.",
            "Build and read a 95% confidence interval for a share.",
            "Choose a sample size for a wanted margin of error.",
        ),
        timings=timings(
            f"One game on the board, then {STUDIES} studies. Collect contradictory headlines on the board.",
            "Students need a calculator with a square root.",
        ),
        projector=(
            (2, "Tell the cousin’s story. Vote on how many games would settle it."),
            (3, f"Run {STUDIES} studies of {STUDY} games, and let the class write each headline."),
            (2, "Run the simulation, and shout when the band clears zero."),
            (3, "Show the table of intervals in step 3, and end on the closing chart."),
        ),
        discussion=(
            (
                "What if only the most exciting of our studies were published?",
                "Readers would believe in a huge edge. Small studies give the wildest results.",
            ),
            (
                "The edge is real. Does it matter?",
                "Significant is not the same as large. It matters in a league, and hardly at all "
                "in one evening.",
            ),
            (
                "How would you make the game fairer, and how would you check?",
                "Finish the round after midnight, for example, then simulate enough games.",
            ),
        ),
        guesses=(0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 2.0),
    )
