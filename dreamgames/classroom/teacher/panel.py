"""The teacher's panel: a class, a lesson or a quiz, and a page for each job."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from dreamgames.classroom import lessons
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records.names import sort_key
from dreamgames.classroom.records.question_set import SetId, name_of, question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.teacher import question_menus
from dreamgames.classroom.teacher.gradebook.marks_page import MarksPage
from dreamgames.classroom.teacher.gradebook.paper_page import PaperPage
from dreamgames.classroom.teacher.gradebook.parts import NAMES, Chooser
from dreamgames.classroom.teacher.gradebook.send_page import SendPage
from dreamgames.classroom.teacher.gradebook.skills_page import SkillsPage
from dreamgames.classroom.teacher.gradebook.students_page import StudentsPage
from dreamgames.classroom.teacher.gradebook.written_page import WrittenPage
from dreamgames.classroom.teacher.hand_ins_page import HandInsPage
from dreamgames.classroom.teacher.pages import DataPage, PlanPage, PrintPage
from dreamgames.classroom.teacher.quizzes.editor import QuizEditorPage
from dreamgames.classroom.teacher.quizzes.giving_out import GiveOutPage
from dreamgames.classroom.teacher.quizzes.pages import QuizListPage
from dreamgames.classroom.teacher.room.page import RoomPage
from dreamgames.classroom.teacher.route import SLIDE_TOPIC, RoutePage
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.classroom.teacher.set_up import SetUpPage
from dreamgames.classroom.teacher.tabs import CLASS_PAGES, PanelTabs, tab_of
from dreamgames.classroom.teacher.view import EDITOR_TOPIC, TeacherView
from dreamgames.engine.rules import CLASSIC, Rules, changes_in, checked_rules
from dreamgames.errors import SaveError
from dreamgames.games.styles import GAME_STYLES
from dreamgames.render.html import tag
from dreamgames.storage.files import packaged
from dreamgames.widgets import bridge, kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted

_PAGES: dict[str, Callable[[TeacherSession], TeacherPage]] = {
    "Plan": PlanPage,
    "Set up": SetUpPage,
    "Print": PrintPage,
    "Ten-minute route": RoutePage,
    "Class data": DataPage,
    "Hand-ins": HandInsPage,
    "Marks": MarksPage,
    "Skills": SkillsPage,
    "Written answers": WrittenPage,
    "Paper marks": PaperPage,
    "Send back": SendPage,
    "Quizzes": QuizListPage,
    "Questions": QuizEditorPage,
    "Give it out": GiveOutPage,
}
# The others are refused when the class's rules cannot carry the lesson or the quiz.
_ALWAYS_OPEN = (*CLASS_PAGES, "Quizzes", "Questions", "Give it out")


def _styles() -> str:
    return (
        GAME_STYLES
        + markup.stylesheet()
        + packaged("dreamgames.classroom.student", "lesson.css")
        + question_menus.STYLES
        + packaged("dreamgames.classroom.teacher", "teacher.css")
        + packaged("dreamgames.classroom.teacher", "sheet_review.css")
        + packaged("dreamgames.classroom.teacher.gradebook", "gradebook.css")
    )


class TeacherPanel:
    """Shows itself as a cell's result. `rules` are the open class's."""

    def __init__(self, number: int | None = None, rules: Rules | None = None) -> None:
        self._wanted = None if number is None else lessons.checked_number(number)
        self._given = None if rules is None else checked_rules(rules).by_the_book()
        self._cell = repr((self._wanted, self._given and changes_in(self._given)))
        self._screen = screen = Screen(_styles(), "friends")
        self._teacher = teacher = TeacherSession(screen, self._draw, self._begin)
        self._start_from(teacher.views.last())
        self._has_met_page = False
        self._room = RoomPage(teacher)
        self._pages: dict[str, TeacherPage] = {"Room": self._room}
        self._makers = _PAGES | {"Students": partial(StudentsPage, keeper=self._room.keeper)}
        self._page: TeacherPage | None = None
        self._class = Chooser(screen, "Class", self._choose_class, "bare lesson-list classes")
        self._lesson = Chooser(screen, "Lesson or quiz", self._choose_lesson, "bare lesson-list")
        self._tabs, self._house, self._refusal = PanelTabs(teacher, self._turn), kit.markup(), kit.markup()
        self._holder = kit.column(css="open-page")
        self._projector = screen.switch("Projector", self._project, "projector")
        top = kit.row(self._class.widget, self._lesson.widget, self._house, self._projector, css="top")
        masthead = kit.column(top, self._tabs.widget, css="masthead")
        screen.show(masthead, self._refusal, self._holder)
        kit.styled(screen.root, "lesson teacher")
        self._open_page()
        if rules is not None and rules.is_variant:
            screen.notify(class_setup.BY_THE_BOOK, "info")
        screen.on_page(self._meet_page)
        screen.on_return(self._catch_up)

    @property
    def rules(self) -> Rules:
        return self._teacher.record.rules

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {**self._screen.root._repr_mimebundle_(**options), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Teacher’s panel: {name_of(self._teacher.subject)}>"

    def _start_from(self, last: TeacherView | None) -> None:
        """Where the teacher last was, as far as the cell's arguments allow."""
        store = self._teacher.store
        fitting = {each.id: each for each in store.latest() if self._given in (None, each.rules)}
        record = fitting.get(last.class_id) if last else None
        record = record or next(iter(fitting.values()), None)
        store.open(record or store.new_class(self._given or self._rules_beside()))
        number = self._wanted or (last.lesson if last else min(lessons.TITLES))
        view = TeacherView(cell=self._cell, lesson=number)
        if last:
            view.projector, view.drafts, view.pastes = last.projector, last.drafts, last.pastes
            view.quiz = last.quiz if self._wanted is None else ""
            view.choices = dict(last.choices) if last.lesson == number else {}
            view.choices.pop(EDITOR_TOPIC, None)
        self._teacher.view = view

    def _rules_beside(self) -> Rules:
        try:
            setup = class_setup.beside(Path.cwd())
        except SaveError as problem:
            self._screen.report(problem)
            return CLASSIC
        return setup.rules if setup else CLASSIC

    def _meet_page(self, page: bridge.Page) -> None:
        """A panel that is merely reloaded knows where it is. A new one goes back to where its tab was."""
        teacher = self._teacher
        teacher.store.recover()
        in_tab = teacher.views.in_tab()
        if not self._has_met_page:
            self._has_met_page = True
            self._cover()
            if in_tab and not page.carrying_on:
                # The tab may have been left hours ago, and be on the projector now.
                in_tab.hide_names()
            self._return_to(in_tab)
        elif teacher.view.is_telling and in_tab != teacher.view:
            # Another tab has joined this kernel, and it may be on the projector.
            teacher.view.choices.pop(EDITOR_TOPIC, None)
            self._cover()
        self._open_page()
        teacher.keep_view()

    def _catch_up(self) -> None:
        record = self._teacher.record
        known = len(record.facts.log)
        if self._teacher.store.catch_up() is record and len(record.facts.log) > known:
            self._open_page()

    def _return_to(self, view: TeacherView | None) -> None:
        teacher = self._teacher
        if teacher.store.is_blank:
            del teacher.store.classes[teacher.record.id]
        if view is None or view.cell != self._cell:
            self._start_from(view or teacher.views.last())
        elif view.class_id in teacher.store.classes:
            teacher.store.open(teacher.store.classes[view.class_id])
            teacher.view = view
        else:
            self._start_from(view)
            if teacher.store.is_blank:
                # A class with nothing in it yet was never stored, and this one stands for it.
                teacher.view = view

    def _choose_class(self) -> None:
        teacher, page, store = self._teacher, self._tabs.page, self._teacher.store
        quiz = teacher.quiz if teacher.in_quiz else None
        store.open(store.classes.get(self._class.value, store.record))
        self._begin()
        if page in CLASS_PAGES and page != self._tabs.page:
            self._tabs.turn_to(page)
        elif quiz and not teacher.in_quiz and page not in CLASS_PAGES:
            self._tabs.turn_to("Quizzes")
            self._screen.notify(f"This class does not have “{quiz.title}” yet. You can copy it here.", "info")

    def _choose_lesson(self) -> None:
        teacher, chosen, page = self._teacher, self._lesson.value, self._tabs.page
        if isinstance(chosen, str):
            teacher.view.quiz = chosen
        else:
            teacher.view.lesson, teacher.view.quiz = chosen, ""
        teacher.view.choices.pop(EDITOR_TOPIC, None)
        self._tabs.stay_near(page)
        self._begin()

    def _list_choices(self) -> None:
        record = self._teacher.record
        classes = sorted(
            self._teacher.store.classes.values(), key=lambda each: (sort_key(each.name), each.id)
        )
        alike = Counter(each.name for each in classes)

        def label(each: ClassRecord) -> str:
            return (
                f"{each.name} ({counted(len(each.class_list), 'student')})"
                if alike[each.name] > 1
                else each.name
            )

        self._class.offer(((label(each), each.id) for each in classes), record.id)
        titles: list[tuple[str, SetId]] = [
            (f"{number}. {title}", number) for number, title in lessons.TITLES.items()
        ]
        titles += [(f"Quiz: {quiz.title}", quiz.id) for quiz in record.quizzes.values()]
        self._lesson.offer(titles, self._teacher.set_id)

    def _project(self, on: bool) -> None:
        self._teacher.view.projector = on
        if on:
            self._cover()
        self._open_page()
        self._teacher.keep_view()

    def _begin(self) -> None:
        self._teacher.view.choices.pop(SLIDE_TOPIC, None)
        self._teacher.view.shown.pop(NAMES, None)
        self._turn()
        self._teacher.keep_view()

    def _turn(self) -> None:
        """The gradebook's names stay on show from one of its pages to the next."""
        shown = self._teacher.view.shown
        kept = {NAMES: shown[NAMES]} if NAMES in shown and tab_of(self._tabs.page) == "Gradebook" else {}
        self._cover()
        shown.update(kept)
        self._teacher.store.catch_up()
        self._open_page()

    def _cover(self) -> None:
        self._teacher.view.shown.clear()
        if self._page:
            self._page.cover()

    def _open_page(self) -> None:
        teacher = self._teacher
        name = self._tabs.page
        self._tabs.draw()
        self._projector.on = teacher.view.projector
        self._screen.set_large(teacher.view.projector)
        try:
            if name not in _ALWAYS_OPEN:
                question_set(teacher.subject, self.rules)
        except LessonError as problem:
            advice = "Choose another lesson, or change the rules under “Set up”."
            if teacher.in_quiz:
                advice = "Go to “Questions” first."
            self._refusal.value = tag("p", f"{problem} {advice}", css="dg-refused")
            self._page = None
        else:
            self._refusal.value = ""
            if name not in self._pages:
                self._pages[name] = self._makers[name](teacher)
            self._page = self._pages[name]
        self._draw()
        if self._page and self._page.widget not in self._holder.children:
            self._holder.children += (self._page.widget,)
        for page in self._pages.values():
            kit.show(page.widget, page is self._page)

    def _draw(self) -> None:
        record = self._teacher.record
        self._house.value = "" if record.rules == CLASSIC else tag("p", "house rules", css="dg-soft")
        self._list_choices()
        self._teacher.store.offer_if_server_goes()
        self._room.follow()
        if self._page:
            self._page.draw()
