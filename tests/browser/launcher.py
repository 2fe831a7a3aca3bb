"""The `dreamgames` command, running as a user would start it."""

import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

import dreamgames as dg
from tests.browser.lab import (
    WATCH_PAGE,
    Server,
    free_port,
    press,
    private_environment,
    wait_for_widgets,
    wait_until,
)


class Launched(Server):
    """`address` is what the command printed. Its Jupyter folders and its home are under `folder`."""

    def __init__(self, folder, *arguments, program=(sys.executable, "-m", "dreamgames"), cwd=None, env=()):
        self.folder = Path(folder)
        self.log = self.folder / "launch.log"
        environment = {**private_environment(self.folder), "HOME": str(folder), "USERPROFILE": str(folder)}
        # The harness turns news off, which here is the command's job.
        for settings in self.folder.glob("jupyter_config_dir/lab/**/notification.jupyterlab-settings"):
            settings.unlink()
        environment.pop("JUPYTER_TOKEN", None)
        environment.update(env)
        options = [] if "BROWSER" in dict(env) else ["--no-browser"]
        options += [] if "--port" in arguments else ["--port", free_port()]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [str(word) for word in (*program, *arguments, *options)],
                cwd=cwd or folder,
                env={name: value for name, value in environment.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            wait_until(self._ready, "the command's address")
            found = re.search(r"(http://\S+?/)(?:lab/tree|voila/render)/\S+token=(\w+)", self.said)
            self.address, self.url, self.token = found.group(0, 1, 2)
            self.root = Path(re.search(r"Opening (.+)", self.said)[1]).parent
        except BaseException:
            self.stop()
            raise

    @property
    def said(self):
        return self.log.read_text()

    def _ready(self):
        assert self.process.poll() is None, self.said
        return "Ctrl+C" in self.said


def record_requests(page):
    """A list that gains the address of every request and socket of `page`'s browser profile."""
    seen = []
    page.context.on("request", lambda request: seen.append(request.url))
    page.on("websocket", lambda socket: seen.append(socket.url.replace("ws", "http", 1)))
    return seen


def outside(seen, server):
    """The requests that did not go to `server`, under its base URL."""
    return [url for url in seen if not url.startswith((server.url, "data:", "blob:"))]


def run_in_lab(page, address):
    """Open the play notebook and run its cell, by hand."""
    page.add_init_script(WATCH_PAGE)
    page.goto(address)
    run_first_cell(page)


def run_first_cell(page):
    """In JupyterLab or Notebook."""
    wait_for_widgets(page)
    editor = page.locator(".jp-CodeCell .cm-content").first
    editor.click()
    expect(editor).to_be_focused()
    page.keyboard.press("Shift+Enter")


def game_in_browser(page):
    """The game that the page last saved in the browser, if any."""
    stored = page.evaluate("Object.entries(localStorage)")
    saves = sorted(value.split() for key, value in stored if re.match(r"dreamgames(@\w+)?:game:", key))
    return dg.resume(saves[-1][1]) if saves else None


def play_a_turn(page):
    """Start Dream Date from the lobby and spin until each player has had a turn and it is ours again."""
    panel = page.locator(".dg").first
    press(panel, "Start")
    button = panel.locator("button.dg-next:enabled:visible").first
    while True:
        button.wait_for()
        game = wait_until(lambda: game_in_browser(page), "the autosave")
        if game.turns >= len(game.players) and not game.bot_to_play:
            return game
        if not game.bot_to_play:
            button.press("Enter")
        wait_until(lambda known=game.log: game_in_browser(page).log != known, "the game to move on")
