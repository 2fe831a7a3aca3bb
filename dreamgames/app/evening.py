"""All that a session remembers beside its games, and where it is kept."""

import contextlib
import hashlib
import json
import time
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from dreamgames.app.lobby_choices import Chair, LobbyChoices
from dreamgames.errors import SaveError
from dreamgames.storage.documents import Format
from dreamgames.storage.store import Store
from dreamgames.tabletop.save_format import Wins
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.game_settings import NO_DISK
from dreamgames.widgets.screen import Screen

Drawer = Literal["guide", "save", "album"] | None
# After so long with no change, "tonight" is over.
NIGHT_SECONDS = 12 * 3600
# Version 2 adds a chair's `looks`, and version 3 `cleared`, the album's drawer and the variants.
_FORMAT = Format("dreamgames-evening", "an evening", 2**18, upgrades=(dict, dict))
_LATEST = "latest"
_KEPT = 50


class Evening(BaseModel):
    """`winners` have the looks of the names in `wins`. `given` is the lobby as the cell had set it.

    `playing_given_game` says that the game on the table is the very object that the cell passed in.
    """

    time: float = Field(default=0, allow_inf_nan=False)
    settings: dict[str, JsonValue]
    given: LobbyChoices
    lobby: LobbyChoices
    wins: Wins
    cleared: bool = False
    winners: list[Chair]
    drawer: Drawer
    playing_given_game: bool

    @property
    def version(self) -> int:
        """The oldest that holds it."""
        if self.cleared or self.drawer == "album" or self.given.has_variant or self.lobby.has_variant:
            return 3
        return 2 if any(each.looks for each in (*self.given.chairs, *self.lobby.chairs, *self.winners)) else 1


def _read(data: str | bytes) -> Evening | None:
    try:
        fields = _FORMAT.read(data.encode(errors="replace") if isinstance(data, str) else data, "The evening")
        evening = _FORMAT.checked(Evening, fields, "The evening")
    except SaveError:
        return None
    if evening.time < time.time() - NIGHT_SECONDS:
        evening.wins, evening.cleared = {}, False
    return evening


def _tab_key(page: Page) -> str:
    return f"evening-in:{page.place}"


def _file_id(page: Page) -> str:
    return hashlib.sha256(page.place.encode(errors="replace")).hexdigest()[:16]


class EveningStore:
    """A tab goes on with its own evening. A new tab takes the browser's latest, or its cell's from disk."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._store = Store(screen, "evenings", "evening:", max_bytes=_FORMAT.max_bytes, no_disk=NO_DISK)
        self._kept: tuple[Evening, Page] | None = None

    def in_tab(self, page: Page) -> Evening | None:
        return _read(page.stored_for_tab.get(_tab_key(page), ""))

    def latest(self, page: Page) -> Evening | None:
        found = [_read(self._store.in_browser().get(_LATEST, ""))]
        with contextlib.suppress(SaveError):
            # Strangers may share the app, whose one cell is the same for them all.
            found.append(None if page.in_app else _read(self._store.on_disk(_file_id(page))))
            for old in self._store.ids_on_disk()[_KEPT:]:
                self._store.forget(old)
        return max(filter(None, found), key=lambda each: each.time, default=None)

    def keep(self, evening: Evening, page: Page) -> None:
        if self._kept and self._kept[0] == evening and self._kept[1] is page:
            return
        self._kept = evening, page
        text = json.dumps(
            _FORMAT.wrap(evening.model_dump() | {"version": evening.version, "time": time.time()})
        )
        self._screen.store(_tab_key(page), text, for_tab=True)
        self._store.keep_in_browser(_LATEST, text)
        self._store.keep_on_disk(_file_id(page), text)
