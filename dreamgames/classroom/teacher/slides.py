"""The pages of the ten-minute route, most of them built on the student's own."""

import re
from functools import partial
from statistics import median

import ipywidgets

from dreamgames.classroom.lessons.closing_chart import rounded
from dreamgames.classroom.questions.markup import html_of, inline, note, plain
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import samples
from dreamgames.classroom.records.class_facts import MAX_HANDS, CalledOut, Guessed, Hands
from dreamgames.classroom.records.work import read_prediction
from dreamgames.classroom.student.play import Play
from dreamgames.classroom.student.session import LessonStep, StudentSession, text_box
from dreamgames.classroom.student.simulating import Simulate
from dreamgames.classroom.student.with_game import WithGame
from dreamgames.classroom.teacher.class_chart import ClassChart
from dreamgames.classroom.teacher.controls import StoredChoice
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.errors import brief
from dreamgames.render.html import join, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

# A comma between digits is a decimal's.
_BETWEEN_GUESSES = re.compile(r";|,(?![0-9])|(?<=%),")


class HandsUpSlide(LessonStep):
    def __init__(self, teacher: TeacherSession, student: StudentSession) -> None:
        super().__init__(student)
        self._teacher, prediction = teacher, self.lesson.prediction
        self._hands = [
            kit.field(ipywidgets.BoundedIntText(description=plain(option), min=0, max=MAX_HANDS))
            for option in prediction.options
        ]
        for index, field in enumerate(self._hands):
            self.screen.observe(field, partial(self._count, index))
        example = "1/8; 0.3; 25%" if self.lesson.experiment.unit == "chance" else "2; 3.5; 20"
        self._box = text_box(self.screen, "Guesses called out", self._add, f"One, or several: {example}")
        self._guesses, self._drop = kit.markup(), self.screen.button("Remove the last", self._remove, "small")
        self.widget = kit.column(
            kit.column(
                kit.markup(tag("p", tag("b", "Hands up."), " ", inline(prediction.hunch)), "slide"),
                kit.row(*self._hands, css="votes"),
                css="card",
            ),
            kit.column(
                kit.markup(tag("p", tag("b", "Call it out."), " ", inline(prediction.prompt)), "slide"),
                kit.row(
                    self._box,
                    self.screen.button("Add the guess", self._add, "primary"),
                    self._drop,
                    css="entry",
                ),
                self._guesses,
                css="card",
            ),
        )

    def _votes(self) -> list[int]:
        counted_so_far = self._teacher.room_results.votes
        return [counted_so_far.get(index, 0) for index in range(len(self._hands))]

    def _count(self, index: int, hands: int) -> None:
        if hands != self._votes()[index]:
            with self._teacher.store.changing():
                self._teacher.room_results.add(Hands(option=index, count=hands))

    def _read(self, typed: str) -> list[float]:
        try:
            return [float(read_prediction(self.lesson, typed))]
        except LessonError:
            if len(typed.split()) < 2:
                raise
        return [float(read_prediction(self.lesson, word)) for word in typed.split()]

    def _add(self) -> None:
        typed = [part for part in _BETWEEN_GUESSES.split(self._box.value[:5000]) if part.strip()] or [""]
        self._teacher.store.catch_up()
        guesses = [guess for part in typed for guess in self._read(part)]
        if len(self._teacher.room_results.guesses) + len(guesses) > MAX_HANDS:
            raise LessonError(f"There is room for {MAX_HANDS} guesses.")
        with self._teacher.store.changing():
            for guess in guesses:
                self._teacher.room_results.add(Guessed(guess=guess))
        self._box.value = ""
        self._say_count()

    def _remove(self) -> None:
        with self._teacher.store.changing():
            self._teacher.room_results.drop_last_guess()
        self._say_count()

    def _say_count(self) -> None:
        self.draw()
        self.screen.announce(f"Guesses so far: {len(self._teacher.room_results.guesses)}.")

    def draw(self) -> None:
        for field, hands in zip(self._hands, self._votes(), strict=True):
            field.value = hands
        guesses = self._teacher.room_results.guesses
        chips = join(tag("li", rounded(guess, self.lesson.experiment.unit)) for guess in guesses)
        self._guesses.value = tag("ul", chips, css="dg-guesses") if chips else ""
        kit.show(self._drop, guesses)


class PlaySlide(LessonStep):
    """The student's activity, without a result code: this play is in the class's chart already."""

    def __init__(self, teacher: TeacherSession, student: StudentSession) -> None:
        super().__init__(student)
        self._teacher, self._play = teacher, Play(student)
        self._play.activity.drawn = lambda: None
        if isinstance(self._play.activity, WithGame):
            # Ten minutes have no room for a whole game.
            self._play.activity.half.set(1)
        columns = self.lesson.experiment.columns
        label = f"Students’ own results: the {columns[0]} of each {self.lesson.experiment.trial}"
        self._box, self._called = (
            text_box(self.screen, label, self._add, "With spaces between"),
            kit.markup(),
        )
        calling = kit.row(
            self._box, self.screen.button("Add the results", self._add), self._called, css="entry"
        )
        kit.show(calling, len(columns) == 1)
        self.widget = kit.column(self._play.widget, calling)

    def _add(self) -> None:
        experiment, words = self.lesson.experiment, re.findall(r"[^\s,;]+", self._box.value[:5000])
        for word in words or [""]:
            if not (re.fullmatch("[0-9]{1,6}", word) and experiment.possible((int(word),))):
                raise LessonError(f"No {experiment.trial} can end with {brief(word)}. Nothing was added.")
        if len(self._teacher.room_results.called) + len(words) > MAX_HANDS:
            raise LessonError(f"There is room for {MAX_HANDS} results.")
        with self._teacher.store.changing() as record:
            record.room_results(self.lesson.number).add(CalledOut(results=list(map(int, words))))
        self._box.value = ""
        self.screen.announce(self._count())

    def _count(self) -> str:
        words = f"{counted(len(self._teacher.room_results.called), 'result')} added."
        self._called.value = tag("p", words) if self._teacher.room_results.called else ""
        return words

    def draw(self) -> None:
        self._play.draw()
        self._count()

    def hide(self) -> None:
        self._play.hide()


class WorkingSlide(LessonStep):
    def __init__(self, teacher: TeacherSession, student: StudentSession) -> None:
        super().__init__(student)
        steps = {str(number): f"Show step {number}" for number in range(1, len(self.lesson.steps) + 1)}
        self._step = StoredChoice(teacher, "The working", steps, self.draw, "minor", reveals=True)
        self._words = kit.markup(css="slide")
        self.widget = kit.column(self._step.widget, self._words)

    def draw(self) -> None:
        if not self._step.value:
            self._words.value = tag(
                "p", "These steps give the answer. Show one when the class is ready.", css="dg-card"
            )
            return
        step = self.lesson.steps[int(self._step.value) - 1]
        ponder = note(step.ponder, "ponder") if step.ponder else ""
        self._words.value = tag(
            "div", tag("h3", inline(step.title)), html_of(step.blocks), ponder, css="dg-step"
        )
        self.screen.announce(step.title)

    def hide(self) -> None:
        self._step.reset()
        self._words.value = ""


class ChartSlide(LessonStep):
    def __init__(self, teacher: TeacherSession, student: StudentSession) -> None:
        super().__init__(student)
        self._chart = ClassChart(teacher)
        self.widget = self._chart.widget

    def draw(self) -> None:
        self._chart.draw()

    def hide(self) -> None:
        self._chart.cover()


class SimulationSlide(LessonStep):
    """Built again at each visit, so that an earlier run is never left on show."""

    def __init__(self, teacher: TeacherSession, student: StudentSession) -> None:
        super().__init__(student)
        self._teacher, self.widget = teacher, kit.column()
        self._own: StudentSession | None = None

    def draw(self) -> None:
        guesses = self._teacher.record.data(self.lesson).predictions
        self.work.prediction = samples.typed(median(guesses), self.lesson.experiment.unit) if guesses else ""
        kit.set_class(self.widget, "no-guess", not guesses)
        if self._own is None:
            self._own = StudentSession(self.screen, self.student.store, self.work, lambda: None)
            self.widget.children = [Simulate(self._own).widget]

    def hide(self) -> None:
        if self._own is not None:
            self._own.close()
            old, self._own, self.widget.children = self.widget.children, None, ()
            kit.discard(*old)
