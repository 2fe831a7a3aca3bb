"""Students' answers codes and files, wherever they arrive: a chat log, a form's sheet, a zip of uploads."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath

from dreamgames.classroom.pooling import MAX_BYTES, BrokenCode, chat
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_facts import Unread
from dreamgames.classroom.records.work import Work
from dreamgames.errors import SaveError
from dreamgames.storage import files, spreadsheet

PRACTICE = (
    "This is practice, not a secure exam: a student can see hints and solutions, copy a friend’s code, "
    "or edit their own file."
)
NO_ANSWERS = "It is not an answers file, and holds no answers code (one begins DGA)."
MAX_MEMBERS = 2_000


@dataclass
class FoundAnswers:
    """What a paste or a file held. `only_answers` means that it can hold nothing else, such as spins.

    `broken` has the codes among `unread` again, with their lines. `marks` are those of whatever was read.
    """

    works: list[Work] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    broken: list[BrokenCode] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    only_answers: bool = False

    def __bool__(self) -> bool:
        return bool(self.works or self.unread)

    def read_codes(self, codes: Iterable[chat.FoundCode], name: str) -> None:
        for code in (each for each in codes if each.kind == "A"):
            try:
                self.works.append(_work_of(code.text))
                self.marks.add(code.mark)
            except SaveError as problem:
                self.unread.append(Unread(name, code.row, str(problem), code.mark))
                self.broken.append(BrokenCode(name, code.row, str(problem), code.line))

    def read_file(self, read: Callable[[], bytes], name: str) -> None:
        """One file among many, which should hold answers. Any fault is listed, and not raised."""
        try:
            inner = found_in(read(), name)
        except SaveError as problem:
            self.unread.append(Unread(name, 1, str(problem), name))
            return
        self.works += inner.works
        self.unread += inner.unread if inner else [Unread(name, 1, NO_ANSWERS, name)]
        self.broken += inner.broken
        self.marks |= inner.marks


def _work_of(code: str) -> Work:
    try:
        return works.from_code(code)
    except SaveError as problem:
        try:
            return works.from_code(chat.rejoined(code))
        except SaveError:
            raise problem from None


def _is_zip(name: str) -> bool:
    return name.casefold().endswith(".zip")


def found_in(data: bytes, name: str) -> FoundAnswers:
    """Every hand-in in a file. A `SaveError` says why the file cannot be read at all."""
    files.check_size(data, MAX_BYTES, name, SaveError)
    found = FoundAnswers()
    if not spreadsheet.is_workbook(data):
        text = spreadsheet.readable_text(data, name, SaveError)
        is_json = files.unfenced(text).lstrip().startswith("{")
        if works.FORMAT.is_in(text) and (is_json or not chat.OPENING.search(text)):
            found = FoundAnswers([works.from_file(data, name)], only_answers=True)
        else:
            found.read_codes(chat.find_codes(text), name)
    elif _is_zip(name):
        found.only_answers = True
        for member, contents in _members(data, name):
            if _is_zip(member):
                found.unread.append(Unread(member, 1, "It is a zip file inside a zip file. Unpack it."))
            else:
                found.read_file(partial(bytes, contents), member)
    else:
        for sheet in spreadsheet.read_sheets(data, name, MAX_BYTES, SaveError):
            found.read_codes(chat.find_codes_in_cells(sheet), name)
    if found.works:
        found.marks.add(name)
    return found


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
