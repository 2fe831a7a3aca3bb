"""Making a test: a ready-made one, or one on the lessons and skills that are ticked."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import Skill, all_skills, skills_of
from dreamgames.classroom.quizzes import exams
from dreamgames.classroom.quizzes.source import QuizEntry
from dreamgames.classroom.student.session import text_box
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, tidy

_TICKED = "Ticked skills"
_ABOUT = "Each student gets their own version, with no hints, and no marks until you release them."


class ExamBuilder:
    """`make` is given a title and the questions. What is ticked outlasts a refusal and a reload."""

    def __init__(self, teacher: TeacherSession, make: Callable[[str, list[QuizEntry]], None]) -> None:
        self._teacher, self._make, screen = teacher, make, teacher.screen
        self._switches: list[tuple[Sequence[Skill], kit.Widget]] = []
        self._lessons, self._count = kit.column(), kit.markup(css="amounts")
        self._title = text_box(screen, "Title of the test", self._finish, "Test")
        self._length = kit.field(ipywidgets.IntText(description="Questions"), "how-many")
        finish = screen.button("Make the test", self._finish, "primary")
        self._own = kit.column(
            self._lessons, kit.row(self._title, self._length, finish, css="entry"), self._count
        )
        self._choosing = screen.switch("Choose lessons or skills", lambda _: self.draw())
        ready = (screen.button(third.title, partial(self._ready_made, third)) for third in exams.THIRDS)
        self.widget = kit.column(
            kit.markup(tag("h3", "Make a test") + tag("p", _ABOUT)),
            kit.row(*ready, self._choosing),
            self._own,
            css="card",
        )

    @property
    def _ticked(self) -> list[Skill]:
        ids = self._teacher.view.choices.get(_TICKED, "").split()
        return [each for each in all_skills() if each.id in ids]

    def _switch(self, label: str, skills: Sequence[Skill], css: str) -> kit.Widget:
        self._switches.append((skills, self._teacher.screen.switch(label, partial(self._tick, skills), css)))
        return self._switches[-1][1]

    def _row(self, number: int) -> kit.Widget:
        skills = skills_of(number)
        whole = self._switch(f"{number}. {lessons.TITLES[number]}", skills, "whole-lesson")
        each = kit.row(*(self._switch(each.title, [each], "") for each in skills), css="grow")
        return kit.row(whole, each, css="printable skill-row")

    def draw(self) -> None:
        kit.show(self._own, self._choosing.on)
        if not self._choosing.on:
            return
        if not self._switches:
            self._lessons.children = [self._row(number) for number in lessons.TITLES if skills_of(number)]
        ticked = self._ticked
        for skills, switch in self._switches:
            switch.on = all(each in ticked for each in skills)
        self._length.value = self._length.value or min(len(ticked), exams.USUAL_LENGTH)
        words = f"Ticked: {counted(len(ticked), 'skill')}. With more questions than skills, some come twice."
        self._count.value = tag("p", words, css="dg-soft")

    def _tick(self, skills: Sequence[Skill], on: bool) -> None:
        before, changed = {each.id for each in self._ticked}, {each.id for each in skills}
        if self._length.value == min(len(before), exams.USUAL_LENGTH):
            self._length.value = 0
        self._teacher.view.choices[_TICKED] = " ".join(sorted(before | changed if on else before - changed))
        self._teacher.keep_view()
        self.draw()

    def _ready_made(self, third: exams.Third) -> None:
        self._make(third.title, third.entries(self._teacher.record.rules))

    def _finish(self) -> None:
        self._make(tidy(self._title.value) or "Test", exams.entries_on(self._ticked, self._length.value))
        self._title.value, self._length.value, self._choosing.on = "", 0, False
        self._teacher.view.choices.pop(_TICKED, None)
        self._teacher.keep_view()
