"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.model import Lesson
from dreamgames.classroom.paper_play import SPINNERS, PaperPlay, sample_space
from dreamgames.course.conditional.experiment import CALLS, clue_of
from dreamgames.render.html import tag
from dreamgames.render.paper import form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    move = clue_of(lesson.rules)
    header, rows = ["", "Advanced", "Did not", "Total"], (f"Moved {move}", "Other move", "Total")
    return PaperPlay(
        needs=f"{SPINNERS}, and a book to hide them, for each pair",
        for_teacher=(
            "In pairs, one student spins behind a book and says only the move. "
            "The other calls whether the clock advanced.",
            f"They record both faces, and swap roles after {CALLS} spins.",
            f"Each pair tallies its spins in a two-way table: moved {move} or not, clock advanced or not. "
            "Add the tables up on the board.",
        ),
        instructions=(
            "Your partner spins behind a book and says only the move. You call whether the clock advanced "
            "(Y or N). Then they show you the truth.",
            f"Swap roles after {CALLS} spins.",
        ),
        record=numbered("Spin", CALLS, ("Move", "My call", "Advanced?")),
        pooled=tag("div", form(header, rows, "Our tally"), form(header, rows, "Whole class"), css="pair"),
        aid=sample_space(lesson, "Write each cell’s move, and shade the cells that advance the clock"),
    )
