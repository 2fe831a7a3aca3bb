"""A room for a lesson: the teacher's screen says what phones are asked, and gets each answer once.

    room = LessonRoom(screen, "lesson-1")
    screen.show(room.widget)
    room.ask("predict", asks.Choice("Which move is likeliest?", ["4", "5", "6"], deliver))

- Phones are asked one thing at a time: each `ask` or `say` replaces the last. Call them whether or not a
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

from collections.abc import Callable, Sequence

from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.rooms import asks
from dreamgames.rooms.asks import Guess
from dreamgames.rooms.finder import RoomFinder
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.lesson import LessonOnPhones
from dreamgames.rooms.quick_games import Games
from dreamgames.rooms.room import Room, notebook_key
from dreamgames.rooms.roster import class_roster
from dreamgames.table.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

__all__ = ["Guess", "LessonRoom"]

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

    def refresh(self) -> None:
        """Draw every phone's screen again, as when answers that were held back can be marked."""
        if self._finder.room:
            self._finder.room.refresh()

    def say(self, head: str, words: str = "") -> None:
        """Ask nothing, and show a message."""
        self._lesson.ask("", asks.Notice(head, words))

    def ask_choice(
        self, key: str, question: str, labels: Sequence[str], on_answer: Callable[[str, int], object]
    ) -> None:
        """A prediction that locks once sent. `on_answer(phone, index)`."""
        self._lesson.ask(key, asks.Choice(question, labels, on_answer))

    def ask_number(
        self,
        key: str,
        question: str,
        low: float,
        high: float,
        on_answer: Callable[[str, float], object],
        *,
        step: float = 1,
        unit: str = "",
    ) -> None:
        """A prediction from `low` to `high` that locks once sent. `on_answer(phone, number)`."""
        self._lesson.ask(key, asks.Number(question, low, high, on_answer, step, unit))

    def ask_spins(
        self,
        key: str,
        question: str,
        rules: Rules,
        count: int,
        on_spin: Callable[[str, Spin], object],
        *,
        real: bool = False,
    ) -> None:
        """Each phone spins the twin spinner `count` times, from a seed of its own. `on_spin(phone, spin)`.

        With `real`, it enters the faces of real spinners instead.
        """
        self._lesson.ask(key, asks.Spins(question, rules, count, real, on_spin))

    def ask_sequence(
        self,
        key: str,
        question: str,
        labels: Sequence[str],
        length: int,
        on_answer: Callable[[str, list[int]], object],
    ) -> None:
        """Each phone makes `length` taps among `labels`, such as fake spins. `on_answer(phone, indexes)`."""
        self._lesson.ask(key, asks.Taps(question, labels, length, on_answer))

    def ask_guesses(
        self,
        key: str,
        question: str,
        rounds: int,
        on_guess: Callable[[str, Guess], str],
        *,
        labels: Sequence[str] | None = None,
    ) -> None:
        """Round after round, each phone chooses among `labels`, or else among three dealt bandmates.

        `on_guess(phone, guess)` decides what it meant, and returns the words that the phone then shows.
        """
        self._lesson.ask(key, asks.Guesses(question, rounds, labels, on_guess))

    def ask_games(
        self,
        key: str,
        question: str,
        rules: Rules,
        on_game: Callable[[str, DreamDate], object],
        *,
        bots: Sequence[str] = ("greedy", "greedy", "greedy"),
        count: int = 1,
    ) -> None:
        """Each phone plays `count` whole games against `bots`, who take no time. `on_game(phone, game)`.

        The game is over when it is delivered. The student is "You" in it, in a place drawn by lot.
        """
        self._lesson.ask(key, Games(question, rules, bots, count, on_game))

    def ask_text(self, key: str, question: str, check: Callable[[str, str], tuple[bool, str]]) -> None:
        """A typed answer. `check(phone, text)` returns whether that settles it, and the words to show."""
        self._lesson.ask(key, asks.Typed(question, check))
