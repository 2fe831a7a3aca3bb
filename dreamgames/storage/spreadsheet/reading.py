"""From a file's bytes to its sheets. What a file holds decides how it is read, not its name."""

import re

from dreamgames.errors import DreamGamesError
from dreamgames.storage import files
from dreamgames.storage.archives import is_zip
from dreamgames.storage.spreadsheet.sheet import Worksheet
from dreamgames.storage.spreadsheet.text import text_sheet
from dreamgames.storage.spreadsheet.workbook import ADVICE, OLD_EXCEL, workbook_sheets

_PICTURE = "a picture, which cannot be read. Type its table into a spreadsheet."
_OTHER_KINDS = {
    b"%PDF-": "a PDF, which cannot be read. Export the table that it was made from as .xlsx or .csv.",
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
    b"\x1f\x8b": "a compressed file, which cannot be read. Unpack it first.",
    b"{\\rtf": "rich text (.rtf), which cannot be read. Save it as plain text.",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE)


def is_workbook(data: bytes) -> bool:
    """Whether the file is packed as workbooks are. Any zip archive is."""
    return is_zip(data) or data.startswith(OLD_EXCEL)


def readable_text(data: bytes, name: str, error: type[DreamGamesError], *, exact: bool = False) -> str:
    """The text of a file, or an error that says what else it is. If `exact`, no letter may be in doubt."""
    for opening, what in _OTHER_KINDS.items():
        if data.startswith(opening):
            raise error(f"{name} is {what}")
    text = files.decode(data, name, error if exact else None)
    head = text[:4096]
    if len(_CONTROL.findall(head)) > len(head) / 50:
        raise error(f"{name} is a binary file, not text or a workbook. {ADVICE}")
    return text


def read_sheets(data: bytes, name: str, limit: int, error: type[DreamGamesError]) -> list[Worksheet]:
    """The sheets of a CSV, TSV, xlsx, xls or ods file: at least one, and none empty.

    `limit` is in bytes, packed or unpacked. Any problem raises `error`.

    >>> [sheet] = read_sheets(b"deck;text\\r\\ngreen;Hums, loudly", "cards.csv", 2**20, DreamGamesError)
    >>> [(row.number, row.cells) for row in sheet]
    [(1, ('deck', 'text')), (2, ('green', 'Hums, loudly'))]
    """
    files.check_size(data, limit, name, error)
    if is_workbook(data):
        sheets = workbook_sheets(data, name, limit, error)
    else:
        text = readable_text(data, name, error, exact=True)
        if _MARKUP.match(text):
            raise error(f"{name} is a web page or XML, which cannot be read. {ADVICE}")
        sheets = [text_sheet(text, name, error)]
    if not any(sheet.rows for sheet in sheets):
        raise error(f"{name} is empty.")
    return sheets
