"""The warm-up and the prediction."""

from dreamgames.classroom import markup
from dreamgames.classroom.lessons.fake_spins import side_of
from dreamgames.classroom.student.props import Hopefuls, Spinners, hopefuls_for, spin_words
from dreamgames.classroom.student.session import LessonStep, StudentSession, note, text_box
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup

_FORMATS = {
    "chance": "A fraction, a decimal or a percentage",
    "turns": "A number of turns",
    "cards": "A number of cards",
}


class WarmUp(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._tries, self._task = 0, student.task()
        self._said = kit.html(note(self.lesson.warm_up), "status")
        if self.lesson.number in (6, 7):
            self._three, self._hopefuls = (
                hopefuls_for(student.seed("warm-up")),
                Hopefuls(self.screen, self._guess),
            )
            self._hopefuls.show(self._three)
            toy = [self._hopefuls.widget]
        else:
            self._side = side_of(self.lesson.rules) if self.lesson.number == 2 else None
            self._spinners = Spinners(student, self._side)
            toy = [
                self._spinners.widget,
                self.screen.button("Spin", self._spin, "primary spin repeat next", key="s"),
            ]
        story = kit.html(markup.html_of(self.lesson.hook), "half story")
        self.widget = kit.row(story, kit.column(*toy, self._said, css="half card"), css="halves")

    def draw(self) -> None:
        if self.lesson.number not in (6, 7):
            self._spinners.rest()

    def _say(self, words: str) -> None:
        self._said.value = note(words)
        self.screen.announce(markup.plain(words))

    def _spin(self) -> None:
        self._tries += 1
        spin, side = self.student.spin("warm-up", self._tries), self._side

        async def whirl() -> None:
            await self._spinners.whirl(spin if side is None else [spin[side]])
            self._say(spin_words(spin) if side is None else f"You spun a **{spin[side]}**.")

        self._task.start(whirl)

    def _guess(self, guess: int) -> None:
        self._tries += 1
        pick = self.student.draw("warm-up pick", self._tries, 3)
        self._hopefuls.show(self._three, [["Picked"] * (n == pick) for n in range(3)])
        self._say(
            f"The pick was **{self._three[pick].name}**. "
            f"{'You got it!' if guess == pick else 'Not this time.'}"
        )


class Predict(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        prediction = self.lesson.prediction
        options: dict[int | None, str] = dict(enumerate(prediction.options))
        self._hunch = ButtonGroup(self.screen, "Your hunch", options, None)
        self._number = text_box(
            self.screen, "Your prediction", self._lock, _FORMATS[self.lesson.experiment.unit]
        )
        self._button = self.screen.button("Lock in my prediction", self._lock, "primary")
        self._said = kit.html()
        self.widget = kit.column(
            kit.html(
                markup.html_of(
                    [
                        "Go with your gut. This is not marked, and a wrong prediction teaches you more "
                        "than a right one."
                    ]
                )
            ),
            kit.column(
                kit.html(f'<h3>Your hunch</h3><p class="dg-ask">{markup.inline(prediction.hunch)}</p>'),
                self._hunch.widget,
                css="card",
            ),
            kit.column(
                kit.html(
                    f'<h3>Put a number on it</h3><p class="dg-ask">{markup.inline(prediction.prompt)}</p>'
                ),
                kit.row(self._number, self._button, css="entry"),
                css="card",
            ),
            self._said,
        )

    def _lock(self) -> None:
        self.student.predict(self._hunch.value, self._number.value)
        self.draw()
        self.screen.announce(f"Locked: {self.work.prediction}. The other steps are open now.")

    def draw(self) -> None:
        locked = bool(self.work.prediction)
        if locked:
            self._hunch.set(self.work.hunch)
            self._number.value = self.work.prediction
        for widget in (self._number, *self._hunch.buttons.values()):
            widget.disabled = locked
        kit.show(self._button, not locked)
        self._said.value = (
            note(f"Locked: **{self.work.prediction}**. You will meet it again on the last chart.")
            if locked
            else '<p class="dg-soft">Locking it opens the rest of the lesson. It cannot be changed.</p>'
        )
