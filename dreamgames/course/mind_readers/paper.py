"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import PaperPlay
from dreamgames.course.mind_readers.experiment import GUESSES
from dreamgames.render.html import join
from dreamgames.render.paper import across, form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    tests = (
        numbered("Pick", GUESSES, ("My guess", "Right?"), f"{name} test. My score: ______")
        for name in ("First", "Second")
    )
    return PaperPlay(
        needs="a pencil, and one die for the teacher",
        for_teacher=(
            f"Secretly roll a die {GUESSES} times: 1 or 2 is left, 3 or 4 is middle, and 5 or 6 is right.",
            "Think of each pick in silence while students write their guess. "
            "Then read out the picks, and let them mark their own.",
            "Make a dot plot of the scores. Run a second test, and compare the top scorers’ two results.",
        ),
        instructions=(
            f"Your teacher is the judge, and thinks of {GUESSES} picks. "
            "Guess each one. Write L, M or R for the left, middle or right musician.",
            "Mark your guesses when your teacher reads out the picks. Then take the test again.",
        ),
        record=join(tests),
        pooled=across("Score", range(GUESSES + 1), ("Class tests", "Proportion")),
        aid=form(
            ["Just three guesses", "0 right", "1 right", "2 right", "3 right"],
            ("Number of paths", "Probability of one path", "Probability"),
        ),
        uses_spinners=False,
    )
