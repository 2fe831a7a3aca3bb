"""Rows that sum up other rows, known by their label or, whatever they are called, by their arithmetic."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, median, multimode

from dreamgames.classroom.pooling.cells import face_in
from dreamgames.classroom.pooling.sheet_top import Roles, SheetTop
from dreamgames.engine.spinners import CLOCK
from dreamgames.storage.spreadsheet import SheetRow

LABEL = re.compile(
    r"(?i)\W*(?:(?P<example>example|sample|e\.g|(?:my |our )?(?:prediction|guess))|"
    r"(?:class |grand |sub)?"
    r"(?:(?P<count>count|(?:number|no\.?) of (?:times|spins|rolls|throws))|"
    r"(?P<total>totals?|sum)|altogether|averages?|avg|mean|median|mode|range|"
    r"(?:average|mean|median) \w+|(?:most|least) (?:common|frequent)|moyenne|promedio|durchschnitt|"
    r"(?:max|min)imum|highest|lowest|difference|(?:number|no\.?) of \w+))\W*"
)
TOTAL = "This row is a total or an average."
_WORKED_OUT = "This row follows from those above, like a total or an average. If it is real, move it up."
_NUMBER = re.compile(r"\d{1,9}(?:[.,](\d{1,20}))?")
# Only so many rows at the end are tried as anything but a total.
_FOOT = 8
# So many faces or counts all match by chance in about one sheet in a thousand.
_WIDE = 4

_Statistic = Callable[[Sequence[float], Sequence[str]], Sequence[float]]
# What each could be, from a column's numbers and its cells. Any column's mode may be tied.
_STATISTICS: Mapping[str, _Statistic] = {
    "sum": lambda numbers, cells: [sum(numbers)],
    "mean": lambda numbers, cells: [fmean(numbers)],
    "median": lambda numbers, cells: [median(numbers)],
    "mode": lambda numbers, cells: multimode(numbers) if len(set(numbers)) < len(numbers) else [],
    "most": lambda numbers, cells: [max(numbers)],
    "least": lambda numbers, cells: [min(numbers)],
    "entries": lambda numbers, cells: [len(cells)],
    "clocks": lambda numbers, cells: [sum(face_in(cell) == CLOCK for cell in cells)],
}


def totals_among(tallies: Mapping[int, Sequence[int]]) -> list[int]:
    """The row or column, if any, that is all the others added up."""
    sums = [sum(counts) for counts in zip(*tallies.values(), strict=True)]
    return [key for key, counts in tallies.items() if any(counts) and [2 * n for n in counts] == sums][-1:]


def _extremes(top: SheetTop) -> Iterator[int]:
    """Max and Min are students, unless they follow an average or each other."""
    for above, row in pairwise(top.body):
        labels = above.cells[0].casefold(), row.cells[0].casefold()
        if set(labels) == {"max", "min"}:
            yield from (above.number, row.number)
        elif labels[1] in ("max", "min") and LABEL.fullmatch(labels[0]):
            yield row.number


def _value(cell: str) -> float:
    return float(cell.replace(",", "."))


def _follows(row: SheetRow, above: Sequence[SheetRow], columns: Sequence[int], statistic: str) -> bool:
    """Whether each of the row's cells is that statistic of its column, as far as its digits go."""
    varies = statistic in ("sum", "entries")
    for column in columns:
        cells = [cell for each in above if (cell := each.cell(column))]
        numbers = [_value(cell) for cell in cells if _NUMBER.fullmatch(cell)]
        if not (shown := _NUMBER.fullmatch(row.cell(column))):
            return False
        # A spreadsheet shows 15 digits at most.
        margin = 0.5 / 10 ** len(shown[1] or "") + 1e-9
        values = _STATISTICS[statistic](numbers or [0], cells)
        if not any(abs(value - _value(shown[0])) <= margin for value in values):
            return False
        varies |= len(set(cells)) > 1
    return varies


def _stands_apart(row: SheetRow, above: Sequence[SheetRow], labels: Sequence[int]) -> bool:
    """After the only gap, or without something that every other row has."""
    if all(b.number == a.number + 1 for a, b in pairwise(above)) and row.number > above[-1].number + 1:
        return True
    return any(not row.cell(column) and all(each.cell(column) for each in above) for column in labels)


class _Table:
    """An ordinary row often equals a mode or a mean by chance, so a match needs a second sign too."""

    def __init__(self, top: SheetTop, roles: Roles) -> None:
        self.top, self.roles = top, roles
        self.used = sorted({column for columns in roles.values() for column in columns})
        self.labels = [column for column in range(top.width) if column not in self.used]

    def is_labelled(self, row: SheetRow) -> bool:
        return any(LABEL.fullmatch(row.cell(column)) for column in self.labels[:3])

    def _is_no_data(self, cell: str) -> bool:
        if "tallies" in self.roles:
            return face_in(cell) is None
        return "turns" not in self.roles and face_in(cell) not in self.top.options.faces

    def sums_up(self, row: SheetRow, above: Sequence[SheetRow], at_foot: bool) -> bool:
        filled = [column for column in self.used if row.cell(column)]
        if len(above) < 2 or not filled:
            return False
        is_odd = any(self._is_no_data(row.cell(column)) for column in filled)
        ends_table = at_foot and len(above) > 2
        tried: Sequence[str] = ()
        if is_odd:
            tried = list(_STATISTICS) if ends_table else ("sum", "mean")
        elif ends_table and len(filled) > 1 and _stands_apart(row, above, self.labels):
            # A row of games may hold the mean length beside the commonest winner.
            tried, filled = list(_STATISTICS), list(self.roles.get("turns", filled))
        elif len(filled) >= _WIDE or "turns" in self.roles:
            tried = ("sum", "mean", "clocks") if ends_table else ("sum",)
        return any(_follows(row, above, filled, statistic) for statistic in tried)


def summary_rows(top: SheetTop, roles: Roles) -> dict[int, str]:
    """By row number, with the reason. A row that `LABEL` names is left for its reader to judge."""
    found = dict.fromkeys(_extremes(top), TOTAL)
    # Where faces name the rows, a total has none and cannot be mistaken.
    if "count" in roles or ("tallies" in roles and len(roles) > 1):
        return found
    table = _Table(top, roles)
    data: list[SheetRow] = []
    block: list[SheetRow] = []
    unsure: list[int] = []
    is_closed = False
    for at, row in enumerate(top.body):
        at_foot = top.is_whole and at >= len(top.body) - _FOOT
        groups = [data] if len(block) == len(data) else [data, block]
        if row.number in found or table.is_labelled(row):
            is_closed = True
        elif any(table.sums_up(row, above, at_foot=False) for above in groups):
            found[row.number], is_closed = _WORKED_OUT, True
        elif at_foot and any(table.sums_up(row, above, at_foot=True) for above in groups):
            unsure.append(at)
        else:
            # Real rows follow, so those before were real too.
            real = [*(top.body[each] for each in unsure), row]
            data += real
            block = real if is_closed else block + real
            unsure, is_closed = [], False
    return found | {top.body[at].number: _WORKED_OUT for at in unsure}
