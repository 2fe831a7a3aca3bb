"""One way in for whatever a teacher pastes or uploads, so that there is no wrong box to put it in."""

from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import (
    Added,
    BrokenCode,
    ColumnsError,
    NothingToPool,
    Pool,
    PoolError,
    ReadingChoice,
    Receipt,
    Skipped,
)
from dreamgames.classroom.records import hand_ins
from dreamgames.classroom.records.hand_ins import HandIns
from dreamgames.classroom.records.question_set import SetId, Subject, id_of, name_of
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.errors import SaveError
from dreamgames.wording import counted


class ResultsCopy(NamedTuple):
    """A copy of all that a paste can change."""

    pools: dict[int, Pool]
    hand_ins: HandIns

    @classmethod
    def of(cls, record: ClassRecord) -> "ResultsCopy":
        return cls({number: record.pool(number).copy() for number in lessons.TITLES}, record.hand_ins.copy())


class Addition(NamedTuple):
    """One paste or file. `words` say what was added and how it was read; `offers` are other readings.

    `broken` has the chat's own lines, names and all, so it is never stored.
    """

    words: str
    broken: list[BrokenCode]
    offers: tuple[ReadingChoice, ...]
    before: ResultsCopy
    after: ResultsCopy

    def take_back(self, record: ClassRecord) -> None:
        """Whatever another tab has added since stays."""
        for number, before in self.before.pools.items():
            record.pool(number).take_back(before, self.after.pools[number])
        record.hand_ins.take_back(self.before.hand_ins, self.after.hand_ins)


def skipped(record: ClassRecord, set_id: SetId) -> list[Skipped]:
    faults = record.pool(set_id).faults if isinstance(set_id, int) else []
    return [*faults, *record.hand_ins.skipped]


def take(
    record: ClassRecord, here: SetId, data: bytes, name: str, choice: ReadingChoice | None = None
) -> Addition:
    """Add results and hand-ins to the lesson or quiz `here`, or to the one that they name.

    Nothing changes if it raises. After a `ColumnsError`, call again with a `choice`.
    """

    def add_to(pool: Pool) -> Receipt:
        if choice is None:
            return pool.add_file(data, name)
        return pool.add_file(
            data, name, columns=choice.columns, players=choice.players, six_is_clock=choice.six_is_clock
        )

    try:
        found = hand_ins.found_in(data, name)
    except SaveError as problem:
        raise PoolError(str(problem)) from None
    if found.only_answers and not found:
        raise PoolError(f"{name} holds no answers.")
    before, known, receipt = ResultsCopy.of(record), set(skipped(record, here)), Receipt()
    if isinstance(here, str) and not found:
        raise NothingToPool(f"{name} holds no answers.")
    if isinstance(here, int) and not found.only_answers:
        alone = Pool(record.rules)
        try:
            add_to(alone)
        except PoolError as problem:
            if not found or (choice and isinstance(problem, ColumnsError)):
                raise
        else:
            receipt = add_to(record.pool(here))
            for other in lessons.TITLES.keys() & set(alone.lessons) - {here}:
                add_to(record.pool(other))
    new_works = record.hand_ins.add(found)
    for work in found.works:
        record.file_work(work)
    after = ResultsCopy.of(record)
    repeats = receipt.duplicates + len(found.works) - new_works
    faults = len(set(skipped(record, here)) - known)
    subjects: list[Subject] = [*lessons.TITLES, *record.quizzes.values()]
    others = {name_of(each): _gains(before, after, id_of(each)) for each in subjects if id_of(each) != here}
    sentences = (
        f"Added {_gains(before, after, here) or 'nothing new'}{' here' if any(others.values()) else ''}.",
        *(f"Filed under {other}: {gains}." for other, gains in others.items() if gains),
        f"{counted(repeats, 'duplicate')} counted once." if repeats else "",
        f"{faults:,} skipped." if faults else "",
        *dict.fromkeys(map(str, receipt.readings)),
    )
    broken = [*receipt.broken, *found.broken]
    return Addition(" ".join(filter(None, sentences)), broken, receipt.offers, before, after)


def _totals(results: ResultsCopy, number: int) -> Added:
    return results.pools[number].for_lesson(number).totals


def _pooled(before: ResultsCopy, after: ResultsCopy, number: int) -> str:
    gains = _totals(after, number).since(_totals(before, number))
    # The noun for a trial does not depend on the rules, and the class's may not carry this lesson.
    return gains.amounts(trial=lessons.build(number).experiment.trial) if gains.amounts() else ""


def _gains(before: ResultsCopy, after: ResultsCopy, set_id: SetId) -> str:
    amounts = _pooled(before, after, set_id) if isinstance(set_id, int) else ""
    earlier = before.hand_ins.of(set_id)
    works = sum(work not in earlier for work in after.hand_ins.of(set_id))
    return "; ".join(filter(None, [amounts, counted(works, "hand-in") if works else ""]))
