"""What phones are asked in a lesson or a quiz, and how a phone's answers become a student's work."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.pooling.records import rules_id
from dreamgames.classroom.questions.marking import NO_HINT_LEFT, WRONG, mark, precision_words
from dreamgames.classroom.questions.markup import plain
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.records.work import Work, read_prediction
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask, play_stages
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.rooms.asks import Ask, Choice, Feedback, Marked, Notice, Typed
from dreamgames.rooms.lesson_room import LessonRoom

_WAIT = "Watch the big screen. Your next task will appear here."


class PhoneAsks:
    """`labels` has, by its id, each thing that phones can be asked in the open lesson or quiz."""

    def __init__(self, teacher: TeacherSession, room: LessonRoom) -> None:
        self._teacher, self._room, self._asked = teacher, room, teacher.question_set
        self.labels: dict[str, str] = {}
        self._asks: dict[str, Callable[[], Ask]] = {}
        self._offer("wait", "Wait", partial(Notice, self._asked.title, _WAIT))
        if not teacher.in_quiz:
            task = PhoneTask(teacher.lesson, self._work)
            opening = PhoneStage(_hunch, "hunch", "Hunch"), PhoneStage(_predict, "predict", "Prediction")
            for stage in (*opening, *play_stages(teacher.lesson)):
                self._offer(stage.id, stage.label, partial(stage.ask, task))
        for question in self._asked.questions:
            label = "Exit" if question.id == "exit" else f"Q{question.id}"
            self._offer(question.id, label, partial(self._question, question))

    def _offer(self, stage: str, label: str, make: Callable[[], Ask]) -> None:
        self.labels[stage], self._asks[stage] = label, make

    def ask(self, stage: str) -> None:
        record, results = self._teacher.record, self._teacher.room_results
        asked = f"{self._asked.id}{self._asked.version}:{rules_id(record.rules)}"
        self._room.ask(f"{record.id}:{asked}:{results.round}:{stage}", self._asks[stage]())

    def _work(self, phone: str) -> Work:
        """The phone's work, about to change."""
        with self._teacher.store.changing(save=False) as record:
            return record.room_work(self._asked, phone)

    def _question(self, question: Question) -> Ask:
        def is_held() -> bool:
            return self._asked.id in self._teacher.record.held

        def answered(phone: str, typed: str) -> None:
            verdict = mark(question, typed)
            if verdict.status == "unread" or (verdict.status == "rough" and not is_held()):
                raise LessonError(verdict.message)
            with self._teacher.store.changing(save=False) as record:
                record.room_reply(self._asked, phone, question, typed)

        def feedback(phone: str) -> Feedback | None:
            work = self._teacher.record.phones(self._asked.id).get(phone)
            answer = work.answer(question.id) if work else None
            if answer is None or not answer.latest:
                return None
            if is_held():
                return Feedback(answer.latest, "Saved. Your teacher will go through the answers.")
            verdict = question.mark(answer.latest)
            # A phone has no hints to offer.
            words = NO_HINT_LEFT if verdict.message == WRONG.message else plain(verdict.message)
            return Feedback(answer.latest, words, settled=verdict.right)

        lettered = zip(LETTERS, question.options, strict=False)
        options = {letter: f"{letter}. {plain(option)}" for letter, option in lettered}
        return Marked(
            f"{plain(question.prompt)} {precision_words(question)}".strip(), answered, feedback, options
        )


def _hunch(task: PhoneTask) -> Ask:
    def answered(phone: str, index: int) -> None:
        task.work(phone).hunch = index

    prediction = task.lesson.prediction
    return Choice(plain(prediction.hunch), prediction.options, answered)


def _predict(task: PhoneTask) -> Ask:
    def check(phone: str, typed: str) -> tuple[bool, str]:
        try:
            read_prediction(task.lesson, typed)
        except LessonError as problem:
            return False, str(problem)
        task.work(phone).prediction = typed
        return True, "Locked in. Watch the big screen."

    return Typed(plain(task.lesson.prediction.prompt), check)
