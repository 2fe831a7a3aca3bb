"""Sheets that list every face, across the top or down the side, and count how often each came up."""

import operator
import re
from collections.abc import Sequence

from dreamgames.classroom.pooling.cells import count_in, face_in, strokes_in
from dreamgames.classroom.pooling.headers import (
    OTHER,
    SPIN_ROLES,
    SPINNER,
    UNOBSERVED,
    could_be_count,
    meaning,
    stem,
    words_of,
)
from dreamgames.classroom.pooling.sheet_top import DIE, Roles, SheetTop, in_order
from dreamgames.engine.spinners import CLOCK
from dreamgames.wording import listed

_FACE_TITLE = re.compile(r"\b(?:faces?|sides?|outcomes?)\b")
_SIDE = re.compile(r"\b(?:left|right)\b")


def holds_counts(top: SheetTop, column: int) -> bool:
    fits = top.mostly(column, lambda cell: count_in(cell) is not None or strokes_in(cell) or cell == "-")
    return fits and not top.has_clock(column)


def without_repeats(top: SheetTop, columns: Sequence[int]) -> list[int]:
    """Columns of counts, less tally marks that are also given as numbers. A total stands for its parts."""
    columns = [column for column in columns if not top.mostly(column, strokes_in)] or list(columns)
    numbers = {column: [count_in(row.cell(column)) or 0 for row in top.body] for column in columns}
    sums = [sum(row) for row in zip(*numbers.values(), strict=True)]
    totals = [column for column in columns if [2 * number for number in numbers[column]] == sums]
    return totals[-1:] or columns


def _side_of_rows(top: SheetTop, column: int) -> str:
    """The corner names the rows' spinner first. A title over the counts names the other one."""
    if corner := _SIDE.search(words_of(" ".join(map(top.title, range(column + 1))))):
        return corner[0]
    above = top.titles[-1].cells[column + 1 :] if top.titles else ()
    return "right" if [meaning(cell) for cell in above if cell] == ["left"] else "left"


def _is_worked_out(top: SheetTop, column: int) -> bool:
    """Whether a two-way table holds sums or the like, as a sample space does."""
    cells = [
        (down, across, count_in(row.cell(each)))
        for row in top.body
        for each, across in top.tallies.items()
        if isinstance(down := face_in(row.cell(column)), int) and isinstance(across, int)
    ]
    ways = (operator.add, operator.mul, max, lambda a, b: abs(a - b))
    return len(cells) >= 9 and any(all(way(a, b) == cell for a, b, cell in cells) for way in ways)


def _faces_across(top: SheetTop) -> Roles:
    tallies = list(top.tallies)
    by_face: Roles = {"tallies": tallies}
    as_tally = top.choice("Counts of each face", by_face)
    for column in range(tallies[0]):
        down = [face for cell in top.cells(column) if (face := face_in(cell)) in top.options.faces]
        if len(down) < 2 or not top.mostly(column, face_in):
            continue
        two_way: Roles = {_side_of_rows(top, column): [column], "tallies": tallies}
        as_table = top.choice("Counts of each pair", two_way)
        names_a_side = bool(_SIDE.search(words_of(top.title(column)))) or top.role(column) in SPIN_ROLES
        if _is_worked_out(top, column):
            problem = "its cells follow from their faces, as in a table of sums, and do not look like counts"
            raise top.error(problem, (), [], [as_table])
        if names_a_side or (CLOCK in down and len(set(down)) > 1):
            return two_way
        if top.role(column) != OTHER:
            problem = f"it is ambiguous whether {top.called(column)} is the other spinner or numbers the rows"
            raise top.error(problem, (), [], [as_table, as_tally])
    cells = [cell for column in tallies for cell in top.cells(column)]
    numbered = all(top.title(column).isdigit() for column in tallies)
    labelled = any(meaning(row.cells[0]) == "count" for row in top.body)
    if numbered and not labelled and all(face_in(cell) in DIE for cell in cells):
        problem = "it is ambiguous whether the numbers across the top are faces or number the rolls"
        raise top.error(problem, (), [], [as_tally, top.choice("A face in each cell", {"faces": tallies})])
    return by_face


def _lists_faces(top: SheetTop, column: int) -> bool:
    faces = [face for cell in top.cells(column) if (face := face_in(cell))]
    one_of_a_pair = top.role(column) in SPIN_ROLES and top.named.keys() >= set(SPIN_ROLES)
    if one_of_a_pair or not top.options.lists_every_face(faces):
        return False
    title = words_of(top.title(column))
    if _FACE_TITLE.search(title):
        return True
    has_count = any(map(top.headed_as_count, range(top.width)))
    if CLOCK in faces:
        return in_order(faces) or has_count
    # 1 to 6 could as well number the rows or the groups.
    return has_count and (top.role(column) == SPINNER or title in ("number", "score", "value"))


def _faces_down(top: SheetTop) -> Roles | None:
    column = next((c for c in range(top.width) if _lists_faces(top, c)), None)
    others = [c for c in range(top.width) if c != column]
    if column is None or any(top.has_clock(c) and top.mostly(c, face_in) for c in others):
        return None

    def could_count(other: int) -> bool:
        title = top.title(other)
        if top.headed_as_count(other):
            return True
        labels = other < column and (top.role(other) == OTHER or top.counts_rows(other))
        about_else = top.role(other) == OTHER and stem(title) is None and not could_be_count(title)
        return not (labels or about_else or top.role(other) == UNOBSERVED)

    counts = without_repeats(top, [c for c in others if holds_counts(top, c) and could_count(c)])
    if not counts:
        return None
    stems = {stem(top.title(c)) for c in counts}
    alike = (len(stems) == 1 and None not in stems) or {top.role(c) for c in counts} == set(SPIN_ROLES)
    together: Roles = {"faces": [column], "count": counts}
    if len(counts) == 1 or alike:
        return together
    choices = [top.choice("Add them up", together)]
    choices += [top.choice(f"Only {top.called(c)}", {"faces": [column], "count": [c]}) for c in counts[:4]]
    problem = f"it is ambiguous whether to add up the counts in {listed([top.called(c) for c in counts[:4]])}"
    raise top.error(problem, ("faces", "count"), [column, *counts], choices)


def tally_layout(top: SheetTop) -> Roles | None:
    return _faces_across(top) if top.tallies else _faces_down(top)
