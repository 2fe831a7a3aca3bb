"""A table with the cells that will count lit, a role over each column and a switch for each row."""

from collections.abc import Callable
from functools import partial
from itertools import chain

import ipywidgets

from dreamgames.classroom.pooling.chat import sender_columns
from dreamgames.classroom.pooling.choices import ReadingOptions, Roles, letters_of
from dreamgames.classroom.pooling.drafts import Draft
from dreamgames.classroom.pooling.headers import UNOBSERVED, says, says_only
from dreamgames.render.html import Markup, join, tag
from dreamgames.storage.spreadsheet import SheetRow, column_letter
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import printable

_ROLES = {
    "ignore": "Not used",
    "left": "Left",
    "right": "Right",
    "both": "Whole spin",
    "faces": "One face",
    "moves": "Move",
    "count": "Count",
    "tallies": "Face tally",
    "move_tallies": "Move tally",
    "players": "Players",
    "turns": "Turns",
    "winner": "Winner",
    "hours": "Hours",
}
_PAGE, _MOST_COLUMNS = 40, 60


def _role_of(column: int, roles: Roles) -> str:
    found = [role for role, columns in roles.items() if column in columns]
    return "both" if len(found) > 1 else next(iter(found), "ignore")


class SheetGrid:
    """`change` is called with the options that the teacher's last touch asks for."""

    def __init__(self, screen: Screen, change: Callable[[ReadingOptions], None]) -> None:
        self._screen, self._change = screen, change
        self._draft: Draft | None = None
        self._first, self._asked, self._shown = 0, 0, list[int]()
        self._lists: list[kit.Widget] = []
        self._switches: list[kit.Widget] = []
        self._top, self._side = kit.row(css="sheet-roles"), kit.column(css="sheet-rows")
        self._cells, self._place = kit.markup(css="sheet-cells"), kit.markup(css="soft")
        self._names = screen.switch("Show names", self._draw)
        self._earlier = screen.button("Earlier rows", partial(self._turn, -_PAGE), "small repeat")
        self._later = screen.button("Later rows", partial(self._turn, _PAGE), "small repeat")
        self.widget = kit.column(
            self._top, kit.row(self._side, self._cells, css="sheet-body"), css="sheet-grid"
        )
        self.controls = (self._earlier, self._place, self._later, kit.styled(self._names, "small"))

    def show(self, draft: Draft, asked: int) -> None:
        """`asked` is the row that a question is about, or 0."""
        if self._draft is None or self._draft.table is not draft.table:
            self._first, self._shown = 0, []
        if asked:
            at = next(at for at, row in enumerate(draft.table.rows) if row.number == asked)
            self._first = at - at % _PAGE
        self._draft, self._asked = draft, asked
        self._draw()

    def clear(self) -> None:
        self._draft, self._cells.value, self._names.on = None, "", False

    def _turn(self, rows: int) -> None:
        self._first += rows
        self._draw()

    def _draw(self, *_: object) -> None:
        if (draft := self._draft) is None:
            return
        table, used = draft.table, set(chain(*draft.roles.values()))
        rows = table.rows[self._first : self._first + _PAGE]
        if not self._shown:
            # In a wide export, what counts would be out of sight. Later changes leave the columns in place.
            order = sorted(table.columns, key=lambda column: column != 0 and column not in used)
            self._shown = (
                order[:_MOST_COLUMNS] if len(order) - len(used) > 3 else list(table.columns)[:_MOST_COLUMNS]
            )
        self._draw_lists(draft)
        self._draw_switches(draft, rows)
        # The panel may be on a projector.
        private = set(
            chain(
                *(v for part, v in sender_columns(table.header or SheetRow(0, ())).items() if part != "time")
            )
        )
        private = (
            private | {c for c in self._shown if says("score|grade|marks?|points", table.heading(c))}
        ) - used
        # The line above the headers may say which columns are predictions, or whose they are.
        above = dict(enumerate(table.line_above))
        named = [
            c for c, cell in above.items() if not (UNOBSERVED.fullmatch(cell) or says_only("faces", cell))
        ]
        kit.show(self._names, private or named)
        hidden = set() if self._names.on else private
        above |= {} if self._names.on else dict.fromkeys(named, "•••")
        heads = [
            tag(
                "th",
                tag("small", f"{column_letter(c)} ", tag("bdi", above.get(c, "")[:200])),
                tag("bdi", table.heading(c)[:200]),
                scope="col",
                title=table.heading(c)[:200] or None,
            )
            for c in self._shown
        ]
        why = tag("th", "Skipped because", scope="col", css="dg-sheet-why") if draft.skipped else ""
        head = tag("thead", tag("tr", *heads, why))
        body = tag("tbody", join(self._row(draft, row, hidden) for row in rows))
        self._cells.value = tag("table", head, body, aria_label="The sheet, with the cells that count marked")
        last, has_pages = self._first + len(rows), len(table.rows) > _PAGE
        self._place.value = f"{self._first + 1:,} to {last:,} of {len(table.rows):,}" if has_pages else ""
        for button, is_end in ((self._earlier, not self._first), (self._later, last == len(table.rows))):
            button.disabled = is_end
            kit.show(button, has_pages)

    def _row(self, draft: Draft, row: SheetRow, hidden: set[int]) -> Markup:
        lit = draft.lit(row)
        is_telling = row.number == self._asked or (draft.reader and draft.reader.why_not_data(row))
        cells = []
        for column in self._shown:
            text = printable(" ".join(row.cell(column)[:80].split()))
            text = "•••" if text and column in hidden and not is_telling else text
            cells.append(
                tag(
                    "td",
                    tag("mark" if column in lit else "bdi", text),
                    css="dg-sheet-lit" if column in lit else "",
                )
            )
        why = draft.skipped.get(row.number, "")
        reason = tag("td", why, css="dg-sheet-why", title=why or None)
        css = "dg-sheet-asked" if row.number == self._asked else ""
        return tag("tr", *cells, reason if draft.skipped else "", css=css)

    def _draw_lists(self, draft: Draft) -> None:
        while len(self._lists) < len(self._shown):
            choices = ipywidgets.Dropdown(options=[(words, role) for role, words in _ROLES.items()])
            self._lists.append(self._screen.observe(kit.field(choices, "bare"), self._roles_changed))
        self._draft = None
        for column, choices in zip(self._shown, self._lists, strict=False):
            choices.description = f"Role of column {column_letter(column)}"
            choices.value = _role_of(column, draft.roles)
            kit.set_class(choices, "sheet-used", choices.value != "ignore")
        self._draft, self._top.children = draft, self._lists[: len(self._shown)]

    def _draw_switches(self, draft: Draft, rows: list[SheetRow]) -> None:
        while len(self._switches) < len(rows):
            flip = partial(self._flip, len(self._switches))
            self._switches.append(self._screen.button("", flip, "small repeat", name="Row"))
        for row, switch in zip(rows, self._switches, strict=False):
            counts = bool(draft.lit(row))
            switch.description = f"{'✓' if counts else '✕'} {row.number}"
            switch.tooltip = f"Leave out row {row.number}" if counts else f"Count row {row.number}"
            switch.disabled = not (draft.is_included and draft.reader and draft.reader.read(row).values)
            kit.set_class(switch, "sheet-counts", counts)
        self._side.children = self._switches[: len(rows)]

    def _flip(self, place: int) -> None:
        if draft := self._draft:
            row = draft.table.rows[self._first + place]
            self._change(
                draft.moving(skip=[row.number]) if draft.lit(row) else draft.moving(keep=[row.number])
            )

    def _roles_changed(self, _: object) -> None:
        if (draft := self._draft) is None:
            return
        chosen = {column: _role_of(column, draft.roles) for column in draft.table.columns}
        chosen |= {column: choices.value for column, choices in zip(self._shown, self._lists, strict=False)}
        roles = {
            role: tuple(
                c
                for c, said in chosen.items()
                if said == role or (said == "both" and role in ("left", "right"))
            )
            for role in _ROLES.keys() - {"both"}
        }
        self._change(
            draft.options.with_roles(letters_of(roles), draft.scope).saying({"table": "read"}, draft.scope)
        )
