"""Events about a spin, read from text. The text is parsed here and never run as code.

event       either ("or" either)...
either      simple ("and" simple)...
simple      "not" simple | "(" event ")" | a stock phrase | a count of faces | a comparison
comparison  quantity test, such as "4 <= total <= 6", "left is a clock" or "move is 4 or 5"
"""

import difflib
import operator
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dreamgames.engine.spinners import CLOCK, Spin
from dreamgames.errors import DreamGamesError, brief
from dreamgames.lab.exact.event_words import (
    BOUNDS,
    COUNTS,
    FILLER,
    IS,
    KINDS,
    NUMBERS,
    PLURALS,
    PRODUCTS,
    QUANTITIES,
    RELATIONS,
    SHOW,
    SPINNERS,
    STOCK,
    SUMS,
    SYMBOLS,
    WORDS,
    Quantity,
    Test,
    ordered,
    same,
)

T = TypeVar("T")

LONGEST = 300
_DEEPEST = 12
EXAMPLES = '"move = 5", "left is clock and right > 3", "at least one clock", "4 <= total <= 6" or "doubles"'


class EventError(DreamGamesError):
    """An event cannot be understood, or a condition can never happen."""


class _Stuck(Exception):
    """This reading of the words leads nowhere."""


class _Reader:
    def __init__(self, words: list[str]) -> None:
        self.words, self.at, self.furthest = words, 0, 0

    def peek(self, ahead: int = 0) -> str:
        return "".join(self.words[self.at + ahead : self.at + ahead + 1])

    def skip(self, count: int = 1) -> None:
        self.at += count
        self.furthest = max(self.furthest, self.at)

    def take(self, *words: str) -> bool:
        if found := self.peek() in words:
            self.skip()
        return found

    def expect(self, word: str) -> None:
        if not self.take(word):
            raise _Stuck

    def phrase(self, phrases: Mapping[tuple[str, ...], T]) -> T | None:
        for words, meaning in phrases.items():
            if tuple(self.words[self.at : self.at + len(words)]) == words:
                self.skip(len(words))
                return meaning
        return None

    def attempt(self, read: Callable[[], T]) -> T | None:
        start = self.at
        try:
            return read()
        except _Stuck:
            self.at = start
            return None

    def event(self) -> Test:
        parts = [self.either()]
        while self.take("or"):
            parts.append(self.either())
        return lambda spin: any(part(spin) for part in parts)

    def either(self) -> Test:
        parts = [self.simple()]
        while self.take("and", "but"):
            parts.append(self.simple())
        return lambda spin: all(part(spin) for part in parts)

    def simple(self) -> Test:
        if self.take("not"):
            inner = self.simple()
            return lambda spin: not inner(spin)
        if self.peek() == "double" and (self.peek(1).isdecimal() or self.peek(1) in NUMBERS):
            self.skip()
            face = self.number()
            return lambda spin: spin.count(face) == 2
        return (
            self.phrase(STOCK)
            or self.attempt(self.comparison)
            or self.attempt(self.count)
            or self.bracketed(self.event)
        )

    def bracketed(self, read: Callable[[], T]) -> T:
        self.expect("(")
        inner = read()
        self.expect(")")
        return inner

    def number(self) -> int:
        word = self.peek()
        if not (word.isdecimal() or word in NUMBERS):
            raise _Stuck
        self.skip()
        return int(NUMBERS.get(word, word))

    def count(self) -> Test:
        """So many faces of a kind: "at least one clock", "two fives", "both even", or just "clock"."""
        if counted := self.phrase(COUNTS):
            relation, wanted = counted
        elif self.peek() == CLOCK:
            relation, wanted = operator.ge, 1
        else:
            relation, wanted = self.phrase(RELATIONS) or operator.eq, self.number()
            relation = self.phrase(BOUNDS) or relation
        spinners, verb = self.phrase(SPINNERS), self.phrase(SHOW)
        if spinners and not verb:
            raise _Stuck
        matches = self.phrase(KINDS) or self.face(article=bool(verb))
        # Only "at least one is a 5 or a clock" means the same whether the "or" joins faces or events.
        harmless = (relation(0, wanted), relation(1, wanted), relation(2, wanted)) == (False, True, True)
        if verb and not harmless and self.peek() == "or" and self.peek(1) in ("a", "an", CLOCK):
            raise EventError(
                'That "or" can be read in two ways. Give each side in full, as in "no clock and no 5", '
                "or use brackets."
            )
        return lambda spin: relation(sum(map(matches, spin)), wanted)

    def face(self, article: bool) -> Callable[[Any], bool]:
        if article:
            self.take("a", "an")
        face = PLURALS[self.words[self.at - 1]] if self.take(*PLURALS) else self.number()
        return lambda value: same(value, face)

    def quantity(self) -> Quantity:
        return self.joined(SUMS, lambda: self.joined(PRODUCTS, self.operand))

    def joined(self, signs: Mapping[tuple[str, ...], Any], read: Callable[[], Quantity]) -> Quantity:
        result = read()
        while sign := self.phrase(signs):
            result = _applied(sign, result, read())
        return result

    def operand(self) -> Quantity:
        if named := self.phrase(QUANTITIES):
            return named
        if self.peek() == "(":
            return self.bracketed(self.quantity)
        if self.take("a", "an"):
            return self.operand()
        value = -self.number() if self.take("-") else self.number()
        return lambda spin: value

    def comparison(self) -> Test:
        start = self.at
        subject = self.quantity()
        named = self.words[self.at - 1] in ("move", "moves", "moved")
        face = self.words[start] in ("left", "right", "first", "second")
        linked = bool(self.phrase(IS))
        negated = self.take("not")
        test = self.predicate(subject, bare=linked or negated or named, face=face)
        return (lambda spin: not test(spin)) if negated else test

    def predicate(self, subject: Quantity, bare: bool, face: bool) -> Test:
        """What is said of `subject`. With `bare`, a value alone means that it equals that value."""
        if self.take("between"):
            low = self.quantity()
            self.expect("and")
            high, within = self.quantity(), ordered(operator.le)
            return lambda spin: within(low(spin), subject(spin)) and within(subject(spin), high(spin))
        if self.take("in"):
            return self.bracketed(lambda: self.one_of(subject, self.quantity(), face))
        if bare and self.peek() != CLOCK and self.peek(1) != CLOCK and (kind := self.phrase(KINDS)):
            return lambda spin: kind(subject(spin))
        relation = self.phrase(RELATIONS) or (same if bare else None)
        if relation is None:
            raise _Stuck
        if relation is not same and self.peek(self.peek() == "a") == CLOCK and not relation(CLOCK, 0):
            raise EventError(
                'The clock is not a number, so nothing is more or less than it. Try "is a clock".'
            )
        value = self.quantity()
        if relation is same and self.peek() in ("or", ","):
            bound = self.phrase(BOUNDS)
            return _applied(bound, subject, value) if bound else self.one_of(subject, value, face)
        links = [_applied(relation, subject, value)]
        while relation := self.phrase(RELATIONS):
            links.append(_applied(relation, value, value := self.quantity()))
        return lambda spin: all(link(spin) for link in links)

    def one_of(self, subject: Quantity, first: Quantity, face: bool) -> Test:
        values = [first]
        while value := self.attempt(lambda: self.alternative(face)):
            values.append(value)
        return lambda spin: any(same(subject(spin), value(spin)) for value in values)

    def alternative(self, face: bool) -> Quantity:
        """The 5 of "move is 4 or 5". Only a `face` can be a clock: "move is 4 or a clock" is two events."""
        comma = self.take(",")
        if not (self.take("or") or comma) or (not face and self.peek() in (CLOCK, "a", "an")):
            raise _Stuck
        value = self.quantity()
        if self.peek() not in ("", "or", "and", "but", ",", ")"):
            raise _Stuck
        return value


def _applied(function: Callable[[Any, Any], T], a: Quantity, b: Quantity) -> Callable[[Spin], T]:
    return lambda spin: function(a(spin), b(spin))


def read_event(text: str) -> tuple[Test, Test | None]:
    """The event in `text`, and its condition if it has one after "given" or "|".

    >>> event, _ = read_event("left is a clock and right > 3")
    >>> event(Spin("clock", 4)), event(Spin("clock", "clock"))
    (True, False)
    """
    words = _words_of(text)
    bar = next((index for index, word in enumerate(words) if word in ("|", "given")), None)
    if bar is None:
        return _read(words, text), None
    return _read(words[:bar], text), _read(words[bar + 1 :], text)


def _words_of(text: str) -> list[str]:
    if len(text) > LONGEST:
        raise EventError(f"That event is too long; the limit is {LONGEST} characters.")
    plain = unicodedata.normalize("NFKC", text).casefold().strip().rstrip(".?")
    plain = re.sub(r"^p\s*\((.*)\)$", r"\1", plain, flags=re.DOTALL).replace("&&", "&").replace("||", " or ")
    plain = re.sub(
        r"\bspin\.|(?<=\d)'?s\b|(?<=given) that\b|,(?=\s*given)", "", re.sub(r"n['’]t\b", " not", plain)
    )
    found = re.findall(r"\d+\.\d+|\d+|[^\W\d]+|[<>=!]=|<>|=[<>]|\S", plain.translate(SYMBOLS))
    words = [word for word in found if word not in FILLER]
    for word in words:
        if re.fullmatch(r"\d+\.\d+", word):
            raise EventError(f"In {brief(text, 80)}, {word} cannot be: a spin shows only whole numbers.")
        if word not in WORDS and not word.isdecimal():
            near = difflib.get_close_matches(word, WORDS, n=1, cutoff=0.7)
            advice = f"Did you mean {near[0]!r}?" if near else f"Write an event such as {EXAMPLES}."
            raise EventError(f"In {brief(text, 80)}, {brief(word)} is not a word about a spin. {advice}")
    if words.count("(") != words.count(")"):
        raise EventError(f"In {brief(text, 80)}, the brackets do not pair up.")
    if words.count("(") > _DEEPEST:
        raise EventError(f"That event has too many brackets; the limit is {_DEEPEST} pairs.")
    return words


def _read(words: list[str], text: str) -> Test:
    reader = _Reader(words)
    test = reader.attempt(reader.event)
    if test and reader.at == len(words):
        return test
    rest = " ".join(words[reader.furthest :])
    why = f"stops making sense at {brief(rest)}" if rest else "is not a whole statement about a spin"
    raise EventError(f"{brief(text, 80)} {why}. Write an event such as {EXAMPLES}.")
