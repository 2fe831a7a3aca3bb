"""What a simulation's rows leave out. It is worked out only if asked for, by running the same spins again."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import Position
from dreamgames.engine.spinners import Spin
from dreamgames.errors import SetupError
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.block import BlockTurn, GameRows, Mover, play_block
from dreamgames.lab.simulation.built_in import named_mover, ways_of
from dreamgames.lab.simulation.choices import Choices, Ways
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import FIRST, Codes, outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of
from dreamgames.lab.simulation.runs import random_bits

# Is given a turn before the move, and the function that makes the move.
Watcher = Callable[[BlockTurn, Mover], None]


class PlayedBlock(NamedTuple):
    """`size` games from the row `first`, which began with the random bits in `state`."""

    first: int
    size: int
    state: Mapping[str, Any]
    choices: Choices


@dataclass(frozen=True)
class Replay:
    """It holds no function, so it can be pickled, and a function changed since makes no difference.

    `built_in` has the name of each place's strategy, or None for a student's own.
    """

    moment: StartingPoint
    built_in: tuple[str | None, ...]
    rows: GameRows
    blocks: list[PlayedBlock]

    def finished_blocks(self) -> Iterator[tuple[PlayedBlock, slice]]:
        """Each block with its rows. After an interrupt, the last has fewer rows than games."""
        games = len(self.rows.turns)
        for block in self.blocks:
            if block.first < games:
                yield block, slice(block.first, min(block.first + block.size, games))

    def play(self, block: PlayedBlock, watcher: Watcher = lambda turn, move: move(turn)) -> Codes:
        """Play a block again. Returns [place, game]: the hand at midnight, as bits."""
        moment, pieces, bits = self.moment, pieces_of(self.moment.rules), random_bits(0)
        players, bits.state = len(self.built_in), dict(block.state)

        def as_chosen(turn: BlockTurn) -> None:
            pieces.move(turn.piece, turn.outcome, block.choices.ways(turn))

        movers = [named_mover(moment.rules, players, name) if name else as_chosen for name in self.built_in]
        watched = [lambda turn: watcher(turn, movers[turn.place])] * players
        source = outcomes_of(moment.rules).source(bits)
        at_midnight = play_block(moment, watched, source, GameRows.blank(players, block.size))
        hands: Codes = pieces.hand_bits(*at_midnight)
        return hands

    def turns_of(self, row: int) -> list[tuple[Spin, int]]:
        """Each simulated turn of one game: its spin, and the way taken."""
        block = next(block for block, rows in self.finished_blocks() if row < rows.stop)
        game, outcomes, turns = row - block.first, outcomes_of(self.moment.rules), []

        def note(turn: BlockTurn, move: Mover) -> None:
            at = int(turn.games.searchsorted(game))
            if at < turn.games.size and turn.games[at] == game and turn.outcome[at] >= FIRST:
                way = self._way(block, turn, slice(at, at + 1))[0]
                turns.append((outcomes.spin(int(turn.outcome[at])), int(way)))
            move(turn)

        self.play(block, note)
        return turns

    def _way(self, block: PlayedBlock, turn: BlockTurn, games: slice) -> Ways:
        if name := self.built_in[turn.place]:
            return ways_of(self.moment.rules, len(self.built_in), name, turn.of(games))
        return block.choices.ways(turn)[games]

    def arrivals(self) -> NDArray[np.int32]:
        """[place, game]: which own turn reached the house, or 0."""
        if any(position.path == "ring" for position in self.moment.positions):
            raise SetupError(
                "Somebody had reached the house before these games began, so that turn is unknown."
            )
        on_ring, turns = pieces_of(self.moment.rules).on_ring, np.zeros(self.rows.cards.shape, np.int32)

        def note(turn: BlockTurn, move: Mover) -> None:
            inside = turn.piece >= on_ring
            move(turn)
            arrived = block.first + turn.games[inside & (turn.piece < on_ring)]
            turns[turn.place, arrived[arrived < rows.stop]] = self._own(turn)

        for block, rows in self.finished_blocks():  # noqa: B007
            self.play(block, note)
        return turns

    # What follows is from the first block of games, whose shares are as fine as a chart can show.

    def spins(self) -> Counter[Spin]:
        """How often each came up, in everybody's turns."""
        block, rows = next(self.finished_blocks())
        outcomes = outcomes_of(self.moment.rules)
        counts = np.zeros(outcomes.count, np.int64)

        def note(turn: BlockTurn, _: Mover) -> None:
            # A spin that was waiting for a direction at the start is the same in every game.
            if turn.number > self.moment.turns:
                counts[:] += np.bincount(turn.outcome[turn.games < rows.stop], minlength=counts.size)

        self.play(block, note)
        seen: Counter[Spin] = Counter()
        for outcome in range(FIRST, outcomes.count):
            seen[outcomes.spin(outcome)] += int(counts[outcome])
        return seen

    def landings(self, place: int, own_turn: int | None) -> dict[Position, float]:
        """The share of games in which a move ended on each space: any move, or that of `own_turn`."""
        (block, rows), index = next(self.finished_blocks()), self._index(place)
        positions, pieces = tables_for(self.moment.rules).positions, pieces_of(self.moment.rules)
        landed = np.zeros((block.size, len(positions)), bool)

        def note(turn: BlockTurn, move: Mover) -> None:
            move(turn)
            if turn.place == index and own_turn in (None, self._own(turn)):
                moved = pieces.move_of.take(turn.outcome) > 0
                landed[turn.games[moved], pieces.position_of.take(turn.piece[moved])] = True

        self.play(block, note)
        return dict(zip(positions[1:], landed[rows, 1:].mean(axis=0).tolist(), strict=True))

    def hands(self, place: int) -> dict[frozenset[str], float]:
        """The share of games that ended with each hand."""
        block, rows = next(self.finished_blocks())
        hands, games = np.unique(self.play(block)[self._index(place), rows], return_counts=True)
        kinds = map(frozenset, map(tables_for(self.moment.rules).kinds_in, hands.tolist()))
        return dict(zip(kinds, (games / rows.stop).tolist(), strict=True))

    def holdings(self, place: int) -> dict[str, float]:
        """The share of games that ended with each card in hand."""
        hands, kinds = self.hands(place), tables_for(self.moment.rules).kinds
        return {kind: sum(share for hand, share in hands.items() if kind in hand) for kind in kinds}

    def _index(self, place: int) -> int:
        if place > len(self.built_in):
            raise SetupError(f"These games have {len(self.built_in)} players, so there is no place {place}.")
        return place - 1

    def _own(self, turn: BlockTurn) -> int:
        return (turn.number - 1) // len(self.built_in) + 1
