"""The gradebook's table, with who is who, one student's mark, and due dates."""

from collections.abc import Callable

import ipywidgets

from dreamgames.classroom.gradebook import book_table, entering, marks, matching
from dreamgames.classroom.gradebook.list_reading import ClassListError
from dreamgames.classroom.gradebook.marks import BookColumn, BookMark, Gradebook, figure
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.gradebook_facts import Due, marks_topic
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.gradebook.parts import NAMES, NO_MARKS, Chooser, soft, text_field
from dreamgames.classroom.teacher.gradebook.who_card import WhoCard
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, join, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, printable


class MarksPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._book = Gradebook([], [])
        self._names = RevealSwitch(teacher, NAMES, self.draw)
        self._count, self._table, self._about = kit.markup(css="grow amounts"), kit.markup(), kit.markup()
        self._who = WhoCard(teacher, self._names)
        self._student = Chooser(screen, "Student", self._chosen)
        self._column = Chooser(screen, "Piece of work", self._chosen)
        self._points, self._note = text_field("New mark", "narrow"), text_field("Note, such as why")
        for box in (self._points, self._note):
            screen.on_enter(box, self._override)
        self._withdraw = screen.button("Take my mark off", self._take_off, "small")
        self._not_theirs = screen.button("It is not their work", self._ask_again, "small")
        self._changing = kit.column(
            self._about,
            kit.row(self._points, self._note, css="entry"),
            kit.row(
                screen.button("Save this mark", self._override, "small primary"),
                screen.button("Excuse them", lambda: self._override("excused"), "small"),
                self._withdraw,
                self._not_theirs,
            ),
        )
        self._one = kit.column(
            kit.markup(tag("h3", "Change a mark")),
            kit.row(self._student.widget, self._column.widget),
            self._changing,
            css="card",
        )
        self._dated = Chooser(screen, "Work to date", self._show_date)
        self._day = kit.field(ipywidgets.DatePicker(description="Due on"), "narrow")
        self._undate = screen.button("Remove the date", lambda: self._set_date(remove=True), "small")
        dates = kit.column(
            kit.markup(tag("h3", "Due dates")),
            kit.row(self._dated.widget, self._day, css="entry"),
            kit.row(screen.button("Set the date", self._set_date, "small"), self._undate),
            kit.markup(soft(marks.KEY)),
            css="card",
        )
        self.widget = kit.column(
            kit.row(self._count, self._names.widget),
            self._who.widget,
            self._table,
            kit.row(self._one, dates, css="settings"),
        )

    def cover(self) -> None:
        self._table.value = self._about.value = self._points.value = self._note.value = ""
        self._student.offer([])
        self._dated.offer([])
        self._who.cover()

    def draw(self) -> None:
        record, names = self._teacher.record, self._names.on
        self._book = book = marks.gradebook_of(record)
        states = [mark.status for row in book.rows if row.student for mark in row.marks.values()]
        missing, waiting = states.count("missing") + states.count("overdue"), states.count("to score")
        counts = {
            "{} missing": missing,
            "{} late": sum(row.late for row in book.rows),
            "{} to score": waiting,
        }
        said = [words.format(count) for words, count in counts.items() if count]
        size = counted(len(record.class_list or book.rows), "student")
        self._count.value = tag("p", join([tag("b", size), *said], " · "))
        table = book_table.html_of(book, names, bool(record.class_list))
        self._table.value = (
            kit.scrolling(table, "The gradebook", "dg-card dg-fitted") if book.columns else NO_MARKS
        )
        self._who.draw()
        students = [
            (row.label, row.student.id) for row in book.rows if row.student and names and book.columns
        ]
        self._student.offer([("Choose a student…", ""), *students])
        self._column.offer((each.title, each.key) for each in book.columns)
        kit.show(self._one, students)
        self._draw_mark()
        is_new = self._dated.value is None
        titles = ((title, key) for key, (title, _, _) in marks.every_column(record).items())
        self._dated.offer(titles, str(self._teacher.set_id) if is_new else None)
        if is_new:
            self._show_date()

    def _selected(self) -> tuple[Student, BookColumn, BookMark] | None:
        rows = (row for row in self._book.rows if row.student and row.student.id == self._student.value)
        row, column = (
            next(rows, None),
            next((x for x in self._book.columns if x.key == self._column.value), None),
        )
        return (row.student, column, row.marks[column.key]) if row and row.student and column else None

    def _chosen(self) -> None:
        self._points.value, self._note.value = "", selected[2].note if (selected := self._selected()) else ""
        self._draw_mark()

    def _draw_mark(self) -> None:
        selected = self._selected()
        kit.show(self._changing, selected)
        self._about.value = _story(*selected[1:]) if selected else ""
        if selected:
            kit.show(self._withdraw, selected[2].entered)
            kit.show(self._not_theirs, selected[2].counted)
        else:
            self._points.value = self._note.value = ""

    def _change(self, change: Callable[[ClassRecord, Student, BookColumn, BookMark], object]) -> None:
        if (selected := self._selected()) is None:
            raise ClassListError("Choose a student first.")
        with self._teacher.store.changing() as record:
            change(record, *selected)
        self._teacher.redraw()
        self._chosen()
        self._teacher.screen.announce("Saved.")

    def _override(self, typed: str = "") -> None:
        typed, note = typed or self._points.value, self._note.value
        self._change(lambda record, who, column, _: entering.override(record, column, who, typed, note))

    def _take_off(self) -> None:
        self._change(lambda record, who, column, _: entering.withdraw(record, column.key, {who.id}))

    def _ask_again(self) -> None:
        def disown(record: ClassRecord, _: Student, __: BookColumn, mark: BookMark) -> None:
            if mark.counted:
                matching.ask_again(record, mark.counted)

        self._change(disown)

    def _show_date(self) -> None:
        due = self._teacher.record.facts.latest(Due, marks_topic(self._dated.value)) or Due()
        self._day.value = due.day
        kit.show(self._undate, due.day)

    def _set_date(self, *, remove: bool = False) -> None:
        if not (remove or self._day.value):
            raise ClassListError("Choose a day first.")
        page = self._teacher.screen.page
        with self._teacher.store.changing() as record:
            day = None if remove else self._day.value
            entering.set_due(record, self._dated.value, day, page.utc_offset if page else 0)
        self._show_date()
        self._teacher.redraw()


def _story(column: BookColumn, mark: BookMark) -> Markup:
    """Where this mark comes from."""
    out_of, lines = figure(column.out_of), []
    if mark.counted and mark.earned is not None:
        lines.append(
            f"Their work, under the name “{mark.counted.name}”, scores {figure(mark.earned)} of {out_of}."
        )
        if sent := mark.counted.sent:
            lines.append(sent.words)
    else:
        lines.append("No work has come in.")
    if (count := sum(bool(each.work) for each in mark.pieces)) > 1:
        lines.append(f"They have {count} copies. A test sat in the room counts, or else the best.")
    if mark.entered:
        lines.append(
            "You have excused them." if mark.points is None else f"You gave {mark.words} of {out_of}."
        )
    return tag("p", printable(" ".join(lines)))
