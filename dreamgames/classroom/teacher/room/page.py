"""The page that opens the class's room, sets its work and follows it live. It is safe to project."""

import ipywidgets

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.records.class_facts import Projected
from dreamgames.classroom.student.room import charts
from dreamgames.classroom.student.room.class_room import ClassRoom, styles
from dreamgames.classroom.student.room.lesson_task import LessonTask
from dreamgames.classroom.student.room.quiz_tasks import ExamTask, SetTask
from dreamgames.classroom.teacher.class_chart import hunch_bars
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch, StoredChoice
from dreamgames.classroom.teacher.room import live_view
from dreamgames.classroom.teacher.room.door_card import DoorCard
from dreamgames.classroom.teacher.room.keeper import RoomKeeper
from dreamgames.classroom.teacher.room.task_card import TaskCard
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, join, style_sheet, tag
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import pause

_INTRO = (
    "Students open one link on a Chromebook or a phone, and work at their own pace. They sign in with a "
    "personal code, or type a name for you to approve. Every answer goes straight into this class."
)
_WHERE, _QUESTIONS, _PLAY = "Who is where", "Questions", "Predictions and play"
_LOOKED = "Once you show the answer, anybody who gives a new one has looked at the solution."
_REDRAW_SECONDS = 0.7


def _is_running_test(task: SetTask) -> bool:
    return isinstance(task, ExamTask) and not task.is_released


class RoomPage(TeacherPage):
    """It exists from the start, so that a room outlives a restart whichever page is open."""

    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._is_showing, self._presses, self._later = False, 0, screen.task()
        self._room: ClassRoom | None = None
        self.keeper = keeper = RoomKeeper(teacher, self._changed)
        self._join = JoinPanel(screen, keeper.finder, keeper.open, for_class=True)
        renew = ConfirmButton(
            screen, "Change the link", "Stop the old link working?", keeper.new_link, "Yes, change it"
        )
        self._join.fill(None, renew.widget)
        self._names = RevealSwitch(teacher, "Show names", self.draw)
        self._marks = RevealSwitch(teacher, "Show how it is going", self.draw)
        self._answer = RevealSwitch(teacher, "Show the answer", self._reveal)
        self._door = DoorCard(teacher, self.draw)
        self._task = TaskCard(teacher, lambda: keeper.class_room, self._began)
        views = {name: name for name in (_WHERE, _QUESTIONS, _PLAY)}
        self._view = StoredChoice(teacher, "Live view", views, self._turn, "minor grow")
        self._question = kit.field(
            ipywidgets.Dropdown(description="Put a question on the screen"), "bare furthest"
        )
        screen.observe(self._question, lambda _: self._turn())
        self._intro = kit.markup(tag("p", _INTRO))
        self._left, self._right = kit.markup(css="half live-main"), kit.markup(css="half live-side")
        self._live = kit.column(
            kit.row(self._view.widget, self._question, self._marks.widget, self._answer.widget),
            kit.row(self._left, self._right, css="halves"),
        )
        self._open = kit.column(
            self._task.setting,
            self._task.interrupting.widget,
            kit.row(*self._task.pace, self._names.widget),
            self._task.one_student,
            self._door.widget,
        )
        css = style_sheet(styles("charts.css") + packaged("dreamgames.classroom.teacher.room", "live.css"))
        self.widget = kit.column(
            kit.markup(css, "hidden"), self._intro, self._open, self._join.widget, self._live, css="room"
        )

    def follow(self) -> None:
        self.keeper.follow()

    def _began(self) -> None:
        if (room := self.keeper.class_room) and room.room.members:
            self._join.unfold(False)
        self._answer.turn_off()
        self._marks.turn_off()

    def _turn(self) -> None:
        if self._view.value != _WHERE:
            # Or the link would push a question or a chart off the projector.
            self._join.unfold(False)
        self._answer.turn_off()
        self.draw()

    def _reveal(self) -> None:
        room, question = self.keeper.class_room, self._question.value
        task = room.task if room and self._answer.on and self._view.value == _QUESTIONS else None
        if isinstance(task, SetTask) and question and not self._is_example(task, question):
            with self._teacher.store.changing() as record:
                record.room_results(task.asked.id).add(Projected(question=question))
        self.draw()

    def _changed(self) -> None:
        async def later() -> None:
            await pause(_REDRAW_SECONDS)
            if self.keeper.class_room is None:
                self.follow()
            room = self.keeper.class_room
            if self._is_showing:
                self.draw()
            elif room and room.presses != self._presses:
                self._presses = room.presses
                self._teacher.redraw_soon(_REDRAW_SECONDS)

        if (room := self.keeper.class_room) is not self._room:
            self._room = room
            self._join.unfold(not (room and room.task and room.room.members))
            if self._is_showing:
                self.draw()
        if not self._later.running:
            self._later.start(later)

    def cover(self) -> None:
        self._task.interrupting.close()
        self.draw()
        self._is_showing = False

    def draw(self) -> None:
        self._is_showing, room, names = True, self.keeper.class_room, self._names.on
        kit.show(self._intro, room is None)
        kit.show(self._open, room)
        kit.show(self._live, room and room.task)
        self._task.draw(names)
        self._door.draw(room.door if room else None, names)
        self._left.value, self._right.value = self._live_view(room, names) if room else ("", "")

    def _live_view(self, room: ClassRoom, names: bool) -> tuple[str, str]:
        task = room.task
        if task is None:
            return "", ""
        students = live_view.students_in(room, task)
        is_lesson = isinstance(task, LessonTask)
        view = (
            self._view.value
            if is_lesson or (self._view.value == _QUESTIONS and isinstance(task, SetTask))
            else _WHERE
        )
        is_secret = isinstance(task, SetTask) and task.asked.id in room.record.held
        marks = self._marks.on or not is_secret
        self._view.offer(
            [_WHERE, *([_QUESTIONS] if isinstance(task, SetTask) else []), *([_PLAY] if is_lesson else [])]
        )
        kit.show(self._marks.widget, is_secret and view != _PLAY)
        kit.show(self._question, view == _QUESTIONS)
        may_tell = isinstance(task, SetTask) and not _is_running_test(task)
        kit.show(
            self._answer.widget, may_tell and (view == _PLAY or (view == _QUESTIONS and self._question.value))
        )
        if view == _PLAY and isinstance(task, LessonTask):
            return self._play(task)
        if view == _QUESTIONS and isinstance(task, SetTask):
            return self._on_screen(task, students), live_view.by_question(
                task.asked.questions, students, marks
            )
        inside = set(room.door.inside.values())
        absent = [name for key, name in live_view.names_in(room).items() if key not in inside]
        spreading = live_view.misconceptions(task, students, names) if marks else ""
        return live_view.who_is_where(task, students, absent, names), join(
            [live_view.who_is_stuck(students, names), spreading]
        )

    def _on_screen(self, task: SetTask, students: list[live_view.Seen]) -> Markup:
        questions = task.asked.questions
        options = (
            ("Put a question on the screen", ""),
            *((plan.question_name(each), each.id) for each in questions),
        )
        if options != self._question.options:
            self._question.options = options
            self._question.value = ""
        question = next((each for each in questions if each.id == self._question.value), None)
        if question is None:
            return Markup()
        parts = [tag("h3", plan.question_name(question)), plan.asked(question)]
        if self._is_example(task, question.id):
            parts.append(
                tag("p", "This is an example. Each student has a version of their own.", css="dg-soft")
            )
        elif not _is_running_test(task):
            parts.append(tag("p", _LOOKED, css="dg-soft"))
        if self._answer.on and not _is_running_test(task):
            parts += [plan.solution(question, slips=False), live_view.replies_to(task, question, students)]
        return tag("div", *parts, css="dg-slide")

    def _is_example(self, task: SetTask, question_id: str) -> bool:
        quiz = task.record.quizzes.get(str(task.asked.id))
        return any(
            each.id == question_id and each.skill and each.seed is None
            for each in (quiz.entries if quiz else ())
        )

    def _play(self, task: LessonTask) -> tuple[Markup, Markup]:
        lesson, revealed = task.lesson, self._answer.on
        data, exact = task.record.data(lesson), charts.exact(lesson, not revealed)
        play = charts.measured(lesson, f"Class {lesson.experiment.play_label}", "play", data.trials)
        answers = [charts.median_guess(lesson, data.predictions), play, exact]
        wider = (
            charts.wider_picture(lesson, exact, [play]) if revealed else charts.wider_picture(lesson, play)
        )
        pictures = tag(
            "div", charts.four_answers(lesson, answers, data.predictions), wider, css="dg-sketches"
        )
        return pictures + charts.tables(lesson, answers, [exact, play]), hunch_bars(
            lesson, data.hunches, revealed=revealed
        )
