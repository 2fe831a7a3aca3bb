"""Reading counts of faces, such as "at least one clock" and "a 4 and an even number"."""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from typing import Literal

from dreamgames.engine.spinners import CLOCK, Face, Spin
from dreamgames.lab.exact import event_words as words
from dreamgames.lab.exact.event_parts import EventError, Predicate, SpinSet
from dreamgames.lab.exact.event_values import ValueReader
from dreamgames.lab.exact.event_words import AT_LEAST, EXACTLY, Named, Quantity

# The documented grammar keeps its value, so a doubt about it only brings a warning.
Doubt = Literal["refuse", "warn"]
ARTICLES = ("a", "an")
# The doubt that belongs to no one word: whether "or" binds before "and".
GROUPING = -1
SIGN_OF = {words.RELATIONS[sign,]: sign for sign in ("=", "!=", "<", "<=", ">", ">=")}


class CountReader(ValueReader):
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

    def _or_binds_first(self) -> bool:
        is_mixed = "or" in self.words and not {"and", "but"}.isdisjoint(self.words)
        return is_mixed and self._second_reading(GROUPING, "warn")

    def _clause(self, text: str, test: Callable[[Spin], object]) -> SpinSet:
        clause = SpinSet(text, frozenset(filter(test, self._everything)))
        if self._is_senseless(clause):
            warning = f'"{text}" is {"always" if clause.spins else "never"} true.'
            return clause._replace(warnings=(warning,))
        return clause

    def _is_senseless(self, clause: SpinSet) -> bool:
        return len(clause.spins) in (0, len(self._everything))

    def _not(self, clause: SpinSet) -> SpinSet:
        return SpinSet(f"not ({clause.words})", self._everything - clause.spins, clause.warnings)

    def _compared(self, quantity: Quantity, said: Predicate) -> SpinSet:
        text = f"{quantity.words} is {said.words}"
        if quantity.is_constant and said.relation and said.value:
            text = f"{quantity.words} {SIGN_OF[said.relation]} {said.value.words}"
        clause = self._clause(text, lambda spin: said.holds(quantity.of(spin), spin))
        return self._with_face_checked(clause, said) if quantity.is_face else clause

    def _count(self) -> SpinSet:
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
        self.require(self.words[start] not in ("neither", "either") or self.peek() not in ARTICLES)
        face, after_face = self._face(), self.at
        of_both = self.phrase(words.QUANTITIES)
        if of_both and of_both.words in ("move", "product", "difference") and self.words[start] in ARTICLES:
            return self._compared(of_both, face)
        self.at = after_face
        if self.words[start] in ARTICLES and (placed := self.attempt(lambda: self._shown_on(face))):
            return placed
        self._check_on_spinners(face, is_alone=self.words[start] in ARTICLES)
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
        self.require(self.peek() not in ("not", "(", "-", *words.SIGNS, *ARTICLES))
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

    def _shown_on(self, first: Predicate) -> SpinSet:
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

    def _with_face_checked(self, clause: SpinSet, face: Predicate) -> SpinSet:
        spins = (Spin(*pair) for pair in product(self._faces, repeat=2))
        if clause.warnings or any(face.holds(each, spin) for spin in spins for each in spin):
            return clause
        return clause._replace(warnings=(f"No spinner has a face that is {face.words}.",))

    def _counted(self, relation: Named, wanted: int, face: Predicate) -> SpinSet:
        def test(spin: Spin) -> object:
            return relation.apply(sum(bool(face.holds(each, spin)) for each in spin), wanted)

        spinners = "spinner is" if wanted == 1 else "spinners are"
        clause = self._clause(f"{relation.words} {wanted} {spinners} {face.words}", test)
        return self._with_face_checked(clause, face)

    def _pair(self) -> SpinSet:
        """A face each: "a 4 and an even number", "one is even and the other is odd"."""
        start = self.at
        openings = ("one",) if self.peek() == "one" else ARTICLES
        first = self._one_face(openings)
        self.require(self.take("and"))
        is_other = self.phrase(words.OTHER)
        second = self._one_face(() if is_other else openings)
        self.require(self.at_clause_end() and self.peek() != "on")
        before = "".join(self.words[start - 1 : start])
        self.require(before != "not" or self._second_reading(start, "warn"))
        self.require(is_other or "or" not in (before, self.peek()) or not self._or_binds_first())

        def test(spin: Spin) -> bool:
            return any(first.holds(a, spin) and second.holds(b, spin) for a, b in (spin, spin[::-1]))

        clause = self._clause(f"one is {first.words} and the other is {second.words}", test)
        return self._with_face_checked(self._with_face_checked(clause, first), second)

    def _one_face(self, openings: Sequence[str]) -> Predicate:
        is_bare = self.peek() == CLOCK or (
            self.peek().isdecimal() and self.peek(1) in ("", "and", "or", "but", ")")
        )
        if openings and not is_bare:
            self.require(self.take(*openings))
            self.phrase(words.SPINNERS)
        has_verb = self.phrase(words.IS)
        face = self.predicate() if has_verb or not openings else self._face()
        return self._listed_after(face) if has_verb or self._or_binds_first() else face

    def _with_more_denied(self, denied: SpinSet) -> SpinSet:
        """In "not a 4 or a 5" the "not" ends at the "or", though few who write it mean that."""
        start = self.at
        if self.peek() != "or" or self.peek(1) == "(" or not self._second_reading(start, "warn"):
            return denied
        while self.take("or"):
            if stock := self.phrase(words.STOCK):
                denied = denied.joined("or", self._clause(stock.words, stock.apply))
                continue
            self.require(self.peek() in (*ARTICLES, CLOCK, "clocks") or self.at_number())
            denied = denied.joined("or", self._counted(AT_LEAST, 1, self.predicate()))
        return denied
