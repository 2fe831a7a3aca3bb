"""Stamp bots loyal or random, then call the picks of one with a favourite."""

from functools import partial

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Block
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import Hopefuls, hopefuls_for, ticks
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.loyal_bot.calls import KINDS, Fan, inspected, opened
from dreamgames.course.loyal_bot.experiment import CASES, HUNCHES
from dreamgames.course.loyal_bot.robots import robot
from dreamgames.engine.heartthrob import STANDS
from dreamgames.widgets import kit

PICKS = ("1st pick", "2nd pick", "3rd pick")


class Factory(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen = self.screen
        self._hopefuls, self._record = Hopefuls(screen, self._guess), kit.markup()
        self._stamps = kit.row(
            screen.button("It is loyal", partial(self._stamp, 1), "primary next", key="l"),
            screen.button("It is random", partial(self._stamp, 0), "primary", key="r"),
        )
        self._on = screen.button("Next bot", self._next, "primary next")
        self._face = kit.markup()
        self.lay_out(
            [kit.row(self._face, self.status, css="speaker"), self._stamps, self._on, self._record],
            [self._hopefuls.widget],
            "even",
        )

    @property
    def done(self) -> bool:
        return len(self.kept("guesses")) >= HUNCHES

    @property
    def _case(self) -> int:
        return len(self.kept("passed"))

    def _bot(self, case: int) -> tuple[Trial, list[int]]:
        """What a bot is and does, and the picks that show it."""
        row = tuple(self.lesson.experiment.simulate(1, self.student.seed("bot", case))[0].tolist())
        picks = [self.student.draw("first pick", case, STANDS)]
        for turn, repeated in enumerate(row[1:]):
            shift = 0 if repeated else 1 + self.student.draw(f"switch {turn}", case, STANDS - 1)
            picks.append((picks[-1] + shift) % STANDS)
        return row, picks

    def _stamp(self, loyal: int) -> None:
        if len(self.work.trials) == self._case < CASES:
            self.kept("stamps").append(loyal)
            self.work.trials.append(self._bot(self._case)[0])
            self.commit()

    def _next(self) -> None:
        if len(self.work.trials) > self._case:
            self.kept("passed").append(1)
            self.commit()
            if self._case == CASES:
                self.screen.focus(self._hopefuls.buttons[0])

    def _guess(self, guess: int) -> None:
        if self._case >= CASES and not self.done:
            self.kept("guesses").append(guess)
            self.commit()

    def _show(self) -> str:
        inspecting, stamped = self._case < CASES, len(self.work.trials) > self._case
        kit.show(self._stamps, inspecting and not stamped)
        kit.show(self._on, stamped)
        return self._show_bot(stamped) if inspecting else self._show_fan()

    def _show_bot(self, stamped: bool) -> str:
        three, trials = hopefuls_for(self.student.seed("case", self._case)), self.work.trials
        (loyal, repeated, _), picks = self._bot(self._case)
        seen = list(zip(PICKS, picks[: 2 + stamped], strict=False))
        self._hopefuls.show(three, [[tag for tag, pick in seen if pick == n] for n in range(STANDS)], False)
        hits = [stamp == row[0] for stamp, row in zip(self.kept("stamps"), trials, strict=True)]
        self._record.value = ticks(hits, CASES) + markup.html_of([inspected(trials)])
        self._face.value = robot(self._case, KINDS[loyal] if stamped else "?")
        if stamped:
            return opened(trials[self._case], self.kept("stamps")[self._case])
        first, second = (three[pick].name for pick in picks[:2])
        did = f"{first}, and **repeats**" if repeated else f"{first}, then **switches** to {second}"
        return f"Bot {self._case + 1} of {CASES} picks {did}. Loyal or random?"

    def _show_fan(self) -> str:
        three = hopefuls_for(self.student.seed("fan"))
        fan = Fan(self.work.seed, [each.name for each in three], self.kept("guesses"))
        self._hopefuls.show(
            three, [["Just picked"] * (fan.picks[-1:] == [n]) for n in range(STANDS)], not self.done
        )
        record: list[Block] = [fan.bars, inspected(self.work.trials)] if self.done else [fan.bars]
        self._record.value = ticks(fan.hits, HUNCHES) + markup.html_of(record)
        self._face.value = robot(CASES, "fan")
        return fan.words


ACTIVITY = Factory
