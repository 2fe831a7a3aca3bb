"""Strategies as tables: [hour after the spin, ring space, dates held, steps] -> a choice."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact.tables import RuleTables
from dreamgames.wording import listed

Policy = NDArray[np.uint8]

# The first two are indices into `DIRECTIONS`.
CLOCKWISE: Final = 0
COUNTERCLOCKWISE: Final = 1
COIN: Final = 2
# The chance of going counterclockwise, by choice.
TURNING = np.array([0, 1, 0.5])
NAMES = ("random", "greedy", "optimal")


def checked_strategy(name: object) -> str:
    if callable(name):
        raise SetupError(
            f"Exact answers are for {listed(list(NAMES))}. Try a function of your own with dg.simulate()."
        )
    if not isinstance(name, str) or name.strip().casefold() not in NAMES:
        raise SetupError(f"There is no strategy called {brief(name)}. Choose {listed(list(NAMES), 'or')}.")
    return name.strip().casefold()


def shape_of(tables: RuleTables) -> tuple[int, int, int, int]:
    return tables.rules.hours + 1, len(tables.rules.ring), tables.all_dates + 1, tables.weights.shape[1]


def random_policy(tables: RuleTables) -> Policy:
    return np.broadcast_to(np.uint8(COIN), shape_of(tables))


def greedy_policy(tables: RuleTables) -> Policy:
    lying = tables.bits[tables.destinations[tables.house :]]
    new = (lying[:, None] & ~np.arange(tables.all_dates + 1)[:, None, None]) != 0
    choices = np.where(new[..., CLOCKWISE] == new[..., COUNTERCLOCKWISE], COIN, new[..., COUNTERCLOCKWISE])
    return np.broadcast_to(choices.astype(np.uint8), shape_of(tables))
