"""The warm-up and the prediction."""

from dreamgames.classroom.lessons.model import Toy
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.student.props import Hopefuls, Spinners, describe_warm_up, hopefuls_for
from dreamgames.classroom.student.session import LessonStep, StudentSession, text_box
from dreamgames.engine.spinners import Spin
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup

_FORMATS = {
    "chance": "A fraction, a decimal or a percentage",
    "turns": "A number of turns",
    "cards": "A number of cards",
}


def warm_up(student: StudentSession) -> LessonStep:
    if isinstance(toy := student.lesson.toy, Toy):
        return _OwnWarmUp(student, toy)
    return _GuessingWarmUp(student) if student.lesson.toy == "hopefuls" else _SpinningWarmUp(student)


class _WarmUp(LessonStep):
    """The story, beside something to play with."""

    def _lay_out(self, *toy: kit.Widget) -> None:
        self._tries = 0
        self._said = kit.markup(note(self.lesson.warm_up), "status")
        story = kit.markup(markup.html_of(self.lesson.hook), "half story")
        self.widget = kit.row(story, kit.column(*toy, self._said, css="half card"), css="halves")

    def _say(self, words: str) -> None:
        self._said.value = note(words)
        self.screen.announce(markup.plain(words))


class _SpinningWarmUp(_WarmUp):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._side = {"left spinner": 0, "right spinner": 1}.get(str(self.lesson.toy))
        self._spinners, self._task = Spinners(student, self._side), student.task()
        self._spins: list[Spin] = []
        spin = self.screen.button("Spin", self._spin, "primary spin repeat next", key="s")
        self._lay_out(self._spinners.widget, spin)

    def draw(self) -> None:
        self._spinners.rest()

    def _spin(self) -> None:
        spin, side = self.student.spin("warm-up", len(self._spins) + 1), self._side
        self._spins.append(spin)
        words = (
            describe_warm_up(self.lesson.number, self._spins)
            if side is None
            else f"You spun a **{spin[side]}**."
        )

        async def whirl() -> None:
            await self._spinners.whirl(spin if side is None else [spin[side]])
            self._say(words)

        self._task.start(whirl)


class _OwnWarmUp(_WarmUp):
    def __init__(self, student: StudentSession, toy: Toy) -> None:
        super().__init__(student)
        self._toy, self._picture = toy, kit.markup()
        self._lay_out(self._picture, self.screen.button(toy.button, self._press, "primary repeat next"))

    def draw(self) -> None:
        block, self._words = self._toy.after(self.student.seed("warm-up"), self._tries)
        self._picture.value = markup.html_of([block])

    def _press(self) -> None:
        self._tries += 1
        self.draw()
        self._say(self._words)


class _GuessingWarmUp(_WarmUp):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._three = hopefuls_for(student.seed("warm-up"))
        self._hopefuls = Hopefuls(self.screen, self._guess)
        self._hopefuls.show(self._three)
        self._lay_out(self._hopefuls.widget)

    def draw(self) -> None:
        """The last guess stays on show."""

    def _guess(self, guess: int) -> None:
        self._tries += 1
        pick = self.student.draw("warm-up pick", self._tries, 3)
        self._hopefuls.show(self._three, [["Picked"] if n == pick else [] for n in range(3)])
        verdict = "You guessed right!" if guess == pick else "Not this time."
        self._say(f"The pick was **{self._three[pick].name}**. {verdict}")


def _ask(title: str, prompt: str) -> kit.Widget:
    return kit.markup(tag("h3", title) + tag("p", markup.inline(prompt), css="dg-ask"))


class Predict(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        prediction = self.lesson.prediction
        options: dict[int | None, str] = dict(enumerate(prediction.options))
        self._hunch = ButtonGroup(self.screen, "Your hunch", options, None)
        self._number = text_box(
            self.screen, "Your prediction", self._lock, _FORMATS.get(self.lesson.experiment.unit, "A number")
        )
        self._button = self.screen.button("Lock in my prediction", self._lock, "primary")
        self._said = kit.markup()
        intro = "Say what you think now, without calculating. This is not marked, so it is fine to be wrong."
        entry = kit.row(self._number, self._button, css="entry")
        self.widget = kit.column(
            kit.markup(markup.html_of([intro])),
            kit.column(_ask("Your hunch", prediction.hunch), self._hunch.widget, css="card"),
            kit.column(_ask("Predict a number", prediction.prompt), entry, css="card"),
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
            note(f"Locked: **{self.work.prediction}**. You will see it again on the last chart.")
            if locked
            else tag("p", "Locking it opens the rest of the lesson. It cannot be changed.", css="dg-soft")
        )
