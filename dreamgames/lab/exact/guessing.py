"""Heartthrob: the scores of players who guess with a fixed accuracy."""

import math
from fractions import Fraction
from itertools import accumulate
from numbers import Real

from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact.ranges import as_meant
from dreamgames.render.numbers import Number

MOST_GUESSES = 1000
MOST_GUESSERS = 10**6
# Past this many bits in a denominator, fractions are too long to read or to print.
LONGEST_FRACTION = 2000


def checked_accuracy(value: object) -> Fraction:
    """The fraction that was meant: 1/3 typed in Python is a third, and 0.8 is four fifths."""
    if isinstance(value, bool) or not isinstance(value, Real) or not (value >= 0 and value <= 1):  # type: ignore[operator]
        raise SetupError(f"accuracy is a chance from 0 to 1, such as 1/3 or 0.8, not {brief(value)}.")
    meant: Fraction = as_meant(float(value))
    return meant.limit_denominator(10**18)


def scores(guesses: int, accuracy: Fraction) -> list[Number]:
    """[score]: the binomial chances."""
    right, wrong = accuracy.numerator, accuracy.denominator - accuracy.numerator
    total = accuracy.denominator**guesses
    ways = (math.comb(guesses, k) * right**k * wrong ** (guesses - k) for k in range(guesses + 1))
    return [Fraction(each, total) if total.bit_length() < LONGEST_FRACTION else each / total for each in ways]


def best_reaches(guessers: int, chances: list[Number]) -> list[float]:
    """[score]: the chance that at least one of so many independent guessers scores that or more."""
    tails = [float(tail) for tail in accumulate(reversed(chances))][::-1]
    return [1.0 if tail >= 1 else -math.expm1(guessers * math.log1p(-tail)) for tail in tails]
