"""The game that computers, phones and paper share: choose how many waits to average, to hit a target."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dreamgames.classroom.lessons.model import Trial
from dreamgames.course.bell.waits import COLUMNS, NAMES, SIZES, WAITS, Waits
from dreamgames.render.numbers import trimmed
from dreamgames.wording import counted

ROUNDS, MORE = 10, 30
LEAST_HITS = 3
HOW_TO_WIN = f"To win, hit at least {LEAST_HITS} of the {ROUNDS} targets, and get more points than the bot."
NOTICE = "How are the three shapes different? Which choice is best for a target at one end?"
BOT_CHOICE = SIZES.index(WAITS)


class RoundTarget(NamedTuple):
    columns: range
    words: str
    points: int
    best: int

    @property
    def title(self) -> str:
        return f"Target: {self.words}, for {counted(self.points, 'point')}"


def result_words(row: Trial, choice: int) -> str:
    """
    >>> result_words((2, 12, 31), 1), result_words((2, 12, 31), 2)
    ('4', '3.4, which rounds to 3')
    """
    mean = row[choice] / SIZES[choice]
    return trimmed(mean) if mean.is_integer() else f"{trimmed(mean, 1)}, which rounds to {round(mean)}"


class TargetGame:
    """A `choice` is a place in `SIZES`. Everybody has the same targets, so scores can be compared."""

    def __init__(self, waits: Waits) -> None:
        self._waits = waits
        low, high = waits.middle
        middle, shortest, long = waits.middle, range(1), range(high + 1, COLUMNS)
        below, lower_middle, upper_middle = (range(column, column + 1) for column in (low - 1, low, high))
        short = range(low)
        order = (middle, shortest, lower_middle, long, below, middle, short, upper_middle, shortest, long)
        self.targets = [self._target(columns) for columns in order]

    def _target(self, columns: range) -> RoundTarget:
        """A harder target pays more, so the best choice earns about a point a round."""
        chance, best = max((self._waits.chance(size, columns), choice) for choice, size in enumerate(SIZES))
        return RoundTarget(columns, self._waits.words(columns), round(1 / chance), best)

    def hits(self, index: int, row: Trial) -> list[bool]:
        """For each choice, whether it hit that round's target."""
        columns = self._waits.columns_of(np.array(row)).tolist()
        return [column in self.targets[index].columns for column in columns]

    def score(self, rows: Sequence[Trial], choices: Sequence[int]) -> int:
        played = enumerate(zip(rows, choices, strict=False))
        return sum(self.targets[index].points for index, (row, c) in played if self.hits(index, row)[c])

    def verdict(self, index: int, row: Trial, choice: int) -> tuple[str, str]:
        """A headline, and the result behind it."""
        points = counted(self.targets[index].points, "point")
        headline = f"Hit! You win {points}." if self.hits(index, row)[choice] else "Miss."
        best = self.targets[index].best
        advice = (
            "That was the best choice" if choice == best else f"The {NAMES[best].lower()} is the best choice"
        )
        return (
            headline,
            f"Your {NAMES[choice].lower()} is {result_words(row, choice)}. {advice} for this target.",
        )

    def standing(self, rows: Sequence[Trial], choices: Sequence[int]) -> str:
        own, bot = self.score(rows, choices), self.score(rows, [BOT_CHOICE] * len(choices))
        scores = f"You have {counted(own, 'point')}. The bot has {bot}."
        if len(choices) < ROUNDS:
            return scores
        hits = sum(self.hits(index, rows[index])[choice] for index, choice in enumerate(choices))
        ending = "It is a draw." if own == bot else "You win!" if own > bot else "The bot wins."
        if own > bot and hits < LEAST_HITS:
            ending = f"A win needs {LEAST_HITS} hits, so nobody wins."
        return f"{scores} You hit {hits} of the {ROUNDS} targets. {ending}"
