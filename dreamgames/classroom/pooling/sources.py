"""From a file or pasted text to entries, before any of it joins a pool."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dreamgames.classroom.pooling import chat
from dreamgames.classroom.pooling.records import MAX_BYTES, ColumnsError, Entry, PoolError, Skipped, rules_id
from dreamgames.classroom.pooling.sheets import is_known, read_rows
from dreamgames.engine.rules import Rules
from dreamgames.errors import SaveError
from dreamgames.storage import files, spreadsheet
from dreamgames.storage.spreadsheet import Row, Worksheet
from dreamgames.table import saves

NOTHING = (
    "no result code, and no table of spins (columns “left” and “right”) "
    "or of games (“players”, “turns” and “winner”)"
)
_JSON = re.compile(r'\s*\{\s*["}]')


class Held(NamedTuple):
    """An entry, where it came from, and what else came of reading it."""

    entry: Entry
    file: str
    row: int = 1
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    # Equal for a form's earlier and later exports.
    opening: str = ""


@dataclass
class Source:
    """One file or paste. `players` and `columns` are the teacher's choices for its sheets."""

    name: str
    rules: Rules
    columns: Mapping[str, str]
    players: int | None
    found: list[Held] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    tables: int = 0

    def read_file(self, data: bytes) -> None:
        files.check_size(data, MAX_BYTES, self.name, PoolError)
        if spreadsheet.is_workbook(data):
            self._read_sheets(spreadsheet.read_sheets(data, self.name, MAX_BYTES, PoolError), by_cell=True)
        else:
            self.read_text(spreadsheet.readable_text(data, self.name, PoolError))

    def _read_save(self, data: bytes) -> None:
        try:
            entries = chat.entries_of_record(saves.read_record(data, self.name), self.name)
        except SaveError as problem:
            raise PoolError(str(problem)) from None
        self.found += [Held(entry, self.name) for entry in entries]
        if not entries:
            self.skipped.append(Skipped(self.name, 1, chat.UNFINISHED))

    def read_text(self, text: str) -> None:
        if not text.strip():
            raise PoolError(f"{self.name} is empty.")
        if (_JSON.match(text) or saves.FORMAT in text[:200]) and not chat.OPENING.search(text):
            self._read_save(text.encode())
            return
        sheet = spreadsheet.text_sheet(text, spaces=True, known=is_known)
        # A spreadsheet's rows are not its lines, if a cell holds a line break.
        is_table = self.name.casefold().endswith((".csv", ".tsv")) and not sheet.separator.startswith(" ")
        by_cell = is_table and bool(chat.OPENING.search(text))
        if not by_cell:
            self._read_codes(chat.codes_in(text), self.name)
        self._read_sheets([sheet], by_cell=by_cell)

    def _read_codes(self, found: Iterable[tuple[int, str]], name: str) -> None:
        for row, code in found:
            entries = chat.entries_of_code(code)
            if isinstance(entries, str):
                self.skipped.append(Skipped(name, row, entries))
            else:
                self.found += [Held(entry, name, row) for entry in entries]

    def _read_sheets(self, sheets: list[Worksheet], *, by_cell: bool) -> None:
        unread = []
        unfitting: ColumnsError | None = None
        for sheet in sheets:
            # A tab may be named after a student.
            name = f"{self.name}, sheet {sheet.number}" if len(sheets) > 1 else self.name
            before = len(self.found) + len(self.skipped) if by_cell else 0
            if by_cell:
                self._read_codes(_codes_in_cells(sheet), name)
            has_codes = len(self.found) + len(self.skipped) > before
            try:
                read = self._read_table(sheet, name, self.columns, has_codes)
                self.tables += read
            except ColumnsError as problem:
                if has_codes and not self.columns:
                    # A remark in a chat can look like a header, and must not hold up the codes.
                    if by_cell:
                        self.skipped.append(
                            Skipped(name, 1, "Only the codes are read: the columns are unclear.")
                        )
                    continue
                if not self.columns or len(sheets) == 1:
                    raise
                # The choice may be meant for another tab.
                unfitting = unfitting or problem
                read = self._read_table(sheet, name, {}, has_codes)
            if not (read or has_codes):
                unread.append(f"{name} is left out: it holds no codes, spins or games.")
        if unfitting and not self.tables:
            raise unfitting
        if len(unread) == len(sheets):
            raise PoolError(f"{self.name} holds {NOTHING}. If its spinners are not these, give its rules.")
        if unread and self.found:
            self.found[0] = self.found[0]._replace(notes=(*self.found[0].notes, *unread))

    def _read_table(self, sheet: Worksheet, name: str, columns: Mapping[str, str], has_codes: bool) -> bool:
        # A row with a code is counted by its code.
        rows: Iterable[Row] = (row for row in sheet if not _has_code(row)) if has_codes else sheet
        reading = read_rows(
            rows,
            name,
            self.rules,
            columns,
            self.players,
            spaced=sheet.separator == " ",
            headed_only=has_codes,
        )
        if reading is None or (has_codes and not (reading.spins or reading.games)):
            return False
        entry = Entry(reading.content, 0, rules_id(self.rules), tuple(reading.spins), tuple(reading.games))
        self.found.append(Held(entry, name, 1, tuple(reading.skipped), tuple(reading.notes), reading.opening))
        return True


def _has_code(row: Row) -> bool:
    return any(map(chat.OPENING.search, row.cells))


def _codes_in_cells(sheet: Worksheet) -> Iterator[tuple[int, str]]:
    for row in filter(_has_code, sheet):
        for _, code in chat.codes_in("\n".join(row.cells)):
            yield row.number, code
