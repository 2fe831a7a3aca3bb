"""Each page of the app has a kernel of its own, which must go when the page does."""

import contextlib
from typing import Any

from jupyter_core.utils import ensure_async
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError
from traitlets import Float
from traitlets.config import LoggingConfigurable

_SWEEP_SECONDS = 2


class AppKernels(LoggingConfigurable):
    """Shuts down the app's kernels that have died, or that no page has been connected to for a while."""

    patience = Float(
        180, help="Seconds without a page, enough for a slow first load or a short loss of Wi-Fi."
    ).tag(config=True)

    def __init__(self, manager: Any, **options: Any) -> None:
        super().__init__(**options)
        self.manager = manager
        # Counted in sweeps rather than by the clock, so that a laptop's sleep does not count.
        self._alone: dict[str, float] = {}
        self._sweeps = PeriodicCallback(self.sweep, _SWEEP_SECONDS * 1000)

    def adopt(self, kernel_id: str) -> None:
        # A restarted kernel would have no widgets. The panel offers Carry on once this one is gone.
        self.manager.get_kernel(kernel_id).stop_restarter()
        self._alone[kernel_id] = 0
        if not self._sweeps.is_running():
            self._sweeps.start()

    async def shut(self, kernel_id: str) -> None:
        self._alone.pop(kernel_id, None)
        # The page's own goodbye may get there first.
        with contextlib.suppress(HTTPError, KeyError):
            await ensure_async(self.manager.shutdown_kernel(kernel_id))

    async def sweep(self) -> None:
        for kernel_id, alone in list(self._alone.items()):
            if kernel_id not in self.manager:
                self._alone.pop(kernel_id, None)
                continue
            kernel, model = self.manager.get_kernel(kernel_id), self.manager.kernel_model(kernel_id)
            self._alone[kernel_id] = 0 if model["connections"] else alone + _SWEEP_SECONDS
            if kernel.shutting_down:
                continue
            if self._alone[kernel_id] > self.patience or not await ensure_async(kernel.is_alive()):
                await self.shut(kernel_id)
        if not self._alone:
            self._sweeps.stop()


class Starter:
    """The kernel manager as Voilà sees it during one request, so that we learn which kernel it starts."""

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self.started: str | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, **options: Any) -> str:
        self.started = str(await ensure_async(self._manager.start_kernel(**options)))
        return self.started
