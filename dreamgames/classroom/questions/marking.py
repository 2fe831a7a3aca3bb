"""Judging what a student typed. The verdict depends on the value, and not on how it was written."""

import math
import re
from fractions import Fraction
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.questions.model import LessonError, Mistake, Number, Question, Verdict
from dreamgames.classroom.questions.typed_numbers import (
    MAX_TYPED,
    TypedNumber,
    is_simple_fraction,
    readings,
    shown,
)
from dreamgames.render.numbers import decimal
from dreamgames.wording import name_key

RIGHT = Verdict("right", "That’s right.")
WRONG = Verdict("wrong", "Not yet. Check your working, or take a hint.")
NO_HINT_LEFT = "Not yet. Check your working."
_NOISE = 1e-9
_LETTER = re.compile(r"(?:option |answer:? )?[(\[]?([a-z])[)\].:]*")


def mark(question: Question, typed: str) -> Verdict:
    """`typed` is a number in any usual form, or an option. No message states the right answer."""
    if question.options:
        return _mark_option(question, typed)
    if name_key(typed) == name_key(answer_words(question)):
        return RIGHT
    try:
        meant = readings(typed, question.unit, question.prompt)
    except LessonError as problem:
        return Verdict("unread", str(problem))
    figures = figures_needed(question)
    right_values = (question.answer, *question.also_right)
    if any(_gives(each, value, question, figures) for each in meant for value in right_values):
        return RIGHT
    if question.within:
        nearest = min(abs(each.value - Fraction(question.answer)) for each in meant)
        if nearest <= question.within * (1 + _NOISE):
            return RIGHT
    for mistake in question.mistakes:
        if any(_gives(each, mistake.value, question, figures) for each in meant):
            return made(mistake)
    rough = [each for each in meant if any(_is_rough(each, value, question) for value in right_values)]
    if not rough:
        return WRONG
    advice = f"That is rounded too much. {precision_words(question)}"
    if _last_place(rough[0]) <= _place(rough[0].value, figures):
        advice = "Check how you rounded, or give more digits."
    return Verdict("rough", f"{advice} This was not a try.")


def made(mistake: Mistake) -> Verdict:
    return Verdict("wrong", mistake.why, mistake)


def figures_needed(question: Question) -> int:
    """The question's own significant figures, or more if a named mistake would round to the same."""
    for figures in range(question.figures, 7):
        right = {_rounded(each, figures) for each in (question.answer, *question.also_right)}
        if right.isdisjoint(_rounded(each.value, figures) for each in question.mistakes):
            return figures
    return question.figures


def precision_words(question: Question) -> str:
    """How precise to be. It goes wherever the prompt does, and tells nothing about the answer."""
    if question.options:
        return ""
    if question.within:
        return f"An answer within {decimal(question.within)} of the true value is right."
    if question.unit == "count":
        return "Give a whole number."
    rounded = f"{figures_needed(question)} or more significant figures"
    if question.unit == "chance":
        return f"Give a fraction, or a decimal or percentage to {rounded}."
    return f"Give the exact number, or round it to {rounded}."


def _place(value: Fraction, figure: int) -> Fraction:
    """What a 1 is worth in that significant figure of `value`."""
    return Fraction(10) ** (math.floor(math.log10(abs(value) or 1)) + 1 - figure)


def _to_nearest(value: Fraction, step: Fraction) -> Fraction:
    """A half goes away from 0, as at school, even if a float falls just short of it."""
    size = math.floor(abs(value) / step + Fraction(1, 2) + Fraction(_NOISE)) * step
    return size if value >= 0 else -size


def _rounded(value: Number, figures: int) -> Fraction:
    return _to_nearest(Fraction(value), _place(Fraction(value), figures))


def _last_place(number: TypedNumber) -> Fraction:
    """What a 1 is worth in its last digit that is not 0."""
    step = number.step
    while number.value and number.value % (10 * step) == 0:
        step *= 10
    return step


def _gives(number: TypedNumber, value: Number, question: Question, figures: int) -> bool:
    """Exact, or rounded to `figures` or more, or cut off as a calculator might after three or more."""
    exact = Fraction(value)
    gap = abs(number.value - exact)
    if gap <= _NOISE * abs(exact):
        return True
    if question.unit == "count" or not exact or (question.unit == "chance" and number.value == 1):
        return False
    if not number.step:
        return not is_simple_fraction(value) and gap <= _place(exact, figures + 1) / 2
    last = _last_place(number)
    is_rounded = number.value == _to_nearest(exact, min(last, _place(exact, figures)))
    is_cut_off = 0 < abs(exact) - abs(number.value) < min(last, _place(exact, max(3, figures)))
    return is_rounded or (is_cut_off and number.value * exact > 0)


def _is_rough(number: TypedNumber, value: Number, question: Question) -> bool:
    if question.unit == "count" or not number.step:
        return False
    gap = abs(number.value - Fraction(value))
    # One significant figure can be a third out, but "certain" is no rounding of 0.8.
    furthest = (
        Fraction(1, 20) if question.unit == "chance" and number.value == 1 else abs(Fraction(value)) / 3
    )
    return gap <= min(_last_place(number) / 2 * Fraction(1 + _NOISE), furthest)


def option_in(question: Question, typed: str) -> int | None:
    """The index of the option meant by its letter, its words or both."""
    if len(typed) > MAX_TYPED:
        return None
    text = name_key(typed)
    if letter := _LETTER.fullmatch(text):
        index = LETTERS.index(letter[1].upper())
        return index if index < len(question.options) else None
    for index, option in enumerate(question.options):
        if text in (name_key(option), name_key(f"{LETTERS[index]}. {option}")):
            return index
    return None


def _mark_option(question: Question, typed: str) -> Verdict:
    chosen = option_in(question, typed)
    if chosen is None:
        return Verdict("unread", f"Choose one of A to {LETTERS[len(question.options) - 1]}.")
    if chosen == question.answer:
        return RIGHT
    return next((made(each) for each in question.mistakes if each.value == chosen), WRONG)


def answer_words(question: Question) -> str:
    """The right answer as an answer key prints it."""
    if question.options:
        index = int(question.answer)
        return f"{LETTERS[index]}. {question.options[index]}"
    return shown(question.answer, question.unit, max(3, figures_needed(question)))
