"""The autosaves on disk, for a room that looks for its game."""

from typing import NamedTuple

from dreamgames.errors import SaveError
from dreamgames.storage import files
from dreamgames.storage.folders import user_folder
from dreamgames.table import saves
from dreamgames.table.save_format import Record


class SavedGame(NamedTuple):
    time: float
    record: Record


def newest() -> list[SavedGame]:
    found = []
    for path in user_folder("autosaves").glob("*.json"):
        try:
            record = saves.read_record(files.read_bytes(path, saves.MAX_BYTES, SaveError), path.name)
            found.append(SavedGame(path.stat().st_mtime, record))
        except (SaveError, OSError):
            continue
    return found
