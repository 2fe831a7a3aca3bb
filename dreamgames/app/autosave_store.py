"""Keeps the game being played on disk and in the browser, and finds games to resume."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from dreamgames.content.themes import THEMES
from dreamgames.errors import SaveError
from dreamgames.table import autosave, resume_codes
from dreamgames.table.autosave import Autosave
from dreamgames.table.game import Game
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen
from dreamgames.wording import listed

GAME_KEY = "game:"


def _from_browser(key: str, value: str) -> Autosave | None:
    """The browser holds "<time> <resume code>", so it never holds an unrevealed sheet."""
    slot = key.removeprefix(GAME_KEY)
    if not key.startswith(GAME_KEY) or not autosave.SLOT.fullmatch(slot):
        return None
    try:
        seconds, code = value.split()
        datetime.fromtimestamp(float(seconds), UTC)
        found = Autosave(slot, float(seconds), resume_codes.record_in(code))
    except (ValueError, OverflowError, OSError, SaveError):
        return None
    # The disk's copy has the secret sheets too, so it wins unless the disk has stopped working.
    on_disk = autosave.read(slot)
    return replace(on_disk if on_disk and on_disk.time > found.time - 2 else found, mine=True)


def describe(found: Autosave, page: Page) -> str:
    record, offset = found.record, timedelta(minutes=page.utc_offset)
    theme = THEMES.get(record.theme, THEMES["classic"])
    when, now = datetime.fromtimestamp(found.time, UTC) + offset, datetime.now(UTC) + offset
    day = "today" if when.date() == now.date() else f"{when.day} {when:%b}"
    title = theme.dream_date if record.game == "dream-date" else theme.heartthrob
    return f"{title}, {found.stage}: {listed([seat.name for seat in record.seats])}, {day} at {when:%H:%M}"


class AutosaveStore:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._game: Game | None = None
        self._slot = autosave.new_slot()
        self._stored: dict[str, str] = {}
        screen.on_page(lambda page: self._stored.update(page.stored))

    @property
    def _tab_key(self) -> str:
        return f"playing:{self._screen.page.path if self._screen.page else ''}"

    def begin(self, game: Game) -> None:
        """Each game gets a slot of its own, so the last one can still be resumed or replayed."""
        if self._game is not game:
            self._slot = autosave.new_slot()
        self._game = game
        self.keep()
        self.mark_playing(True)

    def mark_playing(self, playing: bool) -> None:
        """Tell the tab what to come back to, as a reload of the app starts a new kernel."""
        self._screen.store(self._tab_key, self._slot if playing else None, for_tab=True)

    def keep(self) -> None:
        if self._game is None:
            return
        try:
            autosave.write(self._slot, self._game)
        except SaveError as problem:
            self._screen.warn_once("disk", f"Autosave to disk is not working, but play goes on. {problem}")
        try:
            self._store(GAME_KEY + self._slot, f"{time.time():.3f} {self._game.resume_code()}")
        except SaveError as problem:
            self._screen.warn_once("browser", f"The browser cannot keep this game. {problem}")

    def _store(self, key: str, value: str | None) -> None:
        self._screen.store(key, value)
        if value is None:
            self._stored.pop(key, None)
        else:
            self._stored[key] = value

    def resumable(self) -> list[Autosave]:
        """This browser's games and then the server's others, unfinished and newest first."""
        mine = [found for key, value in self._stored.items() if (found := _from_browser(key, value))]
        mine.sort(key=lambda each: (each.stage == autosave.FINISHED, -each.time))
        latest = [each for each in mine if not any(other.goes_on_from(each) for other in mine)]
        latest = latest[: autosave.LISTED]
        for each in mine:
            if each not in latest:
                self._store(GAME_KEY + each.slot, None)
        others = [each for each in autosave.newest() if all(each.slot != own.slot for own in mine)]
        others.sort(key=lambda each: each.stage == autosave.FINISHED)
        return latest + [
            each for each in others if not any(other.goes_on_from(each) for other in mine + others)
        ]

    def interrupted(self, page: Page) -> Autosave | None:
        """The game that this tab was playing before it was reloaded."""
        slot = page.stored_for_tab.get(self._tab_key, "")
        return _from_browser(GAME_KEY + slot, page.stored.get(GAME_KEY + slot, ""))
