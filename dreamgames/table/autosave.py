"""Autosaves on disk. Each panel writes to a slot of its own, so none overwrites another's game."""

import contextlib
import re
import secrets
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dreamgames.errors import SaveError
from dreamgames.storage import files
from dreamgames.storage.folders import user_folder
from dreamgames.table import saves
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.game import Game
from dreamgames.table.save_format import Record

LISTED, KEPT = 30, 300
FINISHED = "finished"
SLOT = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Autosave:
    """`time` is in seconds since 1970. `mine` means that this browser played it."""

    slot: str
    time: float
    record: Record
    mine: bool = False

    @cached_property
    def stage(self) -> str:
        """How far the game has got, in a word or two."""
        try:
            with warnings.catch_warnings(action="ignore"):
                game = saves.checked_game(self.record, self.slot, None)
        except SaveError:
            return "damaged"
        if game.phase == "over":
            return FINISHED
        return (
            f"turn {game.turns + (game.phase != 'move')}"
            if isinstance(game, DreamDate)
            else f"round {game.round}"
        )

    def goes_on_from(self, other: "Autosave") -> bool:
        """This is the same game, saved later and no further back."""
        played = other.record.actions
        same = self.record.id == other.record.id and self.record.actions[: len(played)] == played
        return same and (self.time, self.slot) > (other.time, other.slot)


def new_slot() -> str:
    return secrets.token_hex(8)


def _path(slot: str) -> Path:
    return user_folder("autosaves") / f"{slot}.json"


def write(slot: str, game: Game) -> None:
    path = _path(slot)
    # If the folder cannot be made, the write says why.
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    game.save(path)


def read(slot: str) -> Autosave | None:
    """None for a slot that is missing, damaged or from a newer version. Its file is left alone."""
    try:
        path = _path(slot)
        record = saves.read_record(files.read_bytes(path, saves.MAX_BYTES, SaveError), path.name)
        return Autosave(slot, path.stat().st_mtime, record)
    except (SaveError, OSError):
        return None


def _slots_newest_first() -> list[str]:
    times = {}
    with contextlib.suppress(OSError):
        for path in user_folder("autosaves").glob("*.json"):
            with contextlib.suppress(OSError):
                times[path.stem] = path.stat().st_mtime
    return sorted(filter(SLOT.fullmatch, times), key=times.__getitem__, reverse=True)


def newest() -> list[Autosave]:
    """The latest autosaves. The very oldest are cleared away."""
    slots = _slots_newest_first()
    for slot in slots[KEPT:]:
        with contextlib.suppress(OSError):
            _path(slot).unlink()
    return [found for slot in slots[:LISTED] if (found := read(slot))]
