"""From a file or pasted text to entries, before any of it joins a pool."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from dreamgames.classroom.pooling import chat
from dreamgames.classroom.pooling.ledger import FiledEntry, Refusal
from dreamgames.classroom.pooling.receipts import BrokenCode
from dreamgames.classroom.pooling.records import (
    MAX_BYTES,
    ColumnsError,
    Entry,
    NothingToPool,
    PoolError,
    ReadingChoice,
    Skipped,
    rules_id,
)
from dreamgames.classroom.pooling.sheet_top import ReadingOptions
from dreamgames.classroom.pooling.sheets import face_counts, read_rows, why_not_added
from dreamgames.errors import SaveError
from dreamgames.storage import codes, files, spreadsheet
from dreamgames.storage.spreadsheet import SheetRow, Worksheet
from dreamgames.tabletop import saves

NOTHING = (
    "no result code, and no table of spins (columns “left” and “right”, or a tally of faces) "
    "or of games (“players”, “turns” and “winner”)"
)
_JSON = re.compile(r'\s*\{\s*["}]')


@dataclass
class SourceReader:
    """Reads one file or paste."""

    name: str
    options: ReadingOptions
    found: list[FiledEntry] = field(default_factory=list)
    refused: dict[Skipped, Refusal] = field(default_factory=dict)
    broken: list[BrokenCode] = field(default_factory=list)
    offers: list[ReadingChoice] = field(default_factory=list)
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
        self.found += [FiledEntry(entry, self.name) for entry in entries]
        if not entries:
            self.refused[Skipped(self.name, 1, chat.UNFINISHED)] = Refusal()

    def read_text(self, text: str) -> None:
        if not text.strip():
            raise PoolError(f"{self.name} is empty.")
        if (_JSON.match(text) or saves.FORMAT in text[:200]) and not chat.OPENING.search(text):
            self._read_save(text.encode())
            return
        sheet = spreadsheet.text_sheet(chat.without_senders(text), self.name, PoolError)
        # A spreadsheet's rows are not its lines, if a cell holds a line break.
        is_table = self.name.casefold().endswith((".csv", ".tsv")) and not sheet.separator.startswith(" ")
        by_cell = is_table and bool(chat.OPENING.search(text))
        if not by_cell:
            self._read_codes(chat.find_codes(text), self.name)
        self._read_sheets([sheet], by_cell=by_cell)

    def _read_codes(self, found: Iterable[chat.FoundCode], name: str) -> None:
        for code in found:
            if code.kind not in "RG":
                why = f"This is another kind of code ({codes.KINDS[code.kind]}), and holds no results."
                self.refused[Skipped(name, code.row, why)] = Refusal(other_kind=True)
                continue
            try:
                entries = chat.entries_of_code(code)
            except SaveError as problem:
                self.refused[Skipped(name, code.row, str(problem))] = Refusal(code.mark)
                self.broken.append(BrokenCode(name, code.row, str(problem), code.line))
                continue
            self.found += [FiledEntry(entry, name, code.row, mark=code.mark) for entry in entries]
            if not entries:
                self.refused[Skipped(name, code.row, chat.UNFINISHED)] = Refusal()

    def _read_sheets(self, sheets: list[Worksheet], *, by_cell: bool) -> None:
        unread = []
        unfitting: ColumnsError | None = None
        for sheet in sheets:
            # A tab may be named after a student.
            name = f"{self.name}, sheet {sheet.number}" if len(sheets) > 1 else self.name
            before = len(self.found) + len(self.refused) if by_cell else 0
            if by_cell:
                self._read_codes(chat.find_codes_in_cells(sheet), name)
            has_codes = len(self.found) + len(self.refused) > before
            try:
                read = self._read_table(sheet, name, self.options, has_codes)
                self.tables += read
            except ColumnsError as problem:
                if has_codes and not self.options.columns and problem.roles:
                    # A remark in a chat can look like a header, and must not hold up the codes.
                    if by_cell:
                        why = "Only the codes are read: the columns are unclear."
                        self.refused[Skipped(name, 1, why)] = Refusal()
                    continue
                if not (self.options.columns and problem.roles) or len(sheets) == 1:
                    raise
                # The choice may be meant for another tab.
                unfitting = unfitting or problem
                read = self._read_table(sheet, name, replace(self.options, columns={}), has_codes)
            if not (read or has_codes):
                unread.append(f"{name} is left out: it holds no codes, spins or games.")
        if unfitting and not self.tables:
            raise unfitting
        if len(unread) == len(sheets):
            raise NothingToPool(
                f"{self.name} holds {NOTHING}. If its spinners are not these, give its rules."
            )
        self._drop_summaries()
        if unread and self.found:
            self.found[0] = self.found[0]._replace(notes=(*self.found[0].notes, *unread))

    def _drop_summaries(self) -> None:
        """A tab that tallies the others would count their spins twice."""
        for tally in [each for each in reversed(self.found) if each.entry.tallied]:
            others = [each for each in self.found if each is not tally]
            counts = (face_counts(each.entry.spins, each.entry.single_faces) for each in others)
            own = face_counts(tally.entry.spins, tally.entry.single_faces)
            if why := why_not_added(own, sum(counts, Counter())):
                self.found = others
                self.refused[Skipped(tally.file, 1, why)] = Refusal()

    def _read_table(self, sheet: Worksheet, name: str, options: ReadingOptions, has_codes: bool) -> bool:
        # A row with a code is counted by its code.
        rows: Iterable[SheetRow] = (row for row in sheet if not _has_code(row)) if has_codes else sheet
        read = read_rows(rows, name, options, spaced=sheet.separator == " ", headed_only=has_codes)
        if read is None or (has_codes and not read.size):
            return False
        entry = Entry(
            read.content,
            rules=rules_id(options.rules),
            spins=tuple(read.spins),
            games=tuple(read.games),
            single_faces=tuple(read.single_faces),
            tallied=read.tallied,
        )
        self.found.append(
            FiledEntry(
                entry, name, 1, tuple(read.skipped), tuple(read.notes), read.opening, tuple(read.readings)
            )
        )
        self.offers += [offer for offer in read.offers if offer not in self.offers]
        return True


def _has_code(row: SheetRow) -> bool:
    return any(map(chat.OPENING.search, row.cells))
