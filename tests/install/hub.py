"""A real JupyterHub on loopback, where any name logs in."""

import os
import shutil
import sys
import sysconfig
from contextlib import suppress

import psutil
import pytest

from tests.browser.lab import free_port, private_environment, wait_until
from tests.install.environments import run

# What the administrator's page asks for.
_COMPRESSION = "c.ServerApp.websocket_compression_options = {'compression_level': 6}\n"


class Hub:
    """Each of `users` has a home under `folder`, with the notebooks in its dreamgames folder."""

    def __init__(self, folder, users):
        proxy = shutil.which("configurable-http-proxy")
        if proxy is None:
            pytest.skip("npm's configurable-http-proxy is not on the PATH")
        self.folder, port = folder, free_port()
        self.url = f"http://127.0.0.1:{port}/"
        environment = private_environment(folder)
        environment["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), environment["PATH"]])
        (folder / "jupyter_config_dir/jupyter_server_config.py").write_text(_COMPRESSION)
        for user in users:
            run(sys.executable, "-m", "dreamgames", self.home_of(user) / "dreamgames", "--copy-only")
        settings = {
            "JupyterHub.bind_url": self.url,
            "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
            "ConfigurableHTTPProxy.command": [proxy],
            "JupyterHub.authenticator_class": "dummy",
            "Authenticator.allow_all": True,
            "JupyterHub.spawner_class": "simple",
            "SimpleLocalProcessSpawner.home_dir_template": str(self.home_of("{username}")),
            "Spawner.ip": "127.0.0.1",
            "Spawner.http_timeout": 120,
            "Spawner.env_keep": ["PATH", "PYTHONPATH", "JUPYTER_CONFIG_DIR", "OPENBLAS_NUM_THREADS"],
            "Spawner.args": ["--allow-root", "--LabApp.extension_manager=readonly"],
        }
        lines = [f"c.{name} = {value!r}\n" for name, value in settings.items()]
        (folder / "jupyterhub_config.py").write_text("".join(lines))
        self.log = folder / "hub.log"
        with self.log.open("w") as log:
            self.process = psutil.Popen(
                [sys.executable, "-m", "jupyterhub"], cwd=folder, env=environment, stdout=log, stderr=log
            )

    def __enter__(self):
        try:
            wait_until(self._is_running, "the hub")
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def _is_running(self):
        said = self.log.read_text()
        assert self.process.poll() is None, said
        return "JupyterHub is now running" in said

    def home_of(self, user):
        return self.folder / "homes" / user

    def log_in(self, page, user, path):
        """Follow a teacher's link to `path` on the user's own server, which the hub starts if need be."""
        page.goto(f"{self.url}hub/user-redirect/{path}")
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill("any")
        page.get_by_label("Password").press("Enter")
        page.wait_for_url(f"{self.url}user/{user}/{path}*", timeout=150_000)

    def processes_of(self, user):
        """The user's server, and then its kernels."""
        children = self.process.children()
        (server,) = (each for each in children if each.environ().get("JUPYTERHUB_USER") == user)
        return [server, *server.children()]

    def stop(self):
        started = self.process.children(recursive=True) if self.process.poll() is None else []
        with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
            self.process.terminate()
            self.process.wait(20)
        for process in (self.process, *started):
            with suppress(psutil.NoSuchProcess):
                process.kill()
