"""One row of a sheet as a spin or a game. A reason for skipping it quotes no word from the sheet."""

import re
from functools import lru_cache

from dreamgames.classroom.pooling.cells import count_in, face_in, faces_in, places_in
from dreamgames.classroom.pooling.layout import ColumnRoles
from dreamgames.classroom.pooling.payloads import MAX_TURNS
from dreamgames.classroom.pooling.records import GameResult, rules_id
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Face, Spin, spin_chances, turns_to_gain_each_hour
from dreamgames.errors import RulesError
from dreamgames.storage.spreadsheet import Row, column_letter
from dreamgames.wording import counted, listed

# A game this many times as long as the mean is a slip of the finger.
_TOO_LONG = 30
_LABEL = re.compile(
    r"(?i)\W*(?:(example|e\.g)|(?:class |grand |sub)?(?:totals?|sum|averages?|avg|mean|median|count))\W*"
)
_LABEL_COLUMNS = 3
MAX_TALLY = 10_000


@lru_cache(maxsize=64)
def _with_hours(rules: Rules, hours: int) -> tuple[str, int] | None:
    """The id of the rules with so many hours, and their longest believable game."""
    try:
        changed = rules.replace(hours=hours)
    except RulesError:
        return None
    mean = sum(turns_to_gain_each_hour(changed.spinners, hours))
    return rules_id(changed), min(MAX_TURNS, int(_TOO_LONG * mean))


def _said(row: Row, column: int, value: object, wanted: str) -> str:
    place = f"column {column_letter(column)}"
    if not row.cell(column):
        return f"Column {column_letter(column)} is empty, and should be {wanted}."
    # A long number could be a student's id or phone.
    if isinstance(value, int) and value < 1000:
        return f"The {value} in {place} is not {wanted}."
    return f"The entry in {place} is not {wanted}."


class RowReader:
    """The rows under one header. `players` is for games whose row does not say."""

    def __init__(self, layout: ColumnRoles, rules: Rules, players: int | None) -> None:
        self.columns, self.header = layout.columns, layout.header
        self.rules, self.players = rules, players
        self._spins: dict[tuple[Face | None, Face | None], Spin] = {
            s: s for s in spin_chances(rules.spinners)
        }
        self._games: dict[tuple[str, ...], GameResult] = {}
        self._labels = [c for c in range(_LABEL_COLUMNS) if c not in self.columns.values()]
        self._ends_in_winner = bool(self.header and self.columns.get("winner") == len(self.header.cells) - 1)

    def is_header(self, row: Row) -> bool:
        again = self.header and [cell.casefold() for cell in self.header.cells]
        return again == [cell.casefold() for cell in row.cells]

    def read(self, row: Row) -> list[Spin] | GameResult | str:
        """What the row holds, or why it is skipped."""
        found = self._spins_in(row) if "left" in self.columns else self._game_in(row)
        failed = isinstance(found, str)
        # An average can look just like a spin or a game.
        for column in range(_LABEL_COLUMNS) if failed else self._labels:
            if label := _LABEL.fullmatch(row.cell(column)):
                return "This row is an example." if label[1] else "This row is a total or an average."
        if failed and not any(row.cells[:-1]) and not (face_in(row.cells[-1]) or faces_in(row.cells[-1])):
            return f"This row is a note, not a {'spin' if 'left' in self.columns else 'game'}."
        return found

    def _spins_in(self, row: Row) -> list[Spin] | str:
        spin = self._spin(row)
        if isinstance(spin, str):
            return spin
        if "count" not in self.columns:
            return [spin]
        times = self._count(row, "count", None)
        if times is None or times > MAX_TALLY:
            return _said(row, self.columns["count"], None, f"a count up to {MAX_TALLY:,}")
        return [spin] * times

    def _game_in(self, row: Row) -> GameResult | str:
        last = self.columns["winner"]
        if self._ends_in_winner and row.cell(last + 1) and places_in(row.cell(last + 1), MAX_PLAYERS):
            # A tie typed as 1,2 spills past the last header.
            row = Row(row.number, (*row.cells[:last], "+".join(row.cells[last:])))
        cells = tuple(map(row.cell, self.columns.values()))
        game = self._games.get(cells) or self._game(row)
        if isinstance(game, GameResult):
            self._games[cells] = game
        return game

    def _spin(self, row: Row) -> Spin | str:
        left, right = self.columns["left"], self.columns["right"]
        if left == right:
            faces = faces_in(row.cell(left)) or (None, None)
            return self._spins.get(faces) or _said(row, left, None, "two faces of these spinners")
        first, second = face_in(row.cell(left)), face_in(row.cell(right))
        if spin := self._spins.get((first, second)):
            return spin
        side, face = (0, first) if first not in self.rules.spinners[0] else (1, second)
        wanted = listed([str(each) for each in dict.fromkeys(self.rules.spinners[side])], "or")
        return _said(
            row, (left, right)[side], face, f"a face of the {('left', 'right')[side]} spinner ({wanted})"
        )

    def _count(self, row: Row, role: str, otherwise: int | None) -> int | None:
        cell = row.cell(self.columns[role]) if role in self.columns else ""
        return count_in(cell) if cell else otherwise

    def _game(self, row: Row) -> GameResult | str:
        players = self._count(row, "players", self.players)
        if players is None or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            wanted = f"a number of players from {MIN_PLAYERS} to {MAX_PLAYERS}"
            return _said(row, self.columns["players"], players, wanted)
        hours = self._count(row, "hours", self.rules.hours)
        if hours is None or (rules := _with_hours(self.rules, hours)) is None:
            return _said(row, self.columns["hours"], hours, "a number of hours that the clock can have")
        turns = self._count(row, "turns", None)
        if turns is None:
            return _said(row, self.columns["turns"], None, "a whole number of turns")
        if turns < hours:
            return f"{counted(turns, 'turn')} cannot reach midnight, which takes at least {hours}."
        if turns > rules[1]:
            return f"Over {rules[1]:,} turns is too long to be a game under these rules."
        winners = places_in(row.cell(self.columns["winner"]), players)
        if winners is None or winners[0] < 1 or winners[-1] > players:
            wanted = f"a place in the turn order from 1 to {players}, or a tie such as 1+2"
            return _said(
                row, self.columns["winner"], winners[0] if winners and not winners[1:] else None, wanted
            )
        return GameResult(players, turns, winners, rules=rules[0])
