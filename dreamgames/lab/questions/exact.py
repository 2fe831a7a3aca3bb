"""A question answered exactly, where the lab has a method for it."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.lab.exact import clock, journey
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.exact.sums import Value
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.questions.facts import Facts, HourFacts, Values
from dreamgames.lab.questions.measures import Basis, Measure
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


def _basis(measure: Measure, question: GameQuestion) -> Basis | None:
    """For a player alone, the hand settles the whole game."""
    alone = len(question.strategies) == 1 and measure.name in ("wins", "missing")
    return "hands" if alone else measure.topic.basis


def why_no_exact_answer(question: GameQuestion, rules: Rules = CLASSIC) -> str:
    """Nothing, if there is one. Of the rules, only the variants matter."""
    measures = question.measures
    first, bases = measures[0], {_basis(measure, question) for measure in measures}
    if rules.together and not question.about_one_spin:
        if len(question.strategies) > 1:
            return "In Together the players depend on the others, and the exact methods follow only one."
        if bases != {"hands"}:
            return "A game of Together stops when it is won, and the exact methods follow only its cards."
    if any(measure.name == "two_clocks" for measure in measures):
        return "The exact methods do not count the spins of two clocks."
    places = {measure.place for measure in measures if measure.place}
    if len(places) > 1 or None in bases:
        return "It depends on several players at once, and the exact methods follow only one."
    if len(bases) > 1:
        return "It links parts of the game that the exact methods work out separately."
    if len({measure.hour for measure in measures}) > 1:
        return "It links two different times, and the exact methods look at only one."
    planned = bases == {"hands"} or (rules.picks and bases == {"house"})
    if first.hour and planned and question.strategies[first.row] == "optimal":
        return "The optimal player plans for midnight, and its exact chances are known only for then."
    return ""


def exact_method(question: GameQuestion, rules: Rules) -> ExactMethod | None:
    first = question.measures[0]
    if (basis := _basis(first, question)) is None or why_no_exact_answer(question, rules):
        return None
    return ExactMethod(basis, first.place, first.hour)


def exact_answer(question: GameQuestion, rules: Rules) -> ExactAnswer | None:
    """None if there is no method."""
    question.check(rules)
    if (method := exact_method(question, rules)) is None:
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
        arriving = min(
            1.0, journey.house_turns(shorter, players, place, question.strategies[place - 1]).sum()
        )
        chances = np.array([1 - arriving, arriving])
        then = HourFacts(on_ring=np.tile([False, True], (players, 1)))
    else:
        chances = journey.final_hands(shorter, players, place, question.strategies[place - 1])
        then = HourFacts(hands=np.tile(np.arange(len(chances)), (players, 1)))
    return Facts(rules, won=then.hands == tables_for(rules).all_kinds, hours={shorter.hours: then}), chances
