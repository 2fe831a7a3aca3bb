"""One way in for whatever a teacher pastes or uploads, so that there is no wrong box to put it in."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.gradebook.matching import keep_senders
from dreamgames.classroom.pooling import (
    Added,
    BrokenCode,
    NothingToPool,
    Pool,
    PoolError,
    ReadingChoice,
    Receipt,
    Skipped,
)
from dreamgames.classroom.pooling.intake import NOTHING
from dreamgames.classroom.pooling.sources import Source
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records.class_data import class_data
from dreamgames.classroom.records.hand_ins import NO_ANSWERS, FoundAnswers
from dreamgames.classroom.records.question_set import SetId, Subject, name_of
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.wording import counted

_NO_USE = "They add nothing to this lesson’s chart, which needs another kind of result, or more."
_NOT_FOR_A_QUIZ = "It holds no answers. If it has results, choose their lesson and give it again."


class Addition(NamedTuple):
    """One paste or file. `words` say what was added and how it was read.

    `broken` has the chat's own lines, names and all, so it is never stored.
    """

    words: str
    broken: list[BrokenCode]


def take(
    record: ClassRecord, paste: str, here: SetId, opened: Sequence[Source], choice: ReadingChoice
) -> Addition:
    """Add results and hand-ins to the lesson or quiz `here`, or to the one that they name.

    Nothing changes if it raises.
    """
    found, known, receipt, pools = FoundAnswers(), set(record.skipped(here)), Receipt(), dict[int, Pool]()
    others_given = found.read(opened)
    if len(opened) == 1 and opened[0].is_answers_file and found.unread:
        raise PoolError(found.unread[0].why)
    pool = record.pasted_pool(here).copy() if isinstance(here, int) else Pool(record.rules)
    intake = pool.intake(opened, *choice[1:], scoped=True)
    if isinstance(here, int):
        # What cannot be read is listed with the hand-ins, so that it leaves the list when it comes again
        # whole.
        found.leave(intake.checked().empty, f"{NO_ANSWERS} {NOTHING}")
        for each in intake.empty:
            intake.refused.pop(Skipped(each.name, 1, each.problem or NOTHING), None)
        pools[here], receipt = pool, pool.add_intake(intake)
    elif found:
        found.leave(others_given, _NOT_FOR_A_QUIZ)
    else:
        raise NothingToPool(f"{opened[0].given}: {_NOT_FOR_A_QUIZ}")
    sheets = pool.trial_of(intake.drafts)
    for number in lessons.TITLES.keys() & {each.entry.lesson for each in intake.found} - {here}:
        pools[number] = record.pasted_pool(number).copy()
        pools[number].add_activities(intake, number)
    # Only the hand-ins that this paste can change are looked at, so a large class is no slower.
    ids = {work.id for work in found.works}
    numbers = sorted({*pools, *(work.lesson for work in found.works if work.lesson)})
    before = {number: _totals(record, number, ids) for number in numbers}
    for number, pool in pools.items():
        record.keep_pool(paste, number, pool)
    new = Counter(work.set_id for work in record.add_hand_ins(paste, found.works))
    keep_senders(record, paste, found)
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
        f"That replaces {counted(receipt.replaced, 'earlier sheet')}." if receipt.replaced else "",
        f"{faults:,} skipped." if faults else "",
        *dict.fromkeys(map(str, receipt.readings)),
        _NO_USE if isinstance(here, int) and _is_of_no_use(sheets, here) else "",
    )
    return Addition(" ".join(filter(None, sentences)), [*receipt.broken, *found.broken])


def _is_of_no_use(sheets: Pool, number: int) -> bool:
    # Rules that cannot carry the lesson have their own notice.
    with suppress(LessonError):
        return bool(sheets.totals.amounts()) and not len(
            class_data(lessons.build(number, sheets.rules), sheets).trials
        )
    return False


def _totals(record: ClassRecord, number: int, work_ids: set[str]) -> Added:
    return record.pool(number, work_ids).for_lesson(number).totals


def _pooled(gains: Added, number: int) -> str:
    # The noun for a trial does not depend on the rules, and the class's may not carry this lesson.
    return gains.amounts(trial=lessons.build(number).experiment.trial) if gains.amounts() else ""
