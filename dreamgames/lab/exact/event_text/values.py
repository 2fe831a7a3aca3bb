"""The meanings of the grammar's rules for quantities, and for what is said of them.

A method gives one meaning, a list of several, or None where English does not join its parts like that.
"""

from dataclasses import replace
from functools import reduce

from dreamgames.engine.spinners import CLOCK, Spin
from dreamgames.lab.exact.event_text import meanings
from dreamgames.lab.exact.event_text.meanings import (
    AT_LEAST,
    AT_MOST,
    LESS,
    MINUS,
    MORE,
    HowMany,
    Named,
    Quantity,
    Said,
    number_in,
    numeric,
)

# A number to divide by, or several: (joining word, whether it is wanted, number) for each.
Divisors = tuple[tuple[str, bool, int], ...]
# A number after these might be taken for theirs.
_OPEN_ENDED = ("comparison", "multiple", "bound")


class Values:
    def number(self, text: str) -> int:
        return number_in(text)

    def constant(self, number: int) -> Quantity:
        return Quantity(str(number), lambda spin: number, constant=number)

    def worked_out(self, one: Quantity, sign: Named, other: Quantity) -> Quantity | None:
        if one.constant is not None and other.constant is not None:
            result = sign.apply(one.constant, other.constant)
            # "4-6" is a range.
            return None if result is None or (sign == MINUS and result < 0) else self.constant(result)
        words = f"({one.words} {sign.words} {other.words})"
        return Quantity(words, lambda spin: sign.apply(one.of(spin), other.of(spin)))

    def absolute(self, inner: Quantity) -> Quantity:
        return Quantity(f"abs({inner.words})", lambda spin: numeric(abs)(inner.of(spin)))

    def offset(self, by: int, way: Named) -> Named:
        gap = by if way == MORE else -by
        return Named(f"{by} {way.words}", numeric(lambda a, b: a - b == gap))

    def bounded_offset(self, bound: Named, by: int, way: Named) -> Named | None:
        sign = 1 if way == MORE else -1
        apart = Named(f"at least {by} {way.words}", numeric(lambda a, b: sign * (a - b) >= by))
        # "At most 2 more than" does not say whether less will do.
        return apart if bound == AT_LEAST else None

    def times(self, factor: int) -> Named:
        return Named(f"{factor} times", numeric(lambda a, b: a == factor * b))

    def value(self, word: int | str) -> Said:
        is_plural = isinstance(word, str) and word.endswith("s")
        face = word if isinstance(word, int) else CLOCK if word.startswith(CLOCK) else number_in(word)
        has = frozenset(["plural"] * is_plural + ["clock"] * (face == CLOCK))
        return Said(str(face), lambda value, spin: value == face, "value", "value", has, frozenset({face}))

    def kind(self, kind: Named) -> Said:
        has = frozenset(["plural"] if kind.words in ("numbers", "faces") else [])
        return Said(kind.words, lambda value, spin: kind.apply(value), "kind", "kind", has)

    def non(self, kind: Said) -> Said:
        words = f"non-{kind.words}"
        return Said(words, lambda value, spin: value != CLOCK and not kind.holds(value, spin), "kind", "kind")

    def with_article(self, noun: Said) -> Said:
        return replace(noun, has=noun.has | {"article"}, leads_with_article=True)

    def grouped(self, said: Said) -> Said:
        if said.is_values and not said.options:
            return said
        return Said(said.bracketed, said.holds, "group", "group", said.has & {"clock"}, said.faces)

    def equal_to(self, noun: Said) -> Said:
        return replace(noun, has=noun.has | {"sign"})

    def set_or_range(self, members: Said) -> list[Said | None]:
        ends = [each for each in members.faces if isinstance(each, int)]
        is_pair = len(members.options) == len(ends) == 2
        return [self.grouped(members), self.between(None, min(ends), max(ends), None) if is_pair else None]

    def narrowed(self, noun: Said, by: Said) -> Said | None:
        if noun.options and by.opens == "kind" and not by.is_bare_noun:
            return None
        return Said(
            noun.bracketed if by.is_bare_noun else f"({noun.bracketed} and {by.bracketed})",
            lambda value, spin: noun.holds(value, spin) and by.holds(value, spin),
            noun.opens,
            by.closes,
            (noun.has | by.has) & {"plural"},
        )

    def compared(self, relation: Named, article: str | None, other: Quantity) -> Said | None:
        is_fixed = other.constant is not None
        if is_fixed and relation == meanings.EQUALS:
            value = self.value(other.of(Spin(1, 1)))
            return self.with_article(value) if article else self.equal_to(value)
        if is_fixed and relation.words.endswith((" of", " from")):
            return None  # These have rules of their own, which take lists.
        if not is_fixed and article:
            return None
        return Said(
            f"{relation.words} {other.words}",
            lambda value, spin: relation.apply(value, other.of(spin)),
            "offset" if relation.words[0].isdecimal() else "comparison",
            "comparison",
            frozenset(["article"] if article else []),
        )

    def at_or_beyond(self, number: int, bound: Named) -> Said:
        words = f"{bound.words} {number}"
        return Said(words, lambda value, spin: bound.apply(value, number), "bound", "bound")

    def compared_with_either(self, relation: Named, *numbers: int) -> Said | None:
        first, second = (replace(self.at_or_beyond(each, relation), opens="comparison") for each in numbers)
        return self.either_said(first, second)

    def between(self, strictly: str | None, one: int, other: int, ends: str | None) -> Said | None:
        is_strict, (low, high) = bool(strictly) or "exclusive" in (ends or ""), sorted((one, other))
        if strictly and ends and "exclusive" not in ends:
            return None
        above, below = (MORE, LESS) if is_strict else (AT_LEAST, AT_MOST)
        return Said(
            f"{'strictly ' * is_strict}between {low} and {high}",
            lambda value, spin: above.apply(value, low) and below.apply(value, high),
            "comparison",
            "comparison",
        )

    def from_to(self, strictly: str | None, low: int, high: int, ends: str | None) -> Said | None:
        return self.between(strictly, low, high, ends) if low < high else None

    def divisor(self, number: int) -> Divisors:
        return (("", True, number),)

    def or_divisor(self, before: Divisors, number: int) -> Divisors | None:
        return None if before[-1][0] == "and" else (*before, ("or", True, number))

    def and_divisor(self, before: Divisors, denial: str | None, number: int) -> Divisors | None:
        return (*before, ("and", not denial, number)) if denial or before[-1][0] != "or" else None

    def no_divisor(self, one: int, other: int) -> Divisors:
        return (("", False, one), ("and", False, other))

    def divisible(self, relation: Named, divisors: Divisors) -> Said:
        def part(is_wanted: bool, number: int) -> Said:
            said = self.at_or_beyond(number, relation)
            return said if is_wanted else self.is_not(said)

        whole = part(*divisors[0][1:])
        for joiner, is_wanted, number in divisors[1:]:
            whole = (_any_of if joiner == "or" else _all_of)(whole, part(is_wanted, number))
        return Said(whole.bracketed, whole.holds, "multiple", "multiple")

    def is_not(self, said: Said) -> Said:
        has = said.has - {"and"} | {"not"}
        opens = "not value" if said.opens == "value" and not said.leads_with_article else "not"
        words = f"not {said.bracketed}"
        return Said(
            words, lambda value, spin: not said.holds(value, spin), opens, said.closes, has, said.faces
        )

    def not_said(self, said: Said) -> Said | None:
        """A "not" may reach across "or", but stops at "and" or another "not"."""
        return None if said.has & {"and", "not"} else self.is_not(said)

    def not_nor(self, one: Said, other: Said) -> Said:
        return self.is_not(_any_of(one, other))

    def either_said(self, one: Said, other: Said) -> Said | None:
        is_denied_too = one.opens.startswith("not") and one.closes == "value" and other.is_values
        # In "one or two more than left", the "one" is no value of its own.
        if is_denied_too or _takes_over(one, other) or (one.closes, other.opens) == ("value", "offset"):
            return None
        return _any_of(one, other)

    def either_after_comma(self, one: Said, other: Said) -> Said | None:
        said = self.either_said(one, other)
        return said and replace(said, has=said.has | {"comma"})

    def listed_said(self, one: Said, rest: Said) -> Said | None:
        return self.either_said(one, rest) if rest.options or (one.is_values and rest.is_values) else None

    def both_said(self, one: Said, other: Said) -> Said | None:
        """Nothing is 7 and 11, so in "the total is 7 and a 3" the 3 is a face."""
        is_new_face = one.is_values and other.leads_with_article
        if other.is_values or _takes_over(one, other):
            return None
        if is_new_face and not any(other.holds(each, Spin(1, 1)) for each in one.faces):
            return None
        return _all_of(one, other)

    def so_many(self, word: str) -> HowMany:
        return HowMany(frozenset({number_in(word)}), is_loose=number_in(word) == 1)

    def bounded(self, relation: Named | None, word: str) -> HowMany:
        holds = (relation or meanings.EQUALS).apply
        counts = frozenset(each for each in range(3) if holds(each, number_in(word)))
        return HowMany(counts, is_loose=not relation and word == "once")

    def bounded_after(self, word: str, relation: Named) -> HowMany:
        return self.bounded(relation, word)

    def either_count(self, *words: str) -> HowMany:
        return HowMany(frozenset(map(number_in, words)))

    def on_dice(self, how_many: HowMany) -> HowMany:
        return how_many

    def on_both(self) -> HowMany:
        return meanings.BOTH


def _takes_over(one: Said, other: Said) -> bool:
    """In "a multiple of 3 or 4", the 4 belongs to "a multiple of"."""
    is_bare = other.opens.endswith("value") and not other.leads_with_article and "sign" not in other.has
    return one.closes == "multiple" and is_bare


def _any_of(one: Said, other: Said) -> Said:
    options = (one.options or (one,)) + (other.options or (other,))
    return replace(
        reduce(_all_of, options),
        words=" or ".join(
            f"({each.words})" if each.closes in _OPEN_ENDED else each.bracketed for each in options
        ),
        holds=lambda value, spin: any(each.holds(value, spin) for each in options),
        has=one.has | other.has,
        options=options,
        leads_with_article=one.leads_with_article,
    )


def _all_of(one: Said, other: Said) -> Said:
    parts = (
        each.words if "and" in each.has and not each.options else each.bracketed for each in (one, other)
    )
    return Said(
        " and ".join(parts),
        lambda value, spin: one.holds(value, spin) and other.holds(value, spin),
        one.opens,
        other.closes,
        one.has | other.has | {"and"},
        one.faces | other.faces,
        leads_with_article=one.leads_with_article,
    )
