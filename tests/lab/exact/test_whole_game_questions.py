"""Hands, the clock's matrix and the solved strategy's figures, each also worked out another way."""

import math
from fractions import Fraction

import numpy as np
import pytest

import dreamgames as dg
from dreamgames.engine import dream_date as engine
from dreamgames.lab.bots.strategies import optimal
from dreamgames.lab.simulation import look_up
from tests.lab.exact.brute_force import ODD_RULES, best_cards, moved, plain, play_out
from tests.lab.simulation.replay import check_against_engine, midgame

ODDS = dg.odds()


@pytest.mark.parametrize(
    ("name", "players", "place", "strategy"),
    [
        ("small", 2, 2, "greedy"),
        ("one hour", 4, 3, "random"),
        ("no locket", 2, 1, "optimal"),
        ("no cards", 2, 1, "greedy"),
    ],
)
def test_hands_are_those_of_playing_every_spin(name, players, place, strategy):
    hands = dg.odds(ODD_RULES[name]).hands(players, place, strategy)
    found = play_out(engine.new_game(ODD_RULES[name], players, 0, 0), place - 1, strategy)["hands"]
    assert dict(hands) == pytest.approx({hand: found[hand] for hand in {*hands, *found}}, abs=1e-9)
    assert "at midnight" in hands._repr_html_()


def test_classic_hands_are_those_of_a_simulation():
    hands, games = ODDS.hands(4, 2, "optimal"), dg.simulate(60_000, 4, "optimal", seed=1)
    table = games.to_pandas("hands").query("place == 2")
    both = hands.chance(lambda hand: {"perfume", "candy"} <= hand)
    assert both == pytest.approx((table.perfume & table.candy).mean(), abs=0.005)
    rich = hands.chance(lambda hand: len(hand) >= 5, given=lambda hand: "candy" in hand)
    assert rich == pytest.approx((table[table.candy].cards >= 5).mean(), abs=0.01)
    frame = hands.to_pandas()
    assert frame.chance[frame.perfume & frame.candy].sum() == pytest.approx(both)
    assert hands[["Candy", "tennis"]] == hands[frozenset({"candy", "tennis"})] > 0
    ax = hands.plot(games).axes[0]
    assert list(ax.lines[0].get_xdata()) == pytest.approx([bar.get_width() for bar in ax.patches], abs=0.0015)
    likeliest = next(iter(hands))
    assert hands.plot([likeliest, []]).axes[0].lines[0].get_xdata()[0] == 0.5


@pytest.mark.parametrize("rules", [dg.Rules(), ODD_RULES["a spinner of clocks"], ODD_RULES["one hour"]])
def test_the_clocks_matrix_gives_the_length_of_a_game(rules):
    exact = dg.odds(rules)
    matrix = exact.clock_matrix()
    assert all(type(cell) is Fraction for cell in matrix.to_numpy().flat) and set(matrix.sum(axis=1)) == {1}
    assert matrix.loc[0, 1] == exact.chance("one clock")
    waits = np.linalg.solve(np.eye(rules.hours) - matrix.to_numpy(float)[:-1, :-1], np.ones(rules.hours))
    assert waits == pytest.approx([float(exact.mean_turns(hour)) for hour in range(rules.hours)])


@pytest.mark.parametrize("name", ["small", "no locket", "repeated dates"])
def test_cards_after_is_the_best_that_looking_ahead_can_do(name):
    for seed in range(99):
        game = dg.DreamDate([dg.Bot(name=each) for each in "AB"], rules=ODD_RULES[name], seed=seed, first="A")
        while game.phase == "spin":
            game.spin()
        if game.hour < game.rules.hours:
            break
    seat, view = game.state.turn, game.view(game.turn)
    for option in view.options:
        expected = best_cards(moved(plain(game.state, seat), option.direction, seat), seat)
        assert dg.odds(game.rules).cards_after(view, option) == pytest.approx(expected, abs=1e-9)
    assert len(view.options) == 2


def best(view):
    return max(view.options, key=lambda option: ODDS.cards_after(view, option.direction))


def test_a_strategy_that_compares_the_two_figures_needs_few_calls():
    games = dg.simulate(5000, 4, best, seed=1)
    assert games.paths["best"].name == "tabulated"
    assert int(games.paths["best"].why.split()[1].replace(",", "")) < 1500
    assert games.to_pandas().equals(dg.simulate(5000, 4, "optimal", seed=1).to_pandas())


@pytest.mark.parametrize(
    "choose",
    [
        lambda one, other: one >= other,
        lambda one, other: one - other > 0.1,
        lambda one, other: one > 4.5,
        lambda one, other: 4.5 < other,  # noqa: SIM300
        lambda one, other: math.floor(10 * one) % 2,
        lambda one, other: np.argmax([one, other]),
        lambda one, other: np.sqrt(one) > 2,
        lambda one, other: isinstance(one, float) and f"{one:.1f}".endswith("3"),
        lambda one, other: one > other or other.is_integer(),
    ],
)
def test_any_use_of_the_figures_is_looked_up_rightly(choose):
    def mine(view):
        figures = (dg.odds(view.rules).cards_after(view, way) for way in ("clockwise", "counterclockwise"))
        return "clockwise" if choose(*figures) else "counterclockwise"

    assert check_against_engine(12, [mine, mine]).paths["mine"].name == "tabulated"


def test_a_dictionary_of_answers_that_is_emptied_fills_again(monkeypatch):
    monkeypatch.setattr(look_up, "MAX_DENSE", 0)
    monkeypatch.setattr(look_up, "MAX_SPARSE", 5)
    check_against_engine(12, [best, "greedy"])


def test_at_a_real_table_it_chooses_as_optimal_does():
    game = dg.DreamDate([dg.Bot(best, name=name) for name in "AB"], seed=1)
    while game.phase != "over":
        if game.phase == "move":
            assert best(game.view(game.turn)).direction == optimal(game.view(game.turn))
        game.bot_step()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda view: ODDS.hands().chance(lambda hand: hand & {"candy"}), "must return True or False"),
        (lambda view: ODDS.hands().chance({"candy"}), "Give a function"),
        (lambda view: ODDS.hands().chance(bool, given=lambda hand: len(hand) > 11), "never happens"),
        (lambda view: ODDS.hands()[["sweets"]], "No card is called 'sweets'. The cards are perfume"),
        (lambda view: ODDS.cards_after(view, "left"), "A direction is"),
        (lambda view: ODDS.cards_after(midgame("move"), "clockwise"), "a player's view"),
        (lambda view: ODDS.cards_after(midgame("spin").view("A"), "clockwise"), "no direction to choose"),
        (lambda view: dg.odds(dg.Rules(hours=3)).cards_after(view, "clockwise"), r"dg.odds\(view.rules\)"),
    ],
)
def test_mistakes_are_explained(ask, message):
    game = midgame("move")
    with pytest.raises(dg.DreamGamesError, match=message):
        ask(game.view(game.turn))
