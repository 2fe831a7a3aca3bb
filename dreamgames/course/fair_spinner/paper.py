"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay
from dreamgames.course.fair_spinner.chi_square import FAR, LOAD, SpinnerTest
from dreamgames.course.fair_spinner.experiment import band_names
from dreamgames.render.numbers import trimmed
from dreamgames.render.paper import across, form


def on_paper(lesson: Lesson) -> PaperPlay:
    test = SpinnerTest(lesson.rules)
    extra, side = round(LOAD * test.spins), ("left", "right")[test.side]
    rows = ("Expected, E", "Tally A", "Tally B", "(O − E)² ÷ E for A", "(O − E)² ÷ E for B")
    return PaperPlay(
        needs=SPINNERS,
        for_teacher=(
            f"Each pair makes one honest tally of {test.spins} spins and one loaded tally, in a secret "
            "order. They write the counts as numbers, so that the pencil marks tell nothing.",
            "Pairs swap sheets, name the loaded tally by eye, and then work out both scores.",
            f"Ask for hands: whose **honest** tally has a count {FAR} or more from expected? Then count the "
            "honest and the loaded scores in each band. A score on a boundary goes in the higher band.",
            "Last, add all the honest tallies on the board, face by face. Work out the class’s score, and "
            f"compare it with {trimmed(test.critical)}.",
        ),
        instructions=(
            "With a partner, secretly choose A or B as your **honest** tally. One of you spins the "
            f"{side} spinner {test.spins} times. Count on other paper, and write only the counts here.",
            f"The other person makes the **loaded** tally. Start one face at {extra}, and the others at 0. "
            f"Then spin {test.spins - extra} times.",
            "Swap sheets with another pair. Guess which tally is loaded. Then work out (O − E)² ÷ E for each "
            "count O. The total of the row is the **chi-square score**. Do you want to change your guess?",
        ),
        record=across("Face", (*test.names, "Total"), rows),
        pooled=form(["", "Honest tallies", f"With a count {FAR} or more from E", "Proportion"], ("Class",))
        + across("Score", band_names(test), ("Honest", "Loaded")),
        aid=across(
            "Face",
            (*test.names, "Total"),
            ("Observed, O", "Expected, E", "(O − E)² ÷ E"),
            "The class’s honest tallies, added together",
        ),
        written=(
            (
                "Guess which tally is loaded. Do you want to change your guess?",
                "Choose the tally with the higher score. That is good evidence only if it is "
                f"{trimmed(test.critical)} or more.",
            ),
        ),
    )
