import statistics

import pytest
from matplotlib.figure import Figure

import dreamgames as dg
from dreamgames.games.dream_date import review_charts
from dreamgames.lab.simulation import review
from dreamgames.render.palette import COLOURS, SHAPES
from tests.lab.simulation.replay import ODD_RULES, midgame


def finished(strategies, names="ABCD", **settings):
    game = dg.DreamDate(
        [dg.Bot(s, name=name) for s, name in zip(strategies, names, strict=False)], **settings
    )
    game.play_bots()
    return game


def splits(game):
    return review.card_splits(game.start, game.steps, game.players)


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    monkeypatch.setattr(review, "TURNS", 3_000_000)


@pytest.mark.parametrize("name", ODD_RULES)
def test_parts_add_up_and_best_play_costs_nothing(name):
    game = finished(["optimal", "random", "greedy"], rules=ODD_RULES[name], seed=3)
    found = splits(game)
    assert {name: each.expected + each.luck + each.choices for name, each in found.items()} == game.scores
    assert found["A"].choices == 0
    assert all(each.choices <= 0 for each in found.values())


def test_luck_averages_nothing_and_choices_the_gap_to_best_play():
    found = [splits(finished(["random", "greedy"], seed=seed, first="A"))["A"] for seed in range(120)]
    assert found[0].expected == pytest.approx(7.2748, abs=1e-4)
    assert statistics.fmean(each.luck for each in found) == pytest.approx(0, abs=0.5)
    assert statistics.fmean(each.choices for each in found) == pytest.approx(5.2740 - 7.2748, abs=0.3)


def test_win_chances_run_from_the_odds_by_place_to_the_result():
    game = finished(["greedy", "optimal"], seed=1, first="B")
    found = review.win_chances(game.start, game.steps, game.players, ["greedy", "optimal"])
    assert found.turns == tuple(range(game.turns + 1))
    assert list(found.chances) == ["B", "A"]
    assert found.chances["B"][0] == pytest.approx(0.61, abs=0.04)
    for name, chances in found.chances.items():
        assert (chances[-1], chances[-1].margin) == ((name in game.winners) / len(game.winners), 0)


def test_a_long_game_is_looked_at_every_few_turns():
    game = finished(["greedy", "random"], rules=ODD_RULES["long"], seed=1)
    turns = review.win_chances(game.start, game.steps, game.players, [None, None]).turns
    assert (turns[0], turns[-1]) == (0, game.turns) and len(turns) < 100 < game.turns


def test_charts_and_tables_show_each_seat():
    names = ["_one", "$\\bad{$", "<b>", "Teal"]
    game = finished(["greedy"] * 4, names, seed=2, first="_one")
    chart = review_charts.win_chance_chart(game)
    chart.draw_without_rendering()
    assert [text.get_text() for text in chart.axes[0].get_legend().get_texts()] == names
    for line, seat in zip(chart.axes[0].lines, game.seats, strict=True):
        assert line.get_color() == COLOURS[seat.colour].main
        assert line.get_marker() is review_charts.marker_of(seat.shape)
    header, rows = review_charts.win_chance_table(game)[:2]
    assert header[1:] == names and len(rows) == game.turns + 1
    assert rows[5][1] == f"{chart.axes[0].lines[0].get_ydata()[5]:.0%}"
    assert "Simulated" in review_charts.win_chance_note(game)

    figure = Figure()
    assert review_charts.luck_chart(game, figure.add_subplot()) is figure
    figure.draw_without_rendering()
    for name, *parts, cards in review_charts.luck_table(game)[1]:
        assert sum(float(part.replace("−", "-")) for part in parts) == pytest.approx(int(cards))
        assert int(cards) == game.scores[name]


def test_every_shape_has_its_own_marker():
    assert len({review_charts.marker_of(shape).vertices.tobytes() for shape in SHAPES}) == len(SHAPES)


def test_only_a_finished_dream_date_is_reviewed():
    game = midgame("over")
    review_charts.win_chance_table(game)
    game.undo()
    for chart in (review_charts.win_chance_chart, review_charts.luck_chart):
        with pytest.raises(dg.DreamGamesError, match="after midnight"):
            chart(game)
        with pytest.raises(dg.DreamGamesError, match="game of Dream Date"):
            chart("game")
