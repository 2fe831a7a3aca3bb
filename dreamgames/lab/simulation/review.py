"""A finished game looked back on: who was likely to win when, and how much was luck.

`names` and `strategies` are by seat, with None for a person's strategy.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dreamgames.engine.board import Position
from dreamgames.engine.dream_date import MoveAction, State, Step, turn_order
from dreamgames.engine.dream_date_view import Option, view_of
from dreamgames.engine.spinners import Spin
from dreamgames.errors import IllegalActionError
from dreamgames.lab.exact import outlook
from dreamgames.lab.exact.optimal import TIE
from dreamgames.lab.simulation.estimates import Estimate
from dreamgames.lab.simulation.forecast import Players, forecast
from dreamgames.lab.simulation.moment import starting_point
from dreamgames.lab.simulation.table_chance import table_chance

# The work for a whole game. A game of more turns than MOST_MOMENTS is looked at every few turns.
TURNS, CALLS = 24_000_000, 20_000
MOST_MOMENTS, FEWEST_MOMENTS = 150, 20
# Moments times the game's turns. A very long game costs this, however few games are simulated.
STEPS = 20_000
TABLE = "The table"
# Best play in Together gives up less of a chance than this to take a card.
_SURE = 1e-7
# Multiples of this add up with no rounding.
_GRAIN = 2.0**-40


class WinChances(NamedTuple):
    """Each player's chance after each of `turns`, from 0 to the last. Names are in turn order.

    In Together there is one name, `TABLE`.
    """

    turns: tuple[int, ...]
    chances: dict[str, tuple[Estimate, ...]]
    assumption: str


class Split(NamedTuple):
    """`expected + luck + choices == cards`.

    `expected` is what best play averages from that place in the turn order. `choices` is what the player's
    directions gave up, each judged on what was known then, so it is 0 at best. `luck` is what the spins did.
    """

    cards: int
    expected: float
    luck: float
    choices: float


class Decision(NamedTuple):
    """A move that `seat` chose on the game's `turn`, beside the best, each judged on what was known then.

    A value is expected cards, or in Together the chance to win. `next_best` is that of the runner-up.
    """

    turn: int
    seat: int
    spin: Spin
    position: Position
    chosen: Option
    better: Option
    chance: float
    best_chance: float
    next_best: float

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


def _between_turns(start: State, steps: Sequence[Step]) -> list[State]:
    if not steps or steps[-1].state.phase != "over":
        raise IllegalActionError("A game is reviewed after midnight, and this one is still going.")
    return [state for state in (start, *(step.state for step in steps)) if state.phase in ("spin", "over")]


def win_chances(start: State, steps: Sequence[Step], names: Sequence[str], strategies: Players) -> WinChances:
    states = _between_turns(start, steps)
    count = min(len(states), MOST_MOMENTS, max(FEWEST_MOMENTS, STEPS // len(states)))
    states = [states[index] for index in np.linspace(0, len(states) - 1, count).round().astype(int)]
    views = [view_of(state, names, state.turn) for state in states]
    in_order = [strategies[seat] for seat in turn_order(states[0])]
    if start.rules.together:
        line = [table_chance(view, in_order) for view in views]
        turns = tuple(state.turns for state in states)
        return WinChances(turns, {TABLE: tuple(each.estimate for each in line)}, line[0].assumption)
    moments = list(map(starting_point, views))
    found = forecast(moments, in_order, TURNS // count, CALLS)
    chances = dict(zip(moments[0].players, zip(*found.chances, strict=True), strict=True))
    return WinChances(tuple(state.turns for state in states), chances, found.assumption)


def decisions(start: State, steps: Sequence[Step], names: Sequence[str]) -> list[Decision]:
    """Every choice so far. With several players in Together, none has an exact value, so there are none."""
    found: list[Decision] = []
    if start.rules.together and len(names) > 1:
        return found
    for before, step in zip((start, *(step.state for step in steps)), steps, strict=False):
        if isinstance(step.action, MoveAction) and before.spin:
            view, end = view_of(before, names, before.turn), step.state.positions[before.turn]
            values = outlook.option_values(view)
            chosen = next(option for option in values if option.position == end)
            better, runner_up, *_ = sorted(values, key=lambda option: -values[option])
            if values[better] - values[chosen] <= (_SURE if start.rules.together else 2 * TIE):
                better = chosen
            worth = values[chosen], values[better], values[runner_up]
            found.append(
                Decision(before.turns, before.turn, before.spin, view.position, chosen, better, *worth)
            )
    return found


def card_splits(start: State, steps: Sequence[Step], names: Sequence[str]) -> dict[str, Split]:
    """By name, in turn order. Together is not played for one's own cards, so it has none."""
    first, *_, last = _between_turns(start, steps)
    if start.rules.together:
        return {}
    lost = [0.0] * len(names)
    for decision in decisions(start, steps, names):
        lost[decision.seat] += decision.cost
    splits = {}
    for seat in turn_order(first):
        mean = outlook.expected_cards(view_of(first, names, seat))
        cards, expected, choices = len(last.hands[seat]), _grained(mean), _grained(-lost[seat])
        splits[names[seat]] = Split(cards, expected, cards - expected - choices, choices)
    return splits


def _grained(number: float) -> float:
    return round(number / _GRAIN) * _GRAIN
