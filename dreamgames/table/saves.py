"""Save files: a record as JSON, with its version, its time and a checksum."""

import hashlib
import json
import unicodedata
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dreamgames.errors import DreamGamesError, SaveError, brief
from dreamgames.storage import files
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.game import Game
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.save_format import Record, Strategies, game_of, record_of

FORMAT = "dreamgames-save"
VERSION = 1
MAX_BYTES = 2 * 2**20


def checksum(document: dict[str, Any]) -> str:
    """Over the game and not the bytes, so that an editor may change the layout, encoding and date style."""
    body = {key: value for key, value in document.items() if key not in ("checksum", "saved")}
    canonical = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(unicodedata.normalize("NFC", canonical).encode(errors="replace")).hexdigest()[:16]


def save_text(game: Game, *, for_page: bool = False) -> str:
    record = record_of(game, for_page=for_page).model_dump(exclude_defaults=True)
    saved = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    document = {"format": FORMAT, "version": VERSION, "saved": saved, **record}
    return json.dumps({**document, "checksum": checksum(document)}, indent=1, ensure_ascii=False) + "\n"


def save(game: Game, path: files.FilePath) -> None:
    files.write_atomically(path, save_text(game), SaveError)


def _number(text: str) -> int | float:
    """Some editors write 7 as 7.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _document(text: str, name: str) -> dict[str, Any]:
    if not text.strip():
        raise SaveError(f"{name} is empty.")
    try:
        document = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as problem:
        opening = "".join(text[:200].split())
        if FORMAT not in text and not f'{{"format":"{FORMAT}'.startswith(opening):
            raise SaveError(f"{name} is not a dreamgames save: it is not JSON.") from None
        if text.count("{") > text.count("}") or not text.rstrip().endswith("}"):
            raise SaveError(f"{name} is cut short (truncated) at line {problem.lineno}.") from None
        raise SaveError(f"{name} is damaged at line {problem.lineno}: {problem.msg.lower()}.") from None
    except (ValueError, RecursionError):
        raise SaveError(f"{name} is not a dreamgames save: it holds an absurd number or nesting.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError(f"{name} is JSON, but not a dreamgames save.")
    return document


def checked_record(fields: object, name: str) -> Record:
    try:
        return Record.model_validate(fields)
    except ValidationError as problem:
        first = problem.errors()[0]
        place = brief(".".join(map(str, first["loc"])))
        raise SaveError(f"{name} cannot be opened: at {place}, {first['msg'].lower()}.") from None


def checked_game(record: Record, name: str, strategies: Strategies | None) -> DreamDate | Heartthrob:
    try:
        return game_of(record, strategies)
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be opened. {problem}") from None


def read_record(data: bytes, name: str) -> Record:
    files.check_size(data, MAX_BYTES, name, SaveError)
    document = _document(files.unfenced(files.decode(data)), name)
    version = document.get("version")
    if not isinstance(version, int) or version < 1:
        raise SaveError(f"{name} has been edited: its version is {brief(version)}.")
    if version > VERSION:
        raise SaveError(
            f"{name} was saved by a newer dreamgames (format version {brief(version)}; this one reads "
            f"{VERSION}). Upgrade to open it."
        )
    try:
        whole = document.get("checksum") == checksum(document)
    except RecursionError:
        whole = False
    if not whole:
        raise SaveError(f"{name} has been edited or damaged since it was saved: its checksum is wrong.")
    wrapping = ("format", "version", "saved", "checksum")
    return checked_record({key: value for key, value in document.items() if key not in wrapping}, name)


def read_save(data: bytes, name: str, strategies: Strategies | None = None) -> DreamDate | Heartthrob:
    """A game from the bytes of a file or an upload."""
    return checked_game(read_record(data, name), name, strategies)


def load(path: files.FilePath, *, strategies: Strategies | None = None) -> DreamDate | Heartthrob:
    """Open a save. A save holds no code, so a bot that was a function needs `strategies={name: function}`."""
    return read_save(files.read_bytes(path, MAX_BYTES, SaveError), Path(path).name, strategies)
