"""The top of a sheet: its header, and what its columns look like."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from dreamgames.classroom.pooling.cells import count_in, face_in, faces_in, places_in
from dreamgames.classroom.pooling.headers import GAME_ROLES, SPIN_ROLES, meaning
from dreamgames.classroom.pooling.records import ColumnsError
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import Row, column_letter
from dreamgames.wording import listed

SAMPLE_ROWS = 300
MAX_COLUMNS = 200
_TITLE_ROWS = 50
# The share of a column that has to fit a role, since people mistype.
MOST = 0.6


def _is_value(cell: str) -> bool:
    return face_in(cell) is not None or faces_in(cell) is not None or count_in(cell) is not None


def named_columns(row: Row) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        if cell and count_in(cell) is None and (role := meaning(cell)):
            found.setdefault(role, []).append(column)
    return found


def is_full_header(row: Row) -> bool:
    """Whether the row names both spinners, or two of a game's players, turns and winner."""
    if sum(map(bool, row.cells)) < 2 or sum(map(_is_number, row.cells[:MAX_COLUMNS])) >= 2:
        return False
    named = named_columns(row).keys()
    return named >= set(SPIN_ROLES) or len(named & set(GAME_ROLES)) >= 2


def _header(rows: Sequence[Row]) -> Row | None:
    top = rows[:_TITLE_ROWS]
    full = next((row for row in top if is_full_header(row)), None)
    if full:
        return full
    for before, row in zip([None, *top], top, strict=False):
        values = [column for column, cell in enumerate(row.cells[:MAX_COLUMNS]) if _is_value(cell)]
        if len(values) >= 2 or any(faces_in(row.cells[column]) for column in values):
            if [row.cells[c].casefold() for c in values] == ["one", "two"] and _in_digits(top[-1]):
                return row
            # A title does not stand over every column of values.
            covers = before is not None and sum(bool(before.cell(c)) for c in values) >= min(2, len(values))
            return before if covers and before and not any(map(_is_number, before.cells)) else None
    return next((row for row in top if len(row.cells) > 1 and named_columns(row).keys() & SPIN_ROLES), None)


def _in_digits(row: Row) -> bool:
    return any(cell.isdigit() for cell in row.cells)


def _is_number(cell: str) -> bool:
    # A, B, C are headers, though C is also a clock.
    return cell.casefold() != "c" and _is_value(cell)


class Survey:
    """The top of a sheet. `players` is the number of players to assume if no column gives it."""

    def __init__(self, rows: Sequence[Row], name: str, rules: Rules, players: int | None) -> None:
        self.name, self.rules, self.players = name, rules, players
        self.header = _header(rows)
        self.named = named_columns(self.header) if self.header else {}
        below = [row for row in rows if not self.header or row.number > self.header.number]
        # Another table may follow.
        end = next((at for at, row in enumerate(below) if is_full_header(row) and at), len(below))
        self.body = [row for row in below[:end] if any(map(_is_value, row.cells[:MAX_COLUMNS]))]
        widths = [len(row.cells) for row in (*self.body, self.header) if row]
        self.width = min(MAX_COLUMNS, max(widths, default=0))
        first_cells = Row(0, tuple(row.cells[0] for row in self.body[:3]))
        self.runs_across = len(self.body) <= 6 and self.width > 3 and is_full_header(first_cells)
        self.runs_across &= not (self.header and is_full_header(self.header))
        self.faces = {face for spinner in rules.spinners for face in spinner}

    def share(self, column: int, fits: Callable[[str], object]) -> float:
        return sum(bool(fits(row.cell(column))) for row in self.body) / max(1, len(self.body))

    def holds(self, role: str, column: int) -> float:
        """The share of a column's cells that could be values of `role`."""
        tests: dict[str, Callable[[str], object]] = {
            "players": lambda cell: MIN_PLAYERS <= (count_in(cell) or 0) <= MAX_PLAYERS,
            "turns": lambda cell: (count_in(cell) or 0) >= self.rules.hours,
            "winner": lambda cell: max(places_in(cell, MAX_PLAYERS) or [99]) <= MAX_PLAYERS,
            "count": count_in,
            "hours": count_in,
        }
        return self.share(column, tests.get(role, lambda cell: face_in(cell) in self.faces))

    def counts_rows(self, column: int) -> bool:
        numbers = [count_in(row.cell(column)) for row in self.body]
        steps = [a is not None and b == a + 1 for a, b in pairwise(numbers)]
        return len(steps) >= 3 and sum(steps) > 0.75 * len(steps) and not self.has_clock(column)

    def has_clock(self, column: int) -> bool:
        return self.share(column, lambda cell: face_in(cell) == CLOCK) > 0

    def unnamed(self, *also: str) -> list[int]:
        taken = {column for role, columns in self.named.items() if role not in also for column in columns}
        return [
            column for column in range(self.width) if column not in taken and not self.counts_rows(column)
        ]

    def error(self, problem: str, roles: Sequence[str], columns: Iterable[int]) -> ColumnsError:
        titles = {column_letter(c): self.title(c) for c in sorted(set(columns))}
        shown = [f"{letter} ({brief(title, 60)})" if title else letter for letter, title in titles.items()]
        headed = {role: column_letter(self.named[role][0]) for role in roles if role in self.named}
        spare = (letter for letter in (*titles, *"BCDEFG") if letter not in headed.values())
        example = {role: headed.get(role) or next(spare) for role in roles}
        flags = " ".join(f"--column {role}={letter}" for role, letter in example.items())
        choices = f" Choose among the columns {listed(shown)}." if shown else ""
        return ColumnsError(
            f"{self.name}: {problem}.{choices} Head the right ones {listed([f'“{r}”' for r in roles])}, or "
            f"name them, as in {flags} for the command or columns={example} in Python.",
            roles,
            titles,
        )

    def title(self, column: int) -> str:
        cell = " ".join(self.header.cell(column).split()) if self.header else ""
        return "" if "@" in cell else cell[:200]

    def filled(self) -> list[int]:
        return [column for column in range(self.width) if self.share(column, _is_value) or self.title(column)]

    def named_one(self, role: str, roles: Sequence[str]) -> int | None:
        """The column headed as `role`. Of several, it is the only one whose cells fit."""
        columns = self.named.get(role, [])
        fitting = [column for column in columns if self.holds(role, column) >= MOST / 2] or columns
        if len(fitting) > 1 and self.body:
            rivals = [column for each in roles for column in self.named.get(each, [])]
            raise self.error(f"it is ambiguous which column is “{role}”", roles, rivals)
        return fitting[0] if fitting else None

    @property
    def usual_width(self) -> int:
        widths = [len(row.cells) for row in self.body]
        return len(self.header.cells) if self.header else max(widths, key=widths.count, default=0)

    @cached_property
    def first_row(self) -> int:
        """The number of the first row that is neither a title nor the header."""
        if self.header:
            return self.header.number + 1
        width = self.usual_width
        alike = (
            r for r in self.body if len(r.cells) == width or sum(map(_is_value, r.cells[:MAX_COLUMNS])) > 1
        )
        return next((row.number for row in alike), 1)
