"""The engine's rules as NumPy tables, for the solver and the simulator.

A position is its index in `all_positions`: the start is 0, and the ring begins at `house`.
A hand is a set of bits: the dates from bit 0, then the gifts. So `hand & all_dates` is the dates held.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import DIRECTIONS, HOUSE, Position, all_positions, destination, kind_at
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin, next_hour, spin_chances
from dreamgames.lab import memory

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Array = TypeVar("Array", bound=NDArray[Any])

TICKS = (-1, 0, 1)


@dataclass(frozen=True, eq=False)
class RuleTables:
    """Read-only arrays. An axis called tick follows `TICKS`, and direction follows `DIRECTIONS`."""

    rules: Rules
    positions: tuple[Position, ...]
    house: int
    kinds: tuple[str, ...]
    """The kind of each bit of a hand."""
    destinations: Ints
    """[position, steps, direction], with steps from 0 to the longest move."""
    bits: Ints
    """[position]: the bit of the card there, or 0."""
    spins: tuple[Spin, ...]
    """Every pair of faces, all equally likely, in the order in which the engine numbers them."""
    steps: Ints
    """[spin]"""
    ticks: Ints
    """[spin]: -1, 0 or 1."""
    next_hours: Ints
    """[hour before midnight, spin]"""
    weights: Floats
    """[tick, steps]: the chance of such a spin."""
    clock: Floats
    """[tick, hour before midnight, hour after the spin]: 1 where that tick leads."""

    @property
    def all_dates(self) -> int:
        return (1 << len(self.rules.dates)) - 1

    def index(self, position: Position) -> int:
        return position.space + (self.house if position.path == "ring" else 0)

    def hand(self, kinds: Iterable[str]) -> int:
        return sum(1 << self.kinds.index(kind) for kind in kinds)

    def kinds_in(self, hand: int) -> tuple[str, ...]:
        return tuple(kind for bit, kind in enumerate(self.kinds) if hand >> bit & 1)


def frozen(array: Array) -> Array:
    """Cached arrays are shared, so nobody may write to them."""
    array.flags.writeable = False
    return array


@memory.cached
def tables_for(rules: Rules) -> RuleTables:
    positions = tuple(all_positions(rules))
    index = {position: number for number, position in enumerate(positions)}
    kinds = rules.dates + rules.gifts
    spins = tuple(Spin(*faces) for faces in product(*rules.spinners))
    moves = range(max(spin.steps for spin in spins) + 1)
    weights = np.zeros((len(TICKS), len(moves)))
    clock = np.zeros((len(TICKS), rules.hours, rules.hours + 1))
    chances = spin_chances(rules.spinners)
    for spin, chance in chances.items():
        weights[TICKS.index(spin.tick), spin.steps] += float(chance)
    after = {spin: [next_hour(hour, spin) for hour in range(rules.hours)] for spin in chances}
    for spin, hours in after.items():
        clock[TICKS.index(spin.tick), range(rules.hours), hours] = 1
    ends = [index[destination(rules, *move)] for move in product(positions, moves, DIRECTIONS)]
    lying = [kind_at(rules, position) for position in positions]
    return RuleTables(
        rules=rules,
        positions=positions,
        house=index[HOUSE],
        kinds=kinds,
        destinations=frozen(np.array(ends).reshape(len(positions), len(moves), len(DIRECTIONS))),
        bits=frozen(np.array([1 << kinds.index(kind) if kind else 0 for kind in lying])),
        spins=spins,
        steps=frozen(np.array([spin.steps for spin in spins])),
        ticks=frozen(np.array([spin.tick for spin in spins])),
        next_hours=frozen(np.array([after[spin] for spin in spins]).T.copy()),
        weights=frozen(weights),
        clock=frozen(clock),
    )
