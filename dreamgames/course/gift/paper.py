"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.model import Lesson
from dreamgames.classroom.paper_play import SPINNERS, PaperPlay, sample_space
from dreamgames.course.gift.experiment import ROUNDS, SPINS
from dreamgames.render.html import join
from dreamgames.render.paper import across, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    rounds = (
        numbered("Spin", SPINS, ("Move",), f"Round {n}. Gift on space ______    Hits: ______")
        for n in range(1, ROUNDS + 1)
    )
    return PaperPlay(
        needs=f"{SPINNERS}, for each pair",
        for_teacher=(
            "Give each pair the printed spinners, a pencil and a paper clip for the arrow.",
            f"Each pair circles a space for its gift, spins both spinners {SPINS} times and "
            "records each spin.",
            f"They may move the gift, and play {ROUNDS} rounds in all.",
            "Add up every pair’s tally of moves on the board, as a bar chart.",
        ),
        instructions=(
            f"Choose a space for your gift. Spin both spinners {SPINS} times, and write down each move.",
            "Circle every move that lands on your gift. You may move the gift between rounds.",
        ),
        record=join(rounds),
        pooled=across("Move", list(Space(lesson.rules).moves), ("My tally", "Class total", "Class share")),
        aid=sample_space(lesson),
    )
