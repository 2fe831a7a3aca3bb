"""Linear equations over (hour, space), for many hands at once.

A round moves the clock by a few hours at most, so the matrix is a band of space-by-space blocks.
It is the identity less a matrix of chances, so elimination is stable with no pivoting between blocks.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.exact.tables import Floats


class BandedEquations:
    """The factors of I - T. `blocks[hand, hour, j]` is T's block into `hour` from `hour + j - reach`."""

    def __init__(self, blocks: Floats) -> None:
        hands, self.hours, width, size, _ = blocks.shape
        self.reach = reach = width // 2
        self.size = size
        np.negative(blocks, out=blocks)
        blocks[:, :, reach] += np.eye(size)
        self.columns = columns = blocks.reshape(hands, self.hours, width * size, size)
        for hour in range(self.hours):
            blocks[:, hour, reach] = np.linalg.inv(blocks[:, hour, reach])
            later = min(reach, self.hours - 1 - hour)
            below = columns[:, hour, (reach + 1) * size : (reach + 1 + later) * size]
            below[...] = below @ blocks[:, hour, reach]
            for ahead in range(1, later + 1):
                top = (reach - ahead + 1) * size
                columns[:, hour + ahead, top : top + later * size] -= (
                    below @ blocks[:, hour + ahead, reach - ahead]
                )

    def _part(self, hour: int, first: int, last: int) -> tuple[Floats, slice]:
        """Column `hour`'s blocks from the hours `first` up to `last`, and those hours' place in a vector."""
        first, last, shift = max(first, 0), min(last, self.hours), self.reach - hour
        part = self.columns[:, hour, (first + shift) * self.size : (last + shift) * self.size]
        return part, slice(first * self.size, last * self.size)

    def values(self, rewards: Floats) -> Floats:
        """The x[hand, state, column] for which x = rewards + T x."""
        x = rewards.copy()
        for hour in range(self.hours):
            below, later = self._part(hour, hour + 1, hour + 1 + self.reach)
            x[:, later] -= below @ x[:, hour * self.size : (hour + 1) * self.size]
        for hour in reversed(range(self.hours)):
            inverse, now = self._part(hour, hour, hour + 1)
            above, earlier = self._part(hour, hour - self.reach, hour)
            x[:, now] = inverse @ x[:, now]
            x[:, earlier] -= above @ x[:, now]
        return x

    def visits(self, entries: NDArray[Any]) -> Floats:
        """The x[hand, row, state] for which x = entries + x T."""
        x: Floats = entries.astype(float, order="C")
        for hour in range(self.hours):
            inverse, now = self._part(hour, hour, hour + 1)
            above, earlier = self._part(hour, hour - self.reach, hour)
            x[..., now] = (x[..., now] - x[..., earlier] @ above) @ inverse
        for hour in reversed(range(self.hours)):
            below, later = self._part(hour, hour + 1, hour + 1 + self.reach)
            x[..., hour * self.size : (hour + 1) * self.size] -= x[..., later] @ below
        return x
