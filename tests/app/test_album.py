"""The album fills in, lasts, travels and prints."""

import json
import shutil
from itertools import permutations
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.app.album.books import books, places, stickers_from
from dreamgames.app.album.stickers import Album, album_text, read_album
from dreamgames.content.themes import THEMES
from tests.app.at_the_table import AtTheTable
from tests.driver import Browser
from tests.play import NAMES, hand_in_all, played

SAMPLE = Path(__file__).parents[1] / "samples" / "album-v1.json"


@pytest.fixture(autouse=True)
def no_score_charts(monkeypatch):
    monkeypatch.setattr("dreamgames.games.dream_date.panel.DreamDatePanel._draw_chart", lambda *_: None)


def after(game, browser=None):
    user = AtTheTable(game).open_page(browser)
    played(game)
    return user


def held(user):
    return {(each.who, each.picture) for each in user.session.album.store.read().stickers}


def picks(name="Pink", seed=1, **options):
    return dg.Heartthrob([name, dg.Bot()], seed=seed, **options)


def test_there_is_a_place_for_44_cards_and_each_themes_60_portraits():
    assert [len(book.places) for book in books(THEMES["classic"]).values()] == [44, 60, 60]
    assert len(places()) == 164


def test_peoples_cards_go_in_at_midnight_and_a_bots_do_not():
    game = dg.DreamDate(["Pink", dg.Bot()], seed=3)
    user = AtTheTable(game).open_page()
    played(game, 40)
    assert game.state.hands[0] and game.phase != "over" and not stickers_from(game, 0)
    played(game)
    cards = game.state.hands[0]
    assert held(user) == {("Pink", f"{kind}/{face}") for kind, face in cards} and game.state.hands[1]
    assert f"{len(cards)} new pictures!" in user.words()
    assert f"{len(cards)} of 44" in user.press("See the album").words()
    assert user.press("Lobby").buttons(f"Album: {len(cards)} pictures")


def test_a_pick_goes_in_only_once_it_is_no_secret_and_is_new_only_once():
    game = picks()
    hand_in_all(game, pick=2)
    assert not stickers_from(game, 0)
    game.next_round()
    user = AtTheTable(game).open_page().press("Lobby")
    assert held(user) == {("Pink", f"classic/{game.candidates[2].id}")}
    assert "new picture" in after(picks(seed=2)).words()
    assert "new picture" not in after(picks(seed=2)).words()
    assert "new picture" in after(picks("Jo", seed=2)).words()


def test_a_kind_from_house_rules_has_no_place():
    game = played(dg.DreamDate(NAMES[:2], rules=dg.Rules(locket=["", *["kite"] * 9], hours=1), seed=1))
    assert any(card.kind == "kite" for hand in game.state.hands for card in hand)
    assert not any("kite" in each.picture for each in stickers_from(game, 0))


@pytest.mark.parametrize("lost", ["disk", "browser", "both"])
def test_it_outlasts_the_disk_or_the_browser_and_is_offered_if_both_go(home, lost):
    before = after(picks())
    stickers, rescue = held(before), before.rescued()["album"]
    if lost != "browser":
        shutil.rmtree(home)
    user = AtTheTable().open_page(before.browser if lost == "disk" else Browser())
    if lost == "both":
        user.press("Album", "Print or share").upload("Add an album file", "a.json", rescue.encode())
    assert held(user) == stickers != set()
    assert held(AtTheTable().open_page(Browser())) == stickers
    shutil.rmtree(home)
    assert held(AtTheTable().open_page(user.browser)) == stickers


def test_two_tabs_add_to_one_album():
    one, other = AtTheTable(picks("Ann")).open_page(), AtTheTable(picks("Bob")).open_page()
    played(one.game), played(other.game)
    assert {who for who, _ in held(one)} == {"Ann", "Bob"}
    one.press("See the album").fill("Whose", "Bob")
    assert "Bob’s album" in one.words() and "Ann" not in one.session.album._page._spread.value


def test_copies_merge_alike_in_any_order():
    copies = [stickers_from(played(picks(name)), time) for name, time in (("Ann", 5), ("ann", 3), ("Bo", 3))]
    merged = set()
    for order in permutations([*copies, copies[0]]):
        album = Album()
        for each in order:
            album.add(read_album(album_text(each).encode(), "a"))
        merged.add(album_text(album.stickers))
    assert len(merged) == 1 and album.collectors() == ["ann", "Bo"]
    assert all(album.has(each) for copy in copies for each in copy)


def test_the_sample_opens_prints_and_travels_whole():
    user = AtTheTable().open_page().press("Album", "Print or share")
    user.upload("Add an album file", "ours.json", SAMPLE.read_bytes())
    stickers = read_album(SAMPLE.read_bytes(), "a")
    assert read_album(user.download("Download the album file")[1], "b") == stickers
    page = user.download("Download this book")[1].decode()
    cards = {each.picture for each in stickers if "face" not in each.picture}
    assert (page.count("Found by"), page.count("Not found yet")) == (len(cards), 44 - len(cards))
    assert "&lt;b&gt;Zoë" in page and "<b>Zoë" not in page + user.markup()
    assert "already" in user.upload("Add an album file", "ours.json", SAMPLE.read_bytes()).words()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda text: json.dumps(json.loads(text) | {"version": 9}), "newer dreamgames"),
        (lambda text: text.replace('"pink"', '"mauve"'), "colour"),
        (lambda text: picks().save_text(), "not an album"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(spoil, cause):
    user = after(picks()).press("See the album", "Print or share")
    before = held(user)
    user.upload("Add an album file", "a.json", spoil(SAMPLE.read_text(encoding="utf-8")).encode())
    assert cause in user.error and held(user) == before


def test_a_damaged_part_is_told_of_and_left_alone(home):
    after(picks())
    (part,) = (home / "album").iterdir()
    part.write_text("{")
    user = after(picks("Jo"), Browser())
    assert "may be missing" in user.words() and part.read_text() == "{"
    assert {who for who, _ in held(user)} == {"Jo"}


def test_a_picture_counts_once_however_many_people_in_a_file_have_it():
    ann, bob, cy = (stickers_from(played(picks(name)), 0) for name in ("Ann", "Bob", "Cy"))
    user = AtTheTable().open_page().press("Album", "Print or share")
    user.upload("Add an album file", "a.json", album_text(ann + bob).encode())
    assert f"from a.json: {len({each.picture for each in ann + bob})}." in user.words()
    assert "who else found them" in user.upload("Add an album file", "b", album_text(cy).encode()).words()


def test_an_album_offered_as_a_save_is_told_where_to_go():
    user = AtTheTable().press("Open a game")
    assert "press Album" in user.upload("Upload a save", "a.json", SAMPLE.read_bytes()).error
