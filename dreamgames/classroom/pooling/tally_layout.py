"""Sheets that list every face, across the top or down the side, and count how often each came up."""

import operator
import re
from collections import Counter
from collections.abc import Collection, Sequence

from dreamgames.classroom.pooling.cells import count_in, face_in, strokes_in
from dreamgames.classroom.pooling.evidence import says_only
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
from dreamgames.classroom.pooling.rows import RowReader
from dreamgames.classroom.pooling.sheet_top import DIE, Roles, SheetTop, in_order
from dreamgames.classroom.pooling.summary_rows import totals_among
from dreamgames.engine.spinners import CLOCK, Face
from dreamgames.wording import listed

_FACE_TITLE = re.compile(r"\b(?:faces?|sides?|outcomes?)\b")
_SIDE = re.compile(r"\b(?:left|right)\b")
# Four strokes and then more may have lost the fifth, which struck them through.
_UNSTRUCK = re.compile(r"(?:^| )[|Il]{4} [|Il]")


def holds_counts(top: SheetTop, column: int) -> bool:
    fits = top.mostly(column, lambda cell: count_in(cell) is not None or strokes_in(cell) or cell == "-")
    return fits and not top.has_clock(column)


def without_repeats(top: SheetTop, columns: Sequence[int]) -> list[int]:
    """Columns of counts, less tally marks that are also given as numbers. A total stands for its parts."""
    columns = [column for column in columns if not top.mostly(column, strokes_in)] or list(columns)
    numbers = {column: [count_in(row.cell(column)) or 0 for row in top.body] for column in columns}
    return columns if _are_numbered(top, columns) else totals_among(numbers) or columns


def _are_numbered(top: SheetTop, columns: Sequence[int]) -> bool:
    """As “Group 1” and “Group 2” are."""
    stems = {stem(top.title(column)) for column in columns}
    return len(stems) == 1 and None not in stems


def _is_a_group(title: str) -> bool:
    return bool(re.fullmatch(r"(?:group|team|table|student|pupil|period)(?: \w| \d+)", words_of(title)))


def _one_covers_the_rest(tallies: Collection[Counter[Face]]) -> bool:
    """As a running total or the whole class's does, and one group's among others seldom does."""
    filled = sorted((tally for tally in tallies if tally.total()), key=Counter.total)
    return len(filled) > 1 and all(tally < filled[-1] for tally in filled[:-1])


def _check_marks(top: SheetTop, roles: Roles) -> None:
    columns = roles.get("count") or roles["tallies"]
    cells = [cell for column in columns for cell in top.cells(column) if cell != "0"]
    figures_too = "tallies" in roles and any(map(count_in, cells))
    if "111" in "|".join(cells) and all(re.fullmatch("[1 ]+", cell) for cell in cells):
        problem, label = "counts such as 111 could be tally marks", "They are numbers"
    elif any(map(_UNSTRUCK.search, cells)) and not figures_too:
        problem, label = "a bundle of four tally marks could stand for five", "Count each stroke as one"
    else:
        return
    raise top.error(f"{problem}. If so, type the counts as numbers", (), [], [top.choice(label, roles)])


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
    never_varies = len({cell for _, _, cell in cells}) == 1 and cells[0][2] is not None
    follows = any(all(way(a, b) == cell for a, b, cell in cells) for way in ways)
    return len(cells) >= 9 and (follows or never_varies)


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
    rows = RowReader(top, by_face)
    tallied = {row: Counter(rows.read(row).single_faces) for row in top.body}
    labels = [row.cells[0] for row, faces in tallied.items() if faces]
    are_groups = all(_is_a_group(label) or _is_a_group(f"{top.title(0)} {label}") for label in labels)
    if not are_groups and _one_covers_the_rest(tallied.values()):
        problem = "one row could include the others, as a running total does. If so, keep only that row"
        raise top.error(problem, (), [], [top.choice("Add up the rows", by_face)])
    return by_face


def _lists_faces(top: SheetTop, column: int) -> bool:
    faces = [face for cell in top.cells(column) if (face := face_in(cell))]
    one_of_a_pair = top.role(column) in SPIN_ROLES and top.named.keys() >= set(SPIN_ROLES)
    title = words_of(top.title(column))
    has_count = any(map(top.headed_as_count, range(top.width)))
    if one_of_a_pair:
        return False
    if not top.options.lists_every_face(faces):
        lacks_only_clock = top.options.lists_every_face([*faces, CLOCK])
        return lacks_only_clock and has_count and bool(_FACE_TITLE.search(title))
    if _FACE_TITLE.search(title):
        return True
    if CLOCK in faces:
        return in_order(faces) or has_count
    # 1 to 6 could as well number the rows or the groups.
    return has_count and (
        top.role(column) == SPINNER or title.removesuffix(" x") in ("number", "score", "value")
    )


def _repeats_faces(top: SheetTop, other: int, column: int) -> bool:
    same = all(row.cell(other) == row.cell(column) for row in top.body)
    return same and top.title(other) == top.title(column)


def _has_gap(top: SheetTop, one: int, other: int) -> bool:
    """Whether an empty column parts two tables."""
    return any(not (top.title(c) or top.cells(c)) for c in range(min(one, other), max(one, other)))


def _says_counts(top: SheetTop, column: int) -> bool:
    title = top.title(column)
    is_named = top.headed_as_count(column) or could_be_count(title) or says_only("faces", title)
    return is_named or _is_a_group(title) or top.mostly(column, strokes_in)


def _faces_down(top: SheetTop) -> Roles | None:
    column = next((c for c in range(top.width) if _lists_faces(top, c)), None)
    if column is None:
        return None
    # Tallies side by side each list the faces.
    others = [c for c in range(top.width) if not _repeats_faces(top, c, column)]
    spun = [c for c in others if top.has_clock(c) and top.mostly(c, face_in)]
    if spun and (top.named.keys() >= set(SPIN_ROLES) or not _has_gap(top, column, spun[0])):
        return None

    def could_count(other: int) -> bool:
        title = top.title(other)
        if top.headed_as_count(other):
            return True
        labels = other < column and (top.role(other) == OTHER or top.counts_rows(other))
        about_else = top.role(other) == OTHER and stem(title) is None and not could_be_count(title)
        return not (labels or about_else or top.role(other) == UNOBSERVED)

    counts = without_repeats(top, [c for c in others if holds_counts(top, c) and could_count(c)])
    only = [top.choice(f"Only {top.called(c)}", {"faces": [column], "count": [c]}) for c in counts[-4:]]
    if spun:
        beside = top.choice(f"Only {top.called(spun[0])}", {"faces": spun[:1]})
        raise top.error("it is ambiguous which of two tables side by side to read", (), [], [beside, *only])
    if not counts:
        problem = f"{top.called(column)} lists each face once, but no column says how often each came up"
        raise top.error(problem, (), [], [top.choice("Each came up once", {"faces": [column]})])
    together: Roles = {"faces": [column], "count": counts}
    if len(counts) == 1:
        if _says_counts(top, counts[0]):
            return together
        problem = f"nothing shows that {top.called(counts[0])} is how often each face came up"
        raise top.error(problem, ("faces", "count"), [], [top.choice("Read it as counts", together)])
    titles, sides = {top.title(c) for c in counts}, {top.role(c) for c in counts}
    are_apart = sides == set(SPIN_ROLES) or all(map(_is_a_group, titles))
    alike = _are_numbered(top, counts) or (len(titles) == 1 and sides == {"count"})
    readers = [RowReader(top, {"faces": [column], "count": [c]}) for c in counts]
    tallies = [Counter(face for row in top.body for face in each.read(row).single_faces) for each in readers]
    if are_apart or (alike and not _one_covers_the_rest(tallies)):
        return together
    choices = [top.choice("Add them up", together), *only]
    problem = f"it is ambiguous whether to add up the counts in {listed([top.called(c) for c in counts[:4]])}"
    raise top.error(problem, ("faces", "count"), [column, *counts], choices)


def _check_every_face(top: SheetTop, roles: Roles) -> None:
    """A slip in one face's name would make it a face that never came up."""
    if "tallies" in roles:
        faces = list(top.tallies.values())
        used = {column for columns in roles.values() for column in columns}
        near = [c for c in range(max(0, min(top.tallies) - 1), max(top.tallies) + 2) if c not in used]
        unnamed = [c for c in near if top.role(c) is None or min(used) < c < max(used)]
        slips = [
            f"the heading of {top.called(c)}"
            for c in unnamed
            if holds_counts(top, c) and not top.counts_rows(c)
        ]
    else:
        faces = [face for cell in top.cells(roles["faces"][0]) if (face := face_in(cell))]
        slips = [f"{top.called(roles['faces'][0])}"]
    if slips and not top.options.lists_every_face(faces):
        problem = f"the tally lacks a face. If that is a slip, correct {slips[0]}"
        raise top.error(problem, (), [], [top.choice("Read the other faces", roles)])


def tally_layout(top: SheetTop) -> Roles | None:
    roles = _faces_across(top) if top.tallies else _faces_down(top)
    if roles:
        _check_every_face(top, roles)
        _check_marks(top, roles)
    return roles
