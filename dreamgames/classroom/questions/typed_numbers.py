"""Numbers as students type them, and as lessons write them. Nothing typed is ever run as code."""

import re
import unicodedata
from fractions import Fraction
from itertools import combinations
from typing import Literal, NamedTuple

from dreamgames.classroom.questions.model import MAX_TYPED as MAX_TYPED
from dreamgames.classroom.questions.model import LessonError, Number, Unit
from dreamgames.number_words import in_figures
from dreamgames.render.numbers import about, decimal, percent
from dreamgames.wording import printable

Bound = Literal["or more", "or less"]

_DECIMAL = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
_THOUSANDS = r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?:\.[0-9]+)?"
_DOTTED_THOUSANDS = r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+"
_NUMBER = rf"(?:{_THOUSANDS}|{_DECIMAL}|{_DOTTED_THOUSANDS})"
_OVER = "(?:/|÷|(?:chances? )?in|(?:out )?of|over)"
_FRACTION = rf"(?:(?P<whole>[0-9]+) )??(?P<top>{_NUMBER}) ?(?P<over>{_OVER}) ?(?P<bottom>{_NUMBER})"
_POWER_OF_TEN = r"(?:e| ?[*×x] ?10 ?\^ ?)\(?(?P<exponent>[-+]?[0-9]{1,2})\)?"
_WORD = r"(?!(?:to|per|a|on average)\b)[^\W\d]+"
_FORM = re.compile(
    r"(?:(?:~|a|about|around|roughly|approximately|approx\.?) ?)?(?P<sign>[-+]?) ?[£$€]?"
    rf"(?:{_FRACTION}|(?P<plain>{_NUMBER})(?:…|\.\.\.)?(?:{_POWER_OF_TEN})?) ?(?P<percent>%|per ?cent)?"
    rf"(?: ?(?P<words>{_WORD}(?: {_WORD}){{0,3}}))?(?: on average| (?:per|a) (?:game|turn|spin))?\.?"
    r"(?: ?\(?(?:to )?[0-9] ?(?:s\.? ?f|d\.? ?p|decimal places?|significant figures?)\.?\)?)?"
)
# Words that say nothing about the number. Any others, such as “not” or “over”, are never passed over.
_HEDGE = r"i (?:think|guess|believe|reckon)|maybe|perhaps|probably"
_LEAD_IN = re.compile(
    rf"^(?:(?:{_HEDGE}|so|well|um+|ok|just|exactly|"
    r"(?:i|we)(?: got| get| make it|(?:['’]?d| would) (?:say|expect))|"
    r"is it|that|(?:it|that|there|(?:the |my |our )?(?:answer|probability|chance))"
    r"(?:['’]?s| is| are| was|:| (?:would|will|should|must|might) be))[,:]? )+"
    rf"|(?: of the time)?(?:,? (?:{_HEDGE})\.?)?[!?]*$"
)
_ODDS = re.compile(
    rf"{_DECIMAL} ?(?::|to) ?{_DECIMAL}(?: against| on)?|(?:50|fifty) ?[-/ ] ?(?:50|fifty)|evens"
)
# Each way to give a range, with its direction, and how far its first whole number is from the one typed.
_RANGES: tuple[tuple[str, Bound, int], ...] = (
    (
        r"(?:[a-z] ?)?(?:≥|⩾|>=|at least) ?(.+)|(.+?) ?(?:\+|(?:or|and) (?:more|above|over|higher))",
        "or more",
        0,
    ),
    (r"(?:[a-z] ?)?(?:≤|⩽|<=|at most) ?(.+)|(.+?) (?:or|and) (?:less|fewer|below|under|lower)", "or less", 0),
    (r"(?:[a-z] ?)?(?:>|more than) ?(.+)", "or more", 1),
    (r"(?:[a-z] ?)?(?:<|less than|fewer than) ?(.+)", "or less", -1),
)
_RETYPED = str.maketrans({"−": "-", "–": "-", "⁄": "/", "∕": "/", "·": ".", "٫": "."})
_UNITS = (
    "turn card spin game space point hour minute min second way time clock student people bot cell step "
    "chance probability outcome"
)
# These change the number, so they are no unit even if the question uses them.
_AMOUNTS = (
    "dozen hundred thousand million billion half halves third quarter fourth fifth sixth eighth tenth "
    "squared cubed twice double or not no more less fewer least most than plus minus"
)
# A short form counts only where the question uses that unit.
_SHORT_FORMS = {
    "g": "gram", "kg": "kilogram", "mm": "millimetre", "cm": "centimetre", "m": "metre", "km": "kilometre",
    "ml": "millilitre", "l": "litre", "s": "second", "sec": "second", "h": "hour", "hr": "hour",
    "pt": "point",
}  # fmt: skip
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
    meant = meanings(typed, unit, prompt)
    return chances_among(meant, typed) if unit == "chance" else meant


def chances_among(meant: list[TypedNumber], typed: str) -> list[TypedNumber]:
    if chances := [each for each in meant if 0 <= each.value <= 1]:
        return chances
    advice, number = "", _normalised(typed)
    if re.fullmatch(_DECIMAL, number) and any(1 < each.value <= 100 for each in meant):
        advice = f" If you mean a percentage, type {number}%."
    raise LessonError(f"A probability lies between 0 (never) and 1 (always).{advice}")


def without_bound(typed: str, bound: Bound | None) -> str:
    """The edge of a range, where the question asks for one.

    >>> without_bound("X > 9", "or more"), without_bound("10 or more", "or more")
    ('10', '10')
    """
    text = _normalised(typed[: MAX_TYPED + 1]).rstrip(".")
    for pattern, direction, shift in _RANGES:
        if found := re.fullmatch(pattern, text):
            edge = found[found.lastindex or 1]
            if direction != bound or (shift and not re.fullmatch("[0-9]+", edge)):
                raise LessonError(f"“{text}” is a range. Type the one number that the question asks for.")
            return str(int(edge) + shift) if shift else edge
    return typed


def meanings(typed: str, unit: Unit, prompt: str = "") -> list[TypedNumber]:
    """As `readings`, but a probability need not be from 0 to 1."""
    if len(typed) > MAX_TYPED:
        raise LessonError(f"That is too long. Type just {_example(unit)}.")
    *working, result = (part.strip() for part in _steps(_LEAD_IN.sub("", _normalised(typed))))
    forms = [_read(result, unit, prompt)]
    for part in filter(_FORM.fullmatch, working):
        forms.append(_read(part, unit, prompt))
    if not all(_agree(one, other) for one, other in combinations(forms, 2)):
        raise LessonError("Those numbers are not equal. Type just the one that you mean.")
    return min(forms, key=lambda form: form[0].step)


def _steps(text: str) -> list[str]:
    """Each form of the one value, as in "10/36 = 5/18" and "5/18 (28%)"."""
    return re.split("[=≈≃→]|->", re.sub(r"^([0-9.,/]*%?) ?(?<![0-9])\(([0-9.,/]+ ?%?)\)$", r"\1=\2", text))


def _example(unit: Unit) -> str:
    return "a fraction (2/7), a decimal (0.286) or a percentage (28.6%)" if unit == "chance" else "a number"


def _normalised(typed: str) -> str:
    # Unicode's own folding would run 2½ and 6² together as 21/2 and 62.
    apart = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", typed.replace("\u200b", ""))
    apart = re.sub("(?<=[0-9)])(?=[⁻⁰¹²³⁴-⁹])", "^", apart)
    return in_figures(" ".join(unicodedata.normalize("NFKC", apart).translate(_RETYPED).casefold().split()))


def _agree(one: list[TypedNumber], other: list[TypedNumber]) -> bool:
    return any(a.value == b.value or abs(a.value - b.value) < max(a.step, b.step) for a in one for b in other)


def _unit_name(word: str) -> str:
    singular = word.removesuffix("s").replace("meter", "metre").replace("liter", "litre")
    return _SHORT_FORMS.get(word) or _SHORT_FORMS.get(singular, singular)


def _is_unit(word: str, prompt: str) -> bool:
    # One letter is a unit only after a number, as in "20 g".
    known = re.findall(r"[^\W\d]{2,}|(?:(?<=[0-9])|(?<=[0-9] ))[glmsh]\b", f"{_UNITS} {prompt.casefold()}")
    is_known = _unit_name(word) in map(_unit_name, known)
    return is_known and not {word, word.removesuffix("s")} & set(_AMOUNTS.split())


def _read(text: str, unit: Unit, prompt: str) -> list[TypedNumber]:
    found = _FORM.fullmatch(text)
    if found is None or (unit == "chance" and _ODDS.fullmatch(text)):
        raise LessonError(_advice(text, unit))
    if unknown := [word for word in (found["words"] or "").split() if not _is_unit(word, prompt)]:
        raise LessonError(_not_understood(" ".join(unknown), unit))
    if found["percent"] and unit != "chance":
        raise LessonError("This one is not a probability, so leave out the % sign.")
    scale = Fraction(10) ** int(found["exponent"] or 0) / (100 if found["percent"] else 1)
    sign = -1 if found["sign"] == "-" else 1
    if not found["top"]:
        meant = list(map(_decimal, _meanings(found["plain"])))
    elif unit != "chance" and found["over"].endswith(("of", "in")) and _is_quoted(found["bottom"], prompt):
        # "20 out of 400", where the question has 400 things and asks how many.
        meant = [_decimal(_meanings(found["top"])[0]), _fraction(found)]
    else:
        meant = [_fraction(found)]
    return [TypedNumber(sign * value * scale, step * scale, digits) for value, step, digits in meant]


def _is_quoted(number: str, prompt: str) -> bool:
    return _meanings(number)[0] in re.findall("[0-9]+", re.sub("(?<=[0-9]),(?=[0-9]{3})", "", prompt))


def _not_understood(text: str, unit: Unit) -> str:
    return f"“{printable(text)}” was not understood. Type {_example(unit)}."


def _advice(text: str, unit: Unit) -> str:
    if unit == "chance" and _ODDS.fullmatch(text):
        return (
            "That looks like odds, which compare the ways to win with the ways to lose. A probability "
            "compares the ways to win with all the ways: odds of 2:5 are a probability of 2/7, and "
            "“fifty-fifty” is 1/2."
        )
    if re.search(r"[0-9)] ?[-+*×x^] ?-?[0-9(]", text):
        return f"Finish the calculation, then type the result as {_example(unit)}."
    return _not_understood(text, unit) if text else f"Type {_example(unit)}."


def _meanings(number: str) -> list[str]:
    """3,600 is thousands in London and a decimal in Lyon, and 3.600 is thousands in Berlin."""
    found = [re.sub("[, ]", "", number)] if re.fullmatch(_THOUSANDS, number) else []
    if re.fullmatch(_DECIMAL, number):
        found.append(number.replace(",", "."))
    if re.fullmatch(_DOTTED_THOUSANDS, number):
        found.append(number.replace(".", ""))
    return found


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


def as_typed(value: Number) -> str:
    """A reply that gives `value`."""
    return str(value) if is_simple_fraction(value) else f"{float(value):.12g}"


def shown(value: Number, unit: Unit, figures: int = 3) -> str:
    """A value with its unit, for a chart or an answer key.

    >>> shown(Fraction(1, 6), "chance"), shown(47.556, "turns"), shown(Fraction(6), "count")
    ('1/6 ≈ 16.7%', '47.6 turns', '6')
    """
    if unit != "chance":
        is_whole = not isinstance(value, float) and value.denominator == 1
        words = f"{int(value):,}".replace("-", "−") if is_whole else decimal(value, figures)
        return f"{words} {unit.removesuffix('s') if words == '1' else unit}" if unit in _NAMED else words
    return f"{value} {about(value)}" if is_simple_fraction(value) and 0 < value < 1 else percent(value)
