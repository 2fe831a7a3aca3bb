"""Sets of facts by id, each kept on disk and in the browser. Either copy alone brings a set back."""

import contextlib
import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import files
from dreamgames.storage.documents import Format
from dreamgames.storage.fact_file import DamagedFile, FactFile, NewerFile
from dreamgames.storage.facts import FactSet, head_of
from dreamgames.storage.folders import user_folder
from dreamgames.storage.store import BROWSER_LIMIT

_ID = re.compile(r"[0-9a-f]{10}")


class FactBrowser(Protocol):
    """`stored` is what the browser had when it last showed the panel, if there is a `page`."""

    stored: dict[str, str]
    storage_failures: int

    @property
    def page(self) -> object: ...

    def store_facts(self, key: str, head: str, lines: Sequence[str]) -> None: ...

    def notify(self, words: str, kind: Literal["error", "info"] = "error") -> None: ...

    def warn_once(self, topic: str, words: str) -> None: ...


@dataclass(frozen=True)
class Shelf:
    """What is kept, and where: in `folder` as `<stem><id>.sqlite`, and in the browser as `<key><id>`.

    `read(data, name)` gives the facts of a document of any version. The rest are sentences for the user.
    """

    folder: str
    stem: str
    key: str
    form: Format
    read: Callable[[bytes, str], FactSet]
    no_disk: str
    unreadable: str
    too_large: str


@dataclass
class _Copies:
    """`sent` is how much of the facts’ log has gone to `page`."""

    facts: FactSet
    file: FactFile
    is_newer: bool = False
    page: object = None
    failures: int = 0
    sent: int = 0


class FactStore:
    def __init__(self, browser: FactBrowser, shelf: Shelf) -> None:
        self._browser, self._shelf, self._folder = browser, shelf, user_folder(shelf.folder)
        self._open: dict[str, _Copies] = {}
        with contextlib.suppress(OSError):
            self._folder.chmod(0o700)

    def _path(self, own_id: str, ending: str) -> Path:
        return self._folder / f"{self._shelf.stem}{own_id}{ending}"

    def ids_in_browser(self) -> list[str]:
        keys = (key for key in self._browser.stored if key.startswith(self._shelf.key))
        return sorted(filter(_ID.fullmatch, (key.removeprefix(self._shelf.key) for key in keys)))

    def ids_on_disk(self) -> list[str]:
        with contextlib.suppress(OSError):
            paths = (each for each in self._folder.iterdir() if each.suffix in (".sqlite", ".json"))
            stems = (path.stem for path in paths if path.stem.startswith(self._shelf.stem))
            return sorted(set(filter(_ID.fullmatch, (each.removeprefix(self._shelf.stem) for each in stems))))
        return []

    def _copies(self, own_id: str) -> _Copies:
        if own_id not in self._open:
            facts = FactSet()
            self._open[own_id] = _Copies(facts, FactFile(self._path(own_id, ".sqlite"), facts))
            self._take_released_file(own_id)
        return self._open[own_id]

    def _tell_unreadable(self, problem: Exception) -> None:
        self._browser.warn_once(str(problem), f"{self._shelf.unreadable} {problem}")

    def _take_released_file(self, own_id: str) -> None:
        """Versions 1.0 and 1.1 kept a JSON file. It goes once its facts are safely on disk."""
        path, copies = self._path(own_id, ".json"), self._open[own_id]
        with contextlib.suppress(OSError):
            if not path.is_file():
                return
            path.chmod(0o600)
        try:
            data = files.read_bytes(path, self._shelf.form.max_bytes, SaveError)
            copies.facts.merge(self._shelf.read(data, path.name))
        except DreamGamesError as problem:
            self._tell_unreadable(problem)
            return
        with contextlib.suppress(SaveError, OSError):
            copies.file.write()
            path.unlink()

    def load(self, own_id: str) -> FactSet:
        """The live set, with all that the disk and the browser have. It is empty if they have nothing."""
        copies = self._copies(own_id)
        try:
            copies.file.read()
        except SaveError as problem:
            copies.is_newer |= isinstance(problem, NewerFile)
            self._tell_unreadable(problem)
        self._meet_browser(own_id)
        return copies.facts

    def _meet_browser(self, own_id: str) -> None:
        """Once for each page: take up its copy, and have whatever that lacks sent at the next save."""
        copies, key = self._open[own_id], self._shelf.key + own_id
        if copies.page is self._browser.page:
            return
        copies.page, copies.sent = self._browser.page, 0
        text, form = self._browser.stored.get(key), self._shelf.form
        if text and text == copies.facts.text(form, own_id):
            copies.sent = len(copies.facts.log)
        elif text:
            try:
                copies.facts.merge(self._shelf.read(text.encode(errors="replace"), "The browser’s copy"))
            except DreamGamesError as problem:
                copies.is_newer |= "newer dreamgames" in str(problem)
                self._tell_unreadable(problem)

    def fits_browser(self, own_id: str) -> bool:
        return self._copies(own_id).facts.size <= BROWSER_LIMIT

    def save(self, own_id: str) -> bool:
        """Whether the disk or the browser has it all now. Call it before saying so: the server may stop."""
        copies = self._copies(own_id)
        self._meet_browser(own_id)
        if copies.is_newer:
            self._browser.notify(f"{self._shelf.no_disk} A newer dreamgames has saved this. Upgrade first.")
            return False
        trouble, in_browser = self._write(own_id), self.send(own_id)
        if trouble:
            self._browser.notify(f"{self._shelf.no_disk} {trouble}", "info" if in_browser else "error")
        return in_browser or not trouble

    def _write(self, own_id: str) -> str:
        """Returns what went wrong, if anything."""
        file = self._open[own_id].file
        try:
            try:
                if file.is_behind:
                    file.write()
            except DamagedFile as problem:
                aside = file.path.rename(self._path(own_id, f".{secrets.token_hex(2)}.damaged"))
                self._tell_unreadable(SaveError(f"{problem} It is set aside as {aside.name}."))
                file.write()
        except (SaveError, OSError) as problem:
            return str(problem)
        if self._open[own_id].facts.is_deleted:
            for leftover in self._folder.glob(f"{self._shelf.stem}{own_id}.*"):
                if leftover.suffix in (".damaged", ".json", ".pool"):
                    leftover.unlink(missing_ok=True)
        return ""

    def send(self, own_id: str) -> bool:
        """The browser merges what it is sent, so no second tab or poorer copy overwrites its own."""
        copies, browser, facts = self._open[own_id], self._browser, self._open[own_id].facts
        self._meet_browser(own_id)
        if browser.page is None or copies.is_newer:
            return False
        is_working = copies.failures == browser.storage_failures
        if not is_working:
            copies.failures, copies.sent = browser.storage_failures, 0
        keys = [key for key in dict.fromkeys(facts.log[copies.sent :]) if key in facts.rows]
        if not self.fits_browser(own_id):
            browser.warn_once(f"large {own_id}", self._shelf.too_large)
            # Part of a set still merges. Erasures must reach it, and so must whatever the disk has refused.
            keys = [key for key in keys if not facts.rows[key].kind or key in copies.file.unsaved]
        if keys:
            head = head_of(self._shelf.form, own_id)
            browser.store_facts(self._shelf.key + own_id, head, list(facts.lines(keys)))
        copies.sent = len(facts.log)
        return is_working
