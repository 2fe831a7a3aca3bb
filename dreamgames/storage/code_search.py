"""Finding codes in a chat log, however they were quoted, wrapped or split over messages."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from dreamgames.storage import codes
from dreamgames.wording import printable

# A line may be wrapped anywhere, even inside the opening of a code.
_WRAP = r"(?:[ \t]{0,4}\n[ \t]{0,40})?"
OPENING = re.compile(_WRAP.join(["D", "G", f"([{''.join(codes.KINDS)}])", "[0-9]{1,3}", "[-‐-―−]"]), re.I)
_QUOTING = re.compile(r"^[ \t>|]++|=$|[\u00ad\u200b-\u200f\u2060\ufeff]|<wbr ?/?>", re.MULTILINE)
_PIECE = re.compile(r"(?<![A-Z0-9])[A-Z2-7]++(?![A-Za-z0-9])|(?<![A-Za-z0-9])[a-z2-7]{20,}+")
# How far to look for the rest of a code, and how many ways of joining it to try.
_REACH, _PIECES, _TRIES = 60_000, 150, 100
_SHORTEST_PIECE = 8
_HEAD = re.compile(
    r"DG[A-Z][0-9]{1,3}.(?P<letters>[A-Z0-8]*+)(?P<dots> ?(?:\.\.\.|…)(?P<quote>[\"”“’'»」])?)?", re.I | re.A
)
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


def message_at(lines: Sequence[str], row: int) -> str:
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
        found.append(FoundCode(row, opening[1].upper(), code, message_at(lines, row)))
    all_letters = sorted(code.letters for code in found)
    return [code for code in found if not _is_quotation(code, lines[code.row - 1][:_SHOWN], all_letters)]


def _joined(text: str, start: int) -> str:
    """The code that begins at `start`, from parts with anything between them. Its checksum decides."""
    head = _HEAD.match(text, start)
    lacking = codes.letters_in_all(head["letters"]) - len(head["letters"]) if head and not head["dots"] else 0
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
