"""The variants' speed beside the rulebook's, and the rulebook's beside bare NumPy.

Run as `python -m tests.benchmarks.variants`. Times are the process's own, on one core: the least of five.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys

import dreamgames as dg
from dreamgames.lab import memory
from dreamgames.lab.exact import optimal
from dreamgames.lab.simulation.table_chance import table_chance
from dreamgames.render.tables import Table
from tests.benchmarks.exact import plain_pass
from tests.benchmarks.simulation import MILLION, REPEATS, draw_spins, seconds

BOOK, PICK = dg.Rules(), dg.Rules(moves="pick")
BOTH = PICK.replace(goal="together")


def simulate(rules):
    repr(dg.simulate(MILLION, 4, "greedy", rules, seed=1, progress=False))


def solo_chance():
    memory._cache.clear()
    dg.odds(BOTH).win_chance()


def slowest_meter(players):
    game = dg.DreamDate([dg.Bot("optimal")] * players, rules=BOTH, seed=1)
    dg.odds(BOTH).win_chance()
    times = []
    while game.phase != "over":
        times.append(seconds(lambda: table_chance(game.view(game.turn))))
        game.bot_step()
    return max(times)


def main():
    jobs = {
        "draw": draw_spins,
        "book": lambda: simulate(BOOK),
        "pick": lambda: simulate(PICK),
        "pass": lambda: plain_pass(BOOK),
        "solve": lambda: optimal.solve(BOOK, 4),
        "solve pick": lambda: optimal.solve(PICK, 4),
    }
    # In turns, so that a busy moment slows a figure and its baseline alike.
    rounds = [{name: seconds(job) for name, job in jobs.items()} for _ in range(REPEATS)]
    best = {name: min(each[name] for each in rounds) for name in jobs}

    def ratio(what, figure, baseline, most, kind="at most"):
        times = best[figure] / best[baseline]
        verdict = "met" if times <= most else "MISSED" if kind == "at most" else "not reached"
        return [
            what,
            f"{best[figure]:.3f} s, {times:.1f}x",
            f"{best[baseline]:.3f} s",
            f"{kind} {most}x",
            verdict,
        ]

    solo = seconds(solo_chance)
    rows = [
        ratio("Take your pick v. the rulebook, a million games", "pick", "book", 3),
        ratio("... solving for four", "solve pick", "solve", 4),
        ratio("The rulebook's million games v. drawing their spins", "book", "draw", 1.2, "toward"),
        ratio("Solving the rulebook v. one NumPy pass", "solve", "pass", 4, "toward"),
        ["The solo chance, with nothing cached", f"{solo:.2f} s", "", "1 s", "met" if solo < 1 else "MISSED"],
        *([f"The meter's slowest, for {n}", f"{slowest_meter(n) * 1000:.1f} ms", "", "", ""] for n in (1, 4)),
    ]
    print(Table(["What", "Figure", "Baseline", "Target", ""], rows).text())
    return any(row[-1] == "MISSED" for row in rows)


if __name__ == "__main__":
    sys.exit(main())
