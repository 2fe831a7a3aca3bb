"""How fast the exact answers come: `python -m tests.benchmarks.exact`.

Each case runs in a new process on one core, with nothing cached. Times are CPU seconds.
"""

import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial

import numpy as np
import psutil

from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import next_hour, spin_chances
from dreamgames.errors import DreamGamesError
from dreamgames.lab.exact import optimal
from dreamgames.lab.exact.odds import odds
from dreamgames.lab.exact.tables import tables_for
from dreamgames.render.tables import Table

ONE_CORE = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
C = "clock"
LOCKET = ["a", "", "b", "", "c", "", "", "d", "", ""] * 6
RING = [
    "house" if space == 0 else f"date {space}" if space in (2, 7, 15, 20, 31, 38, 49, 55) else ""
    for space in range(60)
]
SPINNERS = {
    "largest": [[*range(1, 21), C]] * 2,
    "largest, rarest clock": [[*range(1, 21), 1, 2, 3, C], [*range(1, 21), 1, 2, 3, 4]],
    "largest, slowest clock": [[C] * 17 + [1, 2, 4, 8, 12, 16, 20], [C] * 16 + [1, 2, 3, 4, 5, 11, 19, 20]],
    "largest, one rare odd move": [
        [C] * 17 + [2, 4, 6, 8, 10, 12, 1],
        [C] * 16 + [2, 4, 6, 8, 14, 16, 18, 20],
    ],
    "largest, single steps": [[C, C], [1, C]],
}
RULES = {"classic": Rules()} | {name: Rules(24, faces, LOCKET, RING) for name, faces in SPINNERS.items()}
EVENTS = {
    "usual": [
        *("move = 5", "at least one clock", "the two numbers are different", "neither 5 nor 8 as the sum"),
        *("the sum is 7 or 11", "a 4 on the first die and an odd number on the second"),
        "one clock given that the total is at least 4",
    ],
    "worst": [
        " or ".join(["a 1", "a 2", "a 3", "a 4"] * 3 + ["a 5"]),
        " or ".join(["a 1 and a 2", "a 3 and an even number"] * 3),
        " or ".join(["more than 3 or 4"] * 6),
        "the sum is " + ", ".join(map(str, range(13))),
        " or ".join(["an even prime number"] * 12),
        "(" * 12 + " + ".join(["left"] * 27) + ")" * 12 + " = 5",
        "the sum is " + "even odd " * 32,
    ],
}


def timed(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def peak_megabytes():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e6 / 1024
    )


def plain_pass(rules):
    """The baseline for solving: one look at both directions of every state and move, in plain NumPy."""
    tables = tables_for(rules)
    values = np.ones((rules.hours + 1, tables.all_dates + 1, len(tables.positions)))
    for ends, weight in zip(
        tables.destinations[tables.house :].swapaxes(0, 1), tables.weights.sum(0), strict=True
    ):
        values[..., tables.house :] += weight * np.maximum(values[..., ends[:, 0]], values[..., ends[:, 1]])


def plain_length(rules):
    """The baseline for the length: the same chances, a turn at a time in plain Python."""
    ticks = defaultdict(float)
    for spin, chance in spin_chances(rules.spinners).items():
        ticks[tuple(next_hour(hour, spin) for hour in range(rules.hours))] += float(chance)
    hours, lengths = [1.0] + [0.0] * (rules.hours - 1), []
    while sum(hours) > 1e-17:
        after = [0.0] * (rules.hours + 1)
        for leads, chance in ticks.items():
            for hour, share in enumerate(hours):
                after[leads[hour]] += share * chance
        lengths.append(after.pop())
        hours = after


def read_events(texts):
    """Each text's time once the parser is built, and the time to build it."""

    def read(text):
        with suppress(DreamGamesError):
            odds().chance(text)

    building = timed(lambda: read("doubles"))
    return sorted(timed(partial(read, text)) for text in texts), building


def measure(task, name, players):
    if task == "events":
        return *read_events(EVENTS[name]), timed(lambda: odds().chance(lambda spin: spin.steps == 5))
    rules = RULES[name]
    if task == "length":
        odds(Rules(hours=1)).length()
        return timed(odds(rules).length), timed(lambda: plain_length(rules)), 0
    seconds, memory = timed(lambda: optimal.solve(rules, players)), peak_megabytes()
    return seconds, timed(lambda: plain_pass(rules)), memory


def in_new_process(*case):
    command = [sys.executable, "-m", "tests.benchmarks.exact", json.dumps(case)]
    ran = subprocess.run(command, env=os.environ | ONE_CORE, capture_output=True, text=True, check=True)
    return *json.loads(ran.stdout), "Solving" in ran.stderr


def main():
    rows = []

    def report(what, figure, baseline, target, met):
        rows.append([what, figure, baseline, target, "met" if met else "MISSED"])

    for name in RULES:
        for players in (2, 4):
            seconds, baseline, memory, bar = in_new_process("solve", name, players)
            figure, most = (
                f"{seconds:.2f} s, {memory:.0f} MB" + ", bar" * bar,
                0.5 if name == "classic" else 20,
            )
            met = seconds < most and memory < 400 and (bar or seconds < 3)
            report(f"Solve: {name}, {players} players", figure, f"{baseline:.3f} s", f"{most} s, 400 MB", met)
    for name in ("classic", "largest", "largest, slowest clock"):
        seconds, baseline, _, _ = in_new_process("length", name, 0)
        what = f"Length: {name} ({float(odds(RULES[name]).mean_turns()):,.0f} turns)"
        report(what, f"{seconds * 1e3:.1f} ms", f"{baseline * 1e3:.1f} ms", "10 ms", seconds < 0.01)
    for name, most in (("usual", 0.05), ("worst", 1)):
        times, building, baseline, _ = in_new_process("events", name, 0)
        seconds = times[len(times) // 2] if name == "usual" else times[-1]
        figure = f"{seconds * 1e3:.0f} ms, after {building:.2f} s for the parser"
        report(
            f"An event: {name}", figure, f"{baseline * 1e3:.1f} ms", f"{most * 1e3:.0f} ms", seconds < most
        )
    print(Table(["What", "Figure", "Baseline", "Target", ""], rows).text())
    print("Baselines: one plain NumPy pass over every state and move; the length in plain Python.")
    print("An event's baseline is one written as a function.")
    print("bar: a progress bar was shown, as it must be for any solve of 3 s or more.")
    return any(row[-1] != "met" for row in rows)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(measure(*json.loads(sys.argv[1]))))
    else:
        sys.exit(main())
