import re
import shutil

import pytest

import dreamgames as dg
from dreamgames.tabletop import saves
from tests.app.at_the_table import AtTheTable
from tests.driver import Browser
from tests.play import NAMES, played, started


def lobby(browser=None):
    return AtTheTable().open_page(browser)


def test_every_action_is_saved_and_the_lobby_names_the_game_players_and_time(home):
    game = dg.play(started()).game
    for _ in range(3):
        game.spin()
        (file,) = (home / "autosaves").iterdir()
        assert dg.load(file).log == game.log
    assert file.stat().st_mode & 0o077 == 0
    user = lobby()
    assert re.fullmatch(r"Dream Date, turn 4: Pink and Teal, today at \d\d:\d\d", *user.offered())
    user.press("Resume")
    assert user.game.log == game.log


def test_two_panels_never_overwrite_each_other_even_from_one_code():
    code = started().resume_code()
    one, other = (dg.play(dg.resume(code)).game for _ in range(2))
    one.spin(1, 1)
    other.spin(2, 2)
    assert sorted(each.record.actions for each in lobby().session.autosaves.on_disk()) == [
        ["real 1 1"],
        ["real 2 2"],
    ]
    assert sorted(re.findall(r"parted: copy (.) of 2", " ".join(lobby().offered()))) == ["1", "2"]


def test_seven_sheets_outlive_the_server_and_its_disk(home):
    user = AtTheTable("heartthrob", players=NAMES).open_page()
    for name in NAMES[:7]:
        user.game.submit(name, 1, {other: 2 for other in NAMES if other != name})
    shutil.rmtree(home)
    for game in (dg.resume(user.rescued()["resume code"]), user.run_again(carrying_on=True).game):
        assert game.state.sheets == user.game.state.sheets


def test_one_game_in_two_tabs_says_when_they_have_parted():
    one = AtTheTable(started()).open_page()
    other = lobby(one.browser.new_tab()).press("Resume")
    one.game.spin(1, "clock")
    other.game.spin(1, "clock")
    one.game.spin(1, "clock")
    assert "parted" not in one.words() + other.words()
    other.game.spin(2, "clock")
    one.game.spin(1, "clock")
    assert "have parted" in one.words() and "have parted" in other.words()


def test_a_resumed_game_is_offered_once_and_an_abandoned_one_stays():
    dg.play(played(started(), 3))
    user = lobby()
    user.press("Resume", "Spin", "Lobby", "Heartthrob", "Start", "Lobby")
    assert [label.split(",")[0] for label in user.offered()] == ["Heartthrob", "Dream Date"]


@pytest.mark.parametrize("disk_survives", [True, False])
def test_either_the_disk_or_the_browser_is_enough_for_a_secret_sheet(home, disk_survives):
    first = AtTheTable(dg.Heartthrob(NAMES[:2]))
    first.open_page()
    first.game.submit("Pink", 1, {"Teal": 2})
    if not disk_survives:
        shutil.rmtree(home / "autosaves")
    user = lobby(first.browser)
    user.press("Resume")
    assert (user.game.id, user.game.people_to_choose) == (first.game.id, ["Teal"])


def test_a_reload_of_the_app_resumes_unless_the_tab_was_in_the_lobby():
    first = AtTheTable()
    first.open_page(in_app=True)
    first.press("Start", "Spin")
    assert first.run_again(in_app=True).game.log == first.game.log
    first.press("Lobby")
    assert first.run_again(in_app=True).game is None


def test_resuming_keeps_tonights_wins_and_seats_its_players_in_the_lobby():
    user = AtTheTable(dg.DreamDate(["Ann", "Bob"], rules=dg.Rules(hours=1), first="Ann"))
    user.session.open(started(hours=1))
    user.game.spin(2, "clock")
    user.press("Back to the lobby")
    assert [label.split(":")[0] for label in user.offered()] == [
        "Dream Date, turn 1",
        "Dream Date, finished",
    ]
    user.press("Resume")
    assert user.game.tally == {"Ann": 0, "Bob": 0, "Pink": 1}
    user.press("Lobby")
    assert user.box("Player 2: name").value == "Bob"


def test_rubbish_in_either_store_is_passed_over(home):
    (home / "autosaves").mkdir()
    (home / "autosaves" / f"{'0' * 16}.json").write_text("{")
    code = started().resume_code()
    stored = {f"game:{'1' * 16}": "x", f"game:{'2' * 16}": f"1e99 {code}", "game:../../x": f"1 {code}"}
    user = lobby(Browser(stored))
    assert user.offered() == ()
    assert "wrong" not in user.words()


def test_a_disk_that_cannot_be_written_gives_one_warning_and_play_goes_on(home):
    (home / "autosaves").write_text("a file where the folder should be")
    user = AtTheTable(started())
    user.open_page()
    assert "Autosave to disk is not working" in user.words()
    user.press("OK", "Spin")
    assert "Autosave" not in user.words()
    assert (
        dg.resume(next(text for key, text in user.browser.stored.items() if key.startswith("game:"))).turns
        == 1
    )


def test_the_download_and_the_code_leave_out_sheets():
    user = AtTheTable(dg.Heartthrob(NAMES[:2]))
    user.game.submit("Pink", 1, {"Teal": 2})
    user.press("Save")
    _, download = user.download("Download a save")
    for copy in (saves.read_save(download, "a"), dg.resume(user.words())):
        assert (copy.id, copy.people_to_choose) == (user.game.id, NAMES[:2])


def test_a_bad_code_is_explained_and_the_game_in_progress_stays():
    game = started()
    user = AtTheTable(game)
    user.press("Save")
    user.box("Resume code").value = game.resume_code()[:-8]
    user.press("Open this code")
    assert "cut short" in user.words()
    assert user.game is game
    assert user.box("Resume code").value
