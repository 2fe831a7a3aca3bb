"""Reading the small parts of an event: a quantity, and what is said of it."""

from collections.abc import Callable

from dreamgames.engine.spinners import CLOCK, Spin
from dreamgames.lab.exact import event_words as words
from dreamgames.lab.exact.event_parts import Cursor, DeadEnd, EventError, Predicate, constant, worked_out
from dreamgames.lab.exact.event_words import A_CLOCK, AT_LEAST, AT_MOST, EXACTLY, UNEQUAL, Named, Quantity

_ANY_SPIN = Spin(1, 1)
_NARROWING = (
    "prime",
    "greater",
    "more",
    "less",
    "bigger",
    "smaller",
    "above",
    "below",
    "over",
    "under",
    "between",
)


class ValueReader(Cursor):
    def quantity(self) -> Quantity:
        return self._chain(words.SUMS, lambda: self._chain(words.PRODUCTS, self._operand))

    def _chain(self, signs: words.Phrases[Named], read: Callable[[], Quantity]) -> Quantity:
        result = read()
        while sign := self.phrase(signs):
            result = worked_out(result, sign, read())
        return result

    def _operand(self) -> Quantity:
        if named := self.phrase(words.QUANTITIES):
            return named
        if self.peek() == "(":
            return self.bracketed(self.quantity)
        if self.take("a", "an"):
            return self._operand()
        if self.take("twice"):
            return worked_out(constant(2), words.PRODUCTS["*",], self._operand())
        return constant(-self.number() if self.take("-") else self.number())

    def predicate(self) -> Predicate:
        """Such as "5", "a prime", "at least 7", "7 or more", "between 4 and 6" or "not even"."""
        if self.take("not"):
            return self.predicate().negated()
        return (
            self.attempt(self._range)
            or self.attempt(self._set)
            or self.attempt(self._relation)
            or self.attempt(self._kind)
            or self._value()
        )

    def _range(self) -> Predicate:
        is_strict = bool(self.take("strictly"))
        if self.take("between"):
            low = self.quantity()
            self.require(self.take("and"))
            high = self.quantity()
        else:
            self.take("from")
            first = self.number()
            joiner, last = self.require(self.take("-", "to")), self.number()
            # "6 - 4" and "1 - 2 * left" are arithmetic.
            self.require(
                joiner == "to" or (first < last and (self.at_clause_end() or self.peek() == "inclusive"))
            )
            low, high = constant(first), constant(last)
        is_strict |= self.take("inclusive", "exclusive") == "exclusive"
        if low.is_constant and high.is_constant and AT_LEAST.apply(low.of(_ANY_SPIN), high.of(_ANY_SPIN)):
            low, high = high, low
        above, below = (words.RELATIONS[">",], words.RELATIONS["<",]) if is_strict else (AT_LEAST, AT_MOST)
        ends = Predicate.comparing(above, low), Predicate.comparing(below, high)
        return Predicate(
            f"{'strictly ' * is_strict}between {low.words} and {high.words}",
            lambda value, spin: all(e.holds(value, spin) for e in ends),
        )

    def _set(self) -> Predicate:
        def options() -> Predicate:
            found = [self.predicate()]
            while self.take(",", "or"):
                self.take("or")
                found.append(self.predicate())
            return Predicate.one_of(found)

        self.require(self.take("in"))
        return self.bracketed(options)

    def _relation(self) -> Predicate:
        if self.peek() in ("a", "an") and self.peek(1) == "number":
            self.skip(2)
        relation = self.require(self.phrase(words.RELATIONS))
        if relation == EXACTLY:
            return self.attempt(self._range) or self.attempt(self._kind) or self._value()
        value = self.quantity()
        if value == A_CLOCK and relation != UNEQUAL:
            raise EventError(
                'The clock is not a number, so nothing is more or less than it. Try "is a clock".'
            )
        return Predicate.comparing(relation, value)

    def _kind(self) -> Predicate:
        self.take("a", "an")
        if self.peek() == "number" and self.peek(1) in ("of", "on"):
            raise DeadEnd
        if self.take(CLOCK, "clocks"):
            return Predicate.comparing(EXACTLY, A_CLOCK)
        kind = self.require(self.phrase(words.KINDS))
        said = Predicate(kind.words.strip(), lambda value, spin: kind.apply(value))
        narrower = self.attempt(self._narrower)
        return said.narrowed(narrower) if narrower else said

    def _narrower(self) -> Predicate:
        self.require(self.peek() in _NARROWING)
        return self.predicate()

    def _value(self) -> Predicate:
        if plural := self.take(*words.PLURALS):
            return Predicate.comparing(EXACTLY, constant(words.PLURALS[plural]))
        value = self.quantity()
        self.take("s")
        if offset := self.phrase(words.OFFSETS):
            return Predicate.comparing(EXACTLY, worked_out(self.quantity(), offset, value))
        return Predicate.comparing(self.attempt(self._bound) or EXACTLY, value)

    def _bound(self) -> Named:
        """The end of "7 or more", but not the middle of "7 or more than 10"."""
        bound = self.require(self.phrase(words.BOUNDS))
        self.require(self.at_clause_end())
        return bound
