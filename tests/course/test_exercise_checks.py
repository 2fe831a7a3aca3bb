"""Lessons 5 to 9: each exercise against the mistakes that students make, and against other right methods."""

import random
import re
import textwrap

import numpy as np
import pytest

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons import checks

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
SHARE = "p = wins / games\nreturn "
PASSES = "matched the exact probabilities.$|test cases right"

TRIES = [
    (5, "hour_after", "return max(0, hour + [0, 1, -1][clocks])", PASSES),
    (5, "hour_after", "return hour + [0, 1, -1][clocks]", "Given 0, 2 .* below 0. At hour 0"),
    (5, "hour_after", "return hour + (clocks == 1)", "never goes back"),
    (5, "hour_after", "return hour + clocks", "not right"),
    (5, "hour_after", "return max(1, hour - 1) if clocks == 2 else hour + clocks", "not right"),
    (5, "hour_after", "return abs(hour + [0, 1, -1][clocks])", "not right"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns"), PASSES),
    (5, "turns_to_midnight", RACE.format("hour + [0, 1, -1][clocks]", "turns"), "can go below 0"),
    (5, "turns_to_midnight", RACE.format("hour + (clocks == 1)", "turns"), "never goes back"),
    (5, "turns_to_midnight", RACE.format("hour + 1", "turns"), "too far"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns + 1"), "one turn too many"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "turns - 1"), "does not count one"),
    (5, "turns_to_midnight", RACE.format(RIGHT_HOUR, "hour"), "same answer"),
    (5, "expected_value", "return sum(values.pop() * probabilities.pop() for _ in values[:])", PASSES),
    (5, "expected_value", "return np.mean(np.multiply(values, probabilities))", "Do not divide"),
    (5, "expected_value", "return sum(v * probabilities[values.index(v)] for v in values)", "not right"),
    (5, "expected_value", "return values[-1] * probabilities[-1]", "not right"),
    (6, "lucky_score", "return luck.binomial(9, 1 / 3)", PASSES),
    (6, "lucky_score", "return luck.binomial(8, 1 / 3)", "one guess too few"),
    (6, "lucky_score", "return luck.binomial(10, 1 / 3)", "one guess too many"),
    (6, "lucky_score", "return sum(random.randint(0, 3) == 1 for _ in range(9))", "too many musicians"),
    (6, "lucky_score", "return 9 * (random.randrange(3) == 1)", "too far"),
    (6, "top_score", "return luck.binomial(9, 1 / 3, 30).max()", PASSES),
    (6, "top_score", "return luck.binomial(9, 1 / 3, 29).max()", "one student too few"),
    (6, "top_score", "return luck.binomial(8, 1 / 3, 30).max()", "one guess too few"),
    (6, "top_score", "return luck.binomial(9, 1 / 3, 30)[-1]", "one student’s score"),
    (7, "repeater_is_loyal", "return luck.random() < 12 / 17", PASSES),
    (7, "repeater_is_loyal", FACTORY.format("> (0.8 if loyal else 1 / 3)"), "bots that switch"),
    (7, "repeater_is_loyal", FACTORY.format("< (0.8 if loyal else 0.2)"), "too far"),
    (7, "repeater_is_loyal", FACTORY.format("< (0.8 if loyal else 0.5)"), "too far"),
    (7, "repeater_is_loyal", "return random.random() < 0.5 and random.random() < 0.8", "all the bots"),
    (7, "update", "return 1 - (1 - prior) * if_false / (if_false + prior * (if_true - if_false))", PASSES),
    (7, "update", "return if_true / (if_true + if_false)", "ignores the prior"),
    (7, "update", "return prior * if_true", "only the numerator"),
    (7, "update", "return prior * if_true / (prior * if_true + prior * if_false)", "ignores the prior"),
    (7, "update", "return prior * if_true / (prior * if_true + if_false)", "not right"),
    (8, "fair_study", "return random.choices('abcd', k=20).count('d')", PASSES),
    (8, "fair_study", "return luck.binomial(19, 1 / 4)", "one game too few"),
    (8, "fair_study", "return luck.binomial(21, 1 / 4)", "one game too many"),
    (8, "fair_study", "return luck.binomial(20, 1 / 3)", "one game in three"),
    (8, "fair_study", "return luck.binomial(20, 1 / 4) / 20", "too far"),
    (8, "margin_of_error", SHARE + "1.96 * (p * (1 - p) / games) ** 0.5", PASSES),
    (8, "margin_of_error", SHARE + "round(2 * (p * (1 - p) / games) ** 0.5, 4)", PASSES),
    (8, "margin_of_error", SHARE + "(p * (1 - p) / games) ** 0.5", "only one standard error"),
    (8, "margin_of_error", SHARE + "2 * p * (1 - p) / games", "square root"),
    (8, "margin_of_error", SHARE + "2 * (p * (1 - p) / wins) ** 0.5", "not right"),
    (8, "margin_of_error", SHARE + "2 * (0.25 * 0.75 / games) ** 0.5", "not right"),
    (9, "my_strategy", "return max(view.options, key=lambda o: o.new_card).direction", "not clearly better"),
    (9, "my_strategy", "return min(view.options, key=lambda o: o.new_card).direction", "not clearly better"),
    (9, "my_strategy", "return 'left'", "'left'"),
]


def verdict_on(lesson, name, body):
    exercise = next(each for each in lesson.exercises if each.name == name)
    names = {"random": random.Random(1), "luck": np.random.default_rng(1), "np": np, "lesson": lesson}
    exec(exercise.starter.replace("    return ...", textwrap.indent(body, "    ")), names)
    return exercise.check(names[name])


@pytest.mark.parametrize(("number", "name", "body", "said"), TRIES, ids=range(len(TRIES)))
def test_a_try_is_passed_or_told_its_mistake(number, name, body, said):
    verdict = verdict_on(lessons.build(number), name, body)
    assert re.search(said, verdict.message), verdict
    assert verdict.right == (said == PASSES)


def drawing_from(chances, seed):
    weights = np.array(list(chances.values()), float)
    draws = np.random.default_rng(seed).choice(
        list(chances), 2 * checks.MOST_CALLS, p=weights / weights.sum()
    )
    return iter(draws.tolist()).__next__


@pytest.mark.parametrize("seed", range(8))
def test_a_clock_that_goes_below_its_start_is_told_from_a_right_one(seed):
    check = lessons.build(5).exercises[1].check
    no_floor = check.blunders[0][0]
    assert sum(turns * chance for turns, chance in no_floor.items()) == pytest.approx(12 / (9 / 36), abs=1e-3)
    assert check(drawing_from(check.chances, seed)).right
    assert "can go below 0" in check(drawing_from(no_floor, seed)).message


@pytest.mark.parametrize(("wrong", "is_unsure"), [(0.5, False), (0.52, False), (0.5001, True)])
def test_a_check_says_when_a_mistake_is_too_small_to_see(wrong, is_unsure):
    check = checks.Draws({0: 0.5, 1: 0.5}, "Toss a coin.", [({0: wrong, 1: 1 - wrong}, "It is bent.")])
    verdict = check(drawing_from(check.chances, 1))
    assert verdict.right
    assert ("too small to see" in verdict.message) == is_unsure
