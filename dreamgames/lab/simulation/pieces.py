"""A player's piece and cards as one 16-bit code, so that a move is one look-up.

On the ring a code holds the space and the dates. In the locket it holds the gifts and the space, and is
higher than any on the ring. More gifts make a higher code, so a player's highest code so far tells their
gifts for good, and the ring's tables need not be repeated for every set of them.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import START, Position
from dreamgames.engine.rules import Rules
from dreamgames.lab import memory
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.outcomes import Codes, outcomes_of

_SPACE_BITS = 6


class PieceCodes:
    """`after[code, move, way]` is the next code.

    `new_cards[code, move]` has a bit for each way that takes a card. `move_of[outcome]` is its move.
    `held[code]` is the cards of its own path, as a hand.
    """

    def __init__(self, rules: Rules) -> None:
        self._tables = tables = tables_for(rules)
        self._date_bits = len(rules.dates)
        self.on_ring = len(rules.ring) << self._date_bits
        self.count = self.on_ring + (1 << len(rules.gifts) + _SPACE_BITS)
        _, self.moves, self.ways = tables.destinations.shape
        outcomes = outcomes_of(rules)
        self.move_of = outcomes.by_outcome([tables.move(spin) for spin in outcomes.spins])

        ring, locket = np.arange(self.on_ring), np.arange(self.count - self.on_ring)
        # Codes past the locket's last space are never reached.
        in_locket = np.minimum(locket % 2**_SPACE_BITS, tables.house - 1)
        self.position_of = at = np.concatenate([tables.house + self.space_of(ring), in_locket])
        held = np.concatenate([self.dates_of(ring), locket >> _SPACE_BITS << self._date_bits])
        self.held: Codes = held.astype(np.uint16)
        self.after: Codes = np.empty((self.count, self.moves, self.ways), np.uint16)
        self.new_cards = np.empty((self.count, self.moves), np.uint8)
        for move in range(self.moves):
            ends = tables.destinations[at, move]
            taken = (tables.bits[ends] & ~held[:, None]) * (move > 0)
            self.after[:, move] = self._encode(ends, held[:, None] | taken)
            self.new_cards[:, move] = np.packbits(taken > 0, axis=1, bitorder="little")[:, 0]

    def _encode(self, at: Any, hand: Any) -> Any:
        house = self._tables.house
        in_locket = self.on_ring + (hand >> self._date_bits << _SPACE_BITS) + at
        return np.where(at < house, in_locket, ((at - house) << self._date_bits) + self.dates_of(hand))

    def code(self, position: Position, cards: Iterable[str]) -> int:
        return int(self._encode(self._tables.index(position), self._tables.hand(cards)))

    def gifts_code(self, cards: Iterable[str]) -> int:
        return self.code(START, cards)

    def space_of(self, on_ring: Any) -> Any:
        return on_ring >> self._date_bits

    def dates_of(self, on_ring: Any) -> Any:
        return on_ring & self._tables.all_dates

    def gifts_of(self, in_locket: Any) -> Any:
        return (in_locket - self.on_ring) >> _SPACE_BITS

    def hand_bits(self, piece: Any, in_locket: Any) -> Any:
        return self.dates_of(piece) * (piece < self.on_ring) | self.gifts_of(in_locket) << self._date_bits

    def hand(self, piece: int, in_locket: int) -> tuple[str, ...]:
        return self._tables.kinds_in(self.hand_bits(piece, in_locket))

    def move(self, piece: Codes, outcome: Codes, ways: NDArray[np.uint8]) -> None:
        """Move each piece, in place, its own one of `ways`."""
        at = piece.astype(np.intp) * self.moves + self.move_of.take(outcome)
        self.after.take(self.ways * at + ways, out=piece, mode="wrap")

    def count_cards(self, piece: Codes, in_locket: Codes, cards: NDArray[Any], dates: NDArray[Any]) -> None:
        """Write the numbers of cards and of date cards."""
        dates[:] = _ones(self.dates_of(piece).astype(np.uint8) * (piece < self.on_ring).view(np.uint8))
        cards[:] = _ones(self.gifts_of(in_locket).astype(np.uint8))
        cards += dates


def _ones(bits: NDArray[np.uint8]) -> NDArray[np.int8]:
    counts: NDArray[np.int8] = np.bitwise_count(bits).view(np.int8)
    return counts


@memory.cached
def pieces_of(rules: Rules) -> PieceCodes:
    tables = tables_for(rules)
    memory.check_room(2 * tables.destinations.size << len(rules.dates), "Simulating", memory.SMALLER_BOARD)
    return PieceCodes(rules)
