"""Forge a list of spins, face the detective, and unmask a spinner."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from dreamgames.classroom.lessons.spins import number_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Grid
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import Spinners, faces_row
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.fake_spins.experiment import (
    MASK_FACES,
    MASKS,
    MOST_PEEKS,
    PEEK,
    SPINS,
    longest_drought,
    rows_of,
    side_of,
)
from dreamgames.engine.spinners import CLOCK, Face, rank
from dreamgames.render.html import Markup
from dreamgames.widgets import kit
from dreamgames.wording import counted


def _clues(faces: Sequence[Face]) -> tuple[int, int, int]:
    clocks = [face == CLOCK for face in faces]
    return sum(clocks), longest_drought(clocks), sum(one == other for one, other in pairwise(faces))


class Forger(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen, self._side = self.screen, side_of(self.lesson.rules)
        self._spinners = Spinners(student, self._side)
        keys = [
            screen.button(
                str(face).capitalize(),
                partial(self._forge, face),
                "repeat face",
                key=str(face)[0] if face == CLOCK or face < 10 else "",
            )
            for face in sorted(set(self.lesson.rules.spinners[self._side]), key=rank)
        ]
        self._forging = kit.row(
            *keys, screen.button("Rub out", self._rub_out, "small repeat", key="backspace"), css="choice"
        )
        self._spinning = kit.column(
            screen.button("Spin", partial(self._spin, 1), "primary spin repeat next", key="s"),
            screen.button("Spin ten", partial(self._spin, 10), "small"),
        )
        self._peek = screen.button(f"Spin it {PEEK} times", self._peek_more, "primary next")
        names = (
            screen.button(counted(clocks, "clock face"), partial(self._name, clocks), "small next")
            for clocks in MASKS
        )
        self._naming = kit.row(*names, css="choice naming")
        self._lists, self._masked = kit.markup(), kit.markup()
        self.lay_out(
            [self._spinners.widget, self._forging, self._spinning, self._peek, self._naming, self.status],
            [self._lists, self._masked],
            "forger",
        )

    @property
    def done(self) -> bool:
        return bool(self.kept("named"))

    def _faces(self, name: str) -> list[Face]:
        return [number or CLOCK for number in self.kept(name)]

    def _forge(self, face: Face) -> None:
        if len(self.kept("forged")) < SPINS:
            self.kept("forged").append(number_of(face))
            self.commit()

    def _rub_out(self) -> None:
        if not self.kept("real"):
            del self.kept("forged")[-1:]
            self.commit()

    def _spin(self, count: int) -> None:
        real, start = self.kept("real"), len(self.kept("real"))
        real += [
            number_of(self.student.spin("play", n)[self._side])
            for n in range(start, min(SPINS, start + count))
        ]
        forged, faces = ([face == CLOCK for face in self._faces(name)] for name in ("forged", "real"))
        self.work.trials = rows_of(forged, True) + rows_of(faces, False)

        async def whirl() -> None:
            for index in range(start, len(real)):
                await self._spinners.whirl([real[index] or CLOCK], 0.5 if count == 1 else 0.18)
                self._lists.value = self._both(index + 1)

        self.commit(whirl)

    def _peek_more(self) -> None:
        seen, clocks = self.kept("masked"), self._mask
        for index in range(len(seen), min(MOST_PEEKS, len(seen) + PEEK)):
            seen.append(int(self.student.draw("masked", index, MASK_FACES) >= clocks))
        self.commit()

    @property
    def _mask(self) -> int:
        return MASKS[self.student.draw("mask", 0, len(MASKS))]

    def _name(self, clocks: int) -> None:
        if not self.done:
            self.kept("named").append(clocks)
            self.commit()

    def _both(self, spins: int) -> Markup:
        forgery = faces_row("Your fake spins", self._faces("forged"), SPINS)
        return forgery + faces_row("The real spins", self._faces("real")[:spins], SPINS)

    def _detective(self) -> tuple[str, Grid]:
        forged, real = _clues(self._faces("forged")), _clues(self._faces("real"))
        # Droughts vary about twice as much as repeats do.
        caught = forged[1] / 2 + forged[2] < real[1] / 2 + real[2]
        verdict = (
            "**Caught!** The detective chose your list. Fake lists often have short gaps and few repeats."
            if caught
            else "**You tricked the detective!** Your list has enough gaps and repeats to look real."
        )
        header = ("", "Clock faces", "Longest gap", "Same face repeated")
        return verdict, Grid(
            "The detective’s notebook", header, (("Fake", *map(str, forged)), ("Real", *map(str, real)))
        )

    def _show(self) -> str:
        forged, real, seen = self._faces("forged"), self._faces("real"), self.kept("masked")
        masked = len(real) >= SPINS
        self._spinners.curtain = float(masked)
        self._spinners.rest(real[-1:])
        self._lists.value = self._both(SPINS)
        kit.show(self._forging, len(forged) < SPINS)
        kit.show(self._spinning, len(forged) >= SPINS and not masked)
        kit.show(self._peek, masked and not self.done and len(seen) < MOST_PEEKS)
        kit.show(self._naming, seen and not self.done)
        if len(forged) < SPINS:
            so_far = (
                f"You wrote a **{forged[-1]}**. Write {SPINS - len(forged)} more."
                if forged
                else "Do not spin yet. Invent the results."
            )
            return f"{so_far} Use the buttons, or the number keys and C."
        if not masked:
            return (
                f"You spun a **{real[-1]}**. Spin {SPINS - len(real)} more."
                if real
                else "Your fake list is ready. Now make real spins."
            )
        verdict, notebook = self._detective()
        clocks = seen.count(0)
        self._masked.value = markup.html_of([notebook, verdict] if seen else [notebook])
        if not seen:
            return (
                f"{verdict} Now a new spinner is hidden. "
                f"It has {MASK_FACES} faces, and 1, 2 or 3 of them are clock faces. Find out how many."
            )
        evidence = f"The hidden spinner showed **{counted(clocks, 'clock face')} in {len(seen)} spins**."
        if not self.done:
            return f"{evidence} How many of its {MASK_FACES} faces are clock faces?"
        right = self.kept("named")[0] == self._mask
        return (
            f"{evidence} It has **{counted(self._mask, 'clock face')}**. "
            f"{'You are right!' if right else 'Your answer was wrong. More spins give a better estimate.'}"
        )


ACTIVITY = Forger
