"""Guess from the move alone whether the game clock moved forward."""

from functools import partial

from dreamgames.classroom.lessons.spins import row_of, spin_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Grid
from dreamgames.classroom.student.challenge import WithChallenge
from dreamgames.classroom.student.props import Spinners, ticks
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.conditional.experiment import CALLS, MORE, clue_of, counted_in, own_table, revealed
from dreamgames.course.conditional.secret_move import SecretMove
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import pause


class Curtain(WithChallenge):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen = self.screen
        self._spinners, self._tables = Spinners(student), kit.markup()
        self._hide = screen.button("Spin in secret", self._spin, "primary spin next", key="s")
        self._calls = kit.row(
            screen.button("Yes, it did", partial(self._call, 1), "primary next", key="y"),
            screen.button("No, it did not", partial(self._call, 0), "primary", key="n"),
        )
        self._more = screen.button(f"Add {MORE} quick spins", self._fill, "primary next")
        self.lay_out(
            [self._spinners.widget, self.status, self._hide, self._calls, self._more], [self._tables]
        )
        self.offer("the secret move", SecretMove(student))

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= CALLS + MORE

    @property
    def _hidden(self) -> bool:
        return self.kept("spun")[-1:] == [len(self.work.trials)]

    def _spin(self) -> None:
        if not self._hidden and len(self.work.trials) < CALLS:
            self.kept("spun")[:] = [len(self.work.trials)]
            self.commit(partial(self._spinners.draw_curtain, True))

    def _call(self, advanced: int) -> None:
        if self._hidden:
            spin = self.student.spin("play", len(self.work.trials))
            self.kept("calls").append(advanced)
            self.work.trials.append(row_of(spin))
            self._spinners.rest(spin)
            self.commit(partial(self._spinners.draw_curtain, False))

    def _fill(self) -> None:
        trials = self.work.trials
        trials += [row_of(self.student.spin("play", n)) for n in range(len(trials), CALLS + MORE)]

        async def pour() -> None:
            for count in range(CALLS, len(trials), 3):
                self._spinners.rest(spin_of(trials[count]))
                self._tables.value = self._record(count)
                await pause(0.1)

        self.commit(pour)

    def _hits(self) -> list[bool]:
        pairs = zip(self.kept("calls"), self.work.trials, strict=False)
        return [call == (spin_of(row).tick == 1) for call, row in pairs]

    def _record(self, count: int) -> Markup:
        seen = [spin_of(row) for row in self.work.trials[:count]]
        each = [counted_in(seen, move) for move in sorted({spin.steps for spin in seen})]
        rows = (
            ("Forward", *(str(c.both) for c in each)),
            ("Not forward", *(str(c.moved - c.both) for c in each)),
        )
        tables = own_table(seen, clue_of(self.lesson.rules))
        if each:
            tables.append(
                Grid("The game clock after each move", ("Move", *(str(c.move) for c in each)), rows)
            )
        return tag("h4", "Your guesses") + ticks(self._hits(), CALLS) + markup.html_of(tables)

    def _show(self) -> str:
        trials, hidden, hits = self.work.trials, self._hidden, self._hits()
        self._spinners.curtain = float(hidden)
        self._spinners.rest(spin_of(trials[-1]) if trials else ())
        self._tables.value = self._record(len(trials))
        kit.show(self._hide, not hidden and len(trials) < CALLS)
        kit.show(self._calls, hidden)
        kit.show(self._more, len(trials) >= CALLS and not self.done)
        if hidden:
            move = self.student.spin("play", len(trials)).steps
            return f"**“I moved {move}.”** Did the game clock move forward?"
        if not trials:
            return "The curtain will hide the spinners. You will be told only the move."
        if self.done:
            return f"Your table has {len(trials)} spins. You guessed **{sum(hits)} of {CALLS}** correctly."
        return revealed(spin_of(trials[-1]), hits[-1])


ACTIVITY = Curtain
