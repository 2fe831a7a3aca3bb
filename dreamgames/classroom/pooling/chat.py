"""What a chat or a form has besides its codes: who sent each, and spins that were typed."""

import re

from dreamgames.classroom.pooling.cells import any_faces_in
from dreamgames.classroom.pooling.headers import says
from dreamgames.storage.code_search import OPENING, FoundCode, Sender, find_codes, message_at
from dreamgames.storage.spreadsheet import SheetRow, Worksheet

TIME = re.compile(r"\b\d?\d:\d\d")
_CHAT_LINE = re.compile(
    r"\b\d?\d:\d\d|^[^\W\d][^,;\t\n]{0,40}:[ \t]+\S|^[^\W\d][^,;\t\n\d]{0,40} (?:\d|clock)[ +]+(?:\d|clock)$"
)
# Whatever ends in a colon or a tab is the time and the sender.
_SENDER = re.compile(r"^.*(?::\s|\t)\s*|^\W?\d?\d:\d\d(?::\d\d)?\W\s*")
_AFTER_A_NAME = re.compile(r"[A-Z][^\W\d]+(?: [A-Z][^\W\d]*)? +((?:\d|clock)[ +]+(?:\d|clock))")
_IN_PASSING = re.compile(r"(?i)\b(?:\d|clock)(?: ?[,+&] ?| and (?:a )?| )(?:\d|clock)\b(?![:/.]\d)")
_LONGEST = 200
_SENDER_COLUMNS = {
    "email": r"e ?mail|username",
    "id": r"^(?:student |sis |sis user |user )?id(?: number)?$|student number",
    "time": r"timestamp|submitted|completion time|^(?:date|time)$",
    "name": r"^(?:your |full |first |last |student )?name$|^(?:student|surname|author)$|is your name",
}


def sender_columns(header: SheetRow) -> dict[str, list[int]]:
    cells = list(enumerate(header.cells[:50])) if len(header.cells) > 1 else []
    found = {part: [c for c, cell in cells if says(words, cell)] for part, words in _SENDER_COLUMNS.items()}
    return {part: columns for part, columns in found.items() if columns}


def find_codes_in_cells(sheet: Worksheet) -> list[FoundCode]:
    """By the row that a spreadsheet shows, each with its sender."""
    found = find_codes("\n".join(" ¦ ".join(row.cells).replace("\n", " ") for row in sheet))
    above = sheet.rows[: min(found[0].row - 1, 10)] if found else []
    columns = max(map(sender_columns, above), key=len, default={})
    for at, code in enumerate(found):
        row = sheet.rows[code.row - 1]
        parts = {
            part: " ".join(map(row.cell, each if part == "name" else each[:1])).strip()
            for part, each in columns.items()
        }
        found[at] = code._replace(
            row=row.number, line=message_at([" ".join(row.cells)], 1), sender=Sender(**parts)
        )
    return found


def is_chat(text: str) -> bool:
    """Whether many of its lines have a time or a sender."""
    lines = [line for line in text[:5000].split("\n") if line.strip()]
    return 5 * sum(bool(_CHAT_LINE.search(line[:_LONGEST])) for line in lines) >= len(lines)


def typed_spins(text: str) -> list[SheetRow]:
    """Each message that is a spin or seems to speak of one, by its line."""
    lines, rows = text.split("\n"), []
    for number, line in enumerate(lines, 1):
        if OPENING.search(line):
            continue
        message = _SENDER.sub("", line[:_LONGEST].strip(), count=1)
        if not any_faces_in(message) and (named := _AFTER_A_NAME.fullmatch(message)):
            message = named[1]
        # Teams counts reactions on a line of their own, and begins a message with “… by” its sender.
        is_furniture = "reaction" in lines[number - 2] or line.endswith(
            f" by {''.join(lines[number : number + 1])}"
        )
        is_spin = bool(any_faces_in(message))
        if (is_spin or _IN_PASSING.search(message)) and not is_furniture:
            rows.append(SheetRow(number, (message,)))
    return rows
