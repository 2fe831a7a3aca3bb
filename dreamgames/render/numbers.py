"""Numbers as people read them. No chance looks impossible or certain unless it is."""

import math
from collections.abc import Iterable
from fractions import Fraction

Number = Fraction | float
_NOISE = 1e-12
_LONGEST_DENOMINATOR = 10**8


def _halves_up(value: float) -> float:
    """Python rounds a half to the even digit, and school and our marking round it up."""
    return value if value.is_integer() else value + 4 * math.ulp(value)


def decimal(value: Number, digits: int = 3) -> str:
    """Rounded to `digits` significant digits, but never inside the whole part.

    >>> decimal(47.556), decimal(Fraction(18, 5)), decimal(12345.6), decimal(-0.04242)
    ('47.6', '3.6', '12,346', '−0.0424')
    """
    exponent = int(f"{abs(float(value)):e}".partition("e")[2] or 0)
    return trimmed(value, min(9, max(0, digits - 1 - exponent)))


def trimmed(value: Number, places: int = 2) -> str:
    """Rounded to `places`, with no zeros at the end.

    >>> trimmed(1.5), trimmed(1000), trimmed(-0.001), trimmed(6.25, 1)
    ('1.5', '1,000', '0', '6.3')
    """
    text = f"{_halves_up(abs(float(value))):,.{places}f}"
    text = text.rstrip("0").rstrip(".") if places else text
    return f"−{text}" if value < 0 and text != "0" else text


def percent(chance: Number, places: int | None = None) -> str:
    """With the digits that a sentence needs, or to so many `places` for a table or a label.

    >>> percent(Fraction(1, 6)), percent(0.5), percent(0.04242), percent(0.99999)
    ('16.7%', '50%', '4.2%', 'over 99.9%')
    >>> percent(Fraction(1, 6), 2), percent(1e-9, 2), percent(0, 2), percent(0.999, 0)
    ('16.67%', '<0.01%', '0%', '>99%')
    """
    share = float(chance)
    if chance == 0 or abs(share - 1) < _NOISE:
        return f"{share:.0%}"
    if places is None:
        if 0.9995 <= share < 1:
            return "over 99.9%"
        return f"{decimal(100 * chance, 3 if chance >= 0.1 else 2)}%"
    least = 10.0 ** -(places + 2)
    if 0 <= share < least:
        return f"<{least:.{places}%}"
    if 1 - least < share < 1:
        return f">{1 - least:.{places}%}"
    return f"{_halves_up(share):.{places}%}"


def about(chance: Number) -> str:
    """The end of a line of working.

    >>> about(Fraction(1, 6)), about(Fraction(1, 5)), about(0.99999)
    ('≈ 16.7%', '= 20%', '≈ 100%')
    """
    rounded = decimal(100 * chance, 3 if chance >= 0.1 else 2)
    exact = abs(float(rounded) - 100 * chance) < 1e-9
    return f"{'=' if exact else '≈'} {rounded}%"


def out_of(ways: int, total: int) -> str:
    """
    >>> out_of(6, 36), out_of(5, 36)
    ('6/36 = 1/6', '5/36')
    """
    lowest = str(Fraction(ways, total))
    return lowest if lowest == f"{ways}/{total}" else f"{ways}/{total} = {lowest}"


def readable_fractions(numbers: Iterable[Number]) -> bool:
    return all(isinstance(each, Fraction) and each.denominator < _LONGEST_DENOMINATOR for each in numbers)
