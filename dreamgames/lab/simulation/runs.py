"""What every simulation shares: its size, its seed, its progress bar and a clean interrupt."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

MAX_GAMES = 50_000_000
# Seconds before a run counts as long, and shows a bar.
PATIENCE = 1.5


def random_bits(seed: int, *purpose: int) -> np.random.BitGenerator:
    return np.random.PCG64(np.random.SeedSequence(2 * abs(seed) + (seed < 0), spawn_key=purpose))


class RunProgress:
    """Counts the games finished."""

    def __init__(self, bar: Any = None) -> None:
        self.finished = 0
        self.interrupted = False
        self._bar = bar

    def show(self, played: int) -> None:
        if self._bar is not None:
            self._bar.update(played - self._bar.n)

    def reach(self, finished: int) -> None:
        """So many games would be kept after an interrupt."""
        self.finished = finished
        self.show(finished)


@contextmanager
def running(games: int, progress: bool) -> Iterator[RunProgress]:
    """An interrupt ends the run and not the caller, unless there is no finished game to keep."""
    bar = _bar(games) if progress else None
    run = RunProgress(bar)
    try:
        yield run
    except KeyboardInterrupt:
        if not run.finished:
            raise
        run.interrupted = True
    finally:
        if bar is not None:
            bar.close()
    if run.interrupted:
        print(f"Interrupted: keeping the {run.finished:,} games finished.", file=sys.stderr)


def _bar(games: int) -> Any:
    from tqdm import tqdm

    # A text bar leaves no dead widget in a saved notebook, where stderr would show as a red warning.
    notebook = "ipykernel" in sys.modules
    return tqdm(
        total=games,
        desc="Simulating",
        unit=" games",
        unit_scale=True,
        delay=PATIENCE,
        leave=False,
        miniters=1,
        file=sys.stdout if notebook else sys.stderr,
    )
