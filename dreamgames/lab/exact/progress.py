"""A progress bar that appears only when the work turns out to be slow."""

import sys
import time
from collections.abc import Iterable, Iterator

from dreamgames.lab.exact.tables import Ints

QUIET_SECONDS = 1.5


def _is_for_a_panel() -> bool:
    """What a press in a panel prints has no cell to go to, and lands in Jupyter's log."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    kernel = getattr(shell, "kernel", None)
    return bool(kernel and kernel.get_parent().get("header", {}).get("msg_type") == "comm_msg")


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

    with tqdm(
        desc=task, total=total, initial=done, unit=f" {unit}", leave=False, disable=_is_for_a_panel()
    ) as bar:
        for batch in remaining:
            yield batch
            bar.update(len(batch))
