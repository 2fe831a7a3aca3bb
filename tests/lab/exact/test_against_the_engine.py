"""Every answer about the board, beside the same answer from playing all spins through the engine."""

from collections import Counter

import pytest

import dreamgames as dg
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import DIRECTIONS, kind_at
from dreamgames.errors import IllegalActionError, SetupError
from dreamgames.lab.exact import optimal, outlook
from tests.lab.exact.brute_force import NAMES, ODD_RULES, C, after_turn, best_cards, moved, plain, play_out

each_rules = pytest.mark.parametrize("rules", ODD_RULES.values(), ids=ODD_RULES)
STRATEGIES = ("random", "greedy", "optimal")


def close(value):
    return pytest.approx(value, abs=1e-10, rel=0)


def assert_same(answer, counted):
    found = dict(answer.items())
    keys = {*found, *counted}
    assert {key: found.get(key, 0) for key in keys} == close({key: counted.get(key, 0) for key in keys})


def mean_cards(found):
    return sum(len(hand) * chance for hand, chance in found["hands"].items())


@each_rules
@pytest.mark.parametrize("who", [(2, 1, "optimal"), (3, 2, "greedy"), (4, 4, "random"), (4, 2, "optimal")])
def test_whole_game(rules, who):
    players, place, strategy = who
    exact, found = (
        dg.odds(rules),
        play_out(engine.new_game(rules, players, 0, 0), place - 1, strategy, remember=True),
    )
    counts, kinds = Counter(), Counter()
    for hand, chance in found["hands"].items():
        counts[len(hand)] += chance
        kinds.update(dict.fromkeys(hand, chance))

    assert_same(exact.length(), found["turns"])
    assert_same(exact.cards(*who), counts)
    assert_same(exact.card_chances(*who), kinds)
    assert exact.expected_cards(players, strategy)[place] == close(mean_cards(found))
    assert_same(exact.landing(*who), found["ever"])
    for turn in (1, 2, 4):
        counted = {at: chance for (own, at), chance in found["by turn"].items() if own == turn}
        assert_same(exact.landing(*who, turn=turn), counted)
    if arrived := found["house"].total():
        assert_same(exact.house(players, place), {turn: p / arrived for turn, p in found["house"].items()})
    else:
        with pytest.raises(SetupError, match="always strikes"):
            exact.house(players, place)


@each_rules
@pytest.mark.parametrize("players", [2, 4])
def test_no_way_of_choosing_beats_optimal(rules, players):
    best = best_cards(engine.new_game(rules, players, 0, 0), 1)
    assert dg.odds(rules).expected_cards(players, "optimal")[2] == close(best)


@each_rules
def test_the_route_for_long_games_agrees(rules, monkeypatch):
    quick = optimal.solve(rules, 3)
    monkeypatch.setattr(optimal, "_MOST_SWEEPS", 0)
    slow = optimal.solve(rules, 3)
    assert slow.ring == close(quick.ring)
    assert (slow.policy == quick.policy).all()


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_outlook_at_every_moment_of_a_game(strategy):
    rules = dg.Rules(3, [[1, 2, C], [2, C]], ["g", "h"], ["house", "a", "", "b"])
    game, phases = dg.DreamDate(NAMES[:3], rules=rules, first="B"), Counter()
    spins = iter([(2, C), (1, C), (C, C), (C, C), (2, 2), (1, C), (2, 2), (1, 2), (2, C), (1, C)])
    while game.phase != "over":
        phases[game.phase] += 1
        for seat, player in enumerate(game.players):
            view, state = game.view(player), game.state
            start = plain(state, seat)
            if state.phase == "move" and state.turn != seat:
                start = moved(state, "clockwise", seat)
            found = play_out(start, seat, strategy) if start.phase != "over" else None
            expected = mean_cards(found) if found else len(view.cards)
            assert outlook.expected_cards(view, strategy) == close(expected)
            assert outlook.expected_cards(game.view("A"), strategy, player) == close(expected)
            landings = {at: p for (own, at), p in found["by turn"].items() if own == 1} if found else {}
            assert_same(outlook.landing_chances(view, strategy), landings)
            cards = sum(p for at, p in landings.items() if kind_at(rules, at) not in (None, *view.cards))
            assert outlook.card_chance(view, strategy) == close(cards)
        if game.phase == "move":
            seat = game.state.turn
            for option, value in outlook.option_values(game.view("C"), strategy).items():
                way = option.direction
                end = moved(game.state, way, seat)
                over = end.phase == "over"
                assert value == close(
                    len(end.hands[seat]) if over else mean_cards(play_out(end, seat, strategy))
                )
            game.move(DIRECTIONS[game.turns % 2])
        else:
            game.spin(*next(spins))
    assert phases["move"] >= 2
    assert {player: outlook.expected_cards(game.view(player)) for player in game.players} == game.scores
    assert outlook.landing_chances(game.view("A")) == {}


def test_the_brute_force_loses_no_chance():
    start = engine.new_game(ODD_RULES["small"], 2, 0, 0)
    assert sum(chance for chance, _, _ in after_turn(start, 0, "random")) == close(1)


def test_outlook_refuses_what_makes_no_sense():
    view = dg.DreamDate(["A", "B"]).view("A")
    with pytest.raises(IllegalActionError, match="Nobody has a direction"):
        outlook.option_values(view)
    with pytest.raises(SetupError, match="'Z' is not playing"):
        outlook.expected_cards(view, player="Z")
