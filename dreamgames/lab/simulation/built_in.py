"""`random`, `greedy` and `optimal` as tables from a piece and an outcome straight to the next piece."""

from functools import lru_cache

import numpy as np

from dreamgames.engine.rules import Rules
from dreamgames.lab.bots.strategies import STRATEGIES, Strategy
from dreamgames.lab.exact.optimal import policy_for
from dreamgames.lab.exact.policies import CLOCKWISE, COIN, COUNTERCLOCKWISE, NAMES
from dreamgames.lab.simulation.kernel import Mover, Turn
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.pieces import pieces_of

# A table with a column for every outcome saves a look-up, but only pays while it stays near the processor.
MAX_FUSED = 2**20


class TableMover:
    def __init__(self, rules: Rules, players: int, name: str) -> None:
        pieces, policy = pieces_of(rules), policy_for(rules, players, name)
        self._by_hour = bool((policy != policy[0]).any())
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

    def __call__(self, turn: Turn) -> None:
        _, pieces, width = self._table.shape
        at = turn.piece.astype(np.int32)
        if self._by_hour:
            at += turn.hour * np.int32(pieces)
        at *= width
        at += turn.outcome if self._columns is None else self._columns.take(turn.outcome, mode="wrap")
        # Every index is in range. Any other mode than "raise" spares NumPy a copy of `out`.
        self._table.take(at, out=turn.piece, mode="wrap")


_table_mover = lru_cache(maxsize=9)(TableMover)


def built_in_name(strategy: Strategy) -> str | None:
    return next((name for name in NAMES if STRATEGIES.get(name) is strategy), None)


def built_in_mover(strategy: Strategy, moment: StartingPoint) -> Mover | None:
    name = built_in_name(strategy)
    return None if name is None else _table_mover(moment.rules, len(moment.players), name)
