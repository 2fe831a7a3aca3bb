"""A student's strategy as a table over only what it reads, filled in as situations come up."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import DIRECTIONS, START, Direction, Position
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.lab.bots.strategies import Strategy, choose
from dreamgames.lab.exact.optimal import solution
from dreamgames.lab.exact.outlook import cards_to_come
from dreamgames.lab.simulation.block import BlockTurn
from dreamgames.lab.simulation.choices import ChoicesInStep
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of
from dreamgames.lab.simulation.purity import StrategyReach, UnsafeToLookUp
from dreamgames.lab.simulation.watching import Fact, FactsRead, WatchedView

UNKNOWN = 0
# Beyond this many situations the table is a dictionary of those met.
MAX_DENSE = 2**25
# A dictionary larger than this is emptied, and fills again.
MAX_SPARSE = 300_000
MAX_TURNS = 2**20
# So many of a turn's games are asked about again: when a table is new, and whenever it grows.
FIRST_CHECKS, LATER_CHECKS = 32, 2


class NeedsOneByOne(Exception):
    def __init__(self, strategy: Strategy, reason: str) -> None:
        super().__init__(reason)
        self.strategy, self.reason = strategy, reason


class LookUpMover:
    """A mover. It raises Untabulable on finding that no table can stand in for the strategy.

    A steady function that read only some facts would answer the same wherever those facts are the same.
    When it reads a further one, the table starts again with that fact in its key. Some of the answers that
    are looked up are checked by asking again.
    """

    def __init__(self, strategy: Strategy, moment: StartingPoint, most_situations: float = math.inf) -> None:
        if moment.rules.is_variant:
            raise NeedsOneByOne(strategy, "plays a variant")
        self.strategy, self.calls = strategy, 0
        self._situations_left = most_situations
        self._choices: ChoicesInStep | None = None
        self._rules, self._players = moment.rules, moment.players
        self._outcomes, self._pieces = outcomes_of(moment.rules), pieces_of(moment.rules)
        self._reading = FactsRead()
        self._sizes: dict[Fact, int] = {
            "space": len(self._rules.ring),
            "steps": self._pieces.moves,
            "new": 4,
            "spin": self._outcomes.count // 2,
            "dates": 2 ** len(self._rules.dates),
            "gifts": 2 ** len(self._rules.gifts),
            "gift count": len(self._rules.gifts) + 1,
            "lead": 3,
            "hour": self._rules.hours + 1,
            "turns": MAX_TURNS,
            "coin": 2,
            "place": len(moment.players),
        }
        self._start_table()
        try:
            self._surroundings = StrategyReach(strategy)
        except UnsafeToLookUp as why:
            raise NeedsOneByOne(strategy, str(why)) from None

    def _start_table(self) -> None:
        self._facts = sorted(self._reading.facts)
        size = math.prod(self._sizes[fact] for fact in self._facts)
        self._dense = np.zeros(size, np.int8) if size <= MAX_DENSE else None
        self._sparse: dict[int, int] = {}
        self._checks = FIRST_CHECKS

    def begin_block(self, choices: ChoicesInStep) -> None:
        """Note the ways taken in `choices`. In a tournament, other strategies have played meanwhile."""
        if self._surroundings.has_changed():
            raise NeedsOneByOne(self.strategy, "reads something that another strategy changes")
        self._choices = choices

    def __call__(self, turn: BlockTurn) -> None:
        pieces = self._pieces
        move = pieces.move_of.take(turn.outcome)
        at = turn.piece.astype(np.intp) * pieces.moves + move
        choosing = ((turn.piece < pieces.on_ring) & (move > 0)).nonzero()[0]
        way = np.zeros(at.size, np.uint8)
        if choosing.size:
            try:
                way[choosing] = self._answers(turn, choosing, at.take(choosing)) - 1
            except UnsafeToLookUp as why:
                raise NeedsOneByOne(self.strategy, str(why)) from None
        if self._choices:
            self._choices.note(turn, way)
        pieces.after.take(2 * at + way, out=turn.piece, mode="wrap")

    def _answers(self, turn: BlockTurn, games: NDArray[np.intp], at: NDArray[np.intp]) -> NDArray[np.int8]:
        """1 for clockwise and 2 for counterclockwise, in each of `games`."""
        if len(self._sparse) > MAX_SPARSE:
            self._sparse.clear()
        while True:
            keys = self._keys(turn, games, at)
            answers = self._look_up(keys)
            unknown = (answers == UNKNOWN).nonzero()[0]
            if not unknown.size:
                return answers
            new, first = np.unique(keys[unknown], return_index=True)
            if self._fill(turn, new.tolist(), games[unknown[first]].tolist()):
                answers[unknown] = self._look_up(keys[unknown])
                self._ask_again(turn, games, answers)
                return answers
            self._start_table()

    def _keys(self, turn: BlockTurn, games: NDArray[np.intp], at: NDArray[np.intp]) -> NDArray[np.int64]:
        pieces = self._pieces
        values: dict[Fact, Callable[[], Any]] = {
            "space": lambda: pieces.space_of(turn.piece.take(games)),
            "steps": lambda: at % pieces.moves,
            "new": lambda: pieces.new_cards.take(at),
            "spin": lambda: turn.outcome.take(games) >> 1,
            "dates": lambda: pieces.dates_of(turn.piece.take(games)),
            "gifts": lambda: pieces.gifts_of(turn.last_in_locket.take(games)),
            "gift count": lambda: np.bitwise_count(values["gifts"]()),
            "lead": lambda: self._lead(*(values[fact]() for fact in ("hour", "space", "steps", "dates"))),
            "hour": lambda: turn.hour.take(games),
            "turns": lambda: turn.number,
            "coin": lambda: turn.outcome.take(games) & 1,
            "place": lambda: turn.place,
        }
        keys = np.zeros(games.size, np.int64)
        for fact in self._facts:
            keys *= self._sizes[fact]
            keys += values[fact]()
        return keys

    def _lead(self, *situations: NDArray[Any]) -> NDArray[np.int64]:
        clockwise, other = cards_to_come(solution(self._rules, len(self._players)), *situations)
        lead: NDArray[np.int64] = np.sign(clockwise - other).astype(np.int64) + 1
        return lead

    def _look_up(self, keys: NDArray[np.int64]) -> NDArray[np.int8]:
        if self._dense is not None:
            return self._dense.take(keys)
        return np.array([self._sparse.get(key, UNKNOWN) for key in keys.tolist()], np.int8)

    def _fill(self, turn: BlockTurn, keys: list[int], games: list[int]) -> bool:
        """Ask about one game for each key. False if the strategy read a fact that the keys lack."""
        table = self._sparse if self._dense is None else self._dense
        try:
            for key, game in zip(keys, games, strict=True):
                self._situations_left -= 1
                if self._situations_left < 0:
                    raise UnsafeToLookUp("has too many situations to ask about")
                answer = self._ask(self._view(turn, game))
                if len(self._reading.facts) > len(self._facts):
                    return False
                table[key] = 1 + DIRECTIONS.index(answer)
        finally:
            self._check_batch()
        return True

    def _ask_again(self, turn: BlockTurn, games: NDArray[np.intp], answers: NDArray[np.int8]) -> None:
        """The table was filled from the earliest game in each situation, so this takes the latest."""
        try:
            for back in range(self._checks):
                index = -1 - back % games.size
                if self._ask(self._view(turn, int(games[index]))) != DIRECTIONS[int(answers[index]) - 1]:
                    raise UnsafeToLookUp("gave two answers in the same situation")
        finally:
            self._check_batch()
        self._checks = LATER_CHECKS

    def _check_batch(self) -> None:
        self._surroundings.check()
        # Even if the strategy caught this, and then answered or raised.
        if self._reading.beyond:
            raise UnsafeToLookUp(self._reading.beyond)

    def _ask(self, view: DreamDateView) -> Direction:
        self.calls += 1
        try:
            answer = self.strategy(WatchedView(view, self._reading))
            self._surroundings.check(quickly=True)
            return choose(lambda _: answer, view).direction or "clockwise"
        except (Exception, SystemExit):
            self._surroundings.check()
        if len(self._reading.facts) > len(self._facts):
            # The table starts again, and if that was a true mistake, the strategy makes it again.
            return DIRECTIONS[0]
        # The message reads the whole view, so it is made from one that nobody watches.
        if not self._reading.beyond:
            choose(self.strategy, view)
        raise UnsafeToLookUp("cannot be watched")

    def _view(self, turn: BlockTurn, game: int) -> DreamDateView:
        """True in all that a watched view lets a strategy read."""
        me, piece, outcome = self._players[turn.place], int(turn.piece[game]), int(turn.outcome[game])
        cards = self._pieces.hand(piece, int(turn.last_in_locket[game]))
        return DreamDateView(
            me=me,
            players=self._players,
            phase="move",
            turn=me,
            hour=int(turn.hour[game]),
            turns=turn.number,
            spin=self._outcomes.spin(outcome),
            positions=dict.fromkeys(self._players, START)
            | {me: Position("ring", self._pieces.space_of(piece))},
            hands=dict.fromkeys(self._players, ()) | {me: cards},
            winners=(),
            coin=DIRECTIONS[outcome & 1],
            rules=self._rules,
            lot=outcome & 1,
        )
