import itertools
from collections import defaultdict
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.engine import class_mode
from dreamgames.engine.class_mode import ClassState
from dreamgames.games.heartthrob import class_markup, class_phone
from dreamgames.games.heartthrob.class_game import bot_pick, scene_of


def handed_in(target, sheets, volunteer="", seed=1):
    state = class_mode.start(ClassState(seed, target, volunteer))
    for student, sheet in sheets.items():
        state = class_mode.submit(state, student, *sheet)
    return state


def played(target, sheets, volunteer="", told=None, seed=1):
    return class_mode.reveal(handed_in(target, sheets, volunteer, seed), told)


def test_the_favourite_is_the_most_picked_and_a_tie_counts_for_each():
    sheets = {"a": (0, 0), "b": (0, 1), "c": (1, 0), "d": (0, 2), "e": (2, 0)}
    assert played("favourite", sheets).points == {"a": 1, "b": 0, "c": 1, "d": 0, "e": 1}
    tied = played("favourite", {**sheets, "d": (1, 2)})
    assert (tied.answers, class_mode.standings(tied)[-2:]) == ((0, 1), [(1, "e", 1), (5, "d", 0)])


def test_a_volunteer_picks_on_a_phone_or_tells_the_host():
    assert played("volunteer", {"v": (2, None), "a": (0, 2)}, "v").points == {"a": 1}
    assert played("volunteer", {"a": (0, 2)}, told=1).points == {"a": 0}
    with pytest.raises(dg.DreamGamesError, match="not picked yet"):
        played("volunteer", {"a": (0, 2)}, "v")
    with pytest.raises(dg.DreamGamesError, match="Nobody has guessed"):
        played("bot", {})


def test_the_bots_pick_comes_from_the_seed_and_not_from_the_class():
    def picks(sheet):
        return [bot_pick(handed_in("bot", {"a": sheet}, seed=seed)) for seed in range(12)]

    assert picks((0, 0)) == picks((2, 1))
    assert set(picks((0, 0))) == {0, 1, 2}


def test_rounds_add_cards_then_bring_new_bandmates_and_keep_only_totals():
    state, seen = handed_in("bot", {}), []
    for _ in range(4):
        first = scene_of(state, {}).candidates[0]
        seen.append((first.name, len(first.traits)))
        for student, pick in zip("abcde", (0, 0, 1, 1, 2), strict=True):
            state = class_mode.submit(state, student, pick, 0)
        state = class_mode.reveal(state, 0)
        assert (state.picks, state.totals) == ({}, (2, 2, 1))
        state = class_mode.next_round(state)
    assert [cards for _, cards in seen] == [0, 2, 4, 0]
    assert seen[0][0] == seen[2][0] != seen[3][0]


@pytest.mark.parametrize("target", ["favourite", "bot", "volunteer"])
@pytest.mark.parametrize("size", range(1, 7))
def test_whatever_anyone_sees_at_least_two_picks_fit_each_other_student(target, size):
    """Over every way that the class can pick, for the big screen and a classmate who knows their own pick."""
    students, fitting = "abcdef"[:size], defaultdict(set)
    # Nobody knows the seed, which only the random picks of a small vote depend on.
    seeds = range(30 if target == "favourite" and size < class_mode.CROWD else 1)
    for picks, seed in itertools.product(itertools.product(range(3), repeat=size), seeds):
        sheets = {
            student: (pick, n % 3) for n, (student, pick) in enumerate(zip(students, picks, strict=True))
        }
        if target == "volunteer":
            sheets["v"] = (1, None)
        state = played(target, sheets, "v", told=1, seed=seed)
        for watcher, knows in ((None, None), ("a", picks[0])):
            seen = knows, class_mode.view_of(state), class_mode.view_of(state, watcher)
            for student in set(students) - {watcher}:
                fitting[seen, student].add(sheets[student][0])
    assert min(map(len, fitting.values())) >= 2


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.integers(0, 2)] * 3), min_size=1, max_size=class_mode.CROWD - 1))
def test_with_few_in_no_screen_changes_with_the_picks(sheets):
    aliases = {str(n): f"Student {n}" for n in range(len(sheets))}

    def screens(column):
        state = played("bot", {str(n): (sheet[column], sheet[2]) for n, sheet in enumerate(sheets)}, told=1)
        phones = [class_phone.outcome(scene_of(state, aliases, student)) for student in aliases]
        return class_markup.stage(scene_of(state, aliases)), phones

    assert screens(0) == screens(1)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 4), min_size=2, max_size=12).filter(lambda points: len(set(points)) > 1))
def test_nobody_else_is_shown_who_came_last(points):
    scores = {str(n): each for n, each in enumerate(points)}
    aliases = {student: f"Student {student}!" for student in scores}
    state = replace(ClassState(1), phase="over", points=scores, scored_rounds=4)
    shown = {student: repr(class_phone.outcome(scene_of(state, aliases, student))) for student in scores}
    shown[None] = class_markup.stage(scene_of(state, aliases))
    for last in (student for student in scores if scores[student] == min(points)):
        assert [who for who, screen in shown.items() if aliases[last] in screen] == [last]
