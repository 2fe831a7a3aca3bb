"""Outcomes of two spinners, in words."""

from collections import Counter
from collections.abc import Sequence

from dreamgames.engine.spinners import Spin
from dreamgames.wording import listed

MOVES_GRID = "The move for each outcome"
_MOST_LISTED = 10


def outcomes_in_words(cells: Sequence[Spin]) -> str:
    """
    >>> outcomes_in_words([Spin(1, 4), Spin("clock", 5)])
    '(1, 4) and (clock, 5)'
    >>> outcomes_in_words([Spin(2, 2), Spin(2, 2)])
    '(2, 2) in 2 cells, because a spinner has the same face more than once'
    """
    counts = Counter(cells)
    words = [
        f"({spin.left}, {spin.right})" + (f" in {count} cells" if count > 1 else "")
        for spin, count in counts.items()
    ]
    if len(words) > _MOST_LISTED:
        return listed([*words[:_MOST_LISTED], "so on"])
    if len(counts) < len(cells):
        return f"{listed(words)}, because a spinner has the same face more than once"
    return listed(words)
