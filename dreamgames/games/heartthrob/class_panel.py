"""Class mode's big screen: choose whom to guess, watch the sheets come in, and reveal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import ipywidgets

from dreamgames.engine import class_mode
from dreamgames.engine.class_mode import ClassState, Target
from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.errors import IllegalActionError
from dreamgames.games.heartthrob import class_markup
from dreamgames.games.heartthrob.class_game import THEME, bot_pick, scene_of
from dreamgames.games.heartthrob.class_phone import ClassPlay
from dreamgames.render.html import style_sheet, tag
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.room import Room
from dreamgames.rooms.roster import class_roster
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

TARGETS: dict[Target, str] = {
    "favourite": "The class’s favourite",
    "bot": "A bot",
    "volunteer": "A volunteer",
}
Rule = Callable[[ClassState], ClassState]


def _reveal(state: ClassState) -> ClassState:
    return class_mode.reveal(state, bot_pick(state) if state.target == "bot" else None)


class ClassPanel:
    """Runs class mode in one room. `widget` goes under the `join_panel`."""

    def __init__(
        self, screen: Screen, join_panel: JoinPanel, room: Room, topic: str, seed: int | None
    ) -> None:
        self._screen, self._join_panel, self._room = screen, join_panel, room
        self._play = ClassPlay(room, topic, seed)
        self._said, self._listing = "", False
        # The latest press that could not be done, whose notice goes as soon as it could.
        self._refused: Rule | None = None
        self._target = ButtonGroup[Target](screen, "Everyone guesses", TARGETS, "favourite", self._aim)
        self._volunteer = kit.field(
            ipywidgets.Dropdown(description="Volunteer (students offer on their phones)")
        )
        screen.observe(self._volunteer, self._choose_volunteer)
        self._setup = kit.column(
            kit.markup(tag("h3", "Everyone guesses the picks of")),
            self._target.widget,
            self._volunteer,
            kit.row(self._button("Start", self._start, "primary big next")),
        )
        self._stage, self._count = kit.markup(), kit.markup(css="grow")
        self._reveal = self._button("Reveal", _reveal, "primary big next", "r")
        self._told = [
            self._button("", partial(class_mode.reveal, told=stand), "primary") for stand in range(STANDS)
        ]
        self._next = self._button("Next round", class_mode.next_round, "primary big next", "n")
        self._finish = self._button("Finish", class_mode.finish, "small")
        self._again = self._button("New game", class_mode.gather, "primary big next")
        buttons = (self._reveal, *self._told, self._next, self._again, self._finish)
        styles = kit.markup(style_sheet(packaged("dreamgames.games.heartthrob", "class_mode.css")), "hidden")
        self._playing = kit.column(
            self._stage, kit.row(self._count, *buttons, css="class-controls"), css="fold"
        )
        self.widget = kit.column(styles, self._playing)
        room.watchers.append(self._show)
        room.on_removed.append(lambda phone: self._play.act(class_mode.forget, phone))
        room.run(self._play)
        join_panel.fill(class_roster(screen, room), self._setup)

    def come_forward(self) -> None:
        self._screen.set_theme(THEME.name)
        gathering = self._play.state.phase == "gathering"
        self._join_panel.unfold(gathering, scroll=gathering)
        self._show()

    def _button(self, label: str, rule: Rule, css: str, key: str = "") -> kit.Widget:
        def press() -> None:
            self._refused = rule
            self._play.act(rule)
            self._refused = None
            self._room.refresh()
            self.come_forward()
            self._screen.scroll_into_view()

        return self._screen.button(label, press, css, key=key)

    def _start(self, state: ClassState) -> ClassState:
        if not self._room.members:
            raise IllegalActionError("Nobody has joined yet. Ask the class to scan the code.")
        return class_mode.start(state)

    def _aim(self, target: Target) -> None:
        self._play.act(class_mode.set_target, target, self._play.state.volunteer)
        self._room.refresh()
        self._show()

    def _choose_volunteer(self, alias: str) -> None:
        if not self._listing:
            self._play.act(class_mode.set_target, "volunteer", self._room.phone_of(alias) or "")
            self._room.refresh()

    def _show(self) -> None:
        state, is_open = self._play.state, self._room.is_open
        if self._refused:
            with suppress(IllegalActionError):
                self._refused(state)
                self._refused = None
                self._screen.clear_error()
        kit.show(self._setup, is_open and state.phase == "gathering")
        kit.show(self._playing, is_open and state.phase != "gathering")
        if state.phase == "gathering":
            self._show_setup(state)
        else:
            self._show_round(state)

    def _show_setup(self, state: ClassState) -> None:
        aliases = self._room.members
        options = (
            *((aliases[each], aliases[each]) for each in state.hands_up),
            ("Someone at this screen", ""),
        )
        self._listing = True
        if options != self._volunteer.options:
            self._volunteer.options = options
        self._volunteer.value = aliases.get(state.volunteer, "")
        self._listing = False
        self._target.set(state.target)
        kit.show(self._volunteer, state.target == "volunteer")

    def _show_round(self, state: ClassState) -> None:
        scene = scene_of(state, self._room.members)
        view, choosing = scene.view, state.phase == "choose"
        needs_telling = state.target == "volunteer" and state.volunteer not in state.picks
        self._stage.value = class_markup.stage(scene)
        self._count.value = class_markup.count(view.handed_in, len(scene.aliases)) if choosing else tag("p")
        kit.show(self._reveal, choosing and not needs_telling)
        for button, candidate in zip(self._told, scene.candidates, strict=True):
            button.description = f"They picked {candidate.name}"
            kit.show(button, choosing and needs_telling)
        self._next.description = "Three more rounds" if view.round == ROUNDS else "Next round"
        kit.show(self._next, view.phase == "reveal")
        kit.show(self._finish, view.phase != "over")
        kit.show(self._again, view.phase == "over")
        if (said := " ".join(class_markup.headline(scene))) != self._said:
            self._said = said
            self._screen.announce(said)
