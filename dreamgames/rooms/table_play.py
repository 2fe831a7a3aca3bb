"""Dream Date or Heartthrob as the phones in a room see it."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from dreamgames.content.themes import theme_named
from dreamgames.engine.names import MAX_NAME
from dreamgames.rooms import blocks, dream_date_phone, heartthrob_phone
from dreamgames.rooms.blocks import Art, Block, Data
from dreamgames.rooms.room import RoomActivity, notebook_key
from dreamgames.rooms.seating import Seating, Where
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.game import Game
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.save_format import Record
from dreamgames.table.seats import Seat

PLACES: Mapping[Where, str] = {
    "phone": "on a phone",
    "away": "away",
    "screen": "at the big screen",
    "free": "a free seat",
    "bot": "a bot",
}


def game_key(game: Game | Record) -> str:
    return f"game:{game.id}"


class TablePlay(RoomActivity):
    """Phones show a game only as far as `catch_up` says, so that none runs ahead of the big screen."""

    def __init__(self, seating: Seating, theme: str) -> None:
        self.seating, self._room = seating, seating.room
        self._shown = ("", 0)
        self._suspense: asyncio.TimerHandle | None = None
        self.set_theme(theme)
        # For each phone, the round and the seat for which it wrote a sheet.
        self._wrote: dict[str, str] = self._room.recalled.get("wrote", {})
        self._stop_watching: Callable[[], None] = lambda: None

    def set_theme(self, theme: str) -> None:
        words = theme_named(theme)
        self.theme = words.name
        self.title = words.dream_date if self.seating.kind == DreamDate.kind else words.heartthrob

    def follow(self, game: Game) -> None:
        self._stop_watching()
        self._stop_watching = game.watch(self._room.refresh)
        self._room.keys = [notebook_key("table"), game_key(game)]
        self.seating.follow(game)
        self.set_theme(game.theme)

    def catch_up(self, moment: str, count: int, suspense: float = 0) -> None:
        """The big screen has shown `count` actions of a Dream Date, or picks of a round of Heartthrob.

        `moment` is the game's id, or the round's. The winner stays untold for `suspense` seconds.
        """
        if (moment, count) != self._shown:
            self._shown = moment, count
            if self._suspense:
                self._suspense.cancel()
            self._suspense = self._room.loop.call_later(suspense, self._tell_winner) if suspense else None
            self._room.refresh()

    def _tell_winner(self) -> None:
        self._suspense = None
        self._room.refresh()

    def gather(self, kind: str, theme: str, invited: Iterable[Seat] = ()) -> None:
        self._stop_watching()
        self.seating.gather(kind, invited)
        self.set_theme(theme)

    def memo(self) -> Data:
        return {**self.seating.memo(), "wrote": self._wrote}

    def badge(self, phone: str) -> Art | None:
        seat = self.seating.seat(self._room.members.get(phone, ""))
        return blocks.badge(seat) if seat else None

    def _free_seats(self, phone: str) -> list[Block]:
        seats = [seat for seat in self.seating.seats if seat.name in self.seating.free]
        options = [blocks.item(f"I am {seat.name}", picture=blocks.badge(seat)) for seat in seats]
        at = "take:" + blocks.digest(repr([seat.name for seat in seats]))
        take = blocks.buttons(at, options, lambda index: self.seating.take(phone, seats[index].name), "seats")
        return [take] if seats else []

    def door(self, phone: str) -> list[Block]:
        free = self._free_seats(phone)
        if self.seating.game:
            words = "Take a free seat, or join for the next game." if free else "Join now for the next game."
        else:
            words = "Take your seat, or give a new name." if free else "Give a name, and you are in."
        name = blocks.entry("join", "Your name", "Join", partial(self.seating.join, phone), MAX_NAME)
        return [blocks.text("Come and play", words, "hero"), *free, name]

    def _table(self, me: str) -> Block:
        rows = [
            blocks.item(s.name, PLACES[self.seating.where(s)].capitalize(), blocks.badge(s), me=s.name == me)
            for s in self.seating.seats
        ]
        return blocks.listing("At the table", rows)

    def view(self, phone: str) -> list[Block]:
        name, game = self._room.members[phone], self.seating.game
        seat = self.seating.seat(name)
        if seat is None:
            words = "A game is under way." if game else "The table is full."
            waiting = blocks.text("You are next in line", f"{words} Watch the big screen.", "hero")
            return [waiting, *self._free_seats(phone), self._table(name)]
        if seat.is_bot:
            back = blocks.button("back", "I am back", partial(self.seating.set_bot, name, False))
            return [blocks.text("A bot is playing for you", "The game went on meanwhile.", "hero"), back]
        if isinstance(game, DreamDate):
            if self._suspense:
                return [blocks.text("Midnight!", "The cards are being counted on the big screen.", "hero")]
            steps = self._shown[1] if self._shown[0] == game.id else len(game.steps)
            return dream_date_phone.screen(game, name, steps, partial(dream_date_phone.play, game))
        if isinstance(game, Heartthrob):
            return self._heartthrob(game, phone, name)
        return [blocks.text("You are in!", "The game starts from the big screen.", "hero"), self._table(name)]

    def _heartthrob(self, game: Heartthrob, phone: str, name: str) -> list[Block]:
        sheet = f"{heartthrob_phone.moment(game)}:{game.seat_of(name)}"

        def submit(pick: int, guesses: Mapping[str, int]) -> None:
            game.submit(name, pick, guesses)
            self._wrote = {each: it for each, it in self._wrote.items() if it != sheet} | {phone: sheet}

        revealed = self._shown[1] if self._shown[0] == heartthrob_phone.moment(game) else 0
        if self._shown[0] == heartthrob_phone.moment(game, rounds_back=1):
            return [blocks.text("Here come the cards", "Watch them being dealt on the big screen.", "hero")]
        return heartthrob_phone.screen(game, name, revealed, submit, wrote_it=self._wrote.get(phone) == sheet)
