"""A secret scoresheet being filled in. It holds a choice only while its owner is looking."""

from collections.abc import Callable
from functools import partial

from dreamgames.engine.heartthrob import STANDS
from dreamgames.games.heartthrob.markup import ROOMY, name_tag
from dreamgames.render.html import join, tag
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen


class SheetLine:
    def __init__(self, screen: Screen, mark: Callable[[int], None]) -> None:
        self.label = kit.markup()
        self.buttons = [
            screen.button("", partial(mark, stand), "toggle repeat named") for stand in range(STANDS)
        ]
        self.widget = kit.row(self.label, *self.buttons, css="line")


class SheetForm:
    """The first line is the player's own pick, and each of the others is a guess.

    The `keys` stay put, and the kernel decides which line each marks, so a slow line cannot misplace one.
    """

    def __init__(
        self, screen: Screen, hand_in: Callable[[str, int, dict[str, int]], None], beside: kit.Widget
    ) -> None:
        self._screen, self._hand_in = screen, hand_in
        self._lines: list[SheetLine] = []
        self._names: list[str] = []
        self._marks: dict[int, int] = {}
        self._current = 0
        self._paper = kit.column(css="lines")
        self._done = screen.button("Hand in", self._finish, "primary next grow")
        self.widget = kit.column(self._paper, kit.row(self._done, beside), css="sheet hidden")
        marks = (
            screen.button("", partial(self.mark_current, stand), "repeat typed", key=str(stand + 1))
            for stand in range(STANDS)
        )
        self.keys = kit.row(*marks, screen.button("", self._enter, "repeat typed-enter"), css="unseen")

    @property
    def owner(self) -> str | None:
        return self._names[0] if self._names else None

    def open(self, game: Heartthrob, owner: str) -> None:
        seats = sorted(game.seats, key=lambda seat: seat.name != owner)
        self._names, self._marks, self._current = [seat.name for seat in seats], {}, 0
        crowded = len(seats) > ROOMY
        while len(self._lines) < len(seats):
            self._lines.append(SheetLine(self._screen, partial(self._mark, len(self._lines))))
        for seat, line in zip(seats, self._lines, strict=False):
            mine = seat.name == owner
            picks = join([name_tag(game, seat), tag("span", "picks", css="dg-picks")], " ")
            line.label.value = tag("b", "My pick") if mine else picks
            for button, candidate in zip(line.buttons, game.candidates, strict=True):
                button.description = candidate.name
                button.tooltip = f"{'My pick' if mine else f'{seat.name} picks'}: {candidate.name}"
        self._paper.children = [line.widget for line in self._lines[: len(seats)]]
        kit.set_class(self.widget, "crowded", crowded)
        self._redraw()
        kit.show(self.widget)
        self._screen.focus(self._lines[0].buttons[0])

    def close(self) -> None:
        kit.show(self.widget, False)
        self._names, self._marks, self._current = [], {}, 0
        self._redraw()

    def mark_current(self, stand: int) -> None:
        self._mark(self._current, stand)

    def _enter(self) -> None:
        """What Enter would do once the focus had caught up with the keys."""
        if self._done.disabled:
            self.mark_current(0)
        else:
            self._finish()

    def _mark(self, line: int, stand: int) -> None:
        if line >= len(self._names):
            return
        self._marks[line] = stand
        blank = [each for each in range(len(self._names)) if each not in self._marks]
        self._current = blank[0] if blank else line
        self._redraw()
        self._screen.focus(self._lines[blank[0]].buttons[0] if blank else self._done)

    def _redraw(self) -> None:
        for index, line in enumerate(self._lines):
            current = index == self._current and self.owner is not None
            kit.set_class(line.widget, "current", current)
            for stand, button in enumerate(line.buttons):
                with button.hold_sync():
                    button.on = self._marks.get(index) == stand
                    kit.set_class(button, "next", current and stand == 0 and index not in self._marks)
        self._done.disabled = not self._names or len(self._marks) < len(self._names)

    def _finish(self) -> None:
        owner, *others = self._names
        pick, guesses = self._marks[0], {name: self._marks[line] for line, name in enumerate(others, 1)}
        self.close()
        self._hand_in(owner, pick, guesses)
