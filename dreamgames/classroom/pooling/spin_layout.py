"""Sheets that write down what was spun, perhaps with how often.

Faces are found by a clock among their cells, or by a header that says so and says nothing else.
Every other column of numbers has to be explained, since it could be a count or another spinner.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from dreamgames.classroom.pooling import headers
from dreamgames.classroom.pooling.cells import any_faces_in, count_in, face_in, face_list_in, faces_in
from dreamgames.classroom.pooling.evidence import says_only
from dreamgames.classroom.pooling.headers import MAYBE, OTHER, SPIN_ROLES, SPINNER, UNOBSERVED
from dreamgames.classroom.pooling.records import ColumnsError, ReadingChoice
from dreamgames.classroom.pooling.rows import MAX_TALLY
from dreamgames.classroom.pooling.sheet_top import DIE, MOST, Roles, SheetTop, letters
from dreamgames.classroom.pooling.tally_layout import holds_counts, without_repeats
from dreamgames.engine.spinners import CLOCK
from dreamgames.wording import listed

_HINTS = (SPINNER, *MAYBE.values())
_SPINNERS = (*SPIN_ROLES, *_HINTS)
_COULD_BE_FACES = ("spins", "number", "score")
# A spinner goes this long without a clock about one time in a hundred.
_LONG_WITHOUT_A_CLOCK = 25


def _holds_faces(top: SheetTop, column: int) -> bool:
    return top.mostly(column, lambda cell: face_in(cell) in top.options.faces or face_list_in(cell))


def _shows_clocks(top: SheetTop, column: int) -> bool:
    """Whether the cells prove to be faces. C alone may be a group or a period."""
    return top.has_clock(column) and any(cell.casefold() != "c" for cell in top.cells(column))


def _look_spun(top: SheetTop, columns: Sequence[int]) -> bool:
    """Clocks, or the sixes of dice. Nothing is added for those until the teacher says that they are dice."""
    if any(top.has_clock(column) for column in columns):
        return True
    faces = [face for c in columns for cell in top.cells(c) for face in any_faces_in(cell)]
    return top.options.dice_fit and faces.count(6) >= 2 and set(faces) <= DIE


def _could_be_label(top: SheetTop, column: int, least: int) -> bool:
    """Groups and periods come in order, and never show a clock."""
    numbers = [count_in(cell) or 0 for cell in top.cells(column)]
    if top.has_clock(column) or len(numbers) < least:
        return False
    return numbers == sorted(numbers) or (len(numbers) >= _LONG_WITHOUT_A_CLOCK and 6 not in numbers)


def _face_choices(top: SheetTop, columns: Sequence[int]) -> list[ReadingChoice]:
    choices = [top.choice(f"Single faces in {letters(columns)}", {"faces": columns})]
    if len(columns) >= 2:
        pairs = [columns[:2], columns[-2:]] if len(columns) > 2 else [columns]
        choices[:0] = [
            top.choice(f"Pairs in {letters([a, b])}", {"left": [a], "right": [b]}) for a, b in pairs
        ]
    if len(columns) == 3 and holds_counts(top, columns[2]):
        left, right, count = columns
        label = f"Pairs in {letters([left, right])}, counted in {letters([count])}"
        choices.append(top.choice(label, {"left": [left], "right": [right], "count": [count]}))
    if len(columns) == 2:
        for face, other in (columns, columns[::-1]):
            if not top.has_clock(other) and (top.has_clock(face) or top.counts_rows(other, least=2)):
                choices[-1] = top.choice(f"Single faces in {letters([face])}", {"faces": [face]})
                label = f"Faces in {letters([face])}, counted in {letters([other])}"
                choices.append(top.choice(label, {"faces": [face], "count": [other]}))
    return choices


def _unsure(top: SheetTop, problem: str, columns: Sequence[int]) -> ColumnsError:
    ordered = sorted(columns)
    roles = SPIN_ROLES if len(ordered) > 1 else ("faces",)
    return top.error(problem, roles, ordered, _face_choices(top, ordered))


def _ambiguous(top: SheetTop, columns: Sequence[int]) -> ColumnsError:
    return _unsure(top, "it is ambiguous which columns hold the left and right spinners", columns)


def _check_evidence(top: SheetTop, columns: Sequence[int]) -> None:
    """Counts of clocks, marks and ages are small numbers too."""
    clockless = [column for column in columns if top.cells(column) and not top.has_clock(column)]
    if amounts := [c for c in clockless if headers.says_amount(top.title(c))]:
        what = "counts of clocks" if headers.counts_clocks(top.title(amounts[0])) else "counts"
        problem = f"{top.called(amounts[0])} holds {what}, not the faces that were spun, so it gives no spins"
        raise top.refusal(problem, SPIN_ROLES, "faces")
    said = all(top.role(c) in _SPINNERS and says_only("faces", top.title(c)) for c in clockless)
    if len(columns) == 1 and len(top.cells(columns[0])) >= _LONG_WITHOUT_A_CLOCK:
        said = False
    if not (said or _look_spun(top, columns)):
        raise _unsure(top, "no header or clock shows that it holds spins", columns)


def _series(top: SheetTop, columns: Sequence[int]) -> list[int]:
    """The most columns that are headed alike but for a number: Spin 1, Spin 2, Spin 3."""
    by_stem = defaultdict(list)
    for column in columns:
        stem = headers.stem(top.title(column))
        if stem is not None and headers.meaning(stem) not in (*SPIN_ROLES, UNOBSERVED):
            by_stem[stem].append(column)
    return max(by_stem.values(), key=len, default=[])


def _pairs_in_cells(top: SheetTop, columns: Sequence[int]) -> Roles | None:
    both = [c for c in columns if top.mostly(c, faces_in)]
    both = [c for c in both if top.role(c) in (None, *_SPINNERS) or top.has_clock(c)]
    series = _series(top, columns)
    if both and set(both) <= set(series):
        both = series
    elif len(both) > 1 and top.header and not all(map(top.has_clock, both)):
        together = top.choice("A spin in each cell", dict.fromkeys(SPIN_ROLES, both))
        raise top.error("it is ambiguous which column holds the spins", SPIN_ROLES, both, [together])
    if both and top.header and not _look_spun(top, both) and top.role(both[0]) not in _SPINNERS:
        together = top.choice("A spin in each cell", dict.fromkeys(SPIN_ROLES, both))
        raise top.error("no header or clock shows that it holds spins", SPIN_ROLES, both, [together])
    return dict.fromkeys(SPIN_ROLES, both) if both else None


def _headed_pairs(top: SheetTop, lefts: Sequence[int], rights: Sequence[int]) -> Roles:
    """One left and one right, or several that take turns along the row."""
    in_turn = list(chain.from_iterable(zip(lefts, rights, strict=False)))
    if len(in_turn) != len(lefts) + len(rights) or (len(lefts) > 1 and in_turn != sorted(in_turn)):
        raise _ambiguous(top, [*lefts, *rights])
    return {"left": lefts, "right": rights}


def _two_columns(top: SheetTop, sides: Roles, free: Sequence[int]) -> Roles:
    """Columns that are a pair only by their cells, or by hints such as “first” and “blue”."""
    columns = [*chain(*sides.values()), *free]
    titles = [headers.words_of(top.title(column)) for column in free]
    hinted = all(top.role(c) in MAYBE.values() for c in free) or all(map(headers.names_a_spinner, titles))
    if top.header:
        sure = hinted or all(_look_spun(top, [column]) for column in free)
    else:
        sure = not any(_could_be_label(top, c, least=6) or top.counts_rows(c, least=3) for c in free)
    if not sure:
        _check_evidence(top, columns)
        raise _unsure(top, "it is ambiguous whether its two columns are the two spinners", columns)
    in_order = iter(sorted(free, key=lambda column: top.role(column) == MAYBE["right"]))
    return {side: sides.get(side) or [next(in_order)] for side in SPIN_ROLES}


def _grid(top: SheetTop, free: Sequence[int]) -> Roles:
    spun = [c for c in free if top.has_clock(c)] or [c for c in free if 6 in map(face_in, top.cells(c))]
    labelled = _could_be_label(top, free[0], least=2) or any(
        _could_be_label(top, column, _LONG_WITHOUT_A_CLOCK) for column in free
    )
    one_line = len(top.body) == 1 and len(free) > 4 and not top.header
    if labelled or not (len(spun) >= 3 or one_line):
        raise _ambiguous(top, free)
    return {"faces": free}


def _face_columns(top: SheetTop, given: Roles) -> Roles | None:
    taken = set(chain(*given.values()))
    columns = [c for c in range(top.width) if c not in taken and top.role(c) != UNOBSERVED]
    sides = {}
    for side in SPIN_ROLES:
        headed = [c for c in columns if top.role(c) == side]
        fitting = [c for c in headed if top.holds(side, c) >= MOST / 2 or _holds_faces(top, c)]
        if chosen := given.get(side) or fitting or headed[:1]:
            sides[side] = chosen
    on_a_side = set(chain(*sides.values()))
    if on_a_side and all(top.mostly(column, faces_in) for column in on_a_side):
        return _pairs_in_cells(top, sorted({*columns, *on_a_side}))
    series = [c for c in _series(top, columns) if _holds_faces(top, c) or not top.cells(c)]
    # Spin 1 and Spin 2 alone are the two spinners, but Trial 1 and Trial 2 are not.
    two_trials = len(series) == 2 and all(top.role(c) == OTHER for c in series) and _look_spun(top, series)
    if (len(series) >= 3 or two_trials) and on_a_side <= set(series):
        return {"faces": series}
    if len(sides) == 2:
        return _headed_pairs(top, sides["left"], sides["right"])
    free = [
        c
        for c in columns
        if c not in on_a_side
        and _holds_faces(top, c)
        and not top.counts_rows(c)
        and (top.role(c) in (None, *_HINTS) or _shows_clocks(top, c))
    ]
    if not (free or sides):
        free = [
            c for c in columns if headers.words_of(top.title(c)) in _COULD_BE_FACES and _holds_faces(top, c)
        ]
        free = [c for c in free if not top.counts_rows(c)]
    found = sorted([*on_a_side, *free])
    if any(top.mostly(column, face_list_in) for column in found):
        return {"faces": found}
    if len(found) == 2 and len(on_a_side) < 2:
        return _two_columns(top, sides, free)
    if not sides and len(free) < 2 and (pairs := _pairs_in_cells(top, columns)):
        return pairs
    if len(found) > 1:
        if sides:
            raise _ambiguous(top, found)
        return _grid(top, free)
    if sides and top.holds("left", found[0]) and not _look_spun(top, found):
        _check_evidence(top, found)
        absent = min(set(SPIN_ROLES) - sides.keys())
        raise top.error(
            f"no column is headed “{absent}”", SPIN_ROLES, top.filled(), _face_choices(top, found)
        )
    # A number or two in a page of words is no column.
    least = max(2 if top.header else 3, len(top.rows) / 2)
    if found and _holds_faces(top, found[0]) and len(top.cells(found[0])) >= least:
        return {"faces": found}
    return None


def _follows_from_faces(top: SheetTop, roles: Roles, column: int) -> bool:
    """Whether a column is each row's move, number of clocks, product or difference."""
    used = set(chain(*roles.values()))
    agreed = [0, 0, 0, 0]
    rows = [row for row in top.body if row.cell(column)]
    for row in rows:
        faces = [face for c in used for face in any_faces_in(row.cell(c))] or [0]
        numbers = [face if isinstance(face, int) else 0 for face in faces]
        ways = (sum(numbers), faces.count(CLOCK), numbers[0] * numbers[-1], abs(numbers[0] - numbers[-1]))
        agreed = [n + (way == count_in(row.cell(column))) for n, way in zip(agreed, ways, strict=True)]
    return max(agreed) >= 0.8 * len(rows)


def _is_explained(top: SheetTop, roles: Roles, column: int) -> bool:
    role, title = top.role(column), top.title(column)
    if role == UNOBSERVED:
        return True
    if top.has_clock(column):
        return not _shows_clocks(top, column)
    if role not in (None, *_SPINNERS) and not headers.could_be_count(title):
        return True
    numbers = [count_in(cell) or 0 for cell in top.cells(column)]
    never_varies = len(numbers) >= 3 and len(set(numbers)) == 1 and role not in _SPINNERS
    return (
        (never_varies and _look_spun(top, list(chain(*roles.values()))))
        or min(numbers) > MAX_TALLY
        or top.counts_rows(column, least=1)
        or _follows_from_faces(top, roles, column)
    )


def _is_tally(top: SheetTop, roles: Roles, count: int) -> bool:
    """“Frequency” says so. “Count” and “number of spins” could also be a student's own total."""
    if headers.says_frequency(top.title(count)):
        return True
    rest = [tuple(cell for c, cell in enumerate(row.cells) if c != count) for row in top.body]
    counts = top.cells(count)
    varies = len(set(counts)) > 1 or len(counts) < 2
    only_faces = top.width == len(set(chain(*roles.values()))) + 1
    return (
        varies
        and len(set(rest)) == len(rest)
        and (only_faces or _look_spun(top, list(chain(*roles.values()))))
    )


def _with_counts(top: SheetTop, roles: Roles) -> Roles:
    used = sorted(set(chain(*roles.values())))
    others = [c for c in range(top.width) if c not in used and (holds_counts(top, c) or _holds_faces(top, c))]

    def headed_as_count(column: int) -> bool:
        numbers_rows = top.counts_rows(column) and not headers.says_frequency(top.title(column))
        return top.headed_as_count(column) and holds_counts(top, column) and not numbers_rows

    headed = [column for column in others if headed_as_count(column)]
    counts = without_repeats(top, headed)
    doubtful = [c for c in others if c not in headed and not _is_explained(top, roles, c)]
    one_to_a_row = all(len(columns) == 1 for columns in roles.values())
    if not (counts or doubtful):
        return roles
    if not doubtful and one_to_a_row and len(counts) == 1 and _is_tally(top, roles, counts[0]):
        return {**roles, "count": counts}
    unclear = [*counts, *doubtful]
    choices = [top.choice("Leave it out" if len(unclear) == 1 else "Leave them out", roles)]
    for column in unclear[:4]:
        if holds_counts(top, column) and one_to_a_row:
            choices.append(
                top.choice(
                    f"Count each row as often as {top.called(column)} says", {**roles, "count": [column]}
                )
            )
    if faces := [column for column in doubtful if _holds_faces(top, column)]:
        choices.append(top.choice("All are single faces", {"faces": sorted([*used, *faces])}))
    names = listed([top.called(column) for column in unclear[:4]])
    problem = f"it is ambiguous what to do with the numbers in {names}, which could be counts or more faces"
    raise top.error(problem, (*roles, "count"), [*used, *unclear], choices)


def _check_choice(top: SheetTop, roles: Roles) -> None:
    sides = [len(roles[side]) for side in SPIN_ROLES if side in roles]
    if "tallies" in roles:
        fits = set(roles["tallies"]) <= top.tallies.keys() and sum(sides) == len(roles) - 1 <= 1
        problem = (
            "“tallies” are columns headed by every face, and go with one column of “left” or “right” at most"
        )
    else:
        lengths = {len(roles["faces"])} if "faces" in roles else set(sides)
        fits = (
            len(lengths) == 1
            and not (sides and "faces" in roles)
            and ("count" not in roles or lengths == {1})
        )
        problem = "choose “faces”, or as many “left” as “right”, and only one of each beside a “count”"
    if not fits:
        raise top.error(problem, SPIN_ROLES, top.filled())


def spin_layout(top: SheetTop, given: Roles) -> Roles | None:
    """`given` is what the teacher chose, which needs no evidence and settles what is left out."""
    if given:
        complete = given.keys() & {"faces", "tallies"} or given.keys() >= set(SPIN_ROLES)
        found = {} if complete else _face_columns(top, given)
        if found is None:
            return None
        roles = {
            role: columns for role in headers.FACE_ROLES if (columns := given.get(role) or found.get(role))
        }
        _check_choice(top, roles)
        return roles
    found = _face_columns(top, {})
    if found is None:
        numeric = [c for c in top.unnamed(SPINNER, OTHER) if top.holds("left", c) >= MOST]
        _check_evidence(top, [c for c in top.filled() if headers.counts_clocks(top.title(c))])
        if len(numeric) >= 2:
            raise _unsure(top, "no header says which columns hold the spinners", numeric)
        return None
    # Two bare columns of faces are how spins are typed into a chat.
    if top.header or "faces" in found:
        _check_evidence(top, sorted(set(chain(*found.values()))))
    return _with_counts(top, found)
