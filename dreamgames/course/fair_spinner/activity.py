"""Inspect a box of spinners against a robot, and then test a real one."""

from collections.abc import Sequence
from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Grid
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import Spinners, seconds, ticks
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.fair_spinner.chi_square import SpinnerTest
from dreamgames.course.fair_spinner.class_test import conclusion, score_grid
from dreamgames.course.fair_spinner.experiment import Kind, row_of
from dreamgames.course.fair_spinner.inspection import CALLS, box_of_spinners, revealed, standing
from dreamgames.engine.spinners import CLOCK
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import frames


class Inspector(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen = self.screen
        self._test = test = SpinnerTest(self.lesson.rules)
        self._box = box_of_spinners(test, student.seed("box"))
        self._spinners = Spinners(student, test.side)
        self._spin = screen.button("", self._spin_next, "primary spin next", key="s")
        calls = (
            screen.button(name, partial(self._call, call), "primary next", key=name[0].lower())
            for call, name in enumerate(CALLS)
        )
        self._calling = kit.row(*calls, css="choice")
        self._begin_own = screen.button("Test a real spinner (optional)", self._begin_own_test, "next")
        faces = (
            screen.button(
                test.names[place],
                partial(self._record, place),
                "repeat face next",
                key=str(face)[0] if face == CLOCK or face < 10 else "",
            )
            for place, face in enumerate(test.faces)
        )
        self._recording = kit.row(*faces, css="choice")
        self._undo = screen.button("Undo", self._take_back, "small repeat", key="backspace")
        self._tally, self._sheet = kit.markup(), kit.markup()
        buttons = [self._spin, self._calling, self._begin_own, self._recording, self._undo]
        self.lay_out([self._spinners.widget, *buttons, self.status], [self._tally, self._sheet])

    @property
    def done(self) -> bool:
        return len(self.kept("calls")) >= len(self._box)

    @property
    def _awaits_call(self) -> bool:
        return len(self.kept("spun")) > len(self.kept("calls"))

    def _spin_next(self) -> None:
        if self._awaits_call or self.done:
            return
        spins = self._box[len(self.kept("spun"))].spins
        self.kept("spun").append(1)

        async def pile_up() -> None:
            self._tally.value = self._piles([])
            await self._spinners.whirl([self._test.faces[spins[-1]]], 0.5)
            async for progress in frames(seconds(self.screen, 1)):
                self._tally.value = self._piles(spins[: round(progress * len(spins))])

        self.commit(pile_up)

    def _call(self, call: int) -> None:
        if self._awaits_call:
            self.kept("calls").append(call)
            self._save()

    def _begin_own_test(self) -> None:
        self.kept("testing_own")[:] = [1]
        self.commit()
        self.screen.focus(self._recording.children[0])

    def _record(self, face: int) -> None:
        if self.done and len(self.kept("own")) < self._test.spins:
            self.kept("own").append(face)
            self._save()

    def _take_back(self) -> None:
        del self.kept("own")[-1:]
        self._save()

    def _save(self) -> None:
        self.work.trials = [suspect.row for suspect in self._box[: len(self.kept("calls"))]]
        if len(own := self.kept("own")) == self._test.spins:
            self.work.trials.append(row_of(self._test, Kind.OWN, own))
        self.commit()

    def _piles(self, spins: Sequence[int]) -> Markup:
        """A counter for each spin, piled above its face, with a line at the expected count."""
        piles = []
        for face, (name, expected) in enumerate(zip(self._test.names, self._test.expected, strict=True)):
            count = spins.count(face)
            counters = tag("span", tag("i") * count, css="dg-counters", style=f"--expected:{expected}")
            said = tag("span", f"{name}: count {count}, expected {expected}.", css="dg-unseen")
            piles.append(
                tag(
                    "li",
                    said,
                    tag("div", count if spins else "", counters, tag("b", name), aria_hidden="true"),
                )
            )
        key = tag("p", "The dashed line shows the expected count.", css="dg-soft")
        return tag("ul", *piles, css="dg-piles", aria_label="The tally") + key

    def _report(self) -> Markup:
        calls = self.kept("calls")
        box = self._box[: len(calls)]
        robot = [self._test.rejects(suspect.counts) for suspect in box]
        inspectors = {"You": [bool(call) for call in calls], "The robot": robot}
        truths = [suspect.loaded for suspect in box]
        if not self.done:
            marks = {
                name: ticks(
                    [call == truth for call, truth in zip(said, truths, strict=True)], len(self._box), name
                )
                for name, said in inspectors.items()
            }
            return tag("div", *(tag("div", tag("h4", name), marks[name]) for name in marks), css="dg-rivals")
        rows = []
        for name, said in inspectors.items():
            pairs = list(zip(truths, said, strict=True))
            rows.append((name, str(pairs.count((False, True))), str(pairs.count((True, False)))))
        header = ("", "Fair, but called loaded", "Loaded, but called fair")
        return markup.html_of([Grid("Two kinds of error", header, tuple(rows))])

    def _show(self) -> str:
        testing_own = bool(self.kept("testing_own"))
        kit.show(self._spinners.widget, not testing_own)
        kit.show(self._spin, not self._awaits_call and not self.done)
        kit.show(self._calling, self._awaits_call)
        kit.show(self._begin_own, self.done and not testing_own)
        kit.show(self._recording, testing_own and len(self.kept("own")) < self._test.spins)
        kit.show(self._undo, self.kept("own"))
        return self._show_own_test() if testing_own else self._show_box()

    def _show_box(self) -> str:
        test, calls, spun = self._test, self.kept("calls"), len(self.kept("spun"))
        spins = self._box[spun - 1].spins if spun else []
        self._spin.description = f"Spin spinner {len(calls) + 1}"
        self._spinners.rest([test.faces[face] for face in spins[-1:]])
        self._tally.value, self._sheet.value = self._piles(spins), self._report()
        if not spun:
            return f"The box holds {len(self._box)} spinners. One press spins a spinner {test.spins} times."
        suspect = self._box[spun - 1]
        if self._awaits_call:
            counts = ", ".join(map(str, suspect.counts))
            return f"The counts of spinner {spun} are {counts}. **Is it fair or loaded?**"
        return f"{revealed(test, suspect, calls[-1])} {standing(test, self._box, calls)}"

    def _show_own_test(self) -> str:
        test, own = self._test, self.kept("own")
        self._tally.value, self._sheet.value = self._piles(own), self._report()
        if not own:
            dice = " On a die, a 6 is the clock face." if test.is_like_a_die else ""
            return f"Spin a **real** spinner {test.spins} times. Press each face that you get.{dice}"
        if len(own) < test.spins:
            return f"Spin {len(own)} of {test.spins}: **{test.faces[own[-1]]}**."
        counts = row_of(test, Kind.OWN, own)[1:]
        self._sheet.value = markup.html_of([score_grid(test, counts, "Your real spinner")])
        return f"{conclusion(test, counts)}"


ACTIVITY = Inspector
