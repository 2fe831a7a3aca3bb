"""Reading comparisons, whose subject carries across "or", "and" and "but"."""

from typing import NamedTuple

from dreamgames.lab.exact import event_words as words
from dreamgames.lab.exact.event_counts import ARTICLES, CountReader
from dreamgames.lab.exact.event_parts import DeadEnd, EventError, Predicate, SpinSet, all_joined
from dreamgames.lab.exact.event_words import A_CLOCK, EXACTLY, MOVE, UNEQUAL, Quantity


class Subject(NamedTuple):
    """What a comparison is about, and how its first part was put."""

    quantity: Quantity
    has_sign: bool
    has_article: bool


class _Alternatives(NamedTuple):
    """Things said of a subject and joined by "or". `first` is the first, before any "not"."""

    parts: list[SpinSet]
    first: Predicate
    is_denied: bool = False

    @property
    def whole(self) -> SpinSet:
        return all_joined("or", self.parts)


class ComparisonReader(CountReader):
    def _comparison(self) -> SpinSet:
        quantity = self.quantity()
        if quantity.is_constant or self._is_chain():
            return self._chain_of_signs(quantity)
        denied = bool(self.phrase(words.DOES_NOT))
        has_verb = self.phrase(words.IS) or self.take("of")
        says_relation = self.peek() in ("not", "in", "between") or (self.peek(),) in _RELATION_STARTS
        self.require(has_verb or says_relation or quantity == MOVE)
        has_article = any(self.peek(ahead) in ARTICLES for ahead in range(1 + (self.peek() in ("=", "not"))))
        subject = Subject(quantity, self.peek() in words.SIGNS, has_article)
        return self._said_of(subject, denied)

    def _is_chain(self) -> bool:
        start = self.at
        has_link = self.take(*words.SIGNS) != "" and self.attempt(self.quantity) is not None
        is_chain = has_link and self.peek() in words.SIGNS
        self.at = start
        return is_chain

    def _chain_of_signs(self, first: Quantity) -> SpinSet:
        """Such as "4 <= total <= 6" and "5 = move"."""
        links: list[SpinSet] = []
        while self.peek() in words.SIGNS:
            relation, second = self.require(self.phrase(words.RELATIONS)), self.quantity()
            if first.is_constant and second.is_constant:
                advice = ' For the number of clocks, write "clocks = 1".' * (A_CLOCK in (first, second))
                raise EventError(
                    f"Comparing {first.words} with {second.words} says nothing about a spin.{advice}"
                )
            links.append(self._compared(first, Predicate.comparing(relation, second)))
            first = second
        return all_joined("and", self.require(links))

    def _said_of(self, subject: Subject, denied: bool = False) -> SpinSet:
        """The subject carries across "or", "and" and "but", for as long as what follows can be said of it."""
        result = self._alternatives(subject, denied)
        while True:
            start, joiner = self.at, self.take("and", "but")
            if not (joiner and self._carries(subject, result.whole, "and", start)):
                self.at = start
                return result.whole
            more = self._alternatives(subject, before=result.first)
            whole = result.whole.joined("and", more.whole)
            # Whoever writes "not 7 and 11" hardly means just 11.
            if result.is_denied and whole.spins == more.whole.spins and self._second_reading(start):
                whole = result.whole.joined("and", self._not(more.whole))
            # With "and" before "or", it joins only its two neighbours.
            if joiner == "and" and len(result.parts + more.parts) > 2 and self._second_reading(start):
                middle = result.parts[-1].joined("and", more.parts[0])
                whole = all_joined("or", [*result.parts[:-1], middle, *more.parts[1:]])
            result = _Alternatives([whole], more.first)

    def _alternatives(
        self, subject: Subject, denied: bool = False, before: Predicate | None = None
    ) -> _Alternatives:
        """Such as "4, 5 or more than 10", "neither 6 nor 8" and "not 4 or 5"."""
        opening = self.take("either", "neither", "not", "!=", "<>", "≠")
        denied = denied != (opening not in ("", "either"))
        first = self._repeating(before)
        parts = [self._compared(subject.quantity, first)]
        while True:
            start = self.at
            if joiner := self.take(",", "or", "nor"):
                self.take("or", "nor")
            so_far = all_joined("or", parts)
            is_denial = denied and (joiner == "nor" or opening == "neither")
            is_open = joiner in (",", "or") or is_denial
            if not (is_open and self._carries(subject, so_far, "or", start, first, surely=is_denial)):
                self.at = start
                return _Alternatives([self._not(so_far)] if denied else parts, first, denied)
            is_denied_too = self.peek() == "not"
            said = self._repeating(first)
            is_repeated = self.at == start + 2 and said.relation == first.relation
            is_list = first.relation == EXACTLY == said.relation or is_repeated
            if denied and not (is_denial or is_list) and (is_denied_too or self._second_reading(start)):
                parts, denied = [self._not(so_far)], False
            parts.append(self._compared(subject.quantity, said))

    def _repeating(self, before: Predicate | None) -> Predicate:
        """In "a multiple of 3 or 4", the relation may hold for the bare 4 too."""
        start, said = self.at, self.predicate()
        is_bare = self.at == start + 1 and said.relation == EXACTLY and said.value != A_CLOCK
        if (
            is_bare
            and said.value
            and before
            and before.relation
            and before.relation not in (EXACTLY, UNEQUAL)
        ):
            is_kind = before.relation.words.endswith(" of")
            if is_kind or self._second_reading(start):
                return Predicate.comparing(before.relation, said.value)
        return said

    def _carries(
        self,
        subject: Subject,
        so_far: SpinSet,
        joiner: str,
        at: int,
        first: Predicate | None = None,
        surely: bool = False,
    ) -> bool:
        """Whether the words ahead are said of the subject, and are not an event of their own."""
        start, is_denied = self.at, self.take("not", "neither")
        self.take("either")
        after_not = self.at
        said = None if self.peek() == "(" else self.attempt(self.predicate)
        end = self.at
        is_whole = said is not None and self.at_clause_end() and not _changes_the_subject(first, said)
        self.at = after_not
        stands_alone = is_whole and self._is_count_until(end)
        self.at = start
        if said is None or not stands_alone:
            return is_whole
        part = self._compared(subject.quantity, said.negated() if is_denied else said)
        joined = so_far.joined(joiner, part)
        is_clock, is_value = said.value == A_CLOCK, said.relation == EXACTLY
        may_be_a_face = is_clock or (is_value and not subject.has_article)
        if self._is_senseless(part) or (may_be_a_face and not joined.spins):
            return False
        is_listed_face = subject.quantity.is_face and first is not None and first.relation == EXACTLY
        if surely or (is_listed_face and not is_denied) or (subject.has_article and joiner == "or"):
            return True
        is_pointless = joined.spins in (so_far.spins, part.spins, frozenset())
        if subject.has_sign or (is_clock and is_pointless):
            return self._second_reading(at, "warn")
        is_unclear = is_pointless or (joiner == "or" and is_value and not subject.quantity.is_face)
        return not (is_unclear and self._second_reading(at))

    def _is_count_until(self, end: int) -> bool:
        try:
            self._how_many()
            face = self._face()
        except DeadEnd:
            return False
        return self.at == end and not self._is_missing(face)


def _changes_the_subject(first: Predicate | None, said: Predicate) -> bool:
    """As "the first die is 4 or the second" does."""
    if first is None or first.value is None or said.value is None:
        return False
    return said.relation == EXACTLY and first.value.is_constant and not said.value.is_constant


_RELATION_STARTS = {phrase[:1] for phrase in words.RELATIONS} - {("a",), ("no",)}
