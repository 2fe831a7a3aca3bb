"""Three rings of outings on the real board, and a choice of direction after each spin."""

from collections import Counter
from dataclasses import replace
from functools import partial

from dreamgames.classroom.lessons.spins import row_of, spin_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Grid
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import THEME, seconds, ticks
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.two_directions.experiment import SPINS, Map, maps_for
from dreamgames.engine.board import DIRECTIONS, HOUSE, route
from dreamgames.engine.dream_date_view import option
from dreamgames.engine.rules import CLASSIC
from dreamgames.engine.spinners import Spin
from dreamgames.games.dream_date.board import Board
from dreamgames.render.html import tag
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.pace import between, ease_out
from dreamgames.widgets.tasks import frames

NEITHER = 2


def _works(chart: Map, steps: int) -> tuple[bool, bool]:
    return steps in chart.clockwise, steps in chart.counterclockwise


class Maps(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen, self._maps = self.screen, maps_for(self.lesson.rules)
        self._board, self._laid = Board(screen), -1
        self._go = screen.button("Spin", self._spin, "primary spin next", key="s")
        labels = (("Clockwise", "arrowright"), ("Counterclockwise", "arrowleft"), ("Neither way", "n"))
        self._ways = kit.row(
            *(
                screen.button(label, partial(self._choose, n), "next" * (n == NEITHER), key=key)
                for n, (label, key) in enumerate(labels)
            ),
            css="choice",
        )
        self._heading, self._table = kit.markup(), kit.markup()
        self.widget = kit.row(
            kit.column(self._board.surface.canvas, css="board"),
            kit.column(self._heading, self.status, self._go, self._ways, self._table, css="beside"),
            css="halves",
        )

    @property
    def done(self) -> bool:
        return len(self.kept("ways")) >= SPINS * len(self._maps)

    @property
    def _choosing(self) -> bool:
        return len(self.work.trials) > len(self.kept("ways"))

    @property
    def _number(self) -> int:
        """The map on the table. It is changed by a press of its own, so that the last move can be seen."""
        return min(len(self.kept("turned")), len(self._maps) - 1)

    @property
    def _map_over(self) -> bool:
        return len(self.kept("ways")) >= SPINS * (self._number + 1)

    def _lay(self, spin: Spin | None) -> None:
        if self._laid != self._number:
            self._laid, chart = self._number, self._maps[self._number]
            ring = ["house", *[""] * (len(self.lesson.rules.ring) - 1)]
            spaces = (*chart.clockwise, *(-away for away in chart.counterclockwise))
            for space, kind in zip(spaces, CLASSIC.dates[::2], strict=False):
                ring[space] = kind
            rules = self.lesson.rules.replace(ring=ring, locket=CLASSIC.locket)
            self._board.open(DreamDate(["Teal", "Pink"], rules=rules, first="Teal", theme=THEME.name))
        self._board.set_scene(replace(self._board.game.state, positions=(HOUSE,), spin=spin))

    def _spin(self) -> None:
        if self.done or self._choosing:
            return
        if self._map_over:
            self.kept("turned").append(1)
            self.commit()
            return
        spin = self.student.spin("play", len(self.work.trials))
        self.work.trials.append(row_of(spin))

        async def whirl() -> None:
            self._lay(spin)
            ends = self._board.scene.arrows
            async for progress in frames(seconds(self.screen, 0.55)):
                self._board.scene.arrows = [between(end - 700, end, ease_out(progress)) for end in ends]
                self._board.repaint()

        self.commit(whirl)

    def _choose(self, way: int) -> None:
        if not self._choosing:
            return
        self.kept("ways").append(way)
        steps = sum(self.work.trials[-1])

        async def walk() -> None:
            spaces = route(self._board.game.rules, HOUSE, steps, DIRECTIONS[way])
            async for progress in frames(seconds(self.screen, 0.09 * steps)):
                self._board.scene.feet = self._board.layout.spread([spaces[round(progress * steps)]])
                self._board.repaint()

        self.commit(None if way == NEITHER else walk)

    def _hits(self) -> list[bool]:
        hits = []
        for index, (way, row) in enumerate(zip(self.kept("ways"), self.work.trials, strict=False)):
            works = _works(self._maps[index // SPINS], sum(row))
            hits.append(not any(works) if way == NEITHER else works[way])
        return hits

    def _tally(self) -> Grid:
        rows = []
        for index, chart in enumerate(self._maps[: self._number + 1]):
            played = self.work.trials[: len(self.kept("ways"))][index * SPINS : (index + 1) * SPINS]
            seen = Counter(_works(chart, sum(row)) for row in played)
            counts = seen[True, False] + seen[False, True], seen[True, True], seen[False, False]
            rows.append((chart.kind, *map(str, counts)))
        return Grid("Which directions could win", ("Map", "One way", "Both ways", "Neither"), tuple(rows))

    def _show(self) -> str:
        trials, chart, first = self.work.trials, self._maps[self._number], self._number * SPINS
        spin = spin_of(trials[-1]) if len(trials) > first else None
        self._lay(spin)
        board = self._board
        if spin:
            board.scene.callout = f"Move {spin.steps}"
        if spin and spin.steps and not self._choosing:
            ends = tuple(option(board.game.rules, HOUSE, spin.steps, way, ()) for way in DIRECTIONS)
            board.scene.options = ends
            if (way := self.kept("ways")[-1]) != NEITHER:
                board.scene.feet = board.layout.spread([HOUSE._replace(space=ends[way].space)])
        board.repaint()
        self._heading.value = tag("h3", chart.name) + tag("p", f"The outings are {chart.words}.")
        self._table.value = ticks(self._hits()[first:], SPINS) + markup.html_of([self._tally()])
        self._go.description = "Next map" if self._map_over else "Spin"
        kit.show(self._go, not self._choosing and not self.done)
        kit.show(self._ways, self._choosing)
        if spin is None:
            return f"Map {self._number + 1} of {len(self._maps)}. You are at the friend’s house."
        if self._choosing:
            return f"**Move {spin.steps}.** Which direction lands on an outing?"
        works = _works(chart, spin.steps)
        truth = {
            (True, True): "Both directions win, but you get only one card.",
            (True, False): "Only clockwise wins a card.",
            (False, True): "Only counterclockwise wins a card.",
            (False, False): "Neither direction wins a card.",
        }[works]
        return f"**{'Right.' if self._hits()[-1] else 'Count again.'}** {truth}"


ACTIVITY = Maps
