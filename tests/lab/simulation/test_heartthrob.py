from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

import dreamgames as dg


def test_reference_figures():
    games = dg.simulate_heartthrob(100_000, 30, guesses=9, seed=1)
    assert (games.sample("score") >= 6).mean() == pytest.approx(0.0424, abs=0.001)
    assert games.best_at_least(6) == pytest.approx(0.728, abs=0.006)
    assert games.mean_best == pytest.approx(float(dg.odds().best_score(30).mean), abs=0.01)
    assert dg.odds().best_score(30).plot(games).axes[0].get_legend() is not None


def test_win_shares_match_a_sum_over_both_scores():
    games = dg.simulate_heartthrob(200_000, accuracy={"Ann": 0.6, "Bo": Fraction(1, 3)}, seed=1)
    both = np.outer(stats.binom.pmf(range(4), 3, 0.6), stats.binom.pmf(range(4), 3, 1 / 3))
    assert games.players == ("Ann", "Bo")
    assert games.win_share[0] == pytest.approx(np.tril(both, -1).sum() + np.trace(both) / 2, abs=0.004)
    assert games.shared_wins == pytest.approx(np.trace(both), abs=0.004)
    assert games.mean_score == pytest.approx([1.8, 1], abs=0.01)


def test_rows_and_seed():
    games = dg.simulate_heartthrob(500, accuracy=[1, 0, 0.5, 0.5], seed=2)
    rows = games.to_pandas()
    assert (rows.score_1 == 9).all() and (rows.score_2 == 0).all() and rows.won_1.all()
    assert (rows.best == 9).all()
    assert rows.equals(dg.simulate_heartthrob(500, accuracy=[1, 0, 0.5, 0.5], seed=2).to_pandas())


def test_a_game_in_progress_keeps_its_points():
    game = dg.Heartthrob(["A", "B", "C"], seed=1)
    for name in game.players:
        game.submit(
            name, pick=0, guesses={other: int(name != "A") for other in game.players if other != name}
        )
    game.next_round()
    games = dg.simulate_heartthrob(10, accuracy={"c": 1, "A": 0, "B": 0}, start=game)
    assert games.guesses == (4, 4, 4)
    assert games.mean_score == (2, 0, 4)


@pytest.mark.parametrize("show", [None, "wins", "score", "best"])
def test_charts_keep_names_as_text(show):
    games = dg.simulate_heartthrob(50, accuracy={"$\\bad{$": 0.5, "<b>": 0.2}, seed=1)
    games.plot(show=show).draw_without_rendering()
    assert "<b>" not in games._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"accuracy": 33}, "from 0 to 1"),
        ({"accuracy": float("nan")}, "from 0 to 1"),
        ({"accuracy": "half"}, "from 0 to 1"),
        ({"accuracy": [0.1, 0.2], "players": 3}, "3 players but 2"),
        ({"players": 1}, "from 2 to 120"),
        ({"guesses": 0}, "guesses"),
        ({"games": 50_000_000, "players": 100}, "too many"),
        ({"start": dg.DreamDate(["A", "B"])}, "game of Heartthrob"),
    ],
)
def test_bad_settings_name_the_cause(arguments, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        dg.simulate_heartthrob(**{"games": 10, **arguments})
