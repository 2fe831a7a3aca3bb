"""Strategies as tables, one for each path: [hour after the spin, space, its kinds held, move] -> a choice.

A choice is a set of equally likely ways, as bits, less one. In Together, the kinds held are the table's.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.dream_date_view import LOTS
from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact.tables import RuleTables
from dreamgames.wording import listed

Policy = NDArray[np.uint8]

# The rulebook's choices.
CLOCKWISE: Final = 0
COUNTERCLOCKWISE: Final = 1
COIN: Final = 2
_IN_CHOICE = np.arange(1, 64)[:, None] >> np.arange(6) & 1
# [choice, way]: the chance of going that way.
SHARES = _IN_CHOICE / _IN_CHOICE.sum(axis=1, keepdims=True)
# [choice, lot]: the way that `view.any_of` takes.
BY_LOT = np.array([np.resize(np.flatnonzero(ways), LOTS) for ways in _IN_CHOICE], np.uint8)
NAMES = ("random", "greedy", "optimal")


def checked_strategy(name: object) -> str:
    if callable(name):
        raise SetupError(
            f"Exact answers are for {listed(list(NAMES))}. Try a function of your own with dg.simulate()."
        )
    if not isinstance(name, str) or name.strip().casefold() not in NAMES:
        raise SetupError(f"There is no strategy called {brief(name)}. Choose {listed(list(NAMES), 'or')}.")
    return name.strip().casefold()


def _rows(tables: RuleTables, ring: bool) -> slice:
    """The locket's include the house, as its way out."""
    return slice(tables.house, None) if ring else slice(tables.house + 1)


def shape_of(tables: RuleTables, ring: bool = True) -> tuple[int, int, int, int]:
    rules = tables.rules
    spaces, kinds = len(tables.bits[_rows(tables, ring)]), rules.dates if ring else rules.gifts
    return rules.hours + 1, spaces, 1 << len(kinds), len(tables.moves)


def random_policy(tables: RuleTables, ring: bool = True) -> Policy:
    choices = (1 << tables.ways[_rows(tables, ring), None]) - 2
    return np.broadcast_to(choices.astype(np.uint8), shape_of(tables, ring))


def greedy_policy(tables: RuleTables, ring: bool = True) -> Policy:
    shape, rows = shape_of(tables, ring), _rows(tables, ring)
    lying = (tables.bits >> (0 if ring else len(tables.rules.dates))).astype(np.uint8)
    lacking = ~np.arange(shape[2], dtype=np.uint8)[:, None, None]
    new = np.packbits((lying[tables.destinations[rows]][:, None] & lacking) != 0, axis=3, bitorder="little")
    every = random_policy(tables, ring)[0] + 1
    with_card = new[..., 0] & every
    return np.broadcast_to(np.where(with_card, with_card, every) - 1, shape)
