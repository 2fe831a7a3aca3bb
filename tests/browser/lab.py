"""A real JupyterLab or Voilà on loopback, and a notebook open in Chromium."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import TimeoutError as BrowserTimeout

from dreamgames.classroom.teacher.tabs import tab_of

CHECKOUT = Path(__file__).resolve().parents[2]
WINDOW = {"width": 1366, "height": 768}
FLAGS = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
PATIENCE = 60
WATCH_PAGE = Path(__file__).with_name("watch_page.js").read_text()
# Parts of JupyterLab that a notebook of widgets never meets, and that slow every page load.
_UNUSED = (
    "audio celltags console csvviewer debugger documentsearch extensionmanager fileeditor help htmlviewer "
    "imageviewer inspector json lsp markdownviewer mermaid metadataform pdf pluginmanager running "
    "settingeditor terminal toc vega5 video workspaces cell-toolbar completer launcher tooltip"
)


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("DREAMGAMES_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.05)
    return found


def private_environment(folder):
    """Jupyter's and the game's own folders, all under `folder`."""
    names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR", "DREAMGAMES_HOME")
    settings = folder / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text(
        '{"fetchNews": "false", "checkForUpdates": false}'
    )
    return {**os.environ, **{name: str(folder / name.lower()) for name in names}}


class Server:
    """JupyterLab, which also serves Voilà under /voila/render/, with folders of its own.

    `lean` leaves out unused parts. The launcher's tests, the install tests and the benchmarks keep them all.
    """

    def __init__(self, folder, base_url="/", python=sys.executable, options=(), lean=False):
        self.folder, self.root = Path(folder), Path(folder) / "notebooks"
        self.root.mkdir(parents=True, exist_ok=True)
        self.home = self.folder / "dreamgames_home"
        self.token, port = secrets.token_hex(16), free_port()
        self.url = f"http://127.0.0.1:{port}{base_url}"
        command = [
            *(python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
            f"--IdentityProvider.token={self.token}",
            f"--ServerApp.base_url={base_url}",
            "--ServerApp.port_retries=0",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--KernelRestarter.time_to_dead=0.5",
            *options,
        ]
        if lean:
            command.append("--ServerApp.jpserver_extensions=jupyter_lsp=False")
            off = {f"@jupyterlab/{name}-extension": True for name in _UNUSED.split()}
            config = self.folder / "jupyter_config_dir/labconfig/page_config.json"
            config.parent.mkdir(parents=True, exist_ok=True)
            config.write_text(json.dumps({"buildCheck": False, "disabledExtensions": off}))
        self.log = self.folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, cwd=self.root, env=private_environment(self.folder), stdout=log, stderr=log
            )
        wait_until(self._answers, "the server")

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(OSError):
            return self.api("status")

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}api/{path}", headers=headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=30) as reply:
            return json.loads(reply.read() or "null")

    def write_notebook(self, *cells):
        """A new notebook of code cells. Returns its name."""
        name = f"test-{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.root / name)
        return name

    def copy_notebook(self, path):
        """A copy of one of the project's notebooks. Returns its name."""
        name = f"{secrets.token_hex(4)}-{Path(path).name}"
        shutil.copy(CHECKOUT / "notebooks" / path, self.root / name)
        return name

    def kernels(self):
        """The processes of this server's kernels."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if "ipykernel_launcher" in child.cmdline():
                    found.append(child)
        return found

    def shut_kernels(self):
        for kernel in self.api("kernels"):
            with suppress(OSError):
                self.api(f"kernels/{kernel['id']}", "DELETE")

    def stop(self):
        kernels = self.kernels() if self.process.poll() is None else []
        self.process.terminate()
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.process.kill()
        for kernel in kernels:
            with suppress(psutil.Error):
                kernel.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


_CONTEXT = "window.jupyterapp?.shell.currentWidget?.sessionContext"


class Notebook:
    """A notebook open in JupyterLab on `page`."""

    def __init__(self, server, page, name, run=True):
        self.server, self.page, self.name = server, page, name
        page.add_init_script(WATCH_PAGE)
        page.goto(f"{server.url}lab/workspaces/{secrets.token_hex(4)}/tree/{name}?token={server.token}")
        wait_for_widgets(page)
        self.wait_for_kernel()
        if run:
            self.run_all()

    @property
    def panel(self):
        return self.page.locator(".dg").first

    def wait_for_kernel(self):
        kernel = f"{_CONTEXT}?.session?.kernel"
        self.page.wait_for_function(
            f"{kernel}?.status === 'idle' && {kernel}.connectionStatus === 'connected'"
        )

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_for_kernel()

    def evaluate(self, expression):
        """The value of a Python expression in the notebook's kernel, by way of JSON."""
        reply = self.page.evaluate(
            f"""async (code) => (await {_CONTEXT}.session.kernel.requestExecute(
                {{code: "", silent: true, user_expressions: {{it: code}}}}
            ).done).content.user_expressions.it""",
            f"__import__('json').dumps({expression}).encode().hex()",
        )
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def reload(self):
        """As a person does it, without saving first: the panel has to have seen to that."""
        wait_until(lambda: "widget-view" in (self.server.root / self.name).read_text(), "the notebook's save")
        self.page.reload()
        self.wait_for_kernel()

    def kill_kernel(self):
        """End the kernel with no warning, let the server start another, and run the notebook again."""
        victim = psutil.Process(self.evaluate("__import__('os').getpid()"))
        assert victim in self.server.kernels()
        victim.kill()
        self.page.locator(".jp-Dialog").get_by_role("button").last.click()
        self.wait_for_kernel()
        self.run_all()


def wait_for_widgets(page):
    """Until the kernel has answered the widget manager. The page can say "Idle" before it has a kernel."""
    page.wait_for_function("watched.widgetsReady()")


def open_app(server, page, name):
    """A notebook as the code-free app shows it."""
    page.add_init_script(WATCH_PAGE)
    page.goto(f"{server.url}voila/render/{name}?token={server.token}")
    page.locator(".dg.dg-app").first.wait_for()


def _ask_watcher(call):
    """A page that `new_page` did not open gets its watcher late, and so waits only for the guards."""
    return f"(button) => {{ {WATCH_PAGE}; return watched.{call}; }}"


def settle(page):
    """Wait until the kernel has dealt with all that the page sent, and the page has drawn the answer."""
    page.evaluate(_ask_watcher("settled()"))


def before_a_key(page):
    """Wait until a key or a tap would not be taken for the second half of a double press."""
    page.evaluate(_ask_watcher("readyToPress(null)"))


def press(scope, name, exact=True):
    """Click a button as a person would: once the page is still, and never as half of a double click.

    A page of the teacher's panel is reached through its tab.
    """
    topic, _, page = name.partition(": ") if isinstance(name, str) else ("", "", "")
    if topic in ("Page", "Quiz page") and tab_of(page):
        press(scope, f"Tab: {tab_of(page)}")
    button = scope.get_by_role("button", name=name, exact=exact).first
    # Playwright would wait for ever on a namesake that is just leaving the screen, so look afresh.
    for _ in range(PATIENCE // 3):
        with suppress(BrowserTimeout):
            if button.evaluate(_ask_watcher("readyToPress(button)"), timeout=3000):
                break
    button.click()
    if topic in ("Page", "Quiz page"):
        # The page that is leaving may have boxes with the same labels.
        settle(button.page)


def axe_violations(page, selector=".dg"):
    """The serious and critical findings of axe-core inside `selector`."""
    from axe_playwright_python.base import AXE_SCRIPT

    page.evaluate(AXE_SCRIPT)
    found = page.evaluate("async (selector) => (await axe.run(selector)).violations", selector)
    return [
        (each["id"], node["html"][:200], node["failureSummary"])
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"]
    ]
