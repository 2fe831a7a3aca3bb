"""Sixty phones answering at once on loopback: python -m tests.benchmarks.rooms

The host is a real notebook in Chromium. The phones are sockets in this process.
"""

import asyncio
import statistics
import sys
import tempfile
import threading
import time

import psutil
from playwright.sync_api import expect, sync_playwright

from dreamgames.rooms.limits import CLASS_SIZE
from tests.browser.lab import FLAGS, PATIENCE, WINDOW, Notebook, Server, chromium_path, press
from tests.rooms.phones import Phone, until

ROUNDS = 6
TARGET_MS, TARGET_MB = 250, 450
CELL = """import dreamgames as dg
from IPython.display import display
from dreamgames.games.dream_date.phone_spins import Spins
from dreamgames.games.dream_date.quick_games import QuickGames
from dreamgames.rooms.lesson_room import LessonRoom
from dreamgames.widgets.screen import Screen
host, screen, spins = dg.host("class", seed=1), Screen(), []
room = LessonRoom(screen)
room.open()
room.ask("spins", Spins("Spin", dg.Rules(), 100, lambda phone, spin: spins.append(spin)))
screen.show(room.widget)
display(host, screen.root)"""


async def join_all(url):
    return await asyncio.gather(*(Phone.joined(url) for _ in range(CLASS_SIZE)))


async def timed(work):
    """Milliseconds until the acknowledgement, or None if there was none or it was a refusal."""
    start = time.perf_counter()
    try:
        return None if await work else 1000 * (time.perf_counter() - start)
    except TimeoutError:
        return None


async def answer_at_once(phones, value, at=""):
    await until(lambda: all(phone.offer and phone.offer["at"].startswith(at) for phone in phones))
    await asyncio.sleep(0.5)
    return await asyncio.gather(*(timed(phone.send(phone.offer["at"], value)) for phone in phones))


async def ping_at_once(phones):
    """The server answers these by itself, so they show what the sockets alone cost."""

    async def ping(phone):
        heard = len(phone.frames)
        phone.socket.write_message("ping")
        await until(lambda: len(phone.frames) > heard)

    await asyncio.sleep(0.5)
    return await asyncio.gather(*(timed(ping(phone)) for phone in phones))


async def beside_a_flood(phones):
    loud, *rest = phones
    await loud.drop()
    await loud.open()
    await asyncio.sleep(0.5)
    for text in (f"hello {loud.key}", *["{}"] * 1000):
        loud.socket.write_message(text)
    return await asyncio.gather(*(timed(phone.answer(0)) for phone in rest))


def megabytes(server):
    return (
        sum(each.memory_info().rss for each in (psutil.Process(server.process.pid), *server.kernels())) / 1e6
    )


def p95(times):
    return statistics.quantiles([each for each in times if each is not None], n=20)[-1]


def measure(server, page, run):
    notebook = Notebook(server, page, server.write_notebook(CELL))
    empty = megabytes(server)
    phones = run(join_all(notebook.evaluate("host.url")))
    expect(notebook.panel).to_contain_text(f"{CLASS_SIZE} phones")
    pings = [each for _ in range(ROUNDS) for each in run(ping_at_once(phones))]
    press(notebook.panel, "Start")
    sheets = []
    for number in range(ROUNDS):
        sheets += run(answer_at_once(phones, [number % 3, 1], f"round:{number}"))
        expect(notebook.panel).to_contain_text(f"{CLASS_SIZE} of {CLASS_SIZE} are in")
        press(notebook.panel, "Reveal")
        press(notebook.panel, "Three more rounds" if number % 3 == 2 else "Next round")
    phones = run(join_all(notebook.evaluate("room.url")))
    spins = [each for _ in range(ROUNDS) for each in run(answer_at_once(phones, 0))]
    flooded = [each for _ in range(ROUNDS) for each in run(beside_a_flood(phones))]
    undelivered = len(spins + flooded) - notebook.evaluate("len(spins)")
    # A short game can end within these turns, so there must be another to offer.
    notebook.evaluate("room.ask('games', QuickGames('Play', dg.Rules(), lambda *_: None, count=9))")
    run(until(lambda: all("Your turn" in phone.words for phone in phones[1:])))
    turns = [each for _ in range(ROUNDS) for each in run(answer_at_once(phones[1:], 0))]
    answers, floor = sheets + spins + flooded + turns, f"{p95(pings):.0f} (server’s echo)"
    return [
        ("Class sheets, p95 to acknowledgement, ms", p95(sheets), floor, TARGET_MS),
        ("Lesson spins, p95, ms", p95(spins), floor, TARGET_MS),
        ("Lesson spins beside a flooding phone, p95, ms", p95(flooded), floor, TARGET_MS),
        ("Turns of a game on each phone, p95, ms", p95(turns), floor, TARGET_MS),
        (f"Answers lost or doubled, of {len(answers):,}", answers.count(None) + abs(undelivered), "", 1),
        ("Server plus kernel, two full rooms, MB", megabytes(server), f"{empty:.0f} (no phones)", TARGET_MB),
    ]


def main():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    expect.set_options(timeout=PATIENCE * 1000)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page(viewport=WINDOW)
        page.set_default_timeout(PATIENCE * 1000)
        rows = measure(server, page, lambda work: asyncio.run_coroutine_threadsafe(work, loop).result())
        browser.close()
    print(f"{'What':<48}{'Figure':>7}  {'Baseline':<22}{'Target':<11}")
    for what, figure, baseline, target in rows:
        verdict = "met" if figure < target else "MISSED"
        print(f"{what:<48}{figure:>7.0f}  {baseline:<22}under {target:<5}{verdict}")
    return any(figure >= target for _, figure, _, target in rows)


if __name__ == "__main__":
    sys.exit(main())
