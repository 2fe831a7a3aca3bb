import pytest

import dreamgames as dg
from tests.app.old_driver import box, button, click, markup, words
from tests.play import played

pytestmark = pytest.mark.usefixtures("quick_clicks")


def test_the_defaults_start_a_game_in_one_click():
    session = dg.play()
    click(session, "Start")
    assert (session.game.phase, [seat.is_bot for seat in session.game.seats]) == ("opening", [False, True])
    assert button(session, "Spin")


def test_every_choice_reaches_the_game():
    session = dg.play()
    click(session, "Theme: Friends", "Evening: Short", "Add a person")
    box(session, "Seed").value = " 7 "
    box(session, "Player 3: name").value = "美咲"
    box(session, "Player 3: shape").value = "bolt"
    box(session, "Player 2: person or bot").value = "optimal"
    click(session, "Start")
    game = session.game
    assert (game.theme, game.rules.hours, game.seed) == ("friends", 6, 7)
    assert [(s.name, s.shape, s.strategy) for s in game.seats][1:] == [
        ("Teal", "star", "optimal"),
        ("美咲", "bolt", None),
    ]


def test_taking_a_colour_swaps_it_and_only_a_default_name_follows():
    session = dg.play()
    box(session, "Player 2: name").value = "Al"
    box(session, "Player 1: colour").value = "teal"
    click(session, "Start")
    assert [(seat.name, seat.colour) for seat in session.game.seats] == [("Teal", "teal"), ("Al", "pink")]


def test_each_game_has_its_own_number_of_chairs():
    session = dg.play()
    assert not button(session, "Remove")
    click(session, "Heartthrob", *["Add a bot"] * 6)
    assert not button(session, "Add a bot")
    click(session, "Dream Date", "Start")
    assert "Dream Date is for 2 to 4 players, not 8" in words(session)
    click(session, *["Remove player 2"] * 4, "Start")
    assert session.game.players == ["Pink", "Orange", "Green", "Red"]


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [("Player 2: name", "PINK", "Two players are called"), ("Seed", "<b>x", "A seed is a whole number")],
)
def test_a_mistake_is_explained_and_the_form_keeps_its_contents(field, typed, message):
    session = dg.play()
    box(session, field).value = typed
    click(session, "Start")
    assert (session.game, box(session, field).value) == (None, typed)
    assert message in words(session)
    assert "<b>x" not in markup(session)


@pytest.mark.parametrize("game", ["Dream Date", "Heartthrob"])
def test_each_game_has_an_illustrated_guide(game):
    session = dg.play()
    click(session, game, "How to play")
    assert f"How to play {game}" in words(session)
    assert markup(session).count("<img") == 4


def test_the_tally_runs_across_rematches_and_both_games():
    session = dg.play(
        "dream-date", players=[dg.Bot(name="A"), dg.Bot(name="B")], seed=1, rules=dg.Rules(hours=2)
    )
    winners = session.game.winners
    click(session, "Rematch")
    winners += session.game.winners
    click(session, "Back to the lobby", "Heartthrob", "Start")
    assert session.game.tally == {name: winners.count(name) for name in "AB"}
    assert f"{winners[0]} {winners.count(winners[0])}" in words(session).partition("Wins tonight")[2][:12]


def test_a_game_made_in_code_is_shown_and_followed():
    game = dg.DreamDate(["Pink", "Teal"], seed=1, rules=dg.Rules(hours=2))
    session = dg.play(game)
    played(game)
    assert game.log[-1] in words(session)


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
