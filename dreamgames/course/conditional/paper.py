"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay, sample_space
from dreamgames.course.conditional.experiment import CALLS, clue_of
from dreamgames.render.html import tag
from dreamgames.render.paper import form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    move = clue_of(lesson.rules)
    header, rows = ["", "Forward", "Not forward", "Total"], (f"Moved {move}", "Other move", "Total")
    return PaperPlay(
        needs=f"{SPINNERS}, and a book to hide them, for each pair",
        for_teacher=(
            "In pairs, one student spins behind a book and says only the move. "
            "The other guesses whether the game clock moved forward.",
            f"They record each spin, and swap roles after {CALLS} spins.",
            f"Each pair tallies its spins in a two-way table: moved {move} or not, forward or not. "
            "Add the tables up on the board.",
            "Challenge for quick pairs: one spins in secret, and the other asks yes-or-no questions, then "
            "guesses the move. A right guess scores 6 points, less 1 for each question.",
        ),
        instructions=(
            "Your partner spins behind a book and says only the move. Guess whether the game clock moved "
            "forward (Y or N). Then look: it moved forward if there is exactly one clock face.",
            f"Swap roles after {CALLS} spins.",
        ),
        record=numbered("Spin", CALLS, ("Move", "My guess", "Forward?")),
        pooled=tag("div", form(header, rows, "Our tally"), form(header, rows, "Whole class"), css="pair"),
        aid=sample_space(lesson, "Write the move in each cell. Shade the cells with exactly one clock face"),
    )
