"""The pieces that an event is built from, and a cursor over its words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from dreamgames.engine.spinners import Spin
from dreamgames.errors import DreamGamesError
from dreamgames.lab.exact.event_words import EXACTLY, NUMBERS, Named, Quantity

T = TypeVar("T")


class EventError(DreamGamesError):
    """An event cannot be understood, or a condition can never happen."""


class DeadEnd(Exception):
    """This way of reading the words leads nowhere."""


class SpinSet(NamedTuple):
    """An event as its spins. `words` can be read in one way only. `warnings` say what is suspect in it."""

    words: str
    spins: frozenset[Spin]
    warnings: tuple[str, ...] = ()

    def joined(self, joiner: str, other: "SpinSet") -> "SpinSet":
        spins = self.spins | other.spins if joiner == "or" else self.spins & other.spins
        words, warnings = f"({self.words}) {joiner} ({other.words})", self.warnings + other.warnings
        return SpinSet(words, spins, warnings if spins or warnings else (f'"{words}" is never true.',))


def all_joined(joiner: str, clauses: Iterable[SpinSet]) -> SpinSet:
    return reduce(lambda so_far, clause: so_far.joined(joiner, clause), clauses)


class Predicate(NamedTuple):
    """What is said of a value, as "even" or "more than left" is. A comparison has `relation` and `value`."""

    words: str
    holds: Callable[[Any, Spin], object]
    relation: Named | None = None
    value: Quantity | None = None

    @classmethod
    def comparing(cls, relation: Named, value: Quantity) -> "Predicate":
        words = value.words if relation == EXACTLY else f"{relation.words} {value.words}"
        return cls(words, lambda subject, spin: relation.apply(subject, value.of(spin)), relation, value)

    @classmethod
    def one_of(cls, options: Sequence["Predicate"]) -> "Predicate":
        if len(options) == 1:
            return options[0]
        words = f"in ({', '.join(each.words for each in options)})"
        return cls(words, lambda subject, spin: any(each.holds(subject, spin) for each in options))

    def narrowed(self, other: "Predicate") -> "Predicate":
        """Such as "an even number greater than 6"."""
        return Predicate(
            f"{self.words} {other.words}",
            lambda subject, spin: self.holds(subject, spin) and other.holds(subject, spin),
        )

    def negated(self) -> "Predicate":
        return Predicate(f"not {self.words}", lambda subject, spin: not self.holds(subject, spin))


def constant(number: int) -> Quantity:
    return Quantity(str(number), lambda spin: number, is_constant=True)


def worked_out(one: Quantity, sign: Named, other: Quantity) -> Quantity:
    return Quantity(
        f"({one.words} {sign.words} {other.words})",
        lambda spin: sign.apply(one.of(spin), other.of(spin)),
        is_constant=one.is_constant and other.is_constant,
    )


class Cursor:
    """`furthest` is how far any attempt has got, which is where the text stops making sense."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words, self.at, self.furthest = tuple(words), 0, 0

    def peek(self, ahead: int = 0) -> str:
        return "".join(self.words[self.at + ahead : self.at + ahead + 1])

    def skip(self, count: int = 1) -> None:
        self.at += count
        self.furthest = max(self.furthest, self.at)

    def take(self, *words: str) -> str:
        if (word := self.peek()) not in words:
            return ""
        self.skip()
        return word

    def require(self, found: T | None) -> T:
        if not found:
            raise DeadEnd
        return found

    def phrase(self, phrases: Mapping[tuple[str, ...], T]) -> T | None:
        for words, meaning in phrases.items():
            if self.words[self.at : self.at + len(words)] == words:
                self.skip(len(words))
                return meaning
        return None

    def attempt(self, read: Callable[[], T]) -> T | None:
        start = self.at
        try:
            return read()
        except DeadEnd:
            self.at = start
            return None

    def bracketed(self, read: Callable[[], T]) -> T:
        self.require(self.take("("))
        inner = read()
        self.require(self.take(")"))
        return inner

    def at_number(self, ahead: int = 0) -> bool:
        return self.peek(ahead).isdecimal() or self.peek(ahead) in NUMBERS

    def number(self) -> int:
        self.require(self.at_number())
        word = self.peek()
        self.skip()
        return int(NUMBERS.get(word, word))

    def at_clause_end(self) -> bool:
        return self.peek() in ("", "or", "nor", "and", "but", "on", ",", ")")
