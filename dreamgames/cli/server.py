"""The Jupyter server behind `dreamgames`: on loopback, behind a token, in this process."""

import asyncio
import contextlib
import json
import os
import secrets
import signal
import sysconfig
import warnings
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any
from urllib.parse import urlencode

import voila  # noqa: F401  (it turns warnings on as it loads, so it must come before our filter)
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.netutil import bind_sockets
from traitlets.config import Config

from dreamgames.cli.lab_layout import close_file_browser
from dreamgames.storage.folders import user_folder

_LOOPBACK = "127.0.0.1"
# The settings that Binder needs too.
_SETTINGS = Path(__file__).with_name("jupyter")


class _ThisPython(KernelSpecManager):
    """Offers only the Python that the game is installed in, whatever `python3` kernels the user has."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # Every kernel would warn of eavesdroppers, though it talks only on loopback.
        spec.argv = [*spec.argv, "--IPKernelApp.log_level=ERROR"]
        return spec


class _Server(ServerApp):
    def init_signal(self) -> None:
        """Stop at the first Ctrl+C, with no question, and when the terminal closes."""
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._stop_once)
        # Under nohup it is ignored, and stays so.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, self._stop_once)

    def _stop_once(self, number: int, frame: FrameType | None) -> None:
        # A second signal ends the process at once.
        signal.signal(number, signal.SIG_DFL)
        asyncio.get_event_loop().call_soon_threadsafe(self.stop)


def _free_port(wanted: int) -> int:
    """`wanted` or one just above it, or else 0, which leaves the choice to the system."""
    for port in range(wanted, min(wanted + 20, 65536)):
        with contextlib.suppress(OSError):
            for listener in bind_sockets(port, _LOOPBACK):
                listener.close()
            return port
    return 0


def _configuration(folder: Path, page: str, port: int, open_browser: bool) -> dict[str, Any]:
    settings: dict[str, Any] = json.loads((_SETTINGS / "jupyter_server_config.json").read_bytes())
    settings["ServerApp"]["jpserver_extensions"]["jupyterlab"] = True
    settings["ServerApp"].update(
        ip=_LOOPBACK,
        port=_free_port(port),
        port_retries=50,
        sock="",
        allow_remote_access=False,
        allow_root=True,
        root_dir=str(folder),
        default_url=page,
        open_browser=open_browser,
        kernel_spec_manager_class=_ThisPython,
        log_level="ERROR",
    )
    settings["LabApp"]["log_level"] = "ERROR"
    # The tabs that were left open in some other project do not belong here.
    settings["LabApp"]["workspaces_dir"] = str(user_folder("workspaces"))
    settings["FileContentsManager"] = {"root_dir": str(folder), "preferred_dir": ""}
    settings["MappingKernelManager"] = {"default_kernel_name": "python3", "root_dir": str(folder)}
    settings["IdentityProvider"] = {"token": os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)}
    return settings


def _put_first(variable: str, folder: str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [folder, os.environ.get(variable)]))


def serve(
    folder: Path, page: str, port: int, open_browser: bool, on_ready: Callable[[str, int], None]
) -> None:
    """Serve `folder` until stopped. `on_ready` gets the address of `page`, and the port in use."""
    # So that `!dreamgames` and `!pip` in a cell are this environment's, even if it was never activated.
    _put_first("PATH", sysconfig.get_path("scripts"))
    _put_first("JUPYTER_CONFIG_PATH", str(_SETTINGS))
    warnings.filterwarnings("ignore", category=DeprecationWarning)
    # A folder that cannot be written only leaves the file browser open.
    with contextlib.suppress(OSError):
        close_file_browser(user_folder("workspaces"))
    # Settings given this way outrank the user's own Jupyter configuration, as a command line would.
    server = _Server.instance(config=Config(_configuration(folder, page, port, open_browser)))
    server.initialize(argv=[])
    token = urlencode({"token": server.identity_provider.token})
    address = f"{url_path_join(server.connection_url, page)}?{token}"
    server.io_loop.add_callback(on_ready, address, server.port)
    server.start()
