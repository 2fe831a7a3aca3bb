"""A pool as plain JSON, version 1, so that a class panel survives a restart."""

from typing import Any

from pydantic import BaseModel, JsonValue

from dreamgames.classroom.pooling.ledger import Ledger
from dreamgames.classroom.pooling.payloads import entry_in, payload_of
from dreamgames.classroom.pooling.records import PoolError, Skipped
from dreamgames.classroom.pooling.sources import Held
from dreamgames.engine.rules import Rules, settings_of
from dreamgames.errors import RulesError

FORMAT = "dreamgames-pool"
VERSION = 1


class _Held(BaseModel):
    key: str
    entry: list[Any]
    file: str
    row: int
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    opening: str


class _StoredPool(BaseModel):
    rules: dict[str, JsonValue]
    entries: list[_Held]
    skipped: list[Skipped]
    duplicates: list[Skipped]


def document_of(ledger: Ledger) -> dict[str, Any]:
    entries = [
        {
            "key": key,
            **held._asdict(),
            "entry": payload_of(held.entry),
            "skipped": [list(each) for each in held.skipped],
            "notes": list(held.notes),
        }
        for (_, key), held in ledger.held.items()
    ]
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": settings_of(ledger.rules),
        "entries": entries,
        "skipped": [list(each) for each in ledger.refused],
        "duplicates": [list(each) for each in ledger.duplicates],
    }


def ledger_in(document: object) -> Ledger:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise PoolError("That is not a stored pool.")
    if document.get("version") != VERSION:
        raise PoolError("This pool was stored by a newer version of dreamgames. Upgrade to open it.")
    try:
        stored = _StoredPool.model_validate(document)
        ledger = Ledger(
            Rules().replace(**stored.rules),
            {},
            dict.fromkeys(stored.skipped),
            dict.fromkeys(stored.duplicates),
        )
        for each in stored.entries:
            held = Held(entry_in(each.entry), each.file, each.row, each.skipped, each.notes, each.opening)
            ledger.held[held.entry.lesson, each.key] = held
    except (ValueError, TypeError, RulesError):
        raise PoolError("This stored pool is damaged. Add its files and codes again.") from None
    return ledger
