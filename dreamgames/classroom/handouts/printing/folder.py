"""Putting printables in a folder. Each ends with its own checksum, which tells an original from an edit."""

import hashlib
import os
import re
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path

from dreamgames.errors import SetupError
from dreamgames.storage import files

_STAMP = re.compile(r"(.*)<!-- dreamgames printable 1 ([0-9a-f]{16}) -->\s*", re.DOTALL)
_LIMIT = 100 * 2**20


def _checksum(html: str) -> str:
    return hashlib.sha256(html.encode()).hexdigest()[:16]


def stamped(html: str) -> str:
    return f"{html}<!-- dreamgames printable 1 {_checksum(html)} -->\n"


def is_unedited(path: Path) -> bool:
    with suppress(SetupError):
        found = path.is_file() and _STAMP.fullmatch(files.decode(files.read_bytes(path, _LIMIT, SetupError)))
        return bool(found and _checksum(found[1]) == found[2])
    return False


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as problem:
        reason = "a file has that name" if os.path.isfile(folder) else getattr(problem, "strerror", problem)
        raise SetupError(f"Cannot make the folder {folder}: {str(reason).lower()}.") from None


def secret_of(folder: Path) -> str:
    """What the folder's versions are drawn from, so that printing again gives the same sheets and keys."""
    path = folder / "secret.txt"
    if not os.path.lexists(path):
        _make(folder)
        about = "The versions in this folder come from this secret. Delete it to get new ones."
        files.write_atomically(path, f"{about}\n{secrets.token_hex(16)}\n", SetupError)
    found = re.search(r"\b[0-9a-f]{32}\b", files.decode(files.read_bytes(path, _LIMIT, SetupError)))
    if found is None:
        raise SetupError(f"{path} holds no secret. Move it away, and new versions will be made.")
    return found[0]


def write(folder: Path, name: str, html: str) -> str:
    """Returns the name used: `name`, unless a file of that name has been edited or is somebody else's."""
    _make(folder)
    endings = ("" if tries == 0 else "-new" if tries == 1 else f"-new-{tries}" for tries in count())
    paths = (folder / name.replace(".html", f"{ending}.html") for ending in endings)
    path = next(path for path in paths if not os.path.lexists(path) or is_unedited(path))
    files.write_atomically(path, stamped(html), SetupError)
    return path.name
