"""What is played, simulated and measured."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trial, Trials
from dreamgames.classroom.lessons.spins import among
from dreamgames.engine.rules import Rules
from dreamgames.lab.simulation.dream_date import simulate

PLACES = ("First", "Second", "Third", "Fourth")
STUDY, STUDIES, MANY = 10, 3, 100_000
FAIR = Fraction(1, 4)
# The lesson says two standard errors. Exam courses use this.
EXACT_ERRORS = 1.96
NOTICE = (
    "Did your three headlines agree with each other? Did they agree with your neighbour’s? "
    "Every one of those studies used the same rules and the same bots."
)


def row_of(winners: Sequence[int], cards: Sequence[int]) -> Trial:
    """A bit for each winning place (from 1), whether the cards are known, then each place's cards."""
    return (sum(1 << (place - 1) for place in winners), int(bool(cards)), *(cards or (0, 0, 0, 0)))


def wins_in(trials: Trials) -> Floats:
    """[game, place], with a shared win split."""
    won = trials[:, :1] >> np.arange(4) & 1
    shares: Floats = won / won.sum(axis=1, keepdims=True)
    return shares


def bot_games(rules: Rules, count: int, seed: int) -> Trials:
    run = simulate(count, 4, "greedy", rules, seed, progress=False)
    winners = sum((run.sample("wins", place) > 0) << (place - 1) for place in (1, 2, 3, 4))
    hands = [run.sample("cards", place) for place in (1, 2, 3, 4)]
    return np.column_stack([winners, np.ones(count), *hands]).astype(np.int64)


def experiment_for(rules: Rules, lead: float) -> Experiment:
    return Experiment(
        title="First player’s mean lead over the fourth",
        unit="cards",
        exact=lead,
        span=(-12, 12),
        trial="game",
        columns=("winners", "cards known", "first", "second", "third", "fourth"),
        possible=lambda row: (
            0 < row[0] < 16 and row[1] <= 1 and max(row[2:]) <= len(rules.gifts + rules.dates)
        ),
        simulate=partial(bot_games, rules),
        score=lambda trials: among(trials[:, 2] - trials[:, 5], trials[:, 1] == 1),
        detail=Detail(
            title="Who wins",
            x_label="Place in the turn order",
            y_label="Proportion of wins",
            unit="chance",
            categories=PLACES,
            measure=wins_in,
            exact=None,
            contrast=("If it were fair", (FAIR,) * 4),
        ),
        about="Four identical bots play, so only the order of play can give one an advantage. "
        "The first chart shows the first player’s lead in cards. Its shaded band shows how unsure we still "
        "are. How many games does it take until the band does not include 0?",
        scored="In each game, subtract the fourth player’s cards from the first’s. Then find the mean.",
        from_pool=lambda pool: [row_of(game.winners, game.cards) for game in pool.games(4)],
        runs=(30, 1_000, 50_000),
    )
