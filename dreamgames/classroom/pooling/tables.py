"""The tables on a sheet. Each begins at a header, and no row's numbers can begin or end one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from dreamgames.classroom.pooling.cells import is_value
from dreamgames.classroom.pooling.headers import (
    TELLING,
    TOTAL,
    WORKING,
    clock_key,
    face_counted,
    meaning,
    says_foretold,
)
from dreamgames.engine.spinners import CLOCK
from dreamgames.storage.spreadsheet import SheetRow, Worksheet

MAX_COLUMNS = 500
SAMPLE_ROWS = 300
_LABEL = re.compile(r"(?i).*\w:|date|class|period|year|teacher|group|room")
# Where spaces separate cells, these belong together.
_SPACED = re.compile(r"(?i)(?:player )?\S+(?: (?:[&+]|and) \S+)?(?:(?<=\d) turns|(?<=[td]) spinner)?")


@dataclass(frozen=True)
class SheetTable:
    """`file` is how a skipped row names it. A `tab` or a title can name a student, so neither is stored.

    It is `turned` if the sheet has its headers down the side, and `typed` if its rows are a chat's messages.
    """

    file: str
    header: SheetRow | None
    rows: list[SheetRow] = field(repr=False)
    titles: tuple[SheetRow, ...] = ()
    tab: str = ""
    turned: bool = False
    typed: bool = False
    beside_codes: bool = False
    # The number that the sheet says is written for the clock.
    clock_key: int | None = None

    @cached_property
    def sample(self) -> list[SheetRow]:
        """The first rows, without those labelled as working, to see what sort of cells a column has."""
        rows = self.rows[:SAMPLE_ROWS]
        return [r for r in rows if not (TOTAL.fullmatch(r.first) or WORKING.fullmatch(r.first))] or rows

    @cached_property
    def columns(self) -> range:
        return range(min(MAX_COLUMNS, max(len(row.cells) for row in (self.header, *self.rows) if row)))

    @property
    def start(self) -> int:
        return (self.header or self.rows[0]).number

    @cached_property
    def caption(self) -> str:
        return " ".join(filter(None, [self.tab, *(cell for row in self.titles[-5:] for cell in row.cells)]))

    @property
    def line_above(self) -> tuple[str, ...]:
        """The last title, if it has several cells, each of which speaks for the columns below it."""
        cells = self.titles[-1].cells if self.titles else ()
        return cells if sum(map(bool, cells)) > 1 else ()

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""


def _has_values(row: SheetRow) -> bool:
    return any(map(is_value, reversed(row.cells)))


def _roles_named(row: SheetRow) -> int:
    return len({meaning(cell) for cell in row.cells[:MAX_COLUMNS] if not is_value(cell)} & TELLING)


def _lists_faces(row: SheetRow, *, may_begin: bool) -> bool:
    """Whether this is the header of a tally. Among rows of data, it must list them all."""
    if len(set(row.cells)) < 4:
        return False
    heads = [cell for cell in row.cells[:MAX_COLUMNS] if face_counted(cell) is not None]
    faces = list(map(face_counted, heads))
    numbers = [face for face in faces if isinstance(face, int)]
    # A student's name and their spins could begin in the same way.
    rises = len(numbers) > (3 if meaning(row.first) else 5) and numbers == sorted(numbers)
    in_words = sum(not cell.isdigit() for cell in heads) > 3
    is_whole = faces[:6] == [1, 2, 3, 4, 5, CLOCK] or faces[:7] == [*range(7)]
    return is_whole or (may_begin and len(set(faces)) == len(faces) and bool(in_words or rises))


def _is_header(row: SheetRow, below: SheetRow | None, *, at_top: bool, apart: bool) -> bool:
    """A row is `at_top` before any data, and `apart` after a gap or a title."""
    filled = [cell for cell in row.cells if cell]
    # “Clocks” and “two” are values and can be headers too, and a quiz report has points between its own.
    figures = [cell for cell in filled if cell[0].isdigit() and is_value(cell)]
    if _roles_named(row) > 1 and all(cell.endswith(".0") or (at_top and cell.isdigit()) for cell in figures):
        return True
    if _lists_faces(row, may_begin=at_top or apart):
        return True
    if figures or not (below and _has_values(below)) or _is_header(below, None, at_top=at_top, apart=False):
        return False
    if len(filled) == 1:
        return (at_top or apart) and len(below.cells) == len(row.cells) and not _has_values(row)
    known = {meaning(cell) for cell in filled} - {None}
    if _has_values(row):
        return len(set(filled)) > 1 and (
            bool(known) if at_top and not known <= {"spinner"} else apart and "count" in known
        )
    return at_top or len(known - {"other"}) > 1 or (apart and len(set(filled)) == len(filled))


def _is_title(row: SheetRow) -> bool:
    """A line such as “Class:, 3” or “6 = clock”, in which each number has a label of its own."""
    filled = [cell for cell in row.cells if cell]
    before = zip(["", *filled], filled, strict=False)
    return all(
        _LABEL.fullmatch(label) or clock_key(cell) is not None for label, cell in before if is_value(cell)
    )


def _stacked(rows: list[SheetRow], start: SheetTable) -> Iterator[SheetTable]:
    """Lines of `words` are titles if a table begins after them, and otherwise rows that will be skipped."""
    table, words, last = replace(start, rows=[]), list[SheetRow](), 0
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        apart = row.number > last + 1 or bool(words and not any(words[-1].cells[:-1]))
        last = row.number
        at_top = not (table.rows or (table.header and _roles_named(table.header) + _has_values(table.header)))
        if table.rows and not (apart or words) and len(row.cells) < 5 and is_value(row.cells[-1]):
            table.rows.append(row)
        elif table.header and not apart and str(row.cells).casefold() == str(table.header.cells).casefold():
            continue
        elif _is_header(row, below, at_top=at_top, apart=apart) and (row.cells[1:] or not table.header):
            unused = () if table.rows else (*table.titles, *filter(None, [table.header]))
            yield from [table] if table.rows else []
            table, words = replace(start, header=row, rows=[], titles=(*unused, *words)), []
        elif not _has_values(row) or (at_top and _is_title(row)):
            words.append(row)
        else:
            # “Predictions” begins a table under the same header, and so does the next label.
            labels = (" ".join(each.cells) for each in (*words, *table.titles[-1:]))
            if words and (not (table.rows or table.header) or any(map(says_foretold, labels))):
                yield from [table] if table.rows else []
                table, words = replace(table, rows=[], titles=tuple(words)), []
            table.rows.extend([*words, row])
            words = []
    table.rows.extend(words)
    yield from [table] if table.rows or table.header else []


def _turned(rows: list[SheetRow], start: SheetTable) -> SheetTable | None:
    """A table with “Left” and “Right” down its side."""
    body = [row for row in rows if len(row.cells) > 2 and _has_values(row)] if len(rows) < 12 else []
    said = [meaning(row.first) for row in body]
    numbered = said[:2] in (["spinner", "moves"], ["other", "moves"]) and ",1,2,3" in ",".join(body[0].cells)
    pairs = (("left", "right"), ("turns", "winner"))
    if not (numbered or any(said.count(one) == said.count(other) == 1 for one, other in pairs)):
        return None
    width = max(len(row.cells) for row in body)
    turned = (SheetRow(c + 1, tuple(row.cell(c) for row in body)) for c in range(width))
    header, *filled = (row for row in turned if any(row.cells))
    return replace(
        start, header=header, rows=filled, titles=tuple(r for r in rows if r not in body), turned=True
    )


def _unspaced(rows: list[SheetRow]) -> list[SheetRow]:
    """Lines typed under a header, with spaces between their cells. Extra words belong to a name in front."""
    for at, row in enumerate(rows[:10] if all(len(row.cells) == 1 for row in rows) else ()):
        cells = re.split(r"\s{2,}", row.cells[0]) if "  " in row.cells[0] else _SPACED.findall(row.cells[0])
        if _roles_named(header := SheetRow(row.number, tuple(cells))) > 1 and all(map(meaning, cells)):
            split = []
            for line in rows[at + 1 :]:
                words = _SPACED.findall(line.cells[0])
                name = max(1, len(words) - len(cells) + 1)
                split.append(SheetRow(line.number, (" ".join(words[:name]), *words[name:])))
            return [*rows[:at], header, *split]
    return rows


def tables_on(sheet: Worksheet, file: str) -> list[SheetTable]:
    notes = (cell for row in (*sheet.rows[:10], *sheet.rows[-3:]) for cell in row.cells[:MAX_COLUMNS])
    keys = set(map(clock_key, notes)) - {None}
    start = SheetTable(file, None, [], tab=sheet.name, clock_key=keys.pop() if len(keys) == 1 else None)
    rows = _unspaced(sheet.rows)
    return [turned] if (turned := _turned(rows, start)) else list(_stacked(rows, start))
