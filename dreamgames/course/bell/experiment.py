"""What is played, simulated and measured."""

from functools import partial

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trial, Trials
from dreamgames.course.bell.waits import COLUMNS, NAMES, SIZES, WAITS, Waits

_MOST_SPINS = 100_000


def _possible(row: Trial) -> bool:
    """Every wait is one spin or more."""
    spare = [total - size for total, size in zip(row, SIZES, strict=True)]
    return spare == sorted(spare) and spare[0] >= 0 and row[-1] <= _MOST_SPINS


def experiment_for(waits: Waits) -> Experiment:
    def in_each_column(size: int, trials: Trials) -> Floats:
        return np.eye(COLUMNS)[waits.columns_of(trials)[:, SIZES.index(size)]]

    middle = waits.words(waits.middle)
    return Experiment(
        title=f"Probability that the rounded mean of {WAITS} waits is {middle}",
        short_title=f"P(the rounded mean is {middle})",
        unit="chance",
        exact=waits.chance(WAITS, waits.middle),
        span=(0, 1),
        trial="round",
        columns=("first wait", *(f"total of {size} waits" for size in SIZES[1:])),
        possible=_possible,
        simulate=waits.simulate,
        score=lambda trials: np.isin(waits.columns_of(trials)[:, -1], waits.middle).astype(float),
        detail=Detail(
            title=f"The mean of {WAITS} waits",
            x_label="Spins, rounded",
            y_label="Proportion of rounds",
            unit="chance",
            categories=waits.labels,
            measure=partial(in_each_column, WAITS),
            exact=waits.shape(WAITS),
            contrast=(NAMES[0], partial(in_each_column, 1)),
        ),
        scored="Every round counts, whichever result you chose. It is the share of rounds in which the "
        "rounded "
        f"mean of {WAITS} is {middle}.",
        about=f"In each round, the computer finds the mean of {WAITS} waits and rounds it. "
        f"The first chart shows how often that is {middle}. Look at the **shape** of the second chart. "
        "Is it the same shape as your chart of first waits?",
    )
