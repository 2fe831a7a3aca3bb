"""The moves on offer after a spin: their words and their buttons."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from dreamgames.engine.board import DIRECTIONS, HOUSE
from dreamgames.engine.dream_date_view import Option
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital, house_words
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

# Either spinner or both, either way round.
_MOST = 6
_KEYS = {"clockwise": "arrowright", "counterclockwise": "arrowleft"}


def in_order(options: Iterable[Option]) -> tuple[Option, ...]:
    """Counterclockwise first, as its key is on the left, and the shortest first."""
    return tuple(sorted(options, key=lambda way: (way.direction == "clockwise", way.steps)))


def _from_locket(game: DreamDate) -> bool:
    return game.position(game.turn).path == "locket"


def move_words(game: DreamDate, option: Option) -> str:
    """For a move that the game is waiting for."""
    return game.view(game.turn).words_for(option)


def outcome(game: DreamDate, option: Option) -> str:
    if option.kind is None:
        return house_words(game) if option.position == HOUSE and _from_locket(game) else "no card"
    if option.needed:
        return f"{option.kind}, a new card!"
    return f"{option.kind}, which the table has" if option.new_card else f"{option.kind}, which you have"


class Ways:
    """The nth button has the key n. An arrow key works too, where only one move goes its way."""

    def __init__(self, screen: Screen, move: Callable[[Option], None]) -> None:
        self._move = move
        self._options: tuple[Option, ...] = ()
        self._buttons = [
            screen.button("", partial(self._press, index), "way next named hidden", key=str(index + 1))
            for index in range(_MOST)
        ]
        self.widget = kit.row(*self._buttons, css="ways hidden")

    def _press(self, index: int) -> None:
        if index < len(self._options):
            self._move(self._options[index])

    def lock(self) -> None:
        for button in self._buttons[: len(self._options)]:
            button.disabled = True

    def offer(self, game: DreamDate, options: Iterable[Option]) -> None:
        self._game, self._options = game, in_order(options)
        kit.show(self.widget, self._options)
        if self._options:
            self.annotate({})

    def annotate(self, notes: Mapping[Option, str]) -> None:
        if not self._options:
            return
        going = [] if _from_locket(self._game) else [way.direction for way in self._options]
        kit.set_class(self.widget, "two-rows", len(self._options) > 3)
        for button in self._buttons[len(self._options) :]:
            kit.show(button, False)
        for button, option in zip(self._buttons, self._options, strict=False):
            move = capital(move_words(self._game, option))
            more = filter(None, (capital(outcome(self._game, option)), notes.get(option)))
            lines = [f"Move {option.steps}" if self._game.rules.picks else move, *more]
            # One message for each button.
            with button.hold_sync():
                button.description, button.tooltip = "\n".join(lines), ". ".join([move, *lines[1:]])
                button.disabled = False
                kit.show(button)
                kit.set_class(button, "primary", option.needed)
                kit.set_class(button, "forward", not going)
                for direction in DIRECTIONS:
                    mine = bool(going) and direction == option.direction
                    kit.set_class(button, direction, mine)
                    kit.set_class(button, f"key-{_KEYS[direction]}", mine and going.count(direction) == 1)
