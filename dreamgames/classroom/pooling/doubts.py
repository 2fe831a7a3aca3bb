"""What the cells suggest. None of it drops or keeps a row: it only raises a question."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, median, mode
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import face_in, tally_in
from dreamgames.classroom.pooling.headers import EXAMPLE, face_counted, says_foretold
from dreamgames.classroom.pooling.rows import IS_TOTAL, RowReader
from dreamgames.engine.spinners import CLOCK
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import SheetRow

_ROWS_CHECKED, _LAST_ROWS = 2000, 4
_STATISTICS: Sequence[Callable[[Sequence[int]], float]] = (sum, fmean, median, mode, max, min, len)
_WORKING = re.compile(
    r"(?i)\b(?:(?:sub)?totals?|average|avg|mean|median|mode|modal|most|least|running|cumulative)\b"
    r"|^(?:the |our )?(?:class|all|everyone|everybody)$"
)
_MAY_SUM_UP = re.compile(r"(?i)max|min|top|best|highest|lowest|count")


class RowDoubt(NamedTuple):
    """The row may not be data. If it is, `instead` are the rows that it could replace."""

    row: int
    question: str
    instead: Sequence[int] = ()


def labelled(reader: RowReader, counted: Sequence[SheetRow]) -> Iterator[RowDoubt]:
    """Working is named in a row's label, but an example can be marked in any cell, bar an address."""
    marks = [(c, EXAMPLE) for c in reader.unused] + [(c, _WORKING) for c in reader.labels if counted[1:]]
    for row in (*counted[:_ROWS_CHECKED], *counted[_ROWS_CHECKED:][-_LAST_ROWS:]):
        for column, mark in marks:
            if mark.search(cell := row.cell(column)) and mark.search(
                re.sub(r"\S*(?:@|://)\S*", "", cell[:200])
            ):
                yield RowDoubt(row.number, f"Row {row.number} says {brief(cell)}, so it may not be a result.")
                break


def _figures(row: SheetRow, columns: Sequence[int]) -> list[int]:
    return [tally_in(row.cell(c)) or 0 for c in columns]


def _is_statistic(row: SheetRow, above: Sequence[SheetRow], columns: Sequence[int]) -> bool:
    figures, down = (
        _figures(row, columns),
        list(zip(*(_figures(each, columns) for each in above), strict=True)),
    )
    clocks = [sum(face_in(each.cell(c)) == CLOCK for each in above) for c in columns]
    numbers = [[n for n in column if n] or [0] for column in down]
    worked: list[Sequence[float]] = [[*map(work, each)] for work in _STATISTICS for each in (down, numbers)]
    gaps = (max(map(abs, map(operator.sub, figures, each))) for each in (clocks, *worked))
    return any(figures) and min(gaps) <= 0.5


def _sums(reader: RowReader, counted: Sequence[SheetRow], skipped: Mapping[int, str]) -> Iterator[SheetRow]:
    """Rows that add up all the others, or those since a skipped row. Four figures do not match by chance."""
    figures = [_figures(row, reader.used) for row in counted]
    whole, start, since = [sum(column) for column in zip(*figures, strict=True)], 0, [0] * len(reader.used)
    for at, (row, own) in enumerate(zip(counted, figures, strict=True)):
        if row.number - 1 in skipped:
            start, since = at, [0] * len(own)
        is_sum = (at - start > 1 and own == since) or (len(counted) > 2 and [2 * n for n in own] == whole)
        yield from [row] if is_sum and sum(map(bool, own)) > 3 else []
        since = [a + b for a, b in zip(since, own, strict=True)]


def _summaries(reader: RowReader, counted: Sequence[SheetRow]) -> Iterator[SheetRow]:
    """The last rows, if they lose the others' kind of label, or stand apart and are statistics of them."""
    labels = ["".join(map(row.cell, reader.labels)) for row in counted]
    kinds = [(bool(label), label.isdigit()) for label in labels]
    rows = reader.table.rows
    # One gap sets rows apart. More are only how the sheet is spaced.
    gaps = [b.number for a, b in pairwise(rows) if b.number > a.number + 1]
    is_wide, apart = len(reader.used) > 3 and reader.kind != "games" and labels[-1], 0
    for at in range(max(2, len(counted) - _LAST_ROWS), len(counted)):
        row, columns = counted[at], reader.roles.get("turns", reader.used)
        if (
            gaps[:1] == [row.number]
            or all(map(_MAY_SUM_UP.fullmatch, labels[at:]))
            or (is_wide and row is counted[-1])
        ):
            apart = apart or at
        is_odd = labels[0] and {*kinds[:at]} == {kinds[0]} and kinds[0] not in kinds[at:]
        if is_odd or (apart and _is_statistic(row, counted[:apart], columns)):
            yield row


def worked_out(
    reader: RowReader, counted: Sequence[SheetRow], skipped: Mapping[int, str]
) -> Iterator[RowDoubt]:
    """Totals that say more than the rest, and rows that count but look like repeats, sums or summaries."""
    if not 0 < len(counted) <= _ROWS_CHECKED or reader.table.typed or "count" in reader.roles:
        return
    whole = [sum(tally_in(row.cell(c)) or 0 for row in counted) for c in reader.used]
    for row in reader.table.rows if reader.tallied and reader.kind != "spins" else ():
        if skipped.get(row.number) == IS_TOTAL and any(map(operator.gt, _figures(row, reader.used), whole)):
            words = f"Row {row.number} is labelled as a total, but is more than the other rows add up to."
            yield RowDoubt(row.number, words, [each.number for each in counted])
    figures = (
        [_figures(row, reader.used) for row in counted] if reader.tallied and len(reader.roles) == 1 else []
    )
    if figures[1:] and all(all(map(operator.le, *pair)) for pair in pairwise(figures)):
        *above, last = (row.number for row in counted)
        yield RowDoubt(
            last, f"No count goes down from row to row, so row {last} may include those above.", above
        )
    # Partners may each type the same results. With three cells or more, few rows match by chance.
    repeats = [b for a, b in pairwise(counted) if all(a.cell(c) == b.cell(c) for c in reader.used)]
    for row in repeats if reader.used[2:] and 4 * len(repeats) > len(counted) else ():
        yield RowDoubt(row.number, f"Row {row.number} repeats the results above it.")
    for row in sorted({*_sums(reader, counted, skipped), *_summaries(reader, counted)}):
        yield RowDoubt(row.number, f"Row {row.number} could be a total or another summary of other rows.")


def _of_tally(reader: RowReader, counted: Sequence[SheetRow], unread: Mapping[int, str]) -> str:
    """Why the counts of a tally may not be how often each came up."""
    roles, rows = reader.roles, counted[:_ROWS_CHECKED]
    columns = roles.get("count") or roles.get("tallies") or roles["move_tallies"]
    cells = [cell for row in rows for c in columns if (cell := row.cell(c))]
    if cells and all(re.fullmatch("1+", cell) for cell in cells) and max(map(len, cells)) > 1:
        return "Counts such as 111 could be tally marks. If they are, type them as numbers."
    if any(re.search(r"(?<![|Il/\\])[|Il]{4} +[|Il]", cell) for cell in cells):
        return "A bundle of four marks could stand for five. If it does, type the counts as numbers."
    keys = [tuple(cell for c, cell in enumerate(row.cells) if c not in columns) for row in rows]
    if ("count" in roles or reader.kind == "spins") and len(set(keys)) < len(keys):
        return "It lists an outcome twice, so it could be two tables."
    last = (row for row in reader.table.rows[-_LAST_ROWS:] if row not in counted[-_LAST_ROWS:])
    totals = [row for row in last if reader.why_not_data(row) == IS_TOTAL]
    said, held = (sum(sum(_figures(row, columns)) for row in each) for each in (totals, counted))
    # Across the top, a larger total may be the whole class's, which is a question about its row.
    if len(totals) == 1 and not unread and (0 < said < held or (said > held and "count" in roles)):
        return f"Row {totals[0].number} gives a total of {said:,}, but the rows add up to {held:,}."
    side = roles.get("left", roles.get("right", ())) if "tallies" in roles else ()
    heads = {c: face_counted(reader.table.heading(c)) for c in columns}
    grid = {
        (face_in(row.cell(s)), face): row.cell(c) for s in side for row in rows for c, face in heads.items()
    }
    is_mirrored = all(grid.get((b, a), cell) == cell for (a, b), cell in grid.items())
    is_level = len({tuple(map(row.cell, columns)) for row in rows}) == 1
    if (is_level and len(rows) > 1 and reader.kind == "spins") or (is_mirrored and len(grid) >= 16):
        return "Its numbers follow a pattern, as in a table of sums, so they may not be a tally."
    return ""


def of_table(reader: RowReader, counted: Sequence[SheetRow], unread: Mapping[int, str]) -> str:
    """Why the table as a whole may not be what its headers say."""
    if reader.table.typed:
        return "These messages look like spins typed into a chat."
    if word := says_foretold(reader.table.caption):
        return f"Its title says “{word}”, so these may not be results."
    # In a short tally, one row is a large share.
    if len(unread) > (len(counted) // 12 if reader.tallied else max(4, len(counted) / 2)):
        row, why = next(iter(unread.items()))
        others = f" {len(unread):,} rows are like it." if len(unread) > 1 else ""
        return f"Row {row} cannot be read. {why}{others}"
    return _of_tally(reader, counted, unread) if reader.tallied else ""
