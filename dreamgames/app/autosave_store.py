"""Keeps the game being played on disk and in the browser, and finds games to resume.

Each game that a panel opens gets a slot of its own, so no panel overwrites another's game.
"""

import contextlib
import re
import secrets
import time
import warnings
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property

from dreamgames.app.evening import NIGHT_SECONDS
from dreamgames.content.themes import THEMES
from dreamgames.errors import SaveError
from dreamgames.games.shelf import ShelvedGame
from dreamgames.storage.folders import user_folder
from dreamgames.storage.store import Stamp, Store
from dreamgames.tabletop import resume_codes, saves
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.registry import GAMES
from dreamgames.tabletop.save_format import SAVE, Record
from dreamgames.widgets.bridge import Page, Rescue
from dreamgames.widgets.game_settings import NO_DISK
from dreamgames.widgets.screen import Screen
from dreamgames.wording import listed

LISTED, KEPT = 30, 300
PARTED = (
    "This game has gone another way in another tab, so the two have parted. Both are kept, and the lobby "
    "offers each."
)
_FOLDER = "autosaves"
_SLOT = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Autosave:
    """`time` is in seconds since 1970. `mine` means that this browser played it.

    `copy` is its number and their count, if the game was played on in several ways.
    """

    slot: str
    time: float
    record: Record
    mine: bool = False
    copy: tuple[int, int] | None = None

    @cached_property
    def _game(self) -> Game | None:
        with contextlib.suppress(SaveError), warnings.catch_warnings(action="ignore"):
            return saves.checked_game(self.record, self.slot)
        return None

    @property
    def finished(self) -> bool:
        return self._game is not None and self._game.phase == "over"

    @property
    def is_old(self) -> bool:
        """It is from another evening."""
        return self.time < time.time() - NIGHT_SECONDS

    def label(self, utc_offset: int) -> str:
        offset = timedelta(minutes=utc_offset)
        when, now = datetime.fromtimestamp(self.time, UTC) + offset, datetime.now(UTC) + offset
        day = "today" if when.date() == now.date() else f"{when.day} {when:%b}"
        title = GAMES[self.record.game].title_in(THEMES.get(self.record.theme, THEMES["classic"]))
        stage = self._game.stage if self._game else "damaged"
        if self._game and (names := ShelvedGame(self.record.game).box.variant_names(self._game)):
            title = f"{title} ({', '.join(names)})"
        if self.copy:
            title = "{title} (parted: copy {} of {})".format(*self.copy, title=title)
        players = listed([seat.name for seat in self.record.seats])
        return f"{title}, {'finished' if self.finished else stage}: {players}, {day} at {when:%H:%M}"

    def goes_on_from(self, other: "Autosave") -> bool:
        """This is the same game, saved later and no further back."""
        played = other.record.actions
        same = self.record.id == other.record.id and self.record.actions[: len(played)] == played
        return same and (self.time, self.slot) > (other.time, other.slot)


def _with_copies_numbered(found: list[Autosave]) -> list[Autosave]:
    def numbered(each: Autosave) -> Autosave:
        slots = sorted(other.slot for other in found if other.record.id == each.record.id)
        return replace(each, copy=(slots.index(each.slot) + 1, len(slots))) if slots[1:] else each

    return [numbered(each) for each in found]


class AutosaveStore:
    """The disk holds a save, and the browser "<time> <resume code>". Both have every sheet that is in."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._store = Store(screen, _FOLDER, "game:", max_bytes=SAVE.max_bytes, no_disk=NO_DISK)
        self._game: Game | None = None
        self._slot = ""
        self._twins: dict[str, Stamp | None] = {}

    def begin(self, game: Game) -> None:
        if self._game is not game:
            # Slots of one game begin alike, so that they find each other without being read.
            self._game, self._slot = game, game.id + secrets.token_hex(3)
            self._twins = self._stamps_of_twins(game)
        self.keep()
        self._store_for_tab("playing", self._slot)

    def leave(self) -> None:
        """The tab has no game to come back to."""
        self._store_for_tab("playing", None)
        self._offer_code(None)

    def discard(self) -> None:
        """Forget the latest game, which nobody has played."""
        if self._game is not None:
            self._game = None
            with contextlib.suppress(SaveError):
                self._store.forget(self._slot)

    def keep(self) -> None:
        if self._game is None:
            return
        try:
            self._store.keep_on_disk(self._slot, self._game.save_text())
            code = self._game.resume_code(with_sheets=True)
        except SaveError as problem:
            self._screen.warn_once("too much", f"This game is too large for autosave. {problem}")
        else:
            self._store.keep_in_browser(self._slot, f"{time.time():.3f} {code}")
            self._offer_code(code)
            self._notice_parting(self._game)

    def _stamps_of_twins(self, game: Game) -> dict[str, Stamp | None]:
        slots = []
        with contextlib.suppress(OSError):
            slots = [path.stem for path in user_folder(_FOLDER).glob(f"{game.id}*.json")]
        return {slot: self._store.stamp(slot) for slot in slots if slot != self._slot}

    def _notice_parting(self, game: Game) -> None:
        for slot, stamp in self._stamps_of_twins(game).items():
            if stamp != self._twins.get(slot) and (twin := self._from_disk(slot)):
                pairs = zip(twin.record.actions, game.action_lines(), strict=False)
                if any(theirs != ours for theirs, ours in pairs):
                    self._screen.warn_once(f"parted {self._slot}", PARTED)

    def _store_for_tab(self, topic: str, text: str | None) -> None:
        if page := self._screen.page:
            self._screen.store(f"{topic}:{page.place}", text, for_tab=True)

    def _offer_code(self, code: str | None) -> None:
        self._store_for_tab("code", code)
        if page := self._screen.page:
            how = "Launch again, press Open a game, and paste it."
            others = (each for each in self._screen.rescues if each.what != "resume code")
            self._screen.offer_if_server_goes(Rescue("resume code", f"code:{page.place}", how), *others)

    def _from_disk(self, slot: str) -> Autosave | None:
        """None for a slot that is missing, damaged or from a newer version. Its file is left alone."""
        with contextlib.suppress(SaveError):
            if stamp := self._store.stamp(slot):
                return Autosave(slot, stamp.time, saves.read_record(self._store.on_disk(slot), slot))
        return None

    def _from_browser(self, slot: str, stored: str) -> Autosave | None:
        try:
            seconds, code = stored.split()
            datetime.fromtimestamp(float(seconds), UTC)
            found = Autosave(slot, float(seconds), resume_codes.record_in(code))
        except (ValueError, OverflowError, OSError, SaveError):
            return None
        # An earlier release kept secret sheets only on the disk, so that wins unless it has stopped working.
        on_disk = self._from_disk(slot)
        return replace(on_disk if on_disk and on_disk.time > found.time - 2 else found, mine=True)

    def on_disk(self) -> list[Autosave]:
        """The latest, newest first. The very oldest are cleared away."""
        slots = [slot for slot in self._store.ids_on_disk() if _SLOT.fullmatch(slot)]
        with contextlib.suppress(SaveError):
            for slot in set(slots[KEPT:]) - set(self._store.in_browser()):
                self._store.forget(slot)
        return [found for slot in slots[:LISTED] if (found := self._from_disk(slot))]

    def resumable(self) -> list[Autosave]:
        """This browser's games and then the server's others, unfinished and newest first."""
        stored = [(slot, text) for slot, text in self._store.in_browser().items() if _SLOT.fullmatch(slot)]
        mine = [found for slot, text in stored if (found := self._from_browser(slot, text))]
        mine.sort(key=lambda each: (each.finished, -each.time))
        latest = [each for each in mine if not any(other.goes_on_from(each) for other in mine)][:LISTED]
        for each in mine:
            if each not in latest:
                self._store.keep_in_browser(each.slot, None)
        others = [each for each in self.on_disk() if all(each.slot != own.slot for own in mine)]
        others.sort(key=lambda each: each.finished)
        latest += [each for each in others if not any(other.goes_on_from(each) for other in mine + others)]
        return _with_copies_numbered(latest)

    def interrupted(self, page: Page) -> Autosave | None:
        """The game that this tab was playing."""
        slot = page.stored_for_tab.get(f"playing:{page.place}", "")
        if not _SLOT.fullmatch(slot):
            return None
        return self._from_browser(slot, self._store.in_browser().get(slot, "")) or self._from_disk(slot)
