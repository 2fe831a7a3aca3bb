"""The ten-minute route: the student's own spinners, activity and simulation, played by the room as one."""

from collections.abc import Callable
from functools import partial

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.opening import warm_up
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch, StoredChoice
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.classroom.teacher.slides import (
    ChartSlide,
    HandsUpSlide,
    PlaySlide,
    SimulationSlide,
    WorkingSlide,
)
from dreamgames.render.html import tag
from dreamgames.widgets import kit

SLIDE_TOPIC = "Route"


class _ProjectorStore(WorkStore):
    """Keeps the projector's play with the class, and not as a student's work."""

    def __init__(self, teacher: TeacherSession) -> None:
        super().__init__(teacher.screen, teacher.number)
        self._classes = teacher.store

    def keep(self, work: Work) -> None:
        with self._classes.changing() as record:
            record.room_results(work.lesson).keep_projector(work)


class RoutePage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._slides: dict[str, Callable[[StudentSession], LessonStep]] = {
            "Story": warm_up,
            "Hands up": partial(HandsUpSlide, teacher),
            "Play": partial(PlaySlide, teacher),
            "Simulate": partial(SimulationSlide, teacher),
            "Work it out": partial(WorkingSlide, teacher),
            "Chart": partial(ChartSlide, teacher),
        }
        labels = {name: f"{number}. {name}" for number, name in enumerate(self._slides, 1)}
        self._slide = StoredChoice(teacher, SLIDE_TOPIC, labels, self._turn, "minor grow")
        self._next = screen.button("Next", self._onward, "small primary", key="n")
        self._cues, self._notes = RevealSwitch(teacher, "My notes", self._show_notes), kit.markup()
        self._holder = kit.column()
        self._again = ConfirmButton(
            screen, "Start the route afresh", "Delete its hands, guesses and play?", self._start_afresh
        )
        self.widget = kit.column(
            kit.row(self._slide.widget, self._cues.widget, self._next, css="toolbar"),
            self._notes,
            self._holder,
            self._again.widget,
        )
        self._parts: dict[str, LessonStep] = {}
        self._student: StudentSession | None = None
        self._for: object = None
        self._open: LessonStep | None = None

    def cover(self) -> None:
        self._notes.value = ""
        self._again.close()
        self._leave()

    def _start_afresh(self) -> None:
        with self._teacher.store.changing() as record:
            record.room_results(self._teacher.number).clear_route()
        self._for = None
        self._slide.choose("Story")

    def _leave(self) -> None:
        if self._open:
            self._open.hide()
        self._open = None

    def _show_notes(self) -> None:
        self._notes.value = (
            tag("div", plan.route(self._teacher.lesson), css="dg-card") if self._cues.on else ""
        )

    def _onward(self) -> None:
        names = list(self._slides)
        self._slide.choose(names[min(names.index(self._slide.value) + 1, len(names) - 1)])

    def _turn(self) -> None:
        self._leave()
        self.draw()
        self._teacher.screen.announce(self._slide.value)

    def _own_session(self) -> StudentSession:
        teacher = self._teacher
        now = teacher.record.id, teacher.lesson, teacher.room_results.round
        if self._student is None or now != self._for:
            self._leave()
            if self._student:
                self._student.close()
            self._holder.children = ()
            for part in self._parts.values():
                kit.discard(part.widget)
            self._parts.clear()
            work = teacher.room_results.projector or Work.begin(teacher.lesson, "The class")
            self._student, self._for = (
                StudentSession(teacher.screen, _ProjectorStore(teacher), work, lambda: None),
                now,
            )
        return self._student

    def draw(self) -> None:
        student, name = self._own_session(), self._slide.value
        if name not in self._parts:
            self._parts[name] = self._slides[name](student)
            self._holder.children += (self._parts[name].widget,)
        for part in self._parts.values():
            kit.show(part.widget, part is self._parts[name])
        self._show_notes()
        kit.show(self._next, name != "Chart")
        kit.show(self._again.widget, name in ("Story", "Chart") and self._teacher.room_results.projected)
        # News from phones must not interrupt a spin or a game.
        if self._open is None or name == "Chart":
            self._open = self._parts[name]
            self._open.draw()
