"""The heat map of skills and misconceptions, and setting each student practice on their own."""

from collections.abc import Mapping
from functools import partial

from dreamgames.classroom import lessons
from dreamgames.classroom.gradebook import heat_map
from dreamgames.classroom.gradebook.heat_map import TermProfile
from dreamgames.classroom.gradebook.marks import gradebook_of
from dreamgames.classroom.lessons.skills import all_skills
from dreamgames.classroom.records.gradebook_facts import BOOK, PracticeSet
from dreamgames.classroom.teacher.controls import RevealSwitch, StoredChoice
from dreamgames.classroom.teacher.gradebook.parts import NAMES, Chooser, refill, soft
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit

_NOTHING = Markup('<p class="dg-card">Nothing yet. This fills as students answer questions.</p>')
_ABOUT = "A student finds it in the class’s room, on the skills that they have missed and not made secure."


class SkillsPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        views = {"skills": "By skill", "habits": "By misconception"}
        self._view = StoredChoice(teacher, "Heat map", views, self.draw, "minor")
        self._lesson = Chooser(screen, "Skills of", self.draw, "bare furthest")
        self._names, self._table = RevealSwitch(teacher, NAMES, self.draw), kit.markup()
        self._needs: dict[str, tuple[str, ...]] = {}
        self._rows: dict[str, tuple[kit.Widget, kit.Widget]] = {}
        self._list = kit.row(css="needs")
        self._all = screen.button("Set everybody their own practice", lambda: self._set(self._needs), "small")
        heading = kit.markup(tag("h3", "Practice") + soft(_ABOUT), "grow amounts")
        self._practice = kit.column(kit.row(heading, self._all), self._list, css="card")
        self.widget = kit.column(
            kit.row(self._view.widget, self._lesson.widget, kit.styled(self._names.widget, "far")),
            self._table,
            self._practice,
        )

    def cover(self) -> None:
        self._table.value, self._rows = "", {}
        refill(self._list, [])

    def draw(self) -> None:
        names, by_skill = self._names.on, self._view.value == "skills"
        profiles = [TermProfile.of(row) for row in gradebook_of(self._teacher.record).rows]
        tried = [skill for skill in all_skills() if any(skill.id in each.skills for each in profiles)]
        numbers = dict.fromkeys(each.lesson for each in tried)
        self._lesson.offer([("The whole term", 0), *((f"{n}. {lessons.TITLES[n]}", n) for n in numbers)])
        kit.show(self._lesson.widget, by_skill and len(numbers) > 1)
        self._table.value = _NOTHING
        if tried if by_skill else heat_map.commonest_habits(profiles):
            skills = [each for each in tried if self._lesson.value in (0, each.lesson)]
            table = (
                heat_map.skills_html(profiles, skills, names)
                if by_skill
                else heat_map.habits_html(profiles, names)
            )
            key = soft(heat_map.SKILLS_KEY if by_skill else heat_map.HABITS_KEY)
            self._table.value = kit.scrolling(table, "The heat map", "dg-card dg-fitted") + key
        self._draw_needs(profiles, names)

    def _draw_needs(self, profiles: list[TermProfile], names: bool) -> None:
        record, titles = self._teacher.record, {each.id: each.title for each in all_skills()}
        listed = {each.row.student.id: each for each in profiles if each.row.student}
        weakest = {key: tuple(skill.id for skill in each.weakest) for key, each in listed.items()}
        self._needs = {key: skills for key, skills in weakest.items() if skills}
        shown = [key for key in listed if names and (weakest[key] or record.practice_for(key))]
        kit.show(self._practice, self._needs or shown)
        kit.show(self._all, self._needs)
        # The buttons stay, so that a press does not lose the keyboard's place.
        if shown != list(self._rows):
            self._rows = {
                key: (kit.markup(css="grow"), self._teacher.screen.switch("", partial(self._switch, key)))
                for key in shown
            }
            refill(self._list, (kit.row(*pair) for pair in self._rows.values()))
        for key, (words, switch) in self._rows.items():
            given, label = record.practice_for(key), listed[key].row.label
            skills = "; ".join(titles.get(each, each) for each in given or weakest[key])
            words.value = tag("p", tag("b", tag("bdi", label))) + soft(skills)
            switch.description, switch.on = "Practice is set" if given else "Set practice", bool(given)
            switch.tooltip = f"{switch.description}: {label}"
            kit.set_class(switch, "named", True)

    def _switch(self, student_id: str, on: bool) -> None:
        self._set({student_id: self._needs.get(student_id, ()) if on else ()})

    def _set(self, wanted: Mapping[str, tuple[str, ...]]) -> None:
        with self._teacher.store.changing() as record:
            for student_id, skills in wanted.items():
                record.facts.add(PracticeSet(student=student_id, skills=skills), BOOK)
        if len(wanted) > 1:
            self._teacher.screen.notify(f"Practice is set for {len(wanted)} students.", "info")
        self._teacher.redraw()
