"""What the pages of the teacher's panel share: the class, the lesson or quiz, the view and the screen."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol
from weakref import WeakSet

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson, Trials
from dreamgames.classroom.quizzes.source import QuizError, QuizSource
from dreamgames.classroom.records import samples
from dreamgames.classroom.records.question_set import QuestionSet, SetId, Subject, id_of, question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_results import RoomResults
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.teacher.class_store import ClassStore
from dreamgames.classroom.teacher.view import EDITOR_TOPIC, QUIZ_PAGE_TOPIC, TeacherView, ViewStore
from dreamgames.engine import chance
from dreamgames.engine.rules import Rules
from dreamgames.render.html import Markup
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause

# After a slow redraw the next waits longer, so that most of the kernel's time goes to phones.
_REST, _MOST_REST = 5, 2.0
SIMULATED = Markup(
    '<p class="dg-made-up"><b>Simulated class.</b> A computer made these students up. '
    "They never mix with your own class’s data.</p>"
)


@lru_cache(maxsize=8)
def sample_class(number: int, rules: Rules) -> list[Work]:
    return samples.sample_class(lessons.build(number, rules))


class _Control(Protocol):
    def draw(self) -> None: ...


class TeacherSession:
    """`redraw` brings the open page up to date. `begin` starts it afresh, for another class or lesson."""

    def __init__(self, screen: Screen, redraw: Callable[[], None], begin: Callable[[], None]) -> None:
        self.screen, self.redraw, self.begin = screen, redraw, begin
        self.store, self.views = ClassStore(screen, begin), ViewStore(screen)
        self.view = TeacherView()
        self.last_edit: tuple[QuizSource, QuizSource] | None = None
        self._controls: WeakSet[_Control] = WeakSet()
        self._simulation: tuple[Lesson, Trials] | None = None
        self._later, self._took = screen.task(), 0.0

    @property
    def record(self) -> ClassRecord:
        return self.store.record

    @property
    def number(self) -> int:
        return self.view.lesson

    @property
    def lesson(self) -> Lesson:
        return lessons.build(self.number, self.record.rules)

    @property
    def room_results(self) -> RoomResults:
        return self.record.room_results(self.set_id)

    @property
    def subject(self) -> Subject:
        return self.record.quizzes.get(self.view.quiz, self.number)

    @property
    def set_id(self) -> SetId:
        return id_of(self.subject)

    @property
    def question_set(self) -> QuestionSet:
        return question_set(self.subject, self.record.rules)

    @property
    def in_quiz(self) -> bool:
        return self.view.quiz in self.record.quizzes

    @property
    def quiz(self) -> QuizSource:
        if not self.in_quiz:
            raise QuizError("This quiz has been deleted in another tab.")
        return self.record.quizzes[self.view.quiz]

    def keep_quiz(self, quiz: QuizSource) -> None:
        with self.store.changing() as record:
            before = record.quizzes.get(quiz.id)
            self.last_edit = (before, quiz) if before else None
            record.keep_quiz(quiz)

    def open_quiz(self, quiz_id: str) -> None:
        """At the list of its questions."""
        self.view.quiz = quiz_id
        for topic in (QUIZ_PAGE_TOPIC, EDITOR_TOPIC):
            self.view.choices.pop(topic, None)
        self.begin()

    def add_control(self, control: _Control) -> None:
        self._controls.add(control)
        control.draw()

    def keep_view(self) -> None:
        """After any change to `view`."""
        self.view.class_id = self.record.id
        self.views.keep(self.view)
        kit.set_class(self.screen.root, "telling", self.view.is_telling)
        for control in self._controls:
            control.draw()

    def simulation(self) -> Trials:
        lesson = self.lesson
        if self._simulation is None or self._simulation[0] is not lesson:
            seed = chance.checked_seed(None) % 2**31
            self._simulation = lesson, lesson.experiment.simulate(max(lesson.experiment.runs), seed)
        return self._simulation[1]

    def redraw_soon(self, seconds: float) -> None:
        """Once for a run of changes: a chart takes long enough to keep phones waiting."""

        async def later() -> None:
            await pause(seconds + min(_MOST_REST, _REST * self._took))
            began = time.monotonic()
            self.store.flush()
            self.redraw()
            self._took = time.monotonic() - began

        if not self._later.running:
            self._later.start(later)


class TeacherPage(ABC):
    """A page of the panel. It is built when first opened."""

    widget: kit.Widget

    @abstractmethod
    def draw(self) -> None: ...

    def cover(self) -> None:  # noqa: B027
        """Take every answer and name out of the page. Called as the page, lesson or class changes."""
