"""Events about a spin, read from text: its plain meaning, or a refusal that shows the readings.

The text is parsed and never run as code.
"""

import difflib
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dreamgames.engine.spinners import Spin, Spinners, spin_chances
from dreamgames.errors import brief
from dreamgames.lab.exact.event_counts import GROUPING
from dreamgames.lab.exact.event_grammar import EventReader
from dreamgames.lab.exact.event_parts import EventError, SpinSet
from dreamgames.lab.exact.event_words import FILLER, NUMBERS, WORDS

LONGEST = 300
_DEEPEST = 12
EXAMPLES = '"move = 5", "left is clock and right > 3", "at least one clock", "4 <= total <= 6" or "doubles"'
_SYMBOLS = str.maketrans(
    {"−": "-", "–": "-", "&": " and ", "∩": " and ", "∪": " or ", "¬": " not ", "~": " not "}
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys('"“”', " ")
    | dict.fromkeys("‘’′", "'")
)
_BOTH = r"\b(?:two |both )?(?:dice|numbers|spinners|faces|scores)"
_FACE = r"(\d+|clock)"
_RESPELLINGS = {
    r"&&": "&",
    r"\|\|": " or ",
    r"!(?!=)": " not ",
    r"n['’]t\b": " not",
    r"(?<=\d)['’]s\b": "s",
    r"(?<=\)) ?\^?c\b": "'",
    r"\bspin\.|(?<=given) that\b|,(?=\s*(given|and|but|inclusive|exclusive)\b)": "",
    r"^(what is )?(the )?(probability|chance) (of|that)": "",
    rf"({_BOTH}) (?:rolled|thrown|showing|shown)\b": r"\1",
    rf"{_BOTH} (?:add|sum)(?: up)? to\b": "total is",
    rf"{_BOTH} differ by\b": "difference is",
    rf"{_BOTH} are consecutive\b": "difference is 1",
    r"\bsnake eyes\b": "double 1",
    r"\ba pair of\b": "two",
    r" (?:with|on) two dice$": "",
    r"\b(mov\w+ (?:(?!and|but)[\w -])*?) (?:of )?(?:spaces?|steps?)\b": r"\1",
    r"\b(?:do|does|did) not (?=get|roll|spin|throw)": "not ",
    r"\b(or|and|not|nor) (?:by|of) (?=\d)": r"\1 ",
    r"\bby both (?=\d)": "by ",
    r" with ": " but there is ",
    r" without (?:a|any) ": " but there is no ",
    r"^\s*(0|1|zero|one) or (1|2|one|two) clocks?$": r"clocks is \1 or \2",
    rf"^\s*\({_FACE}, ?{_FACE}\)$": r"left is \1 and right is \2",
    rf"^\s*(?:rolling |getting )?an? {_FACE},? (?:and then|then|followed by) an? {_FACE}$": (
        r"left is \1 and right is \2"
    ),
}
_QUOTED = re.compile(r"(?<![\w)])'([^']*)'(?!\w)")
# These group words in English's own way, which may not be the documented one.
_GROUPS = re.compile(r",\s*(?:and|but)\b|\beither\b(?:(?!\band\b).)*\bor\b", re.IGNORECASE)
_TWENTIES = re.compile(rf"\btwenty[- ]({'|'.join(list(NUMBERS)[1:10])})\b")


class EventRead(NamedTuple):
    """The spins in the event and in its condition, if it has one. `warnings` are for whoever wrote it."""

    spins: frozenset[Spin]
    condition: frozenset[Spin] | None
    warnings: tuple[str, ...]


@lru_cache(maxsize=64)
def read_event(text: str, spinners: Spinners) -> EventRead:
    """A condition comes after "given" or "|".

    >>> read_event("left is a clock and right > 3", ((1, "clock"), (3, 4))).spins
    frozenset({Spin(left='clock', right=4)})
    """
    if len(text) > LONGEST:
        raise EventError(f"That event is too long; the limit is {LONGEST} characters.")
    plain = unicodedata.normalize("NFKC", text).casefold().strip().rstrip(".?")
    in_p = re.fullmatch(r"pr?\s*\((.*)\)", plain, flags=re.DOTALL)
    words = _words_of(in_p[1] if in_p else plain, text)
    bar = next((index for index, word in enumerate(words) if word in ("|", "given")), None)
    if bar is None:
        event = _one_reading(words, text, spinners)
        return EventRead(event.spins, None, event.warnings)
    event, condition = (_one_reading(part, text, spinners) for part in (words[:bar], words[bar + 1 :]))
    warnings = event.warnings + condition.warnings
    looks_like_pandas = words[bar - 1 : bar + 2] == [")", "|", "("] or not event.spins & condition.spins
    if words[bar] == "|" and looks_like_pandas and not in_p:
        warnings += (
            f'"|" means "given", so this is read as "({event.words}) given ({condition.words})". '
            f'If you mean either of them, write "{event.joined("or", condition).words}".',
        )
    return EventRead(event.spins, condition.spins, warnings)


def _words_of(plain: str, text: str) -> list[str]:
    for pattern, spelling in _RESPELLINGS.items():
        plain = re.sub(pattern, spelling, plain)
    plain = _TWENTIES.sub(lambda found: str(20 + NUMBERS[found[1]]), plain)
    plain = _QUOTED.sub(r" \1 ", plain.translate(_SYMBOLS))
    found = re.findall(r"\d*\.\d+|\d+|[^\W\d]+|[<>=!]=|<>|=[<>]|\S", plain)
    words = [word for word in found if word not in FILLER]
    for word in words:
        if re.fullmatch(r"\d*\.\d+", word):
            raise EventError(f"In {brief(text, 80)}, {word} cannot be: a spin shows only whole numbers.")
        if word not in WORDS and not word.isdecimal():
            near = difflib.get_close_matches(word, WORDS, n=1, cutoff=0.7)
            advice = f"Did you mean {near[0]!r}?" if near else f"Write an event such as {EXAMPLES}."
            raise EventError(f"In {brief(text, 80)}, {brief(word)} is not a word about a spin. {advice}")
        if word.isdecimal() and len(word) > 6:
            raise EventError(f"In {brief(text, 80)}, a number is too large; the limit is six digits.")
    if words.count("(") != words.count(")"):
        raise EventError(f"In {brief(text, 80)}, the brackets do not pair up.")
    if words.count("(") > _DEEPEST:
        raise EventError(f"That event has too many brackets; the limit is {_DEEPEST} pairs.")
    return words


def _read(
    words: list[str], spinners: Spinners, switch: int | None = None
) -> tuple[SpinSet | None, EventReader]:
    reader = EventReader(words, {*spinners[0], *spinners[1]}, switch)
    clause = reader.attempt(reader.event)
    if clause is None or reader.at < len(words):
        return None, reader
    return clause._replace(spins=clause.spins.intersection(spin_chances(spinners))), reader


def _one_reading(words: list[str], text: str, spinners: Spinners) -> SpinSet:
    """A doubt matters only if the other reading is sound, and is another event with these spinners."""
    clause, reader = _read(words, spinners)
    if clause is None:
        rest = " ".join(words[reader.furthest :])
        why = f"stops making sense at {brief(rest)}" if rest else "is not a whole statement about a spin"
        raise EventError(f"{brief(text, 80)} {why}. Write an event such as {EXAMPLES}.")
    warned = len(clause.warnings)
    for at, doubt in sorted(reader.doubts.items(), key=lambda each: each[0] == GROUPING):
        if at == GROUPING and len(clause.warnings) > warned:
            break
        other = None
        with suppress(EventError):
            other, _ = _read(words, spinners, switch=at)
        if other is None or other.spins == clause.spins or len(other.warnings) > len(clause.warnings):
            continue
        if doubt == "refuse" or (at == GROUPING and _GROUPS.search(text)):
            raise EventError(
                f"{brief(text, 80)} can be read in two ways. Write the one that you mean: "
                f'"{clause.words}", or "{other.words}".'
            )
        warning = f'This is read as "{clause.words}". If you mean "{other.words}", write that.'
        clause = clause._replace(warnings=(*clause.warnings, warning))
    return clause
