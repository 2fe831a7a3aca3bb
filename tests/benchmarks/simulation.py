"""How fast the simulator and the coach are, each beside a baseline from the same run.

Run as `python -m tests.benchmarks.simulation`. Times are the process's own, on one core.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import random
import resource
import statistics
import subprocess
import sys
import time

import numpy as np

import dreamgames as dg
from dreamgames.lab.simulation import coach, review
from dreamgames.render.tables import Table

MILLION = 1_000_000
SPINS_A_GAME = 48
REPEATS = 5


def seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def plain_game(rules, players=4):
    """The same game as anybody would write it. Returns its turns and hands."""
    left, right = rules.spinners
    locket, ring = rules.locket, rules.ring
    spaces, on_ring, hands = [0] * players, [False] * players, [set() for _ in range(players)]
    hour = turns = 0
    while hour < rules.hours:
        me = turns % players
        turns += 1
        numbers = [face for face in (random.choice(left), random.choice(right)) if face != "clock"]
        if not numbers:
            hour = max(0, hour - 1)
            continue
        hour += len(numbers) == 1
        steps = sum(numbers)
        if on_ring[me]:
            ends = [(spaces[me] + steps) % len(ring), (spaces[me] - steps) % len(ring)]
            new = [end for end in ends if end and ring[end] and ring[end] not in hands[me]]
            spaces[me] = random.choice(new or ends)
            if new:
                hands[me].add(ring[spaces[me]])
        elif spaces[me] + steps > len(locket):
            spaces[me], on_ring[me] = 0, True
        else:
            spaces[me] += steps
            if locket[spaces[me] - 1]:
                hands[me].add(locket[spaces[me] - 1])
    return turns, hands


def plain_games(games):
    rules = dg.Rules()
    first_cards = statistics.fmean(len(plain_game(rules)[1][0]) for _ in range(games))
    assert abs(first_cards - 4.2518) < 0.1, "the baseline must play the same game"


def draw_spins():
    generator = np.random.default_rng(1)
    for _ in range(SPINS_A_GAME):
        generator.integers(0, 36, MILLION, dtype=np.uint8)


def simulate(games, strategy="greedy"):
    """With its means and win shares, as a user sees it."""
    return repr(dg.simulate(games, 4, strategy, seed=1, progress=False))


def thinker(view):
    if view.clockwise.new_card != view.counterclockwise.new_card:
        return "clockwise" if view.clockwise.new_card else "counterclockwise"
    return view.coin if view.hours_left > 3 else "clockwise"


def rival_watcher(view):
    return thinker(view) if view.scores[view.me] < max(view.scores.values()) else view.coin


def peak_megabytes(to_pandas):
    """In a process of its own, with Python and the libraries counted."""
    command = [sys.executable, "-m", __spec__.name, "frame" if to_pandas else "rows"]
    return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def report_peak(to_pandas):
    games = dg.simulate(10 * MILLION, seed=1, progress=False)
    repr(games)
    assert len(games.to_pandas() if to_pandas else games) == 10 * MILLION
    if sys.platform == "linux":
        # There, ru_maxrss would start from the parent's.
        with open("/proc/self/status") as status:
            print(next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6)
    else:
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)


def coach_and_review():
    """The slowest advice in a whole game, and that game's review."""
    strategies = ["optimal", thinker, None, "greedy"]
    game = dg.DreamDate(["A", "B", "C", "D"], seed=1, first="A")
    coach.warm_up(game.rules, 4)
    times = []
    while game.phase != "over":
        view = game.view(game.turn)
        times.append(seconds(lambda view=view: coach.advice(view, strategies)))
        game.move(thinker(view)) if game.phase == "move" else game.spin()
    record = game.start, game.steps, game.players
    return max(times), seconds(lambda: (review.win_chances(*record, strategies), review.card_splits(*record)))


def main():
    random.seed(1)
    simulate(1000)
    simulate(1000, "optimal")
    jobs = (
        lambda: [simulate(MILLION) for _ in range(10)],
        draw_spins,
        lambda: plain_games(10_000),
        lambda: simulate(10 * MILLION),
    )
    # In turns, so that a busy moment slows a figure and its baseline alike.
    rounds = [[seconds(job) for job in jobs] for _ in range(REPEATS)]
    million, drawing, plain, ten_million = map(min, zip(*rounds, strict=True))
    million, plain = million / 10, plain * MILLION / 10_000
    advice, reviewing = coach_and_review()
    rows, frame = peak_megabytes(to_pandas=False), peak_megabytes(to_pandas=True)

    def rate(time_for_a_million):
        return f"{MILLION / time_for_a_million:,.0f} games/s"

    ours, loop, draws = rate(million), plain / million, million / drawing
    lines = [
        ("Four greedy players v. a Python loop", f"{ours}, {loop:.0f}x", rate(plain), ">= 60x", loop >= 60),
        (
            "... v. drawing the spins",
            f"{million:.3f} s, {draws:.2f}x",
            f"{drawing:.3f} s",
            "<= 4.5x",
            draws <= 4.5,
        ),
        ("... the aim", f"{draws:.2f}x", "", "<= 2x", draws <= 2),
        (
            "Ten million games v. one million",
            f"{ten_million:.2f} s, {ten_million / million:.1f}x",
            f"{million:.3f} s",
            "<= 11x",
            ten_million <= 11 * million,
        ),
        ("... peak memory with their rows", f"{rows:.0f} MB", "", "< 300 MB", rows < 300),
        ("... and as a DataFrame", f"{frame:.0f} MB", "", "< 300 MB", frame < 300),
        ("Coach, slowest advice in a game", f"{advice * 1000:.0f} ms", "", "<= 150 ms", advice <= 0.15),
        ("Review of that game", f"{reviewing:.2f} s", "", "< 1 s", reviewing < 1),
    ]
    table = [[*line, "met" if met else "MISSED"] for *line, met in lines]
    for name, strategy, games in (
        ("Four optimal players", "optimal", MILLION),
        ("A function, tabulated", thinker, MILLION),
        ("A function, one by one", rival_watcher, 5000),
    ):
        taken = seconds(lambda strategy=strategy, games=games: simulate(games, strategy))
        table.append([name, rate(taken * MILLION / games), rate(plain), "", ""])
    print(Table(["What", "Figure", "Baseline", "Target", ""], table).text())
    return all(met for *_, met in lines)


if __name__ == "__main__":
    if sys.argv[1:]:
        report_peak(to_pandas=sys.argv[1] == "frame")
    else:
        sys.exit(not main())
