"""Spins and moves found again after a simulation are those of its own games."""

import random

import pytest

import dreamgames as dg
from dreamgames.lab.simulation import kernel
from tests.lab.simulation.replay import midgame

RULES = dg.Rules()


def onwards(view):
    return "clockwise"


def coin_flipper(view):
    return random.choice(view.options)


@pytest.mark.parametrize("phase", ["spin", "move"])
def test_spins_and_cards_add_up_to_the_rows(phase):
    games = dg.simulate(400, strategy=[onwards, "optimal", coin_flipper], start=midgame(phase), seed=1)
    assert games._retrace.spins().total() == games.sample("turns left").sum()
    for place in (1, 2):
        held = games._retrace.holdings(place)
        assert sum(held.values()) == pytest.approx(games.mean_cards[place - 1])
        assert sum(held[date] for date in RULES.dates) == pytest.approx(games.sample("dates", place).mean())


def test_only_the_first_block_is_played_again(monkeypatch):
    monkeypatch.setattr(kernel, "BLOCK", 50)
    games = dg.simulate(120, seed=1)
    assert games._retrace.spins().total() == games.sample("turns")[:50].sum()


def test_games_that_an_interrupt_cut_off_are_left_out():
    calls = iter(range(10**6))

    def impatient(view):
        if next(calls) == 300:
            raise KeyboardInterrupt
        return "clockwise"

    games = dg.simulate(500, strategy=["greedy", impatient], seed=1)
    assert 0 < games.games < 500
    assert games._retrace.spins().total() == games.sample("turns").sum()
    assert sum(games._retrace.holdings(1).values()) == pytest.approx(games.mean_cards[0])


def test_a_strategy_that_cannot_be_repeated_is_named():
    games = dg.simulate(50, 2, coin_flipper, seed=1)
    with pytest.raises(dg.DreamGamesError, match="cannot for coin_flipper"):
        dg.odds().landing(2).plot(games)


def test_a_strategy_changed_since_is_not_passed_off_as_the_same():
    def fixed(view):
        return way

    way = "clockwise"
    games = dg.simulate(200, 2, fixed, seed=1)
    way = "counterclockwise"
    with pytest.raises(dg.DreamGamesError, match="fixed, which no longer plays as it did"):
        dg.odds().card_chances(2).plot(games)
