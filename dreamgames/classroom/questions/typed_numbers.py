"""Numbers as students type them, and as lessons write them. Nothing typed is ever run as code."""

import re
import unicodedata
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from dreamgames.classroom.questions.model import LessonError, Number, Unit
from dreamgames.render.numbers import about, decimal, percent

MAX_TYPED = 60
_DECIMAL = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
_THOUSANDS = r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?:\.[0-9]+)?"
_DOTTED_THOUSANDS = r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+"
_NUMBER = rf"(?:{_THOUSANDS}|{_DECIMAL}|{_DOTTED_THOUSANDS})"
_OVER = "(?:/|÷|(?:chances? )?in|(?:out )?of|over)"
_FRACTION = rf"(?:(?P<whole>[0-9]+) )??(?P<top>{_NUMBER}) ?{_OVER} ?(?P<bottom>{_NUMBER})"
_POWER_OF_TEN = r"(?:e| ?[*×x] ?10 ?\^ ?)\(?(?P<exponent>[-+]?[0-9]{1,2})\)?"
_FORM = re.compile(
    r"(?:(?:~|a|about|around|roughly|approximately|approx\.?) ?)?(?P<sign>[-+]?) ?[£$€]?"
    rf"(?:{_FRACTION}|(?P<plain>{_NUMBER})(?:…|\.\.\.)?(?:{_POWER_OF_TEN})?) ?(?P<percent>%|per ?cent)?"
    r"(?: ?(?P<word>(?!to )[^\W\d]+))?(?: on average| (?:per|a) (?:game|turn|spin))?\.?"
    r"(?: ?\(?(?:to )?[0-9] ?(?:s\.? ?f|d\.? ?p|decimal places?|significant figures?)\.?\)?)?"
)
_LEAD_IN = re.compile(r"^(?:(?:the |my )?(?:answer|probability|chance)(?: is|:)|it['’]?s|it is) |[!?]+$")
_ODDS = re.compile(rf"{_DECIMAL} ?(?::|to) ?{_DECIMAL}(?: against| on)?")
_RETYPED = str.maketrans({"−": "-", "–": "-", "⁄": "/", "∕": "/", "·": ".", "٫": "."})
_UNITS = (
    "turn card spin game space point hour minute min second way time clock student people bot cell step "
    "chance probability outcome"
)
# These change the number, so they are no unit even if the question uses them.
_AMOUNTS = "dozen hundred thousand million half halves third quarter fourth fifth sixth eighth tenth squared"
_NAMED = ("turns", "cards")


class TypedNumber(NamedTuple):
    """`step` is the value of the last digit typed, or 0 for a fraction. `digits` are the significant ones."""

    value: Fraction
    step: Fraction
    digits: int


def readings(typed: str, unit: Unit, prompt: str = "") -> list[TypedNumber]:
    """Each thing that `typed` can mean, likeliest first. A `LessonError` says how to type it instead.

    It may be working that ends in the answer, and may have a unit: a usual one, or a word of `prompt`.

    >>> [str(readings(each, "chance")[0].value) for each in ("0,25", "1 in 4", "¼", "P(a) = 9/36 = 25%")]
    ['1/4', '1/4', '1/4', '1/4']
    """
    if len(typed) > MAX_TYPED:
        raise LessonError(f"That is too long. Type just {_example(unit)}.")
    *working, result = (part.strip() for part in _steps(_LEAD_IN.sub("", _normalised(typed))))
    forms = [_read(result, unit, prompt)]
    for part in filter(_FORM.fullmatch, working):
        forms.append(_read(part, unit, prompt))
    if not all(_agree(one, other) for one, other in combinations(forms, 2)):
        raise LessonError("Those numbers are not equal. Type just the one that you mean.")
    return min(forms, key=lambda meanings: meanings[0].step)


def _steps(text: str) -> list[str]:
    """Each form of the one value, as in "10/36 = 5/18" and "5/18 (28%)"."""
    return re.split("[=≈≃→]|->", re.sub(r"^([0-9.,/]*%?) ?(?<![0-9])\(([0-9.,/]+ ?%?)\)$", r"\1=\2", text))


def _example(unit: Unit) -> str:
    return "a fraction (2/7), a decimal (0.286) or a percentage (28.6%)" if unit == "chance" else "a number"


def _normalised(typed: str) -> str:
    # Unicode's own folding would run 2½ and 6² together as 21/2 and 62.
    apart = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", typed.replace("\u200b", ""))
    apart = re.sub("(?<=[0-9)])(?=[⁻⁰¹²³⁴-⁹])", "^", apart)
    return " ".join(unicodedata.normalize("NFKC", apart).translate(_RETYPED).casefold().split())


def _agree(one: list[TypedNumber], other: list[TypedNumber]) -> bool:
    return any(a.value == b.value or abs(a.value - b.value) < max(a.step, b.step) for a in one for b in other)


def _is_unit(word: str, prompt: str) -> bool:
    singular = word.removesuffix("s")
    known = re.findall(r"[^\W\d]{2,}", f"{_UNITS} {prompt.casefold()}")
    is_known = singular in (each.removesuffix("s") for each in known)
    return is_known and not {word, singular} & set(_AMOUNTS.split())


def _read(text: str, unit: Unit, prompt: str) -> list[TypedNumber]:
    found = _FORM.fullmatch(text)
    if found is None or (found["word"] and not _is_unit(found["word"], prompt)):
        raise LessonError(_advice(text, unit))
    if found["percent"] and unit != "chance":
        raise LessonError("This one is not a probability, so leave out the % sign.")
    scale = Fraction(10) ** int(found["exponent"] or 0) / (100 if found["percent"] else 1)
    sign = -1 if found["sign"] == "-" else 1
    meant = [_fraction(found)] if found["top"] else list(map(_decimal, _meanings(found["plain"])))
    meant = [TypedNumber(sign * value * scale, step * scale, digits) for value, step, digits in meant]
    if unit != "chance":
        return meant
    if chances := [each for each in meant if 0 <= each.value <= 1]:
        return chances
    advice = ""
    if found["plain"] and scale == 1 and any(1 < each.value <= 100 for each in meant):
        advice = f" If you mean a percentage, type {found['plain']}%."
    raise LessonError(f"A probability lies between 0 (never) and 1 (always).{advice}")


def _advice(text: str, unit: Unit) -> str:
    if unit == "chance" and _ODDS.fullmatch(text):
        return (
            "That looks like odds, which compare the ways to win with the ways to lose. A probability "
            "compares the ways to win with all the ways: odds of 2:5 are a probability of 2/7."
        )
    if re.search(r"[0-9)] ?[-+*×x^] ?-?[0-9(]", text):
        return f"Finish the calculation, then type the result as {_example(unit)}."
    return f"Type {_example(unit)}."


def _meanings(number: str) -> list[str]:
    """3,600 is thousands in London and a decimal in Lyon, and 3.600 is thousands in Berlin."""
    meanings = [re.sub("[, ]", "", number)] if re.fullmatch(_THOUSANDS, number) else []
    if re.fullmatch(_DECIMAL, number):
        meanings.append(number.replace(",", "."))
    if re.fullmatch(_DOTTED_THOUSANDS, number):
        meanings.append(number.replace(".", ""))
    return meanings


def _decimal(number: str) -> TypedNumber:
    places = len(number.partition(".")[2])
    return TypedNumber(Fraction(number), Fraction(1, 10**places), len(number.replace(".", "").lstrip("0")))


def _fraction(found: re.Match[str]) -> TypedNumber:
    top, bottom = (Fraction(_meanings(found[part])[0]) for part in ("top", "bottom"))
    if not bottom:
        raise LessonError("A fraction cannot have 0 as its denominator (the number underneath).")
    return TypedNumber(int(found["whole"] or 0) + top / bottom, Fraction(0), 0)


def is_simple_fraction(value: Number) -> bool:
    """Whether a student can be expected to give it exactly."""
    return isinstance(value, Fraction) and value.denominator <= 1500


def shown(value: Number, unit: Unit, figures: int = 3) -> str:
    """A value with its unit, for a chart or an answer key.

    >>> shown(Fraction(1, 6), "chance"), shown(47.556, "turns"), shown(Fraction(6), "count")
    ('1/6 ≈ 16.7%', '47.6 turns', '6')
    """
    if unit != "chance":
        words = decimal(value, figures)
        return f"{words} {unit.removesuffix('s') if words == '1' else unit}" if unit in _NAMED else words
    return f"{value} {about(value)}" if is_simple_fraction(value) and 0 < value < 1 else percent(value)
