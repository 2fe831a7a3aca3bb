import pytest

import dreamgames as dg
from tests.app.at_the_table import AtTheTable
from tests.play import played


def test_the_defaults_start_a_game_in_one_click():
    user = AtTheTable()
    user.press("Start")
    assert (user.game.phase, [seat.is_bot for seat in user.game.seats]) == ("opening", [False, True])
    assert user.buttons("Spin")


def test_every_choice_reaches_the_game():
    user = AtTheTable()
    user.press("Theme: Friends", "Evening: Short", "Add a person", "More")
    user.box("Seed").value = " 7 "
    user.box("Player 3: name").value = "美咲"
    user.box("Player 3: shape").value = "bolt"
    user.box("Player 2: person or bot").value = "optimal"
    user.press("Start")
    game = user.game
    assert (game.theme, game.rules.hours, game.seed) == ("friends", 6, 7)
    assert [(s.name, s.shape, s.strategy) for s in game.seats][1:] == [
        ("Teal", "star", "optimal"),
        ("美咲", "bolt", None),
    ]


def test_taking_a_colour_swaps_it_and_only_a_default_name_follows():
    user = AtTheTable()
    user.box("Player 2: name").value = "Al"
    user.box("Player 1: colour").value = "teal"
    user.press("Start")
    assert [(seat.name, seat.colour) for seat in user.game.seats] == [("Teal", "teal"), ("Al", "pink")]


def test_each_game_has_its_own_number_of_chairs():
    user = AtTheTable()
    assert not user.buttons("Remove")
    user.press("Heartthrob", *["Add a bot"] * 6)
    assert not user.buttons("Add a bot")
    user.press("Dream Date", "Start")
    assert "Dream Date is for 2 to 4 players, not 8" in user.words()
    user.press(*["Remove player 2"] * 4, "Start")
    assert user.game.players == ["Pink", "Orange", "Green", "Red"]


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [("Player 2: name", "PINK", "Two players are called"), ("Seed", "<b>x", "A seed is a whole number")],
)
def test_a_mistake_is_explained_and_the_form_keeps_its_contents(field, typed, message):
    user = AtTheTable().press("More")
    user.box(field).value = typed
    user.press("Start")
    assert (user.game, user.box(field).value) == (None, typed)
    assert message in user.words()
    assert "<b>x" not in user.markup()


@pytest.mark.parametrize(("game", "pictures"), [("Dream Date", 7), ("Heartthrob", 4)])
def test_each_game_has_an_illustrated_guide(game, pictures):
    user = AtTheTable()
    user.press(game, "How to play")
    assert f"How to play {game}" in user.words()
    assert user.markup().count("<img") == pictures


def test_the_tally_runs_across_rematches_and_both_games():
    user = AtTheTable(
        "dream-date", players=[dg.Bot(name="A"), dg.Bot(name="B")], seed=1, rules=dg.Rules(hours=2)
    )
    winners = user.game.winners
    user.press("Rematch")
    winners += user.game.winners
    user.press("Back to the lobby", "Heartthrob", "Start")
    assert user.game.tally == {name: winners.count(name) for name in "AB"}
    assert f"{winners[0]} {winners.count(winners[0])}" in user.words().partition("Wins tonight")[2][:12]


def test_a_game_made_in_code_is_shown_and_followed():
    game = dg.DreamDate(["Pink", "Teal"], seed=1, rules=dg.Rules(hours=2))
    user = AtTheTable(game)
    played(game)
    assert game.log[-1] in user.words()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: dg.play(seed="x"), "whole number"),
        (lambda: dg.play("dream-date", cards=3), "cards= takes"),
        (lambda: dg.play("chess"), "no game called 'chess'"),
        (lambda: dg.play("heartthrob", players=["Solo"]), "2 to 8 players"),
        (lambda: dg.play(dg.Heartthrob(["A", "B"]), seed=1), "already set up"),
    ],
)
def test_a_mistake_in_the_cell_is_an_error_there(call, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        call()


def test_the_tally_tells_a_winner_from_a_namesake_who_has_not_won():
    user = AtTheTable(played(dg.DreamDate(["Alexandra Jones", "Alexandra Brown"], seed=2)))
    (winner,) = user.game.winners
    assert f"<bdi>{winner[:11]}.</bdi></span> 1" in user.markup()
