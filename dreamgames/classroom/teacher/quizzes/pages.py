"""The list of a class's quizzes, and the page that gives one out."""

from functools import partial

import ipywidgets

from dreamgames.classroom.quizzes.source import QuizError, QuizSource
from dreamgames.classroom.records import quiz_file
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.question_set import subject_stem
from dreamgames.classroom.student.session import text_box
from dreamgames.classroom.teacher.controls import ConfirmButton
from dreamgames.classroom.teacher.hold import HoldCard
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.errors import SaveError
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, name_key, tidy

_ABOUT = "Write your own questions, or take them from the lessons or the explorer. It needs no code."
# Chats often cut a longer message.
_LONG_CODE = 2_000


def _title(typed: str) -> str:
    if not tidy(typed):
        raise QuizError("Type a title for the quiz first.")
    return typed


def _check_title(teacher: TeacherSession, quiz: QuizSource) -> None:
    """A title is only a label, but two that are typed alike here would be mixed up."""
    others = (each for each in teacher.store.catch_up().quizzes.values() if each.id != quiz.id)
    if any(name_key(each.title) == name_key(quiz.title) for each in others):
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
        if quiz.id in self._teacher.store.catch_up().quizzes:
            self._teacher.open_quiz(quiz.id)
        else:
            self._take(quiz)

    def _new(self) -> None:
        quiz = QuizSource.new(_title(self._title.value))
        _check_title(self._teacher, quiz)
        self._title.value = ""
        self._take(quiz)

    def _paste(self) -> None:
        self._take(*quiz_file.from_code(self._code.value))
        self._code.value = ""

    def _upload(self, data: bytes, name: str) -> None:
        self._take(*quiz_file.from_file(data, name, self._teacher.record.rules))

    def _take(self, quiz: QuizSource, setup: ClassSetup | None = None) -> None:
        """A quiz that is new to this class brings its hold, from another class or from its code."""
        teacher, known = self._teacher, self._teacher.store.catch_up().quizzes
        old, lock = known.get(quiz.id), setup.locks.get(quiz.id, "") if setup else ""
        holder = next((each for each in teacher.store.latest() if quiz.id in each.held), None)
        if (
            old
            and old.entries
            and not {each.prompt or each for each in old.entries}
            & {each.prompt or each for each in quiz.entries}
        ):
            # A file with no id is known by its title, and this one has no question in common with ours.
            same = (
                each for each in known.values() if (each.title, each.version) == (quiz.title, quiz.version)
            )
            quiz, old, holder = next(same, None) or quiz.copied(quiz.title), None, None
        teacher.keep_quiz(quiz)
        if quiz.id not in known:
            with teacher.store.changing() as record:
                if holder:
                    record.hold_as(quiz.id, holder, quiz.id)
                elif lock:
                    record.hold(quiz.id, "", lock)
        teacher.open_quiz(quiz.id)
        if old and old.entries != quiz.entries:
            words = "This replaces your version of this quiz. Undo brings that back. No mark has changed."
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
        teacher, old = self._teacher, self._teacher.quiz
        copy = old.copied(_title(self._title.value))
        _check_title(teacher, copy)
        with teacher.store.changing() as record:
            record.keep_quiz(copy)
            record.hold_as(copy.id, record, old.id)
        teacher.open_quiz(copy.id)

    def _rename(self) -> None:
        teacher = self._teacher
        with teacher.store.changing() as record:
            renamed = teacher.quiz.edited(title=_title(self._title.value))
            _check_title(teacher, renamed)
            record.keep_quiz(renamed)
        teacher.open_quiz(renamed.id)

    def _forget(self) -> None:
        teacher, quiz_id = self._teacher, self._teacher.quiz.id
        with teacher.store.changing() as record:
            record.delete_quiz(quiz_id)
        teacher.view.drafts.pop(quiz_id, None)
        teacher.open_quiz("")
