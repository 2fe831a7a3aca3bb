"""Whose turn it is, and the buttons for it."""

from collections.abc import Callable

import ipywidgets

from dreamgames.engine.dream_date import State, could_strike, lost_gifts, wanted
from dreamgames.engine.dream_date_view import Option
from dreamgames.engine.spinners import Face
from dreamgames.errors import IllegalActionError
from dreamgames.games.dream_date.ways import Ways
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital, hour_words, house_words
from dreamgames.widgets import kit
from dreamgames.widgets.game_panel import prompt
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted


def _goal(game: DreamDate, state: State) -> str:
    if state.positions[state.turn].path != "locket":
        return f"Land on a new {game.words.date}."
    if game.rules.together and set(wanted(state)).intersection(game.rules.gifts).difference(
        lost_gifts(state)
    ):
        return "Collect the gifts: there is no way back."
    return f"Head for {house_words(game)}."


def _advice(game: DreamDate, state: State) -> str:
    if state.phase == "opening":
        return "The highest spin starts. A clock beats every number."
    if state.phase == "move" and state.spin:
        last = "Last move of the night! " if state.hour == game.rules.hours else ""
        if game.rules.picks and not state.spin.clocks:
            if state.spin.left == state.spin.right:
                return f"Move {state.spin.left} or {state.spin.steps}: pick a lit space."
            return f"{state.spin.left}, {state.spin.right} or both? Pick a lit space."
        return f"{last}Move {state.spin.steps}: pick a lit space."
    goal = _goal(game, state)
    if could_strike(game.rules, state.phase, state.hour):
        return f"One clock will strike midnight! {goal}"
    left = counted(game.rules.hours - state.hour, "hour")
    return f"{capital(hour_words(game, state.hour))}, {left} to go. {goal}"


class Controls:
    def __init__(
        self,
        screen: Screen,
        settings: GameSettings,
        spin: Callable[[tuple[Face, ...]], None],
        move: Callable[[Option], None],
        extras: kit.Widget,
    ) -> None:
        self._settings = settings
        self._faces_needed = 2
        self._prompt = kit.markup()
        self._spin = screen.button("Spin", lambda: spin(self._whole_spin()), "primary big next spin", key="s")
        self._faces = [
            kit.field(ipywidgets.Dropdown(description=f"{side} spinner"), "grow")
            for side in ("Left", "Right")
        ]
        for box in self._faces:
            screen.observe(box, lambda _: self._label_spin())
        self._real = kit.row(*self._faces, css="real hidden")
        self.ways = Ways(screen, move)
        self._act = kit.row(self._real, self._spin, self.ways.widget, css="act")
        self.widget = kit.column(self._prompt, extras, self._act)

    def open(self, game: DreamDate) -> None:
        self._game = game
        kit.set_class(self._act, "picking", game.rules.picks)
        for box, spinner in zip(self._faces, game.rules.spinners, strict=True):
            box.options = [("Pick", ""), *((str(face), face) for face in dict.fromkeys(spinner))]
            box.index = 0

    @property
    def real_spinners(self) -> bool:
        """Today's date has the same spins for everyone."""
        return self._settings.real_spinners and not self._game.day

    def _entered(self) -> tuple[Face, ...]:
        boxes = self._faces[: self._faces_needed] if self.real_spinners else []
        return tuple(box.value for box in boxes if box.value)

    def _whole_spin(self) -> tuple[Face, ...]:
        """No faces at all make a spin on screen."""
        faces = self._entered()
        if 0 < len(faces) < self._faces_needed:
            missing = "right" if self._faces[0].value else "left"
            raise IllegalActionError(f"Choose what the {missing} spinner shows too, then enter the spin.")
        return faces

    def _label_spin(self) -> None:
        on_screen = "Spin on screen" if self.real_spinners else "Spin"
        self._spin.description = "Enter this spin" if self._entered() else on_screen

    def clear_faces(self) -> None:
        for box in self._faces:
            box.index = 0

    def lock(self) -> None:
        """The first thing that a click changes."""
        self._spin.disabled = True
        self.ways.lock()

    def show(
        self, game: DreamDate, state: State, options: tuple[Option, ...], *, ready: bool, remote: bool
    ) -> None:
        """`ready` means that a person at this screen may act now."""
        seat = game.seats[state.turn]
        title = f"{seat.name} spins to start" if state.phase == "opening" else f"{seat.name}’s turn"
        if len(game.seats) == 1 and not seat.is_bot:
            title = f"Turn {state.turns + (state.phase != 'move')}"
        advice = f"Playing from a phone. {_advice(game, state)}" if remote else _advice(game, state)
        if seat.is_bot and state.phase == "move" and not ready:
            advice = "Choosing a move…"
        self._prompt.value = prompt(title, advice, seat)
        choosing = ready and bool(options)
        self.ways.offer(game, options if choosing else ())
        self._spin.disabled = choosing or not ready
        kit.show(self._spin, not choosing)
        kit.show(self._real, self.real_spinners and not choosing and not remote)
        self._faces_needed = 1 if state.phase == "opening" else 2
        kit.show(self._faces[1], self._faces_needed == 2)
        self._label_spin()
