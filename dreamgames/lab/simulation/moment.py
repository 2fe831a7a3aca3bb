"""Where simulated games of Dream Date begin: at the start, or in a game in progress."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from dreamgames.engine.board import START, Position
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.errors import SetupError, brief


@runtime_checkable
class GameInProgress(Protocol):
    """As much of a `DreamDate` as the simulator touches."""

    @property
    def turn(self) -> str: ...

    def view(self, name: str) -> DreamDateView: ...


@dataclass(frozen=True)
class StartingPoint:
    """Everything is in turn order. `place`, from 0, acts next; `pending` is a spin awaiting a direction."""

    rules: Rules
    players: tuple[str, ...]
    positions: tuple[Position, ...]
    hands: tuple[tuple[str, ...], ...]
    place: int = 0
    hour: int = 0
    turns: int = 0
    pending: Spin | None = None

    @property
    def is_over(self) -> bool:
        won = self.rules.together and not set(self.rules.kinds).difference(*self.hands)
        return won or (self.hour == self.rules.hours and not self.pending)

    @property
    def turns_ended(self) -> int:
        return self.turns - (self.pending is not None)


def beginning(rules: Rules, players: int) -> StartingPoint:
    names = tuple(f"Player {place + 1}" for place in range(players))
    return StartingPoint(rules, names, (START,) * players, ((),) * players)


def starting_point(start: object) -> StartingPoint:
    """Only a view is read, and not its coin, so a game's seed cannot reach a simulation."""
    view = start.view(start.turn) if isinstance(start, GameInProgress) else start
    if not isinstance(view, DreamDateView):
        raise SetupError(f"start= takes a game of Dream Date or a view of one, not {brief(start)}.")
    if view.phase == "opening":
        # Nobody has a place yet.
        return beginning(view.rules, len(view.players))
    return StartingPoint(
        view.rules,
        view.players,
        tuple(view.positions[name] for name in view.players),
        tuple(view.hands[name] for name in view.players),
        view.players.index(view.turn),
        view.hour,
        view.turns,
        view.spin if view.phase == "move" else None,
    )
