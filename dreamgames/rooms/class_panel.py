"""Class mode's big screen: choose whom to guess, watch the sheets come in, and reveal."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.errors import IllegalActionError
from dreamgames.rooms import class_markup
from dreamgames.rooms.class_game import THEME, ClassGame, Target
from dreamgames.rooms.class_phone import ClassPlay
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.room import Room, notebook_key
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

TARGETS: dict[Target, str] = {
    "favourite": "The class’s favourite",
    "bot": "A bot",
    "volunteer": "A volunteer",
}
_AT_THE_SCREEN = ("Someone at this screen", "")


class ClassPanel:
    def __init__(self, screen: Screen, seed: int | None = None, tools: Sequence[kit.Widget] = ()) -> None:
        self._screen, self._seed = screen, seed
        self._play: ClassPlay | None = None
        self._said = ""
        self.join_panel = JoinPanel(screen, self.open, tools=tools)
        self._target = ButtonGroup[Target](
            screen, "Everyone guesses", TARGETS, "favourite", lambda _: self._show()
        )
        self._volunteer = kit.field(
            ipywidgets.Dropdown(description="Volunteer (students offer on their phones)")
        )
        start = self._button("Start", self._start, "primary big next")
        self._setup = kit.column(
            kit.html("<h3>Everyone guesses the picks of</h3>"),
            self._target.widget,
            self._volunteer,
            kit.row(start),
        )
        self.join_panel.extras.children = [self._setup]
        self._stage, self._count = kit.html(), kit.html(css="grow")
        self._reveal = self._button("Reveal", ClassGame.reveal, "primary big next", "r")
        self._told = [
            self._button("", partial(ClassGame.reveal, told=stand), "primary") for stand in range(STANDS)
        ]
        self._next = self._button("Next round", ClassGame.next_round, "primary big next", "n")
        self._finish = self._button("Finish", ClassGame.finish, "small")
        self._again = self._button("New game", ClassGame.gather, "primary big next")
        buttons = (
            self._reveal,
            *self._told,
            self._next,
            self._again,
            self._finish,
        )
        self._playing = kit.column(
            self._stage, kit.row(self._count, *buttons, css="class-controls"), css="fold"
        )
        self.widget = kit.column(self.join_panel.widget, self._playing)
        screen.on_page(lambda _: self._look_again())
        self._show()

    def open(self) -> None:
        self._screen.set_theme(THEME.name)
        if not self.join_panel.is_open:
            self._connect(create=True)

    def _look_again(self) -> None:
        """On a reload of the app, the last kernel may leave its room only after this one has started."""
        empty = self.join_panel.room
        if empty and empty.is_open and not (empty.here or empty.members):
            self._connect(create=False)
            if self.join_panel.room is not empty:
                empty.close()

    def _connect(self, *, create: bool) -> None:
        make = partial(Room, notebook_key("class"), self._screen.report, create=create)
        if room := self.join_panel.connect(make, quiet=not create):
            self._play = ClassPlay(room, self._seed)
            room.watchers.append(self._show)
            room.on_removed.append(self._play.game.forget)
            room.run(self._play)
            self.join_panel.unfold(self._play.game.state.phase == "gathering")
        self._show()

    def _button(self, label: str, action: Callable[[ClassGame], None], css: str, key: str = "") -> kit.Widget:
        def press() -> None:
            if self._play:
                action(self._play.game)
                self._play.room.refresh()
                self.join_panel.unfold(self._play.game.state.phase == "gathering")
                self._show()
                self._screen.scroll_into_view()

        return self._screen.button(label, press, css, key=key)

    def _start(self, game: ClassGame) -> None:
        if not (self._play and self._play.room.members):
            raise IllegalActionError("Nobody has joined yet. Ask the class to scan the code.")
        game.start(self._target.value, self._play.room.phone_of(self._volunteer.value or "") or "")

    def _show(self) -> None:
        play = self._play if self.join_panel.is_open else None
        phase = play.game.state.phase if play else None
        kit.show(self._setup, phase == "gathering")
        kit.show(self._playing, phase not in (None, "gathering"))
        if play and phase == "gathering":
            self._show_volunteers(play)
        elif play:
            self._show_round(play.game, play.room.members)

    def _show_volunteers(self, play: ClassPlay) -> None:
        names = [play.room.members[each] for each in play.game.state.hands_up if each in play.room.members]
        options = (*((name, name) for name in names), _AT_THE_SCREEN)
        if options != self._volunteer.options:
            before = self._volunteer.value
            self._volunteer.options = options
            self._volunteer.value = before if before in names else options[0][1]
        kit.show(self._volunteer, self._target.value == "volunteer")

    def _show_round(self, game: ClassGame, aliases: dict[str, str]) -> None:
        phase = game.state.phase
        choosing = phase == "choose"
        self._stage.value = class_markup.stage(game, aliases)
        self._count.value = class_markup.count(len(game.state.picks), len(aliases)) if choosing else "<p></p>"
        kit.show(self._reveal, choosing and not game.needs_telling)
        for button, candidate in zip(self._told, game.candidates, strict=True):
            button.description = f"They picked {candidate.name}"
            kit.show(button, choosing and game.needs_telling)
        self._next.description = "Three more rounds" if game.round == ROUNDS else "Next round"
        kit.show(self._next, phase == "reveal")
        kit.show(self._finish, phase != "over")
        kit.show(self._again, phase == "over")
        if (said := " ".join(class_markup.headline(game, aliases))) != self._said:
            self._said = said
            self._screen.announce(said)
