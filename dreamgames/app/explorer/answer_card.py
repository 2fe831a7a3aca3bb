"""The guess, and then the answer as it grows."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import ipywidgets

from dreamgames.app.explorer.answer_so_far import WIDTH, Findings, unit_of
from dreamgames.app.explorer.exploration import Exploration
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.questions.typed_numbers import MAX_TYPED, readings
from dreamgames.engine.rules import Rules
from dreamgames.lab.questions.estimates import SimulatedAnswer, run_sizes, simulated_answer
from dreamgames.lab.questions.python import python_for
from dreamgames.lab.questions.question import MAX_NUMBER, GameQuestion
from dreamgames.render.html import tag
from dreamgames.tabletop.simulated_games import SimulatedGames, simulate
from dreamgames.widgets import kit
from dreamgames.widgets.chart_box import ChartBox
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import in_background, pause

_SEEDS = range(1, 10_000)
# By whether the question has a quantity, and then by whether it happened.
# The panel's width from which the answer stands beside the question, in CSS pixels.
_TWO_COLUMNS = 736
EXAMPLES = {
    False: {True: "where it happened", False: "where it didn’t"},
    True: {True: "with the most", False: "with the fewest"},
}


def _run(question: GameQuestion, rules: Rules, games: int, seed: int) -> SimulatedAnswer[SimulatedGames]:
    played = simulate(games, strategy=question.strategies, rules=rules, seed=seed, progress=False)
    return simulated_answer(question, played)


class AnswerCard:
    """It edits its part of `work`, and calls `changed` afterwards.

    `answered` is called once the findings are whole, and `watch` with whether to show it happening.
    """

    def __init__(
        self,
        screen: Screen,
        work: Exploration,
        *,
        changed: Callable[[], None],
        answered: Callable[[Findings], None],
        watch: Callable[[bool], None],
    ) -> None:
        self._screen, self._work, self._changed, self._answered = screen, work, changed, answered
        self.findings: Findings | None = None
        self._task = screen.task()
        self._worker = ThreadPoolExecutor(1, "dreamgames-explorer")
        # Neither a chart nor a long solve that is no longer wanted may hold up the next simulation.
        self._painter = ThreadPoolExecutor(1, "dreamgames-explorer-charts")
        self._solver = ThreadPoolExecutor(1, "dreamgames-explorer-exact")

        self.guess_box = kit.field(ipywidgets.Text(description="Your guess"), "grow next")
        screen.observe(self.guess_box, self._note_typing)
        # A text box sends a message only for Enter.
        self.guess_box.on_msg(screen.guard(lambda *_: self._lock_guess()))
        self._advice = kit.markup()
        self._guessing = kit.column(
            self._advice,
            kit.row(self.guess_box, screen.button("Find out", self._lock_guess, "primary"), css="guess"),
            kit.row(screen.button("I have no idea", partial(self._ask, None), "small")),
        )

        self._headline, self._remarks = kit.markup(), kit.markup(css="remarks")
        self._chart, self._distribution = (
            ChartBox(screen, WIDTH, "plot", halved_from=_TWO_COLUMNS) for _ in range(2)
        )
        self._examples = {
            happened: screen.button(
                "", partial(watch, happened), "small primary next" if happened else "small"
            )
            for happened in (True, False)
        }
        self._python_switch = screen.switch("Show the Python", self._open_python)
        again = screen.button("Simulate again", lambda: self._ask(work.guess), "small")
        self._python = kit.markup(css="python")
        self._answer = kit.column(
            self._headline,
            self._remarks,
            kit.row(*self._examples.values(), self._python_switch, css="actions"),
            self._python,
            self._distribution.widget,
            self._chart.widget,
            kit.row(again),
        )
        self.widget = kit.column(self._guessing, self._answer, css="card answer-card")

    def show(self) -> None:
        """Ask for a guess, or work out the answer if the question has been asked."""
        work = self._work
        asked, of_quantity = work.seed is not None, work.question.quantity is not None
        self._task.cancel()
        self.guess_box.value = work.typed
        self.guess_box.placeholder = "a number" if of_quantity else "such as 30%, 0.3 or 3/10"
        wanted = "What do you think the mean is?" if of_quantity else "How likely do you think it is?"
        self._advice.value = tag("h3", "Guess first") + tag("p", wanted)
        for happened, button in self._examples.items():
            start = "Show me one" if happened else "One"
            button.description = f"{start} {EXAMPLES[of_quantity][happened]}"
        kit.show(self._guessing, not asked)
        kit.show(self._answer, asked)
        self._chart.clear()
        self._distribution.clear()
        self._tell(Findings(work.question, work.rules, work.guess))
        self._task.start(self._grow if asked else self._get_ready)

    def _note_typing(self, typed: str) -> None:
        self._work.typed = typed[: MAX_TYPED + 1]
        self._changed()

    def _lock_guess(self) -> None:
        if self._work.seed is not None:
            return
        question = self._work.question
        guess = readings(self.guess_box.value, unit_of(question), question.sentence(self._work.rules))[
            0
        ].value
        if not 0 <= guess <= MAX_NUMBER:
            raise LessonError(f"Guess a number from 0 to {MAX_NUMBER:,}.")
        self._screen.clear_notice()
        self._ask(float(guess))

    def _ask(self, guess: float | None) -> None:
        self._work.guess, self._work.seed = guess, random.SystemRandom().choice(_SEEDS)
        self._work.example = None
        self._changed()
        self.show()

    def _open_python(self, is_open: bool) -> None:
        self._work.python_open = is_open
        self._changed()
        kit.show(self._python, is_open)

    async def _get_ready(self) -> None:
        """While the user thinks, load the libraries and solve the strategies that the answer will need."""
        question, rules = self._work.question, self._work.rules
        await pause(0.3)
        run = await in_background(self._worker, partial(_run, question, rules, run_sizes(rules)[0], 1))
        await in_background(self._painter, Findings(question, rules, None, (run,)).answers_chart)

    async def _grow(self) -> None:
        question, rules, seed = self._work.question, self._work.rules, self._work.seed
        assert seed is not None
        findings, sizes = Findings(question, rules, self._work.guess), run_sizes(rules)
        for size in sizes:
            run = await in_background(self._worker, partial(_run, question, rules, size, seed))
            findings = replace(findings, runs=(*findings.runs, run))
            self._tell(findings)
            await self._draw(findings)
            if size == sizes[0]:
                self._screen.scroll_into_view()
        findings = await in_background(self._solver, findings.with_exact_answer)
        self._tell(findings)
        self._screen.announce(findings.spoken())
        self._answered(findings)
        await self._draw(findings)

    async def _draw(self, findings: Findings) -> None:
        if findings.question.ask == "distribution":
            await self._distribution.show_from(self._painter, findings.distribution_chart)
        # Below a distribution, this one is out of sight while the games add up.
        if findings.question.ask != "distribution" or findings.finished:
            await self._chart.show_from(self._painter, findings.answers_chart)

    def _tell(self, findings: Findings) -> None:
        self.findings = findings
        self._headline.value, self._remarks.value = findings.headline(), tag("p", findings.remarks())
        run = findings.runs[-1] if len(findings.runs) == len(run_sizes(findings.rules)) else None
        for happened, button in self._examples.items():
            button.disabled = run is None or not len(run.examples(happened))
        self._python_switch.on = self._work.python_open
        kit.show(self._python, self._work.python_open)
        self._python.value = ""
        if run:
            games, has_exact = run.games, findings.exact is not None
            code = python_for(findings.question, findings.rules, games.games, games.seed, exact=has_exact)
            self._python.value = kit.copyable(code, "the Python")
