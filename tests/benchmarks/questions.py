"""What whole-game questions cost, in time and memory: `python -m tests.benchmarks.questions`.

Each case runs in a new process on one core, with nothing cached. Times are CPU seconds. It needs icepool.
"""

import importlib
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

import psutil

import dreamgames as dg
from dreamgames.lab import memory
from dreamgames.lab.simulation import coach
from dreamgames.render.tables import Table
from tests.benchmarks.exact import ONE_CORE, peak_megabytes, timed

GAMES = 100_000
BINDER_MB = 450
LARGEST_BOARD = Path(__file__).parents[1] / "samples" / "largest-board.toml"


def load(*modules):
    """Before the clock starts, or so that they count towards the memory."""
    for name in modules:
        importlib.import_module(name)


def simulated(games=GAMES, strategy="greedy"):
    return dg.simulate(games, 4, strategy, seed=1, progress=False)


def turns():
    simulated(10).to_pandas("turns")
    games, before = simulated(), psutil.Process().memory_info().rss / 1e6
    games.to_pandas("turns")
    more = peak_megabytes() - before
    rounds = [(timed(lambda: games.to_pandas("turns")), timed(simulated)) for _ in range(5)]
    return *map(statistics.median, zip(*rounds, strict=True)), more


def hands():
    odds = dg.odds()
    exact = timed(lambda: odds.hands().chance(lambda hand: {"perfume", "candy"} <= hand))
    simulated(10).to_pandas("hands")
    return exact, timed(lambda: simulated().to_pandas("hands"))


def mean_of_thirty():
    import icepool

    odds = dg.odds()
    ours = timed(lambda: odds.length().mean_of(30))
    # icepool counts ways in whole numbers, so it gets the chances in millionths, without the rarer lengths.
    die = icepool.Die(
        {turns: round(chance * 10**6) for turns, chance in odds.length().items() if chance > 1e-6}
    )
    totals = []
    theirs = timed(lambda: totals.append(30 @ die))
    assert abs(totals[0].probability("<=", 1500) - odds.length().mean_of(30).at_most(50)) < 1e-3
    return ours, theirs


def consulting():
    odds = dg.odds()

    def best(view):
        return max(view.options, key=lambda option: odds.cards_after(view, option.direction))

    simulated(10, "optimal")
    return timed(lambda: simulated(GAMES, best)), timed(lambda: simulated(GAMES, "optimal"))


def refusal():
    simulated(10).to_pandas("turns")
    games = []
    simulating = timed(lambda: games.append(simulated(10 * GAMES)))
    os.environ["MEM_LIMIT"] = str(BINDER_MB * 10**6)

    def refused():
        try:
            games[0].to_pandas("turns")
        except dg.DreamGamesError:
            return
        raise AssertionError("The table was not refused.")

    return timed(refused), simulating


def largest_board():
    """With what a kernel that shows panels has loaded, and under Binder's limit."""
    os.environ["MEM_LIMIT"] = str(BINDER_MB * 10**6)
    load("ipykernel.ipkernel", "dreamgames.app.session", "matplotlib.figure", "pandas", "scipy.special")
    rules, idle = dg.Rules.load(LARGEST_BOARD), peak_megabytes()
    for players in (2, 3, 4):
        game = dg.DreamDate(list("ABCD")[:players], rules=rules, seed=1, first="A")
        coach.warm_up(rules, players)
        while game.phase != "move":
            game.spin()
        coach.advice(game.view(game.turn), ["optimal", *[None] * (players - 1)])
    coached = peak_megabytes()
    lesson = dg.lesson(9, rules=rules)
    assert dg.odds(lesson.rules).landing()._repr_html_()
    return idle, coached, peak_megabytes()


def in_new_process(case):
    command = [sys.executable, "-m", __spec__.name, case.__name__]
    ran = subprocess.run(command, env=os.environ | ONE_CORE, capture_output=True, text=True, check=True)
    return json.loads(ran.stdout.splitlines()[-1])


def main():
    rows = []

    def report(what, figure, baseline, target="", met=True):
        rows.append([what, figure, baseline, target, ("met" if met else "MISSED") if target else ""])

    table, simulating, more = in_new_process(turns)
    ratio = table / simulating
    what = f"Every turn of {GAMES:,} games as a table"
    report(what, f"{table:.2f} s, {ratio:.1f}x", f"{simulating:.3f} s to simulate", "<= 30x", ratio <= 30)
    report("... the aim", f"{ratio:.1f}x", "", "<= 10x", ratio <= 10)
    report("... memory that it adds", f"{more:.0f} MB", "", "< 150 MB", more < 150)
    refusing, simulating = in_new_process(refusal)
    report("Refusing a table ten times that", f"{refusing * 1e3:.0f} ms", f"{simulating:.2f} s to simulate")
    exact, sampled = in_new_process(hands)
    report(
        "Exact hands, classic rules", f"{exact:.2f} s", f"{sampled:.2f} s by simulation", "< 1 s", exact < 1
    )
    ours, theirs = in_new_process(mean_of_thirty)
    what = "The mean of 30 game lengths"
    report(what, f"{ours * 1e3:.0f} ms", f"{theirs * 1e3:,.0f} ms in icepool", "< 50 ms", ours < 0.05)
    own, built_in = in_new_process(consulting)
    report("A function that consults cards_after", f"{own:.2f} s", f"{built_in:.2f} s for optimal")
    idle, *peaks = (megabytes + memory.SERVER / 1e6 for megabytes in in_new_process(largest_board))
    for what, peak in zip(
        ("Largest board: the coach for 2, 3 and 4", "... then lesson 9 and landing()"), peaks, strict=True
    ):
        report(what, f"{peak:.0f} MB", f"{idle:.0f} MB idle", f"< {BINDER_MB} MB", peak < BINDER_MB)
    print(Table(["What", "Figure", "Baseline", "Target", ""], rows).text())
    print(
        f"The largest board's figures are a process's peak, plus {memory.SERVER / 1e6:.0f} MB for the server."
    )
    return any(row[-1] == "MISSED" for row in rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(globals()[sys.argv[1]]()))
    else:
        sys.exit(main())
