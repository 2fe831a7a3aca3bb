"""A room for a lesson: the teacher's screen says what phones are asked, and gets each answer once.

    room = LessonRoom(screen, "lesson-1")
    screen.show(room.widget)
    room.ask("predict", asks.Choice("Which move is likeliest?", ["4", "5", "6"], deliver))

- Phones are asked one thing at a time: each `ask` replaces the last. Call it whether or not a
  room is open; a phone that joins late gets the current one.
- `key` names a question. Asking under the same key again goes on where each phone left off, also after the
  kernel has died, so nothing is delivered twice. A new key starts afresh. Keep what you are given: it is
  not delivered again.
- A callback's first argument is an anonymous id that stays the same for a phone. Callbacks run on the
  kernel's loop, one at a time, and the phone waits for them: store the answer, and draw charts in
  `on_change`, which runs once after a burst. A callback that raises a DreamGamesError refuses the answer,
  and the phone shows the message.
- All text is plain text. Students appear under made-up aliases, and the theme is `friends`.
"""

from collections.abc import Callable

from dreamgames.rooms import asks
from dreamgames.rooms.finder import RoomFinder
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.lesson import LessonOnPhones
from dreamgames.rooms.room import Room, notebook_key
from dreamgames.rooms.roster import class_roster
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

_rooms_here: dict[str, Room] = {}


class LessonRoom:
    """`widget` is an "Open a room" button, then the QR code, the link, the phones, lock and close.

    `topic` tells this notebook's rooms apart. An open room comes back by itself when the cell is run
    again, in this kernel or after a restart.
    """

    def __init__(self, screen: Screen, topic: str = "lesson", title: str = "Probability") -> None:
        self._screen, self._key = screen, notebook_key(topic)
        self._lesson = LessonOnPhones(topic, title)
        self._watchers: list[Callable[[], object]] = []
        self._finder = RoomFinder(screen, topic, self._entered)
        self.join_panel = JoinPanel(screen, self._finder, self.open, note=self._lesson.progress)
        self.widget: kit.Widget = self.join_panel.widget
        self._finder.find(self._key, take_over=self._key in _rooms_here and _rooms_here[self._key].is_open)

    @property
    def is_open(self) -> bool:
        return self._finder.room is not None

    @property
    def url(self) -> str | None:
        return self._finder.url

    @property
    def phones(self) -> int:
        """How many have joined."""
        return len(self._finder.room.members) if self._finder.room else 0

    def open(self) -> None:
        """What the button does. If no room is possible, the widget says why."""
        self._finder.open()

    def close(self) -> None:
        self._finder.close()

    def on_change(self, watcher: Callable[[], object]) -> None:
        """Call `watcher` shortly after answers arrive, phones come or go, or the room opens or closes."""
        self._watchers.append(watcher)

    def _entered(self, room: Room) -> None:
        _rooms_here[self._key] = room
        room.watchers.append(self._changed)
        self._lesson.enter(room)
        self.join_panel.fill(class_roster(self._screen, room))

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()

    def ask(self, key: str, ask: asks.Ask) -> None:
        self._lesson.ask(key, ask)

    def say(self, head: str, words: str = "") -> None:
        """Ask nothing, and show a message."""
        self.ask("", asks.Notice(head, words))

    def refresh(self) -> None:
        """Draw every phone's screen again, as when answers that were held back can be marked."""
        if self._finder.room:
            self._finder.room.refresh()
