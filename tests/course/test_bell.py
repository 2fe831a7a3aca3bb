"""Lesson 11: every figure found a second way, and its game on a computer and a phone."""

import math
import random
import re
import statistics
import textwrap
from collections import Counter
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import plan
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Bars, Drawing, Grid, LessonError
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.phone_play import PhoneTask, play_stages
from dreamgames.course.bell.class_test import class_findings
from dreamgames.course.bell.targets import TargetGame
from dreamgames.course.bell.waits import Waits
from dreamgames.rooms.asks import PhoneAtQuestion
from dreamgames.rooms.block_model import inputs
from tests.classroom.student import Student
from tests.classroom.test_lesson_content import check_questions

RULES = {
    "classic": dg.Rules(),
    "uneven": dg.Rules(hours=7, spinners=[[1, 2, 2, 3, 4, 6, "clock"], [1, 2, 3, 3, 4, "clock"]]),
    "rare clock": dg.Rules(hours=3, spinners=[[1, 3, 8], [*range(1, 10), "clock"]]),
    "coin": dg.Rules(hours=1, spinners=[[1, "clock"], [2, 5]]),
}
every_rules = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def ends_a_wait(rules):
    return statistics.mean(Fraction("clock" in faces) for faces in product(*rules.spinners))


def moves(rules):
    return [sum(face for face in faces if face != "clock") for faces in product(*rules.spinners)]


def lengths(rules):
    """[turns]: the chance that a game lasts so long, by following the game clock turn by turn."""
    clocks = [faces.count("clock") for faces in product(*rules.spinners)]
    stay, forward, back = (clocks.count(each) / len(clocks) for each in range(3))
    standing, ending = np.eye(rules.hours)[0], [0]
    while standing.sum() > 1e-13:
        ending.append(standing[-1] * forward)
        after = standing * stay
        after[1:] += standing[:-1] * forward
        after[:-1] += standing[1:] * back
        after[0] += standing[0] * back
        standing = after
    return np.array(ending)


def mean_and_sd(chances):
    values = np.arange(len(chances))
    mean = values @ chances
    return mean, math.sqrt((values - mean) ** 2 @ chances)


def block(step, kind):
    return next(each for each in step.blocks if isinstance(each, kind))


def number(text):
    return float(text.strip("<%").replace(",", "").replace("−", "-"))


def words_of(step):
    return " ".join(
        getattr(each, "text", each) for each in step.blocks if not isinstance(each, Grid | Bars | Drawing)
    )


def test_the_classic_figures():
    steps = lessons.build(11).steps
    assert block(steps[6], Grid).rows[0][1:] == ("5", "5.83", "2.42")
    assert "√30 ≈ 2.44" in words_of(steps[6])
    assert re.search(r"r ≈ 0\.3[89] \(simulated\)", words_of(steps[7]))
    assert [step.extension for step in steps] == [False] * 5 + [True] * 3
    assert not re.search(r"\b(move|game|spinner)s?\b", " ".join(map(words_of, steps[:5])))


@every_rules
def test_every_key_a_second_way(rules):
    lesson = lessons.build(11, rules)
    check_questions(lesson)
    variance, two_moves, mean_of_25, tail, shape, _, long_wait, cause, apples = lesson.all_questions
    _, game_sd = mean_and_sd(lengths(rules))
    mean, sd, edge = map(
        float, re.findall(r"(?:with mean|and standard deviation|over) ([\d.]*\d)", tail.prompt)
    )
    assert (mean, sd) == pytest.approx((mean_and_sd(lengths(rules))[0], game_sd / 10), abs=0.0051)
    keys = [
        (variance, statistics.pvariance([1, 2, 4, 9])),
        (two_moves, statistics.pstdev(map(sum, product(moves(rules), repeat=2)))),
        (mean_of_25, math.sqrt(25 * game_sd**2) / 25),
        (long_wait, stats.geom(float(ends_a_wait(rules))).sf(4)),
        (apples, 40 * stats.binom(16, 0.5).std()),  # each apple is 20 grams too heavy or too light
    ]
    for question, key in keys:
        assert float(question.answer) == pytest.approx(key, rel=0.005)
        assert question.mark(f"{key:.4g}").right, question.id
    assert all(tail.mark(typed).right for typed in ("2.5%", "0.0228", f"{stats.norm(mean, sd).sf(edge):.2g}"))
    assert apples.mark("80 grams").right
    assert shape.mark("A smoother slope, with about the same standard deviation").right
    assert cause.mark("A long game gives both of them more turns.").right


@every_rules
def test_the_charts_probabilities_are_the_negative_binomials(rules):
    lesson, success = lessons.build(11, rules), float(ends_a_wait(rules))
    experiment, failures = lesson.experiment, np.arange(3000)

    def chance(size, low, high):
        rounded = np.rint((failures + size) / size)
        return stats.nbinom(size, success).pmf(failures)[(low <= rounded) & (rounded <= high)].sum()

    lows = [int(re.match(r"\d+", label)[0]) for label in experiment.detail.categories]
    bands = list(zip(lows, [*(low - 1 for low in lows[1:]), math.inf], strict=True))
    assert experiment.detail.exact == pytest.approx([chance(9, *band) for band in bands], abs=1e-9)
    table = [[number(cell) / 100 for cell in row[1:]] for row in block(lesson.steps[3], Grid).rows]
    expected = [[chance(size, *band) for size in (1, 3, 9)] for band in bands]
    assert np.array(table) == pytest.approx(np.array(expected), abs=0.01)
    _, low, high = map(int, re.findall(r"\d+", experiment.title))
    assert low <= 1 / success <= high
    assert experiment.exact == pytest.approx(chance(9, low, high))
    assert f"probability {chance(1, low, high):.0%}." in lesson.prediction.prompt
    first_waits = experiment.detail.contrast[1](experiment.simulate(20_000, 1)).mean(axis=0)
    assert first_waits == pytest.approx([row[0] for row in expected], abs=0.015)


@every_rules
def test_the_working_a_second_way(rules):
    steps, wait = lessons.build(11, rules).steps, stats.geom(float(ends_a_wait(rules)))
    one, two = (list(map(number, row[1:])) for row in block(steps[1], Grid).rows)
    assert one == pytest.approx([wait.mean(), wait.var(), wait.std()], rel=0.005)
    failures = stats.nbinom(2, wait.pmf(1))
    assert two == pytest.approx([failures.mean() + 2, failures.var(), failures.std()], rel=0.005)
    values, _, squares = zip(*(map(number, row) for row in block(steps[0], Grid).rows), strict=True)
    assert np.mean(squares) == np.var(values)
    spreads = [stats.nbinom(size, wait.pmf(1)).std() / size for size in (1, 3, 9, 36)]
    assert [row[1] for row in block(steps[2], Bars).rows] == pytest.approx(spreads)
    assert [row[1] for row in block(steps[5], Bars).rows] == pytest.approx(wait.pmf(range(1, 9)))
    move, _, thirty = (number(row[-1]) for row in block(steps[6], Grid).rows)
    expected = np.std(moves(rules)), mean_and_sd(lengths(rules))[1] / math.sqrt(30)
    assert (move, thirty) == pytest.approx(expected, rel=0.005)


@every_rules
def test_the_curve_over_the_classs_means_has_the_area_and_the_centre_of_its_bars(rules):
    lesson = lessons.build(11, rules)
    trials = lesson.experiment.simulate(1200, 3)
    said, chart, shares = class_findings(lesson, SimpleNamespace(trials=trials))[:3]
    means = trials[:, -1] / 9
    assert f"mean {means.mean():.3g} and" in said
    assert f"**{np.mean(abs(means - means.mean()) <= means.std()):.0%}** of" in shares
    found = re.findall(r'dg-mean-bar[^>]* x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"', chart.svg)
    left, top, width, height = np.array(found, float).T
    counts = np.array(re.findall(r": (\d+)", chart.words), int)
    assert height / height.max() == pytest.approx(counts / counts.max(), abs=0.002)
    points = re.search(r'points="(.*?)"', chart.svg)[1].split()
    x, y = np.array([point.split(",") for point in points], float).T
    curve = (top + height)[0] - y
    assert curve.sum() * np.diff(x).mean() == pytest.approx(width @ height, rel=0.02)
    assert np.average(x, weights=curve) == pytest.approx(np.average(left + width / 2, weights=height), abs=2)
    assert "needs 10 rounds" in class_findings(lesson, SimpleNamespace(trials=trials[:9]))[0]


def test_one_lucky_hit_is_no_win():
    game = TargetGame(Waits(dg.Rules()))
    # Only the first wait of the second round hits: nothing else is in its target.
    rows = [(6, 18, 54), (1, 18, 54), (6, 18, 54), (1, 3, 9), *[(6, 18, 54)] * 5, (1, 3, 9)]
    assert game.standing(rows, [0] * 10).endswith(
        "You hit 1 of the 10 targets. A win needs 3 hits, so nobody wins."
    )


@pytest.mark.parametrize("rules", [RULES["classic"], RULES["uneven"]])
def test_the_correlation_agrees_with_other_games(rules):
    hands = dg.simulate(30_000, players=4, rules=rules, seed=7).to_pandas("hands")
    cards = hands.pivot(index="game", columns="place", values="cards")
    quoted = re.search(r"r ≈ (\S+)", words_of(lessons.build(11, rules).steps[7]))[1]
    assert number(quoted) == pytest.approx(cards[1].corr(cards[2]), abs=0.03)


@pytest.mark.parametrize(
    "rules",
    [
        dg.Rules(locket=[""], ring=["house", "", ""]),
        dg.Rules(hours=10, spinners=[[*[20] * 23, "clock"], [1, 1]]),
        dg.Rules(hours=24, spinners=[[1, "clock"], [1, 2]]),
    ],
)
def test_unusual_rules_give_a_sound_lesson(rules):
    lesson = lessons.build(11, rules)
    check_questions(lesson)
    assert not re.search(r"\bnan\b|\binf\b", plan.working(lesson))


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"spinners": [[1, "clock"], [1, 2, 3, "clock"]]}, "most waits are just one spin"),
        ({"hours": 24, "spinners": [[*range(1, 20), "clock"], [1, 2]]}, "480 turns"),
    ],
)
def test_rules_that_cannot_carry_it_are_refused(rules, reason):
    with pytest.raises(LessonError, match=reason):
        lessons.build(11, dg.Rules(**rules))


def test_a_round_that_cannot_happen_is_not_pooled():
    rows = [(1, 3, 9), (4, 9, 30), (0, 3, 9), (4, 5, 30), (1, 9, 14)]
    assert list(map(lessons.build(11).experiment.possible, rows)) == [True, True, False, False, False]


def test_each_choice_is_best_for_some_target_so_the_bot_can_be_beaten():
    waits = Waits(dg.Rules())
    targets = TargetGame(waits).targets
    best = {each.words: max((1, 3, 9), key=lambda size: waits.chance(size, each.columns)) for each in targets}
    assert best == {"3 or 4": 9, "1": 1, "3": 9, "5 or more": 1, "2": 3, "1 or 2": 1, "4": 9}


def points_for(title, total, size):
    """From the target as a player reads it."""
    words, points = re.search(r"Target: (.*?), for (\d+) point", title).groups()
    ends = [int(each) for each in re.findall(r"\d+", words)]
    high = math.inf if "more" in words else ends[-1]
    return int(points) * (ends[0] <= round(total / size) <= high)


@pytest.mark.parametrize("rules", [RULES["classic"], RULES["rare clock"]])
def test_a_student_is_scored_on_the_waits_that_they_see(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    student = Student(11, rules=rules).start().predict().press("Play")
    own = bot = hits = 0
    for index in range(10):
        size, label = [(1, "First wait"), (3, "Mean of 3"), (9, "Mean of 9")][index % 3]
        title = student.text()
        student.press(label)
        waits = list(map(int, re.findall(r"<li>(\d+)</li>", student.markup())))
        assert (len(waits), student.work.trials[-1]) == (9, (waits[0], sum(waits[:3]), sum(waits)))
        won = points_for(title, sum(waits[:size]), size)
        own, bot = own + won, bot + points_for(title, sum(waits), 9)
        hits += won > 0
        assert student.heard[-1].startswith("Hit!" if won else "Miss.")
        assert re.search(rf"You have {own} points?\. The bot has {bot}\.", student.heard[-1])
        student.press("Next target" if index < 9 else "Add 30 quick rounds")
    assert ("You win!" in student.heard[-1]) == (own > bot and hits >= 3)
    assert student.markup().count("<i></i>") == 3 * len(student.work.trials) == 120


def test_a_phone_plays_ten_rounds_into_the_chart():
    lesson = lessons.build(11)
    work, turn = Work.begin(lesson, "Phone 1"), PhoneAtQuestion("phone", "play", 1, {})
    ask, own = play_stages(lesson)[0].ask(PhoneTask(lesson, lambda _: work)), 0
    for _ in range(10):
        shown = ask.screen(turn)
        next(inputs(shown)).accept(1)
        own += points_for(str([each.data for each in shown]), work.trials[-1][1], 3)
        assert f"You have {own} point" in ask.screen(turn)[0].data["note"]
    assert not any(inputs(ask.screen(turn)))
    assert list(map(lesson.experiment.possible, work.trials)) == [True] * 10
    page = str([each.data for each in ask.screen(turn)])
    waits = [int(each) for each in re.search(r"The waits were ([\d, ]+)\.", page)[1].split(",")]
    assert (waits[0], sum(waits[:3]), sum(waits)) == work.trials[-1]
    for column, (name, size) in enumerate({"First wait": 1, "Mean of 3": 3, "Mean of 9": 9}.items()):
        counts = Counter(min(8, round(row[column] / size)) for row in work.trials)
        bars = ", ".join(f"{counts[each]} at {each}{'+' * (each == 8)}" for each in sorted(counts))
        assert f"{name}: {bars}." in page


WAIT = """
total = 0
for _ in range({}):
    total += {}
    while [random.choice(left), random.choice(right)].count("clock") {}:
        total += 1
return total
"""


@pytest.mark.parametrize(
    ("index", "body", "said"),
    [
        (0, "return np.std(values)", None),
        (0, "return np.var(values)", "That is the variance"),
        (0, "return np.std(values, ddof=1)", "n − 1"),
        (0, "return np.mean(abs(values - np.mean(values)))", "mean distance"),
        (0, "return np.std(list(set(values)))", "Subtract the mean"),
        (1, "return np.random.default_rng(random.getrandbits(32)).geometric(11 / 36, 9).sum()", None),
        (1, WAIT.format(1, 1, "== 0"), "9 separate waits"),
        (1, WAIT.format(8, 1, "== 0"), "9 separate waits"),
        (1, WAIT.format(1, 1, "== 0").replace("return", "return 9 *"), "multiplied by 9"),
        (1, WAIT.format(9, 0, "== 0"), "last spin"),
        (1, WAIT.format(9, 1, "!= 1"), "Two clock faces"),
        (2, "return np.ceil(sd**2 / target**2)", None),
        (2, "return np.ceil(sd / target)", "not by n"),
        (2, "return (sd / target) ** 2", "Round up"),
        (2, "return round((sd / target) ** 2)", "Round up"),
        (2, "return int((sd / target) ** 2) + 1", "should return 16"),
    ],
)
def test_an_exercise_passes_other_right_methods_and_fails_typical_mistakes(index, body, said):
    lesson = lessons.build(11)
    exercise, names = lesson.exercises[index], {"lesson": lesson, "np": np, "random": random.Random(1)}
    exec(exercise.starter.replace("    return ...", textwrap.indent(body, "    ")), names)
    verdict = exercise.check(names[exercise.name])
    assert verdict.status == ("wrong" if said else "right")
    assert (said or "") in markup.plain(verdict.message)
