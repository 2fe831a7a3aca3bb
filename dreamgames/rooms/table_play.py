"""A game at a table, as the phones in a room see it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from dreamgames.content.themes import Theme
from dreamgames.engine.names import MAX_NAME
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Art, Block, Data
from dreamgames.rooms.room import Room, RoomActivity
from dreamgames.rooms.seating import Seating, Where
from dreamgames.tabletop.game import Game

G = TypeVar("G", bound=Game)
P = TypeVar("P")
TABLE = "table"
PLACES: Mapping[Where, str] = {
    "phone": "on a phone",
    "away": "away",
    "screen": "at the big screen",
    "free": "a free seat",
    "bot": "a bot",
}


def game_key(game_id: str) -> str:
    return f"game:{game_id}"


class GameOnPhones(ABC, Generic[G, P]):
    """A game's own screens, which never run ahead of its `panel`. `kept` outlives the kernel."""

    def __init__(self, game: G, panel: P, room: Room, kept: Data) -> None:
        self.game, self.panel, self.room, self.kept = game, panel, room, kept

    @abstractmethod
    def catch_up(self) -> None:
        """The panel has shown more of the game."""

    @abstractmethod
    def waiting_for(self) -> list[str]:
        """The people who have to act before the game can go on."""

    @abstractmethod
    def screen(self, phone: str, name: str) -> list[Block]:
        """For the player called `name`."""

    @abstractmethod
    def result(self, name: str) -> list[Block]:
        """For anyone, seated or not. Nothing until the end has been shown."""


class TablePlay(RoomActivity):
    """`game_id` is the latest game's, even one of an earlier kernel. `plan` is the host's to fill."""

    topic = TABLE
    title = theme = ""

    def __init__(self, room: Room) -> None:
        recalled = room.recalled.get(TABLE, {})
        self._room, self.seating = room, Seating(room, recalled)
        self.game_id: str = recalled.get("game_id", "")
        self.plan: Data = recalled.get("plan", {})
        self.kept: Data = recalled.get("kept", {})
        self.catching_up: bool = recalled.get("catching_up", False) or self.plan.get("place") == "game"
        self.phones: GameOnPhones[Any, Any] | None = None
        self._stop_watching: Callable[[], None] = lambda: None

    def follow(self, phones: GameOnPhones[Any, Any]) -> None:
        game = phones.game
        self._stop_watching()
        self._stop_watching = game.watch(self._room.refresh)
        self.phones, self.game_id, self.title, self.theme = phones, game.id, game.title, game.theme
        self.catching_up = False
        self.seating.follow(game)

    def gather(self, game: type[Game], theme: Theme) -> None:
        self._stop_watching()
        self.phones, self.title, self.theme = None, game.title_in(theme), theme.name
        self.seating.gather(game.max_players)

    def keys(self) -> list[str]:
        return [*super().keys(), game_key(self.game_id)]

    def memo(self) -> Data:
        game = {"game_id": self.game_id, "catching_up": self.catching_up}
        return {**self.seating.memo(), **game, "plan": self.plan, "kept": self.kept}

    def badge(self, phone: str) -> Art | None:
        seat = self.seating.seat(self._room.members.get(phone, ""))
        return blocks.badge(seat) if seat else None

    def _free_seats(self, phone: str) -> list[Block]:
        seats = [seat for seat in self.seating.seats if seat.name in self.seating.free]
        options = [blocks.item(f"I am {seat.name}", art=blocks.badge(seat)) for seat in seats]
        at = "take:" + blocks.digest(repr([seat.name for seat in seats]))
        take = blocks.buttons(at, options, lambda index: self.seating.take(phone, seats[index].name), "seats")
        return [take] if seats else []

    def joining_screen(self, phone: str) -> list[Block]:
        free, seating = self._free_seats(phone), self.seating
        if seating.game is None:
            words = "Take your seat, or give a new name." if free else "Give a name, and you are in."
        elif len(seating.watching) < seating.places_next_game:
            words = "Take a free seat, or join for the next game." if free else "Join now for the next game."
        else:
            words = (
                "Take a free seat, or wait in line." if free else "The table is full. Join to wait in line."
            )
        name = blocks.entry("join", "Your name", "Join", partial(seating.join, phone), MAX_NAME)
        return [blocks.text("Come and play", words, "hero"), *free, name]

    def _table(self, me: str) -> Block:
        rows = [
            blocks.item(s.name, PLACES[self.seating.where(s)].capitalize(), blocks.badge(s), me=s.name == me)
            for s in self.seating.seats
        ]
        return blocks.listing("At the table", rows)

    def member_screen(self, phone: str) -> list[Block]:
        name = self._room.members[phone]
        seat = self.seating.seat(name)
        if seat is None:
            return self._waiting_in_line(phone, name)
        if seat.is_bot:
            return self._covered_by_bot(name)
        if self.phones:
            return self.phones.screen(phone, name)
        if self.catching_up:
            kept = blocks.text("Your place is kept", "The game goes on from the big screen.", "hero")
            return [kept, self._table(name)]
        return [blocks.text("You are in!", "The game starts from the big screen.", "hero"), self._table(name)]

    def _result(self, name: str) -> list[Block]:
        return self.phones.result(name) if self.phones else []

    def _waiting_in_line(self, phone: str, name: str) -> list[Block]:
        has_place = name in self.seating.watching[: self.seating.places_next_game]
        if result := self._result(name):
            words = "You play in the next game." if has_place else "The table is full."
            return [*result, blocks.text("You are next in line", words)]
        words = "A game is under way." if has_place else "The table is full."
        waiting = blocks.text("You are next in line", f"{words} Watch the big screen.", "hero")
        return [waiting, *self._free_seats(phone), self._table(name)]

    def _covered_by_bot(self, name: str) -> list[Block]:
        back = blocks.button("back", "I am back", partial(self.seating.set_bot, name, False))
        if result := self._result(name):
            return [*result, blocks.text("A bot played for you", "Come back for the next game."), back]
        return [blocks.text("A bot is playing for you", "The game went on meanwhile.", "hero"), back]
