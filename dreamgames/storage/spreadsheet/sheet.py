"""A sheet: numbered rows of text cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
# What stops a spreadsheet from taking a cell for a formula or a number: '=1+2, or ="007".
_SHIELDED = re.compile(r"""'([=+\-@].*)|="([^"]*)\"""", re.DOTALL)


class SheetRow(NamedTuple):
    """`number` is the one a spreadsheet shows. No cell has spaces at its ends, and the last is not empty."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """The cell in a column counted from 0, which is empty past the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Worksheet:
    """Iterate for the rows that are not empty; titles and headers are rows like any other.

    `name` is a workbook's tab, and `separator` a text file's. Text is split as it is iterated,
    so that a large file is never in memory as rows.
    """

    name: str
    separator: str
    _rows: Callable[[], Iterator[SheetRow]] = field(repr=False)
    # Which of the workbook's visible tabs it is, from 1.
    number: int = 1

    def __iter__(self) -> Iterator[SheetRow]:
        return self._rows()

    @property
    def rows(self) -> list[SheetRow]:
        return list(self)


def _clean(cell: str) -> str:
    cell = (cell if cell.isascii() else cell.translate(_INVISIBLE)).strip()
    if cell.startswith(("'", "=")) and (shielded := _SHIELDED.fullmatch(cell)):
        return (shielded[1] or shielded[2]).strip()
    return cell


def clean_cells(raw: Iterable[str]) -> tuple[str, ...]:
    cells = list(map(_clean, raw))
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def column_letter(column: int) -> str:
    """
    >>> column_letter(0), column_letter(25), column_letter(26)
    ('A', 'Z', 'AA')
    """
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
