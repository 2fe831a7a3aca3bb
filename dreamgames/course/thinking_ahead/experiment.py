"""What is played, simulated and measured."""

from collections.abc import Sequence

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trial, Trials
from dreamgames.engine.rules import Rules
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.render.numbers import decimal
from dreamgames.tabletop.dream_date import DreamDate

MATCH, MATCHES, MANY = 10, 3, 40_000
# Wins by Recipe(1, 1, 0) under the classic rules, from `tournament` with seed 9. It is too slow to run
# whenever the lesson opens.
ONE_TURN_GAMES = 100_000
ONE_TURN_WINS = {"greedy": 0.585, "optimal": 0.498}


def row_of(game: DreamDate) -> Trial:
    """A person's finished game against one bot."""
    person, bot = (seat.name for seat in sorted(game.seats, key=lambda seat: seat.is_bot))
    half_wins = 2 // len(game.winners) if person in game.winners else 0
    return game.scores[person], game.scores[bot], half_wins


def duels(rules: Rules, strategy: str | Strategy, count: int, seed: int) -> Trials:
    """Games against greedy, going first and second by turns: own cards, greedy's, and halves of a win."""
    rows = np.zeros((count, 3), np.int64)
    for place in (1, 2)[:count]:
        seats = [strategy, "greedy"] if place == 1 else ["greedy", strategy]
        run = simulate(len(rows[place - 1 :: 2]), 2, seats, rules, 2 * seed + place, progress=False)
        columns = run.sample("cards", place), run.sample("cards", 3 - place), 2 * run.sample("wins", place)
        rows[place - 1 :: 2] = np.column_stack(columns)
    return rows


def outcomes_in(trials: Trials) -> Floats:
    outcomes: Floats = (trials[:, 2:] == np.array([2, 1, 0])).astype(float)
    return outcomes


def standing(trials: Sequence[Trial]) -> str:
    """The figures that the closing chart shows for this play."""
    games = np.array(trials, np.int64)
    won, shared, lost = outcomes_in(games).sum(axis=0).astype(int)
    lead = decimal(float(np.mean(games[:, 0] - games[:, 1])))
    return (
        f"Your own games and your bot’s matches go on the chart: {won} won, {shared} shared and {lost} lost. "
        f"Mean lead over Greedy, in cards: **{lead}**."
    )


def experiment_for(rules: Rules, lead: float) -> Experiment:
    return Experiment(
        title="Mean lead over Greedy (simulation and exact: Optimal’s)",
        short_title="Mean lead over Greedy",
        unit="cards",
        exact=lead,
        span=(-12, 12),
        trial="game",
        columns=("own cards", "greedy cards", "half wins"),
        possible=lambda row: max(row[:2]) <= len(rules.gifts + rules.dates) and row[2] <= 2,
        simulate=lambda count, seed: duels(rules, "optimal", count, seed),
        score=lambda trials: (trials[:, 0] - trials[:, 1]).astype(float),
        detail=Detail(
            title="Against Greedy (played and simulated)",
            short_title="Against Greedy",
            x_label="",
            y_label="Proportion of games",
            unit="chance",
            categories=("Won", "Shared", "Lost"),
            measure=outcomes_in,
            exact=None,
        ),
        scored="A game’s lead is your side’s cards minus Greedy’s. Your own games and your bot’s matches "
        "count, "
        "but the tournament does not.",
        about="Now Optimal plays Greedy. Each goes first in half the games. "
        "No strategy has a higher expected number of cards than Optimal. "
        "How many games does it take to see that Optimal is better?",
        play_label="strategies",
        runs=(MATCH, 1_000, 50_000),
    )
