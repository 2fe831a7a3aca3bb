"""Excel and OpenDocument workbooks, with a limit on what they unpack to."""

import io
import re
import zipfile
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, time

from dreamgames.errors import DreamGamesError
from dreamgames.storage.archives import is_zip, unpacked
from dreamgames.storage.files import size_words
from dreamgames.storage.spreadsheet.sheet import SheetRow, Worksheet, clean_cells

# A few bytes can put a cell a million rows down and 16,000 columns across, and the reader fills the gaps.
MAX_CELLS = 5_000_000
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
ADVICE = "Save or export it as .xlsx or .csv."
_WORKBOOKS = ("xl/workbook.xml", "xl/workbook.bin", "content.xml")
_OTHER_DOCUMENTS = {
    ".iwa": "an Apple Numbers file",
    "Index.zip": "an Apple Numbers file",
    "word/document.xml": "a Word document",
}
# A cell that only has a style closes at once, and takes no room.
_CELL = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)?r=["']([A-Za-z]+)(\d+)["'][^<>]*+(?<!/)>""")
_ROW = re.compile(rb"""[<:]row\s(?:[^<>]*?\s)?r=["'](\d+)["'][^<>]*+(?<!/)>""")
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*+)>")
_REPEATED = re.compile(rb"""-repeated=["'](\d{1,18})""")


def is_document(parts: Collection[str]) -> bool:
    """Whether a zip archive with these paths is one document, rather than a folder of files."""
    return any(part in _WORKBOOKS or part.endswith(tuple(_OTHER_DOCUMENTS)) for part in parts)


def _excel_area(xml: bytes) -> int:
    cells = _CELL.findall(xml)
    height = max((int(digits[:18]) for digits in {*(row for _, row in cells), *_ROW.findall(xml)}), default=0)
    widths = (
        sum(26**place * (letter & 31) for place, letter in enumerate(reversed(letters[:9])))
        for letters in {column for column, _ in cells}
    )
    return height * max(widths, default=1)


def _open_document_area(xml: bytes) -> int:
    area = row = column = height = width = 0
    for kind, attributes in _ODS_PART.findall(xml):
        times = int(found[1]) if (found := _REPEATED.search(attributes)) else 1
        if kind == b"table":
            area, row, height, width = area + height * width, 0, 0, 0
        elif kind == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in attributes:
                height, width = row, max(width, column)
    return area + height * width


def _area(parts: Mapping[str, bytes]) -> int:
    if "content.xml" in parts:
        return _open_document_area(parts["content.xml"])
    return sum(_excel_area(xml) for xml in parts.values() if b"sheetData" in xml)


def _shown(value: object) -> str:
    if isinstance(value, float):
        # Excel shows 15 digits, which hides a formula's rounding error.
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(getattr(value, "value", value)).replace("\r\n", "\n")


def workbook_sheets(data: bytes, name: str, limit: int, error: type[DreamGamesError]) -> list[Worksheet]:
    """The visible sheets that hold anything. A formula gives the value that was saved with it."""
    import python_calamine as calamine

    too_large = error(
        f"{name} is too large once unpacked: the limits are {size_words(limit)} and {MAX_CELLS:,} cells, "
        "counting the empty ones between those in use. Copy the table to a new workbook."
    )
    stream = io.BytesIO(data)
    if is_zip(data):
        parts = unpacked(data, name, limit, error)
        if not parts.keys() & set(_WORKBOOKS):
            kinds = [kind for end, kind in _OTHER_DOCUMENTS.items() if any(p.endswith(end) for p in parts)]
            raise error(f"{name} is {kinds[0] if kinds else 'a zip archive'}, which cannot be read. {ADVICE}")
        if _area(parts) > MAX_CELLS:
            raise too_large
        # The reader gets only what was measured.
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as flat:
            for path, content in parts.items():
                flat.writestr(path, content)
        stream.seek(0)
    sheets, cells, characters = [], 0, 0
    try:
        book = calamine.CalamineWorkbook.from_filelike(stream)
        shown = (calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible)
        names = [tab.name for tab in book.sheets_metadata if (tab.typ, tab.visible) == shown]
        for place, title in enumerate(names, 1):
            tab = book.get_sheet_by_name(title, load_merged_cells=False)
            bottom, right = tab.end or (0, 0)
            if (cells := cells + (bottom + 1) * (right + 1)) > MAX_CELLS:
                raise too_large
            rows = []
            grid: Sequence[Sequence[object]] = tab.to_python(skip_empty_area=False, preserve_errors=True)
            for number, values in enumerate(grid, 1):
                if values.count("") < len(values) and (row := clean_cells(map(_shown, values))):
                    rows.append(SheetRow(number, row))
                    if (characters := characters + sum(map(len, row))) > limit:
                        raise too_large
            if rows:
                sheets.append(Worksheet(tab.name, "", rows, place))
    except calamine.CalamineError:
        raise error(f"{name} is damaged, has a password or is no spreadsheet. {ADVICE}") from None
    return sheets
