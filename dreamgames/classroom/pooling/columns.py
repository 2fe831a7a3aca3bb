"""What a column's header says, and what sort of cells it has."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise

from dreamgames.classroom.pooling import headers
from dreamgames.classroom.pooling.cells import any_faces_in, count_in, face_in, is_value, pairs_in, tally_in
from dreamgames.classroom.pooling.tables import SheetTable
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import column_letter


class Column:
    """`counted` is the face or move that it would count, in a tally with those across the top."""

    def __init__(self, table: SheetTable, at: int, rules: Rules) -> None:
        self.at, self.heading = at, table.heading(at)
        label = next(filter(None, reversed(table.line_above[: at + 1])), "")
        self.meaning = "unobserved" if headers.says_foretold(label) else headers.meaning(self.heading)
        self.stem, self.counted = headers.stem(self.heading), headers.face_counted(self.heading)
        self.cells = [cell for row in table.sample if (cell := row.cell(at))]
        self.has_clock = any(CLOCK in any_faces_in(cell) for cell in self.cells)
        # A six may be a die's.
        known = {*chain(*rules.spinners), 6}
        self.of_faces = self._mostly(lambda cell: (found := any_faces_in(cell)) and known >= set(found))
        self.of_values = self._mostly(is_value)
        self.of_numbers = self._mostly(lambda cell: tally_in(cell) is not None) and not self.has_clock
        self.values = [face for face in map(face_in, self.cells) if face is not None]
        self.of_pairs = sum(map(bool, map(pairs_in, self.cells))) >= max(1, len(self.values))
        numbers = [value for value in self.values if isinstance(value, int)]
        steps = [b == a + 1 or b == 1 < a for a, b in pairwise(numbers)]
        self.numbers_rows = self.values[:2] in ([0, 1], [1, 2]) and all(steps) and not self.has_clock
        # As the side of a tally has them.
        self.lists_outcomes = len(set(self.values)) == len(self.values) > 3 and numbers == sorted(numbers)
        self.lists_moves = self.values[:8] == [*range(8)]
        self.could_be_players = self._mostly(lambda cell: MIN_PLAYERS <= (count_in(cell) or 0) <= MAX_PLAYERS)

    def _mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) > len(self.cells)

    def says(self, pattern: str) -> bool:
        return headers.says(pattern, self.heading)

    def __str__(self) -> str:
        return column_letter(self.at) + (f" ({brief(self.heading)})" if self.heading else "")


Columns = Sequence[Column]


def meant(columns: Columns, *meanings: str | None) -> list[Column]:
    return [column for column in columns if column.meaning in meanings]


def saying(columns: Columns, pattern: str) -> list[Column]:
    return [column for column in columns if column.says(pattern)]
