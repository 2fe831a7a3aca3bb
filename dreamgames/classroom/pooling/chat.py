"""Finding codes in a chat log, and reading the results in codes and saves."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import faces_in
from dreamgames.classroom.pooling.records import Entry
from dreamgames.classroom.pooling.result_codes import entry_of_code, finished_entries
from dreamgames.errors import SaveError
from dreamgames.lab.bots.strategies import strategy_named
from dreamgames.storage import codes
from dreamgames.storage.spreadsheet import Worksheet
from dreamgames.tabletop import resume_codes
from dreamgames.tabletop.save_format import Record
from dreamgames.tabletop.saves import checked_game
from dreamgames.wording import printable

UNFINISHED = "This game is not finished."
# A line may be wrapped anywhere, even inside the opening of a code.
_WRAP = r"(?:[ \t]{0,4}\n[ \t]{0,40})?"
OPENING = re.compile(_WRAP.join(["D", "G", f"([{''.join(codes.KINDS)}])", "[0-9]{1,3}", "[-‐-―−]"]), re.I)
_QUOTING = re.compile(r"^[ \t>|]++|=$|[\u00ad\u200b-\u200f\u2060\ufeff]|<wbr ?/?>", re.MULTILINE)
_PIECE = re.compile(r"[A-Z2-7]+")
_LINES_A_CODE = 60
_HEAD = re.compile(
    r"DG[A-Z][0-9]{1,3}.(?P<letters>[A-Z0-8]*+)(?P<dots> ?(?:\.\.\.|…)(?P<quote>[\"”“’'»」])?)?", re.I
)
# A time, a sender and a colon, then the message on that line or the next.
_SENT = re.compile(
    r"^\W?[\d/., -]{0,14}\d:\d\d[^\n]{0,100}?:(?:[ \t]{0,4}(?P<wrap>\n)[ \t]*|[ \t]+)(?P<message>.*)",
    re.MULTILINE,
)
# So many letters tell one student's code from another's.
_TELLING = 40
_SHOWN = 200


class FoundCode(NamedTuple):
    """`text` runs from its opening to the next code. `line` is its message, which may name the sender."""

    row: int
    kind: str
    text: str
    line: str

    @property
    def letters(self) -> str:
        """Up to the first space or line break."""
        head = _HEAD.match(self.text)
        return head["letters"].upper() if head else ""

    @property
    def mark(self) -> str:
        """Equal for a code that was cut short and for the whole of it. Empty if too little is left."""
        start = self.letters[:_TELLING]
        return hashlib.sha256(start.encode()).hexdigest()[:10] if len(start) == _TELLING else ""


def _message(lines: Sequence[str], row: int) -> str:
    """A code's line, shortened, after the line above if that is where a chat puts the sender."""
    line = lines[row - 1][: 5 * _SHOWN]
    if row > 1 and OPENING.match(line.lstrip(" \t>`")) and not OPENING.search(lines[row - 2][: 5 * _SHOWN]):
        line = f"{lines[row - 2][:_SHOWN]} {line}"
    short = re.sub(r"(?<=-[A-Za-z2-7]{12})[A-Za-z2-7]{12,}", "…", " ".join(line.split()))
    return printable(short[:_SHOWN])


def _is_quotation(code: FoundCode, line: str, all_letters: Sequence[str]) -> bool:
    """Whether this is only the start of a code, as a reaction or a reply quotes it."""
    head = _HEAD.match(code.text)
    if head is None:
        return False
    after = bisect_right(all_letters, code.letters)
    begins_another = after < len(all_letters) and all_letters[after].startswith(code.letters)
    if head["dots"]:
        quoted = bool(head["quote"]) or line.lstrip().startswith(">") or begins_another
    else:
        quoted = begins_another and (not code.letters or bool(code.mark))
    return quoted and not codes.is_whole(code.text) and not codes.is_whole(rejoined(code.text))


def find_codes(text: str) -> list[FoundCode]:
    """Every code of any kind, whole or broken, but not a chat's quotations of how one begins."""
    if "g" not in text and "G" not in text:
        return []
    plain = _QUOTING.sub("", text)
    openings = list(OPENING.finditer(plain))
    lines = text.split("\n") if openings else []
    found = []
    row, counted_to = 1, 0
    limits = pairwise(chain((opening.start() for opening in openings), [len(plain)]))
    for opening, (start, end) in zip(openings, limits, strict=True):
        row += plain.count("\n", counted_to, start)
        counted_to = start
        code = plain[start : min(end, start + codes.MAX_CODE)]
        found.append(FoundCode(row, opening[1].upper(), code, _message(lines, row)))
    all_letters = sorted(code.letters for code in found)
    return [code for code in found if not _is_quotation(code, lines[code.row - 1][:_SHOWN], all_letters)]


def without_senders(text: str) -> str:
    """A chat of typed spins as its messages alone, each on its own line still. Other text is unchanged."""

    def message(sent: re.Match[str]) -> str:
        spin = faces_in(sent["message"].strip())
        return (sent["wrap"] or "") + (",".join(map(str, spin)) if spin else sent["message"])

    opening = text[:5000].strip()
    is_chat = len(_SENT.findall(opening)) > opening.count("\n") / 3
    return _SENT.sub(message, text) if is_chat and not OPENING.search(text) else text


def find_codes_in_cells(sheet: Worksheet) -> Iterator[FoundCode]:
    """By the row that a spreadsheet shows."""
    for row in sheet:
        for code in find_codes("\n".join(row.cells)):
            yield code._replace(row=row.number, line=_message([" ".join(row.cells)], 1))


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


def entries_of_code(code: FoundCode) -> list[Entry]:
    """What a result code or a resume code brings: nothing for an unfinished game. Raises SaveError."""
    try:
        return _entries(code.text, code.kind)
    except SaveError as problem:
        try:
            return _entries(rejoined(code.text), code.kind)
        except SaveError:
            raise problem from None
