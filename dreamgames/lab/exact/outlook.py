"""What a player can expect from a moment of a game. Only a view is used, so no spin to come is known.

`player` is a name in the view, and is the view's own if left out. Before the opening spin is decided,
players are taken to go in the order entered.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import DIRECTIONS, Direction, Position
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.errors import IllegalActionError, SetupError, brief
from dreamgames.lab.exact.clock import after_turns
from dreamgames.lab.exact.optimal import TIE, Solution, policy_for, solution
from dreamgames.lab.exact.policies import TURNING, Policy
from dreamgames.lab.exact.tables import Floats, RuleTables, tables_for
from dreamgames.wording import listed


def expected_cards(view: DreamDateView, strategy: str = "optimal", player: str | None = None) -> float:
    """A player's expected cards at midnight, counting those held, if they follow `strategy` from here."""
    name = _player(view, player)
    solved = solution(view.rules, len(view.players), strategy)
    hand = solved.tables.hand(view.hands[name])
    chances = _next_move(view, name, solved.policy)
    return len(view.hands[name]) + float(
        (chances * _worth(solved, hand)).sum() + _staying(view, name, solved)
    )


def direction_values(view: DreamDateView, strategy: str = "optimal") -> dict[Direction, float]:
    """The expected cards at midnight of whoever is choosing, by direction, with `strategy` afterwards."""
    if view.phase != "move":
        raise IllegalActionError("Nobody has a direction to choose just now.")
    solved = solution(view.rules, len(view.players), strategy)
    tables, cards = solved.tables, view.hands[view.turn]
    ends = tables.destinations[tables.index(view.positions[view.turn]), view.steps]
    worth = _worth(solved, tables.hand(cards))[view.hour, ends]
    return dict(zip(DIRECTIONS, (len(cards) + worth).tolist(), strict=True))


class NotingView(DreamDateView):
    """A view that answers `cards_after` itself, so as to note what a strategy makes of the answer."""

    def cards_after(self, direction: Direction) -> Any:
        raise NotImplementedError


def cards_after(view: DreamDateView, direction: Direction) -> float:
    """The chooser's expected cards at midnight after going that way, with best play from then on."""
    if issubclass(kind := type(view), NotingView):
        noted: float = kind.cards_after(view, direction)  # type: ignore[arg-type]
        return noted
    if view.phase != "move" or view.turn != view.me:
        raise IllegalActionError(f"{view.me} has no direction to choose just now.")
    solved = solution(view.rules, len(view.players))
    dates = solved.tables.hand(view.cards) & solved.tables.all_dates
    to_come = cards_to_come(solved, view.hour, view.position.space, view.steps, dates)
    return len(view.cards) + float(to_come[DIRECTIONS.index(direction)])


def cards_to_come(solved: Solution, hour: Any, space: Any, steps: Any, dates: Any) -> tuple[Any, Any]:
    """Clockwise and counterclockwise, in one situation on the ring or in arrays of them. A tie is exact."""
    tables = solved.tables

    def going(way: int) -> Any:
        end = tables.destinations[tables.house + space, steps, way]
        after = dates | tables.bits[end]
        return (after != dates) + solved.ring[after, hour, end - tables.house]

    clockwise, counterclockwise = going(0), going(1)
    return clockwise, np.where(abs(clockwise - counterclockwise) <= TIE, clockwise, counterclockwise)


def best_direction(view: DreamDateView) -> Direction:
    """What `optimal` does now, for whoever is choosing."""
    if view.phase != "move":
        raise IllegalActionError("Nobody has a direction to choose just now.")
    tables = tables_for(view.rules)
    dates = tables.hand(view.hands[view.turn]) & tables.all_dates
    policy = policy_for(view.rules, len(view.players), "optimal")
    return DIRECTIONS[int(policy[view.hour, view.positions[view.turn].space, dates, view.steps])]


def landing_chances(
    view: DreamDateView, strategy: str = "optimal", player: str | None = None
) -> dict[Position, float]:
    """Where a player's next move ends (this one, if they are choosing).

    The chances fall short of 1 by that of two clocks, or of midnight before their turn.
    """
    policy = policy_for(view.rules, len(view.players), strategy)
    chances = _next_move(view, _player(view, player), policy).sum(axis=0).tolist()
    return {
        at: chance for at, chance in zip(tables_for(view.rules).positions, chances, strict=True) if chance
    }


def card_chance(view: DreamDateView, strategy: str = "optimal", player: str | None = None) -> float:
    """The chance that a player's next move (this one, if they are choosing) takes a card."""
    name, tables = _player(view, player), tables_for(view.rules)
    chances = _next_move(view, name, policy_for(view.rules, len(view.players), strategy))
    return float(chances[:, _new(tables, tables.hand(view.hands[name]))].sum())


def _player(view: DreamDateView, player: str | None) -> str:
    if player is not None and player not in view.players:
        raise SetupError(f"{brief(player)} is not playing. The players are {listed(list(view.players))}.")
    return view.me if player is None else player


def _new(tables: RuleTables, hand: int) -> NDArray[np.bool_]:
    return (tables.bits & ~hand).astype(bool)


def _worth(solved: Solution, hand: int) -> Floats:
    """[hour, position]: the card taken by landing there, if any, and those expected afterwards."""
    tables = solved.tables
    after = hand | tables.bits
    gifts, dates = after[: tables.house] >> len(tables.rules.dates), after[tables.house :] & tables.all_dates
    to_come = (solved.locket[gifts, :, range(len(gifts))], solved.ring[dates, :, range(len(dates))])
    worth: Floats = np.concatenate(to_come).T + _new(tables, hand)
    return worth


def _next_spin(view: DreamDateView, name: str) -> Floats:
    """[hour after it, steps]: the chances of the spin that the player moves by next."""
    tables = tables_for(view.rules)
    chances = np.zeros((view.rules.hours + 1, tables.weights.shape[1]))
    if view.phase == "move" and view.turn == name:
        chances[view.hour, view.steps] = 1
    elif view.hour < view.rules.hours:
        next_to_spin = (
            0 if view.phase == "opening" else view.players.index(view.turn) + (view.phase == "move")
        )
        others = (view.players.index(name) - next_to_spin) % len(view.players)
        chances = (after_turns(view.rules, others)[view.hour] @ tables.clock).T @ tables.weights
    return chances


def _next_move(view: DreamDateView, name: str, policy: Policy) -> Floats:
    """[hour, position]: where the player's next turn moves them. Two clocks are no move."""
    tables, at = tables_for(view.rules), view.positions[name]
    spins = _next_spin(view, name)[:, 1:]
    dates = tables.hand(view.hands[name]) & tables.all_dates
    turned = spins * (TURNING[policy[:, at.space, dates, 1:]] if at.path == "ring" else 0)
    ends = np.eye(len(tables.positions))[tables.destinations[tables.index(at), 1:]]
    chances: Floats = (spins - turned) @ ends[:, 0] + turned @ ends[:, 1]
    return chances


def _staying(view: DreamDateView, name: str, solved: Solution) -> float:
    """The part of a player's cards to come that follows two clocks on their next turn."""
    tables = solved.tables
    worth = _worth(solved, tables.hand(view.hands[name]))[:, tables.index(view.positions[name])]
    return float(_next_spin(view, name)[:, 0] @ worth)
