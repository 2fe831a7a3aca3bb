"""CSV in which no cell can become a formula."""

import csv
import io
import re
from collections.abc import Iterable
from numbers import Real

# A spreadsheet set to another separator starts a cell after a semicolon, a tab or a line end too.
_FORMULA = re.compile(r"(^|[;\t\n])((?:[^\S\t\n]|[\"\ufeff\u200b])*+)(?=[-=+@＝＋－＠])")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def _harmless(value: object) -> object:
    if value is None or isinstance(value, Real):
        return value
    text = _CONTROL.sub("", str(value).replace("\r\n", "\n").replace("\r", "\n"))
    return _FORMULA.sub(r"\1'\2", text.lstrip())


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Numbers stay numbers, None is empty, and text that could start a formula gets an apostrophe.

    Encode the text as "utf-8-sig" for Excel to show accents.

    >>> print(csv_text([["=1+1", -2, "Lee, Sam", None]]), end="")
    '=1+1,-2,"Lee, Sam",
    """
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(_harmless, row) for row in rows)
    return stream.getvalue()
