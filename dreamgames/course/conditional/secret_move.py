"""The challenge: buy clues about a hidden spin, watch the sample space shrink, and guess the move."""

from functools import partial
from statistics import median_low

from dreamgames.classroom.lessons.spins import Event, Space, number_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.session import StudentSession
from dreamgames.engine.spinners import Spin
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

ROUNDS, PRIZE = 5, 6


def clues_for(space: Space) -> list[tuple[str, Event]]:
    middle = median_low(spin.steps for spin in space.cells)
    return [
        ("Did the game clock move forward?", lambda spin: spin.tick == 1),
        (f"Is the move more than {middle}?", lambda spin: spin.steps > middle),
        ("Is the move even?", lambda spin: spin.steps % 2 == 0),
        ("Are the two faces the same?", lambda spin: spin.left == spin.right),
        ("Does a spinner show 1 or 2?", lambda spin: any(number_of(face) in (1, 2) for face in spin)),
    ]


class SecretMove(Activity):
    """It keeps which `secret` this is, the `clues` bought, the `guess`, the `points` and the `best`."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen, self._space = self.screen, Space(self.lesson.rules)
        self._clues = clues_for(self._space)
        self._asks = [
            screen.button(words, partial(self._ask, index), "small")
            for index, (words, _) in enumerate(self._clues)
        ]
        guesses = (
            screen.button(str(move), partial(self._guess, move), name=f"Guess a move of {move}")
            for move in self._space.moves
        )
        self._guessing = kit.column(
            kit.row(*self._asks, css="choice"),
            kit.markup(tag("h4", "I guess that the move is…")),
            kit.row(*guesses, css="choice spaces"),
        )
        self._next = screen.button("Next secret spin", self._go_on, "primary next")
        self._grid = kit.markup()
        self.lay_out([self.status, self._guessing, self._next], [self._grid])

    @property
    def done(self) -> bool:
        return len(self.kept("points")) >= ROUNDS

    @property
    def _secret(self) -> Spin:
        return self.student.spin("secret", sum(self.kept("secret")))

    @property
    def _prize(self) -> int:
        return PRIZE - len(self.kept("clues"))

    def _ask(self, index: int) -> None:
        if index not in self.kept("clues") and not self.kept("guess"):
            self.kept("clues").append(index)
            self.commit()

    def _guess(self, move: int) -> None:
        if not self.kept("guess"):
            self.kept("guess").append(move)
            self.kept("points").append(self._prize if move == self._secret.steps else 0)
            if self.done:
                self.kept("best")[:] = [max([sum(self.kept("points")), *self.kept("best")])]
            self.commit()

    def _go_on(self) -> None:
        if self.kept("guess"):
            if self.done:
                self.kept("points").clear()
            self.kept("secret")[:] = [sum(self.kept("secret")) + 1]
            self.kept("clues").clear()
            self.kept("guess").clear()
            self.commit()

    def _show(self) -> str:
        secret, guess, points = self._secret, self.kept("guess"), self.kept("points")
        bought = [clue for index in self.kept("clues") for clue in self._clues[index : index + 1]]

        def fits(spin: Spin) -> bool:
            return all(event(spin) == event(secret) for _, event in bought)

        left = counted(self._space.ways(fits), "possible outcome")
        grid = self._space.grid(left, cell=lambda spin: spin.steps if fits(spin) else "·")
        told = [f"{words} **{'Yes' if event(secret) else 'No'}.**" for words, event in bought]
        self._grid.value = markup.html_of(
            [grid, " ".join(told) or "The grid shows the move for each outcome."]
        )
        for index, button in enumerate(self._asks):
            kit.show(button, index not in self.kept("clues"))
        kit.show(self._guessing, not guess)
        kit.show(self._next, bool(guess))
        self._next.description = "Play again" if self.done else "Next secret spin"
        if not guess:
            news = (
                f"{told[-1]} That leaves {left}."
                if told
                else f"Spin {len(points) + 1} of {ROUNDS} is secret."
            )
            return f"{news} A right guess wins **{counted(self._prize, 'point')}**. Each question costs 1."
        verdict = "Right!" if guess[0] == secret.steps else "Not this time."
        said = f"**{verdict}** It was {secret.left} and {secret.right}: a move of {secret.steps}."
        score = counted(sum(points), "point")
        if self.done:
            return f"{said} You finish with **{score}**. Your best score is {sum(self.kept('best'))}."
        return f"{said} You have {score}."
