"""The solver, the simulator and the coach under the variants, each beside the engine."""

from dataclasses import replace
from functools import cache

import pytest

import dreamgames as dg
from dreamgames.engine import dream_date as engine
from dreamgames.engine.dream_date_view import move_of, view_of
from dreamgames.engine.spinners import spin_chances
from dreamgames.errors import SetupError
from dreamgames.lab.simulation import built_in, review
from dreamgames.lab.simulation.coach import advice
from dreamgames.lab.simulation.table_chance import table_chance
from tests.lab.simulation.replay import check_against_engine

PICK, TOGETHER = dg.Rules(moves="pick"), dg.Rules(goal="together")
BOTH = PICK.replace(goal="together")
SMALL = dg.Rules(
    3, [[1, 2, "clock"], [1, 3, "clock"]], ["g", "", "h", ""], ["house", "a", "", "b", "", "c"], "pick"
)
NO_DATES = SMALL.replace(ring=["house"], goal="together")


def furthest(view):
    return max(view.options, key=lambda option: (option.needed, option.steps))


def test_the_reference_figures():
    cards = list(dg.odds(PICK).expected_cards(4, "optimal").values())
    assert cards == pytest.approx([6.6450, 6.5162, 6.3859, 6.2544], abs=5e-5)
    assert dg.odds(BOTH).win_chance() == pytest.approx(0.749239, abs=5e-7)


@pytest.mark.parametrize(
    "rules", [SMALL.replace(goal="together"), SMALL.replace(moves="sum", goal="together"), NO_DATES]
)
def test_the_solo_chance_is_the_best_that_the_engine_allows(rules):
    # With no clock on the right, time never goes back, and the ring's loops die away quickly.
    rules = rules.replace(spinners=[[1, 2, "clock", "clock", "clock"], [1, 3]])
    spins = spin_chances(rules.spinners)

    @cache
    def following(state):
        def plain(after):
            hand = tuple(sorted(engine.Card(card.kind, 0) for card in after.hands[0]))
            return replace(after, turns=0, spin=None, hands=(hand,))

        rows = []
        for spin, chance in spins.items():
            spun = engine.apply(state, engine.SpinAction(tuple(spin))).state
            ends = [engine.apply(spun, move_of(each)).state for each in view_of(spun, ["A"], 0).options]
            rows.append((float(chance), [plain(end) for end in ends or [spun]]))
        return rows

    @cache
    def best(state, turns):
        if state.phase == "over" or not turns:
            return len(engine.winners(state))
        return sum(chance * max(best(end, turns - 1) for end in ends) for chance, ends in following(state))

    assert 0 < dg.odds(rules).win_chance() == pytest.approx(best(engine.new_game(rules, 1, 0), 22), abs=1e-6)


@pytest.mark.parametrize("strategy", ["random", "greedy", "optimal"])
def test_exact_answers_under_take_your_pick_agree_with_simulation(strategy):
    exact, games = dg.odds(SMALL), dg.simulate(100_000, 3, strategy, SMALL, seed=1)
    assert exact.expected_cards(3, strategy)[2] == pytest.approx(exact.cards(3, 2, strategy).mean)
    assert games.mean_cards[1] == pytest.approx(exact.cards(3, 2, strategy).mean, abs=0.015)
    for turn in (None, 1, 3):
        landing = dict(exact.landing(3, 2, strategy, turn=turn).items())
        assert games.replay.landings(2, turn) == pytest.approx(landing, abs=0.007)
    arrivals = games.sample("house", 2)
    assert arrivals[arrivals > 0].mean() == pytest.approx(exact.house(3, 2, strategy).mean, abs=0.015)


@pytest.mark.parametrize("rules", [PICK, TOGETHER, BOTH, SMALL, NO_DATES])
@pytest.mark.parametrize("strategies", [["optimal", "greedy", "random"], [furthest, "optimal"]])
def test_simulated_games_replay_in_the_engine(rules, strategies):
    games = check_against_engine(12, strategies, rules)
    rows, turns = games.to_pandas(), games.to_pandas("turns")
    assert turns.groupby("game").size().tolist() == rows.turns.tolist()
    for number in (1, 12):
        game = dg.resume(games.game(number).resume_code())
        assert (game.phase, game.turns, len(game.winners)) == (
            "over",
            rows.turns[number],
            rows.winners[number],
        )
        assert (
            game.cards("Player 2") == turns.query(f"game == {number} and place == 2").card.dropna().tolist()
        )


def test_a_large_board_and_a_game_under_way_replay_too(monkeypatch):
    monkeypatch.setattr(built_in, "MAX_COPIED", 0)
    for rules in (PICK, BOTH):
        game = dg.DreamDate(["A", "B"], rules=rules, first="B")
        game.spin(2, 4)
        check_against_engine(8, ["optimal", "greedy"], start=game)


def test_the_meter_is_exact_for_one_and_simulated_for_more():
    alone = table_chance(dg.DreamDate(["A"], rules=BOTH).view("A"))
    assert (alone.exact, alone.chance) == (True, dg.odds(BOTH).win_chance())
    assert dg.simulate(20_000, 1, "optimal", BOTH, seed=1).win_share[0].covers(alone.chance)
    three = table_chance(dg.DreamDate(list("ABC"), rules=BOTH).view("A"))
    team, greedy = (dg.simulate(10_000, 3, name, BOTH, seed=1).win_share[0] for name in ("optimal", "greedy"))
    assert (three.exact, "simulated" in three.label) == (False, True)
    assert greedy.high < team == pytest.approx(three.chance, abs=2 * three.margin)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: dg.odds(BOTH).length(),
        lambda: dg.odds(BOTH).cards(players=2),
        lambda: dg.odds(BOTH).win_chance(players=2),
        lambda: dg.odds(PICK).win_chance(),
    ],
)
def test_a_question_with_no_exact_answer_says_so(ask):
    with pytest.raises(SetupError, match=r"no exact answer.*dg.simulate"):
        ask()


def test_in_together_each_strategy_has_a_table_to_itself():
    result = dg.tournament(["random", "optimal", "greedy"], 600, rules=BOTH, seed=1)
    assert result.ranking == ["optimal", "greedy", "random"]
    assert result.win_share["optimal"] > 0.85
    for shown in (result, dg.simulate(50, 2, rules=BOTH, seed=1)):
        assert "<img" in shown._repr_html_()


@pytest.mark.parametrize(("rules", "names"), [(SMALL, "AB"), (BOTH, "A"), (NO_DATES, "AB"), (TOGETHER, "A")])
def test_the_coach_and_the_review_follow_a_whole_game(rules, names):
    game, reasons = dg.DreamDate(list(names), rules=rules, seed=5, first="A"), []
    while game.phase != "over":
        view = game.view(game.turn)
        told = advice(view, [None] * len(names))
        assert set(told.option_values) == set(view.options)
        if told.best_option:
            reasons.append(told.reason)
            assert told.reason.startswith(f"Go {view.words_for(told.best_option)}:")
            assert told.option_values[told.best_option] > max(told.option_values.values()) - 0.02
        game.move(furthest(view)) if view.options else game.spin()
    assert reasons
    record = game.start, game.steps, game.players
    lines = review.win_chances(*record, [None] * len(names)).chances
    if rules.together:
        assert lines[review.TABLE][-1] == bool(game.winners)
    else:
        assert all(split.choices <= 0 for split in review.card_splits(*record).values())
