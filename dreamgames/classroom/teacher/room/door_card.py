"""The students who typed a name, and wait for the teacher to let them in."""

from collections.abc import Callable

import ipywidgets

from dreamgames.classroom.gradebook.class_list import labels_of
from dreamgames.classroom.gradebook.list_reading import ClassListError
from dreamgames.classroom.student.room.sign_in import Door, Knock
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit

_NEW, _UNCHOSEN = "", "?"


class DoorCard:
    """Each button acts on those who are on the screen, never on one who has come since it was drawn."""

    def __init__(self, teacher: TeacherSession, changed: Callable[[], object]) -> None:
        self._changed, screen = changed, teacher.screen
        self._door: Door | None = None
        self._knocks: list[Knock] = []
        self._first: Knock | None = None
        self._head, self._list, self._asked = kit.markup(css="grow"), kit.markup(), kit.markup()
        self._see = RevealSwitch(teacher, "See who", changed)
        self._all = screen.button("Let them all in", self._let_all_in, "primary small")
        self._as = kit.field(ipywidgets.Dropdown(description="Let in as"), "grow")
        buttons = (
            screen.button("Let in", self._let_in, "small"),
            screen.button("Turn away", self._turn_away, "small"),
        )
        self._one = kit.column(self._asked, kit.row(self._as, *buttons, css="entry"))
        self.widget = kit.column(
            kit.row(self._head, self._see.widget, self._all), self._list, self._one, css="card knocks hidden"
        )

    def draw(self, door: Door | None, names: bool) -> None:
        waiting = door.knocks() if door else []
        if not waiting:
            # So that the next name is not projected unasked.
            self._see.turn_off()
        self._door, self._knocks = door, waiting if names or self._see.on else []
        kit.show(self.widget, waiting)
        kit.show(self._see.widget, not names)
        kit.show(self._all, sum(not each.doubt for each in self._knocks) > 1)
        kit.show(self._one, self._knocks)
        self._head.value = tag("h3", f"Waiting to be let in: {len(waiting)}")
        self._list.value = (
            tag("ul", *map(_chip, self._knocks), css="dg-chips") if len(self._knocks) > 1 else ""
        )
        first = next(iter(self._knocks), None)
        self._asked.value = tag("p", tag("b", tag("bdi", first.name)), " ", first.doubt) if first else ""
        if first != self._first:
            self._first = first
            labels = labels_of(list(door.students.values())) if door and first else {}
            fit = first.student.id if first and first.student else ""
            asked = [("Choose…", _UNCHOSEN)] if first and first.doubt and not fit else []
            listed = ((label, each) for each, label in labels.items())
            self._as.options = [*asked, ("A new student", _NEW), *listed]
            self._as.value = _UNCHOSEN if asked else fit or _NEW

    def _let_in(self) -> None:
        if self._as.value == _UNCHOSEN:
            raise ClassListError("Choose which student this is first.")
        if self._door and self._first:
            self._door.approve(self._first, self._door.students.get(self._as.value))
        self._changed()

    def _turn_away(self) -> None:
        if self._door and self._first:
            self._door.turn_away(self._first)
        self._changed()

    def _let_all_in(self) -> None:
        if door := self._door:
            for knock in door.knocks():
                if knock in self._knocks and not knock.doubt:
                    door.approve(knock, knock.student)
        self._changed()


def _chip(knock: Knock) -> Markup:
    note = "you choose" if knock.doubt else "on the list" if knock.student else "new"
    return tag("li", tag("bdi", knock.name), tag("span", note, css="dg-soft"))
