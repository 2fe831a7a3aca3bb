import base64
import re
import shutil

import pytest

import dreamgames as dg
from dreamgames.table import autosave, saves
from tests.app.old_driver import box, button, click, load_page, markup, words
from tests.play import NAMES, played, started

pytestmark = pytest.mark.usefixtures("quick_clicks")


def lobby(**page):
    session = dg.play()
    load_page(session, **page)
    return session


def offered(session):
    return box(session, "Carry on with").options if button(session, "Resume") else ()


def test_every_action_is_saved_and_the_lobby_names_the_game_players_and_time(home):
    game = dg.play(started()).game
    for _ in range(3):
        game.spin()
        (file,) = (home / "autosaves").iterdir()
        assert dg.load(file).log == game.log
    session = lobby()
    assert re.fullmatch(r"Dream Date, turn 4: Pink and Teal, today at \d\d:\d\d", *offered(session))
    click(session, "Resume")
    assert session.game.log == game.log


def test_two_panels_never_overwrite_each_other_even_from_one_code():
    code = started().resume_code()
    one, other = (dg.play(dg.resume(code)).game for _ in range(2))
    one.spin(1, 1)
    other.spin(2, 2)
    assert sorted(each.record.actions for each in autosave.newest()) == [["real 1 1"], ["real 2 2"]]
    assert len(offered(lobby())) == 2


def test_a_resumed_game_is_offered_once_and_an_abandoned_one_stays():
    dg.play(played(started(), 3))
    session = lobby()
    click(session, "Resume", "Spin", "Lobby", "Heartthrob", "Start", "Lobby")
    assert [label.split(",")[0] for label in offered(session)] == ["Heartthrob", "Dream Date"]


@pytest.mark.parametrize(("disk_survives", "to_choose"), [(True, ["Teal"]), (False, ["Pink", "Teal"])])
def test_only_the_disk_holds_a_secret_sheet_and_the_browser_is_enough(home, disk_survives, to_choose):
    first = dg.play(dg.Heartthrob(NAMES[:2]))
    storage = load_page(first)
    first.game.submit("Pink", 1, {"Teal": 2})
    if not disk_survives:
        shutil.rmtree(home / "autosaves")
    session = lobby(stored=storage["localStorage"])
    click(session, "Resume")
    assert (session.game.id, session.game.people_to_choose) == (first.game.id, to_choose)


def test_a_reload_of_the_app_resumes_unless_the_tab_was_in_the_lobby():
    first = dg.play()
    storage = load_page(first, in_app=True)

    def reloaded():
        return lobby(in_app=True, stored=storage["localStorage"], stored_for_tab=storage["sessionStorage"])

    click(first, "Start", "Spin")
    assert reloaded().game.log == first.game.log
    click(first, "Lobby")
    assert reloaded().game is None


def test_resuming_keeps_tonights_wins_and_seats_its_players_in_the_lobby():
    session = dg.play(dg.DreamDate(["Ann", "Bob"], rules=dg.Rules(hours=1), first="Ann"))
    session.open(started(hours=1))
    session.game.spin(2, "clock")
    click(session, "Back to the lobby")
    assert [label.split(":")[0] for label in offered(session)] == [
        "Dream Date, turn 1",
        "Dream Date, finished",
    ]
    click(session, "Resume")
    assert session.game.tally == {"Ann": 0, "Bob": 0, "Pink": 1}
    click(session, "Lobby")
    assert box(session, "Player 2: name").value == "Bob"


def test_rubbish_in_either_store_is_passed_over(home):
    (home / "autosaves").mkdir()
    (home / "autosaves" / f"{'0' * 16}.json").write_text("{")
    code = started().resume_code()
    stored = {f"game:{'1' * 16}": "x", f"game:{'2' * 16}": f"1e99 {code}", "game:../../x": f"1 {code}"}
    session = lobby(stored=stored)
    assert offered(session) == ()
    assert "wrong" not in words(session)


def test_a_disk_that_cannot_be_written_gives_one_warning_and_play_goes_on(home):
    (home / "autosaves").write_text("a file where the folder should be")
    session = dg.play(started())
    storage = load_page(session)
    assert "Autosave to disk is not working" in words(session)
    click(session, "OK", "Spin")
    assert "Autosave" not in words(session)
    assert dg.resume(*storage["localStorage"].values()).turns == 1


def test_the_download_and_the_code_leave_out_sheets():
    session = dg.play(dg.Heartthrob(NAMES[:2]))
    session.game.submit("Pink", 1, {"Teal": 2})
    click(session, "Save")
    download = base64.b64decode(re.search(r'download="[^"]*" href="[^,]*,([^"]*)', markup(session))[1])
    for copy in (saves.read_save(download, "a"), dg.resume(words(session))):
        assert (copy.id, copy.people_to_choose) == (session.game.id, NAMES[:2])


def test_a_bad_code_is_explained_and_the_game_in_progress_stays():
    game = started()
    session = dg.play(game)
    click(session, "Save")
    box(session, "Resume code").value = game.resume_code()[:-8]
    click(session, "Open this code")
    assert "cut short" in words(session)
    assert session.game is game
    assert box(session, "Resume code").value
