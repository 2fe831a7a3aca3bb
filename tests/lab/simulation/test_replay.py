"""Spins and moves found again after a simulation are those of its own games."""

import random

import pytest

import dreamgames as dg
from dreamgames.lab.simulation import block
from tests.lab.simulation.replay import midgame

RULES = dg.Rules()


def onwards(view):
    return "clockwise"


def coin_flipper(view):
    return random.choice(view.options)


@pytest.mark.parametrize("phase", ["spin", "move"])
def test_spins_and_cards_add_up_to_the_rows(phase):
    games = dg.simulate(400, strategy=[onwards, "optimal", coin_flipper], start=midgame(phase), seed=1)
    assert games.replay.spins().total() == games.sample("turns left").sum()
    for place in (1, 2):
        held = games.replay.holdings(place)
        assert sum(held.values()) == pytest.approx(games.mean_cards[place - 1])
        assert sum(held[date] for date in RULES.dates) == pytest.approx(games.sample("dates", place).mean())


def test_only_the_first_block_is_played_again(monkeypatch):
    monkeypatch.setattr(block, "BLOCK", 50)
    games = dg.simulate(120, seed=1)
    assert games.replay.spins().total() == games.sample("turns")[:50].sum()


def test_games_that_an_interrupt_cut_off_are_left_out():
    calls = iter(range(10**6))

    def impatient(view):
        if next(calls) == 300:
            raise KeyboardInterrupt
        return "clockwise"

    games = dg.simulate(500, strategy=["greedy", impatient], seed=1)
    assert 0 < games.games < 500
    assert games.replay.spins().total() == games.sample("turns").sum()
    assert sum(games.replay.holdings(1).values()) == pytest.approx(games.mean_cards[0])


def test_a_strategy_with_its_own_chance_is_replayed_as_it_played():
    games = dg.simulate(50, 2, coin_flipper, seed=1)
    assert sum(games.replay.holdings(2).values()) == pytest.approx(games.mean_cards[1])


def test_a_strategy_changed_since_is_replayed_as_it_played():
    def fixed(view):
        return way

    way = "clockwise"
    games = dg.simulate(200, 2, fixed, seed=1)
    way = "counterclockwise"
    assert games.replay.hands(1) == dg.simulate(200, 2, onwards, seed=1).replay.hands(1)
    assert games.replay.hands(1) != dg.simulate(200, 2, fixed, seed=1).replay.hands(1)
