"""Excel workbooks, with a limit on what they unpack to."""

import io
import warnings
import zipfile
from datetime import datetime, time
from typing import Any

from dreamgames.errors import DreamGamesError
from dreamgames.storage.files import size_words
from dreamgames.storage.spreadsheet.sheet import SheetRow, Worksheet, clean_cells

# A few bytes can put a cell a million rows down or 16,000 columns across, so the gaps count too.
MAX_CELLS = 20 * 2**20
MAX_PARTS = 2000
_CELLS_A_ROW = 8
ADVICE = "Save or export it as .xlsx or .csv."


def _check_kind(parts: list[str], name: str, error: type[DreamGamesError]) -> None:
    if "xl/workbook.xml" in parts:
        return
    kind = "a zip archive"
    if "content.xml" in parts:
        kind = "an OpenDocument file (.ods)"
    elif any(part.endswith((".iwa", "Index.zip")) for part in parts):
        kind = "an Apple Numbers file"
    elif "xl/workbook.bin" in parts:
        kind = "a binary Excel file (.xlsb)"
    elif "word/document.xml" in parts:
        kind = "a Word document"
    advice = "Unzip it, and use the files inside." if kind == "a zip archive" else ADVICE
    raise error(f"{name} is {kind}, which cannot be read. {advice}")


def _unpacked(data: bytes, name: str, limit: int, error: type[DreamGamesError]) -> io.BytesIO:
    """The archive stored flat, so that a part which understates its size cannot swell later."""
    flat = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(flat, "w") as copy:
        parts = archive.infolist()
        _check_kind(archive.namelist(), name, error)
        if sum(part.file_size for part in parts) > limit:
            raise error(f"{name} is too large once unpacked: the limit is {size_words(limit)}.")
        if len(parts) > MAX_PARTS:
            raise error(f"{name} is too large: it has over {MAX_PARTS:,} sheets and other parts.")
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as stream:
                copy.writestr(part.filename, stream.read(part.file_size))
    return flat


def _shown(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Excel shows 15 digits, which hides a formula's rounding error.
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).replace("_x000D_", "").replace("\r\n", "\n")


def _sheets(book: Any, name: str, limit: int, error: type[DreamGamesError]) -> list[Worksheet]:
    sheets = []
    cells_seen = characters = 0
    for place, tab in enumerate((tab for tab in book.worksheets if tab.sheet_state == "visible"), 1):
        # The size that a sheet declares is often wrong, in either direction.
        tab.reset_dimensions()
        rows = []
        for number, values in enumerate(tab.iter_rows(values_only=True), 1):
            filled = len(values) - values.count(None)
            cells_seen += _CELLS_A_ROW + len(values)
            if filled:
                cells = [_shown(value) for value in values]
                characters += sum(map(len, cells))
                # Turning a gap into text costs far more than passing over it.
                cells_seen += _CELLS_A_ROW * (len(values) - filled)
            if cells_seen > MAX_CELLS or characters > limit:
                raise error(
                    f"{name} is too large once unpacked, counting the empty cells between those in use: "
                    f"the limit is {size_words(limit)}. Copy the table to a new workbook."
                )
            if filled and (cleaned := clean_cells(cells)):
                rows.append(SheetRow(number, cleaned))
        if rows:
            sheets.append(Worksheet(tab.title, "", rows.__iter__, place))
    return sheets


def workbook_sheets(data: bytes, name: str, limit: int, error: type[DreamGamesError]) -> list[Worksheet]:
    """The visible sheets that hold anything. A formula gives the value that was saved with it."""
    try:
        flat = _unpacked(data, name, limit, error)
        import openpyxl

        with warnings.catch_warnings():
            # They are about styles and extensions, which do not matter here.
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(flat, read_only=True, data_only=True, keep_links=False)
            return _sheets(book, name, limit, error)
    except (DreamGamesError, ImportError):
        raise
    except Exception:
        # A damaged archive or XML part raises nearly any kind of error.
        raise error(f"{name} is damaged or cut short. Open it in a spreadsheet and save it again.") from None
