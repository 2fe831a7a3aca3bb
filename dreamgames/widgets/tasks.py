"""Animation and other slow work that never blocks the kernel."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

FRAME = 1 / 30
Result = TypeVar("Result")
Work = Callable[[], Coroutine[Any, Any, None]]


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


class KernelThread:
    """The thread that runs cells and animations. JupyterLab before 4.7 delivers clicks on another."""

    def __init__(self) -> None:
        self._loop = _running_loop()

    def run(self, work: Callable[[], None]) -> None:
        """At once if this is that thread or there is no kernel, and otherwise there, in turn."""
        if self._loop is None or self._loop is _running_loop() or self._loop.is_closed():
            work()
        else:
            self._loop.call_soon_threadsafe(work)


async def pause(seconds: float) -> None:
    """Let the kernel answer clicks. Outside a kernel there is nothing to wait for."""
    if _running_loop():
        await asyncio.sleep(seconds)


async def in_background(worker: Executor, work: Callable[[], Result]) -> Result:
    """Leave the kernel's own thread free to answer clicks. `work` must not touch a widget."""
    loop = _running_loop()
    return work() if loop is None else await loop.run_in_executor(worker, work)


async def frames(seconds: Callable[[], float]) -> AsyncIterator[float]:
    """Progress up to 1, by the clock, so a slow machine drops frames. `seconds` may change on the way."""
    progress, before = 0.0, time.monotonic()
    while _running_loop() and (length := seconds()) > 0:
        await asyncio.sleep(FRAME)
        now = time.monotonic()
        progress, before = progress + (now - before) / length, now
        if progress >= 1:
            break
        yield progress
    yield 1.0


class Task:
    """One piece of work at a time: starting another cancels the last. Errors go to `report`."""

    def __init__(self, report: Callable[[Exception], None]) -> None:
        # Callbacks may come on another thread, so the loop is taken while the panel is built.
        self._loop = _running_loop()
        self._report = report
        self._future: Future[None] | None = None
        self._current: object | None = None

    @property
    def running(self) -> bool:
        return self._current is not None

    def start(self, work: Work) -> None:
        self.cancel()
        self._current = token = object()

        async def guarded() -> None:
            try:
                await work()
            except Exception as problem:
                self._report(problem)
            finally:
                if self._current is token:
                    self._current = None

        if self._loop is not None:
            self._future = asyncio.run_coroutine_threadsafe(guarded(), self._loop)
        else:
            # With no loop nothing pauses, so the work runs to its end here and now.
            for _ in guarded().__await__():
                pass

    def cancel(self) -> None:
        self._current = None
        if self._future is not None:
            self._future.cancel()
