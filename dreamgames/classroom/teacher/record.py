"""Everything that a teacher has for one class, and the class file that carries it."""

import secrets
import time
from typing import Annotated, Any

import pydantic
from pydantic import Field

from dreamgames.classroom import class_setup, lessons
from dreamgames.classroom import work as works
from dreamgames.classroom.class_data import ClassData, add_work, class_data
from dreamgames.classroom.class_setup import ClassSetup
from dreamgames.classroom.model import Lesson, as_trials
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.teacher.hand_ins import HandIns, Unread
from dreamgames.classroom.work import LessonNumber, Work
from dreamgames.engine.names import checked_name
from dreamgames.engine.rules import CLASSIC, Rules, changes_in, read_rules
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import codes, files
from dreamgames.storage.documents import Fields, Format

MAX_BYTES = 60 * 2**20
MAX_HANDS = 500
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
    """What happened in the room in one lesson: hands up, play on the projector, and each phone's work.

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
    words: dict[LessonNumber, Annotated[str, Field(max_length=class_setup.MAX_WORD)]]
    held: dict[LessonNumber, class_setup.Seal]
    pools: dict[LessonNumber, dict[str, Any]]
    sessions: dict[LessonNumber, RoomResults]
    hand_ins: list[dict[str, Any]]
    unread: list[Unread]


class ClassRecord:
    """Each lesson has its own pool, so Monday's spins do not answer Tuesday's question.

    `words` has lessons' reveal words, and `held` the seals of those whose answers are held back now.
    """

    def __init__(self, name: str = "My class", rules: Rules = CLASSIC) -> None:
        self.id, self.name, self.rules = works.new_id(), checked_name(name), rules
        self.saved, self.lesson = time.time(), min(lessons.TITLES)
        self.words: dict[int, str] = {}
        self.held: dict[int, str] = {}
        self.pools: dict[int, Pool] = {}
        self.sessions: dict[int, RoomResults] = {}
        self.hand_ins = HandIns()

    @property
    def setup(self) -> ClassSetup:
        lifted = frozenset(self.words.keys() - self.held.keys())
        return ClassSetup(self.rules, dict(sorted(self.held.items())), lifted)

    @property
    def file_name(self) -> str:
        return f"class-{works.file_stem(self.name) or self.id}.json"

    @property
    def has_results(self) -> bool:
        played = (each.phones or each.projected for each in self.sessions.values())
        return any(played) or bool(self.hand_ins.of()) or any(any(p.totals) for p in self.pools.values())

    def pool(self, number: int) -> Pool:
        return self.pools.setdefault(number, Pool(self.rules))

    def room_results(self, number: int) -> RoomResults:
        return self.sessions.setdefault(number, RoomResults())

    def pool_work(self, work: Work) -> None:
        if work.built().rules == self.rules and (work.prediction or work.trials):
            add_work(self.pool(work.lesson), work)

    def students(self, number: int) -> list[Work]:
        """Everybody who has handed in, and each phone that has answered a question."""
        phones = [work for work in self.room_results(number).phones.values() if work.answers]
        return self.hand_ins.of(number) + phones

    def remove_student(self, number: int, work_id: str) -> None:
        """With the prediction and the play that their work gave to the chart."""
        self.hand_ins.remove(number, work_id)
        self.pool(number).remove_activity(number, work_id)
        results = self.room_results(number)
        results.phones = {phone: work for phone, work in results.phones.items() if work.id != work_id}

    def clear_lesson(self, number: int) -> None:
        for work in self.hand_ins.of(number):
            self.hand_ins.remove(number, work.id)
        self.hand_ins.unread.clear()
        self.pools.pop(number, None)
        self.sessions.pop(number, None)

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
                n: each.model_dump(mode="json", exclude_defaults=True) for n, each in self.sessions.items()
            },
            "hand_ins": [works.FORMAT.wrap(works.fields_of(work)) for work in self.hand_ins.of()],
            "unread": list(self.hand_ins.unread),
        }
        return FORMAT.text(fields)


def data_of(lesson: Lesson, students: list[Work]) -> ClassData:
    hunches = [work.hunch for work in students]
    return ClassData(
        as_trials([row for work in students for row in work.trials], lesson.experiment),
        [float(works.read_prediction(lesson, work.prediction)) for work in students if work.prediction],
        [hunches.count(index) for index in range(len(lesson.prediction.options))],
    )


def is_class_file(data: bytes) -> bool:
    return files.decode(data[:400]).lstrip().startswith("{") and f'"{FORMAT.key}"' in files.decode(data)


def read_record(data: bytes, name: str) -> ClassRecord:
    stored = FORMAT.checked(_StoredClass, FORMAT.read(data, name), name)
    try:
        return _restored(stored)
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be used. {problem}") from None


def _restored(stored: _StoredClass) -> ClassRecord:
    record = ClassRecord(stored.name, CLASSIC.replace(**stored.rules))
    record.id, record.saved, record.lesson = stored.id, stored.saved, stored.lesson
    record.words, record.held = stored.words, stored.held
    record.pools = {number: Pool.from_json(pool) for number, pool in stored.pools.items()}
    name = "A hand-in"
    handed_in = (works.from_fields(works.FORMAT.unwrap(each, name), name) for each in stored.hand_ins)
    record.hand_ins, record.sessions = HandIns(handed_in, stored.unread), stored.sessions
    for number, results in stored.sessions.items():
        if results.called:
            works.check_trials(lessons.build(number, record.rules), [(each,) for each in results.called])
        for work in filter(None, [results.projector, *results.phones.values()]):
            works.from_fields(work, "The room’s play")
            if work.lesson != number or work.built().rules != record.rules:
                raise SaveError("The room’s play is for another lesson or other rules.")
    return record
