"""What the kernel's socket carries on Binder: `python -m tests.benchmarks.wire`.

JupyterLab runs under a hub's base URL with the settings that binder/postBuild installs. From the lobby on,
a whole game is played at normal speed through a relay that counts the socket's bytes, both ways.
With `--together`, it is Together with Take your pick, which has the meter.
The baseline is the same messages' size before compression. A busy machine drops frames, and so sends less.
"""

import socket
import socketserver
import statistics
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import dreamgames as dg
from dreamgames.cli import binder_settings
from dreamgames.render.tables import Table
from tests.browser.lab import FLAGS, PATIENCE, WINDOW, Server, chromium_path, press
from tests.browser.launcher import run_in_lab
from tests.browser.playing import next_move

PLAYERS = ["Pink", "Teal", "Gold", "Violet"]
RULES = "moves='pick', goal='together'" if "--together" in sys.argv else ""
GAME = f"import dreamgames as dg\ndg.play(players={PLAYERS}, rules=dg.Rules({RULES}), seed=1)"
FIRST_SPIN_KB, TURN_KB = 200, 30


class CountingRelay(socketserver.ThreadingTCPServer):
    """Stands on loopback between the browser and the server."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port, self.counted = urlsplit(server.url).port, []
        self.url = server.url.replace(f":{self.port}/", f":{self.server_address[1]}/")
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, browser, _):
        is_kernel = b"/channels?" in browser.recv(1000, socket.MSG_PEEK)
        counted = self.counted if is_kernel else []
        with socket.create_connection(("127.0.0.1", self.port)) as server:
            threading.Thread(target=self._copy, args=(server, browser, counted), daemon=True).start()
            self._copy(browser, server, counted)

    @staticmethod
    def _copy(source, target, counted):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                counted.append(len(data))
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)


def record_messages(page):
    messages = []

    def listen(opened):
        if "/channels?" in opened.url:
            opened.on("framereceived", lambda message: messages.append(message))
            opened.on("framesent", lambda message: messages.append(message))

    page.on("websocket", listen)
    return messages


def play(page, address, totals):
    """The totals when the first spin is asked for, and after each turn of a whole game."""
    run_in_lab(page, address)
    panel, marks = page.locator(".dg").first, []
    press(panel, "Start")
    while True:
        asked = next_move(panel)
        if asked == "move":
            panel.locator(".dg-way:visible").last.click()
        else:
            # The meter follows the turn.
            page.wait_for_timeout(1000)
            marks.append(totals())
            if asked == "over":
                return marks
            panel.locator(".dg-spin").click()


@contextmanager
def binder_like_server():
    with tempfile.TemporaryDirectory() as folder:
        binder_settings.install(Path(folder, "jupyter_config_dir"))
        with Server(folder, "/user/x/") as server:
            yield server


def measure():
    with sync_playwright() as playwright, binder_like_server() as server, CountingRelay(server) as relay:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page(viewport=WINDOW)
        page.set_default_timeout(PATIENCE * 1000)
        messages = record_messages(page)
        address = f"{relay.url}lab/tree/{server.write_notebook(GAME)}?token={server.token}"
        marks = play(page, address, lambda: (sum(relay.counted), sum(map(len, messages))))
        browser.close()
        relay.shutdown()
    return marks


def opening_spins():
    """The spins to see who starts, which cost little and are not turns."""
    game, spins = dg.DreamDate(PLAYERS, seed=1), 0
    while game.phase == "opening":
        game.spin()
        spins += 1
    return spins


def main():
    marks = measure()
    in_play = marks[opening_spins() :]
    turns = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(in_play)]
    mean = [statistics.mean(sizes) for sizes in zip(*turns, strict=True)]

    def row(what, sizes, target=None):
        sent, plain = (size / 1000 for size in sizes)
        verdict = ("", "") if target is None else (f"{target} KB", "met" if sent <= target else "MISSED")
        return what, f"{sent:.0f} KB", f"{plain:.0f} KB", *verdict

    rows = [
        row("To the first spin", marks[0], FIRST_SPIN_KB),
        row(f"A turn: mean of {len(turns)}", mean, TURN_KB),
        row("A turn: the largest", max(turns)),
    ]
    print(Table(("What", "On the wire", "Uncompressed", "Target", ""), rows).text())


if __name__ == "__main__":
    main()
