"""The page that takes students' answers in, and shows their marks."""

import ipywidgets

from dreamgames.classroom.markup import items
from dreamgames.classroom.model import LessonError
from dreamgames.classroom.teacher import mark_book
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch
from dreamgames.classroom.teacher.hand_ins import PRACTICE
from dreamgames.classroom.teacher.mark_book import StudentRow
from dreamgames.classroom.teacher.paste_box import PasteBox
from dreamgames.classroom.teacher.session import SIMULATED, TeacherPage, TeacherSession, sample_class
from dreamgames.render.html import Markup, join, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

_MISTAKES_SHOWN = 5


class HandInsPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        self._paste_box = PasteBox(
            teacher,
            "Paste students’ answers codes here, or upload their files, a form’s sheet or a zip.",
            for_answers=True,
        )
        self._names = RevealSwitch(teacher, "Show names and answers", self.draw)
        self._sample = RevealSwitch(teacher, "Try a simulated class", self.draw)
        self._count, self._csv, self._body = kit.markup(css="grow amounts"), kit.markup(), kit.markup()
        self._student = kit.field(ipywidgets.Dropdown(description="Hand-in to remove"), "bare")
        self._remove = ConfirmButton(
            teacher.screen, "Remove this hand-in", "Delete its answers, prediction and play?", self._delete
        )
        self._removing = kit.row(self._student, self._remove.widget)
        self.widget = kit.column(
            self._paste_box.widget,
            kit.row(self._count, self._sample.widget, self._names.widget, self._csv),
            self._body,
            self._removing,
            kit.markup(tag("p", PRACTICE, css="dg-soft")),
        )

    def cover(self) -> None:
        self._paste_box.cover()
        self._body.value = self._csv.value = ""
        self._offer_to_remove([])

    def draw(self) -> None:
        record, number, made_up = self._teacher.record, self._teacher.number, self._sample.on
        self._paste_box.draw()
        students = sample_class(number, record.rules) if made_up else record.students(number)
        rows = mark_book.student_rows(students, record.rules)
        self._count.value = tag("p", tag("b", counted(len(rows), "hand-in")))
        name = f"lesson-{number}-{'simulated-' if made_up else ''}answers.csv"
        self._csv.value = (
            kit.download("Download the CSV", name, mark_book.csv_of(rows), "text/csv") if rows else ""
        )
        self._body.value = join([SIMULATED if made_up else "", self._table(rows)])
        self._offer_to_remove(rows if self._names.on and not made_up else [])

    def _table(self, rows: list[StudentRow]) -> Markup:
        if not rows:
            return tag("p", "Nothing yet. A lesson’s last step gives a code or a file.", css="dg-card")
        if not self._names.on:
            return tag("p", "The table is hidden, in case this is on the projector.", css="dg-card")
        table = kit.scrolling(mark_book.html_of(rows), "Answers by student and question", "dg-card")
        table += tag("p", mark_book.KEY, css="dg-soft")
        if mistakes := mark_book.common_mistakes(rows)[:_MISTAKES_SHOWN]:
            table += tag("h3", "Commonest first mistakes, and what they were told")
            table += items(f"**{name}, {counted(count, 'student')}:** {why}" for name, count, why in mistakes)
        return table

    def _offer_to_remove(self, rows: list[StudentRow]) -> None:
        # The number tells namesakes apart, in the table's order.
        students = [(f"{at}. {row.work.name} ({row.score})", row.work.id) for at, row in enumerate(rows, 1)]
        options = (("Choose a hand-in…", ""), *students)
        if options != self._student.options:
            self._student.options, self._student.index = options, 0
            self._remove.close()
        kit.show(self._removing, rows)

    def _delete(self) -> None:
        if not self._student.value:
            raise LessonError("Choose whose hand-in to remove first.")
        with self._teacher.store.changing() as record:
            record.remove_student(self._teacher.number, self._student.value)
        self._teacher.screen.announce("The hand-in is removed.")
        self._teacher.redraw()
