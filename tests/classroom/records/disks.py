"""Disks that fill up."""

import sqlite3
from pathlib import Path


def fillable_disks(monkeypatch):
    """Returns a set. SQLite refuses every write under a folder that is in it."""
    full, connect = set(), sqlite3.connect

    def opened(path, **options):
        database = connect(path, **options)
        database.execute("PRAGMA synchronous = OFF")
        if any(Path(path).is_relative_to(folder) for folder in full):
            database.execute("PRAGMA query_only = ON")
        return database

    monkeypatch.setattr(sqlite3, "connect", opened)
    return full
