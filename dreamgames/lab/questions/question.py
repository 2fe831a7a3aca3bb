"""A question about Dream Date, built from parts so that it has one meaning."""

import operator
from typing import Any, Literal, Self

import numpy as np
import pydantic

from dreamgames.content.board import layout
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.errors import DreamGamesError, brief
from dreamgames.lab.questions.facts import Facts, Values
from dreamgames.lab.questions.measures import Measure, PlainData
from dreamgames.storage.documents import Fields, Format
from dreamgames.wording import counted, listed

Ask = Literal["probability", "mean", "distribution"]
Comparison = Literal["exactly", "at least", "at most", "more than", "fewer than", "anything but", "yes", "no"]
Joiner = Literal["and", "or"]
StrategyName = Literal["random", "greedy", "optimal"]
COMPARISONS = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "fewer than": operator.lt,
    "anything but": operator.ne,
}
MAX_CONDITIONS = 4
MAX_NUMBER = 9999
_ALL_GREEDY: tuple[StrategyName, ...] = ("greedy", "greedy", "greedy", "greedy")


class GameQuestionError(DreamGamesError):
    """A question cannot be read, or cannot be asked of these rules."""


# Version 2 adds "more than", "fewer than", the measure "missing", and a player alone.
_FORMAT = Format("dreamgames-game-question", "an explorer question", 2**14, (dict,), error=GameQuestionError)


class Condition(PlainData):
    """A number is compared with `number`. Any other measure's `test` is "yes" or "no"."""

    measure: Measure
    test: Comparison = "yes"
    number: int = pydantic.Field(default=0, ge=0, le=MAX_NUMBER)

    @pydantic.model_validator(mode="after")
    def _test_fits(self) -> Self:
        if bool(self.measure.topic.unit) != (self.test in COMPARISONS):
            raise ValueError(f"{self.measure.name} cannot take the test {self.test}")
        return self

    def holds(self, facts: Facts) -> Values:
        values = self.measure.read(facts)
        if self.test in COMPARISONS:
            return np.asarray(COMPARISONS[self.test](values, self.number))
        return values if self.test == "yes" else ~values


class Clause(PlainData):
    """One word joins all its conditions, so it needs no brackets. With none, it always holds."""

    conditions: tuple[Condition, ...] = pydantic.Field(default=(), max_length=MAX_CONDITIONS)
    joiner: Joiner = "and"

    def holds(self, facts: Facts, games: int) -> Values:
        if not self.conditions:
            return np.ones(games, bool)
        each = np.array([condition.holds(facts) for condition in self.conditions])
        return np.asarray(each.all(axis=0) if self.joiner == "and" else each.any(axis=0))


class GameQuestion(PlainData):
    """The probability of `event`, or the mean or distribution of `quantity`, in the games that fit `given`.

    `strategies` has one for each place. The rules are no part of it, so it can be asked of any that it fits.

    >>> long = Condition(measure=Measure(name="turns"), test="at least", number=60)
    >>> GameQuestion(event=Clause(conditions=[long]), strategies=["random"] * 2).sentence()
    'With 2 random players, what is the probability that the clock takes at least 60 turns to reach midnight?'
    """

    ask: Ask = "probability"
    event: Clause = Clause()
    quantity: Measure | None = None
    given: Clause = Clause()
    strategies: tuple[StrategyName, ...] = pydantic.Field(
        default=_ALL_GREEDY, min_length=1, max_length=MAX_PLAYERS
    )

    @pydantic.model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.ask == "probability":
            if self.quantity or not self.event.conditions:
                raise ValueError("a probability needs an event, and no quantity")
        elif self.event.conditions or not (self.quantity and self.quantity.topic.unit):
            raise ValueError(f"a {self.ask} needs a quantity that is a number, and no event")
        if any(measure.row >= len(self.strategies) for measure in self.measures):
            raise ValueError(f"there are only {len(self.strategies)} players")
        return self

    def fields(self) -> Fields:
        """A document with no None in it, for JSON or TOML, in the oldest version that holds it."""
        tests = {condition.test for condition in self.event.conditions + self.given.conditions}
        newer = tests & {"more than", "fewer than"} or any(each.name == "missing" for each in self.measures)
        version = 2 if newer or len(self.strategies) == 1 else 1
        return _FORMAT.wrap({"version": version, **self.model_dump(mode="json", exclude_defaults=True)})

    @classmethod
    def from_fields(cls, document: Any, name: str = "The question") -> Self:
        return _FORMAT.checked(cls, _FORMAT.unwrap(document, name), name)

    @property
    def measures(self) -> list[Measure]:
        compared = [condition.measure for condition in self.event.conditions + self.given.conditions]
        return [self.quantity, *compared] if self.quantity else compared

    @property
    def about_one_spin(self) -> bool:
        return all(measure.topic.subject == "spin" for measure in self.measures)

    def misfit(self, rules: Rules) -> str:
        """Why it cannot be asked of these rules, or nothing if it can."""
        if len(self.strategies) < rules.min_players:
            return "It has one player, and only Together can be played alone."
        for measure in self.measures:
            if not measure.topic.fits(rules, len(self.strategies)):
                return "It sets players against each other, and these rules have no rivals."
            if measure.hour and measure.hour >= rules.hours:
                return f"It asks about hour {measure.hour}, but these rules end at hour {rules.hours}."
            if measure.topic.items and measure.item not in measure.topic.items(rules):
                return f"It asks about {brief(measure.item)}, which these rules do not have."
        return ""

    def check(self, rules: Rules) -> None:
        if why := self.misfit(rules):
            raise GameQuestionError(f"That question does not fit the rules. {why}")

    def values(self, facts: Facts, games: int) -> Values:
        """For each game, the quantity, or whether the event happened."""
        return self.quantity.read(facts) if self.quantity else self.event.holds(facts, games)

    def sentence(self, rules: Rules = CLASSIC) -> str:
        self.check(rules)
        if self.quantity is None:
            asked = f"the probability that {self.clause_words(self.event, rules)}"
        else:
            mean_or_distribution = "mean" if self.ask == "mean" else "distribution of the"
            asked = f"the {mean_or_distribution} {self.quantity_words(rules)}"
        given = f", given that {self.clause_words(self.given, rules)}" if self.given.conditions else ""
        return f"{self._setting()}, what is {asked}{given}?"

    def small_print(self, rules: Rules = CLASSIC) -> str:
        """What its words mean, where they could be taken two ways."""
        notes = []
        if len(self.strategies) > 1 and any(measure.place for measure in self.measures):
            notes.append("Players are numbered in turn order.")
        if any(measure.hour for measure in self.measures):
            notes.append("An hour means the end of the turn in which the clock first shows it.")
        if any(measure.name == "turns" for measure in self.measures):
            notes.append("Everybody’s turns count.")
        if rules.picks and any(measure.name == "steps" for measure in self.measures):
            notes.append("A spin’s steps are the sum of its numbers, whichever is picked.")
        if rules.together and not self.about_one_spin:
            notes.append("A game that is won early counts as it ended.")
        return " ".join(notes)

    def quantity_words(self, rules: Rules) -> str:
        if self.quantity is None:
            return ""
        if rules.together and self.quantity.name == "turns":
            return self._filled("number of turns played by {time}", self.quantity, rules)
        return self._filled(self.quantity.topic.noun, self.quantity, rules)

    def clause_words(self, clause: Clause, rules: Rules) -> str:
        parts = [self.condition_words(condition, rules) for condition in clause.conditions]
        if clause.joiner == "and" or len(parts) < 2:
            return " and ".join(parts)
        return f"{' or '.join(parts)} ({'or both' if len(parts) == 2 else 'one or more of these'})"

    def condition_words(self, condition: Condition, rules: Rules) -> str:
        topic = condition.measure.topic
        amount = f"{condition.test} {counted(condition.number, topic.unit)}"
        clause = topic.together if rules.together and topic.together else topic.clause
        words = topic.opposite if condition.test == "no" else clause
        return self._filled(words, condition.measure, rules, amount)

    def _filled(self, words: str, measure: Measure, rules: Rules, amount: str = "") -> str:
        return words.format(
            spin="the spin" if self.about_one_spin else "the first spin",
            player=f"player {measure.place}",
            time=time_words(measure.hour, rules),
            item=measure.item,
            amount=amount,
        )

    def _setting(self) -> str:
        if self.about_one_spin:
            return "In one spin"
        if len(self.strategies) == 1:
            return f"With one {self.strategies[0]} player"
        if len(set(self.strategies)) == 1:
            return f"With {len(self.strategies)} {self.strategies[0]} players"
        return f"With players who are {listed(self.strategies)}, in that order"


def time_words(hour: int | None, rules: Rules) -> str:
    return layout(rules).hour_label(hour) if hour else "midnight"
