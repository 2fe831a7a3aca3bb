"""What every page of a lesson or a quiz shares: the student's work, and the steps that change it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

import ipywidgets

from dreamgames.classroom.lessons.model import Lesson, Trials
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.questions.model import LessonError, Question, Verdict
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records.answers import Answer
from dreamgames.classroom.records.work import Work, read_prediction
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.engine import chance
from dreamgames.engine.spinners import Spin
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import Task, pause


class StudentSession:
    def __init__(self, screen: Screen, store: WorkStore, work: Work, changed: Callable[[], None]) -> None:
        self.screen, self.store, self.work = screen, store, work
        self.changed = changed
        # The panel sets it, to open the page that has that question.
        self.revisit: Callable[[Question], None] = lambda _: None
        self._tasks: list[Task] = []

    @cached_property
    def lesson(self) -> Lesson:
        """A quiz has none."""
        return self.work.built()

    def task(self) -> Task:
        self._tasks.append(self.screen.task())
        return self._tasks[-1]

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def save(self) -> None:
        self.store.keep(self.work)
        self.changed()

    def draw(self, purpose: str, index: int, choices: int) -> int:
        """This student's own luck, which comes up the same after a restart."""
        return chance.draw(self.work.seed, purpose, index, choices)

    def seed(self, purpose: str, index: int = 0) -> int:
        return self.draw(purpose, index, 2**chance.SEED_BITS)

    def spin(self, purpose: str, index: int) -> Spin:
        left, right = self.lesson.rules.spinners
        row, column = divmod(self.draw(purpose, index, len(left) * len(right)), len(right))
        return Spin(left[row], right[column])

    def simulation(self, count: int) -> Trials:
        return self.lesson.experiment.simulate(count, self.seed("simulation", self.work.simulated))

    @cached_property
    def pool(self) -> Pool:
        return self.store.pool(self.work)

    def predict(self, hunch: int | None, typed: str) -> None:
        self.store.catch_up(self.work)
        if self.work.prediction:
            raise LessonError("Your prediction is locked.")
        if hunch is None:
            raise LessonError("Choose an answer to the first question too.")
        read_prediction(self.lesson, typed)
        self.work.hunch, self.work.prediction = hunch, typed.strip()
        self.save()

    def answer_to(self, question: Question) -> Answer:
        return self.work.answer(question.id)

    def is_saved(self, question: Question) -> bool:
        """Whether what is in the box is what would be handed in, and is stored."""
        answer = self.answer_to(question)
        return (
            self.store.is_safe and bool(answer.latest) and question.mark(answer.draft).reply == answer.latest
        )

    def _is_open(self, question: Question) -> bool:
        self.store.catch_up(self.work)
        return not self.work.is_settled(question)

    def submit(self, question: Question, typed: str) -> Verdict:
        if not self._is_open(question):
            return question.mark(self.answer_to(question).latest)
        self.work.draft(question, typed)
        verdict = self.work.give(question, typed)
        self.save()
        return verdict

    def keep_draft(self, question: Question, typed: str) -> None:
        if self._is_open(question):
            self.work.draft(question, typed)
            self.save()

    def take_hint(self, question: Question) -> None:
        if self._is_open(question):
            self.work.take_hint(question)
            self.save()

    def look(self, question: Question) -> None:
        if self.work.held:
            raise LessonError("The solutions are held back until your teacher gives the reveal word.")
        if self._is_open(question):
            self.work.look(question)
            self.save()

    def release(self, word: str) -> None:
        work = self.work
        if not (work.unseal([word]) if work.is_sealed else class_setup.opens(work.lock, word, work.set_id)):
            raise LessonError("That is not the reveal word. Your teacher will give it out.")
        work.release()
        self.save()


class LessonStep(ABC):
    """A page, or a part of one. `draw` makes it show the work as it stands."""

    widget: kit.Widget

    def __init__(self, student: StudentSession) -> None:
        self.student, self.screen, self.work = student, student.screen, student.work

    @property
    def lesson(self) -> Lesson:
        return self.student.lesson

    def place(self, key: str, count: int, default: int) -> int:
        """Which of its `count` parts was open."""
        return max(0, min(self.work.places.get(key, default), count - 1))

    def keep_place(self, key: str, index: int) -> None:
        self.work.places[key] = index
        self.student.save()

    @abstractmethod
    def draw(self) -> None: ...

    @property
    def finished(self) -> bool:
        """Whether to offer the next step. The tabs go anywhere regardless."""
        return True

    def hide(self) -> None:  # noqa: B027
        """Stop whatever should not go on out of sight."""


def text_box(screen: Screen, label: str, enter: Callable[[], object], hint: str = "") -> kit.Widget:
    """A line of text in which Enter calls `enter`."""
    box = kit.field(ipywidgets.Text(description=label, placeholder=hint, continuous_update=False), "line-box")
    waiting = screen.task()

    async def submit() -> None:
        # The browser sends the key just before the text.
        await pause(0.12)
        screen.clear_notice()
        enter()

    def hear(_box: object, content: dict[str, object], _buffers: object) -> None:
        if content.get("event") == "submit":
            waiting.start(submit)

    box.on_msg(screen.guard(hear))
    return box
