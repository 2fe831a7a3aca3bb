"""The directions that students' functions took in a block of games, kept at a bit for each turn.
In Take your pick, a way takes four.

With these and the seed, games can be played again without asking a function that may answer differently.
A step is a turn's index in its game's simulated turns. A way is an index into a view's options.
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

    def __init__(self, lengths: NDArray[np.int32], picks: bool) -> None:
        self._starts, self._width = (lengths.cumsum() - lengths).astype(np.int32), 4 if picks else 1
        self._bits = bytearray(int(lengths.sum()) * self._width // 8 + 1)

    def note(self, game: int, step: int, way: int) -> None:
        at = (int(self._starts[game]) + step) * self._width
        self._bits[at >> 3] |= way << (at & 7)

    def ways(self, turn: BlockTurn) -> Ways:
        at = (self._starts.take(turn.games) + turn.step) * self._width
        # A game that is over reads past its own end, but it does not move.
        bytes_there = np.frombuffer(self._bits, np.uint8).take(at >> 3, mode="clip")
        ways: Ways = (bytes_there >> (at & 7) & 2**self._width - 1).astype(np.uint8)
        return ways


Choices = ChoicesInStep | ChoicesByGame
