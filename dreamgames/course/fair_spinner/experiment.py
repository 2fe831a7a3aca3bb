"""What is played, simulated and measured. A trial is one spinner's tally, after the kind of spinner."""

import random
from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import pairwise

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trial, Trials
from dreamgames.classroom.lessons.spins import among
from dreamgames.classroom.pooling import Pool
from dreamgames.course.fair_spinner.chi_square import FAR, SpinnerTest
from dreamgames.render.numbers import trimmed


class Kind(IntEnum):
    """Result codes store these numbers. `OWN` is a student's real spinner, and `POOLED` is from sheets."""

    FAIR = 0
    LOADED = 1
    OWN = 2
    POOLED = 3


def row_of(test: SpinnerTest, kind: Kind, spins: Sequence[int]) -> Trial:
    """Each of `spins` is a place in `test.faces`."""
    return int(kind), *(spins.count(face) for face in range(len(test.faces)))


def pooled_rows(test: SpinnerTest, pool: Pool) -> list[Trial]:
    """The class's spins, mixed and cut into tests. Mixing independent spins changes no probability."""
    if test.both_alike:
        counts = [pool.faces[face] for face in test.faces]
    else:
        # A face with no partner could be from either spinner.
        pairs = pool.pairs.items()
        counts = [sum(n for spin, n in pairs if spin[test.side] == face) for face in test.faces]
    spins = [face for face, count in enumerate(counts) for _ in range(count)]
    random.Random(0).shuffle(spins)
    starts = range(0, len(spins) - test.spins + 1, test.spins)
    return [row_of(test, Kind.POOLED, spins[start : start + test.spins]) for start in starts]


def band_edges(test: SpinnerTest) -> list[Fraction]:
    """Where each band of scores begins. The last band is the critical region."""
    width = round(test.critical / 4)
    return [*(Fraction(width * band) for band in range(round(test.critical / width))), test.critical]


def band_names(test: SpinnerTest) -> tuple[str, ...]:
    edges = [trimmed(edge) for edge in band_edges(test)]
    return *(f"{low}–{high}" for low, high in pairwise(edges)), f"{edges[-1]}+"


def bands_of(test: SpinnerTest, tallies: Trials) -> Trials:
    return np.digitize(test.scores(tallies), np.array(band_edges(test)[1:], float))


def experiment_for(test: SpinnerTest) -> Experiment:
    names = band_names(test)
    accepted = test.accepted_scores(test.fair, test.spins)
    below_critical = [
        sum(probability for score, probability in accepted.items() if low <= score < high)
        for low, high in pairwise(band_edges(test))
    ]

    # Nobody knows whether a real spinner is fair, so it is in neither series.
    def in_bands(trials: Trials, kind: Kind) -> Floats:
        in_band = bands_of(test, trials[:, 1:])[:, None] == np.arange(len(names))
        return among(in_band, trials[:, :1] == kind)

    def has_far_count(trials: Trials) -> Floats:
        return among((abs(trials[:, 1:] - test.expected) >= FAR).any(axis=1), trials[:, 0] == Kind.FAIR)

    return Experiment(
        title=f"Probability that a fair spinner has a count {FAR} or more from expected",
        short_title=f"A count is {FAR} or more from expected",
        unit="chance",
        exact=test.far_probability(),
        span=(0, 1),
        trial="test",
        columns=("kind", *(f"face {face}" for face in test.faces)),
        possible=lambda row: row[0] in tuple(Kind) and min(row) >= 0 and sum(row[1:]) == test.spins,
        simulate=lambda count, seed: np.insert(test.fair_tallies(count, seed), 0, Kind.FAIR, axis=1),
        score=has_far_count,
        detail=Detail(
            title="What do fair spinners score?",
            x_label="The robot’s score (chi-square)",
            y_label="Proportion of tests",
            unit="chance",
            categories=names,
            measure=lambda trials: in_bands(trials, Kind.FAIR),
            exact=(*below_critical, 1 - sum(below_critical)),
            contrast=("Loaded spinners from the box", lambda trials: in_bands(trials, Kind.LOADED)),
        ),
        scored="Only the spinners from the box that were really fair count. It is the share of them with a "
        "count "
        f"{FAR} or more from expected.",
        about=f"In each test, the computer spins a **fair** spinner {test.spins} times. It checks whether "
        f"any count is {FAR} or more from its expected count. It also works out the robot’s score.",
        play_label="fair spinners",
        from_pool=lambda pool: pooled_rows(test, pool),
    )
