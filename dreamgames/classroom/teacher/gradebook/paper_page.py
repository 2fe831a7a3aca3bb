"""Marks for work on paper, typed down the class list or pasted from a sheet."""

import ipywidgets

from dreamgames.classroom.gradebook import entering, marks
from dreamgames.classroom.records.gradebook_facts import PaperColumn, marks_topic
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch
from dreamgames.classroom.teacher.gradebook.parts import HIDDEN, NAMES, Chooser, soft, text_field
from dreamgames.classroom.teacher.gradebook.who_card import WhoCard
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

_HOW = (
    "Type a mark after each name, or paste a column of names and a column of marks over them. "
    "EX excuses a student. A mark here stands over any work that they hand in."
)


class PaperPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._filled: str | None = None
        # What was typed and not saved, by class and column.
        self._drafts: dict[tuple[str, str], tuple[str, str]] = {}
        self._for = ("", "")
        self._names = RevealSwitch(teacher, NAMES, self.draw)
        self._who, self._notice, self._saved = WhoCard(teacher, self._names), kit.markup(), kit.markup()
        self._column = Chooser(screen, "Marks for", self.draw)
        self._box = kit.field(ipywidgets.Textarea(description="Names and marks", rows=14), "paper-marks")
        self._delete = ConfirmButton(screen, "Delete this column", "Delete it and its marks?", self._forget)
        self._typing = kit.column(
            self._box, kit.row(screen.button("Save the marks", self._save, "primary"), self._saved)
        )
        self._title, self._most = text_field("Title of the work"), text_field("Out of", "narrow")
        screen.on_enter(self._most, self._add)
        new = kit.column(
            kit.markup(soft(_HOW) + tag("h3", "Other work")),
            kit.row(self._title, self._most, css="entry"),
            kit.row(screen.button("Add a column", self._add, "small"), self._delete.widget),
            css="card top-card",
        )
        entry = kit.column(
            kit.row(self._column.widget, self._names.widget, css="entry"),
            self._notice,
            self._typing,
            css="card",
        )
        self.widget = kit.column(self._who.widget, kit.row(entry, new, css="settings"))

    def _put_away(self) -> None:
        if self._filled is not None and self._box.value != self._filled:
            self._drafts[self._for] = self._filled, self._box.value
        self._filled, self._box.value, self._saved.value = None, "", ""

    def cover(self) -> None:
        self._put_away()
        self._column.offer([])
        self._who.cover()
        self._delete.close()

    def draw(self) -> None:
        record, names = self._teacher.record, self._names.on
        columns = marks.every_column(record)
        wanted = self._column.value or str(self._teacher.set_id)
        self._column.offer(((title, key) for key, (title, _, _) in columns.items()), wanted)
        key = self._column.value
        self._notice.value = "" if names else HIDDEN
        kit.show(self._typing, names)
        kit.show(self._delete.widget, isinstance(columns[key][2], PaperColumn))
        self._who.draw()
        if self._for != (record.id, key) or not names:
            self._put_away()
        if names and self._filled in (None, self._box.value):
            self._for, listing = (record.id, key), self._listing(key)
            self._filled, self._box.value = self._drafts.pop(self._for, (listing, listing))
            self._box.description = (
                f"Names and marks, out of {marks.figure(marks.column_of(record, key).out_of)}"
            )

    def _listing(self, key: str) -> str:
        rows = [row for row in marks.gradebook_of(self._teacher.record).rows if row.student]
        given = (mark.words if (mark := row.marks.get(key)) and mark.entered else "" for row in rows)
        return "\n".join(f"{row.label}: {words}" for row, words in zip(rows, given, strict=True))

    def _save(self) -> None:
        with self._teacher.store.changing() as record:
            column = marks.column_of(record, self._column.value)
            count = entering.enter_sheet(record, column, self._box.value, self._filled or "")
        self._filled = None
        self._teacher.redraw()
        self._saved.value = tag("p", f"Saved {counted(count, 'new mark')}.")
        self._teacher.screen.announce(f"Saved {counted(count, 'new mark')}.")

    def _add(self) -> None:
        with self._teacher.store.changing() as record:
            key = entering.add_paper_column(record, self._title.value, self._most.value)
        self._title.value = self._most.value = ""
        self._column.offer([("", key)], key)
        self.draw()

    def _forget(self) -> None:
        with self._teacher.store.changing() as record:
            record.facts.erase(marks_topic(self._column.value))
        self._filled = None
        self._teacher.redraw()
