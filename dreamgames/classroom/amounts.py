"""Numbers as students type them, and as lessons write them. Nothing typed is ever run as code."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from dreamgames.classroom.model import LessonError, Number, Unit
from dreamgames.render.numbers import about, decimal, percent

MAX_TYPED = 60
_DECIMAL = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
_THOUSANDS = r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?:\.[0-9]+)?"
_NUMBER = rf"(?:{_THOUSANDS}|{_DECIMAL})"
_FORM = re.compile(
    r"(?:(?:p ?=|=|≈|~|about|roughly) ?)?(?P<sign>[-+]?) ?"
    rf"(?:(?:(?P<whole>[0-9]+) )??(?P<top>{_NUMBER}) ?(?:/|÷|in|out of|over) ?(?P<bottom>{_NUMBER})"
    rf"|(?P<plain>{_NUMBER})(?:…|\.\.\.)? ?(?P<percent>%|per ?cent)?)"
    r"(?: ?(?:turn|card|spin|game|space|point|hour|way|time|clock|student|bot|cell|step)s?)?\.?"
)
_RETYPED = str.maketrans({"−": "-", "–": "-", "⁄": "/", "∕": "/", "·": ".", "٫": "."})


class TypedNumber(NamedTuple):
    """`step` is the value of the last digit typed, or 0 for a fraction. `digits` are the significant ones."""

    value: Fraction
    step: Fraction
    digits: int


def _meanings(number: str) -> list[str]:
    """3,600 is thousands in London and a decimal in Lyon."""
    meanings = [re.sub("[, ]", "", number)] if re.fullmatch(_THOUSANDS, number) else []
    if re.fullmatch(_DECIMAL, number):
        meanings.append(number.replace(",", "."))
    return meanings


def readings(typed: str, unit: Unit) -> list[TypedNumber]:
    """Each thing that `typed` can mean, likeliest first. A `LessonError` says how to type it instead.

    >>> [float(readings(each, "chance")[0].value) for each in ("1/4", "0,25", "25 %", "1 in 4", "¼")]
    [0.25, 0.25, 0.25, 0.25, 0.25]
    """
    example = (
        "a fraction (2/7), a decimal (0.286) or a percentage (28.6%)" if unit == "chance" else "a number"
    )
    if len(typed) > MAX_TYPED:
        raise LessonError(f"That is too long. Type just {example}.")
    spaced = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", typed).replace("\u200b", "")
    text = " ".join(unicodedata.normalize("NFKC", spaced).translate(_RETYPED).casefold().split())
    found = _FORM.fullmatch(text)
    if found is None:
        if re.search(r"[0-9)] ?[-+*×x^] ?[0-9(]", text):
            raise LessonError(f"Finish the calculation, then type the result as {example}.")
        raise LessonError(f"Type {example}.")
    sign = -1 if found["sign"] == "-" else 1
    if found["top"]:
        top, bottom = (Fraction(_meanings(found[part])[0]) for part in ("top", "bottom"))
        if not bottom:
            raise LessonError("A fraction cannot have 0 underneath.")
        meant = [TypedNumber(sign * (int(found["whole"] or 0) + top / bottom), Fraction(0), 0)]
    else:
        if found["percent"] and unit != "chance":
            raise LessonError("This one is not a chance, so leave out the % sign.")
        scale = Fraction(1, 100 if found["percent"] else 1)
        meant = [
            TypedNumber(
                sign * Fraction(number) * scale,
                scale / 10 ** len(number.partition(".")[2]),
                len(number.replace(".", "").lstrip("0")),
            )
            for number in _meanings(found["plain"])
        ]
    if unit != "chance":
        return meant
    if chances := [each for each in meant if 0 <= each.value <= 1]:
        return chances
    advice = ""
    if found["plain"] and not found["percent"] and 1 < meant[-1].value <= 100:
        advice = f" If you mean a percentage, type {found['plain']}%."
    raise LessonError(f"A chance lies between 0 (never) and 1 (always).{advice}")


def shown(value: Number, unit: Unit) -> str:
    """A value with its unit, for a chart or an answer key.

    >>> shown(Fraction(1, 6), "chance"), shown(47.556, "turns"), shown(Fraction(6), "count")
    ('1/6 ≈ 16.7%', '47.6 turns', '6')
    """
    if unit != "chance":
        words = decimal(value)
        return f"{words} {unit.removesuffix('s') if words == '1' else unit}" if unit in _NAMED else words
    if isinstance(value, Fraction) and 1 < value.denominator <= 1500:
        return f"{value} {about(value)}"
    return percent(value)


_NAMED = ("turns", "cards")
