"""Prose in which `**bold**` is the only markup."""

import re
from collections.abc import Iterable

from dreamgames.render.html import Markup, join, tag

# In 2**3 + 3**2 the stars are powers. Inside a word, they make only letters bold.
BOLD = re.compile(r"(?:(?<![\w)\]])|(?=\*\*[^\W\d_]{2,}\*\*))\*\*(?!\s)(.+?)(?<!\s)\*\*")


def inline(text: str) -> Markup:
    """
    >>> print(inline("a **<b>** tag"))
    a <strong>&lt;b&gt;</strong> tag
    """
    pieces = BOLD.split(text)
    return join(tag("strong", piece) if index % 2 else piece for index, piece in enumerate(pieces))


def plain(text: str) -> str:
    """Without markup, for an announcement or a spreadsheet."""
    return BOLD.sub(r"\1", text)


def items(texts: Iterable[str], kind: str = "ul") -> Markup:
    return tag(kind, *(tag("li", inline(text)) for text in texts))
