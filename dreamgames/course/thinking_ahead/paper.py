"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import GAME, PaperPlay
from dreamgames.render.paper import form


def on_paper(lesson: Lesson) -> PaperPlay:
    return PaperPlay(
        needs=f"{GAME}, and a coin, for each pair",
        for_teacher=(
            "Each pair writes a strategy as two or three rules that anybody could follow.",
            "One student follows it on the printed board while the other plays Greedy, with a coin. "
            "They record both players’ cards, then swap who goes first.",
            "Pool the class’s leads over Greedy, and compare their mean with Optimal’s exact lead.",
        ),
        instructions=(
            "Write a strategy for choosing a direction, as two or three rules that anybody could follow.",
            "One of you follows it, and the other plays as Greedy. Play twice, so that each goes first once.",
        ),
        record=form(["Rule", "Our strategy"], (1, 2, 3), css="headline")
        + form(["Game", "Our cards", "Greedy’s cards", "Our lead", "Who won?"], (1, 2)),
        pooled=form(["", "Games", "Won", "Shared", "Lost", "All leads added", "Mean lead"], ("Whole class",)),
        written=(
            (
                "Write a strategy for choosing a direction.",
                "1. If one direction wins a new card, go that way. 2. If not, stop where a likely move "
                "reaches an "
                "outing that I need. 3. If both are equal, toss a coin. Accept any rules that decide every "
                "case.",
            ),
        ),
    )
