"""The page that gives a quiz out: by code or file, in versions, or as a question bank."""

import secrets
from functools import partial

import ipywidgets

from dreamgames.classroom.handouts import banks
from dreamgames.classroom.quizzes.source import MAX_VERSIONS, QuizError, QuizSource
from dreamgames.classroom.records import holds, quiz_file
from dreamgames.classroom.records.question_set import subject_stem
from dreamgames.classroom.teacher.controls import ConfirmButton
from dreamgames.classroom.teacher.hold import HoldCard
from dreamgames.classroom.teacher.quizzes.pages import check_title, typed_title
from dreamgames.classroom.teacher.quizzes.versions import VersionCount, versions_of
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.errors import SaveError
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

# Chats often cut a longer message.
_LONG_CODE = 2_000
_ABOUT_FILE = "Keep it, share it with another teacher, or edit it in a text editor. It shows the answers."
_ABOUT_BANK = "A question bank has the answers too. Each skill becomes a group of versions to draw from."
_ABOUT_VERSIONS = (
    "In the Room, each student gets their own version with no more to do. Otherwise, post this file and "
    "give each student a number. They choose “Quiz” on the start page, and open it. Its keys are sealed."
)


class GiveOutPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._hold = HoldCard(teacher, "quiz code")
        self._about, self._code, self._file = kit.markup(), kit.markup(), kit.markup()
        self._count = VersionCount(teacher)
        self._students = screen.download_button("Download the students’ file", self._students_file, "primary")
        self._number = kit.field(ipywidgets.Dropdown(description="Or show one version’s code"))
        screen.observe(self._number, lambda _: self._draw_code())
        each_bank = [
            screen.download_button(f"Download {each.name}", partial(self._bank, each), "small")
            for each in banks.FORMATS.values()
        ]
        self._keeping = kit.column(self._file, kit.row(*each_bank), css="card")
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
        self._versions = kit.column(kit.row(self._count.widget, self._students, css="entry"), self._number)
        giving = kit.column(self._about, self._versions, self._code, css="card")
        self.widget = kit.row(self._hold.widget, giving, self._keeping, title, css="settings")

    def cover(self) -> None:
        self._hold.cover()
        self._delete.close()
        self._file.value = self._title.value = ""

    @property
    def _is_numbered(self) -> bool:
        """An open quiz needs only one code, since each student's own computer draws their questions."""
        return self._teacher.quiz.varies and self._teacher.set_id in self._teacher.record.held

    def draw(self) -> None:
        quiz, count = self._teacher.quiz, holds.version_count(self._teacher.record, self._teacher.quiz)
        self._hold.draw()
        self._count.draw()
        options = (("Choose…", 0), *((f"Version {n}", n) for n in range(1, min(count, MAX_VERSIONS) + 1)))
        if options != self._number.options:
            self._number.options, self._number.index = options, 0
        kit.show(self._versions, self._is_numbered)
        kit.show(self._keeping, quiz.entries)
        self._about.value = tag("h3", "Quiz code")
        if self._is_numbered:
            self._about.value = tag("h3", "A version for each student") + tag("p", _ABOUT_VERSIONS)
        self._draw_code()
        try:
            file = kit.download("Download the quiz file", quiz_file.file_name(quiz), quiz_file.text_of(quiz))
        except QuizError as problem:
            file = tag("span", problem, css="dg-refused")
        parts = tag("p", _ABOUT_FILE), tag("p", file), tag("p", _ABOUT_BANK)
        self._file.value = tag("h3", "Quiz file, Canvas and Moodle") + Markup().join(parts)

    def _draw_code(self) -> None:
        try:
            self._code.value = self._about_code(self._teacher.quiz)
        except (QuizError, SaveError) as problem:
            self._code.value = tag("p", problem, css="dg-refused")

    def _about_code(self, quiz: QuizSource) -> Markup:
        record, count = self._teacher.record, len(self._teacher.question_set.questions)
        if self._is_numbered:
            chosen = [each for each in versions_of(self._teacher) if each.number == self._number.value]
            return (
                kit.copyable(holds.students_code(record, chosen[0]), "the quiz code") if chosen else Markup()
            )
        code = holds.students_code(record, quiz)
        words = (
            "Post this for your class. Students choose “Quiz” on the start page, and paste it. "
            f"It holds {counted(count, 'question')} (version {quiz.version})"
        )
        words += ", with the answers held back and sealed." if quiz.id in record.held else "."
        if len(code) > _LONG_CODE:
            words += f" It has {len(code):,} characters. If your chat cuts it short, post it in a text file."
        file = kit.download("Download the code as a file", f"{subject_stem(quiz)}.txt", f"{code}\n")
        return tag("p", words) + kit.copyable(code, "the quiz code") + tag("p", file)

    def _students_file(self) -> tuple[str, bytes]:
        teacher = self._teacher
        teacher.store.catch_up()
        each = versions_of(teacher) if self._is_numbered else [teacher.quiz]
        text = quiz_file.students_file([holds.students_code(teacher.record, copy) for copy in each])
        return f"{subject_stem(teacher.quiz)}-for-students.txt", text.encode()

    def _bank(self, kind: banks.BankFormat) -> tuple[str, bytes]:
        record, quiz = self._teacher.store.catch_up(), self._teacher.quiz
        groups = banks.groups_of(quiz, record.rules, holds.version_count(record, quiz), secrets.token_hex(16))
        return subject_stem(quiz) + kind.ending, kind.write(quiz, groups)

    def _copy(self) -> None:
        """It gets its own word, or revealing one would open the other."""
        teacher, old = self._teacher, self._teacher.quiz
        copy = old.copied(typed_title(self._title.value))
        check_title(teacher, copy)
        with teacher.store.changing() as record:
            record.keep_quiz(copy)
            if old.id in record.held:
                holds.hold_back(record, copy.id)
        teacher.open_quiz(copy.id)

    def _rename(self) -> None:
        teacher = self._teacher
        with teacher.store.changing() as record:
            renamed = teacher.quiz.edited(title=typed_title(self._title.value))
            check_title(teacher, renamed)
            record.keep_quiz(renamed)
        teacher.open_quiz(renamed.id)

    def _forget(self) -> None:
        teacher, quiz_id = self._teacher, self._teacher.quiz.id
        with teacher.store.changing() as record:
            record.delete_quiz(quiz_id)
        teacher.view.drafts.pop(quiz_id, None)
        teacher.open_quiz("")
