"""A lesson's play with no computer. The worksheet and the teacher's plan are both made from it."""

from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.games.dream_date.printables import dice_advice
from dreamgames.render.html import Markup
from dreamgames.render.paper import across, form, numbered
from dreamgames.wording import counted, listed

SPINNERS = "the paper spinners, a pencil and a paper clip"
GAME = f"the paper board, its pieces and cards, and {SPINNERS}"


class PaperPlay(NamedTuple):
    """`record` takes a student's own play, `pooled` the class's, and `aid` helps with the working.

    `written` has each question that the play asks in words, with its model answer for the key.
    """

    needs: str
    for_teacher: tuple[str, ...]
    instructions: tuple[str, ...]
    record: Markup
    pooled: Markup
    aid: Markup = Markup()
    uses_spinners: bool = True
    written: tuple[tuple[str, str], ...] = ()


def sample_space(
    lesson: Lesson, caption: str = "In each cell, write the move that its two faces make"
) -> Markup:
    left, right = lesson.rules.spinners
    return form(["left \\ right", *right], left, caption, "square" if len(right) <= 10 else "across dense")


def _blank_tables(lesson: Lesson) -> PaperPlay:
    experiment, goal = lesson.experiment, lesson.activity.goal
    trials, detail = counted(goal, experiment.trial), experiment.detail
    return PaperPlay(
        needs=SPINNERS if experiment.from_spins else f"something to make a {experiment.trial} with",
        for_teacher=(f"Each pair records {trials}.", "Add up every pair’s tally on the board."),
        instructions=(f"Record {trials}. For each, write down the {listed(experiment.columns)}.",),
        record=numbered(
            experiment.trial.capitalize(), goal, [name.capitalize() for name in experiment.columns]
        ),
        pooled=across(detail.x_label, detail.categories, ("My tally", "Class total", "Class result")),
        uses_spinners=bool(experiment.from_spins),
    )


def paper_play(lesson: Lesson) -> PaperPlay:
    play = lessons.part(lesson.number, "paper", "on_paper", _blank_tables)(lesson)
    if play.uses_spinners and (dice := dice_advice(lesson.rules)):
        return play._replace(
            needs=f"{play.needs} (dice can replace the spinners)",
            for_teacher=(*play.for_teacher, dice),
            instructions=(*play.instructions, dice),
        )
    return play
