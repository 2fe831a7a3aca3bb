from decimal import ROUND_HALF_UP, Context
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dreamgames.classroom import lessons
from dreamgames.classroom.questions.choice import ChoiceQuestion, lettered
from dreamgames.classroom.questions.model import Mistake
from dreamgames.classroom.questions.number import NumberQuestion


def question(answer, unit="chance", *mistakes, prompt="?", **more):
    named = tuple(Mistake(*each) for each in mistakes)
    return NumberQuestion(
        id="1", prompt=prompt, answer=answer, unit=unit, hints=(), mistakes=named, solution=(), **more
    )


SIXTH = question(Fraction(1, 6), "chance", (Fraction(1, 11), "Moves are not equally likely."))


@pytest.mark.parametrize(
    "typed",
    [
        *("1/6", "0.167", "0,167", "16.7%", "16,7 %", "6/36", " 1 / 6 ", ".17", "17%", "0.1666", "0.1666667"),
        *("1 in 6", "1 out of 6", "⅙", "1÷6", "１／６", "= 1/6", "P = 0.167", "about 17 percent", "16.70%"),
        *("0.1666…", "1/6.", "\u200b1/6\u00a0"),
        *("6/36 = 1/6", "1/6 ≈ 16.7%", "P(house) = 1/6", "16 2/3%", "16⅔ %", "1 - 5/6 = 1/6", "1/6 ≈ 0.2"),
        *("1.67e-1", "1.67 × 10⁻¹", "1.67x10^-1", "0.167 (3 s.f.)", "1/6 chance", "¹⁄₆"),
    ],
)
def test_every_usual_way_to_write_a_sixth_is_right(typed):
    assert SIXTH.mark(typed).status == "right"


@pytest.mark.parametrize("typed", ["0.16", "0.1680", "16%", "0.168", "1/5", "17/100", "0", "1", "0.167%"])
def test_near_misses_are_not_right(typed):
    assert SIXTH.mark(typed).status == "wrong"


@pytest.mark.parametrize("typed", ["1/11", "0.091", "9.1%"])
def test_a_misconception_is_recognised_in_any_form(typed):
    assert SIXTH.mark(typed)[:3] == ("wrong", "Moves are not equally likely.", SIXTH.mistakes[0])


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("16.7", "type 16.7%"),
        ("7/6", "between 0"),
        ("-1/6", "between 0"),
        ("1/0", "0 as its denominator"),
        ("1/36*6", "Finish the calculation"),
        ("1e999999999", "Type a fraction"),
        ("9" * 100_000, "too long"),
        ("", "Type a fraction"),
        ("nan", "Type a fraction"),
        ("1/6²", "Finish the calculation"),
        ("1:5", "odds"),
        ("5 to 1 against", "odds"),
        ("1/5 = 1/6", "not equal"),
        ("1 sixth", "Type a fraction"),
    ],
    ids=range(14),
)
def test_what_cannot_be_read_gets_advice_and_is_no_try(typed, advice):
    verdict = SIXTH.mark(typed)
    assert verdict.status == "unread"
    assert advice in verdict.message


def test_nothing_typed_is_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert SIXTH.mark("open('x','w') and 1/6").status == "unread"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("answer", "typed"),
    [("1/6", "0.2"), ("1/6", "0.200"), ("1/11", "0.09"), ("1/11", "9%"), ("0.00828", "1%")],
)
def test_a_rough_rounding_is_asked_for_more_digits(answer, typed):
    verdict = question(Fraction(answer)).mark(typed)
    assert verdict.status == "rough"
    assert "2 or more significant figures" in verdict.message


@pytest.mark.parametrize(
    ("answer", "up", "down"),
    [(47.5, "48", "47"), (Fraction(93, 2), "47", "46.0"), (0.285, "0.29", "0.28"), (-47.5, "-48", "-47")],
)
def test_a_half_rounds_up_and_the_other_neighbour_is_asked_for_more_digits(answer, up, down):
    asked = question(answer, "number")
    assert asked.mark(up).right
    assert asked.mark(down)[:2] == (
        "rough",
        "Check how you rounded, or give more digits. This was not a try.",
    )


def test_a_mistake_cannot_hide_behind_another_right_method():
    asked = question(2500, "number", (2380, "No."), also_right=(2401,))
    assert [asked.mark(typed).status for typed in ("2380", "2400")] == ["wrong", "right"]
    assert "3 or more" in asked.advice


def test_only_a_certainty_is_1():
    assert [question(chance).mark("1").status for chance in (1.0, 0.999, 0.8)] == ["right", "rough", "wrong"]


@given(st.fractions(0, 50, max_denominator=300), st.integers(-40, 40), st.integers(1, 4), st.integers(1, 4))
def test_trailing_zeros_change_nothing(answer, miss, places, zeros):
    asked, typed = question(answer, "number"), f"{abs(float(answer) + miss / 10**places):.{places}f}"
    assert asked.mark(typed).status == asked.mark(typed + "0" * zeros).status or 3 in (
        places,
        places + zeros,
    )


@given(st.fractions(Fraction(1, 1000), 500, max_denominator=5000), st.integers(2, 7))
def test_every_fine_enough_rounding_is_right_and_its_neighbours_are_not(answer, figures):
    asked = question(answer, "number")
    figures = max(figures, 3 if answer >= 100 else 2)
    rounded = float(Context(figures, ROUND_HALF_UP).divide(answer.numerator, answer.denominator))
    assert asked.mark(f"{rounded:e}").right
    digits, exponent = f"{rounded:.{figures - 1}e}".replace(".", "").split("e")
    for neighbour in (int(digits) - 2, int(digits) + 1):
        # One that ends in 0 may be a rounding to fewer figures, and an exact answer may be cut off.
        if neighbour % 10 and (answer * 10**9).denominator > 1:
            assert not asked.mark(f"{neighbour}e{int(exponent) - figures + 1}").right


def test_more_figures_are_asked_for_where_two_would_hide_a_mistake():
    asked = question(0.5177, "chance", (0.5238, "Too many."))
    assert "3 or more" in asked.advice
    assert [asked.mark(typed).status for typed in ("0.52", "0.518", "0.524")] == ["rough", "right", "wrong"]


def test_other_right_methods_are_right_and_nothing_between_them():
    asked = question(Fraction(2500), "number", also_right=(2401,))
    typed = ("2500", "2.500", "2401", "2400", "2599", "2450")
    assert [asked.mark(each).right for each in typed] == [True] * 4 + [False] * 2


def test_a_unit_is_a_usual_one_or_the_question_s_own():
    asked = question(15, "number", prompt="How many kilometres, out of a thousand?")
    typed = ("15 minutes", "15 kilometres", "15 thousand", "15 parsecs")
    assert [asked.mark(each).status for each in typed] == ["right", "right", "unread", "unread"]


@pytest.mark.parametrize(
    ("number", "key", "typed", "status"),
    [
        (2, "3", "0.5190", "wrong"),
        (5, "2", "43.30", "wrong"),
        (3, "4", "9%", "rough"),
        (5, "exit", "15 minutes", "right"),
        (6, "3", "8.28e-3", "right"),
        (8, "4", "2599", "wrong"),
        (8, "4", "2.500", "right"),
    ],
)
def test_the_lessons_own_questions(number, key, typed, status):
    asked = next(each for each in lessons.build(number).all_questions if each.id == key)
    assert asked.mark(typed).status == status


@pytest.mark.parametrize("number", lessons.TITLES)
def test_the_key_s_own_words_are_right(number):
    numeric = [each for each in lessons.build(number).all_questions if isinstance(each, NumberQuestion)]
    assert [each.id for each in numeric if not each.mark(f"= {each.key}").right] == []


def test_numbers_take_units_thousands_and_mixed_fractions():
    for typed in ("2500", "2,500", "2 500", "2500 games"):
        assert question(2500, "number").mark(typed).status == "right"
    for typed in ("2.5", "2,5", "2,500", "2 1/2", "2½", "5/2"):
        assert question(Fraction(5, 2), "number").mark(typed).status == "right"
    assert question(4, "count").mark("4.001").status == "wrong"
    assert question(4, "count").mark("4%").status == "unread"


def test_an_option_is_given_by_its_letter():
    asked = ChoiceQuestion(
        prompt="?", choices=lettered(["No", "Yes"]), right=("B",), mistakes=(Mistake("A", "Think again."),)
    )
    assert all(asked.mark(typed).right for typed in ("b", "(B)", "B)", " b. ", "Option B", "yes", "B. Yes"))
    assert asked.mark("A")[:2] == ("wrong", "Think again.")
    assert {asked.mark(typed).status for typed in ("C", "", "AB")} == {"unread"}


@given(st.text(max_size=30) | st.text("0123456789/.,% -in", max_size=14))
def test_any_text_gets_a_verdict(typed):
    for asked in (SIXTH, question(47.6, "turns")):
        assert asked.mark(typed).message
