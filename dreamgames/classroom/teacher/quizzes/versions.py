"""The open quiz's numbered versions, which are the same in the students' file and on paper."""

import ipywidgets

from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import holds
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.widgets import kit


def versions_of(teacher: TeacherSession) -> list[QuizSource]:
    """The secret behind them is stored before any is given out."""
    with teacher.store.changing() as record:
        return holds.versions(record, teacher.quiz)


class VersionCount:
    """It shows only for a quiz that has skills."""

    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        self.widget = kit.field(ipywidgets.IntText(description="Versions"), "how-many")
        teacher.screen.observe(self.widget, self._choose)

    def draw(self) -> None:
        teacher = self._teacher
        kit.show(self.widget, teacher.in_quiz and teacher.quiz.varies)
        if teacher.in_quiz:
            self.widget.value = holds.version_count(teacher.record, teacher.quiz)

    def _choose(self, count: int) -> None:
        teacher = self._teacher
        if count != holds.version_count(teacher.record, teacher.quiz):
            try:
                with teacher.store.changing() as record:
                    holds.set_version_count(record, teacher.quiz, count)
            finally:
                teacher.redraw()
