"""A set of facts on disk: one SQLite file, a row for each fact, which any number of kernels may share."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dreamgames.errors import SaveError
from dreamgames.storage.facts import FactSet, StoredFact, check_kind

VERSION = 1
_TABLE = """CREATE TABLE facts (
    place INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE, time INTEGER, topic TEXT, kind TEXT, body TEXT
)"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DamagedFile(SaveError):
    """A stored file is cut short, or is not what its name says."""


class NewerFile(SaveError):
    """A later dreamgames has written to a stored file, which this one must leave alone."""


class FactFile:
    """Keeps `facts` and the file at `path` in step. Each call costs as much as has changed since the last.

    The journal is SQLite's default. Hubs keep homes on NFS, where WAL does not work.
    """

    def __init__(self, path: Path, facts: FactSet) -> None:
        self.path, self._facts = path, facts
        # The file's own random number, by which a new file in the old one's place is known.
        self._which_file = self._place = self._logged = 0
        self.unsaved: set[str] = set()

    @property
    def is_behind(self) -> bool:
        return bool(self.unsaved) or self._logged < len(self._facts.log)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as database:
                # Or erased names would linger in the file's free pages.
                database.execute("PRAGMA secure_delete = ON")
                database.execute(begin)
                yield database
                database.execute("COMMIT")
        except sqlite3.Error as problem:
            if getattr(problem, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise DamagedFile(f"{self.path.name} is cut short or damaged.") from None
            raise SaveError(f"{self.path.name}: {problem}.") from None

    def _read(self, database: sqlite3.Connection) -> bool:
        """Whether the file has been begun."""
        (version,), (which,) = (
            database.execute(f"PRAGMA {each}").fetchone() for each in ("user_version", "application_id")
        )
        if version > VERSION:
            raise NewerFile(f"{self.path.name} was saved by a newer dreamgames. Upgrade to open it.")
        self.unsaved.update(self._facts.log[self._logged :])
        if which != self._which_file:
            self._which_file, self._place, self.unsaved = which, 0, set(self._facts.rows)
        found = database.execute("SELECT * FROM facts WHERE place > ?", [self._place]) if version else ()
        rows = {place: (key, StoredFact(*row)) for place, key, *row in found}
        try:
            for kind in {row.kind for _, row in rows.values()}:
                check_kind(kind, self.path.name)
        except SaveError as problem:
            raise NewerFile(str(problem)) from None
        self._facts.take(rows.values())
        self.unsaved -= {key for key, row in rows.values() if self._facts.rows.get(key) == row}
        self.unsaved = {key for key in self.unsaved if key in self._facts.rows}
        self._place, self._logged = max(rows, default=self._place), len(self._facts.log)
        return bool(version)

    def read(self) -> None:
        """Take up what others have written."""
        try:
            is_there = self.path.is_file()
        except OSError:
            is_there = False
        if not is_there:
            self._which_file, self._place, self.unsaved = 0, 0, set(self._facts.rows)
            return
        with self._transaction("BEGIN") as database:
            self._read(database)

    def write(self) -> None:
        """All that is new, or after a `SaveError` nothing. It is tried again at the next call."""
        self.unsaved.update(self._facts.log[self._logged :])
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(0o600)
        except OSError as problem:
            raise SaveError(f"Cannot write {self.path.name}: {str(problem.strerror).lower()}.") from None
        with self._transaction("BEGIN IMMEDIATE") as database:
            begun, which = self._read(database), self._which_file
            if not begun:
                which = 1 + secrets.randbits(30)
                for statement in (_TABLE, f"PRAGMA user_version={VERSION}", f"PRAGMA application_id={which}"):
                    database.execute(statement)
            if self._facts.is_deleted and self.unsaved:
                database.execute("DELETE FROM facts")
            rows = [(key, *self._facts.rows[key]) for key in sorted(self.unsaved)]
            database.executemany("REPLACE INTO facts VALUES (NULL, ?, ?, ?, ?, ?)", rows)
            (place,) = database.execute("SELECT max(place) FROM facts").fetchone()
        self._which_file, self._place, self.unsaved = which, place or 0, set()
