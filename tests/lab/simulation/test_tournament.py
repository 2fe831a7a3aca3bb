import itertools

import pytest

import dreamgames as dg
from dreamgames.lab.bots.strategies import greedy


def test_optimal_beats_greedy_about_59_times_in_100():
    result = dg.tournament(["random", "greedy", "optimal"], 100_000, seed=1)
    assert result.ranking == ["optimal", "greedy", "random"]
    assert result.against("optimal", "greedy") == pytest.approx(0.59, abs=0.008)
    assert result.against("optimal", "greedy") + result.against("greedy", "optimal") == pytest.approx(1)
    assert result.mean_cards["greedy"] == pytest.approx((6.9039 + 6.8173) / 2, abs=0.02)
    assert result.sample("cards", 2, "optimal").mean() == pytest.approx(7.1823, abs=0.025)
    assert "optimal wins" in repr(result)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everybody_has_every_place_equally_often(players):
    entries = {"a": "greedy", "b": "greedy", "c": lambda view: view.coin, "d": "optimal", "e": "random"}
    result = dg.tournament(entries, 601, players=players, seed=1)
    rows = result.to_pandas()
    counts = {n for place in range(1, players + 1) for n in rows[f"strategy_{place}"].value_counts()}
    assert counts == {len(rows) // 5}
    assert sum(result.win_share.values()) / 5 == pytest.approx(1 / players)
    assert result.paths["c"].name == "tabulated"
    assert rows.equals(dg.tournament(entries, 601, players=players, seed=1).to_pandas())


def test_equals_are_too_close_to_call():
    result = dg.tournament(["greedy", "greedy"], seed=1)
    assert result.strategies == ("greedy", "greedy 2")
    assert "too close to call" in result.summary()


def test_names_stay_text():
    html = dg.tournament({"<i>": "greedy", "$\\bad{$": "random", "x": "random"}, 20)._repr_html_()
    assert "<i>" not in html and "&lt;i&gt;" in html


def test_an_error_says_whose_game_it_was():
    with pytest.raises(dg.DreamGamesError, match="Ann as Player 1 and Bo as Player 2"):
        dg.tournament({"Ann": "greedy", "Bo": lambda view: "up"})


def test_an_interrupt_favours_nobody():
    calls = itertools.count()

    def stopped(view):
        if next(calls) == 14_000:
            raise KeyboardInterrupt
        return greedy(view)

    result = dg.tournament([stopped, "random"], seed=1)
    assert result.interrupted
    assert result.to_pandas().strategy_1.value_counts().tolist() == [250, 250]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dg.tournament("greedy"), "as a list"),
        (lambda: dg.tournament(["greedy"]), "2 to 60 strategies, not 1"),
        (lambda: dg.tournament(itertools.repeat("greedy")), "more than 60"),
        (lambda: dg.tournament(["greedy"] * 60, players=4), "too many"),
        (lambda: dg.tournament(["greedy"] * 60, 10**6), "limit"),
        (lambda: dg.tournament(["greedy", 3]), "not 3"),
        (lambda: dg.tournament(["greedy", "random"], 4).against("greedy", "x"), "did not play"),
        (lambda: dg.tournament(["greedy", "random"], 4).against("greedy", "greedy"), "itself"),
    ],
)
def test_mistakes_name_the_cause(call, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        call()
