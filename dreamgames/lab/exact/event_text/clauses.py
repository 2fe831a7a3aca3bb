"""The meanings of the grammar's rules for single clauses. Methods answer as those in values.py do."""

from collections.abc import Callable, Collection
from dataclasses import replace

from dreamgames.engine.spinners import CLOCK, Spin
from dreamgames.lab.exact.event_text.meanings import (
    BOTH,
    LEFT,
    MINUS,
    NONE,
    RIGHT,
    SAME,
    SIGNS,
    SOME,
    TOTAL,
    HowMany,
    Named,
    Quantity,
    Reading,
    Said,
)
from dreamgames.lab.exact.event_text.values import Values

Readings = list[Reading | None]
_COUNTS: dict[tuple[int, ...], str] = {
    (): "three spinners are",
    (0,): "no spinner is",
    (1,): "exactly one spinner is",
    (2,): "both spinners are",
    (0, 1): "at most one spinner is",
    (1, 2): "at least one spinner is",
    (0, 2): "zero or two spinners are",
    (0, 1, 2): "at most two spinners are",
}


class Clauses(Values):
    def __init__(self, spins: Collection[Spin]) -> None:
        self.spins = frozenset(spins)

    def where(self, words: str, test: Callable[[Spin], object]) -> Reading:
        return Reading(words, frozenset(filter(test, self.spins)))

    def untrue(self, event: Reading) -> Reading:
        return Reading(f"not ({event.words})", self.spins - event.spins, event.flaw, has_not=True)

    def clause(self, quantity: Quantity, said: Said) -> Reading | None:
        if "clock" in said.has and not quantity.is_face:
            return None
        words = f"{quantity.words} is {said.bracketed}"
        event = self.where(words, lambda spin: said.holds(quantity.of(spin), spin))
        # A number is a subject only in "5 = move" and the like.
        if quantity.constant is not None:
            is_about_spin = said.opens == "comparison" and not said.words[-1].isdecimal()
            return event if is_about_spin and not said.options and "and" not in said.has else None
        return replace(event, closes=(quantity.is_face, said))

    def no_verb(self, quantity: Quantity, said: Said) -> Reading | None:
        return None if quantity.constant is not None or said.is_bare_noun else self.clause(quantity, said)

    def number_first(self, number: int, sign: str, quantity: Quantity) -> Reading | None:
        said = self.compared(SIGNS[sign], None, quantity)
        return self.clause(self.constant(number), said) if said else None

    def clause_denied(self, quantity: Quantity, said: Said) -> Reading | None:
        denied = self.not_said(said)
        return self.clause(quantity, denied) if denied else None

    def chain(
        self, low: Quantity, first: Named, middle: Quantity, second: Named, high: Quantity
    ) -> Reading | None:
        def test(spin: Spin) -> object:
            return first.apply(low.of(spin), middle.of(spin)) and second.apply(middle.of(spin), high.of(spin))

        words = f"{low.words} {first.words} {middle.words} {second.words} {high.words}"
        return self.where(words, test) if middle.constant is None else None

    def exceeds_by(self, one: Quantity, other: Quantity, said: Said) -> Reading | None:
        gap = self.worked_out(one, MINUS, other)
        more = self.narrowed(self.between(None, 1, 999_999, None) or said, said)
        return self.clause(gap, more) if gap and more else None

    def beats(self, side: Quantity, way: Named) -> Reading | None:
        said = self.compared(way, None, RIGHT if side == LEFT else LEFT)
        return self.clause(side, said) if said else None

    def beats_on(self, way: Named, one: Quantity, other: Quantity) -> Reading | None:
        return self.beats(one, way) if one != other else None

    def kind_of(self, kind: Said, quantity: Quantity, more: Said | None) -> Reading | None:
        said = self.narrowed(kind, more) if more else kind
        event = self.clause(quantity, said) if said else None
        return event and replace(event, closes=None)

    def _count(self, counts: Collection[int], said: Said) -> Reading:
        words = f"{_COUNTS[tuple(each for each in range(3) if each in counts)]} {said.bracketed}"
        return self.where(words, lambda spin: sum(bool(said.holds(face, spin)) for face in spin) in counts)

    def _counts(self, how_many: HowMany, said: Said) -> list[Reading]:
        found = [self._count(how_many.counts, said)]
        if how_many.is_loose:
            found.append(self._count(SOME.counts, said))
        if how_many.counts == BOTH.counts and said.options:
            # "Both are even or odd" may mean both even, or both odd.
            parts = [self._count(BOTH.counts, each) for each in said.options]
            spins = frozenset[Spin]().union(*(each.spins for each in parts))
            found.append(Reading(" or ".join(f"({each.words})" for each in parts), spins))
        if how_many.counts == BOTH.counts and said.opens.startswith("not"):
            found.append(self._count(SOME.counts, said))
        return found

    def _as_faces(self, event: Reading, *saids: Said) -> Reading:
        """Whoever writes "a 7" where there is no such face means something else."""
        for said in (option for each in saids for option in each.options or [each]):
            if "clock" not in said.has and not self._count(SOME.counts, said).spins:
                flaw = (
                    f"No spinner has a face that is {said.words}. For the two faces added up, write "
                    f'"total is {said.words}". For a face, write "at least one spinner is {said.words}".'
                )
                return replace(event, flaw=flaw)
        return event

    def some(self, said: Said) -> Reading | None:
        if not _is_noun(said):
            return None
        return replace(self._as_faces(self._count(SOME.counts, said), said), shape="face", opens=said)

    def bare(self, said: Said) -> Reading | None:
        is_clock = said.opens == "value" and said.words.startswith(CLOCK) and "plural" not in said.has
        return self.some(said) if said.leads_with_article or is_clock else None

    def rolled(self, said: Said) -> Readings:
        """To "roll a 5" may be a total or a face, but to "roll more than 4" is a total."""
        if {"and", "article"} <= said.has or "plural" in said.has:
            return []
        total = self.clause(TOTAL, said)
        is_face = "article" in said.has or said.opens in ("value", "kind", "multiple")
        face = self._as_faces(self._count(SOME.counts, said), said) if is_face else None
        return [each and replace(each, shape="face" * is_face, closes=None) for each in (total, face)]

    def double(self, said: Said) -> Readings:
        return [*self._counts(BOTH, said)] if said.is_values and "article" not in said.has else []

    def counted(self, how_many: HowMany, said: Said) -> Readings:
        """With no verb and no word for a spinner, as in "one clock", which is exactly one."""
        if "article" in said.has or not (_is_noun(said) or how_many == BOTH):
            return []
        if how_many.is_numeral and min(how_many.counts, default=3) > 1 and said.faces and not said.has:
            return []  # "2 3" is no way to write two threes.
        found = self._counts(how_many._replace(is_loose=False), said)
        return [
            self._as_faces(each, said) if how_many in (NONE, SOME) and said.faces else each for each in found
        ]

    def counted_dice(self, how_many: HowMany, said: Said) -> Readings:
        return [replace(each, closes=(True, said)) for each in self._counts(how_many, said)]

    def counted_not(self, how_many: HowMany, said: Said) -> Readings:
        denied = self.not_said(said)
        return self.counted_dice(how_many, denied) if denied else []

    def counted_nor(self, how_many: HowMany, one: Said, other: Said) -> Reading | None:
        said = self.either_said(one, other)
        return self._as_faces(self._count(how_many.counts, said), said) if said else None

    def the_dice(self, dice: str, verb: str | None, each: str | None, said: Said) -> Readings:
        """Any other reading of "the dice show 6" comes from the rule for rolling."""
        found = self.counted_dice(BOTH, said) if verb or each else []
        return found if each else [event and self._as_faces(event, said) for event in found]

    def not_both(self, said: Said) -> Readings:
        return [self.untrue(each) for each in self._counts(BOTH, said)]

    def only_on(self, side: Quantity, said: Said) -> Reading | None:
        return self.placed_twice(said, side, "not", RIGHT if side == LEFT else LEFT)

    def on_only(self, said: Said, side: Quantity) -> Reading | None:
        return self.only_on(side, said)

    def placed(self, said: Said, place: Quantity | HowMany) -> Readings:
        if {"and", "article"} <= said.has:
            return []
        if isinstance(place, Quantity):
            found = [self.clause(place, said)]
        else:
            # "An 8 on two dice" is a total.
            is_two = place.is_numeral and place.counts == BOTH.counts
            found = [self._as_faces(each, said) if is_two else each for each in self._counts(place, said)]
        return [each and replace(each, shape="placed", closes=None) for each in found]

    def placed_not(self, said: Said, place: Quantity | HowMany) -> Readings:
        found: Readings = [each and self.untrue(each) for each in self.placed(said, place)]
        if isinstance(place, HowMany) and place != SOME:
            found += self.placed(self.is_not(said), place)
        return found

    def placed_twice(self, said: Said, one: Quantity, denial: str | None, other: Quantity) -> Reading | None:
        second = self.is_not(said) if denial else said
        if one == other:
            return None
        event = self.in_order(said, second) if one == LEFT else self.in_order(second, said)
        return replace(event, shape="placed")

    def in_order(self, first: Said, second: Said) -> Reading:
        words = f"(left is {first.bracketed}) and (right is {second.bracketed})"
        return self.where(words, lambda spin: first.holds(spin.left, spin) and second.holds(spin.right, spin))

    def one_each(self, one: Said, other: Said) -> Reading:
        def test(spin: Spin) -> bool:
            return any(one.holds(a, spin) and other.holds(b, spin) for a, b in (spin, spin[::-1]))

        return self.where(f"one is {one.bracketed} and the other is {other.bracketed}", test)

    def pair(self, one: Said, other: Said) -> Reading | None:
        if "comma" in one.has | other.has:
            return None
        if not all(_is_noun(each) and (each.leads_with_article or each.is_values) for each in (one, other)):
            return None
        return self._as_faces(self.one_each(one, other), one, other)

    def one_against_other(self, relation: Named) -> Reading:
        words = f"one is {relation.words} the other"
        return self.where(words, lambda spin: relation.apply(*spin) or relation.apply(*spin[::-1]))

    def two_alike(self, alike: Named, said: Said) -> Reading | None:
        return self.alike_and("", alike, said) if _is_noun(said) and "article" not in said.has else None

    def never_alike(self, alike: Named, said: Said) -> Reading | None:
        return self.show_alike("", "not", alike, said)

    def alike_and(self, dice: str, alike: Named, said: Said) -> Reading:
        both = self._count(BOTH.counts, said)
        spins = frozenset(spin for spin in both.spins if alike.apply(*spin))
        return Reading(f"(the spinners are {alike.words}) and ({both.words})", spins)

    def and_alike(self, dice: str, said: Said, alike: Named) -> Reading:
        return self.alike_and(dice, alike, said)

    def doubles_of(self, said: Said) -> Reading:
        return self.alike_and("", SAME, said)

    def are_alike(self, dice: str, verb: str | None, alike: Named) -> Reading:
        def test(spin: Spin) -> object:
            return bool(alike.apply(*spin)) != _denies(verb) and not ("number" in dice and spin.clocks)

        noun = "numbers" if "number" in dice else "spinners"
        return self.where(f"the {noun} are {'not ' * _denies(verb)}{alike.words}", test)

    def show_alike(self, dice: str, verb: str | None, alike: Named, said: Said) -> Reading | None:
        event = self.two_alike(alike, said) if verb else None
        return self.untrue(event) if event and _denies(verb) else event


def _denies(verb: str | None) -> bool:
    return "not" in (verb or "").split()


def _is_noun(said: Said) -> bool:
    return said.opens in ("value", "kind", "multiple", "bound") and not said.has & {"and", "not", "sign"}
