"""The words in which an event about a spin can be written, and what each means."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dreamgames.engine.spinners import CLOCK, Spin

T = TypeVar("T")
Test = Callable[[Spin], bool]
# A face, a number, or None for arithmetic on a clock.
Quantity = Callable[[Spin], Any]
Relation = Callable[[Any, Any], bool]


def _numeric(function: Callable[[int, int], T]) -> Callable[[Any, Any], T | None]:
    return lambda a, b: function(a, b) if isinstance(a, int) and isinstance(b, int) else None


def ordered(function: Relation) -> Relation:
    return lambda a, b: bool(_numeric(function)(a, b))


def _phrases(meanings: Mapping[str, T]) -> dict[tuple[str, ...], T]:
    """Each comma-separated spelling as its words, the longest first."""
    found = {tuple(each.split()): meaning for text, meaning in meanings.items() for each in text.split(",")}
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


def same(a: Any, b: Any) -> bool:
    return a is not None and bool(a == b)


QUANTITIES: dict[tuple[str, ...], Quantity] = _phrases(
    {
        "left, first, left spinner, first spinner": lambda spin: spin.left,
        "right, second, right spinner, second spinner": lambda spin: spin.right,
        "move, moves, moved, steps, total, sum": lambda spin: spin.steps,
        "clocks, number of clocks": lambda spin: spin.clocks,
        "tick": lambda spin: spin.tick,
        "clock, a clock": lambda spin: CLOCK,
    }
)
STOCK: dict[tuple[str, ...], Test] = _phrases(
    {
        "doubles, double, a double": lambda spin: spin.left == spin.right,
        "double clock, double clocks": lambda spin: spin.clocks == 2,
        "clock advances, clock advanced, clock goes forward, clock moves forward, clock gains an hour": (
            lambda spin: spin.tick > 0
        ),
        "clock goes back, clock moves back, clock loses an hour": lambda spin: spin.tick < 0,
        "no move": lambda spin: spin.steps == 0,
    }
)
RELATIONS: dict[tuple[str, ...], Relation] = _phrases(
    {
        "=, ==, equals, equal to, exactly": same,
        "!=, <>, ≠": lambda a, b: not same(a, b),
        "<, less than, fewer than, smaller than, lower than, under, below": ordered(operator.lt),
        "<=, =<, ≤, at most, no more than, less than or equal to": ordered(operator.le),
        ">, more than, greater than, bigger than, higher than, over, above": ordered(operator.gt),
        ">=, =>, ≥, at least, no less than, greater than or equal to": ordered(operator.ge),
    }
)
BOUNDS: dict[tuple[str, ...], Relation] = _phrases(
    {"or more, or higher": ordered(operator.ge), "or less, or fewer, or lower": ordered(operator.le)}
)
KINDS: dict[tuple[str, ...], Callable[[Any], bool]] = _phrases(
    {
        "clock, clocks, a clock": lambda value: value == CLOCK,
        "number, numbers, a number": lambda value: isinstance(value, int),
        "even, even number, even numbers, an even number": lambda v: isinstance(v, int) and v % 2 == 0,
        "odd, odd number, odd numbers, an odd number": lambda v: isinstance(v, int) and v % 2 == 1,
    }
)
SUMS = _phrases({"+, plus": _numeric(operator.add), "-, minus": _numeric(operator.sub)})
PRODUCTS = _phrases(
    {"*, ×, times": _numeric(operator.mul), "%": lambda a, b: _numeric(operator.mod)(a, b) if b else None}
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten"
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
PLURALS = {f"{word}{'es' if word == 'six' else 's'}": number for word, number in NUMBERS.items()}
COUNTS: dict[tuple[str, ...], tuple[Relation, int]] = _phrases(
    {
        "no, neither": (operator.eq, 0),
        "a, an, any, either": (operator.ge, 1),
        "both": (operator.eq, 2),
    }
)
SPINNERS = _phrases({"spinner, spinners, of spinners": True})
SHOW = _phrases({"is, are, show, shows": True})
IS = _phrases({"is, are, was, shows, of, lands on": True})
FILLER = ("the", "i")
WORDS = {
    word
    for phrases in (QUANTITIES, STOCK, RELATIONS, BOUNDS, KINDS, SUMS, PRODUCTS, COUNTS, SPINNERS, SHOW, IS)
    for phrase in phrases
    for word in phrase
} | {*NUMBERS, *PLURALS, "and", "but", "or", "not", "between", "in", "given", *"(),|"}
SYMBOLS = str.maketrans(
    {"−": "-", "&": " and ", "∩": " and ", "∪": " or ", "¬": " not "}
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys("\"'“”‘’", " ")
)
