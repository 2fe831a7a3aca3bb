"""Checks for students' own functions. A simulation is judged by how it behaves, never by how it draws."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from dreamgames.classroom.questions.model import Number, Verdict
from dreamgames.errors import brief

Function = Callable[..., Any]
Check = Callable[[Function], Verdict]
Chances = Mapping[int, Number]

CALLS = 4_000
# How often a right simulation fails.
FALSE_ALARM = 1e-7
# How often a listed blunder passes, and the most calls that are spent on ruling one out.
_MISS, MOST_CALLS = 1e-4, 150_000
_FEWEST_EXPECTED = 25
UNWRITTEN = Verdict("unread", "It returns nothing yet. Write your code in place of the dots.")


class _Stop(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def _call(function: Function, *arguments: object) -> Any:
    try:
        value = function(*arguments)
    except Exception as problem:
        said = f"{type(problem).__name__}: {str(problem)[:200]}"
        raise _Stop(Verdict("wrong", f"It stopped with an error. {said}")) from None
    if value is None or value is Ellipsis:
        raise _Stop(UNWRITTEN)
    if not isinstance(value, Real | np.bool_) or not math.isfinite(value):
        raise _Stop(Verdict("wrong", f"It should return a number, or True or False, not {brief(value)}."))
    return value


def fits(counts: Mapping[Any, int], chances: Chances) -> bool:
    """A chi-squared test, with rare values grouped so that the approximation holds."""
    from scipy.special import chdtrc

    if any(not chances.get(value) for value in counts):
        return False
    calls, groups = sum(counts.values()), [[0.0, 0.0]]
    for value in sorted(chances):
        if groups[-1][1] >= _FEWEST_EXPECTED:
            groups.append([0, 0])
        groups[-1][0] += counts.get(value, 0)
        groups[-1][1] += calls * float(chances[value])
    if len(groups) > 1 and groups[-1][1] < _FEWEST_EXPECTED:
        groups[-2:] = [[a + b for a, b in zip(*groups[-2:], strict=True)]]
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in groups)
    return len(groups) == 1 or bool(chdtrc(len(groups) - 1, statistic) > FALSE_ALARM)


def _evidence(counts: Mapping[Any, float], one: Chances, other: Chances) -> float:
    """The logarithm of how much likelier `one` makes these counts than `other` does."""
    if not all(one.get(value) for value in counts):
        return -math.inf
    return sum(count * math.log(one[value] / other[value]) for value, count in counts.items())


@dataclass(frozen=True)
class Draws:
    """For a function of no arguments that should return each value with its chance.

    `blunders` are the chances that usual mistakes would give, each with what to say about it. One that is
    close to the right chances gets more calls, until they rule it in or out (Wald's sequential test).
    """

    chances: Chances
    advice: str
    blunders: Sequence[tuple[Chances, str]] = ()

    def __call__(self, function: Function) -> Verdict:
        try:
            return self._judge(function)
        except _Stop as stop:
            return stop.verdict

    def _judge(self, function: Function) -> Verdict:
        counts = Counter(_call(function) for _ in range(CALLS))
        suspects = [wrong for wrong, _ in self.blunders if self._differs_from(wrong)]
        while fits(counts, self.chances):
            evidence = [_evidence(counts, wrong, self.chances) for wrong in suspects]
            if any(each > -math.log(FALSE_ALARM) for each in evidence):
                break
            suspects = [
                wrong for wrong, each in zip(suspects, evidence, strict=True) if each > math.log(_MISS)
            ]
            if counts.total() >= MOST_CALLS or not any(map(self._can_rule_out, suspects)):
                return self._passed(counts.total(), is_sure=not suspects)
            counts.update(_call(function) for _ in range(CALLS))
        return self._failed(counts)

    def _differs_from(self, wrong: Chances) -> bool:
        return any(abs(float(wrong.get(value, 0) - chance)) > 1e-9 for value, chance in self.chances.items())

    def _can_rule_out(self, wrong: Chances) -> bool:
        expected = {value: MOST_CALLS * float(chance) for value, chance in self.chances.items() if chance}
        likely = {value: count for value, count in expected.items() if count > 1e-3}
        return _evidence(likely, wrong, self.chances) < math.log(_MISS)

    def _passed(self, calls: int, is_sure: bool) -> Verdict:
        said = f"In {calls:,} calls, its results matched the exact probabilities."
        if not is_sure:
            said += f" One usual mistake is too small to see here, so read your code again. {self.advice}"
        return Verdict("right", said)

    def _failed(self, counts: Counter[Any]) -> Verdict:
        if len(counts) == 1:
            return Verdict("wrong", "It gave the same answer every time. Do the random part inside it.")
        matches = [
            (sum(count * math.log(wrong[value]) for value, count in counts.items()), why)
            for wrong, why in self.blunders
            if fits(counts, wrong)
        ]
        why = max(matches)[1] if matches else self.advice
        said = f"In {counts.total():,} calls, its results were too far from the exact probabilities."
        return Verdict("wrong", f"{said} {why}")


def computes(
    right: Function,
    cases: Sequence[tuple[object, ...]],
    advice: str,
    slack: float = 1e-6,
    *,
    also_right: Sequence[Function] = (),
    blunders: Sequence[tuple[Function, str]] = (),
) -> Check:
    """For a function with no chance in it. A failure names the case, but not its answer.

    `also_right` are other right methods. `blunders` are usual wrong ones, each with what to say about it.
    """

    def check(function: Function) -> Verdict:
        try:
            # A student's function may change the lists that it is given.
            results = [(case, _call(function, *deepcopy(case))) for case in cases]
        except _Stop as stop:
            return stop.verdict

        def misses(method: Function) -> list[tuple[tuple[object, ...], Any]]:
            return [(case, value) for case, value in results if abs(value - method(*case)) > slack]

        if not all(map(misses, (right, *also_right))):
            return Verdict("right", f"It got all {len(cases)} test cases right.")
        case, value = misses(right)[0]
        asked = ", ".join(brief(each, 70) for each in case)
        why = next((why for wrong, why in blunders if not misses(wrong)), advice)
        return Verdict("wrong", f"Given {asked} it returned {brief(value)}, which is not right. {why}")

    return check
