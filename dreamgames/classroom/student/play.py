"""The play step, and the activity for a lesson that has none of its own."""

from functools import partial

from dreamgames.classroom import lessons
from dreamgames.classroom.questions.markup import html_of, inline, note
from dreamgames.classroom.records.class_data import result_code
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.render.html import Markup, style_sheet, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.wording import counted


class RunTrials(Activity):
    """The experiment's own trials, one at a press."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._goal = self.lesson.activity.goal
        self._buttons = kit.row(
            self.screen.button(
                f"One {self.lesson.experiment.trial}", partial(self._run, 1), "primary repeat next"
            ),
            self.screen.button("All the rest", partial(self._run, self._goal), "small"),
        )
        self._record = kit.markup()
        self.lay_out([self._buttons, self.status], [self._record])

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= self._goal

    def _run(self, count: int) -> None:
        every = self.lesson.experiment.simulate(self._goal, self.student.seed("play"))
        self.work.trials = [tuple(row) for row in every[: len(self.work.trials) + count].tolist()]
        self.commit()

    def _show(self) -> str:
        experiment, trials = self.lesson.experiment, self.work.trials
        header = [name.capitalize() for name in (experiment.trial, *experiment.columns)]
        latest_first = [(number, *trial) for number, trial in enumerate(trials, 1)][::-1]
        self._record.value = kit.table(Table(header, latest_first), "Your results")
        kit.show(self._buttons, not self.done)
        so_far = f"{len(trials)} of {counted(self._goal, experiment.trial)}."
        return f"**{experiment.describe(trials[-1])}** That is {so_far}" if trials else so_far


def activity_of(number: int) -> type[Activity]:
    usual: type[Activity] = RunTrials
    return lessons.part(number, "activity", "ACTIVITY", usual)


def _sharing(work: Work) -> Markup:
    words = (
        "**If your class is pooling its results now,** paste this code into the class chat. It holds your "
        "prediction and your play, but not your name. It is not your hand-in, which comes at the end."
    )
    return html_of([words]) + kit.copyable(result_code(work), "result code")


class Play(LessonStep):
    """The instructions, the activity, and once that is done, what to notice and share."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self.activity = activity_of(self.lesson.number)(student)
        self.activity.drawn = self._draw_ending
        self._ending = kit.markup()
        briefing = self.lesson.activity
        title = tag("strong", f"{briefing.title}.", css="dg-lead-in")
        words = tag("p", title, " ", inline(" ".join(briefing.instructions)))
        styles = style_sheet(lessons.activity_styles(self.lesson.number))
        self.widget = kit.column(kit.markup(words + styles), self.activity.widget, self._ending)

    def draw(self) -> None:
        self.activity.draw()

    @property
    def finished(self) -> bool:
        return self.activity.done

    def hide(self) -> None:
        self.activity.hide()

    def _draw_ending(self) -> None:
        self.student.changed()
        talk = note(f"**Talk about it.** {self.lesson.activity.notice}", "ponder")
        self._ending.value = talk + _sharing(self.work) if self.activity.done else ""
