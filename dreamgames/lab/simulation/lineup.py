"""Strategies as the simulator runs them, each on the fastest path that is right for it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from dreamgames.errors import SetupError, brief
from dreamgames.lab.bots.strategies import Strategy, strategy_named
from dreamgames.lab.simulation.block import GameRows, Mover, block_size, mean_turns, play_block
from dreamgames.lab.simulation.built_in import built_in_mover, built_in_name
from dreamgames.lab.simulation.choices import ChoicesByGame, ChoicesInStep
from dreamgames.lab.simulation.look_up import LookUpMover, NeedsOneByOne
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.one_by_one import outcomes_by_game, play_one_by_one
from dreamgames.lab.simulation.outcomes import Source, outcomes_of
from dreamgames.lab.simulation.replay import PlayedBlock
from dreamgames.wording import counted, listed, tidy

MAX_TURNS = 4_000_000_000
MAX_TURNS_ONE_BY_ONE = 100_000_000
MAX_LABEL = 40


class StrategyPath(NamedTuple):
    """How a strategy was run, and why."""

    name: Literal["built in", "tabulated", "one by one"]
    why: str

    def __str__(self) -> str:
        return f"{self.name} ({self.why})"


def path_sentences(paths: Mapping[str, StrategyPath]) -> list[str]:
    groups: dict[StrategyPath, list[str]] = {}
    for label, path in paths.items():
        groups.setdefault(path, []).append(label)
    return [f"Path of {listed(labels)}: {path}." for path, labels in groups.items()]


def checked_strategy(value: object) -> Strategy:
    if isinstance(value, str):
        return strategy_named(value)
    if not callable(value):
        raise SetupError(
            f'A strategy is a name such as "greedy", or a function of a view, not {brief(value)}.'
        )
    return value


def labelled(
    entries: Iterable[object] | Mapping[object, object], apart: bool = False
) -> list[tuple[str, Strategy]]:
    """Each strategy with its key or its own name. Only copies share a label, and not if kept `apart`."""
    known: dict[str, Strategy] = {}
    result = []
    for entry in entries:
        strategy = checked_strategy(entries[entry] if isinstance(entries, Mapping) else entry)
        own = getattr(strategy, "__name__", type(strategy).__name__).strip("<>")
        label = stem = tidy(str(entry) if isinstance(entries, Mapping) else own)[:MAX_LABEL] or own
        copies = 1
        while label in known and (apart or known[label] is not strategy):
            copies += 1
            label = f"{stem} {copies}"
        known[label] = strategy
        result.append((label, strategy))
    return result


class Lineup:
    """Plays games from one moment. What it learns of a strategy lasts from one call of `play` to the next."""

    def __init__(
        self, moment: StartingPoint, strategies: Mapping[str, Strategy], games: int, share: float = 1
    ) -> None:
        """Each strategy plays in a `share` of the `games`."""
        self._moment, self._strategies, self._games, self._share = moment, strategies, games, share
        self._movers: dict[str, Mover] = {}
        self._slow: dict[str, str] = {}
        self._check_size(MAX_TURNS, "With these rules")
        for label, strategy in strategies.items():
            try:
                self._movers[label] = built_in_mover(strategy, moment) or LookUpMover(strategy, moment)
            except NeedsOneByOne as problem:
                self._slow_down(problem)

    def _check_size(self, most_turns: float, cause: str) -> None:
        most = int(most_turns / mean_turns(self._moment.rules))
        if self._games > most:
            raise SetupError(f"{cause}, {self._games:,} games would take too long. The limit is {most:,}.")

    def _slow_down(self, problem: NeedsOneByOne) -> None:
        for label, strategy in self._strategies.items():
            if strategy is problem.strategy:
                self._slow[label] = problem.reason
                self._check_size(MAX_TURNS_ONE_BY_ONE / self._share, f"As {label} {problem.reason}")

    @property
    def bytes_each(self) -> float:
        """What a game's directions take to keep. Those of the built-in strategies are not kept."""
        has_functions = any(built_in_name(strategy) is None for strategy in self._strategies.values())
        rules = self._moment.rules
        return 4 + mean_turns(rules) / (1.5 if rules.picks else 6) if has_functions else 0

    def play(
        self,
        places: Sequence[str],
        bits: np.random.BitGenerator,
        rows: GameRows,
        keep: Callable[[PlayedBlock], None] = lambda block: None,
    ) -> Iterator[int]:
        """Fill `rows` from the first, and yield now and then how many are ready. `keep` gets each block."""
        moment, games = self._moment, len(rows.turns)
        source, size = outcomes_of(moment.rules).source(bits), block_size(moment.rules)
        for start in range(0, games, size):
            block, before = rows.part(start, start + size), bits.state
            count = len(block.turns)
            if in_step := self._play_in_step(places, source, block):
                keep(PlayedBlock(start, count, before, in_step))
                yield start + count
                continue
            bits.state = before
            outcomes = outcomes_by_game(moment, source, block)
            by_game = ChoicesByGame(block.turns - moment.turns_ended, moment.rules.picks)
            keep(PlayedBlock(start, count, before, by_game))
            strategies = [self._strategies[label] for label in places]
            for ready in play_one_by_one(moment, strategies, outcomes, block, by_game):
                yield start + ready

    def _play_in_step(self, places: Sequence[str], source: Source, block: GameRows) -> ChoicesInStep | None:
        """None if any of these strategies has to go one by one."""
        if self._slow.keys() & places:
            return None
        movers, choices = [self._movers[label] for label in places], ChoicesInStep()
        try:
            for mover in movers:
                if isinstance(mover, LookUpMover):
                    mover.begin_block(choices)
            play_block(self._moment, movers, source, block)
        except NeedsOneByOne as problem:
            self._slow_down(problem)
            return None
        return choices

    def paths(self, at_one_table: bool) -> dict[str, StrategyPath]:
        return {label: self._path(label, at_one_table) for label in self._strategies}

    def _path(self, label: str, at_one_table: bool) -> StrategyPath:
        if label in self._slow:
            return StrategyPath("one by one", f"it {self._slow[label]}")
        if self._slow and at_one_table:
            return StrategyPath("one by one", f"it plays beside {listed(list(self._slow))}")
        mover = self._movers[label]
        if isinstance(mover, LookUpMover):
            return StrategyPath("tabulated", f"asked {counted(mover.calls, 'time')}, then looked up")
        return StrategyPath("built in", "a ready-made table")
