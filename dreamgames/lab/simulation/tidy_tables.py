"""Simulated games as tables for pandas to ask questions of: a row for each hand, or for each turn."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import kind_at
from dreamgames.engine.spinners import rank
from dreamgames.lab import memory
from dreamgames.lab.exact.hands import column_names
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.block import BLOCK_TURNS, BlockTurn, Mover, blank_array
from dreamgames.lab.simulation.estimates import CHUNK, winners_in
from dreamgames.lab.simulation.outcomes import FIRST, outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of
from dreamgames.lab.simulation.replay import PlayedBlock, Replay
from dreamgames.lab.simulation.results import ROOMY_ROWS

if TYPE_CHECKING:
    import pandas as pd

Columns = dict[str, NDArray[Any]]
# A column of names is stored as their indices.
_NAME = np.int8
_HAND_COLUMNS = {"game": np.int32, "place": np.int16, "cards": np.int16, "won": np.bool_}
_TURN_COLUMNS = {
    "game": np.int32,
    "turn": np.int32,
    "place": np.int16,
    "left": _NAME,
    "right": _NAME,
    "hour": np.int16,
    "path": _NAME,
    "space": np.int16,
    "card": _NAME,
    "cards": np.int16,
}
# A turn is first noted as one number, whose four bytes are these.
_NOTE = np.dtype([("spin_and_hour", "<u2"), ("landing", "u1"), ("cards", "u1")])
_HOUR_BITS = 5
# What playing a block again takes, beside its notes.
_REPLAY_BYTES = 15 * memory.MB
# Added to the position in a note when the move took a card.
_TOOK = 128


def _blank_columns(types: dict[str, Any], rows: int, games: int, what: str) -> Columns:
    """A table of few rows has 64-bit numbers, which no arithmetic of a student's overflows."""
    row_bytes = sum(np.dtype(kind).itemsize for kind in types.values())
    working = _REPLAY_BYTES + _NOTE.itemsize * min(rows, BLOCK_TURNS)
    memory.check_games(games, row_bytes * rows / games, f"A table of the {what} of", working)
    if rows <= ROOMY_ROWS and memory.has_room(3 * row_bytes * rows):
        types = {name: np.int64 if kind in (np.int16, np.int32) else kind for name, kind in types.items()}
    return {name: blank_array(rows, kind) for name, kind in types.items()}


def hands_table(replay: Replay) -> "pd.DataFrame":
    import pandas as pd

    rules, (players, games) = replay.moment.rules, replay.rows.cards.shape
    names = column_names(rules.gifts + rules.dates)
    columns = _blank_columns(
        _HAND_COLUMNS | dict.fromkeys(names.values(), np.bool_), games * players, games, "hands"
    )
    by_game = {name: column.reshape(games, players) for name, column in columns.items()}
    by_game["place"][:] = np.arange(1, players + 1)
    by_game["cards"][:] = replay.rows.cards.T
    for block, rows in replay.finished_blocks():
        hands = replay.play(block)[:, : rows.stop - rows.start].T
        by_game["game"][rows] = np.arange(rows.start, rows.stop)[:, None] + 1
        by_game["won"][rows] = winners_in(replay.rows.standings(rows))[0].T
        for kind, name in names.items():
            by_game[name][rows] = hands & tables_for(rules).hand([kind])
    return pd.DataFrame(columns, copy=False)


def turns_table(replay: Replay) -> "pd.DataFrame":
    import pandas as pd

    moment, turns = replay.moment, replay.rows.turns
    total = int(turns.sum(dtype=np.int64)) - len(turns) * moment.turns_ended
    columns, decoder, done = _blank_columns(_TURN_COLUMNS, total, len(turns), "turns"), _Decoder(replay), 0
    for block, rows in replay.finished_blocks():
        lengths = turns[rows] - moment.turns_ended
        notes = _notes_of(replay, block, lengths)
        ends = lengths.cumsum()
        # A few games at a time, which stay in the processor's cache.
        batch = max(1, CHUNK * len(lengths) // max(1, len(notes)))
        for first in range(0, len(lengths), batch):
            some = lengths[first : first + batch]
            start, stop = ends[first] - some[0], ends[first + len(some) - 1]
            part = {name: column[done + start : done + stop] for name, column in columns.items()}
            decoder.fill(part, notes[start:stop], rows.start + first + 1, some)
        done += len(notes)
    named = {
        name: pd.Categorical.from_codes(columns[name], pd.Index(names), validate=False)
        for name, names in decoder.names.items()
    }
    return pd.DataFrame(columns | named, copy=False)


def _notes_of(replay: Replay, block: PlayedBlock, lengths: NDArray[np.int32]) -> NDArray[Any]:
    """A note of every turn in a block, game after game."""
    pieces, total = pieces_of(replay.moment.rules), int(lengths.sum())
    # The idle turns of games that are over, and any game that an interrupt cut off, go past the end.
    notes = blank_array(total + 1, "<u4")
    starts = np.full(block.size, total)
    starts[: len(lengths)] = lengths.cumsum() - lengths
    codes, lots = np.arange(pieces.count), outcomes_of(replay.moment.rules).lots
    dates = np.where(codes < pieces.on_ring, np.bitwise_count(pieces.dates_of(codes)), 0).astype(np.uint32)
    gifts = np.where(codes < pieces.on_ring, 0, np.bitwise_count(pieces.gifts_of(codes))).astype(np.uint32)
    by_piece, by_locket = dates << 24 | pieces.position_of.astype(np.uint32) << 16, gifts << 24

    def noted(turn: BlockTurn) -> NDArray[Any]:
        note: NDArray[Any] = by_piece.take(turn.piece)
        note += by_locket.take(np.maximum(turn.piece, turn.last_in_locket))
        return note

    def note_turn(turn: BlockTurn, move: Mover) -> None:
        before = noted(turn)
        move(turn)
        note: NDArray[Any] = noted(turn)
        took = note >> 24 > before >> 24
        note += took * np.uint32(_TOOK << 16)
        spin = (turn.outcome - FIRST) // lots
        note += (spin << _HOUR_BITS) + turn.hour.view(np.uint8)
        at = starts.take(turn.games) + turn.step
        np.putmask(at, turn.outcome < FIRST, total)
        notes.put(at, note, mode="clip")

    replay.play(block, note_turn)
    return notes[:total].view(_NOTE)


class _Decoder:
    """From notes of turns to columns. `names` has the names that each column of indices stands for."""

    def __init__(self, replay: Replay) -> None:
        self._moment, rules = replay.moment, replay.moment.rules
        faces = sorted({*rules.spinners[0], *rules.spinners[1]}, key=rank)
        paths, kinds = ["locket", "ring"], [*rules.gifts, *rules.dates]
        self.names: dict[str, list[Any]] = {"left": faces, "right": faces, "path": paths, "card": kinds}
        outcomes, positions = outcomes_of(rules), tables_for(rules).positions
        self._left, self._right = np.array([list(map(faces.index, spin)) for spin in outcomes.spins], _NAME).T
        self._path, self._space, self._card = np.full((3, 2 * _TOOK), -1, _NAME)
        for index, position in enumerate(positions):
            self._path[index::_TOOK], self._space[index::_TOOK] = paths.index(position.path), position.space
            if kind := kind_at(rules, position):
                self._card[index + _TOOK] = kinds.index(kind)

    def fill(
        self, columns: Columns, notes: NDArray[Any], first_game: int, lengths: NDArray[np.int32]
    ) -> None:
        moment = self._moment
        steps = np.arange(len(notes)) - np.repeat(lengths.cumsum() - lengths, lengths)
        places = (moment.place + np.arange(lengths.max())) % len(moment.players) + 1
        spins = (notes["spin_and_hour"] >> _HOUR_BITS).astype(np.intp)
        landings = notes["landing"].astype(np.intp)
        columns["game"][:] = np.repeat(np.arange(len(lengths), dtype=np.int32) + first_game, lengths)
        columns["turn"][:] = steps + (moment.turns_ended + 1)
        columns["place"][:] = places.astype(np.int8).take(steps)
        columns["left"][:], columns["right"][:] = self._left.take(spins), self._right.take(spins)
        columns["hour"][:] = notes["spin_and_hour"] & (2**_HOUR_BITS - 1)
        columns["path"][:], columns["space"][:] = self._path.take(landings), self._space.take(landings)
        columns["card"][:], columns["cards"][:] = self._card.take(landings), notes["cards"]
