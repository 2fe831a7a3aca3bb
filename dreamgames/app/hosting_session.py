"""A session's one room, which holds a table or class mode. It has no widget until there is a room."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from dreamgames.app.hosting_table import HostedSession, TableHost
from dreamgames.app.setup import DEFAULT_PLAYERS, Setup
from dreamgames.rooms.finder import RoomFinder
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.room import Room, notebook_key
from dreamgames.rooms.table_play import TABLE, game_key
from dreamgames.tabletop.registry import GAMES, AnyGame
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page

if TYPE_CHECKING:
    from dreamgames.games.heartthrob.class_panel import ClassPanel

CLASS_FROM_LOBBY = "class from the lobby"


def _named_players(setup: Setup) -> Sequence[Seat]:
    """The lobby's stock players stay behind, as phones bring their own names."""
    game = GAMES[setup.kind]
    seats = game.seats_for(setup.players, fewest=0, theme=setup.theme)
    if seats == game.seats_for(DEFAULT_PLAYERS):
        return ()
    return [seat for seat in seats if seat.is_bot or seat.name.casefold() != seat.colour]


class Hosting:
    def __init__(self, session: HostedSession) -> None:
        self._session = session
        self._table: TableHost | None = None
        self._class: ClassPanel | None = None
        self._class_in_front = False
        # What the host has asked for, while no room could be opened for it.
        self._wished: tuple[Setup, Sequence[Seat]] | None = None
        # Until the first page, which may bring an earlier room in place of the one opened for it.
        self._cells_wish: tuple[Setup, Sequence[Seat]] | None = None
        self._watched: list[object] = []
        self.finder = RoomFinder(session.screen, TABLE, self._entered)
        session.on_game.append(self._game_opened)
        session.screen.on_page(self._page_shown)

    @cached_property
    def _join_panel(self) -> JoinPanel:
        screen = self._session.screen
        self._to_class = screen.button("Back to class mode", self._show_class, "small primary hidden")
        self._alone = kit.row(screen.button("Play on one screen", self._do_without), css="hidden")
        panel = JoinPanel(screen, self.finder, self._reopen, tools=[self._to_class])
        self._session.banner.children = [panel.widget, self._alone]
        self.finder.watchers.append(self._refresh)
        return panel

    def gather(self, setup: Setup) -> None:
        """The lobby's button."""
        if not self.finder.room:
            self.finder.find(notebook_key(CLASS_FROM_LOBBY))
        self._gather(setup, _named_players(setup))

    def gather_for_cell(self, setup: Setup, invited: Sequence[Seat]) -> None:
        self._gather(setup, invited)
        self._cells_wish = setup, invited

    def _gather(self, setup: Setup, invited: Sequence[Seat]) -> None:
        """Show the waiting room. A room that is open already keeps its link and its players."""
        self.finder.open()
        room = self.finder.room
        if room and self._class and room.members:
            self._show_class()
            self._session.screen.notify(
                "Class mode has the phones. Close the room to host another game.", "info"
            )
        elif room:
            (self._table or self._host_table(room)).gather(setup, invited)
        else:
            self._wished = setup, invited
            self._session.show()
            self._join_panel.unfold(True)
        self._refresh()

    def start(self, setup: Setup) -> bool:
        """Start a game with the phones in the room, and say whether there are any."""
        if not (self._table and self.finder.room and self.finder.room.members):
            return False
        self._table.start_with(setup, _named_players(setup))
        self._refresh()
        return True

    def rematch(self) -> bool:
        """Start the next game if the room has latecomers to seat in it, and say whether it has."""
        return bool(self._table and self.finder.room and self._table.rematch())

    def rejoin(self, game: AnyGame) -> None:
        """If a room was playing `game`, the same phones carry on."""
        if not self.finder.room:
            self.finder.find(game_key(game.id), take_over=True)

    def open_room(self) -> None:
        """For the game that is on the table."""
        self.finder.open()
        self._join_panel.refresh()

    def _reopen(self) -> None:
        if self._class_in_front:
            self._host_class()
        elif self._session.game:
            self.open_room()
        else:
            self._gather(*self._wished or (self._table.setup if self._table else Setup(), ()))

    def _entered(self, room: Room) -> None:
        self._wished = None
        if CLASS_FROM_LOBBY in room.recalled:
            self._host_class()
            return
        table = self._host_table(room)
        if game := self._session.game:
            self._follow(table, game)
            table.reseated()
        elif self._cells_wish:
            table.gather(*self._cells_wish)
        elif table.place == "waiting room":
            table.gather(table.setup)
        else:
            self._session.to_lobby()

    def _host_table(self, room: Room) -> TableHost:
        self._class, self._class_in_front = None, False
        self._table = TableHost(self._session, self._join_panel, room, self._host_class)
        return self._table

    def _host_class(self) -> None:
        from dreamgames.games.heartthrob.class_panel import ClassPanel

        seed = self._table.setup.seed if self._table else None
        self.finder.open()
        if room := self.finder.room:
            self._table = None
            self._class = ClassPanel(self._session.screen, self._join_panel, room, CLASS_FROM_LOBBY, seed)
            self._show_class()

    def _show_class(self) -> None:
        if self._class:
            if self._session.game:
                self._session.to_lobby()
            self._class_in_front = True
            self._session.show(self._class.widget)
            self._class.come_forward()
            self._refresh()

    def _do_without(self) -> None:
        self.finder.close()
        self._session.to_lobby()

    def _game_opened(self, game: AnyGame | None) -> None:
        self._class_in_front, self._wished = False, None
        room, table = self.finder.room, self._table
        if game and room and table and not room.members and table.play.game_id != game.id:
            self.finder.find(game_key(game.id), take_over=True)
        if self.finder.room and self._table:
            self._follow(self._table, game)
        elif self.finder.room:
            self._join_panel.unfold(False)
        if self._session.banner.children:
            self._refresh()
            # The offer of another room stays on the screen where the last one closed.
            kit.show(self._session.banner, self.finder.room)

    def _follow(self, table: TableHost, game: AnyGame | None) -> None:
        table.follow(game)
        if (panel := self._session.panel) and panel not in self._watched:
            self._watched.append(panel)
            panel.on_shown(self._screen_caught_up)

    def _screen_caught_up(self) -> None:
        if self.finder.room and self._table and self._table.play.phones:
            self._table.play.phones.catch_up()

    def _page_shown(self, page: Page) -> None:
        self._cells_wish = None
        # Every load of the app carries on, but a room that another notebook left is not this one's past.
        if page.carrying_on and self.finder.follows_a_panel and self.finder.room:
            if self._table:
                self._table.come_back()
            self._show_class()

    def _refresh(self) -> None:
        self._join_panel.refresh()
        if self.finder.room or self._wished:
            kit.show(self._session.banner)
        if self._table:
            self._table.refresh()
        way = self.finder.way_in
        waiting = self._wished or (self._table and self._table.place == "waiting room")
        kit.show(self._alone, waiting and (way is None or way.reach == "this computer"))
        kit.show(self._to_class, self._class and not self._class_in_front)
