"""The directions that students' functions took in a block of games, kept at a bit for each turn.

With these and the seed, games can be played again without asking a function that may answer differently.
A step is a turn's index in its game's simulated turns. A way is an index into `DIRECTIONS`.
"""

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.simulation.block import BlockTurn

Ways = NDArray[np.uint8]


class ChoicesInStep:
    """From games played in step: for each turn, the ways of all the games still in the block."""

    def __init__(self) -> None:
        self._by_turn: dict[int, Ways] = {}

    def note(self, turn: BlockTurn, ways: Ways) -> None:
        self._by_turn[turn.step] = np.packbits(ways)

    def ways(self, turn: BlockTurn) -> Ways:
        return np.unpackbits(self._by_turn[turn.step], count=turn.games.size)


class ChoicesByGame:
    """From games played one by one: each game's turns together, and one game after another."""

    def __init__(self, lengths: NDArray[np.int32]) -> None:
        self._starts = (lengths.cumsum() - lengths).astype(np.int32)
        self._bits = bytearray(int(lengths.sum()) // 8 + 1)

    def note_counterclockwise(self, game: int, step: int) -> None:
        at = int(self._starts[game]) + step
        self._bits[at >> 3] |= 1 << (at & 7)

    def ways(self, turn: BlockTurn) -> Ways:
        at = self._starts.take(turn.games) + turn.step
        # A game that is over reads past its own end, but it does not move.
        bytes_there = np.frombuffer(self._bits, np.uint8).take(at >> 3, mode="clip")
        ways: Ways = (bytes_there >> (at & 7) & 1).astype(np.uint8)
        return ways


Choices = ChoicesInStep | ChoicesByGame
