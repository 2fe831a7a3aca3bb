"""Together at the table: the shared hand, and the meter of the table's chance."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from dreamgames.engine import dream_date as engine
from dreamgames.engine.dream_date import Card, State
from dreamgames.engine.dream_date_view import view_of
from dreamgames.engine.events import Moved
from dreamgames.games.dream_date.markup import emblem, tone
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import percent
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import in_background, pause
from dreamgames.wording import listed

if TYPE_CHECKING:
    from dreamgames.lab.simulation.table_chance import TableChance

# One thread, so that a solve begun for an earlier turn is waited for and not repeated.
SOLVER = ThreadPoolExecutor(1, "dreamgames-solver")


def holders(game: DreamDate, state: State) -> dict[str, tuple[int, Card]]:
    """Each kind in the shared hand, with the seat that took it first and their card."""
    held, found = engine.shared(state), dict[str, tuple[int, Card]]()
    for step in game.steps:
        for event in step.events:
            if isinstance(event, Moved) and event.taken and event.kind and event.kind in held:
                found.setdefault(event.kind, (event.seat, step.state.hands[event.seat][-1]))
    return found


def shared_hand(game: DreamDate, state: State) -> Markup:
    """A place for every kind of card, which fills when somebody takes one."""
    held, lost, slots = holders(game, state), engine.lost_gifts(state), []
    for kind in game.rules.kinds:
        if kind in held:
            seat = game.seats[held[kind][0]]
            css, status, mark = "dg-held", f"found by {seat.name}", kit.badge(seat)
        else:
            css, status = ("dg-lost", "out of reach") if kind in lost else ("dg-wanted", "still to find")
            mark = Markup()
        words = tag("span", capital(kind), tag("span", f", {status}", css="dg-unseen"))
        slots.append(tag("li", emblem(kind), words, mark, css=f"dg-chip {css}", style=tone(kind)))
    title = "Your hand" if len(game.seats) == 1 else "The shared hand"
    head = tag("h4", title, tag("span", f"{len(held)} of {len(game.rules.kinds)}"))
    gone = (
        tag("p", f"The last chance of {listed(lost)} has gone. Play on for your best count!") if lost else ""
    )
    return kit.scrolling(tag("div", head, gone, tag("ul", *slots), css="dg-shared"), title)


def meter_words(reading: "TableChance") -> tuple[str, str]:
    """The figure, which never rounds an open game to 0% or 100%, and how it was found."""
    chance = reading.chance
    figure = "under 1%" if 0 < chance < 0.01 else "over 99%" if 0.99 < chance < 1 else percent(chance, 0)
    if reading.exact:
        return figure, reading.label
    return figure, f"simulated, ±\u00a0{max(1, round(100 * reading.margin))}"


class Meter:
    """`moved` is called when there is a new `reading`."""

    def __init__(self, screen: Screen, moved: Callable[[], None]) -> None:
        self.widget = kit.markup()
        self.reading: TableChance | None = None
        self._moved, self._task = moved, screen.task()
        self._state: State | None = None

    def clear(self) -> None:
        self._task.cancel()
        self.reading, self._state, self.widget.value = None, None, ""

    def follow(self, game: DreamDate, state: State) -> None:
        """It is worked out on another thread, so that a click never waits for it."""
        if state is self._state:
            return
        self._state, view = state, view_of(state, game.players, state.turn)
        strategies = [game.seats[seat].strategy for seat in engine.turn_order(state)]

        def read() -> "TableChance":
            from dreamgames.lab.simulation.table_chance import table_chance

            return table_chance(view, strategies)

        async def work() -> None:
            await pause(0.02)
            before, self.reading = self.reading, await in_background(SOLVER, read)
            self._draw(before.chance if before else 0, self.reading, changed=before is not None)
            self._moved()

        if self.reading is None:
            self.widget.value = _gauge(tag("b", "…"), "working it out", 0, 0)
        self._task.start(work)

    def _draw(self, before: float, reading: "TableChance", *, changed: bool) -> None:
        figure, method = meter_words(reading)
        points = round(100 * reading.chance) - round(100 * before)
        # A change within the simulation's own error is not worth an arrow.
        shown = changed and abs(points) > 100 * reading.margin
        change = (
            tag("span", f"▲ {points}", css="dg-up")
            if points > 0
            else tag("span", f"▼ {-points}", css="dg-down")
        )
        self.widget.value = _gauge(
            tag("b", figure) + (change if shown else ""), method, before, reading.chance
        )


def _gauge(figure: Markup, method: str, before: float, now: float) -> Markup:
    words = tag("p", tag("span", "Chance to win"), figure, tag("small", method))
    return tag(
        "div", words, tag("div", tag("i")), css="dg-meter", style=f"--was:{before:.1%};--now:{now:.1%}"
    )
