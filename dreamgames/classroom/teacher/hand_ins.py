"""Students' answers codes and files, wherever they arrive: a chat log, a form's sheet, a zip of uploads."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from dreamgames.classroom import work as works
from dreamgames.classroom.pooling import MAX_BYTES, Skipped, chat
from dreamgames.classroom.work import Work
from dreamgames.errors import SaveError
from dreamgames.storage import files, spreadsheet

PRACTICE = (
    "This is practice, not a secure exam: a student can see hints and solutions, copy a friend’s code, "
    "or edit their own file."
)
MAX_MEMBERS = 2_000


@dataclass
class Found:
    """What a paste or a file held. `whole` means that it can hold nothing else, such as spins."""

    works: list[Work] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    whole: bool = False

    def __bool__(self) -> bool:
        return bool(self.works or self.skipped)

    def read_codes(self, codes: Iterable[tuple[int, str]], name: str) -> None:
        for row, code in codes:
            opening = chat.OPENING.match(code)
            if opening and opening[1].upper() == "A":
                try:
                    self.works.append(_work_of(code))
                except SaveError as problem:
                    self.skipped.append(Skipped(name, row, str(problem)))


def _work_of(code: str) -> Work:
    try:
        return works.from_code(code)
    except SaveError as problem:
        try:
            return works.from_code(chat.rejoined(code))
        except SaveError:
            raise problem from None


def found_in(data: bytes, name: str) -> Found:
    """Every hand-in in a file. A `SaveError` says why the file cannot be read at all."""
    files.check_size(data, MAX_BYTES, name, SaveError)
    found = Found()
    if not spreadsheet.is_workbook(data):
        text = spreadsheet.readable_text(data, name, SaveError)
        if text.lstrip().startswith("{") and works.FORMAT.key in text:
            return Found([works.from_file(data, name)], whole=True)
        found.read_codes(chat.codes_in(text), name)
    elif name.casefold().endswith(".zip"):
        found.whole = True
        for member, contents in _members(data, name):
            try:
                inner = Found() if member.casefold().endswith(".zip") else found_in(contents, member)
            except SaveError as problem:
                inner = Found(skipped=[Skipped(member, 1, str(problem))])
            found.works += inner.works
            found.skipped += inner.skipped if inner else [nothing_in(member)]
    else:
        for sheet in spreadsheet.read_sheets(data, name, MAX_BYTES, SaveError):
            for row in sheet:
                found.read_codes(((row.number, c) for _, c in chat.codes_in("\n".join(row.cells))), name)
    return found


def nothing_in(name: str) -> Skipped:
    return Skipped(name, 1, "It is not an answers file, and holds no answers code (one begins DGA).")


def _members(data: bytes, name: str) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_MEMBERS or sum(each.file_size for each in members) > MAX_BYTES:
                limit = f"{MAX_MEMBERS:,} files and {files.size_words(MAX_BYTES)} unpacked"
                raise SaveError(f"{name} is too large: the limit is {limit}.")
            for each in members:
                path = PurePosixPath(each.filename)
                if not each.is_dir() and not path.name.startswith("."):
                    yield "/".join(path.parts[-2:]), archive.read(each)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        raise SaveError(f"{name} is a damaged zip file, or has a password. Unpack it first.") from None


class HandIns:
    """The latest copy of each piece of work, and whatever could not be read."""

    def __init__(self, kept: Iterable[Work] = (), skipped: Iterable[Skipped] = ()) -> None:
        self._works: dict[tuple[int, str], Work] = {}
        self.skipped: list[Skipped] = []
        self.add(Found(list(kept), list(skipped)))

    def add(self, found: Found) -> int:
        """Returns how many were new, or later copies."""
        changed = set()
        for work in found.works:
            old = self._works.get(key := (work.lesson, work.id))
            if old is None or (work.revision >= old.revision and work != old):
                self._works[key] = work
                changed.add(key)
        self.skipped = list(dict.fromkeys([*self.skipped, *found.skipped]))
        return len(changed)

    def of(self, lesson: int | None = None) -> list[Work]:
        return [work for work in self._works.values() if lesson in (None, work.lesson)]
