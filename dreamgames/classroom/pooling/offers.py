"""The readings that a table's cells may allow, for the teacher to choose from."""

from collections.abc import Iterator
from itertools import chain, pairwise, product

from dreamgames.classroom.pooling.choices import GAME_ROLES, Roles, is_complete
from dreamgames.classroom.pooling.columns import Columns, meant, saying
from dreamgames.classroom.pooling.layouts import WHOLE, Cast, SheetLayout, as_faces, roles_of


def _games(layout: SheetLayout, numbers: Columns) -> Iterator[Cast]:
    spare = [c for c in numbers if c.meaning is None or (c.meaning == "other" and c.could_be_players)]
    if layout.cast.keys() & {*GAME_ROLES}:
        found = (meant(layout.columns, role) or layout.cast.get(role) or spare for role in GAME_ROLES[:3])
        players, turns, winners = found
        for each in product([*zip(players), ()], zip(turns), zip(winners)):
            yield dict(zip(GAME_ROLES, each, strict=False))
    elif spare[2:]:
        yield dict(zip(GAME_ROLES, zip(spare[-3:]), strict=False))


def _across(layout: SheetLayout) -> Iterator[Cast]:
    """Each run of faces across the top may be a table of its own."""
    across = layout.across
    starts = [at for at, c in enumerate(across) if c.counted == across[0].counted]
    for part in (across[start:end] for start, end in pairwise([*starts[:3], len(across)])):
        side = layout.columns[: part[0].at][-1:]
        yield from ({"tallies": part, "left": side}, {"tallies": part}, as_faces(part))


def _outcomes(layout: SheetLayout) -> Iterator[Cast]:
    columns, spun = layout.columns, layout.spun
    if "count" in layout.cast and "faces" in layout.cast:
        # A tally's small counts are no faces.
        spun = [c for c in spun if c.has_clock or c in layout.cast["faces"]]
    yield {role: each for role, each in layout.cast.items() if role != "count"}
    sides = zip(meant(columns, "left"), meant(columns, "right"), strict=False)
    neighbours = [(a, b) for a, b in pairwise(spun) if b.at == a.at + 1 and not a.of_pairs]
    for left, right in (*sides, *neighbours[:-4:-1]):
        yield {"left": [left], "right": [right]}
    if neighbours:
        yield {"left": spun[::2], "right": spun[1::2]}
    yield from map(as_faces, (spun, *zip(spun[:3]), [c for c in columns[:1] if c.lists_outcomes]))
    for column in saying(columns, "moves?|sum|^(?:total|score|outcome|result)s?$"):
        yield {"moves": [column]}


def _down(layout: SheetLayout, numbers: Columns) -> Iterator[Cast]:
    """Outcomes as a list, and as a tally too if none comes twice."""
    numbers = [c for c in numbers if c.meaning != "other" or c.says(WHOLE) or c.stem]
    for outcomes in _outcomes(layout):
        used = [c.at for columns in outcomes.values() for c in columns]
        # Their counts stand between them and the next column of faces.
        last = max(used, default=0)
        end = next((c.at for c in layout.columns[last + 1 :] if c.has_clock), len(layout.columns))
        counts = [
            c for c in numbers if last < c.at < end or (c.at < min(used, default=0) and layout.counts == [c])
        ]
        is_tally = all(layout.columns[at].lists_outcomes for at in used)
        counts = [c for c in counts if is_tally or not (c.meaning and c in layout.spun)]
        shares = [c for c in counts if not c.says("total|all|sum|both")]
        rows = [cells for row in layout.table.sample if any(cells := tuple(map(row.cell, used)))]
        is_once = len(set(rows)) == len(rows)
        tallies = [
            {**outcomes, "count": each}
            for each in (shares, *zip(counts[-5:]))
            if each and (is_once or layout.counts)
        ]
        yield from (
            tallies if is_once and "count" in layout.cast and "left" not in outcomes else (outcomes, *tallies)
        )


def offers(layout: SheetLayout) -> Iterator[Roles]:
    """Whole layouts, the likeliest first."""
    numbers = [c for c in layout.columns if c.of_numbers and not c.numbers_rows and c.meaning != "unobserved"]
    others = _across(layout) if layout.across else _down(layout, numbers)
    casts = chain(_games(layout, numbers), [layout.cast] if all(layout.cast.values()) else [], others)
    return filter(
        is_complete, (roles_of({role: each for role, each in cast.items() if each}) for cast in casts)
    )
