"""One row as spins, faces, moves or a game. A reason for skipping it quotes no word from the sheet."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import (
    any_faces_in,
    count_in,
    face_in,
    halves_of,
    pairs_in,
    places_in,
    plain,
    tally_in,
)
from dreamgames.classroom.pooling.choices import ReadingOptions, Roles
from dreamgames.classroom.pooling.headers import TOTAL, UNOBSERVED, WORKING, face_counted, says
from dreamgames.classroom.pooling.payloads import MAX_TURNS
from dreamgames.classroom.pooling.records import GameResult, rules_id
from dreamgames.classroom.pooling.tables import SheetTable
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK, Face, Spin, turns_to_gain_each_hour
from dreamgames.errors import RulesError
from dreamgames.storage.spreadsheet import SheetRow, column_letter
from dreamgames.wording import counted

MAX_TALLY = 10_000
IS_TOTAL = "This row is labelled as a total."
# A game this many times as long as the mean is a slip of the finger.
_TOO_LONG = 30
_REMEMBERED_ROWS = 4096
_KINDS = {"turns": "games", "moves": "moves", "move_tallies": "moves", "left": "spins", "right": "spins"}
# The end of a row of faces, inside a cell.
_SWALLOWED = re.compile(r"(?i)[,;\t](?:\d|clock)[,;\t](?:\d|clock)\n")
_FRACTION = re.compile(r"\d*[.,]\d*[1-9]\d*")
_ANY_LABEL = re.compile("(?i)tally|" + "|".join(each.pattern[4:] for each in (TOTAL, WORKING, UNOBSERVED)))
Value = Spin | Face | GameResult
# A face, or what stands in its place.
Said = int | str


class RowContents(NamedTuple):
    """`values` are each with how often it came up, and `lit` are the columns that gave them.

    `why` says why the row or a part of it is skipped. `strangers` stand where a face should, and are none.
    """

    values: Sequence[tuple[Value, int]] = ()
    lit: Sequence[int] = ()
    why: str = ""
    strangers: Sequence[Said] = ()


@lru_cache(maxsize=64)
def _with_hours(rules: Rules, hours: int) -> tuple[str, int] | None:
    """The id of the rules with so many hours, and their longest believable game."""
    try:
        changed = rules.replace(hours=hours)
    except RulesError:
        return None
    mean = sum(turns_to_gain_each_hour(changed.spinners, hours))
    return rules_id(changed), min(MAX_TURNS, int(_TOO_LONG * mean))


def _said(cell: str) -> Said:
    return plain(cell[:40]) if (face := face_in(cell)) is None else face


def _wrong(row: SheetRow, column: int, wanted: str) -> str:
    letter, number = column_letter(column), tally_in(row.cell(column))
    if not row.cell(column):
        return f"Column {letter} is empty, and should be {wanted}."
    # A long number could be a student's id or phone.
    if number is not None and number < 1000:
        return f"The {number} in column {letter} is not {wanted}."
    return f"The entry in column {letter} is not {wanted}."


class RowReader:
    """The rows of one table, under complete roles. `kind` is the field of an entry that they fill."""

    def __init__(self, table: SheetTable, roles: Roles, options: ReadingOptions, number: int) -> None:
        self.table, self.roles, self.options = table, roles, options
        self.used = sorted(set(chain(*roles.values())))
        self.tallied = bool(roles.keys() & {"count", "tallies", "move_tallies"})
        self.kind = next((kind for role, kind in _KINDS.items() if role in roles), "single_faces")
        self.unused = [c for c in table.columns if c not in self.used]
        self.labels = [c for c in self.unused if c < self.used[0]][:4] or self.unused[:1]
        # A tally's own side can say “Total”.
        self._labelled = self.unused + self.used[: self.tallied]
        spinners = options.rules.spinners
        self._faces = set(chain(*spinners))
        key = table.clock_key
        is_dice = options.dice_fit and key == 6 if options.six_is_clock is None else options.six_is_clock
        clocks = set(map(_said, options.said("clock", number).split(",")))
        clocks |= {face for face, is_clock in ((6, is_dice), (0, key == 0)) if is_clock}
        self.clocks = clocks - {"", *self._faces} if self.kind in ("spins", "single_faces") else set()
        self._possible: dict[tuple[Said, ...], Value] = {(face,): face for face in self._faces}
        if self.kind != "single_faces":
            spins = [Spin(*faces) for faces in product(*spinners)]
            self._possible = (
                {(s.steps,): s.steps for s in spins} if self.kind == "moves" else {s: s for s in spins}
            )
        # A tie typed as 1,2 spills past the last header.
        self._spills = bool(table.header and roles.get("winner") == (len(table.header.cells) - 1,))
        self._remembered: dict[tuple[str, ...], RowContents] = {}
        self._has_figures = any(
            says("frequency|count|total", row.first) and self.read(row).values
            for row in table.rows[:5]
            if self.tallied
        )

    def why_not_data(self, row: SheetRow) -> str:
        """What the row's own label says against it."""
        if "\n" in (text := "".join(row.cells)) and _SWALLOWED.search(text):
            return "A quotation mark joins several lines into one cell, so their spins are lost."
        if not any(map(_ANY_LABEL.fullmatch, map(row.cell, self._labelled))):
            return ""
        for column in self.labels + self._labelled[len(self.unused) :]:
            label = row.cell(column)
            if TOTAL.fullmatch(label):
                return IS_TOTAL
            if WORKING.fullmatch(label) and not (self.tallied and says("(?:number|count) of", label)):
                return "This row is labelled as an example, or as working."
            if self._has_figures and label.casefold() == "tally" and len(self.table.rows) < 6:
                return "Another row gives these tally marks as numbers."
        for column in self._labelled:
            if UNOBSERVED.fullmatch(row.cell(column)):
                return "This row is labelled as a prediction, or as working."
        return ""

    def read(self, row: SheetRow) -> RowContents:
        if (
            self._spills
            and places_in(row.cell(last := self.used[-1]), MAX_PLAYERS)
            and places_in(row.cell(last + 1), MAX_PLAYERS)
        ):
            row = SheetRow(row.number, (*row.cells[:last], "+".join(row.cells[last:])))
        cells = tuple(map(row.cell, self.used))
        if (found := self._remembered.get(cells)) is None:
            found = self._game(row) if self.kind == "games" else self._spun(row)
            if len(self._remembered) < _REMEMBERED_ROWS:
                self._remembered[cells] = found
        return found

    def _draws(self, row: SheetRow) -> Iterator[tuple[Sequence[Said], Sequence[int], Sequence[int]]]:
        """The faces of each spin, face or move, with the columns that say so and those that count it."""
        roles, counts = self.roles, self.roles.get("count", ())
        left, right = roles.get("left", ()), roles.get("right", ())
        for column in roles.get("tallies", roles.get("move_tallies", ())):
            before, after = ([_said(row.cell(c)) for c in side] for side in (left, right))
            head = face_counted(self.table.heading(column))
            yield (*before, "" if head is None else head, *after), left + right, (column,)
        for at, column in enumerate(keys := roles.get("faces", roles.get("moves", ()))):
            cell, own = row.cell(column), counts[at : at + 1] if keys[1:] else counts
            is_list = (not counts and not pairs_in(cell)) or len(any_faces_in(cell)) > 2
            move = count_in(cell) if self.kind == "moves" else None
            for each in (any_faces_in(cell) if is_list else ()) or [_said(cell) if move is None else move]:
                yield (each,), (column,), own
        for a, b in zip(left, right, strict=False):
            halves = halves_of(row.cell(a)) if a == b else (row.cell(a), row.cell(b))
            pairs = (a == b and pairs_in(row.cell(a))) or [tuple(map(_said, halves))]
            yield from ((pair, (a, b), counts) for pair in pairs)

    def _spun(self, row: SheetRow) -> RowContents:
        values, lit, problems, strangers = list[tuple[Value, int]](), list[int](), list[str](), list[Said]()
        # Students make different numbers of spins.
        draws = list(self._draws(row))
        draws = [draw for draw in draws if any(map(row.cell, (*draw[1], *draw[2])))] or draws[:1]
        fractions = filter(_FRACTION.fullmatch, map(row.cell, self.used))
        if draws[1:] and any(not (any_faces_in(cell) or count_in(cell)) for cell in fractions):
            return RowContents(why="This row has a fraction in it, so it is working and not data.")
        for said, columns, counts in draws:
            faces = tuple(CLOCK if each in self.clocks else each for each in said)
            times = [0 if row.cell(c) in ("", "-", "–", "—") else tally_in(row.cell(c)) for c in counts]
            bad = [c for c, each in zip(counts, times, strict=True) if each is None or each > MAX_TALLY]
            total = sum(each or 0 for each in times) if counts else 1
            if bad:
                problems.append(_wrong(row, bad[0], f"a count in plain digits, up to {MAX_TALLY}"))
            elif faces in self._possible:
                values += [(self._possible[faces], total)] if total else []
                lit += [*columns, *counts]
            elif total:
                problems.append(self._misfit(row, faces, columns or counts))
                strangers += set(faces) - {"", *self._faces} if self.kind != "moves" else ()
        return RowContents(values, lit, " ".join(dict.fromkeys(problems)), strangers)

    def _misfit(self, row: SheetRow, faces: Sequence[Said], columns: Sequence[int]) -> str:
        if self.kind == "moves":
            return f"Column {column_letter(columns[0])} does not give a move that these spinners can make."
        if len(set(columns)) == 2:
            side = int(faces[0] in self.options.rules.spinners[0])
            return _wrong(row, columns[side], f"a face of the {('left', 'right')[side]} spinner")
        if "tallies" in self.roles:
            return "A count in this row is for a face that these spinners do not have."
        wanted = "two faces of these spinners" if self.kind == "spins" else "a face of these spinners"
        return _wrong(row, columns[0], wanted)

    def _game(self, row: SheetRow) -> RowContents:
        column = {role: columns[0] for role, columns in self.roles.items()}
        cell = {role: row.cell(at) for role, at in column.items()}
        players = count_in(cell["players"]) if cell.get("players") else self.options.players
        hours = count_in(cell["hours"]) if cell.get("hours") else self.options.rules.hours
        turns = count_in(cell["turns"])
        if players is None or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            wanted = f"a number of players from {MIN_PLAYERS} to {MAX_PLAYERS}"
            why = (
                _wrong(row, column["players"], wanted)
                if "players" in column
                else "The number of players is not known."
            )
        elif hours is None or (rules := _with_hours(self.options.rules, hours)) is None:
            why = _wrong(row, column["hours"], "a number of hours that the clock can have")
        elif turns is None:
            why = _wrong(row, column["turns"], "a whole number of turns")
        elif turns < hours:
            why = f"{counted(turns, 'turn')} cannot reach midnight, which takes at least {hours}."
        elif turns > rules[1]:
            why = f"Over {rules[1]:,} turns is too long to be a game under these rules."
        elif not (winners := places_in(cell["winner"], players)) or winners[0] < 1 or winners[-1] > players:
            why = _wrong(
                row, column["winner"], f"a place in the turn order from 1 to {players}, or a tie such as 1+2"
            )
        else:
            return RowContents([(GameResult(players, turns, winners, rules=rules[0]), 1)], self.used)
        return RowContents(why=why)
