"""Everything that a teacher has for one class, and the class file that carries it."""

import secrets
import time
from typing import Annotated, Any

import pydantic
from pydantic import Field

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson, as_trials
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.quizzes.source import QuizId, QuizSource
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_data import ClassData, add_work, class_data
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.hand_ins import FoundAnswers, HandIns, Unread
from dreamgames.classroom.records.question_set import SetId, rules_for
from dreamgames.classroom.records.work import LessonNumber, Work
from dreamgames.engine.names import checked_name
from dreamgames.engine.rules import CLASSIC, Rules, changes_in, read_rules
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import codes, files
from dreamgames.storage.documents import Fields, Format

MAX_BYTES = 60 * 2**20
MAX_HANDS = 500
_SetId = LessonNumber | QuizId
_Votes = Annotated[int, Field(ge=0, le=MAX_HANDS)]


def _with_first_judging(fields: Fields) -> Fields:
    """Phones' work is upgraded here. A hand-in is an answers file, with a version of its own."""
    for results in fields["sessions"].values():
        phones = results.get("phones", {})
        results["phones"] = {phone: works.with_first_judging(work) for phone, work in phones.items()}
    return fields


FORMAT = Format("dreamgames class", "a class file", MAX_BYTES, upgrades=(_with_first_judging,))


def rules_in(data: bytes, name: str) -> Rules:
    """The rules of a rules file, or of a file that holds a class code."""
    files.check_size(data, class_setup.MAX_BYTES, name, SaveError)
    text = files.decode(data)
    if codes.PATTERN.search(text) and not name.casefold().endswith(".toml"):
        return class_setup.from_file(data, name).rules
    return read_rules(data, name)


class RoomResults(pydantic.BaseModel):
    """The room's part in one lesson or quiz: hands up, play on the projector, and each phone's work.

    `called` has results that students call out, where a trial is one number.
    `asking` is what phones are asked now. A new `round` asks them everything afresh.
    """

    votes: list[_Votes] = []
    guesses: Annotated[list[pydantic.FiniteFloat], Field(max_length=MAX_HANDS)] = []
    called: Annotated[list[Annotated[int, Field(ge=0, le=10**6)]], Field(max_length=MAX_HANDS)] = []
    projector: Work | None = None
    phones: dict[str, Work] = {}
    asking: str = "wait"
    round: str = Field(default_factory=lambda: secrets.token_hex(4))

    @property
    def projected(self) -> bool:
        return bool(
            self.guesses or self.called or any(self.votes) or (self.projector and self.projector.trials)
        )


class _StoredClass(pydantic.BaseModel):
    id: works.Id
    name: str
    saved: pydantic.FiniteFloat
    lesson: LessonNumber
    rules: dict[str, Any]
    words: dict[_SetId, Annotated[str, Field(max_length=class_setup.MAX_WORD)]]
    held: dict[_SetId, class_setup.Seal]
    pools: dict[LessonNumber, dict[str, Any]]
    sessions: dict[_SetId, RoomResults]
    hand_ins: list[dict[str, Any]]
    unread: list[Unread]
    quizzes: list[QuizSource] = []
    # Each quiz that hand-ins hold, once, by its fingerprint.
    quizzes_answered: dict[str, dict[str, Any]] = {}


class ClassRecord:
    """Each lesson has its own pool, so Monday's spins do not answer Tuesday's question.

    `words` has reveal words, and `held` the seals of the lessons and quizzes whose answers are held back now.
    """

    def __init__(self, name: str = "My class", rules: Rules = CLASSIC) -> None:
        self.id, self.name, self.rules = works.new_id(), checked_name(name), rules
        self.saved, self.lesson = time.time(), min(lessons.TITLES)
        self.words: dict[SetId, str] = {}
        self.held: dict[SetId, str] = {}
        self.pools: dict[int, Pool] = {}
        self.sessions: dict[SetId, RoomResults] = {}
        self.hand_ins = HandIns()
        self.quizzes: dict[str, QuizSource] = {}

    @property
    def setup(self) -> ClassSetup:
        lifted = frozenset(self.words.keys() - self.held.keys())
        return ClassSetup(self.rules, {key: self.held[key] for key in sorted(self.held, key=str)}, lifted)

    @property
    def file_name(self) -> str:
        return f"class-{works.file_stem(self.name) or self.id}.json"

    @property
    def has_results(self) -> bool:
        played = (each.phones or each.projected for each in self.sessions.values())
        return any(played) or bool(self.hand_ins.of()) or any(any(p.totals) for p in self.pools.values())

    def pool(self, number: int) -> Pool:
        return self.pools.setdefault(number, Pool(self.rules))

    def room_results(self, set_id: SetId) -> RoomResults:
        return self.sessions.setdefault(set_id, RoomResults())

    def file_work(self, work: Work) -> None:
        """A lesson's play joins its pool. A quiz that was written somewhere else joins the class's."""
        if work.quiz:
            self.quizzes.setdefault(work.quiz.id, work.quiz)
        elif work.built().rules == self.rules and (work.prediction or work.trials):
            add_work(self.pool(work.lesson), work)

    def students(self, set_id: SetId) -> list[Work]:
        """Everybody who has handed in, and each phone that has answered a question."""
        phones = [work for work in self.room_results(set_id).phones.values() if work.answers]
        return self.hand_ins.of(set_id) + phones

    def remove_student(self, set_id: SetId, work_id: str) -> None:
        """With the prediction and the play that their work gave to the chart."""
        self.hand_ins.remove(set_id, work_id)
        if isinstance(set_id, int):
            self.pool(set_id).remove_activity(set_id, work_id)
        results = self.room_results(set_id)
        results.phones = {phone: work for phone, work in results.phones.items() if work.id != work_id}

    def _clear(self, set_id: SetId) -> None:
        for work in self.hand_ins.of(set_id):
            self.hand_ins.remove(set_id, work.id)
        self.sessions.pop(set_id, None)

    def clear_lesson(self, number: int) -> None:
        self._clear(number)
        self.hand_ins.unread.clear()
        self.pools.pop(number, None)

    def keep_quiz(self, quiz: QuizSource) -> None:
        """When its questions change, phones start again, and what they had answered counts as handed in."""
        if quiz.id in self.quizzes and self.quizzes[quiz.id].entries != quiz.entries:
            self.hand_ins.add(FoundAnswers(self.students(quiz.id)))
            self.sessions.pop(quiz.id)
        self.quizzes[quiz.id] = quiz

    def rename_quiz(self, old_id: str, quiz: QuizSource) -> None:
        if quiz.id != old_id:
            for by_id in (self.words, self.held):
                if old_id in by_id:
                    by_id[quiz.id] = by_id[old_id]
            self.delete_quiz(old_id)
        self.keep_quiz(quiz)

    def delete_quiz(self, quiz_id: str) -> None:
        self._clear(quiz_id)
        self.words.pop(quiz_id, None)
        self.held.pop(quiz_id, None)
        self.quizzes.pop(quiz_id, None)

    def mark_again(self, quiz: QuizSource, version: str) -> None:
        """Judge the hand-ins of that version by `quiz`. Each becomes a later copy, so a repeat is ignored."""
        for work in self.hand_ins.of(quiz.id):
            if work.quiz and work.quiz.version == version:
                later = work.model_copy(update={"quiz": quiz, "revision": work.revision + 1})
                self.hand_ins.add(FoundAnswers([later]))

    def _hand_in_fields(self, work: Work) -> Fields:
        fields = works.FORMAT.wrap(works.fields_of(work))
        return fields | {"quiz": work.quiz.fingerprint} if work.quiz else fields

    def data(self, lesson: Lesson) -> ClassData:
        """The pool, the phones, the hands and the projector together."""
        results = self.room_results(lesson.number)
        live = [*results.phones.values(), *filter(None, [results.projector])]
        pooled, room = class_data(lesson, self.pool(lesson.number)), data_of(lesson, live)
        hands = dict(enumerate(results.votes))
        return ClassData(
            as_trials(
                [*pooled.trials.tolist(), *room.trials.tolist(), *((each,) for each in results.called)],
                lesson.experiment,
            ),
            [*pooled.predictions, *room.predictions, *results.guesses],
            [votes + room.hunches[at] + hands.get(at, 0) for at, votes in enumerate(pooled.hunches)],
        )

    def text(self) -> str:
        fields = {
            **{key: getattr(self, key) for key in ("id", "name", "saved", "lesson", "words", "held")},
            "rules": changes_in(self.rules),
            "pools": {number: pool.to_json() for number, pool in self.pools.items() if any(pool.totals)},
            "sessions": {
                n: each.model_dump(mode="json", exclude_defaults=True, by_alias=True)
                for n, each in self.sessions.items()
            },
            "hand_ins": [self._hand_in_fields(work) for work in self.hand_ins.of()],
            "unread": list(self.hand_ins.unread),
        }
        if self.quizzes:
            fields["quizzes"] = [quiz.fields() for quiz in self.quizzes.values()]
        if answered := {work.quiz for work in self.hand_ins.of() if work.quiz}:
            fields["quizzes_answered"] = {quiz.fingerprint: quiz.fields() for quiz in answered}
        return FORMAT.text(fields)


def data_of(lesson: Lesson, students: list[Work]) -> ClassData:
    hunches = [work.hunch for work in students]
    return ClassData(
        as_trials([row for work in students for row in work.trials], lesson.experiment),
        [float(works.read_prediction(lesson, work.prediction)) for work in students if work.prediction],
        [hunches.count(index) for index in range(len(lesson.prediction.options))],
    )


def is_class_file(data: bytes) -> bool:
    return "{" in files.decode(data[:400]) and FORMAT.is_in(files.decode(data))


def read_record(data: bytes, name: str) -> ClassRecord:
    stored = FORMAT.checked(_StoredClass, FORMAT.read(data, name), name)
    try:
        return _restored(stored)
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be used. {problem}") from None


def _hand_in(document: Fields, quizzes: dict[str, Fields]) -> Work:
    fields = works.FORMAT.unwrap(document, "A hand-in")
    if "quiz" in fields:
        fields["quiz"] = quizzes.get(str(fields["quiz"]))
    return works.from_fields(fields, "A hand-in")


def _restored(stored: _StoredClass) -> ClassRecord:
    record = ClassRecord(stored.name, CLASSIC.replace(**stored.rules))
    record.id, record.saved, record.lesson = stored.id, stored.saved, stored.lesson
    record.words, record.held = stored.words, stored.held
    record.pools = {number: Pool.from_json(pool) for number, pool in stored.pools.items()}
    record.quizzes = {quiz.id: quiz for quiz in stored.quizzes}
    handed_in = (_hand_in(each, stored.quizzes_answered) for each in stored.hand_ins)
    record.hand_ins, record.sessions = HandIns(handed_in, stored.unread), stored.sessions
    for number, results in stored.sessions.items():
        if results.called and isinstance(number, int):
            works.check_trials(lessons.build(number, record.rules), [(each,) for each in results.called])
        for work in filter(None, [results.projector, *results.phones.values()]):
            works.from_fields(work, "The room’s play")
            if work.set_id != number or work.question_set().rules != rules_for(work.subject, record.rules):
                raise SaveError("The room’s play is for another lesson or other rules.")
    return record
