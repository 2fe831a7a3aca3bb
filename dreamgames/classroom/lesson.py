"""`dg.lesson`: a whole lesson as one panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from dreamgames.classroom import class_setup, lessons, markup
from dreamgames.classroom.class_setup import ClassSetup
from dreamgames.classroom.model import Lesson, LessonError, Verdict
from dreamgames.classroom.student.opening import Predict, warm_up
from dreamgames.classroom.student.play import Play, activity_of
from dreamgames.classroom.student.quiz import QuestionsStep, WorkingStep
from dreamgames.classroom.student.results import ResultsStep
from dreamgames.classroom.student.session import LessonStep, StudentSession, text_box
from dreamgames.classroom.student.simulating import Simulate
from dreamgames.classroom.student.welcome import WelcomePage
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.classroom.work import Work
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import DreamGamesError, SetupError, brief
from dreamgames.render.html import NO_MATHS, tag
from dreamgames.storage import codes
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen
from dreamgames.wording import listed

STEPS: dict[str, Callable[[StudentSession], LessonStep]] = {
    "Warm up": warm_up,
    "Predict": Predict,
    "Play": Play,
    "Simulate": Simulate,
    "Work it out": WorkingStep,
    "Questions": lambda student: QuestionsStep(
        student, student.lesson.questions, "Have paper handy. Hints are free, and you can try again."
    ),
    "Exit": lambda student: QuestionsStep(
        student, [student.lesson.exit], "One last question, in a new setting. Try this one on your own."
    ),
    "Chart and hand in": ResultsStep,
}
_NAMES = list(STEPS)
_PROJECTOR_KEY = "lesson-projector"
PREDICT, WORKING = _NAMES.index("Predict"), _NAMES.index("Work it out")


class Report(Verdict):
    """What `check` found, as a cell shows it."""

    def __repr__(self) -> str:
        lead = {"right": "Passed.", "wrong": "Not yet.", "unread": "Over to you."}[self.status]
        return f"{lead} {self.message}"

    def _repr_html_(self) -> str:
        edge, fill = {"right": ("#1f6631", "#dcf6df"), "wrong": ("#9e1620", "#fde4e6")}.get(
            self.status, ("#855800", "#fdf0cd")
        )
        style = f"margin:0;padding:.5em .8em;border-left:4px solid {edge};background:{fill};color:#17323f"
        return tag("p", repr(self), css=NO_MATHS, role="status", style=style)


class LessonPanel:
    """`rules` are the rules in force, and `check(function)` judges a "go further" function."""

    def __init__(self, number: int, setup: ClassSetup | None) -> None:
        self._lesson = lessons.build(number, setup.rules if setup else None)
        styles = activity_of(number).base_styles() + markup.stylesheet() + markup.stylesheet("lesson.css")
        self.screen = screen = Screen(styles, "friends")
        kit.styled(screen.root, "lesson")
        self.student: StudentSession | None = None
        self._parts: dict[int, LessonStep] = {}
        self._at = 0
        self._passed: set[str] = set()
        self._store = WorkStore(screen, number)
        self.welcome = WelcomePage(screen, self._store, number, setup, self._begin)
        self._title = kit.markup(css="grow")
        self._who = screen.button("", self._leave, "small")
        self._tabs = [
            screen.button(name, partial(self.go, n), "small toggle repeat") for n, name in enumerate(STEPS)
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
            kit.row(self._next, css="foot"),
        )
        top = kit.row(self._title, self._who, self._code_switch, self._projector)
        screen.show(top, self.welcome.widget, self._workspace)
        screen.on_page(self._page_loaded)
        self._draw()

    @property
    def lesson(self) -> Lesson:
        return self.student.lesson if self.student else self._lesson

    @property
    def rules(self) -> Rules:
        return self.lesson.rules

    def check(self, function: Callable[..., Any]) -> Report:
        """Judge one of this lesson's functions, which it knows by name."""
        exercises = {exercise.name: exercise for exercise in self.lesson.exercises}
        if not callable(function):
            raise LessonError(
                f"Give check the function itself, with no brackets after it, not {brief(function)}."
            )
        name = getattr(function, "__name__", "")
        if name not in exercises:
            raise LessonError(
                f"This lesson checks {listed(list(exercises)) or 'nothing'}, but not {brief(name)}."
            )
        report = Report(*exercises[name].check(function))
        if report.status == "right":
            if self.student is None:
                self._passed.add(name)
            elif name not in self.student.work.passed:
                self.student.work.passed.append(name)
                self.student.save()
                self.part.draw()
        self.screen.announce("" if report.status == "unread" else repr(report))
        return report

    def __repr__(self) -> str:
        return repr(self.lesson)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {**self.screen.root._repr_mimebundle_(**options), "text/plain": repr(self)}

    def _page_loaded(self, page: Page) -> None:
        self._project(self.screen.large or _PROJECTOR_KEY in page.stored_for_tab)
        self.welcome.see(page)
        work = self._store.in_tab()
        if self.student is not None and (work is None or work.id != self.student.work.id):
            # Another tab has joined this kernel, and it may be somebody else's.
            self._leave()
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
            self._leave()
            self.screen.notify("This lesson follows your class code.", "info")
            self.welcome.carry_on(work)

    def _begin(self, work: Work) -> None:
        work.passed, self._passed = sorted({*work.passed, *self._passed}), set()
        self.student = StudentSession(self.screen, self._store, work, self._draw)
        self.go(min(work.step, len(STEPS) - 1 if work.prediction else PREDICT))

    def _leave(self) -> None:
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
        if self.student is None or (step > PREDICT and not self.student.work.prediction):
            raise LessonError("Lock in your prediction first.")
        step = min(step, len(STEPS) - 1)
        if self._at in self._parts:
            self.part.hide()
        if step not in self._parts:
            self._parts[step] = STEPS[_NAMES[step]](self.student)
            self._page.children = [*self._page.children, self._parts[step].widget]
        self._at = self.student.work.step = step
        for index, part in self._parts.items():
            kit.show(part.widget, index == step)
        self.screen.announce(f"Step {step + 1} of {len(STEPS)}: {_NAMES[step]}.")
        self.student.save()
        self.part.draw()
        self.screen.focus(self._tabs[step])
        self.screen.scroll_into_view()

    def _release(self) -> None:
        if codes.PATTERN.search(self._word.value):
            self._follow(self._word.value)
        elif self.student is not None:
            self.student.release(self._word.value)
            self.screen.announce("The answers are revealed.")
            self.part.draw()

    def _draw(self) -> None:
        student, lesson = self.student, self.lesson
        self._title.value = tag(
            "h2", tag("span", f"Lesson {lesson.number}", css="dg-number"), " ", lesson.title
        )
        kit.show(self.welcome.widget, student is None)
        kit.show(self._workspace, student is not None)
        kit.show(self._who, student is not None)
        kit.show(self._code_switch, student is not None)
        kit.show(self._code_row, self._code_switch.on)
        self._who.description = f"{student.work.name} (not you?)" if student else ""
        if student is None:
            return
        reach = len(STEPS) - 1 if student.work.prediction else PREDICT
        for index, tab in enumerate(self._tabs):
            tab.disabled = index > reach
            tab.on = index == self._at
        kit.show(self._held, student.work.held and self._at >= WORKING)
        kit.show(self._next, self._at < reach and self.part.finished)
        self._next.description = f"Next: {_NAMES[min(self._at + 1, reach)]}"


def lesson(number: int, rules: Rules | None = None, *, class_code: str | None = None) -> LessonPanel:
    """A lesson, by its number, as a cell's result.

    With no `class_code`, a `class.txt` beside the notebook gives the teacher's rules and holds the answers
    back. `rules` replaces the rules of either.
    """
    number, trouble = lessons.checked_number(number), ""
    if class_code is not None and not isinstance(class_code, str):
        raise SetupError(f'class_code= takes text that begins "DGS", not {brief(class_code)}.')
    if class_code is not None:
        setup: ClassSetup | None = class_setup.from_code(class_code)
    else:
        # A student in the code-free app would not see an error in the cell.
        try:
            setup = class_setup.beside(Path.cwd())
            if setup and rules is None:
                lessons.build(number, setup.rules)
        except DreamGamesError as problem:
            setup, trouble = None, f"{problem} Tell your teacher. For now, this is the lesson as it comes."
    if rules is not None:
        setup = replace(setup or ClassSetup(), rules=checked_rules(rules))
    panel = LessonPanel(number, setup)
    if trouble:
        panel.screen.notify(trouble)
    return panel
