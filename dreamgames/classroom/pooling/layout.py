"""Working out which of a sheet's columns hold spins or games, or saying that it cannot be told."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from dreamgames.classroom.pooling.cells import count_in, faces_in, places_in, plain
from dreamgames.classroom.pooling.headers import GAME_ROLES, MAYBE, OTHER, ROLES, SPIN_ROLES, SPINNER
from dreamgames.classroom.pooling.records import PoolError
from dreamgames.classroom.pooling.survey import MOST, Survey
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import Row, column_letter
from dreamgames.wording import listed

Columns = Mapping[str, str | int]
_FEW = 8


@dataclass(frozen=True)
class ColumnRoles:
    """A column for each role; left and right may share one. `inferred` roles come from the cells alone."""

    columns: Mapping[str, int]
    header: Row | None
    inferred: tuple[str, ...] = ()


def _spin_layout(survey: Survey, given: Mapping[str, int]) -> ColumnRoles | None:
    def facelike(columns: Iterable[int]) -> list[int]:
        return [column for column in columns if survey.holds("left", column) >= MOST]

    sides = {
        role: given[role] if role in given else survey.named_one(role, SPIN_ROLES) for role in SPIN_ROLES
    }
    found = {role: column for role, column in sides.items() if column is not None}
    free = [c for c in facelike(survey.unnamed(SPINNER, *MAYBE.values())) if c not in found.values()]
    missing = tuple(role for role in SPIN_ROLES if role not in found)
    unclear = "it is ambiguous which columns hold the left and right spinners"
    if not missing:
        # Spin 1, Spin 2, Spin 3 are not two spinners.
        third = [c for c in free if c in survey.named.get(SPINNER, []) and survey.has_clock(c)]
        third += [c for c in free if re.search(r"(?i)(?:spin\w*|roll)\W*3|third", survey.title(c))]
        if third and not given:
            raise survey.error(unclear, SPIN_ROLES, [*found.values(), *third])
    elif len(free) > len(missing):
        raise survey.error(unclear, SPIN_ROLES, [*found.values(), *free])
    elif len(free) == len(missing):
        hinted = any(c in survey.named.get(role, []) for c in free for role in (SPINNER, *MAYBE.values()))
        if survey.header and not (found or hinted or any(map(survey.has_clock, free))):
            raise survey.error("no header or clock shows that it holds spins", SPIN_ROLES, free)
        free.sort(key=lambda column: column in survey.named.get(MAYBE["right"], []))
        found |= dict(zip(missing, free, strict=True))
    else:
        both = [c for c in survey.unnamed(SPINNER) if survey.share(c, faces_in) >= MOST]
        if len(both) > 1:
            raise survey.error("it is ambiguous which column holds the spins", SPIN_ROLES, both)
        if not both:
            return None
        found = dict.fromkeys(SPIN_ROLES, both[0])
    tallies = [
        c for c in survey.named.get("count", []) if survey.holds("count", c) and not survey.counts_rows(c)
    ]
    if tallies and not given:
        problem = "it is ambiguous whether a row is one spin or a tally (leave out “count” for one spin)"
        raise survey.error(problem, (*SPIN_ROLES, "count"), [*found.values(), *tallies])
    return ColumnRoles(found | dict(given), survey.header, missing)


def _games_that_fit(survey: Survey, columns: Mapping[str, int]) -> int:
    def fits(row: Row) -> bool:
        players = count_in(row.cell(columns["players"])) if "players" in columns else survey.players
        places = places_in(row.cell(columns["winner"]), min(players or 0, MAX_PLAYERS))
        return bool(players and places and places[-1] <= players <= MAX_PLAYERS)

    return sum(map(fits, survey.body))


def _game_layout(survey: Survey, given: Mapping[str, int]) -> ColumnRoles | None:
    named = {
        role: given[role] if role in given else survey.named_one(role, GAME_ROLES)
        for role in (*GAME_ROLES, "hours")
    }
    found = {role: column for role, column in named.items() if column is not None}
    missing = tuple(r for r in GAME_ROLES if r not in found and not (r == "players" and survey.players))
    if not missing:
        return ColumnRoles(found, survey.header)
    # Beside a winner, "player" and "turn" are slips for the plural.
    singular = [c for c in range(survey.width) if found and plain(survey.title(c)) in ("player", "turn")]
    free = [c for c in (*survey.unnamed(SPINNER), *singular) if not survey.has_clock(c)]
    free = [column for column in free if column not in found.values()]
    fitting = {role: [c for c in free if survey.holds(role, c) >= MOST][:_FEW] for role in missing}
    options = [
        found | dict(zip(missing, columns, strict=True))
        for columns in permutations(sorted(set().union(*fitting.values())), len(missing))
        if all(column in fitting[role] for role, column in zip(missing, columns, strict=True))
    ]
    fits = [_games_that_fit(survey, option) for option in options]
    best = [o for o, fit in zip(options, fits, strict=True) if fit == max(fits) >= MOST * len(survey.body)]
    if len(best) > 1:
        rivals = [column for option in best for column in option.values()]
        raise survey.error(
            "it is ambiguous which columns hold the players, turns and winner", GAME_ROLES, rivals
        )
    if best:
        return ColumnRoles(best[0], survey.header, missing)
    if missing == ("players",):
        problem = "no column gives the number of players (if all games had 4, add --players 4 or players=4)"
        raise survey.error(problem, GAME_ROLES, survey.filled())
    return None


def checked_columns(columns: object) -> dict[str, str]:
    if not isinstance(columns, Mapping):
        raise PoolError(
            f"columns= takes a mapping such as {{'left': 'B', 'right': 'C'}}, not {brief(columns)}."
        )
    chosen = {str(role).strip().casefold(): str(column).strip() for role, column in columns.items()}
    for role in chosen:
        if role not in ROLES:
            raise PoolError(f"{brief(role)} is not a column to choose. They are {listed(ROLES)}.")
    if chosen.keys() & {*SPIN_ROLES, "count"} and chosen.keys() & {*GAME_ROLES, "hours"}:
        raise PoolError(
            "Choose columns for spins (left, right) or for games (players, turns, winner), not both."
        )
    return chosen


def _chosen(survey: Survey, role: str, choice: str, roles: Sequence[str]) -> int:
    """A column by its header, or else its letter or its number from 1."""
    everything = range(survey.width)
    columns = [c for c in everything if survey.title(c) and plain(survey.title(c)) == plain(choice)]
    columns = columns or [c for c in everything if choice.upper() in (column_letter(c), str(c + 1))]
    if len(columns) != 1:
        problem = f"{'more than one' if columns else 'no'} column is called {brief(choice)}"
        raise survey.error(problem, roles, survey.filled())
    if survey.body and not (survey.holds(role, columns[0]) or survey.share(columns[0], faces_in)):
        problem = f"nothing in column {column_letter(columns[0])} can be “{role}”"
        raise survey.error(problem, roles, survey.filled())
    return columns[0]


def layout_of(survey: Survey, columns: Mapping[str, str]) -> ColumnRoles | None:
    """None if the sheet holds neither spins nor games. Raises ColumnsError if it takes a choice."""
    if columns:
        of_spins = bool(columns.keys() & {*SPIN_ROLES, "count"})
        roles = SPIN_ROLES if of_spins else GAME_ROLES
        given = {role: _chosen(survey, role, choice, roles) for role, choice in columns.items()}
        one_cell = of_spins and all(survey.share(column, faces_in) for column in given.values())
        if len(set(given.values())) < len(given) and not one_cell:
            raise survey.error("one column is chosen twice", roles, survey.filled())
        layout = (_spin_layout if of_spins else _game_layout)(survey, given)
        if layout is None:
            raise survey.error(f"it needs a column for each of {listed(roles)}", roles, survey.filled())
        return layout
    if survey.runs_across:
        raise PoolError(
            f"{survey.name} runs across the page. Transpose it, so that a row is a spin or a game."
        )
    named = survey.named.keys()
    spins, games = named >= set(SPIN_ROLES), named >= {"turns", "winner"}
    if spins and games:
        rivals = [column for role in (*SPIN_ROLES, *GAME_ROLES) for column in survey.named.get(role, [])]
        raise survey.error("it is ambiguous whether to read its spins or its games", SPIN_ROLES, rivals)
    if spins:
        return _spin_layout(survey, {})
    if layout := _game_layout(survey, {}):
        return layout
    if len(named & set(GAME_ROLES)) >= 2:
        absent = listed([f"“{role}”" for role in GAME_ROLES if role not in named])
        raise survey.error(f"no column is headed {absent}", GAME_ROLES, survey.filled())
    if layout := _spin_layout(survey, {}):
        return layout
    if len(sides := named & set(SPIN_ROLES)) == 1 and survey.holds("left", survey.named[min(sides)][0]):
        absent = min(set(SPIN_ROLES) - sides)
        raise survey.error(f"no column is headed “{absent}”", SPIN_ROLES, survey.filled())
    numeric = [c for c in survey.unnamed(SPINNER, OTHER) if survey.holds("left", c) >= MOST]
    if len(numeric) >= 2:
        raise survey.error("no header says which columns hold the spinners", SPIN_ROLES, numeric)
    return None
