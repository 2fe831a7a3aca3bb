"""What is played, simulated and measured."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from dreamgames.classroom.lessons import spins
from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trials
from dreamgames.classroom.lessons.spins import Space, steps_in
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.questions.model import Grid
from dreamgames.engine.rules import Rules

# In the card hunt, and for each map on paper.
TURNS, SPINS = 12, 10
NOTICE = "Some moves could win in both directions. Did that give you more winning outcomes?"


class Map(NamedTuple):
    """How far away the outings lie, each way round the ring."""

    kind: str
    clockwise: tuple[int, ...]
    counterclockwise: tuple[int, ...]

    @property
    def name(self) -> str:
        return f"{self.kind} map"

    @property
    def moves(self) -> list[int]:
        return sorted({*self.clockwise, *self.counterclockwise})

    @property
    def words(self) -> str:
        one, other = ("space" if moves == (1,) else "spaces" for moves in self[1:])
        ahead, behind = (" and ".join(map(str, moves)) for moves in self[1:])
        return f"{ahead} {one} clockwise, and {behind} {other} counterclockwise"

    def grid(self, space: Space) -> Grid:
        return space.grid(
            f"{self.name}: {self.words}",
            ("wins clockwise", lambda spin: spin.steps in self.clockwise),
            ("wins counterclockwise", lambda spin: spin.steps in self.counterclockwise),
        )

    def ways(self, space: Space) -> tuple[int, int, int, int]:
        """Clockwise, counterclockwise, both, and either."""
        one, other, either = (space.moving(*each) for each in (*self[1:], self.moves))
        return one, other, one + other - either, either


def maps_for(rules: Rules) -> tuple[Map, Map, Map]:
    ranked = Space(rules).by_likelihood()
    require(len(ranked) >= 5, "it needs spinners that can give at least five different moves.")
    best, (low, high) = ranked[0], sorted(ranked[1:3])
    return (
        Map("Mirror", (best,), (best,)),
        Map("Uneven", (low,), (best,)),
        Map("Crowded", tuple(sorted((low, best))), tuple(sorted((best, high)))),
    )


def experiment_for(space: Space, maps: tuple[Map, ...]) -> Experiment:
    def measure(trials: Trials) -> Floats:
        return np.column_stack([np.isin(steps_in(trials), each.moves) for each in maps]).astype(float)

    exact = tuple(Fraction(each.ways(space)[3], space.size) for each in maps)
    return Experiment(
        title="Probability of winning a card on the crowded map",
        unit="chance",
        exact=exact[2],
        span=(0, 1),
        trial="spin",
        columns=spins.COLUMNS,
        possible=space.possible,
        simulate=space.simulate,
        score=lambda trials: np.isin(steps_in(trials), maps[2].moves).astype(float),
        detail=Detail(
            title="When does adding work?",
            x_label="Map",
            y_label="Probability of a card",
            unit="chance",
            categories=tuple(each.kind for each in maps),
            measure=measure,
            exact=exact,
            focus=2,
            contrast=("Only adding", tuple(Fraction(sum(each.ways(space)[:2]), space.size) for each in maps)),
        ),
        about="The computer tries each spin on three maps. "
        + "".join(f"**{each.name}:** outings {each.words}. " for each in maps)
        + "The crosses show what you get if you only add "
        "the probabilities for the two directions. Does the simulation agree with the crosses?",
        scored="It is the proportion of those spins that would win on the crowded map.",
        from_spins=spins.rows_of,
        from_pool=space.rows_of_moves,
    )
