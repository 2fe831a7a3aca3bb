"""One way in for whatever a teacher pastes or uploads, so that there is no wrong box to put it in."""

from collections.abc import Mapping

from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import Added, ColumnsError, Pool, PoolError, Skipped
from dreamgames.classroom.teacher import hand_ins
from dreamgames.classroom.teacher.record import ClassRecord
from dreamgames.errors import SaveError
from dreamgames.storage import codes
from dreamgames.wording import counted, listed

# The pool passes over answers codes, which are read here, and the teacher's own class code.
_NO_FAULT = tuple(f"another kind of code ({codes.KINDS[kind]})" for kind in "AS")


def skipped(record: ClassRecord, number: int) -> list[Skipped]:
    rows = (row for row in record.pool(number).skipped if not any(words in row.why for words in _NO_FAULT))
    return [*rows, *record.hand_ins.skipped]


def take(
    record: ClassRecord,
    number: int,
    data: bytes,
    name: str,
    columns: Mapping[str, str] | None = None,
    players: int | None = None,
) -> str:
    """Add results and hand-ins to lesson `number`, or to the lesson that they name. Returns a report.

    Nothing changes if it raises. After a `ColumnsError`, call again with `columns`.
    """
    try:
        found = hand_ins.found_in(data, name)
    except SaveError as problem:
        raise PoolError(str(problem)) from None
    pool = record.pool(number)
    before, known, repeats = pool.for_lesson(number).totals, set(skipped(record, number)), 0
    elsewhere = {work.lesson for work in found.works}
    if not found.whole:
        alone = Pool(record.rules)
        try:
            alone.add_file(data, name, columns=columns, players=players)
        except PoolError as problem:
            if not found or (columns and isinstance(problem, ColumnsError)):
                raise
        else:
            repeats = pool.add_file(data, name, columns=columns, players=players).duplicates
            for other in set(alone.lessons) & set(lessons.TITLES) - {number}:
                record.pool(other).add_file(data, name, columns=columns, players=players)
                elsewhere.add(other)
    elif not found:
        raise PoolError(f"{name} holds no answers.")
    new = record.hand_ins.add(found)
    for work in found.works:
        record.pool_work(work)
    gains = Added(*(now - then for now, then in zip(pool.for_lesson(number).totals, before, strict=True)))
    # An observation is one cell of a lesson's play, so their count would mean nothing to a teacher.
    amounts = [gains._replace(observations=0).amounts(), counted(new, "hand-in") if new else ""]
    faults = len(set(skipped(record, number)) - known)
    repeats += len(found.works) - new
    others = [str(other) for other in sorted(elsewhere - {number})]
    otherwise = "more play" if gains.observations else "nothing new"
    sentences = (
        f"Added {'; '.join(filter(None, amounts)) or otherwise}.",
        f"{counted(repeats, 'duplicate')} counted once." if repeats else "",
        f"{faults:,} skipped." if faults else "",
        f"What belongs to lesson {listed(others)} is filed there." if others else "",
    )
    return " ".join(filter(None, sentences))
