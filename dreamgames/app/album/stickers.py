"""Who has which picture. An album only grows, so any copies merge, in any order, without loss."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from dreamgames.content.looks import Looks, checked_looks
from dreamgames.content.themes import THEMES
from dreamgames.engine.names import checked_name
from dreamgames.errors import DreamGamesError
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.storage.documents import Format
from dreamgames.tabletop.seats import Seat
from dreamgames.wording import name_key

ALBUM = Format("dreamgames-album", "an album", 8 * 2**20)
Short = Annotated[str, Field(max_length=60)]


class Sticker(BaseModel):
    """The first time that somebody got a picture, in seconds since 1970, and how they looked that day."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    picture: Short
    who: Short
    time: int = Field(ge=0, lt=2**40)
    game: Short
    theme: Short
    colour: Short
    shape: Short
    looks: Looks | None = None

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        try:
            checked_name(self.who)
            checked_looks(self.looks)
        except DreamGamesError as problem:
            raise ValueError(str(problem).rstrip(".")) from None
        if self.theme not in THEMES or self.colour not in COLOURS or self.shape not in SHAPES:
            raise ValueError("its theme, colour or shape is unknown")
        return self

    @property
    def seat(self) -> Seat:
        return Seat(self.who, self.colour, self.shape)

    @property
    def rank(self) -> tuple[int, str]:
        """The earliest first, and the same order on every computer."""
        return self.time, self.model_dump_json()


class _AlbumFile(BaseModel):
    stickers: list[Sticker]


def album_text(stickers: Iterable[Sticker]) -> str:
    return ALBUM.text({"stickers": [each.model_dump(exclude_none=True) for each in stickers]})


def read_album(data: bytes, name: str) -> list[Sticker]:
    return ALBUM.checked(_AlbumFile, ALBUM.read(data, name), name).stickers


class Album:
    def __init__(self) -> None:
        self._stickers: dict[tuple[str, str], Sticker] = {}

    @property
    def stickers(self) -> list[Sticker]:
        return sorted(self._stickers.values(), key=lambda each: each.rank)

    def has(self, sticker: Sticker) -> bool:
        return (sticker.picture, name_key(sticker.who)) in self._stickers

    def add(self, stickers: Iterable[Sticker]) -> list[Sticker]:
        """Returns those that changed it."""
        changed = {}
        for each in stickers:
            key = each.picture, name_key(each.who)
            if key not in self._stickers or each.rank < self._stickers[key].rank:
                self._stickers[key] = changed[key] = each
        return list(changed.values())

    def collectors(self) -> list[str]:
        names = {name_key(each.who): each.who for each in self.stickers}
        return [names[key] for key in sorted(names)]

    def owners(self, who: str = "") -> dict[str, list[Sticker]]:
        """Each picture's stickers, the earliest first: everybody's, or one person's."""
        found: dict[str, list[Sticker]] = {}
        for each in self.stickers:
            if not who or name_key(each.who) == name_key(who):
                found.setdefault(each.picture, []).append(each)
        return found
