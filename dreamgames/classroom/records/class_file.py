"""The class file, which carries a class's facts, and the files of versions 1.0 and 1.1 turned into facts."""

import hashlib
import re
from typing import Annotated, Any

import pydantic
from pydantic import Field

from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import class_facts as kinds
from dreamgames.classroom.records import class_pools, class_quizzes, class_setup, class_work, released_work
from dreamgames.classroom.records import room_facts as room_facts
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_data import add_works
from dreamgames.classroom.records.class_facts import MAX_HANDS, StoredSetId
from dreamgames.classroom.records.names import Id, Name
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.records.work_facts import Labelled, LessonNumber, Small
from dreamgames.engine.rules import Rules, read_rules
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import codes, files
from dreamgames.storage.documents import Fields, Format
from dreamgames.storage.facts import Fact, FactSet, facts_in

MAX_BYTES = 60 * 2**20


def _to_version_2(fields: Fields) -> Fields:
    """A hand-in is an answers file, with a version of its own. A phone's work has none."""
    for results in fields["sessions"].values():
        phones = results.get("phones", {})
        results["phones"] = {phone: released_work.to_version_2(work) for phone, work in phones.items()}
    return fields


FORMAT = Format(
    "dreamgames class", "a class file", MAX_BYTES, upgrades=(_to_version_2, lambda old: {"released": old})
)


class _ReleasedRoom(pydantic.BaseModel):
    votes: list[Annotated[int, Field(ge=0, le=MAX_HANDS)]] = Field([], max_length=100)
    guesses: Annotated[list[pydantic.FiniteFloat], Field(max_length=MAX_HANDS)] = []
    called: Annotated[list[Small], Field(max_length=MAX_HANDS)] = []
    projector: dict[str, Any] | None = None
    phones: dict[Annotated[str, Field(max_length=400)], dict[str, Any]] = {}
    asking: Annotated[str, Field(max_length=400)] = "wait"


class _ReleasedClass(pydantic.BaseModel):
    id: Id
    name: Name
    saved: Annotated[float, Field(ge=0, lt=2**40)]
    rules: dict[str, Any]
    words: dict[StoredSetId, Annotated[str, Field(max_length=class_setup.MAX_WORD)]]
    held: dict[StoredSetId, class_setup.Seal]
    pools: dict[LessonNumber, dict[str, Any]]
    sessions: dict[StoredSetId, _ReleasedRoom]
    hand_ins: list[dict[str, Any]]
    unread: list[kinds.Unread]
    quizzes: list[QuizSource] = []
    # Each quiz that hand-ins hold, once, by its fingerprint.
    quizzes_answered: dict[str, dict[str, Any]] = {}


def _work(fields: Fields, name: str) -> Work:
    return works.checked_work(*works.facts_from(fields, name), name)


def _add_room(facts: FactSet, set_id: int | str, room: _ReleasedRoom, saved: int) -> None:
    topic = f"room/{set_id}"
    # In the order called, and the same facts from any copy that has them.
    for at, guess in enumerate(room.guesses):
        facts.add(kinds.Guessed(guess=guess), topic, time=2 * at)
    for at, result in enumerate(room.called):
        facts.add(kinds.CalledOut(results=[result]), topic, time=2 * at)
    slots: list[Fact] = [kinds.Hands(option=at, count=count) for at, count in enumerate(room.votes) if count]
    if room.asking != "wait":
        slots.append(kinds.Asking(stage=room.asking))
    if room.projector:
        work = _work({"released": room.projector}, "The room’s play")
        slots.append(kinds.OnProjector(work=work.id, facts=work.facts.bare()))
    for fact in slots:
        facts.add(fact, topic, time=saved)
    for phone, fields in room.phones.items():
        _add_work(facts, _work({"released": fields}, "The room’s play"), phone)


def _add_work(facts: FactSet, work: Work, phone: str = "") -> None:
    paste = hashlib.sha256(works.text_of(work).encode()).hexdigest()[:10]
    class_work.hand_in(facts, paste, work, phone=phone, time=0)


def _released(old: _ReleasedClass) -> ClassRecord:
    """The same file always gives the same facts, so opening it twice doubles nothing."""
    facts, saved = FactSet(), int(old.saved * 1000)
    record = ClassRecord(old.id, facts)
    holds = (
        kinds.Hold(set_id=set_id, word=old.words.get(set_id, ""), lock=old.held.get(set_id, ""))
        for set_id in old.words | old.held
    )
    for fact in (Labelled(name=old.name), kinds.Ruled(rules=old.rules), *holds):
        facts.add(fact, time=saved)
    for at, quiz in enumerate(old.quizzes):
        class_quizzes.keep(facts, quiz, saved + at)
    handed_in = {number: Pool(record.rules) for number in old.pools}
    for document in old.hand_ins:
        if "quiz" in document:
            document["quiz"] = old.quizzes_answered.get(str(document["quiz"]))
        _add_work(facts, work := _work(works.FORMAT.unwrap(document, "A hand-in"), "A hand-in"))
        if work.lesson in handed_in:
            add_works(handed_in[work.lesson], [work])
    for number, stored in old.pools.items():
        pool = Pool.from_json(stored)
        class_pools.leave_out(pool, handed_in[number])
        if pooled := class_pools.difference("released", Pool(pool.rules), pool):
            facts.add(pooled, f"pool/{number}", time=0)
    for set_id, room in old.sessions.items():
        _add_room(facts, set_id, room, saved)
    if old.unread:
        facts.add(kinds.LeftUnread(paste="released", rows=old.unread), "unread", time=0)
    return record


def _check_work(record: ClassRecord) -> None:
    """Whatever the panel will work out from the facts can be worked out."""
    for topic in {row.topic for row in record.facts.rows.values() if row.kind == kinds.Arrived.kind}:
        if not re.fullmatch(r"work/\w+/[0-9a-f]{10}", topic):
            raise SaveError(f"It is damaged at {topic}.")
    for set_id in record.set_ids:
        results = record.room_results(set_id)
        for work in filter(None, [*record.works(set_id), results.projector]):
            if works.checked_work(work.id, work.facts, "A hand-in").set_id != set_id:
                raise SaveError("It has work that is filed under another lesson.")


def _check_results(record: ClassRecord) -> None:
    record.setup  # noqa: B018
    for number in lessons.TITLES:
        record.pasted_pool(number)
        if called := record.room_results(number).called:
            works.check_trials(lessons.build(number, record.rules), [(each,) for each in called])


def read_record(data: bytes, name: str) -> ClassRecord:
    fields = FORMAT.read(data, name)
    old = FORMAT.checked(_ReleasedClass, fields["released"], name) if "released" in fields else None
    stored = old or ClassRecord(*facts_in(fields, name))
    try:
        if isinstance(stored, _ReleasedClass):
            record = _released(stored)
        else:
            _check_work(record := stored)
        _check_results(record)
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be used. {problem}") from None
    return record


def text_of(record: ClassRecord) -> str:
    return record.note().text(FORMAT, record.id)


def is_class_file(data: bytes) -> bool:
    return "{" in files.decode(data[:400]) and FORMAT.is_in(files.decode(data))


def rules_in(data: bytes, name: str) -> Rules:
    """The rules of a rules file, or of a file that holds a class code."""
    files.check_size(data, class_setup.MAX_BYTES, name, SaveError)
    text = files.decode(data)
    if codes.PATTERN.search(text) and not name.casefold().endswith(".toml"):
        return class_setup.from_file(data, name).rules
    return read_rules(data, name)
