"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay, sample_space
from dreamgames.classroom.lessons.spins import Space
from dreamgames.course.gift.experiment import GIFTS, ROUNDS, SPINS
from dreamgames.render.html import join
from dreamgames.render.paper import across, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    rounds = (
        numbered("Spin", SPINS, ("Move",), f"Round {n}. Gift on space ______    Points: ______")
        for n in range(1, ROUNDS + 1)
    )
    return PaperPlay(
        needs=f"{SPINNERS}, for each pair",
        for_teacher=(
            "Give each pair the printed spinners, a pencil and a paper clip for the arrow.",
            f"Each pair chooses a space for its gift, spins both spinners {SPINS} times and "
            "records each move.",
            f"They may move the gift, and play {ROUNDS} rounds in all.",
            "Add up every pair’s tally of moves on the board, as a bar chart.",
            f"Challenge for quick pairs: each student puts {GIFTS} counters on any spaces, and may put "
            "several on one. After each spin, both take one counter from that space, if they have one "
            "there. The first with no counters wins.",
        ),
        instructions=(
            f"Choose a space for your gift. Spin both spinners {SPINS} times, and write down each move.",
            "Circle each move that lands on your gift. You may move the gift between rounds.",
        ),
        record=join(rounds),
        pooled=across("Move", list(Space(lesson.rules).moves), ("My tally", "Class total", "Proportion")),
        aid=sample_space(lesson),
    )
