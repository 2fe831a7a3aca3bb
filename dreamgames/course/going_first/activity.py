"""A game against three bots, then small studies and their headlines."""

import math
from functools import partial

from dreamgames.classroom.lessons.model import Trial, as_trials
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Bars
from dreamgames.classroom.student.session import StudentSession
from dreamgames.classroom.student.with_game import WithGame
from dreamgames.course.going_first.experiment import PLACES, STUDIES, STUDY, row_of, wins_in
from dreamgames.engine import dream_date as engine
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import decimal
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import pause

HEADLINES = (
    "Going first is a huge advantage!",
    "Going first helps a little",
    "The game is fair",
    "Going first is terrible!",
)


class Studies(WithGame):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student, ("Pixel", "Gizmo", "Dot"), "Run the studies")
        self._run = self.screen.button(f"Run a study of {STUDY} games", self._study, "primary next")
        self._headlines = kit.row(
            *(
                self.screen.button(words, partial(self._write, n), "next")
                for n, words in enumerate(HEADLINES)
            ),
            css="choice",
        )
        self._papers = kit.markup()
        self.bench.children = [self.status, kit.row(self._run), self._headlines, self._papers]

    @property
    def done(self) -> bool:
        return len(self.kept("headlines")) >= STUDIES

    @property
    def _writing(self) -> bool:
        return len(self.bench_trials) > STUDY * len(self.kept("headlines"))

    def _row(self, game: DreamDate) -> Trial:
        order = engine.turn_order(game.state)
        winners = [order.index(seat) + 1 for seat in engine.winners(game.state)]
        return row_of(winners, [len(game.state.hands[seat]) for seat in order])

    def _study(self) -> None:
        if self._writing or self.done:
            return
        start = len(self.bench_trials)
        games = self.lesson.experiment.simulate(STUDY, self.student.seed("study", start))
        self.work.trials += map(tuple, games.tolist())

        async def count() -> None:
            for played in range(start + 1, start + STUDY):
                self._papers.value = self._front_pages(played)
                await pause(0.22)

        self.commit(count)

    def _write(self, headline: int) -> None:
        if self._writing:
            self.kept("headlines").append(headline)
            self.commit()

    def _wins(self, study: int, games: int) -> list[float]:
        rows = self.bench_trials[:games][study * STUDY : (study + 1) * STUDY]
        return list(wins_in(as_trials(rows, self.lesson.experiment)).sum(axis=0))

    def _front_pages(self, games: int) -> Markup:
        pages, headlines = [], self.kept("headlines")
        for study in range(math.ceil(games / STUDY)):
            wins = self._wins(study, games)
            bars = Bars(
                f"Study {study + 1}: wins (a shared win is divided)",
                tuple((place, won, decimal(won, 2)) for place, won in zip(PLACES, wins, strict=True)),
                frozenset({0}),
            )
            headline = HEADLINES[headlines[study]] if study < len(headlines) else "Your headline here"
            pages.append(
                tag("div", tag("h3", headline, css="dg-headline"), markup.html_of([bars]), css="dg-card")
            )
        return tag("div", *pages, css="dg-papers")

    def _show_bench(self) -> str:
        games, studies = len(self.bench_trials), len(self.kept("headlines"))
        self._papers.value = self._front_pages(games)
        kit.show(self._run, not self._writing and not self.done)
        kit.show(self._headlines, self._writing)
        if self._writing:
            return (
                f"The first player won **{decimal(self._wins(studies, games)[0], 2)} of {STUDY}** "
                f"games. In a fair game you would expect {decimal(STUDY / 4)}. "
                "Choose your headline."
            )
        if self.done:
            firsts = ", ".join(decimal(self._wins(n, games)[0], 2) for n in range(STUDIES))
            return f"All {STUDIES} studies used the same rules. The first player’s wins were **{firsts}**."
        return (
            "Another newspaper wants to check. Run another study."
            if studies
            else "Four identical bots are ready to play. You are the reporter."
        )


ACTIVITY = Studies
