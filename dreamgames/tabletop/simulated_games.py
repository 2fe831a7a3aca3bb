"""`dg.simulate`: the lab's simulation, any of whose games can be opened as a real `DreamDate`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from dreamgames.engine import chance
from dreamgames.engine.dream_date import Action, SpinAction
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.engine.rules import Rules
from dreamgames.errors import SetupError
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.lab.exact.ranges import checked_count
from dreamgames.lab.simulation import dream_date as simulator
from dreamgames.lab.simulation.dream_date_results import Simulation
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Bot, Entrant, Seat


class SharedPast(NamedTuple):
    """What all of a simulation's games have in common, up to where it took over."""

    players: tuple[Entrant, ...]
    first: str | None
    theme: str = "classic"
    actions: tuple[Action, ...] = ()


class SimulatedGames(Simulation):
    """`past` is None if the games began from a view of a game under way."""

    def __init__(self, played: Simulation, past: SharedPast | None) -> None:
        super().__init__(played.replay, played.strategies, played.paths, played.seed, played.interrupted)
        self._past = past

    def game(self, number: int) -> DreamDate:
        """The game with that number in `to_pandas`, counting from 1, played to its end.

        >>> games = simulate(100, players=2, seed=1)
        >>> games.game(17).turns == int(games.to_pandas().turns[17])
        True
        """
        number, past = checked_count(number, "A game's number", 1, self.games), self._past
        if past is None:
            raise SetupError(
                "These games began from a view, which does not hold the turns before it. "
                "To open one, simulate with the game itself as start=."
            )
        seed = chance.draw(self.seed, "simulated game", number, 2**chance.SEED_BITS)
        game = DreamDate(past.players, rules=self.rules, seed=seed, first=past.first, theme=past.theme)
        for action in past.actions:
            game.act(action)
        for spin, way in self.replay.turns_of(number - 1):
            if game.phase == "spin":
                game.act(_entered(SpinAction(tuple(spin))))
            if game.phase == "move":
                game.move(game.view(game.turn).options[way])
        return game


def simulate(
    games: int,
    players: int | None = None,
    strategy: str | Strategy | Iterable[str | Strategy] | Mapping[str, str | Strategy] = "greedy",
    rules: Rules | None = None,
    seed: int | None = None,
    start: DreamDate | DreamDateView | None = None,
    *,
    progress: bool = True,
) -> SimulatedGames:
    """Play many games of Dream Date. There are four players unless `players`, `strategy` or `start` says not.

    `strategy` is a name, a function of a view, or one of those for each place in the turn order.
    `start` is a game in progress, or a view of one, to play on from with new spins.

    Ask the result for `to_pandas("hands")` or `to_pandas("turns")`, and open one game with `game(17)`.
    """
    played = simulator.simulate(games, players, strategy, rules, seed, start, progress=progress)
    return SimulatedGames(played, _past_of(played, start))


def _past_of(played: Simulation, start: object) -> SharedPast | None:
    """A result holds no function, so the seat of one is a person's, as in a save."""
    built_in = dict(zip(played.players, played.replay.built_in, strict=True))
    if isinstance(start, DreamDate) and start.phase != "opening":
        seats: list[Seat] = [replace(seat, strategy=built_in[seat.name]) for seat in start.seats]
        first = None if start.start.first is None else start.players[start.start.first]
        actions = tuple(_entered(step.action) for step in start.steps)
        return SharedPast(tuple(seats), first, start.theme, actions)
    if played.replay.moment.turns:
        return None
    players = [Bot(strategy, name=name) if strategy else name for name, strategy in built_in.items()]
    return SharedPast(tuple(players), first=played.players[0])


def _entered(action: Action) -> Action:
    """These spins do not come from the new game's seed, so its saves and codes must list them."""
    return replace(action, real=True) if isinstance(action, SpinAction) else action
