"""What phones are asked in a lesson, and how a phone's answers become a student's work."""

from functools import partial
from itertools import count
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.marking import WRONG, mark, precision_words
from dreamgames.classroom.markup import plain
from dreamgames.classroom.model import LessonError, Question
from dreamgames.classroom.phone_play import PhoneStage, PhoneTask, play_stages
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.classroom.work import Answer, Work, read_prediction
from dreamgames.rooms.asks import Ask, Choice, Feedback, Marked, Notice, Typed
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
        record, results = self._teacher.record, self._teacher.room_results
        key = f"{record.id}:{self._lesson.number}:{results.round}:{stage}"
        self._room.ask(key, self.stages[stage].ask(PhoneTask(self._lesson, self._work)))

    def _work(self, phone: str) -> Work:
        """The phone's work, about to change."""
        with self._teacher.store.changing(save=False) as record:
            phones = record.room_results(self._lesson.number).phones
            if phone not in phones:
                # One may have been removed.
                taken = {work.name for work in phones.values()}
                names = (f"Phone {number}" for number in count(len(phones) + 1))
                phones[phone] = Work.begin(self._lesson, next(name for name in names if name not in taken))
            return phones[phone]

    def _question(self, question: Question, task: PhoneTask) -> Ask:
        def is_held() -> bool:
            return self._lesson.number in self._teacher.record.held

        def answered(phone: str, typed: str) -> None:
            verdict = mark(question, typed)
            if verdict.status == "unread" or (verdict.status == "rough" and not is_held()):
                raise LessonError(verdict.message)
            task.work(phone).answers.setdefault(question.id, Answer()).give(question, typed, held=is_held())

        def feedback(phone: str) -> Feedback | None:
            work = self._teacher.record.room_results(self._lesson.number).phones.get(phone)
            answer = work.answers.get(question.id) if work else None
            if answer is None:
                return None
            if is_held():
                return Feedback(answer.latest, "Saved. Your teacher will go through the answers.")
            verdict = answer.verdict(question)
            # A phone has no hints to offer.
            words = "Not yet. Check your working." if verdict == WRONG else plain(verdict.message)
            return Feedback(answer.latest, words, settled=verdict.right)

        lettered = zip(LETTERS, question.options, strict=False)
        options = {letter: f"{letter}. {plain(option)}" for letter, option in lettered}
        return Marked(
            f"{plain(question.prompt)} {precision_words(question)}".strip(), answered, feedback, options
        )


def _wait(task: PhoneTask) -> Ask:
    return Notice(task.lesson.title, "Watch the big screen. Your next task will appear here.")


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
