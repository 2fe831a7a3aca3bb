"""Guess what three masked judges picked, and then do it again."""

from dreamgames.classroom.student.challenge import WithChallenge
from dreamgames.classroom.student.props import THEME, Hopefuls, hopefuls_for, ticks
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.mind_readers.challenge import Search
from dreamgames.course.mind_readers.experiment import GUESSES, JUDGES, STAR, TESTS
from dreamgames.course.mind_readers.masks import mask
from dreamgames.engine.heartthrob import STANDS
from dreamgames.render.html import join, tag
from dreamgames.widgets import kit

NAMES = ("Judge Fox", "Judge Owl", "Judge Cat")


class Judges(WithChallenge):
    """After a round's last guess the table stays as it is, until the student asks for the next round."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._hopefuls, self._sheet = Hopefuls(self.screen, self._guess), kit.markup()
        self._on = self.screen.button("Next round", self._deal, "primary next")
        self._face = kit.markup()
        self.lay_out(
            [kit.row(self._face, self.status, css="speaker"), self._on, self._sheet], [self._hopefuls.widget]
        )
        self.offer("Find the real mind reader", Search(student))

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= TESTS

    @property
    def _round_over(self) -> bool:
        return len(self.kept("guesses")) >= JUDGES * (len(self.kept("dealt")) + 1)

    def _pick(self, index: int) -> int:
        return self.student.draw("pick", index, STANDS)

    def _hits(self) -> list[bool]:
        return [guess == self._pick(index) for index, guess in enumerate(self.kept("guesses"))]

    def _guess(self, guess: int) -> None:
        if not self._round_over:
            self.kept("guesses").append(guess)
            if len(self.kept("guesses")) % GUESSES == 0:
                self.work.trials.append((sum(self._hits()[-GUESSES:]),))
            self.commit()

    def _deal(self) -> None:
        if self._round_over and not self.done:
            self.kept("dealt").append(1)
            self.commit()
            self.screen.focus(self._hopefuls.buttons[0])

    def _show(self) -> str:
        hits, dealt = self._hits(), len(self.kept("dealt"))
        test, stage = divmod(dealt, GUESSES // JUDGES)
        three = hopefuls_for(self.student.seed("test", test), stage + 1)
        shown = range(dealt * JUDGES, len(hits))
        tags = [[NAMES[n % JUDGES] for n in shown if self._pick(n) == stand] for stand in range(STANDS)]
        self._hopefuls.show(three, tags, not self._round_over)
        self._face.value = mask((len(hits) - self._round_over) % JUDGES)
        tested = len(hits) == (test + 1) * GUESSES
        self._on.description = "Take the test again" if tested else "Next round"
        kit.show(self._on, self._round_over and not self.done)
        sheets = [hits[n * GUESSES : (n + 1) * GUESSES] for n in range(test + 1)]
        self._sheet.value = join(
            tag("h4", f"Test {n}: {sum(sheet)} right") + ticks(sheet, GUESSES)
            for n, sheet in enumerate(sheets, 1)
        )
        words = f"Round {stage + 1}: the {THEME.rounds[stage].lower()}."
        if shown:
            words = (
                f"{NAMES[shown[-1] % JUDGES]} picked {three[self._pick(shown[-1])].name}. "
                f"{'You were right!' if hits[-1] else 'Not this time.'}"
            )
        if tested:
            score = sum(sheets[-1])
            return (
                f"{words} **You scored {score} out of {GUESSES}.** "
                f"{'You are a mind reader!' if score >= STAR else 'No prize this time.'}"
            )
        return words if self._round_over else f"{words} **Who did {NAMES[len(hits) % JUDGES]} pick?**"


ACTIVITY = Judges
