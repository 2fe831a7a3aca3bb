"""Who is in a room, and the host's controls over one of them at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import ipywidgets

from dreamgames.render.html import Markup, tag
from dreamgames.rooms.room import Room
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen


class PlayerControl(NamedTuple):
    """A button that is given the chosen name, and shows if it `applies` to it."""

    label: str
    act: Callable[[str], object]
    applies: Callable[[str], bool] = bool


def chip(name: str, note: str = "", badge: str = "", *, away: bool = False) -> Markup:
    words = tag("span", note, css="dg-soft") if note else ""
    return tag("li", badge, tag("bdi", name), words, css="dg-away" if away else "")


class Roster:
    """`everyone` draws them all into `people`, and `controls` acts on one of the `names`."""

    def __init__(
        self,
        screen: Screen,
        names: Callable[[], list[str]],
        everyone: Callable[[], Markup],
        rename: Callable[[str, str], object],
        controls: Sequence[PlayerControl],
    ) -> None:
        self._names, self._everyone, self._rename = names, everyone, rename
        self._who = kit.field(ipywidgets.Dropdown(description="Player"), "grow")
        self._name = kit.field(ipywidgets.Text(description="New name"), "grow")
        self._buttons = {
            each: screen.button(each.label, partial(self._do, each.act), "small") for each in controls
        }
        screen.observe(self._who, lambda _: self._show_buttons())
        screen.on_enter(self._name, partial(self._do, self._give_name))
        renaming = screen.button("Rename", partial(self._do, self._give_name), "small")
        self.people = kit.markup()
        self.controls = kit.row(self._who, self._name, renaming, *self._buttons.values(), css="roster hidden")

    def refresh(self) -> None:
        names = self._names()
        if tuple(names) != self._who.options:
            before = self._who.value
            self._who.options = names
            self._who.value = before if before in names else next(iter(names), None)
        self.people.value = self._everyone()
        kit.show(self.controls, names)
        self._show_buttons()

    def _show_buttons(self) -> None:
        for control, button in self._buttons.items():
            kit.show(button, self._who.value is not None and control.applies(self._who.value))

    def _do(self, act: Callable[[str], object]) -> None:
        if self._who.value is not None:
            act(self._who.value)

    def _give_name(self, name: str) -> None:
        self._rename(name, self._name.value)
        self._name.value = ""


def class_roster(screen: Screen, room: Room) -> Roster:
    """For a room with phones and no seats."""

    def everyone() -> Markup:
        chips = [
            chip(name) if phone in room.here else chip(name, "away", away=True)
            for phone, name in reversed(room.members.items())
        ]
        return (
            kit.scrolling(tag("ul", *chips, css="dg-chips"), "Who has joined", "dg-crowd")
            if chips
            else Markup()
        )

    def rename(name: str, new: str) -> None:
        if phone := room.phone_of(name):
            room.rename(phone, new)

    def remove(name: str) -> None:
        if phone := room.phone_of(name):
            room.remove(phone)

    return Roster(
        screen, lambda: [*room.members.values()], everyone, rename, [PlayerControl("Remove", remove)]
    )
