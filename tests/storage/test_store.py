import os
import stat
import time

import pytest

from dreamgames.errors import SaveError
from dreamgames.storage.store import BROWSER_LIMIT, Store
from dreamgames.widgets.screen import Screen
from tests.driver import User

has_modes = pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")


def opened(browser=None, **options):
    user = User(Screen()).open_page(browser)
    return Store(user.screen, "notes", "note:", max_bytes=1024, no_disk="No disk.", **options), user


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_text_is_kept_in_both_places_until_it_is_forgotten(home):
    store, user = opened()
    store.keep("a1", "Zoë")
    user.browser.stored["other:a1"] = "not a note"
    again, user = opened(user.browser.new_tab())
    assert (again.in_browser(), again.on_disk("a1").decode()) == ({"a1": "Zoë"}, "Zoë")
    again.forget("a1")
    assert (list((home / "notes").iterdir()), list(user.browser.stored)) == ([], ["other:a1"])


@has_modes
def test_only_the_user_can_read_what_is_kept(home):
    opened()[0].keep("a", "mine")
    assert (mode(home / "notes"), mode(home / "notes/a.json")) == (0o700, 0o600)


@has_modes
def test_files_that_others_could_read_are_made_private(home):
    folder = home / "notes"
    folder.mkdir(0o755)
    (folder / "old.json").touch(0o644)
    opened()
    assert (mode(folder), mode(folder / "old.json")) == (0o700, 0o600)


def test_a_write_cut_short_is_cleared_but_one_under_way_is_not(home):
    opened()[0].keep("a", "whole")
    stale, fresh = (home / f"notes/.{digit * 12}.part" for digit in "12")
    stale.touch()
    fresh.touch()
    os.utime(stale, (0, time.time() - 2 * 3600))
    opened()
    assert (stale.exists(), fresh.exists()) == (False, True)


def test_ids_come_newest_first_and_a_stamp_changes_with_a_write(home):
    store, _ = opened(ending=".note.txt")
    for item in ("new", "old (copy)"):
        store.keep(item, "")
    os.utime(home / "notes/old (copy).note.txt", (0, 0))
    assert store.ids_on_disk() == ["new", "old (copy)"]
    before = store.stamp("new")
    store.keep("new", "again")
    assert store.stamp("new") != before
    assert store.stamp("absent") is None


def test_a_disk_that_refuses_is_reported_once_and_the_browser_still_keeps(home):
    (home / "notes").write_text("in the way")
    store, user = opened()
    store.keep("a", "one")
    store.keep("b", "two")
    assert [words.startswith("No disk.") for words in user.heard] == [True]
    store.forget("a")
    assert (store.in_browser(), store.ids_on_disk()) == ({"b": "two"}, [])


def test_a_text_past_a_limit_leaves_no_older_copy_and_is_not_read():
    store, user = opened()
    store.keep("a", "small")
    store.keep("a", "x" * (BROWSER_LIMIT + 1))
    assert user.browser.stored == {}
    with pytest.raises(SaveError, match="limit is 1 KB"):
        store.on_disk("a")


@pytest.mark.parametrize("item", ["", "../a", "a/b", "a\\b", ".part"])
def test_an_id_is_never_a_path(item):
    with pytest.raises(SaveError, match="not the id"):
        opened()[0].on_disk(item)
