"""A class list as it was read, to be checked before it counts."""

from collections import Counter
from collections.abc import Callable

from dreamgames.classroom.gradebook import list_reading
from dreamgames.classroom.gradebook.class_list import ListChange, changes_for, labels_of
from dreamgames.classroom.gradebook.list_reading import (
    CANVAS_ID,
    ROLES,
    SCHOOL_ID,
    ClassListError,
    ListLayout,
)
from dreamgames.classroom.teacher.gradebook.parts import Chooser, refill, soft
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import join, tag
from dreamgames.render.tables import Cell, Table
from dreamgames.storage.spreadsheet import SheetRow, Worksheet, column_letter
from dreamgames.widgets import kit
from dreamgames.wording import counted, printable

_NEW, _UNSAID = "new", ""
_ROW_SHOWN = 60


def _start_of(row: SheetRow) -> str:
    return printable(" ".join(filter(None, row.cells))[:_ROW_SHOWN])


class ListReview:
    def __init__(self, teacher: TeacherSession, take: Callable[[list[ListChange]], object]) -> None:
        self._teacher, self._take, screen = teacher, take, teacher.screen
        self._sheets: list[Worksheet] = []
        self._name, self._layout, self._dropped = "", ListLayout((), 0), set[int]()
        self._answers: dict[int, str] = {}
        self._head, self._table, self._rest = kit.markup(css="grow"), kit.markup(), kit.markup()
        self._tab = Chooser(screen, "Tab of the workbook", self._open_tab)
        self._drop = Chooser(screen, "Leave a row out", self._leave_out, "bare furthest")
        self._add = screen.button("Add", self._accept, "primary")
        self._mend = screen.switch("Change the columns", lambda _: self._draw())
        self._header = screen.switch("The first row is a header", self._switch_header)
        self._roles, self._doubts = kit.row(css="roles"), kit.column()
        self.widget = kit.column(
            kit.row(self._head, self._add, screen.button("Cancel", self.clear)),
            self._doubts,
            kit.row(self._tab.widget, self._drop.widget, self._mend, self._header, css="entry"),
            self._roles,
            self._table,
            self._rest,
            css="card list-review hidden",
        )

    def clear(self) -> None:
        self._sheets = []
        self._head.value = self._table.value = self._rest.value = ""
        self._drop.offer([])
        for box in (self._roles, self._doubts):
            refill(box, [])
        kit.show(self.widget, False)

    def show(self, data: bytes, name: str) -> None:
        sheets = list_reading.sheets_in(data, name)
        counts = [
            len(list_reading.read(each, list_reading.layout_of(each), name).students) for each in sheets
        ]
        if not any(counts):
            raise ClassListError(f"{name} has no names in it. Give each student a line or a row.")
        self._sheets, self._name, self._mend.on = sheets, name, False
        first = next(at for at, count in enumerate(counts) if count)
        self._tab.offer(((each.name, at) for at, each in enumerate(sheets)), first)
        kit.show(self._tab.widget, sheets[1:])
        self._open_tab()
        self._teacher.screen.focus(self._add)

    @property
    def _sheet(self) -> Worksheet:
        return self._sheets[int(self._tab.value)]

    def _open_tab(self) -> None:
        self._layout, self._dropped, self._answers = list_reading.layout_of(self._sheet), set(), {}
        top, choosers = self._sheet.rows[max(0, self._layout.start - 1)], list[Chooser]()

        def change() -> None:
            self._layout = self._layout._replace(roles=tuple(each.value for each in choosers))
            self._draw()

        for column, role in enumerate(self._layout.roles):
            choosers.append(Chooser(self._teacher.screen, f"Column {column_letter(column)}", change))
            choosers[-1].offer(((words, key) for key, words in ROLES.items()), role)
        samples = (kit.markup(soft(printable(top.cell(at)[:_ROW_SHOWN]))) for at in range(len(choosers)))
        refill(self._roles, (kit.column(each.widget, next(samples)) for each in choosers))
        self._draw()

    def _switch_header(self, on: bool) -> None:
        self._layout = self._layout._replace(start=int(on))
        self._draw()

    def _leave_out(self) -> None:
        self._dropped ^= {self._drop.value}
        self._draw()

    def _changes(self) -> dict[int, ListChange]:
        read = list_reading.read(self._sheet, self._layout, self._name).students
        kept = {row: student for row, student in read.items() if row not in self._dropped}
        return changes_for(self._teacher.record.class_list, kept)

    def _draw(self) -> None:
        reading, changes = list_reading.read(self._sheet, self._layout, self._name), self._changes()
        listed, system = self._teacher.record.class_list, self._layout.system
        new = sum(not (each.known or each.maybe) for each in changes.values())
        words = f"Read as an export of {system}. Nothing counts yet." if system else "Nothing counts yet."
        self._head.value = tag("h3", f"{self._name}: {counted(len(changes), 'student')}") + soft(words)
        self._add.description = f"Add {counted(new, 'student')}" if new else "Update the list"
        self._add.disabled, self._header.on = not changes, bool(self._layout.start)
        for widget in (self._roles, self._header):
            kit.show(widget, self._mend.on)
        rows = [
            (f"{'Put back' if row in self._dropped else 'Leave out'} row {row}: {each.name}", row)
            for row, each in reading.students.items()
        ]
        self._drop.offer([("Leave a row out…", 0), *rows], 0)
        body = [
            [
                row,
                tag("bdi", read.name),
                printable(read.email),
                printable(read.ids.get(SCHOOL_ID) or read.ids.get(CANVAS_ID, "")),
                Cell("on the list")
                if known
                else Cell("you choose", "dg-is-late")
                if maybe
                else Cell("new", "dg-is-new"),
            ]
            for row, (read, known, maybe) in changes.items()
        ]
        self._table.value = kit.table(
            Table(["Row", "Name", "Email", "ID", "Status"], body), "The list as read"
        )
        met = {each.id for change in changes.values() for each in (change.known, *change.maybe) if each}
        notes = [f"Row {row.number} is left out: “{_start_of(row)}”. {why}" for row, why in reading.left_out]
        if system and (absent := [label for key, label in labels_of(listed).items() if key not in met]):
            notes.insert(0, f"Not in this file, and staying on your list: {'; '.join(absent)}.")
        self._rest.value = join(map(soft, notes))
        refill(self._doubts, (self._doubt(row, each) for row, each in changes.items() if each.maybe))
        kit.show(self.widget)

    def _doubt(self, row: int, change: ListChange) -> kit.Widget:
        def answer() -> None:
            self._answers[row] = chooser.value

        labels = labels_of(self._teacher.record.class_list)
        chooser = Chooser(self._teacher.screen, f"Who is row {row}?", answer, "bare grow")
        options = [("Choose…", _UNSAID), *((labels[each.id], each.id) for each in change.maybe)]
        chooser.offer([*options, ("A new student", _NEW)], self._answers.get(row, _UNSAID))
        telling = change.read.email or change.read.ids.get(SCHOOL_ID) or change.read.ids.get(CANVAS_ID, "")
        asked = tag(
            "p", f"Who is row {row}, ", tag("b", tag("bdi", f"{change.read.name} {telling}".strip())), "?"
        )
        return kit.row(kit.markup(asked), chooser.widget)

    def _accept(self) -> None:
        self._teacher.store.catch_up()
        settled = []
        for row, change in self._changes().items():
            answer = self._answers.get(row, _UNSAID)
            if change.maybe and answer == _UNSAID:
                self._draw()
                raise ClassListError(f"Choose who row {row} is first.")
            settled.append(
                change._replace(known=next((x for x in change.maybe if x.id == answer), change.known))
            )
        if any(count > 1 for count in Counter(each.known.id for each in settled if each.known).values()):
            raise ClassListError("Two rows are chosen as the same student. Choose again.")
        self._take(settled)
        self.clear()
