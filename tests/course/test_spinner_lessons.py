"""Lessons 1 to 4: their words under house rules, their marking, and their challenges."""

import html
import re

import numpy as np
import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.printing import lesson_sheets
from dreamgames.classroom.lessons.closing_chart import means
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.records import class_data
from tests.classroom.student import Student

REPEATS = dg.Rules(spinners=[[1, 2, 3, "clock"], [2, 2, 6, "clock", "clock"]])
HOUSE_RULES = {
    "classic": dg.Rules(),
    "repeats": REPEATS,
    "mostly ones": dg.Rules(hours=1, spinners=[[1, 1, 1, 2, 4, "clock"], [1, 3, "clock", "clock", "clock"]]),
    "one clock face": dg.Rules(hours=2, spinners=[[1, 2, 3, 5], [1, 2, 4, "clock"]]),
    "tiny board": dg.Rules(hours=1, locket=["", "tea"], ring=["house", "zoo", "", "park"]),
}
REFUSED = {(3, "repeats"): "two different moves", (4, "tiny board"): "longer ring"}


@pytest.mark.parametrize("number", [1, 2, 3, 4])
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_lesson_reads_well_under_house_rules(number, name):
    if reason := REFUSED.get((number, name)):
        with pytest.raises(dg.DreamGamesError, match=reason):
            lessons.build(number, HOUSE_RULES[name])
        return
    lesson = lessons.build(number, HOUSE_RULES[name])
    pages = [lesson_sheets.worksheet(lesson), lesson_sheets.working(lesson), plan.solutions(lesson)]
    pages += [plan.outcome(lesson), *(hint for each in lesson.all_questions for hint in each.hints)]
    words = html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "|", " ".join(pages), flags=re.S))
    words = words.replace(lesson.title, "")
    faults = (
        r"(?<![\d.,/])(?<!and )1 (spaces|cells|outcomes|ways|people|spins|times|clock faces)",
        r"(\(\w+, \w+\))(,| and) \1",
        r"about 0\b",
        r"(?i)\b(chances?|shares?|drought)\b",
        r"P\(clock[ )](?!face)|\| clock\)",
    )
    assert [found[0] for fault in faults for found in re.finditer(fault, words)] == []


def test_a_repeated_face_is_not_taken_for_a_mistake_about_order():
    question = lessons.build(1, REPEATS).questions[0]
    assert "same face more than once" in question.mark("1").message
    assert "order" not in question.mark("1").message
    assert "(2, 2) in 2 cells" in question.solution[0]


def test_lesson_3_is_listed_with_no_move_of_its_own():
    assert not re.search(r"\d", lessons.TITLES[3])
    assert (
        lessons.build(3, dg.Rules(spinners=[[1, 2, 3, "clock"]] * 2)).title
        == f"I moved 3. {lessons.TITLES[3]}"
    )


@pytest.mark.parametrize(
    ("number", "id", "typed", "status"),
    [
        (1, "3", "6/36 = 1/6", "right"),
        (1, "5", "125", "right"),
        (1, "5", "126", "wrong"),
        (1, "5", "130", "rough"),
        (2, "3", "0.52", "right"),
        (2, "3", "0.5190", "wrong"),
        (3, "2", "2/11", "wrong"),
        (3, "4", "9%", "rough"),
        (4, "3", "0.36", "right"),
        (4, "3", "0.37", "wrong"),
    ],
)
def test_only_the_right_value_is_right(number, id, typed, status):
    question = next(each for each in lessons.build(number).questions if each.id == id)
    assert question.mark(typed).status == status


def test_a_tally_of_single_faces_counts_for_all_spins_but_for_no_gap():
    lesson, pool = lessons.build(2), Pool()
    pool.add_text("Face,Frequency\n1,8\n2,12\n3,9\n4,11\n5,13\nclock,7")
    trials = class_data.class_data(lesson, pool).trials
    *after_gaps, overall = means(lesson.experiment.detail.measure(trials))
    assert overall == pytest.approx(7 / 60)
    assert np.isnan(after_gaps).all() and np.isnan(lesson.experiment.score(trials)).all()


def at_the_challenge(number, rules):
    student = Student(number, rules=rules).start().predict()
    student.work.seed = 1
    student.play(presses=2)
    assert not student.buttons("Activity: Challenge")
    return student.play().press("Activity: Challenge")


@pytest.mark.parametrize("rules", [dg.Rules(), REPEATS], ids=["classic", "repeats"])
def test_the_gift_race_goes_on_until_three_robots_are_beaten(rules):
    student = at_the_challenge(1, rules)
    trials = list(student.work.trials)
    for space in (2, 3, 4, 5, 5, 7):
        assert not student.buttons("Start the race")
        student.press(f"Add a gift to space {space}")
    results = []
    while "all three robots" not in student.heard[-1] and len(results) < 60:
        student.press("Start the race")
        results.append(student.heard[-1])
    assert sum(each.startswith("You win") for each in results) == 3
    assert f"You won 3 of {len(results)} races" in results[-1]
    assert student.work.trials == trials
    assert "all three robots" in Student(1, student.browser, rules=rules).press("Activity: Challenge").text()


def test_clues_about_the_secret_move_cost_points_and_shrink_the_sample_space():
    student = at_the_challenge(3, dg.Rules())
    trials = list(student.work.trials)
    for index in range(5):
        secret = student.panel.student.spin("secret", index)
        student.press("Did the game clock move forward?")
        assert f"{10 if secret.clocks == 1 else 26} possible outcomes" in student.heard[-1]
        student.press(f"Guess a move of {secret.steps if index else (secret.steps + 2) % 11}")
        if index < 4:
            student.press("Next secret spin")
    assert "You finish with 20 points. Your best score is 20." in student.heard[-1]
    student.press("Play again")
    assert "Spin 1 of 5" in student.heard[-1]
    assert student.work.trials == trials
