"""Where a teacher pastes a chat log or uploads files, chooses unclear columns, and sees what was skipped."""

import time
from html import escape
from typing import NamedTuple

import ipywidgets

from dreamgames.classroom.pooling import MAX_BYTES, ColumnsError, PoolError
from dreamgames.classroom.teacher import intake
from dreamgames.classroom.teacher.record import is_class_file, read_record
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.errors import SaveError
from dreamgames.widgets import kit
from dreamgames.wording import counted

_ROLES = {
    "left": "Left spinner",
    "right": "Right spinner",
    "players": "Number of players",
    "turns": "Turns in the game",
    "winner": "Winner’s place",
    "count": "How many times",
}
_NO_COLUMN = {
    "players": [(f"No column: always {size}", size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
    "count": [("No column: a row is one spin", 1)],
}
# Files that were chosen together arrive one by one, within this many seconds of each other.
_BATCH = 2.5
_ROWS_SHOWN = 1_000


class _Unclear(NamedTuple):
    data: bytes
    name: str
    problem: ColumnsError


def _list_for(role: str, columns: dict[str, str]) -> kit.Widget:
    """Its value is a column's letter, or a number where the sheet has no such column."""
    options = [(f"{letter}: {title[:60]}" if title else letter, letter) for letter, title in columns.items()]
    headed = next((letter for letter, title in columns.items() if title.casefold() == role), "")
    return kit.field(
        ipywidgets.Dropdown(
            description=_ROLES.get(role, role),
            options=[("Choose…", ""), *options, *_NO_COLUMN.get(role, ())],
            value=headed,
        )
    )


class PasteBox:
    def __init__(self, teacher: TeacherSession, placeholder: str) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._box = kit.field(
            ipywidgets.Textarea(description="Paste codes or a chat log", placeholder=placeholder, rows=2),
            "bare grow",
        )
        upload = screen.upload_button("Upload files", self._upload, accept="", limit=MAX_BYTES, multiple=True)
        self._report, self._skipped = kit.html(), kit.html()
        self._undo = screen.button("Take that back", self._take_back, "small hidden")
        self._question, self._lists = kit.html(), kit.row(css="lists")
        self._use = screen.button("Use these columns", self._choose, "primary")
        buttons = kit.row(self._use, screen.button("Leave this file out", self._next_unclear))
        self._chooser = kit.column(self._question, self._lists, buttons, css="card hidden")
        self.widget = kit.column(
            kit.row(self._box, screen.button("Add", self._paste, "primary"), upload, css="tray"),
            kit.row(self._report, self._undo, self._skipped, css="receipt"),
            self._chooser,
        )
        self._unclear: list[_Unclear] = []
        self._added: list[str] = []
        self._refused: list[str] = []
        self._before, self._last = "", 0.0

    def cover(self) -> None:
        self._added, self._refused, self._before, self._unclear = [], [], "", []
        self._show_report()
        self._ask()

    def draw(self) -> None:
        record, number = self._teacher.record, self._teacher.number
        rows, notes = intake.skipped(record, number), record.pool(number).notes
        listing = kit.table((("From", "Row", "Why it was skipped"), rows[:_ROWS_SHOWN]), "Skipped rows")
        if len(rows) > _ROWS_SHOWN:
            listing += f"<p>These are the first {_ROWS_SHOWN:,}. The command “dreamgames pool” lists all.</p>"
        self._skipped.value = "".join(
            f'<p class="dg-soft">Check: {escape(note)}</p>' for note in notes[:5]
        ) + (kit.details(f"{counted(len(rows), 'row')} skipped: see why", listing) if rows else "")

    def _begin(self) -> None:
        self._added, self._refused, self._before = [], [], self._teacher.store.catch_up().text()

    def _paste(self) -> None:
        if not self._box.value.strip():
            raise PoolError(
                "Paste something into the box first: a chat log, codes, or cells from a spreadsheet."
            )
        self._begin()
        if self._take(self._box.value.encode(errors="replace"), "Pasted text"):
            self._box.value = ""

    def _upload(self, data: bytes, name: str) -> None:
        if is_class_file(data):
            raise SaveError(f"{name} is a whole class’s file. Open it on the “Set up” page.")
        if time.monotonic() - self._last > _BATCH or not self._before:
            self._begin()
        self._take(data, name)
        self._last = time.monotonic()

    def _take(self, data: bytes, name: str) -> bool:
        try:
            self._add(data, name)
        except ColumnsError as problem:
            self._unclear.append(_Unclear(data, name, problem))
            if len(self._unclear) == 1:
                self._ask()
        except PoolError as problem:
            self._refused.append(str(problem))
            self._teacher.screen.announce(str(problem))
            return False
        finally:
            self._show_report()
        return True

    def _add(
        self, data: bytes, name: str, columns: dict[str, str] | None = None, players: int | None = None
    ) -> None:
        teacher = self._teacher
        with teacher.store.changing(save=False) as record:
            report = intake.take(record, teacher.number, data, name, columns, players)
        self._added.append(f"{name}: {report}")
        teacher.screen.announce(self._added[-1])
        teacher.redraw_soon(0.2)

    def _show_report(self) -> None:
        lines = "".join(f"<p>{escape(line)}</p>" for line in self._added)
        if len(self._added) > 2:
            lines = kit.details(f"Read {len(self._added)} files", lines)
        self._report.value = lines + "".join(
            f'<p class="dg-refused">{escape(why)}</p>' for why in self._refused
        )
        kit.show(self._undo, self._added and self._before)

    def _take_back(self) -> None:
        earlier = read_record(self._before.encode(), "The earlier class")
        with self._teacher.store.changing() as record:
            record.pools, record.hand_ins = earlier.pools, earlier.hand_ins
        self.cover()
        self._teacher.screen.announce("Taken back.")
        self._teacher.redraw()

    def _ask(self) -> None:
        old, self._lists.children = self._lists.children, ()
        kit.discard(*old)
        kit.show(self._chooser, self._unclear)
        if not self._unclear:
            self._question.value = ""
            return
        _, name, problem = self._unclear[0]
        words = f"Which columns of {name} should be read?"
        self._question.value = f"<h3>{escape(words)}</h3>"
        self._lists.children = [_list_for(role, problem.columns) for role in problem.roles]
        self._teacher.screen.announce(words)
        self._teacher.screen.focus(self._lists.children[0])

    def _choose(self) -> None:
        data, name, problem = self._unclear[0]
        chosen = {role: field.value for role, field in zip(problem.roles, self._lists.children, strict=True)}
        if not all(chosen.values()) or len(set(chosen.values())) < len(chosen):
            raise PoolError("Choose a different column in each list.")
        columns = {role: letter for role, letter in chosen.items() if isinstance(letter, str)}
        try:
            self._add(data, name, columns, None if "players" in columns else chosen.get("players"))
        except ColumnsError:
            raise PoolError(f"Those columns of {name} do not hold what is needed. Choose again.") from None
        self._show_report()
        self._next_unclear()

    def _next_unclear(self) -> None:
        del self._unclear[:1]
        self._ask()
