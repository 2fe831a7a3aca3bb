"""The simulation, run in front of the student so that they see it settle."""

import math
import textwrap
from functools import partial

import numpy as np

from dreamgames.classroom.lessons.closing_chart import estimate, means, rounded
from dreamgames.classroom.lessons.model import Floats, Lesson, Trials
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import Number, Unit
from dreamgames.classroom.records.work import predicted
from dreamgames.classroom.student.props import seconds
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.classroom.student.sketch import Sketch, round_ticks
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.numbers import decimal, percent
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import frames, pause
from dreamgames.wording import counted

_POINTS = 140


def _tick(value: float, unit: Unit) -> str:
    return f"{decimal(100 * value)}%" if unit == "chance" else decimal(value)


class GrowingSimulation:
    """A simulation, measured at sizes that grow by equal ratios. The axes stay put from frame to frame."""

    def __init__(self, lesson: Lesson, trials: Trials, guess: Number) -> None:
        self._experiment = experiment = lesson.experiment
        self._guess = float(guess)
        self.sizes: list[int] = np.unique(np.geomspace(1, len(trials), _POINTS).round().astype(int)).tolist()
        scores, self._wide = experiment.score(trials), experiment.detail.measure(trials)
        self.estimates = [estimate(scores[:size], experiment.unit) for size in self.sizes]
        self._counted = np.cumsum(~np.isnan(scores))
        later = [
            each
            for size, each in zip(self.sizes, self.estimates, strict=True)
            if each is not None and size >= 6
        ]
        if experiment.unit == "chance":
            self._ticks = round_ticks(0, min(1, 1.1 * max(0.3, self._guess, *later)), 5)
        else:
            self._ticks = round_ticks(min(0, self._guess, *later), max(1, self._guess, *later) * 1.15)
        contrast = experiment.detail.contrast
        self._contrast = contrast[1] if contrast and not callable(contrast[1]) else ()
        tallest = max([*np.nan_to_num(means(self._wide)), *map(float, self._contrast)])
        self._heights = round_ticks(0, min(1, max(0.05, 1.4 * tallest)), 5)

    def frame(self, index: int, width: int) -> Markup:
        pictures = self._settling(index, width), self._picture(means(self._wide[: self.sizes[index]]), width)
        return tag("div", *pictures, css="dg-sketches")

    def _settling(self, index: int, width: int) -> Markup:
        experiment, ticks = self._experiment, self._ticks
        end = math.log10(max(experiment.runs))
        title = textwrap.shorten(experiment.short_title or experiment.title, 58, placeholder="…")
        sketch = Sketch(
            title,
            f"{experiment.trial.capitalize()}s so far (each step is ten times the last)",
            (0, end),
            (ticks[0], ticks[-1]),
            width,
        )
        for tick in ticks:
            sketch.y_tick(tick, _tick(tick, experiment.unit))
        for power in range(int(end) + 1):
            sketch.x_tick(power, f"{10**power:,}")
        seen = zip(self.sizes[: index + 1], self.estimates, strict=False)
        path = [(math.log10(size), each) for size, each in seen if each is not None]
        sketch.line([*((x, e.low) for x, e in path), *((x, e.high) for x, e in path[::-1])], "band")
        if ticks[0] < 0:
            sketch.level(0, "zero")
        sketch.level(self._guess, "guess")
        # The first few estimates can be off the axes, and would be drawn as if on their edge.
        off = [n for n, (_, each) in enumerate(path) if not ticks[0] <= each <= ticks[-1]]
        sketch.line(path[max(off, default=-1) + 1 :], "path")
        under = bool(path) and self._guess < path[-1][1]
        sketch.write(
            "your prediction", end, self._guess, "end", (0, 15 if under and self._guess > ticks[0] else -6)
        )
        for x, value in path[-1:]:
            anchor = "end" if x > end * 0.8 else "start"
            sketch.write(rounded(value, experiment.unit), x, value, anchor, (0, -9 if under else 20), "value")
        return sketch.html(f"{experiment.title}. {self.words(index)}")

    def _picture(self, shares: Floats, width: int) -> Markup:
        detail, ticks = self._experiment.detail, self._heights
        count, title = len(detail.categories), detail.short_title or detail.title
        key = f"(× = {detail.contrast[0].lower()})" if detail.contrast and self._contrast else ""
        sketch = Sketch(
            title, " ".join(filter(None, (detail.x_label, key))), (-0.6, count - 0.4), (0, ticks[-1]), width
        )
        for tick in ticks:
            sketch.y_tick(tick, _tick(tick, detail.unit))
        every = math.ceil(count * (max(map(len, detail.categories)) + 1) / sketch.letters) if count > 6 else 1
        for x, (name, share) in enumerate(zip(detail.categories, shares, strict=True)):
            if x % every == 0:
                sketch.x_tick(x, *textwrap.wrap(name, max(8, (sketch.letters - 2) // count)))
            if not math.isnan(share):
                sketch.bar(x, share, "bar")
                if count <= sketch.letters // 5:
                    sketch.write(percent(share, 0), x, 0 if self._contrast else share, nudge=(0, -5))
        for x, value in enumerate(self._contrast):
            sketch.write("×", x, float(value), nudge=(0, 7), css="cross")
        return sketch.html(f"{title}. The numbers are in the table below.")

    def _finding(self, index: int) -> str:
        value, unit = self.estimates[index], self._experiment.unit
        if value is None:
            return ""
        if math.isinf(value.margin):
            return f"{rounded(value, unit)}."
        margin = float(f"{value.margin:.2g}")
        return f"{rounded(value, unit)}, give or take {rounded(margin, unit)}."

    def words(self, index: int) -> str:
        size, finding = self.sizes[index], self._finding(index)
        start, kept = f"After {counted(size, self._experiment.trial)}", int(self._counted[size - 1])
        if kept < size:
            start += f", of which {kept:,} count"
        return f"{start}: {finding}" if finding else f"{start}, there is no result yet."

    def tables(self) -> Markup:
        experiment, last = self._experiment, len(self.sizes) - 1
        detail = experiment.detail
        settling = [
            (f"{self.sizes[i]:,}", self._finding(i) or "nothing yet")
            for i in sorted({last * n // 6 for n in range(1, 7)})
        ]
        shares = [
            (name, rounded(share, detail.unit))
            for name, share in zip(detail.categories, means(self._wide), strict=True)
        ]
        tables = (
            kit.table(
                Table([f"{experiment.trial.capitalize()}s", experiment.title], settling), experiment.title
            ),
            kit.table(Table([detail.x_label or detail.title, detail.y_label], shares), detail.title),
        )
        return kit.details("The same as tables", tag("div", *tables, css="dg-sketches"))


class Simulate(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        experiment = self.lesson.experiment
        self._task, self._earlier = student.task(), dict[int, list[str]]()
        buttons = [
            self.screen.button(
                f"Simulate {counted(count, experiment.trial)}", partial(self._run, count), "primary"
            )
            for count in experiment.runs
        ]
        self._picture, self._tables = kit.markup(), kit.markup()
        self._said = kit.markup(
            note(
                "Run the smallest simulation a few times. Is the answer the same each time? "
                "Then run a larger one."
            ),
            "status",
        )
        self._runs = kit.markup()
        self.widget = kit.column(
            kit.markup(markup.html_of([experiment.about])),
            kit.row(*buttons),
            self._picture,
            self._said,
            self._runs,
            self._tables,
        )

    @property
    def finished(self) -> bool:
        return self.work.simulated > 0

    def draw(self) -> None:
        """A simulation is not kept: each press is a fresh one."""

    def _run(self, count: int) -> None:
        self.work.simulated += 1
        self.student.save()

        async def play() -> None:
            self._said.value = note("Running…")
            await pause(0.02)
            run = GrowingSimulation(self.lesson, self.student.simulation(count), predicted(self.work) or 0)
            last = len(run.sizes) - 1
            async for progress in frames(seconds(self.screen, 0.9 * math.log10(count))):
                self._picture.value = run.frame(round(progress * last), self.screen.width)
                await pause(0.03)
            self._said.value = note(
                f"**{run.words(last)}** The shaded band is where the true answer probably lies. "
                f"It gets narrower with more {self.lesson.experiment.trial}s."
            )
            self._tables.value = run.tables()
            self.screen.announce(run.words(last))
            value = run.estimates[last]
            self._earlier.setdefault(count, []).append(
                "nothing" if value is None else rounded(value, self.lesson.experiment.unit)
            )
            lines = (
                f"**Your runs of {size:,}:** {', '.join(got[-8:])}"
                for size, got in sorted(self._earlier.items())
            )
            self._runs.value = join(tag("p", markup.inline(line)) for line in lines)

        self._task.start(play)
