"""`random`, `greedy` and `optimal` as tables from a piece and an outcome straight to the next piece."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.dream_date_view import LOTS
from dreamgames.engine.rules import Rules
from dreamgames.lab import memory
from dreamgames.lab.bots.strategies import STRATEGIES, Strategy
from dreamgames.lab.exact.optimal import policy_for
from dreamgames.lab.exact.policies import BY_LOT, NAMES, Policy
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.block import BlockTurn, Mover
from dreamgames.lab.simulation.choices import Ways
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of

# A table with a column for every outcome saves a look-up, but only pays while it stays near the processor.
MAX_FUSED = 2**20
# A larger solved strategy is read where it is, as a table of moves would be twice its size again.
MAX_COPIED = 2**22


def _choices_by_piece(rules: Rules, players: int, name: str) -> Policy:
    """[hour, piece, move], with one hour standing for all if the strategy ignores them."""
    pieces, ring = pieces_of(rules), policy_for(rules, players, name)
    in_locket = np.arange(pieces.on_ring, pieces.count)
    locket = policy_for(rules, players, name, ring=False)
    hours = None if any((choices != each[0]).any() for each in (ring, locket) for choices in each) else 1
    inside = locket[:hours, pieces.position_of[in_locket], pieces.gifts_of(in_locket)]
    return np.concatenate([ring[:hours].reshape(-1, pieces.on_ring, pieces.moves), inside], axis=1)


def _row_of(turn: BlockTurn, table: NDArray[Any]) -> NDArray[np.int32]:
    """Where each game's row begins in a flat `table[hour, piece, column]`."""
    hours, pieces, width = table.shape
    at = turn.piece.astype(np.int32)
    if hours > 1:
        at += turn.hour * np.int32(pieces)
    at *= width
    return at


class TableMover:
    """For a strategy that needs no more chance than a coin."""

    def __init__(self, rules: Rules, players: int, name: str) -> None:
        pieces, choices = pieces_of(rules), _choices_by_piece(rules, players, name)
        lots = 2 if (choices & (choices + 1)).any() else 1
        first_ways = np.arange(0, pieces.after.size, pieces.ways).reshape(pieces.count, -1, 1)
        # [hour, piece, move and coin]
        table = np.stack([pieces.after.take(first_ways + BY_LOT[each, :lots]) for each in choices])
        table = table.reshape(len(choices), pieces.count, -1)
        columns = pieces.move_of * lots + np.arange(len(pieces.move_of)) % lots
        fused = len(choices) * pieces.count * len(columns) <= MAX_FUSED
        self._table = table.take(columns, axis=2) if fused else table
        self._columns = None if fused else columns.astype(np.uint16)

    def __call__(self, turn: BlockTurn) -> None:
        at = _row_of(turn, self._table)
        at += turn.outcome if self._columns is None else self._columns.take(turn.outcome, mode="wrap")
        # Every index is in range. Any other mode than "raise" spares NumPy a copy of `out`.
        self._table.take(at, out=turn.piece, mode="wrap")


class LotMover:
    """For `random` and `greedy` in Take your pick. A menu is what each lot adds to the piece's code."""

    def __init__(self, rules: Rules, players: int, name: str) -> None:
        pieces, choices = pieces_of(rules), _choices_by_piece(rules, players, name)[0]
        # The place, the move, the choice and the cards in reach settle a menu.
        moves = pieces.position_of[:, None] * pieces.moves + np.arange(pieces.moves)
        keys = (moves << 8 | choices) << 8 | pieces.new_cards & (choices + 1)
        # Entering the ring wipes the gifts from a code, so there the hand matters too.
        keys = keys << 4 | pieces.held[:, None] >> len(rules.dates)
        _, example, menu_of = np.unique(keys, return_index=True, return_inverse=True)
        piece, move = np.divmod(example[:, None], pieces.moves)
        self._menus = (pieces.after[piece, move, BY_LOT[choices.take(example)]] - piece).astype(np.uint16)
        self._table = (menu_of.reshape(1, *choices.shape) * LOTS).astype(np.int32)
        self._moves, self._outcomes = pieces.move_of.astype(np.uint8), outcomes_of(rules)

    def __call__(self, turn: BlockTurn) -> None:
        at = _row_of(turn, self._table)
        at += self._moves.take(turn.outcome, mode="wrap")
        at = self._table.take(at, mode="wrap")
        at += self._outcomes.lot(turn.outcome)
        np.add(turn.piece, self._menus.take(at, mode="wrap"), out=turn.piece)


@memory.cached
def _table_mover(rules: Rules, players: int, name: str) -> Mover:
    return (LotMover if rules.picks and name != "optimal" else TableMover)(rules, players, name)


def ways_of(rules: Rules, players: int, name: str, turn: BlockTurn) -> Ways:
    """The way that a named strategy takes in each game."""
    pieces, tables = pieces_of(rules), tables_for(rules)
    hand = pieces.held.take(turn.piece) if turn.shared is None else turn.shared
    at, move = pieces.position_of.take(turn.piece), pieces.move_of.take(turn.outcome)
    on_ring = (turn.hour, np.maximum(at - tables.house, 0), hand & tables.all_dates, move)
    choices = policy_for(rules, players, name)[on_ring]
    inside = (at < tables.house).nonzero()[0]
    in_locket = (turn.hour[inside], at[inside], hand[inside] >> len(rules.dates), move[inside])
    choices[inside] = policy_for(rules, players, name, ring=False)[in_locket]
    ways: Ways = BY_LOT.take(choices * np.intp(LOTS) + outcomes_of(rules).lot(turn.outcome))
    return ways


def named_mover(rules: Rules, players: int, name: str) -> Mover:
    pieces, policy = pieces_of(rules), policy_for(rules, players, name)
    size = policy.size if name == "optimal" else policy[0].size * pieces.ways
    if not rules.together and size <= MAX_COPIED:
        # The other two take no notice of how many are playing.
        return _table_mover(rules, players if name == "optimal" else MAX_PLAYERS, name)
    return lambda turn: pieces.move(turn.piece, turn.outcome, ways_of(rules, players, name, turn))


def built_in_name(strategy: Strategy) -> str | None:
    return next((name for name in NAMES if STRATEGIES.get(name) is strategy), None)


def built_in_mover(strategy: Strategy, moment: StartingPoint) -> Mover | None:
    name = built_in_name(strategy)
    return None if name is None else named_mover(moment.rules, len(moment.players), name)
