"""The student's panel for a teacher's quiz, and the page before it, where its code is pasted."""

from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import quiz_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.question_set import name_of
from dreamgames.classroom.records.quiz_file import GivenQuiz
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.handing_in import HandInStep
from dreamgames.classroom.student.panel import (
    Steps,
    StudentPanel,
    setup_beside,
    shown_in_cell,
    student_screen,
)
from dreamgames.classroom.student.questions import TRY_AGAIN, QuestionsStep
from dreamgames.classroom.student.session import StudentSession, text_box
from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError
from dreamgames.render.html import tag
from dreamgames.storage import codes, files
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page

_OPEN_IN_TAB, _SEEN = "quiz-open", "quiz-code:"
_HELD = "Have paper ready. Nothing is marked yet. You can change any answer until you use the reveal word."
_OVER = "The answers are revealed, so yours can no longer change."
_HOW = (
    "Your teacher will give you a **quiz code**. It is long, and it begins with DGQ. "
    "Paste all of it here. If it came as a file, open that below.",
    "Did you begin on another computer? Paste your answers code, or open your answers file.",
)


def quiz_questions(student: StudentSession) -> QuestionsStep:
    work = student.work
    intro = _HELD if work.held else _OVER if work.is_final else TRY_AGAIN
    return QuestionsStep(student, work.question_set().questions, intro)


_STEPS: Steps = {"Questions": quiz_questions, "Hand in": HandInStep}


class QuizPanel:
    """With no quiz `given`, it asks for a code, and each tab comes back to the quiz that it had open."""

    def __init__(self, given: GivenQuiz | None = None) -> None:
        self.screen = screen = student_screen()
        self.pages: StudentPanel | None = None
        self._is_fixed, self._given = given is not None, given
        self._code = text_box(screen, "Quiz code", self._open_code, "DGQ…")
        self._seen = kit.row()
        self._version = kit.field(ipywidgets.Dropdown(description="Which version did your teacher give you?"))
        choose = screen.button("Open this version", self._open_version, "primary")
        self._versions, self._each_code = kit.row(self._version, choose, css="entry hidden"), list[str]()
        upload = screen.upload_button(
            "Open a quiz file or an answers file",
            self._open_file,
            accept="",
            limit=quiz_file.MAX_STUDENTS_BYTES,
        )
        self._asking = kit.column(
            kit.markup(tag("h2", "Your teacher’s quiz")),
            kit.column(
                kit.markup(markup.html_of(_HOW[:1])),
                kit.row(
                    self._code, screen.button("Open the quiz", self._open_code, "primary next"), css="entry"
                ),
                self._versions,
                self._seen,
                css="card",
            ),
            kit.markup(tag("p", _HOW[1], css="dg-soft")),
            kit.row(kit.styled(upload, "small")),
        )
        self._show(given)
        screen.on_page(self._see)

    def __repr__(self) -> str:
        return f"<Quiz: {self._given.source.title}>" if self._given else "<Quiz: paste its code>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return shown_in_cell(self.screen, repr(self), **options)

    def _show(self, given: GivenQuiz | None) -> None:
        old, self._given, self.pages = self.pages, given, None
        if given is None:
            self.screen.show(self._asking)
        else:
            another = [] if self._is_fixed else [self.screen.button("Another quiz", self._close, "small")]
            self.pages = StudentPanel(self.screen, given.source, given.setup, _STEPS, *another)
            self.screen.show(*self.pages.widgets)
        if old:
            old.student = None
            kit.discard(*old.widgets)

    def _see(self, _page: Page) -> None:
        if not self._is_fixed:
            in_tab = _read(self.screen.stored_for_tab.get(_OPEN_IN_TAB, ""))
            if in_tab != self._given:
                self._show(in_tab)
            self._offer_seen()
        if self.pages:
            self.pages.see()

    def _offer_seen(self) -> None:
        seen = (_read(code) for key, code in self.screen.stored.items() if key.startswith(_SEEN))
        old = self._seen.children
        self._seen.children = [
            self.screen.button(f"Open again: {given.source.title}", partial(self._open, given), "small")
            for given in seen
            if given
        ]
        kit.discard(*old)

    def _open(self, given: GivenQuiz) -> StudentPanel:
        setup = given.setup or setup_beside(None, given.source)[0] or ClassSetup()
        code = quiz_file.code_of(given.source, setup)
        self._show(quiz_file.from_code(code))
        self.screen.store(_OPEN_IN_TAB, code, for_tab=True)
        self.screen.store(_SEEN + given.source.id, code)
        self._code.value, self._each_code = "", []
        kit.show(self._versions, False)
        assert self.pages is not None
        self.pages.see()
        self.screen.announce(f"Quiz: {given.source.title}.")
        self.pages.welcome.take_focus()
        return self.pages

    def _close(self) -> None:
        if self.pages:
            self.pages.leave()
        self.screen.store(_OPEN_IN_TAB, None, for_tab=True)
        self._show(None)
        self._offer_seen()
        self.screen.focus(self._code)

    def _bring(self, work: Work) -> None:
        if work.quiz is None:
            raise LessonError(f"That work is for {name_of(work.subject)}. Open it from the start page.")
        setup = ClassSetup(work.question_set().rules, {work.set_id: work.lock} if work.held else {})
        self._open(GivenQuiz(work.quiz, setup)).welcome.carry_on(work)

    def _open_code(self) -> None:
        typed = self._code.value
        if codes.kind_of(typed) == "A":
            self._bring(works.from_code(typed))
        elif not self._offer_versions(typed):
            self._open(quiz_file.from_code(typed))

    def _offer_versions(self, text: str) -> bool:
        """Whether there are several to choose from."""
        self._each_code = [] if "[[" in text else quiz_file.codes_in(text)
        if len(self._each_code) < 2:
            return False
        each = [(f"Version {at + 1}", at) for at in range(len(self._each_code))]
        self._version.options, self._version.index = [("Choose…", -1), *each], 0
        kit.show(self._versions, True)
        self.screen.focus(self._version)
        return True

    def _open_version(self) -> None:
        if not 0 <= self._version.value < len(self._each_code):
            raise LessonError("Choose your version first. Your teacher will tell you its number.")
        self._open(quiz_file.from_code(self._each_code[self._version.value]))

    def _open_file(self, data: bytes, name: str) -> None:
        text = files.decode(data)
        if works.FORMAT.key in text or codes.kind_of(text) == "A":
            self._bring(works.from_file(data, name))
        elif not self._offer_versions(text):
            self._open(quiz_file.from_file(data, name))


def _read(code: str) -> GivenQuiz | None:
    with suppress(DreamGamesError):
        return quiz_file.from_code(code)
    return None


def panel_in_cell(source: QuizSource, rules: Rules | None) -> QuizPanel:
    setup, trouble = setup_beside(rules, source)
    panel = QuizPanel(GivenQuiz(source, setup))
    if trouble:
        panel.screen.notify(trouble)
    return panel
