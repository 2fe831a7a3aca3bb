"""What a panel keeps by itself: a copy on disk that only the user can read, and a copy in their browser.

A restart loses neither, and a new Binder loses only the disk's. Each owner decides which copy wins.
"""

import contextlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from dreamgames.errors import SaveError
from dreamgames.storage import files
from dreamgames.storage.folders import user_folder

# A browser keeps about five million characters for a site, which every store shares.
BROWSER_LIMIT = 1_500_000


class Browser(Protocol):
    """`stored` outlives the tab, and `stored_for_tab` only a reload."""

    stored: dict[str, str]
    stored_for_tab: dict[str, str]

    def store(self, key: str, value: str | None, *, for_tab: bool = False) -> None: ...

    def warn_once(self, topic: str, words: str) -> None: ...


class Stamp(NamedTuple):
    """Changes whenever a file is written. `time` is in seconds since 1970."""

    time: float
    inode: int
    size: int


class Store:
    """Texts by id: in `folder` as `<id><ending>`, and in the browser as `<prefix><id>`.

    When the disk fails, work goes on and the user is told `no_disk`, if anything, once.
    """

    def __init__(
        self,
        browser: Browser,
        folder: str,
        prefix: str,
        *,
        max_bytes: int,
        no_disk: str,
        ending: str = ".json",
    ) -> None:
        self._browser, self._folder, self._prefix = browser, user_folder(folder), prefix
        self._max_bytes, self._no_disk, self._ending = max_bytes, no_disk, ending
        self._tidy()

    def _tidy(self) -> None:
        """Make private what an earlier release left readable, and clear writes that a crash cut short."""
        with contextlib.suppress(OSError):
            self._folder.chmod(0o700)
        for path in self._paths():
            with contextlib.suppress(OSError):
                if not path.is_symlink() and path.stat().st_mode & 0o077:
                    path.chmod(0o600)
        files.clear_stale_drafts(self._folder)

    def _paths(self) -> list[Path]:
        with contextlib.suppress(OSError):
            return list(self._folder.glob(f"*{self._ending}"))
        return []

    def _path(self, item: str) -> Path:
        # An id may come from the browser.
        if not re.fullmatch(r"\w[\w ().-]*", item):
            raise SaveError("That is not the id of anything stored.")
        return self._folder / f"{item}{self._ending}"

    def keep(self, item: str, text: str) -> None:
        self.keep_in_browser(item, text)
        self.keep_on_disk(item, text)

    def keep_in_browser(self, item: str, text: str | None) -> None:
        fits = text is not None and len(text) <= BROWSER_LIMIT
        self._browser.store(self._prefix + item, text if fits else None)

    def keep_on_disk(self, item: str, text: str) -> None:
        # If the folder cannot be made, the write says why.
        with contextlib.suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            files.write_atomically(self._path(item), text, SaveError, private=True)
        except SaveError as problem:
            if self._no_disk:
                self._browser.warn_once("disk", f"{self._no_disk} {problem}")

    def in_browser(self) -> Mapping[str, str]:
        stored = self._browser.stored.items()
        return {key.removeprefix(self._prefix): text for key, text in stored if key.startswith(self._prefix)}

    def on_disk(self, item: str) -> bytes:
        """A `SaveError` says why it cannot be read."""
        return files.read_bytes(self._path(item), self._max_bytes, SaveError)

    def stamp(self, item: str) -> Stamp | None:
        with contextlib.suppress(OSError, SaveError):
            status = self._path(item).stat()
            return Stamp(status.st_mtime, status.st_ino, status.st_size)
        return None

    def ids_on_disk(self) -> list[str]:
        """Newest first."""
        items = (path.name.removesuffix(self._ending) for path in self._paths())
        stamps = {item: stamp for item in items if (stamp := self.stamp(item))}
        return sorted(stamps, key=stamps.__getitem__, reverse=True)

    def forget(self, item: str) -> None:
        try:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                self._path(item).unlink()
        except OSError as problem:
            raise SaveError(f"Cannot delete the stored copy: {problem.strerror}.") from None
        self.keep_in_browser(item, None)
