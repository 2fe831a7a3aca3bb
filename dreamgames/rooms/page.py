"""The phone's page: one small document, so that a first load is one request."""

import base64
import gzip
import hashlib
import re
from functools import cache
from typing import NamedTuple

from dreamgames.storage.files import packaged

SCRIPTS = ("dom.js", "blocks.js", "inputs.js", "answers.js", "socket.js", "phone.js")


class ZippedPage(NamedTuple):
    zipped: bytes
    policy: str


def _lean(name: str) -> str:
    """A file without its indentation and its whole-line comments."""
    text = packaged("dreamgames.rooms", f"static/{name}")
    lines = (line.strip() for line in text.splitlines())
    return "\n".join(line for line in lines if line and not re.match(r"//|/\*.*\*/$", line))


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def document(name: str) -> ZippedPage:
    """`name` is "phone.html", or "missing.html" for a code that opens no room."""
    style, script = _lean("phone.css") + _lean("lesson.css"), "\n".join(map(_lean, SCRIPTS))
    text = _lean(name).replace("<style>", f"<style>{style}")
    text = text.replace('<script type="module">', f'<script type="module">{script}')
    # Bars and diagrams carry their lengths as styles. Older Safari does not count a WebSocket as 'self'.
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self' ws: wss:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return ZippedPage(gzip.compress(text.encode()), policy)
