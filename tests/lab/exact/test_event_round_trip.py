"""Events are made at random, put into words and read back, against a count of the 36 rolls."""

import itertools
import random
import re
from fractions import Fraction

import dreamgames as dg

DICE = dg.odds(dg.Rules(spinners=[[1, 2, 3, 4, 5, 6, "clock"]] * 2))
ROLLS = list(itertools.product(range(1, 7), repeat=2))
SUBJECTS = {
    "the total; the sum of the two dice; the score; move": lambda a, b: a + b,
    "the product; the product of the numbers; left times right": lambda a, b: a * b,
    "the difference; the difference between the two dice": lambda a, b: abs(a - b),
    "the first die; left; the number on the left spinner": lambda a, b: a,
    "the second roll; the right spinner": lambda a, b: b,
    "the larger number; the maximum": max,
}
PROPERTIES = {
    "{n}; a {n}; exactly {n}; equal to {n}": lambda value, n: value == n,
    "more than {n}; greater than {n}; over {n}; a number above {n}": lambda value, n: value > n,
    "at most {n}; {n} or less; no more than {n}": lambda value, n: value <= n,
    "at least {n}; {n} or more; greater than or equal to {n}": lambda value, n: value >= n,
    "a multiple of {n}; divisible by {n}": lambda value, n: value % n == 0,
    "between 2 and {n}; from 2 to {n}": lambda value, n: 2 <= value <= n,
    "even; an even number": lambda value, n: value % 2 == 0,
    "prime; a prime; a prime number": lambda value, n: value in (2, 3, 5, 7, 11),
}
OF_A_SUBJECT = {
    "{s} is {p}": lambda p, q: p,
    "{s} is not {p}; {s} isn't {p}": lambda p, q: not p,
    "{s} is {p} or {q}; {s} is either {p} or {q}": lambda p, q: p or q,
    "{s} is {p} but not {q}; {s} is {p} and not {q}": lambda p, q: p and not q,
    "{s} is neither {p} nor {q}; {s} is not {p} and not {q}": lambda p, q: not (p or q),
}
OF_FACES = {
    "at least one die is {p}; {p} on either die; {p} appears at least once": lambda p, q: any(p),
    "both dice are {p}; {p} on each die; each number is {p}": lambda p, q: all(p),
    "neither die shows {p}; {p} on neither die": lambda p, q: not any(p),
    "exactly one of the dice is {p}; {p} on exactly one die": lambda p, q: sum(p) == 1,
    "{p} on the first die and {q} on the second; {p} followed by {q}": lambda p, q: p[0] and q[1],
    "one is {p} and the other is {q}; {p} on one die and {q} on the other": lambda p, q: (
        (p[0] and q[1]) or (p[1] and q[0])
    ),
}
JOINS = {
    "{x}; P({x})": lambda x, y: x,
    "not ({x}); ({x})'": lambda x, y: not x,
    "{x} and {y}; ({x}) and ({y}); {x}, and {y}": lambda x, y: x and y,
    "{x} or {y}; ({x}) or ({y}); either {x}, or {y}": lambda x, y: x or y,
}


def pick(chooser, table):
    spellings, meaning = chooser.choice(list(table.items()))
    return chooser.choice(spellings.split("; ")), meaning


def property_from(chooser):
    (words, holds), n = pick(chooser, PROPERTIES), chooser.randint(3, 6)
    return words.format(n=chooser.choice([n, ["three", "four", "five", "six"][n - 3]])), lambda v: holds(v, n)


def clause_from(chooser):
    (p_words, p), (q_words, q) = property_from(chooser), property_from(chooser)
    if re.search("multiple|divisible", p_words) and " " not in q_words:
        # "A multiple of 3 or 4" is about multiples of 4.
        return clause_from(chooser)
    if chooser.random() < 0.4:
        frame, test = pick(chooser, OF_FACES)
        return frame.format(p=p_words, q=q_words), lambda *roll: test([*map(p, roll)], [*map(q, roll)])
    (subject, value), (frame, test) = pick(chooser, SUBJECTS), pick(chooser, OF_A_SUBJECT)
    return frame.format(s=subject, p=p_words, q=q_words), lambda *roll: test(p(value(*roll)), q(value(*roll)))


def misread(seed, count):
    """The sentences that were read wrongly or offered no right reading, and those that were refused."""
    chooser, wrong, refused = random.Random(seed), [], []
    for _ in range(count):
        (x_words, x), (y_words, y), (frame, join) = (
            clause_from(chooser),
            clause_from(chooser),
            pick(chooser, JOINS),
        )
        text = frame.format(x=x_words, y=y_words)
        chance = Fraction(sum(bool(join(x(*roll), y(*roll))) for roll in ROLLS), 36)
        try:
            found = {DICE.chance(text, given="no clocks")}
        except dg.DreamGamesError as refusal:
            refused.append(text)
            offered = re.findall(r'"(.*?)"', str(refusal).partition("you mean:")[2])
            found = {DICE.chance(each, given="no clocks") for each in offered}
        if chance not in found:
            wrong.append(text)
    return wrong, refused


def test_sentences_are_read_rightly_or_the_right_reading_is_offered():
    wrong, refused = misread(seed=1, count=100)
    assert wrong == []
    assert len(refused) < 20
