"""The numbers that questions take: checked, and read as they were meant."""

import math
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from dreamgames.engine.rules_check import whole_number
from dreamgames.errors import SetupError, brief


def checked_count(value: object, name: str, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise SetupError(f"{name} is a whole number from {least:,} to {most:,}, not {brief(value)}.")
    return number


def checked_number(value: float) -> float:
    if not isinstance(value, Real) or value != value:
        raise SetupError(f"Expected a number, not {brief(value)}.")
    return value


def checked_range(low: float, high: float) -> tuple[float, float]:
    if checked_number(low) > checked_number(high):
        raise SetupError(f"between() takes the lower number first: between({high}, {low}).")
    return low, high


def as_meant(number: Any) -> Any:
    """A fraction: 1/3 typed in Python is a third, and 4.1 is forty-one tenths. Infinity stays as it is."""
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if math.isinf(number):
        return number
    simple = Fraction(float(number)).limit_denominator(10**6)
    return simple if float(simple) == float(number) else Fraction(str(float(number)))


class LenientFraction(Fraction):
    """For a student's condition. A plain `Fraction(41, 10)` is neither equal to 4.1 nor at most 4.1."""

    __hash__ = Fraction.__hash__

    def __eq__(self, other: object) -> bool:
        return super().__eq__(_if_float(other))

    def __lt__(self, other: Any) -> bool:
        return super().__lt__(_if_float(other))

    def __le__(self, other: Any) -> bool:
        return super().__le__(_if_float(other))

    def __gt__(self, other: Any) -> bool:
        return super().__gt__(_if_float(other))

    def __ge__(self, other: Any) -> bool:
        return super().__ge__(_if_float(other))

    def __repr__(self) -> str:
        return str(self)


def _if_float(other: Any) -> Any:
    return as_meant(other) if isinstance(other, float) and not math.isnan(other) else other
