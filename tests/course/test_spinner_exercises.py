"""The exercises of lessons 1 to 4 fail the mistakes that students usually make."""

import random
import re
import textwrap

import pytest

from dreamgames.classroom import lessons

SPIN = "a, b = spin()\n"
TYPICAL_MISTAKES = {
    (1, "one_move"): (
        "return spin()[0]",
        "return 2 * spin()[0]",
        "return random.randint(0, 10)",
        "return sum(face or 6 for face in spin())",
        SPIN + "return a + b if a and b else 0",
    ),
    (1, "chance_of"): (
        "return sum(a + b == steps for a, b in cells)",
        "return sum(a + b >= steps for a, b in cells) / 36",
        "return sum(a + b == steps for a, b in cells if a <= b) / 36",
        "return sum(a + b == steps for a, b in cells if a or b) / 36",
        "return 1 / 11",
    ),
    (2, "spins_until_clock"): (
        "return next(n for n in range(999) if not spin()[0])",
        "return next(n for n in range(2, 999) if not spin()[0])",
        "return next(n for n in range(1, 999) if 0 in spin())",
        "return next(n for n in range(1, 999) if spin()[0])",
    ),
    (2, "longest_drought"): (
        "return gaps(faces)[0]",
        "return gaps(faces)[-1]",
        "return max(gaps(faces)[:-1], default=0)",
        "return max(gaps(faces)[1:], default=0)",
        "return max(gaps(faces)) + 1",
    ),
    (3, "clocks_given_a_clock"): (
        "return spin().count(0)",
        "return max(1, spin().count(0))",
        "return 1 + (not spin()[0])",
        "return random.choice([1, 2])",
    ),
    (3, "clock_given"): (
        "return sum(a + b == steps and (a, b).count(0) == 1 for a, b in cells) / 36",
        "return 10 / 36",
        "fit = [cell for cell in cells if sum(cell) == steps]\nreturn sum(0 in c for c in fit) / len(fit)",
    ),
    (4, "chance_of_a_card"): (
        "return 1 - (1 - of(clockwise)) * (1 - of(counterclockwise))",
        "return max(of(clockwise), of(counterclockwise))",
        "return of(set(clockwise) & set(counterclockwise))",
        "return of(set(clockwise) ^ set(counterclockwise))",
        "return of(clockwise or counterclockwise)",
    ),
    (4, "clock_or_odd"): (
        "return 0 in spin() or sum(spin()) % 2 == 1",
        SPIN + "return 0 in (a, b) and (a + b) % 2 == 1",
        SPIN + "return (a, b).count(0) == 1 or (a + b) % 2 == 1",
        SPIN + "return a == 0 or (a + b) % 2 == 1",
        SPIN + "return 0 in (a, b) or (a + b) % 2 == 0",
    ),
}


@pytest.mark.parametrize(("number", "name"), TYPICAL_MISTAKES)
def test_an_exercise_fails_each_typical_mistake(number, name):
    exercise = next(each for each in lessons.build(number).exercises if each.name == name)
    luck, cells = random.Random(1), [(a, b) for a in range(6) for b in range(6)]
    names = {
        "random": luck,
        "cells": cells,
        "spin": lambda: luck.choice(cells),
        "of": lambda moves: sum(sum(cell) in moves for cell in cells) / 36,
        "gaps": lambda faces: [len(gap) for gap in "".join(str(face)[0] for face in faces).split("c")],
    }
    head = re.search(r"^def .*", exercise.starter, re.M)[0]
    for body in TYPICAL_MISTAKES[number, name]:
        exec(f"{head}\n{textwrap.indent(body, '    ')}", names)
        verdict = exercise.check(names[name])
        assert verdict.status == "wrong" and "error" not in verdict.message, body
