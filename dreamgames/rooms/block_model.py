"""Everything that a phone's screen can be made of. static/blocks.js and static/inputs.js draw these.

A field that has its default is left out of the message, so the page assumes the same defaults.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from dreamgames.render.html import Markup

Data = dict[str, Any]
Tone = Literal["", "hero", "turn", "good", "quiet", "steady", "steady turn", "steady good"]
Tick = Literal["", "right", "wrong", "done"]
ListLook = Literal["rows", "chips"]
ButtonsLook = Literal["big", "plain", "ways", "ways picks", "seats", "steps", "tabs", "row", "onward", "foot"]
# "columns" stand side by side on a wide screen.
GroupLook = Literal["stack", "card", "columns"]


@dataclass(frozen=True)
class Art:
    """An SVG document or a style sheet, which reaches the server when it first appears on a screen."""

    name: str
    picture: str


@dataclass(frozen=True)
class Sent:
    @property
    def data(self) -> Data:
        """As the page gets it, but for the parts inside."""
        values = ((each, getattr(self, each.name)) for each in fields(self) if each.compare)
        return {each.name: value for each, value in values if value != each.default}


@dataclass(frozen=True)
class Item(Sent):
    """A line of a list, a chip or an option. `share` is its bar's length, from 0 to 1."""

    label: str
    note: str = ""
    art: Art | None = None
    value: str = ""
    share: float | None = None
    mark: Tick = ""
    me: bool = False
    on: bool = False
    off: bool = False
    html: Markup | None = None
    options: Sequence["Item"] = ()

    def __post_init__(self) -> None:
        if self.share is not None and not 0 <= self.share <= 1:
            raise ValueError(f"A bar's share is from 0 to 1, not {self.share}.")


@dataclass(frozen=True)
class Layer(Sent):
    """A piece of a picture, by its centre. One with no art is a ring."""

    art: Art | None
    x: int
    y: int
    size: int
    turn: int = 0


@dataclass(frozen=True)
class TraitCard(Sent):
    label: str
    note: str
    shades: tuple[str, str, str]


@dataclass(frozen=True)
class OnStand(Sent):
    label: str
    alt: str
    art: Art
    cards: Sequence[TraitCard]


@dataclass(frozen=True)
class Block(Sent):
    """The page knows each kind by its class's name."""

    @property
    def data(self) -> Data:
        return {"type": type(self).__name__.removesuffix("Block").lower(), **super().data}


@dataclass(frozen=True)
class TextBlock(Block):
    """It is read out when it changes."""

    label: str
    note: str = ""
    tone: Tone = ""
    art: Art | None = None


@dataclass(frozen=True)
class ProseBlock(Block):
    """Markup in the styles of the room's activity. It is read out if `spoken`."""

    html: Markup
    spoken: bool = False


@dataclass(frozen=True)
class ListBlock(Block):
    label: str
    items: Sequence[Item]
    look: ListLook


@dataclass(frozen=True)
class ProgressBlock(Block):
    done: int
    total: int
    label: str


@dataclass(frozen=True)
class TimerBlock(Block):
    """The page counts down from `seconds` for as long as the host is there."""

    seconds: int


@dataclass(frozen=True)
class PictureBlock(Block):
    """The layers fly round whenever `spins` changes, and for as long as `whirling`."""

    look: Literal["spinner", "board"]
    art: Art
    box: tuple[float, float]
    alt: str
    layers: Sequence[Layer]
    spins: int | None = None
    whirling: bool = False


@dataclass(frozen=True)
class StandsBlock(Block):
    items: Sequence[OnStand]


@dataclass(frozen=True)
class GroupBlock(Block):
    look: GroupLook
    blocks: Sequence[Block]


@dataclass(frozen=True)
class InputBlock(Block):
    """`accept` checks what the phone sent. `at` names the moment, and with none the block is out of use."""

    at: str
    accept: Callable[[object], object] = field(compare=False, repr=False)


@dataclass(frozen=True)
class ButtonsBlock(InputBlock):
    options: Sequence[Item]
    look: ButtonsLook
    label: str = ""


@dataclass(frozen=True)
class FormBlock(InputBlock):
    rows: Sequence[Item]
    send: str
    sent: Sequence[int] | None = None


@dataclass(frozen=True)
class TapsBlock(InputBlock):
    labels: Sequence[str]
    length: int


@dataclass(frozen=True)
class EntryBlock(InputBlock):
    """`sent` is what the host has. One that `saves` sends itself whenever the typing stops."""

    label: str
    send: str
    most: int
    hint: str = ""
    sent: str = ""
    long: bool = False
    saves: bool = False


@dataclass(frozen=True)
class TicksBlock(InputBlock):
    """One of `options`, or any if `several`. With no button to `send` it, every change is sent."""

    label: str
    options: Sequence[Item]
    send: str = ""
    sent: Sequence[int] = ()
    several: bool = False


def inputs(screen: Iterable[Block]) -> Iterator[InputBlock]:
    """All that a phone may do on this screen."""
    for block in screen:
        if isinstance(block, GroupBlock):
            yield from inputs(block.blocks)
        elif isinstance(block, InputBlock) and block.at:
            yield block
