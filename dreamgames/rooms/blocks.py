"""What a phone's screen is made of. static/blocks.js and static/inputs.js draw these.

A block that takes input carries the function that accepts it, so a phone can do only what its own screen
offers. Its `at` names the moment that it belongs to: a message for a moment that has passed does nothing.
"""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from dreamgames.errors import IllegalActionError
from dreamgames.render import svg
from dreamgames.tabletop.seats import Seat

Data = dict[str, Any]
MAX_TEXT = 100


@dataclass(frozen=True)
class Art:
    """An SVG document, which reaches the server when it first appears on a phone's screen."""

    name: str
    picture: str


class Block(NamedTuple):
    data: Data
    accept: Callable[[object], object] | None = None


def digest(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:12]


@lru_cache(maxsize=512)
def art(picture: str) -> Art:
    return Art(digest(picture), picture)


def badge(seat: Seat) -> Art:
    return art(svg.badge_picture(seat.colour, seat.shape))


def item(label: str, note: str = "", picture: Art | None = None, **more: object) -> Data:
    """A line of a list, a chip or an option."""
    return {
        key: value for key, value in {"label": label, "note": note, "art": picture, **more}.items() if value
    }


def text(head: str, words: str = "", tone: str = "", picture: Art | None = None) -> Block:
    """It is read out when it changes. `tone` is "hero", "turn", "good", "quiet" or nothing."""
    return Block({"type": "text", **item(head, words, picture, tone=tone)})


def listing(head: str, items: Sequence[Data], look: str = "rows") -> Block:
    """`look` is "rows", "chips" or "gallery". An item may have `value`, `share`, `mark` and `me`."""
    return Block({"type": "list", "label": head, "items": items, "look": look})


def progress(done: int, total: int, words: str) -> Block:
    return Block({"type": "progress", "done": done, "total": total, "label": words})


def _index(value: object, count: int) -> int:
    if type(value) is not int or not 0 <= value < count:
        raise IllegalActionError("That is not one of the choices.")
    return value


def _indexes(value: object, counts: Sequence[int]) -> list[int]:
    if not isinstance(value, list) or len(value) != len(counts):
        raise IllegalActionError("Make every choice before you send them.")
    return [_index(each, count) for each, count in zip(value, counts, strict=True)]


def buttons(at: str, options: Sequence[Data], accept: Callable[[int], object], look: str = "big") -> Block:
    """One tap sends. `look` is "big" or "plain"."""
    data = {"type": "buttons", "at": at, "options": options, "look": look}
    return Block(data, lambda value: accept(_index(value, len(options))))


def button(at: str, label: str, accept: Callable[[], object], look: str = "big") -> Block:
    return buttons(at, [item(label)], lambda _: accept(), look)


def form(
    at: str,
    rows: Sequence[Data],
    send: str,
    accept: Callable[[list[int]], object],
    sent: Sequence[int] | None = None,
) -> Block:
    """One choice in each row, among the row's `options`. `sent` is what was handed in and may be changed."""
    data = {"type": "form", "at": at, "rows": rows, "send": send, "sent": sent}
    return Block(data, lambda value: accept(_indexes(value, [len(row["options"]) for row in rows])))


def taps(at: str, labels: Sequence[str], length: int, accept: Callable[[list[int]], object]) -> Block:
    data = {"type": "taps", "at": at, "labels": labels, "length": length}
    return Block(data, lambda value: accept(_indexes(value, [len(labels)] * length)))


def entry(at: str, label: str, send: str, accept: Callable[[str], object], most: int = MAX_TEXT) -> Block:
    def checked(value: object) -> None:
        if not isinstance(value, str) or len(value) > MAX_TEXT:
            raise IllegalActionError(f"Type up to {most} characters.")
        accept(value)

    return Block({"type": "entry", "at": at, "label": label, "send": send, "most": most}, checked)


def number(
    at: str, low: float, high: float, step: float, unit: str, accept: Callable[[float], object]
) -> Block:
    def checked(value: object) -> None:
        if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
            raise IllegalActionError(f"Give a number from {low:g} to {high:g}.")
        steps = min(round((value - low) / step), math.floor((high - low) / step + 1e-9))
        accept(round(low + steps * step, 10))

    return Block({"type": "number", "at": at, "low": low, "high": high, "step": step, "unit": unit}, checked)
