import math
import pickle

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats

import dreamgames as dg
from dreamgames.lab.bots.strategies import STRATEGIES
from dreamgames.lab.simulation import block, lineup, runs
from dreamgames.lab.simulation.outcomes import FIRST, OutcomeCodes
from tests.lab.simulation.replay import ODD_RULES, check_against_engine, midgame


@pytest.mark.parametrize("rules", ODD_RULES.values(), ids=ODD_RULES)
def test_games_match_the_engine_on_the_same_spins(rules):
    games = 4 if rules is ODD_RULES["long"] else 40
    check_against_engine(games, ["greedy", "random", "optimal"], rules)


def test_the_longest_games_allowed_have_the_exact_mean():
    rules = dg.Rules(spinners=[[1, "clock", "clock", "clock"]] * 2)
    turns, exact = dg.simulate(3000, 2, rules=rules, seed=1).mean_turns, dg.odds(rules).mean_turns()
    assert exact > 1900 and abs(turns - exact) < 2 * turns.margin


faces = st.lists(st.sampled_from([1, 2, 3, 7, 20, "clock"]), min_size=2, max_size=5)


@settings(max_examples=25)
@given(
    st.integers(1, 3),
    st.tuples(faces, faces),
    st.lists(st.sampled_from(["", "g", "h"]), max_size=6),
    st.lists(st.sampled_from(["", "a", "b", "c"]), max_size=8),
    st.lists(st.sampled_from(list(STRATEGIES)), min_size=2, max_size=4),
)
def test_any_rules_match_the_engine(hours, spinners, locket, ring, strategies):
    try:
        rules = dg.Rules(hours, spinners, locket, ["house", *ring])
    except dg.DreamGamesError:
        assume(False)
    check_against_engine(8, strategies, rules)


@pytest.mark.parametrize("phase", ["spin", "move", "last move", "over"])
def test_a_game_in_progress_goes_on_as_in_the_engine(phase):
    check_against_engine(25, ["greedy", "optimal", "random"], start=midgame(phase))


def test_a_games_seed_is_never_used():
    def opened(seed):
        game = dg.DreamDate(["A", "B"], seed=seed, first="B", rules=dg.Rules(locket=[]))
        for _ in range(3):
            game.spin(1, 2)
        return game

    one, other = (dg.simulate(500, start=opened(seed), seed=1) for seed in (1, 2))
    assert one.to_pandas().equals(other.to_pandas())
    assert one.to_pandas().equals(dg.simulate(500, start=opened(3).view("A"), seed=1).to_pandas())
    assert one.players == ("B", "A")
    assert (one.sample("turns left") == one.sample("turns") - 3).all()
    assert (one.sample("cards", "A") == one.sample("cards", 2)).all()


def test_strategies_can_go_by_name_in_a_game_in_progress():
    games = dg.simulate(10, start=midgame("spin"), strategy={"A": "random", "B": "optimal", "C": "greedy"})
    assert dict(zip(games.players, games.strategies, strict=True))["B"] == "optimal"


@pytest.mark.parametrize(
    "spinners", [ODD_RULES[name].spinners for name in ("classic", "24 faces", "unequal")]
)
def test_every_outcome_owns_as_many_random_values(spinners):
    class EveryValue:
        """Each 16-bit value once, then zeros for those drawn again."""

        def random_raw(self, words):
            if words == 2**14:
                return np.arange(2**16, dtype=np.uint16).view(np.uint64)
            return np.zeros(words, np.uint64)

    outcomes, count = OutcomeCodes(spinners), 2 * len(spinners[0]) * len(spinners[1])
    each, spare = divmod(2**16, count)
    assert np.bincount(outcomes.draw(EveryValue(), 2**16)).tolist() == [
        *[0] * FIRST,
        each + spare,
        *[each] * (count - 1),
    ]


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        ("random", [5.2740, 5.2006]),
        ("greedy", [6.9039, 6.8173]),
        ("optimal", [7.2748, 7.1823]),
        ("random", [3.2649, 3.2105, 3.1557, 3.1004]),
        ("greedy", [4.2518, 4.1689, 4.0851, 4.0004]),
        ("optimal", [4.4154, 4.3267, 4.2370, 4.1465]),
    ],
)
def test_reference_cards(strategy, expected):
    games = dg.simulate(300_000, len(expected), strategy, seed=1)
    assert games.mean_cards == pytest.approx(expected, abs=0.012)
    assert games.mean_turns == pytest.approx(428 / 9, abs=0.1)


def test_reference_wins():
    games = dg.simulate(400_000, seed=2)
    assert games.win_share == pytest.approx([0.291, 0.262, 0.236, 0.211], abs=0.004)
    assert sum(games.win_share) == pytest.approx(1)
    assert round(games.shared_wins, 2) == 0.16
    assert round(dg.simulate(400_000, strategy=["optimal", "greedy"], seed=2).win_share[0], 2) == 0.61
    assert round(dg.simulate(400_000, strategy=["greedy", "optimal"], seed=2).win_share[1], 2) == 0.57


@pytest.mark.parametrize("name", ["classic", "unequal"])
def test_whole_distributions_fit_the_exact_ones(name):
    exact, games = dg.odds(ODD_RULES[name]), dg.simulate(150_000, 3, "optimal", ODD_RULES[name], seed=3)
    for answer in (exact.length(), exact.cards(3, 2, "optimal"), exact.house(3, 3)):
        values = answer.simulated(games)
        common = [value for value, chance in answer.items() if chance > 1e-3]
        seen = np.array([np.count_nonzero(values == value) for value in common])
        chances = np.array([float(answer[value]) for value in common])
        assert stats.chisquare(seen, chances / chances.sum() * seen.sum()).pvalue > 1e-3
        assert "Simulated" in answer.plot(games).axes[0].get_legend().get_texts()[1].get_text()


def test_arrivals_belong_to_their_own_games(monkeypatch):
    monkeypatch.setattr(block, "BLOCK", 64)
    rules = dg.Rules(hours=2, spinners=[[1, "clock"], [1, 1]], locket=["", ""], ring=["house"])
    games = dg.simulate(200, 2, rules=rules, seed=1)
    arrived, own_turns = games.sample("house", 1), (games.sample("turns") + 1) // 2
    assert (arrived <= own_turns).all()
    assert (arrived[own_turns >= 3] > 0).all() and (arrived == 0).any()


def test_intervals_cover_the_truth_about_19_times_in_20():
    samples = [dg.simulate(120, seed=seed) for seed in range(200)]
    assert 180 <= sum(each.mean_cards[0].covers(4.2518) for each in samples) <= 198
    assert 180 <= sum(each.win_share[0].covers(0.291) for each in samples) <= 198


def test_one_game_claims_no_precision():
    game = dg.simulate(1, seed=1)
    assert game.mean_turns.margin == math.inf
    assert all(share.margin > 0.35 for share in game.win_share)
    assert "1 simulated game" in game._repr_html_()


def test_a_seed_repeats_a_run():
    games = dg.simulate(300)
    assert games.to_pandas().equals(dg.simulate(300, seed=games.seed).to_pandas())
    assert len({dg.simulate(300, seed=seed).sample("turns").tobytes() for seed in (0, 1, -1, 2**100)}) == 4


def test_rows_agree_with_the_summary():
    games = dg.simulate(2000, 3, seed=1)
    rows = games.to_pandas()
    assert len(rows) == len(games) == 2000
    assert rows.turns.mean() == pytest.approx(games.mean_turns)
    assert rows.cards_2.mean() == pytest.approx(games.mean_cards[1])
    assert (rows.won_3 / rows.winners).mean() == pytest.approx(games.win_share[2])
    assert games.sample("wins", 3).mean() == pytest.approx(games.win_share[2])
    assert (rows.cards_1**4).min() >= 0
    assert len(games.sample("cards")) == 6000
    assert pickle.loads(pickle.dumps(games.mean_turns)).low == games.mean_turns.low
    rows.loc[1, "cards_1"] = 99
    assert games.sample("cards", 1).max() <= 11


def test_a_huge_frame_shares_its_rows_and_cannot_change_them(monkeypatch):
    monkeypatch.setattr("dreamgames.lab.simulation.results.ROOMY_ROWS", 10)
    rows = dg.simulate(50, seed=1).to_pandas()
    with pytest.raises(ValueError, match="read-only"):
        rows.loc[1, "cards_1"] = 99


@pytest.mark.parametrize("show", ["wins", "cards", "turns", "settling"])
def test_charts_draw_on_given_axes_with_names_as_text(show):
    from matplotlib.figure import Figure

    game = dg.DreamDate(["_$\\bad{$", "<b>"], first="<b>")
    games, figure = dg.simulate(200, start=game, seed=1), Figure()
    assert games.plot(figure.add_subplot(), show) is figure
    figure.draw_without_rendering()
    assert games.plot(show).axes[0].get_title("left") == figure.axes[0].get_title("left") != ""
    assert "<b>" not in games._repr_html_()


def test_an_interrupt_keeps_the_games_finished(monkeypatch, capsys):
    monkeypatch.setattr(block, "BLOCK", 100)
    whole, blocks = dg.simulate(1000, seed=1), iter(range(10))

    def play_three_blocks(*arguments):
        if next(blocks) >= 3:
            raise KeyboardInterrupt
        block.play_block(*arguments)

    monkeypatch.setattr(lineup, "play_block", play_three_blocks)
    cut = dg.simulate(1000, seed=1)
    assert (cut.games, cut.interrupted, whole.interrupted) == (300, True, False)
    assert cut.to_pandas().equals(whole.to_pandas()[:300])
    assert (cut.sample("house", 2) == whole.sample("house", 2)[:300]).all()
    assert "interrupted" in repr(cut) and "300 games" in capsys.readouterr().err
    with pytest.raises(KeyboardInterrupt):
        dg.simulate(1000)


def test_only_long_runs_show_progress(monkeypatch, capsys):
    dg.simulate(10)
    monkeypatch.setattr(runs, "PATIENCE", 0)
    dg.simulate(10, progress=False)
    assert "".join(capsys.readouterr()) == ""
    dg.simulate(10)
    assert "Simulating" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "from 1 to 50,000,000"),
        ({"games": 10**400}, "from 1 to 50,000,000"),
        ({"games": 2.5}, "whole number"),
        ({"games": True}, "whole number"),
        ({"games": 50_000_000, "rules": ODD_RULES["long"]}, "too long"),
        ({"players": 5}, "from 2 to 4"),
        ({"strategy": "clever"}, "no strategy called 'clever'"),
        ({"strategy": None}, "name such as"),
        ({"strategy": []}, "from 2 to 4"),
        ({"players": 3, "strategy": ["greedy", "random"]}, "3 players but 2 strategies"),
        ({"seed": "x"}, "seed"),
        ({"rules": "house.toml"}, "Rules.load"),
        ({"start": 3}, "game of Dream Date"),
        ({"start": midgame("spin"), "players": 4}, "has 3 players"),
        ({"start": midgame("spin"), "rules": dg.Rules(hours=3)}, "rules of its own"),
        ({"start": midgame("spin"), "strategy": {"A": "greedy"}}, "no strategy for"),
    ],
)
def test_bad_settings_name_the_cause(arguments, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        dg.simulate(**{"games": 10, **arguments})


def test_bad_questions_name_the_cause():
    games = dg.simulate(10, start=midgame("move"))
    for ask, message in [
        (lambda: games.sample("gold"), 'Choose "turns"'),
        (lambda: games.sample("cards", 0), "from 1 to 3"),
        (lambda: games.sample("cards", "Z"), "Nobody called"),
        (lambda: games.sample("house", 1), "before these games began"),
        (lambda: games.plot("pie"), "no chart called"),
    ]:
        with pytest.raises(dg.DreamGamesError, match=message):
            ask()
