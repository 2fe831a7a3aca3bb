"""Which column has which role. Headers decide. Cells can only cast doubt, or suggest what to offer."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from dreamgames.classroom.pooling.cells import (
    any_faces_in,
    count_in,
    face_in,
    pairs_in,
    places_in,
    strokes_in,
)
from dreamgames.classroom.pooling.choices import Roles
from dreamgames.classroom.pooling.headers import COLOURS, face_counted, meaning, says, says_only, stem
from dreamgames.classroom.pooling.tables import SheetTable
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK, Face
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import column_letter

_GAME_ROLES = ("players", "turns", "winner")
_HOLDS = {
    "players": "the number of players",
    "turns": "all the players’ turns",
    "winner": "the winner’s place",
    "count": "how often each came up",
}
# The headers of counts that add up, and of one count that is the whole.
_SHARES = {"group", "team", "table", "pair", "student", "period", "spinner"}
_WHOLE = "^(?:class |grand )?(?:total|number|n)|spins|rolls|actual|results?"
_NO_HEADER = "No header says which columns hold what was spun."
_WHICH_COUNTS = "No header says for sure which columns hold how often each came up."


class SheetLayout(NamedTuple):
    """With a `doubt`, the teacher is asked, and `roles` and `others` are only the readings to offer."""

    roles: Roles
    doubt: str = ""
    others: Sequence[Roles] = ()


def _is_count(cell: str) -> bool:
    return count_in(cell) is not None or strokes_in(cell) is not None


class _TableColumns:
    def __init__(self, table: SheetTable, rules: Rules) -> None:
        self.table, self.headed, self.heading = table, table.headed, table.heading
        self.faces = set(chain(*rules.spinners))
        # A six may be a die's.
        known = {*self.faces, 6}
        plausible = table.headed(None, "spinner", "left", "right", "left?", "right?")
        self.of_faces = tuple(
            c
            for c in plausible
            if table.mostly(c, lambda cell: (f := any_faces_in(cell)) and known >= set(f))
        )
        self.of_counts = tuple(
            c for c in table.columns if table.mostly(c, _is_count) and not table.has_clock(c)
        )

    def named(self, column: int) -> str:
        letter, heading = column_letter(column), self.heading(column)
        return f"{letter} ({brief(heading)})" if heading else letter

    def saying(self, pattern: str) -> tuple[int, ...]:
        return tuple(c for c in self.table.columns if says(pattern, self.heading(c)))

    def with_clocks(self) -> tuple[int, ...]:
        return tuple(filter(self.table.has_clock, self.table.columns))

    def values(self, column: int) -> list[Face]:
        return [face for cell in self.table.cells(column) if (face := face_in(cell)) is not None]

    def numbers_rows(self, column: int) -> bool:
        numbers = [count_in(cell) for cell in self.table.cells(column) if face_in(cell) is not None]
        steps = [a is not None and b in (a + 1, 1) and (b != 1 or a > 1) for a, b in pairwise(numbers)]
        return numbers[:2] in ([0, 1], [1, 2]) and all(steps)

    def lists_faces(self, column: int) -> bool:
        """Whether a column has each face or move once, as the side of a tally has."""
        values, heading = self.values(column), self.heading(column)
        if len(values) < 4 or len(set(values)) < len(values):
            return False
        numbers = [value for value in values if isinstance(value, int)]
        says_so = says("faces?|side|outcome|score|moves?|sum", heading)
        return numbers == sorted(numbers) and (CLOCK in values or says_so)

    def unproven(self, roles: Roles) -> str:
        for role, columns in roles.items():
            for column in columns:
                if role not in ("tallies", "move_tallies") and not says_only(role, self.heading(column)):
                    return (
                        f"Nothing shows that column {self.named(column)} "
                        f"is {_HOLDS.get(role, 'what was spun')}."
                    )
        return ""

    def as_faces(self, columns: Sequence[int]) -> Roles:
        paired = all(self.table.mostly(column, pairs_in) for column in columns if self.table.cells(column))
        return {"left": tuple(columns), "right": tuple(columns)} if paired else {"faces": tuple(columns)}

    def offers(self) -> Iterator[Roles]:
        """The ways to read the columns that have faces in them."""
        columns = self.of_faces
        if len(columns) > 1 and "faces" in self.as_faces(columns):
            for left, right in list(pairwise(columns))[::-1] if len(columns) < 5 else ():
                yield {"left": (left,), "right": (right,)}
            if len(columns) > 2 and len(columns) % 2 == 0:
                yield {"left": columns[::2], "right": columns[1::2]}
        for some in (columns, *zip(columns if len(columns) < 4 else ())):
            if some:
                yield self.as_faces(some)

    def games(self) -> SheetLayout | None:
        found = {role: self.headed(role) for role in (*_GAME_ROLES, "hours")}
        if found["winner"] and not (found["turns"] or self.headed("left")):
            found["turns"] = self.saying("^(?:spins|moves|turn)$")
        if sum(bool(found[role]) for role in _GAME_ROLES) < 2:
            return None
        roles: Roles = {}
        doubt = ""
        for role, columns in found.items():
            test = _is_count if role != "winner" else lambda cell: places_in(cell, MAX_PLAYERS)
            best = [c for c in columns if says_only(role, self.heading(c)) and self.table.mostly(c, test)]
            if len(best or columns) > 1:
                doubt = f"Several columns could be {_HOLDS.get(role, 'the hours')}."
            if columns:
                roles[role] = ((best or columns)[0],)
        if "turns" not in roles and self.headed("minutes"):
            return SheetLayout({}, "It gives each game’s time, and minutes are not turns.")
        spare = [c for c in self.of_counts if c in self.headed(None) + self.saying("player")]
        for role in _GAME_ROLES:
            if role not in roles and (role != "players" or spare):
                doubt = f"No column is headed “{role}”."
                first, *others = [*(roles | {role: (column,)} for column in spare), roles]
                return SheetLayout(first, doubt, others)
        if self.headed("count"):
            doubt = "Each row counts as one game, but a column seems to give a number of games."
        if self.headed("left") and self.headed("right"):
            spins = {side: self.headed(side)[:1] for side in ("left", "right")}
            return SheetLayout(roles, "Its headers name both games and spins.", [spins])
        others = [roles | {role: (column,)} for role in _GAME_ROLES for column in found[role]]
        return SheetLayout(roles, doubt or self.unproven(roles), others)

    def across(self) -> SheetLayout | None:
        """Faces or moves across the top."""
        table = self.table
        heads = {c: face for c in table.columns if (face := face_counted(self.heading(c))) is not None}
        columns, faces = tuple(heads), list(heads.values())
        if len(set(faces)) < 4:
            return None
        side = [c for c in table.columns if c < columns[0]]
        corner = " ".join(map(self.heading, side))
        said = {meaning(self.heading(c)) for c in side}
        if 0 in faces or said & {"moves", "sum"}:
            sure = "moves" in said or says("moves?", table.title)
            doubt = "" if sure else "Nothing shows that the numbers across the top are moves."
            return SheetLayout({"move_tallies": columns}, doubt)
        if table.has_clock(*columns) or (len(faces) > 6 and CLOCK not in faces):
            is_numbering = faces == list(range(1, len(faces) + 1))
            doubt = "" if is_numbering else "The top row could be a header, or more faces."
            return SheetLayout(self.as_faces(columns), doubt)
        roles: Roles = {"tallies": columns}
        if len(set(faces)) < len(faces):
            again = faces.index(faces[0], 1) if faces.count(faces[0]) > 1 else len(faces)
            halves = [{"tallies": columns[:again]}, {"tallies": columns[again:]}]
            return SheetLayout(roles, "Each face heads more than one column.", halves)
        names_sides = says("left|right|spinner|die|dice", corner)
        varied = [c for c in self.headed(None) if len(set(self.values(c))) > 2]
        keys = [c for c in side if names_sides or table.has_clock(c) or c in varied]
        key = max((c for c in keys if table.mostly(c, face_in)), key=table.has_clock, default=None)
        doubt = ""
        if key is not None:
            labels = " ".join([corner, *(cell for c in side if c != key for cell in table.cells(c))])
            right_down = says(r"^(?:(?!left).)*right", labels) or (
                not says("left|right", labels) and says("^left(?: spinner)?$", table.title)
            )
            roles["right" if right_down else "left"] = (key,)
            if not (names_sides or table.has_clock(key)):
                doubt = f"Column {self.named(key)} could hold faces or number the rows."
                return SheetLayout(roles, doubt, [{"tallies": columns}])
        elif (
            CLOCK not in faces
            and all(self.heading(c).isdigit() for c in columns)
            and not says("faces?|outcome|score|number", corner)
            and all(0 < (count_in(cell) or 0) <= 6 for c in columns for cell in table.cells(c))
        ):
            doubt = "The numbers across the top could be faces, or number the spins."
            return SheetLayout(roles, doubt, [{"faces": columns}])
        near = set(range(columns[0] - 1, columns[-1] + 2)) - {*columns, key}
        odd = [c for c in self.of_counts if c in near and meaning(self.heading(c).strip("#")) is None]
        if len(faces) < len(self.faces) and (odd := [c for c in odd if self.heading(c) != "#"]):
            doubt = f"The tally lacks a face, and the heading of column {self.named(odd[0])} is not one."
        return SheetLayout(
            roles, doubt or self.unproven({"faces": tuple(c for c in side if c in self.headed("spinner"))})
        )

    def counts(self) -> tuple[int, ...]:
        """Tally marks give way to the column that writes them as numbers."""
        counts = tuple(c for c in self.headed("count") if self.table.cells(c)) or self.headed("count")
        if not (counts or self.saying("names?|students?|groups?|teams?")):
            return self.saying("^(?:number|no) of spins$")
        figures = tuple(c for c in counts if c not in self.saying("tally|tallies"))
        return figures or counts

    def down(self) -> SheetLayout | None:
        """Faces or moves down the side, with how often each came up."""
        counts, has_sides = self.counts(), bool(self.headed("left") and self.headed("right"))
        keys = [c for c in self.table.columns if self.lists_faces(c)]
        keys = [c for c in keys if c not in self.headed("left", "right", "count")]
        if counts and not has_sides:
            likely = {*self.with_clocks(), *self.saying("^(?:number|score|value)$")} - {*counts}
            keys += [*self.headed("moves", "sum", "spinner"), *sorted(likely)]
        if not keys or (has_sides and self.table.has_clock(*self.headed("left", "right"))):
            return None
        key = keys[0]
        said = meaning(self.heading(key))
        roles: Roles = {"moves": (key,)} if said in ("moves", "sum") else self.as_faces([key])
        doubt = "Nothing shows that these sums are moves." if said == "sum" else self.unproven(roles)
        if beside := [c for c in self.with_clocks() if c != key]:
            tallies = [{"faces": (c,), "count": counts} for c in (key, *beside)]
            doubt = "It has two columns of faces, which could be two tables side by side."
            return SheetLayout({}, doubt, [*tallies, *map(self.as_faces, zip(beside))]) if counts else None
        if not counts:
            counts = tuple(c for c in self.of_counts if c > key and c not in self.headed("unobserved"))
            parts = tuple(c for c in counts if not says("total|all|sum", self.heading(c)))
            stems = {stem(self.heading(c)) for c in parts}
            if not counts:
                worked_out = self.headed("unobserved") or set(self.values(key)) == self.faces
                doubt = "It lists each face once, and no column says how often it came up."
                return SheetLayout(roles, doubt) if worked_out else None
            of_groups = len(parts) > 1 and stems <= _SHARES
            of_spinners = parts == self.headed("left", "right") != ()
            if of_groups or of_spinners or (len(counts) == 1 and counts[0] in self.saying(_WHOLE)):
                return SheetLayout(roles | {"count": parts or counts}, doubt)
            doubt, counts = _WHICH_COUNTS, (*parts, *(c for c in counts if c not in parts))
        doubt = doubt or (_WHICH_COUNTS if len(counts) > 1 else self.unproven({"count": counts}))
        return SheetLayout(roles | {"count": counts}, doubt, [roles | {"count": (c,)} for c in counts[-6:]])

    def strays(self, used: Sequence[int], *, clocks: bool) -> str:
        """Faces in another column, if it has no header, or if `clocks` there are telling."""
        for c in self.of_faces:
            is_telling = not self.heading(c) or (clocks and self.table.has_clock(c))
            if is_telling and c not in used and not self.numbers_rows(c):
                return f"Column {self.named(c)} has faces in it too."
        return ""

    def may_count(self, column: int, spun: Sequence[int], has_labels: bool) -> bool:
        """A total beside a spin is mostly its move."""
        table, heading = self.table, self.heading(column)
        if says("(?:number|no) of (?:spins|students|groups)", heading):
            return True
        is_total = says("^(?:class )?(?:total|number|n)$", heading)
        if not (is_total or (meaning(heading) is None and not has_labels)):
            return False
        moves = [
            count_in(r.cell(column)) == sum(count_in(r.cell(c)) or 0 for c in spun) for r in table.sample
        ]
        is_level = has_labels and len(set(table.cells(column))) == 1
        return says("of", heading) or (2 * sum(moves) <= len(moves) and not is_level)

    def pairs(self) -> SheetLayout | None:
        """A column for each spinner, once or several times over."""
        table = self.table
        left, right = (self.headed(side) or self.headed(f"{side}?") for side in ("left", "right"))
        coloured = tuple(c for c in self.headed("spinner") if says(f"{COLOURS}|big|small", self.heading(c)))
        if not (left or right) and len(coloured) == 2:
            left, right = coloured[:1], coloured[1:]
        if not (left and right) or all(table.mostly(c, pairs_in) for c in left + right):
            return None
        if (series := stem(self.heading(left[0]))) and any(
            stem(self.heading(c)) == series for c in table.columns if c not in left + right
        ):
            return None
        roles: Roles = {"left": left, "right": right}
        if any(says("how many|clocks", self.heading(c)) for c in left + right):
            return SheetLayout({}, "Its columns hold counts of clocks or faces, which are not spins.")
        headings = [self.heading(c).casefold() for c in left + right]
        if len(left) != len(right) or len(set(headings)) < len(headings):
            each: list[Roles] = [{"left": (a,), "right": (b,)} for a, b in zip(left, right, strict=False)]
            return SheetLayout(
                roles, "More than one column could be the same spinner.", [*each, *self.offers()]
            )
        doubt = self.unproven(roles)
        spare = [c for c in table.columns if c not in left + right and not self.numbers_rows(c)]
        has_labels = any(c in self.headed("other") and c not in self.of_counts for c in spare)
        if counts := self.counts():
            figures = [count_in(cell) for cell in table.cells(counts[0])]
            if len(counts) > 1 or counts[0] not in spare or (len(figures) > 1 and len(set(figures)) == 1):
                doubt = _WHICH_COUNTS
            doubt = doubt or self.unproven({"count": counts})
            return SheetLayout(roles | {"count": counts[:1]}, doubt, [roles, *self.offers()])
        for c in (c for c in spare if c in self.of_counts and self.may_count(c, left + right, has_labels)):
            tallied: list[Roles] = [roles | {"count": (c,)}] if len(left) == 1 else []
            doubt = f"The numbers in column {self.named(c)} could be counts."
            return SheetLayout(roles, doubt, [*tallied, *self.offers()])
        doubt = self.strays(left + right, clocks=not self.headed("left")) or doubt
        return SheetLayout(roles, doubt, list(self.offers()))

    def singles(self) -> SheetLayout | None:
        """One column or a numbered series of faces, whole spins or moves."""
        table = self.table
        named = self.headed("spinner", "left", "right")
        said = [c for c in named if not table.cells(c) or table.mostly(c, any_faces_in)]
        if len(said) > 1 or self.headed("moves"):
            said = [c for c in said if stem(self.heading(c)) or not self.numbers_rows(c)]
        if not said:
            moves = self.headed("moves")
            is_series = len(moves) < 2 or stem(self.heading(moves[0]))
            return SheetLayout({"moves": moves}, "" if is_series else _NO_HEADER) if moves else None
        roles = self.as_faces(said)
        doubt = self.unproven(roles)
        if len(said) > 1 and (len(stems := {stem(self.heading(c)) for c in said}) > 1 or None in stems):
            doubt = "Its columns could be the two spinners, or separate spins."
        elif strays := self.strays(said, clocks=True):
            doubt = strays
        elif (
            len(said) == 1
            and len(cells := table.cells(said[0])) == len(set(cells)) > 3
            and (counts := [c for c in self.of_counts if c > said[0] and c in self.headed(None, "turns")])
        ):
            return SheetLayout(roles, _WHICH_COUNTS, [roles | {"count": (c,)} for c in counts])
        elif len(said) == 1 and "faces" in roles and says("left|right", self.heading(said[0])):
            doubt = "Only one spinner has a column."
        elif "faces" in roles and CLOCK in self.faces and table.rows and not table.has_clock(*said):
            values = [face for c in said for cell in table.cells(c) for face in any_faces_in(cell)]
            if not (6 in values and {*self.faces, 6} >= set(values)):
                doubt = (
                    "There is no clock among these numbers, so they could be counts or totals, and not faces."
                )
        return SheetLayout(roles, doubt, list(self.offers()))

    def by_cells(self) -> SheetLayout | None:
        """With no header, only faces with nothing else beside them speak for themselves."""
        table = self.table
        if any(says("clocks?", self.heading(c)) for c in self.of_counts):
            return SheetLayout({}, "Its columns hold counts of clocks, which are not spins.")
        unknown = [c for c in self.of_counts if c in self.headed(None)]
        if len(unknown) >= 3 and table.mostly(unknown[-2], lambda cell: (count_in(cell) or 0) >= 12):
            return SheetLayout(
                dict(zip(_GAME_ROLES, zip(unknown[-3:]), strict=True)), "No header says that these are games."
            )
        columns = self.of_faces or self.with_clocks()
        if not columns:
            return None
        is_long = len(columns) == 3 or len(table.sample) > 6
        if len(columns) > 1 and is_long and self.numbers_rows(columns[0]):
            columns = columns[1:]
        rest = [c for c in unknown if c not in columns and not self.numbers_rows(c)]
        roles = self.as_faces(columns)
        if "faces" in roles and len(columns) == 2:
            roles = {"left": columns[:1], "right": columns[1:]}
        has_clock = table.has_clock(*columns) or any(6 in self.values(c) for c in columns)
        is_plain = "left" in roles or (len(columns) != 3 and has_clock)
        if len(columns) == 2 and (self.numbers_rows(columns[0]) and len(table.sample) > 3):
            is_plain = False
        tallies: list[Roles] = [roles | {"count": (c,)} for c in rest if len(roles.get("faces", ())) < 2]
        sure = is_plain and not (table.header and any(map(self.heading, columns))) and not rest
        return SheetLayout(roles, "" if sure else _NO_HEADER, [*tallies, *self.offers()])


def layout_of(table: SheetTable, rules: Rules) -> SheetLayout | None:
    """None if the table has nothing to do with spins or games."""
    columns = _TableColumns(table, rules)
    if table.typed:
        pairs, faces = (sum(map(bool, map(read, table.cells(0)))) for read in (pairs_in, face_in))
        paired = pairs >= max(faces, 1)
        return SheetLayout({"left": (0,), "right": (0,)} if paired else {"faces": (0,)})
    readers = (columns.games, columns.across, columns.down, columns.pairs, columns.singles, columns.by_cells)
    return next((layout for read in readers if (layout := read())), None)
