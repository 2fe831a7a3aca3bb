"""What a simulation's rows leave out. It is worked out only if asked for, by running the same spins again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import Position
from dreamgames.engine.spinners import Spin
from dreamgames.errors import SetupError
from dreamgames.lab.bots import strategies
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.built_in import built_in_mover
from dreamgames.lab.simulation.kernel import Mover, Rows, Turn, block_size, play_block
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import FIRST, outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of
from dreamgames.lab.simulation.runs import random_bits
from dreamgames.lab.simulation.tabulated import Tabulated, Untabulable


def _stay(turn: Turn) -> None:
    """The spins never depend on the moves, so other players' pieces can be left where they are."""


@dataclass(frozen=True)
class Retrace:
    """Shares are those of the first block of games, which are as fine as a chart can show."""

    moment: StartingPoint
    places: Sequence[tuple[str, strategies.Strategy]]
    rows: Rows
    seed: int
    asked: int

    def arrivals(self) -> NDArray[np.int32]:
        """[place, game]: which own turn reached the house, or 0. The locket has no choices."""
        moment, finished = self.moment, len(self.rows.turns)
        if any(position.path == "ring" for position in moment.positions):
            raise SetupError(
                "Somebody had reached the house before these games began, so that turn is unknown."
            )
        players, size, on_ring = len(self.places), block_size(moment.rules), pieces_of(moment.rules).on_ring
        source = outcomes_of(moment.rules.spinners).source(random_bits(self.seed))
        mover = built_in_mover(strategies.random, moment)
        turns = np.zeros((players, min(self.asked, finished + size)), np.int32)

        def move_and_note(turn: Turn) -> None:
            assert mover is not None
            inside = turn.piece >= on_ring
            mover(turn)
            turns[turn.place, start + turn.games[inside & (turn.piece < on_ring)]] = self._own(turn)

        for start in range(0, finished, size):
            block = Rows.blank(players, min(size, self.asked - start))
            play_block(moment, [move_and_note] * players, source, block)
        return turns[:, :finished]

    def spins(self) -> Counter[Spin]:
        """How often each came up, in everybody's turns."""
        outcomes = outcomes_of(self.moment.rules.spinners)
        counts = np.zeros(outcomes.count, np.int64)

        def note(turn: Turn) -> None:
            # A spin that was waiting for a direction at the start is the same in every game.
            if turn.number > self.moment.turns:
                counts[:] += np.bincount(turn.outcome[turn.games < self._games], minlength=counts.size)

        self._play([note] * len(self.places))
        seen: Counter[Spin] = Counter()
        for outcome in range(FIRST, outcomes.count):
            seen[outcomes.spin(outcome)] += int(counts[outcome])
        return seen

    def landings(self, place: int, turn: int | None) -> dict[Position, float]:
        """The share of games in which a move ended on each space: any move, or that of one's own `turn`."""
        shares = self._journeys(place, turn)[0].mean(axis=0).tolist()
        return dict(zip(tables_for(self.moment.rules).positions[1:], shares[1:], strict=True))

    def holdings(self, place: int) -> dict[str, float]:
        """The share of games that ended with each card in hand."""
        hands, kinds = self._journeys(place, None)[1], tables_for(self.moment.rules).kinds
        return {kind: float((hands >> bit & 1).mean()) for bit, kind in enumerate(kinds)}

    def _journeys(self, place: int, own_turn: int | None) -> tuple[NDArray[np.bool_], NDArray[Any]]:
        """[game, position]: whether a move that counts ended there. [game]: the hand at midnight."""
        if place > len(self.places):
            raise SetupError(f"These games have {len(self.places)} players, so there is no place {place}.")
        moment, (label, strategy) = self.moment, self.places[place - 1]
        tables, pieces = tables_for(moment.rules), pieces_of(moment.rules)
        landed = np.zeros((self._block, len(tables.positions)), bool)
        hands = np.full(self._block, tables.hand(moment.hands[place - 1]))

        def move_and_note(turn: Turn) -> None:
            mover(turn)
            moved = pieces.move_of.take(turn.outcome) > 0
            games, ends = turn.games[moved], pieces.position_of.take(turn.piece[moved])
            hands[games] |= tables.bits[ends]
            if own_turn in (None, self._own(turn)):
                landed[games, ends] = True

        try:
            mover = built_in_mover(strategy, moment) or Tabulated(strategy, moment)
            self._play([move_and_note if other == place - 1 else _stay for other in range(len(self.places))])
        except Untabulable as problem:
            raise _unrepeatable(label, problem.reason) from None
        if (np.bitwise_count(hands[: self._games]) != self.rows.cards[place - 1, : self._games]).any():
            raise _unrepeatable(label, "no longer plays as it did")
        return landed[: self._games], hands[: self._games]

    @property
    def _block(self) -> int:
        return min(block_size(self.moment.rules), self.asked)

    @property
    def _games(self) -> int:
        """An interrupt can leave even the first block unfinished."""
        return min(self._block, len(self.rows.turns))

    def _own(self, turn: Turn) -> int:
        return (turn.number - 1) // len(self.places) + 1

    def _play(self, movers: Sequence[Mover]) -> None:
        source = outcomes_of(self.moment.rules.spinners).source(random_bits(self.seed))
        play_block(self.moment, movers, source, Rows.blank(len(movers), self._block))


def _unrepeatable(label: str, reason: str) -> SetupError:
    return SetupError(
        f"A simulation finds its moves by playing them again, and cannot for {label}, which {reason}. "
        "Give a list of observations."
    )
