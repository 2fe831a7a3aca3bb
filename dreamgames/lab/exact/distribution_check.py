"""Whether a simulation has the right chances. It is judged by how it behaves, never by how it draws."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dreamgames.errors import brief
from dreamgames.lab.exact.slips import Checked, Function, call_of, judged, number_from
from dreamgames.render.numbers import Number, percent, trimmed

Chances = Mapping[Any, Number]

CALLS = 4_000
# How often a right simulation fails.
FALSE_ALARM = 1e-7
# How often a listed blunder passes, and the most calls that are spent on ruling one out.
_MISS, MOST_CALLS = 1e-4, 150_000
_FEWEST_EXPECTED = 25
_WATCHED_CALLS = 5


def check(chances: Chances, function: object) -> Checked:
    """With no list of blunders to go on, it looks out for the commonest: counting one too many or too few."""
    if not callable(function):
        return Checked(
            "unread", f"Give the function itself, with no brackets after it, not {brief(function)}."
        )
    shifted = [
        ({value + by: chance for value, chance in chances.items()}, why)
        for by, why in ((1, "Its results look 1 too large."), (-1, "Its results look 1 too small."))
    ]
    return Simulates(chances, "", [each for each in shifted if _can_rule_out(each[0], chances)]).judge(
        function
    )


def fits(counts: Mapping[Any, int], chances: Chances) -> bool:
    """A chi-squared test, with rare values grouped so that the approximation holds."""
    from scipy.special import chdtrc

    if any(not chances.get(value) for value in counts):
        return False
    groups = _groups(counts, chances)
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in groups)
    return len(groups) == 1 or bool(chdtrc(len(groups) - 1, statistic) > FALSE_ALARM)


def _groups(counts: Mapping[Any, int], chances: Chances) -> list[list[float]]:
    """The count that was seen and the one that was expected, for each group of values."""
    calls, groups = sum(counts.values()), [[0.0, 0.0]]
    for value in sorted(chances):
        if groups[-1][1] >= _FEWEST_EXPECTED:
            groups.append([0, 0])
        groups[-1][0] += counts.get(value, 0)
        groups[-1][1] += calls * float(chances[value])
    if len(groups) > 1 and groups[-1][1] < _FEWEST_EXPECTED:
        groups[-2:] = [[a + b for a, b in zip(*groups[-2:], strict=True)]]
    return groups


def _evidence(counts: Mapping[Any, float], one: Chances, other: Chances) -> float:
    """The logarithm of how much likelier `one` makes these counts than `other` does."""
    if not all(one.get(value) for value in counts):
        return -math.inf
    return sum(count * math.log(one[value] / other[value]) for value, count in counts.items())


def _can_rule_out(wrong: Chances, right: Chances) -> bool:
    expected = {value: MOST_CALLS * float(chance) for value, chance in right.items() if chance}
    likely = {value: count for value, count in expected.items() if count > 1e-3}
    return _evidence(likely, wrong, right) < math.log(_MISS)


@dataclass(frozen=True)
class Simulates:
    """For a function of no arguments that should return each value with its chance.

    `blunders` are the chances that usual mistakes would give, each with what to say about it. One that is
    close to the right chances gets more calls, until they rule it in or out (Wald's sequential test).
    """

    chances: Chances
    advice: str
    blunders: Sequence[tuple[Chances, str]] = ()

    def judge(self, function: Function) -> Checked:
        return judged(function, self._judge)

    def _judge(self, function: Function) -> Checked:
        counts = self._counts(function)
        suspects = [wrong for wrong, _ in self.blunders if self._differs_from(wrong)]
        is_fixed = sum(map(bool, self.chances.values())) == 1
        while fits(counts, self.chances):
            evidence = [_evidence(counts, wrong, self.chances) for wrong in suspects]
            if any(each > -math.log(FALSE_ALARM) for each in evidence):
                break
            suspects = [
                wrong for wrong, each in zip(suspects, evidence, strict=True) if each > math.log(_MISS)
            ]
            calls = counts.total()
            # Where all values but one are rare, a function that never gives them would fit too.
            has_seen_enough = is_fixed or (len(counts) > 1 and len(_groups(counts, self.chances)) > 1)
            if has_seen_enough and not suspects:
                return Checked("right", f"In {calls:,} calls, its results matched the exact probabilities.")
            if calls >= MOST_CALLS or (
                suspects and not any(_can_rule_out(s, self.chances) for s in suspects)
            ):
                return Checked(
                    "unread",
                    f"The check cannot tell whether it is right. In {calls:,} calls, a wrong function "
                    f"would give much the same results. Ask your teacher to read it. {self.advice}".strip(),
                )
            counts.update(self._counts(function))
        return self._failed(function, counts)

    def _counts(self, function: Function) -> Counter[Any]:
        """A float is taken for the exact value that it stands for."""
        found = Counter(number_from(function, watch=call < _WATCHED_CALLS) for call in range(CALLS))
        values, counts = sorted(self.chances), Counter[Any]()
        for result, count in found.items():
            near = values[min(bisect_left(values, float(result) - 1e-9), len(values) - 1)]
            counts[near if abs(float(near) - float(result)) <= 1e-9 else result] += count
        return counts

    def _differs_from(self, wrong: Chances) -> bool:
        return any(abs(float(wrong.get(value, 0) - chance)) > 1e-9 for value, chance in self.chances.items())

    def _failed(self, function: Function, counts: Counter[Any]) -> Checked:
        calls, call = counts.total(), call_of(function)
        matches = [
            (sum(count * math.log(wrong[value]) for value, count in counts.items()), why)
            for wrong, why in self.blunders
            if fits(counts, wrong)
        ]

        def surprise(value: Any) -> float:
            expected = calls * float(self.chances.get(value, 0))
            return abs(counts[value] - expected) / math.sqrt(expected + 1)

        impossible = [value for value, _ in counts.most_common() if not self.chances.get(value)]
        worst = impossible[0] if impossible else max(self.chances, key=surprise)
        shown, share, due = (
            trimmed(float(worst), 4),
            percent(counts[worst] / calls),
            self.chances.get(worst, 0),
        )
        if len(counts) == 1:
            (only,) = counts
            said = f"{call} gave the same answer, {trimmed(float(only), 4)}, in all {calls:,} calls."
        elif impossible:
            said = f"{call} returned {shown} in {share} of {calls:,} calls. That value cannot happen."
        else:
            said = f"{call} returned {shown} in {share} of {calls:,} calls. It should in {percent(due)}."
        if not matches:
            mean = sum(float(value) * count for value, count in counts.items()) / calls
            exact = sum(float(value) * float(chance) for value, chance in self.chances.items())
            said += f" Its mean was {mean:,.2f}, and the exact mean is {exact:,.2f}."
        return Checked("wrong", f"{said} {max(matches)[1] if matches else reminder(self.advice)}".strip())


def reminder(advice: str) -> str:
    """General advice must not pass for a diagnosis."""
    return advice and f"Here is the method again. {advice}"
