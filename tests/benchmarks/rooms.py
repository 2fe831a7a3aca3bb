"""Sixty students on loopback: python -m tests.benchmarks.rooms [LESSON]

They do a whole lesson, each pressing about once a second, and then all hand in class mode's sheets at one
instant. The host is a real notebook in Chromium, with the live view open. The server and the kernel share one
core. The students are sockets in this process.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import threading
import time

import psutil
from playwright.sync_api import expect, sync_playwright

from dreamgames.classroom import lessons
from dreamgames.rooms.limits import CLASS_SIZE
from tests.browser.lab import FLAGS, PATIENCE, WINDOW, Notebook, Server, chromium_path, press
from tests.rooms.phones import Phone, until
from tests.rooms.pupils import Pupil, value_for

ROUNDS, PLAYS = 3, 12
TARGET_MS, TARGET_MB = 250, 450
# With more than this for each press, the class fills the core.
CORE_MS = 800 // CLASS_SIZE
LESSON = int(sys.argv[1]) if sys.argv[1:] else 1
CELL = f"""import dreamgames as dg
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.student.room.sign_in import personal_code
panel = dg.teacher({LESSON})
with panel._teacher.store.changing() as record:
    for n in range({CLASS_SIZE}):
        record.enrol(Student(id=f"{{n:010}}", name=f"Student {{n}}", code=personal_code()))
panel"""
STORED = f"""[
    [len(work.trials), sum(each.tries for each in work.answers.values())]
    for _, work in sorted(dg.teacher({LESSON})._teacher.record.phones({LESSON}).items())
]"""


class TimedPupil(Pupil):
    """It thinks before each press, and notes how long the reply takes."""

    def __init__(self, url, seed):
        super().__init__(url)
        self.times, self._luck, self.tries = [], random.Random(seed), 0

    async def send(self, at, value):
        await asyncio.sleep(self._luck.uniform(0.3, 1.3))
        self.times.append(await timed(super().send(at, value)))
        self.frames.clear()

    async def do_the_lesson(self, code, lesson):
        await self.connect()
        await self.send("code", code)
        await self.play(most=1)
        await self.predict("1")
        await self.press("Next: Play")
        await (self.press("5", *["Spin"] * PLAYS) if LESSON == 1 else self.play(PLAYS))
        await self.press("Simulate")
        for size in lesson.experiment.runs:
            await self.press(f"Simulate {size:,} ")
        await self.press("Work it out")
        await self.read_the_working()
        for question in lesson.all_questions:
            wrong = [] if question.one_try or not question.marks_itself else list(question.wrong_replies)[:1]
            for reply in (*wrong, question.right_reply):
                await self.reply(value_for(question, reply))
                self.tries += 1
            await self.go_on()


async def whole_lesson(url, codes):
    pupils, lesson = [TimedPupil(url, seed) for seed in range(len(codes))], lessons.build(LESSON)
    await asyncio.gather(
        *(each.do_the_lesson(code, lesson) for each, code in zip(pupils, codes, strict=True))
    )
    return pupils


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


def megabytes(server):
    return (
        sum(each.memory_info().rss for each in (psutil.Process(server.process.pid), *server.kernels())) / 1e6
    )


def p95(times):
    return statistics.quantiles([each for each in times if each is not None], n=20)[-1]


def measure(server, page, run):
    notebook = Notebook(server, page, server.write_notebook(CELL))
    press(notebook.panel, "Page: Room")
    press(notebook.panel, "Open the class’s room")
    press(notebook.panel, "Set this lesson")
    hosts = psutil.Process(server.process.pid), *server.kernels()
    for process in hosts:
        for thread in process.threads():
            psutil.Process(thread.id).cpu_affinity(psutil.Process().cpu_affinity()[-1:])
    empty, cpu = megabytes(server), -sum(sum(each.cpu_times()[:2]) for each in hosts)
    url, codes = notebook.evaluate(
        "[panel._room.keeper.finder.url, [each.code for each in record.class_list]]"
    )
    pupils = run(whole_lesson(url, codes))
    cpu += sum(sum(each.cpu_times()[:2]) for each in hosts)
    presses, memory = [each for pupil in pupils for each in pupil.times], megabytes(server)
    floor = f"{p95([each for _ in range(ROUNDS) for each in run(ping_at_once(pupils))]):.0f} (server’s echo)"
    stored = notebook.evaluate(STORED)
    faults = presses.count(None) + sum(
        abs(tries - pupil.tries) + (LESSON == 1) * abs(trials - PLAYS)
        for pupil, (trials, tries) in zip(pupils, stored, strict=True)
    )
    run(Phone.drop_all())
    server.shut_kernels()
    return [
        (f"Lesson {LESSON}, p95 from a press to its reply, ms", p95(presses), floor, TARGET_MS),
        ("Server’s and kernel’s CPU for each press, ms", 1000 * cpu / len(presses), "", CORE_MS),
        (f"Presses lost or doubled, of {len(presses):,}", faults, "", 1),
        ("Server plus kernel, MB", memory, f"{empty:.0f} (no students)", TARGET_MB),
        ("Class mode’s sheets at one instant, p95, ms", class_mode(server, page, run), floor, TARGET_MS),
    ]


def class_mode(server, page, run):
    notebook = Notebook(
        server, page, server.write_notebook('import dreamgames as dg\n(host := dg.host("class"))')
    )
    phones, sheets = run(join_all(notebook.evaluate("host.url"))), []
    expect(notebook.panel).to_contain_text(f"{CLASS_SIZE} phones")
    for number in range(ROUNDS):
        press(notebook.panel, "Next round" if number else "Start")
        sheets += run(answer_at_once(phones, [number % 3, 1], f"round:{number}"))
        expect(notebook.panel).to_contain_text(f"{CLASS_SIZE} of {CLASS_SIZE} are in")
        press(notebook.panel, "Reveal")
    return p95(sheets)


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
