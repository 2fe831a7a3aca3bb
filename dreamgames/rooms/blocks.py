"""Building a phone's screen.

A block that takes input carries the function that accepts it, so a phone can do only what its own screen
offers. Its `at` names the moment that it belongs to: a message for a moment that has passed does nothing.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import lru_cache

from dreamgames.errors import IllegalActionError
from dreamgames.render import svg
from dreamgames.render.html import join
from dreamgames.rooms import block_model as model
from dreamgames.rooms.block_model import Art as Art
from dreamgames.rooms.block_model import Block as Block
from dreamgames.rooms.block_model import Data as Data
from dreamgames.rooms.block_model import Item as Item
from dreamgames.tabletop.seats import Seat

MAX_TEXT = 100
_NOT_A_CHOICE = "That is not one of the choices."

item = Item


def digest(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:12]


@lru_cache(maxsize=512)
def art(picture: str) -> Art:
    return Art(digest(picture), picture)


def badge(seat: Seat) -> Art:
    return art(svg.badge_picture(seat.colour, seat.shape))


def text(head: str, words: str = "", tone: model.Tone = "", picture: Art | None = None) -> Block:
    return model.TextBlock(head, words, tone, picture)


def progress(done: int, total: int, words: str) -> Block:
    return model.ProgressBlock(done, total, words)


def prose(*parts: str, spoken: bool = False) -> Block:
    """`Markup` shows as markup, and any other text as text."""
    return model.ProseBlock(join(parts), spoken)


def listing(head: str, items: Sequence[Item], look: model.ListLook = "rows") -> Block:
    return model.ListBlock(head, items, look)


def card(*inside: Block) -> Block:
    return model.GroupBlock("card", inside)


def columns(*sides: Sequence[Block]) -> Block:
    """Side by side on a Chromebook, and one under the other on a phone."""
    return model.GroupBlock("columns", [model.GroupBlock("stack", side) for side in sides if side])


def _index(value: object, count: int) -> int:
    if type(value) is not int or not 0 <= value < count:
        raise IllegalActionError(_NOT_A_CHOICE)
    return value


def _indexes(value: object, counts: Sequence[int]) -> list[int]:
    if not isinstance(value, list) or len(value) != len(counts):
        raise IllegalActionError("Make every choice before you send them.")
    return [_index(each, count) for each, count in zip(value, counts, strict=True)]


def buttons(
    at: str,
    options: Sequence[Item],
    accept: Callable[[int], object],
    look: model.ButtonsLook = "big",
    label: str = "",
) -> Block:
    """One tap sends."""

    def checked(value: object) -> None:
        index = _index(value, len(options))
        if options[index].off:
            raise IllegalActionError("That is not open yet.")
        accept(index)

    return model.ButtonsBlock(at, checked, options, look, label)


def button(at: str, label: str, accept: Callable[[], object], look: model.ButtonsLook = "big") -> Block:
    return buttons(at, [item(label)], lambda _: accept(), look)


def form(
    at: str,
    rows: Sequence[Item],
    send: str,
    accept: Callable[[list[int]], object],
    sent: Sequence[int] | None = None,
) -> Block:
    """One choice in each row, among the row's `options`. `sent` is what was handed in and may be changed."""
    counts = [len(row.options) for row in rows]
    return model.FormBlock(at, lambda value: accept(_indexes(value, counts)), rows, send, sent)


def taps(at: str, labels: Sequence[str], length: int, accept: Callable[[list[int]], object]) -> Block:
    return model.TapsBlock(at, lambda value: accept(_indexes(value, [len(labels)] * length)), labels, length)


def ticks(
    at: str,
    label: str,
    options: Sequence[Item],
    accept: Callable[[list[int]], object],
    *,
    send: str = "",
    sent: Sequence[int] = (),
    several: bool = False,
) -> Block:
    def checked(value: object) -> None:
        if not isinstance(value, list) or not (several or len(value) == 1):
            raise IllegalActionError(_NOT_A_CHOICE)
        accept(sorted({_index(each, len(options)) for each in value}))

    return model.TicksBlock(at, checked, label, options, send, sent, several)


def entry(
    at: str,
    label: str,
    send: str,
    accept: Callable[[str], object],
    most: int = MAX_TEXT,
    *,
    hint: str = "",
    sent: str = "",
    long: bool = False,
    saves: bool = False,
) -> Block:
    def checked(value: object) -> None:
        if not isinstance(value, str) or len(value) > max(most, MAX_TEXT):
            raise IllegalActionError(f"Type up to {most:,} characters.")
        accept(value)

    return model.EntryBlock(at, checked, label, send, most, hint, sent, long, saves)
