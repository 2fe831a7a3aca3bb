"""Where a teacher pastes a chat log or uploads files, and sees what was added and what was skipped."""

import time
from collections.abc import Sequence

import ipywidgets

from dreamgames.classroom.pooling import (
    MAX_BYTES,
    NothingToPool,
    Pool,
    PoolError,
    ReadingChoice,
    Skipped,
    sources,
)
from dreamgames.classroom.records.class_file import is_class_file
from dreamgames.classroom.records.hand_ins import NO_ANSWERS
from dreamgames.classroom.records.names import new_id
from dreamgames.classroom.teacher import intake
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.classroom.teacher.sheet_review import SheetReview
from dreamgames.errors import SaveError
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.wording import counted, printable

# Files that were chosen together arrive one by one, within this many seconds of each other.
_BATCH = 2.5
_ROWS_SHOWN = 1_000
_NOTES_SHOWN = 5


class PasteBox:
    """It takes anything. `for_answers` changes only the advice when there was nothing to take."""

    def __init__(self, teacher: TeacherSession, placeholder: str, *, for_answers: bool = False) -> None:
        self._teacher, self._for_answers, screen = teacher, for_answers, teacher.screen
        self._box = kit.field(
            ipywidgets.Textarea(description="Paste codes or a chat log", placeholder=placeholder, rows=2),
            "bare grow",
        )
        upload = screen.upload_button("Upload files", self._upload, accept="", limit=MAX_BYTES, multiple=True)
        self._receipt, self._skipped = kit.markup(), kit.markup()
        self._undo = screen.button("Take that back", self._take_back, "small hidden")
        self._dismiss = screen.button("Clear the skipped list", self._clear_skipped, "small hidden")
        self._review = SheetReview(screen, self._pool, self._add)
        self.widget = kit.column(
            kit.row(self._box, screen.button("Add", self._paste, "primary"), upload, css="tray"),
            kit.row(self._receipt, self._undo, self._skipped, self._dismiss, css="receipt"),
            self._review.widget,
        )
        self._added: list[tuple[str, intake.Addition]] = []
        self._refused: list[str] = []
        self._lines: dict[Skipped, str] = {}
        self._last_upload = -_BATCH
        # Files that were chosen together are taken back together.
        self._paste_id = ""

    def cover(self) -> None:
        self._added, self._refused, self._lines, self._skipped.value = [], [], {}, ""
        self._show_receipt()
        self._review.clear()

    def draw(self) -> None:
        teacher = self._teacher
        rows = teacher.record.skipped(teacher.set_id)
        notes = [] if teacher.in_quiz else teacher.record.pasted_pool(teacher.number).notes[:_NOTES_SHOWN]
        checks = join(tag("p", f"Check: {note}", css="dg-soft") for note in notes)
        self._skipped.value = checks + (self._skipped_list(rows) if rows else "")
        kit.show(self._dismiss, rows)
        self._show_receipt()

    def _skipped_list(self, rows: list[Skipped]) -> Markup:
        """Folded, as a chat's line has a student's name."""
        header = ["From", "Row", "Why it was skipped"]
        body: list[list[object]] = [list(row) for row in rows[:_ROWS_SHOWN]]
        if any(row in self._lines for row in rows):
            header.append("The line (not stored)")
            for cells, row in zip(body, rows, strict=False):
                cells.append(tag("bdi", printable(self._lines.get(row, ""))))
        listing = kit.table(Table(header, body), "Skipped rows")
        if len(rows) > _ROWS_SHOWN:
            listing += tag("p", f"These are the first {_ROWS_SHOWN:,}.")
        return kit.details(f"{counted(len(rows), 'row')} skipped: see why", listing)

    def _paste(self) -> None:
        if not self._box.value.strip():
            raise PoolError(
                "Paste something into the box first: a chat log, codes, or cells from a spreadsheet."
            )
        self._added, self._refused, self._last_upload = [], [], -_BATCH
        if self._take(self._box.value.encode(errors="replace"), "Pasted text"):
            self._box.value = ""

    def _upload(self, data: bytes, name: str) -> None:
        if is_class_file(data):
            raise SaveError(f"{name} is a whole class’s file. Open it on the “Set up” page.")
        if time.monotonic() - self._last_upload > _BATCH:
            self._added, self._refused = [], []
        self._take(data, name)
        self._last_upload = time.monotonic()

    def _take(self, data: bytes, name: str) -> bool:
        try:
            opened = sources.of_file(data, name)
            drafts = () if self._teacher.in_quiz else self._pool().intake(opened).drafts
            if any(draft.is_of_results for draft in drafts):
                self._review.wait(opened)
            else:
                self._add(opened, ReadingChoice(""))
        except PoolError as problem:
            wanted_answers = self._for_answers and isinstance(problem, NothingToPool)
            self._refused.append(f"{name}: {NO_ANSWERS}" if wanted_answers else str(problem))
            self._teacher.screen.announce(self._refused[-1])
            return False
        finally:
            self._show_receipt()
        return True

    def _pool(self) -> Pool:
        return self._teacher.record.pasted_pool(self._teacher.number)

    def _add(self, opened: Sequence[sources.Source], choice: ReadingChoice) -> None:
        teacher, name = self._teacher, sources.name_of(opened)
        self._paste_id = self._paste_id if self._added else new_id()
        with teacher.store.changing() as record:
            known = len(record.facts.log)
            addition = intake.take(record, self._paste_id, teacher.set_id, opened, choice)
            is_change = len(record.facts.log) > known
        self._added.append((name, addition))
        if is_change:
            # With no file's name, which may be a student's.
            words = addition.words if len(self._added) == 1 else f"Read {len(self._added)} files."
            teacher.view.pastes[record.id] = self._paste_id, words
            teacher.keep_view()
        self._lines |= {Skipped(each.file, each.row, each.why): each.line for each in addition.broken}
        self._show_receipt()
        teacher.screen.announce(f"{name}: {addition.words}")
        teacher.redraw_soon(0.2)

    def _show_receipt(self) -> None:
        lines = join(tag("p", f"{name}: {addition.words}") for name, addition in self._added)
        if len(self._added) > 2:
            lines = kit.details(f"Read {len(self._added)} files", lines)
        lines += join(tag("p", why, css="dg-refused") for why in self._refused)
        paste, words = self._teacher.view.pastes.get(self._teacher.record.id, ("", ""))
        if paste and not (self._added and paste == self._paste_id):
            lines += tag("p", f"Last time: {words}", css="dg-soft")
        self._receipt.value = lines
        kit.show(self._undo, paste)

    def _take_back(self) -> None:
        with self._teacher.store.changing() as record:
            record.take_back(self._teacher.view.pastes.pop(record.id)[0])
        self._teacher.keep_view()
        self.cover()
        self._teacher.screen.announce("Taken back.")
        self._teacher.redraw()

    def _clear_skipped(self) -> None:
        with self._teacher.store.changing() as record:
            record.clear_skipped(self._teacher.set_id)
        self._teacher.redraw()
