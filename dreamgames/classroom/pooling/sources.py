"""Opening whatever is given, down to its codes, saves and tables. Nothing here depends on the rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from dreamgames.classroom.pooling import chat
from dreamgames.classroom.pooling.headers import meaning
from dreamgames.classroom.pooling.records import MAX_BYTES, PoolError
from dreamgames.classroom.pooling.tables import SheetTable, tables_on
from dreamgames.storage import archives, files, spreadsheet
from dreamgames.storage.code_search import OPENING, FoundCode, find_codes
from dreamgames.storage.spreadsheet import Worksheet, workbook
from dreamgames.tabletop import saves
from dreamgames.wording import counted

_JSON = re.compile(r'\s*(?:```\w*\s*)?\{\s*["}]')
_DEEPEST_ZIP = 3
_ANSWERS = '"dreamgames answers"'


@dataclass
class Source:
    """One file, tab or paste. A `document` is JSON, such as a save. `problem` is why none of it was read.

    `file` is its workbook, if it is a tab. `given` is the zip that held it, or else its file.
    """

    name: str
    file: str
    codes: list[FoundCode] = field(default_factory=list)
    tables: list[SheetTable] = field(default_factory=list)
    document: bytes = b""
    problem: str = ""
    given: str = ""

    @property
    def is_answers_file(self) -> bool:
        return _ANSWERS.encode() in self.document


def _of_sheet(sheet: Worksheet, name: str, file: str, codes: list[FoundCode]) -> Source:
    if codes:
        # A row with a code is counted by its code.
        sheet = replace(sheet, rows=[row for row in sheet if not OPENING.search(" ".join(row.cells))])
    tables = [replace(table, beside_codes=bool(codes)) for table in tables_on(sheet, name)]
    return Source(name, file, codes, [table for table in tables if table.rows or not codes])


def _of_text(text: str, name: str) -> Source:
    if not text.strip():
        raise PoolError(f"{name} is empty.")
    codes = find_codes(text)
    is_ours = saves.FORMAT in text[:200] or _ANSWERS in text[:200]
    if (_JSON.match(text) and (is_ours or not codes)) or (is_ours and not codes):
        return Source(name, name, document=text.encode())
    try:
        sheet = spreadsheet.text_sheet(text, name, PoolError)
    except PoolError:
        if not codes:
            raise
        return Source(name, name, codes)
    # A spreadsheet's rows are not its lines, if a cell holds a line break.
    is_form = bool(codes) and any(chat.sender_columns(row) for row in sheet.rows[:5])
    in_cells = chat.find_codes_in_cells(sheet) if is_form else []
    if len(in_cells) >= len(codes) > 0:
        return _of_sheet(sheet, name, name, in_cells)
    is_grid = sheet.separator != "\t" and all(
        len(row.cells) > 2 and ": " not in "".join(row.cells) for row in sheet.rows[-20:]
    )
    is_chat = bool(codes) or (chat.is_chat(text) and not is_grid)
    source = _of_sheet(replace(sheet, rows=sheet.rows[:50]) if is_chat else sheet, name, name, codes)
    headers = (
        t.header.cells for t in source.tables if t.header and not chat.TIME.search(" ".join(t.header.cells))
    )
    if is_chat and any(sum(map(bool, map(meaning, cells))) > 1 for cells in headers):
        return _of_sheet(sheet, name, name, codes)
    if is_chat:
        typed = chat.typed_spins(text)
        source.tables = [SheetTable(name, None, typed, typed=True, beside_codes=bool(codes))] if typed else []
    return source


def _opened(data: bytes, name: str, depth: int, room: list[int]) -> Iterator[Source]:
    """`room` is how many more bytes all the archives together may unpack to."""
    if not spreadsheet.is_workbook(data):
        yield _of_text(spreadsheet.readable_text(data, name, PoolError), name)
        return
    members = archives.unpacked(data, name, MAX_BYTES, PoolError) if archives.is_zip(data) else {}
    room[0] -= sum(map(len, members.values()))
    if room[0] < 0 or depth > _DEEPEST_ZIP:
        raise PoolError(
            f"{name} is too large once unpacked: the limit is {files.size_words(MAX_BYTES)} in all."
        )
    if not archives.is_zip(data) or workbook.is_document(members):
        sheets = spreadsheet.read_sheets(data, name, MAX_BYTES, PoolError)
        for sheet in sheets:
            # A tab may be named after a student.
            place = f"{name}, sheet {sheet.number}" if len(sheets) > 1 else name
            yield _of_sheet(sheet, place, name, chat.find_codes_in_cells(sheet))
        return
    for path, contents in members.items():
        parts = PurePosixPath(path).parts
        if parts and not parts[-1].startswith("."):
            member = "/".join(parts[-2:])
            try:
                yield from _opened(contents, member, depth + 1, room)
            except PoolError as problem:
                yield Source(member, member, problem=str(problem))


def of_file(data: bytes, name: str) -> list[Source]:
    """A file inside a zip that cannot be read is listed. The file itself raises `PoolError`."""
    files.check_size(data, MAX_BYTES, name, PoolError)
    sources = list(_opened(data, name, 0, [MAX_BYTES]))
    if not sources:
        raise PoolError(f"{name} is empty.")
    return [replace(source, given=name) for source in sources]


def of_text(text: str, name: str) -> list[Source]:
    files.check_size(text, MAX_BYTES, name, PoolError)
    plain = re.sub(r"\r\n?", "\n", text.encode(errors="replace").decode("utf-8-sig"))
    return [replace(_of_text(plain, name), given=name)]


def name_of(opened: Sequence[Source]) -> str:
    names = {source.given for source in opened}
    return names.pop() if len(names) == 1 else counted(len(names), "file")
