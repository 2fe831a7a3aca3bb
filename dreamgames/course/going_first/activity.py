"""A game against three bots, then small studies and their headlines."""

from functools import partial

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.student.session import StudentSession
from dreamgames.classroom.student.with_game import WithGame
from dreamgames.course.going_first.experiment import PLACES, STUDIES, STUDY, row_of
from dreamgames.course.going_first.studies import HEADLINES, RUN, front_page, lead, standing
from dreamgames.engine import dream_date as engine
from dreamgames.render.html import tag
from dreamgames.render.tables import Table
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import pause


class Studies(WithGame):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student, ("Pixel", "Gizmo", "Dot"), "Run the studies")
        self._run = self.screen.button(RUN, self._study, "primary next")
        self._headlines = kit.row(
            *(
                self.screen.button(words, partial(self._write, n), "next")
                for n, words in enumerate(HEADLINES)
            ),
            css="choice",
        )
        self._latest, self._papers, self._turns = kit.markup(css="half"), kit.markup(), kit.markup()
        # The study stands next to its headlines, so that a phone shows both at once.
        desk = kit.row(self._latest, kit.column(self._headlines, css="half"), css="halves")
        self.bench.children = [self.status, kit.row(self._run), desk, self._papers]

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

    def _game(self) -> DreamDate:
        game = super()._game()

        def count_turns() -> None:
            if game.phase == "over":
                state = game.state
                rows = [
                    (
                        PLACES[place],
                        game.players[seat],
                        len(range(place, state.turns, 4)),
                        len(state.hands[seat]),
                    )
                    for place, seat in enumerate(engine.turn_order(state))
                ]
                self._turns.value = kit.table(
                    Table(("Place", "Player", "Turns", "Cards"), rows), "Turns taken"
                )

        game.watch(count_turns)
        count_turns()
        if self._panel:
            self._panel.after.children = [self._turns, self._onward]
        return game

    def _study(self) -> None:
        if self._writing or self.done:
            return
        start, headlines = len(self.bench_trials), self.kept("headlines")
        games = self.lesson.experiment.simulate(STUDY, self.student.seed("study", start))
        self.work.trials += map(tuple, games.tolist())

        async def count() -> None:
            for played in range(start + 1, start + STUDY):
                self._latest.value = front_page(self.bench_trials[:played], start // STUDY, headlines)
                await pause(0.22)

        self.commit(count)

    def _write(self, headline: int) -> None:
        if self._writing:
            self.kept("headlines").append(headline)
            self.commit()

    def _show_bench(self) -> str:
        games, headlines = self.bench_trials, self.kept("headlines")
        self._latest.value = front_page(games, len(headlines), headlines) if self._writing else ""
        pages = (front_page(games, study, headlines) for study in range(len(headlines)))
        self._papers.value = tag("div", *pages, css="dg-papers") + (
            note(lead(self.work.trials)) if self.done else ""
        )
        kit.show(self._run, not self._writing and not self.done)
        kit.show(self._headlines, self._writing)
        return standing(games, len(headlines))


ACTIVITY = Studies
