"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay
from dreamgames.course.bell.targets import TargetGame
from dreamgames.course.bell.waits import NAMES, WAITS, Waits
from dreamgames.course.bell.working import FOUR_WAITS
from dreamgames.render.paper import across, form
from dreamgames.wording import counted

_ROUNDS = 4


def on_paper(lesson: Lesson) -> PaperPlay:
    waits = Waits(lesson.rules)
    targets = TargetGame(waits).targets[:_ROUNDS]
    columns = [f"{target.words}, for {counted(target.points, 'point')}" for target in targets]
    return PaperPlay(
        needs=f"{SPINNERS}, and a calculator, for each pair",
        for_teacher=(
            "Partners play against each other with the same spins. Each writes a choice before the round.",
            f"A round takes about {round(WAITS * waits.mean)} spins. Pairs play as many of the {_ROUNDS} "
            "rounds as time allows, and always finish a round that they have started.",
            f"On the board, draw two dot plots on the same scale. For each round, a pair adds its first wait "
            f"to one, and its rounded mean of {WAITS} to the other.",
        ),
        instructions=(
            "Play against your partner. Before each round, choose your result: the first wait, the mean of "
            f"the first 3 waits, or the mean of all {WAITS}.",
            f"Spin {WAITS} waits together. Round each mean to a whole number. If your result is in the "
            "target, you win the points.",
        ),
        record=form(
            ["Target", *columns], ("My choice", f"The {WAITS} waits", *NAMES, "My points"), css="across"
        ),
        pooled=across("Rounded", waits.labels, (NAMES[0], NAMES[-1], "Proportion of means")),
        aid=across("Wait", FOUR_WAITS, ("Wait − mean", "Squared"), "Step 1: four waits"),
    )
