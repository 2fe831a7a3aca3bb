"""The meanings of the grammar's rules that join events. Methods answer as those in values.py do."""

from dataclasses import replace
from typing import NamedTuple

from dreamgames.lab.exact.event_text.clauses import Clauses
from dreamgames.lab.exact.event_text.meanings import Reading

_ORS, _WITHOUTS = ("or", "||", "∪", "∨"), ("without", "except", "excluding", "other")


class Asked(NamedTuple):
    event: Reading
    condition: Reading | None = None

    @property
    def words(self) -> str:
        return f"({self.event.words}) given ({self.condition.words})" if self.condition else self.event.words

    @property
    def flaw(self) -> str:
        return self.event.flaw or (self.condition.flaw if self.condition else "")


class Logic(Clauses):
    def outright(self, event: Reading) -> Asked:
        return Asked(event)

    def given(self, event: Reading, condition: Reading) -> Asked:
        return Asked(event, condition)

    def given_first(self, condition: Reading, event: Reading) -> Asked:
        return Asked(event, condition)

    def barred(self, one: Reading, other: Reading) -> list[Asked]:
        """Outside P( ), a bar may be Python's "or"."""
        return [Asked(one, other), Asked(self.either_outcome(one, other))]

    def bracketed(self, event: Reading) -> Reading:
        return Reading(event.words, event.spins, event.flaw)

    def happened(self, event: Reading) -> Reading:
        return replace(event, opens=None)

    def denied(self, event: Reading) -> Reading | None:
        """A "not" may reach across "or", but stops at "and", a comma or another "not"."""
        if event.shape == "and" or event.has_comma or (event.shape == "or" and event.has_not):
            return None
        return replace(
            self.untrue(event), opens=event.opens and self.is_not(event.opens), closes=event.closes
        )

    def neither(self, event: Reading) -> Reading | None:
        return self.untrue(event) if event.shape == "or" else None

    def nor_event(self, one: Reading, other: Reading) -> Reading | None:
        return self.joined(one, None, "or", other)

    def either_outcome(self, one: Reading, other: Reading) -> Reading:
        return Reading(f"({one.words}) or ({other.words})", one.spins | other.spins, one.flaw or other.flaw)

    def one_only(self, one: Reading, comma: str | None, word: str, other: Reading) -> Reading | None:
        either = self.joined(one, comma, word, other)
        return either and Reading(f"{either.words} but not both", one.spins ^ other.spins, either.flaw)

    def listed(self, one: Reading, rest: Reading) -> Reading | None:
        """In "A, B or C", the comma stands for the word that comes later."""
        return self.joined(one, ",", rest.shape, rest) if rest.shape in ("and", "or") else None

    def joined(self, one: Reading, comma: str | None, word: str, other: Reading) -> Reading | None:
        joiner = "or" if set(word.split()) & set(_ORS) else "and"
        if word.startswith(_WITHOUTS):
            other = self.untrue(other)
        elif word == "with":
            other = self.happened(other)
        # A comma parts what a plain "and" or "or" has joined.
        if not comma and any(each.has_comma and each.shape != joiner for each in (one, other)):
            return None
        # "A 4 and an even number" is a face each, and in "a 4 or a 5 on the left" both are on the left.
        if one.shape == "face" and other.shape == ("face" if joiner == "and" else "placed"):
            return None
        if _goes_on(one, joiner, other):
            return None
        return Reading(
            f"({one.words}) {joiner} ({other.words})",
            one.spins | other.spins if joiner == "or" else one.spins & other.spins,
            one.flaw or other.flaw,
            joiner,
            one.opens,
            other.closes,
            bool(comma) or one.has_comma or other.has_comma,
            one.has_not or other.has_not,
        )


def _goes_on(one: Reading, joiner: str, other: Reading) -> bool:
    """Whether `other` can only be more about the subject of `one`, as in "the total is 5 or a prime"."""
    if not (one.closes and other.opens):
        return False
    (is_face, before), said = one.closes, other.opens
    if "clock" in said.has and not is_face:
        return False
    if joiner == "and":
        return not (said.is_values or before.is_values)
    return is_face or not said.is_values or "article" in before.has
