"""Keeping a teacher's classes on the disk and in the browser, so that a restart loses nothing."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from dreamgames.classroom.teacher import record as records
from dreamgames.classroom.teacher.record import ClassRecord
from dreamgames.engine.rules import Rules
from dreamgames.errors import SaveError
from dreamgames.storage import files
from dreamgames.storage.folders import user_folder
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen

_KEY = "teacher-class:"
# A browser keeps about five million characters for a site, and games' saves need some of them.
_BROWSER_LIMIT = 1_500_000


class ClassStore:
    """`record` is the open class. Change it inside `changing()`, as another notebook may have it open too."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._folder = screen, user_folder("classes")
        self.record = ClassRecord()
        self.classes: dict[str, ClassRecord] = {}
        self._seen: dict[str, tuple[int, int] | None] = {}
        self._unsaved = False
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                self._load(path)

    def _path(self, record: ClassRecord) -> Path:
        return self._folder / f"{record.id}.json"

    def _stamp(self, path: Path) -> tuple[int, int] | None:
        with suppress(OSError):
            status = path.stat()
            return status.st_mtime_ns, status.st_ino
        return None

    def _load(self, path: Path) -> None:
        self._seen[path.stem] = self._stamp(path)
        try:
            record = records.read_record(files.read_bytes(path, records.MAX_BYTES, SaveError), path.name)
        except SaveError as problem:
            self._screen.warn_once(path.name, f"A stored class was left unopened. {problem}")
        else:
            self.classes[record.id] = record

    def latest(self) -> list[ClassRecord]:
        return sorted(self.classes.values(), key=lambda record: -record.saved)

    def new_class(self, rules: Rules) -> ClassRecord:
        taken = {record.name for record in self.classes.values()}
        names = (f"Class {number}" if number > 1 else "My class" for number in count(1))
        return ClassRecord(next(name for name in names if name not in taken), rules)

    def open(self, record: ClassRecord) -> None:
        self.flush()
        self.record = self.classes[record.id] = record

    def catch_up(self) -> ClassRecord:
        """The open class, read again if another notebook has written it since."""
        path = self._path(self.record)
        if not self._unsaved and self._stamp(path) not in (None, self._seen.get(self.record.id)):
            self._load(path)
            self.record = self.classes.get(self.record.id, self.record)
        return self.record

    @contextmanager
    def changing(self, *, save: bool = True) -> Iterator[ClassRecord]:
        """With `save=False` the change waits for `flush`, so that a burst from phones is written once."""
        yield self.catch_up()
        self._unsaved = True
        if save:
            self.flush()

    def flush(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.record.saved = time.time()
            self.classes[self.record.id] = self.record
            self._write(self.record)

    def _write(self, record: ClassRecord) -> None:
        text, path = record.text(), self._path(record)
        self._screen.store(_KEY + record.id, text if len(text) <= _BROWSER_LIMIT else None)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            files.write_atomically(path, text, SaveError)
        except (OSError, SaveError):
            self._screen.warn_once(
                "disk", "The class cannot be saved on this disk. Download its file to keep it."
            )
        self._seen[record.id] = self._stamp(path)

    def replace(self, record: ClassRecord) -> None:
        """Open `record` in place of any class with its id."""
        self.open(record)
        self._unsaved = True
        self.flush()

    def forget(self) -> None:
        """Delete the open class, and open the one used before it."""
        gone, self._unsaved = self.record, False
        try:
            self._path(gone).unlink(missing_ok=True)
        except OSError as problem:
            raise SaveError(f"Cannot delete the class’s file: {problem.strerror}.") from None
        self._screen.store(_KEY + gone.id, None)
        self.classes.pop(gone.id, None)
        self.open(next(iter(self.latest()), None) or ClassRecord(rules=gone.rules))

    def recover(self, page: Page) -> bool:
        """Take up classes that only the browser has, as on a new Binder. Returns whether there were any."""
        recovered = False
        for key, text in page.stored.items():
            with suppress(SaveError, ValueError, LookupError, TypeError, RecursionError):
                known = self.classes.get(key.removeprefix(_KEY))
                if key.startswith(_KEY) and (known is None or known.saved < json.loads(text)["saved"]):
                    if known is not None and self._stamp(self._path(known)) != self._seen.get(known.id):
                        continue
                    record = records.read_record(text.encode(), "The browser’s copy")
                    self.classes[record.id], recovered = record, True
                    if record.id == self.record.id:
                        self.record = record
                    self._write(record)
        return recovered

    @property
    def untouched(self) -> bool:
        """Whether the open class has never been written."""
        return self.record.id not in self._seen and not self._unsaved
