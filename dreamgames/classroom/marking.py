"""Judging what a student typed."""

from fractions import Fraction
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.amounts import TypedNumber, readings, shown
from dreamgames.classroom.model import LessonError, Number, Question, Verdict

_RIGHT = Verdict("right", "That’s right.")
_WRONG = "Not yet. Check your working, or take a hint."
_NOISE = 1e-9


def _is(reading: TypedNumber, value: Number, question: Question) -> bool:
    """Exact, or rounded to two significant digits or more, or cut off after three or more."""
    gap, size = abs(reading.value - Fraction(value)), abs(Fraction(value))
    if gap <= max(question.slack, _NOISE * size):
        return True
    if question.unit == "count":
        return False
    if not reading.step:
        return isinstance(value, float) and gap <= size / 500
    cut_off = reading.digits >= 3 and 0 < size - abs(reading.value) < reading.step
    # Somebody who rounds by hand may pad the result, as in 16.70%, or copy a calculator's last digit wrongly.
    near = reading.digits >= 4 and gap <= size / 400
    return (reading.digits >= 2 and gap <= reading.step / 2) or (gap < reading.step and cut_off) or near


def mark(question: Question, typed: str) -> Verdict:
    """`typed` is a number in any usual form, or an option's letter. No message states the right answer."""
    if question.options:
        return _mark_letter(question, typed.strip().rstrip(".)").upper())
    try:
        meant = readings(typed, question.unit)
    except LessonError as problem:
        return Verdict("unread", str(problem))
    if any(_is(reading, question.answer, question) for reading in meant):
        return _RIGHT
    for mistake in question.mistakes:
        if any(_is(reading, mistake.value, question) for reading in meant):
            return Verdict("wrong", mistake.why)
    value, step, digits = meant[0]
    gap = abs(value - Fraction(question.answer))
    if question.unit != "count" and value and gap < step and (digits > 1 or gap <= step / 2):
        return Verdict("wrong", "Close, but too rough to be sure. Give a fraction, or more digits.")
    return Verdict("wrong", _WRONG)


def _mark_letter(question: Question, letter: str) -> Verdict:
    letters = list(LETTERS[: len(question.options)])
    if letter not in letters:
        return Verdict("unread", f"Choose one of A to {letters[-1]}.")
    if letters.index(letter) == question.answer:
        return _RIGHT
    whys = {int(mistake.value): mistake.why for mistake in question.mistakes}
    return Verdict("wrong", whys.get(letters.index(letter), _WRONG))


def answer_words(question: Question) -> str:
    """The right answer as an answer key prints it."""
    if question.options:
        index = int(question.answer)
        return f"{LETTERS[index]}. {question.options[index]}"
    return shown(question.answer, question.unit)
