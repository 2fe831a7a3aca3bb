"""The host's controls over one player at a time."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets

from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

Action = Callable[[str], object]


class Roster:
    """Each of `actions` is a button that is given the chosen name. `offered` says which apply to a name."""

    def __init__(
        self,
        screen: Screen,
        rename: Callable[[str, str], object],
        actions: Mapping[str, Action],
        offered: Callable[[str, str], bool] = lambda name, label: True,
    ) -> None:
        self._rename, self._offered = rename, offered
        self._who = kit.field(ipywidgets.Dropdown(description="Player"), "grow")
        self._name = kit.field(ipywidgets.Text(description="New name"), "grow")
        self._buttons = {
            label: screen.button(label, partial(self._do, action), "small")
            for label, action in actions.items()
        }
        screen.observe(self._who, lambda _: self._show_buttons())
        renaming = screen.button("Rename", partial(self._do, self._give_name), "small")
        self.widget = kit.row(self._who, self._name, renaming, *self._buttons.values(), css="roster hidden")

    def show(self, names: list[str]) -> None:
        if tuple(names) != self._who.options:
            before = self._who.value
            self._who.options = names
            self._who.value = before if before in names else next(iter(names), None)
        kit.show(self.widget, names)
        self._show_buttons()

    def _show_buttons(self) -> None:
        for label, button in self._buttons.items():
            kit.show(button, self._who.value is not None and self._offered(self._who.value, label))

    def _do(self, action: Action) -> None:
        if self._who.value is not None:
            action(self._who.value)

    def _give_name(self, name: str) -> None:
        self._rename(name, self._name.value)
        self._name.value = ""
