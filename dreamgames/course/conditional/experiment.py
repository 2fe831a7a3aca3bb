"""What is played, simulated and measured."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from dreamgames.classroom.lessons import spins
from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trials
from dreamgames.classroom.lessons.spins import Space, advanced_in, among, steps_in
from dreamgames.classroom.questions.model import Block, Grid
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.render.numbers import percent

CALLS, MORE = 15, 45
NOTICE = (
    "After which moves were you certain? Look at the first box of your table. "
    "Is it the same proportion of its row and of its column?"
)


class Counts(NamedTuple):
    """Of `size` spins, `moved` made `move`, `advanced` moved the clock on, and `both` did both."""

    move: int
    size: int
    moved: int
    advanced: int
    both: int

    def table(self, caption: str, *marks: tuple[str, frozenset[tuple[int, int]]]) -> Grid:
        move, size, moved, advanced, both = self
        rows = (
            (f"Moved {move}", both, moved - both, moved),
            ("Other move", advanced - both, size - moved - advanced + both, size - moved),
            ("Total", advanced, size - advanced, size),
        )
        header = ("", "Game clock forward", "Not forward", "Total")
        return Grid(caption, header, tuple(tuple(map(str, row)) for row in rows), marks)


def counted_in(seen: list[Spin], move: int) -> Counts:
    moved = [spin for spin in seen if spin.steps == move]
    return Counts(move, len(seen), len(moved), *(sum(s.tick == 1 for s in each) for each in (seen, moved)))


def own_table(seen: list[Spin], move: int) -> list[Block]:
    """A student's spins, and the figure that the closing chart takes from them."""
    counts = counted_in(seen, move)
    table = counts.table("Your spins in a two-way table")
    if len(seen) <= CALLS or not counts.moved:
        return [table]
    return [
        table,
        f"Of your spins that moved {move}, **{counts.both} of {counts.moved}** moved the game clock forward: "
        f"{percent(counts.both / counts.moved)}. The last chart shows this as “Your play”.",
    ]


def revealed(spin: Spin, guessed: bool) -> str:
    verdict = "**Good guess!**" if guessed else "**Not this time.**"
    if spin.tick == 1:
        return f"{verdict} It was {spin.left} and {spin.right}, so the game clock moved forward."
    return f"{verdict} It was {spin.left} and {spin.right}, so the game clock did not move forward."


def telling_moves(space: Space) -> list[Counts]:
    """The moves that leave the clock in doubt, and whose conditional differs from its reverse."""
    every = (counted_in(space.cells, move) for move in space.by_likelihood())
    return [each for each in every if 0 < each.both < each.moved != each.advanced]


def clue_of(rules: Rules) -> int:
    return telling_moves(Space(rules))[0].move


def experiment_for(space: Space, counts: Counts) -> Experiment:
    move, size, moved, advanced, both = counts

    def measure(trials: Trials) -> Floats:
        clock, hit = advanced_in(trials), steps_in(trials) == move
        return np.column_stack([among(clock, hit), among(hit, clock == 1), clock * hit, clock])

    return Experiment(
        title=f"Probability that the game clock moved forward, given a move of {move}",
        unit="chance",
        exact=Fraction(both, moved),
        span=(0, 1),
        trial="spin",
        columns=spins.COLUMNS,
        possible=space.possible,
        simulate=space.simulate,
        score=lambda trials: among(advanced_in(trials), steps_in(trials) == move),
        detail=Detail(
            title="Four questions about the game clock",
            x_label="",
            y_label="Probability",
            unit="chance",
            categories=(
                f"Forward, given move {move}",
                f"Move {move}, given forward",
                f"Move {move} and forward",
                "Forward, with no clue",
            ),
            measure=measure,
            exact=(
                Fraction(both, moved),
                Fraction(both, advanced),
                Fraction(both, size),
                Fraction(advanced, size),
            ),
            focus=0,
        ),
        about=f"The computer spins, and **keeps only** the spins with a move of {move}. Watch the "
        "**relative frequency**: the proportion of those spins that move the game clock forward.",
        scored=f"Only spins that moved {move} count: the first row of the two-way table.",
        from_spins=spins.rows_of,
    )
