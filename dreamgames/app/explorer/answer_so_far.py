"""What is known so far about one question, in words and on the lessons' closing chart."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from dreamgames.classroom.lessons import closing_chart
from dreamgames.classroom.lessons.closing_chart import AnswerRow, interval_words
from dreamgames.classroom.lessons.model import Detail
from dreamgames.classroom.questions.model import Unit
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.distribution_chart import round_width
from dreamgames.lab.questions.estimates import ENOUGH, SimulatedAnswer, run_sizes
from dreamgames.lab.questions.exact import (
    ExactAnswer,
    ImpossibleConditionError,
    exact_answer,
    why_no_exact_answer,
)
from dreamgames.lab.questions.question import GameQuestion
from dreamgames.lab.simulation.estimates import Estimate
from dreamgames.render import figures
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import Number
from dreamgames.render.tables import Table
from dreamgames.tabletop.narration import capital
from dreamgames.tabletop.simulated_games import SimulatedGames
from dreamgames.widgets import kit

WIDTH, _HEIGHT = 4.7, 3.0
_MOST_BARS = 18


def unit_of(question: GameQuestion) -> Unit:
    return "number" if question.quantity else "chance"


@dataclass(frozen=True)
class Findings:
    """`runs` are ever larger simulations. Once `finished`, there is an `exact` answer, or `why_not`."""

    question: GameQuestion
    rules: Rules
    guess: float | None
    runs: tuple[SimulatedAnswer[SimulatedGames], ...] = ()
    exact: ExactAnswer | None = None
    why_not: str = ""

    @property
    def finished(self) -> bool:
        return bool(self.exact or self.why_not)

    def with_exact_answer(self) -> "Findings":
        try:
            if exact := exact_answer(self.question, self.rules):
                return replace(self, exact=exact)
        except ImpossibleConditionError as problem:
            return replace(self, why_not=str(problem))
        why = why_no_exact_answer(self.question, self.rules)
        return replace(self, why_not=f"The lab has no exact answer to this question. {why}")

    def _written(self, value: Number) -> str:
        return shown(value, unit_of(self.question))

    @property
    def guess_row(self) -> AnswerRow:
        words = "no guess" if self.guess is None else self._written(self.guess)
        return AnswerRow("Your guess", closing_chart.PREDICTION, self.guess, words)

    @property
    def exact_row(self) -> AnswerRow:
        if self.exact:
            value = self.exact.value
            return AnswerRow("Exact answer", closing_chart.EXACT, float(value), self._written(value))
        return AnswerRow("Exact answer", closing_chart.EXACT, None, "none" if self.finished else "…")

    def run_row(self, index: int) -> AnswerRow:
        label = f"{run_sizes(self.rules)[index]:,} {self._trial}s"
        if index >= len(self.runs):
            return AnswerRow(label, closing_chart.SIMULATION, None, "…")
        run = self.runs[index]
        fitting = f"{len(run.values):,} fit" if self.question.given.conditions else ""
        if run.too_rare or run.estimate is None:
            return AnswerRow(label, closing_chart.SIMULATION, None, "too few to judge", fitting)
        return AnswerRow(label, closing_chart.SIMULATION, run.estimate, self._written(run.estimate), fitting)

    @property
    def latest_row(self) -> AnswerRow:
        return self.run_row(max(0, len(self.runs) - 1))

    @property
    def _trial(self) -> str:
        return "spin" if self.question.about_one_spin else "game"

    def headline(self) -> Markup:
        def tile(name: str, row: AnswerRow, css: str) -> Markup:
            figure = tag("b", row.words, css="" if row.value is not None else "dg-missing")
            return tag("div", tag("span", name), figure, css=f"dg-answer dg-{css}")

        of_mean = "Mean found" if self.question.quantity else "Simulation"
        return tag(
            "div",
            tile("Your guess", self.guess_row, "guessed"),
            tile(of_mean, self.latest_row, "simulated"),
            tile("Exact mean" if self.question.quantity else "Exact answer", self.exact_row, "exact"),
            css="dg-answers",
        )

    def remarks(self) -> str:
        if not self.runs:
            return "Simulating…"
        run, row = self.runs[-1], self.latest_row
        fitting = f"{len(run.values):,} of {row.label} fit the condition"
        if run.too_rare or run.estimate is None:
            if len(self.runs) < len(run_sizes(self.rules)):
                return f"So far, {fitting}."
            return f"The condition is too rare to judge: {fitting}, and it takes {ENOUGH}. {self.why_not}"
        basis = fitting if self.question.given.conditions else f"From {row.label}"
        said = [f"{basis}. The 95% interval is {interval_words(run.estimate, unit_of(self.question))}."]
        if not self.question.quantity and not 0 < run.estimate < 1 and not self.exact:
            said.append(f"It {'always' if run.estimate else 'never'} happened, but that is no proof.")
        if (fair := run.fair_share) is not None:
            said.append(self._beside_fair_share(run.estimate, fair))
        if self.exact:
            inside = run.estimate.low - 1e-9 <= self.exact.value <= run.estimate.high + 1e-9
            where = "inside it" if inside else "outside it, as happens about 1 time in 20"
            said.append(f"The exact answer is {where}.")
        return " ".join([*said, self.why_not]).strip()

    def _beside_fair_share(self, estimate: Estimate, fair: float) -> str:
        share = f"A fair share is {self._written(fair)}, counting shared wins."
        if estimate.covers(fair):
            return f"{share} That is inside the interval, so these games show no difference."
        return f"{share} This player wins {'more' if estimate > fair else 'less'} often than that."

    def spoken(self) -> str:
        rows = (self.guess_row, self.latest_row, self.exact_row)
        return " ".join([*(f"{row.label}: {row.words}." for row in rows), self.remarks()])

    def answers_chart(self, inches: float = WIDTH) -> Markup:
        unit, of_event = unit_of(self.question), self.question.quantity is None
        rows = [self.guess_row, *map(self.run_row, range(len(run_sizes(self.rules)))), self.exact_row]
        if self.runs and (fair := self.runs[-1].fair_share) is not None:
            # Winning has no exact answer, so that row is free.
            rows[-1] = AnswerRow("Fair share", closing_chart.EXACT, fair, self._written(fair))
        ax, title = figures.axes(None, inches, _HEIGHT), "Probability" if of_event else "Mean"
        closing_chart.draw_answers(ax, rows, unit, (0, 1 if of_event else math.inf))
        if self.question.ask == "distribution":
            figures.label(ax, "Its mean")
        alt = f"{title}. " + " ".join(f"{row.label}: {row.words}." for row in rows)
        body = [[row.label, row.words, interval_words(row.value, unit), row.basis] for row in rows]
        return kit.chart(figures.figure_of(ax), alt, Table(["Source", title, "95% interval", "From"], body))

    def distribution_chart(self, inches: float = WIDTH) -> Markup:
        """Nothing, unless a distribution was asked for and there is one to show."""
        run = self.runs[-1]
        if self.question.ask != "distribution" or (run.too_rare and not self.exact):
            return Markup()
        trials = None if run.too_rare else run.values[:, None]
        ax, series = figures.axes(None, inches, _HEIGHT), self.latest_row
        detail = self._distribution()
        table = closing_chart.draw_detail(ax, detail, self.guess_row, [(series, trials, 0)], exact=True)
        return kit.chart(figures.figure_of(ax), f"The distribution of the {self._quantity}", table)

    @property
    def _quantity(self) -> str:
        return self.question.quantity_words(self.rules)

    def _distribution(self) -> Detail:
        """A long one goes in groups, of which the first and the last hold all the rest."""
        if self.exact:
            exact = self.exact.distribution
            low, high = int(exact.percentile(0.01)), int(exact.percentile(99.9))
            bottom, top = int(exact.values[0]), int(exact.values[-1])
        else:
            values = self.runs[-1].values
            bottom, top = int(values.min()), int(values.max())
            low, high = bottom, int(np.quantile(values, 0.999))
        if top < _MOST_BARS:
            low, high = 0, top
        width = int(round_width(max(1, math.ceil((high - low + 1) / _MOST_BARS))))
        starts = list(range(low // width * width, high + 1, width))
        edges = [-math.inf, *starts[1:], math.inf]
        names = [f"{start}–{start + width - 1}" if width > 1 else str(start) for start in starts]
        if bottom < starts[0]:
            names[0] = f"0–{starts[0] + width - 1}"
        if top >= starts[-1] + width:
            names[-1] = f"{starts[-1]}+"
        chances = None
        if self.exact:
            chances = tuple(exact.between(start, stop - 1) for start, stop in pairwise(edges))
        return Detail(
            title="The distribution",
            x_label=capital(self._quantity),
            y_label="Probability",
            unit="chance",
            categories=tuple(names),
            measure=lambda trials: np.histogram(trials, edges)[0][None, :] / len(trials),
            exact=chances,
        )
