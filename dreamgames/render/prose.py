"""Prose in which `**bold**` is the only markup."""

import re
from collections.abc import Iterable

from dreamgames.render.html import Markup, join, tag


def inline(text: str) -> Markup:
    """
    >>> print(inline("a **<b>** tag"))
    a <strong>&lt;b&gt;</strong> tag
    """
    pieces = re.split(r"\*\*(.+?)\*\*", text)
    return join(tag("strong", piece) if index % 2 else piece for index, piece in enumerate(pieces))


def plain(text: str) -> str:
    """Without markup, for an announcement or a spreadsheet."""
    return text.replace("**", "")


def items(texts: Iterable[str], kind: str = "ul") -> Markup:
    return tag(kind, *(tag("li", inline(text)) for text in texts))
