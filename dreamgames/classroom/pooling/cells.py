"""What people type for a face, a count and a winner."""

import re
import unicodedata
from functools import lru_cache

from dreamgames.engine.spinners import CLOCK, Face
from dreamgames.number_words import NUMBERS, whole_number

_LONGEST = 80
_LONGEST_LIST = 2000
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_CLOCK_PICTURES = re.compile("[⌚⏰⏱⏲\U0001f550-\U0001f567\U0001f570]")
_CLOCK = re.compile(r"(?:(?:a|the) )?(?:(?:clocks?|clk|c|uhr|horloge|reloj)(?: face)?[ ()]*)+")
_NUMBERED_CLOCK = re.compile(r"[06] ?[(=] ?clock|clock ?[(=] ?[06]")
# A decimal, or a spin with a stand-in for one face.
_FIGURES = re.compile(r"-?\d*[.,]?\d+ ?%?|(?:\d ?\+ ?\w+|\w ?\+ ?\d|\w \+ \w(?= =))(?: ?= ?\d+)?")
_STROKES = re.compile(r"[|/\\Il卌 ]+")
_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2}|\.0{3,})?")
_GROUPED = re.compile(r"\d{1,3}(?:[, ']\d{3})+")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,16})?e\+?0*\d")
_UNITS = re.compile(
    r"^(?:on )?turns?\b:? ?|(?:(?:[ -]|(?<=\d))(?:turns?|rounds?|spins?|times?|moves?|players?|people|hours?|"
    r"of us|in all|total|p))+$"
)
_LIST_NUMBER = re.compile(r"^\d+[.)] +")
_BETWEEN_FACES = re.compile(r"(?i)\s*(?:[,;/+&|–-]|\band\b)\s*|\s+")

_PLACE_WORDS = re.compile(
    r"(?<![a-z])(?:players?|p|places?|seats?|positions?|no|number|the|and|with|between|ties?|tied|draw|drew|"
    r"shared?|joint|equal|both|won|wins?|winners?|a|it|was|to|go|went|who|st|nd|rd|th)(?![a-z])"
)
_WAYS = re.compile(r"\b(\d)[- ]?way\b")
_EVERYONE = re.compile(r"\b(?:all(?: \d\b)?(?: of us)?|everyone|everybody)")
_SHARED = re.compile(r"\b(?:tied?|draw|drew|both|shared)\b")
_MONTHS = ("jan", "feb", "mar", "apr")
_DATES = (
    re.compile(r"\d{4}[-/]0?(\d)[-/]0?(\d)(?: 00:00:00)?"),
    re.compile(r"0?(\d)[-/.]0?(\d)[-/.](?:\d\d){1,2}"),
    re.compile(rf"0?(\d)[-. ]+({'|'.join(_MONTHS)})"),
    re.compile(rf"({'|'.join(_MONTHS)})[-. ]+0?(\d)"),
)


def plain(cell: str) -> str:
    """Lower case with single spaces, no accents, and nothing round it but what matters."""
    bare = unicodedata.normalize("NFKD", cell).casefold()
    if not bare.isascii():
        bare = "".join(c for c in bare if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return " ".join(bare.split()).strip(" '\"‘’“”`*.!")


def _whole(text: str) -> int | None:
    if found := _WHOLE.fullmatch(text):
        return int(found[1])
    if _EXPONENT.fullmatch(text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else None
    return whole_number(text)


@lru_cache(maxsize=4096)
def face_in(cell: str) -> Face | None:
    """A clock or any whole number, whether or not a spinner has it.

    >>> [face_in(cell) for cell in ("5,0", "Three", " CLOCK ", "c", "⏰", "2.5")]
    [5, 3, 'clock', 'clock', 'clock', None]
    """
    if len(cell) > _LONGEST or re.match(r"\s*\.\d", cell):
        return None
    text = plain(_CLOCK_PICTURES.sub(" clock ", _LIST_NUMBER.sub("", cell))).strip("()[] ")
    return CLOCK if _CLOCK.fullmatch(text) or _NUMBERED_CLOCK.fullmatch(text) else _whole(text)


def halves_of(cell: str) -> list[str]:
    """What stands for each face of a whole spin. Both are empty unless it has two parts."""
    bare = re.sub(r" ?= ?\d+$", "", _LIST_NUMBER.sub("", cell[:_LONGEST])).strip("()[] ")
    return parts if len(parts := _BETWEEN_FACES.split(bare, 2)) == 2 else ["", ""]


@lru_cache(maxsize=4096)
def faces_in(cell: str) -> tuple[Face, Face] | None:
    """Both faces from one cell.

    >>> faces_in("3 + clock"), faces_in("(1, 2)"), faces_in("7) 4 + 1 = 5"), faces_in("3")
    ((3, 'clock'), (1, 2), (4, 1), None)
    """
    left, right = map(face_in, halves_of(cell))
    return (left, right) if left and right else None


@lru_cache(maxsize=4096)
def face_list_in(cell: str) -> tuple[Face, ...]:
    """Three faces or more, as typed into one box of a form.

    >>> face_list_in("3, 5 clock"), face_list_in("3, 5"), face_list_in("3, 5 or 2")
    ((3, 5, 'clock'), (), ())
    """
    parts = re.findall(r"[^\s,;+()]+", cell) if len(cell) <= _LONGEST_LIST else []
    faces = tuple(face for part in parts if (face := face_in(part)))
    return faces if len(faces) == len(parts) > 2 and face_in(cell) is None else ()


@lru_cache(maxsize=4096)
def pairs_in(cell: str) -> tuple[tuple[Face, Face], ...]:
    """One whole spin or several.

    >>> pairs_in("3+4, 2+clock"), pairs_in("3, 4"), pairs_in("3,0")
    (((3, 4), (2, 'clock')), ((3, 4),), ())
    """
    parts = re.findall(r"\(([^()]+)\)", cell[:_LONGEST_LIST]) if cell.startswith("(") else []
    for each in (parts, [cell], re.split(r"\s*[;\n]\s*", cell), re.split(r"\s*,\s*", cell), cell.split()):
        pairs = tuple(pair for part in each if (pair := faces_in(part)))
        if pairs and len(pairs) == len(each) and not isinstance(face_in(cell), int):
            return pairs
    return ()


@lru_cache(maxsize=4096)
def any_faces_in(cell: str) -> tuple[Face, ...]:
    """One face, a list of them, or those of whole spins."""
    if len(cell) > _LONGEST_LIST:
        return ()
    face = face_in(cell)
    return (face,) if face else face_list_in(cell) or tuple(each for pair in pairs_in(cell) for each in pair)


@lru_cache(maxsize=4096)
def count_in(cell: str) -> int | None:
    """
    >>> [count_in(cell) for cell in ("44 turns", "47.0", "four players", "1,024", "about 40")]
    [44, 47, 4, 1024, None]
    """
    if len(cell) > _LONGEST or cell.startswith("."):
        return None
    text = _UNITS.sub("", plain(cell))
    return int(re.sub(r"\D", "", text)) if _GROUPED.fullmatch(text) else _whole(text)


def tally_in(cell: str) -> int | None:
    """
    >>> [tally_in(cell) for cell in ("||||/ ||", "卌 I", "7", "1.000")]
    [7, 6, 7, None]
    """
    # One, or a thousand.
    if re.fullmatch(r"[1-9]\d{0,2}\.000", cell):
        return None
    return len(cell.replace(" ", "")) + 4 * cell.count("卌") if _STROKES.fullmatch(cell) else count_in(cell)


@lru_cache(maxsize=4096)
def is_value(cell: str) -> bool:
    return bool(_FIGURES.fullmatch(cell[:_LONGEST]) or any_faces_in(cell) or tally_in(cell))


def _as_date(text: str) -> list[int] | None:
    """Excel turns a tie typed as 1/2 or 1-2 into a date. Day or month first, the places are the same."""
    for pattern in _DATES:
        if found := pattern.fullmatch(text):
            return [_MONTHS.index(part) + 1 if part in _MONTHS else int(part) for part in found.groups()]
    return None


@lru_cache(maxsize=4096)
def places_in(cell: str, players: int) -> tuple[int, ...] | None:
    """The winners' places, whether or not the game had so many; None if the cell does not say.

    >>> [places_in(cell, 4) for cell in ("1st", "Player 3", "tie: P1 & P2", "2-Jan", "last", "tie", "Sam")]
    [(1,), (3,), (1, 2), (1, 2), (4,), None, None]
    """
    if len(cell) > _LONGEST or re.match(r"[-.]\d", cell):
        return None
    text = plain(cell)
    if (single := _whole(text)) is not None:
        return (single,)
    if (places := _as_date(text)) is None:
        numbers = {**NUMBERS, **_ORDINALS, "last": players}
        text = re.sub(r"[a-z]+", lambda word: str(numbers.get(word[0], word[0])), text)
        ways = _WAYS.search(text)
        rest = _PLACE_WORDS.sub(" ", _EVERYONE.sub(" ", _WAYS.sub(" ", text)))
        # 1-3 could be two players or three.
        spans = re.findall(r"(\d) ?(?:-|–|to) ?(?=(\d))", text)
        if re.search(r"[^\d\s,;/+&|=#:().–-]", rest) or any(int(b) - int(a) > 1 for a, b in spans):
            return None
        places = [int(digits) for digits in re.findall(r"\d+", rest)]
        shared = _SHARED.search(text)
        sharing = int(ways[1]) if ways else players if _EVERYONE.search(text) else 0
        if not places and (sharing == players or (shared and not sharing and players == 2)):
            places = list(range(1, players + 1))
        if (sharing and sharing != len(places)) or (shared and len(places) < 2):
            return None
    return tuple(sorted(places)) if places and len(set(places)) == len(places) else None
