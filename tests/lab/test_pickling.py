"""Every result comes back from a pickle whole, as it must to cross between processes."""

import copy
import pickle
import random

import pytest

import dreamgames as dg

ODDS = dg.odds(dg.Rules(hours=5))
GAMES = dg.simulate(50, rules=ODDS.rules, seed=1)
ANSWERS = {
    **{name: getattr(ODDS, name) for name in ("spins", "steps", "length", "house", "landing", "cards")},
    **{name: getattr(ODDS, name) for name in ("card_chances", "expected_cards", "hands")},
    "arithmetic": lambda: (2 * ODDS.steps() - ODDS.cards()).given(lambda n: n > 3).mean_of(3),
    "given a function": lambda: ODDS.steps(lambda spin: spin.steps > 3),
    "spins given a function": lambda: ODDS.spins(lambda spin: spin.steps > 3),
    "one turn": lambda: ODDS.landing(turn=2),
    "turns left": lambda: ODDS.turns_left(2),
}


def round_trip(result):
    return pickle.loads(pickle.dumps(result))


@pytest.mark.parametrize("name", ANSWERS)
def test_an_exact_answer_can_still_be_compared_with_a_simulation(name):
    answer = ANSWERS[name]()
    back = round_trip(answer)
    assert back == answer == copy.deepcopy(answer) and repr(back) == repr(answer)
    assert len(back.plot(GAMES).axes[0].lines[0].get_xdata()) > 0


def test_the_other_results():
    results = [ODDS, ODDS.guesser(), ODDS.best_score(4), GAMES.mean_turns, dg.simulate_heartthrob(9)]
    results += [ask(lambda spin: spin.steps > 3, "doubles") for ask in (ODDS.two_way, ODDS.tree, ODDS.venn)]
    for result in [*results, ODDS.steps().normal(), dg.tournament([lambda view: view.coin, "greedy"], 4)]:
        assert repr(round_trip(result)) == repr(result)


@pytest.mark.parametrize("strategy", [lambda view: view.coin, lambda view: random.choice(view.options)])
def test_a_simulation_of_a_lambda_keeps_its_tables_and_games(strategy):
    start = dg.DreamDate(["A", dg.Bot(strategy)], first="A")
    start.watch(lambda: None)
    games = dg.simulate(9, strategy=strategy, start=start, seed=1)
    back = round_trip(games)
    assert repr(back) == repr(games)
    assert back.to_pandas("turns").equals(games.to_pandas("turns"))
    assert back.game(9).log == games.game(9).log
