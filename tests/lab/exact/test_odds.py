"""The classic game's known figures, closed forms, and the limits."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

import dreamgames as dg
from dreamgames.engine.board import HOUSE, START, destination
from dreamgames.engine.chance import draw
from dreamgames.engine.dream_date import SpinAction, new_game, seeded_spin
from dreamgames.engine.spinners import Spin
from dreamgames.lab.exact import optimal, policies, progress
from dreamgames.lab.exact.tables import tables_for

CLASSIC = dg.odds()
C = "clock"
# The clock goes back more often than forward, so a game lasts over 1,000 turns.
SLOW = dg.Rules(12, [[C, C, 1], [C, C, C, C, C, 1]], ["g"], ["house", "a", *[""] * 20, "b", *[""] * 17])


def test_classic_length():
    length = CLASSIC.length()
    assert CLASSIC.mean_turns() == Fraction(11888888888889, 250000000000)
    assert length.mean == pytest.approx(float(CLASSIC.mean_turns()), abs=1e-11)
    assert round(length.sd, 4) == 13.3795
    assert (length.mode, length.median, length.percentile(5), length.percentile(95)) == (43, 46, 29, 72)
    assert length[12] == pytest.approx((10 / 36) ** 12)
    assert length[11] == 0


@pytest.mark.parametrize(
    ("strategy", "cards"),
    [
        ("random", [5.2740, 5.2006]),
        ("greedy", [6.9039, 6.8173]),
        ("optimal", [7.2748, 7.1823]),
        ("random", [3.2649, 3.2105, 3.1557, 3.1004]),
        ("greedy", [4.2518, 4.1689, 4.0851, 4.0004]),
        ("optimal", [4.4154, 4.3267, 4.2370, 4.1465]),
    ],
)
def test_classic_cards_backwards_and_forwards(strategy, cards):
    players = len(cards)
    expected = CLASSIC.expected_cards(players, strategy)
    assert [round(each, 4) for each in expected.values()] == cards
    assert CLASSIC.cards(players, players, strategy).mean == pytest.approx(expected[players], abs=1e-9)
    assert sum(CLASSIC.card_chances(players, players, strategy).values()) == pytest.approx(expected[players])


def test_landing_on_a_date_is_holding_it():
    landing, cards = CLASSIC.landing(), CLASSIC.card_chances()
    assert landing["ring", 2] == pytest.approx(cards["Tennis "], abs=1e-12)
    assert CLASSIC.landing(turn=1)["locket", 5] == pytest.approx(1 / 6)


@pytest.mark.parametrize("hour", [0, 5, 11])
def test_a_clock_that_never_goes_back_is_negative_binomial(hour):
    left, needed = dg.odds(dg.Rules(spinners=[[1, 2], [1, 2, 3, C]])).turns_left(hour), 12 - hour
    assert left.chances == pytest.approx(stats.nbinom.pmf(np.array(left.values) - needed, needed, 1 / 4))
    assert left.variance == pytest.approx(needed * 12, abs=1e-9)


def test_midnight_has_no_turns_left():
    assert CLASSIC.turns_left(12).items() == [(0, 1)]
    assert CLASSIC.mean_turns(12) == 0


def test_the_slowest_games_keep_their_accuracy():
    exact = dg.odds(SLOW)
    assert exact.mean_turns() > 1000
    assert exact.length().mean == pytest.approx(float(exact.mean_turns()), abs=1e-9, rel=0)
    means = [exact.expected_cards(2, strategy)[1] for strategy in policies.NAMES]
    assert means[0] < means[1] < means[2]
    for strategy, mean in zip(policies.NAMES, means, strict=True):
        assert exact.cards(2, 1, strategy).mean == pytest.approx(mean, abs=1e-9, rel=0)


def test_house_without_midnight_by_counting():
    walking, spins = {START: Fraction(1)}, CLASSIC.spins()
    for turn in range(1, 9):
        after = Counter()
        for (at, chance), (spin, share) in itertools.product(walking.items(), spins.items()):
            after[destination(CLASSIC.rules, at, spin.steps)] += chance * share
        assert CLASSIC.house()[turn] == pytest.approx(float(after.pop(HOUSE, 0)), abs=1e-13)
        walking = after


def test_real_games_between_bots_match():
    games = [
        dg.DreamDate([dg.Bot("optimal", name=name) for name in "AB"], seed=s, first="A") for s in range(300)
    ]
    for game in games:
        game.play_bots()
    for exact, seen in [
        (CLASSIC.cards(2, 2, "optimal"), [game.scores["B"] for game in games]),
        (CLASSIC.length(), [game.turns for game in games]),
    ]:
        assert abs(np.mean(seen) - exact.mean) < 3.5 * exact.sd / math.sqrt(len(seen))


def test_tables_number_spins_as_the_engine_does():
    rules = dg.Rules(spinners=[[1, 2, C], [4, 4, 5, C]])
    for seed in range(20):
        spin = tables_for(rules).spins[draw(seed, "spins", 0, 12)]
        assert seeded_spin(new_game(rules, 2, seed, 0)) == SpinAction(tuple(spin))


def test_a_tie_goes_clockwise():
    mirrored = dg.Rules(ring=["house", "a", "", "", "b", "", "", "", "c", "", "", "d"])
    assert not optimal.solution(mirrored, 2).policy[:, [0, 6], 0].any()
    classic = optimal.solution(dg.Rules(), 4).policy
    assert not classic[:, :, 255].any()
    assert classic.any()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_classic_choice_is_within_rounding_of_changing(players):
    solved = optimal.solution(dg.Rules(), players)
    tables, hands = solved.tables, np.arange(256)[:, None]
    bits, ends = tables.bits[tables.house :], tables.destinations[tables.house :] - tables.house
    worth = solved.ring[hands | bits, :, np.arange(len(bits))] + (bits & ~hands != 0)[..., None]
    lead = worth[:, ends[..., 1]] - worth[:, ends[..., 0]]
    assert np.abs(lead - optimal.TIE).min() > 1e-12


def test_the_solved_table_is_worth_what_the_solver_says():
    solved = optimal.solution(dg.Rules(), 2)
    assert np.abs(optimal.evaluate(dg.Rules(), 2, solved.policy).ring - solved.ring).max() < 1e-10
    with pytest.raises(ValueError, match="read-only"):
        solved.policy[0, 0, 0, 0] = 1


def test_only_a_slow_solve_shows_progress(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", math.inf)
    quiet = optimal.solve(dg.Rules(hours=2), 2)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "QUIET_SECONDS", -1)
    assert (optimal.solve(dg.Rules(hours=2), 2).ring == quiet.ring).all()
    shown = capsys.readouterr()
    assert "Solving the optimal strategy" in shown.err
    assert not shown.out


def test_spins_and_steps():
    exact = dg.odds(dg.Rules(spinners=[[1, 1, C], [2, C]]))
    sixths = {Spin(1, 2): 2, Spin(1, C): 2, Spin(C, 2): 1, Spin(C, C): 1}
    assert dict(exact.spins()) == {spin: Fraction(ways, 6) for spin, ways in sixths.items()}
    assert exact.spins(given="left = 1")["1", "Clock"] == Fraction(1, 2)
    assert exact.steps().items() == [(steps, Fraction(ways, 6)) for steps, ways in enumerate([1, 2, 1, 2])]
    assert CLASSIC.steps().mean == 5
    assert CLASSIC.steps(given="one clock").mean == 3


def test_guesser_by_listing_every_sheet():
    sheets = Counter(sheet.count(0) for sheet in itertools.product(range(3), repeat=9))
    assert dict(CLASSIC.guesser().items()) == {score: Fraction(n, 3**9) for score, n in sheets.items()}
    assert round(float(CLASSIC.guesser().at_least(6)), 3) == 0.042
    assert CLASSIC.guesser(2, 0.8)[2] == Fraction(16, 25)
    assert CLASSIC.guesser(5, 1).items() == [(5, 1)]
    assert CLASSIC.guesser(5, 0).items() == [(0, 1)]
    assert CLASSIC.guesser(1000, math.pi / 10)[300] == pytest.approx(stats.binom.pmf(300, 1000, math.pi / 10))


def test_best_of_by_listing_and_by_playing():
    tops = Counter(max(map(sum, (g[:2], g[2:4], g[4:]))) for g in itertools.product([1, 0, 0], repeat=6))
    assert dict(CLASSIC.best_score(3, 2).items()) == pytest.approx({top: n / 3**6 for top, n in tops.items()})
    assert CLASSIC.best_of(3, 2, guesses=2) == pytest.approx(tops[2] / 3**6)
    assert round(CLASSIC.best_of(30, 6), 2) == 0.73
    assert (CLASSIC.best_of(30, 0), CLASSIC.best_of(30, 10)) == (1, 0)
    luck = random.Random(1)
    classes = [max(sum(luck.random() < 1 / 3 for _ in range(9)) for _ in range(30)) for _ in range(1000)]
    assert np.mean(np.array(classes) >= 6) == pytest.approx(CLASSIC.best_of(30, 6), abs=0.045)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: dg.odds("house.toml"), "dg.Rules.load"),
        (lambda: CLASSIC.cards(players=5), "players is a whole number from 2 to 4, not 5"),
        (lambda: CLASSIC.cards(players=2, place=3), "place is a whole number from 1 to 2, not 3"),
        (lambda: CLASSIC.cards(place=0), "place is"),
        (lambda: CLASSIC.cards(strategy="clever"), "no strategy called 'clever'"),
        (lambda: CLASSIC.expected_cards(2, lambda view: "clockwise"), "dg.simulate"),
        (lambda: CLASSIC.turns_left(13), "hour is a whole number from 0 to 12"),
        (lambda: CLASSIC.landing(turn=10**9), "turn is"),
        (lambda: CLASSIC.guesser(accuracy=33), "from 0 to 1"),
        (lambda: CLASSIC.guesser(accuracy=math.nan), "from 0 to 1"),
        (lambda: CLASSIC.guesser(guesses=10**6), "guesses is"),
        (lambda: CLASSIC.best_of(0, 6), "n is"),
        (lambda: CLASSIC.card_chances()["golf"], "no row for 'golf'. The rows are 'perfume'"),
    ],
)
def test_bad_questions_name_the_cause(ask, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        ask()
