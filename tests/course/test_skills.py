"""What holds for every skill of every lesson. For one lesson's, run with `-k lesson3-`."""

import math
import re
from itertools import combinations

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import all_skills, question_named, skill_named, skills_of, taught_at
from dreamgames.classroom.questions import markup, rich_text
from dreamgames.classroom.questions.choice import ChoiceQuestion
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.model import LessonError, Maths
from dreamgames.classroom.questions.play_out import SecondMethod

every_skill = pytest.mark.parametrize(
    "skill", all_skills(), ids=lambda each: f"lesson{each.lesson}-{each.id}"
)
HOUSE_RULES = (
    dg.Rules(hours=4, spinners=[[1, 3, 4, "clock"], [1, 2, 2, 5, 6, "clock"]]),
    dg.Rules(hours=2, spinners=[[1, "clock"], [1, 1]]),
)


def agrees(question, seed):
    """Whether the question's experiment, or its second method, reaches its key."""
    check, is_choice = question.check, isinstance(question, ChoiceQuestion)
    rights = is_choice and {text for id, text in question.choices if id in question.right}
    if isinstance(check, SecondMethod):
        found = check.work()
        if is_choice:
            return rights == ({found} if isinstance(found, str) else set(found))
        return float(found) == pytest.approx(float(question.answer), rel=2e-3)
    played = check.run(seed)
    assert played.counted >= 200, "Too few trials count. Play more of them."
    if is_choice:
        return rights == {check.points_to(played.value)}
    key = float(question.answer)
    assert played.error <= 0.2 * max(abs(key), 0.05), "The experiment is too rough to test the key."
    return abs(played.value - key) <= 5 * played.error + (1e-9 + check.leeway) * max(abs(key), 1e-3)


@every_skill
def test_its_keys_are_right_its_mistakes_wrong_and_its_questions_vary(skill):
    drawn = [skill.question(seed) for seed in range(200)]
    for question in drawn:
        assert question.mark(question.right_reply).right and question.mark(question.key).right, question.id
        assert question.hints and question.solution and question.mistakes, question.id
        assert all(a.value != b.value for a, b in combinations(question.mistakes, 2)), question.id
        for reply, mistake in question.wrong_replies.items():
            verdict = question.mark(reply)
            assert (verdict.status, verdict.mistake) == ("wrong", mistake), question.id
            assert mistake.misconception in set(Misconception) - {Misconception.OTHER}
    assert len({(question.prompt, question.picture) for question in drawn[:100]}) >= 30
    assert question_named(drawn[7].id) == drawn[7]
    for question in drawn[:20]:
        rich_text.check(question.prompt)
        page = markup.prompt_html(question) + markup.html_of(question.solution)
        words = " ".join([page.striptags(), *question.hints, *(each.why for each in question.mistakes)])
        assert not re.search(r"Fraction\(|np\.|\.\d{9}|\d\.\d+e-\d|\bnan\b", words), question.id


def value_of(side):
    """One side of a line of working, or None if it is words."""
    side = re.sub(" (turns|rolls)$", "", side.rpartition(": ")[2]).replace(" of ", " × ")
    if re.search("[A-Za-zχ]", side):
        return None
    side = re.sub("([⁰¹²³⁴⁵⁶⁷⁸⁹]+)", r"**\1", side)
    side = side.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹−×", "0123456789-*", ",")).replace("%", "/100")
    side = re.sub(r"[\d.]+(/\d+)?", r"(\g<0>)", side).replace("÷", "/").replace("√", "sqrt")
    return eval(side, {"sqrt": math.sqrt})


@every_skill
def test_the_arithmetic_in_its_solutions_is_true(skill):
    blocks = [block for seed in range(60) for block in skill.question(seed).solution]
    for line in (block.text for block in blocks if isinstance(block, Maths)):
        parts = re.split(" ([=≈]) ", line)
        values = [value_of(side) for side in parts[::2]]
        for left, sign, right in zip(values, parts[1::2], values[1:], strict=False):
            if left is not None and right is not None:
                assert math.isclose(left, right, rel_tol=1e-9 if sign == "=" else 0.04), line


@every_skill
def test_its_experiment_or_second_method_agrees_with_its_key(skill):
    assert [seed for seed in range(3) if not agrees(skill.question(seed), seed)] == []


@every_skill
def test_house_rules_give_a_question_or_the_reason_why_not(skill):
    for rules in HOUSE_RULES:
        try:
            drawn = [skill.question(seed, rules) for seed in range(5)]
        except LessonError as problem:
            assert f"These rules cannot carry the skill “{skill.title}”" in str(problem)
        else:
            assert all(each.mark(each.right_reply).right for each in drawn)


@pytest.mark.parametrize("number", lessons.TITLES, ids="lesson{}-".format)
def test_a_lesson_s_questions_and_skills_point_to_its_steps(number):
    lesson, skills = lessons.build(number), skills_of(number)
    assert {each.step for each in skills} <= {step.title for step in lesson.steps}
    for question in lesson.all_questions:
        assert all(each.misconception is not Misconception.OTHER for each in question.mistakes)
        if skills:
            assert skill_named(question.skill)
            where, title = taught_at(question, number)
            assert title in [step.title for step in lessons.build(where).steps]


def test_every_lesson_has_four_skills_and_the_course_48():
    assert [number for number in lessons.TITLES if len(skills_of(number)) < 4] == []
    assert len(dg.skills()) >= 48


def test_ids_are_plain_and_unlike():
    ids = [each.id for each in all_skills()]
    assert len(set(ids)) == len(ids) and all(re.fullmatch("[a-z][a-z0-9-]{2,29}", id) for id in ids)


def test_a_lucky_winner_s_score_is_common_enough_to_play_out():
    skill = skill_named("winner-again")
    assert all(agrees(skill.question(seed), seed) for seed in (500, 518))


def test_a_p_value_from_the_formula_is_as_right_as_one_from_the_rounded_table():
    drawn = (skill_named("p-value-from-a-table").question(seed) for seed in range(200))
    question = next(each for each in drawn if re.search("of 4 .* 6 times, and is right 4", each.prompt))
    assert question.mark("0.037").right and question.mark("0.0376").right


def test_an_experiment_finds_a_wrong_key():
    from dataclasses import replace

    question = skill_named("not-happening").question(1)
    assert not agrees(replace(question, answer=question.answer - 0.04), 1)
