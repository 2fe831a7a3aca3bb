"""One way in for whatever a teacher pastes or uploads, so that there is no wrong box to put it in."""

from collections import Counter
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
)
from dreamgames.classroom.records import hand_ins
from dreamgames.classroom.records.question_set import SetId, Subject, name_of
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.errors import SaveError
from dreamgames.wording import counted


class Addition(NamedTuple):
    """One paste or file. `words` say what was added and how it was read; `offers` are other readings.

    `broken` has the chat's own lines, names and all, so it is never stored.
    """

    words: str
    broken: list[BrokenCode]
    offers: tuple[ReadingChoice, ...]


def take(
    record: ClassRecord, paste: str, here: SetId, data: bytes, name: str, choice: ReadingChoice | None = None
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
    known, receipt, pools = set(record.skipped(here)), Receipt(), dict[int, Pool]()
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
            pools = {n: record.pasted_pool(n).copy() for n in lessons.TITLES.keys() & {here, *alone.lessons}}
            receipt = {number: add_to(pool) for number, pool in pools.items()}[here]
    # Only the hand-ins that this paste can change are looked at, so a large class is no slower.
    ids = {work.id for work in found.works}
    numbers = sorted({*pools, *(work.lesson for work in found.works if work.lesson)})
    before = {number: _totals(record, number, ids) for number in numbers}
    for number, pool in pools.items():
        record.keep_pool(paste, number, pool)
    new = Counter(work.set_id for work in record.add_hand_ins(paste, found.works))
    record.add_unread(paste, found.unread, found.marks)
    pooled: dict[SetId, str] = {n: _pooled(_totals(record, n, ids).since(before[n]), n) for n in numbers}
    subjects: dict[SetId, Subject] = {number: number for number in numbers}
    subjects |= {work.set_id: work.subject for work in found.works}
    handed_in = {set_id: counted(count, "hand-in") for set_id, count in new.items()}
    gains = {each: "; ".join(filter(None, [pooled.get(each), handed_in.get(each)])) for each in subjects}
    others = {name_of(subjects[set_id]): words for set_id, words in gains.items() if words and set_id != here}
    repeats = receipt.duplicates + len(found.works) - new.total()
    faults = len(set(record.skipped(here)) - known)
    sentences = (
        f"Added {gains.get(here) or 'nothing new'}{' here' if others else ''}.",
        *(f"Filed under {other}: {words}." for other, words in others.items()),
        f"{counted(repeats, 'duplicate')} counted once." if repeats else "",
        f"{faults:,} skipped." if faults else "",
        *dict.fromkeys(map(str, receipt.readings)),
    )
    return Addition(" ".join(filter(None, sentences)), [*receipt.broken, *found.broken], receipt.offers)


def _totals(record: ClassRecord, number: int, work_ids: set[str]) -> Added:
    return record.pool(number, work_ids).for_lesson(number).totals


def _pooled(gains: Added, number: int) -> str:
    # The noun for a trial does not depend on the rules, and the class's may not carry this lesson.
    return gains.amounts(trial=lessons.build(number).experiment.trial) if gains.amounts() else ""
