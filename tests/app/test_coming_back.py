"""Whatever was chosen or promised is still there after a reload, a restart, a re-run cell or a new tab."""

import json
import random
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.app import evening
from dreamgames.games.dream_date import streak
from dreamgames.tabletop import saves
from dreamgames.widgets.game_settings import GameSettings
from tests.app.at_the_table import AtTheTable
from tests.driver import Browser
from tests.play import NAMES, hand_in_all, played

SHORT = dg.Rules(hours=1)
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def no_score_charts(monkeypatch):
    """They are drawn from the game alone, and would take most of the time."""
    monkeypatch.setattr("dreamgames.games.dream_date.panel.DreamDatePanel._draw_chart", lambda *_: None)


def enter_spin(user, *faces):
    for side, face in zip(("Left", "Right"), faces, strict=False):
        user.fill(f"{side} spinner", face)
    user.press("Enter this spin")


def waiting_for_a_bots_real_spin(**page):
    user = AtTheTable().open_page(**page)
    user.press("Start", "Options", "We spin real spinners", "Speed: Fast", "Coach")
    enter_spin(user, 3)
    assert user.game.bot_to_play
    return user


def with_a_win(**page):
    user = AtTheTable(players=NAMES[:2], rules=SHORT, seed=1).open_page(**page).press("Start")
    played(user.game)
    return user.press("Back to the lobby")


@pytest.mark.parametrize(
    "way", ["reload the app", "carry on", "resume", "new tab", "new browser", "new disk"]
)
def test_a_bot_still_waits_for_its_real_spin(way, home):
    before = waiting_for_a_bots_real_spin()
    if way == "new disk":
        shutil.rmtree(home)
    browser = {"new tab": before.browser.new_tab(), "new browser": Browser()}.get(way)
    user = before.run_again(
        browser,
        in_app=way in ("reload the app", "new browser"),
        carrying_on=way not in ("resume", "new tab", "new disk"),
    )
    if way not in ("reload the app", "carry on"):
        user.press("Resume")
    assert user.game.log == before.game.log
    if way == "new browser":
        user.press("Options")
    assert all(map(user.is_on, ("We spin real spinners", "Speed: Fast", "Coach")))


def test_a_game_keeps_its_real_spinners_when_a_later_one_does_without():
    user = waiting_for_a_bots_real_spin()
    log = user.game.log
    user.press("Lobby", "Start", "We spin real spinners", "Lobby")
    user.box("Carry on with").index = 1
    assert user.press("Resume").game.log == log


def test_the_panel_that_a_re_run_cell_replaced_lets_the_bot_wait_too():
    game = dg.DreamDate(["Pink", dg.Bot()], first="Pink")
    user = AtTheTable(game).open_page().run_again().press("Options", "We spin real spinners")
    enter_spin(user, 1, 1)
    assert (game.turns, game.bot_to_play) == (1, True)


def test_a_code_from_real_spinners_waits_on_a_computer_that_has_never_seen_it(home):
    game = waiting_for_a_bots_real_spin().game
    shutil.rmtree(home)
    user = AtTheTable().open_page().press("Open a game").fill("Resume code", game.resume_code())
    assert user.press("Open this code").game.log == game.log


@pytest.mark.parametrize(("way", "speed"), [("code", "Fast"), ("file", "Instant"), ("rescue", "Slow")])
def test_the_coach_and_the_speed_go_with_a_game_to_a_new_server(home, way, speed):
    before = AtTheTable("dream-date", players=NAMES[:2]).open_page().press("Coach", "Options", speed)
    _, file = before.press("Save").download("Download a save")
    code = before.rescued()["resume code"] if way == "rescue" else before.words()
    shutil.rmtree(home)
    user = AtTheTable().open_page().press("Open a game")
    if way == "file":
        user.upload("Upload a save", "game.json", file)
    else:
        user.fill("Resume code", code).press("Open this code")
    assert user.is_on("Coach") and user.press("Options").is_on(speed)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("finished", [False, True])
def test_wins_that_were_cleared_do_not_come_back_with_a_game(finished, restart):
    user = with_a_win()
    if not finished:
        user.press("Start", "Lobby")
    user.press("Clear the wins")
    user = user.run_again() if restart else user
    assert "Wins tonight" not in user.press("Resume").words()
    assert "Wins tonight" not in user.run_again(carrying_on=True).words()


def test_another_evenings_finished_game_adds_no_wins_and_its_rematch_adds_one():
    old = dg.DreamDate(["Ann", "Bob"], rules=SHORT, seed=1)
    old.earlier_wins = {"Ann": 5}
    user = AtTheTable().open_page().press("Open a game").fill("Resume code", played(old).resume_code())
    assert "Wins tonight" not in user.press("Open this code").words()
    rematch = played(user.press("Rematch").game)
    assert sum(rematch.tally.values()) == len(rematch.winners)


def test_yesterdays_unfinished_game_brings_no_wins(monkeypatch):
    user = with_a_win().press("Start")
    tomorrow = time.time() + evening.NIGHT_SECONDS + 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "Wins tonight" not in user.run_again(carrying_on=True).words()


def test_a_code_carries_the_evenings_wins_to_a_new_server(home):
    game = with_a_win().press("Start").game
    shutil.rmtree(home)
    user = AtTheTable().open_page().press("Open a game").fill("Resume code", game.resume_code())
    assert user.press("Open this code").game.tally == game.tally != dict.fromkeys(game.players, 0)


def test_a_code_or_a_download_from_a_reveal_brings_the_round_back_as_it_was():
    user = AtTheTable("heartthrob", players=NAMES[:3], seed=1)
    hand_in_all(user.game, pick=1, guess=1)
    shown = user.press("Reveal Pink").words()
    _, download = user.press("Save").download("Download a save")
    assert AtTheTable(dg.resume(user.words())).words() == shown
    assert AtTheTable(saves.read_save(download, "a")).words() == shown


@pytest.mark.parametrize("way", ["reload the app", "run again", "new tab", "new port"])
def test_wins_tonight_are_still_there_and_go_on(way):
    before = with_a_win()
    wins = before.words().partition("Wins tonight")[2][:8]
    browser = {"new tab": before.browser.new_tab(), "new port": Browser()}.get(way)
    user = before.run_again(browser, in_app=way == "reload the app")
    assert f"Wins tonight{wins}" in user.words()
    assert sum(played(user.press("Start").game).tally.values()) == 2


def test_a_cell_that_starts_a_game_goes_on_with_the_wins():
    user = AtTheTable("dream-date", players=NAMES[:2], rules=SHORT, seed=1).open_page()
    tally = played(user.game).tally
    again = user.run_again()
    assert (again.game.phase, again.game.tally) == ("opening", tally)


def test_wins_end_with_the_night_or_a_press_and_are_not_shown_to_a_stranger(monkeypatch):
    user = with_a_win()
    assert "Wins tonight" not in user.run_again(Browser(), in_app=True, place="app").words()
    assert "Wins tonight" not in with_a_win(place="b").press("Clear the wins").run_again(place="b").words()
    tomorrow = time.time() + evening.NIGHT_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert "Wins tonight" not in user.run_again().words()


def test_a_look_at_heartthrob_leaves_an_optimal_bot_optimal():
    user = AtTheTable().open_page().fill("Player 2: person or bot", "optimal").press("Heartthrob")
    assert user.box("Player 2: person or bot").label == "Bot"
    assert user.run_again().press("Dream Date", "Start").game.seats[1].strategy == "optimal"


def test_the_lobby_is_as_it_was_left_unless_the_cell_has_changed():
    user = AtTheTable().open_page().press("Theme: Friends", "Evening: Short", "Add a bot", "Projector")
    user.press("More").fill("Seed", "7").fill("Player 1: name", "Zoë").fill("Player 3: shape", "heart")
    again = user.run_again()
    assert again.screen.large
    game = again.press("Start").game
    assert (game.theme, game.rules.hours, game.seed) == ("friends", 6, 7)
    assert game.seats == user.press("Start").game.seats
    assert AtTheTable(players=["A", "B"]).open_page(user.browser).press("Start").game.players == ["A", "B"]


def always_clockwise(view):
    return "clockwise"


@pytest.mark.parametrize(
    "cell",
    [
        lambda: AtTheTable(players=["Pink", dg.Bot(always_clockwise)]),
        lambda: AtTheTable("dream-date", players=["Pink", dg.Bot(always_clockwise)]),
        lambda: AtTheTable(dg.DreamDate(["Pink", dg.Bot(always_clockwise)])),
    ],
)
def test_carry_on_returns_to_the_same_moment_whatever_the_cell_starts(cell):
    user = cell().open_page()
    if user.game is None:
        user.press("Start")
    played(user.game, 9)
    assert (
        dg.resume(user.rescued()["resume code"], strategies={user.game.players[1]: min}).log == user.game.log
    )
    for _ in range(2):
        again = cell().open_page(user.browser, carrying_on=True)
        assert (again.words(), again.game.seats) == (user.words(), user.game.seats)
    assert len(again.press("Lobby").offered()) == 1
    assert again.rescued() == {}
    in_the_lobby = cell().open_page(user.browser, carrying_on=True)
    assert (in_the_lobby.game, len(in_the_lobby.offered())) == (None, 1)


def test_after_carry_on_the_cells_own_game_is_the_one_on_the_table():
    user = AtTheTable(dg.Heartthrob(NAMES[:2])).open_page()
    user.game.submit("Pink", 1, {"Teal": 2})
    game = dg.Heartthrob(NAMES[:2])
    again = AtTheTable(game).open_page(user.browser, carrying_on=True)
    game.submit("Teal", 2, {"Pink": 1})
    assert game.candidates == user.game.candidates
    assert again.buttons("Reveal Pink")


@pytest.mark.parametrize("page", ["How to play", "Save", "Show: Replay"])
def test_carry_on_returns_to_the_page_that_was_open(page):
    user = AtTheTable("dream-date", players=NAMES[:2], rules=SHORT).open_page()
    played(user.game)
    assert user.press(page).run_again(carrying_on=True).words() == user.words()


def test_two_cells_in_one_tab_each_come_back_to_their_own():
    one = AtTheTable("dream-date").open_page(place="one")
    other = AtTheTable("heartthrob").open_page(one.browser, place="other")
    assert one.run_again(place="one", carrying_on=True).game.id == one.game.id
    assert other.run_again(place="other", carrying_on=True).game.id == other.game.id


def test_a_tab_from_the_first_release_comes_back_to_its_game():
    game, browser = played(dg.DreamDate(NAMES[:2]), 5), Browser()
    browser.stored[f"game:{'a' * 16}"], browser.tab["playing:/app"] = f"5 {game.resume_code()}", "a" * 16
    assert AtTheTable().open_page(browser, in_app=True, path="/app").game.log == game.log


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-5],
        lambda text: text.replace('"pink"', '"mauve"'),
        lambda text: text.replace('"speed": 1.0', '"speed": "x", "new": 1'),
        lambda text: json.dumps(json.loads(text) | {"version": 99}),
    ],
)
def test_a_spoilt_evening_is_passed_over(spoil):
    user = AtTheTable().open_page(in_app=True)
    for area in (user.browser.stored, user.browser.tab):
        area.update({key: spoil(text) for key, text in area.items()})
    again = user.run_again(in_app=True).press("Start")
    assert (again.error, again.game.players) == ("", NAMES[:2])


@pytest.mark.parametrize(
    ("version", "wins", "has_looks", "goal"),
    [(1, {"Gold": 1}, False, "most"), (2, {"Gold": 1}, True, "most"), (3, {}, False, "together")],
)
def test_each_version_of_an_evening_opens(version, wins, has_looks, goal):
    stored, browser = json.loads((SAMPLES / f"evening-v{version}.json").read_text()), Browser()
    browser.stored["evening:latest"] = json.dumps(stored | {"time": time.time()})
    game = AtTheTable().open_page(browser).press("Start").game
    assert (game.players, game.theme, game.rules.hours) == (["Zoë", "Teal", "Gold"], "friends", 6)
    assert (game.earlier_wins, bool(game.seats[1].looks), game.rules.goal) == (wins, has_looks, goal)


def test_a_games_settings_of_version_1_come_back_with_it():
    user = AtTheTable().open_page().press("Start")
    user.browser.stored[f"settings:{user.game.id}"] = (SAMPLES / "game-settings-v1.json").read_text()
    settings = AtTheTable().open_page(user.browser, place="other").press("Resume").session.settings
    assert (settings.coach, settings.speed) == (True, 0.45)


def test_every_setting_is_remembered():
    user = AtTheTable().open_page()
    settings = user.session.settings
    for name, trait in GameSettings.class_traits().items():
        setattr(settings, name, trait.values[-1] if hasattr(trait, "values") else True)
    assert user.run_again(carrying_on=True).session.settings.trait_values() == settings.trait_values()


PRESSES = (
    "Start", "Resume", "Lobby", "Dream Date", "Heartthrob", "Theme: Friends", "Add a person", "Remove",
    "Options", "We spin real", "Speed: Slow", "Projector", "How to play", "Back", "Spin", "Clockwise", "Undo",
    "Rematch", "Another game", "Reveal", "Next round", "And the winner",
)  # fmt: skip


def on_screen(user):
    # Another tab's games and pictures come in, and a resumed game may undo its latest turn afresh.
    lasting = [
        each for each in user.buttons() if not each.description.startswith(("Resume", "Undo", "Album"))
    ]
    buttons = [(each.description, each.on) for each in lasting]
    offered = user.box("Carry on with").value if user.buttons("Resume") else ""
    return (
        " ".join(user.words().replace(offered, "").split()),
        buttons,
        user.screen.large,
        user.game and user.game.resume_code(),
    )


@pytest.mark.parametrize("seed", range(2))
def test_any_mix_of_play_and_interruptions_leaves_each_tab_as_it_was(seed, monkeypatch):
    monkeypatch.setattr(streak, "now", lambda: datetime(2027, 1, 15, 12, tzinfo=UTC))
    luck = random.Random(seed)
    tabs = [AtTheTable(rules=SHORT).open_page(carrying_on=True)]
    for _ in range(70):
        index = luck.randrange(len(tabs))
        user, roll = tabs[index], luck.random()
        before = on_screen(user)
        if roll < 0.2:
            tabs[index] = user.run_again(carrying_on=True)
            assert on_screen(tabs[index]) == before
        elif roll < 0.25:
            assert on_screen(user.open_page()) == before
        elif roll < 0.28 and len(tabs) == 1:
            tabs.append(user.run_again(user.browser.new_tab()))
        elif roll < 0.5 and user.game and user.game.phase == "choose":
            hand_in_all(user.game)
        else:
            user.press(luck.choice([label for label in PRESSES if user.buttons(label)]))
        assert "Something went wrong" not in tabs[index].error


def test_a_terminal_is_told_how_to_open_the_game(capsys):
    dg.play()
    assert "Run `dreamgames`" in capsys.readouterr().out
