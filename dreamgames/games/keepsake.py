"""A page to take home after a game. Each game fills it in its own `keepsake.py`."""

import re

from dreamgames.render import paper
from dreamgames.render.html import Markup, tag
from dreamgames.storage.files import packaged


def file_name(title: str, player: str = "") -> str:
    """
    >>> file_name("Dream Day Out", "../Zoë <3"), file_name("Dream Date", "🎉")
    ('dream-day-out-zoë-3.html', 'dream-date.html')
    """
    return "-".join(re.findall(r"\w+", f"{title} {player}".lower())) + ".html"


def scrapbook_page(theme: str, kicker: str, title: str, *parts: Markup, styles: str = "") -> str:
    """A file's text: one sheet, which needs no other file. `styles` is added to keepsake.css."""
    sheet = tag("div", paper.heading(kicker, title), *parts, css=f"scrapbook {theme}")
    styles = packaged("dreamgames.games", "keepsake.css") + styles
    return paper.document(title, paper.page(sheet), styles=styles)
