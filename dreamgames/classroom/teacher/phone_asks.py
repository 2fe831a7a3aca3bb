"""What phones are asked in a lesson, and how a phone's answers become a student's work."""

from functools import partial
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.marking import WRONG, mark
from dreamgames.classroom.markup import plain
from dreamgames.classroom.model import LessonError, Question
from dreamgames.classroom.phone_play import PhoneStage, PhoneTask, play_stages
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.classroom.work import Answer, Work, read_prediction
from dreamgames.rooms.lesson_room import LessonRoom


class PhoneAsks:
    """`stages` has, by its id, each thing that phones can be asked in the open lesson."""

    def __init__(self, teacher: TeacherSession, room: LessonRoom) -> None:
        self._teacher, self._room, self._lesson = teacher, room, teacher.lesson
        stages = [
            PhoneStage(_wait, "wait", "Wait"),
            PhoneStage(_hunch, "hunch", "Hunch"),
            PhoneStage(_predict, "predict", "Prediction"),
            *play_stages(self._lesson),
        ]
        for question in self._lesson.all_questions:
            label = "Exit" if question is self._lesson.exit else f"Q{question.id}"
            stages.append(PhoneStage(partial(self._question, question), question.id, label))
        self.stages = {stage.id: stage for stage in stages}

    def ask(self, stage: str) -> None:
        record, session = self._teacher.record, self._teacher.session
        key = f"{record.id}:{self._lesson.number}:{session.round}:{stage}"
        self.stages[stage].ask(PhoneTask(self._lesson, self._room, key, self._work))

    def _work(self, phone: str) -> Work:
        """The phone's work, about to change."""
        with self._teacher.store.changing(save=False) as record:
            phones = record.session(self._lesson.number).phones
            if phone not in phones:
                phones[phone] = Work.begin(self._lesson, f"Phone {len(phones) + 1}")
            return phones[phone]

    def _question(self, question: Question, task: PhoneTask) -> None:
        def check(phone: str, typed: str) -> tuple[bool, str]:
            verdict = mark(question, typed)
            if verdict.status in ("unread", "rough"):
                return False, verdict.message
            answer = task.work(phone).answers.setdefault(question.id, Answer())
            typed = typed.strip()[:1] if question.options else typed
            answer.first, answer.latest, answer.tries = answer.first or typed, typed, answer.tries + 1
            if self._lesson.number in self._teacher.record.held:
                return True, "Saved. Your teacher will go through the answers."
            # A phone has no hints to offer.
            words = "Not yet. Check your working." if verdict == WRONG else plain(verdict.message)
            return verdict.status == "right", words

        prompt = question.prompt
        if question.options:
            lettered = zip(LETTERS, question.options, strict=False)
            prompt += "".join(f" ({letter}) {option}" for letter, option in lettered) + " Type the letter."
        task.room.ask_text(task.key, plain(prompt), check)


def _wait(task: PhoneTask) -> None:
    task.room.say(task.lesson.title, "Watch the big screen. Your next task will appear here.")


def _hunch(task: PhoneTask) -> None:
    def answered(phone: str, index: int) -> None:
        task.work(phone).hunch = index

    prediction = task.lesson.prediction
    task.room.ask_choice(task.key, plain(prediction.hunch), prediction.options, answered)


def _predict(task: PhoneTask) -> None:
    def check(phone: str, typed: str) -> tuple[bool, str]:
        try:
            read_prediction(task.lesson, typed)
        except LessonError as problem:
            return False, str(problem)
        task.work(phone).prediction = typed
        return True, "Locked in. Watch the big screen."

    task.room.ask_text(task.key, plain(task.lesson.prediction.prompt), check)
