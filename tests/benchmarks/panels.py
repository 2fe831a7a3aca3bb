"""How quickly the panels answer, and what the kernel holds: `python -m tests.benchmarks.panels`.

In real JupyterLab with Binder's settings, Chromium times each click until the frame after its first change.
Clicks on a bare ipywidgets button, in the same notebook and between the game's clicks, are the baseline.
"""

import statistics

import psutil
from playwright.sync_api import sync_playwright

from dreamgames.render.tables import Table
from tests.benchmarks.wire import binder_like_server
from tests.browser.lab import FLAGS, WINDOW, Notebook, chromium_path, press, wait_until
from tests.browser.playing import BETWEEN_ACTIONS, next_move, set_speed

CLICKS = 40
METERED = "Together for three, with the meter"
TIMED = ("Dream Date", "Dream Date, coach on", METERED, "Heartthrob")
TOGETHER = "dg.DreamDate(['Pink', 'Teal', 'Gold'], rules=dg.Rules(moves='pick', goal='together'), seed=1)"
BARE = """import ipywidgets
bare = ipywidgets.Button(description="0").add_class("bare")
bare.on_click(lambda button: setattr(button, "description", str(int(button.description) + 1)))
bare"""
GAME = """import asyncio, random
import dreamgames as dg
session = dg.play("dream-date", players=["Pink", "Teal", "Gold"], seed=1)
finished = []

async def play_twenty():
    for number in range(20):
        players = ["Pink", "Teal", dg.Bot(), dg.Bot()]
        game = (dg.DreamDate, dg.Heartthrob)[number % 2](players, seed=number)
        session.open(game)
        session.panel.pace.speed.choose(0.0)
        while game.phase != "over":
            if game.phase in ("opening", "spin"):
                game.spin()
            elif game.phase == "move":
                game.move(random.choice(["clockwise", "counterclockwise"]))
            elif game.phase == "choose":
                name = game.people_to_choose[0]
                game.submit(name, 0, {other: 1 for other in game.players if other != name})
            else:
                game.reveal_next() if game.revealed < 4 else game.next_round()
            await asyncio.sleep(0.2)
        finished.append(game.winners)

session"""
TIME_NEXT_CLICK = """(watched) => { window.latency = new Promise((resolve) => {
  document.addEventListener("click", (click) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - click.timeStamp));
    }).observe(document.querySelector(watched), { subtree: true, childList: true, attributes: true });
  }, { once: true, capture: true });
}) }"""
TIME_COACH = """() => { window.coach = new Promise((resolve) => {
  let moved;
  new MutationObserver((_, observer) => {
    const ready = document.querySelector(".dg-spin:enabled, .dg-way:enabled, .dg-verdict");
    moved = ready ? moved ?? performance.now() : undefined;
    if (!ready || !document.querySelector(".dg-coach, .dg-verdict")) return;
    observer.disconnect();
    resolve(performance.now() - moved);
  }).observe(document.querySelector(".dg-dream-date"), { subtree: true, childList: true, attributes: true });
}) }"""


def timed_click(button, watched):
    page = button.page
    button.hover()
    page.wait_for_timeout(BETWEEN_ACTIONS)
    page.evaluate(TIME_NEXT_CLICK, watched)
    button.click()
    return page.evaluate("window.latency")


def dream_date(panel, bare, times, name):
    while len(times[name]) < CLICKS:
        asked = next_move(panel)
        if asked == "over":
            press(panel, "Rematch")
            panel.locator(".dg-finale").wait_for(state="hidden")
            continue
        times["bare"].append(timed_click(bare, ".bare"))
        coached = panel.locator(".dg-coach").count()
        button = panel.locator(".dg-spin" if asked == "spin" else ".dg-way:visible").first
        times[name].append(timed_click(button, ".dg-dream-date .dg-side"))
        if coached:
            panel.page.evaluate(TIME_COACH)
            times["coach"].append(panel.page.evaluate("window.coach"))


def heartthrob(panel, bare, times):
    panel.locator(".dg-sheet").wait_for()
    for click in range(CLICKS):
        times["bare"].append(timed_click(bare, ".bare"))
        button = panel.locator(".dg-line").first.get_by_role("button").nth(click % 3)
        times["Heartthrob"].append(timed_click(button, ".dg-sheet"))


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def main():
    times = {name: [] for name in ("bare", *TIMED, "coach")}
    with sync_playwright() as playwright, binder_like_server() as server:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page(viewport={**WINDOW, "height": 1500})
        notebook = Notebook(server, page, server.write_notebook(BARE))
        kernel = psutil.Process(notebook.evaluate("__import__('os').getpid()"))
        bare_megabytes = kernel.memory_info().rss / 1e6

        notebook = Notebook(server, page, server.write_notebook(GAME, BARE))
        panel, bare = notebook.panel, page.locator(".bare")
        set_speed(panel, "Fast")
        dream_date(panel, bare, times, "Dream Date")
        next_move(panel)
        press(panel, "Coach")
        dream_date(panel, bare, times, "Dream Date, coach on")
        notebook.evaluate("setattr(session.settings, 'coach', False)")
        notebook.evaluate(f"session.open({TOGETHER})")
        dream_date(panel, bare, times, METERED)
        notebook.evaluate("session.open(dg.daily('2027-01-15'))")
        panel.locator(".dg-meter", has_text="exact").wait_for()
        notebook.evaluate("session.open(dg.Heartthrob(['Pink', dg.Bot()]))")
        heartthrob(panel, bare, times)
        notebook.evaluate("bool(task := asyncio.ensure_future(play_twenty()))")
        wait_until(
            lambda: page.wait_for_timeout(3000) or notebook.evaluate("len(finished)") == 20, "games", 900
        )
        megabytes = psutil.Process(notebook.evaluate("__import__('os').getpid()")).memory_info().rss / 1e6
        with_server = megabytes + psutil.Process(server.process.pid).memory_info().rss / 1e6
        browser.close()

    def row(what, figure, baseline, target, met):
        return what, figure, baseline, target, "met" if met else "MISSED"

    floor, rows = statistics.median(times["bare"]), []
    for name in TIMED:
        median, slow = statistics.median(times[name]), p95(times[name])
        ratio = f"{median:.0f} ms, {median / floor:.2f}x"
        rows.append(row(f"{name}: median", ratio, f"{floor:.0f} ms", "1.2x", median <= 1.2 * floor))
        rows.append(
            row(f"{name}: p95", f"{slow:.0f} ms", f"{p95(times['bare']):.0f} ms", "100 ms", slow < 100)
        )
    coach = p95(times["coach"])
    rows.append(row("Coach after a move: p95", f"{coach:.0f} ms", "", "150 ms", coach < 150))
    rows.append(
        row(
            "Kernel after 20 games",
            f"{megabytes:.0f} MB",
            f"{bare_megabytes:.0f} MB",
            "250 MB",
            megabytes < 250,
        )
    )
    rows.append(row("The server and that kernel", f"{with_server:.0f} MB", "", "450 MB", with_server <= 450))
    print(Table(("What", "Figure", "Baseline", "Target", ""), rows).text())


if __name__ == "__main__":
    main()
