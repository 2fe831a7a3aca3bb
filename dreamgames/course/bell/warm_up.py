"""The warm-up's spinners count the wait."""

from collections.abc import Sequence
from itertools import takewhile

from dreamgames.engine.spinners import Spin


def describe(spins: Sequence[Spin]) -> str:
    """
    >>> describe([Spin("clock", 1), Spin(2, 3)])
    'Spin 1: no clock face yet. Spin again.'
    >>> describe([Spin("clock", 1), Spin(2, 3), Spin(4, "clock")])
    'Spin 2: a clock face! **Your wait is 2.**'
    """
    wait = 1 + len(list(takewhile(lambda spin: not spin.clocks, reversed(spins[:-1]))))
    if spins[-1].clocks:
        return f"Spin {wait}: a clock face! **Your wait is {wait}.**"
    return f"Spin {wait}: no clock face yet. Spin again."
