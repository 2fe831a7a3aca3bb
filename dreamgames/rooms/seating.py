"""Who sits where when a table game is played in a room: phones, bots and people at the host's screen."""

from collections.abc import Callable, Iterable
from dataclasses import astuple, replace
from typing import Any, Literal

from dreamgames.engine.names import checked_name
from dreamgames.errors import IllegalActionError, SetupError
from dreamgames.rooms.blocks import Data
from dreamgames.rooms.room import Room
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.seats import Seat, bot_name, next_seat
from dreamgames.wording import name_key

STAND_IN = "greedy"
Where = Literal["phone", "away", "screen", "free", "bot"]


class Seating:
    """A phone plays the seat that has its name. Until there is a `game`, seats come and go.

    `free` names the seats that a phone may take; meanwhile they are played at the host's screen.
    `reseated` is called when a game's seats have changed.
    """

    def __init__(self, room: Room, recalled: Data) -> None:
        self.room, self.most = room, 0
        self.game: Game | None = None
        self.reseated: Callable[[], object] = lambda: None
        self.recall(recalled)

    def recall(self, memo: Data) -> None:
        self.game = None
        self._seats = [Seat(*each) for each in memo.get("seats", ())]
        self.free: list[str] = [*memo.get("free", ())]

    def memo(self) -> Data:
        seats = [replace(seat, strategy=STAND_IN) if callable(seat.strategy) else seat for seat in self.seats]
        return {"seats": [astuple(seat) for seat in seats], "free": self.free}

    @property
    def seats(self) -> list[Seat]:
        return list(self.game.seats if self.game else self._seats)

    @property
    def remote(self) -> list[str]:
        """The names that play from phones."""
        return [seat.name for seat in self.seats if self.where(seat) in ("phone", "away")]

    @property
    def watching(self) -> list[str]:
        """The names of the phones with no seat."""
        return [name for name in self.room.members.values() if self.seat(name) is None]

    @property
    def places_next_game(self) -> int:
        """How many of those with no seat the next game can take."""
        return self.most - len(self.seats) + len(self._spare_bots())

    def _spare_bots(self) -> list[Seat]:
        """A bot that covers for a phone is not one of these."""
        return [seat for seat in self.seats if seat.is_bot and not self.room.phone_of(seat.name)]

    def seat(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def where(self, seat: Seat) -> Where:
        if seat.is_bot:
            return "bot"
        if phone := self.room.phone_of(seat.name):
            return "phone" if phone in self.room.here else "away"
        return "free" if seat.name in self.free else "screen"

    def follow(self, game: Game) -> None:
        """Sit down at `game`. People whom the room has not met may play from a phone."""
        known = {seat.name for seat in self.seats}
        self.game, self.most = game, game.max_players
        people = [seat.name for seat in game.seats if not (seat.is_bot or self.room.phone_of(seat.name))]
        self.free = [name for name in people if name in self.free or name not in known]
        self.room.refresh()

    def gather(self, most: int) -> None:
        """Leave the game, so that seats can come and go again. Those with no seat sit down."""
        seats, self.game, self.most = self.seats, None, most
        # Bots are the first to go from a table that has shrunk, and then people with no phone.
        seats_by_claim = sorted(seats, key=lambda seat: (seat.is_bot, not self.room.phone_of(seat.name)))
        self._keep_only(seats, seats_by_claim[:most])
        self._seat_the_watchers()

    def keep_only_phones(self) -> None:
        self._keep_only(self._seats, [seat for seat in self._seats if self.room.phone_of(seat.name)])
        self._seat_the_watchers()

    def _keep_only(self, seats: list[Seat], staying: list[Seat]) -> None:
        self._seats = [seat for seat in seats if seat in staying]
        self.free = [name for name in self.free if self.seat(name)]

    def invite(self, seats: Iterable[Seat]) -> list[str]:
        """Seat those who are not here yet. Returns the names that the table has no room for."""
        left_out = []
        for seat in seats:
            if name_key(seat.name) in self._taken():
                continue
            if len(self._seats) >= self.most:
                left_out.append(seat.name)
                continue
            self._add(
                seat.name, colour=seat.colour, shape=seat.shape, strategy=seat.strategy, looks=seat.looks
            )
            if not seat.is_bot:
                self.free.append(seat.name)
        return left_out

    def _seat_the_watchers(self) -> None:
        for name in self.watching:
            self._find_seat(name)
        self.room.refresh()

    def _taken(self, but: str | None = None) -> set[str]:
        names = (*(seat.name for seat in self.seats), *self.room.members.values())
        return {name_key(name) for name in names if name != but}

    def _unused(self, name: str, but: str | None = None) -> str:
        name = checked_name(name)
        if name_key(name) in self._taken(but):
            raise SetupError(f"Someone here is called {name} already. Choose another name.")
        return name

    def _add(self, name: str, **wishes: Any) -> None:
        if len(self._seats) >= self.most:
            raise IllegalActionError(f"The table is full: this game seats {self.most}.")
        self._seats.append(next_seat(self._seats, name, **wishes))
        self.room.refresh()

    def _find_seat(self, name: str) -> None:
        """At a full table a bot gives up its seat."""
        if len(self._seats) >= self.most and (bots := self._spare_bots()):
            self._seats.remove(bots[-1])
        if len(self._seats) < self.most:
            self._add(name)

    def add_person(self, name: str) -> None:
        self._add(self._unused(name))

    def add_bot(self) -> None:
        self._add(bot_name(self._taken()), strategy=STAND_IN)

    def join(self, phone: str, typed: str) -> None:
        for name in self.free:
            if name_key(name) == name_key(typed):
                self.take(phone, name)
                return
        name = self._unused(typed)
        self.room.admit(phone, name)
        if self.game is None:
            self._find_seat(name)
        self.room.refresh()

    def take(self, phone: str, name: str) -> None:
        self.room.admit(phone, name)
        self.free.remove(name)
        self._changed()

    def _changed(self) -> None:
        self.room.refresh()
        if self.game:
            self.reseated()

    def _alter(self, name: str, seat: Seat) -> None:
        seats = [seat if each.name == name else each for each in self.seats]
        if self.game:
            self.game.seats = tuple(seats)
        else:
            self._seats = seats

    def rename(self, name: str, typed: str) -> None:
        new = self._unused(typed, but=name)
        if phone := self.room.phone_of(name):
            self.room.rename(phone, new)
        if seat := self.seat(name):
            self._alter(name, replace(seat, name=new))
        if self.game and name in self.game.earlier_wins:
            self.game.earlier_wins[new] = self.game.earlier_wins.pop(name)
        self.free = [new if each == name else each for each in self.free]
        self._changed()

    def set_bot(self, name: str, bot: bool = True) -> None:
        """Have a bot play a seat. Its phone can take it back."""
        if seat := self.seat(name):
            self._alter(name, replace(seat, strategy=STAND_IN if bot else None))
        self.free = [each for each in self.free if each != name]
        self._changed()

    def set_free(self, name: str) -> None:
        """Let the host's screen play a seat, until a phone takes it."""
        if phone := self.room.phone_of(name):
            self.room.release(phone)
        if seat := self.seat(name):
            self._alter(name, replace(seat, strategy=None))
            self.free = [*(each for each in self.free if each != name), name]
        self._changed()

    def remove(self, name: str) -> None:
        """In a game the seat has to stay, so a bot takes it over."""
        if phone := self.room.phone_of(name):
            self.room.remove(phone)
        self.set_bot(name)
        if self.game is None:
            self._seats = [seat for seat in self._seats if seat.name != name]
            self._seat_the_watchers()
