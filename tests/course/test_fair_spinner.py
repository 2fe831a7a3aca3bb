"""Lesson 10: its figures derived a second way, the class's tally, and its game on each device."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from scipy import stats

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.closing_chart import means
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records.class_data import class_data, result_code
from dreamgames.course.fair_spinner.chi_square import SpinnerTest
from dreamgames.course.fair_spinner.class_test import class_findings, class_tally
from dreamgames.course.fair_spinner.experiment import Kind
from dreamgames.course.fair_spinner.inspection import box_of_spinners
from dreamgames.render.numbers import percent
from tests.classroom.student import Student
from tests.rooms.conftest import jupyter, rooms  # noqa: F401
from tests.rooms.pupils import at_play

CLASSIC = dg.Rules()
UNEVEN = dg.Rules(hours=6, spinners=[[1, 2, 2, 3, "clock"], [1, 2, 3, 4, "clock"]])
ON_THE_RIGHT = dg.Rules(hours=6, spinners=[[1, 2], [1, 4, 4, "clock", "clock"]])
TWELVE = dg.Rules(hours=6, spinners=[[*range(1, 12), "clock"]] * 2)
# Each with the number of parts that show each face.
HOUSES = [(CLASSIC, [1] * 6), (UNEVEN, [1, 2, 1, 1]), (ON_THE_RIGHT, [1, 2, 2])]


def every_tally(spins, faces):
    cuts = np.array(list(combinations(range(spins + faces - 1), faces - 1)))
    return np.diff(cuts, prepend=-1, append=spins + faces - 1) - 1


def scores_of(tallies, fair):
    return stats.chisquare(tallies, tallies[0].sum() * fair, axis=1).statistic.round(9)


def test_the_classic_figures():
    test = SpinnerTest(CLASSIC)
    assert (test.spins, test.freedom, float(test.critical)) == (30, 5, 11.07)
    assert test.loaded(5) == [Fraction(1, 8)] * 5 + [Fraction(3, 8)]


@pytest.mark.parametrize(("rules", "parts"), HOUSES)
def test_the_exact_figures_agree_with_listing_every_tally(rules, parts):
    lesson, spins, fair = lessons.build(10, rules), 5 * sum(parts), np.array(parts) / sum(parts)
    tallies = every_tally(spins, len(parts))
    probabilities, scores = stats.multinomial.pmf(tallies, spins, fair), scores_of(tallies, fair)
    far = abs(tallies - 5 * np.array(parts)) >= 3
    assert lesson.experiment.exact == pytest.approx(probabilities[far.any(axis=1)].sum())
    bars = [length for _, length, _ in lesson.steps[1].blocks[1].rows]
    assert bars[:2] == pytest.approx([probabilities[scores == 0].sum(), probabilities[far[:, -1]].sum()])

    detail, critical = lesson.experiment.detail, round(stats.chi2.isf(0.05, len(parts) - 1), 2)
    edges = [float(name.rstrip("+").partition("–")[0]) for name in detail.categories]
    assert edges[-1] == critical
    assert detail.exact == pytest.approx(np.histogram(scores, [*edges, 1e9], weights=probabilities)[0])

    example = np.array([lesson.steps[0].blocks[-1].rows[0][1:]], int)
    p_value = probabilities[scores >= scores_of(example, fair)[0]].sum()
    assert f"with probability {percent(p_value)}." in lesson.steps[8].blocks[3]

    loaded = 0.75 * fair + 0.25 * np.eye(len(parts))[-1]
    missed = stats.multinomial.pmf(tallies, spins, loaded)[scores < critical].sum()
    first, *longer = ([float(cell.rstrip("%")) for cell in row] for row in lesson.steps[6].blocks[2].rows)
    assert first == pytest.approx([spins, 100 * detail.exact[-1], 100 * missed], abs=0.051)
    luck = np.random.default_rng(1)
    for more, *errors in longer:
        honest, unfair = (scores_of(luck.multinomial(int(more), p, 40_000), fair) for p in (fair, loaded))
        assert errors == pytest.approx(
            [100 * np.mean(honest >= critical), 100 * np.mean(unfair < critical)], abs=0.8
        )


@pytest.mark.parametrize(("rules", "parts"), [*HOUSES, (TWELVE, [1] * 12)])
def test_every_key_is_derived_a_second_way(rules, parts):
    lesson, spins = lessons.build(10, rules), 5 * sum(parts)
    clocks = stats.binom(spins, parts[-1] / sum(parts))
    keys = {
        "1": f"{10 * parts[-1] + 4}/{2 * spins}",
        "2": str(70 * parts[-1]),
        "3": f"{stats.chisquare([30, 18, 12]).statistic:.4f}",
        "4": "Reject it: there is evidence that the spinner is not fair",
        "5": "20",
        "6": "28/80",
        "7": str(int(clocks.isf(0.05)) + 1),
        "exit": "There is not enough evidence that the spinner is loaded",
    }
    marked = [each for each in lesson.all_questions if each.marks_itself]
    assert {each.id: each.mark(keys[each.id]).status for each in marked} == dict.fromkeys(keys, "right")
    assert f"P(X ≥ {keys['7']}) = {clocks.sf(int(keys['7']) - 1):.2%}" in lesson.questions[-1].prompt
    score, critical = stats.chisquare([14, 7, 11, 8]).statistic, stats.chi2.isf(0.05, 3)
    assert f"is {score:g}, and the critical value is {critical:.2f}" in lesson.exit.prompt


@pytest.mark.parametrize(
    "left", [[1, 1, "clock"], [*range(1, 13), "clock"], [1, 2, "clock", "clock", "clock"]], ids=str
)
def test_a_spinner_that_cannot_be_tested_is_refused(left):
    with pytest.raises(LessonError, match=r"cannot carry lesson 10: .*three must be different"):
        lessons.build(10, dg.Rules(hours=3, spinners=[left, [1, 2, 3]]))


def test_the_games_spinners_behave_as_the_working_says():
    test, experiment = SpinnerTest(CLASSIC), lessons.build(10).experiment
    trials = np.array([suspect.row for seed in range(600) for suspect in box_of_spinners(test, seed)])
    assert Counter(trials[:8, 0]) == {Kind.FAIR: 5, Kind.LOADED: 3}
    assert np.nanmean(experiment.score(trials)) == pytest.approx(experiment.exact, abs=0.03)
    caught = means(experiment.detail.contrast[1](trials))[-1]
    assert caught == pytest.approx(test.rejection_probability(test.loaded(0), 30), abs=0.04)


def test_a_real_spinner_is_not_counted_among_the_fair_ones():
    experiment = lessons.build(10).experiment
    even, lopsided = [5] * 6, [0] * 5 + [30]
    trials = np.array([[Kind.FAIR, *even], [Kind.OWN, *lopsided], [Kind.POOLED, *lopsided]])
    assert np.nanmean(experiment.score(trials)) == 0
    assert means(experiment.detail.measure(trials)).tolist() == [1, 0, 0, 0, 0]


def test_the_fifty_minutes_use_no_word_from_the_extensions():
    lesson = lessons.build(10)
    core = [block for step in lesson.steps if not step.extension for block in step.blocks]
    for each in lesson.all_questions:
        if not each.is_extension:
            core += [each.prompt, *each.hints, *each.solution, *(slip.why for slip in each.mistakes)]
    assert not re.search("Type I|critical region|p-value|freedom", markup.html_of([*core, *lesson.reference]))


def findings_of(pool, rules=CLASSIC):
    lesson = lessons.build(10, rules)
    data = class_data(lesson, pool)
    return data, markup.html_of(class_findings(lesson, data))


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [([20, 25, 18, 22, 19, 21], "not enough evidence"), ([15, 15, 15, 15, 20, 45], "there is evidence")],
)
def test_a_tally_without_pairs_is_tested_whole(counts, verdict):
    pool = Pool(CLASSIC)
    rows = (f"{face},{count}" for face, count in zip(CLASSIC.spinners[0], counts, strict=True))
    pool.add_file("\n".join(["Face,Frequency", *rows]).encode(), "tally.csv")
    data, words = findings_of(pool)
    assert data.trials[:, 1:].sum(axis=1).tolist() == [30] * 4
    assert (data.trials[:, 1:].sum(axis=0) <= counts).all()
    assert "125 spins" in words
    assert f">{round(stats.chisquare(counts).statistic, 2):g}<" in words
    assert verdict in re.sub("<[^>]*>", "", words)


@pytest.mark.parametrize(("rules", "tally"), [(CLASSIC, [50, 0, 0, 0, 0, 50]), (UNEVEN, [50, 0, 0, 0])])
def test_both_faces_of_a_pair_count_only_when_the_spinners_are_alike(rules, tally):
    pool = Pool(rules)
    pool.add_file(b"Left,Right,Frequency\n1,clock,50\n", "pairs.csv")
    assert class_tally(SpinnerTest(rules), findings_of(pool, rules)[0]) == tally


@pytest.mark.parametrize("rules", [CLASSIC, ON_THE_RIGHT])
def test_only_a_students_real_spins_reach_the_classs_tally(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    student, test = Student(10, rules=rules).start().predict().play(), SpinnerTest(rules)

    pool = Pool(rules)

    def pooled():
        pool.add_text(result_code(student.work))
        return findings_of(pool, rules)

    assert "Two kinds of error" in student.text()
    assert f"needs {test.spins} real spins" in pooled()[1]
    student.press("Test a real spinner")
    for _ in range(test.spins):
        student.press("Clock")
    assert "there is evidence that" in student.heard[-1]
    assert len(student.press("Undo").work.trials) == 8
    student.press("Clock")
    assert class_tally(test, pooled()[0]) == [0] * test.freedom + [test.spins]
    assert f"fair? {test.spins} spins, added together" in student.press("Chart and hand in").text()


@pytest.mark.usefixtures("rooms")
def test_a_phone_inspects_the_box_and_records_a_real_spinner():
    async def story(teacher, phone):
        await phone.sees("Spinner 1 of 8")
        for number in range(1, 9):
            await phone.sees(f"Spinner {number} of 8")
            await phone.answer(0)
        await phone.sees("Points: you 5, robot")
        await phone.press("Real spinner")
        await phone.answer([0, 1, 5] * 10)
        data = teacher.panel._teacher.record.data(lessons.build(10))
        assert len(data.trials) == 9
        assert class_tally(SpinnerTest(CLASSIC), data) == [10, 10, 0, 0, 0, 10]

    at_play(10, story)
