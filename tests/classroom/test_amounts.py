"""Numbers among the words and brackets that students put round them."""

from fractions import Fraction

import pytest

from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.questions.typed_numbers import readings


@pytest.mark.parametrize(
    "typed",
    [
        *("1 chance in 4", "a 1 in 4 chance", "(1/4)", "1/4 (25%)", "9/36 -> 1/4", "The answer is 1/4"),
        *("it’s 1/4!", "0.25 to 2 decimal places", "around 25%", "9 of 36", "0.25 per spin"),
    ],
)
def test_a_quarter_is_read(typed):
    assert readings(typed, "chance")[0].value == Fraction(1, 4)


@pytest.mark.parametrize("typed", ["35 = 36", "1/4 (30%)", "0.2(7)", "2(3)", "1/4 or 1/3"])
def test_two_different_numbers_are_no_answer(typed):
    with pytest.raises(LessonError):
        readings(typed, "number")
