"""For the teacher: aims, timings, discussion and standards."""

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.going_first.experiment import STUDIES, STUDY

STANDARDS = Standards(
    common_core=("S-IC.1", "S-IC.2", "S-IC.4", "S-MD.6"),
    gcse=("P5", "S1"),
    a_level=("K1",),
    ap_topics=(
        "Sampling variability",
        "Confidence intervals for a proportion",
        "Margin of error and sample size",
    ),
)


def teacher_notes() -> TeacherNotes:
    return TeacherNotes(
        idea="Sampling error; confidence intervals; sample size",
        misconception="A few games are enough to decide.",
        aims=(
            "Expect samples to vary, and measure the variation with a standard error.",
            "Calculate and interpret a 95% confidence interval for a proportion, and check the "
            "large counts condition.",
            "Choose a sample size for a wanted margin of error.",
        ),
        timings=timings(
            f"One game, then {STUDIES} studies. Write headlines that disagree on the board.",
            "Students need a calculator with a square root.",
        ),
        projector=(
            (2, "Tell the cousin’s story. Vote on how many games are enough."),
            (3, f"Run {STUDIES} studies of {STUDY} games, and let the class write each headline."),
            (2, "Run the simulation. Students call out when the band no longer includes 0."),
            (3, "Show the table of intervals in step 3, and end on the closing chart."),
        ),
        discussion=(
            (
                "What if only the most exciting of our studies were published?",
                "Readers would believe in a huge advantage. Small studies give the most extreme results.",
            ),
            (
                "The advantage is real. Does it matter?",
                "Significant does not mean large. It matters over hundreds of games, but very little "
                "in one evening.",
            ),
            (
                "Would a longer game be fairer? How would you check?",
                "Change the hours in the rules, as in dg.Rules(hours=24). "
                "Simulate enough games with each, and compare the intervals for the first player’s "
                "wins.",
            ),
        ),
        guesses=(0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 2.0),
    )
