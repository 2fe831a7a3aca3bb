"""A question answered by playing many games."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from dreamgames.engine.rules import Rules
from dreamgames.lab.questions.facts import Facts, Values, simulated_facts
from dreamgames.lab.questions.question import GameQuestion
from dreamgames.lab.simulation.block import mean_turns
from dreamgames.lab.simulation.dream_date_results import Simulation
from dreamgames.lab.simulation.estimates import Estimate, mean_of, share_of

Games = TypeVar("Games", bound=Simulation)
# With fewer games than this that fit the condition, an estimate says too little.
ENOUGH = 30
_SIZES = (100, 1_000, 10_000, 100_000)
_MOST_TURNS = 10**7


def run_sizes(rules: Rules) -> list[int]:
    """Ever larger numbers of games, as far as is quick with these rules."""
    return [size for size in _SIZES if size * mean_turns(rules) <= _MOST_TURNS]


@dataclass(frozen=True)
class SimulatedAnswer(Generic[Games]):
    """`numbers` are the games that fit the condition, from 1, and `values` what was found in each."""

    question: GameQuestion
    games: Games
    facts: Facts
    numbers: Values
    values: Values

    @cached_property
    def estimate(self) -> Estimate | None:
        """The probability or the mean. None if no game fits."""
        if not len(self.values):
            return None
        if self.question.quantity:
            return mean_of(self.values)
        happened = int(self.values.sum())
        return share_of(happened, happened, len(self.values))

    @property
    def fair_share(self) -> float | None:
        """For a question about one player's win: how often a player wins, over every place and game.

        It is more than one in so many, because a shared win counts for each winner.
        """
        asked = [(each.measure.name, each.test) for each in self.question.event.conditions]
        if asked != [("wins", "yes")] or self.games.rules.together:
            return None
        return float(self.facts.won.mean())

    @property
    def too_rare(self) -> bool:
        return len(self.values) < ENOUGH

    def examples(self, happened: bool) -> Values:
        """The games in which it happened, or did not. For a quantity: from the highest, or the lowest."""
        if self.question.quantity:
            return self.numbers[np.argsort(-self.values if happened else self.values, kind="stable")]
        matching: Values = self.numbers[self.values == happened]
        return matching


def simulated_answer(question: GameQuestion, games: Games) -> SimulatedAnswer[Games]:
    """`games` are from `simulate(count, strategy=question.strategies, rules=rules, seed=seed)`."""
    rules = games.rules
    question.check(rules)
    if games.interrupted:
        raise KeyboardInterrupt
    hours = {measure.hour or rules.hours for measure in question.measures if measure.topic.timed}
    facts = simulated_facts(games.replay, hours)
    fits = question.given.holds(facts, games.games)
    values = question.values(facts, games.games)[fits].astype(np.int64)
    return SimulatedAnswer(question, games, facts, fits.nonzero()[0] + 1, values)
