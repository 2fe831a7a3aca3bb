"""How soon the explorer answers, in JupyterLab and Chromium: `python -m tests.benchmarks.explorer`.

Each starter is timed in the page, from the click on "Find out", after three seconds of guessing.
"""

import statistics
import sys
import tempfile

from playwright.sync_api import sync_playwright

import dreamgames as dg
from dreamgames.lab.questions.starters import starters
from dreamgames.render.tables import Table
from tests.benchmarks.exact import timed
from tests.browser.lab import FLAGS, WINDOW, Notebook, Server, chromium_path, press

GAMES = 100_000
GUESSING_MS = 3000
TARGETS = {"The first estimate": 0.3, f"{GAMES:,} games": 2}
CLICK_AND_TIME = """async (button) => {
  const panel = button.closest(".dg"), start = performance.now();
  const until = async (selector, pattern) => {
    while (!pattern.test(panel.querySelector(selector)?.textContent)) {
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 1000;
  };
  button.click();
  return Promise.all([until(".dg-simulated b", /\\d/), until(".dg-remarks", /100,000 (game|spin)/)]);
}"""


def in_the_page(titles):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS).new_page(
            viewport=WINDOW
        )
        panel = Notebook(server, page, server.copy_notebook("explore.ipynb")).panel
        for title in titles:
            press(panel, title)
            panel.get_by_role("textbox").fill("0.5")
            page.wait_for_timeout(GUESSING_MS)
            yield panel.get_by_role("button", name="Find out").evaluate(CLICK_AND_TIME)
            press(panel, "More questions")


def main(count):
    first, whole = zip(*in_the_page(list(starters())[:count]), strict=True)
    dg.simulate(10)
    rows = []
    for (what, target), times, games in zip(TARGETS.items(), (first, whole), (100, GAMES), strict=True):
        alone = timed(lambda games=games: dg.simulate(games, seed=1, progress=False))
        figure = f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
        verdict = "met" if max(times) <= target else "MISSED"
        rows.append([what, figure, f"{alone:.3f} s for dg.simulate({games:_})", f"<= {target} s", verdict])
    print(Table(["What", "Figure", "Baseline", "Target", ""], rows).text())
    return any(row[-1] == "MISSED" for row in rows)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else None))
