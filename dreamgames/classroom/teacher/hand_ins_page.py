"""The page that takes students' answers in, and shows their marks."""

from functools import partial

import ipywidgets

from dreamgames.classroom.questions.markup import items
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.quizzes.source import QuizError, QuizSource
from dreamgames.classroom.records import mark_book
from dreamgames.classroom.records.hand_ins import PRACTICE
from dreamgames.classroom.records.mark_book import StudentRow
from dreamgames.classroom.records.question_set import question_set, subject_stem
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch
from dreamgames.classroom.teacher.paste_box import PasteBox
from dreamgames.classroom.teacher.session import SIMULATED, TeacherPage, TeacherSession, sample_class
from dreamgames.render.html import Markup, join, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

_MISTAKES_SHOWN = 5
_NOTHING = "Nothing yet. A student’s last step gives a code or a file."
_HIDDEN = "The table is hidden, in case this is on the projector."


def _quiz_of(table: list[StudentRow]) -> QuizSource:
    quiz = table[0].work.quiz
    assert quiz is not None
    return quiz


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
        self._count, self._body = kit.markup(css="grow amounts"), kit.markup()
        self._csv = teacher.screen.download_button("Download the CSV", self._marks_file, "small")
        self._student = kit.field(ipywidgets.Dropdown(description="Hand-in to remove"), "bare")
        self._remove = ConfirmButton(
            teacher.screen, "Remove this hand-in", "Delete all of this work?", self._delete
        )
        self._removing = kit.row(self._student, self._remove.widget)
        self._again = kit.column()
        self.widget = kit.column(
            self._paste_box.widget,
            kit.row(self._count, self._sample.widget, self._names.widget, self._csv),
            self._body,
            self._again,
            self._removing,
            kit.markup(tag("p", PRACTICE, css="dg-soft")),
        )

    def cover(self) -> None:
        self._paste_box.cover()
        self._body.value = ""
        self._offer_to_remove([])
        self._offer_to_mark_again([])

    @property
    def _is_made_up(self) -> bool:
        return self._sample.on and not self._teacher.in_quiz

    def _students(self) -> list[Work]:
        teacher, record = self._teacher, self._teacher.record
        return (
            sample_class(teacher.number, record.rules)
            if self._is_made_up
            else record.students(teacher.set_id)
        )

    def _marks_file(self) -> tuple[str, bytes]:
        record = self._teacher.store.catch_up()
        name = f"{subject_stem(self._teacher.subject)}-{'simulated-' if self._is_made_up else ''}answers.csv"
        return name, mark_book.csv_of(mark_book.student_rows(self._students(), record.rules, record.score_of))

    def draw(self) -> None:
        teacher, made_up, students = self._teacher, self._is_made_up, self._students()
        kit.show(self._sample.widget, not teacher.in_quiz)
        self._paste_box.draw()
        self._count.value = tag("p", tag("b", counted(len(students), "hand-in")))
        kit.show(self._csv, students)
        record = teacher.record
        rows = mark_book.student_rows(students, record.rules, record.score_of) if self._names.on else []
        tables = self._tables(rows) if rows else tag("p", _HIDDEN if students else _NOTHING, css="dg-card")
        self._body.value = join([SIMULATED if made_up else "", tables])
        self._offer_to_remove([] if made_up else rows)
        self._offer_to_mark_again(rows if teacher.in_quiz else [])

    def _tables(self, rows: list[StudentRow]) -> Markup:
        tables = mark_book.tables_of(rows)
        if not self._teacher.in_quiz:
            return join(map(self._table, tables))
        version = self._teacher.quiz.version
        current = [own for own in tables if _quiz_of(own).version == version]
        others = [own for own in tables if own not in current]
        heading = tag("h3", f"Version {version}: the quiz as it is now") if current and others else ""
        return join([heading, *map(self._table, current), *map(self._other_version, others)])

    def _other_version(self, rows: list[StudentRow]) -> Markup:
        questions = rows[0].work.question_set().questions
        asked = (f"**Q{each.label}.** {each.prompt} **{each.key}**" for each in questions)
        return (
            tag("h3", f"Version {_quiz_of(rows).version}: not the quiz as it is now")
            + tag("p", "These students are marked by the questions and answers of their own version.")
            + kit.details("Their questions and answers", items(asked))
            + self._table(rows)
        )

    def _asks_the_same(self, other: QuizSource) -> bool:
        """Whether answers given to `other` are answers to the open quiz's questions."""
        try:
            both = [
                question_set(quiz, self._teacher.record.rules) for quiz in (other.undealt, self._teacher.quiz)
            ]
        except QuizError:
            return False
        then, now = ({each.id: each.stamp for each in asked.questions} for asked in both)
        return then == now

    def _offer_to_mark_again(self, rows: list[StudentRow]) -> None:
        """For a key that was wrong. It is never done unasked."""
        offers = []
        for other in map(_quiz_of, mark_book.tables_of(rows)):
            if other.version != self._teacher.quiz.version and self._asks_the_same(other):
                label = f"Mark version {other.version} again, by the quiz as it is now"
                question = "The questions are the same. Replace the old marks?"
                again = partial(self._mark_again, other.version)
                offers.append(ConfirmButton(self._teacher.screen, label, question, again, "Yes, mark again"))
        old, self._again.children = self._again.children, [each.widget for each in offers]
        kit.discard(*old)
        kit.show(self._again, offers)

    def _mark_again(self, version: str) -> None:
        with self._teacher.store.changing() as record:
            record.mark_again(self._teacher.quiz, version)
        self._teacher.screen.announce("They are marked again.")
        self._teacher.redraw()

    def _table(self, rows: list[StudentRow]) -> Markup:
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
            record.remove_student(self._teacher.set_id, self._student.value)
        self._teacher.screen.announce("The hand-in is removed.")
        self._teacher.redraw()
