"""Tables in plain text, whatever separates their cells."""

import csv
import io
import re
from typing import Literal

from dreamgames.errors import DreamGamesError
from dreamgames.storage.spreadsheet.sheet import SheetRow, Worksheet, clean_cells

_SAMPLE = 2**14
# Excel hides this line, so it has no row number.
_DECLARED = re.compile(r'\A"?sep=."?[,;\t ]*\n', re.IGNORECASE)
# A code fence, or the rule under a Markdown table's header.
_DECORATION = re.compile(r"^(?:```\w*|[|: +]*[-=]{3}[-=+|: ]*)$", re.MULTILINE)


def text_sheet(text: str, name: str, error: type[DreamGamesError]) -> Worksheet:
    """The table in `text`, which has plain line ends.

    >>> text_sheet('Spins\\n\\nleft;right\\n5,0;"a; b"', "f", DreamGamesError).rows[1:]
    [SheetRow(number=3, cells=('left', 'right')), SheetRow(number=4, cells=('5,0', 'a; b'))]
    """
    from clevercsv import Detector

    text = _DECORATION.sub("", _DECLARED.sub("", text)).replace("\0", "")
    sample = text.lstrip("\n")[:_SAMPLE]
    dialect = Detector().detect(sample, delimiters=",;\t|")
    separator = (dialect and dialect.delimiter) or ","
    # Ditto marks and stray quotes are only text.
    is_text = dialect is not None and dialect.quotechar != '"' and '"' in sample
    quoting: Literal[0, 3] = csv.QUOTE_NONE if is_text else csv.QUOTE_MINIMAL
    records = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting, skipinitialspace=True)
    try:
        rows = [SheetRow(n, cells) for n, record in enumerate(records, 1) if (cells := clean_cells(record))]
    except csv.Error:
        raise error(
            f"{name}, line {records.line_num}: a cell is too long. Is a quotation mark missing?"
        ) from None
    return Worksheet("", separator, rows)
