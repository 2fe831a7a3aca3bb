"""The card hunt on the game's board."""

from dataclasses import replace
from functools import partial

from dreamgames.classroom.lessons.spins import row_of, spin_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import seconds
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.two_directions.experiment import SPINS, TURNS
from dreamgames.course.two_directions.hunt import BARS, WAYS, Hunt, on_three_maps, table_for
from dreamgames.engine.board import DIRECTIONS, Position, route
from dreamgames.engine.dream_date_view import option
from dreamgames.games.dream_date.board import Board
from dreamgames.widgets import kit
from dreamgames.widgets.pace import between, ease_out
from dreamgames.widgets.tasks import frames


class CardHunt(Activity):
    """It keeps how many spins it has `spun`, and the ways that it `went`."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen = self.screen
        self._board = Board(screen)
        self._board.open(table_for(self.lesson.rules))
        self._go = screen.button("Spin", self._spin, "primary spin next", key="s")
        self._previews = [kit.markup() for _ in WAYS]
        buttons = (
            screen.button(label, partial(self._choose, n), "primary next", key=key)
            for n, (label, key) in enumerate(zip(WAYS, ("arrowright", "arrowleft"), strict=True))
        )
        self._ways = kit.column(kit.row(*buttons, css="choice"), *self._previews)
        self._outlook, self._score = kit.markup(), kit.markup()
        self.widget = kit.row(
            kit.column(self._board.surface.canvas, self._score, css="board"),
            kit.column(self.status, self._go, self._ways, self._outlook, css="beside"),
            css="halves hunt",
        )

    @property
    def _hunt(self) -> Hunt:
        played = self.work.trials[: sum(self.kept("spun"))]
        return Hunt(self.lesson.rules, [sum(row) for row in played], self.kept("went"))

    @property
    def done(self) -> bool:
        # Stored work may have been played on the three fixed maps, which kept `ways`.
        return len(self.kept("went")) >= TURNS or len(self.work.kept.get("ways", ())) >= 3 * SPINS

    def _lay(self, hunt: Hunt) -> None:
        board, count = self._board, len(hunt.moves)
        spin = spin_of(self.work.trials[count - 1]) if count else None
        at = Position("ring", hunt.now.space)
        board.set_scene(replace(board.game.state, positions=(at,), spin=spin))
        board.scene.ticked = hunt.now.held

    def _spin(self) -> None:
        hunt, trials = self._hunt, self.work.trials
        if hunt.over or hunt.choosing:
            return
        count = len(hunt.moves)
        if len(trials) == count:
            trials.append(row_of(self.student.spin("play", count)))
        self.kept("spun")[:] = [count + 1]
        if not sum(trials[count]):
            self.kept("went").append(0)

        async def whirl() -> None:
            self._lay(self._hunt)
            ends = self._board.scene.arrows
            async for progress in frames(seconds(self.screen, 0.55)):
                self._board.scene.arrows = [between(end - 700, end, ease_out(progress)) for end in ends]
                self._board.repaint()

        self.commit(whirl)

    def _choose(self, way: int) -> None:
        hunt, board = self._hunt, self._board
        if not hunt.choosing:
            return
        self.kept("went").append(way)
        steps = hunt.moves[-1]

        async def walk() -> None:
            spaces = route(board.game.rules, Position("ring", hunt.now.space), steps, DIRECTIONS[way])
            async for progress in frames(seconds(self.screen, 0.09 * steps)):
                board.scene.feet = board.layout.spread([spaces[round(progress * steps)]])
                board.repaint()

        self.commit(walk)

    def _show(self) -> str:
        hunt, board = self._hunt, self._board
        self._lay(hunt)
        if hunt.choosing:
            steps, at = hunt.moves[-1], Position("ring", hunt.now.space)
            board.scene.callout = f"Move {steps}"
            board.scene.options = tuple(option(board.game.rules, at, steps, way, ()) for way in DIRECTIONS)
            for preview, (words, picture) in zip(self._previews, hunt.previews(), strict=True):
                preview.value = markup.html_of([words, *picture])
        board.repaint()
        kit.show(self._go, not hunt.choosing and not hunt.over)
        kit.show(self._ways, hunt.choosing)
        kit.show(self._outlook, not hunt.choosing)
        self._outlook.value = markup.html_of(
            on_three_maps(self.lesson.rules, self.work.trials)
            if self.done
            else ["**Your next spin from here:**", hunt.outlook(hunt.now), BARS]
        )
        self._score.value = markup.html_of([hunt.score])
        return hunt.news


ACTIVITY = CardHunt
