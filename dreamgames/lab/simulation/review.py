"""A finished game looked back on: who was likely to win when, and how much was luck.

`names` and `strategies` are by seat, with None for a person's strategy.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dreamgames.engine.dream_date import MoveAction, State, Step, turn_order
from dreamgames.engine.dream_date_view import view_of
from dreamgames.errors import IllegalActionError
from dreamgames.lab.exact import outlook
from dreamgames.lab.exact.optimal import TIE
from dreamgames.lab.simulation.estimates import Estimate
from dreamgames.lab.simulation.forecast import Players, forecast
from dreamgames.lab.simulation.moment import starting_point

# The work for a whole game. A game of more turns than MOST_MOMENTS is looked at every few turns.
TURNS, CALLS = 24_000_000, 20_000
MOST_MOMENTS, FEWEST_MOMENTS = 150, 20
# Moments times the game's turns. A very long game costs this, however few games are simulated.
STEPS = 20_000
# Multiples of this add up with no rounding.
_GRAIN = 2.0**-40


class WinChances(NamedTuple):
    """Each player's chance after each of `turns`, from 0 to the last. Names are in turn order."""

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


def _between_turns(start: State, steps: Sequence[Step]) -> list[State]:
    if not steps or steps[-1].state.phase != "over":
        raise IllegalActionError("A game is reviewed after midnight, and this one is still going.")
    return [state for state in (start, *(step.state for step in steps)) if state.phase in ("spin", "over")]


def win_chances(start: State, steps: Sequence[Step], names: Sequence[str], strategies: Players) -> WinChances:
    states = _between_turns(start, steps)
    count = min(len(states), MOST_MOMENTS, max(FEWEST_MOMENTS, STEPS // len(states)))
    states = [states[index] for index in np.linspace(0, len(states) - 1, count).round().astype(int)]
    moments = [starting_point(view_of(state, names, state.turn)) for state in states]
    found = forecast(moments, [strategies[seat] for seat in turn_order(states[0])], TURNS // count, CALLS)
    chances = dict(zip(moments[0].players, zip(*found.chances, strict=True), strict=True))
    return WinChances(tuple(state.turns for state in states), chances, found.assumption)


def card_splits(start: State, steps: Sequence[Step], names: Sequence[str]) -> dict[str, Split]:
    """By name, in turn order."""
    first, *_, last = _between_turns(start, steps)
    lost = [0.0] * len(names)
    for before, step in zip((start, *(step.state for step in steps)), steps, strict=False):
        if isinstance(step.action, MoveAction):
            values = outlook.direction_values(view_of(before, names, before.turn))
            loss = max(values.values()) - values[step.action.direction or "clockwise"]
            lost[before.turn] += loss if loss > 2 * TIE else 0
    splits = {}
    for seat in turn_order(first):
        mean = outlook.expected_cards(view_of(first, names, seat))
        cards, expected, choices = len(last.hands[seat]), _grained(mean), _grained(-lost[seat])
        splits[names[seat]] = Split(cards, expected, cards - expected - choices, choices)
    return splits


def _grained(number: float) -> float:
    return round(number / _GRAIN) * _GRAIN
