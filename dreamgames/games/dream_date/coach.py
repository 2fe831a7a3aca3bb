"""The coach's corner of the panel."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from dreamgames.engine.board import Position
from dreamgames.engine.dream_date import lost_gifts, turn_order
from dreamgames.engine.dream_date_view import Option
from dreamgames.engine.rules import Rules
from dreamgames.games.dream_date.together import SOLVER
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import percent
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import in_background, pause

if TYPE_CHECKING:
    from dreamgames.lab.simulation.estimates import Estimate


class CoachNotes(NamedTuple):
    """The advice that goes elsewhere: on the board, on each move's button and beside each name."""

    heat: Mapping[Position, float]
    ways: Mapping[Option, str]
    wins: Mapping[str, str]
    spoken: str


def _remark(words: str, small_print: str | None = None) -> Markup:
    return tag("p", tag("b", "Coach"), " ", words, css="dg-coach", title=small_print)


def _chances_in_words(alone: "Estimate", shared: float) -> str:
    if shared and not alone:
        return f"shares the win {percent(shared, 0)}"
    wins = f"wins {percent(alone, 0)} ± {max(0.1, 100 * alone.margin):.1f}"
    return f"{wins},\nshares {percent(shared, 0)}" if shared >= 0.01 else wins


class Coach:
    def __init__(self) -> None:
        self.widget = kit.markup()
        self._solved: tuple[Rules, int] | None = None

    def clear(self) -> None:
        self.widget.value = ""

    async def warm_up(self, game: DreamDate) -> None:
        """A large board takes seconds to solve, once."""
        if self._solved != (table := (game.rules, len(game.seats))):
            self.widget.value = _remark("Studying this board…")
            await pause(0.02)
            from dreamgames.lab.simulation.coach import warm_up

            await in_background(SOLVER, lambda: warm_up(*table))
            self._solved = table

    def advise(self, game: DreamDate) -> CoachNotes:
        """The coach is given the player's view and nothing else, so it cannot peek at spins to come."""
        from dreamgames.lab.simulation.coach import advice

        found = advice(game.view(game.turn), [game.seats[seat].strategy for seat in turn_order(game.state)])
        left = found.turns_left
        chance = percent(found.card_chance, 0)
        lines = [
            found.reason or f"Chance of a card this turn: {chance}. Orange shows where you may land.",
            f"About {left.mean:.0f} turns left ({left.low} to {left.high})." if left.high else "",
        ]
        advice_words = " ".join(lines).strip()
        self.widget.value = _remark(advice_words, found.assumption)
        heat = {} if game.phase == "move" else {space: p for space, p in found.heat.items() if p > 0}
        if game.rules.together:
            # The meter has the table's chance, which is everybody's.
            ways = {way: f"{percent(value, 0)} to win" for way, value in found.option_values.items()}
            return CoachNotes(heat, {} if lost_gifts(game.state) else ways, {}, f"Coach: {advice_words}")
        wins = {
            name: _chances_in_words(alone, found.tie_chances[name])
            for name, alone in found.outright_chances.items()
        }
        ways = {way: f"{cards:.2f} cards by midnight" for way, cards in found.option_values.items()}
        return CoachNotes(heat, ways, wins, f"Coach: {advice_words} {game.turn} {wins[game.turn]}.")
