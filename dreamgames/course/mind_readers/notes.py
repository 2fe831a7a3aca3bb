"""For the teacher: aims, timings, discussion and standards."""

from dreamgames.classroom.model import Standards, TeacherNotes, timings
from dreamgames.course.mind_readers.experiment import CLASS, GUESSES, LUCK

STANDARDS = Standards(
    common_core=("S-CP.9", "S-IC.2", "S-IC.6", "S-MD.3"),
    ap_topics=("The binomial distribution", "P-values", "Type I errors"),
)


def teacher_notes() -> TeacherNotes:
    return TeacherNotes(
        idea="The binomial distribution; significance; many comparisons",
        misconception="The top scorer must have skill.",
        aims=(
            "Build a binomial probability from one path’s chance and the number of paths.",
            "Say what a p-value is, and what it is not.",
            "Explain why the best of many needs a fresh test.",
        ),
        timings=timings(
            "After the first test, crown the top scorers with ceremony and interview them. "
            "Then run the second.",
            "Step 4 is the point of the lesson, so keep time for it.",
        ),
        projector=(
            (1, "Everybody stands. Announce a search for mind readers."),
            (
                4,
                f"Play the {GUESSES} guesses on the screen. Students show one, two or three fingers, and "
                "keep their own score.",
            ),
            (2, f"Applaud the champion. Then simulate a class of {CLASS} a few times."),
            (3, "Show step 4 and the closing chart."),
        ),
        discussion=(
            (
                "What did our champion say their method was?",
                "People find reasons for luck very readily. Be kind: everybody does.",
            ),
            (
                "An advert shows the one fund in fifty that beat the market five years running. "
                "What do you ask?",
                "How many funds there were, and how this one did after it was chosen.",
            ),
            (
                "With real friends as judges, could somebody truly beat luck?",
                "Yes, by knowing their tastes. The way to find out is the same: name them first, then test.",
            ),
        ),
        guesses=(0.01, 0.05, 0.1, 0.1, 0.15, 0.2, LUCK),
    )
