"""The teacher's panel: a lesson, a class, and a page for each job."""

from collections.abc import Callable
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

import ipywidgets

from dreamgames.classroom import class_setup, lessons, markup
from dreamgames.classroom.model import LessonError
from dreamgames.classroom.teacher.pages import DataPage, HandInsPage, PlanPage, PrintPage
from dreamgames.classroom.teacher.phones import PhonesPage
from dreamgames.classroom.teacher.route import RoutePage
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.classroom.teacher.set_up import SetUpPage
from dreamgames.engine.rules import CLASSIC, Rules, checked_rules
from dreamgames.errors import SaveError
from dreamgames.storage.files import packaged
from dreamgames.widgets import bridge, kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

_PAGES: dict[str, Callable[[TeacherSession], TeacherPage]] = {
    "Plan": PlanPage,
    "Set up": SetUpPage,
    "Print": PrintPage,
    "Ten-minute route": RoutePage,
    "Class data": DataPage,
    "Phones": PhonesPage,
    "Hand-ins": HandInsPage,
}


def _styles() -> str:
    own = (files("dreamgames.classroom.teacher") / "teacher.css").read_text(encoding="utf-8")
    return (
        packaged("dreamgames.games", "games.css")
        + markup.stylesheet()
        + markup.stylesheet("lesson.css")
        + own
    )


class TeacherPanel:
    """Shows itself as a cell's result. `rules` are the open class's."""

    def __init__(self, number: int | None = None, rules: Rules | None = None) -> None:
        self._wanted = None if number is None else lessons.checked_number(number)
        self._given = None if rules is None else checked_rules(rules)
        self._screen = screen = Screen(_styles(), "friends")
        self._teacher = TeacherSession(screen, self._draw, self._begin)
        self._open_latest()
        self._phones = PhonesPage(self._teacher)
        self._pages: dict[str, TeacherPage] = {"Phones": self._phones}
        self._page: TeacherPage | None = None
        titles = [(f"{number}. {title}", number) for number, title in lessons.TITLES.items()]
        self._lesson = kit.field(
            ipywidgets.Dropdown(description="Lesson", options=titles), "bare lesson-list"
        )
        self._tabs = ButtonGroup(
            screen, "Page", {name: name for name in _PAGES}, "Plan", lambda _: self._turn(), "pages-bar"
        )
        self._class, self._refusal, self._holder = kit.html(css="grow class-name"), kit.html(), kit.column()
        top = kit.row(self._lesson, self._class, screen.projector_button(), css="top")
        screen.show(kit.column(top, self._tabs.widget, css="masthead"), self._refusal, self._holder)
        kit.styled(screen.root, "lesson teacher")
        self._begin()
        screen.observe(self._lesson, self._choose_lesson)
        screen.on_page(self._recover)

    @property
    def rules(self) -> Rules:
        return self._teacher.record.rules

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {**self._screen.root._repr_mimebundle_(**options), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Teacher’s panel: lesson {self._teacher.number}>"

    def _open_latest(self) -> None:
        store = self._teacher.store
        fitting = (each for each in store.latest() if self._given in (None, each.rules))
        store.open(next(fitting, None) or store.new_class(self._given or self._rules_beside()))
        self._teacher.number = self._wanted or store.record.lesson

    def _rules_beside(self) -> Rules:
        try:
            setup = class_setup.beside(Path.cwd())
        except SaveError as problem:
            self._screen.report(problem)
            return CLASSIC
        return setup.rules if setup else CLASSIC

    def _recover(self, page: bridge.Page) -> None:
        store = self._teacher.store
        blank = store.record.id if store.untouched else None
        if store.recover(page):
            if blank:
                del store.classes[blank]
                self._open_latest()
            self._begin()

    def _choose_lesson(self, number: int) -> None:
        if number != self._teacher.number:
            with self._teacher.store.changing() as record:
                record.lesson = self._teacher.number = number
            self._begin()

    def _begin(self) -> None:
        self._lesson.value = self._teacher.number
        self._phones.follow()
        self._turn()

    def _turn(self) -> None:
        if self._page:
            self._page.cover()
        self._teacher.store.catch_up()
        name = self._tabs.value
        try:
            if name != "Set up":
                lessons.build(self._teacher.number, self.rules)
        except LessonError as problem:
            advice = "Choose another lesson, or change the rules under “Set up”."
            self._refusal.value = f'<p class="dg-refused">{escape(str(problem))} {advice}</p>'
            self._page = None
        else:
            self._refusal.value = ""
            if name not in self._pages:
                self._pages[name] = _PAGES[name](self._teacher)
            self._page = self._pages[name]
            self._page.cover()
        self._draw()
        if self._page and self._page.widget not in self._holder.children:
            self._holder.children += (self._page.widget,)
        for page in self._pages.values():
            kit.show(page.widget, page is self._page)

    def _draw(self) -> None:
        record = self._teacher.record
        house = "" if record.rules == CLASSIC else " · house rules"
        self._class.value = f'<p class="dg-soft"><bdi>{escape(record.name)}</bdi>{house}</p>'
        if self._page:
            self._page.draw()
