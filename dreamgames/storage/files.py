"""Reading files as people really save them, and writing them so that a crash loses nothing."""

import codecs
import contextlib
import os
import re
import secrets
import sys
import time
from importlib import resources
from pathlib import Path

from dreamgames.errors import DreamGamesError, brief
from dreamgames.wording import printable

FilePath = str | os.PathLike[str]

_ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1254", "cp1251", "koi8-r", "cp1253", "cp1255", "cp1256", "cp874"),
    *("gb18030", "big5", "cp932", "cp949"),
)
# A few accents can be taken for any of these, so they are read only where a close call is refused.
_OTHER_LATIN, _CLEAR_LEAD = ("cp1250", "mac-roman"), 1.6

_DRAFT = re.compile(r"\.[0-9a-f]{12}\.part")
_STALE_SECONDS = 3600
# On Windows a virus scanner, an indexer or a reader can hold a file for a moment.
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class LettersInDoubt(Exception):
    """The cause of an error that a choice would settle. `readings` are by the first word that differs."""

    def __init__(self, *texts: str) -> None:
        words = zip(*(re.split(r'[ ,;"\t\r\n]', text) for text in texts), strict=False)
        differing = next((each for each in words if len(set(each)) > 1), ())
        self.readings = {printable(word[:40]): text for word, text in zip(differing, texts, strict=False)}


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


def decode(data: bytes, name: str = "", error: type[DreamGamesError] | None = None) -> str:
    """Text in any usual encoding, with no byte-order mark and plain line ends.

    Give an `error` where each letter matters, as in names and cards. It is raised if they are in doubt.
    """
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(errors="replace")
    # Our own files are clean UTF-8, and open without the detector's 34 MB.
    if "\ufffd" in text or "\x00" in text:
        import chardet

        pages = _ENCODINGS + (_OTHER_LATIN if error else ())
        best, *others = chardet.detect_all(
            data.rstrip(b"\x1a"),
            ignore_threshold=True,
            max_bytes=len(data),
            include_encodings=pages,
            compat_names=False,
        )
        text = data.decode(best["encoding"] or "utf-8", errors="replace")
        is_close = any(
            each["encoding"] == "cp1252" and best["confidence"] < _CLEAR_LEAD * each["confidence"]
            for each in others
        )
        if error and is_close and (doubt := LettersInDoubt(data.decode("cp1252", "replace"), text)).readings:
            raise error(
                f"{name} is in an old encoding, in which “{'” could be “'.join(doubt.readings)}”. "
                "Save it as UTF-8 (in Excel, “CSV UTF-8”), and open it again."
            ) from doubt
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\x00")


def unfenced(text: str) -> str:
    """Text copied from a chat or a web page, without the code fence round it.

    Line numbers stay as they were, and so does a fence inside it, such as a quiz question's.
    """
    opened = re.sub(r"\A(\s*)```[a-zA-Z]* *$", r"\1", text, flags=re.MULTILINE)
    before, _, last = opened.rstrip().rpartition("\n")
    return f"{before}\n" if last.strip() == "```" else opened


def clear_stale_drafts(folder: Path) -> None:
    """Delete what a crash left of our own writes. A recent draft may be another process's, still in use."""
    with contextlib.suppress(OSError, ValueError):
        for draft in folder.glob(".*.part"):
            with contextlib.suppress(OSError):
                if _DRAFT.fullmatch(draft.name) and draft.stat().st_mtime < time.time() - _STALE_SECONDS:
                    draft.unlink()


def _replace(draft: Path, file: Path) -> None:
    for pause in _RETRY_PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            draft.replace(file)
            return
        time.sleep(pause)
    draft.replace(file)


def write_atomically(
    path: FilePath, content: str | bytes, error: type[DreamGamesError], *, private: bool = False
) -> Path:
    """Write beside the file and rename, so that a crash or a full disk leaves the old file whole."""
    file = _as_path(path, error)
    clear_stale_drafts(file.parent)
    draft = file.parent / f".{secrets.token_hex(6)}.part"
    try:
        draft.touch(0o600 if private else 0o666)
        with draft.open("wb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.flush()
            os.fsync(stream.fileno())
        _replace(draft, file)
    except (OSError, ValueError) as problem:
        with contextlib.suppress(OSError, ValueError):
            draft.unlink()
        raise error(f"Cannot write {brief(str(path), 200)}: {_reason(problem)}.") from None
    return file


def _reason(problem: Exception) -> str:
    return str(getattr(problem, "strerror", None) or problem).lower()
