"""Checks for students' own functions. A simulation is judged by how it behaves, never by how it draws."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from dreamgames.classroom.model import Number, Verdict
from dreamgames.errors import brief

Function = Callable[..., Any]
Check = Callable[[Function], Verdict]
Chances = Mapping[int, Number]

CALLS = 4_000
# How often a right simulation fails.
FALSE_ALARM = 1e-7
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


@dataclass(frozen=True)
class Draws:
    """For a function of no arguments that should return each value with its chance.

    `blunders` are the chances that usual mistakes would give, each with what to say about it.
    """

    chances: Chances
    advice: str
    blunders: Sequence[tuple[Chances, str]] = ()

    def __call__(self, function: Function) -> Verdict:
        try:
            counts = Counter(_call(function) for _ in range(CALLS))
        except _Stop as stop:
            return stop.verdict
        if fits(counts, self.chances):
            return Verdict("right", f"In {CALLS:,} calls it behaved just as the real thing does.")
        if len(counts) == 1:
            return Verdict("wrong", "It gave the same answer every time. Do the random part inside it.")
        why = next((why for wrong, why in self.blunders if fits(counts, wrong)), self.advice)
        return Verdict("wrong", f"In {CALLS:,} calls it strayed further than luck can explain. {why}")


def computes(right: Function, cases: Sequence[tuple[object, ...]], advice: str, slack: float = 1e-6) -> Check:
    """For a function with no chance in it. A failure names the case, but not its answer."""

    def check(function: Function) -> Verdict:
        for case in cases:
            try:
                value = _call(function, *case)
            except _Stop as stop:
                return stop.verdict
            if abs(value - right(*case)) > slack:
                asked = ", ".join(brief(each, 70) for each in case)
                return Verdict("wrong", f"Given {asked} it returned {brief(value)}, which is off. {advice}")
        return Verdict("right", f"It got all {len(cases)} test cases right.")

    return check
