"""Lessons 5 to 9: which answers count as right, lesson 6's challenge and lesson 9's quoted figures."""

import re
from collections import Counter
from itertools import product

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.records import mark_book
from dreamgames.classroom.records.work import Work
from dreamgames.course.loyal_bot.calls import opened
from dreamgames.course.loyal_bot.experiment import HALF, updated
from dreamgames.course.mind_readers.challenge import MOST_TESTS
from dreamgames.course.thinking_ahead.experiment import ONE_TURN_WINS
from dreamgames.course.thinking_ahead.recipes import Recipe
from dreamgames.render.numbers import trimmed
from tests.classroom.student import Student


@pytest.mark.parametrize(
    ("number", "id", "right", "not_right"),
    [
        (5, "4", "25% 1/4", "25.4% 24.6% 26%"),
        (8, "2", "26.4% 26.6% 0.26592", "26.2% 26.3% 26.7% 27%"),
        (8, "4", "2,500 2401", "2599 2450 2549 2402"),
        (8, "exit", "50% 50.03% 50.1% 0.5012", "49.9% 50.2%"),
    ],
)
def test_only_the_right_methods_are_right(number, id, right, not_right):
    question = next(each for each in lessons.build(number).all_questions if each.id == id)
    assert [typed for typed in f"{right} {not_right}".split() if question.mark(typed).right] == right.split()


def test_a_standard_error_from_the_fair_proportion_is_named():
    assert "p = 0.25" in lessons.build(8).questions[0].mark("4.3%").message


def test_a_quick_student_searches_for_the_real_mind_reader():
    student = Student(6).start().predict().play()
    trials = list(student.work.trials)
    student.press("Activity: Challenge")
    for _ in range(MOST_TESTS):
        student.press("Test Bo")
    assert not student.buttons("Test Bo")
    assert "The mind reader is" in student.press("It is Bo").heard[-1]
    assert f"You have {MOST_TESTS} tests" in student.press("Try a new group").heard[-1]
    assert student.work.trials == trials


@pytest.mark.parametrize("rival", ONE_TURN_WINS)
def test_looking_one_turn_ahead_wins_as_often_as_the_lesson_says(rival):
    field = {"ahead": Recipe(1, 1, 0).strategy(dg.Rules()), rival: rival}
    won = dg.tournament(field, 2_000, seed=1, progress=False).win_share["ahead"]
    assert abs(won - ONE_TURN_WINS[rival]) < 1.5 * won.margin


@pytest.mark.parametrize(("loyal", "repeated", "call"), list(product((0, 1), repeat=3)))
def test_the_best_call_is_named_whatever_the_bot_turns_out_to_be(loyal, repeated, call):
    words = opened((loyal, repeated, 0), call)
    likelier = updated(HALF, bool(repeated)) > HALF
    assert ("the best call" in words) == (call == likelier)
    assert ("You were right" in words) == (call == loyal)


def test_both_of_lesson_7_s_predictions_are_about_one_factory():
    prediction = lessons.build(7).prediction
    assert "this factory" in prediction.hunch and "the same factory" in prediction.prompt
    assert updated(HALF, True, False) < HALF
    assert [prediction.options[each] for each in prediction.sound] == ["Probably random"]


def test_lesson_8_counts_each_player_s_turns_and_the_lead_that_its_chart_shows():
    student = Student(8, rules=dg.Rules(hours=3)).start().predict().play()
    activity = student.panel.part.activity
    game = activity._panel.game
    before = [game.state_after(index) for index in range(len(game.steps))]
    spins = Counter(game.players[state.turn] for state in before if state.phase == "spin")
    cells = re.sub("<[^>]*>", " ", activity._turns.value)
    assert {name: int(turns) for name, turns in re.findall(r"(\w+) +(\d+) +\d+", cells)} == spins
    lead = sum(row[2] - row[5] for row in student.work.trials) / len(student.work.trials)
    assert f"≈ {trimmed(lead)} cards" in student.text()


def test_extensions_and_the_written_question_are_outside_the_total():
    lesson = lessons.build(11)
    work = Work.begin(lesson, "Ana")
    for question in lesson.all_questions:
        work.give(question, question.right_reply)
    (row,) = mark_book.student_rows([work])
    assert (row.score, row.mark("6").right) == ("6 of 6", True)
    assert [each.name for each in lesson.questions[5:]] == ["Written question", "Extension 6", "Extension 7"]
