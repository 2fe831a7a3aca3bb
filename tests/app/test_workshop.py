"""The workshop's panel, driven through its widgets with no browser."""

import asyncio
import base64
import re
import threading
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.app.workshop import gauge, measures
from dreamgames.app.workshop.drafts import IDEAS, CardsDraft, RulesDraft
from dreamgames.content.card_pack import read_pack
from dreamgames.engine.board import HOUSE, START, Position
from dreamgames.engine.rules import CLASSIC, read_rules
from dreamgames.widgets.screen import Screen
from tests.driver import User

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def shop(monkeypatch, tmp_path):
    """With no event loop each edit would wait for three charts, so the gauges only note what to read."""
    monkeypatch.setattr(gauge.Gauge, "follow", lambda self, measure: setattr(self, "measure", measure))
    monkeypatch.chdir(tmp_path)
    return dg.workshop()


def notice(shop):
    return User(shop.screen).error


def downloaded(tab):
    return base64.b64decode(re.search(r'base64,([^"]*)', tab.files.download.value)[1])


def reopened(shop, edit):
    """A new kernel's workshop, in the tab where `edit` was made to this one."""
    browser = User(shop.screen).open_page().browser
    edit()
    again = dg.workshop()
    User(again.screen).open_page(browser, carrying_on=True)
    return again


def test_the_controls_change_the_rules_the_gauges_and_the_download(shop):
    tab = shop.rules_tab
    tab.hours.value = 6
    tab.spinners[1].value = " 2, 2; CLOCK c"
    assert shop.rules == dg.Rules(6, [[1, 2, 3, 4, 5, "clock"], [2, 2, "clock", "clock"]])
    assert read_rules(downloaded(tab), "download") == shop.rules
    assert tab.length.measure().figure == f"{float(dg.odds(shop.rules).mean_turns()):.1f}"
    assert tab.fairness.measure.args == (shop.rules, 4)
    assert tab.skill.measure.args == (shop.rules,)
    tab.players.choose(2)
    assert tab.fairness.measure.args == (shop.rules, 2)


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ("1 2 <b>", "1 clock", "First spinner, face 3"),
        ("1 2", "1 2", "The clock never reaches midnight"),
        ("", "1 clock", "at least 2 faces"),
        ("1 c c c c", "1 c c c c", "the limit is 2,000"),
    ],
)
def test_a_bad_spinner_says_why_and_loses_nothing(shop, first, second, why):
    tab = shop.rules_tab
    tab.spinners[1].value = second
    before = shop.rules
    tab.spinners[0].value = first
    tab.board.add()
    assert why in tab._status.value
    assert "<b>'" not in tab._status.value
    assert (tab.spinners[0].value, shop.rules.spinners) == (first, before.spinners)
    assert len(shop.rules.ring) == len(CLASSIC.ring) + 1


def test_a_drag_is_one_step_to_undo(shop):
    tab = shop.rules_tab
    for hours in (11, 10, 9):
        tab.hours.value = hours
    tab.board.kind.value = "beach"
    tab.history.undo()
    assert shop.rules == dg.Rules(hours=9)
    tab.history.undo()
    assert (shop.rules, tab.hours.value, tab.history.undo_button.disabled) == (CLASSIC, 12, True)


def test_spaces_are_renamed_moved_added_and_removed(shop):
    board = shop.rules_tab.board
    board.name.value = " Bowling "
    board._name_kind()
    board.swap(-1)
    board.add()
    assert shop.rules.ring[:5] == ("house", "bowling", "", "", "")
    board._spots[2].click()
    assert board.space.value == Position("locket", 2)
    board.remove()
    assert shop.rules.locket == CLASSIC.locket[:1] + CLASSIC.locket[2:]
    assert len(board.picture.children) == 2 + len(shop.rules.locket) + len(shop.rules.ring)


def test_the_board_can_be_emptied_and_built_again(shop):
    shop.rules_tab.upload(b'locket = ["kite"]\nring = ["house", "zoo"]', "tiny.toml")
    board = shop.rules_tab.board
    for position, fixed in ((Position("ring", 1), HOUSE), (Position("locket", 1), START)):
        board.select(position)
        board.remove()
        assert (board.at, board._remove.disabled, board.kind.disabled) == (fixed, True, True)
    board.add()
    assert (shop.rules.locket, shop.rules.ring) == (("",), ("house",))
    assert measures.skill(shop.rules).figure == measures.fairness(shop.rules, 2).figure == "50.0%"


def test_a_board_past_a_limit_is_refused_and_the_name_stays_typed(shop):
    board = shop.rules_tab.board
    board.select(Position("ring", 1))
    board.name.value = "bowling"
    with pytest.raises(dg.DreamGamesError, match=r"stays as it was: 9 kinds of date .* the limit is 8"):
        board._name_kind()
    assert (shop.rules, board.name.value) == (CLASSIC, "bowling")


@pytest.mark.parametrize("idea", list(IDEAS)[1:])
def test_each_idea_is_a_different_game(shop, idea):
    shop.rules_tab.ideas.value = idea
    assert shop.rules == IDEAS[idea] != CLASSIC
    assert shop.rules_tab.ideas.value == idea


def test_a_bad_upload_changes_nothing(shop):
    shop.rules_tab.hours.value = 3
    with pytest.raises(dg.DreamGamesError, match=r"bad\.toml, line 1: hours"):
        shop.rules_tab.upload(b"hours = 99", "bad.toml")
    with pytest.raises(dg.DreamGamesError, match=r"bad\.csv, row 2"):
        shop.cards_tab.upload(b"deck,text\nblue,Hums", "bad.csv")
    assert (shop.rules.hours, len(shop.cards.cards)) == (3, 144)


def test_saving_asks_before_it_replaces_a_file(shop):
    filing = shop.rules_tab.files
    filing.name.value = "friday"
    filing.save()
    shop.rules_tab.hours.value = 3
    with pytest.raises(dg.DreamGamesError, match=r"friday\.toml already"):
        filing.save()
    assert dg.Rules.load("friday.toml") == CLASSIC
    filing._replace.click()
    assert dg.Rules.load("friday.toml").hours == 3


@pytest.mark.parametrize("name", ["", "..", "../up", "a\\b", "x" * 300])
def test_a_file_stays_in_the_notebooks_folder(shop, name):
    shop.rules_tab.files.name.value = name
    with pytest.raises(dg.DreamGamesError, match="cannot be a file’s name"):
        shop.rules_tab.files.save()


def test_the_measures_of_the_classic_game_match_the_reference_figures():
    assert measures.length(CLASSIC).figure == "47.6"
    assert measures._by_place(CLASSIC, 4) == pytest.approx([0.291, 0.262, 0.236, 0.211], abs=0.006)
    assert measures._by_strategy(CLASSIC)[0][0] == pytest.approx(0.59, abs=0.01)
    short = measures.fairness(dg.Rules(hours=3), 4)
    assert float(short.figure[:-1]) > float(short.classic[:-1]) + 2


def test_a_slow_measure_leaves_the_kernel_free_and_a_stale_one_is_never_shown():
    started, release = threading.Event(), threading.Event()

    def slow():
        started.set()
        assert release.wait(30)
        return measures.length(CLASSIC)

    async def scene():
        card = gauge.Gauge(Screen(), "Length", 0.01)
        shown = []
        card._headline.observe(lambda change: shown.append(change["new"]), "value")
        card.follow(slow)
        while not started.is_set():
            await asyncio.sleep(0.01)
        assert "dg-stale" in card.widget._dom_classes
        card.follow(lambda: measures.length(dg.Rules(hours=1)))
        await asyncio.sleep(0)
        release.set()
        while card._task.running:
            await asyncio.sleep(0.01)
        return card, shown

    card, shown = asyncio.run(scene())
    assert len(shown) == 1
    assert "<b>3.6</b>" in shown[0]
    assert "Standard deviation" in card._chart.widget.value
    assert "dg-stale" not in card.widget._dom_classes


def test_cards_are_uploaded_dropped_written_and_downloaded(shop):
    tab = shop.cards_tab
    tab.upload(b"Hobby\nKnits\nHums\nSkips\nDigs", "ours.csv")
    tab.drop(1)
    tab.text.value, tab.tags[0].value = "<i>Paints</i>", "artsy"
    tab.add()
    hobbies = [(card.text, card.tags) for card in shop.cards.cards if card.deck == "peach"]
    assert hobbies == [("<i>Paints</i>", ("artsy",)), ("Knits", ()), ("Skips", ()), ("Digs", ())]
    assert "<i>" not in tab._faces[0].value
    assert read_pack(downloaded(tab), "download") == shop.cards
    assert len(shop.cards.cards) == 3 * 36 + 4
    tab.text.value = "knits"
    with pytest.raises(dg.DreamGamesError, match="has that card already"):
        tab.add()
    assert tab.text.value == "knits"


def test_a_deck_too_small_to_deal_stops_heartthrob_but_not_dream_date(shop):
    shop.cards_tab._drop_deck()
    assert "For Known for, a game uses its theme’s own" in shop.cards_tab._status.value
    shop.cards_tab.drop(0)
    assert "needs at least 3 cards, and has 1" in shop.cards_tab._status.value
    with pytest.raises(dg.DreamGamesError, match="needs at least 3"):
        shop.play("heartthrob")
    shop.play("dream-date")
    assert shop.trial.game.kind == "dream-date"


def test_a_trial_uses_the_latest_rules_and_cards_and_keeps_its_players(shop):
    shop.rules_tab.hours.value = 4
    shop.play("dream-date")
    first = shop.trial.game
    assert first.rules == shop.rules
    shop.back()
    shop.play("dream-date")
    assert shop.trial.game is first
    shop.trial.to_lobby()
    shop.trial.open(dg.DreamDate(["Al", "Bo", dg.Bot("random")]))
    shop.rules_tab.hours.value = 2
    shop.play("dream-date")
    assert (shop.trial.game.rules.hours, shop.trial.game.players[:2]) == (2, ["Al", "Bo"])
    shop.trial.to_lobby()
    assert shop.trial._lobby.setup().rules == shop.rules
    shop.cards_tab.drop(0)
    shop.play("heartthrob")
    assert shop.trial.game.pack == shop.cards
    assert notice(shop) == notice(shop.trial) == ""


def test_work_in_progress_comes_back_after_a_reload(shop):
    def edit():
        shop.rules_tab.hours.value = 7
        shop.rules_tab.spinners[0].value = "1 2 x"
        shop.cards_tab.drop(3)

    again = reopened(shop, edit)
    assert (again.rules, again.rules_tab.spinners[0].value, again.cards) == (shop.rules, "1 2 x", shop.cards)
    again.rules_tab.history.undo()
    assert again.rules == CLASSIC


def test_every_choice_comes_back_in_a_new_kernel(shop):
    def edit():
        User(shop.screen).press("Players: 2", "Projector", "Workshop: Heartthrob", "Deck: Hobby")

    again = reopened(shop, edit)
    chosen = again.rules_tab.players.value, again.screen.large, again.tab.value, again.cards_tab.deck.value
    assert chosen == (2, True, "heartthrob", "peach")


def test_the_rules_outlive_the_server(shop):
    user = User(shop.screen).open_page().fill("Hours", 5)
    assert read_rules(user.rescued()["my-rules.toml"].encode(), "rescued").hours == 5


def test_a_resumed_classic_game_does_not_pass_for_these_rules(shop):
    shop.rules_tab.hours.value = 4
    shop.play("dream-date")
    shop.trial.to_lobby()
    shop.trial.open(dg.DreamDate(["Al", "Bo"]))
    shop.back()
    shop.play("dream-date")
    assert shop.trial.game.rules.hours == 4


def test_a_saved_file_opens_from_the_panel(shop):
    user = User(shop.screen).press("Open…")
    assert "no .toml file" in user.error
    user.fill("Hours", 3).press("Save…", "Save").fill("Hours", 9).press("Open…", "Open")
    assert shop.rules.hours == 3
    user.press("Workshop: Heartthrob", "Drop:", "Save…", "Save", "Undo", "Open…", "Open")
    assert len(shop.cards.cards) == 143


def test_the_samples_of_version_1_drafts_open():
    rules, cards = (SAMPLES / "workshop-drafts-v1.jsonl").read_text("utf-8").splitlines()
    draft = RulesDraft.restored(rules)
    assert (draft.rules, draft.spinners[0]) == (dg.Rules(hours=7), "1 2 x")
    assert [card.text for card in CardsDraft.restored(cards).kept] == ["Knits.", "Digs."]


@pytest.mark.parametrize(
    "text", ["", "[]", "null", '{"version": 2}', '{"version": 1, "cards": [[1, 2, 3, 4]], "spinners": 3}']
)
def test_a_damaged_draft_is_passed_over(text):
    assert RulesDraft.restored(text) is CardsDraft.restored(text) is None


@pytest.mark.parametrize("given", [{"rules": "house.toml"}, {"cards": "cards.csv"}, {"theme": "noir"}])
def test_a_wrong_argument_is_an_error_in_the_cell(given):
    with pytest.raises(dg.DreamGamesError, match=next(iter(given))):
        dg.workshop(**given)


def test_a_card_is_mended_in_its_place_or_deleted(shop):
    tab = shop.cards_tab
    tab.upload(b"Hobby\nKnits\nhums\nSkips\nDigs", "ours.csv")
    tab.edit(1)
    assert tab.text.value == "hums"
    tab.text.value = "Hums"
    tab.add()
    tab.edit(2)
    tab.delete()
    assert [card.text for card in tab.history.draft.deck("peach")] == ["Knits", "Hums", "Digs"]
    assert tab.text.value == ""
    tab.edit(0)
    tab.text.value = "digs"
    with pytest.raises(dg.DreamGamesError, match="has that card already"):
        tab.add()


def test_the_variants_are_chosen_measured_saved_and_played(shop):
    tab = shop.rules_tab
    tab.hours.value, tab.variants["moves"].value, tab.variants["goal"].value = 3, "pick", "together"
    assert b'goal = "together"' in downloaded(tab)
    assert "tables of 4 win" in tab.fairness.measure().sentence
    shop.play("dream-date")
    assert shop.trial.game.rules == dg.Rules(hours=3, moves="pick", goal="together")
    assert notice(shop) == notice(shop.trial) == ""
