"""Choose how many waits to average, to hit each round's target."""

from functools import partial

import numpy as np

from dreamgames.classroom.lessons.model import as_trials
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import Spinners, faces_row, seconds
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.bell.targets import MORE, ROUNDS, TargetGame
from dreamgames.course.bell.waits import COLUMNS, NAMES, SIZES, WAITS, Waits, row_of
from dreamgames.engine.spinners import Spin
from dreamgames.render.html import Markup, tag
from dreamgames.render.tables import Cell, Table
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import frames

# A row of the chart has room for this many bricks before they get thinner.
_FULL_SIZE_BRICKS = 5


def _waits_in(spins: list[Spin]) -> list[int]:
    """The last one may be unfinished."""
    waits = [0]
    for spin in spins:
        waits[-1] += 1
        if spin.clocks:
            waits.append(0)
    return [wait for wait in waits if wait]


class HitTheTarget(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen = self.screen
        self._waits = Waits(self.lesson.rules)
        self._game = TargetGame(self._waits)
        self._spinners, self._counters, self._chart = Spinners(student), kit.markup(), kit.markup()
        buttons = [
            screen.button(
                name, partial(self._play, choice), "primary" + " next" * (not choice), key=str(size)
            )
            for choice, (name, size) in enumerate(zip(NAMES, SIZES, strict=True))
        ]
        self._choices = kit.row(*buttons, css="sizes")
        self._next = screen.button("Next target", self._next_target, "primary next", key="n")
        self._more = screen.button(f"Add {MORE} quick rounds", self._fill, "primary next")
        self.lay_out(
            [self._spinners.widget, self.status, self._choices, self._next, self._more],
            [self._counters, self._chart],
            "targets",
        )

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= ROUNDS + MORE

    @property
    def _round(self) -> int:
        """The one whose target is showing, from 0."""
        return sum(self.kept("round"))

    @property
    def _choosing(self) -> bool:
        return len(self.work.trials) == self._round

    def _spins(self, index: int) -> list[Spin]:
        spins: list[Spin] = []
        ended = 0
        while ended < WAITS:
            spins.append(self.student.spin(f"round {index}", len(spins)))
            ended += spins[-1].clocks > 0
        return spins

    def _play(self, choice: int) -> None:
        if not self._choosing:
            return
        spins = self._spins(self._round)
        self.kept("choices").append(choice)
        self.work.trials.append(row_of(_waits_in(spins)))

        async def count_the_waits() -> None:
            async for progress in frames(seconds(self.screen, min(4, 0.1 * len(spins)))):
                so_far = spins[: max(1, round(progress * len(spins)))]
                self._spinners.rest(so_far[-1])
                self._show_waits(so_far)

        self.commit(count_the_waits)

    def _next_target(self) -> None:
        if len(self.work.trials) < ROUNDS:
            self.kept("round")[:] = [len(self.work.trials)]
            self.commit()

    def _fill(self) -> None:
        trials = self.work.trials
        if len(trials) != ROUNDS:
            return
        trials += [row_of(_waits_in(self._spins(index))) for index in range(ROUNDS, ROUNDS + MORE)]

        async def pour() -> None:
            async for progress in frames(seconds(self.screen, 2)):
                self._chart.value = self._heaps(ROUNDS + round(progress * MORE), range(0), mark_latest=True)

        self.commit(pour)

    def _show_waits(self, spins: list[Spin]) -> None:
        self._counters.value = faces_row(f"The {WAITS} waits", _waits_in(spins), WAITS)

    def _heaps(self, rounds: int, target: range, mark_latest: bool) -> Markup:
        """A table that is also three charts, with a brick for each round."""
        columns = self._waits.columns_of(as_trials(self.work.trials[:rounds], self.lesson.experiment))
        counts = [np.bincount(each, minlength=COLUMNS).tolist() for each in columns.T]
        tallest = max(_FULL_SIZE_BRICKS, *map(max, counts))
        rows = []
        for choice, name in enumerate(NAMES):
            cells = []
            for column, count in enumerate(counts[choice]):
                heap = tag("span", count, css="" if count else "dg-unseen") + tag("i") * count
                is_latest = mark_latest and column == columns[-1, choice]
                cells.append(Cell(heap, "dg-target " * (column in target) + "dg-latest" * bool(is_latest)))
            rows.append([name, *cells])
        header = [
            Cell(tag("small", "target") + " " + label, "dg-target") if column in target else label
            for column, label in enumerate(self._waits.labels)
        ]
        table = Table(["Rounded", *header], rows).html("dg-results", style=f"--bricks:{tallest}")
        return kit.scrolling(table, "How often each result has happened", "dg-tall")

    def _show(self) -> str:
        trials, choices, index = self.work.trials, self.kept("choices"), self._round
        target, choosing = self._game.targets[index], self._choosing
        spins = [] if choosing else self._spins(len(trials) - 1)
        self._spinners.rest(spins[-1] if spins else ())
        self._show_waits(spins)
        self._chart.value = self._heaps(
            len(trials), range(0) if self.done else target.columns, mark_latest=not choosing
        )
        kit.show(self._choices, choosing)
        kit.show(self._next, not choosing and len(trials) < ROUNDS)
        kit.show(self._more, len(trials) == ROUNDS)
        standing = self._game.standing(trials, choices)
        if choosing:
            return f"Round {index + 1} of {ROUNDS}. **{target.title}.** Which result will you use?"
        if self.done:
            return f"Each row of your chart has {len(trials)} results. **{standing}**"
        headline, result = self._game.verdict(index, trials[-1], choices[-1])
        return f"**{headline}** {result} {standing}"


ACTIVITY = HitTheTarget
