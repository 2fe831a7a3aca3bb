"""A question whose answer is a number. The verdict depends on the value, and not on how it was written."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from dreamgames.classroom.questions.model import (
    RIGHT,
    WRONG,
    LessonError,
    Mistake,
    Number,
    NumberInput,
    Question,
    Unit,
    Verdict,
    made,
)
from dreamgames.classroom.questions.typed_numbers import (
    Bound,
    TypedNumber,
    as_typed,
    chances_among,
    is_simple_fraction,
    meanings,
    shown,
    without_bound,
)
from dreamgames.render.numbers import decimal, percent
from dreamgames.wording import name_key

_NOISE = 1e-9
# A float's own error grows with its size, but never lets in the next whole number.
_MOST_NOISE = 1e-6


@dataclass(frozen=True, kw_only=True)
class NumberQuestion(Question):
    answer: Number
    unit: Unit = "chance"
    # What other right methods give, and the significant figures that a rounded reply needs.
    also_right: tuple[Number, ...] = ()
    figures: int = 2
    # For an estimate: any reply that is this near to the answer, or within this share of it, is right too.
    within: Number = 0
    within_share: Number = 0
    # For a key that is itself rounded: what a 1 is worth in its last digit.
    rounded_to: Number = 0
    # For the edge of a region, which may be given as "X ≥ 10".
    bound: Bound | None = None
    # For a bare key of 0 or 1, which may be a count or a probability.
    takes_percent: bool = False

    @property
    def input(self) -> NumberInput:
        return NumberInput(
            self._advice, "Fraction, decimal or percentage" if self.unit == "chance" else "A number"
        )

    @cached_property
    def key(self) -> str:
        return shown(self.answer, self.unit, max(3, self.figures_needed))

    @property
    def right_reply(self) -> str:
        return as_typed(self.answer)

    @property
    def wrong_replies(self) -> dict[str, Mistake]:
        return {as_typed(value): mistake for value, mistake in self._slips}

    def mistake_words(self, mistake: Mistake) -> str:
        return shown(_value(mistake), self.unit)

    @cached_property
    def _slips(self) -> list[tuple[Number, Mistake]]:
        return [(_value(mistake), mistake) for mistake in self.mistakes]

    @cached_property
    def figures_needed(self) -> int:
        """The question's own, or more if hundreds would lose their units or a named mistake would pass."""
        least = 3 if self.figures == 2 and abs(float(self.answer)) >= 100 else self.figures
        for figures in range(least, 7):
            right = {_rounded(each, figures) for each in (self.answer, *self.also_right)}
            if right.isdisjoint(_rounded(value, figures) for value, _ in self._slips):
                return figures
        return least

    @property
    def _advice(self) -> str:
        if self.within or self.within_share:
            margin = percent(self.within_share) if self.within_share else decimal(self.within)
            return f"An answer within {margin} of the true value is right."
        if self.unit == "count":
            return "Give a whole number."
        figures = self.figures_needed
        if self.unit == "chance":
            return f"Give a fraction, or a decimal or percentage to {figures} or more significant figures."
        return f"Give the exact number, or round it to {figures} or more significant figures."

    def _judge(self, reply: str) -> Verdict:
        if name_key(reply) == name_key(self.key):
            return RIGHT
        try:
            typed = without_bound(reply, self.bound)
            meant = meanings(
                typed, "chance" if self.takes_percent and "%" in typed else self.unit, self.prompt
            )
            # A named mistake may well be no probability at all.
            if self.unit == "chance" and not self._mistake_in([each for each in meant if each.value > 1]):
                meant = chances_among(meant, typed)
        except LessonError as problem:
            return Verdict("unread", str(problem))
        if any(map(self._is_right, meant)):
            return RIGHT
        if mistake := self._mistake_in(meant):
            return made(mistake)
        rough = next(filter(self._is_rough, meant), None)
        if rough is None:
            return WRONG
        if _last_place(rough) <= _place(rough.value, self.figures_needed):
            return Verdict("rough", "Check how you rounded, or give more digits. This was not a try.")
        return Verdict("rough", f"That is rounded too much. {self._advice} This was not a try.")

    def _is_right(self, number: TypedNumber) -> bool:
        answer = Fraction(self.answer)
        margin = self.within or self.within_share * abs(answer)
        if margin and abs(number.value - answer) <= margin * Fraction(1 + _NOISE):
            return True
        step = Fraction(self.rounded_to)
        if step and _to_nearest(number.value, step) == _to_nearest(answer, step):
            return True
        return any(self._gives(number, value) for value in (self.answer, *self.also_right))

    def _mistake_in(self, meant: list[TypedNumber]) -> Mistake | None:
        found = (mistake for value, mistake in self._slips if any(self._gives(each, value) for each in meant))
        return next(found, None)

    def _gives(self, number: TypedNumber, value: Number) -> bool:
        """Exact, or rounded to enough figures, or cut off as a calculator might after three or more."""
        if not math.isclose(number.value, value, rel_tol=0.5):
            return False
        exact, figures = Fraction(value), self.figures_needed
        gap = abs(number.value - exact)
        if gap <= min(_NOISE * abs(exact), _MOST_NOISE):
            return True
        if self.unit == "count" or not exact or (self.unit == "chance" and number.value == 1):
            return False
        if not number.step:
            return not is_simple_fraction(value) and gap <= _place(exact, figures + 1) / 2
        last = _last_place(number)
        is_rounded = number.value == _to_nearest(exact, min(last, _place(exact, figures)))
        is_cut_off = 0 < abs(exact) - abs(number.value) < min(last, _place(exact, max(3, figures)))
        return is_rounded or (is_cut_off and number.value * exact > 0)

    def _is_rough(self, number: TypedNumber) -> bool:
        if self.unit == "count" or not number.step:
            return False
        half = _last_place(number) / 2 * Fraction(1 + _NOISE)
        # One significant figure can be a third out, but "certain" is no rounding of 0.8.
        is_certain = self.unit == "chance" and number.value == 1
        return any(
            abs(number.value - value) <= min(half, Fraction(1, 20) if is_certain else abs(value) / 3)
            for value in [Fraction(each) for each in (self.answer, *self.also_right)]
        )


def _value(mistake: Mistake) -> Number:
    return Fraction(mistake.value) if isinstance(mistake.value, str) else mistake.value


def _place(value: Fraction, figure: int) -> Fraction:
    """What a 1 is worth in that significant figure of `value`."""
    return Fraction(10) ** (math.floor(math.log10(abs(value) or 1)) + 1 - figure)


def _to_nearest(value: Fraction, step: Fraction) -> Fraction:
    """A half goes away from 0, as at school, even if a float falls just short of it."""
    size = math.floor(abs(value) / step + Fraction(1, 2) + Fraction(_NOISE)) * step
    return size if value >= 0 else -size


@lru_cache(maxsize=4096)
def _rounded(value: Number, figures: int) -> Fraction:
    return _to_nearest(Fraction(value), _place(Fraction(value), figures))


def _last_place(number: TypedNumber) -> Fraction:
    """What a 1 is worth in its last digit that is not 0."""
    step = number.step
    while number.value and number.value % (10 * step) == 0:
        step *= 10
    return step
