"""Reading files as people really save them, and writing them so that a crash loses nothing."""

import codecs
import contextlib
import os
import re
import secrets
from importlib import resources
from pathlib import Path

from dreamgames.errors import DreamGamesError, brief

FilePath = str | os.PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def packaged(package: str, name: str) -> str:
    """One of the package's own text files, such as a stylesheet."""
    return resources.files(package).joinpath(name).read_text(encoding="utf-8")


def size_words(size: int) -> str:
    return f"{size // 2**20} MB" if size >= 2**20 else f"{size // 2**10} KB"


def _as_path(path: FilePath, error: type[DreamGamesError]) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise error(f"Give the path of a file, not {brief(path)}.")
    return Path(os.path.expanduser(path))


def check_size(data: bytes | str, limit: int, name: str, error: type[DreamGamesError]) -> None:
    if len(data) > limit:
        raise error(f"{name} is too large: the limit is {size_words(limit)}.")


def read_bytes(path: FilePath, limit: int, error: type[DreamGamesError]) -> bytes:
    """The file's bytes. A file past `limit` is refused without reading the rest."""
    file = _as_path(path, error)
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise error(f"There is no file called {brief(str(path), 200)}.") from None
    except (OSError, ValueError) as problem:
        raise error(f"Cannot read {brief(str(path), 200)}: {_reason(problem)}.") from None
    check_size(data, limit, file.name, error)
    return data


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    # UTF-16 without a mark has a zero in every other byte of plain text.
    if head[1::2].count(0) > len(head) / 4 > head[::2].count(0):
        return "utf-16-le"
    if head[::2].count(0) > len(head) / 4 > head[1::2].count(0):
        return "utf-16-be"
    return "utf-8"


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with no byte-order mark and plain line ends."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\x00")


def unfenced(text: str) -> str:
    """Text copied from a chat or a web page, without its code fence. Line numbers stay as they were."""
    return re.sub(r"^ *```[a-zA-Z]* *$", "", text, flags=re.MULTILINE)


def write_atomically(
    path: FilePath, text: str, error: type[DreamGamesError], *, private: bool = False
) -> Path:
    """Write beside the file and rename, so that a crash or a full disk leaves the old file whole."""
    file = _as_path(path, error)
    draft = file.parent / f".{secrets.token_hex(6)}.part"
    try:
        draft.touch(0o600 if private else 0o666)
        with draft.open("w", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except (OSError, ValueError) as problem:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()
        raise error(f"Cannot write {brief(str(path), 200)}: {_reason(problem)}.") from None
    return file


def _reason(problem: Exception) -> str:
    return str(getattr(problem, "strerror", None) or problem).lower()
