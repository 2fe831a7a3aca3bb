"""One simulated game, opened as a real one."""

import pytest

import dreamgames as dg
from tests.lab.simulation.replay import midgame


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("start", [None, midgame("move"), dg.DreamDate(["A", "B", "C"])])
def test_a_game_is_saved_and_resumed_like_any_other(start, tmp_path):
    games = dg.simulate(20, strategy=["optimal", lambda view: "clockwise", "greedy"], start=start, seed=1)
    game = games.game(17)
    game.save(tmp_path / "game.json")
    assert isinstance(game, dg.DreamDate)
    assert dg.load(tmp_path / "game.json").log == dg.resume(game.resume_code()).log == game.log
    assert games.game(17).log == game.log != games.game(16).log


def test_a_game_begins_with_the_past_as_it_was_when_simulated():
    start = dg.DreamDate(
        [dg.Player("A", colour="red"), dg.Bot(lambda view: view.coin)], seed=3, theme="friends"
    )
    while start.turns < 9:
        start.move("clockwise") if start.phase == "move" else start.spin()
    games, past = dg.simulate(3, start=start, seed=1), start.log
    start.undo()
    game = games.game(3)
    assert game.log[: len(past)] == past
    assert (game.players, game.theme, game.seats[0].colour) == (start.players, "friends", "red")
    assert game.seed != start.seed


def test_a_view_has_no_past_to_show():
    games = dg.simulate(3, start=midgame("spin").view("A"))
    assert len(games.to_pandas("hands")) == 9
    with pytest.raises(dg.DreamGamesError, match="the game itself"):
        games.game(1)


@pytest.mark.parametrize("number", [0, 4, -1, 1.5, "first"])
def test_games_are_numbered_from_one(number):
    with pytest.raises(dg.DreamGamesError, match="from 1 to 3"):
        dg.simulate(3).game(number)
