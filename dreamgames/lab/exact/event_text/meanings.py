"""What the parts of an event can mean, and the meaning of each of the grammar's words."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd, isqrt
from typing import Any, NamedTuple

from dreamgames.engine.spinners import CLOCK, Spin
from dreamgames.number_words import NUMBERS


@dataclass(frozen=True)
class Named:
    """A relation, an operation, a kind of number or a test of a spin. `words` can be read in one way only."""

    words: str
    apply: Callable[..., Any] = field(compare=False)


@dataclass(frozen=True)
class Quantity:
    """`of` gives a face, a number, or None for arithmetic on a clock."""

    words: str
    of: Callable[[Spin], Any] = field(compare=False)
    is_face: bool = False
    constant: int | None = None


@dataclass(frozen=True)
class Said:
    """What is said of a value, as "even" or "more than left" is.

    The rest is how it was put, which settles what may stand beside it. `opens` and `closes` are its first
    and last part: "value", "kind", "multiple", "comparison", "not" or "group". `has` may hold "article",
    "plural", "clock", "sign", "comma", "not" and "and". `faces` are the values that it names, and `options`
    are what "or" joins.
    """

    words: str
    holds: Callable[[Any, Spin], object] = field(compare=False)
    opens: str
    closes: str
    has: frozenset[str] = frozenset()
    faces: frozenset[int | str] = frozenset()
    options: tuple["Said", ...] = ()
    leads_with_article: bool = False

    @property
    def is_values(self) -> bool:
        return all(each.opens == each.closes == "value" for each in self.options or [self])

    @property
    def is_bare_noun(self) -> bool:
        return self.words in ("number", "numbers", "face", "faces")

    @property
    def bracketed(self) -> str:
        return f"({self.words})" if self.options or self.has & {"and", "not"} else self.words


class HowMany(NamedTuple):
    """The numbers of spinners that will do. A plain "one" `is_loose`: it may mean "at least one"."""

    counts: frozenset[int]
    is_numeral: bool = True
    is_loose: bool = False


@dataclass(frozen=True)
class Reading:
    """An event as its spins. One with a `flaw` makes no sense on these spinners, and the flaw says why.

    The rest settles what may stand beside it. `opens` is a first part that could instead go on from the
    clause before, and `closes` is the last clause, with whether it is about a face. `shape` is "face" for
    a lone one such as "a 5", "placed" for one such as "a 5 on the left", or the word that joins its parts.
    """

    words: str = field(compare=False)
    spins: frozenset[Spin]
    flaw: str = ""
    shape: str = ""
    opens: Said | None = None
    closes: tuple[bool, Said] | None = None
    has_comma: bool = False
    has_not: bool = False


def numeric(function: Callable[..., Any]) -> Callable[..., Any]:
    """The clock is not a number."""
    return lambda *values: None if CLOCK in values or None in values else function(*values)


def _kind(words: str, test: Callable[[int], object]) -> Named:
    return Named(words, numeric(lambda n: n == int(n) and test(int(n))))


def _of_both(words: str, function: Callable[[int, int], Any]) -> Quantity:
    return Quantity(words, lambda spin: numeric(function)(*spin))


def _is_square(n: int) -> bool:
    return n >= 0 and isqrt(n) ** 2 == n


def _has_factor(n: int) -> bool:
    # Arithmetic in the text can make a number that is too large to search to its root.
    if n > 10**8:
        raise OverflowError
    return any(n % each == 0 for each in range(2, isqrt(n) + 1))


LEFT = Quantity("left", lambda spin: spin.left, is_face=True)
RIGHT = Quantity("right", lambda spin: spin.right, is_face=True)
TOTAL = Quantity("total", lambda spin: spin.steps)
DIFFERENCE = _of_both("difference", lambda a, b: abs(a - b))
PRODUCT = _of_both("product", operator.mul)
EQUALS = Named("equal to", lambda a, b: a is not None and a == b)
MORE, LESS = Named("more than", numeric(operator.gt)), Named("less than", numeric(operator.lt))
AT_LEAST, AT_MOST = Named("at least", numeric(operator.ge)), Named("at most", numeric(operator.le))
UNEQUAL = Named("different from", lambda a, b: a is None or a != b)
SIGNS = {"=": EQUALS, "==": EQUALS, "!=": UNEQUAL, "≠": UNEQUAL, "<": LESS, "<=": AT_MOST, "≤": AT_MOST}
SIGNS |= {">": MORE, ">=": AT_LEAST, "≥": AT_LEAST}
MULTIPLE = Named("a multiple of", numeric(lambda a, b: b and a % b == 0))
MINUS = Named("-", numeric(operator.sub))
NONE, SOME, BOTH = (HowMany(frozenset(counts), is_numeral=False) for counts in ({0}, {1, 2}, {2}))
SAME = Named("the same", operator.eq)

# By the name of the terminal in grammar.lark. Any other terminal stands for its own text.
MEANINGS: dict[str, object] = {
    "LEFT": LEFT,
    "FIRST_TIME": LEFT,
    "RIGHT": RIGHT,
    "SECOND_TIME": RIGHT,
    "TOTAL": TOTAL,
    "ADD_TO": TOTAL,
    "PRODUCT": PRODUCT,
    "MULTIPLY_TO": PRODUCT,
    "DIFFERENCE": DIFFERENCE,
    "DIFFER_BY": DIFFERENCE,
    "SUM_OF_SIDES": _of_both("(left + right)", operator.add),
    "LARGER": _of_both("maximum", max),
    "SMALLER": _of_both("minimum", min),
    "MEAN": _of_both("mean", lambda a, b: Fraction(a + b, 2)),
    "CLOCKS": Quantity("number of clocks", lambda spin: spin.clocks),
    "TICK": Quantity("tick", lambda spin: spin.tick),
    "PLUS": Named("+", numeric(operator.add)),
    "MINUS": MINUS,
    "TIMES": Named("*", numeric(operator.mul)),
    "MODULO": Named("%", numeric(lambda a, b: a % b if b else None)),
    "EQUALS": EQUALS,
    "UNEQUAL": UNEQUAL,
    "MORE": MORE,
    "HIGHER": MORE,
    "LESS": LESS,
    "LOWER": LESS,
    "AT_LEAST": AT_LEAST,
    "OR_MORE": AT_LEAST,
    "AT_MOST": AT_MOST,
    "OR_LESS": AT_MOST,
    "TWICE": Named("twice", numeric(lambda a, b: a == 2 * b)),
    "HALF": Named("half", numeric(lambda a, b: 2 * a == b)),
    "MULTIPLE": MULTIPLE,
    "DIVISIBLE": MULTIPLE,
    "FACTOR": Named("a factor of", numeric(lambda a, b: a and b % a == 0)),
    "POWER": Named("a power of", numeric(lambda a, b: any(a == b**n for n in range(20)))),
    "EVEN": _kind("even", lambda n: n % 2 == 0),
    "ODD": _kind("odd", lambda n: n % 2),
    "PRIME": _kind("prime", lambda n: n > 1 and not _has_factor(n)),
    "COMPOSITE": _kind("composite", lambda n: n > 1 and _has_factor(n)),
    "SQUARE": _kind("square", _is_square),
    "CUBE": _kind("perfect cube", lambda n: round(abs(n) ** (1 / 3)) ** 3 == abs(n)),
    "TRIANGULAR": _kind("triangular", lambda n: n > 0 and _is_square(8 * n + 1)),
    "POSITIVE": Named("positive", numeric(lambda n: n > 0)),
    "NEGATIVE": Named("negative", numeric(lambda n: n < 0)),
    "ONE_DIGIT": _kind("one-digit", lambda n: abs(n) < 10),
    "TWO_DIGITS": _kind("two-digit", lambda n: 10 <= abs(n) < 100),
    "A_NUMBER": _kind("number", lambda n: True),
    "NUMBERS": _kind("numbers", lambda n: True),
    "FACES_SHOWN": Named("faces", lambda face: True),
    "A_FACE": Named("face", lambda face: True),
    "NONE": NONE,
    "SOME": SOME,
    "BOTH": BOTH,
    "ONE_ONLY": HowMany(frozenset({1})),
    "EQUAL_FACES": SAME,
    "UNEQUAL_FACES": Named("different", operator.ne),
    "CONSECUTIVE": Named("consecutive", numeric(lambda a, b: abs(a - b) == 1)),
    "COPRIME": Named("coprime", numeric(lambda a, b: gcd(a, b) == 1)),
    "SAME_PARITY": Named("of the same parity", numeric(lambda a, b: (a - b) % 2 == 0)),
    "OTHER_PARITY": Named("of different parity", numeric(lambda a, b: (a - b) % 2)),
}
# Terminals that are whole events.
STOCK = {
    "DOUBLES": Named("doubles", lambda spin: spin.left == spin.right),
    "SNAKE_EYES": Named("double 1", lambda spin: spin.left == spin.right == 1),
    "BOXCARS": Named("double 6", lambda spin: spin.left == spin.right == 6),
    "ADVANCES": Named("tick = 1", lambda spin: spin.tick > 0),
    "GOES_BACK": Named("tick = -1", lambda spin: spin.tick < 0),
    "CHANGES": Named("tick != 0", lambda spin: spin.tick != 0),
    "STAYS": Named("tick = 0", lambda spin: spin.tick == 0),
    "NEVER_ADVANCES": Named("tick < 1", lambda spin: spin.tick <= 0),
    "NO_MOVE": Named("total = 0", lambda spin: spin.steps == 0),
}
_NUMBERS = NUMBERS | {"twenty": 20, "thirty": 30, "once": 1, "twice": 2, "sixe": 6}


def number_in(text: str) -> int:
    """
    >>> [number_in(each) for each in ("- 1", "twenty - four", "sixes", "5s", "only once")]
    [-1, 24, 6, 5, 1]
    """
    words = [word.removesuffix("s") for word in text.split()]
    size = sum(int(word) if word.isdecimal() else _NUMBERS.get(word, 0) for word in words)
    return -size if words[0] == "-" else size
