"""Opens a panel's room, and finds it again after a restart, a reload or a cell that is run again."""

import secrets
from collections.abc import Callable
from urllib.parse import urlsplit

from dreamgames.rooms import address
from dreamgames.rooms.link import RoomError
from dreamgames.rooms.room import Room, notebook_key
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen


class RoomFinder:
    """`entered` is given each room that is opened or found, and has to run an activity in it.

    The browser's tab keeps this panel's key to the room, for the panel that next takes its place.
    `follows_a_panel` once the tab has shown such a key. `problem` says why no room could be opened, and
    `watchers` hear of every change. The owner of `lasting` rooms knows their codes, and finds them itself.
    """

    def __init__(
        self, screen: Screen, topic: str, entered: Callable[[Room], object], *, lasting: bool = False
    ) -> None:
        self._lasting = lasting
        self._screen, self._topic, self._entered = screen, topic, entered
        self._latest: Room | None = None
        self._own_key = f"panel:{secrets.token_hex(8)}"
        self._shown_before = self.follows_a_panel = False
        self.problem = ""
        self.watchers: list[Callable[[], object]] = []
        screen.on_page(self._page_shown)

    @property
    def room(self) -> Room | None:
        """The room, while it is open."""
        return self._latest if self._latest and self._latest.is_open else None

    @property
    def why_closed(self) -> str:
        return self.problem or (self._latest.why_closed if self._latest else "")

    @property
    def way_in(self) -> address.WayIn | None:
        if self.room is None:
            return None
        page = self._screen.page
        public = f"{page.origin}{page.base_url}" if page and page.origin.startswith("http") else None
        return address.way_in(self.room.code, self.room.server_url, public, self.room.network)

    @property
    def url(self) -> str | None:
        return way.url if (way := self.way_in) else None

    def open(self, topic: str | None = None) -> None:
        """A room on `topic` that this notebook left behind, or else a new one."""
        self._open(notebook_key(topic or self._topic))

    def open_lasting(self, code: str, *, take_over: bool) -> None:
        """The room whose link has `code`. With `take_over`, even if it has a host."""
        self._open(code, code, take_over)

    def _open(self, key: str, code: str = "", take_over: bool = False) -> None:
        if self.room:
            return
        try:
            room = Room(key, self._screen.report, self._own_key, take_over=take_over, code=code)
        except RoomError as problem:
            self.problem = str(problem)
            self._screen.announce(self.problem)
            self._changed()
        else:
            self._enter(room)

    def find(self, key: str, *, take_over: bool = False) -> None:
        """Move to the room with `key` if there is one. With `take_over`, even if it has a host."""
        try:
            room = Room(key, self._screen.report, self._own_key, create=False, take_over=take_over)
        except RoomError:
            return
        if room.is_open:
            left = self.room
            self.close()
            self._enter(room)
            if left and (listening := urlsplit(left.network or "").hostname) and not room.network:
                room.listen(listening)

    def close(self) -> None:
        if self.room:
            self.room.close()

    def _enter(self, room: Room) -> None:
        self._latest, self.problem = room, ""
        room.watchers.append(self._changed)
        self._entered(room)
        self._leave_key()
        self._changed()

    def _changed(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def _tab_key(self, page: Page) -> str:
        return f"room:{self._topic}:{page.place}"

    def _leave_key(self) -> None:
        if self.room and self._screen.page:
            self._screen.store(self._tab_key(self._screen.page), self._own_key, for_tab=True)

    def _page_shown(self, page: Page) -> None:
        last_panels = None if self._shown_before else page.stored_for_tab.get(self._tab_key(page))
        self._shown_before, self.follows_a_panel = True, bool(last_panels)
        in_use = self.room and (self.room.members or self.room.here)
        if last_panels and not in_use and not self._lasting:
            self.find(last_panels, take_over=True)
        self._leave_key()
        self._changed()
