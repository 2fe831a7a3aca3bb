"""`dg.lesson`: a whole lesson as one panel."""

from collections.abc import Callable
from typing import Any

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import LessonError, Verdict
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.opening import Predict, warm_up
from dreamgames.classroom.student.panel import (
    Steps,
    StudentPanel,
    setup_of,
    shown_in_cell,
    student_screen,
)
from dreamgames.classroom.student.play import Play, activity_of
from dreamgames.classroom.student.questions import TRY_AGAIN, QuestionsStep
from dreamgames.classroom.student.results import ResultsStep
from dreamgames.classroom.student.simulating import Simulate
from dreamgames.classroom.student.working import WorkingStep
from dreamgames.engine.rules import Rules
from dreamgames.errors import brief
from dreamgames.render.html import NO_MATHS, tag
from dreamgames.wording import listed

STEPS: Steps = {
    "Warm up": warm_up,
    "Predict": Predict,
    "Play": Play,
    "Simulate": Simulate,
    "Work it out": WorkingStep,
    "Questions": lambda student: QuestionsStep(
        student, student.lesson.questions, TRY_AGAIN, student.lesson.reference
    ),
    "Exit": lambda student: QuestionsStep(
        student, [student.lesson.exit], "One last question, about a new situation. Try it alone."
    ),
    "Chart and hand in": ResultsStep,
}
_NAMES = list(STEPS)
PREDICT, WORKING = _NAMES.index("Predict"), _NAMES.index("Work it out")


class Report(Verdict):
    """What `check` found, as a cell shows it."""

    def __repr__(self) -> str:
        lead = {"right": "Passed.", "wrong": "Not yet.", "unread": "Over to you."}[self.status]
        return f"{lead} {self.message}"

    def _repr_html_(self) -> str:
        edge, fill = {"right": ("#1f6631", "#dcf6df"), "wrong": ("#9e1620", "#fde4e6")}.get(
            self.status, ("#855800", "#fdf0cd")
        )
        style = f"margin:0;padding:.5em .8em;border-left:4px solid {edge};background:{fill};color:#17323f"
        parts = [tag("code", part) if n % 2 else part for n, part in enumerate(repr(self).split("`"))]
        return tag("p", *parts, css=NO_MATHS, role="status", style=style)


class LessonPanel(StudentPanel):
    """`rules` are the rules in force, and `check(function)` judges a "go further" function."""

    _held_from = WORKING

    def __init__(self, number: int, setup: ClassSetup | None) -> None:
        self._lesson = lessons.build(number, setup.rules if setup else None)
        self._passed: set[str] = set()
        super().__init__(student_screen(activity_of(number).base_styles()), number, setup, STEPS)
        self.screen.show(*self.widgets)
        self.screen.on_page(lambda _: self.see())

    @property
    def lesson(self) -> Lesson:
        return self.student.lesson if self.student else self._lesson

    @property
    def rules(self) -> Rules:
        return self.lesson.rules

    def check(self, function: Callable[..., Any]) -> Report:
        """Judge one of this lesson's functions, which it knows by name."""
        exercises = {exercise.name: exercise for exercise in self.lesson.exercises}
        if not callable(function):
            raise LessonError(
                f"Give check the function itself, with no brackets after it, not {brief(function)}."
            )
        name = getattr(function, "__name__", "")
        if name not in exercises:
            raise LessonError(
                f"This lesson checks {listed(list(exercises)) or 'nothing'}, but not {brief(name)}."
            )
        report = Report(*exercises[name].check(function))
        if report.status == "right":
            if self.student is None:
                self._passed.add(name)
            elif name not in self.student.work.passed:
                self.student.work.passed.append(name)
                self.student.save()
                self.part.draw()
        self.screen.announce("" if report.status == "unread" else repr(report))
        return report

    def __repr__(self) -> str:
        return repr(self.lesson)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return shown_in_cell(self.screen, repr(self), **options)

    def _reach(self, work: Work) -> int:
        return len(STEPS) - 1 if work.prediction else PREDICT

    def _begin(self, work: Work) -> None:
        work.passed, self._passed = sorted({*work.passed, *self._passed}), set()
        super()._begin(work)


def lesson(number: int, rules: Rules | None = None, *, class_code: str | None = None) -> LessonPanel:
    """A lesson, by its number, as a cell's result.

    With no `class_code`, a `class.txt` beside the notebook gives the teacher's rules and holds the answers
    back. `rules` replaces the rules of either.
    """
    number = lessons.checked_number(number)
    setup, trouble = setup_of(number, rules, class_code)
    panel = LessonPanel(number, setup)
    if trouble:
        panel.screen.notify(trouble)
    return panel
