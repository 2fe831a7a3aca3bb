"""Working out which of a sheet's columns hold spins or games, or saying that it cannot be told."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from dreamgames.classroom.pooling.cells import count_in, face_in, faces_in, places_in, plain
from dreamgames.classroom.pooling.evidence import ROLES_WITH_WORDS, says_only
from dreamgames.classroom.pooling.headers import FACE_ROLES, GAME_ROLES, MINUTES, ROLES, SPIN_ROLES, SPINNER
from dreamgames.classroom.pooling.receipts import SheetReading
from dreamgames.classroom.pooling.records import PoolError
from dreamgames.classroom.pooling.sheet_top import MOST, Roles, SheetTop, letters
from dreamgames.classroom.pooling.spin_layout import spin_layout
from dreamgames.classroom.pooling.tally_layout import tally_layout
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.errors import brief
from dreamgames.storage.spreadsheet import SheetRow, column_letter
from dreamgames.wording import listed

Columns = Mapping[str, str | int]
_FEW = 8
_HOLDS = {
    "players": "the number of players",
    "turns": "all the players’ turns together",
    "winner": "the winner’s place in the turn order",
    "count": "how often each came up",
}


def _games_that_fit(top: SheetTop, columns: Mapping[str, int]) -> int:
    def fits(row: SheetRow) -> bool:
        players = count_in(row.cell(columns["players"])) if "players" in columns else top.options.players
        places = places_in(row.cell(columns["winner"]), min(players or 0, MAX_PLAYERS))
        return bool(players and places and places[-1] <= players <= MAX_PLAYERS)

    return sum(map(fits, top.body))


def _game_columns(top: SheetTop, given: Mapping[str, int]) -> Mapping[str, int] | None:
    named = {
        role: given[role] if role in given else top.named_one(role, GAME_ROLES)
        for role in (*GAME_ROLES, "hours")
    }
    found = {role: column for role, column in named.items() if column is not None}
    needed = ("turns", "winner") if top.options.players else GAME_ROLES
    missing = tuple(role for role in needed if role not in found)
    if not missing:
        return found
    if "turns" in missing and found and MINUTES in top.named:
        timed = top.called(top.named[MINUTES][0])
        problem = f"{timed} is a time, and minutes are not turns. A game needs its number of turns"
        raise top.refusal(problem, GAME_ROLES, "turns")
    # Beside a winner, "player" and "turn" are slips for the plural.
    singular = [c for c in range(top.width) if found and plain(top.title(c)) in ("player", "turn")]
    free = [c for c in (*top.unnamed(SPINNER), *singular) if not top.has_clock(c)]
    free = [column for column in free if column not in found.values()]
    fitting = {role: [c for c in free if top.holds(role, c) >= MOST][:_FEW] for role in missing}
    options = [
        found | dict(zip(missing, columns, strict=True))
        for columns in permutations(sorted(set().union(*fitting.values())), len(missing))
        if all(column in fitting[role] for role, column in zip(missing, columns, strict=True))
    ]
    fits = [_games_that_fit(top, option) for option in options]
    best = [o for o, fit in zip(options, fits, strict=True) if fit == max(fits) >= MOST * len(top.body)]
    if len(best) > 1:
        rivals = [column for option in best for column in option.values()]
        raise top.error(
            "it is ambiguous which columns hold the players, turns and winner", GAME_ROLES, rivals
        )
    if best:
        return best[0]
    if missing == ("players",):
        problem = "no column gives the number of players (if all games had 4, add --players 4 or players=4)"
        raise top.error(problem, GAME_ROLES, top.filled())
    return None


def _game_layout(top: SheetTop, given: Roles) -> Roles | None:
    found = _game_columns(top, {role: columns[0] for role, columns in given.items()})
    if found is None:
        return None
    roles = {role: [column] for role, column in found.items()}
    counts = [c for c in top.named.get("count", []) if top.holds("count", c) and not top.counts_rows(c)]
    if counts and not given:
        problem = f"{top.called(counts[0])} could be a number of games, but games are read one to a row"
        raise top.error(problem, GAME_ROLES, top.filled(), [top.choice("Each row is one game", roles)])
    return roles


def checked_columns(columns: object) -> dict[str, str]:
    if not isinstance(columns, Mapping):
        raise PoolError(
            f"columns= takes a mapping such as {{'left': 'B', 'right': 'C'}}, not {brief(columns)}."
        )
    chosen = {str(role).strip().casefold(): str(column).strip() for role, column in columns.items()}
    for role in chosen:
        if role not in ROLES:
            raise PoolError(f"{brief(role)} is not a column to choose. They are {listed(ROLES)}.")
    if chosen.keys() & set(FACE_ROLES) and chosen.keys() & {*GAME_ROLES, "hours"}:
        raise PoolError(
            "Choose columns for spins (left, right) or for games (players, turns, winner), not both."
        )
    return chosen


def _columns_called(top: SheetTop, choice: str) -> list[int]:
    """By header, or else by letter or by number from 1."""
    everything = range(top.width)
    columns = [c for c in everything if top.title(c) and plain(top.title(c)) == plain(choice)]
    return columns or [c for c in everything if choice.strip().upper() in (column_letter(c), str(c + 1))]


def _chosen(top: SheetTop, role: str, choice: str, roles: Sequence[str]) -> list[int]:
    """One column, or for faces and counts a list such as B,D or a range such as B:G."""

    def one(name: str) -> int:
        columns = _columns_called(top, name)
        if len(columns) != 1:
            problem = f"{'more than one' if columns else 'no'} column is called {brief(name)}"
            raise top.error(problem, roles, top.filled())
        return columns[0]

    if role not in FACE_ROLES or _columns_called(top, choice):
        columns = [one(choice)]
    else:
        spans = [[one(end) for end in part.split(":")] for part in choice.split(",")]
        columns = [column for span in spans for column in range(min(span), max(span) + 1)]
    if top.body and not any(top.holds(role, column) or top.share(column, faces_in) for column in columns):
        raise top.error(f"nothing in column {column_letter(columns[0])} can be “{role}”", roles, top.filled())
    return columns


def _chosen_layout(top: SheetTop) -> Roles:
    of_faces = bool(top.options.columns.keys() & set(FACE_ROLES))
    roles = SPIN_ROLES if of_faces else GAME_ROLES
    given = {role: _chosen(top, role, choice, roles) for role, choice in top.options.columns.items()}
    one_cell = given.get("left") == given.get("right") and any(
        top.share(column, faces_in) for column in given.get("left", [])
    )
    used = [c for role, columns in given.items() if not (one_cell and role == "right") for c in columns]
    if len(set(used)) < len(used):
        raise top.error("one column is chosen twice", roles, top.filled())
    layout = (spin_layout if of_faces else _game_layout)(top, given)
    if layout is None:
        raise top.error(f"it needs a column for each of {listed(roles)}", roles, top.filled())
    return layout


def _likeliest_layout(top: SheetTop) -> Roles | None:
    if top.runs_across:
        raise PoolError(f"{top.name} runs across the page. Transpose it, so that a row is a spin or a game.")
    named = top.named.keys()
    spins, games = named >= set(SPIN_ROLES), named >= {"turns", "winner"}
    if spins and games:
        rivals = [column for role in (*SPIN_ROLES, *GAME_ROLES) for column in top.named.get(role, [])]
        raise top.error("it is ambiguous whether to read its spins or its games", SPIN_ROLES, rivals)
    if not games and (layout := tally_layout(top)):
        return layout
    if spins:
        return spin_layout(top, {})
    if layout := _game_layout(top, {}):
        return layout
    if len(named & set(GAME_ROLES)) >= 2:
        absent = listed([f"“{role}”" for role in GAME_ROLES if role not in named])
        raise top.error(f"no column is headed {absent}", GAME_ROLES, top.filled())
    return spin_layout(top, {})


def _unproven(top: SheetTop, roles: Roles) -> dict[int, str]:
    """Bare faces speak for themselves, but minutes, cards and ages can all look like a game's numbers."""
    claimed = {role: columns for role, columns in roles.items() if role not in top.options.columns}
    if "tallies" in claimed:
        # The heading beside a row of faces says what they are.
        claimed["faces"] = [c for c in top.named.get(SPINNER, []) if c < roles["tallies"][0]]
    return {
        column: _HOLDS.get(role, "what was spun")
        for role, columns in claimed.items()
        for column in columns
        if role in ROLES_WITH_WORDS and not says_only(role, top.title(column))
    }


def _check_headers(top: SheetTop, roles: Roles) -> None:
    if not (unproven := _unproven(top, roles)):
        return
    firsts: dict[str, int] = {}
    for column, what in unproven.items():
        firsts.setdefault(what, column)
    claims = [f"{top.called(column)} is {what}" for what, column in firsts.items()]
    reading = SheetReading(top.name, {role: tuple(map(column_letter, each)) for role, each in roles.items()})
    choices = [top.choice(f"Read it as {reading.shape_words}", roles)]
    proven = [c for role in (*SPIN_ROLES, "faces") for c in roles.get(role, ()) if c not in unproven]
    if (
        proven
        and not roles.keys() & {"count", "tallies"}
        and all(top.mostly(column, face_in) for column in proven)
    ):
        choices.insert(0, top.choice(f"Only the single faces in {letters(proven)}", {"faces": proven}))
    elif "count" in roles and unproven.keys() == set(roles["count"]) and "left" in roles:
        choices.append(top.choice("Leave it out", {side: roles[side] for side in SPIN_ROLES}))
    asked = GAME_ROLES if "turns" in roles else () if "tallies" in roles else tuple(roles)
    problem = f"nothing shows that {', or that '.join(claims)}"
    raise top.error(problem, asked, top.filled(), choices)


def layout_of(top: SheetTop) -> Roles | None:
    """The columns in each role. None if there are no spins or games; ColumnsError if it takes a choice."""
    roles = _chosen_layout(top) if top.options.columns else _likeliest_layout(top)
    if roles:
        _check_headers(top, roles)
    return roles
