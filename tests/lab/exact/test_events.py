"""Events as text, each beside the same event counted over the 36 pairs of faces."""

import contextlib
import itertools
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.lab.exact.event_text import WORDS

pytestmark = pytest.mark.filterwarnings("error")
ODDS = dg.odds()
DICE = dg.odds(dg.Rules(spinners=[[1, 2, 3, 4, 5, 6, "clock"]] * 2))
# 0 stands for the clock.
PAIRS = list(itertools.product(range(6), repeat=2))

SPELLINGS = [
    (
        lambda a, b: a + b == 5,
        "move = 5; steps == 5; The total is FIVE.; a move of 5; I moved 5; move 5; spin.steps == 5; 5 = sum;"
        "P(move = 5); ｍｏｖｅ ＝ ５; move is equal to 5; move is exactly 5; not move != 5",
    ),
    (
        lambda a, b: a + b != 5,
        "not move = 5; move is not 5; move isn't 5; move isnt 5; move ≠ 5; not (total = 5)",
    ),
    (lambda a, b: 4 <= a + b <= 6, "4 <= total <= 6; move between 4 and 6; 3 < move < 7; move in [4, 5, 6]"),
    (
        lambda a, b: a + b in (4, 5),
        "move is 4 or 5; move = 4 or move = 5; move = 4 ∪ move = 5; move in {4,5}",
    ),
    (lambda a, b: a + b not in (4, 5), "move is not 4 or 5; move not in (4, 5)"),
    (lambda a, b: a + b >= 7, "move is at least 7; move ≥ 7; move is 7 or more; total over 6; move => 7"),
    (lambda a, b: a + b <= 3, "move is at most 3; steps is 3 or less; move is no more than 3"),
    (
        lambda a, b: (a + b) % 2 == 0,
        "move is even; total % 2 == 0; the sum is an even number; move is not odd",
    ),
    (
        lambda a, b: a == 0 and b > 3,
        "left is clock and right > 3; left == 'clock' && second spinner shows 4 or 5",
    ),
    (lambda a, b: a > 0, "left is a number; left is not a clock; left != clock; left < 6"),
    (lambda a, b: a in (0, 2), "left is clock or 2; left is 2 or a clock"),
    (
        lambda a, b: 0 in (a, b),
        "at least one clock; a clock; clock; ⏰; atleast one clock; clocks >= 1; one or more clocks",
    ),
    (lambda a, b: (a == 0) != (b == 0), "one clock; exactly 1 clock; the clock advances; tick = 1"),
    (lambda a, b: (a == 0) != (b == 0), "a clock and a number; one clock but not doubles"),
    (lambda a, b: a == b == 0, "two clocks; both clocks; both are clocks; the clock goes back; tick = -1"),
    (lambda a, b: a and b, "no clocks; no clock; two numbers; not a clock; neither is a clock"),
    (
        lambda a, b: (a == 0) != (b == 0),
        "exactly one spinner shows a clock; only one of the spinners is a clock",
    ),
    (lambda a, b: a == b == 5, "both spinners show 5; both are fives; both show a 5"),
    (lambda a, b: a and b, "neither spinner shows a clock; both spinners are numbers"),
    (lambda a, b: {a, b} & {0, 5}, "either is a clock or a 5; at least one spinner shows a 5 or a clock"),
    (lambda a, b: (a and b) or 5 in (a, b), "(neither is a clock) or a 5; no clock or a 5"),
    (lambda a, b: a == b, "doubles; a double; left = right"),
    (lambda a, b: 5 in (a, b), "at least one 5; a five; left = 5 or right = 5"),
    (lambda a, b: a == b == 5, "two fives; two 5s; both 5; double 5; double five"),
    (lambda a, b: a % 2 and b % 2, "both odd; two odd numbers; left is odd and right is odd"),
    (lambda a, b: a > b > 0, "left > right; left - right > 0"),
    (lambda a, b: a and b and a + b == 5, "left + right = 5; move = 5 and no clock"),
    (lambda a, b: b and (a + 1) * b == 6 and a, "(left + 1) * right = 6; right + left × right = 6"),
    (lambda a, b: a + b == 5 or 0 in (a, b), "move = 5 or a clock; move = 5 or clock; a clock or move = 5"),
    (lambda a, b: a + b == 5 or a == b == 0, "move = 5 or two clocks; move is 5 or 2 clocks"),
    (lambda a, b: a == 1 or (b == 2 and a == 3), "left = 1, or right = 2 and left = 3"),
    (lambda a, b: a == 3 and b == 2, "(left = 1 or right = 2) and left = 3"),
    (lambda a, b: False, "move = 11; left % 0 = 1; move < 0; left = 6; two sixes; three clocks"),
]


@pytest.mark.parametrize(("test", "text"), [(t, text) for t, texts in SPELLINGS for text in texts.split(";")])
def test_text_means_what_it_says(test, text):
    assert ODDS.chance(text) == Fraction(sum(bool(test(*pair)) for pair in PAIRS), 36)


def test_a_conditional_and_its_reverse():
    assert ODDS.chance("one clock", given="move = 5") == Fraction(1, 3)
    assert ODDS.chance("steps == 5", given="one clock") == Fraction(1, 5)
    assert ODDS.chance("P(move = 5 | one clock)") == Fraction(1, 5)
    assert ODDS.chance("one clock, given that I moved 5") == Fraction(1, 3)
    assert ODDS.chance("left = 5 given one clock", given="move = 5") == Fraction(1, 2)
    assert ODDS.chance(lambda spin: spin.steps == 5, given=lambda spin: spin.clocks == 1) == Fraction(1, 5)


@pytest.mark.parametrize(
    ("event", "condition", "message"),
    [
        ("totl = 5", None, "'totl' is not a word about a spin. Did you mean 'total'"),
        ("move =", None, "not a whole statement"),
        ("", None, "not a whole statement"),
        ("move = 5 given given 3", None, "stops making sense at 'given 3'"),
        ("move = 2.5", None, "whole numbers"),
        ("(move = 5", None, "brackets do not pair"),
        ("(" * 40 + "doubles" + ")" * 40, None, "too many parts"),
        ("not " * 1000, None, "too long"),
        ("print('hello')", None, "'print' is not a word"),
        ("doubles or " * 13 + "doubles", None, "too many parts"),
        ("left * 999999 * 999999 is prime", None, "too large"),
        ("left > clock", None, "stops making sense|not a whole"),
        ("both spinners show a 3 or a 4", None, "more than one way"),
        (True, None, "text in quotes"),
        ("doubles", "move = 11", "'move = 11' never happens"),
        ("P(doubles | move = 11)", None, "never happens"),
        ("doubles", lambda spin: False, "never happens"),
        ("doubles", "doubles given clock", "one of its own"),
        (lambda spin: spin.left > 3, None, r"left='clock'.*TypeError.*test_events.py.*not a number"),
        (lambda spin: spin.total == 3, None, r"AttributeError.*A spin has \.left"),
        (lambda spin: spin.steps == 4 or 5, None, "returned 5, but an event is True or False"),
        (lambda spin: None, None, "`return` missing"),
    ],
)
def test_mistakes_are_explained(event, condition, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        ODDS.chance(event, given=condition)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*sorted(WORDS), "0", "5", "move", "="]), max_size=6).map(" ".join) | st.text()
)
def test_any_text_gives_a_chance_or_our_own_error(text):
    with contextlib.suppress(dg.DreamGamesError):
        assert 0 <= ODDS.chance(text) <= 1


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("the move is a 4 or a 5", "11/36"),
        ("the sum is a 6 or an 8", "2/9"),
        ("left is even or a clock", "1/2"),
        ("left is odd but not a 5", "1/3"),
        ("a clock and a clock", "1/36"),
        ("a 4 and an even number", "1/12"),
        ("one is even and one is odd", "1/3"),
        ("one is even and the other is a clock", "1/9"),
        ("move is 4-6", "4/9"),
        ("move = 6 - 4", "1/12"),
        ("move between 6 and 4", "4/9"),
        ("sum of left and right is 5", "1/9"),
        ("left is 2 more than right", "1/12"),
        ("left is one less than right", "1/9"),
        ("left is twice right", "1/18"),
        ("(move = 5)'", "5/6"),
        ("'(move = 5)'", "1/6"),
        ("(move = 5)ᶜ and (doubles)′", "2/3"),
        ("neither a clock or a 5", "4/9"),
        ("neither clock nor 5", "4/9"),
        ("neither spinner is a clock nor a 5", "4/9"),
        ("neither doubles nor a clock", "5/9"),
        ("move is 4 or a clock", "7/18"),
        ("move is 5 and a 3", "1/18"),
        ("move != 4 or 5", "25/36"),
        ("left and right are odd", "1/4"),
        ("a 1 and a 2, or a 3 and a 4", "1/9"),
        ("a 1 or a 2, and a 5", "1/9"),
        ("neither is a clock or a 5", "4/9"),
        ("(left = 1 and right = 2) or (left = 2 and right = 1)", "1/18"),
        ("move is 4 or 5 and left is odd", "5/36"),
        ("(a 1 or a 2) and a 5", "1/9"),
        ("one is 1 or 2 and the other is 5", "1/9"),
    ],
)
def test_plain_english_gets_its_plain_meaning(text, chance):
    assert ODDS.chance(text) == Fraction(chance)


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("the total is 5 or an even number", "11/18"),
        ("the total of the two dice is 9", "1/9"),
        ("the total is less than 4 or more than 10", "1/6"),
        ("the total is neither 6 nor 8", "13/18"),
        ("the total is eleven", "1/18"),
        ("the total is a multiple of 4", "1/4"),
        ("the total is a multiple of 4 or 5", "4/9"),
        ("the product is odd", "1/4"),
        ("the product is twenty-four", "1/18"),
        ("the first die shows a prime number", "1/2"),
        ("the difference is 2", "2/9"),
        ("the probability of rolling a 7 or an 11", "2/9"),
        ("rolling a double six", "1/36"),
        ("getting a total of at least 10", "1/6"),
        ("a 6 on the first die and an odd number on the second", "1/12"),
        ("at least one of the dice shows a number greater than 4", "5/9"),
        ("both dice show the same number", "1/6"),
        ("the second die doesn't show a 6", "5/6"),
        ("the larger number is 3", "5/36"),
        ("a 4 or a 5 on the first die", "1/3"),
        ("a 5 or higher on both dice", "1/9"),
        ("both numbers are greater than 4", "1/9"),
        ("an even total", "1/2"),
        ("the sum is odd and greater than 7", "1/6"),
    ],
)
def test_textbooks_words_are_read(text, chance):
    assert DICE.chance(text, given="no clocks") == Fraction(chance)


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("move is 4 or a 5", {"11/36", "4/9"}),
        ("roll a 5", {"1/6", "11/36"}),
        ("total is even and less than 4 or more than 8", {"5/36", "7/36"}),
        ("a 4 or a 5 but not doubles", {"1/2", "19/36"}),
        ("move is less than 3 or 9", {"2/9", "11/12"}),
        ("a 1 or a 2 and a 5", {"13/36", "1/9"}),
        ("not a 4 or a 5", {"3/4", "4/9"}),
        ("no 5 or clock", {"3/4", "4/9"}),
        ("no clock or doubles", {"13/18", "5/9"}),
        ("no doubles or a clock", {"31/36", "5/9"}),
        ("(move == 4) | (move == 5)", {"0", "11/36"}),
        ("move = 4 or a 5", {"4/9", "11/36"}),
        ("right is even or a 1 and a clock", {"7/18", "1/12"}),
        ("left = 1 or right = 2 and left = 3", {"7/36", "1/36"}),
        ("not a 4 and a 5", {"1/4", "17/18"}),
        ("not doubles or a clock", {"31/36", "5/9"}),
        ("either a 1 or a 2 and a 5", {"13/36", "1/9"}),
    ],
)
def test_a_refusal_shows_how_to_write_each_reading(text, chances):
    with pytest.raises(dg.DreamGamesError, match="more than one way") as refusal:
        ODDS.chance(text)
    readings = re.findall(r'"(.*?)"', str(refusal.value))
    assert {str(ODDS.chance(each)) for each in readings} == chances


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("a 7", '"total is 7"'),
        ("clock = 1", "sense|whole"),
        ("5 = 5", "sense|whole"),
        ("2 3", "sense|whole"),
        ("the first die is 4 or the second", "sense|whole"),
        ("the total is one or two more than left", "sense|whole"),
    ],
)
def test_what_says_nothing_about_a_spin_is_refused(text, advice):
    with pytest.raises(dg.DreamGamesError, match=advice):
        ODDS.chance(text)


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("both spinners stop on the clock", 1),
        ("the left spinner does not land on the clock", 30),
        ("the right spinner lands on the 5", 6),
        ("the clock goes on by one hour", 10),
        ("you move the clock an hour forward", 10),
        ("the clock is put back an hour", 1),
        ("the clock changes", 11),
        ("the clock does not move forward", 26),
        ("the red die is even and the blue die shows a 1", 2),
        ("red > blue", 10),
    ],
)
def test_the_clock_and_coloured_dice(text, ways):
    assert ODDS.chance(text) == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("the clock moves an hour", '"tick = 1"\n  "tick != 0"'),
        ("the red die is 3 and the first die is 4", "either spinner"),
        ("the green die is 3", "either spinner"),
    ],
)
def test_an_hour_needs_a_direction_and_a_colour_needs_a_side(text, advice):
    with pytest.raises(dg.DreamGamesError, match=advice):
        ODDS.chance(text)


def test_a_colour_is_refused_where_the_spinners_differ():
    with pytest.raises(dg.DreamGamesError, match="either spinner"):
        dg.odds(dg.Rules(spinners=[[1, 2, "clock"], [3, 4, "clock"]])).chance("red is 1")
