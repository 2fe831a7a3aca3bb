"""What the numbers suggest. None of it drops or keeps a row: it only raises a question."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean, median, mode
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import face_in, strokes_in
from dreamgames.classroom.pooling.headers import TOTAL, WORKING, face_counted
from dreamgames.classroom.pooling.rows import IS_TOTAL, RowReader
from dreamgames.engine.spinners import CLOCK
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import SheetRow

_ROWS_CHECKED, _LAST_ROWS = 2000, 4
_STATISTICS: Mapping[str, Callable[[Sequence[int]], float]] = {
    "mean": fmean,
    "median": median,
    "mode": mode,
    "max": max,
    "min": min,
    "count": len,
}
_SPEAKS_OF_WORKING = re.compile(r"(?i)\b(?:(?:sub)?totals?|average|avg|mean|median|mode|modal|most|least)\b")
SPEAKS_OF_EXAMPLE = re.compile(
    r"(?i)\b(?:e\.? ?g|ex|ex[ae]mple|ejemplo|beispiel|sample|for instance|like this|demo|dummy|template|"
    r"practice|test(?:ing)?|ignore|delete|do ?n.?t count|answer key)\b"
)
_EVERYONE = re.compile(r"(?i)(?:the |our )?(?:class|all|everyone|everybody)")
_MAY_SUM_UP = re.compile(rf"(?i)max|min|top|best|highest|lowest|count|{_EVERYONE.pattern[4:]}")


class RowDoubt(NamedTuple):
    """The row may not be data. If it is, `instead` are the rows that it would then replace.

    Rows that are `alike` can be settled with one answer.
    """

    row: int
    question: str
    instead: Sequence[int] = ()
    alike: bool = False


def _words(cell: str) -> str:
    """An address says nothing about its row."""
    return " ".join(word for word in cell.split() if "@" not in word and "://" not in word)


def _labelled(reader: RowReader, counted: Sequence[SheetRow]) -> Iterator[RowDoubt]:
    """Working is named in a row's label, but an example can be marked in any cell."""
    marks = [(c, SPEAKS_OF_EXAMPLE) for c in reader.unused]
    if len(counted) > 1:
        marks += [(c, _SPEAKS_OF_WORKING) for c in reader.labels]
    for row in (*counted[:_ROWS_CHECKED], *counted[_ROWS_CHECKED:][-_LAST_ROWS:]):
        for column, mark in marks:
            if mark.search(cell := row.cell(column)) and mark.search(_words(cell)):
                question = f"Row {row.number} says {brief(cell)}, so it may not be a result."
                yield RowDoubt(row.number, question, alike=True)
                break


def _figures(row: SheetRow, columns: Sequence[int]) -> list[int]:
    faces = (face_in(row.cell(c)) or strokes_in(row.cell(c)) for c in columns)
    return [face if isinstance(face, int) else 0 for face in faces]


def _is_statistic(row: SheetRow, above: Sequence[SheetRow], columns: Sequence[int], label: str) -> bool:
    figures = _figures(row, columns)
    down = list(zip(*(_figures(each, columns) for each in above), strict=True))
    clocks = [sum(face_in(each.cell(c)) == CLOCK for each in above) for c in columns]
    numbers = [[n for n in column if n] or [0] for column in down]
    named = [_STATISTICS[label.casefold()]] if label.casefold() in _STATISTICS else _STATISTICS.values()
    return any(figures) and (
        figures == clocks
        or any(
            all(abs(figure - work(column)) <= 0.5 for figure, column in zip(figures, table, strict=True))
            for work in named
            for table in (down, numbers)
        )
    )


def _sums(reader: RowReader, counted: Sequence[SheetRow], skipped: Mapping[int, str]) -> Iterator[RowDoubt]:
    figures = [_figures(row, reader.used) for row in counted]
    whole = [sum(column) for column in zip(*figures, strict=True)]
    numbers = [row.number for row in counted]
    for row in reader.table.rows if reader.tallied else ():
        own = _figures(row, reader.used) if skipped.get(row.number) == IS_TOTAL else []
        if any(total > rest for total, rest in zip(own, whole, strict=False)) and reader.read(row).values:
            question = f"Row {row.number} is labelled as a total, but is more than the other rows add up to."
            yield RowDoubt(row.number, question, numbers)
    run, since = 0, [0] * len(whole)
    for row, own in zip(counted, figures, strict=True):
        if row.number - 1 in skipped:
            run, since = 0, [0] * len(whole)
        is_wide = sum(map(bool, own)) >= 4
        could_sum_all = is_wide or (row is counted[-1] and len(own) > 1 and any(map(row.cell, reader.labels)))
        sums_all = could_sum_all and len(counted) > 2 and any(own) and [2 * n for n in own] == whole
        if sums_all or (is_wide and run > 1 and own == since):
            yield RowDoubt(row.number, f"Row {row.number} is what other rows add up to. Is it a total?")
        elif (
            reader.tallied
            and len(counted) > 1
            and any(_EVERYONE.fullmatch(row.cell(c)) for c in reader.labels)
        ):
            others = [number for number in numbers if number != row.number]
            yield RowDoubt(row.number, f"Row {row.number} could include the other rows.", others)
        run, since = run + 1, [a + b for a, b in zip(since, own, strict=True)]


def _summaries(reader: RowReader, counted: Sequence[SheetRow]) -> Iterator[RowDoubt]:
    """The last rows, where a gap or their labels set them apart, or they are too long to match by chance."""
    numbers = {row.number for row in reader.table.rows}
    labels = [" ".join(map(row.cell, reader.labels)).strip() for row in counted]
    last = range(max(2, len(counted) - _LAST_ROWS), len(counted))
    is_odd = [bool(_MAY_SUM_UP.fullmatch(label)) or (not label and all(labels[:2])) for label in labels]
    starts = [at for at in last if counted[at].number - 1 not in numbers or all(is_odd[at:])]
    if len(reader.used) >= 4 and reader.kind != "games" and any(labels):
        starts += last[-1:]
    columns = reader.roles.get("turns", reader.used)
    for at in range(min(starts, default=len(counted)), len(counted)):
        if _is_statistic(row := counted[at], counted[: min(starts)], columns, labels[at]):
            yield RowDoubt(
                row.number, f"Row {row.number} could be an average or another summary of those above."
            )


def row_doubts(
    reader: RowReader, counted: Sequence[SheetRow], skipped: Mapping[int, str]
) -> Iterator[RowDoubt]:
    """Rows that count but look like working, and totals that do not count but say more than the rest."""
    yield from _labelled(reader, counted)
    lists_outcomes = "count" in reader.roles or (reader.tallied and reader.kind == "spins")
    if not (reader.table.typed or lists_outcomes or len(counted) > _ROWS_CHECKED):
        yield from _sums(reader, counted, skipped)
        yield from _summaries(reader, counted)


def tally_doubt(reader: RowReader, counted: Sequence[SheetRow]) -> str:
    """Why the counts of a tally may not be how often each came up."""
    roles, table = reader.roles, reader.table
    columns = roles.get("count", roles.get("tallies", ()))
    cells = [cell for row in counted[:_ROWS_CHECKED] for c in columns if (cell := row.cell(c))]
    if cells and all(re.fullmatch("1+", cell) for cell in cells) and max(map(len, cells)) > 1:
        return "Counts such as 111 could be tally marks. If they are, type them as numbers."
    if any(re.search(r"(?<![|Il/\\])[|Il]{4} +[|Il]", cell) for cell in cells):
        return "A bundle of four marks could stand for five. If it does, type the counts as numbers."
    side = roles.get("left", roles.get("right", ())) if "tallies" in roles else ()
    grid = {
        (face_in(row.cell(s)), face_counted(table.heading(c))): row.cell(c)
        for s in side
        for row in counted
        for c in columns
    }
    is_mirrored = all(grid.get((b, a), cell) == cell for (a, b), cell in grid.items())
    is_striped = len({tuple(map(row.cell, columns)) for row in counted}) == 1
    if len(grid) >= 16 and (is_mirrored or is_striped):
        return "These numbers follow from their faces, as in a table of sums, so they may not be a tally."
    return ""


def is_working(row: SheetRow) -> bool:
    """Whether a tally's row has a label such as “Total” in place of its face."""
    return any(
        TOTAL.fullmatch(cell) or WORKING.fullmatch(cell) or _MAY_SUM_UP.fullmatch(cell) for cell in row.cells
    )
