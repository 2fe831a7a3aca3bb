"""Tables as people save them, read as rows of text; and CSV that is safe to open in a spreadsheet."""

from dreamgames.storage.spreadsheet.reading import is_workbook, read_sheets, readable_text
from dreamgames.storage.spreadsheet.sheet import SheetRow, Worksheet, column_letter
from dreamgames.storage.spreadsheet.text import text_sheet
from dreamgames.storage.spreadsheet.writing import csv_text

__all__ = [
    "SheetRow",
    "Worksheet",
    "column_letter",
    "csv_text",
    "is_workbook",
    "read_sheets",
    "readable_text",
    "text_sheet",
]
