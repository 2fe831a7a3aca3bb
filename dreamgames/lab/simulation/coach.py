"""What the coach tells the player whose turn it is. It reads only their view."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dreamgames.engine.board import Direction, Position
from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.engine.rules import Rules
from dreamgames.errors import IllegalActionError
from dreamgames.lab.bots.strategies import STRATEGIES
from dreamgames.lab.exact import clock, outlook
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.built_in import built_in_mover, built_in_name
from dreamgames.lab.simulation.estimates import Estimate, share_of
from dreamgames.lab.simulation.forecast import Players, forecast
from dreamgames.lab.simulation.lineup import checked_strategy
from dreamgames.lab.simulation.moment import beginning, starting_point
from dreamgames.lab.simulation.pieces import pieces_of
from dreamgames.lab.simulation.table_chance import option_chances, table_chance
from dreamgames.lab.simulation.variant_advice import recommendation
from dreamgames.render.numbers import percent

TURNS, CALLS = 1_500_000, 2000
# Expected cards are shown to so many places, and a lead that does not show is not worth a recommendation.
PLACES_SHOWN = 2
SAME = 0.005


class TurnsLeft(NamedTuple):
    """Everybody's spins still to come: from `low` to `high` in at least 90% of games."""

    mean: float
    low: int
    high: int


@dataclass(frozen=True)
class Advice:
    """`option_values`, `best_option` and `reason` are empty unless there is a move to choose.

    An option's value is the hand at midnight with best play from then on, or in Together the table's chance.
    `best_option` is None too if all are as good. `heat` is where this turn's move ends.
    `win_chances` is by name, in turn order, with a shared win split evenly. `outright_chances` are of winning
    alone, and `tie_chances` of being one of several winners. `assumption` says how people are taken to play.
    """

    card_chance: float
    option_values: Mapping[Option, float]
    best_option: Option | None
    reason: str
    turns_left: TurnsLeft
    heat: Mapping[Position, float]
    win_chances: Mapping[str, Estimate]
    assumption: str
    outright_chances: Mapping[str, Estimate]
    tie_chances: Mapping[str, float]

    @property
    def expected_cards(self) -> dict[Direction, float]:
        """The value of each direction's best option."""
        ranked = sorted(self.option_values.items(), key=lambda item: item[1])
        return {option.direction: value for option, value in ranked}

    @property
    def best(self) -> Direction | None:
        return self.best_option.direction if self.best_option else None


def warm_up(rules: Rules, players: int) -> None:
    """Solve these rules and build their tables, so that the first advice is as quick as the rest."""
    for strategy in STRATEGIES.values():
        built_in_mover(strategy, beginning(rules, players))


def advice(view: DreamDateView, strategies: Players) -> Advice:
    """`strategies` are in turn order, with None for a person. The same view always gets the same advice."""
    if view.phase not in ("spin", "move"):
        raise IllegalActionError("The coach helps between the opening spin and midnight.")
    if view.me != view.turn:
        raise IllegalActionError(f"The coach helps whoever has the turn: {view.turn}, not {view.me}.")
    wins = (_together if view.rules.together else _rivals)(view, strategies)
    mine = strategies[view.place - 1]
    habit = (None if mine is None else built_in_name(checked_strategy(mine))) or "greedy"
    values = {}
    if view.options and view.rules.together:
        values = {option: found.chance for option, found in option_chances(view, strategies).items()}
    elif view.options:
        values = outlook.option_values(view)
    recommend = recommendation if view.rules.is_variant else _recommendation
    best, reason = recommend(view, values) if values else (None, "")
    turns_left = _turns_left(view.rules, view.hour)
    heat = outlook.landing_chances(view, habit)
    return Advice(outlook.card_chance(view, habit), values, best, reason, turns_left, heat, *wins)


class _Wins(NamedTuple):
    chances: dict[str, Estimate]
    assumption: str
    outright: dict[str, Estimate]
    tied: dict[str, float]


def _rivals(view: DreamDateView, strategies: Players) -> _Wins:
    wins = forecast([starting_point(view)], strategies, TURNS, CALLS)
    tally = wins.tallies[0]
    alone = dict(zip(view.players, tally.alone.tolist(), strict=True))
    return _Wins(
        dict(zip(view.players, wins.chances[0], strict=True)),
        wins.assumption,
        {name: share_of(won, won, tally.games) for name, won in alone.items()},
        dict(zip(view.players, (tally.together / tally.games).tolist(), strict=True)),
    )


def _together(view: DreamDateView, strategies: Players) -> _Wins:
    found = table_chance(view, strategies)
    chances = dict.fromkeys(view.players, found.estimate)
    return _Wins(chances, found.assumption, chances, dict.fromkeys(view.players, 0.0))


@lru_cache(maxsize=64)
def _turns_left(rules: Rules, hour: int) -> TurnsLeft:
    low, high = np.searchsorted(clock.turns_left(rules, hour).cumsum(), (0.05, 0.95)).tolist()
    return TurnsLeft(float(clock.mean_turns_left(rules, hour)), low, high)


def _recommendation(view: DreamDateView, values: Mapping[Option, float]) -> tuple[Option | None, str]:
    better, worse = sorted(view.options, key=lambda option: -values[option])
    more, fewer = values[better], values[worse]
    if more - fewer < SAME or round(more, PLACES_SHOWN) == round(fewer, PLACES_SHOWN):
        return None, f"Either way will do: {_why_equal(view, better, worse)}."
    return better, f"Go {better.direction}: {_why_better(view, better, worse)}."


def _why_equal(view: DreamDateView, one: Option, other: Option) -> str:
    if one.space == other.space:
        return "both land on the same space"
    if not view.missing:
        return "there is no card left for you to collect"
    if one.new_card != other.new_card:
        return f"you can take the {(one if one.new_card else other).kind} card now or make up for it later"
    now = "both give you a new card" if one.new_card else "neither gives you a new card"
    return (
        f"{now}, and {'both leave you about as well placed' if view.hours_left else 'this is the last move'}"
    )


def _why_better(view: DreamDateView, better: Option, worse: Option) -> str:
    if better.new_card and not worse.new_card:
        return f"you get the {better.kind} card, and the other way gives you nothing new"
    if worse.new_card and not better.new_card:
        return f"you miss the {worse.kind} card for now, but that space leads to more cards later"
    now = "both ways give you a new card" if better.new_card else "neither way gives you a new card"
    here, there = (_next_card_chance(view, option) for option in (better, worse))
    if here > there and percent(here, 0) != percent(there, 0):
        chances = f"{percent(here, 0)} instead of {percent(there, 0)}"
        return f"{now}, but from there your chance of one next turn is {chances}"
    return f"{now}, but that space makes your missing cards easier to reach over the next few turns"


def _next_card_chance(view: DreamDateView, option: Option) -> float:
    """The chance that a spin from where `option` ends puts a new card within reach."""
    pieces = pieces_of(view.rules)
    held = [*view.cards, option.kind] if option.kind and option.new_card else view.cards
    within_reach = pieces.new_cards[pieces.code(Position("ring", option.space), held)] > 0
    return float(tables_for(view.rules).weights.sum(axis=0) @ within_reach)
