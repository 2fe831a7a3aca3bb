"""Many games of Dream Date at once."""

from collections.abc import Iterable, Mapping
from itertools import islice

from dreamgames.engine.chance import checked_seed
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.engine.names import seat_of
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import SetupError, brief
from dreamgames.lab import memory
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.lab.exact.ranges import checked_count
from dreamgames.lab.simulation.block import WORKING_BYTES, GameRows
from dreamgames.lab.simulation.built_in import built_in_name
from dreamgames.lab.simulation.dream_date_results import Simulation
from dreamgames.lab.simulation.lineup import Lineup, labelled
from dreamgames.lab.simulation.moment import GameInProgress, StartingPoint, beginning, starting_point
from dreamgames.lab.simulation.replay import PlayedBlock, Replay
from dreamgames.lab.simulation.runs import MAX_GAMES, random_bits, running
from dreamgames.wording import listed


def simulate(
    games: int,
    players: int | None = None,
    strategy: str | Strategy | Iterable[str | Strategy] | Mapping[str, str | Strategy] = "greedy",
    rules: Rules | None = None,
    seed: int | None = None,
    start: GameInProgress | DreamDateView | None = None,
    *,
    progress: bool = True,
) -> Simulation:
    """Play many games of Dream Date. There are four players unless `players`, `strategy` or `start` says not.

    `strategy` is a name, a function of a view, or one of those for each place in the turn order.
    `start` is a game in progress, or a view of one, to play on from with new spins.

    >>> games = simulate(100_000, strategy=["optimal", "greedy"], seed=1)
    >>> round(games.win_share[0], 2), len(games.to_pandas())
    (0.61, 100000)
    """
    games, seed = checked_count(games, "games", 1, MAX_GAMES), checked_seed(seed)
    each: list[object] | None = (
        None
        if isinstance(strategy, str) or not isinstance(strategy, Iterable)
        else list(islice(strategy, 99))
    )
    if players is None and start is None:
        alone = each is not None and checked_rules(rules).together
        players = MAX_PLAYERS if each is None or (len(each) == 1 and not alone) else len(each)
    moment = _moment(players, rules, start)
    if isinstance(strategy, Mapping):
        each = _in_turn_order(strategy, moment.players)
    places = labelled(_one_each([strategy] if each is None else each, len(moment.players)))
    lineup, labels = Lineup(moment, dict(places), games), [label for label, _ in places]
    bytes_each = GameRows.bytes_each(len(places)) + lineup.bytes_each
    memory.check_games(games, bytes_each, "Simulating", WORKING_BYTES)
    rows = GameRows.blank(len(places), games, moment.rules.together)
    blocks: list[PlayedBlock] = []
    with running(games, progress) as run:
        for ready in lineup.play(labels, random_bits(seed), rows, keep=blocks.append):
            run.reach(ready)
    built_in = tuple(built_in_name(strategy) for _, strategy in places)
    replay = Replay(moment, built_in, rows.part(0, run.finished), blocks)
    return Simulation(replay, tuple(labels), lineup.paths(at_one_table=True), seed, run.finished < games)


def _moment(players: object, rules: object, start: object) -> StartingPoint:
    if players is not None:
        fewest = (checked_rules(rules) if start is None else starting_point(start).rules).min_players
        players = checked_count(players, "The number of players", fewest, MAX_PLAYERS)
    if start is None:
        assert isinstance(players, int)
        return beginning(checked_rules(rules), players)
    moment = starting_point(start)
    if players not in (None, len(moment.players)):
        raise SetupError(f"The game in start= has {len(moment.players)} players, not {players}.")
    if rules is not None and checked_rules(rules) != moment.rules:
        raise SetupError(
            "The game in start= has rules of its own, which differ from rules=. Leave rules= out."
        )
    return moment


def _one_each(strategies: list[object], players: int) -> list[object]:
    if len(strategies) not in (1, players):
        raise SetupError(
            f"There are {players} players but {len(strategies)} strategies. Give one for all, or one each."
        )
    return strategies * (players // len(strategies))


def _in_turn_order(strategies: Mapping[str, object], players: tuple[str, ...]) -> list[object]:
    by_place = {seat_of(players, name): strategy for name, strategy in strategies.items()}
    if missing := [name for place, name in enumerate(players) if place not in by_place]:
        raise SetupError(f"{brief(strategies)} gives no strategy for {listed(missing)}.")
    return [by_place[place] for place in range(len(players))]
