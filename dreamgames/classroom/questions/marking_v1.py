"""How answers stored in version 1 were judged. It is looser than `marking`, and must never change.

A student who was told "That's right" did not try again, so their hand-in keeps that mark.
"""

import re
from fractions import Fraction

from dreamgames.classroom.questions import marking
from dreamgames.classroom.questions.model import LessonError, Number, Question, Verdict
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.typed_numbers import TypedNumber, readings


def as_read(typed: str) -> str:
    """Version 1 took raised digits for ordinary ones."""
    return typed.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"))


def _gives(number: TypedNumber, value: Number, question: NumberQuestion) -> bool:
    gap, size = abs(number.value - Fraction(value)), abs(Fraction(value))
    if gap <= 1e-9 * size:
        return True
    if question.unit == "count":
        return False
    if not number.step:
        return isinstance(value, float) and gap <= size / 500
    is_rounded = number.digits >= 2 and gap <= number.step / 2
    is_cut_off = number.digits >= 3 and size - abs(number.value) > 0 and gap < number.step
    is_near = number.digits >= 4 and gap <= size / 400
    return is_rounded or is_cut_off or is_near


def mark(question: Question, typed: str) -> Verdict:
    if not isinstance(question, NumberQuestion):
        return marking.mark(question, typed)
    try:
        meant = readings(as_read(typed), question.unit)
    except LessonError as problem:
        return Verdict("unread", str(problem))
    if re.search(r"[.·٫．]\d{3}", typed):
        # A point never marked thousands.
        meant = meant[:1]
    if any(_gives(each, question.answer, question) for each in meant) or question.mark(typed).right:
        return marking.RIGHT
    for mistake in question.mistakes:
        if any(
            _gives(
                each, Fraction(mistake.value) if isinstance(mistake.value, str) else mistake.value, question
            )
            for each in meant
        ):
            return marking.made(mistake)
    return marking.WRONG
