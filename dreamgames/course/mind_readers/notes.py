"""For the teacher: aims, timings, discussion and standards."""

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, timings
from dreamgames.course.mind_readers.experiment import CLASS, GUESSES, LUCK

STANDARDS = Standards(
    common_core=("S-CP.9", "S-IC.2", "S-IC.6", "S-MD.3"),
    gcse=("N5", "P8"),
    a_level=("N1", "O1", "O2"),
    ap_topics=("The binomial distribution", "P-values", "Type I errors"),
)


def teacher_notes() -> TeacherNotes:
    return TeacherNotes(
        idea="The binomial distribution; significance; many comparisons",
        misconception="The top scorer must have skill.",
        aims=(
            "Build a binomial probability from one path’s probability and the number of paths.",
            "Say what a p-value is, and what it is not.",
            "Explain why the best of many needs a new test.",
        ),
        timings=timings(
            "After the first test, congratulate the top scorers and ask for their method. "
            "Then run the second. Quick students can try the challenge: find the one real mind "
            "reader among six people.",
            "Step 4 has the main idea, so keep time for it.",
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
                "An advert shows the one investor in fifty who did well for five years. What do you ask?",
                "How many investors there were, and how well this one did after being chosen.",
            ),
            (
                "With real friends as judges, could somebody do better than luck?",
                "Yes, by knowing their tastes. The way to find out is the same: name them first, then test.",
            ),
        ),
        guesses=(0.01, 0.05, 0.1, 0.1, 0.15, 0.2, LUCK),
    )
