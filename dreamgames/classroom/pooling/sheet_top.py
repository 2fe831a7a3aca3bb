"""The top of a sheet: its header, and what its columns look like."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile

from dreamgames.classroom.pooling.cells import (
    any_faces_in,
    count_in,
    face_in,
    face_list_in,
    faces_in,
    places_in,
    strokes_in,
)
from dreamgames.classroom.pooling.headers import GAME_ROLES, SPIN_ROLES, face_counted, meaning
from dreamgames.classroom.pooling.records import ColumnsError, ReadingChoice
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.engine.spinners import CLOCK, Face
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import SheetRow, column_letter
from dreamgames.wording import listed

SAMPLE_ROWS = 300
MAX_COLUMNS = 200
_TITLE_ROWS = 50
# The share of a column that has to fit a role, since people mistype.
MOST = 0.6
DIE = frozenset(range(1, 7))
_CORNER = re.compile(r"(?i)\W*(?:faces?|outcomes?|results?|left|right)\b")
_WHO = re.compile(r"(?i)(?:name|student|pupil|group|team|table)s?")
Roles = Mapping[str, Sequence[int]]


@dataclass(frozen=True)
class ReadingOptions:
    """The pool's rules, and what the teacher chose. `players` is for games whose row does not say."""

    rules: Rules
    columns: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None
    six_is_clock: bool | None = None

    @cached_property
    def dice_fit(self) -> bool:
        """Whether two dice, with 6 as the clock, are these spinners."""
        return all(Counter(spinner) == Counter(CLASSIC.spinners[0]) for spinner in self.rules.spinners)

    @cached_property
    def faces(self) -> set[Face]:
        """All that a column of faces might hold."""
        return {face for spinner in self.rules.spinners for face in spinner}.union(
            DIE if self.dice_fit else ()
        )

    def lists_every_face(self, faces: Sequence[Face]) -> bool:
        """Whether these are a whole spinner's or die's faces, once each."""
        left, right = map(set, self.rules.spinners)
        wholes = [left, right, left | right, *([DIE, self.faces] if self.dice_fit else [])]
        return len(set(faces)) == len(faces) and set(faces) in wholes


def in_order(faces: Iterable[Face]) -> bool:
    numbers = [face for face in faces if isinstance(face, int)]
    return numbers == sorted(numbers)


def letters(columns: Iterable[int]) -> str:
    return ",".join(map(column_letter, columns))


def _is_value(cell: str) -> bool:
    # “Clocks” heads a column of counts.
    return cell.casefold() != "clocks" and (bool(any_faces_in(cell)) or count_in(cell) is not None)


def named_columns(row: SheetRow) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        if cell and count_in(cell) is None and (role := meaning(cell)):
            found.setdefault(role, []).append(column)
    return found


def is_full_header(row: SheetRow) -> bool:
    """Whether the row names both spinners, or two of a game's players, turns and winner."""
    if sum(map(bool, row.cells)) < 2 or sum(map(_is_number, row.cells[:MAX_COLUMNS])) >= 2:
        return False
    named = named_columns(row).keys()
    return named >= set(SPIN_ROLES) or len(named & set(GAME_ROLES)) >= 2


def _faces_across(row: SheetRow, options: ReadingOptions) -> dict[int, Face]:
    """The face that each column is for, if the row lists them all as a tally's header does."""
    named = ((column, face_counted(cell)) for column, cell in enumerate(row.cells[:MAX_COLUMNS]))
    faces = {column: face for column, face in named if face}
    across = list(faces.values())
    whole = options.lists_every_face(across)
    # Beside a heading such as “Group” they are no student's spins, even out of order or with one missing.
    headed = any(_WHO.fullmatch(cell) or _CORNER.match(cell) for cell in row.cells[:MAX_COLUMNS])
    most = CLOCK in across and len(set(across) & options.faces) == len(across) > 3
    return faces if (whole and in_order(across)) or (headed and most) else {}


def starts_table(row: SheetRow, options: ReadingOptions) -> bool:
    """Whether a row is plainly a header, even in the middle of a sheet."""
    if any(cell.isdigit() for cell in row.cells):
        return bool(_CORNER.match(row.cells[0]) and _faces_across(row, options))
    named = named_columns(row)
    heads_counts = "count" in named and len(named) > 1 and not any(map(_is_value, row.cells[:MAX_COLUMNS]))
    return is_full_header(row) or heads_counts


def _tally_header(rows: Sequence[SheetRow], options: ReadingOptions) -> SheetRow | None:
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        if columns := _faces_across(row, options):
            below = list(takewhile(lambda each: not starts_table(each, options), rows[at + 1 :]))
            cells = (each.cell(c) for each in below if each.cells != row.cells for c in columns)
            if below and CLOCK not in map(face_in, cells):
                return row
        if sum(map(_is_value, row.cells[:MAX_COLUMNS])) >= 2:
            break
    return None


def _numbers_its_columns(row: SheetRow) -> bool:
    """As in “Name, 1, 2, 3, 4”."""
    numbers = [int(cell) for cell in row.cells[:MAX_COLUMNS] if cell.isdecimal() and len(cell) < 4]
    corner = row.cells[0]
    labelled = not corner or (meaning(corner) is not None and not re.search(r"\d", corner))
    return numbers == list(range(1, len(numbers) + 1)) and len(numbers) >= (3 if labelled else 7)


def _header_over(columns: Sequence[int], above: Sequence[SheetRow]) -> SheetRow | None:
    """The first rows under a header may be half filled in, or say “absent”."""
    # A title does not stand over every column of values.
    covering = [row for row in above if sum(bool(row.cell(c)) for c in columns) >= min(2, len(columns))]
    wordy = [row for row in reversed(covering) if not any(map(_is_number, row.cells))]
    return next((row for row in wordy if named_columns(row)), wordy[0] if wordy else None)


def _header(rows: Sequence[SheetRow]) -> SheetRow | None:
    top = rows[:_TITLE_ROWS]
    full = next((row for row in top if is_full_header(row)), None)
    if full:
        return full
    for at, row in enumerate(top):
        if _WHO.fullmatch(row.cells[0]) and len(row.cells) > 1 and not _in_digits(row) and _has_clock(row):
            return row
        values = [column for column, cell in enumerate(row.cells[:MAX_COLUMNS]) if _is_value(cell)]
        if len(values) >= 2 or any(faces_in(row.cells[column]) for column in values):
            if [row.cells[c].casefold() for c in values] == ["one", "two"] and _in_digits(top[-1]):
                return row
            if _numbers_its_columns(row):
                return row
            return _header_over(values, top[:at])
    # No row has two values, so there is one column of them at most.
    for before, row in pairwise(top):
        if any(map(_is_value, before.cells[:MAX_COLUMNS])):
            break
        if any(_is_value(cell) and before.cell(c) for c, cell in enumerate(row.cells[:MAX_COLUMNS])):
            return before
    return next((row for row in top if len(row.cells) > 1 and named_columns(row).keys() & SPIN_ROLES), None)


def _has_clock(row: SheetRow) -> bool:
    return CLOCK in map(face_in, row.cells[:MAX_COLUMNS])


def _in_digits(row: SheetRow) -> bool:
    return any(cell.isdigit() for cell in row.cells)


def _is_number(cell: str) -> bool:
    # A, B, C are headers, though C is also a clock.
    return cell.casefold() != "c" and _is_value(cell)


def _how_to_choose(columns: Mapping[str, str]) -> str:
    flags = " ".join(f"--column {role}={letter}" for role, letter in columns.items())
    return f"{flags} for the command or columns={dict(columns)} in Python"


class SheetTop:
    """The first rows of a table, from which its layout is judged. `body` is those that hold values."""

    def __init__(self, rows: Sequence[SheetRow], name: str, options: ReadingOptions) -> None:
        self.name, self.options = name, options
        tally_header = _tally_header(rows, options)
        self.header = tally_header or _header(rows)
        self.tallies = _faces_across(tally_header, options) if tally_header else {}
        self.named = named_columns(self.header) if self.header else {}
        self.titles = [row for row in rows if self.header and row.number < self.header.number]
        below = [row for row in rows if not self.header or row.number > self.header.number]
        # Another table may follow.
        self.rows = below[:1] + list(takewhile(lambda row: not starts_table(row, options), below[1:]))
        self.is_whole = len(rows) < SAMPLE_ROWS or len(self.rows) < len(below)
        self.body = [
            row
            for row in self.rows
            if any(map(_is_value, row.cells[:MAX_COLUMNS]))
            or any(strokes_in(row.cell(column)) for column in self.tallies)
        ]
        widths = [len(row.cells) for row in (*self.body, self.header) if row]
        self.width = min(MAX_COLUMNS, max(widths, default=0))
        first_cells = SheetRow(0, tuple(row.cells[0] for row in self.body[:3]))
        self.runs_across = len(self.body) <= 6 and self.width > 3 and is_full_header(first_cells)
        self.runs_across &= not (self.header and is_full_header(self.header))

    def cells(self, column: int) -> list[str]:
        """Without the empty ones."""
        return [cell for row in self.body if (cell := row.cell(column))]

    def mostly(self, column: int, fits: Callable[[str], object]) -> bool:
        cells = self.cells(column)
        return bool(cells) and sum(bool(fits(cell)) for cell in cells) >= MOST * len(cells)

    def role(self, column: int) -> str | None:
        return next((role for role, columns in self.named.items() if column in columns), None)

    def headed_as_count(self, column: int) -> bool:
        """Beside faces, “number of spins” is a count and not a game's turns."""
        role = self.role(column)
        return role == "count" or (role == "turns" and "spins" in self.title(column).casefold())

    def share(self, column: int, fits: Callable[[str], object]) -> float:
        return sum(bool(fits(row.cell(column))) for row in self.body) / max(1, len(self.body))

    def holds(self, role: str, column: int) -> float:
        """The share of a column's cells that could be values of `role`."""
        tests: dict[str, Callable[[str], object]] = {
            "players": lambda cell: MIN_PLAYERS <= (count_in(cell) or 0) <= MAX_PLAYERS,
            "turns": lambda cell: (count_in(cell) or 0) >= self.options.rules.hours,
            "winner": lambda cell: max(places_in(cell, MAX_PLAYERS) or [99]) <= MAX_PLAYERS,
            "count": lambda cell: count_in(cell) is not None or strokes_in(cell),
            "tallies": lambda cell: not cell or count_in(cell) is not None or strokes_in(cell),
            "hours": count_in,
            "faces": lambda cell: face_in(cell) in self.options.faces or face_list_in(cell),
        }
        return self.share(column, tests.get(role, lambda cell: face_in(cell) in self.options.faces))

    def counts_rows(self, column: int, least: int = 4) -> bool:
        """Whether a column numbers `least` rows or more, right through or afresh for each student."""
        numbers = [number for cell in self.cells(column) if (number := count_in(cell)) is not None]
        if len(numbers) > 2 and numbers[-1] == sum(numbers[:-1]) != numbers[-2] + 1:
            numbers.pop()
        if len(numbers) < least or self.has_clock(column):
            return False
        rises = sum(b == a + 1 for a, b in pairwise(numbers))
        restarts = sum(a > 1 and b == 1 for a, b in pairwise(numbers))
        steps = len(numbers) - 1
        from_one = numbers[0] in (0, 1) and rises + restarts == steps
        return from_one or (steps >= 3 and rises > 0.75 * steps)

    def has_clock(self, column: int) -> bool:
        return any(CLOCK in any_faces_in(cell) for cell in self.cells(column))

    def unnamed(self, *also: str) -> list[int]:
        taken = {column for role, columns in self.named.items() if role not in also for column in columns}
        return [
            column for column in range(self.width) if column not in taken and not self.counts_rows(column)
        ]

    def choice(self, label: str, roles: Roles) -> ReadingChoice:
        columns = {role: letters(columns) for role, columns in roles.items()}
        return ReadingChoice(label, columns, self.options.players, self.options.six_is_clock)

    def error(
        self,
        problem: str,
        roles: Sequence[str],
        columns: Iterable[int],
        choices: Sequence[ReadingChoice] = (),
    ) -> ColumnsError:
        titles = {column_letter(c): self.title(c) for c in sorted(set(columns))}
        question = f"{self.name}: {problem}."
        sentences = [question]
        if titles:
            shown = [
                f"{letter} ({brief(title, 60)})" if title else letter for letter, title in titles.items()
            ]
            sentences.append(f"Choose among the columns {listed(shown)}.")
        for choice in choices:
            sentences.append(f"{choice.label}: {_how_to_choose(choice.columns or {})}.")
        if not choices:
            headed = {role: column_letter(self.named[role][0]) for role in roles if role in self.named}
            spare = (letter for letter in (*titles, *"BCDEFG") if letter not in headed.values())
            example = {role: headed.get(role) or next(spare) for role in roles}
            headers = listed([f"“{role}”" for role in roles])
            sentences.append(f"Head the right ones {headers}, or name them, as in {_how_to_choose(example)}.")
        return ColumnsError(" ".join(sentences), roles, titles, question, choices)

    def refusal(self, problem: str, roles: Sequence[str], meant: str) -> ColumnsError:
        """For numbers that are headed as something else, where an example of choosing them would mislead."""
        asked = self.error(problem, roles, self.filled())
        advice = f"If that column does hold {meant}, correct its header."
        return ColumnsError(f"{asked.question} {advice}", roles, asked.columns, asked.question)

    def called(self, column: int) -> str:
        """For a question, which is never stored and so may quote a header."""
        title = self.title(column)
        return f"column {column_letter(column)}" + (f" ({brief(title, 60)})" if title else "")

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
