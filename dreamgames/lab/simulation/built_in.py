"""`random`, `greedy` and `optimal` as tables from a piece and an outcome straight to the next piece."""

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.lab import memory
from dreamgames.lab.bots.strategies import STRATEGIES, Strategy
from dreamgames.lab.exact.optimal import policy_for
from dreamgames.lab.exact.policies import CLOCKWISE, COIN, COUNTERCLOCKWISE, NAMES
from dreamgames.lab.simulation.block import BlockTurn, Mover
from dreamgames.lab.simulation.choices import Ways
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import Codes
from dreamgames.lab.simulation.pieces import pieces_of

# A table with a column for every outcome saves a look-up, but only pays while it stays near the processor.
MAX_FUSED = 2**20
# A larger solved strategy is read where it is, as a table of moves would be twice its size again.
MAX_COPIED = 2**22


class TableMover:
    def __init__(self, rules: Rules, players: int, name: str) -> None:
        pieces, policy = pieces_of(rules), policy_for(rules, players, name)
        self._by_hour = any((choices != policy[0]).any() for choices in policy)
        ring = policy[: None if self._by_hour else 1].reshape(-1, pieces.on_ring, pieces.moves)
        choices = np.pad(
            ring, ((0, 0), (0, pieces.count - pieces.on_ring), (0, 0)), constant_values=CLOCKWISE
        )
        turns = [choices == COUNTERCLOCKWISE, *([choices != CLOCKWISE] if (ring == COIN).any() else [])]
        # [hour, piece, steps and coin]
        table = np.stack(
            [np.where(turn, pieces.after[..., 1], pieces.after[..., 0]) for turn in turns], axis=3
        )
        table = table.reshape(len(ring), pieces.count, -1)
        columns = pieces.move_of * len(turns) + np.arange(len(pieces.move_of)) % len(turns)
        fused = len(ring) * pieces.count * len(columns) <= MAX_FUSED
        self._table = table.take(columns, axis=2) if fused else table
        self._columns = None if fused else columns.astype(np.uint16)

    def __call__(self, turn: BlockTurn) -> None:
        _, pieces, width = self._table.shape
        at = turn.piece.astype(np.int32)
        if self._by_hour:
            at += turn.hour * np.int32(pieces)
        at *= width
        at += turn.outcome if self._columns is None else self._columns.take(turn.outcome, mode="wrap")
        # Every index is in range. Any other mode than "raise" spares NumPy a copy of `out`.
        self._table.take(at, out=turn.piece, mode="wrap")


_table_mover = memory.cached(TableMover)


def ways_of(
    rules: Rules, players: int, name: str, hour: NDArray[np.int8], piece: Codes, outcome: Codes
) -> Ways:
    """The way that a named strategy takes in each game. In the locket, both lead to the same space."""
    pieces, policy = pieces_of(rules), policy_for(rules, players, name)
    on_ring = np.minimum(piece, pieces.on_ring - 1)
    choices = policy[hour, pieces.space_of(on_ring), pieces.dates_of(on_ring), pieces.move_of.take(outcome)]
    return np.where(choices == COIN, outcome & 1, choices).astype(np.uint8)


def named_mover(rules: Rules, players: int, name: str) -> Mover:
    if name != "optimal":
        # The other two take no notice of how many are playing.
        return _table_mover(rules, MAX_PLAYERS, name)
    if policy_for(rules, players, name).size <= MAX_COPIED:
        return _table_mover(rules, players, name)

    def move(turn: BlockTurn) -> None:
        ways = ways_of(rules, players, name, turn.hour, turn.piece, turn.outcome)
        pieces_of(rules).move(turn.piece, turn.outcome, ways)

    return move


def built_in_name(strategy: Strategy) -> str | None:
    return next((name for name in NAMES if STRATEGIES.get(name) is strategy), None)


def built_in_mover(strategy: Strategy, moment: StartingPoint) -> Mover | None:
    name = built_in_name(strategy)
    return None if name is None else named_mover(moment.rules, len(moment.players), name)
