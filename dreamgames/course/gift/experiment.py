"""What is played, simulated and measured."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons import spins
from dreamgames.classroom.lessons.model import Detail, Experiment
from dreamgames.classroom.lessons.spins import Space, steps_in

ROUNDS, SPINS = 3, 12
# Each player's, in the race.
GIFTS = 6
NOTICE = (
    "Compare your results with a neighbour’s. Did the same move happen most often? "
    "What is the same in your two pictures?"
)


def experiment_for(space: Space, best: int) -> Experiment:
    moves = list(space.moves)
    return Experiment(
        title="Probability of landing on the best space",
        unit="chance",
        exact=Fraction(space.moves[best], space.size),
        span=(0, 1),
        trial="spin",
        columns=spins.COLUMNS,
        possible=space.possible,
        simulate=space.simulate,
        score=lambda trials: (steps_in(trials) == best).astype(float),
        detail=Detail(
            title="Where one spin lands",
            x_label="Spaces moved",
            y_label="Proportion of spins",
            unit="chance",
            categories=tuple(map(str, moves)),
            measure=lambda trials: (steps_in(trials)[:, None] == np.array(moves)).astype(float),
            exact=tuple(Fraction(ways, space.size) for ways in space.moves.values()),
            focus=moves.index(best),
        ),
        about="With a few spins, the results are uneven. The computer uses the same spinners, but spins many "
        "more times. Watch the **relative frequency**: the proportion of spins that land on the best space.",
        scored=f"It is the proportion of spins that moved {best}, wherever the gift was.",
        from_spins=spins.rows_of,
        from_pool=space.rows_of_moves,
    )
