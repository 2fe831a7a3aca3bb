import pytest

import dreamgames as dg
from dreamgames.content import pictures
from dreamgames.content.looks import FigureLook
from dreamgames.content.pictures.cast import pair_of
from dreamgames.render import svg
from tests.app.at_the_table import AtTheTable
from tests.play import played


def snapshots_of(game, index):
    seat = game.seats[index]
    cards = [card for card in game.state.hands[index] if card.kind in game.rules.dates]
    assert cards
    drawn = (pictures.snapshot(game.theme, *card, seat.colour, seat.shape, seat.looks) for card in cards)
    return [
        svg.image(svg.document(160, 120, each)).partition("base64,")[2].partition('"')[0] for each in drawn
    ]


def finished(names, **options):
    game = dg.DreamDate([dg.Bot(name=name) for name in names], **options)
    game.play_bots()
    return AtTheTable(game)


def test_chosen_looks_star_in_the_snapshots_the_keepsake_and_the_rematch():
    user = AtTheTable(seed=3)
    user.press("Looks of player 1", "Hair colour: Blue", "Dress: Barbie", "Hairstyle: Headscarf")
    assert "Ken: tan skin, blue swoop" in user.markup()
    assert (user.is_on("Hairstyle: Headscarf"), user.is_on("Hair colour: Blue")) == (True, False)
    user.press("Done", "Start")
    walker, partner = pair_of("classic", "pink")
    looks = walker._replace(hair="blue"), partner._replace(style="headscarf")
    assert [seat.looks for seat in user.game.seats] == [looks, None]
    played(user.game)
    user.press("Pink’s cards", "Make a keepsake")
    page = user.download("Download it")[1].decode()
    assert all(each and each in user.markup() and each in page for each in snapshots_of(user.game, 0))
    user.press("Rematch")
    assert user.game.seats[0].looks == looks


def test_looks_are_remembered_with_the_evening_until_they_are_given_up():
    user = AtTheTable().open_page()
    user.press("Theme: Friends", "Looks of player 2", "Surprise me", "Dress: Your friend", "Skin: Ebony")
    assert user.heard[-1].startswith("Your figure: ")
    user = user.run_again()
    user.press("Start")
    partner = user.game.seats[1].looks[1]
    assert (type(partner), partner.skin) == (FigureLook, "ebony")
    user.press("Lobby", "Looks of player 2", "The usual pair", "Done", "Start")
    assert user.game.seats[1].looks is None


def test_only_a_game_with_pairs_offers_looks():
    user = AtTheTable()
    user.press("Heartthrob")
    assert not user.buttons("Looks")


def test_the_lobby_opens_at_its_front_after_a_game_from_elsewhere():
    user = AtTheTable(players=["A", "B", "C"])
    user.press("Looks of player 3")
    assert not user.buttons("Start")
    user.press("Open a game").fill("Resume code", dg.DreamDate(["X", "Y"]).resume_code())
    user.press("Open this code", "Lobby")
    assert user.buttons("Start")
    assert not user.error


@pytest.mark.draws
def test_a_keepsake_is_made_on_request_for_the_player_whose_cards_show():
    user = finished(["../<b>Zoë", "🎉"], seed=1, rules=dg.Rules(hours=1), theme="friends")
    assert "download=" not in user.markup(hidden_too=True)
    user.press("../<b>Zoë’s cards", "Make a keepsake")
    name, page = user.download("Download it")
    assert name == "dream-day-out-b-zoë.html"
    assert "../&lt;b&gt;Zoë’s scrapbook" in page.decode()
    assert b"No snapshots this time" in page
    assert b"cards turn by turn" in page
    assert b"Dream Date" not in page
    user.press("🎉’s cards")
    assert user.download("Download it")[0] == "dream-day-out.html"
    user.press("Rematch")
    assert "download=" not in user.markup(hidden_too=True)


def test_a_shared_win_keeps_long_names_short_and_apart():
    user = finished(["Alexandra Jones", "Alexandra Brown", "Maximilian Featherstones", "Jo"], seed=755)
    assert "so Alexandra J., Alexandra B., Maximilian and Jo share the win!" in user.words()
