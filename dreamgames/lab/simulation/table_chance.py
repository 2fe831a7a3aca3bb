"""The table's chance to win Together, from any moment. It reads only a view."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.errors import SetupError
from dreamgames.lab.exact import outlook
from dreamgames.lab.simulation.built_in import built_in_name
from dreamgames.lab.simulation.estimates import Estimate
from dreamgames.lab.simulation.forecast import Players, forecast
from dreamgames.lab.simulation.lineup import checked_strategy
from dreamgames.lab.simulation.moment import StartingPoint, starting_point

# Enough for a margin of about two points, in a few hundredths of a second.
TURNS = 120_000


class TableChance(NamedTuple):
    """`margin` is half of a 95% interval. `label` says in a few words how the chance was found."""

    chance: float
    exact: bool
    margin: float
    label: str

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.chance, max(0, self.chance - self.margin), min(1, self.chance + self.margin))

    @property
    def assumption(self) -> str:
        if self.exact:
            return f"The table’s chance is {self.label}."
        return f"The table’s chance is {self.label}, in which people play as the optimal bot does."


def table_chance(view: DreamDateView, strategies: Players | None = None) -> TableChance:
    """`strategies` are in turn order, with None for a person, who is taken to play as `optimal` does."""
    if not view.rules.together:
        raise SetupError("Only in Together does the table share one chance.")
    if not view.wanted or view.lost or view.phase == "over":
        return TableChance(float(not view.wanted), True, 0, "settled")
    names = _names(view, strategies)
    if len(names) == 1:
        how = "best" if names[0] == "optimal" else names[0]
        return TableChance(outlook.solo_chance(view, names[0]), True, 0, f"exact, with {how} play")
    return _simulated(starting_point(view), names)


def option_chances(view: DreamDateView, strategies: Players | None = None) -> dict[Option, TableChance]:
    """The table's chance as it will stand after each option."""
    return {option: table_chance(_after(view, option), strategies) for option in view.options}


def _after(view: DreamDateView, option: Option) -> DreamDateView:
    cards = (*view.cards, option.kind) if option.kind and option.new_card else view.cards
    return replace(
        view,
        phase="spin" if view.hours_left else "over",
        turn=view.players[view.place % len(view.players)],
        positions={**view.positions, view.me: option.position},
        hands={**view.hands, view.me: cards},
    )


def _names(view: DreamDateView, strategies: Players | None) -> tuple[str, ...]:
    """A function is not run ahead of its real game, so it counts as a person."""
    known = (
        each and built_in_name(checked_strategy(each)) for each in strategies or [None] * len(view.players)
    )
    return tuple(name or "optimal" for name in known)


@lru_cache(maxsize=512)
def _simulated(moment: StartingPoint, names: tuple[str, ...]) -> TableChance:
    tally = forecast([moment], names, TURNS, calls=0).tallies[0]
    share = tally.shares()[0]
    return TableChance(float(share), False, share.margin, f"simulated, from {tally.games:,} games")
