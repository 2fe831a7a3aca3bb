"""From a file's bytes to its sheets. What a file holds decides how it is read, not its name."""

import re

from dreamgames.errors import DreamGamesError
from dreamgames.storage import files
from dreamgames.storage.spreadsheet.sheet import Worksheet
from dreamgames.storage.spreadsheet.text import Known, text_sheet
from dreamgames.storage.spreadsheet.workbook import ADVICE, workbook_sheets

_PICTURE = "a picture, which cannot be read. Type its table into a spreadsheet."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": f"an old Excel file (.xls), or has a password, and cannot be read. {ADVICE}",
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
    """Whether the file is a zip archive, as a workbook is."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def readable_text(data: bytes, name: str, error: type[DreamGamesError]) -> str:
    """The text of a file in any usual encoding, or an error that says what else the file is."""
    for opening, what in _OTHER_KINDS.items():
        if data.startswith(opening):
            raise error(f"{name} is {what}")
    text = files.decode(data)
    head = text[:4096]
    if len(_CONTROL.findall(head)) > len(head) / 50:
        raise error(f"{name} is a binary file, not text or a workbook. {ADVICE}")
    return text


def read_sheets(
    data: bytes,
    name: str,
    limit: int,
    error: type[DreamGamesError],
    *,
    spaces: bool = False,
    known: Known | None = None,
) -> list[Worksheet]:
    """The sheets of a CSV, TSV or xlsx file: at least one, and none empty. Any problem raises `error`.

    `limit` is in bytes, packed or unpacked. `spaces` lets spaces separate cells where nothing else does.
    `known` says whether a cell is one that the caller expects, such as a header or a deck's name; the
    separator that gives most of those wins, which settles a file whose cells hold other separators.

    >>> [sheet] = read_sheets(b"deck;text\\r\\ngreen;Hums, loudly", "cards.csv", 2**20, DreamGamesError)
    >>> [(row.number, row.cells) for row in sheet]
    [(1, ('deck', 'text')), (2, ('green', 'Hums, loudly'))]
    """
    files.check_size(data, limit, name, error)
    if is_workbook(data):
        sheets = workbook_sheets(data, name, limit, error)
    else:
        text = readable_text(data, name, error)
        if _MARKUP.match(text):
            raise error(f"{name} is a web page or XML, which cannot be read. {ADVICE}")
        sheets = [text_sheet(text, spaces=spaces, known=known)]
    if not any(next(iter(sheet), None) for sheet in sheets):
        raise error(f"{name} is empty.")
    return sheets
