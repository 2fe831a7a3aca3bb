"""A pool as plain JSON, so that a class panel survives a restart."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel, JsonValue, NonNegativeInt, field_validator

from dreamgames.classroom.pooling.choices import ROLES
from dreamgames.classroom.pooling.ledger import FiledEntry, Ledger, Refusal
from dreamgames.classroom.pooling.payloads import digits_of, entry_in, faces_of, payload_of
from dreamgames.classroom.pooling.receipts import SheetReading
from dreamgames.classroom.pooling.records import PoolError, Skipped
from dreamgames.engine.rules import Rules, settings_of
from dreamgames.errors import RulesError
from dreamgames.storage.documents import Fields, Format

_NAME = "This pool"
# Version 1 kept nothing but the sentence.
_OTHER_KIND_IN_VERSION_1 = "This is another kind of code"


def _to_version_2(old: Fields) -> Fields:
    added = {"single_faces": "", "tallied": False, "readings": [], "mark": ""}
    return old | {
        "entries": [entry | added for entry in old["entries"]],
        "skipped": [[row, ["", row[2].startswith(_OTHER_KIND_IN_VERSION_1)]] for row in old["skipped"]],
    }


def _to_version_3(old: Fields) -> Fields:
    return old | {"entries": [entry | {"moves": [], "rows": []} for entry in old["entries"]]}


FORMAT = Format("dreamgames-pool", "a stored pool", upgrades=(_to_version_2, _to_version_3), error=PoolError)


class _StoredEntry(BaseModel):
    key: str
    entry: list[Any]
    single_faces: str
    tallied: bool
    file: str
    row: int
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    opening: str
    readings: tuple[SheetReading, ...]
    mark: str
    moves: tuple[NonNegativeInt, ...]
    rows: tuple[str, ...]

    @field_validator("readings")
    @classmethod
    def _known_roles(cls, readings: tuple[SheetReading, ...]) -> tuple[SheetReading, ...]:
        if not all(role in ROLES for reading in readings for role in reading.columns):
            raise ValueError("a column has an unknown role")
        return readings


class _StoredPool(BaseModel):
    rules: dict[str, JsonValue]
    entries: list[_StoredEntry]
    skipped: list[tuple[Skipped, Refusal]]
    duplicates: list[Skipped]


def _stored_entry(key: str, filed: FiledEntry) -> _StoredEntry:
    fields: Fields = filed._asdict() | {"entry": payload_of(filed.entry)}
    faces = digits_of(filed.entry.single_faces)
    return _StoredEntry(
        key=key, single_faces=faces, tallied=filed.entry.tallied, moves=filed.entry.moves, **fields
    )


def document_of(ledger: Ledger) -> dict[str, Any]:
    stored = _StoredPool(
        rules=settings_of(ledger.rules),
        entries=[_stored_entry(key, filed) for (_, key), filed in ledger.held.items()],
        skipped=list(ledger.refused.items()),
        duplicates=list(ledger.duplicates),
    )
    return FORMAT.wrap(stored.model_dump(mode="json"))


def ledger_in(document: object) -> Ledger:
    stored = FORMAT.checked(_StoredPool, FORMAT.unwrap(document, _NAME), _NAME)
    try:
        rules = Rules().replace(**stored.rules)
        ledger = Ledger(rules, {}, dict(stored.skipped), dict.fromkeys(stored.duplicates))
        for each in stored.entries:
            entry = replace(
                entry_in(each.entry),
                single_faces=faces_of(each.single_faces),
                tallied=each.tallied,
                moves=each.moves,
            )
            fields: Fields = {name: getattr(each, name) for name in FiledEntry._fields}
            ledger.held[entry.lesson, entry.id] = FiledEntry(**fields)._replace(entry=entry)
    except (ValueError, TypeError, KeyError, RulesError):
        raise PoolError(f"{_NAME} is damaged. Add its files and codes again.") from None
    return ledger
