"""A question answered exactly, where the lab has a method for it."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dreamgames.engine.rules import Rules
from dreamgames.lab.exact import clock, journey
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.exact.sums import Value
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.questions.facts import Facts, HourFacts, Values
from dreamgames.lab.questions.measures import Basis
from dreamgames.lab.questions.question import GameQuestion, GameQuestionError
from dreamgames.render.numbers import Number

# Chances that are not fractions are good to about this much.
_NOISE = 1e-9


class ImpossibleConditionError(GameQuestionError):
    """There is no answer, as working it out would divide by 0."""


class ExactMethod(NamedTuple):
    """The one set of exact chances that settles all of a question."""

    basis: Basis
    place: int | None
    hour: int | None

    def rules_until_then(self, rules: Rules) -> Rules:
        """Up to an hour, a game goes just like one that ends then."""
        return rules.replace(hours=self.hour) if self.hour else rules


@dataclass(frozen=True)
class ExactAnswer:
    """`value` is the probability or the mean: a Fraction for one spin. An event's values are 0 and 1."""

    value: Number
    distribution: Distribution


def why_no_exact_answer(question: GameQuestion) -> str:
    """Nothing, if there is one."""
    measures = question.measures
    first = measures[0]
    if any(measure.name == "two_clocks" for measure in measures):
        return "The exact methods do not count the spins of two clocks."
    places = {measure.place for measure in measures if measure.place}
    if len(places) > 1 or any(measure.topic.basis is None for measure in measures):
        return "It depends on several players at once, and the exact methods follow only one."
    if len({measure.topic.basis for measure in measures}) > 1:
        return "It links parts of the game that the exact methods work out separately."
    if len({measure.hour for measure in measures}) > 1:
        return "It links two different times, and the exact methods look at only one."
    if first.hour and first.topic.basis == "hands" and question.strategies[first.row] == "optimal":
        return "The optimal player plans for midnight, and its exact hands are known only for then."
    return ""


def exact_method(question: GameQuestion) -> ExactMethod | None:
    first = question.measures[0]
    if first.topic.basis is None or why_no_exact_answer(question):
        return None
    return ExactMethod(first.topic.basis, first.place, first.hour)


def exact_answer(question: GameQuestion, rules: Rules) -> ExactAnswer | None:
    """None if there is no method, which never depends on the rules."""
    question.check(rules)
    if (method := exact_method(question)) is None:
        return None
    facts, chances = _every_case(question, method, rules)
    fits = question.given.holds(facts, len(chances))
    total = chances[fits].sum()
    if total <= _NOISE:
        never = "never happens" if method.basis == "spins" else "never happens, or almost never"
        raise ImpossibleConditionError(f"The condition {never}, so there is no answer.")
    values = question.values(facts, len(chances))[fits].astype(int)
    by_value: defaultdict[Value, Any] = defaultdict(int)
    for value, chance in zip(values.tolist(), (chances[fits] / total).tolist(), strict=True):
        by_value[value] += chance
    distribution = Distribution.of(by_value)
    return ExactAnswer(distribution.mean if question.quantity else distribution[1], distribution)


def _every_case(question: GameQuestion, method: ExactMethod, rules: Rules) -> tuple[Facts, Values]:
    """Facts with one game for each way that things can turn out, and the chance of each."""
    if method.basis == "spins":
        count = len(tables_for(rules).spins)
        return Facts(rules, first_spin=np.arange(count)), np.full(count, Fraction(1, count))
    shorter, players, place = method.rules_until_then(rules), len(question.strategies), method.place or 1
    if method.basis == "length":
        chances = clock.turns_left(shorter, 0)
        then = HourFacts(turns=np.arange(len(chances)))
    elif method.basis == "house":
        arriving = min(1.0, journey.house_turns(shorter, players, place).sum())
        chances = np.array([1 - arriving, arriving])
        then = HourFacts(on_ring=np.tile([False, True], (players, 1)))
    else:
        chances = journey.final_hands(shorter, players, place, question.strategies[place - 1])
        then = HourFacts(hands=np.tile(np.arange(len(chances)), (players, 1)))
    return Facts(rules, hours={shorter.hours: then}), chances
