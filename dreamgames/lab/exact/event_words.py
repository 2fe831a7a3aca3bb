"""The words in which an event about a spin can be written, and what each means."""

import operator
from collections.abc import Callable, Mapping
from math import isqrt
from typing import Any, NamedTuple, TypeVar

from dreamgames.engine.spinners import CLOCK, Spin

T = TypeVar("T")
Phrases = dict[tuple[str, ...], T]
Relation = Callable[[Any, Any], bool]


class Quantity(NamedTuple):
    """`of` gives a face, a number, or None for arithmetic on a clock. `words` is a plain way to write it."""

    words: str
    of: Callable[[Spin], Any]
    is_face: bool = False
    is_constant: bool = False


class Named(NamedTuple):
    """A relation, a kind of number, an operation or a whole event, with its plainest spelling."""

    words: str
    apply: Callable[..., Any]


def _numeric(function: Callable[..., T]) -> Callable[..., T | None]:
    """The clock is not a number."""
    return lambda *values: function(*values) if all(isinstance(each, int) for each in values) else None


def _phrases(meanings: Mapping[str, T]) -> Phrases[T]:
    """Each comma-separated spelling as its words, the longest first."""
    found = {tuple(each.split()): meaning for text, meaning in meanings.items() for each in text.split(",")}
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


def _named(meanings: Mapping[str, Callable[..., Any]]) -> Phrases[Named]:
    return _phrases({text: Named(text.split(",")[0], function) for text, function in meanings.items()})


def _any_of(spellings: str) -> Phrases[bool]:
    return _phrases({spellings: True})


def _each(*parts: str) -> str:
    """Every way to take one spelling from each part."""
    rest = _each(*parts[1:]).split(",") if parts[1:] else [""]
    return ",".join(f"{first} {more}" for first in parts[0].split(",") for more in rest)


def _of_both(function: Callable[[int, int], int]) -> Callable[[Spin], int | None]:
    return lambda spin: _numeric(function)(*spin)


_ONE = "spinner, die, dice, roll, number, face"
_TWO = _each(", two, both", "spinners, dice, rolls, numbers, faces, scores")
_ONE_OF_TWO = f"{_ONE}, score, {_each('of', _TWO)}"
_OF_TWO = "," + _each("of, on, between", _TWO)
_OF_SIDES = _each("of, between", "left and right, right and left, first and second")
_SHOWN_ON = ", number on, score on, face on"

LEFT = Quantity("left", lambda spin: spin.left, is_face=True)
RIGHT = Quantity("right", lambda spin: spin.right, is_face=True)
MOVE = Quantity("move", lambda spin: spin.steps)
A_CLOCK = Quantity("a clock", lambda spin: CLOCK, is_constant=True)
SIDES = _phrases(
    {
        _each(_SHOWN_ON, "left, first", f",{_ONE}") + ", die 1, dice 1, spinner 1": LEFT,
        _each(_SHOWN_ON, "right, second", f",{_ONE}") + ", die 2, dice 2, spinner 2": RIGHT,
    }
)
QUANTITIES = _phrases(
    {
        **{" ".join(words): side for words, side in SIDES.items()},
        "move, moves, moved, moving, steps," + _each("total, sum, score, total score", _OF_TWO): MOVE,
        _each("sum, total", _OF_SIDES): Quantity("(left + right)", _of_both(operator.add)),
        _each("product", f"{_OF_TWO},{_OF_SIDES}"): Quantity("product", _of_both(operator.mul)),
        _each(", absolute, positive", "difference", f"{_OF_TWO},{_OF_SIDES}"): Quantity(
            "difference", _of_both(lambda a, b: abs(a - b))
        ),
        _each("larger, largest, higher, highest", _ONE_OF_TWO) + ", maximum, max": Quantity(
            "maximum", _of_both(max)
        ),
        _each("smaller, smallest, lower, lowest", _ONE_OF_TWO) + ", minimum, min": Quantity(
            "minimum", _of_both(min)
        ),
        "clocks, number of clocks": Quantity("number of clocks", lambda spin: spin.clocks),
        "tick": Quantity("tick", lambda spin: spin.tick),
        "clock, a clock": A_CLOCK,
    }
)
_PAIR = _each(", two, both", "spinners, dice") + ", left and right"
STOCK = _named(
    {
        "doubles, double, a double," + _each(_PAIR, "match, are same, are equal, show same face"): (
            lambda spin: spin.left == spin.right
        ),
        "same number on both dice, same number on both spinners," + _each(_PAIR, "show same number"): (
            lambda spin: spin.left == spin.right != CLOCK
        ),
        "not doubles," + _each(_PAIR, "differ, are different, do not match"): lambda spin: (
            spin.left != spin.right
        ),
        "different numbers, two different numbers," + _each(_PAIR, "show different numbers"): (
            lambda spin: spin.left != spin.right and not spin.clocks
        ),
        "double clock, double clocks": lambda spin: spin.clocks == 2,
        "clock advances, clock advanced, clock goes forward, clock moves forward, clock gains an hour": (
            lambda spin: spin.tick > 0
        ),
        "clock goes back, clock moves back, clock goes backwards, clock loses an hour": (
            lambda spin: spin.tick < 0
        ),
        "clock stays same, clock does not move, clock does not change": lambda spin: spin.tick == 0,
        "clock does not advance": lambda spin: spin.tick <= 0,
        "no move, do not move": lambda spin: spin.steps == 0,
    }
)
RELATIONS = _named(
    {
        "exactly, =, ==, equals, equal, equal to, same as": lambda a, b: a is not None and a == b,
        "different from, other than, !=, <>, ≠": lambda a, b: a is None or a != b,
        "less than, <, fewer than, smaller than, lower than, under, below": _numeric(operator.lt),
        "at most, <=, =<, ≤, no more than, no greater than, "
        "less than or equal to, equal to or less than": _numeric(operator.le),
        "more than, >, greater than, bigger than, larger than, higher than, over, above, exceeds, exceed": (
            _numeric(operator.gt)
        ),
        "at least, >=, =>, ≥, no less than, no fewer than, "
        + _each("greater, more", "than or equal to")
        + ", equal to or greater than": (_numeric(operator.ge)),
        "a multiple of, multiple of, multiples of, divisible by": _numeric(lambda a, b: b and a % b == 0),
        "a factor of, factor of, factors of": _numeric(lambda a, b: a and b % a == 0),
    }
)
EXACTLY, UNEQUAL, AT_MOST, AT_LEAST = (RELATIONS[sign,] for sign in ("=", "!=", "<=", ">="))
SIGNS = {words[0] for words in RELATIONS if not words[0].isalpha()}
BOUNDS = _phrases(
    {
        _each("or", "more, higher, greater, over, above") + ", and over, and above": AT_LEAST,
        _each("or", "less, fewer, lower, under, below") + ", and under, and below": AT_MOST,
    }
)
_NOUN = ", number, numbers"
KINDS = _named(
    {
        "a clock, clock, clocks": lambda value: value == CLOCK,
        "a number, number, numbers": lambda value: isinstance(value, int),
        _each("even", _NOUN): _numeric(lambda n: n % 2 == 0),
        _each("odd", _NOUN): _numeric(lambda n: n % 2 == 1),
        _each("prime, primes", _NOUN): _numeric(
            lambda n: n > 1 and all(n % d for d in range(2, isqrt(n) + 1))
        ),
        _each("composite", _NOUN): _numeric(
            lambda n: n > 1 and any(n % d == 0 for d in range(2, isqrt(n) + 1))
        ),
        _each("square, perfect square", _NOUN): _numeric(lambda n: n >= 0 and isqrt(n) ** 2 == n),
    }
)
SUMS = _named({"+, plus": _numeric(operator.add), "-, minus": _numeric(operator.sub)})
PRODUCTS = _named({"*, ×, times": _numeric(operator.mul), "%": _numeric(lambda a, b: a % b if b else None)})
OFFSETS = _phrases(
    {
        _each("more, greater, bigger, larger, higher", "than"): SUMS["+",],
        _each("less, fewer, smaller, lower", "than"): SUMS["-",],
    }
)
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
PLURALS = {f"{word}{'es' if word == 'six' else 's'}": number for word, number in NUMBERS.items()}
COUNTS = _phrases(
    {
        "no, neither, none": (EXACTLY, 0),
        "a, an, any, either, left or right, either left or right": (AT_LEAST, 1),
        "only one, just one": (EXACTLY, 1),
        "both, each, left and right, both left and right": (EXACTLY, 2),
    }
)
SPINNERS = _any_of(f"spinner, die, roll, face, spinners, dice, rolls, faces, {_each('of', _TWO)}, of them")
IS = _any_of("is, are, was, were, be, show, shows, showed, land on, lands on, come up, comes up")
DOES_NOT = _any_of("does not, do not, did not")
OTHER = _any_of(_each("other, another", ", one, spinner, die"))
ROLL = _any_of("roll, rolling, rolled, throw, throwing, spin, spinning, spun, get, getting, got, obtaining")
FILLER = ("the", "i", "you", "we")
_VOCABULARIES: tuple[Phrases[Any], ...] = (
    *(QUANTITIES, STOCK, RELATIONS, BOUNDS, KINDS, SUMS, PRODUCTS),
    *(COUNTS, SPINNERS, IS, DOES_NOT, OTHER, ROLL),
)
WORDS = {word for phrases in _VOCABULARIES for phrase in phrases for word in phrase}
WORDS |= {
    *NUMBERS,
    *PLURALS,
    "but",
    "nor",
    "in",
    "given",
    "twice",
    "inclusive",
    "exclusive",
    "strictly",
    "there",
    "s",
    *"(),|'",
}
