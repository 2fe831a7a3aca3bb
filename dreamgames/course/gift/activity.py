"""Place a gift, and watch where the spins pile up."""

from collections import Counter

from dreamgames.classroom.lessons.spins import Space, row_of, spin_of
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.student.challenge import WithChallenge
from dreamgames.classroom.student.props import Spinners, describe_move
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.gift.experiment import ROUNDS, SPINS
from dreamgames.course.gift.race import GIFT, GiftRace
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.wording import counted


class GiftShop(WithChallenge):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._farthest = max(Space(self.lesson.rules).moves)
        spaces: dict[int, str] = {space: str(space) for space in range(1, self._farthest + 1)}
        self._place = ButtonGroup(self.screen, "Put the gift on space", spaces, 0, self._put, "spaces")
        self._spinners, self._piles, self._scores = Spinners(student), kit.markup(), kit.markup()
        self._one = self.screen.button("Spin", lambda: self._spin(1), "primary spin repeat next", key="s")
        self._rest = self.screen.button("Finish the round", lambda: self._spin(SPINS), "small")
        self._placing = kit.column(kit.markup(tag("h4", "Put the gift on space…")), self._place.widget)
        self.lay_out(
            [self._spinners.widget, self._one, self._rest, self.status],
            [self._placing, self._piles, self._scores],
        )
        self.offer("the gift race", GiftRace(student))

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= ROUNDS * SPINS

    def _put(self, space: int) -> None:
        played, into = divmod(len(self.work.trials), SPINS)
        if not into and not self.done:
            self.kept("gifts")[played:] = [space]
        self.commit()

    def _spin(self, count: int) -> None:
        trials, gifts = self.work.trials, self.kept("gifts")
        if self.done:
            return
        if not gifts:
            raise LessonError("Put your gift on a space first.")
        if len(gifts) <= len(trials) // SPINS:
            gifts.append(gifts[-1])
        start = len(trials)
        trials += [
            row_of(self.student.spin("play", n)) for n in range(start, min(start + count, len(gifts) * SPINS))
        ]

        async def whirl() -> None:
            for index in range(start, len(trials)):
                await self._spinners.whirl(spin_of(trials[index]), 0.6 if count == 1 else 0.22)
                self._piles.value = self._heaps(index + 1)

        self.commit(whirl)

    def _heaps(self, spins: int) -> Markup:
        moves, gifts = [sum(row) for row in self.work.trials[:spins]], self.kept("gifts")
        landings, columns = Counter(moves), []
        for space in range(self._farthest + 1):
            count = landings[space]
            label = tag("span", space or "Start", GIFT if gifts[-1:] == [space] else "", css="dg-space")
            css = "dg-heap dg-latest" if moves[-1:] == [space] else "dg-heap"
            columns.append(tag("div", tag("b", count or ""), tag("i") * count, label, css=css))
        words = ", ".join(f"{landings[space]} on space {space}" for space in sorted(landings)) or "none yet"
        picture = tag("div", *columns, css="dg-heaps", role="img", aria_label=f"Landings: {words}")
        table = kit.table(Table(("Space", "Landings"), sorted(landings.items())), "Landings")
        return kit.scrolling(picture, "The path", "dg-tall") + kit.details("The same as a table", table)

    def _show(self) -> str:
        trials, gifts = self.work.trials, self.kept("gifts")
        played, into = divmod(len(trials), SPINS)
        hits = [
            sum(sum(row) == gift for row in trials[n * SPINS : (n + 1) * SPINS])
            for n, gift in enumerate(gifts)
        ]
        self._spinners.rest(spin_of(trials[-1]) if trials else ())
        self._piles.value = self._heaps(len(trials))
        self._place.set(gifts[-1] if gifts else 0)
        kit.show(self._placing, not into and not self.done)
        for button in (self._one, self._rest):
            kit.show(button, not self.done)
        begun = min(len(gifts), played + bool(into))
        self._scores.value = join(
            tag("p", tag("b", f"Round {n + 1}"), f", on space {gifts[n]}: {counted(hits[n], 'point')}")
            for n in range(begun)
        )
        if not into and len(gifts) > played:
            return f"Your gift is on space {gifts[-1]}. Spin to begin round {played + 1}."
        if not trials:
            return "Put your gift on a space, then spin."
        spin = spin_of(trials[-1])
        words = describe_move(spin)
        if spin.steps == gifts[-1]:
            words += " A point!"
        if into:
            return f"{words} Spin {into} of {SPINS}."
        if self.done:
            return f"{words} The shop is shut: **{counted(sum(hits), 'point')}** in {len(trials)} spins."
        return f"{words} Round {played} is over, with {counted(hits[-1], 'point')}. Move the gift, or spin."


ACTIVITY = GiftShop
