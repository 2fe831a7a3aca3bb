"""Exercises' and students' wordings, each beside the same event counted over the 36 pairs."""

from fractions import Fraction
from itertools import product

import pytest

import dreamgames as dg

pytestmark = pytest.mark.filterwarnings("error")
ODDS = dg.odds()
DICE = dg.odds(dg.Rules(spinners=[[1, 2, 3, 4, 5, 6, "clock"]] * 2))
ROLLED = {
    "the dice add up to 8; the sum of the numbers rolled is 8; rolling an 8 with two dice": lambda a, b: (
        a + b == 8
    ),
    "rolling a number greater than 9; rolling at least 10; the sum is 10 and above": lambda a, b: a + b > 9,
    "the numbers differ by 1; the numbers are consecutive; the absolute difference is 1": lambda a, b: (
        abs(a - b) == 1
    ),
    "the sum is strictly between 4 and 8; the sum is between 4 and 8, exclusive": lambda a, b: 4 < a + b < 8,
    "the sum is an even number greater than 6": lambda a, b: a + b in (8, 10, 12),
    "the sum is an odd prime": lambda a, b: a + b in (3, 5, 7, 11),
    "the sum is composite": lambda a, b: a + b in (4, 6, 8, 9, 10, 12),
    "the sum is not divisible by 2 or 3": lambda a, b: a + b in (5, 7, 11),
    "the sum is a multiple of 2 but not of 3": lambda a, b: a + b in (2, 4, 8, 10),
    "the sum is odd or there is a 6": lambda a, b: (a + b) % 2 or 6 in (a, b),
    "a 3 then a 4; (3, 4); die 1 is 3 and die 2 is 4": lambda a, b: (a, b) == (3, 4),
    "rolling a 6 on the first die": lambda a, b: a == 6,
    "an odd product": lambda a, b: a * b % 2,
    "snake eyes; a pair of ones; the larger of the two numbers is 1": lambda a, b: a == b == 1,
}
# 0 stands for the clock.
SPUN = {
    "clock and clock; clock and a clock; I don't move": lambda a, b: a == b == 0,
    "clock and 5; 5 and a clock; move 5 spaces with a clock": lambda a, b: {a, b} == {0, 5},
    "move 5 without a clock": lambda a, b: a and b and a + b == 5,
    "I don't get a clock; the clock stays the same": lambda a, b: a and b,
    "one or two clocks; there is a clock; getting a clock": lambda a, b: 0 in (a, b),
    "you move an even number of spaces": lambda a, b: (a + b) % 2 == 0,
}


def cases(table, faces):
    pairs = list(product(faces, repeat=2))
    return [
        (text, Fraction(sum(bool(holds(*pair)) for pair in pairs), 36))
        for texts, holds in table.items()
        for text in texts.split("; ")
    ]


@pytest.mark.parametrize(("text", "chance"), cases(ROLLED, range(1, 7)))
def test_dice(text, chance):
    assert DICE.chance(text, given="no clocks") == chance


@pytest.mark.parametrize(("text", "chance"), cases(SPUN, range(6)))
def test_spinners(text, chance):
    assert ODDS.chance(text) == chance


@pytest.mark.parametrize(
    "text", ["the sum is not 7 and 11", "rolling a multiple of 3", "a 4 or a 5 with no clock"]
)
def test_two_readings_are_offered(text):
    with pytest.raises(dg.DreamGamesError, match="two ways"):
        DICE.chance(text)


@pytest.mark.parametrize("text", ["a number greater than 9", "the sum is 7 and 11"])
def test_an_impossible_event_brings_a_warning(text):
    with pytest.warns(UserWarning, match="never true|No spinner has"):
        assert DICE.chance(text) == 0
