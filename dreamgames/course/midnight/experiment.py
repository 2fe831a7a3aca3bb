"""What is played, simulated and measured."""

import math
from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Trials
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.simulation.dream_date import simulate

RACES = 8
NOTICE = (
    "What is the difference between your shortest night and your longest? "
    "Could one booking be close on every night?"
)


def length_bands(length: Distribution) -> list[tuple[str, float, float]]:
    low, high = length.percentile(1), length.percentile(99)
    width = next(each for each in (1, 2, 5, 10, 20, 50, 100, 200, 500) if (high - low) / each <= 8)
    starts = range(low // width * width, high + 1, width)
    bands = [
        (f"{s}–{s + width - 1}" if width > 1 else str(s), float(s), float(s + width - 1)) for s in starts
    ]
    first = (f"≤{starts[1] - 1}", 0.0, bands[0][2])
    return [first, *bands[1:-1], (f"{starts[-1]}+", bands[-1][1], math.inf)]


def experiment_for(rules: Rules, mean: Fraction, length: Distribution) -> Experiment:
    names, lows, highs = zip(*length_bands(length), strict=True)

    def games(count: int, seed: int) -> Trials:
        turns = simulate(count, 2, "random", rules, seed, progress=False).sample("turns")
        return np.asarray(turns, np.int64)[:, None]

    return Experiment(
        title="Mean number of turns in a game",
        unit="turns",
        exact=float(mean),
        span=(1, 2000),
        trial="game",
        columns=("turns",),
        possible=lambda row: rules.hours <= row[0] <= 100_000,
        simulate=games,
        score=lambda trials: trials[:, 0].astype(float),
        detail=Detail(
            title="The lengths of the games",
            x_label="Turns",
            y_label="Proportion of games",
            unit="chance",
            categories=names,
            measure=lambda trials: ((trials >= np.array(lows)) & (trials <= np.array(highs))).astype(float),
            exact=tuple(length.between(low, high) for low, high in zip(lows, highs, strict=True)),
        ),
        about="The first chart shows the **mean** length. With more games, it changes less and less. "
        "The second chart shows how the lengths vary. With more games, do they vary less?",
        scored="It is all their turns, divided by the number of games.",
        from_pool=lambda pool: [(game.turns,) for game in pool.games()],
        runs=(20, 1_000, 50_000),
    )
