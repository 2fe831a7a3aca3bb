"""What is played, simulated and measured."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trials
from dreamgames.classroom.lessons.spins import among
from dreamgames.engine.heartthrob import STANDS

CASES, HUNCHES = 12, 20
HALF, LOYAL, RANDOM = Fraction(1, 2), Fraction(4, 5), Fraction(1, STANDS)
# How often the fan of the second activity picks each hopeful, from its favourite down.
TASTE = (Fraction(6, 10), Fraction(3, 10), Fraction(1, 10))
MATCHING = sum((share * share for share in TASTE), Fraction())
NOTICE = (
    "Of your bots that repeated, what proportion were loyal? "
    "When you knew the last bot’s favourite, did you ever guess somebody else? "
    "Did that help?"
)


def updated(prior: Fraction, *repeats: bool) -> Fraction:
    """The chance that a bot is loyal, once it has repeated or switched."""
    for repeat in repeats:
        loyal, random = (LOYAL, RANDOM) if repeat else (1 - LOYAL, 1 - RANDOM)
        prior = prior * loyal / (prior * loyal + (1 - prior) * random)
    return prior


def _simulate(count: int, seed: int) -> Trials:
    luck = np.random.default_rng(seed).random((count, 3))
    loyal = luck[:, :1] < float(HALF)
    return np.hstack([loyal, luck[:, 1:] < np.where(loyal, float(LOYAL), float(RANDOM))]).astype(np.int64)


def _by_evidence(trials: Trials) -> Floats:
    loyal, first, second = trials.T
    groups = (first == 0, first >= 0, first == 1, first + second == 2)
    return np.column_stack([among(loyal, group) for group in groups])


def experiment_for(after: Fraction) -> Experiment:
    return Experiment(
        title="Probability that a bot is loyal, given one repeat",
        unit="chance",
        exact=after,
        span=(0, 1),
        trial="bot",
        columns=("loyal", "repeated", "repeated again"),
        possible=lambda row: max(row) <= 1,
        simulate=_simulate,
        score=lambda trials: among(trials[:, 0], trials[:, 1] == 1),
        detail=Detail(
            title="Evidence changes the probability",
            x_label="What you have seen",
            y_label="Proportion that are loyal",
            unit="chance",
            categories=("One switch", "No evidence", "One repeat", "Two repeats"),
            measure=_by_evidence,
            exact=(updated(HALF, False), HALF, after, updated(HALF, True, True)),
            focus=2,
        ),
        about="The computer makes thousands of bots. It keeps only the bots that repeat. "
        "Then it finds the proportion of those that are loyal.",
        scored="Only the bots that repeated count. It is the proportion of them that were loyal.",
    )
