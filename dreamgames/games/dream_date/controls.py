"""Whose turn it is, and the buttons for it."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets

from dreamgames.engine.board import DIRECTIONS
from dreamgames.engine.dream_date import State, could_strike
from dreamgames.engine.dream_date_view import Option
from dreamgames.engine.spinners import Face
from dreamgames.errors import IllegalActionError
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital, hour_words, house_words
from dreamgames.widgets import kit
from dreamgames.widgets.game_panel import prompt
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted

_KEYS = {"clockwise": "arrowright", "counterclockwise": "arrowleft"}


def outcome(option: Option) -> str:
    if option.kind is None:
        return "no card"
    return f"{option.kind}, a new card!" if option.new_card else f"{option.kind}, which you have"


def _advice(game: DreamDate, state: State) -> str:
    if state.phase == "opening":
        return "The highest spin starts. A clock beats every number."
    if state.phase == "move" and state.spin:
        last = "Last move of the night! " if state.hour == game.rules.hours else ""
        return f"{last}Move {state.spin.steps}: pick a lit space."
    goal = (
        f"Head for {house_words(game)}."
        if state.positions[state.turn].path == "locket"
        else f"Land on a new {game.words.date}."
    )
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
        move: Callable[[str], None],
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
        self._ways = {
            way: screen.button(way, partial(move, way), f"way {way} next", key=_KEYS[way])
            for way in DIRECTIONS
        }
        self._choice = kit.row(*reversed(self._ways.values()), css="ways hidden")
        self.widget = kit.column(
            self._prompt, extras, kit.row(self._real, self._spin, self._choice, css="act")
        )

    def open(self, game: DreamDate) -> None:
        for box, spinner in zip(self._faces, game.rules.spinners, strict=True):
            box.options = [("Pick", ""), *((str(face), face) for face in dict.fromkeys(spinner))]
            box.index = 0

    def _entered(self) -> tuple[Face, ...]:
        boxes = self._faces[: self._faces_needed] if self._settings.real_spinners else []
        return tuple(box.value for box in boxes if box.value)

    def _whole_spin(self) -> tuple[Face, ...]:
        """No faces at all make a spin on screen."""
        faces = self._entered()
        if 0 < len(faces) < self._faces_needed:
            missing = "right" if self._faces[0].value else "left"
            raise IllegalActionError(f"Choose what the {missing} spinner shows too, then enter the spin.")
        return faces

    def _label_spin(self) -> None:
        on_screen = "Spin on screen" if self._settings.real_spinners else "Spin"
        self._spin.description = "Enter this spin" if self._entered() else on_screen

    def clear_faces(self) -> None:
        for box in self._faces:
            box.index = 0

    def lock(self) -> None:
        """The first thing that a click changes."""
        for button in (self._spin, *self._ways.values()):
            button.disabled = True

    def show(
        self, game: DreamDate, state: State, options: tuple[Option, ...], *, ready: bool, remote: bool
    ) -> None:
        """`ready` means that a person at this screen may act now."""
        seat = game.seats[state.turn]
        title = f"{seat.name} spins to start" if state.phase == "opening" else f"{seat.name}’s turn"
        advice = f"Playing from a phone. {_advice(game, state)}" if remote else _advice(game, state)
        if seat.is_bot and state.phase == "move" and not ready:
            advice = "Choosing a direction…"
        self._prompt.value = prompt(title, advice, seat)
        choosing = ready and bool(options)
        self.label_ways(options, {})
        for button in self._ways.values():
            button.disabled = not choosing
        self._spin.disabled = choosing or not ready
        kit.show(self._choice, choosing)
        kit.show(self._spin, not choosing)
        kit.show(self._real, self._settings.real_spinners and not choosing and not remote)
        self._faces_needed = 1 if state.phase == "opening" else 2
        kit.show(self._faces[1], self._faces_needed == 2)
        self._label_spin()

    def label_ways(self, options: tuple[Option, ...], notes: Mapping[str, str]) -> None:
        for option in options:
            button = self._ways[option.direction]
            lines = (capital(option.direction), capital(outcome(option)), notes.get(option.direction))
            button.description = "\n".join(filter(None, lines))
            kit.set_class(button, "primary", option.new_card)
