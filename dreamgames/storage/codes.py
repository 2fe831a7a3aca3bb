"""Codes short enough to paste in a chat: `DG`, a letter for the kind, a version, a dash, then base 32.

The bytes are a two-byte length, deflated JSON, and four bytes of SHA-256 over all before them.
Base 32 has no character that a chat would restyle, and letter case does not matter.
"""

import base64
import hashlib
import json
import math
import re
import zlib
from typing import Any

from dreamgames.errors import SaveError

KINDS = {"G": "resume code", "R": "result code", "A": "answers code", "S": "class code", "Q": "quiz code"}
MAX_CODE = 120_000
MAX_UNPACKED = 2**21
# Finds codes in a chat log.
PATTERN = re.compile(r"DG([A-Z])([0-9]{1,3})[-‐-―−]([A-Z2-7]*)", re.IGNORECASE | re.ASCII)
_CHECK = 4
# A zero, one or eight can only be a mistyped O, I or B.
_AS_DIGITS = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567018", "0123456789abcdefghijklmnopqrstuve81")


def _checksum(kind: str, version: int, body: bytes) -> bytes:
    return hashlib.sha256(f"{kind}{version}".encode() + body).digest()[:_CHECK]


def encode(kind: str, version: int, payload: object) -> str:
    """
    >>> decode(encode("R", 1, [4, "clock"]), "R", newest=1)
    (1, [4, 'clock'])
    """
    text = json.dumps(payload, separators=(",", ":"), ensure_ascii=False)
    packed = zlib.compress(text.encode(), level=9, wbits=-15)
    if len(packed) >= 2**16:
        raise SaveError(f"There is too much here for a {KINDS[kind]}. Use a file instead.")
    body = len(packed).to_bytes(2, "big") + packed
    letters = base64.b32encode(body + _checksum(kind, version, body)).decode().rstrip("=")
    return f"DG{kind}{version}-{letters}"


def _bytes_of(letters: str) -> bytes:
    size, spare = divmod(len(letters) * 5, 8)
    # Many times faster than base64's decoder, which counts in a chat of a thousand codes.
    return (int(letters.translate(_AS_DIGITS) or "0", 32) >> spare).to_bytes(size, "big")


def letters_in_all(first: str) -> int:
    """How many letters a code has, by the length that its `first` few give. It is 0 for too few."""
    size = 2 + int.from_bytes(_bytes_of(first[:4].upper())[:2], "big") + _CHECK
    return math.ceil(size * 8 / 5) if first[3:] else 0


def _opening(code: str) -> re.Match[str] | None:
    return PATTERN.search(re.sub(r"[\s\u00ad\u200b-\u200d\u2060\ufeff]", "", code).upper())


def kind_of(code: str) -> str:
    """The letter of the first code in `code`, or nothing."""
    found = _opening(code[:MAX_CODE])
    return found[1] if found else ""


def _packed(found: re.Match[str], wanted: str) -> bytes:
    data = _bytes_of(re.split(r"[^A-Z0-8]", found.string[found.start(3) :], maxsplit=1)[0])
    end = 2 + int.from_bytes(data[:2], "big")
    if len(data) < end + _CHECK:
        raise SaveError(f"This {wanted} is cut short or mistyped. Copy the whole of it again.")
    if data[end : end + _CHECK] != _checksum(found[1], int(found[2]), data[:end]):
        raise SaveError(f"This {wanted} has been changed or mistyped: its checksum is wrong. Copy it again.")
    return data[2:end]


def is_whole(code: str) -> bool:
    """Whether the first code in `code`, of any kind, has all its letters."""
    found = _opening(code)
    try:
        return found is not None and bool(_packed(found, "code"))
    except SaveError:
        return False


def decode(code: str, kind: str, newest: int) -> tuple[int, Any]:
    """The version and payload of the first code in `code`, which may be wrapped or have words round it."""
    wanted = KINDS[kind]
    if len(code) > MAX_CODE:
        raise SaveError(f"That is too long for a {wanted}: the limit is {MAX_CODE:,} characters.")
    found = _opening(code)
    if found is None:
        raise SaveError(f"That is not a {wanted}. One begins with DG{kind}.")
    version = int(found[2])
    if found[1] != kind:
        other = KINDS.get(found[1], "code")
        raise SaveError(f"That is another kind of code ({other}), not the {wanted} needed here.")
    if version > newest:
        raise SaveError(f"This {wanted} was made by a newer version of dreamgames. Upgrade to open it.")
    packed = _packed(found, wanted)
    try:
        unpacker = zlib.decompressobj(wbits=-15)
        text = unpacker.decompress(packed, MAX_UNPACKED)
        if not unpacker.eof:
            raise SaveError(f"This {wanted} is too large or damaged inside.")
        return version, json.loads(text)
    except (zlib.error, ValueError, RecursionError):
        raise SaveError(f"This {wanted} is damaged inside.") from None
