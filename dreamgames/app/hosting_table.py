"""Joins a room to a session: the waiting room, and the phones' part in each game that it opens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar
from weakref import WeakValueDictionary

import ipywidgets

from dreamgames.app.session import AnyGame, Session
from dreamgames.app.setup import Setup
from dreamgames.errors import SetupError
from dreamgames.games.dream_date.finale import verdict_beat
from dreamgames.games.dream_date.panel import DreamDatePanel
from dreamgames.rooms.class_panel import ClassPanel
from dreamgames.rooms.heartthrob_phone import moment
from dreamgames.rooms.join_panel import JoinPanel, chip
from dreamgames.rooms.link import RoomError
from dreamgames.rooms.room import Room, notebook_key
from dreamgames.rooms.roster import Roster
from dreamgames.rooms.seating import MOST, Seating
from dreamgames.rooms.table_play import PLACES, TablePlay, game_key
from dreamgames.table import autosave, saves
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.seats import Seat
from dreamgames.widgets import kit

TO_BOT, SET_FREE, REMOVE = "Let a bot play", "Free the seat", "Remove"


def _room_playing(session: Session, game: AnyGame) -> Room | None:
    try:
        room = Room(game_key(game), session.screen.report, create=False, take_over=True)
    except RoomError:
        return None
    return room if room.is_open else None


class TableHost:
    _by_session: ClassVar["WeakValueDictionary[int, TableHost]"] = WeakValueDictionary()

    @classmethod
    def of(cls, session: Session) -> "TableHost":
        return cls._by_session.get(id(session)) or cls(session)

    @classmethod
    def rejoin(cls, session: Session, game: AnyGame) -> None:
        if id(session) not in cls._by_session and (room := _room_playing(session, game)):
            table = cls(session)
            table._enter(room, game.kind, game.theme)
            table._game_opened(game)
            table._reseated()

    def __init__(self, session: Session) -> None:
        self._by_session[id(session)] = self
        self.session, screen = session, session.screen
        self._play: TablePlay | None = None
        self._setup = Setup()
        self._gathering = False
        self._panels: list[object] = []
        self._seats: tuple[Seat, ...] = ()
        self._interrupted: autosave.Autosave | None = None
        self._roster = Roster(
            screen,
            lambda name, new: self._seating.rename(name, new),
            {
                TO_BOT: lambda name: self._seating.set_bot(name),
                SET_FREE: lambda name: self._seating.set_free(name),
                REMOVE: lambda name: self._seating.remove(name),
            },
            self._offered,
        )
        self.join_panel = JoinPanel(screen, self._reopen, people=self._people, roster=self._roster.widget)
        self._name = kit.field(
            ipywidgets.Text(description="Someone with no phone", placeholder="Name"), "grow"
        )
        adding = kit.row(
            self._name,
            screen.button("Add", self._add_person, "small", name="Add someone with no phone"),
            screen.button("Add a bot", lambda: self._seating.add_bot(), "small"),
            css="roster",
        )
        self._carry_on = screen.button("Carry on with the game", self._resume, "primary big next")
        self._start = screen.button("Start", self._start_game, "primary big next")
        self._class: ClassPanel | None = None
        self._to_class = screen.button("Class mode, for up to 60", self._host_class, "small")
        self._waiting = kit.column(adding, kit.row(self._carry_on, self._start, self._to_class), css="gather")
        self._change = kit.row(screen.button("New game with other players", self._regather, "small"))
        self.join_panel.extras.children = [self._waiting, self._change]
        self._alone = kit.row(screen.button("Play on one screen", self._do_without))
        session.banner.children = [self.join_panel.widget, self._alone]
        session.on_game.append(self._game_opened)
        screen.on_page(lambda _: self._show())

    @property
    def _seating(self) -> Seating:
        if self._play is None or not self.join_panel.is_open:
            raise RoomError("The room has closed.")
        return self._play.seating

    def _enter(self, room: Room, kind: str, theme: str) -> None:
        self.join_panel.connect(lambda: room)
        kit.show(self.join_panel.widget)
        self._play = play = TablePlay(Seating(room, kind), theme)
        play.seating.reseated = self._reseated
        room.watchers.append(self._show)
        room.run(play)

    def _open(self, kind: str, theme: str) -> None:
        if room := self.join_panel.connect(partial(Room, notebook_key("table"), self.session.screen.report)):
            self._enter(room, kind, theme)

    def _reopen(self) -> None:
        if self.session.game:
            self.take_up(self.session.game)
        else:
            self.gather(self._setup, ())

    def gather(self, setup: Setup, seats: Sequence[Seat]) -> None:
        """Show the waiting room. A room that is open already keeps its players."""
        self._setup = setup
        if not self.join_panel.is_open:
            self._open(setup.kind, setup.theme)
            keys: list[str] = (
                self.join_panel.room.keys if self.join_panel.room and self.join_panel.is_open else []
            )
            saved = (each for each in autosave.newest() if game_key(each.record) in keys) if keys[1:] else ()
            self._interrupted = max(saved, key=lambda each: each.time, default=None)
        if self._play and self.join_panel.is_open:
            self._play.gather(setup.kind, setup.theme, seats)
        self._gathering = True
        kit.show(self.join_panel.widget)
        self.session.screen.set_theme(setup.theme)
        self.session.show()
        self.join_panel.unfold(True)
        self._show()

    def take_up(self, game: AnyGame) -> None:
        """Host a game that has its seats already."""
        if room := _room_playing(self.session, game):
            self._enter(room, game.kind, game.theme)
        else:
            self._open(game.kind, game.theme)
        self.session.open(game)

    def _regather(self) -> None:
        game = self.session.game
        assert game is not None
        rules, cards = (game.rules, None) if isinstance(game, DreamDate) else (None, game.pack)
        self.session.to_lobby()
        self.gather(Setup(game.kind, (), game.theme, None, rules, cards), ())

    def _host_class(self) -> None:
        self.join_panel.close()
        self._gathering = False
        self._show()
        kit.show(self.join_panel.widget, False)
        self._class = self._class or ClassPanel(self.session.screen, self._setup.seed)
        self.session.show(self._class.widget)
        self._class.open()

    def _do_without(self) -> None:
        self.join_panel.close()
        self.session.to_lobby()

    def _add_person(self) -> None:
        self._seating.add_person(self._name.value)
        self._name.value = ""

    def _start_game(self) -> None:
        seats = self._seating.seats
        if len(seats) < 2:
            raise SetupError("A game needs two players. Wait for another phone, or add a bot.")
        self.session.start(replace(self._setup, players=seats))
        # The same seed would deal the same game again.
        self._setup = replace(self._setup, seed=None)
        self.join_panel.unfold(False)

    def _resume(self) -> None:
        if self._interrupted:
            self.session.open(saves.checked_game(self._interrupted.record, "That autosave", None))

    def _game_opened(self, game: AnyGame | None) -> None:
        self._gathering = False
        own = self.join_panel.room if self.join_panel.is_open else None
        unmet = game and not (own and (own.members or game_key(game) in own.keys))
        if game and unmet and (room := _room_playing(self.session, game)):
            self.join_panel.close()
            self._enter(room, game.kind, game.theme)
        play = self._play if self.join_panel.is_open else None
        if play and game:
            first, met = play.seating.game is None, game_key(game) in play.seating.room.keys
            self._interrupted, self._seats = None, game.seats
            play.follow(game)
            self._watch_panel()
            if first:
                self.join_panel.unfold(bool(play.seating.free) and not met)
        elif play:
            play.gather(play.seating.kind, play.theme)
            self.join_panel.unfold(False)
        self._show()

    def _watch_panel(self) -> None:
        panel = self.session.panel
        if panel is not None and panel not in self._panels:
            self._panels.append(panel)
            panel.on_shown(self._screen_caught_up)

    def _screen_caught_up(self) -> None:
        play, game, panel = self._play, self.session.game, self.session.panel
        if play and isinstance(game, Heartthrob):
            play.catch_up(moment(game), game.revealed)
        elif play and isinstance(game, DreamDate) and isinstance(panel, DreamDatePanel):
            over = game.phase == "over" and panel.shown == len(game.steps)
            play.catch_up(game.id, panel.shown, verdict_beat(game) * panel.pace.speed.value if over else 0)

    def _reseated(self) -> None:
        game, panel = self.session.game, self.session.panel
        self._show()
        if game and game.seats != self._seats:
            self.session.open(game)
        elif game and panel:
            panel.open(game)
            if self.join_panel.is_open and not self._seating.free:
                self.join_panel.unfold(False)
                self.session.screen.scroll_into_view()

    def _offered(self, name: str, label: str) -> bool:
        seat = self._seating.seat(name)
        where = self._seating.where(seat) if seat else None
        if label == REMOVE:
            return self.session.game is None or self._seating.room.phone_of(name) is not None
        if label == TO_BOT:
            return self.session.game is not None and where not in (None, "bot")
        return where not in (None, "free") and (self.session.game is not None or where != "bot")

    def _people(self) -> str:
        if self._play is None:
            return ""
        seating = self._play.seating
        chips = [
            chip(seat.name, PLACES[seating.where(seat)], kit.badge(seat), away=seating.where(seat) == "away")
            for seat in seating.seats
        ]
        chips += [chip(name, "next in line", away=True) for name in seating.watching]
        head = f"{self._play.title}: {len(seating.seats)} of up to {MOST[seating.kind]} players"
        return f'<h3>{head}</h3><ul class="dg-chips">{"".join(chips)}</ul>' if chips else f"<h3>{head}</h3>"

    def _show(self) -> None:
        is_open, session = self.join_panel.is_open, self.session
        before, session.remote = session.remote, self._seating.remote if is_open else ()
        if before and not is_open and session.game and session.panel:
            session.panel.open(session.game)
        if is_open:
            self._roster.show([*(seat.name for seat in self._seating.seats), *self._seating.watching])
        kit.show(self._waiting, self._gathering)
        kit.show(self._change, session.game)
        kit.show(self._to_class, is_open and not self._seating.room.members)
        kit.show(self._carry_on, self._interrupted)
        self._start.description = "Start a new game" if self._interrupted else "Start"
        for look in ("primary", "big"):
            kit.set_class(self._start, look, not self._interrupted)
        way = self.join_panel.way
        kit.show(self._alone, self._gathering and (way is None or way.reach == "this computer"))
        self.join_panel.refresh()
