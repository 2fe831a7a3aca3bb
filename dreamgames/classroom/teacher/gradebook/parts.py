"""What the pages of the class list and the gradebook share."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.student.room.sign_in import personal_code
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

NAMES = "Show names and marks"
NO_MARKS = Markup(
    '<p class="dg-card">No marks yet. They come from the room, from hand-ins and from “Paper marks”.</p>'
)
HIDDEN = Markup('<p class="dg-card">Names and marks are hidden, in case this is on the projector.</p>')


def soft(words: str) -> Markup:
    return tag("p", words, css="dg-soft")


def text_field(label: str, css: str = "grow") -> kit.Widget:
    return kit.field(ipywidgets.Text(description=label), css)


def give_codes(record: ClassRecord) -> None:
    for student in record.class_list:
        if not student.code:
            record.enrol(student.model_copy(update={"code": personal_code()}))


class Chooser:
    """A list that keeps its choice as its options change. Only the teacher's own choice calls `changed`."""

    def __init__(
        self, screen: Screen, label: str, changed: Callable[[], object] = lambda: None, css: str = "grow"
    ) -> None:
        self._offering = False
        self.widget = kit.field(ipywidgets.Dropdown(description=label), css)
        screen.observe(self.widget, lambda _: self._offering or changed())

    @property
    def value(self) -> Any:
        return self.widget.value

    def offer(self, options: Iterable[tuple[str, Any]], value: Any = None) -> None:
        options, wanted = tuple(options), self.value if value is None else value
        values = [each for _, each in options]
        self._offering = True
        try:
            if options != self.widget.options:
                self.widget.options = options
            self.widget.index = values.index(wanted) if wanted in values else 0 if values else None
        finally:
            self._offering = False


def refill(box: kit.Widget, children: Iterable[kit.Widget]) -> None:
    old, box.children = box.children, tuple(children)
    kit.discard(*old)
    kit.show(box, box.children)
