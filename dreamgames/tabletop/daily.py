"""Today's date: one solo game for each day, and how a play of it compares with best play."""

from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from dreamgames.engine import chance
from dreamgames.engine.dream_date import SpinAction
from dreamgames.engine.dream_date_view import view_of
from dreamgames.engine.events import Moved
from dreamgames.engine.rules import Rules
from dreamgames.errors import IllegalActionError, SetupError, brief
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Bot, Entrant

if TYPE_CHECKING:
    from dreamgames.lab.simulation.review import Decision

RULES = Rules(moves="pick", goal="together")


class Comparison(NamedTuple):
    """`best` is best play's finished game on the same spins. `chances` are the player's, from the start on.

    `turning_point` is the choice that gave up the most, if any did. `best_call` is the right choice that
    gained the most over the next best.
    """

    best: DreamDate
    route: tuple[Moved, ...]
    best_route: tuple[Moved, ...]
    chances: tuple[float, ...]
    turning_point: "Decision | None"
    best_call: "Decision | None"


def daily(date: str | date | None = None, player: Entrant = "You", *, theme: str = "classic") -> DreamDate:
    """That day's game, or today's: Together, alone, with Take your pick.

    Everyone gets the same spins, and best play wins with them.

    >>> daily("2027-01-15").spin() == daily("2027-01-15", "Teal").spin()
    True
    """
    day = checked_day(date)
    game = DreamDate([player], rules=RULES, seed=_seed_of(day), theme=theme)
    game.day = day
    return game


def checked_day(day: object) -> date:
    if day is None:
        return date.today()
    if isinstance(day, date):
        return day.date() if isinstance(day, datetime) else day
    try:
        return date.fromisoformat(day.strip())  # type: ignore[attr-defined]
    except (AttributeError, TypeError, ValueError):
        raise SetupError(f'A day is its year, month and day, as in "2027-01-15", not {brief(day)}.') from None


@lru_cache(maxsize=32)
def _seed_of(day: date) -> int:
    """The day's first seed with which best play wins."""
    for attempt in count():
        seed = chance.draw(day.toordinal(), "today's date", attempt, 2**chance.SEED_BITS)
        game = DreamDate([Bot("optimal")], rules=RULES, seed=seed)
        game.play_bots()
        if game.winners:
            break
    return seed


def _route(game: DreamDate) -> tuple[Moved, ...]:
    return tuple(event for step in game.steps for event in step.events if isinstance(event, Moved))


def compare(game: DreamDate) -> Comparison:
    """A finished solo game of Together beside best play's."""
    from dreamgames.lab.exact.outlook import solo_chance
    from dreamgames.lab.simulation.review import decisions

    if len(game.seats) > 1 or game.phase != "over":
        raise IllegalActionError("Only a finished game for one player can be set beside best play.")
    best = game.copy()
    best.seats, best.steps = (replace(game.seats[0], name="Best play", strategy="optimal"),), []
    best.day, best.earlier_wins = None, {}
    spins = [step.action for step in game.steps if isinstance(step.action, SpinAction)]
    while best.phase != "over":
        # The player's own spins may have come from real spinners.
        best.act(spins[best.turns]) if best.phase == "spin" and best.turns < len(spins) else best.bot_step()
    states = [state for state in (game.start, *(step.state for step in game.steps)) if state.phase != "move"]
    made = decisions(game.start, game.steps, game.players)
    right = [each for each in made if not each.cost and each.best_chance > each.next_best]
    return Comparison(
        best,
        _route(game),
        _route(best),
        tuple(solo_chance(view_of(state, game.players, 0)) for state in states),
        max((each for each in made if each.cost), key=lambda each: each.cost, default=None),
        max(right, key=lambda each: each.best_chance - each.next_best, default=None),
    )
