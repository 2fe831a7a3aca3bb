"""A game as a record, and a record as the text of a save file."""

import hashlib
import json
import unicodedata
from datetime import UTC, date, datetime
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from dreamgames.content.card_check import MAX_CARDS
from dreamgames.content.looks import Looks
from dreamgames.engine.rules_check import VARIANTS
from dreamgames.errors import SaveError
from dreamgames.storage.documents import Format
from dreamgames.tabletop.seats import MOST_SEATS, Seat, strategy_label

# Version 2 adds `past`, version 3 a seat's `looks`, and version 4 the variants, `day` and `settings`.
SAVE = Format("dreamgames-save", "a dreamgames save", 2 * 2**20, upgrades=(dict, dict, dict))
MAX_ACTIONS = 50_000
MAX_EARLIER_SEEDS = 200
FUNCTION = "function:"
Short = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**6)]
Wins = Annotated[dict[Short, Count], Field(max_length=500)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SavedSeat(_Strict):
    name: Short
    colour: Short
    shape: Short
    bot: Short | None
    looks: Looks | None = None


class SavedCard(_Strict):
    deck: Short
    text: Short
    tags: list[Short] = Field(max_length=20)


class SavedSeed(_Strict):
    seed: int = Field(gt=-(2**128), lt=2**128)
    used: dict[Short, Count] = Field(max_length=2000)


class Record(_Strict):
    """A whole game. A game fills in those of the fields from `rules` to `revealed` that it needs."""

    game: Short
    id: str = Field(pattern=r"^[0-9a-f]{10}$")
    seed: int
    theme: Short
    seats: list[SavedSeat] = Field(max_length=MOST_SEATS)
    tally: Wins
    settings: dict[Short, bool | float] = Field(default={}, max_length=20)
    past: list[SavedSeed] = Field(default=[], max_length=MAX_EARLIER_SEEDS)
    rules: dict[Short, JsonValue] | None = None
    first: Short | None = None
    day: date | None = None
    cards: list[SavedCard] | None = Field(default=None, max_length=MAX_CARDS)
    dealt: list[Short] | None = Field(default=None, max_length=MAX_ACTIONS)
    revealed: int | None = Field(default=None, ge=0, le=MOST_SEATS)
    actions: list[Short] = Field(max_length=MAX_ACTIONS)

    @property
    def version(self) -> int:
        """The oldest that holds it, so that as many installations as possible can open it."""
        if self.day or self.settings or VARIANTS.keys() & (self.rules or {}).keys():
            return 4
        if any(seat.looks for seat in self.seats):
            return 3
        return 2 if self.past else 1


def saved_seat(seat: Seat) -> SavedSeat:
    bot = seat.strategy
    if bot is not None and not isinstance(bot, str):
        bot = FUNCTION + strategy_label(bot)[:100]
    return SavedSeat(name=seat.name, colour=seat.colour, shape=seat.shape, bot=bot, looks=seat.looks)


def new_record(fields: dict[str, Any]) -> Record:
    if len(fields["actions"]) > MAX_ACTIONS:
        raise SaveError(f"A save holds up to {MAX_ACTIONS:,} actions.")
    if len(fields["past"]) > MAX_EARLIER_SEEDS:
        raise SaveError(f"A save holds up to {MAX_EARLIER_SEEDS} changes of seed.")
    return Record.model_validate(fields)


def checksum(document: dict[str, Any]) -> str:
    """Over the game and not the bytes, so that an editor may change the layout, encoding and date style."""
    body = {key: value for key, value in document.items() if key not in ("checksum", "saved")}
    canonical = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(unicodedata.normalize("NFC", canonical).encode(errors="replace")).hexdigest()[:16]


def text_of(record: Record) -> str:
    saved = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    document = SAVE.wrap(
        {"version": record.version, "saved": saved, **record.model_dump(mode="json", exclude_defaults=True)}
    )
    if record.settings:
        # 2.0 is read back as 2, which would spoil the checksum.
        document["settings"] = {
            key: int(value) if isinstance(value, float) and value.is_integer() else value
            for key, value in record.settings.items()
        }
    return json.dumps({**document, "checksum": checksum(document)}, indent=1, ensure_ascii=False) + "\n"


def fields_in(data: bytes, name: str) -> dict[str, Any]:
    """A record's fields, not yet checked, from a save file that is whole."""
    document = SAVE.parse(data, name)
    fields = SAVE.unwrap(document, name)
    assert isinstance(document, dict)
    try:
        whole = fields.pop("checksum", None) == checksum(document)
    except RecursionError:
        whole = False
    if not whole:
        raise SaveError(f"{name} has been edited or damaged since it was saved: its checksum is wrong.")
    fields.pop("saved", None)
    return fields
