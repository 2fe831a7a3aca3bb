"""Distributions and tables: their figures, and how they show."""

import dataclasses
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import dreamgames as dg
from dreamgames.lab.exact.distribution import Distribution
from tests.lab.exact.brute_force import ODD_RULES

ODDS = dg.odds()
SHORT_MOVES = dg.Rules(spinners=[[1, 2, "clock"], [1, 2]])
DIE = Distribution.of({face: Fraction(1, 6) for face in range(1, 7)})


def dots(figure, index=0):
    return dict(map(tuple, figure.axes[0].lines[index].get_xydata()))


def test_a_dies_figures_are_exact():
    assert (DIE.mean, DIE.variance, DIE.mode, DIE.median) == (Fraction(7, 2), Fraction(35, 12), 1, 3)
    assert [DIE.percentile(rank) for rank in (0, 50, 50.1, 100)] == [1, 3, 4, 6]
    assert (DIE.between(2, 4), DIE.at_most(2.5), DIE.at_least(7)) == (Fraction(1, 2), Fraction(1, 3), 0)
    assert list(DIE.values) == [1, 2, 3, 4, 5, 6]
    with pytest.raises(dataclasses.FrozenInstanceError):
        DIE.values = ()


def test_rounding_does_not_move_a_percentile():
    tenths = Distribution.counting(np.full(10, 0.1))
    assert [tenths.percentile(rank) for rank in range(10, 101, 10)] == list(range(10))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: DIE.percentile(101), "from 0 to 100"),
        (lambda: DIE.between(4, 2), r"between\(2, 4\)"),
        (lambda: DIE["3"], "Expected a number"),
        (lambda: DIE.plot([]), "empty"),
        (lambda: DIE.plot([1, 2.5]), "whole numbers, not 2.5"),
        (lambda: DIE.plot(["many"]), "whole numbers"),
        (lambda: DIE.plot(7), "a simulation or a list"),
        (lambda: DIE.plot(ax="left"), "matplotlib axes"),
        (lambda: ODDS.spins().plot([(9, 9)]), "no row for"),
        (lambda: ODDS.steps().plot(dg.simulate_heartthrob(9)), "Only a result of dg.simulate"),
        (lambda: ODDS.landing(4, 3).plot(dg.simulate(9, 2)), "2 players, so there is no place 3"),
        (lambda: ODDS.spins("move = 9").plot(dg.simulate(9, rules=SHORT_MOVES)), "None of the simulated"),
        (lambda: ODDS.expected_cards().plot([4.1]), "Give 4 numbers"),
    ],
)
def test_mistakes_are_explained(ask, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        ask()


def test_pandas():
    steps = ODDS.steps().to_pandas()
    assert steps.loc[5].tolist() == [pytest.approx(1 / 6), pytest.approx(21 / 36), Fraction(1, 6)]
    assert ODDS.spins().to_pandas()["chance"].unstack().loc[3, "clock"] == pytest.approx(1 / 36)
    assert ODDS.landing(turn=1).to_pandas().loc[("locket", 5), "chance"] == pytest.approx(1 / 6)
    assert ODDS.expected_cards().to_pandas().loc[1, "expected_cards"] == pytest.approx(4.2518, abs=1e-4)


def test_observations_are_drawn_as_shares():
    figure = DIE.plot([1, 1, 2, 6], **{"my $class": pd.Series([3, None, 3])})
    assert [bar.get_height() for bar in figure.axes[0].patches] == pytest.approx([1 / 6] * 6)
    assert (dots(figure), dots(figure, 1)) == ({1: 0.5, 2: 0.25, 6: 0.25}, {3: 1})
    names = [text.get_text() for text in figure.axes[0].get_legend().get_texts()]
    assert names == ["Exact", "Observed (n = 4)", "my $class (n = 2)", "Mean 3.50"]
    assert dots(ODDS.spins().plot([(1, 1), (1, 1), [1, 2], ("clock", "clock")]))[0] == 0.5


def test_hands_are_drawn_as_shares_of_games():
    figure = ODDS.card_chances().plot([["perfume", "candy"], ["Perfume"], [], ["tennis"]])
    assert list(figure.axes[0].lines[0].get_xdata()[:5]) == [0.5, 0, 0.25, 0.25, 0]
    with pytest.raises(dg.DreamGamesError, match="a list for each game"):
        ODDS.card_chances().plot(["perfume"])


def test_a_few_games_get_wide_bars():
    ax = ODDS.length().plot([41, 42, 58]).axes[0]
    assert ax.get_ylabel() == "Chance, in groups of 5"
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(1, abs=0.002)


def test_a_wild_observation_does_not_squash_the_chart():
    figure = DIE.plot([1, 2, 10**9])
    assert figure.axes[0].get_xlim()[1] < 30
    assert "1 off the chart" in figure.axes[0].get_legend().get_texts()[1].get_text()


def test_a_plot_goes_on_the_axes_given():
    for result in (DIE, ODDS.spins(), ODDS.expected_cards()):
        figure = Figure()
        left, right = figure.subplots(1, 2)
        assert result.plot(ax=left) is result.plot(right) is figure
        assert len(left.patches) == len(right.patches) > 0


def test_a_long_distribution_is_summarised():
    page = ODDS.length()._repr_html_()
    assert page.count("<tr") < 15
    assert all(
        part in page for part in ("<caption", 'scope="col"', 'alt="Turns in a game. Mean 47.56', "or more")
    )
    assert "40 to 49    30.96%" in repr(ODDS.length())


def test_a_cards_name_stays_text():
    page = dg.odds(dg.Rules(2, ring=["house", r"<b>$\x{$", "茶"])).card_chances()._repr_html_()
    assert "<b>" not in page
    assert r"&lt;b&gt;$\x{$" in page


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["no cards", "a spinner of clocks"])
def test_odd_rules_show(name):
    exact = dg.odds(ODD_RULES[name])
    for result in (exact.spins(), exact.house(), exact.landing(), exact.cards(), exact.card_chances()):
        assert result.title in result._repr_html_()
        assert result.title in repr(result)
        assert len(result.to_pandas()) == len(result.items())


def test_libraries_load_when_first_used_and_pyplot_never():
    code = (
        "import sys, dreamgames as dg; length = dg.odds().length();"
        "assert not {'matplotlib', 'pandas', 'scipy'} & set(sys.modules);"
        "length.plot()._repr_html_(); assert 'matplotlib.pyplot' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("given", [None, "one clock"])
def test_simulated_spins_land_on_the_exact_ones(given):
    games, steps, spins = dg.simulate(3000, seed=1), ODDS.steps(given), ODDS.spins(given)
    assert dots(steps.plot(games)) == pytest.approx({n: float(steps[n]) for n in steps.values}, abs=0.008)
    assert dots(spins.plot(games)) == pytest.approx(
        {slot: float(chance) for slot, chance in enumerate(spins.values()) if chance}, abs=0.006
    )


@pytest.mark.parametrize("rules", [dg.Rules(), ODD_RULES["a spinner of clocks"]])
def test_simulated_moves_land_on_the_exact_ones(rules):
    exact, who = dg.odds(rules), (3, 2, "optimal")
    games = dg.simulate(30_000, strategy=["random", "optimal", "greedy"], rules=rules, seed=1)
    for table in (exact.landing(*who), exact.landing(*who, turn=7), exact.card_chances(*who)):
        points = table.plot(games).axes[0].lines[0].get_xydata()
        shares = dict(points if len(table) > 16 else points[:, ::-1])
        assert shares == pytest.approx(dict(enumerate(table.values())), abs=0.012)


def test_a_simulation_lands_on_the_exact_answer():
    games, guessers = (
        dg.simulate(20_000, players=3, seed=1),
        dg.simulate_heartthrob(20_000, players=4, seed=1),
    )
    pairs = [(exact, games) for exact in (ODDS.length(), ODDS.cards(3, 3), ODDS.house(3, 2))]
    for exact, simulation in [*pairs, (ODDS.guesser(), guessers), (ODDS.best_score(4), guessers)]:
        shares = dots(exact.plot(simulation))
        assert sum(shares.values()) > 0.99
        assert shares == pytest.approx({value: float(exact[value]) for value in shares}, abs=0.012)
    expected = ODDS.expected_cards(3)
    assert list(dots(expected.plot(games))) == pytest.approx(list(expected.values()), abs=0.05)
