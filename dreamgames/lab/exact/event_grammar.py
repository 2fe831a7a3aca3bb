"""Reading a whole event from its words.

event       both ("or" both)...
both        simple ("and" simple)...
simple      "not" simple | "neither" simple "nor" simple | "(" event ")" | a stock phrase
            | a comparison | a count of faces
comparison  a subject, and a list of what is said of it: "total is odd but not a 5"

Where English allows two readings, the reader notes a doubt at that word and takes the first. Told to
`switch` at that word, it takes the second. event_text.py compares the two.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from typing import Literal, NamedTuple

from dreamgames.engine.spinners import CLOCK, Face, Spin
from dreamgames.lab.exact import event_words as words
from dreamgames.lab.exact.event_parts import Clause, DeadEnd, EventError, Predicate, all_joined
from dreamgames.lab.exact.event_values import ValueReader
from dreamgames.lab.exact.event_words import A_CLOCK, AT_LEAST, EXACTLY, MOVE, UNEQUAL, Named, Quantity

# The documented grammar keeps its value, so a doubt about it only brings a warning.
Doubt = Literal["refuse", "warn"]
_ARTICLES = ("a", "an")


class _Subject(NamedTuple):
    """What a comparison is about, and how its first part was put."""

    quantity: Quantity
    has_sign: bool
    has_article: bool


class _Alternatives(NamedTuple):
    """Things said of a subject and joined by "or". `first` is the first, before any "not"."""

    parts: list[Clause]
    first: Predicate

    @property
    def whole(self) -> Clause:
        return all_joined("or", self.parts)


class EventReader(ValueReader):
    """Events are sets over more faces than the spinners have, which tells "impossible" from "senseless"."""

    def __init__(self, text: Sequence[str], faces: Collection[Face], switch: int | None = None) -> None:
        super().__init__(text)
        self.doubts: dict[int, Doubt] = {}
        self._switch, self._faces = switch, faces
        mentioned = sorted({int(word) for word in text if word.isdecimal()} - {0})[-6:]
        every_face: set[Face] = {*faces, *range(1, 13), *mentioned, CLOCK}
        self._everything = frozenset(Spin(*pair) for pair in product(every_face, repeat=2))

    def _second_reading(self, at: int, doubt: Doubt = "refuse") -> bool:
        self.doubts[at] = doubt
        return at == self._switch

    def _clause(self, text: str, test: Callable[[Spin], object]) -> Clause:
        clause = Clause(text, frozenset(filter(test, self._everything)))
        if self._is_senseless(clause):
            warning = f'"{text}" is {"always" if clause.spins else "never"} true.'
            return clause._replace(warnings=(warning,))
        return clause

    def _is_senseless(self, clause: Clause) -> bool:
        return len(clause.spins) in (0, len(self._everything))

    def _not(self, clause: Clause) -> Clause:
        return Clause(f"not ({clause.words})", self._everything - clause.spins, clause.warnings)

    def event(self) -> Clause:
        result = self._both()
        while self.take("or"):
            result = result.joined("or", self._both(after_or=True))
            if self.take("but"):
                result = result.joined("and", self._both())
        return result

    def _both(self, after_or: bool = False) -> Clause:
        result = self._simple()
        while self.peek() in ("and", "but"):
            if after_or and self.peek() == "but" and self._second_reading(self.at):
                break
            self.skip()
            result = result.joined("and", self._simple())
        return result

    def _simple(self) -> Clause:
        if self.take("not"):
            is_count = self.peek() in (*_ARTICLES, CLOCK) or (self.peek(),) in words.ROLL
            return self._not(self._with_more_denied(self._simple()) if is_count else self._simple())
        if stock := self.attempt(self._stock):
            return stock
        for read in (self._comparison, self._pair, self._count, self._neither, self._rolled, self._either):
            if clause := self.attempt(read):
                return clause
        clause = self.bracketed(self.event)
        return self._not(clause) if self.take("'") else clause

    def _with_more_denied(self, denied: Clause) -> Clause:
        """In "not a 4 or a 5" the "not" ends at the "or", though few who write it mean that."""
        start = self.at
        if self.peek() != "or" or self.peek(1) == "(" or not self._second_reading(start, "warn"):
            return denied
        while self.take("or"):
            self.require(self.peek() in (*_ARTICLES, CLOCK, "clocks") or self.at_number())
            denied = denied.joined("or", self._counted(AT_LEAST, 1, self.predicate()))
        return denied

    def _stock(self) -> Clause:
        if self.peek() in _ARTICLES and self.peek(1) == "double":
            self.skip()
        if self.peek() == "double" and (self.at_number(1) or self.peek(1) in words.PLURALS):
            self.skip()
            return self._counted(EXACTLY, 2, self._face())
        stock = self.require(self.phrase(words.STOCK))
        return self._clause(stock.words, stock.apply)

    def _neither(self) -> Clause:
        self.require(self.take("neither"))
        denied = [self._simple()]
        while self.take("nor", "or"):
            denied.append(self._simple())
        return self._not(all_joined("or", denied))

    def _either(self) -> Clause:
        self.require(self.take("either"))
        return self._simple()

    def _rolled(self) -> Clause:
        """To "roll a 5" with two dice may be a total or a face."""
        start = self.at
        self.require(self.phrase(words.ROLL))
        is_value = self.at_number(self.peek() in _ARTICLES) or self.peek(1) in ("even", "odd", "prime")
        if is_value and (total := self.attempt(lambda: self._said_of(_Subject(MOVE, False, True)))):
            if self.at_clause_end() and not self._second_reading(start):
                return total
            self.at = start + 1
        return self._simple()

    # Counts of faces

    def _count(self) -> Clause:
        """So many faces of a kind: "at least one clock", "two fives", "both are even", or just "clock"."""
        start = self.at
        relation, wanted = self._how_many()
        is_subject = self.peek() in ("number", "numbers") and (self.peek(1),) in words.IS
        has_noun = self.take("number", "numbers") if is_subject else self.phrase(words.SPINNERS)
        has_verb = self.phrase(words.IS)
        self.require(has_verb or not has_noun)
        if has_verb:
            return self._counted(relation, wanted, self._faces_listed())
        # "2 3" is no way to write two threes, and "neither a 5" goes on with "nor".
        self.require(not (self.words[start].isdecimal() and self.peek().isdecimal() and self.peek(1) != "s"))
        self.require(self.words[start] not in ("neither", "either") or self.peek() not in _ARTICLES)
        face, after_face = self._face(), self.at
        if self.phrase(words.QUANTITIES) == MOVE and self.words[start] in _ARTICLES:
            return self._compared(MOVE, face)
        self.at = after_face
        if self.words[start] in _ARTICLES and (placed := self.attempt(lambda: self._shown_on(face))):
            return placed
        self._check_on_spinners(face, is_alone=self.words[start] in _ARTICLES)
        if wanted or relation != EXACTLY:
            return self._counted(relation, wanted, face)
        if self.words[start] == "neither" and self.peek() in ("or", "nor"):
            return self._counted(EXACTLY, 0, self._listed_after(face))
        some = self._counted(AT_LEAST, 1, face)
        more = self._with_more_denied(some)
        return self._counted(EXACTLY, 0, face) if more == some else self._not(more)

    def _how_many(self) -> tuple[Named, int]:
        if self.peek() == CLOCK:
            return AT_LEAST, 1
        if self.peek(1) not in ("more", "less") and (counted := self.phrase(words.COUNTS)):
            return counted
        relation, wanted = self.phrase(words.RELATIONS) or EXACTLY, self.number()
        return self.phrase(words.BOUNDS) or relation, wanted

    def _face(self) -> Predicate:
        """A kind of face, with no verb before it."""
        self.require(self.peek() not in ("not", "(", "-", *words.SIGNS, *_ARTICLES))
        if self.peek() == "number" and self.peek(1) not in ("", "or", "and", "but", ")", "on"):
            self.skip()
        face = self.predicate()
        self.require(face.value is None or face.value.is_constant)
        return face

    def _faces_listed(self) -> Predicate:
        """After "both are", an "or" may join more faces or start another event."""
        self.take("either")
        first, start = self.predicate(), self.at
        listed = self.attempt(lambda: self._listed_after(first))
        if listed and not (self.words[start : start + 1] == ("or",) and self._second_reading(start)):
            return listed
        self.at = start
        return first

    def _listed_after(self, first: Predicate) -> Predicate:
        def another() -> Predicate:
            self.require(self.take(",", "or", "nor"))
            self.take("or")
            self.require(self.peek() not in ("not", "("))
            option = self.predicate()
            self.require(self.at_clause_end() and option.value and option.value.is_constant)
            return option

        options = [first]
        while option := self.attempt(another):
            options.append(option)
        return Predicate.one_of(options)

    def _shown_on(self, first: Predicate) -> Clause:
        """The end of "a 4 or a 5 on the first die"."""
        face = self._listed_after(first)
        self.require(self.take("on"))
        if side := self.phrase(words.SIDES):
            return self._compared(side, face)
        relation, wanted = self._how_many()
        self.require(self.phrase(words.SPINNERS))
        return self._counted(relation, wanted, face)

    def _is_missing(self, face: Predicate) -> bool:
        return face.relation == EXACTLY and face.words.isdecimal() and int(face.words) not in self._faces

    def _check_on_spinners(self, face: Predicate, is_alone: bool) -> None:
        if is_alone and self._is_missing(face) and self.at_clause_end():
            raise EventError(
                f'"A {face.words}" can be read in two ways, and no spinner has that face. For the two faces '
                f'added up, write "move is {face.words}". For a face, write "at least one spinner is '
                f'{face.words}", or "a clock" if a die\'s 6 stands for the clock.'
            )

    def _with_face_checked(self, clause: Clause, face: Predicate) -> Clause:
        if self._is_missing(face) and not clause.warnings:
            return clause._replace(warnings=(f"No spinner has the face {face.words}.",))
        return clause

    def _counted(self, relation: Named, wanted: int, face: Predicate) -> Clause:
        def test(spin: Spin) -> object:
            return relation.apply(sum(bool(face.holds(each, spin)) for each in spin), wanted)

        spinners = "spinner is" if wanted == 1 else "spinners are"
        clause = self._clause(f"{relation.words} {wanted} {spinners} {face.words}", test)
        return self._with_face_checked(clause, face)

    def _pair(self) -> Clause:
        """A face each: "a 4 and an even number", "one is even and the other is odd"."""
        self.require(self.words[self.at - 1 : self.at] != ("not",))
        openings = _ARTICLES if self.peek() in _ARTICLES else ("one",)
        first = self._one_face(openings)
        self.require(self.take("and"))
        is_other = self.phrase(words.OTHER)
        second = self._one_face(() if is_other else openings)
        self.require(self.at_clause_end())

        def test(spin: Spin) -> bool:
            return any(first.holds(a, spin) and second.holds(b, spin) for a, b in (spin, spin[::-1]))

        clause = self._clause(f"one is {first.words} and the other is {second.words}", test)
        return self._with_face_checked(self._with_face_checked(clause, first), second)

    def _one_face(self, openings: Sequence[str]) -> Predicate:
        if openings:
            self.require(self.take(*openings))
            self.phrase(words.SPINNERS)
        return self.predicate() if self.phrase(words.IS) or not openings else self._face()

    # Comparisons

    def _comparison(self) -> Clause:
        quantity = self.quantity()
        if quantity.is_constant or self._is_chain():
            return self._chain_of_signs(quantity)
        denied = bool(self.phrase(words.DOES_NOT))
        has_verb = self.phrase(words.IS) or self.take("of")
        says_relation = self.peek() in ("not", "in", "between") or (self.peek(),) in _RELATION_STARTS
        self.require(has_verb or says_relation or quantity == MOVE)
        has_article = any(self.peek(ahead) in _ARTICLES for ahead in range(1 + (self.peek() in ("=", "not"))))
        subject = _Subject(quantity, self.peek() in words.SIGNS, has_article)
        return self._said_of(subject, denied)

    def _is_chain(self) -> bool:
        start = self.at
        has_link = self.take(*words.SIGNS) != "" and self.attempt(self.quantity) is not None
        is_chain = has_link and self.peek() in words.SIGNS
        self.at = start
        return is_chain

    def _chain_of_signs(self, first: Quantity) -> Clause:
        """Such as "4 <= total <= 6" and "5 = move"."""
        links: list[Clause] = []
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

    def _compared(self, quantity: Quantity, said: Predicate) -> Clause:
        text = f"{quantity.words} is {said.words}"
        if quantity.is_constant and said.relation and said.value:
            text = f"{quantity.words} {_SIGN_OF[said.relation]} {said.value.words}"
        clause = self._clause(text, lambda spin: said.holds(quantity.of(spin), spin))
        return self._with_face_checked(clause, said) if quantity.is_face else clause

    def _said_of(self, subject: _Subject, denied: bool = False) -> Clause:
        """The subject carries across "or", "and" and "but", for as long as what follows can be said of it."""
        result = self._alternatives(subject, denied)
        while True:
            start, joiner = self.at, self.take("and", "but")
            if not (joiner and self._carries(subject, result.whole, "and", start)):
                self.at = start
                return result.whole
            more = self._alternatives(subject, before=result.first)
            whole = result.whole.joined("and", more.whole)
            # With "and" before "or", it joins only its two neighbours.
            if joiner == "and" and len(result.parts + more.parts) > 2 and self._second_reading(start):
                middle = result.parts[-1].joined("and", more.parts[0])
                whole = all_joined("or", [*result.parts[:-1], middle, *more.parts[1:]])
            result = _Alternatives([whole], more.first)

    def _alternatives(
        self, subject: _Subject, denied: bool = False, before: Predicate | None = None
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
                return _Alternatives([self._not(so_far)] if denied else parts, first)
            is_denied_too = self.peek() == "not"
            said = self._repeating(first)
            is_list = first.relation == EXACTLY == said.relation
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
        subject: _Subject,
        so_far: Clause,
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
_SIGN_OF = {words.RELATIONS[sign,]: sign for sign in ("=", "!=", "<", "<=", ">", ">=")}
