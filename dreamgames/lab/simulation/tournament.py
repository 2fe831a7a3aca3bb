"""A round robin of Dream Date strategies, in which everybody has every place equally often."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import combinations, islice
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.chance import checked_seed
from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import SetupError, StrategyError, brief
from dreamgames.lab import memory
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.lab.exact.ranges import checked_count
from dreamgames.lab.simulation import plots
from dreamgames.lab.simulation.block import WORKING_BYTES, GameRows, by_place
from dreamgames.lab.simulation.estimates import Estimate, as_percent, mean_of, share_of, winners_in
from dreamgames.lab.simulation.lineup import Lineup, StrategyPath, labelled, path_sentences
from dreamgames.lab.simulation.moment import beginning
from dreamgames.lab.simulation.results import HeadingsAndRows, Results, checked_word
from dreamgames.lab.simulation.runs import random_bits, running
from dreamgames.wording import counted, listed

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MAX_ENTRIES = 60
MAX_SEATINGS = 10_000
MAX_GAMES = 20_000_000
FIRST_LEG = 250
# A wider table than this leaves the results of each pair to `against`.
MOST_COLUMNS = 6


class Tournament(Results):
    """`games` counts every match's games. `win_share` and `mean_cards` are by name, from the best down."""

    def __init__(
        self,
        rules: Rules,
        paths: dict[str, StrategyPath],
        seated: NDArray[np.int8],
        rows: GameRows,
        seed: int,
        cut: bool,
    ) -> None:
        super().__init__(len(rows.turns), seed, interrupted=cut)
        self.rules, self.paths, self.strategies = rules, paths, tuple(paths)
        self._seated, self._rows = seated, rows
        self._won, self._winners = winners_in(rows.standings())

    def _seats(self, name: object) -> NDArray[np.bool_]:
        """[place, game]: where a strategy sat."""
        if name not in self.strategies:
            raise SetupError(f"{brief(name)} did not play. The strategies are {listed(self.strategies)}.")
        seats: NDArray[np.bool_] = self._seated == self.strategies.index(name)
        return seats

    def _wins(self, seats: NDArray[np.bool_]) -> NDArray[np.float64]:
        places, games = seats.nonzero()
        return self._won[places, games] / (1 if self.rules.together else self._winners[games])

    def _share(self, seats: NDArray[np.bool_]) -> Estimate:
        # In Together a strategy has every seat of its game, which counts once.
        wins = self._wins(seats[:1] if self.rules.together else seats)
        return share_of(wins.sum(), float(wins @ wins), len(wins))

    @cached_property
    def win_share(self) -> dict[str, Estimate]:
        """Of the games that each played, with a shared win split evenly."""
        shares = {name: self._share(self._seats(name)) for name in self.strategies}
        return dict(sorted(shares.items(), key=lambda item: -item[1]))

    @cached_property
    def mean_cards(self) -> dict[str, Estimate]:
        return {name: mean_of(self._rows.cards[self._seats(name)]) for name in self.ranking}

    @property
    def ranking(self) -> list[str]:
        return list(self.win_share)

    def against(self, name: str, rival: str) -> Estimate:
        """The share that `name` won of the games that `rival` played in too."""
        if self.rules.together:
            raise SetupError("In Together each strategy has a table to itself. Compare their win_share.")
        if name == rival:
            raise SetupError(f"{brief(name)} never plays against itself. Name two strategies.")
        return self._share(self._seats(name) & self._seats(rival).any(axis=0))

    def sample(self, name: str, place: int | None = None, strategy: str | None = None) -> NDArray[Any]:
        """Each game's "turns", or the "cards" or "wins" of a place, a strategy, both, or everybody."""
        name = checked_word(name, ("turns", "cards", "wins"), "sample")
        seats = np.ones(self._seated.shape, bool) if strategy is None else self._seats(strategy)
        if place is not None:
            seats[np.arange(1, len(seats) + 1) != checked_count(place, "place", 1, len(seats))] = False
        self._check_memory(36 * np.count_nonzero(seats) / self.games, "A sample of")
        if name == "wins":
            return self._wins(seats)
        values = self._rows.cards[seats] if name == "cards" else self._rows.turns[seats.any(axis=0)]
        return np.asarray(values, np.int64)

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each game: `strategy_1` and so on, then the columns of a simulation."""
        import pandas as pd

        names = {
            column: pd.Categorical.from_codes(line, pd.Index(self.strategies))
            for column, line in by_place("strategy", self._seated).items()
        }
        wins = by_place("won", self._won) | {"winners": self._winners.view(np.int8)}
        return self._frame(names | self._rows.columns() | wins)

    def plot(self, ax: "Axes | None" = None) -> "Figure":
        shares = list(self.win_share.values())
        even = None if self.rules.together else 1 / len(self._seated)
        return plots.bars(ax, "Who wins the tournament", self.ranking, shares, even, as_shares=True)

    def table(self) -> HeadingsAndRows:
        rivals = self.ranking if len(self._seated) < len(self.strategies) <= MOST_COLUMNS else []
        rivals = [] if self.rules.together else rivals
        rows = [
            [f"{rank}. {name}", as_percent(share), repr(self.mean_cards[name])]
            + ["–" if rival == name else as_percent(self.against(name, rival)) for rival in rivals]
            for rank, (name, share) in enumerate(self.win_share.items(), 1)
        ]
        return ["Strategy", "Wins", "Mean cards", *(f"v. {rival}" for rival in rivals)], rows

    def _title(self) -> str:
        return f"A tournament of {counted(self.games, 'simulated game')}"

    def _findings(self) -> list[str]:
        (first, best), (second, next_best) = islice(self.win_share.items(), 2)
        seats = len(self._seated)
        verdict = (
            f"{first} wins" if best.low > next_best.high else f"{first} and {second} are too close to call"
        )
        return [
            f"Result: {verdict}.",
            f"Each strategy had a table of {seats} to itself."
            if self.rules.together
            else f"Each game had {seats} players, taking every place in turn. Shared wins are split.",
            *path_sentences(self.paths),
        ]


def tournament(
    strategies: Iterable[str | Strategy] | Mapping[str, str | Strategy],
    games: int = 10_000,
    *,
    players: int = 2,
    rules: Rules | None = None,
    seed: int | None = None,
    progress: bool = True,
) -> Tournament:
    """Every group of `players` strategies plays a match of `games` games, rounded up to rotate places evenly.

    `strategies` is a list of names and functions, or a dictionary that names them.
    In Together, each strategy plays `games` games instead, in every seat of its own table.

    >>> tournament(["random", "greedy", "optimal"], seed=1).ranking
    ['optimal', 'greedy', 'random']
    """
    rules, seed = checked_rules(rules), checked_seed(seed)
    players = checked_count(players, "The number of players", rules.min_players, MAX_PLAYERS)
    each = math.ceil(checked_count(games, "games", 1, MAX_GAMES) / players)
    meeting = 1 if rules.together else players
    entries = _entries(strategies, 2 if rules.together else players)
    matches = math.comb(len(entries), meeting)
    if matches * players > MAX_SEATINGS:
        raise SetupError(f"That makes {matches:,} matches, which is too many. Use fewer players in a game.")
    total = matches * players * each
    if total > MAX_GAMES:
        raise SetupError(f"{matches:,} matches of {games:,} games pass the limit of {MAX_GAMES:,} in all.")
    groups, labels = combinations(range(len(entries)), meeting), list(entries)
    tables = [group * (players // meeting) for group in groups]
    seatings = [(*table[turn:], *table[:turn]) for table in tables for turn in range(players)]
    lineup = Lineup(beginning(rules, players), entries, total, share=meeting / len(entries))
    # A game's row, its seats and winners, and what working out the shares of wins takes.
    bytes_each = GameRows.bytes_each(players) + 4 * players + 1 + 36 * players / len(entries)
    memory.check_games(each * players, bytes_each * matches, "A tournament with matches of", WORKING_BYTES)
    rows, seated, bits = (
        GameRows.blank(players, total, rules.together),
        np.zeros((players, total), np.int8),
        random_bits(seed),
    )
    with running(total, progress) as run:
        for size in _legs(each):
            played = run.finished
            for seating in seatings:
                seated[:, played : played + size] = np.array(seating)[:, None]
                for ready in _match(
                    lineup, [labels[i] for i in seating], bits, rows.part(played, played + size)
                ):
                    run.show(played + ready)
                played += size
            run.reach(played)
    paths, kept = lineup.paths(at_one_table=len(entries) == meeting), run.finished
    return Tournament(rules, paths, seated[:, :kept], rows.part(0, kept), seed, run.interrupted)


def _match(lineup: Lineup, places: list[str], bits: np.random.BitGenerator, rows: GameRows) -> Iterator[int]:
    """A whole class may call their functions the same, so an error says whose game it was."""
    try:
        yield from lineup.play(places, bits, rows)
    except StrategyError as problem:
        seats = listed([f"{label} as Player {place}" for place, label in enumerate(places, 1)])
        raise StrategyError(f"{problem} The game had {seats}.") from problem.__cause__


def _legs(games: int) -> Iterator[int]:
    """An interrupt keeps whole legs, in which every seating has played as often, so it favours nobody."""
    size = FIRST_LEG
    while games:
        yield (leg := games if games < 2 * size else size)
        games, size = games - leg, size * 4


def _entries(strategies: object, players: int) -> dict[str, Strategy]:
    if isinstance(strategies, str) or not isinstance(strategies, Iterable):
        raise SetupError(f'Give the strategies as a list, such as ["greedy", mine], not {brief(strategies)}.')
    given = list(islice(strategies, MAX_ENTRIES + 1))
    if not players <= len(given) <= MAX_ENTRIES:
        count = f"more than {MAX_ENTRIES}" if len(given) > MAX_ENTRIES else len(given)
        raise SetupError(
            f"Games of {players} players need {players} to {MAX_ENTRIES} strategies, not {count}."
        )
    return dict(labelled(strategies if isinstance(strategies, Mapping) else given, apart=True))
