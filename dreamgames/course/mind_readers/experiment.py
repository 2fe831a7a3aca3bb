"""What is played, simulated and measured."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment
from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.lab.exact.odds import odds

JUDGES, TESTS, CLASS = 3, 2, 30
GUESSES, LUCK = ROUNDS * JUDGES, Fraction(1, STANDS)
MISS = 1 - LUCK
SCORES = odds().guesser(GUESSES, LUCK)
# The lowest score that luck reaches less than one time in twenty.
STAR = next(int(score) for score in SCORES.values if SCORES.at_least(score) < 0.05)
TAIL = float(SCORES.at_least(STAR))
NOTICE = (
    "The judges picked at random, so nobody could read their minds. "
    "Who had the best first score in your class? What was their second score?"
)


def chance_of_a_star(students: int) -> float:
    return 1 - (1 - TAIL) ** students


def experiment_for() -> Experiment:
    return Experiment(
        title=f"Probability of {STAR} or more right by luck",
        unit="chance",
        exact=SCORES.at_least(STAR),
        span=(0, 1),
        trial="test",
        columns=("score",),
        possible=lambda row: row[0] <= GUESSES,
        simulate=lambda count, seed: np.random.default_rng(seed).binomial(GUESSES, float(LUCK), (count, 1)),
        score=lambda trials: (trials[:, 0] >= STAR).astype(float),
        detail=Detail(
            title="Scores in the test",
            x_label=f"Right guesses out of {GUESSES}",
            y_label="Proportion of tests",
            unit="chance",
            categories=tuple(map(str, SCORES.values)),
            measure=lambda trials: (trials == np.arange(GUESSES + 1)).astype(float),
            exact=SCORES.chances,
        ),
        about="The computer cannot read minds. It takes the test many times, and guesses at random. "
        f"The first button tests one class of {CLASS}. Does it find a “mind reader”?",
        scored=f"It is the proportion of those tests with a score of {STAR} or more.",
        from_pool=lambda pool: [(score.right,) for score in pool.scores if score.out_of == GUESSES],
        runs=(CLASS, 1_000, 100_000),
    )
