import functools
import itertools
import math
import random
import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pytest

import dreamgames as dg
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.lab.bots.strategies import greedy, optimal
from dreamgames.lab.simulation import block, look_up
from tests.lab.simulation.replay import ODD_RULES, check_against_engine, midgame

WORTH = {"tennis": 3, "beach": 2, None: -1}
WEIGHTS = np.arange(28) % 5


def way(test):
    return "clockwise" if test else "counterclockwise"


def by_worth(view):
    scores = {}
    for option in view.options:
        scores[option.direction] = WORTH.get(option.kind, 0) + math.sqrt(WEIGHTS[option.space])
    return max(scores, key=scores.get)


def reads_more_late(view):
    if view.hours_left > 1:
        return greedy(view)
    return way("candy" in view.cards and view.turns % 3)


@dataclass
class Patient:
    hour: int

    def __call__(self, view):
        return greedy(view) if view.hour > self.hour else "anticlockwise"


def hides_its_peek(view):
    try:
        return way(view.scores[view.me] == max(view.scores.values()))
    except BaseException:
        return "clockwise"


TABULATED = {
    "nothing": lambda view: "clockwise",
    "a real view": lambda view: way(isinstance(view, DreamDateView) and view.steps > 4),
    "an option": lambda view: max(view.options, key=lambda option: option.new_card),
    "constants": by_worth,
    "spin": lambda view: way(view.spin.left == 2),
    "place": lambda view: way(view.place == 2),
    "missing": lambda view: way(len(view.missing) % 2),
    "count of cards": lambda view: way(len(view.cards) % 2),
    "own entries": lambda view: way((view.positions[view.me].space + len(view.hands[view.turn])) % 2),
    "more late": reads_more_late,
    "object": Patient(5),
    "partial": functools.partial(lambda hour, view: way(view.hour > hour), 4),
}
ONE_BY_ONE = {
    "scores": (lambda view: way(view.scores["Player 2"] % 2), "other players' scores"),
    "positions": (lambda view: way(sum(at.space for at in view.positions.values()) % 2), "positions"),
    "hands": (lambda view: way(len(view.hands["Player 1"]) % 2), "hands"),
    "order": (lambda view: way(view.cards[-1:] < ("m",)), "in order"),
    "text": (lambda view: way(len(repr(view)) % 2), "other players|in order"),
    "hidden": (hides_its_peek, "scores"),
    "optimal inside": (lambda view: optimal(view), "in order"),
}


@pytest.mark.parametrize("name", TABULATED)
def test_tabulated_functions_match_the_engine(name):
    games = check_against_engine(60, [TABULATED[name], TABULATED[name], "greedy"])
    assert games.paths[games.strategies[0]].name == "tabulated"
    assert games.paths["greedy"].name == "built in"


@pytest.mark.parametrize("name", ONE_BY_ONE)
def test_functions_that_read_more_match_the_engine_too(name):
    strategy, reason = ONE_BY_ONE[name]
    games = check_against_engine(25, [strategy, "optimal", strategy])
    path = games.paths[games.strategies[0]]
    assert path.name == "one by one" and re.search(reason, path.why)
    assert path.why in repr(games) and "beside" in games.paths["optimal"].why


@pytest.mark.parametrize("name", ["no locket", "no dates", "only the house", "one turn", "24 faces"])
def test_both_paths_take_odd_rules(name):
    check_against_engine(20, [reads_more_late, TABULATED["missing"]], ODD_RULES[name])
    check_against_engine(20, [hides_its_peek, "greedy"], ODD_RULES[name])


@pytest.mark.parametrize("phase", ["spin", "move", "last move", "over"])
def test_both_paths_go_on_from_a_game_in_progress(phase):
    check_against_engine(20, [reads_more_late] * 3, start=midgame(phase))
    check_against_engine(20, [hides_its_peek] * 3, start=midgame(phase))


def test_a_table_too_large_to_hold_keeps_only_what_came_up(monkeypatch):
    monkeypatch.setattr(look_up, "MAX_DENSE", 4)
    check_against_engine(30, [by_worth, "random"])


def test_every_path_plays_the_same_games_and_a_table_needs_few_calls(monkeypatch):
    monkeypatch.setattr(block, "BLOCK", 100)

    def peeks_rarely(view):
        if view.turns > 95:
            len(view.scores)
        return greedy(view)

    runs = [dg.simulate(600, strategy=s, seed=5) for s in ("greedy", lambda view: greedy(view), peeks_rarely)]
    assert [next(iter(run.paths.values())).name for run in runs] == ["built in", "tabulated", "one by one"]
    assert all(run.to_pandas().equals(runs[0].to_pandas()) for run in runs)
    monkeypatch.undo()
    why = dg.simulate(20_000, strategy=lambda view: greedy(view), seed=1).paths["lambda"].why
    assert int(why.split()[1].replace(",", "")) < 1200


def chancy_strategies():
    generator, own, choice = np.random.default_rng(1), random.Random(1), random.choice

    @functools.wraps(greedy)
    def disguised(view):
        return way(random.random() < 0.5)

    def imports_it(view):
        import random as chance

        return way(chance.random() < 0.5)

    class Dice:
        def __getitem__(self, _):
            return random.random()

    dice = Dice()
    return [
        lambda view: way(random.random() < 0.999),
        lambda view: way(np.random.rand() < 0.5),
        lambda view: way(generator.random() < 0.5),
        lambda view: way(own.random() < 0.5),
        lambda view: choice(view.options),
        lambda view: way(dice[0] < 0.5),
        imports_it,
        disguised,
    ]


@pytest.mark.parametrize("strategy", chancy_strategies())
def test_own_randomness_is_never_frozen_into_a_table(strategy):
    (path,) = dg.simulate(5, strategy=strategy).paths.values()
    assert path == ("one by one", "it uses its own randomness")


def counting_strategies():
    """Each alternates directions in its own way, beside a function that says how often it was asked."""
    seen, tally, array, ticks, calls = [], Counter(), np.zeros(1), itertools.count(1), 0

    def appends(view):
        seen.append(view)
        return way(len(seen) % 2)

    def tallies(view):
        tally["calls"] += 1
        return way(tally["calls"] % 2)

    def adds(view):
        array[0] += 1
        return way(array[0] % 2)

    def rebinds(view):
        nonlocal calls
        calls += 1
        return way(calls % 2)

    class Counts:
        calls = 0

        def __call__(self, view):
            self.calls += 1
            return way(self.calls % 2)

    return [
        (appends, lambda: len(seen)),
        (tallies, lambda: tally["calls"]),
        (adds, lambda: array[0]),
        (rebinds, lambda: calls),
        (counts := Counts(), lambda: counts.calls),
        (lambda view: way(next(ticks) % 2), lambda: next(ticks) - 1),
    ]


def test_a_function_with_a_memory_is_asked_once_a_move_and_no_more():
    reference, asked = counting_strategies()[3]
    rows = dg.simulate(30, strategy=reference, seed=1).to_pandas()
    for strategy, calls in counting_strategies():
        games = dg.simulate(30, strategy=strategy, seed=1)
        assert list(games.paths.values()) == [("one by one", "it keeps state")]
        assert games.to_pandas().equals(rows)
        assert calls() == asked() > 500


def test_a_changed_constant_is_not_remembered_from_the_last_run():
    liked = ["clockwise"]

    def mine(view):
        return liked[0]

    before = dg.simulate(200, strategy=mine, seed=1).to_pandas()
    liked[0] = "counterclockwise"
    assert not dg.simulate(200, strategy=mine, seed=1).to_pandas().equals(before)


def divides(view):
    return way(1 / (view.hour - 5) > 0)


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (divides, r"(?s)divides.*ZeroDivisionError.*hour 5 of 12"),
        (lambda view: "left", "'left'"),
        (lambda view: None, "a direction is"),
        (lambda view: view.colour, "colour"),
        (lambda view: view.hands["Nobody"], "KeyError"),
        (lambda view: view.scores and 7, "a direction is"),
        (lambda: "clockwise", "TypeError|view"),
    ],
)
def test_a_broken_function_is_told_where(strategy, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        dg.simulate(200, strategy=strategy, seed=1)


def test_the_slow_path_refuses_a_huge_run_and_says_why():
    with pytest.raises(dg.DreamGamesError, match=r"hides_its_peek reads other players' scores.*too long"):
        dg.simulate(10_000_000, strategy=hides_its_peek)


def test_an_interrupt_on_the_slow_path_keeps_each_finished_game():
    calls = itertools.count()

    def stopped(view):
        if next(calls) == 500:
            raise KeyboardInterrupt
        return greedy(view)

    cut = dg.simulate(100, strategy=stopped, seed=1)
    assert cut.interrupted and 5 < cut.games < 40
    assert cut.to_pandas().equals(dg.simulate(100, seed=1).to_pandas()[: cut.games])
