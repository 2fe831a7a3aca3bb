import pickle

import pytest
from matplotlib.figure import Figure

import dreamgames as dg
from dreamgames.games.dream_date import charts
from dreamgames.render.images import svg_of
from tests.play import NAMES, hand_in_all, played, started

AWKWARD = ["$a_$b", "_bob"]


def test_dream_date_draws_each_players_cards_on_the_given_axes():
    game, ax = played(dg.DreamDate(AWKWARD, seed=1)), Figure().add_subplot()
    assert dg.score_chart(game, ax=ax) is ax.figure
    assert [round(line.get_ydata()[-1]) for line in ax.lines] == list(game.scores.values())
    assert list(ax.lines[0].get_xdata()) == list(range(game.turns + 1))
    assert [text.get_text() for text in ax.get_legend().get_texts()] == [*AWKWARD, "The clock"]
    assert svg_of(ax.figure).startswith("<svg")


def test_the_table_behind_the_chart_has_a_row_a_turn():
    game = started()
    game.spin(2, "clock")
    assert charts.cards_table(game, 1)[:2] == (
        ["Turn", "Clock", "Pink", "Teal"],
        [[0, "12 o’clock", 0, 0], [1, "1 o’clock", 1, 0]],
    )


def test_heartthrob_draws_points_by_round_and_who_read_whom():
    game = played(dg.Heartthrob([*AWKWARD, "Gold"], seed=1))
    points, readings = Figure().subplots(2)
    dg.score_chart(game, ax=points)
    dg.reading_chart(game, ax=readings)
    by_round = [[bar.get_width() for bar in bars] for bars in points.containers]
    assert [list(each) for each in zip(*by_round, strict=True)] == list(game.round_scores.values())
    cells = [int(text.get_text().replace("–", "0")) for text in readings.texts]
    assert [sum(cells[row * 3 : row * 3 + 3]) for row in range(3)] == list(game.scores.values())
    assert svg_of(points.figure).startswith("<svg")


def test_no_chart_spoils_a_reveal():
    game = dg.Heartthrob(NAMES[:2])
    hand_in_all(game)
    assert game.scores == {"Pink": 1, "Teal": 1}
    assert [bar.get_width() for bar in dg.score_chart(game).axes[0].patches] == [0, 0]


@pytest.mark.parametrize("game", [dg.DreamDate, dg.Heartthrob])
def test_a_game_not_yet_begun_has_a_chart(game):
    assert svg_of(dg.score_chart(game(NAMES[:2]))).startswith("<svg")


@pytest.mark.parametrize("game", [dg.DreamDate, dg.Heartthrob])
def test_a_chart_can_be_pickled(game):
    figure = dg.score_chart(played(game(NAMES[:2], seed=1)))
    assert svg_of(pickle.loads(pickle.dumps(figure))) == svg_of(figure)


def test_the_wrong_argument_is_a_clear_error():
    with pytest.raises(dg.DreamGamesError, match="game of Heartthrob"):
        dg.reading_chart(started())


def test_a_finished_game_is_shaded_up_to_midnight():
    game = played(dg.DreamDate(NAMES[:2], seed=1))
    ax = dg.score_chart(game).axes[0]
    shading, top = ax.collections[0].get_paths()[0], ax.get_ylim()[1]
    assert shading.contains_point((game.turns - 0.5, top * 0.99))
    assert not shading.contains_point((game.turns - 1.5, top * 0.99))


def test_names_that_begin_alike_stay_apart_in_a_narrow_legend():
    game = dg.DreamDate(["Alexandra Jones", "Alexandra Brown"])
    legend = dg.score_chart(game, ax=Figure((3.5, 3)).add_subplot()).axes[0].get_legend()
    assert [text.get_text() for text in legend.get_texts()][:2] == ["Alexandra J.", "Alexandra B."]
