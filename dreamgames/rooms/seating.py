"""Who sits where when a table game is played in a room: phones, bots and people at the host's screen."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

from dreamgames.engine import dream_date, heartthrob
from dreamgames.engine.names import checked_name
from dreamgames.errors import IllegalActionError, SetupError
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.rooms.blocks import Data
from dreamgames.rooms.room import Room
from dreamgames.table.game import Game
from dreamgames.table.seats import BOT_NAMES, Seat
from dreamgames.wording import name_key

MOST = {"dream-date": dream_date.MAX_PLAYERS, "heartthrob": heartthrob.MAX_PLAYERS}
STAND_IN = "greedy"
Where = Literal["phone", "away", "screen", "free", "bot"]


class Seating:
    """A phone plays the seat that has its name. Until there is a `game`, seats come and go.

    `free` names the seats that a phone may take; meanwhile they are played at the host's screen.
    `reseated` is called when a game's seats have changed.
    """

    def __init__(self, room: Room, kind: str) -> None:
        self.room, self.kind = room, kind
        self.game: Game | None = None
        self.reseated: Callable[[], object] = lambda: None
        kept = room.recalled
        self._seats = [Seat(*each) for each in kept.get("seats", ())]
        self.free: list[str] = kept.get("free", [])

    def memo(self) -> Data:
        def bot(seat: Seat) -> str | None:
            return STAND_IN if callable(seat.strategy) else seat.strategy

        return {"seats": [(s.name, s.colour, s.shape, bot(s)) for s in self.seats], "free": self.free}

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
        self.game, self.kind = game, game.kind
        people = [seat.name for seat in game.seats if not (seat.is_bot or self.room.phone_of(seat.name))]
        self.free = [name for name in people if name in self.free or name not in known]
        self.room.refresh()

    def gather(self, kind: str, invited: Iterable[Seat] = ()) -> None:
        """Leave the game, so that seats can come and go again. Watchers sit down, and then the `invited`."""
        seats, self.game, self.kind = self.seats, None, kind
        while len(seats) > MOST[kind]:
            seats.remove(max(reversed(seats), key=lambda s: (s.is_bot, not self.room.phone_of(s.name))))
        self._seats = seats
        self.free = [name for name in self.free if self.seat(name)]
        self._seat_the_watchers()
        for seat in invited:
            if len(self._seats) < MOST[kind] and name_key(seat.name) not in self._taken():
                self._add(seat)
                self.free += [] if seat.is_bot else [seat.name]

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

    def _add(self, wish: Seat) -> None:
        """A colour or shape that is taken, or not given, is replaced by the first one free."""
        if len(self._seats) >= MOST[self.kind]:
            raise IllegalActionError(f"The table is full: this game seats {MOST[self.kind]}.")
        colours = [each for each in COLOURS if all(seat.colour != each for seat in self._seats)]
        shapes = [each for each in SHAPES if all(seat.shape != each for seat in self._seats)]
        colour = next(each for each in (wish.colour, wish.name.casefold(), *colours) if each in colours)
        self._seats.append(
            replace(wish, colour=colour, shape=wish.shape if wish.shape in shapes else shapes[0])
        )
        self.room.refresh()

    def _find_seat(self, name: str) -> None:
        """At a full table a bot gives up its seat."""
        bots = [seat for seat in self._seats if seat.is_bot and not self.room.phone_of(seat.name)]
        if len(self._seats) >= MOST[self.kind] and bots:
            self._seats.remove(bots[-1])
        if len(self._seats) < MOST[self.kind]:
            self._add(Seat(name, "", ""))

    def add_person(self, name: str) -> None:
        self._add(Seat(self._unused(name), "", ""))

    def add_bot(self) -> None:
        name = next((each for each in BOT_NAMES if name_key(each) not in self._taken()), "Bot")
        self._add(Seat(self._unused(name), "", "", STAND_IN))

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
