"""What the teacher has said about a sheet: the roles of columns, and which tables and rows count."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from dreamgames.classroom.pooling.cells import plain
from dreamgames.classroom.pooling.records import PoolError, ReadingChoice, rules_id, same_spinners
from dreamgames.classroom.pooling.tables import SheetTable
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import column_letter
from dreamgames.wording import listed

Columns = Mapping[str, str | int | Sequence[str | int]]
# A column that is both "left" and "right" has a whole spin in each cell.
Roles = dict[str, tuple[int, ...]]
GAME_ROLES = ("players", "turns", "winner", "hours")
ROLES = ("left", "right", "faces", "moves", "count", "tallies", "move_tallies", *GAME_ROLES)
_WORDS = {"table": ("read", "skip"), "overlap": ("replace", "add")}
_KEYS = (*ROLES, "ignore", "clock", "skip_rows", "keep_rows", *_WORDS)


def is_complete(roles: Roles) -> bool:
    """Whether these roles make one layout. A game's players can be given apart."""
    sizes = {role: len(columns) for role, columns in roles.items() if columns}
    key = {role: size for role, size in sizes.items() if role != "count"}
    if "turns" in sizes:
        return "winner" in sizes and sizes.keys() <= {*GAME_ROLES} and max(sizes.values()) == 1
    if "tallies" in sizes or "move_tallies" in sizes:
        sides = [sizes[side] for side in ("left", "right") if side in sizes and "tallies" in sizes]
        return len(sizes) == 1 + len(sides) and sides in ([], [1])
    is_one = key.keys() in ({"left", "right"}, {"faces"}, {"moves"}) and len(set(key.values())) == 1
    # Tallies side by side have a count each.
    return is_one and ("count" not in sizes or max(key.values()) in (1, len(key) == 1 and sizes["count"]))


def letters_of(roles: Roles) -> dict[str, str]:
    return {role: ",".join(map(column_letter, columns)) for role, columns in roles.items() if columns}


@dataclass(frozen=True)
class ReadingOptions:
    """A key of `columns` is for every table that it fits, or with "@2" after it for the second alone."""

    rules: Rules
    columns: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None
    six_is_clock: bool | None = None

    @classmethod
    def checked(
        cls, rules: Rules, columns: Columns | None, players: int | None, six_is_clock: bool | None
    ) -> "ReadingOptions":
        if players is not None and players not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            raise PoolError(
                f"Dream Date is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {brief(players)}."
            )
        if six_is_clock not in (None, True, False):
            raise PoolError(f"six_is_clock= is True or False, not {brief(six_is_clock)}.")
        if not isinstance(columns or {}, Mapping):
            raise PoolError(f"columns= takes a mapping such as {{'left': 'B'}}, not {brief(columns)}.")
        chosen = {}
        for given, value in (columns or {}).items():
            key = str(given).strip().casefold()
            name = re.sub(r"@\d+$", "", key)
            if name not in _KEYS:
                raise PoolError(f"{brief(given)} is not a column to choose. Choose {listed(_KEYS, 'or')}.")
            chosen[key] = text = (
                ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip()
            )
            if name in _WORDS and text not in _WORDS[name]:
                raise PoolError(f"“{name}” is {listed(_WORDS[name], 'or')}, not {brief(value)}.")
            if name.endswith("_rows") and not re.fullmatch(r"(?:\d{1,9}[, ]*+)*+", text):
                raise PoolError(f"“{name}” takes row numbers, such as 5,8, not {brief(value)}.")
        options = cls(rules, chosen, players and int(players), six_is_clock)
        if six_is_clock and not options.dice_fit:
            raise PoolError(
                "Dice with 6 as the clock stand for the classic spinners, and these rules have others."
            )
        return options

    @property
    def dice_fit(self) -> bool:
        return same_spinners(rules_id(self.rules), "")

    def said(self, key: str, number: int) -> str:
        return self.columns.get(f"{key}@{number}", self.columns.get(key, ""))

    def rows(self, key: str, number: int) -> set[int]:
        return set(map(int, re.findall(r"\d+", self.said(key, number))))

    def roles_said(self, number: int) -> dict[str, str]:
        """A table's own, or else those for every table."""
        own, shared = (
            {role: self.columns[key] for role in (*ROLES, "ignore") if (key := role + end) in self.columns}
            for end in (f"@{number}", "")
        )
        return own or shared

    def with_roles(self, roles: Mapping[str, str], scope: str) -> "ReadingOptions":
        dropped = {role + scope for role in (*ROLES, "ignore")}
        kept = {key: value for key, value in self.columns.items() if key not in dropped}
        return replace(self, columns=kept).saying(roles, scope)

    def saying(self, words: Mapping[str, str], scope: str = "") -> "ReadingOptions":
        return replace(self, columns={**self.columns, **{key + scope: value for key, value in words.items()}})

    def as_choice(self, label: str) -> ReadingChoice:
        return ReadingChoice(label, self.columns or None, self.players, self.six_is_clock)


def columns_called(given: str, table: SheetTable) -> tuple[int, ...]:
    """By header, letter or number, or several, as in B,D or B:G. Raises LookupError for an unknown one."""
    letters = {column_letter(c).casefold(): c for c in table.columns}
    headers = {plain(table.heading(c)): c for c in reversed(table.columns) if table.heading(c)}
    numbers = {str(c + 1): c for c in table.columns}
    # A capital letter is always the column's own, so that a choice means what it offered.
    known = numbers | letters | headers if not given.isupper() else numbers | headers | letters
    if plain(given) in known:
        return (known[plain(given)],)
    found: list[int] = []
    for part in filter(None, given.split(",")):
        ends = [known.get(plain(end), -1) for end in part.split(":")]
        if min(ends) < 0:
            raise LookupError(part.strip())
        found += range(ends[0], ends[-1] + 1)
    return tuple(found)
