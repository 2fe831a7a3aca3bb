"""What a student's panels for a lesson and a quiz share: the name, the class code, steps and the hold."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.question_set import Subject, id_of, noun_of, question_set
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student import played_out
from dreamgames.classroom.student.questions import QuestionsStep
from dreamgames.classroom.student.session import LessonStep, StudentSession, text_box
from dreamgames.classroom.student.welcome import WelcomePage
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.engine.rules import CLASSIC, Rules, checked_rules
from dreamgames.errors import DreamGamesError, SetupError, brief
from dreamgames.render.html import tag
from dreamgames.storage import codes
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

Steps = Mapping[str, Callable[[StudentSession], LessonStep]]
_PROJECTOR_KEY = "lesson-projector"


def student_screen(styles: str = "") -> Screen:
    own = packaged("dreamgames.classroom.student", "lesson.css") + played_out.stylesheet()
    screen = Screen(styles + markup.stylesheet() + own, "friends")
    kit.styled(screen.root, "lesson")
    return screen


def shown_in_cell(screen: Screen, words: str, **options: Any) -> Any:
    return {**screen.root._repr_mimebundle_(**options), "text/plain": words}


def setup_beside(rules: Rules | None, subject: Subject) -> tuple[ClassSetup | None, str]:
    """The class file beside the notebook, with `rules` in place of its own, and any trouble with it.

    Trouble is not raised, since a student in the code-free app would not see an error in the cell.
    """
    trouble = ""
    try:
        setup = class_setup.beside(Path.cwd())
        if setup and rules is None:
            question_set(subject, setup.rules)
    except DreamGamesError as problem:
        setup = None
        trouble = f"{problem} Tell your teacher. For now, this is the {noun_of(subject)} as it comes."
    return with_rules(setup, rules), trouble


def setup_of(subject: Subject, rules: Rules | None, class_code: object) -> tuple[ClassSetup | None, str]:
    """From a cell's arguments. With no code, it is `setup_beside`."""
    if class_code is None:
        return setup_beside(rules, subject)
    if not isinstance(class_code, str):
        raise SetupError(f'class_code= takes text that begins "DGS", not {brief(class_code)}.')
    return with_rules(class_setup.from_code(class_code), rules), ""


def with_rules(setup: ClassSetup | None, rules: Rules | None) -> ClassSetup | None:
    return setup if rules is None else replace(setup or ClassSetup(), rules=checked_rules(rules))


class StudentPanel:
    """`widgets` go on the screen. Call `see` whenever a browser shows it. `extra` joins the top row."""

    # The first step that shows the box for the reveal word.
    _held_from = 0

    def __init__(
        self, screen: Screen, subject: Subject, setup: ClassSetup | None, steps: Steps, *extra: kit.Widget
    ) -> None:
        self.screen, self._steps, self._names = screen, steps, list(steps)
        self._asked = question_set(subject, setup.rules if setup else CLASSIC)
        self.student: StudentSession | None = None
        self._parts: dict[int, LessonStep] = {}
        self._at, self._begun_on = 0, subject
        self._store = WorkStore(screen, id_of(subject))
        self.welcome = WelcomePage(screen, self._store, subject, setup, self._begin)
        self._title = kit.markup(css="grow")
        self._who = screen.button("", self.leave, "small")
        self._tabs = [
            screen.button(name, partial(self.go, n), "small toggle repeat") for n, name in enumerate(steps)
        ]
        self._word = text_box(screen, "Answers are held back. Reveal word", self._release)
        self._held = kit.row(self._word, screen.button("Reveal", self._release), css="entry held")
        self._code = text_box(screen, "Paste the code from your teacher", self._use_code, "DGS…")
        self._code_row = kit.row(self._code, screen.button("Use this code", self._use_code), css="entry held")
        self._code_switch = screen.switch("Class code", self._ask_for_code)
        self._projector = screen.switch("Projector", self._project, "projector")
        self._page = kit.column(css="pages")
        self._next = screen.button("", lambda: self.go(self._at + 1), "onward next")
        self._workspace = kit.column(
            self._code_row,
            kit.row(*self._tabs, css="choice steps fold"),
            self._held,
            self._page,
            kit.row(self._next, css="foot go-on"),
        )
        top = kit.row(self._title, self._who, *extra, self._code_switch, self._projector, css="top")
        self.widgets = top, self.welcome.widget, self._workspace
        self._draw()
        screen.on_return(self._catch_up)

    def _catch_up(self) -> None:
        """So that the code on show has what was answered in another tab."""
        if self.student is not None and self._store.catch_up(self.student.work):
            self._draw()
            self._redraw_part()

    def _reach(self, work: Work) -> int:
        """The last step that is open to this work."""
        return len(self._steps) - 1

    def see(self) -> None:
        self._project(self.screen.large or _PROJECTOR_KEY in self.screen.stored_for_tab)
        self.welcome.see()
        work = self._store.in_tab()
        if self.student is not None and (work is None or work.id != self.student.work.id):
            # Another tab has joined this kernel, and it may be somebody else's.
            self.leave()
        if self.student is None and work is not None:
            self.welcome.carry_on(work)

    def _project(self, on: bool) -> None:
        self._projector.on = on
        self.screen.set_large(on)
        self.screen.store(_PROJECTOR_KEY, "on" if on else None, for_tab=True)

    def _ask_for_code(self, on: bool) -> None:
        self._draw()
        if on:
            self.screen.focus(self._code)

    def _use_code(self) -> None:
        self._follow(self._code.value)

    def _follow(self, class_code: str) -> None:
        """The steps are made again, as the code may change the rules or what is held back."""
        if self.student is not None:
            work = self.student.work
            self.welcome.use_class_code(class_code)
            self.leave()
            self.screen.notify(f"This {noun_of(work.subject)} follows your class code.", "info")
            self.welcome.carry_on(work)

    def _begin(self, work: Work) -> None:
        self.student = StudentSession(self.screen, self._store, work, self._draw)
        self.student.revisit = self._revisit
        self._begun_on = work.subject
        self.go(min(work.step, self._reach(work)))

    def _revisit(self, question: Question) -> None:
        self.go(self._names.index("Exit" if question.id == "exit" and "Exit" in self._names else "Questions"))
        if isinstance(self.part, QuestionsStep):
            self.part.open(question)

    def leave(self) -> None:
        if self.student is not None:
            self.part.hide()
            self.student.close()
            self.welcome.remember(self.student.work)
        self._store.leave()
        self.student, self._page.children, self._code_switch.on = None, (), False
        self._word.value = self._code.value = ""
        for part in self._parts.values():
            kit.discard(part.widget)
        self._parts.clear()
        self._draw()

    @property
    def part(self) -> LessonStep:
        return self._parts[self._at]

    def go(self, step: int) -> None:
        """Open a step. Its widgets are made at the first visit, so that none holds an answer early."""
        step = min(step, len(self._steps) - 1)
        if self.student is None or step > self._reach(self.student.work):
            raise LessonError("Lock in your prediction first.")
        if self._at in self._parts:
            self.part.hide()
        if step not in self._parts:
            self._parts[step] = self._steps[self._names[step]](self.student)
            self._page.children = [*self._page.children, self._parts[step].widget]
        self._at = self.student.work.step = step
        for index, part in self._parts.items():
            kit.show(part.widget, index == step)
        self.screen.announce(f"Step {step + 1} of {len(self._steps)}: {self._names[step]}.")
        self.student.save()
        self.part.draw()
        self.screen.focus(self._tabs[step])
        self.screen.scroll_into_view()

    def _release(self) -> None:
        if codes.PATTERN.search(self._word.value):
            self._follow(self._word.value)
        elif self.student is not None:
            self.student.release(self._word.value)
            self._redraw_part()
            self.screen.announce("The answers are revealed.")

    def _redraw_part(self) -> None:
        """The steps are made again if the questions have changed, as a sealed quiz's do when it opens."""
        if self.student is not None and self.student.work.subject != self._begun_on:
            work = self.student.work
            self.leave()
            self._begin(self._store.take(work))
        self.part.draw()

    def _draw(self) -> None:
        student = self.student
        asked = student.work.question_set() if student else self._asked
        self._title.value = tag("h2", tag("span", asked.kicker, css="dg-number"), " ", asked.title)
        kit.show(self.welcome.widget, student is None)
        kit.show(self._workspace, student is not None)
        kit.show(self._who, student is not None)
        kit.show(self._code_switch, student is not None)
        kit.show(self._code_row, self._code_switch.on)
        self._who.description = f"{student.work.name} (not you?)" if student else ""
        if student is None:
            return
        reach = self._reach(student.work)
        for index, tab in enumerate(self._tabs):
            tab.disabled = index > reach
            tab.on = index == self._at
        kit.show(self._held, student.work.held and self._at >= self._held_from)
        kit.show(self._next, self._at < reach and self.part.finished)
        self._next.description = f"Next: {self._names[min(self._at + 1, reach)]}"
