"""Keeps the album on disk and in the browser."""

import hashlib
import time
from collections.abc import Iterable

from dreamgames.app.album.books import stickers_from
from dreamgames.app.album.stickers import ALBUM, Album, Sticker, album_text, read_album
from dreamgames.errors import SaveError
from dreamgames.storage.store import Store
from dreamgames.tabletop.registry import AnyGame
from dreamgames.widgets.bridge import Rescue
from dreamgames.widgets.screen import Screen

FILE_NAME = "dreamgames-album.json"
_NO_DISK = "The album cannot be kept on the disk, so only this browser has it."
_RESCUE = Rescue("album", "whole-album", "Launch again, press Album, and add this file.", FILE_NAME)


class AlbumStore:
    """Each addition is a small album of its own, named by its hash, so no tab overwrites another's."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._store = Store(screen, "album", "album:", max_bytes=ALBUM.max_bytes, no_disk=_NO_DISK)
        self._album = Album()
        self._parts: dict[str, str] = {}

    def read(self) -> Album:
        """Everything that the disk or the browser has. Each is given what it lacks."""
        on_disk, in_browser = set(self._store.ids_on_disk()), self._store.in_browser()
        for part in sorted((on_disk | in_browser.keys()) - self._parts.keys()):
            try:
                self._take(part, in_browser.get(part, "").encode(errors="replace"))
            except SaveError:
                self._take_from_disk(part)
        for part, text in self._parts.items():
            if part not in on_disk:
                self._store.keep_on_disk(part, text)
            if part not in in_browser and self._screen.page:
                self._store.keep_in_browser(part, text)
        self._offer_rescue()
        return self._album

    def _take(self, part: str, data: bytes) -> None:
        stickers = read_album(data, "A part of the album")
        self._album.add(stickers)
        self._parts[part] = album_text(stickers)

    def _take_from_disk(self, part: str) -> None:
        try:
            self._take(part, self._store.on_disk(part))
        except SaveError as problem:
            self._screen.warn_once("album", f"Some pictures may be missing from the album. {problem}")

    def add(self, stickers: Iterable[Sticker]) -> None:
        if changed := self.read().add(stickers):
            text = album_text(changed)
            self._parts[hashlib.sha256(text.encode()).hexdigest()[:16]] = text
            self.read()

    def collect(self, game: AnyGame) -> None:
        if stickers := stickers_from(game, int(time.time())):
            album = self.read()
            self.add([each for each in stickers if not album.has(each)])

    def _offer_rescue(self) -> None:
        if self._parts and self._screen.page:
            text = album_text(self._album.stickers)
            if self._screen.stored_for_tab.get(_RESCUE.key) != text:
                self._screen.store(_RESCUE.key, text, for_tab=True)
            others = (each for each in self._screen.rescues if each != _RESCUE)
            self._screen.offer_if_server_goes(*others, _RESCUE)
