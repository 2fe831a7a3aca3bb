"""What runs in a class's room: the door, the task that the class is set, and the clock for tests."""

import math
import time
from collections.abc import Callable
from functools import cache, partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_facts import ROOM, RoomClock, RoomTask, TimeLimit
from dreamgames.classroom.student.room.desk import ClassTask, Desk
from dreamgames.classroom.student.room.lesson_task import LessonTask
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
    return blocks.art(markup.stylesheet() + lesson + styles("room.css") + styles("charts.css"))


class ClassRoom(RoomActivity):
    """`store` writes the record's new facts. `hands` has the students who have asked for help."""

    topic, theme = "class room", THEME.name

    def __init__(self, record: ClassRecord, room: Room, opened: int, store: Callable[[], object]) -> None:
        self.record, self.room, self._store = record, room, store
        self.styles, self.title = _styles(), record.name
        recalled = room.recalled.get(self.topic, {})
        self.door = Door(record, room, opened, recalled.get("waiting", {}))
        self.hands: set[str] = set(recalled.get("hands", ()))
        self.wanted = RoomTask()
        self.task: ClassTask | None = None
        self.trouble = ""
        self._built_from: object = None
        self._terms: object = None
        self.presses = 0
        self._desks: dict[str, Desk] = {}
        self._touched: set[Desk] = set()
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
        wanted = record.facts.latest(RoomTask, ROOM) or RoomTask()
        source = wanted.task, wanted.set_id, record.rules, record.quizzes.get(str(wanted.set_id))
        terms = source, wanted, record.held, self.door.students, record.facts.of(TimeLimit, ROOM)
        if terms == self._terms:
            return
        self._keep_desks()
        if self.wanted != wanted:
            # Waiting for the teacher was not being stuck.
            for desk in self._desks.values():
                desk.last_press = time.monotonic()
        self._terms, self.wanted = terms, wanted
        if source != self._built_from:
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
            return LessonTask(record, wanted.set_id, self._redraw)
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
        changing = [each for each in self._desks.values() if self.task and self.task.changes_by_itself(each)]
        for index, desk in enumerate(changing):
            # Spread out, so that no press waits behind a whole class's pages.
            self.room.loop.call_later(index * TICK_SECONDS / len(changing), self._redraw, desk.student)
        # With no page to draw, this still saves the clock and wakes the live view.
        self.room.refresh("")

    def desk(self, device: str) -> Desk:
        assert self.task is not None
        student = self.door.inside[device]
        work = self.task.work_of(student, self.room.members[device])
        if student not in self._desks or self._desks[student].work.id != work.id:
            self._desks[student] = Desk(self.record, student, work)
        self._desks[student].work = work
        self._touched.add(self._desks[student])
        return self._desks[student]

    def desks(self) -> dict[str, Desk]:
        """By device, for everyone who is signed in."""
        inside = self.door.inside.items() if self.task else ()
        return {device: self._desks.get(student) or self.desk(device) for device, student in inside}

    def heard(self, phone: str) -> None:
        if desk := self._desks.get(self.door.inside.get(phone, "")):
            desk.last_press = time.monotonic()
        self.presses += 1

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
        return {"waiting": self.door.waiting, "hands": sorted(self.hands)}

    def keys(self) -> list[str]:
        return []

    def place(self, phone: str) -> str:
        if phone not in self.door.inside:
            return f"door:{phone in self.door.waiting}"
        if self.task is None or self.wanted.paused:
            return "waiting"
        desk = self._desks.get(self.door.inside[phone]) or self.desk(phone)
        return desk.at(self.task.place(desk))

    def joining_screen(self, phone: str) -> list[Block]:
        return self.door.page(phone)

    def member_screen(self, phone: str) -> list[Block]:
        if self.task is None:
            shown = [
                blocks.text("You are in", "Your work will appear here when your teacher sets it.", "hero")
            ]
        elif self.wanted.paused:
            shown = [blocks.text("Paused", "Look up and listen. Your work is saved.", "hero")]
        else:
            shown = self.task.page(self.desk(phone))
        return [*shown, *self._foot(phone)]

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
