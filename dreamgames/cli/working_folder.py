"""The user's own copy of the notebooks: finding it, filling it, and keeping their edits."""

import contextlib
import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from dreamgames.errors import SetupError
from dreamgames.storage import files
from dreamgames.storage.folders import user_folder

PLAY = "play.ipynb"
# Holds the fingerprint of each file as it was handed out, which tells an old original from an edit.
RECORD = ".dreamgames.json"
_RECORD_VERSION = 1
# Anything larger counts as edited, unread.
_LIMIT = 50 * 2**20
_PACKAGE = Path(__file__).resolve().parents[1]


@dataclass
class Refreshed:
    """What `refresh` did, by name. `kept` are edited files whose original has changed since."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def contents(folder: Path) -> dict[str, Path]:
    """The files under `folder` by their names, written with forward slashes. Hidden ones are left out."""
    found = {path.relative_to(folder): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name.as_posix(): path
        for name, path in found.items()
        if not any(part.startswith((".", "__")) for part in name.parts)
    }


def originals() -> dict[str, Path]:
    """The notebooks that came with this package: inside it in a wheel, beside it in a checkout."""
    for folder in (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"):
        if (folder / PLAY).is_file():
            return contents(folder)
    raise SetupError("This installation has no notebooks. Install dreamgames again.")


def in_checkout(folder: Path) -> bool:
    """Whether `folder` is the notebooks/ of the project's own source, which is used as it stands."""
    marks = ("pyproject.toml", "dreamgames/__init__.py", f"notebooks/{PLAY}")
    return folder.name == "notebooks" and all(os.path.isfile(folder.parent / mark) for mark in marks)


def enclosing(place: Path) -> Path | None:
    """The working folder that `place` is in, or the notebooks of the checkout that it is in."""
    for folder in (place, *place.parents):
        if os.path.isfile(folder / RECORD):
            return folder
        if in_checkout(folder / "notebooks"):
            return folder / "notebooks"
    return None


def locate(given: str | None) -> Path:
    """The working folder, which need not exist yet."""
    if given is None:
        usual = user_folder("notebooks") if os.environ.get("DREAMGAMES_HOME") else None
        return enclosing(Path.cwd()) or (usual or Path.home() / "dreamgames-notebooks").resolve()
    if not given.strip():
        raise SetupError("The folder's name is empty.")
    folder = Path(os.path.realpath(os.path.expanduser(given)))
    if os.path.isfile(folder) or (folder.suffix == ".ipynb" and not os.path.isdir(folder)):
        raise SetupError(f"{given} names a file. Give the folder to keep the notebooks in.")
    return folder / "notebooks" if in_checkout(folder / "notebooks") else folder


def _written(notebook: bytes) -> bytes:
    """What an author puts in a notebook, without what running and saving it adds."""
    kept = []
    for cell in json.loads(files.decode(notebook))["cells"]:
        source = "".join(cell["source"]).replace("\r\n", "\n").rstrip()
        tags, attachments = cell.get("metadata", {}).get("tags") or [], cell.get("attachments") or {}
        # Shift+Enter on the last cell adds an empty one.
        if source or attachments:
            kept.append([cell["cell_type"], source, sorted(tags), attachments])
    return json.dumps(kept, sort_keys=True).encode()


def fingerprint(name: str, data: bytes) -> str:
    """Equal for two copies of a file unless one was edited."""
    if name.endswith(".ipynb"):
        # A damaged notebook is known by its bytes, and so matches no original.
        with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            data = _written(data)
    return hashlib.sha256(data).hexdigest()


def fingerprint_of(path: Path) -> str | None:
    """None for what cannot be read, which is then left alone like an edit."""
    with contextlib.suppress(SetupError):
        if path.is_file():
            return fingerprint(path.name, files.read_bytes(path, _LIMIT, SetupError))
    return None


def read_record(folder: Path) -> dict[str, str]:
    """With no readable record, every file that differs from its original counts as edited."""
    with contextlib.suppress(SetupError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        record = json.loads(files.decode(files.read_bytes(folder / RECORD, 2**20, SetupError)))
        if record["version"] == _RECORD_VERSION:
            return {name: mark for name, mark in record["files"].items() if isinstance(mark, str)}
    return {}


def write_record(folder: Path, marks: dict[str, str]) -> None:
    record = {"format": "dreamgames-folder", "version": _RECORD_VERSION, "files": marks}
    files.write_atomically(folder / RECORD, json.dumps(record, indent=1, sort_keys=True) + "\n", SetupError)


def put(path: Path, data: bytes) -> None:
    """Write a whole file or nothing, making its folder."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise SetupError(f"Cannot write {path}: {str(problem.strerror).lower()}.") from None
    files.write_atomically(path, data, SetupError)


def refresh(folder: Path, sources: dict[str, Path]) -> Refreshed:
    """Copy what is missing, and replace what is out of date and was never edited."""
    before = read_record(folder)
    marks, done = dict(before), Refreshed()
    for name, source in sources.items():
        data, target = source.read_bytes(), folder / name
        newest, present = fingerprint(name, data), fingerprint_of(target)
        if not os.path.lexists(target):
            put(target, data)
            done.added.append(name)
        elif present != newest:
            if present is None or present != before.get(name):
                if newest != before.get(name):
                    done.kept.append(name)
                continue
            put(target, data)
            done.updated.append(name)
        marks[name] = newest
    if marks != before:
        write_record(folder, marks)
    return done
