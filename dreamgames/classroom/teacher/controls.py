"""The teacher's switches and rows of choices, which hold nothing themselves: they show the stored view."""

from collections.abc import Callable, Collection, Mapping

from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen


class RevealSwitch:
    """It goes off whenever the page, the lesson or the class changes."""

    def __init__(self, teacher: TeacherSession, label: str, changed: Callable[[], object]) -> None:
        self._teacher, self._label, self._changed = teacher, label, changed
        self.widget = teacher.screen.switch(label, self._flip)
        teacher.add_control(self)

    @property
    def on(self) -> bool:
        return self._label in self._teacher.view.shown

    def turn_off(self) -> None:
        self._teacher.view.shown.pop(self._label, None)
        self.draw()

    def turn_on(self) -> None:
        self._flip(True)

    def _flip(self, on: bool) -> None:
        if on:
            self._teacher.view.shown[self._label] = "on"
        else:
            self.turn_off()
        self._changed()
        self._teacher.keep_view()

    def draw(self) -> None:
        self.widget.on = self.on


class StoredChoice:
    """The first of `options` until another is chosen. One that `reveals` begins with none chosen."""

    def __init__(
        self,
        teacher: TeacherSession,
        topic: str,
        options: Mapping[str, str],
        changed: Callable[[], object],
        css: str = "",
        *,
        reveals: bool = False,
    ) -> None:
        self._teacher, self._topic, self._changed, self._reveals = teacher, topic, changed, reveals
        self._default = "" if reveals else next(iter(options))
        self._group = ButtonGroup(teacher.screen, topic, options, self._default, self.choose, css)
        self.widget = self._group.widget
        teacher.add_control(self)

    @property
    def _stored(self) -> dict[str, str]:
        return self._teacher.view.shown if self._reveals else self._teacher.view.choices

    @property
    def value(self) -> str:
        chosen = self._stored.get(self._topic, "")
        return chosen if chosen in self._group.buttons else self._default

    def offer(self, values: Collection[str], *, even_one: bool = False) -> None:
        """Show only these, and none if that leaves nothing to choose."""
        for value, button in self._group.buttons.items():
            kit.show(button, value in values and (even_one or len(values) > 1))

    def reset(self) -> None:
        self._stored.pop(self._topic, None)
        self.draw()

    def set(self, value: str) -> None:
        """With nobody told."""
        self._stored[self._topic] = value

    def choose(self, value: str) -> None:
        self.set(value)
        self._changed()
        self._teacher.keep_view()

    def draw(self) -> None:
        self._group.set(self.value)


class Confirmation:
    """A question that shows only once it is asked. `closed` is called after either answer."""

    def __init__(self, screen: Screen, agree: str, closed: Callable[[], object] = str) -> None:
        self._screen, self._closed = screen, closed
        self._action: Callable[[], object] = str
        self._question, self._keep = kit.markup(), screen.button("No, keep it", self.close, "small")
        yes = screen.button(agree, self._go, "small primary")
        self.widget = kit.row(self._question, yes, self._keep, css="hidden")

    def ask(self, question: str, action: Callable[[], object]) -> None:
        self._question.value, self._action = tag("b", question), action
        kit.show(self.widget)
        self._screen.focus(self._keep)

    def close(self) -> None:
        kit.show(self.widget, False)
        self._closed()

    def _go(self) -> None:
        self.close()
        self._action()


class ConfirmButton:
    """A button that asks before it does what cannot be undone."""

    def __init__(
        self,
        screen: Screen,
        label: str,
        question: str | Callable[[], str],
        action: Callable[[], object],
        agree: str = "Yes, delete",
    ) -> None:
        def ask() -> None:
            kit.show(button, False)
            sure.ask(question if isinstance(question, str) else question(), action)

        button = screen.button(label, ask, "small")
        sure = Confirmation(screen, agree, lambda: kit.show(button))
        self.close = sure.close
        self.widget = kit.row(button, sure.widget)
