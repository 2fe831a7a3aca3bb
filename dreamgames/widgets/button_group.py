"""A row of buttons of which one is pressed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

T = TypeVar("T")


class ButtonGroup(Generic[T]):
    """`options` maps each value to its label. `topic` tells a screen reader what is being chosen."""

    def __init__(
        self,
        screen: Screen,
        topic: str,
        options: Mapping[T, str],
        value: T,
        changed: Callable[[T], object] = lambda _: None,
        css: str = "",
    ) -> None:
        self._changed = changed
        self.buttons = {
            option: screen.button(
                label, partial(self.choose, option), "toggle repeat", name=f"{topic}: {label}"
            )
            for option, label in options.items()
        }
        self.widget = kit.row(*self.buttons.values(), css=f"choice {css}")
        self.set(value)

    def set(self, value: T) -> None:
        """Show `value` as pressed, without calling back."""
        self.value = value
        for option, button in self.buttons.items():
            button.on = option == value

    def choose(self, value: T) -> None:
        self.set(value)
        self._changed(value)
