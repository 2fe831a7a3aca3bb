"""Lesson 4's activity."""

import random

import numpy as np

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.spins import Space, row_of
from dreamgames.course.two_directions.hunt import Foothold, Hunt, on_three_maps
from tests.classroom.student import Student

RULES = dg.Rules()


def test_each_direction_lands_where_the_board_says_and_a_card_is_won_once():
    assert [end.won for end in Hunt(RULES, [], []).ends(Foothold(), 2)] == ["tennis", "costume ball"]
    hunt = Hunt(RULES, [2, 3, 3, 0], [0, 0, 1, 0])
    assert hunt.now == Foothold(2, ("tennis", "ice cream"), 2)
    # From the house, 2, 5 and 9 win in both directions: 3 + 6 + 2 outcomes.
    assert hunt.winning(Foothold()) == 11


def test_most_spins_bring_a_choice_that_only_the_board_can_settle():
    luck, cells, matters = random.Random(1), Space(RULES).cells, []
    for _ in range(40):
        hunt, stand = Hunt(RULES, [], []), Foothold()
        for _ in range(11):
            one, other = hunt.ends(stand, luck.choice(cells).steps)
            matters.append(one.cards == other.cards and hunt.winning(one) != hunt.winning(other))
            stand = max(one, other, key=lambda end: (end.cards, hunt.winning(end)))
    assert np.mean(matters) > 0.5


def test_the_students_table_has_the_numbers_of_the_closing_chart():
    trials = [row_of(spin) for spin in random.Random(2).choices(Space(RULES).cells, k=12)]
    charted = lessons.build(4).experiment.detail.measure(np.array(trials)).sum(axis=0)
    assert [int(row[-1]) for row in on_three_maps(RULES, trials)[1].rows] == charted.tolist()


def test_play_stored_from_the_three_maps_opens_finished_and_keeps_its_spins():
    student = Student(4).start().predict()
    student.work.trials, student.work.kept = [(1, 4)] * 30, {"ways": [2] * 30, "turned": [1, 1]}
    student.press("Play")
    assert student.panel.part.finished and "30 of your 30 spins" in student.text()
    student.press("Spin").press("Clockwise")
    assert student.work.trials == [(1, 4)] * 30 and "ice cream" in student.text()
