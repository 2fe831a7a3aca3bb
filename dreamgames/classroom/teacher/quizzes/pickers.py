"""Taking a ready-made question into a quiz: from a lesson, or from the explorer's menus."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from dreamgames.classroom import lessons, plan
from dreamgames.classroom.model import LessonError, Question
from dreamgames.classroom.quizzes.source import QuizEntry, entry_from
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit

_FROM_LESSON = "From lesson"


class LessonPicker(TeacherPage):
    def __init__(self, teacher: TeacherSession, add: Callable[[QuizEntry], None]) -> None:
        self._teacher, self._add = teacher, add
        titles = [(f"{number}. {title}", str(number)) for number, title in lessons.TITLES.items()]
        self._lesson = kit.field(ipywidgets.Dropdown(description=_FROM_LESSON, options=titles), "lesson-list")
        teacher.screen.observe(self._lesson, self._choose)
        self._list = kit.column(css="card")
        self._listed: object = None
        self._buttons: list[tuple[QuizEntry, kit.Widget]] = []
        words = (
            "A question comes with its hints, named mistakes and solution, and follows this class’s rules."
        )
        about = kit.markup(tag("p", words, css="dg-soft"), "grow amounts")
        self.widget = kit.column(kit.row(self._lesson, about, css="entry"), self._list)

    def _choose(self, number: str) -> None:
        self._teacher.view.choices[_FROM_LESSON] = number
        self._teacher.keep_view()
        self.draw()

    def draw(self) -> None:
        teacher = self._teacher
        stored = teacher.view.choices.get(_FROM_LESSON)
        if stored in [str(number) for number in lessons.TITLES]:
            self._lesson.value = stored
        number, rules = int(self._lesson.value), teacher.record.rules
        if (number, rules) != self._listed:
            self._listed, self._buttons = (number, rules), []
            try:
                rows = [self._row(number, each) for each in lessons.build(number, rules).all_questions]
            except LessonError as problem:
                rows = [kit.markup(tag("p", problem, css="dg-refused"))]
            old, self._list.children = self._list.children, rows
            kit.discard(*old)
        for entry, button in self._buttons:
            button.disabled = entry in teacher.quiz.entries
            button.description = "Added" if button.disabled else "Add"

    def _row(self, number: int, question: Question) -> kit.Widget:
        entry, name = entry_from({"lesson": number, "number": question.id}), plan.question_name(question)
        button = self._teacher.screen.button("Add", partial(self._add, entry), name=f"Add: {name}")
        self._buttons.append((entry, button))
        return kit.row(kit.markup(tag("b", name) + plan.asked(question), "grow"), button, css="printable")
