"""Practice in the room: one fresh question after another, of the skill that a student most needs."""

from collections.abc import Callable, Sequence
from functools import partial

from dreamgames.classroom.lessons.skills import Skill
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.records import practice
from dreamgames.classroom.records.question_set import PRACTICE, question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student import skill_map
from dreamgames.classroom.student.room import question_cards as cards
from dreamgames.classroom.student.room.desk import ClassTask, Desk, Way, Whereabouts, onward
from dreamgames.render.html import tag
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block

# A longer map is cut down to the skills that have been tried.
_MAPPED, _LATEST = 12, 10


class PracticeTask(ClassTask):
    """`skills_for(student)` gives the skills to choose among."""

    steps = ("Not started", "Practising", "All secure")

    def __init__(self, record: ClassRecord, title: str, skills_for: Callable[[str], Sequence[Skill]]) -> None:
        self._record, self.title, self._skills_for = record, title, skills_for
        self._asked = question_set(PRACTICE, record.rules)
        self._others: dict[str, list[Work]] = {}

    def work_of(self, student: str, name: str) -> Work:
        return self._record.room_work(self._asked, student, name)

    def questions(self, desk: Desk) -> Sequence[Question]:
        asked = (desk.work.question(each.question) for each in desk.work.offers[-_LATEST:])
        return list(filter(None, asked))

    def _other_work(self, student: str) -> list[Work]:
        """Their lessons and quizzes, by whatever route those came, but for any whose marks are held back."""
        if not self._others:
            record, held = self._record, self._record.held
            self._others[""] = []
            for work in (
                each for set_id in record.set_ids if set_id not in held for each in record.works(set_id)
            ):
                if owner := record.student_of(work):
                    self._others.setdefault(owner.id, []).append(work)
        return self._others.get(student, [])

    def standing(self, desk: Desk) -> Whereabouts:
        question = practice.current(desk.work)
        if question is None:
            return Whereabouts(0)
        found = practice.known(desk.work, self._other_work(desk.student))
        secure = all(each.id in found and found[each.id].is_secure for each in self._skills_for(desk.student))
        return Whereabouts(2 if secure else 1, None if cards.is_done(desk, question) else question, secure)

    def place(self, desk: Desk) -> str:
        question = practice.current(desk.work)
        return question.id if question else ""

    def page(self, desk: Desk) -> list[Block]:
        work, skills, others = desk.work, self._skills_for(desk.student), self._other_work(desk.student)
        found, question = practice.known(work, others), practice.current(work)
        listed = skills if len(skills) <= _MAPPED else [each for each in skills if each.id in found]
        progress = blocks.card(
            blocks.prose(tag("h2", skill_map.secure_words(found, skills)), skill_map.map_html(found, listed))
        )
        ask = partial(practice.next_question, work, skills, others)
        if question is None or question.skill not in {each.id for each in skills}:
            words = "Get three of a kind right in a row, at the first try, and that skill is secure."
            start = [blocks.text(self.title, words, "hero"), blocks.button(desk.at("start"), "Start", ask)]
            return [blocks.columns(start, [progress])]
        title = next(each.title for each in skills if each.id == question.skill)
        way = Way("Next question", ask, not practice.is_tried(work, question), cards.is_done(desk, question))
        asked = [cards.question_card(desk, question, title), onward(desk.at("on", question.id), way)]
        return [blocks.columns(asked, [progress])]
