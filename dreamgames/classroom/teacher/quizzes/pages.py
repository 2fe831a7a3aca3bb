"""The list of a class's quizzes, and the page that gives one out."""

from functools import partial

import ipywidgets

from dreamgames.classroom.quizzes.source import QuizError, QuizSource, source_from
from dreamgames.classroom.records import quiz_file
from dreamgames.classroom.records.work import subject_stem
from dreamgames.classroom.student.session import text_box
from dreamgames.classroom.teacher.controls import ConfirmButton
from dreamgames.classroom.teacher.hold import HoldCard
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.errors import SaveError
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, tidy

_ABOUT = "Write your own questions, or take them from the lessons or the explorer. It needs no code."
# Chats often cut a longer message.
_LONG_CODE = 2_000


def _titled(title: str, like: QuizSource | None = None) -> QuizSource:
    if not tidy(title):
        raise QuizError("Type a title for the quiz first.")
    return source_from({"title": title, "question": like.entries if like else ()})


def _check_is_new(teacher: TeacherSession, quiz: QuizSource) -> None:
    if quiz.id in teacher.store.catch_up().quizzes:
        raise QuizError(f"This class has a quiz called “{quiz.title}” already. Choose another title.")


class QuizListPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._title = text_box(screen, "Title of a new quiz", self._new)
        self._code = text_box(screen, "Quiz code", self._paste, "DGQ…")
        upload = screen.upload_button("Open a quiz file", self._upload, accept="", limit=quiz_file.MAX_BYTES)
        self._list = kit.column(css="card")
        new = kit.column(
            kit.markup(tag("h3", "Write a quiz") + tag("p", _ABOUT)),
            kit.row(self._title, screen.button("Start the quiz", self._new, "primary"), css="entry"),
            css="card",
        )
        old = kit.column(
            kit.markup(tag("h3", "Open a quiz from somewhere else")),
            kit.row(self._code, screen.button("Open this code", self._paste), css="entry"),
            kit.row(kit.styled(upload, "small")),
            css="card",
        )
        self.widget = kit.column(kit.row(new, old, css="settings"), self._list)

    def draw(self) -> None:
        record = self._teacher.record
        rows = [
            self._row(quiz, "Open", counted(len(record.students(quiz.id)), "hand-in"))
            for quiz in record.quizzes.values()
        ]
        listed = set(record.quizzes)
        for other in self._teacher.store.latest():
            elsewhere = [quiz for quiz in other.quizzes.values() if quiz.id not in listed]
            rows += [self._row(quiz, "Copy to this class", f"in {other.name}") for quiz in elsewhere]
            listed |= other.quizzes.keys()
        old, self._list.children = self._list.children, rows
        kit.discard(*old)
        kit.show(self._list, rows)

    def _row(self, quiz: QuizSource, label: str, about: str) -> kit.Widget:
        words = Markup('<p><b><bdi>{}</bdi></b> <span class="dg-soft">{}, {}</span></p>').format(
            quiz.title, counted(len(quiz.entries), "question"), about
        )
        button = self._teacher.screen.button(
            label, partial(self._choose, quiz), name=f"{label}: {quiz.title}"
        )
        return kit.row(kit.markup(words, "grow"), button, css="printable")

    def _choose(self, quiz: QuizSource) -> None:
        self._take(self._teacher.store.catch_up().quizzes.get(quiz.id, quiz))

    def _new(self) -> None:
        quiz = _titled(self._title.value)
        _check_is_new(self._teacher, quiz)
        self._title.value = ""
        self._take(quiz)

    def _paste(self) -> None:
        self._take(quiz_file.from_code(self._code.value).source)
        self._code.value = ""

    def _upload(self, data: bytes, name: str) -> None:
        self._take(quiz_file.from_file(data, name, self._teacher.record.rules).source)

    def _take(self, quiz: QuizSource) -> None:
        teacher = self._teacher
        old = teacher.store.catch_up().quizzes.get(quiz.id)
        if old != quiz:
            teacher.keep_quiz(quiz)
        teacher.open_quiz(quiz.id)
        if old and old.entries != quiz.entries:
            words = "This replaces your quiz with the same title. Undo brings that back. No mark has changed."
            teacher.screen.notify(words, "info")


class GiveOutPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._hold = HoldCard(teacher, "quiz code")
        self._code, self._file = kit.markup(css="card"), kit.markup(css="card")
        self._title = kit.field(ipywidgets.Text(description="Another title"), "grow")
        self._delete = ConfirmButton(screen, "Delete this quiz", "Delete it and its hand-ins?", self._forget)
        title = kit.column(
            kit.markup(tag("h3", "Rename, copy or delete")),
            kit.row(
                self._title,
                screen.button("Rename", self._rename, "small"),
                screen.button("Make a copy", self._copy, "small"),
                css="entry",
            ),
            self._delete.widget,
            css="card",
        )
        self.widget = kit.row(self._hold.widget, self._code, self._file, title, css="settings")

    def cover(self) -> None:
        self._hold.cover()
        self._delete.close()
        self._file.value = self._title.value = ""

    def draw(self) -> None:
        quiz = self._teacher.quiz
        self._hold.draw()
        self._file.value = ""
        try:
            self._code.value = tag("h3", "Quiz code") + self._about_code(quiz)
            file = kit.download("Download the quiz file", quiz_file.file_name(quiz), quiz_file.text_of(quiz))
        except QuizError as problem:
            self._code.value = tag("h3", "Quiz code") + tag("p", problem, css="dg-refused")
            return
        words = (
            "Keep it, share it with another teacher, or edit it in a text editor. It shows the answers. "
            "It leaves out the class’s rules and the reveal word."
        )
        self._file.value = tag("h3", "Quiz file") + tag("p", words) + tag("p", file)

    def _about_code(self, quiz: QuizSource) -> Markup:
        record, count = self._teacher.record, len(self._teacher.question_set.questions)
        try:
            code = quiz_file.code_of(quiz, record.setup)
        except SaveError as problem:
            return tag("p", problem, css="dg-refused")
        words = (
            "Post this for your class. Students choose “Quiz” on the start page, and paste it. "
            f"It holds {counted(count, 'question')} (version {quiz.version})"
        )
        words += ", with the answers held back." if quiz.id in record.held else "."
        if len(code) > _LONG_CODE:
            words += f" It has {len(code):,} characters. If your chat cuts it short, post it in a text file."
        file = kit.download("Download the code as a file", f"{subject_stem(quiz)}.txt", f"{code}\n")
        return tag("p", words) + kit.copyable(code, "the quiz code") + tag("p", file)

    def _copy(self) -> None:
        teacher = self._teacher
        copy = _titled(self._title.value, teacher.quiz)
        _check_is_new(teacher, copy)
        teacher.keep_quiz(copy)
        teacher.open_quiz(copy.id)

    def _rename(self) -> None:
        teacher, old = self._teacher, self._teacher.quiz
        new = _titled(self._title.value, old)
        if new.id != old.id:
            _check_is_new(teacher, new)
            if teacher.record.students(old.id):
                raise QuizError("Its hand-ins know it by this title, so it stays. Make a copy instead.")
        with teacher.store.changing() as record:
            record.rename_quiz(old.id, new)
        if draft := teacher.view.drafts.pop(old.id, None):
            teacher.view.drafts[new.id] = draft
        teacher.open_quiz(new.id)

    def _forget(self) -> None:
        teacher, quiz_id = self._teacher, self._teacher.quiz.id
        with teacher.store.changing() as record:
            record.delete_quiz(quiz_id)
        teacher.view.drafts.pop(quiz_id, None)
        teacher.open_quiz("")
