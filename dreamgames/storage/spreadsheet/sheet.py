"""A sheet: numbered rows of text cells."""

import re
from collections.abc import Iterable, Iterator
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

    @property
    def first(self) -> str:
        """The first cell with anything in it, as a table need not begin in column A."""
        return next(filter(None, self.cells), "")


@dataclass(frozen=True)
class Worksheet:
    """The `rows` that are not empty; titles and headers are rows like any other.

    `name` is a workbook's tab, `number` its place among the visible ones, and `separator` a text file's.
    """

    name: str
    separator: str
    rows: list[SheetRow] = field(repr=False)
    number: int = 1

    def __iter__(self) -> Iterator[SheetRow]:
        return iter(self.rows)


def _clean(cell: str) -> str:
    cell = cell.translate(_INVISIBLE).strip()
    if cell.startswith(("'", "=")) and (shielded := _SHIELDED.fullmatch(cell)):
        return (shielded[1] or shielded[2] or "").strip()
    return cell


def clean_cells(raw: Iterable[str]) -> tuple[str, ...]:
    cells = [
        cell.strip() if cell.isascii() and "=" not in cell and "'" not in cell else _clean(cell)
        for cell in raw
    ]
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
