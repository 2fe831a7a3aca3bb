"""The tables on a sheet. Each begins at a header, and no row's numbers can begin or end one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from dreamgames.classroom.pooling.cells import any_faces_in, count_in, face_in, strokes_in
from dreamgames.classroom.pooling.headers import TELLING, TOTAL, WORKING, face_counted, meaning, says_foretold
from dreamgames.engine.spinners import CLOCK
from dreamgames.storage.spreadsheet import SheetRow, Worksheet

MAX_COLUMNS = 500
_SAMPLE_ROWS = 300
_DECIMAL = re.compile(r"-?\d*[.,]?\d+ ?%?")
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
    span: range = range(MAX_COLUMNS)
    turned: bool = False
    typed: bool = False
    beside_codes: bool = False

    @cached_property
    def sample(self) -> list[SheetRow]:
        """The first rows, without those labelled as working, to see what sort of cells a column has."""
        rows = self.rows[:_SAMPLE_ROWS]
        return [r for r in rows if not (TOTAL.fullmatch(r.cells[0]) or WORKING.fullmatch(r.cells[0]))] or rows

    @cached_property
    def columns(self) -> range:
        width = max(len(row.cells) for row in (*self.rows, self.header or SheetRow(0, ())))
        return range(self.span.start, min(width, self.span.stop))

    @property
    def title(self) -> str:
        return " ".join(
            cell for row in self.titles[-3:] for cell in row.cells[self.span.start : self.span.stop] if cell
        )

    @property
    def caption(self) -> str:
        return f"{self.tab} {self.title}".strip()

    @cached_property
    def is_foretold(self) -> bool:
        return says_foretold(self.caption)

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def headed(self, *meanings: str | None) -> tuple[int, ...]:
        return tuple(c for c in self.columns if meaning(self.heading(c)) in meanings)

    def cells(self, column: int) -> list[str]:
        return [cell for row in self.sample if (cell := row.cell(column))]

    def mostly(self, column: int, test: Callable[[str], object]) -> bool:
        cells = self.cells(column)
        return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)

    def has_clock(self, *columns: int) -> bool:
        return any(CLOCK in any_faces_in(cell) for column in columns for cell in self.cells(column))


@lru_cache(maxsize=4096)
def is_value(cell: str) -> bool:
    return bool(_DECIMAL.fullmatch(cell) or any_faces_in(cell) or count_in(cell) or strokes_in(cell))


def _has_values(row: SheetRow) -> bool:
    return any(map(is_value, reversed(row.cells)))


def _names_roles(cells: Sequence[str]) -> bool:
    """Whether two headers say what they hold. A quiz report has points between them."""
    return len({meaning(cell) for cell in cells[:MAX_COLUMNS]}.intersection(TELLING)) > 1


def _lists_faces(row: SheetRow, above: SheetRow | None) -> bool:
    """Whether this is the header of a tally. Under another header it must count up, as few rows do."""
    if len(row.cells) < 4 or (above and len(set(row.cells)) < 5):
        return False
    faces = [face for cell in row.cells if (face := face_counted(cell)) is not None]
    in_words = sum(face_counted(cell) is not None and not cell.isdigit() for cell in row.cells) > 3
    if in_words and len(set(faces)) == len(faces) and not above:
        return True
    counts_up = faces[:4] in ([0, 1, 2, 3], [1, 2, 3, 4], [2, 3, 4, 5])
    if above:
        return counts_up and (
            faces[:6] == [1, 2, 3, 4, 5, CLOCK]
            or row.cells[1:] == above.cells[1:]
            or meaning(row.cells[0]) in ("moves", "spinner")
        )
    numbers = [face for face in faces if isinstance(face, int)]
    rises = len(numbers) > 3 and all(a < b for a, b in pairwise(numbers))
    if face_in(corner := row.cells[0]) is not None:
        return faces[:6] == [1, 2, 3, 4, 5, CLOCK] or faces[:7] == [*range(7)]
    # A student's name and their spins could begin in the same way.
    is_corner = not corner.isalpha() or (len(corner) > 1 and meaning(corner) is not None)
    return (rises or counts_up) and (is_corner or faces[-1] == CLOCK or len(numbers) > 5)


def _is_header(row: SheetRow, following: SheetRow | None, header: SheetRow | None, *, gap: bool) -> bool:
    """`header` is the one in force, if it says what any column holds."""
    filled = [cell for cell in row.cells if cell]
    if _has_values(row):
        if header is None or gap:
            # “Clocks” and “two” are values, and can be headers too.
            words = [cell for cell in filled if not (cell[0].isdigit() and is_value(cell))]
            known = {meaning(cell) for cell in words} - {None}
            if _names_roles(words) or (
                words == filled
                and len(known) > 1 - ("other" in known)
                and len(set(words)) > 1
                and (header is None or "count" in known)
            ):
                return True
        return _lists_faces(row, header)
    if _names_roles(filled):
        return True
    if following is None or not _has_values(following):
        return header is None and len(filled) > 1 and any(meaning(cell) in TELLING for cell in filled)
    if len(filled) == 1:
        return header is None and sum(map(bool, following.cells)) == 1
    if _lists_faces(following, header) or _names_roles(following.cells):
        return False
    known_words = sum(meaning(cell) in (*TELLING, "unobserved") for cell in filled)
    return header is None or known_words > 1 or (gap and len(set(filled)) == len(filled))


def _is_title(row: SheetRow, *, at_top: bool) -> bool:
    """Words alone, or at the top a line such as “Class:, 3”."""
    if not _has_values(row):
        return at_top or sum(map(bool, row.cells)) < 3
    label = next(filter(None, row.cells))
    is_label = label.endswith(":") or (meaning(label) and not any(map(str.isdigit, label)))
    return at_top and bool(is_label) and 2 * sum(map(is_value, row.cells)) <= sum(map(bool, row.cells))


def _stacked(rows: list[SheetRow], start: SheetTable) -> Iterator[SheetTable]:
    table, last = replace(start, rows=[]), 0
    # Until a header names a role or there is a row of data, all that has gone before may be a title.
    at_top = True
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        gap, last, header = row.number > last + 1, row.number, table.header
        if not (at_top or gap) and len(row.cells) < 5 and is_value(row.cells[-1]):
            table.rows.append(row)
            continue
        in_force = None if at_top else header or SheetRow(0, ())
        is_label = not at_top and not any(row.cells[:-1]) and following and not is_value(row.cells[-1])
        if is_label and (says_foretold(row.cells[-1]) or table.is_foretold):
            # “Predictions” begins a table under the same header, and so does the next label.
            yield from [table] if table.rows else []
            table = replace(start, header=header, rows=[], titles=(row,))
        elif _is_header(row, following, in_force, gap=gap):
            titles: list[SheetRow] = []
            while table.rows and _is_title(table.rows[-1], at_top=at_top):
                titles.append(table.rows.pop())
            again = header and [c.casefold() for c in header.cells] == [c.casefold() for c in row.cells]
            if again and not (titles or gap):
                continue
            if table.rows:
                yield table
            else:
                titles += [*([header] if header and not again else []), *table.titles[::-1]]
            table = replace(start, header=row, rows=[], titles=tuple(titles[::-1]))
            at_top = at_top and not (_names_roles(row.cells) or _has_values(row))
        else:
            table.rows.append(row)
            at_top = at_top and _is_title(row, at_top=True)
    if table.header:
        yield table
    elif table.rows:
        first = next(
            (at for at, row in enumerate(table.rows) if _has_values(row) and not row.cells[0].endswith(":")),
            0,
        )
        yield replace(table, titles=(*table.titles, *table.rows[:first]), rows=table.rows[first:])


def _side_by_side(table: SheetTable) -> Iterator[SheetTable]:
    """An empty column ends a table whose headers are complete."""
    start = 0
    for column in table.columns if table.header else ():
        said = {meaning(table.heading(c)) for c in range(start, column)}
        whole = any(
            said >= {*roles}
            for roles in (("left", "right"), ("turns", "winner"), ("spinner", "count"), ("moves", "count"))
        )
        if whole and not table.heading(column) and not table.cells(column):
            yield replace(table, span=range(start, column))
            start = column + 1
    yield replace(table, span=range(start, MAX_COLUMNS))


def _turned(rows: list[SheetRow], start: SheetTable) -> SheetTable | None:
    """A table with “Left” and “Right” down its side."""
    body = [row for row in rows if len(row.cells) > 2] if len(rows) < 12 else []
    if not body or not _has_values(body[-1]):
        return None
    said = [meaning(row.cells[0]) for row in body]
    numbered = said[:2] in (["spinner", "moves"], ["other", "moves"]) and body[0].cells[1:3] == ("1", "2")
    if not (
        numbered
        or said.count("left") == said.count("right") == 1
        or said.count("turns") == said.count("winner") == 1
    ):
        return None
    width = max(len(row.cells) for row in body)
    header, *turned = (SheetRow(c + 1, tuple(row.cell(c) for row in body)) for c in range(width))
    titles = tuple(row for row in rows if len(row.cells) <= 2)
    return replace(
        start, header=header, rows=[row for row in turned if any(row.cells)], titles=titles, turned=True
    )


def _unspaced(rows: list[SheetRow]) -> list[SheetRow]:
    """Lines typed under a header, with spaces between their cells. Extra words belong to a name in front."""
    for at, row in enumerate(rows[:10] if all(len(row.cells) == 1 for row in rows) else ()):
        header = re.split(r"\s{2,}", row.cells[0]) if "  " in row.cells[0] else _SPACED.findall(row.cells[0])
        if _names_roles(header) and all(map(meaning, header)):
            split = []
            for line in rows[at + 1 :]:
                words = _SPACED.findall(line.cells[0])
                name = max(1, len(words) - len(header) + 1)
                split.append(SheetRow(line.number, (" ".join(words[:name]), *words[name:])))
            return [*rows[:at], SheetRow(row.number, tuple(header)), *split]
    return rows


def tables_on(sheet: Worksheet, file: str) -> list[SheetTable]:
    start, rows = SheetTable(file, None, [], tab=sheet.name), _unspaced(sheet.rows)
    if turned := _turned(rows, start):
        return [turned]
    return [part for table in _stacked(rows, start) for part in _side_by_side(table)]
