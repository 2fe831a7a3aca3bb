"""Counting and simulating spins. As a trial, a spin is its two faces, with 0 for a clock."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from dreamgames.classroom.lessons.model import Floats, Trial, Trials
from dreamgames.classroom.questions.model import Grid
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK, Face, Spin
from dreamgames.wording import listed

if TYPE_CHECKING:
    from dreamgames.classroom.pooling import Pool

Event = Callable[[Spin], bool]
COLUMNS = ("left spinner", "right spinner")


def number_of(face: Face) -> int:
    return 0 if face == CLOCK else face


def row_of(spin: Spin) -> Trial:
    return number_of(spin.left), number_of(spin.right)


def spin_of(row: Trial) -> Spin:
    return Spin(row[0] or CLOCK, row[1] or CLOCK)


def rows_of(spins: Sequence[Spin]) -> list[Trial]:
    return [row_of(spin) for spin in spins]


def steps_in(trials: Trials) -> Trials:
    steps: Trials = trials.sum(axis=1)
    return steps


def advanced_in(trials: Trials) -> Floats:
    advanced: Floats = ((trials == 0).sum(axis=1) == 1).astype(float)
    return advanced


def among(values: object, condition: object) -> Floats:
    """`values` where `condition` holds. The rest do not count."""
    return np.where(np.asarray(condition), np.asarray(values, float), np.nan)


class Space:
    """The sample space: a cell for each pair of faces, all equally likely."""

    def __init__(self, rules: Rules) -> None:
        self.left, self.right = rules.spinners
        self.cells = [Spin(*faces) for faces in product(*rules.spinners)]
        self.size = len(self.cells)
        self.moves = dict(sorted(Counter(spin.steps for spin in self.cells).items()))
        self._rows = set(rows_of(self.cells))

    def where(self, event: Event) -> list[Spin]:
        return [spin for spin in self.cells if event(spin)]

    def ways(self, event: Event) -> int:
        return len(self.where(event))

    def moving(self, *steps: int) -> int:
        """The ways to move any of these distances."""
        return sum(self.moves.get(each, 0) for each in set(steps))

    def by_likelihood(self) -> list[int]:
        """The moves that go somewhere, likeliest first."""
        return sorted((steps for steps in self.moves if steps), key=lambda steps: -self.moves[steps])

    def grid(
        self, caption: str, *marks: tuple[str, Event], cell: Callable[[Spin], object] | None = None
    ) -> Grid:
        """Rows are the left spinner and columns the right. A cell shows its move, unless `cell` says."""
        rows = [[Spin(left, right) for right in self.right] for left in self.left]
        places = [((r, c), spin) for r, row in enumerate(rows) for c, spin in enumerate(row)]
        return Grid(
            caption,
            ("left \\ right", *map(str, self.right)),
            tuple((str(row[0].left), *(str(cell(s) if cell else s.steps) for s in row)) for row in rows),
            tuple((words, frozenset(at for at, spin in places if event(spin))) for words, event in marks),
        )

    def possible(self, row: Trial) -> bool:
        return row in self._rows

    def rows_of_moves(self, pool: "Pool") -> list[Trial]:
        """For a lesson that looks only at how far a spin moves, any spin that moves so far stands for it."""
        spin = {each.steps: each for each in self.cells}
        return [row_of(spin[move]) for move in Counter(pool.moves).elements() if move in spin]

    def simulate(self, count: int, seed: int) -> Trials:
        return np.random.default_rng(seed).choice(np.array(rows_of(self.cells), np.int64), count)

    def described(self) -> str:
        def faces(spinner: Sequence[Face]) -> str:
            return listed(["a clock" if face == CLOCK else str(face) for face in spinner])

        if self.left == self.right:
            return f"Each spinner has {len(self.left)} equal faces: {faces(self.left)}."
        return (
            f"The left spinner’s equal faces are {faces(self.left)}. The right one’s are {faces(self.right)}."
        )
