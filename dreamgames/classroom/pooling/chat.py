"""Finding codes in a chat log, and reading the results in codes and saves."""

import hashlib
import math
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import any_faces_in
from dreamgames.classroom.pooling.headers import says
from dreamgames.classroom.pooling.records import Entry, NotPooled
from dreamgames.classroom.pooling.result_codes import entry_of_code, finished_entries
from dreamgames.errors import SaveError
from dreamgames.lab.bots.strategies import strategy_named
from dreamgames.storage import codes
from dreamgames.storage.spreadsheet import SheetRow, Worksheet
from dreamgames.tabletop import resume_codes
from dreamgames.tabletop.save_format import Record
from dreamgames.tabletop.saves import checked_game
from dreamgames.wording import printable

# A line may be wrapped anywhere, even inside the opening of a code.
_WRAP = r"(?:[ \t]{0,4}\n[ \t]{0,40})?"
OPENING = re.compile(_WRAP.join(["D", "G", f"([{''.join(codes.KINDS)}])", "[0-9]{1,3}", "[-‐-―−]"]), re.I)
_QUOTING = re.compile(r"^[ \t>|]++|=$|[\u00ad\u200b-\u200f\u2060\ufeff]|<wbr ?/?>", re.MULTILINE)
_PIECE = re.compile(r"(?<![A-Z0-9])[A-Z2-7]++(?![A-Za-z0-9])|(?<![A-Za-z0-9])[a-z2-7]{20,}+")
# How far to look for the rest of a code, and how many ways of joining it to try.
_REACH, _PIECES, _TRIES = 60_000, 150, 100
_SHORTEST_PIECE = 8
_BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_HEAD = re.compile(
    r"DG[A-Z][0-9]{1,3}.(?P<letters>[A-Z0-8]*+)(?P<dots> ?(?:\.\.\.|…)(?P<quote>[\"”“’'»」])?)?", re.I
)
TIME = re.compile(r"\b\d?\d:\d\d")
_CHAT_LINE = re.compile(
    r"\b\d?\d:\d\d|^[^\W\d][^,;\t\n]{0,40}:[ \t]+\S|^[^\W\d][^,;\t\n\d]{0,40} (?:\d|clock)[ +]+(?:\d|clock)$"
)
# Whatever ends in a colon or a tab is the time and the sender.
_SENDER = re.compile(r"^.*(?::\s|\t)\s*|^\W?\d?\d:\d\d(?::\d\d)?\W\s*")
_AFTER_A_NAME = re.compile(r"[A-Z][^\W\d]+(?: [A-Z][^\W\d]*)? +((?:\d|clock)[ +]+(?:\d|clock))")
_IN_PASSING = re.compile(r"(?i)\b(?:\d|clock)(?: ?[,+&] ?| and (?:a )?| )(?:\d|clock)\b(?![:/.]\d)")
_SENDER_COLUMNS = {
    "email": r"e ?mail|username",
    "id": r"^(?:student |sis |sis user |user )?id(?: number)?$|student number",
    "time": r"timestamp|submitted|completion time|^(?:date|time)$",
    "name": r"^(?:your |full |first |last |student )?name$|^(?:student|surname|author)$|is your name",
}
# So many letters tell one student's code from another's.
_TELLING = 40
_SHOWN = 200


class Sender(NamedTuple):
    """What a form's row says beside a code. It is for the mark book, and never joins a pool."""

    name: str = ""
    email: str = ""
    id: str = ""
    time: str = ""


class FoundCode(NamedTuple):
    """`text` runs from its opening to the next code, or is its parts joined.

    `line` is its message, which may name the sender.
    """

    row: int
    kind: str
    text: str
    line: str
    sender: Sender = Sender()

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
    return quoted and not codes.is_whole(code.text)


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
        code = _joined(plain, start) or code
        found.append(FoundCode(row, opening[1].upper(), code, _message(lines, row)))
    all_letters = sorted(code.letters for code in found)
    return [code for code in found if not _is_quotation(code, lines[code.row - 1][:_SHOWN], all_letters)]


def _length_of(letters: str) -> int:
    """A code begins with the size of its contents, which have two bytes before them and four after."""
    digits = [_BASE_32.find(letter) for letter in letters[:4].upper()]
    size = sum(digit << shift for digit, shift in zip(digits, (15, 10, 5, 0), strict=False)) >> 4
    return math.ceil((size + 6) * 8 / 5) if len(digits) == 4 and min(digits) >= 0 else 0


def _joined(text: str, start: int) -> str:
    """The code that begins at `start`, from parts with anything between them. Its checksum decides."""
    head = _HEAD.match(text, start)
    lacking = _length_of(head["letters"]) - len(head["letters"]) if head and not head["dots"] else 0
    if head is None or lacking <= 0:
        return ""
    runs = islice(_PIECE.finditer(text, head.end(), start + _REACH), _PIECES)
    pieces = [run[0] for run in runs if not OPENING.fullmatch(text, max(0, run.start() - 5), run.start())]
    # Bit n is set if the pieces from there on can make n letters. Only the last part of a code is short.
    makes = [1] * (len(pieces) + 1)
    for at, piece in reversed(list(enumerate(pieces))):
        makes[at] = makes[at + 1] | (makes[at + 1] if len(piece) >= _SHORTEST_PIECE else 1) << len(piece)

    def endings(start: int, letters: int) -> Iterator[str]:
        for at, piece in enumerate(pieces[start:], start):
            if (rest := letters - len(piece)) == 0:
                yield piece
            elif rest > 0 and len(piece) >= _SHORTEST_PIECE and makes[at + 1] >> rest & 1:
                yield from (piece + ending for ending in endings(at + 1, rest))

    return next(filter(codes.is_whole, (head[0] + each for each in islice(endings(0, lacking), _TRIES))), "")


def sender_columns(header: SheetRow) -> dict[str, list[int]]:
    cells = list(enumerate(header.cells[:50])) if len(header.cells) > 1 else []
    found = {part: [c for c, cell in cells if says(words, cell)] for part, words in _SENDER_COLUMNS.items()}
    return {part: columns for part, columns in found.items() if columns}


def find_codes_in_cells(sheet: Worksheet) -> list[FoundCode]:
    """By the row that a spreadsheet shows, each with its sender."""
    found = find_codes("\n".join(" ¦ ".join(row.cells).replace("\n", " ") for row in sheet))
    above = sheet.rows[: min(found[0].row - 1, 10)] if found else []
    columns = max(map(sender_columns, above), key=len, default={})
    for at, code in enumerate(found):
        row = sheet.rows[code.row - 1]
        parts = {
            part: " ".join(map(row.cell, each if part == "name" else each[:1])).strip()
            for part, each in columns.items()
        }
        found[at] = code._replace(
            row=row.number, line=_message([" ".join(row.cells)], 1), sender=Sender(**parts)
        )
    return found


def is_chat(text: str) -> bool:
    """Whether many of its lines have a time or a sender."""
    lines = [line for line in text[:5000].split("\n") if line.strip()]
    return 5 * sum(bool(_CHAT_LINE.search(line[:_SHOWN])) for line in lines) >= len(lines)


def typed_spins(text: str) -> list[SheetRow]:
    """Each message that is a spin or seems to speak of one, by its line."""
    lines, rows = text.split("\n"), []
    for number, line in enumerate(lines, 1):
        if OPENING.search(line):
            continue
        message = _SENDER.sub("", line[:_SHOWN].strip(), count=1)
        if not any_faces_in(message) and (named := _AFTER_A_NAME.fullmatch(message)):
            message = named[1]
        # Teams counts reactions on a line of their own, and begins a message with “… by” its sender.
        is_furniture = "reaction" in lines[number - 2] or line.endswith(
            f" by {''.join(lines[number : number + 1])}"
        )
        is_spin = bool(any_faces_in(message))
        if (is_spin or _IN_PASSING.search(message)) and not is_furniture:
            rows.append(SheetRow(number, (message,)))
    return rows


def entries_of_record(record: Record, name: str) -> list[Entry]:
    # Nobody plays on here, so any function can stand in for one that a save could not hold.
    stand_ins = {seat.name: strategy_named("greedy") for seat in record.seats}
    try:
        game = checked_game(record, name, stand_ins)
    except SaveError:
        # The cause could quote a player's name.
        raise SaveError(f"{name} holds a game that cannot be played through.") from None
    if not (entries := finished_entries(game)):
        raise NotPooled("This game is not finished.")
    return entries


def entries_of_code(code: FoundCode) -> list[Entry]:
    """What a result code or a resume code brings. Raises SaveError."""
    if code.kind == "R":
        return [entry_of_code(code.text)]
    codes.decode(code.text, code.kind, resume_codes.VERSION)
    try:
        record = resume_codes.record_in(code.text)
    except SaveError:
        raise SaveError("This resume code is damaged inside.") from None
    return entries_of_record(record, "This resume code")
