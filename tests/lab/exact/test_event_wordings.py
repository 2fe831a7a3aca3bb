"""Exercises' and students' wordings, each beside the same event counted over the 36 pairs."""

import re
from fractions import Fraction
from itertools import product

import pytest

import dreamgames as dg
from tests.test_docs import table_under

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
    "two equal numbers; a doublet; getting a doublet; doubles are rolled; the dice match; "
    "the numbers are equal; "
    "the same number on both dice; both dice show the same number; the same number appears on both dice; "
    "the first die equals the second; both numbers are the same; rolling the same number twice; "
    "the two dice show the same face; the number on the first die is the same as the number on the second": (
        lambda a, b: a == b
    ),
    "two equal even numbers; a doublet of even numbers; an even double; the numbers are equal and even": (
        lambda a, b: a == b and a % 2 == 0
    ),
    "the two numbers are different; not rolling doubles; the dice show different numbers; "
    "two different numbers; "
    "the numbers are not the same; the dice do not match; different numbers on the two dice; no doubles; "
    "the two numbers appearing on the dice are different; the dice don't show the same number": lambda a, b: (
        a != b
    ),
    "two different odd numbers; both numbers are odd and different": lambda a, b: a != b and a * b % 2,
    "a 2 and a 5 in any order; rolling a 2 and a 5; a 2 on one die and a 5 on the other; "
    "the dice show 2 and 5; "
    "one die shows 2 and the other shows 5; (2, 5) or (5, 2); {(2, 5), (5, 2)}; a 2 and a 5 are rolled; "
    "one 2 and one 5; both a 2 and a 5": lambda a, b: {a, b} == {2, 5},
    "a 2 and a 5 in that order; a 2 followed by a 5; a 2 on the first roll and a 5 on the second roll; "
    "the first die is 2 and the second 5; first a 2, then a 5; a 2 first and a 5 second": (
        lambda a, b: (a, b) == (2, 5)
    ),
    "a six on the first or second die; 6 has appeared at least once; a 6 on either die; at least one six; "
    "6 will come up at least once; at least one die shows a 6; either die is a 6; one or more sixes; "
    "rolling at least one 6; a 6 on at least one of the dice; the first die or the second die shows 6; "
    "a 6 appears; at least one of the two numbers is 6; the maximum is 6; "
    "the number 6 appears at least once": (lambda a, b: 6 in (a, b)),
    "5 will not come up either time; no fives; neither die shows a 5; 5 does not appear; no 5 on either die; "
    "neither the first nor the second die is a 5; none of the dice show 5; there are no 5s; "
    "a 5 on neither die": (lambda a, b: 5 not in (a, b)),
    "exactly one six; exactly one die shows a 6; a 6 appears exactly once; only one of the dice is a 6; "
    "the first die is 6 or the second die is 6, but not both; a 6 on exactly one die": (
        lambda a, b: (a == 6) != (b == 6)
    ),
    "at most one 6; not both sixes; no more than one six; not a double six": lambda a, b: a + b < 12,
    "two sixes; a 6 on both dice; 6 comes up both times; double sixes; each die shows a six; "
    "a 6 appears twice": (lambda a, b: a == b == 6),
    "a 6 on the first die but not on the second; the first is a 6 and the second is not a 6": (
        lambda a, b: a == 6 != b
    ),
    "an odd number on one die and a multiple of 3 on the other": lambda a, b: (
        (a % 2 and b % 3 == 0) or (b % 2 and a % 3 == 0)
    ),
    "one even and one odd; an even number and an odd number; one die is even and the other odd; an odd sum; "
    "the sum is not even; exactly one even number; an odd number as the sum": lambda a, b: (a + b) % 2,
    "both even or both odd; the numbers have the same parity; the sum is divisible by 2": (
        lambda a, b: (a + b) % 2 == 0
    ),
    "both dice show prime numbers; a prime number on each die; two primes; the numbers are both prime": (
        lambda a, b: {a, b} <= {2, 3, 5}
    ),
    "both dice show even numbers; the two dice show even numbers; even numbers on both dice; "
    "neither is odd": (lambda a, b: a % 2 == b % 2 == 0),
    "neither 5 nor 8 as the sum; the sum is neither 5 nor 8; the sum is not 5 or 8; a sum other than 5 or 8; "
    "the sum is not 5 and not 8; the dice do not add up to 5 or 8": lambda a, b: a + b not in (5, 8),
    "a sum of 7 or 11; rolling a 7 or an 11; a total of either 7 or 11; a sum of 7 or a sum of 11": (
        lambda a, b: a + b in (7, 11)
    ),
    "the sum is 2, 3 or 12; a total of 2, 3, or 12; the sum is in {2, 3, 12}": lambda a, b: (
        a + b in (2, 3, 12)
    ),
    "a sum of 7 or doubles; either a doublet or a total of 7": lambda a, b: a + b == 7 or a == b,
    "neither a doublet nor a total of 10": lambda a, b: a != b and a + b != 10,
    "a total of at most 5; the sum does not exceed 5; a sum less than or equal to 5; a sum of 5 or less; "
    "the sum of the numbers appearing on the top of the dice is less than 6; the total is no more than 5; "
    "What is the probability that the sum is below 6?; Two dice are rolled and the sum is under 6": (
        lambda a, b: a + b <= 5
    ),
    "the sum is greater than 4 but less than 9; the sum is at least 5 and at most 8; 4 < sum < 9; "
    "a sum between 5 and 8 inclusive": lambda a, b: 4 < a + b < 9,
    "the sum is divisible by both 2 and 3; a total that is a multiple of 6": lambda a, b: (a + b) % 6 == 0,
    "the sum is divisible by 3 or 4; a multiple of 3 or 4 as the total": lambda a, b: (
        a + b in (3, 4, 6, 8, 9, 12)
    ),
    "the product is a perfect square": lambda a, b: a * b in (1, 4, 9, 16, 25, 36),
    "the product of the two numbers is 12; a product of 12; the numbers multiply to 12": lambda a, b: (
        a * b == 12
    ),
    "the sum is greater than the product": lambda a, b: a + b > a * b,
    "the first die is greater than the second; the first number is larger; "
    "the first roll exceeds the second; "
    "the second die shows a smaller number than the first; "
    "a higher number on the first die than on the second": (lambda a, b: a > b),
    "the first die exceeds the second by 2; the first minus the second is 2": lambda a, b: a - b == 2,
    "the numbers differ by at least 3; |left - right| > 2; one die is at least 3 more than the other": (
        lambda a, b: abs(a - b) > 2
    ),
    "one number is twice the other; one die shows double the other": lambda a, b: a == 2 * b or b == 2 * a,
    "the second number is a multiple of the first; the first divides the second": lambda a, b: b % a == 0,
    "the smaller of the two numbers is at least 3; both numbers are greater than 2; "
    "neither die shows a 1 or a 2": (lambda a, b: min(a, b) > 2),
    "the sum is 8 and at least one die shows a 3; a total of 8 with a 3; the sum is 8 and a 3 appears": (
        lambda a, b: {a, b} == {3, 5}
    ),
    "both dice are even and their sum is 8": lambda a, b: a + b == 8 and a % 2 == 0,
    "the first die is odd or the sum is greater than 9": lambda a, b: a % 2 or a + b > 9,
    "the average of the two numbers is 4": lambda a, b: a + b == 8,
    "the sum is 13; the sum is even and odd; at least one 7": lambda a, b: False,
    "not a single six; not getting any sixes": lambda a, b: 6 not in (a, b),
    "only the first die shows a 6; a 6 only on the first roll": lambda a, b: a == 6 != b,
    "the numbers are not both even": lambda a, b: a % 2 or b % 2,
    "both the numbers are even; the number on each die is even": lambda a, b: a % 2 == b % 2 == 0,
    "rolling two 6s in a row; a 6 twice in a row; both the dice show 6": lambda a, b: a == b == 6,
    "the roll is a double; two of the same number; the same number on both the dice": lambda a, b: a == b,
    "the same number does not appear on both dice; the dice are not doubles": lambda a, b: a != b,
    "the sum is 8 but it is not a double": lambda a, b: a + b == 8 and a != b,
    "the dice show 7; the sum as 7": lambda a, b: a + b == 7,
    "the sum is less than 13": lambda a, b: True,
}
# 0 stands for the clock.
SPUN = {
    "clock and clock; clock and a clock; I don't move": lambda a, b: a == b == 0,
    "clock and 5; 5 and a clock; move 5 spaces with a clock": lambda a, b: {a, b} == {0, 5},
    "move 5 without a clock": lambda a, b: a and b and a + b == 5,
    "I don't get a clock; the clock stays the same": lambda a, b: a and b,
    "one or two clocks; there is a clock; getting a clock; a clock on either spinner or both": lambda a, b: (
        0 in (a, b)
    ),
    "a clock and a 3, either way round; a 3 and a clock, any order": lambda a, b: {a, b} == {0, 3},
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
    ("text", "chance"),
    [
        ("both are 6 given that at least one is a 6", "1/11"),
        ("Given that the sum is 8, what is the probability that the first die is 3?", "1/5"),
        ("the sum is 4, given that the two numbers are different", "1/15"),
        ("P(doubles | the sum is at most 4)", "1/3"),
        ("the sum is 10 or more if a 5 appears on the first die", "1/3"),
    ],
)
def test_conditions(text, chance):
    assert DICE.chance(text, given="no clocks") == Fraction(chance)


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("both are 6 given that one is a 6", "0 1/11"),
        ("one of the dice is a 6", "5/18 11/36"),
        ("the sum is in [4, 6]", "2/9 1/3"),
        ("the score on both dice is 4", "1/12 1/36"),
        ("rolling a multiple of 3", "1/3 5/9"),
        ("the dice show a 6", "1/36 5/36 11/36"),
        ("both dice are not 6", "25/36 35/36"),
        ("both are even or odd", "1 1/2"),
        ("the sum is not even or prime", "19/36 1/9"),
    ],
)
def test_each_reading_is_offered(text, chances):
    with pytest.raises(dg.DreamGamesError, match="more than one way") as refusal:
        DICE.chance(text, given="no clocks")
    offered = re.findall(r'"(.*?)"', str(refusal.value))
    assert {str(DICE.chance(each, given="no clocks")) for each in offered} == set(chances.split())


@pytest.mark.parametrize(
    "text", ["the sum is not 7 and 11", "the sum is 7 and 11", "a number greater than 9"]
)
def test_what_is_hardly_meant_is_refused(text):
    with pytest.raises(dg.DreamGamesError):
        DICE.chance(text, given="no clocks")


def test_every_example_in_the_manual_is_answered():
    rows = table_under("Events", "programmers/odds.md")
    examples = re.findall(r"`(.+?)`", "| ".join(cell for row in rows for cell in row[1:]).replace("\\", ""))
    assert len(examples) > 25
    assert [text for text in examples if not 0 < ODDS.chance(text) < 1] == []
