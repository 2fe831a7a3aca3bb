"""A progress bar that appears only when the work turns out to be slow."""

import time
from collections.abc import Iterable, Iterator

from dreamgames.lab.exact.tables import Ints

QUIET_SECONDS = 1.5


def with_progress(batches: Iterable[Ints], total: int, task: str, unit: str = "hands") -> Iterator[Ints]:
    """`batches`, counting their items on standard error."""
    remaining, started, done = iter(batches), time.monotonic(), 0
    for batch in remaining:
        yield batch
        done += len(batch)
        if done < total and time.monotonic() - started > QUIET_SECONDS:
            break
    else:
        return
    from tqdm import tqdm

    with tqdm(desc=task, total=total, initial=done, unit=f" {unit}", leave=False) as bar:
        for batch in remaining:
            yield batch
            bar.update(len(batch))
