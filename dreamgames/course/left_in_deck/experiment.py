"""What is played, simulated and measured. A trial says which of a pile's top cards have the wanted tag."""

from fractions import Fraction
from math import comb

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Trials
from dreamgames.course.left_in_deck.decks import WANTED
from dreamgames.course.left_in_deck.game import GOOD, HAND, PILE


def hands_with(count: int, good: int = GOOD, total: int = PILE) -> int:
    """The number of hands that hold exactly `count` of the `good` cards."""
    return comb(good, count) * comb(total - good, HAND - count)


def without_replacement(good: int = GOOD, total: int = PILE) -> tuple[Fraction, ...]:
    """The probability of each number of good cards in a hand."""
    return tuple(Fraction(hands_with(count, good, total), comb(total, HAND)) for count in range(HAND + 1))


def with_replacement(good: int = GOOD, total: int = PILE) -> tuple[Fraction, ...]:
    p = Fraction(good, total)
    return tuple(comb(HAND, count) * p**count * (1 - p) ** (HAND - count) for count in range(HAND + 1))


def _simulate(count: int, seed: int) -> Trials:
    piles = np.tile(np.arange(PILE) < GOOD, (count, 1))
    return np.random.default_rng(seed).permuted(piles, axis=1)[:, :HAND].astype(np.int64)


def experiment() -> Experiment:
    return Experiment(
        title=f"Probability that the top {HAND} cards are all {WANTED}",
        short_title=f"The top {HAND} cards are all {WANTED}",
        unit="chance",
        exact=without_replacement()[HAND],
        span=(0, 1),
        trial="shuffle",
        columns=tuple(f"card {place}" for place in range(1, HAND + 1)),
        possible=lambda row: set(row) <= {0, 1},
        simulate=_simulate,
        score=lambda trials: (trials.sum(axis=1) == HAND).astype(float),
        detail=Detail(
            title=f"How many are {WANTED}?",
            x_label=f"{WANTED.capitalize()} cards in the top {HAND}",
            y_label="Proportion of shuffles",
            unit="chance",
            categories=tuple(map(str, range(HAND + 1))),
            measure=lambda trials: (trials.sum(axis=1)[:, None] == np.arange(HAND + 1)).astype(float),
            exact=without_replacement(),
            focus=HAND,
            contrast=("If cards were put back", with_replacement()),
        ),
        scored=f"Every pile counts, wherever you stopped. It is the share of piles whose top {HAND} cards "
        "were all "
        f"{WANTED}.",
        about=f"The computer shuffles a pile of {PILE} cards, of which {GOOD} are {WANTED}. It counts the "
        f"{WANTED} cards in the top {HAND}. The crosses show what would happen if each card were put back "
        "before the next was taken.",
    )
