"""What a player can expect from a moment of a game. Only a view is used, so no spin to come is known.

`player` is a name in the view, and is the view's own if left out. Before the opening spin is decided,
players are taken to go in the order entered. In Together, a player's hand is the table's.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import DIRECTIONS, Direction, Position
from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.errors import IllegalActionError, SetupError, brief
from dreamgames.lab.exact.clock import after_turns
from dreamgames.lab.exact.optimal import TIE, Solution, policy_for, solution
from dreamgames.lab.exact.policies import SHARES
from dreamgames.lab.exact.tables import Floats, RuleTables, tables_for
from dreamgames.wording import listed


def expected_cards(view: DreamDateView, strategy: str = "optimal", player: str | None = None) -> float:
    """A player's expected cards at midnight, counting those held, if they follow `strategy` from here."""
    name = _player(view, player)
    return len(view.hands[name]) + _to_come(view, name, strategy)


def solo_chance(view: DreamDateView, strategy: str = "optimal") -> float:
    """The chance that the one player of Together wins."""
    return min(1.0, max(0.0, _to_come(view, view.me, strategy))) if view.wanted else 1.0


def _to_come(view: DreamDateView, name: str, strategy: str) -> float:
    solved = solution(view.rules, len(view.players), strategy)
    worth = _worth(solved, _hand(view, name))
    staying = _next_spin(view, name)[:, 0] @ worth[:, solved.tables.index(view.positions[name])]
    return float((_next_move(view, name, strategy) * worth).sum() + staying)


def option_values(view: DreamDateView, strategy: str = "optimal") -> dict[Option, float]:
    """What each option is worth to whoever is choosing, with `strategy` afterwards.

    That is their expected cards at midnight, or in Together their chance to win if they had every turn.
    """
    view = _choosing(view)
    solved, held = (
        solution(view.rules, len(view.players), strategy),
        0 if view.rules.together else len(view.cards),
    )
    worth = _worth(solved, _hand(view, view.me))[view.hour]
    return {option: held + float(worth[solved.tables.index(option.position)]) for option in view.options}


def _choosing(view: DreamDateView) -> DreamDateView:
    if view.phase != "move":
        raise IllegalActionError("Nobody has a direction to choose just now.")
    return view if view.me == view.turn else replace(view, me=view.turn)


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


def best_move(view: DreamDateView) -> Direction | Option:
    """What `optimal` does now, for whoever is choosing: a direction, or in Take your pick an option."""
    view = _choosing(view)
    rules, at, tables = view.rules, view.position, tables_for(view.rules)
    if not rules.is_variant:
        policy = policy_for(rules, len(view.players), "optimal")
        return DIRECTIONS[
            int(policy[view.hour, at.space, tables.hand(view.cards) & tables.all_dates, view.steps])
        ]
    assert view.spin is not None
    choice = _choices(view, view.me, "optimal")[view.hour, tables.move(view.spin)]
    best = view.options[int(choice).bit_length()]
    return best if rules.picks else best.direction


def landing_chances(
    view: DreamDateView, strategy: str = "optimal", player: str | None = None
) -> dict[Position, float]:
    """Where a player's next move ends (this one, if they are choosing).

    The chances fall short of 1 by that of two clocks, or of midnight before their turn.
    """
    chances = _next_move(view, _player(view, player), strategy).sum(axis=0).tolist()
    return {
        at: chance for at, chance in zip(tables_for(view.rules).positions, chances, strict=True) if chance
    }


def card_chance(view: DreamDateView, strategy: str = "optimal", player: str | None = None) -> float:
    """The chance that a player's next move (this one, if they are choosing) takes a card."""
    name, tables = _player(view, player), tables_for(view.rules)
    chances = _next_move(view, name, strategy)
    return float(chances[:, _new(tables, _hand(view, name))].sum())


def _player(view: DreamDateView, player: str | None) -> str:
    if player is not None and player not in view.players:
        raise SetupError(f"{brief(player)} is not playing. The players are {listed(list(view.players))}.")
    return view.me if player is None else player


def _hand(view: DreamDateView, name: str) -> int:
    return tables_for(view.rules).hand(view.shared if view.rules.together else view.hands[name])


def _choices(view: DreamDateView, name: str, strategy: str) -> NDArray[np.uint8]:
    """[hour, move]: what the strategy does from where the player stands."""
    tables, at, hand = tables_for(view.rules), view.positions[name], _hand(view, name)
    policy = policy_for(view.rules, len(view.players), strategy, ring=at.path == "ring")
    return policy[
        :, at.space, hand & tables.all_dates if at.path == "ring" else hand >> len(view.rules.dates)
    ]


def _new(tables: RuleTables, hand: int) -> NDArray[np.bool_]:
    return (tables.bits & ~hand).astype(bool)


def _worth(solved: Solution, hand: int) -> Floats:
    """[hour, position]: the card taken by landing there, if any, and those expected afterwards."""
    tables = solved.tables
    after = hand | tables.bits
    gifts, dates = after[: tables.house] >> len(tables.rules.dates), after[tables.house :] & tables.all_dates
    to_come = (solved.locket[gifts, :, range(len(gifts))], solved.ring[dates, :, range(len(dates))])
    worth: Floats = np.concatenate(to_come).T
    if not tables.rules.together:
        return worth + _new(tables, hand)
    worth[:, tables.house :] *= (hand | tables.all_dates) == tables.all_kinds
    return np.where(after == tables.all_kinds, 1.0, worth)


def _next_spin(view: DreamDateView, name: str) -> Floats:
    """[hour after it, move]: the chances of the spin that the player moves by next."""
    tables = tables_for(view.rules)
    chances = np.zeros((view.rules.hours + 1, tables.weights.shape[1]))
    if view.phase == "move" and view.turn == name and view.spin:
        chances[view.hour, tables.move(view.spin)] = 1
    elif view.hour < view.rules.hours:
        next_to_spin = (
            0 if view.phase == "opening" else view.players.index(view.turn) + (view.phase == "move")
        )
        others = (view.players.index(name) - next_to_spin) % len(view.players)
        chances = (after_turns(view.rules, others)[view.hour] @ tables.clock).T @ tables.weights
    return chances


def _next_move(view: DreamDateView, name: str, strategy: str) -> Floats:
    """[hour, position]: where the player's next turn moves them. Two clocks are no move."""
    tables = tables_for(view.rules)
    ends = tables.destinations[tables.index(view.positions[name]), 1:]
    ways = (
        _next_spin(view, name)[:, 1:, None] * SHARES[_choices(view, name, strategy)[:, 1:], : ends.shape[1]]
    )
    chances: Floats = ways.reshape(len(ways), -1) @ np.eye(len(tables.positions))[ends.ravel()]
    return chances
