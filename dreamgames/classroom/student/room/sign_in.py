"""The door of a class's room: a personal code, or a name that the teacher approves."""

import hmac
from collections import Counter
from functools import partial
from typing import NamedTuple

from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.names import MAX_STUDENT_NAME, name_words, new_id, student_name
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_facts import ROOM, SignedIn
from dreamgames.rooms import blocks, limits
from dreamgames.rooms.blocks import Block
from dreamgames.rooms.relay import code_key, new_code
from dreamgames.rooms.room import Room
from dreamgames.storage import facts

# Eight letters and digits make 40 bits.
CODE_LENGTH = 8
FREE_GUESSES, GUESS_SECONDS = 5, 15
_REMEMBERED = 2 * limits.SOCKETS


def personal_code() -> str:
    return new_code(CODE_LENGTH).upper()


class Knock(NamedTuple):
    """A typed name. `student` is the listed one that it fits, and `doubt` why the teacher must choose."""

    device: str
    name: str
    student: Student | None
    doubt: str


class Door:
    """`inside` has the student at each device. A sign-in lasts until the room closes, or 12 hours."""

    def __init__(self, record: ClassRecord, room: Room, opened: int, waiting: dict[str, str]) -> None:
        self._record, self._room, self.waiting = record, room, waiting
        self._guesses: dict[str, limits.Allowance] = {}
        self._told: dict[str, str] = {}
        since, listed = max(opened, facts.now() - 1000 * limits.LIFE_SECONDS), self.students
        self.inside = {
            each.device: each.student
            for when, each in record.facts.timed(SignedIn, ROOM)
            if each.device and when >= since and each.student in listed
        }
        self.follow_list()

    @property
    def students(self) -> dict[str, Student]:
        record = self._record
        return record.facts.derived(
            "students", "by id", lambda: {each.id: each for each in record.class_list}
        )

    def follow_list(self) -> None:
        """After a student is renamed or taken off the list."""
        listed = self.students
        self.inside = {device: student for device, student in self.inside.items() if student in listed}
        self._room.members = {device: listed[student].name for device, student in self.inside.items()}

    def device_of(self, student: str) -> str | None:
        return next((device for device, each in self.inside.items() if each == student), None)

    def code_to_tell(self, device: str) -> str:
        told = (each for each in self._record.facts.of(SignedIn, ROOM) if each.is_told_code)
        return next((self.students[each.student].code for each in told if each.device == device), "")

    def let_in(self, device: str, student: Student) -> None:
        if earlier := self.device_of(student.id):
            self.sign_out(earlier, "You have signed in on another device. Your work goes on there.")
        self._room.check_space(device)
        if not student.code:
            self._record.enrol(student.model_copy(update={"code": personal_code()}))
        self._record.facts.add(
            SignedIn(student=student.id, device=device, is_told_code=not student.code), ROOM, again=True
        )
        self.inside[device], self._room.members[device] = student.id, student.name
        self.waiting.pop(device, None)
        self._told.pop(device, None)
        self._room.refresh(device)

    def sign_out(self, device: str, why: str = "") -> None:
        self._record.facts.add(SignedIn(student=self.inside.pop(device)), ROOM)
        del self._room.members[device]
        self._tell(device, why)

    def _tell(self, device: str, words: str) -> None:
        self._told[device] = words
        _trim(self._told)
        self._room.refresh(device)

    def _try_code(self, device: str, typed: str) -> None:
        """Only the device that guesses has to wait, so nobody can lock a classmate out."""
        wanted = code_key("".join(typed.split()))
        if len(wanted) != CODE_LENGTH:
            raise LessonError(f"A code has {CODE_LENGTH} letters and digits. You typed {len(wanted)}.")
        guesses = self._guesses.setdefault(device, limits.Allowance(1 / GUESS_SECONDS, FREE_GUESSES))
        _trim(self._guesses)
        if not guesses.take():
            raise LessonError(f"That is too many tries. Wait {GUESS_SECONDS} seconds, or type your name.")
        for student in self.students.values():
            if student.code and hmac.compare_digest(code_key(student.code).encode(), wanted.encode()):
                self.let_in(device, student)
                del self._guesses[device]
                return
        raise LessonError("That is not a code in this class. Check your slip, or type your name.")

    def _knock(self, device: str, typed: str) -> None:
        name = student_name(typed)
        if len(self.waiting) >= limits.SOCKETS:
            self.waiting = {each: self.waiting[each] for each in self.waiting if each in self._room.here}
        self.waiting[device] = name

    def knocks(self) -> list[Knock]:
        """Those who are waiting at their devices now, first come first."""
        names = {device: name for device, name in self.waiting.items() if device in self._room.here}
        claims, listed = Counter(map(name_words, names.values())), self.students.values()
        found = []
        for device, name in names.items():
            fits = [each for each in listed if name_words(each.name) == name_words(name)]
            doubt = ""
            if len(fits) > 1:
                doubt = "More than one student on the list has this name."
            elif claims[name_words(name)] > 1:
                doubt = "Another device gave this name too."
            elif fits and self.device_of(fits[0].id) in self._room.here:
                doubt = "This student is already here on another device."
            found.append(Knock(device, name, fits[0] if len(fits) == 1 else None, doubt))
        return found

    def approve(self, knock: Knock, student: Student | None) -> None:
        """As that student, or else as a newcomer to the class list."""
        if self.waiting.get(knock.device) != knock.name:
            raise LessonError("That device has stopped waiting.")
        self.let_in(knock.device, student or Student(id=new_id(), name=knock.name))

    def turn_away(self, knock: Knock) -> None:
        self.waiting.pop(knock.device, None)
        self._tell(knock.device, "Your teacher did not let that name in. Try your code, or your full name.")

    def page(self, device: str) -> list[Block]:
        if name := self.waiting.get(device):
            return [
                blocks.text("Waiting for your teacher", f"You asked to join as {name}.", "hero"),
                blocks.button(
                    "back", "Change my name, or use a code", partial(self.waiting.pop, device), "plain"
                ),
            ]
        by_code = blocks.entry(
            "code", "Your code", "Sign in", partial(self._try_code, device), hint="On your slip"
        )
        by_name = blocks.entry(
            "name", "No code? Your full name", "Ask to join", partial(self._knock, device), MAX_STUDENT_NAME
        )
        words = self._told.get(device) or "Sign in, and your work is kept for you."
        return [blocks.text("Welcome", words, "hero"), by_code, by_name]


def _trim(by_device: dict[str, str] | dict[str, limits.Allowance]) -> None:
    """Anybody can invent devices, so only the latest are remembered."""
    if len(by_device) > _REMEMBERED:
        del by_device[next(iter(by_device))]
