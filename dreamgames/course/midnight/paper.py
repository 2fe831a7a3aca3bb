"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay
from dreamgames.render.paper import across, form


def on_paper(lesson: Lesson) -> PaperPlay:
    header = ["Night", "Taxi booked for turn", "One tally mark for each turn", "Turns"]
    return PaperPlay(
        needs=f"{SPINNERS}, and a coin for the clock, for each pair",
        for_teacher=(
            "Each pair needs the spinners, the printed game clock and a coin.",
            "They write down a booking, then spin until midnight, with a tally mark for each turn. "
            "No pieces move.",
            "After two or three games, each pair adds its lengths to a dot plot on the board.",
        ),
        instructions=(
            "Book your taxi. Put a coin on the start of the game clock, which is printed below the spinners.",
            "Spin both spinners until midnight, moving only the coin. "
            "One of you spins and the other tallies.",
        ),
        record=form(header, (1, 2, 3), css="tally"),
        pooled=across("Turns", lesson.experiment.detail.categories, ("Class games", "Proportion"), most=10)
        + form(["", "Games", "All their turns", "Mean", "Shortest", "Longest"], ("Whole class",)),
        aid=form(
            ["One turn", "Forward 1 hour", "No change", "Back 1 hour"], ("Probability", "Hours × probability")
        ),
    )
