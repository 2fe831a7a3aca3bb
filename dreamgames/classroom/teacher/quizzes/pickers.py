"""Taking a ready-made question into a quiz: from a lesson, a skill or the explorer's menus."""

import json
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import ipywidgets

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import plan
from dreamgames.classroom.lessons.skills import Skill, skills_of
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.quizzes.building import question_of
from dreamgames.classroom.quizzes.explored import entry_for, prompt_for
from dreamgames.classroom.quizzes.source import QuizEntry, entry_from
from dreamgames.classroom.teacher.question_menus import QuestionMenus
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.engine.rules import Rules
from dreamgames.lab.questions.exact import why_no_exact_answer
from dreamgames.lab.questions.question import GameQuestion, GameQuestionError
from dreamgames.lab.questions.starters import starters
from dreamgames.render.html import tag
from dreamgames.widgets import kit

_FROM_LESSON, _EXPLORED = "From lesson", "Explorer question"
_EXACT = "Its answer is computed exactly, and follows this class’s rules."
_SIMULATED = (
    "It has no exact answer, so it will be simulated now. Replies near that estimate are right. "
    "It will not change if the rules do."
)


class _FromCourse(TeacherPage):
    """What one lesson offers, each with a button that adds it."""

    about: str

    def __init__(self, teacher: TeacherSession, add: Callable[[QuizEntry], None]) -> None:
        self._teacher, self._add = teacher, add
        titles = [(f"{number}. {title}", str(number)) for number, title in lessons.TITLES.items()]
        self._lesson = kit.field(ipywidgets.Dropdown(description=_FROM_LESSON, options=titles), "lesson-list")
        teacher.screen.observe(self._lesson, self._choose)
        self._list = kit.column(css="card")
        self._listed: object = None
        self._buttons: list[tuple[QuizEntry, kit.Widget]] = []
        about = kit.markup(tag("p", self.about, css="dg-soft"), "grow amounts")
        self.widget = kit.column(kit.row(self._lesson, about, css="entry"), self._list)

    def _choose(self, number: str) -> None:
        self._teacher.view.choices[_FROM_LESSON] = number
        self._teacher.keep_view()
        self.draw()

    def draw(self) -> None:
        teacher = self._teacher
        stored = teacher.view.choices.get(_FROM_LESSON)
        if stored in [str(number) for number in lessons.TITLES]:
            self._lesson.value = stored
        number, rules = int(self._lesson.value), teacher.record.rules
        if (number, rules) != self._listed:
            self._listed, self._buttons = (number, rules), []
            try:
                rows = [self._row(*each) for each in self._offers(number, rules)]
            except LessonError as problem:
                rows = [kit.markup(tag("p", problem, css="dg-refused"))]
            old, self._list.children = self._list.children, rows
            kit.discard(*old)
        for entry, button in self._buttons:
            is_in = entry in teacher.quiz.entries
            button.disabled = is_in and not entry.skill
            button.description = "Added" if button.disabled else "Add another" if is_in else "Add"

    @abstractmethod
    def _offers(self, number: int, rules: Rules) -> list[tuple[QuizEntry, str, Question | str]]:
        """Each with its name, and its question or why it has none."""

    def _row(self, entry: QuizEntry, name: str, question: Question | str) -> kit.Widget:
        if isinstance(question, str):
            return kit.row(kit.markup(tag("p", question, css="dg-refused")), css="printable")
        button = self._teacher.screen.button("Add", partial(self._add, entry), name=f"Add: {name}")
        self._buttons.append((entry, button))
        return kit.row(kit.markup(tag("b", name) + plan.asked(question), "grow"), button, css="printable")


class LessonPicker(_FromCourse):
    about = "Each has its hints and solution, and follows this class’s rules. Some need their lesson’s story."

    def _offers(self, number: int, rules: Rules) -> list[tuple[QuizEntry, str, Question | str]]:
        return [
            (entry_from({"lesson": number, "number": each.id}), each.name, each)
            for each in lessons.build(number, rules).all_questions
        ]


class SkillPicker(_FromCourse):
    about = "Each student gets their own question from a skill. These are examples."

    def _offers(self, number: int, rules: Rules) -> list[tuple[QuizEntry, str, Question | str]]:
        def example(skill: Skill) -> Question | str:
            try:
                return skill.question(0, rules)
            except LessonError as problem:
                return str(problem)

        return [(entry_from({"skill": each.id}), each.title, example(each)) for each in skills_of(number)]


class ExplorerPicker(TeacherPage):
    """The explorer's own menus, which are made when they are first needed."""

    def __init__(self, teacher: TeacherSession, add: Callable[[QuizEntry], None]) -> None:
        self._teacher, self._add = teacher, add
        self._menus: QuestionMenus | None = None
        self._holder, self._words = kit.column(css="card question-form"), kit.markup()
        self._examples = kit.field(ipywidgets.Dropdown(description="Start from an example"))
        teacher.screen.observe(self._examples, self._start_from)
        button = teacher.screen.button("Add to the quiz", self._finish, "primary")
        beside = kit.column(self._words, kit.row(button), css="half card")
        self.widget = kit.row(self._holder, beside, css="halves")

    def _stored(self) -> GameQuestion:
        with suppress(KeyError, ValueError, GameQuestionError):
            return GameQuestion.from_fields(json.loads(self._teacher.view.choices[_EXPLORED]))
        return next(iter(starters(self._teacher.record.rules).values()))

    def _keep(self, question: GameQuestion) -> None:
        self._teacher.view.choices[_EXPLORED] = json.dumps(question.fields())
        self._teacher.keep_view()
        self.draw()

    def _start_from(self, title: str | None) -> None:
        if question := starters(self._teacher.record.rules).get(title or ""):
            self._keep(question)

    def draw(self) -> None:
        rules, stored = self._teacher.record.rules, self._stored()
        if self._menus is None:
            self._menus = QuestionMenus(
                self._teacher.screen, stored, rules, self._keep, ("probability", "mean")
            )
            self._holder.children = [self._examples, self._menus.widget]
        self._menus.show(stored, rules)
        examples = starters(rules)
        title = next((title for title, each in examples.items() if each == stored), "Choose…")
        if self._examples.options != ("Choose…", *examples):
            self._examples.options = ("Choose…", *examples)
        self._examples.value = title
        question = self._menus.question
        about = _SIMULATED if why_no_exact_answer(question) else _EXACT
        self._words.value = (
            tag("h3", "Students see") + tag("p", prompt_for(question, rules)) + tag("p", about, css="dg-soft")
        )

    def _finish(self) -> None:
        if self._menus is not None:
            rules = self._teacher.record.rules
            entry = entry_for(self._menus.question, rules)
            question_of(entry, rules)
            self._add(entry)
