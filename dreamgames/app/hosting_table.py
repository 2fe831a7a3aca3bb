"""A table in a room: the waiting room, and the phones' part in each game that the session opens."""

from collections.abc import Callable, Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any, Literal, Protocol

import ipywidgets

from dreamgames.app.autosave_store import AutosaveStore
from dreamgames.app.setup import DEFAULT_PLAYERS, Setup
from dreamgames.content.themes import theme_named
from dreamgames.engine.chance import next_seed
from dreamgames.errors import SetupError
from dreamgames.games.shelf import ShelvedGame
from dreamgames.render.html import Markup, tag
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.room import Room
from dreamgames.rooms.roster import PlayerControl, Roster, chip
from dreamgames.rooms.table_play import PLACES, TABLE, TablePlay
from dreamgames.tabletop import saves
from dreamgames.tabletop.registry import GAMES, AnyGame
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.widgets.game_panel import GamePanel
from dreamgames.widgets.screen import Screen
from dreamgames.wording import listed

Place = Literal["waiting room", "game", "lobby"]


class HostedSession(Protocol):
    """What a room needs of the session that it is part of."""

    screen: Screen
    autosaves: AutosaveStore
    game: AnyGame | None
    panel: GamePanel[Any] | None
    remote: Collection[str]
    on_game: list[Callable[[AnyGame | None], object]]
    banner: kit.Widget

    def show(self, *widgets: kit.Widget) -> None: ...

    def start(self, setup: Setup) -> None: ...

    def open(self, game: AnyGame) -> None: ...

    def to_lobby(self) -> None: ...


def _kept(setup: Setup) -> dict[str, Any]:
    """A game that has not begun holds all of a setup that is not the players."""
    return {"game": replace(setup, players=DEFAULT_PLAYERS).new_game().save_text(), "seed": setup.seed}


def _recalled(kept: dict[str, Any]) -> Setup:
    return replace(Setup.of(saves.read_save(kept["game"].encode(), "The room’s game")), seed=kept["seed"])


class TableHost:
    """The room's memo holds the seats, the setup and the host's place, so all three come back."""

    def __init__(
        self, session: HostedSession, join_panel: JoinPanel, room: Room, to_class: Callable[[], object]
    ) -> None:
        self._session, self._join_panel, self._room = session, join_panel, room
        self._as_left = deepcopy(room.recalled.get(TABLE, {}))
        self.play = TablePlay(room)
        self._seating = seating = self.play.seating
        seating.reseated = self.reseated
        self.setup = _recalled(self.play.plan["setup"]) if self.play.plan else Setup()
        self._seats_shown: tuple[Seat, ...] = ()
        self._too_few = False
        self._stand_ins: dict[str, kit.Widget] = {}
        saved = session.autosaves.on_disk() if self.play.game_id else []
        self._interrupted = next((each for each in saved if each.record.id == self.play.game_id), None)
        screen = session.screen
        self._name = kit.field(
            ipywidgets.Text(description="Someone with no phone", placeholder="Name"), "grow"
        )
        screen.on_enter(self._name, self._add_person)
        adding = kit.row(
            self._name,
            screen.button("Add", self._add_person, "small", name="Add someone with no phone"),
            screen.button("Add a bot", seating.add_bot, "small"),
            css="roster",
        )
        self._carry_on = screen.button("Carry on with the game", self._resume, "primary big next")
        self._start = screen.button("Start", self.start, "primary big next")
        self._to_class = screen.button("Class mode, for up to 60", to_class, "small")
        self._waiting = kit.column(adding, kit.row(self._carry_on, self._start, self._to_class), css="gather")
        self._change = kit.row(screen.button("New game with other players", self._regather, "small"))
        self._plan(self.setup, self.play.plan.get("place", "waiting room"))
        room.run(self.play)
        join_panel.fill(self._roster(), self._waiting, self._change)

    @property
    def place(self) -> Place:
        place: Place = self.play.plan["place"]
        return place

    def _plan(self, setup: Setup, place: Place) -> None:
        kept = self.play.plan["setup"] if self.play.plan and setup is self.setup else _kept(setup)
        self.setup, self.play.plan = setup, {"setup": kept, "place": place}
        if place != "game" or self._session.game is None:
            self.play.gather(GAMES[setup.kind], theme_named(setup.theme))
        self._room.refresh()

    def gather(self, setup: Setup, invited: Sequence[Seat] = ()) -> bool:
        """Show the waiting room. Says whether the table has room for all of the `invited`."""
        if self._session.game:
            self._session.to_lobby()
        self._plan(setup, "waiting room")
        if left_out := self._seating.invite(invited):
            self._session.screen.notify(
                f"The table is full, so there is no seat for {listed(left_out)}.", "info"
            )
        self._session.screen.set_theme(setup.theme)
        self._session.show()
        self._join_panel.unfold(True, scroll=True)
        self.refresh()
        return not left_out

    def come_back(self) -> None:
        """To where the last kernel was, whatever the cell has asked for since."""
        plan = self._as_left.get("plan")
        if plan is None or (plan["place"] != "waiting room" and self._session.game):
            return
        self._seating.recall(self._as_left)
        self.gather(_recalled(plan["setup"]))
        if plan["place"] == "game":
            self._resume()
        elif plan["place"] == "lobby":
            self._session.to_lobby()

    def start_with(self, setup: Setup, invited: Sequence[Seat]) -> None:
        """The phones and the `invited` play at once, unless they are too many or too few."""
        self._plan(setup, "lobby")
        if invited:
            self._seating.keep_only_phones()
        if self.gather(setup, invited) and len(self._seating.seats) >= GAMES[setup.kind].fewest_players(
            setup.rules
        ):
            self.start()

    def start(self) -> None:
        seats = self._seating.seats
        if len(seats) < GAMES[self.setup.kind].fewest_players(self.setup.rules):
            self._too_few = True
            raise SetupError("A game needs two players. Wait for another phone, or add a bot.")
        self._session.start(replace(self.setup, players=seats))
        self._join_panel.unfold(False)

    def rematch(self) -> bool:
        """Start the next game if there are latecomers to seat in it, and say whether there were."""
        game = self._session.game
        if not (game and game.phase == "over" and self._seating.watching and self._seating.places_next_game):
            return False
        self._plan(replace(Setup.of(game), seed=next_seed(game.seed)), "waiting room")
        self.start()
        return True

    def _regather(self) -> None:
        self.gather(self.setup)

    def _add_person(self) -> None:
        self._seating.add_person(self._name.value)
        self._name.value = ""

    def _resume(self) -> None:
        if self._interrupted:
            self._session.open(saves.checked_game(self._interrupted.record, "That autosave", None))

    def follow(self, game: AnyGame | None) -> None:
        """The session has opened `game`, or with None the lobby."""
        if game is None:
            self._plan(self.setup, "lobby")
            self._join_panel.unfold(False)
        else:
            first, met = self._seating.game is None, self.play.game_id == game.id
            self._interrupted, self._seats_shown = None, game.seats
            # With no seed, which would deal the same game again.
            self._plan(Setup.of(game), "game")
            phones = self.play.phones
            if phones is None or phones.game is not game:
                phones = ShelvedGame(game.kind).phone.ON_PHONES(
                    game, self._session.panel, self._room, self.play.kept
                )
            self.play.follow(phones)
            if first:
                self._join_panel.unfold(bool(self._seating.free) and not met)
        self.refresh()

    def reseated(self) -> None:
        game, panel = self._session.game, self._session.panel
        self.refresh()
        if game and game.seats != self._seats_shown:
            self._session.open(game)
        elif game and panel:
            panel.open(game)
            if not self._seating.free:
                self._join_panel.unfold(False)
                self._session.screen.scroll_into_view()

    def _roster(self) -> Roster:
        seating = self._seating

        def where(name: str) -> str | None:
            return seating.where(seat) if (seat := seating.seat(name)) else None

        def can_cover(name: str) -> bool:
            return seating.game is not None and where(name) not in (None, "bot")

        def can_free(name: str) -> bool:
            return where(name) not in (None, "free") and (seating.game is not None or where(name) != "bot")

        def can_remove(name: str) -> bool:
            return seating.game is None or self._room.phone_of(name) is not None

        def names() -> list[str]:
            return [*(seat.name for seat in seating.seats), *seating.watching]

        controls = [
            PlayerControl("Let a bot play", seating.set_bot, can_cover),
            PlayerControl("Free the seat", seating.set_free, can_free),
            PlayerControl("Remove", seating.remove, can_remove),
        ]
        return Roster(self._session.screen, names, self._everyone, seating.rename, controls)

    def _everyone(self) -> Markup:
        seating = self._seating
        chips = [
            chip(seat.name, PLACES[seating.where(seat)], kit.badge(seat), away=seating.where(seat) == "away")
            for seat in seating.seats
        ]
        chips += [chip(name, "next in line", away=True) for name in seating.watching]
        head = tag("h3", f"{self.play.title}: {len(seating.seats)} of up to {seating.most} players")
        return head + tag("ul", *chips, css="dg-chips") if chips else head

    def _offer_stand_ins(self, panel: GamePanel[Any]) -> None:
        """For each absent phone that the game is waiting for."""
        seating, phones = self._seating, self.play.phones
        awaited = phones.waiting_for() if phones and self._room.is_open else []
        absent = [
            seat.name for seat in seating.seats if seat.name in awaited and seating.where(seat) == "away"
        ]
        for name in set(absent) - self._stand_ins.keys():
            cover = partial(seating.set_bot, name)
            self._stand_ins[name] = self._session.screen.button(f"Let a bot play for {name}", cover, "small")
        panel.turn_extras.children = [self._stand_ins[name] for name in absent]
        kit.show(panel.turn_extras, absent)

    def refresh(self) -> None:
        session, is_open = self._session, self._room.is_open
        before, session.remote = session.remote, self._seating.remote if is_open else ()
        if session.game and session.panel:
            self._offer_stand_ins(session.panel)
            if before and not is_open:
                session.panel.open(session.game)
        if self._too_few and self._seating.seats[1:]:
            self._too_few = False
            session.screen.clear_error()
        kit.show(self._waiting, self.place == "waiting room")
        kit.show(self._change, session.game)
        kit.show(self._to_class, not self._room.members)
        kit.show(self._carry_on, self._interrupted)
        self._start.description = "Start a new game" if self._interrupted else "Start"
        for look in ("primary", "big"):
            kit.set_class(self._start, look, not self._interrupted)
        self._join_panel.refresh()
