"""What runs in a class's room: the door, the task that the class is set, and the clock for tests."""

import math
import time
from collections.abc import Callable
from functools import cache, partial

from dreamgames.classroom.lessons.skills import Skill, all_skills, skills_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records.gradebook_facts import BOOK, PracticeSet
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_facts import ROOM, RoomClock, RoomTask, TimeLimit
from dreamgames.classroom.student import played_out
from dreamgames.classroom.student.room.desk import ClassTask, Desk
from dreamgames.classroom.student.room.lesson_task import LessonTask
from dreamgames.classroom.student.room.practice_task import PracticeTask
from dreamgames.classroom.student.room.quiz_tasks import ExamTask, QuizTask
from dreamgames.classroom.student.room.sign_in import Door
from dreamgames.render.html import tag
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME
from dreamgames.rooms.blocks import Art, Block, Data
from dreamgames.rooms.room import Room, RoomActivity
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit

TICK_SECONDS = 3


def styles(name: str) -> str:
    return packaged("dreamgames.classroom.student.room", name)


@cache
def _styles() -> Art:
    lesson = packaged("dreamgames.classroom.student", "lesson.css")
    return blocks.art(
        markup.stylesheet() + lesson + played_out.stylesheet() + styles("room.css") + styles("charts.css")
    )


class ClassRoom(RoomActivity):
    """`store` writes the record's new facts. `hands` has the students who have asked for help."""

    topic, theme = "class room", THEME.name

    def __init__(self, record: ClassRecord, room: Room, opened: int, store: Callable[[], object]) -> None:
        self.record, self.room, self._store = record, room, store
        self.styles, self.title = _styles(), record.name
        recalled = room.recalled.get(self.topic, {})
        self.door = Door(record, room, opened, recalled.get("waiting", {}))
        self.hands: set[str] = set(recalled.get("hands", ()))
        self._practising: set[str] = set(recalled.get("practising", ()))
        self.wanted = RoomTask()
        self.task: ClassTask | None = None
        self.trouble = ""
        self._built_from: object = None
        self._terms: object = None
        self.presses = 0
        self._desks: dict[tuple[ClassTask, str], Desk] = {}
        self._touched: set[Desk] = set()
        # Fetching work from the record is the larger part of drawing a page, so it is done once a press.
        self._current: set[Desk] = set()
        self._seconds = (record.facts.latest(RoomClock, ROOM) or RoomClock()).seconds
        self._running_since: float | None = None
        self.follow()
        room.run(self)
        self._tick()

    def clock(self) -> float:
        return self._seconds + (0 if self._running_since is None else time.monotonic() - self._running_since)

    def set(self, wanted: RoomTask) -> None:
        self.record.facts.add(wanted, ROOM)
        self.follow()

    def follow(self) -> None:
        """Catch up with the record, after the teacher has changed anything in it."""
        record = self.record
        self._current.clear()
        wanted = record.facts.latest(RoomTask, ROOM) or RoomTask()
        source = wanted.task, wanted.set_id, record.rules, record.quizzes.get(str(wanted.set_id))
        terms = (
            source,
            wanted,
            record.held,
            self.door.students,
            record.facts.of(TimeLimit, ROOM),
            record.facts.of(PracticeSet, BOOK),
        )
        if terms == self._terms:
            return
        self._keep_desks()
        if self.wanted != wanted:
            # Waiting for the teacher was not being stuck.
            for desk in self._desks.values():
                desk.last_press = time.monotonic()
        self._terms, self.wanted = terms, wanted
        if source != self._built_from:
            if self._built_from:
                self._practising.clear()
            self._own_practice = PracticeTask(record, "Practice from your teacher", self._own_skills)
            self._built_from, self.task, self.trouble = source, None, ""
            self._desks.clear()
            try:
                self.task = self._build(wanted)
            except LessonError as problem:
                self.trouble = str(problem)
        if self.task:
            self.task.furthest = wanted.furthest
        self.title = self.task.title if self.task else record.name
        self._seconds = self.clock()
        self._running_since = time.monotonic() if wanted.task == "test" and not wanted.paused else None
        self.door.follow_list()
        self.room.refresh()

    def _build(self, wanted: RoomTask) -> ClassTask | None:
        record = self.record
        if wanted.task == "lesson" and isinstance(wanted.set_id, int):
            return LessonTask(record, wanted.set_id)
        if wanted.task == "practice" and isinstance(wanted.set_id, int):
            skills = skills_of(wanted.set_id) if wanted.set_id else all_skills()
            title = f"Practice on lesson {wanted.set_id}" if wanted.set_id else "Practice on the whole course"
            return PracticeTask(record, title, lambda _: skills)
        if quiz := record.quizzes.get(str(wanted.set_id)):
            asked = question_set(quiz, record.rules)
            return ExamTask(record, asked, self.clock) if wanted.task == "test" else QuizTask(record, asked)
        return None

    def _redraw(self, student: str) -> None:
        if device := self.door.device_of(student):
            self.room.refresh(device)

    def _tick(self) -> None:
        if not self.room.is_open:
            return
        self.room.loop.call_later(TICK_SECONDS, self._tick)
        changing = [desk for (task, _), desk in self._desks.items() if task.changes_by_itself(desk)]
        for index, desk in enumerate(changing):
            # Spread out, so that no press waits behind a whole class's pages.
            self.room.loop.call_later(index * TICK_SECONDS / len(changing), self._redraw, desk.student)
        # With no page to draw, this still saves the clock and wakes the live view.
        self.room.refresh("")

    def _own_skills(self, student: str) -> list[Skill]:
        """What the teacher has set this student, which waits while a test is running."""
        wanted = self.record.practice_for(student)
        is_testing = isinstance(self.task, ExamTask) and not self.task.is_released
        return [each for each in all_skills() if each.id in wanted] if wanted and not is_testing else []

    def _task_at(self, device: str) -> ClassTask | None:
        student = self.door.inside[device]
        return self._own_practice if student in self._practising and self._own_skills(student) else self.task

    def desk(self, task: ClassTask, device: str) -> Desk:
        student = self.door.inside[device]
        desk = self._desks.get((task, student))
        work = (
            desk.work if desk and desk in self._current else task.work_of(student, self.room.members[device])
        )
        if desk is None or desk.work.id != work.id:
            desk = self._desks[task, student] = Desk(
                self.record, student, work, partial(self._redraw, student)
            )
        desk.work = work
        self._touched.add(desk)
        self._current.add(desk)
        return desk

    def _known_desk(self, task: ClassTask, device: str) -> Desk:
        return self._desks.get((task, self.door.inside[device])) or self.desk(task, device)

    def desks(self, task: ClassTask) -> dict[str, Desk]:
        """By device, for everyone who is signed in."""
        return {device: self._known_desk(task, device) for device in self.door.inside}

    def heard(self, phone: str) -> None:
        self.presses += 1
        student = self.door.inside.get(phone, "")
        for task in filter(None, (self.task, self._own_practice)):
            if desk := self._desks.get((task, student)):
                desk.last_press = time.monotonic()
                # This tells the record that the work has changed.
                task.work_of(student, self.room.members[phone])

    def forget_desks(self) -> None:
        """Read them afresh from the record."""
        self._desks.clear()
        self._touched.clear()

    def _keep_desks(self) -> None:
        while self._touched:
            self._touched.pop().keep()

    def save(self) -> None:
        self._keep_desks()
        self.record.facts.add(RoomClock(seconds=math.ceil(self.clock())), ROOM)
        self._store()

    def memo(self) -> Data:
        return {
            "waiting": self.door.waiting,
            "hands": sorted(self.hands),
            "practising": sorted(self._practising),
        }

    def keys(self) -> list[str]:
        return []

    def place(self, phone: str) -> str:
        if phone not in self.door.inside:
            return f"door:{phone in self.door.waiting}"
        task = self._task_at(phone)
        if task is None or self.wanted.paused:
            return "waiting"
        desk = self._known_desk(task, phone)
        return desk.at(task.place(desk))

    def joining_screen(self, phone: str) -> list[Block]:
        return self.door.page(phone)

    def member_screen(self, phone: str) -> list[Block]:
        task = self._task_at(phone)
        if task is None:
            shown = [
                blocks.text("You are in", "Your work will appear here when your teacher sets it.", "hero")
            ]
        elif self.wanted.paused:
            shown = [blocks.text("Paused", "Look up and listen. Your work is saved.", "hero")]
        else:
            shown = task.page(self.desk(task, phone))
        own = self._own_practice_button(phone)
        # A marked test is a long page.
        shown = [*own, *shown] if isinstance(task, ExamTask) else [*shown, *own]
        return [*shown, *self._foot(phone)]

    def _own_practice_button(self, device: str) -> list[Block]:
        student = self.door.inside[device]
        if self.wanted.paused or not self._own_skills(student):
            return []
        if student in self._practising:
            return [
                blocks.button(
                    "class", "Back to the class’s work", partial(self._practising.discard, student), "row"
                )
            ]
        return [
            blocks.button("own", "Practice from your teacher", partial(self._practising.add, student), "row")
        ]

    def _foot(self, device: str) -> list[Block]:
        student = self.door.students[self.door.inside[device]]
        is_up = student.id in self.hands
        acts = (
            partial(self.hands.discard if is_up else self.hands.add, student.id),
            partial(self.door.sign_out, device),
        )
        offers = [blocks.item("Put my hand down" if is_up else "Ask for help"), blocks.item("Sign out")]
        shown = [blocks.buttons(f"foot:{is_up}", offers, lambda index: acts[index](), "foot")]
        if code := self.door.code_to_tell(device):
            words = tag("p", "Write it down for next time, and keep it secret: ", tag("b", code))
            shown.append(blocks.prose(kit.details("My code", words)))
        return shown
