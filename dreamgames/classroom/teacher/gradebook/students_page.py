"""The page for the class list: adding to it, its personal codes and slips, and changing one student."""

from collections.abc import Callable

import ipywidgets

from dreamgames.classroom.gradebook import class_list, list_reading
from dreamgames.classroom.gradebook.list_reading import CANVAS_ID, SCHOOL_ID, ClassListError
from dreamgames.classroom.handouts.printing.slips import slips
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.names import file_stem
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.student.room.sign_in import personal_code
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch
from dreamgames.classroom.teacher.gradebook.list_review import ListReview
from dreamgames.classroom.teacher.gradebook.parts import Chooser, give_codes, soft
from dreamgames.classroom.teacher.room.keeper import RoomKeeper
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.wording import counted, printable

_ABOUT = "An export of Canvas, Moodle or Google Classroom, or any sheet. A second one only adds and updates."
_LINK = {
    "closed": "Open the room first, and the slips will carry its link and a QR code.",
    "here": "Only this computer can reach the room, so the slips carry no link. See “Room”, under “Teach”.",
    "open": "Each slip has the room’s link, a QR code and the student’s own code.",
}


class StudentsPage(TeacherPage):
    def __init__(self, teacher: TeacherSession, keeper: RoomKeeper) -> None:
        self._teacher, self._keeper, screen = teacher, keeper, teacher.screen
        self._review = ListReview(teacher, self._take)
        self._box = kit.field(
            ipywidgets.Textarea(
                description="Type or paste names", placeholder="One student on each line", rows=3
            )
        )
        upload = screen.upload_button(
            "Upload a class list", self._review.show, accept="", limit=list_reading.MAX_BYTES
        )
        adding = kit.column(
            kit.markup(tag("h3", "Add students")),
            self._box,
            kit.row(screen.button("Read these names", self._read_typed, "primary"), upload),
            kit.markup(soft(_ABOUT)),
            css="card",
        )
        self._count, self._table = kit.markup(), kit.markup()
        self._names = RevealSwitch(teacher, "Show names and codes", self.draw)
        self._open_room = screen.button("Open the room", self._open)
        self._slips = screen.download_button("Download the slips", lambda: self._slips_of(None), "primary")
        self._ways = kit.row(self._slips, self._open_room, self._names.widget)
        self._who = Chooser(screen, "Change a student", self._chosen)
        self._name = kit.field(ipywidgets.Text(description="Their name"), "grow")
        self._twin = Chooser(screen, "On the list twice? They are also")
        self._remove = ConfirmButton(
            screen, "Remove this student", "Delete them, their work and their marks?", self._delete
        )
        self._combine = ConfirmButton(
            screen,
            "Combine the two",
            "Keep only the second, with the work of both?",
            self._join,
            "Yes, combine",
        )
        self._changes = kit.column(
            kit.row(self._name, screen.button("Rename", self._rename, "small"), css="entry"),
            kit.row(
                screen.download_button(
                    "Download their slip", lambda: self._slips_of(self._student()), "small"
                ),
                screen.button("Give them a new code", self._new_code, "small"),
                self._remove.widget,
            ),
            kit.row(self._twin.widget, self._combine.widget, css="entry"),
        )
        self._one = kit.column(kit.row(self._who.widget), self._changes, css="card")
        self.widget = kit.column(
            self._review.widget,
            kit.row(kit.column(self._count, self._ways, css="card"), adding, css="settings"),
            self._table,
            self._one,
        )

    def cover(self) -> None:
        self._review.clear()
        self._table.value = self._name.value = ""
        self._who.offer([])
        self._twin.offer([])

    def _url(self) -> str | None:
        way = self._keeper.finder.way_in
        return way.url if way and way.reach != "this computer" else None

    def draw(self) -> None:
        students, is_open = self._teacher.record.class_list, self._keeper.class_room is not None
        about = _LINK["open" if self._url() else "here" if is_open else "closed"]
        if not students:
            about = "Add your class, and each student gets a code that signs them in to the class’s room."
        head = counted(len(students), "student") if students else "No students yet"
        self._count.value = tag("h3", head) + tag("p", about)
        kit.show(self._ways, students)
        kit.show(self._open_room, not is_open)
        shown = students if self._names.on else []
        labels = class_list.labels_of(shown)
        self._table.value = _listing(shown, labels) if shown else ""
        self._who.offer([("Choose a student…", ""), *((label, key) for key, label in labels.items())])
        others = ((label, key) for key, label in labels.items() if key != self._who.value)
        self._twin.offer([("Choose a student…", ""), *others])
        kit.show(self._one, shown)
        kit.show(self._changes, self._who.value)
        if not self._who.value:
            self._name.value = ""

    def _open(self) -> None:
        self._keeper.open()
        if not self._keeper.class_room and self._keeper.finder.why_closed:
            raise ClassListError(self._keeper.finder.why_closed)
        self._teacher.redraw()

    def _read_typed(self) -> None:
        if not self._box.value.strip():
            raise ClassListError("Type or paste some names first, one on each line.")
        self._review.show(self._box.value.encode(errors="replace"), "Typed names")

    def _take(self, changes: list[class_list.ListChange]) -> None:
        with self._teacher.store.changing() as record:
            class_list.take_list(record, changes)
            give_codes(record)
        self._box.value = ""
        self._teacher.screen.announce(f"The class has {counted(len(record.class_list), 'student')}.")
        self._teacher.redraw()

    def _slips_of(self, only: Student | None) -> tuple[str, bytes]:
        with self._teacher.store.changing() as record:
            give_codes(record)
        students = [each for each in record.class_list if only is None or each.id == only.id]
        page = slips(record.name, students, self._url())
        return f"slips-{file_stem(only.name if only else record.name)}.html", page.encode()

    def _student(self, chooser: Chooser | None = None) -> Student:
        wanted = (chooser or self._who).value
        found = next((each for each in self._teacher.store.catch_up().class_list if each.id == wanted), None)
        if found is None:
            raise ClassListError("Choose a student first.")
        return found

    def _chosen(self) -> None:
        self._remove.close()
        self._combine.close()
        self.draw()
        if self._who.value:
            student = self._student()
            self._name.value = student.listed_as or student.name

    def _change(self, change: Callable[[ClassRecord, Student], object], done: str) -> None:
        student = self._student()
        with self._teacher.store.changing() as record:
            change(record, student)
        self._teacher.screen.announce(done)
        self._teacher.redraw()

    def _rename(self) -> None:
        self._change(lambda record, each: class_list.rename(record, each, self._name.value), "Renamed.")

    def _new_code(self) -> None:
        def renew(record: ClassRecord, student: Student) -> None:
            record.enrol(student.model_copy(update={"code": personal_code()}))
            if (room := self._keeper.class_room) and (device := room.door.device_of(student.id)):
                room.door.sign_out(device, "Your teacher has changed your code. Ask for the new one.")

        self._change(renew, "The old code has stopped working.")

    def _delete(self) -> None:
        self._change(class_list.remove, "The student is removed.")

    def _join(self) -> None:
        kept = self._student(self._twin)
        self._change(lambda record, each: class_list.combine(record, each, kept), "The two are one student.")


def _listing(students: list[Student], labels: dict[str, str]) -> Markup:
    rows = [
        [
            tag("bdi", labels[each.id]),
            tag("code", each.code),
            printable(each.email),
            printable(each.ids.get(SCHOOL_ID) or each.ids.get(CANVAS_ID, "")),
        ]
        for each in students
    ]
    table = Table(["Student", "Code", "Email", "ID"], rows).html("dg-table dg-mark-book dg-class-list")
    return kit.scrolling(table, "The class list", "dg-card")
