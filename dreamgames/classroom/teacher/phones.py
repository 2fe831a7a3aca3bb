"""The page that runs a lesson or a quiz on students' phones, and shows answers as they arrive."""

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.questions.markup import inline
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.records.class_facts import Asking, Projected
from dreamgames.classroom.teacher.class_chart import ClassChart, hunch_bars
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.phone_asks import PhoneAsks
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, tag
from dreamgames.rooms.lesson_room import LessonRoom
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup

_INTRO = (
    "Open a room, and students join by scanning its code: no account, no name and no Jupyter. "
    "Then choose what their phones ask, from left to right."
)
_BETWEEN = " The story and the working, to put on the screen between tasks, are under “Ten-minute route”."


class PhonesPage(TeacherPage):
    """It exists from the start, so that a room outlives a restart whichever page is open."""

    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        self.room = LessonRoom(teacher.screen, "teacher")
        self.room.on_change(self._changed)
        self._asks: PhoneAsks | None = None
        self._stage: ButtonGroup[str] | None = None
        self._stages, self._words = kit.row(), kit.markup(css="slide")
        self._chart = ClassChart(teacher)
        self._solution = RevealSwitch(teacher, "Show the solution", self.draw)
        self._intro = kit.markup()
        self.widget = kit.column(
            self._intro,
            self._stages,
            self.room.widget,
            self._words,
            kit.row(self._solution.widget),
            self._chart.widget,
            css="under-more",
        )

    def follow(self) -> None:
        """Point the phones at the open class, and its lesson or quiz."""
        self._asks = None
        try:
            if self.room.is_open:
                self._ask()
        except LessonError:
            self.room.say("One moment", "Watch the big screen.")

    def _ask(self) -> PhoneAsks:
        self._asks = self._asks or PhoneAsks(self._teacher, self.room)
        self._asks.ask(self._asking(self._asks))
        return self._asks

    def _asking(self, asks: PhoneAsks) -> str:
        return (
            self._teacher.room_results.asking if self._teacher.room_results.asking in asks.labels else "wait"
        )

    def _changed(self) -> None:
        self._teacher.store.flush()
        self._teacher.redraw_soon(0.8)

    def _choose(self, stage: str) -> None:
        with self._teacher.store.changing() as record:
            record.room_results(self._teacher.set_id).add(Asking(stage=stage))
        self._solution.turn_off()
        self._teacher.keep_view()
        self._ask()
        if self.room.phones:
            self.room.join_panel.unfold(stage == "wait")
        self.draw()

    def cover(self) -> None:
        self._chart.cover()
        self._words.value = ""

    def draw(self) -> None:
        teacher, asks = self._teacher, self._asks or self._ask()
        stage = self._asking(asks)
        if self._stage is None or list(self._stage.buttons) != list(asks.labels):
            self._stage = ButtonGroup(teacher.screen, "Phones", asks.labels, stage, self._choose, "minor")
            old, self._stages.children = self._stages.children, (self._stage.widget,)
            kit.discard(*old)
        self._stage.set(stage)
        question = next((each for each in teacher.question_set.questions if each.id == stage), None)
        has_play = not teacher.in_quiz and (stage != "wait" or teacher.record.phones(teacher.set_id))
        charting = has_play and not question and stage != "hunch"
        self._intro.value = tag("p", _INTRO, "" if teacher.in_quiz else _BETWEEN)
        kit.show(self._intro, not self.room.is_open)
        kit.show(self._solution.widget, question)
        kit.show(self._chart.widget, charting)
        if question:
            self._words.value = self._question(question)
        elif stage == "hunch":
            lesson = teacher.lesson
            self._words.value = hunch_bars(lesson, teacher.record.data(lesson).hunches, revealed=False)
        else:
            self._words.value = (
                tag("p", inline(teacher.lesson.prediction.prompt)) if stage == "predict" else ""
            )
        if charting:
            self._chart.draw()

    def _question(self, question: Question) -> Markup:
        phones = self._teacher.record.phones(self._teacher.set_id).values()
        given = [answer for work in phones if (answer := work.answer(question.id)).latest]
        tally = f"{len(given)} answered"
        if self._solution.on:
            with self._teacher.store.changing():
                self._teacher.room_results.add(Projected(question=question.id))
            right = sum(each.first_right and not each.shown for each in given)
            tally += f", with {right} right first time"
        asked = (
            tag("h3", plan.question_name(question)) + plan.asked(question) + tag("p", tag("b", f"{tally}."))
        )
        return asked + plan.solution(question, slips=False) if self._solution.on else asked
