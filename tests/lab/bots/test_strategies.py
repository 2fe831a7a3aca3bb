import functools
import subprocess
import sys
from dataclasses import replace

import pytest

import dreamgames as dg
from dreamgames.errors import SetupError, StrategyError
from dreamgames.lab.bots.strategies import STRATEGIES, choose, greedy, optimal, random, strategy_named
from dreamgames.lab.exact.outlook import option_values


def choosing(ring, faces=(1, "clock"), hours=12):
    """Pink's view at the house, with a direction to choose."""
    game = dg.DreamDate(["Pink", "Teal"], rules=dg.Rules(hours, locket=[], ring=ring), first="Pink")
    for spin in ((1, 1), (1, 1), faces):
        game.spin(*spin)
    return game.view("Pink")


VIEW = choosing(["house", "", "", "tennis"])


@pytest.mark.parametrize("coin", ["clockwise", "counterclockwise"])
def test_who_follows_the_coin(coin):
    both, neither = choosing(["house", "a", "b"]), choosing(["house", "", "a", ""])
    assert random(replace(VIEW, coin=coin)) == coin
    assert greedy(replace(VIEW, coin=coin)) == optimal(replace(VIEW, coin=coin)) == "counterclockwise"
    assert greedy(replace(both, coin=coin)) == greedy(replace(neither, coin=coin)) == coin
    assert optimal(replace(both, coin=coin)) == optimal(replace(neither, coin=coin)) == "clockwise"


def test_optimal_gives_up_a_card_to_reach_many_unless_it_is_midnight():
    ring = ["house", *[""] * 9, "a", *[""] * 32, *"bcdefgh", *[""] * 10]
    early, last = choosing(ring, (5, 5), hours=3), replace(choosing(ring, (5, 5), hours=3), hour=3)
    values = {option.direction: cards for option, cards in option_values(early).items()}
    assert values["counterclockwise"] > values["clockwise"]
    assert (greedy(early), optimal(early), optimal(last)) == ("clockwise", "counterclockwise", "clockwise")


def test_names():
    assert list(STRATEGIES) == ["random", "greedy", "optimal"]
    assert strategy_named(" Optimal ") is optimal
    with pytest.raises(SetupError, match="Choose random, greedy or optimal"):
        strategy_named("best")


def test_any_clear_direction_will_do():
    assert choose(lambda view: "Anti-clockwise", VIEW).direction == "counterclockwise"
    assert (
        choose(lambda view: max(view.options, key=lambda option: option.new_card), VIEW).direction
        == "counterclockwise"
    )


def share(count):
    return 1 / count


def careless(view, count=0):
    return share(count)


class Careless:
    def __call__(self, view):
        return share(0)


@pytest.mark.parametrize("strategy", [careless, functools.partial(careless, count=0), Careless()])
def test_an_exception_says_where(strategy):
    with pytest.raises(StrategyError) as caught:
        choose(strategy, VIEW)
    assert str(caught.value).lower() == (
        "the strategy careless raised zerodivisionerror (division by zero) on line "
        f"{share.__code__.co_firstlineno + 1} of test_strategies.py (`return 1 / count`). it was "
        "choosing for pink at hour 1 of 12, on ring space 0, with 1 step to move, holding no cards."
    )
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda view: None, r"returned None \(is a `return` missing\?\).* of test_strategies.py.*hour 1"),
        (lambda view: "left", "returned 'left', but a direction is"),
        (lambda view: ["clockwise"] * 10**4, "returned .{40}, but"),
        (lambda: "clockwise", "takes 0 positional arguments"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: dg.Rules(hours=0), "RulesError.* of test_strategies.py"),
    ],
)
def test_nonsense_says_where(strategy, message):
    with pytest.raises(StrategyError, match=message):
        choose(strategy, VIEW)


def test_an_interrupt_is_not_a_mistake():
    def interrupted(view):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        choose(interrupted, VIEW)


def test_numpy_waits_for_optimal_and_a_cell_is_named(tmp_path):
    code = """
import sys, dreamgames as dg
dg.DreamDate([dg.Bot("greedy"), dg.Bot("random")]).play_bots()
dg.Bot("optimal")
assert "numpy" not in sys.modules
from IPython import InteractiveShell
shell = InteractiveShell.instance(ipython_dir=sys.argv[1])
shell.run_cell("pass", store_history=True)
shell.run_cell("def mine(view):\\n    return view.colour", store_history=True)
try:
    dg.DreamDate([dg.Bot(shell.user_ns["mine"]), dg.Bot()], seed=1).play_bots()
except dg.DreamGamesError as problem:
    print(problem)
"""
    ran = subprocess.run([sys.executable, "-c", code, tmp_path], check=True, capture_output=True, text=True)
    assert "on line 2 of cell [2] (`return view.colour`)" in ran.stdout
