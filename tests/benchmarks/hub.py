"""The memory that a class takes on a real JupyterHub: python -m tests.benchmarks.hub [STUDENTS]

Each student opens a lesson in the app and runs its largest simulation, while those before them stay. The
lessons go round from the last. The baseline is a student whose kernel has run nothing.
"""

import re
import sys
import tempfile
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import CHECKOUT, FLAGS, PATIENCE, WINDOW, chromium_path, press, settle
from tests.install.hub import Hub

CLASSES = 30, 60
LESSONS = sorted((CHECKOUT / "notebooks/lessons").glob("*.ipynb"), reverse=True)


def megabytes(processes):
    """What the processes hold alone, and what they hold counting the libraries that all students share."""
    memories = [process.memory_full_info() for process in processes]
    return sum(each.uss for each in memories) / 1e6, sum(each.rss for each in memories) / 1e6


def do_a_lesson(hub, page, student, lesson):
    hub.log_in(page, student, f"voila/render/dreamgames/lessons/{lesson.name}")
    panel = page.locator(".dg").first
    panel.get_by_label("Your name").fill(student)
    press(panel, "Start")
    press(panel, "Predict")
    press(panel, "Your hunch", exact=False)
    panel.get_by_label("Your prediction").fill("1")
    press(panel, "Lock in", exact=False)
    press(panel, "Simulate")
    panel.get_by_role("button", name=re.compile(r"Simulate \d")).last.click()
    expect(panel).to_contain_text("Your runs of")
    press(panel, "Chart and hand in")
    settle(page)


def run_nothing(hub, page, student):
    hub.log_in(page, student, "lab/tree/dreamgames/play.ipynb")
    page.locator("#jp-main-statusbar").get_by_text("Idle").wait_for()


def measure(hub, new_page, students):
    run_nothing(hub, new_page(), "idle")
    doing = {"idle": "JupyterLab, nothing run"}
    for number, student in enumerate(students):
        lesson = LESSONS[number % len(LESSONS)]
        do_a_lesson(hub, new_page(), student, lesson)
        doing[student] = lesson.stem
    print(f"{'Server and kernel':<28}{'Own MB':>8}{'With shared':>13}")
    used = {student: megabytes(hub.processes_of(student)) for student in doing}
    for student, (own, whole) in used.items():
        print(f"{doing[student]:<28}{own:>8.0f}{whole:>13.0f}")
    proxy = [each for each in psutil.Process(hub.process.pid).children() if each.name() == "node"]
    _, hub_and_proxy = megabytes([hub.process, *proxy])
    own, whole = max(used.values())
    print(f"The hub and its proxy: {hub_and_proxy:.0f} MB")
    for size in CLASSES:
        print(f"{size} like the heaviest, and a teacher: {hub_and_proxy + whole + size * own:,.0f} MB")


def main(count=None):
    students = [f"student{number}" for number in range(int(count or len(LESSONS)))]
    expect.set_options(timeout=PATIENCE * 1000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder), ["idle", *students]) as hub,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)

        def new_page():
            page = browser.new_page(viewport=WINDOW, reduced_motion="reduce")
            page.set_default_timeout(PATIENCE * 1000)
            return page

        measure(hub, new_page, students)


if __name__ == "__main__":
    main(*sys.argv[1:])
