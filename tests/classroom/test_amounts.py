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


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("One sixth", "1/6"),
        ("a third", "1/3"),
        ("half", "1/2"),
        ("three quarters", "3/4"),
        ("twenty-five thirty-sixths", "25/36"),
        ("one hundredth", "1/100"),
        ("a one in six chance", "1/6"),
        ("ten out of thirty six", "5/18"),
        ("twenty", "20"),
        ("a hundred and twenty turns", "120"),
        ("thirty seconds", "30"),
        ("two and a half", "5/2"),
        ("zero point two five", "1/4"),
        ("i think its 1/6", "1/6"),
        ("Um, I'd say about 20, maybe?", "20"),
        ("so the answer would be twelve I think", "12"),
        ("1/6 of the time", "1/6"),
    ],
)
def test_number_words_and_idle_words_are_read(typed, value):
    assert readings(typed, "count")[0].value == Fraction(value)


@pytest.mark.parametrize(
    "typed",
    [
        *("i think its not 1/6", "one or two", "one two", "thirty-sixth", "half a dozen", "two million"),
        *("maybe over twenty", "20 thousand", "twenty one hundredths", "one and two", "the sixth"),
    ],
)
def test_words_that_change_the_number_are_not_passed_over(typed):
    with pytest.raises(LessonError):
        readings(typed, "count")
