"""Checks for the functions that students write in the lessons' exercises."""

from collections.abc import Callable, Sequence
from typing import Any

from dreamgames.classroom.questions.model import Verdict
from dreamgames.lab.exact import distribution_check
from dreamgames.lab.exact.slips import Checked, Function, call_of, judged, number_from
from dreamgames.render.numbers import trimmed

Check = Callable[[Function], Verdict]
Chances = distribution_check.Chances


class Draws(distribution_check.Simulates):
    """For a simulation."""

    def __call__(self, function: Function) -> Verdict:
        checked = self.judge(function)
        return Verdict(checked.status, checked.message)


def by(judge: Callable[[Function], Checked]) -> Check:
    """A check that names a slip in the Python, where there is one, and otherwise says what `judge` says."""

    def check(function: Function) -> Verdict:
        checked = judged(function, judge)
        return Verdict(checked.status, checked.message)

    return check


def computes(
    right: Function,
    cases: Sequence[tuple[object, ...]],
    advice: str,
    slack: float = 1e-6,
    *,
    also_right: Sequence[Function] = (),
    blunders: Sequence[tuple[Function, str]] = (),
) -> Check:
    """For a function with no chance in it.

    `also_right` are other right methods. `blunders` are usual wrong ones, each with what to say about it.
    """

    def judge(function: Function) -> Checked:
        results = [(case, number_from(function, case)) for case in cases]

        def misses(method: Function) -> list[tuple[tuple[object, ...], Any]]:
            return [(case, value) for case, value in results if abs(value - method(*case)) > slack]

        if not all(map(misses, (right, *also_right))):
            return Checked("right", f"It got all {len(cases)} test cases right.")
        case, value = misses(right)[0]
        found, due = (trimmed(float(each), 7) for each in (value, right(*case)))
        why = next((why for wrong, why in blunders if not misses(wrong)), distribution_check.reminder(advice))
        return Checked(
            "wrong", f"{call_of(function, case)} returned {found}, but it should return {due}. {why}"
        )

    return by(judge)
