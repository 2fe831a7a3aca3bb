"""What a question can look at, for many games at once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import START
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.block import BlockTurn, Mover
from dreamgames.lab.simulation.estimates import winners_in
from dreamgames.lab.simulation.outcomes import outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of
from dreamgames.lab.simulation.replay import Replay

Values = NDArray[Any]


def _unknown() -> Values:
    return np.empty(0, int)


@dataclass(frozen=True)
class HourFacts:
    """The games at the end of the turn in which the clock first shows some hour.
    A game of Together that is won before then is taken as it ended.

    `hands` (as bits) and `on_ring` are [place, game]. The others have a number for each game.
    """

    hands: Values = field(default_factory=_unknown)
    on_ring: Values = field(default_factory=_unknown)
    turns: Values = field(default_factory=_unknown)
    two_clocks: Values = field(default_factory=_unknown)

    @property
    def cards(self) -> Values:
        return np.bitwise_count(self.hands).astype(int)


@dataclass(frozen=True)
class Facts:
    """`first_spin` holds each game's index into `RuleTables.spins`. `won` is [place, game]."""

    rules: Rules
    first_spin: Values = field(default_factory=_unknown)
    won: Values = field(default_factory=_unknown)
    hours: Mapping[int, HourFacts] = field(default_factory=dict)

    def at(self, hour: int | None) -> HourFacts:
        return self.hours[hour or self.rules.hours]

    @property
    def spins(self) -> tuple[Spin, ...]:
        return tables_for(self.rules).spins


class _HourNotes:
    """Follows each game until its clock first shows `hour`."""

    def __init__(self, replay: Replay, hour: int) -> None:
        self._hour, rules, shape = hour, replay.moment.rules, replay.rows.cards.shape
        self._pieces, self._outcomes = pieces_of(rules), outcomes_of(rules)
        self._piece, self._in_locket = np.full((2, *shape), self._pieces.code(START, ()), np.uint16)
        self._turns, self._two_clocks = np.zeros((2, shape[1]), np.int32)
        self._waiting, self._lengths = np.ones(shape[1], bool), replay.rows.turns

    def note(self, turn: BlockTurn, rows: Values) -> None:
        waiting = self._waiting.take(rows).nonzero()[0]
        rows, piece, outcome = rows.take(waiting), turn.piece.take(waiting), turn.outcome.take(waiting)
        self._piece[turn.place][rows] = piece
        self._in_locket[turn.place][rows] = np.maximum(piece, turn.last_in_locket.take(waiting))
        went_back = (outcome >= self._outcomes.back_from) & (outcome < self._outcomes.forward_from)
        self._two_clocks[rows[went_back]] += 1
        struck = rows[turn.hour.take(waiting) == self._hour]
        self._turns[struck], self._waiting[struck] = turn.number, False

    def facts(self) -> HourFacts:
        hands = self._pieces.hand_bits(self._piece, self._in_locket)
        return HourFacts(
            hands,
            self._piece < self._pieces.on_ring,
            np.minimum(self._turns, self._lengths),
            self._two_clocks,
        )


def simulated_facts(replay: Replay, hours: Iterable[int]) -> Facts:
    """Of whole games, simulated from their beginning."""
    rules = replay.moment.rules
    notes = {hour: _HourNotes(replay, hour) for hour in hours}
    first_outcome = np.zeros(len(replay.rows.turns), np.intp)

    def note(turn: BlockTurn, move: Mover) -> None:
        move(turn)
        rows = block.first + turn.games
        if turn.number == 1:
            first_outcome[rows] = turn.outcome
        for each in notes.values():
            each.note(turn, rows)

    for block in replay.blocks:
        replay.play(block, note)
    spins = tables_for(rules).spins
    spin_of_outcome = outcomes_of(rules).by_outcome([spins.index(spin) for spin in outcomes_of(rules).spins])
    return Facts(
        rules,
        first_spin=spin_of_outcome[first_outcome],
        won=winners_in(replay.rows.standings())[0],
        hours={hour: each.facts() for hour, each in notes.items()},
    )
