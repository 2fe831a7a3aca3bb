"""Tables in plain text, whatever separates their cells."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from dreamgames.storage.spreadsheet.sheet import SheetRow, Worksheet, clean_cells

Known = Callable[[str], bool]

# Of two that fit as well, the earlier wins: commas also turn up inside cells, as in 5,0;3,0.
_MARKS = ("\t", ";", "|", ",")
ALIGNED, SPACE = "  ", " "
_GAPS = {ALIGNED: r"[^\S\n]{2,}+", SPACE: r"[^\S\n]++"}
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")
_RULED_LINE = re.compile(r"[-=+|:_ ]{3,}")
_SAMPLE_CHARACTERS, _SAMPLE_ROWS, _SAMPLE_CELLS = 2**17, 200, 100


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """A quoted or bare cell, and what ends it.

    The csv module lets one stray quote swallow every row after it. Here such a quote is only text,
    and so are two ditto marks, each alone in a cell, with rows between them.
    """
    gap = _GAPS.get(separator, re.escape(separator))
    padding = "" if separator in _GAPS else " *+"
    edge = r"\s" if separator in _GAPS else rf"[\n{gap}]"
    dittos = rf'"(?={edge})(?=[^"]*?(?:{gap}))(?=[^"\n]*+\n)[^"]++(?<={edge})"(?!")'
    quoted = rf'{padding}(?!{dittos})"((?:[^"]++|"")*+)"{padding}'
    return re.compile(rf"(?:{quoted}|([^\n]*?))(?:({gap})|\n|\Z)")


def _records(text: str, separator: str) -> Iterator[list[str]]:
    cell = _cell_pattern(separator)
    gap = re.compile(_GAPS[separator]) if separator in _GAPS else None
    start = 0
    while start < len(text):
        end = text.find("\n", start)
        line = text[start : len(text) if end < 0 else end]
        if '"' not in line:
            start += len(line) + 1
            if _FENCE.fullmatch(line) or (separator in ("|", *_GAPS) and _RULED_LINE.fullmatch(line)):
                line = ""
            yield gap.split(line.strip()) if gap else line.split(separator)
            continue
        if gap:
            start += len(line) - len(line.lstrip())
        cells = []
        while found := cell.match(text, start):
            cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
            start = found.end()
            if not found[3]:
                break
        yield cells


def _rows(text: str, separator: str) -> Iterator[SheetRow]:
    for number, record in enumerate(_records(text, separator), 1):
        # A Markdown table has a bar before its first cell.
        framed = separator == "|" and len(record) > 2 and not (record[0].strip() or record[-1].strip())
        if cells := clean_cells(record[framed:]):
            yield SheetRow(number, cells)


def _fit(sample: str, separator: str, known: Known | None) -> tuple[int, int]:
    """How many cells the caller knows, and how many rows split without cutting a quotation."""
    records = (record[:_SAMPLE_CELLS] for record in _records(sample, separator) if any(record))
    split = [record for record in islice(records, _SAMPLE_ROWS) if len(record) > 1]
    whole = [record for record in split if not any(cell.count('"') % 2 for cell in record)]
    recognised = sum(sum(map(known, clean_cells(record))) for record in whole) if known else 0
    return recognised, len(whole)


def _separator(text: str, spaces: bool, known: Known | None) -> str:
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    fits = {mark: _fit(sample, mark, known) for mark in (*_MARKS, *(_GAPS if spaces else ()))}
    best = max(_MARKS, key=fits.__getitem__)
    # Any prose splits at its spaces, so they have to do far better than a mark.
    for gap in _GAPS if spaces else ():
        if fits[gap][1] > 1.5 * fits[best][1] and fits[gap][0] >= fits[best][0]:
            best = gap
    return best if fits[best][1] else ","


def text_sheet(text: str, *, spaces: bool = False, known: Known | None = None) -> Worksheet:
    """The table in `text`. `spaces` and `known` are as for `read_sheets`.

    >>> text_sheet('Spins\\n\\nleft; right\\n5,0; "a; b"').rows[1:]
    [SheetRow(number=3, cells=('left', 'right')), SheetRow(number=4, cells=('5,0', 'a; b'))]
    """
    body = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    if (declared := _DECLARED.match(body)) and declared[1] != '"':
        # Excel hides this line, so it has no row number.
        body, separator = body[declared.end() :], declared[1]
    else:
        separator = _separator(body, spaces, known)
    return Worksheet("", separator, lambda: _rows(body, separator))
