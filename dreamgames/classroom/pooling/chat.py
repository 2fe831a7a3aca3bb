"""Finding codes in a chat log, and reading the results in codes and saves."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from dreamgames.classroom.pooling.records import Entry
from dreamgames.classroom.pooling.result_codes import entry_of_code, finished_entries
from dreamgames.errors import SaveError
from dreamgames.lab.bots.strategies import strategy_named
from dreamgames.storage import codes
from dreamgames.table import resume_codes
from dreamgames.table.save_format import Record
from dreamgames.table.saves import checked_game

UNFINISHED = "This game is not finished."
# A line may be wrapped anywhere, even inside the opening of a code.
_WRAP = r"(?:[ \t]{0,4}\n[ \t]{0,40})?"
OPENING = re.compile(_WRAP.join(["D", "G", f"([{''.join(codes.KINDS)}])", "[0-9]{1,3}", "[-‐-―−]"]), re.I)
_QUOTING = re.compile(r"^[ \t>|]++|=$|[\u00ad\u200b-\u200f\u2060\ufeff]|<wbr ?/?>", re.MULTILINE)
_PIECE = re.compile(r"[A-Z2-7]+")
_LINES_A_CODE = 60


def codes_in(text: str) -> Iterator[tuple[int, str]]:
    """Each code's line, and the text from its opening up to the next code."""
    if "g" not in text and "G" not in text:
        return
    plain = _QUOTING.sub("", text)
    line, counted_to = 1, 0
    for start, end in pairwise(chain((found.start() for found in OPENING.finditer(plain)), [len(plain)])):
        line += plain.count("\n", counted_to, start)
        counted_to = start
        yield line, plain[start : min(end, start + codes.MAX_CODE)]


def rejoined(text: str) -> str:
    """A code sent as several messages, without the names and times between. Its checksum decides."""
    first, *rest = text.split("\n", _LINES_A_CODE)[:_LINES_A_CODE]
    last_words = (line.split()[-1].strip("`*_\"'.") for line in rest if line.strip())
    pieces = [word for word in last_words if _PIECE.fullmatch(word) and word not in ("AM", "PM")]
    return first.rstrip("`*_\"' ") + "".join(pieces)


def entries_of_record(record: Record, name: str) -> list[Entry]:
    # Nobody plays on here, so any function can stand in for one that a save could not hold.
    stand_ins = {seat.name: strategy_named("greedy") for seat in record.seats}
    try:
        game = checked_game(record, name, stand_ins)
    except SaveError:
        # The cause could quote a player's name.
        raise SaveError(f"{name} holds a game that cannot be played through.") from None
    return finished_entries(game)


def _entries(code: str, kind: str) -> list[Entry]:
    if kind == "R":
        return [entry_of_code(code)]
    codes.decode(code, kind, resume_codes.VERSION)
    try:
        record = resume_codes.record_in(code)
    except SaveError:
        raise SaveError("This resume code is damaged inside.") from None
    return entries_of_record(record, "This resume code")


def entries_of_code(text: str) -> list[Entry] | str:
    """What a result code or a resume code brings, or why it brings nothing."""
    opening = OPENING.match(text)
    assert opening is not None
    kind = opening[1].upper()
    if kind not in "RG":
        return f"This is another kind of code ({codes.KINDS.get(kind, 'unknown')}), and holds no results."
    try:
        return _entries(text, kind) or UNFINISHED
    except SaveError as problem:
        try:
            return _entries(rejoined(text), kind) or UNFINISHED
        except SaveError:
            return str(problem)
