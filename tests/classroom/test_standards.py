"""Standards, routes through the lessons, and what the key says about the rules."""

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.changing_questions import changing_questions
from dreamgames.classroom.lessons import standards
from dreamgames.classroom.lessons.model import Standards

GCSE = next(each for each in standards.SYLLABUSES if each.name == "GCSE")


@pytest.mark.parametrize("number", lessons.TITLES)
def test_the_plan_explains_every_tag_and_its_lesson_is_on_the_route(number):
    lesson = lessons.build(number)
    page = plan.curriculum(lesson)
    for syllabus in standards.SYLLABUSES:
        cited = syllabus.cited(lesson.standards)
        assert all(syllabus.meanings.get(tag, tag) in page for tag in cited)
        assert (number in standards.route_for(syllabus).lessons) == bool(cited)


def test_a_short_route_leaves_out_only_what_is_met_elsewhere(monkeypatch):
    tags = {1: ("P1",), 2: ("P2",), 4: ("P2", "P3"), 5: ("P1",)}
    monkeypatch.setattr(standards, "_tags", lambda number: Standards(gcse=tags.get(number, ())))
    assert standards.route_for(GCSE) == ([1, 2, 4, 5], [1, 4])


@pytest.mark.parametrize(("number", "ids"), [(1, "123456"), (2, "1234"), (3, "1234"), (4, "1234"), (6, "")])
def test_the_questions_that_change_with_the_rules(number, ids):
    house = dg.Rules(spinners=[[1, 2, 3, "clock"], [1, 2, 6, "clock", "clock"]])
    for rules in (None, house):
        assert changing_questions(lessons.build(number, rules)) == list(ids)


def test_the_key_says_which_questions_change():
    key = plan.solutions(lessons.build(3))
    assert "change with the rules: 1, 2, 3 and 4. Questions that stay the same: 5, 6 and exit." in key
