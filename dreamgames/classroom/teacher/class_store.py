"""Keeping a teacher's classes on the disk and in the browser, so that a restart loses nothing."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from dreamgames.classroom.records import class_file
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.engine.rules import Rules
from dreamgames.errors import SaveError
from dreamgames.storage.fact_store import FactStore, Shelf
from dreamgames.widgets.bridge import Rescue
from dreamgames.widgets.screen import Screen

_SHELF = Shelf(
    folder="classes",
    stem="",
    key="teacher-class:",
    form=class_file.FORMAT,
    read=lambda data, name: class_file.read_record(data, name).facts,
    no_disk="The class cannot be saved on this disk. Download its file under “Set up” to keep it.",
    unreadable="A stored class could not be opened.",
    too_large="This class is too large for the browser’s copy. Download its file to keep it safe.",
)
_HOW_BACK = "Launch again, and press “Open a class file” on the teacher’s “Set up” page."
_DELETED = "That class has been deleted in another tab."


class ClassStore:
    """`record` is the open class. Change it inside `changing()`, as another notebook may have it open too.

    `replaced` is called when the open class turns out to be deleted, and another is open in its place.
    """

    def __init__(self, screen: Screen, replaced: Callable[[], None] = lambda: None) -> None:
        self._screen, self._store, self._replaced = screen, FactStore(screen, _SHELF), replaced
        self.classes: dict[str, ClassRecord] = {}
        self.record = ClassRecord.new()
        self._blank: set[str] = set()
        self.catch_up()

    def _load(self, class_id: str) -> ClassRecord:
        facts = self._store.load(class_id)
        record = self.classes.pop(class_id, None) or ClassRecord(class_id, facts)
        if facts.rows and not facts.is_deleted:
            self.classes[class_id] = record
        return record

    def catch_up(self) -> ClassRecord:
        """The open class, after reading whatever other notebooks have written or deleted."""
        for class_id in {*self._store.ids_on_disk(), *self._store.ids_in_browser()}:
            self._load(class_id)
        if self.record.facts.is_deleted:
            self._open_another()
            self._screen.notify(_DELETED, "info")
            self._replaced()
        return self.record

    def latest(self) -> list[ClassRecord]:
        return sorted(self.classes.values(), key=lambda record: (-record.facts.last_time, record.id))

    @property
    def is_blank(self) -> bool:
        """A new class is stored only once it is changed."""
        return self.record.id in self._blank

    def new_class(self, rules: Rules) -> ClassRecord:
        taken = {record.name for record in self.classes.values()}
        names = (f"Class {number}" if number > 1 else "My class" for number in count(1))
        return ClassRecord.new(next(name for name in names if name not in taken), rules)

    def open(self, record: ClassRecord) -> None:
        self.flush()
        if record.id not in self.classes:
            self._store.load(record.id).merge(record.facts)
            self._blank.add(record.id)
        self.record = self._load(record.id)

    @contextmanager
    def changing(self, *, save: bool = True) -> Iterator[ClassRecord]:
        """With `save=False` nothing is read or written until `flush`, so a burst from phones is cheap."""
        if save:
            self._load(self.record.id)
        if self.record.facts.is_deleted:
            self.catch_up()
            raise SaveError(f"{_DELETED} Nothing was changed.")
        self._blank.discard(self.record.id)
        yield self.record
        if save:
            self.flush()

    def flush(self) -> bool:
        """Whether the disk or the browser has it all now. Call it before anybody is told so."""
        if self.is_blank or self.record.id not in self.classes:
            return True
        self.record.note(done=True)
        return self._store.save(self.record.id)

    def add(self, record: ClassRecord) -> bool:
        """Open `record`, merged with any copy that is here. Returns whether there was one.

        To open a deleted class's file is to ask for it back. It gets a new id: the old one stays deleted.
        """
        class_id = record.id
        while record.facts.rows and self._store.load(class_id).is_deleted:
            class_id = hashlib.sha256(class_id.encode()).hexdigest()[:10]
        if record.facts.is_deleted:
            raise SaveError("That file is of a class that was deleted, and holds nothing.")
        self.flush()
        facts = self._store.load(class_id)
        was_here = bool(facts.rows)
        facts.merge(record.facts)
        self._blank.discard(class_id)
        self.record = self._load(class_id)
        self.flush()
        return was_here

    def forget(self) -> None:
        """Delete the open class, and open the one used before it."""
        self.record.facts.delete()
        if not self.is_blank:
            self._store.save(self.record.id)
        self._open_another()

    def _open_another(self) -> None:
        self.classes.pop(self.record.id, None)
        self.open(next(iter(self.latest()), None) or ClassRecord.new())

    def recover(self) -> None:
        """Give the disk and this browser each what only the other has, as on a new Binder."""
        self.catch_up()
        for class_id in sorted({*self.classes, *self._store.ids_in_browser()} - self._blank):
            if self._store.load(class_id).rows:
                self._store.save(class_id)

    def offer_if_server_goes(self) -> None:
        """The page can offer only what this browser has, and a class may have been made in another."""
        kept = [each for each in self.latest() if each.id not in self._blank]
        kept = [each for each in kept if self._store.send(each.id) and self._store.fits_browser(each.id)]
        whats = (f"class file of {each.name}" if len(kept) > 1 else "class file" for each in kept)
        self._screen.offer_if_server_goes(
            *(
                Rescue(what, _SHELF.key + each.id, _HOW_BACK, each.file_name)
                for what, each in zip(whats, kept, strict=True)
            )
        )
