"""Heartthrob's table: what is heard and seen while a game goes on."""

import random
import re

import pytest

import dreamgames as dg
from dreamgames.content import heartthrob_stage, heartthrob_table
from dreamgames.content.portraits import portrait_art, portrait_picture
from dreamgames.engine.class_mode import ClassState
from dreamgames.games.heartthrob import charts, class_markup, phone_pictures
from dreamgames.games.heartthrob.class_game import scene_of
from dreamgames.render import svg
from dreamgames.render.html import escape
from dreamgames.widgets.surface import Surface
from dreamgames.wording import short_names
from tests.app.at_the_table import AtTheTable
from tests.browser.fit import LONG_NAMES
from tests.play import NAMES, act, hand_in_all, played


def listening(game, monkeypatch, each_frame=lambda: None):
    """With no kernel a movement has only its last frame, so this gives it another."""

    async def frames(seconds):
        for progress in (0.5, 1) if seconds() else (1,):
            yield progress
            each_frame()

    user = AtTheTable(game).open_page()
    user.session.settings.sound = True
    monkeypatch.setattr("dreamgames.widgets.pace.frames", frames)
    return user


def sheets_in(pick):
    game = dg.Heartthrob(NAMES[:3], seed=1)
    game.submit("Pink", pick, {"Teal": 0, "Gold": 0})
    hand_in_all(game, guess=1)
    return game


def names_of(sounds):
    return [cue and cue["name"] for cue in sounds]


def test_nothing_depends_on_the_pick_until_the_spotlight(monkeypatch):
    def until_the_spotlight(pick):
        seen = []
        with monkeypatch.context() as patch:
            user = listening(sheets_in(pick), patch, lambda: seen.append((user.markup(), [*user.heard])))
            panel, sprites = user.session.panel, user.session.panel._table.surface._sprites
            # This is what phones wait for.
            panel.on_shown(lambda: seen.append("shown"))
            patch.setattr(Surface, "stamp", lambda _, art, *place: seen.append((sprites.index(art), place)))
            for method in ("write", "disc"):
                patch.setattr(Surface, method, lambda _, *what, **__: seen.append(what))
            light_up = panel._reveal.light_up
            patch.setattr(panel._reveal, "light_up", lambda pace: seen.append("light") or light_up(pace))
            user.press("Reveal Pink")
        assert "shown" in seen
        return seen[: seen.index("light")]

    guessed, fooled = until_the_spotlight(1), until_the_spotlight(2)
    assert guessed == fooled
    assert "shown" not in guessed and "Who did Pink pick?" in str(guessed)


@pytest.mark.parametrize(("pick", "last"), [(1, ["right guess"]), (2, [])])
def test_a_reveal_has_its_sounds(monkeypatch, pick, last):
    user = listening(sheets_in(pick), monkeypatch).press("Reveal Pink")
    assert names_of(user.sounds) == ["hops", "drum roll", *last]


def test_a_skipped_reveal_falls_silent_and_ends_as_a_watched_one_does(monkeypatch):
    watched = AtTheTable(sheets_in(1)).open_page().press("Reveal Pink")
    user = listening(sheets_in(1), monkeypatch, lambda: user.buttons("Skip") and user.press("Skip"))
    user.press("Reveal Pink")
    assert names_of(user.sounds) == ["hops", None]
    assert user.words() == watched.words()
    assert user.buttons("Reveal Teal") and not user.session.panel.pace.skipping


def test_each_card_is_heard_and_is_not_listed_before_it_is_dealt(monkeypatch):
    game, listed = played(dg.Heartthrob(NAMES[:2], seed=1), 4), []

    def count_the_cards():
        words = user.session.panel._words.value
        listed.append((len(user.sounds), words.count("<li")))

    user = listening(game, monkeypatch, count_the_cards)
    user.press("Next round")
    assert names_of(user.sounds) == ["card"] * 6
    assert set(listed) == {(count, count) for count in range(1, 7)}


def test_portraits_whose_backdrops_clash_are_set_apart_on_every_screen():
    clashes = 0
    for seed in range(8):
        scene = scene_of(ClassState(seed=seed), {})
        three, ids = scene.candidates, [each.id for each in scene.candidates]
        theme = dg.Heartthrob(NAMES[:2], theme="friends").words
        # Seen alone first, which must not be remembered for the table.
        for each in three:
            phone_pictures.portrait("friends", each, [])
        stands = phone_pictures.stands("friends", three).items
        for stand, face in enumerate(ids):
            apart = portrait_art("friends", face, ids)
            clashes += apart != portrait_art("friends", face)
            assert apart in stands[stand].art.picture
            assert apart in heartthrob_table.bare_table(theme, 1, three)
            assert portrait_art("friends", face, ids, delighted=True) in heartthrob_stage.banner(theme, three)
            picture = svg.image(portrait_picture("friends", face, ids), three[stand].description)
            assert picture in class_markup._stand(scene, stand)
    assert clashes


def test_eight_long_names_stay_distinct_on_the_scoreboard():
    names = short_names(LONG_NAMES)
    board = heartthrob_stage.Scoreboard(LONG_NAMES, small=False).art([])
    assert len(set(names)) == 8 and all(escape(name) in board for name in names)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Samantha Brown-Jones", "Samantha Black"], ["Samantha Br.", "Samantha Bl."]),
        (["Samantha Brown-Jones", "Samantha B"], ["Samantha Br.", "Samantha B"]),
        (["Samantha Brown-Jones", "samantha lee"], ["Samantha B.", "samantha lee"]),
        (["Christopher Adams", "Christopher Baker"], ["Christop… A.", "Christop… B."]),
    ],
)
def test_a_short_name_fits_one_player(names, expected):
    assert short_names(names) == expected


def test_each_player_has_one_short_name_all_through_a_game():
    game = dg.Heartthrob(["Samantha Brown-Jones", "Samantha Black", "Jo"], seed=1)
    user, seen, chooser = AtTheTable(game), set(), random.Random(1)
    while game.phase != "over":
        act(game, chooser)
        labels = " ".join(each.description for each in user.buttons())
        seen |= set(re.findall(r"Sam[\w…]*(?: B[\w.-]*)?", f"{user.words()} {labels}"))
    assert seen - set(game.players) == {"Samantha Br.", "Samantha Bl."}


def test_the_keepsake_has_the_story_and_names_stay_text():
    user = AtTheTable(played(dg.Heartthrob(["<i>Ana", "Ben", "Cy"], seed=1)))
    name, page = user.download("Download keepsake")
    assert name == "heartthrob-keepsake.html"
    for words in ("Who read whom best", "Hardest to guess", "Who picked alike", "&lt;i&gt;Ana"):
        assert words in page.decode() and words in user.markup()
    assert b"<i>Ana" not in page
    assert b"luck" not in page
    assert "keepsake" not in user.press("Another game").words()


def test_luck_and_the_seed_are_told_only_to_those_who_ask_and_only_at_the_end():
    user = AtTheTable(dg.Heartthrob(NAMES[:3], seed=8675309)).open_page()
    assert "8675309" not in user.press("Statistics").words()
    user.press("Statistics")
    played(user.game)
    assert not re.search("luck|8675309|Right about", " ".join([user.words(), *user.heard]))
    for words in ("beat luck?", "The seed was 8675309", "Right about Pink"):
        assert words in (user if user.is_on("Statistics") else user.press("Statistics")).words()


def test_a_table_of_eight_has_whole_names_one_way_to_change_a_sheet_and_one_number_a_bar():
    game = dg.Heartthrob(NAMES, seed=1)
    user = AtTheTable(game)
    for name in NAMES[:7]:
        game.submit(name, 1, {other: 1 for other in NAMES if other != name})
    assert not user.buttons("Redo")
    assert len(user.press("Change a sheet").buttons("Redo")) == 7
    hand_in_all(game, pick=1, guess=1)
    sheet = user.press("Reveal Pink").session.panel._sheets.value
    assert sheet.count(f">{game.candidates[1].name}<") == 8
    figure = charts.compact_points(game, game.view().rounds, 400, 150)
    assert [text.get_text() for text in figure.axes[0].texts] == ["0", *"1111111"]
