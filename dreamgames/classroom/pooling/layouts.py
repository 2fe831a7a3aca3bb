"""Which column has which role. The headers propose, and whatever they leave unexplained is a question."""

import operator
from collections.abc import Iterator, Mapping
from itertools import chain

from dreamgames.classroom.pooling.cells import tally_in
from dreamgames.classroom.pooling.choices import GAME_ROLES, Roles, is_complete
from dreamgames.classroom.pooling.columns import Column, Columns, meant, saying
from dreamgames.classroom.pooling.headers import COLOURS, says, says_only
from dreamgames.classroom.pooling.tables import SheetTable
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK

Cast = Mapping[str, Columns]
_HOLDS = {
    "players": "the number of players",
    "turns": "all the players’ turns",
    "winner": "the winner’s place",
    "count": "how often each came up",
}
_NO_HEADER = "No header says which columns hold what was spun or played."
# The headers of counts that add up, and of one count that is the whole.
_SHARES = {"group", "team", "table", "pair", "student", "period", "spinner", "class", "set", "game", "day"}
WHOLE = r"^(?:class )?(?:total|number|n|spins|actual|results?|what we got|both|overall|all(?: \w+)?)$"


def as_faces(columns: Columns) -> Cast:
    are_pairs = any(c.of_pairs for c in columns) and all(c.of_pairs or not c.cells for c in columns)
    return dict.fromkeys(("left", "right") if are_pairs else ("faces",), columns) if columns else {}


def roles_of(cast: Cast) -> Roles:
    return {role: tuple(column.at for column in columns) for role, columns in cast.items()}


class SheetLayout:
    """`roles` are what the headers say, and count unasked only if there is no `doubt`."""

    def __init__(self, table: SheetTable, rules: Rules) -> None:
        self.table = table
        self.columns = columns = [Column(table, at, rules) for at in table.columns]
        counts = [c for c in meant(columns, "count") if c.cells] or meant(columns, "count")
        if not (counts or saying(columns, "names?|students?|groups?|teams?")):
            counts = saying(columns, "^(?:number|no) of spins$")
        # Tally marks give way to the column that writes them as numbers.
        self.counts = [c for c in counts if not c.says("tally|tallies")] or counts
        spun = meant(columns, None, "spinner", "left", "right", "left?", "right?")
        self.spun = [
            c for c in spun if c.of_faces and (counts or c.stem or len(c.cells) < 3 or not c.numbers_rows)
        ]
        across = [c for c in columns if c.counted is not None]
        self.across = across if len({c.counted for c in across}) > 3 else []
        self.cast = self._games() or self._tally_across() or self._tally_down() or self._list()
        self.roles, doubt = roles_of(self.cast), "" if table.typed else next(self._doubts(), "")
        self.doubt = _NO_HEADER if doubt and not (table.header and self.roles) else doubt

    def _games(self) -> Cast:
        found = {role: meant(self.columns, role) for role in GAME_ROLES}
        if found["winner"] and not (found["turns"] or meant(self.columns, "left")):
            found["turns"] = saying(self.columns, "^(?:spins|moves|turn)$")
        if sum(bool(found[role]) for role in GAME_ROLES[:3]) < 2:
            return {}
        return {
            role: [c for c in each if says_only(role, c.heading)] or each
            for role, each in found.items()
            if each
        }

    def _tally_across(self) -> Cast:
        if not (across := self.across):
            return {}
        side, faces = self.columns[: across[0].at], [c.counted for c in across]
        if 0 in faces or meant(side, "moves"):
            return {"move_tallies": across}
        if any(c.has_clock for c in across) or (len(faces) > 6 and CLOCK not in faces):
            return as_faces(across)
        keys = [c for c in side if c.of_faces and (c.has_clock or c.says("left|right|spinner|die|dice"))]
        # Rows are the left spinner's, unless the corner names the right first or the title gives it the top.
        labels = " ".join(word for c in side for word in (c.heading, *c.cells[:1]))
        is_right = says("^(?:(?!left).)*right", labels) or says(
            "^(?!.*right).*left(?: spinner)?$", self.table.caption
        )
        return {"tallies": across, **({"right" if is_right else "left": keys[-1:]} if keys else {})}

    def _tally_down(self) -> Cast:
        """Its "count" is empty if no header says which that is."""
        columns, sides = self.columns, meant(self.columns, "left", "right")
        named = "faces?|side|outcome|score|moves?|sum|total" + "|^number$|^value$" * bool(self.counts)
        keys = [
            c
            for c in columns
            if c.lists_outcomes
            and (c.has_clock or c.lists_moves or c.says(named))
            and c not in sides + self.counts
        ]
        if not keys or any(c.has_clock for c in sides) or any(c.numbers_rows for c in columns[: keys[0].at]):
            return {}
        shares = [c for c in columns if c.of_numbers and (c.stem in _SHARES or c in sides)]
        counts = self.counts or (
            shares if shares[1:] else [c for c in saying(columns, WHOLE) if c is not keys[0]]
        )
        is_move = keys[0].meaning == "moves" or keys[0].lists_moves
        # Tallies side by side have a column of outcomes each.
        twins = [c for c in columns if c.heading == keys[0].heading]
        keys = twins if len(twins) == len(counts) else keys[:1]
        return {**({"moves": keys} if is_move else as_faces(keys)), "count": counts}

    def _list(self) -> Cast:
        """A column for each spinner, or for faces, whole spins or moves; once, or several times over."""
        columns, counts = self.columns, {"count": self.counts} if self.counts else {}
        left, right = (meant(columns, side) or meant(columns, f"{side}?") for side in ("left", "right"))
        if not left and len(coloured := saying(meant(columns, "spinner"), f"{COLOURS}|big|small")) == 2:
            left, right = coloured[:1], coloured[1:]
        named = [c for c in meant(columns, "spinner", "left", "right") if c in self.spun or not c.cells]
        # “Spin 1” and “Spin 2” are the two spinners, unless there is a “Spin 3”.
        is_series = any(
            c.stem and c.stem == first.stem for first in left[:1] for c in named if c not in left + right
        )
        if left and right and not is_series and "faces" in as_faces(left + right):
            return {"left": left, "right": right, **counts}
        if not named and (moves := meant(columns, "moves")):
            return {"moves": moves, **counts}
        # Lines of numbers have their title for a header.
        lines = [c for c in columns if c.of_numbers and not (c.numbers_rows or c.lists_moves)]
        if not self.table.header and lines[3:] and says("moves?", self.table.caption):
            return {"moves": lines}
        bare = self.spun or [c for c in columns if c.has_clock or self.table.typed]
        if not named and len(bare) == 2 and "faces" in as_faces(bare):
            return {"left": bare[:1], "right": bare[1:], **counts}
        return {**as_faces(named or bare), **counts} if named or bare else {}

    def _adds_up(self, whole: Columns, parts: Columns) -> bool:
        rows = self.table.sample
        sums = ([sum(tally_in(row.cell(c.at)) or 0 for c in each) for row in rows] for each in (whole, parts))
        return bool(whole and parts) and 3 * sum(map(operator.eq, *sums)) > 2 * len(rows)

    def _is_explained(self, column: Column, spare: Columns) -> bool:
        """Whether one of the `spare` columns of values is plainly about something else, or only adds up."""
        cast, said = self.cast, column.meaning
        if "turns" in cast:
            may_be_players = "players" not in cast and column.could_be_players and not column.numbers_rows
            return said not in ("left", "right", "count") and not may_be_players
        counts, sides = cast.get("count", ()), [*cast.get("left", ()), *cast.get("right", ())]
        parts, shares = counts or self.across or sides, [c for c in spare if c.meaning != "unobserved"]
        is_total = all(c.at < column.at for c in parts) and self._adds_up([column], parts)
        if is_total or self._adds_up(counts, shares):
            return True
        # Beside one other column, a few numbers in order could have been spun.
        is_numbering = column.numbers_rows and bool(self.table.header or self.columns[2:] or column.cells[6:])
        # Six rows numbered 1 to 6 could be a die's faces.
        could_be_die = column.values == [*range(1, 7)] and (
            not column.heading or column.says("^(?:number|value)$")
        )
        is_numbering = is_numbering and not (could_be_die and not any(c.has_clock for c in self.columns))
        if said in ("unobserved", "minutes", "hours") or (is_numbering and "tallies" not in cast):
            return True
        if said == "count" or column.says("(?:number|no) of (?:spins|students|groups)"):
            return column.says("tally|tallies")
        if cast.keys() != {"left", "right"} or column.has_clock or not column.heading:
            return said in ("other", "sum", "moves") and not (
                counts and column.at > counts[0].at and column.stem
            )
        # Beside spins it could only be how often each came up, and a tally has no names and no spin twice.
        spins = {tuple(row.cell(c.at) for c in sides) for row in self.table.sample}
        is_list = len(spins) < len(self.table.sample) or any(
            not c.of_numbers for c in meant(self.columns, "other")
        )
        return (is_list and not could_be_die) or not (said is None or column.says(WHOLE))

    def _doubts(self) -> Iterator[str]:
        cast, used = self.cast, set(chain(*self.cast.values()))
        headings = [c.heading.casefold() for c in used if c.heading]
        if cast.keys() & {*GAME_ROLES}:
            yield from (f"No column is headed “{role}”." for role in ("turns", "winner") if role not in cast)
        if cast.get("count") == []:
            yield "It lists each outcome once, and no column says how often it came up."
        if not is_complete(roles_of(cast)) or len(set(headings)) < len(headings) or self.counts[1:]:
            yield "It has more than one column for the same thing. Which of them should count?"
        corner = {"faces": meant(self.columns, "spinner")} if self.across else {}
        for role, columns in {**cast, **corner}.items():
            for c in columns:
                if c not in self.across and not says_only(role, c.heading):
                    yield f"Nothing shows that column {c} is {_HOLDS.get(role, 'what was spun')}."
        spare = [c for c in self.columns if c.of_values and c not in used]
        yield from (f"Column {c} could hold results too." for c in spare if not self._is_explained(c, spare))
        could_be_spins = all(c.heading.isdigit() and {*c.values} <= {*range(1, 7)} for c in self.across)
        if (
            cast.keys() == {"tallies"}
            and could_be_spins
            and not saying(self.columns, "faces?|outcome|score|number")
        ):
            yield "The numbers across the top could be faces, or number the spins."
        singles = cast["faces"] if cast.keys() == {"faces"} else []
        stems = {c.stem for c in singles}
        if singles[1:] and (len(stems) > 1 or None in stems) and (headings or len(singles) < 4):
            yield "Its columns could be the two spinners, or separate spins."
        if len(singles) == 1 and singles[0].says("left|right"):
            yield "Only one spinner has a column."
