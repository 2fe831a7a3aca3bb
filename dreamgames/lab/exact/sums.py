"""The chances of a total of independent numbers: in fractions while they can be printed, then in floats."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dreamgames.lab.exact.clock import TAIL
from dreamgames.lab.exact.guessing import LONGEST_FRACTION
from dreamgames.lab.exact.tables import Floats
from dreamgames.render.numbers import Number

# An int wherever it is whole, and otherwise a Fraction.
Value = Any
MOST_VALUES = 100_000
# The longest whole number that is quick to multiply.
_MOST_BITS = 2**23
# All but TAIL of a long sum lies within so many standard deviations, counting both sides.
_SPREAD = 18


class Term(NamedTuple):
    """So many independent `copies` of a number with these rising `values` and their `chances`."""

    values: Sequence[Value]
    chances: Sequence[Number]
    variance: float
    copies: int = 1

    @property
    def span(self) -> Value:
        return self.values[-1] - self.values[0]


def simplest(value: Value) -> Value:
    return value.numerator if value.denominator == 1 else value


def spacing(*lists: Sequence[Value]) -> Value:
    """The largest step by which each list's values all differ."""
    gaps = [value - values[0] for values in lists for value in values[1:]]
    denominator = math.lcm(*(gap.denominator for gap in gaps))
    return simplest(Fraction(math.gcd(*(int(gap * denominator) for gap in gaps)) or 1, denominator))


def is_too_wide(terms: Sequence[Term]) -> bool:
    sd = math.sqrt(sum(term.variance * term.copies for term in terms))
    likely = _SPREAD * sd + max(term.span for term in terms)
    possible = sum(term.span * term.copies for term in terms)
    return bool(min(likely, possible) > MOST_VALUES * spacing(*(term.values for term in terms)))


def total_of(terms: Sequence[Term]) -> dict[Value, Number]:
    """By rising value."""
    step = spacing(*(term.values for term in terms))
    lowest = sum(term.values[0] * term.copies for term in terms)
    skipped, chances = _in_fractions(terms, step) or _in_floats(terms, step)
    return {
        simplest(lowest + index * step): chance for index, chance in enumerate(chances, skipped) if chance
    }


def _indices(term: Term, step: Value) -> list[int]:
    return [(value - term.values[0]) // step for value in term.values]


def _in_fractions(terms: Sequence[Term], step: Value) -> tuple[int, Sequence[Number]] | None:
    """Counts of ways are the digits of one long number, so that multiplying numbers adds distributions."""
    if not all(isinstance(chance, Fraction) for term in terms for chance in term.chances):
        return None
    totals = [math.lcm(*(Fraction(chance).denominator for chance in term.chances)) for term in terms]
    bits = sum(term.copies * math.log2(total) for term, total in zip(terms, totals, strict=True))
    count = sum(term.span * term.copies for term in terms) // step + 1
    if bits > LONGEST_FRACTION or (bits + 16) * count > _MOST_BITS:
        return None
    digit_bytes, product, all_ways = int(bits) // 8 + 2, 1, 1
    for term, total in zip(terms, totals, strict=True):
        digits = zip(_indices(term, step), term.chances, strict=True)
        product *= sum(int(chance * total) << 8 * digit_bytes * at for at, chance in digits) ** term.copies
        all_ways *= total**term.copies
    packed = product.to_bytes(count * digit_bytes, "little")
    ways = (
        int.from_bytes(packed[at : at + digit_bytes], "little") for at in range(0, len(packed), digit_bytes)
    )
    return 0, [Fraction(each, all_ways) for each in ways]


class _Run(NamedTuple):
    """The chances of consecutive steps, after so many `skipped` as all but impossible."""

    skipped: int
    chances: Floats

    def plus(self, other: "_Run") -> "_Run":
        chances = np.convolve(self.chances, other.chances).astype(float)
        start = int(np.count_nonzero(chances.cumsum() <= TAIL))
        stop = int(np.count_nonzero(chances[::-1].cumsum() > TAIL))
        return _Run(self.skipped + other.skipped + start, chances[start:stop] / chances.sum())


def _in_floats(terms: Sequence[Term], step: Value) -> tuple[int, Sequence[Number]]:
    total = _Run(0, np.ones(1))
    for term in terms:
        weights = np.array(term.chances, float)
        doubled, copies = _Run(0, np.bincount(_indices(term, step), weights).astype(float)), term.copies
        while copies:
            if copies % 2:
                total = total.plus(doubled)
            if copies := copies // 2:
                doubled = doubled.plus(doubled)
    return total.skipped, total.chances.tolist()
