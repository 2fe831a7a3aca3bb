"""The engine's rules as NumPy tables, for the solver and the simulator.

A position is its index in `all_positions`: the start is 0, and the ring begins at `house`.
A hand is a set of bits: the dates from bit 0, then the gifts. So `hand & all_dates` is the dates held.
A move is the distances that a spin allows, by its index in `moves`. In the rulebook's game that is its steps.
A way is one of a move's options, by its index in a view's.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import (
    DIRECTIONS,
    HOUSE,
    Position,
    all_positions,
    destination,
    kind_at,
    ways_to_go,
)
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
    moves: tuple[tuple[int, ...], ...]
    """The first is that of two clocks."""
    destinations: Ints
    """[position, move, way]. Where there are fewer ways than room for them, the first is repeated."""
    ways: Ints
    """[position, move]: how many there are."""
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
    """[tick, move]: the chance of such a spin."""
    clock: Floats
    """[tick, hour before midnight, hour after the spin]: 1 where that tick leads."""

    @property
    def all_dates(self) -> int:
        return (1 << len(self.rules.dates)) - 1

    @property
    def all_kinds(self) -> int:
        return (1 << len(self.kinds)) - 1

    def move(self, spin: Spin) -> int:
        return self.moves.index(spin.distances(self.rules.picks))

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


def moves_of(rules: Rules) -> tuple[tuple[int, ...], ...]:
    if rules.picks:
        return tuple(sorted({(0,), *(spin.distances(picks=True) for spin in spin_chances(rules.spinners))}))
    return tuple((steps,) for steps in range(max(rules.distances) + 1))


@memory.cached
def tables_for(rules: Rules) -> RuleTables:
    positions = tuple(all_positions(rules))
    index = {position: number for number, position in enumerate(positions)}
    kinds = rules.dates + rules.gifts
    spins = tuple(Spin(*faces) for faces in product(*rules.spinners))
    steps, moves = range(max(rules.distances) + 1), moves_of(rules)
    weights = np.zeros((len(TICKS), len(moves)))
    clock = np.zeros((len(TICKS), rules.hours, rules.hours + 1))
    chances = spin_chances(rules.spinners)
    for spin, chance in chances.items():
        weights[TICKS.index(spin.tick), moves.index(spin.distances(rules.picks))] += float(chance)
    after = {spin: [next_hour(hour, spin) for hour in range(rules.hours)] for spin in chances}
    for spin, hours in after.items():
        clock[TICKS.index(spin.tick), range(rules.hours), hours] = 1
    ends = [index[destination(rules, *move)] for move in product(positions, steps, DIRECTIONS)]
    walks = np.array(ends).reshape(len(positions), len(steps), len(DIRECTIONS))
    options = [
        [walks[index[at], far, DIRECTIONS.index(direction)] for direction, far in ways_to_go(rules, at, move)]
        for at, move in product(positions, moves)
    ]
    most = len(DIRECTIONS) * max(map(len, moves))
    padded = [row + row[:1] * (most - len(row)) for row in options]
    lying = [kind_at(rules, position) for position in positions]
    return RuleTables(
        rules=rules,
        positions=positions,
        house=index[HOUSE],
        kinds=kinds,
        moves=moves,
        destinations=frozen(np.array(padded).reshape(len(positions), len(moves), most)),
        ways=frozen(np.array(list(map(len, options))).reshape(len(positions), len(moves))),
        bits=frozen(np.array([1 << kinds.index(kind) if kind else 0 for kind in lying])),
        spins=spins,
        steps=frozen(np.array([spin.steps for spin in spins])),
        ticks=frozen(np.array([spin.tick for spin in spins])),
        next_hours=frozen(np.array([after[spin] for spin in spins]).T.copy()),
        weights=frozen(weights),
        clock=frozen(clock),
    )
