"""One row of a sheet as spins, faces or a game. A reason for skipping it quotes no word from the sheet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import (
    count_in,
    face_in,
    face_list_in,
    faces_in,
    places_in,
    strokes_in,
)
from dreamgames.classroom.pooling.headers import SPIN_ROLES, UNOBSERVED, meaning
from dreamgames.classroom.pooling.payloads import MAX_TURNS
from dreamgames.classroom.pooling.records import GameResult, rules_id
from dreamgames.classroom.pooling.sheet_top import Roles, SheetTop
from dreamgames.classroom.pooling.summary_rows import LABEL, TOTAL, summary_rows, totals_among
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK, Face, Spin, turns_to_gain_each_hour
from dreamgames.errors import RulesError
from dreamgames.storage.spreadsheet import SheetRow, column_letter
from dreamgames.wording import counted, listed

# A game this many times as long as the mean is a slip of the finger.
_TOO_LONG = 30
_LABEL_COLUMNS = 3
_NONE = ("", "-", "–", "—")
_REMEMBERED_ROWS = 4096
MAX_TALLY = 10_000


class RowContents(NamedTuple):
    """`problems` say why a row or a part is skipped. `strangers` are its numbers that no spinner has."""

    spins: Sequence[Spin] = ()
    single_faces: Sequence[Face] = ()
    game: GameResult | None = None
    problems: Sequence[str] = ()
    strangers: Sequence[int] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.spins or self.single_faces or self.game)


class _Slot(NamedTuple):
    """Where a row holds one spin or face, and how often. A face that the header gives is its text."""

    faces: tuple[int | str, ...]
    counts: Sequence[int]


def _slots(top: SheetTop, roles: Roles) -> list[_Slot]:
    left, right, counts = (roles.get(role, ()) for role in (*SPIN_ROLES, "count"))
    if "tallies" in roles:
        return [_Slot((*left, str(top.tallies[c]), *right), [c]) for c in roles["tallies"]]
    if "faces" in roles:
        return [_Slot((column,), counts) for column in roles["faces"]]
    return [_Slot(sides, counts) for sides in zip(left, right, strict=True)]


@lru_cache(maxsize=64)
def _with_hours(rules: Rules, hours: int) -> tuple[str, int] | None:
    """The id of the rules with so many hours, and their longest believable game."""
    try:
        changed = rules.replace(hours=hours)
    except RulesError:
        return None
    mean = sum(turns_to_gain_each_hour(changed.spinners, hours))
    return rules_id(changed), min(MAX_TURNS, int(_TOO_LONG * mean))


def _said(row: SheetRow, column: int, value: object, wanted: str) -> str:
    place = f"column {column_letter(column)}"
    if not row.cell(column):
        return f"Column {column_letter(column)} is empty, and should be {wanted}."
    # A long number could be a student's id or phone.
    if isinstance(value, int) and value < 1000:
        return f"The {value} in {place} is not {wanted}."
    return f"The entry in {place} is not {wanted}."


def _repeating_rows(top: SheetTop, roles: Roles) -> dict[int, str]:
    """The rows of a tally by face that only say again what others say, by number, with the reason."""
    if set(roles) != {"tallies"}:
        return {}
    seen = [row for row in top.body if not _is_unobserved(row, roles["tallies"])]
    rows = {row.number: [row.cell(column) for column in roles["tallies"]] for row in seen}
    figures = {n: [count_in(cell) or 0 for cell in cells] for n, cells in rows.items()}
    marks = {n: [strokes_in(cell) or 0 for cell in cells] for n, cells in rows.items()}
    written_out = [n for n in rows if any(marks[n]) and marks[n] == figures.get(n + 1)]
    repeats = dict.fromkeys(written_out, "The next row gives these tally marks as numbers.")
    return repeats | dict.fromkeys(totals_among(figures) if len(rows) > 2 else (), TOTAL)


def _is_unobserved(row: SheetRow, used: Sequence[int]) -> bool:
    return any(meaning(row.cell(c)) == UNOBSERVED for c in range(_LABEL_COLUMNS) if c not in used)


class RowReader:
    """The rows under one header."""

    def __init__(self, top: SheetTop, roles: Roles) -> None:
        self.roles, self.header, self.options = roles, top.header, top.options
        self.used = sorted({column for columns in roles.values() for column in columns})
        self.tallied = "count" in roles or "tallies" in roles
        self._slots = _slots(top, roles)
        self._labels = [c for c in range(_LABEL_COLUMNS) if c not in self.used]
        self._ends_in_winner = bool(
            self.header and list(roles.get("winner", ())) == [len(self.header.cells) - 1]
        )
        self._remembered: dict[tuple[str, ...], RowContents] = {}
        self._repeats = summary_rows(top, roles) | _repeating_rows(top, roles)
        # A bare grid's rows can be of any length.
        grid = roles.get("faces", ())
        self.open_ended = not self.header and len(grid) > 1 and grid[-1] == top.width - 1
        self._only_row = len(top.body) == 1

    def is_header(self, row: SheetRow) -> bool:
        again = self.header and [cell.casefold() for cell in self.header.cells]
        return again == [cell.casefold() for cell in row.cells]

    def read(self, row: SheetRow) -> RowContents:
        found = self._contents(row)
        failed = found.is_empty and bool(found.problems)
        if why := self._repeats.get(row.number) or self._why_not_data(row, failed):
            return RowContents(problems=[why])
        last = row.cells[-1]
        if failed and not (any(row.cells[:-1]) or face_in(last) or faces_in(last)):
            return RowContents(problems=[f"This row is a note, not a {'spin' if self._slots else 'game'}."])
        return found

    def _why_not_data(self, row: SheetRow, failed: bool) -> str | None:
        if "tallies" in self.roles and _is_unobserved(row, self.used):
            return "This row is not what was observed."
        # An average can look just like a spin or a game.
        for column in range(_LABEL_COLUMNS) if failed else self._labels:
            label = LABEL.fullmatch(row.cell(column))
            if "tallies" in self.roles and label and (label["count"] or (label["total"] and self._only_row)):
                continue
            if label:
                return "This row is an example." if label["example"] else TOTAL
        return None

    def _contents(self, row: SheetRow) -> RowContents:
        if self._ends_in_winner:
            last = self.roles["winner"][0]
            if row.cell(last + 1) and places_in(row.cell(last + 1), MAX_PLAYERS):
                # A tie typed as 1,2 spills past the last header.
                row = SheetRow(row.number, (*row.cells[:last], "+".join(row.cells[last:])))
        cells = row.cells if self.open_ended else tuple(map(row.cell, self.used))
        if found := self._remembered.get(cells):
            return found
        if self._slots:
            found = self._faces_in(row)
        else:
            game = self._game(row)
            found = RowContents(problems=[game]) if isinstance(game, str) else RowContents(game=game)
        if len(self._remembered) < _REMEMBERED_ROWS:
            self._remembered[cells] = found
        return found

    def _faces_in(self, row: SheetRow) -> RowContents:
        spins: list[Spin] = []
        singles: list[Face] = []
        problems: list[str] = []
        strangers: list[int] = []
        slots = self._slots
        if self.open_ended:
            slots = slots + [_Slot((column,), ()) for column in range(self.used[-1] + 1, len(row.cells))]
        if not self.tallied:
            # Students make different numbers of spins.
            slots = [slot for slot in slots if any(row.cell(int(c)) for c in slot.faces)] or slots[:1]
        for slot in slots:
            times = self._times(row, slot)
            if times == 0:
                continue
            for faces in self._draws(row, slot):
                if why := self._misfit(row, slot, faces):
                    problems.append(why)
                    odd = [f for f in faces if isinstance(f, int) and f not in self._on_spinner(None)]
                    strangers += odd * (times if isinstance(times, int) else 1)
                elif isinstance(times, str):
                    problems.append(times)
                elif len(known := [face for face in faces if face]) == 2:
                    spins += [Spin(*known)] * times
                else:
                    singles += known * times
        return RowContents(spins, singles, None, list(dict.fromkeys(problems)), strangers)

    def _times(self, row: SheetRow, slot: _Slot) -> int | str:
        total = 0
        for column in slot.counts:
            cell = row.cell(column)
            times = 0 if cell in _NONE else strokes_in(cell) or count_in(cell)
            if times is None or times > MAX_TALLY:
                return _said(row, column, None, f"a count up to {MAX_TALLY:,}")
            total += times
        return total if slot.counts else 1

    def _draws(self, row: SheetRow, slot: _Slot) -> list[list[Face | None]]:
        """A pair or a single face; or several single faces, from a list in one cell."""
        cells = [row.cell(place) if isinstance(place, int) else place for place in slot.faces]
        draws: list[Sequence[Face | None]] = [[face_in(cell) for cell in cells]]
        if len(set(slot.faces)) < len(slot.faces):
            draws = [faces_in(cells[0]) or (None, None)]
        elif len(cells) == 1 and not slot.counts and (faces := face_list_in(cells[0])):
            draws = [[face] for face in faces]
        return [[CLOCK if f == 6 and self.options.six_is_clock else f for f in draw] for draw in draws]

    def _on_spinner(self, side: int | None) -> Sequence[Face]:
        left, right = spinners = self.options.rules.spinners
        return (*left, *right) if side is None else spinners[side]

    def _misfit(self, row: SheetRow, slot: _Slot, faces: Sequence[Face | None]) -> str | None:
        sides = (0, 1) if len(faces) == 2 else (None,)
        for side, place, face in zip(sides, slot.faces, faces, strict=True):
            if face in self._on_spinner(side):
                continue
            spinner = "these spinners" if side is None else f"the {SPIN_ROLES[side]} spinner"
            known = listed([str(each) for each in dict.fromkeys(self._on_spinner(side))], "or")
            if isinstance(place, str):
                return f"The {face} above column {column_letter(slot.counts[0])} is not a face of {spinner}."
            if len(set(slot.faces)) < len(slot.faces):
                return _said(row, place, None, "two faces of these spinners")
            return _said(row, place, face, f"a face of {spinner} ({known})")
        return None

    def _count(self, row: SheetRow, role: str, otherwise: int | None) -> int | None:
        cell = row.cell(self.roles[role][0]) if role in self.roles else ""
        return count_in(cell) if cell else otherwise

    def _game(self, row: SheetRow) -> GameResult | str:
        players = self._count(row, "players", self.options.players)
        if players is None or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            wanted = f"a number of players from {MIN_PLAYERS} to {MAX_PLAYERS}"
            return _said(row, self.roles["players"][0], players, wanted)
        hours = self._count(row, "hours", self.options.rules.hours)
        if hours is None or (rules := _with_hours(self.options.rules, hours)) is None:
            return _said(row, self.roles["hours"][0], hours, "a number of hours that the clock can have")
        turns = self._count(row, "turns", None)
        if turns is None:
            return _said(row, self.roles["turns"][0], None, "a whole number of turns")
        if turns < hours:
            return f"{counted(turns, 'turn')} cannot reach midnight, which takes at least {hours}."
        if turns > rules[1]:
            return f"Over {rules[1]:,} turns is too long to be a game under these rules."
        winners = places_in(row.cell(self.roles["winner"][0]), players)
        if winners is None or winners[0] < 1 or winners[-1] > players:
            wanted = f"a place in the turn order from 1 to {players}, or a tie such as 1+2"
            return _said(
                row, self.roles["winner"][0], winners[0] if winners and not winners[1:] else None, wanted
            )
        return GameResult(players, turns, winners, rules=rules[0])
