"""`dg.practice`: the map of skills, fresh questions on those that need them, and handing in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import Skill, skill_named, skills_of
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.records import practice as fresh
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.progress import Standing
from dreamgames.classroom.records.question_set import PRACTICE
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.handing_in import HandInStep
from dreamgames.classroom.student.panel import Steps, StudentPanel, setup_of, shown_in_cell, student_screen
from dreamgames.classroom.student.question_card import QuestionCard
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.classroom.student.skill_map import map_html, pips, secure_words
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.engine.rules import Rules
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import name_key

_CHOSEN = "lesson"
_HELD = "Your teacher is holding back this lesson’s answers, so its practice opens later."


class _Course:
    """What one student can practise, and their lessons in this browser, whose first tries count too."""

    def __init__(self, screen: Screen, work: Work, numbers: Sequence[int], setup: ClassSetup | None) -> None:
        self.numbers, self._work, self._locked = numbers, work, setup.locks if setup else {}
        every = (each for number in lessons.TITLES for each in WorkStore(screen, number).in_browser())
        self.others = [each for each in every if name_key(each.name) == name_key(work.name)]

    def is_held(self, number: int) -> bool:
        own = [work for work in self.others if work.lesson == number and work.lock]
        return any(work.held for work in own) if own else number in self._locked

    def skills(self, chosen: int = 0) -> list[Skill]:
        numbers = [chosen] if chosen in self.numbers else self.numbers
        return [skill for number in numbers if not self.is_held(number) for skill in skills_of(number)]

    def standings(self) -> dict[str, Standing]:
        return fresh.known(self._work, self.others)


class _MapStep(LessonStep):
    def __init__(self, student: StudentSession, course: _Course, practise: Callable[[int], None]) -> None:
        super().__init__(student)
        self._course, self._total = course, kit.markup(css="half")
        self._maps = {number: kit.markup() for number in course.numbers}
        self._buttons = {
            number: self.screen.button(f"Practise lesson {number}", partial(practise, number), "small")
            for number in course.numbers
        }
        self._most = self.screen.button("Practise what I need most", partial(practise, 0), "primary next")
        cards = [kit.column(self._maps[n], kit.row(self._buttons[n]), css="card") for n in course.numbers]
        self.widget = kit.column(kit.row(self._total, self._most), kit.row(*cards, css="skill-map"))

    @property
    def finished(self) -> bool:
        return False

    def draw(self) -> None:
        course, found = self._course, self._course.standings()
        every = [skill for number in course.numbers for skill in skills_of(number)]
        rule = tag("p", "A skill is secure after three right first tries in a row.", css="dg-soft")
        self._total.value = tag("h3", secure_words(found, every)) + rule
        kit.show(self._most, course.skills())
        for number, shown in self._maps.items():
            title = tag("h3", f"{number}. {lessons.TITLES[number]}")
            is_held = course.is_held(number)
            shown.value = title + (note(_HELD) if is_held else map_html(found, skills_of(number)))
            kit.show(self._buttons[number], not is_held and len(course.numbers) > 1)


class _PractiseStep(LessonStep):
    def __init__(self, student: StudentSession, course: _Course) -> None:
        super().__init__(student)
        self._course, self._map = course, kit.markup(css="card")
        self._on = self.screen.button("Next question", self._ask_next)
        self._another = self.screen.button("Another like this", self._ask_another)
        self._card = QuestionCard(student, self._show, self._on, self._another)
        self._held = kit.markup(note(_HELD))
        self._page = kit.row(self._card.widget, self._map, css="halves practising")
        self.widget = kit.column(self._held, self._page)
        self._question: Question | None = None

    @property
    def finished(self) -> bool:
        return False

    @property
    def _skills(self) -> list[Skill]:
        return self._course.skills(self.work.places.get(_CHOSEN, 0))

    def _ask(self, question: Question) -> None:
        self._question = question
        self._card.show(question)
        self.student.save()
        self._show()
        self._card.introduce(skill_named(question.skill).title)

    def _ask_next(self) -> None:
        self._ask(fresh.next_question(self.work, self._skills, self._course.others))

    def _ask_another(self) -> None:
        self._ask(fresh.next_question(self.work, [skill_named(self._card.question.skill)]))

    def draw(self) -> None:
        skills, question = self._skills, fresh.current(self.work)
        kit.show(self._held, not skills)
        kit.show(self._page, skills)
        if not skills:
            return
        if question is None or question.skill not in {each.id for each in skills}:
            self._ask_next()
        elif self._question is None or question.id != self._question.id:
            self._ask(question)
        else:
            self._show()

    def _show(self) -> None:
        card, found = self._card, self._course.standings()
        skill = skill_named(card.question.skill)
        standing = found.get(skill.id, Standing())
        is_tried = fresh.is_tried(self.work, card.question)
        words = tag("span", standing.words, css="dg-soft")
        card.heading.value = tag(
            "h3", skill.title, " ", tag("span", pips(standing), " ", words, css="dg-run")
        )
        title = tag("h3", f"{skill.lesson}. {lessons.TITLES[skill.lesson]}")
        self._map.value = title + map_html(found, skills_of(skill.lesson))
        for button in (self._on, self._another):
            kit.show(button, is_tried)
        kit.set_class(self._on, "primary", card.is_done)
        card.draw()


class PracticePanel(StudentPanel):
    """`number` keeps it to one lesson's skills. A student has one record of practice for all of them."""

    def __init__(self, number: int | None, setup: ClassSetup | None) -> None:
        self._numbers = [number] if number else list(lessons.TITLES)
        self._course: _Course
        steps: Steps = {
            "My skills": lambda student: _MapStep(student, self._course, self._practise),
            "Practise": lambda student: _PractiseStep(student, self._course),
            "Hand in": HandInStep,
        }
        super().__init__(student_screen(), PRACTICE, setup, steps)
        self.screen.show(*self.widgets)
        self.screen.on_page(lambda _: self.see())

    def _begin(self, work: Work) -> None:
        self._course = _Course(self.screen, work, self._numbers, self.welcome.setup())
        super()._begin(work)

    def _practise(self, number: int) -> None:
        if self.student is None:
            raise LessonError("Type your name first.")
        work = self.student.work
        work.places[_CHOSEN] = number
        fresh.next_question(work, self._course.skills(number), self._course.others)
        self.go(1)

    def __repr__(self) -> str:
        return "<Practice>" if len(self._numbers) > 1 else f"<Practice: lesson {self._numbers[0]}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return shown_in_cell(self.screen, repr(self), **options)


def practice(
    lesson: int | None = None, rules: Rules | None = None, *, class_code: str | None = None
) -> PracticePanel:
    """A student's practice, as a cell's result. With a lesson's number, it keeps to that lesson's skills.

    `rules` and `class_code` are as for `dg.lesson`.
    """
    number = None if lesson is None else lessons.checked_number(lesson)
    setup, trouble = setup_of(PRACTICE, rules, class_code)
    panel = PracticePanel(number, setup)
    if trouble:
        panel.screen.notify(trouble)
    return panel
