"""Each exercise against the mistakes that students make, and against other right methods."""

import linecache
import random
import re
import textwrap

import numpy as np
import pytest

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons import checks
from dreamgames.lab.exact.distribution_check import MOST_CALLS

RACE = """
hour = turns = 0
while hour < lesson.rules.hours:
    clocks = (random.random() < 1 / 6) + (random.random() < 1 / 6)
    if clocks:
        hour = {}
    turns += 1
return {}
"""
RIGHT_HOUR = "hour + 1 if clocks == 1 else max(0, hour - 1)"
FACTORY = "while True:\n    loyal = random.random() < 0.5\n    if random.random() {}:\n        return loyal"
ADDING = "total = 0\nfor value, p in zip(values, probabilities):\n    total += value * p\n"
MOVING = "return sum(face for face in (random.choice(left), random.choice(right)) if face != '{}')"
WAITING = "spins = 1\nwhile random.choice(faces) != '{}':\n    spins += 1\nreturn spins"
SHARE = "p = wins / games\nreturn "
PASSES = "matched the exact probabilities.$|test cases right"

TRIES = [
    (5, "hour_after", "return max(0, hour + [0, 1, -1][clocks])", PASSES),
    (
        5,
        "hour_after",
        "return hour + [0, 1, -1][clocks]",
        r"hour_after\(0, 2\)` returned [-−]1, but it should return 0. .* below 0. At hour 0",
    ),
    (5, "hour_after", "return hour + (clocks == 1)", "never goes back"),
    (5, "hour_after", "return hour + clocks", "but it should return"),
    (5, "hour_after", "return max(1, hour - 1) if clocks == 2 else hour + clocks", "but it should return"),
    (5, "hour_after", "return abs(hour + [0, 1, -1][clocks])", "but it should return"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns"), PASSES),
    (5, "turns_to_midnight", RACE.format("hour + [0, 1, -1][clocks]", "turns"), "can go below 0"),
    (5, "turns_to_midnight", RACE.format("hour + (clocks == 1)", "turns"), "never goes back"),
    (5, "turns_to_midnight", RACE.format("hour + 1", "turns"), "exact mean is"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns + 1"), "one turn too many"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns - 1"), "does not count one"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "hour"), "same answer"),
    (5, "expected_value", "return sum(values.pop() * probabilities.pop() for _ in values[:])", PASSES),
    (5, "expected_value", "return np.mean(np.multiply(values, probabilities))", "Do not divide"),
    (
        5,
        "expected_value",
        "return sum(v * probabilities[values.index(v)] for v in values)",
        "but it should return",
    ),
    (5, "expected_value", "return values[-1] * probabilities[-1]", "but it should return"),
    (6, "lucky_score", "return luck.binomial(9, 1 / 3)", PASSES),
    (6, "lucky_score", "return luck.binomial(8, 1 / 3)", "one guess too few"),
    (6, "lucky_score", "return luck.binomial(10, 1 / 3)", "one guess too many"),
    (6, "lucky_score", "return sum(random.randint(0, 3) == 1 for _ in range(9))", "too many musicians"),
    (6, "lucky_score", "return 9 * (random.randrange(3) == 1)", "exact mean is"),
    (6, "top_score", "return luck.binomial(9, 1 / 3, 30).max()", PASSES),
    (6, "top_score", "return luck.binomial(9, 1 / 3, 29).max()", "one student too few"),
    (6, "top_score", "return luck.binomial(8, 1 / 3, 30).max()", "one guess too few"),
    (6, "top_score", "return luck.binomial(9, 1 / 3, 30)[-1]", "one student’s score"),
    (7, "repeater_is_loyal", "return luck.random() < 12 / 17", PASSES),
    (7, "repeater_is_loyal", FACTORY.format("> (0.8 if loyal else 1 / 3)"), "bots that switch"),
    (7, "repeater_is_loyal", FACTORY.format("< (0.8 if loyal else 0.2)"), "It should in 29.4%"),
    (7, "repeater_is_loyal", FACTORY.format("< (0.8 if loyal else 0.5)"), "exact mean is"),
    (7, "repeater_is_loyal", "return random.random() < 0.5 and random.random() < 0.8", "all the bots"),
    (7, "update", "return 1 - (1 - prior) * if_false / (if_false + prior * (if_true - if_false))", PASSES),
    (7, "update", "return if_true / (if_true + if_false)", "ignores the prior"),
    (7, "update", "return prior * if_true", "only the numerator"),
    (7, "update", "return prior * if_true / (prior * if_true + prior * if_false)", "ignores the prior"),
    (7, "update", "return prior * if_true / (prior * if_true + if_false)", "but it should return"),
    (8, "fair_study", "return random.choices('abcd', k=20).count('d')", PASSES),
    (8, "fair_study", "return luck.binomial(19, 1 / 4)", "one game too few"),
    (8, "fair_study", "return luck.binomial(21, 1 / 4)", "one game too many"),
    (8, "fair_study", "return luck.binomial(20, 1 / 3)", "one game in three"),
    (8, "fair_study", "return luck.binomial(20, 1 / 4) / 20", "exact mean is"),
    (8, "margin_of_error", SHARE + "1.96 * (p * (1 - p) / games) ** 0.5", PASSES),
    (8, "margin_of_error", SHARE + "round(2 * (p * (1 - p) / games) ** 0.5, 4)", PASSES),
    (8, "margin_of_error", SHARE + "(p * (1 - p) / games) ** 0.5", "only one standard error"),
    (8, "margin_of_error", SHARE + "2 * p * (1 - p) / games", "square root"),
    (8, "margin_of_error", SHARE + "2 * (p * (1 - p) / wins) ** 0.5", "but it should return"),
    (8, "margin_of_error", SHARE + "2 * (0.25 * 0.75 / games) ** 0.5", "but it should return"),
    (9, "my_strategy", "return max(view.options, key=lambda o: o.new_card).direction", "not clearly better"),
    (9, "my_strategy", "return min(view.options, key=lambda o: o.new_card).direction", "not clearly better"),
    (9, "my_strategy", "return 'left'", "'left'"),
    (9, "my_strategy", "print('clockwise')", "Use `return`, not `print`"),
    (1, "one_move", "print(random.choice(left))", "Use `return`, not `print`"),
    (5, "expected_value", "print(np.dot(values, probabilities))\nreturn ...", "Use `return`, not `print`"),
    (5, "expected_value", "np.dot(values, probabilities)", r"expected_value\(\[1, 2\].* returned nothing"),
    (5, "expected_value", "return str(np.dot(values, probabilities))", "That is text"),
    (5, "expected_value", ADDING + "    return total", "`return` is inside a loop"),
    (5, "expected_value", ADDING + "    if total:\n        return total", "`return` is inside a loop"),
    (5, "expected_value", ADDING + "return round(total, 1)", "Leave out `round`"),
    (5, "expected_value", ADDING + "return round(total + 1, 1)", "returned 2.5, but it should return 1.5"),
    (5, "expected_value", ADDING + "return Total", "Write `total`, not `Total`"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns").replace("\nret", "\n    ret"), "inside a loop"),
    (11, "games_needed", "return round((sd / target) ** 2)", "Round up, with `math.ceil`"),
    (11, "standard_deviation", "return np.var(values) ^ 0.5", r"Write `x \*\* 2`"),
    (11, "standard_deviation", "return sqrt(np.var(values))", "`from math import sqrt`"),
    (11, "standard_deviation", "return math.sqrt(np.var(values))", "`import math`"),
    (1, "one_move", "return random.Choice(left)", "Write `choice`, not `Choice`"),
    (1, "one_move", MOVING.format("Clock"), 'Write `"clock"`, not `"Clock"`'),
    (2, "spins_until_clock", WAITING.format("CLOCK"), 'Write `"clock"`, not `"CLOCK"`'),
    (2, "spins_until_clock", WAITING.format("clok"), "never ends"),
    (2, "spins_until_clock", "print('Spinning')\n" + WAITING.format("clock"), PASSES),
]


def verdict_on(lesson, name, body):
    exercise = next(each for each in lesson.exercises if each.name == name)
    names = {"random": random.Random(1), "luck": np.random.default_rng(1), "np": np, "lesson": lesson}
    source = exercise.starter.replace("    return ...", textwrap.indent(body, "    "))
    # As a notebook does for each cell.
    linecache.cache["cell"] = (len(source), None, source.splitlines(keepends=True), "cell")
    exec(compile(source, "cell", "exec"), names)
    return exercise.check(names[name])


@pytest.mark.parametrize(("number", "name", "body", "said"), TRIES, ids=range(len(TRIES)))
def test_a_try_is_passed_or_told_its_mistake(number, name, body, said):
    verdict = verdict_on(lessons.build(number), name, body)
    assert re.search(said, verdict.message), verdict
    assert verdict.right == (said == PASSES)


def drawing_from(chances, seed):
    weights = np.array(list(chances.values()), float)
    draws = np.random.default_rng(seed).choice(list(chances), 2 * MOST_CALLS, p=weights / weights.sum())
    return iter(draws.tolist()).__next__


@pytest.mark.parametrize("seed", range(8))
def test_a_clock_that_goes_below_its_start_is_told_from_a_right_one(seed):
    check = lessons.build(5).exercises[1].check
    no_floor = check.blunders[0][0]
    assert sum(turns * chance for turns, chance in no_floor.items()) == pytest.approx(12 / (9 / 36), abs=1e-3)
    assert check(drawing_from(check.chances, seed)).right
    assert "can go below 0" in check(drawing_from(no_floor, seed)).message


@pytest.mark.parametrize(("wrong", "is_unsure"), [(0.5, False), (0.52, False), (0.5001, True)])
def test_a_check_that_cannot_tell_does_not_pass(wrong, is_unsure):
    check = checks.Draws({0: 0.5, 1: 0.5}, "Toss a coin.", [({0: wrong, 1: 1 - wrong}, "It is bent.")])
    verdict = check(drawing_from(check.chances, 1))
    assert verdict.right != is_unsure
    assert ("cannot tell" in verdict.message) == is_unsure
