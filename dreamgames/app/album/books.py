"""The album's books, the pictures that each has a place for, and which of them a game gave to whom."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from dreamgames.app.album.stickers import Sticker
from dreamgames.content import pictures, portraits
from dreamgames.content.pictures.emblems import plain
from dreamgames.content.themes import THEMES, Theme
from dreamgames.engine.dream_date import PILE
from dreamgames.engine.rules import CLASSIC
from dreamgames.render import svg
from dreamgames.render.palette import INK
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.registry import AnyGame
from dreamgames.tabletop.seats import Seat

CARDS = "cards"
_IN_A_ROW = 10
_SHADOW = '<circle cx="100" cy="88" r="46"/><path d="M24 220q0-78 76-78t76 78Z"/>'


@dataclass(frozen=True)
class CardPlace:
    kind: str
    face: int
    hint = "?"

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.face}"

    @property
    def shape(self) -> str:
        return "gift" if self.kind in CLASSIC.gifts else "snapshot"

    @property
    def title(self) -> str:
        name = pictures.surprise_title if self.shape == "gift" else pictures.snapshot_title
        return name(self.kind, self.face)

    def picture(self, sticker: Sticker) -> str:
        """A snapshot stars the pair of whoever won it."""
        if self.shape == "gift":
            return svg.document(120, 120, pictures.surprise(self.kind, self.face))
        stars = sticker.colour, sticker.shape, sticker.looks
        return svg.document(160, 120, pictures.snapshot(sticker.theme, self.kind, self.face, *stars))

    def blank(self) -> str:
        width = 120 if self.shape == "gift" else 160
        emblem = svg.placed(pictures.emblem(self.kind), width / 2, 60, 1.9)
        return svg.document(width, 120, f'<g opacity=".28">{emblem}</g>')


@dataclass(frozen=True)
class PortraitPlace:
    theme: str
    portrait: str
    title: str
    shape = "portrait"

    @property
    def id(self) -> str:
        return f"{self.theme}/{self.portrait}"

    @property
    def hint(self) -> str:
        return self.title

    def picture(self, sticker: Sticker) -> str:
        return portraits.portrait_picture(self.theme, self.portrait, delighted=True)

    def blank(self) -> str:
        shadow = f'<g fill="{INK}" opacity=".18">{_SHADOW}</g>{svg.text("?", 100, 108, 56, fill="#fff")}'
        return svg.document(portraits.WIDTH, portraits.HEIGHT, shadow)


Place = CardPlace | PortraitPlace


class PictureSet(NamedTuple):
    title: str
    colour: str
    places: tuple[Place, ...]


class Book(NamedTuple):
    """`how` says how its pictures are earned."""

    title: str
    how: str
    sets: tuple[PictureSet, ...]

    @property
    def places(self) -> list[Place]:
        return [place for each in self.sets for place in each.places]


def _card_set(kind: str) -> PictureSet:
    places = tuple(CardPlace(kind, face) for face in range(PILE))
    return PictureSet(kind.capitalize(), pictures.kind_colour(kind), places)


def _portrait_book(theme: Theme) -> Book:
    cast = sorted(portraits.cast(theme.name), key=lambda each: each.name)
    places = [PortraitPlace(theme.name, each.id, each.name) for each in cast]
    rows = [tuple(places[start : start + _IN_A_ROW]) for start in range(0, len(places), _IN_A_ROW)]
    sets = (
        PictureSet(f"{row[0].title} to {row[-1].title}", pictures.kind_colour(kind), row)
        for row, kind in zip(rows, CLASSIC.kinds, strict=False)
    )
    return Book(theme.heartthrob, "Pick someone in a game, and their portrait is yours.", tuple(sets))


@cache
def books(theme: Theme) -> dict[str, Book]:
    """The cards are the same in every theme, and each theme has its own portraits."""
    how = "Win a card in a game, and its picture is yours."
    cards = Book(theme.dream_date, how, tuple(map(_card_set, CLASSIC.kinds)))
    return {CARDS: cards} | {name: _portrait_book(each) for name, each in THEMES.items()}


@cache
def places() -> dict[str, Place]:
    return {place.id: place for book in books(THEMES["classic"]).values() for place in book.places}


def book_of(kind: str, theme: str) -> str:
    return CARDS if kind == DreamDate.kind else theme


def occasion(game: AnyGame, number: int | None = None) -> str:
    """Heartthrob's games from the same decks share an id, so each has its `number` too."""
    return game.id if isinstance(game, DreamDate) else f"{game.id}:{number or game.state.game}"


def _earned(game: AnyGame) -> Iterator[tuple[Seat, str, str]]:
    """Nothing that is still a secret at the table."""
    if isinstance(game, DreamDate):
        for seat, hand in zip(game.seats, game.state.hands if game.phase == "over" else (), strict=False):
            yield from ((seat, CardPlace(plain(kind), face).id, occasion(game)) for kind, face in hand)
        return
    for each in game.state.rounds[: -1 if game.phase == "reveal" else None]:
        for seat, sheet in zip(game.seats, each.sheets, strict=True):
            yield seat, f"{game.theme}/{each.stands[sheet.pick].face}", occasion(game, each.game)


def stickers_from(game: AnyGame, now: int) -> list[Sticker]:
    """Bots collect nothing, and a kind of card from house rules has no place."""
    return [
        Sticker(
            picture=picture,
            who=seat.name,
            time=now,
            game=when,
            theme=game.theme,
            colour=seat.colour,
            shape=seat.shape,
            looks=seat.looks,
        )
        for seat, picture, when in _earned(game)
        if picture in places() and not seat.is_bot
    ]
