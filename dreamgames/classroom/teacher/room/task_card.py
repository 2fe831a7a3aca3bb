"""Setting the class its work, and its pace: a pause, a hold, and a test's time and release."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from dreamgames.classroom.gradebook.class_list import labels_of
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import holds
from dreamgames.classroom.records.class_work import topic_of
from dreamgames.classroom.records.question_set import SetId
from dreamgames.classroom.records.room_facts import MAX_MINUTES, ROOM, DeskKept, RoomTask, TaskKind, TimeLimit
from dreamgames.classroom.student.room.class_room import ClassRoom
from dreamgames.classroom.student.room.quiz_tasks import WORKING, ExamTask, SetTask
from dreamgames.classroom.teacher.controls import Confirmation, ConfirmButton
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

_ANYWHERE = -1


def _minutes_box(label: str) -> kit.Widget:
    return kit.field(ipywidgets.BoundedIntText(description=label, min=0, max=MAX_MINUTES), "minutes")


class TaskCard:
    """`setting` offers the panel's lesson or quiz, and `pace` acts on whatever the class is set."""

    def __init__(
        self, teacher: TeacherSession, running: Callable[[], ClassRoom | None], began: Callable[[], object]
    ) -> None:
        self._teacher, self._running, self._began, screen = teacher, running, began, teacher.screen
        self._drawing = False
        self._now = kit.markup(css="grow task-now")
        labels: dict[TaskKind, str] = {
            "lesson": "Set this lesson",
            "quiz": "Set as a quiz",
            "test": "Set as a test",
        }
        self._offers = {
            kind: screen.button(label, partial(self._ask_to_set, kind), "primary")
            for kind, label in labels.items()
        }
        self._offers["practice"] = screen.button("Set its practice", partial(self._ask_to_set, "practice"))
        self.interrupting = Confirmation(screen, "Yes, stop the test")
        self._everything = screen.button(
            "Practice on everything", partial(self._keep, RoomTask(task="practice"))
        )
        self._minutes, self._extra = _minutes_box("Minutes (0 for no limit)"), _minutes_box("Extra minutes")
        self._who = kit.field(ipywidgets.Dropdown(description="Student"), "grow")
        self._extras = kit.markup()
        self._pause = screen.switch("Pause everyone", lambda on: self._change(paused=on))
        self._furthest = kit.field(ipywidgets.Dropdown(description="How far they may go"), "bare furthest")
        self._hold = screen.switch("Hold back the answers", self._switch_hold)
        self._release = ConfirmButton(
            screen, "Release the marks",
            lambda: f"{self._still_sitting()} End the test, and show each student the answers?".strip(),
            partial(self._switch_hold, False), "Yes, release",
        )  # fmt: skip
        self._again = screen.button("Hold the marks back again", partial(self._switch_hold, True), "small")
        screen.observe(self._furthest, self._hold_to)
        screen.observe(self._minutes, self._limit)
        sign_out = screen.button("Sign them out", self._sign_out, "small")
        self._give = screen.button("Give extra time", self._give_time, "small")
        self._reopen = screen.button("Hand their test back", self._hand_back, "small")
        self.one_student = kit.column(
            kit.row(self._who, self._extra, self._give, self._reopen, sign_out, css="entry"), self._extras
        )
        self.setting = kit.row(
            self._now, self._minutes, *self._offers.values(), self._everything, css="entry"
        )
        self.pace = (self._pause, self._furthest, self._hold, self._release.widget, self._again)

    @property
    def _wanted(self) -> RoomTask:
        return self._teacher.record.facts.latest(RoomTask, ROOM) or RoomTask()

    @property
    def _timed_set(self) -> SetId:
        """The panel's quiz, or else the test that is running."""
        return self._teacher.set_id if self._teacher.in_quiz else self._wanted.set_id

    def _keep(self, fact: RoomTask | TimeLimit) -> None:
        with self._teacher.store.changing() as record:
            record.facts.add(fact, ROOM)
        self._teacher.redraw()

    def _change(self, **changes: object) -> None:
        self._keep(self._wanted.model_copy(update=changes))

    def _still_sitting(self) -> str:
        room = self._running()
        if room is None or not isinstance(task := room.task, ExamTask):
            return ""
        count = sum(task.standing(desk).step == WORKING for desk in room.desks(task).values())
        return f"{counted(count, 'student')} {'is' if count == 1 else 'are'} still working." if count else ""

    def _ask_to_set(self, kind: TaskKind) -> None:
        if sitting := self._still_sitting():
            question = f"{sitting} Stop the test? What they have answered so far will be their mark."
            self.interrupting.ask(question, partial(self._set, kind))
        else:
            self._set(kind)

    def _set(self, kind: TaskKind) -> None:
        record, set_id = self._teacher.record, self._teacher.question_set.id
        if kind == "test" and set_id not in record.held:
            begun = [work for work in record.phones(set_id).values() if work.answered]
            desks = (record.facts.latest(DeskKept, topic_of(set_id, work.id)) for work in begun)
            if any(desk is None or desk.started is None for desk in desks):
                raise LessonError(
                    "This class has had these questions marked already. Make a copy of the quiz for a test."
                )
            if not begun:
                self._hold_back(set_id, True)
        self._began()
        self._keep(RoomTask(task=kind, set_id=set_id))

    def _hold_back(self, set_id: SetId, on: bool) -> None:
        with self._teacher.store.changing() as record:
            (holds.hold_back if on else holds.lift)(record, set_id)

    def _switch_hold(self, on: bool) -> None:
        room = self._running()
        if room and isinstance(room.task, SetTask):
            if isinstance(room.task, ExamTask) and not on:
                room.task.collect()
                room.forget_desks()
            self._hold_back(room.task.asked.id, on)
        self._teacher.redraw()

    def _hold_to(self, step: int | None) -> None:
        if not self._drawing:
            self._change(furthest=None if step == _ANYWHERE else step)

    def _limit(self, minutes: int) -> None:
        if not self._drawing:
            self._keep(TimeLimit(set_id=self._timed_set, minutes=minutes))

    def _give_time(self) -> None:
        if self._who.value:
            self._keep(TimeLimit(set_id=self._timed_set, student=self._who.value, minutes=self._extra.value))

    def _sign_out(self) -> None:
        room = self._running()
        device = room.door.device_of(self._who.value) if room else None
        if room is None or device is None:
            raise LessonError("Choose a student who is signed in.")
        room.door.sign_out(device, "Your teacher has signed you out.")

    def _hand_back(self) -> None:
        room = self._running()
        device = room.door.device_of(self._who.value) if room else None
        desk = room.desk(room.task, device) if room and room.task and device else None
        if room is None or desk is None or not desk.handed_in:
            raise LessonError("That student is not here with a test handed in.")
        desk.handed_in = False
        room.room.refresh(device)

    def draw(self, names: bool) -> None:
        self._drawing = True
        try:
            self._draw_setting(names)
            self._draw_pace()
        finally:
            self._drawing = False

    def _draw_setting(self, names: bool) -> None:
        teacher, wanted, room = self._teacher, self._wanted, self._running()
        is_set = wanted.set_id == teacher.set_id
        is_being_sat = is_set and wanted.task == "test" and wanted.set_id in teacher.record.held
        for kind, button in self._offers.items():
            fits = (kind in ("lesson", "practice")) != teacher.in_quiz
            kit.show(button, fits and not is_being_sat and not (is_set and kind == wanted.task))
        kit.show(self._everything, wanted.task == "practice" and wanted.set_id)
        task = room.task if room else None
        head = task.title if task else "Nothing is set yet"
        if task and wanted.task != "practice":
            head = f"{wanted.task.capitalize()}: {head}"
        self._now.value = tag("h2", head) + (
            tag("p", room.trouble, css="dg-refused") if room and room.trouble else ""
        )
        is_timed = (teacher.in_quiz and wanted.set_id != teacher.set_id) or wanted.task == "test"
        limits = {
            each.student: each.minutes
            for each in teacher.record.facts.of(TimeLimit, ROOM)
            if each.set_id == self._timed_set and each.minutes
        }
        kit.show(self._minutes, is_timed)
        self._minutes.value = limits.pop("", 0)
        kit.show(self.one_student, names and teacher.record.class_list)
        for widget in (self._extra, self._give, self._extras):
            kit.show(widget, is_timed)
        kit.show(self._reopen, isinstance(task, ExamTask) and not task.is_released)
        students = teacher.record.class_list if names else []
        options = tuple((label, each) for each, label in labels_of(students).items())
        if options != self._who.options:
            chosen, self._who.options = self._who.value, options
            self._who.value = next((each.id for each in students if each.id == chosen), None)
        extras = [
            tag(
                "li",
                tag("bdi", each.name),
                tag("span", f"+{counted(limits[each.id], 'minute')}", css="dg-soft"),
            )
            for each in students
            if each.id in limits
        ]
        self._extras.value = tag("ul", *extras, css="dg-chips") if extras else ""

    def _draw_pace(self) -> None:
        room, wanted = self._running(), self._wanted
        task = room.task if room else None
        is_test, held = isinstance(task, ExamTask), wanted.set_id in self._teacher.record.held
        has_steps = isinstance(task, SetTask) and not is_test
        for widget, shown in zip(
            self.pace, (task, has_steps, has_steps, is_test and held, is_test and not held), strict=True
        ):
            kit.show(widget, shown)
        self._pause.on, self._hold.on = wanted.paused, held
        steps = task.steps[:-1] if task and has_steps else ()
        options = (
            ("At their own pace", _ANYWHERE),
            *((f"Hold at: {name}", n) for n, name in enumerate(steps)),
        )
        if options != self._furthest.options:
            self._furthest.options = options
        self._furthest.value = wanted.furthest if wanted.furthest in range(len(steps)) else _ANYWHERE
