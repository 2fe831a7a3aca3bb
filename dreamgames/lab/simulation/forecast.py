"""Chances to win from moments of a real game, within a fixed amount of work."""

from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.errors import SetupError, StrategyError
from dreamgames.lab.bots.strategies import Strategy, greedy
from dreamgames.lab.exact.clock import mean_turns_left
from dreamgames.lab.simulation.block import BlockTurn, GameRows, Mover, play_block
from dreamgames.lab.simulation.built_in import built_in_mover
from dreamgames.lab.simulation.estimates import Estimate, WinTally
from dreamgames.lab.simulation.lineup import checked_strategy
from dreamgames.lab.simulation.look_up import LookUpMover, NeedsOneByOne
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import outcomes_of
from dreamgames.lab.simulation.runs import random_bits
from dreamgames.wording import listed

# In turn order. None is a person.
Players = Sequence[str | Strategy | None]
FEWEST_GAMES, MOST_GAMES = 500, 40_000


class Forecast(NamedTuple):
    """The simulated wins from each moment. `assumption` is a sentence, or empty."""

    tallies: list[WinTally]
    assumption: str

    @property
    def chances(self) -> list[tuple[Estimate, ...]]:
        """[moment][place], with a shared win split evenly."""
        return [tally.shares() if tally.games > 1 else _settled(tally) for tally in self.tallies]


def _settled(tally: WinTally) -> tuple[Estimate, ...]:
    """A game that is over is played once, and has no margin."""
    return tuple(Estimate(share, share, share) for share in tally.shares())


def forecast(moments: Sequence[StartingPoint], players: Players, turns: int, calls: int) -> Forecast:
    """Simulate about `turns` turns from each moment, asking students' functions `calls` times at most.

    People are taken to play as greedy does. So is a function that no quick table can stand in for, which
    therefore is never run ahead of its real game. The spins have a fixed seed of their own.
    """
    names = moments[0].players
    if len(players) != len(names):
        raise SetupError(f"There are {len(names)} players but {len(players)} strategies.")
    known = [None if each is None else checked_strategy(each) for each in players]
    while True:
        try:
            movers = _movers(moments[0], [each or greedy for each in known], calls)
            tallies = [_tally(moment, movers, turns) for moment in moments]
            break
        except NeedsOneByOne as problem:
            known = [None if each is problem.strategy else each for each in known]
    modelled = [name for name, each in zip(names, known, strict=True) if each is None]
    habit = "will take a new card when only one direction has one, and otherwise flip a coin"
    if moments[0].rules.is_variant:
        habit = "will take a card that is needed whenever one is in reach, and otherwise choose at random"
    return Forecast(tallies, f"The chances suppose that {listed(modelled)} {habit}." if modelled else "")


def _movers(moment: StartingPoint, strategies: list[Strategy], calls: int) -> list[Mover]:
    distinct = {id(strategy): strategy for strategy in strategies}
    made = {key: built_in_mover(strategy, moment) for key, strategy in distinct.items()}
    each = calls // max(1, sum(mover is None for mover in made.values()))
    movers = {
        key: mover or _forgiving(LookUpMover(distinct[key], moment, each)) for key, mover in made.items()
    }
    return [movers[id(strategy)] for strategy in strategies]


def _forgiving(table: LookUpMover) -> Mover:
    """A mistake in a situation that the real game may never meet is no reason to stop that game."""

    def move(turn: BlockTurn) -> None:
        try:
            table(turn)
        except StrategyError as problem:
            raise NeedsOneByOne(table.strategy, str(problem)) from None

    return move


def _tally(moment: StartingPoint, movers: list[Mover], turns: int) -> WinTally:
    over = moment.is_over
    games = min(MOST_GAMES, max(FEWEST_GAMES, int(turns / (1 + mean_turns_left(moment.rules, moment.hour)))))
    rows, tally = (
        GameRows.blank(len(movers), 1 if over else games, moment.rules.together),
        WinTally(len(movers)),
    )
    play_block(moment, movers, outcomes_of(moment.rules).source(random_bits(0)), rows)
    tally.add(rows.standings())
    return tally
