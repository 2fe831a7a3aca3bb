"""Whether a sheet repeats one that is already in the pool."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from dreamgames.classroom.pooling.cells import is_value
from dreamgames.classroom.pooling.ledger import FiledEntry
from dreamgames.classroom.pooling.records import PASTED
from dreamgames.storage.spreadsheet import SheetRow

# So many equal results in a row do not come by chance.
_TELLING = {"spins": 6, "single_faces": 12, "moves": 10, "games": 3}
_ROWS_MARKED = 100
_TIME = re.compile(r"\d:\d\d:\d\d")


def fingerprint(*parts: str) -> str:
    text = unicodedata.normalize("NFC", json.dumps(parts, ensure_ascii=False))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def row_marks(rows: Sequence[SheetRow]) -> tuple[str, ...]:
    """Four digits for each row that has more in it than a spin: too few to tell whose it was."""
    cells = (filter(None, row.cells) for row in rows[:_ROWS_MARKED] if len(row.cells) > 2)
    return tuple(sorted({fingerprint(*map(str.casefold, each))[:4] for each in cells}))


def is_sheet(held: FiledEntry) -> bool:
    """Games and activities have shorter ids."""
    return len(held.entry.id) == len(fingerprint())


def is_copy(new: FiledEntry, old: FiledEntry, rows: Sequence[SheetRow]) -> bool:
    """Whether it is certain: the same cells, or a form whose times show that it has only gained answers."""
    if new.opening == old.opening:
        # Two groups can well get the same few results.
        is_many = any(len(getattr(new.entry, kind)) >= size for kind, size in _TELLING.items())
        is_named = any(cell.isalpha() and not is_value(cell) for row in rows[:5] for cell in row.cells)
        return is_many or is_named or new.file == old.file != PASTED or new.entry.size != old.entry.size
    fewer, more = sorted((set(new.rows), set(old.rows)), key=len)
    is_timed = all(any(map(_TIME.search, row.cells)) for row in rows[:_ROWS_MARKED])
    return bool(fewer) and fewer <= more and is_timed


def _occurs(run: Sequence[object], whole: Sequence[object]) -> bool:
    return any(value == run[0] and whole[at : at + len(run)] == run for at, value in enumerate(whole))


def overlaps(new: FiledEntry, old: FiledEntry) -> bool:
    kind = next((kind for kind in _TELLING if getattr(new.entry, kind) and getattr(old.entry, kind)), None)
    if kind is None:
        return False
    short, long = sorted((getattr(new.entry, kind), getattr(old.entry, kind)), key=len)
    shared = len(set(new.rows) & set(old.rows))
    if (
        short == long
        or new.opening == old.opening
        or (shared > 1 and 2 * shared > min(len(new.rows), len(old.rows)))
    ):
        return True
    if new.entry.tallied or old.entry.tallied:
        return Counter(short) == Counter(long) or (new.file == old.file and Counter(short) <= Counter(long))
    size = _TELLING[kind] + len(str(len(long))) // 2 - 1
    if len(short) < size:
        return len(short) > 1 and long[: len(short)] == short
    return _occurs(short[:size], long) or _occurs(short[-size:], long)
