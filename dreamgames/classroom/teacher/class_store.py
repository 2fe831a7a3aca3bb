"""Keeping a teacher's classes on the disk and in the browser, so that a restart loses nothing."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from dreamgames.classroom.records import record as records
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.engine.rules import Rules
from dreamgames.errors import SaveError
from dreamgames.storage.store import Stamp, Store
from dreamgames.widgets.bridge import Rescue
from dreamgames.widgets.screen import Screen

_PREFIX = "teacher-class:"
_NO_DISK = "The class cannot be saved on this disk. Download its file to keep it."
_HOW_BACK = "Launch again, and press “Open a class file” on the teacher’s “Set up” page."


class ClassStore:
    """`record` is the open class. Change it inside `changing()`, as another notebook may have it open too."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._store = Store(screen, "classes", _PREFIX, max_bytes=records.MAX_BYTES, no_disk=_NO_DISK)
        self.record = ClassRecord()
        self.classes: dict[str, ClassRecord] = {}
        self._seen: dict[str, Stamp | None] = {}
        self._disk_behind = self._browser_behind = False
        self.catch_up()

    def _read_if_changed(self, class_id: str) -> None:
        stamp = self._store.stamp(class_id)
        if stamp in (None, self._seen.get(class_id)) or (self._disk_behind and class_id == self.record.id):
            return
        self._seen[class_id] = stamp
        try:
            self._hold(records.read_record(self._store.on_disk(class_id), f"{class_id}.json"))
        except SaveError as problem:
            self._screen.warn_once(class_id, f"A stored class was left unopened. {problem}")

    def _hold(self, record: ClassRecord) -> None:
        self.classes[record.id] = record
        if record.id == self.record.id:
            self.record = record

    def catch_up(self) -> ClassRecord:
        """The open class, after reading whatever other notebooks have written or deleted."""
        on_disk = self._store.ids_on_disk()
        for class_id in on_disk:
            self._read_if_changed(class_id)
        for class_id in self._seen.keys() - {*on_disk, self.record.id}:
            if self._seen[class_id] is not None:
                self.classes.pop(class_id, None)
        return self.record

    def latest(self) -> list[ClassRecord]:
        return sorted(self.classes.values(), key=lambda record: -record.saved)

    @property
    def is_blank(self) -> bool:
        """A new class is stored only once it is changed."""
        return self.record.id not in self._seen and not self._disk_behind

    def new_class(self, rules: Rules) -> ClassRecord:
        taken = {record.name for record in self.classes.values()}
        names = (f"Class {number}" if number > 1 else "My class" for number in count(1))
        return ClassRecord(next(name for name in names if name not in taken), rules)

    def open(self, record: ClassRecord) -> None:
        self.flush()
        self.record = self.classes[record.id] = record

    @contextmanager
    def changing(self, *, save: bool = True) -> Iterator[ClassRecord]:
        """With `save=False` the change waits for `flush`, so that a burst from phones is written once."""
        self._read_if_changed(self.record.id)
        yield self.record
        self._disk_behind = True
        if save:
            self.flush()

    def flush_to_disk(self) -> None:
        if self._disk_behind:
            self._disk_behind, self._browser_behind = False, True
            self.record.saved = time.time()
            self._write(self.record)

    def flush(self) -> None:
        self.flush_to_disk()
        if self._browser_behind:
            self._browser_behind = False
            self._store.keep_in_browser(self.record.id, self.record.text())

    def _write(self, record: ClassRecord) -> None:
        self._store.keep_on_disk(record.id, record.text())
        self._seen[record.id] = self._store.stamp(record.id)

    def add(self, record: ClassRecord) -> None:
        """Keep and open `record`, in place of any class with its id."""
        self.open(record)
        self._disk_behind = True
        self.flush()

    def forget(self) -> None:
        """Delete the open class, and open the one used before it."""
        gone = self.record
        self._store.forget(gone.id)
        self._disk_behind = self._browser_behind = False
        self.classes.pop(gone.id, None)
        self.open(next(iter(self.latest()), None) or ClassRecord(rules=gone.rules))

    def recover(self) -> None:
        """Take up whatever the browser has that the disk lacks, as on a new Binder."""
        self.catch_up()
        for class_id, text in self._store.in_browser().items():
            with suppress(SaveError, ValueError, LookupError, TypeError, RecursionError):
                known = self.classes.get(class_id)
                if known is None or known.saved < json.loads(text)["saved"]:
                    record = records.read_record(text.encode(), "The browser’s copy")
                    self._hold(record)
                    self._write(record)

    def offer_if_server_goes(self) -> None:
        """The page can offer only what this browser has, and the class may have been made in another."""
        record = self.record
        if self._store.stamp(record.id) and record.id not in self._store.in_browser():
            self._store.keep_in_browser(record.id, record.text())
        rescue = Rescue("class file", _PREFIX + record.id, _HOW_BACK, record.file_name)
        self._screen.offer_if_server_goes(rescue)
