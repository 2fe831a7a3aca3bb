import pytest

import dreamgames as dg
from tests.play import NAMES, played

GAMES = [dg.DreamDate, dg.Heartthrob]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["Pink"], "players, not 1"),
        ([*NAMES, "Ninth"], "players, not 9"),
        ("Pink", "as a list"),
        (None, "as a list"),
        (["Pink", ""], "empty"),
        (["Pink", " \u200b\u200d "], "empty"),
        (["Pink", " pink "], "Two players are called"),
        (["Zoë", "Zoe\u0308"], "Two players are called"),
        (["Pink", "x" * 25], "limit is 24"),
        (["Pink", "a\x00b"], "control character"),
        (["Pink", "a\u202eb"], "control character"),
        (["Pink", 7], "name is text"),
        (["Pink", dg.Player("Teal", colour="mauve")], "no colour called 'mauve'"),
        ([dg.Player("A", shape="star"), dg.Player("B", shape="Star")], "Two players have the shape star"),
    ],
)
def test_bad_players_are_refused_with_the_cause(game, players, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        game(players)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: dg.DreamDate(NAMES[:5]), "2 to 4 players"),
        (lambda: dg.DreamDate(NAMES[:2], first="Gold"), "Nobody called"),
        (lambda: dg.DreamDate(NAMES[:2], seed="seven"), "whole number"),
        (lambda: dg.DreamDate(NAMES[:2], seed=10**5000), "too long"),
        (lambda: dg.DreamDate(NAMES[:2], rules="house.toml"), "Rules.load"),
        (lambda: dg.Heartthrob(NAMES[:2], theme="space"), "classic or friends"),
        (lambda: dg.Bot("sneaky"), "no strategy called"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(make, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        make()


@pytest.mark.parametrize("game", GAMES)
def test_names_in_any_script_play_and_save(game):
    names = ["美咲", "ليلى", "प्रिया", "Zoë 🎲"]
    finished = played(game(names, seed=3))
    assert list(dg.resume(finished.resume_code()).scores) == names


def test_everyone_gets_a_name_colour_and_shape_of_their_own():
    seats = dg.DreamDate([dg.Bot(), "Pink", dg.Bot(), dg.Player("Al", colour="teal", shape="heart")]).seats
    assert [seat.name for seat in seats] == ["Greedy bot", "Pink", "Greedy bot 2", "Al"]
    assert [seat.colour for seat in seats] == ["gold", "pink", "violet", "teal"]
    assert len({seat.shape for seat in seats}) == 4


@pytest.mark.parametrize("game", GAMES)
def test_a_game_shows_a_picture_and_a_summary_with_no_secret_and_no_markup(game):
    shown = played(game(["<b>$a</b>", "Teal"], seed=987654321), 4)
    page = shown._repr_html_()
    assert "data:image/svg+xml" in page
    assert "&lt;b&gt;$a&lt;/b&gt;" in page
    assert "<b>" not in page
    assert "987654321" not in page + repr(shown) + repr(shown.view("Teal")) + repr(shown.state)


def test_a_rematch_has_new_spins_and_carries_the_tally():
    first = played(dg.DreamDate(NAMES[:2], seed=2))
    second = played(first.rematch())
    assert second.log != first.log
    assert second.tally == {name: (first.winners + second.winners).count(name) for name in NAMES[:2]}


def test_bots_play_until_a_person_has_to_act():
    game = dg.DreamDate([dg.Bot("random"), dg.Bot(lambda view: "clockwise"), "Pink"], first="Random bot")
    game.play_bots()
    assert (game.turn, game.turns) == ("Pink", 2)
