"""In every lesson, on a laptop and on a phone, each bar is as long as its number and no step is covered."""

import asyncio
import threading
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.closing_chart import means
from dreamgames.classroom.questions.model import Bars
from dreamgames.rooms import limits
from tests.browser.lab import Notebook, press, settle
from tests.rooms.pupils import RoomTeacher

pytestmark = pytest.mark.browser

BARS = Path(__file__).with_name("bars.js").read_text()
# The words of a step that a button or a box lies over.
COVERED = """(step) => {
  const controls = [...step.closest(".dg, body").querySelectorAll("button, input")];
  const boxes = controls.map((el) => el.getBoundingClientRect()), covered = [];
  const over = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  const walker = document.createTreeWalker(step, NodeFilter.SHOW_TEXT), range = document.createRange();
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    const hidden = [...range.getClientRects()].some((line) => boxes.some((box) => over(line, box)));
    if (hidden && walker.currentNode.data.trim()) covered.push(walker.currentNode.data);
  }
  return covered;
}"""
NEXT_LESSON = """import dreamgames as dg
number = globals().get("number", 0) + 1
lesson = dg.lesson(number)
lesson"""
PLAYED = """
work, experiment = lesson.student.work, lesson.lesson.experiment
work.hunch, work.prediction = 0, "1"
work.trials = [tuple(row) for row in experiment.simulate(30, 1).tolist()]
lesson.go(3)
"""


def true_bars(root, where, own=()):
    """The kinds of chart that were measured. `own` has the numbers of a chart that has no table."""
    charts = root.evaluate(BARS)
    for chart in charts:
        near = pytest.approx(chart["drawn"], abs=0.025 * chart["top"])
        assert any(column == near for column in (*chart["columns"], own)), (where, chart)
    return [chart["kind"] for chart in charts]


def check_step(root, card, step):
    expect(card).to_contain_text(step.title)
    assert card.evaluate(COVERED) == [], step.title
    assert len(true_bars(root, step.title)) == sum(isinstance(block, Bars) for block in step.blocks)


def test_in_the_notebook(lab, new_page):
    page = new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    notebook = Notebook(lab, page, lab.write_notebook(NEXT_LESSON), run=False)
    panel = notebook.panel
    for number, title in lessons.TITLES.items():
        lesson = lessons.build(number)
        notebook.run_all()
        expect(panel.locator("h2").first).to_contain_text(title)
        panel.get_by_label("Your name").fill("Ana")
        press(panel, "Start")
        expect(panel.get_by_role("button", name="Ana (not you?)")).to_be_visible()
        notebook.evaluate(f"exec({PLAYED!r})")
        press(panel, "Simulate 1", exact=False)
        expect(panel).to_contain_text("Your runs of")
        assert true_bars(panel, (number, "simulation")) == ["sketch"]
        notebook.evaluate("lesson.go(4)")
        for step in lesson.steps:
            settle(page)
            check_step(panel, panel.locator(".dg-worked"), step)
            notebook.evaluate("lesson.part._turn(1)")
        notebook.evaluate("lesson.go(7)")
        expect(panel.locator("img.dg-chart")).to_be_visible()
        assert true_bars(panel, (number, "closing")) == ["closing"] * bool(lesson.experiment.detail.exact)


@pytest.fixture
def in_kernel(lab, monkeypatch):
    """Runs a coroutine on a loop of its own, as the teacher's kernel would."""
    monkeypatch.setenv(limits.SERVER_VARIABLE, str(lab.process.pid))
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(lab.folder / "jupyter_runtime_dir"))
    monkeypatch.setattr("dreamgames.widgets.screen.DOUBLE_CLICK", 0)
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield lambda work: asyncio.run_coroutine_threadsafe(work, loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()


async def half_played(number):
    teacher = RoomTeacher(number).open_room("Ana").press("Set this lesson")
    (pupil,) = await teacher.pupils()
    await pupil.predict("1")
    await pupil.press("Play")
    await pupil.play(most=2)
    await pupil.drop()
    return teacher


async def close_room(teacher):
    teacher.keeper.finder.close()


def test_on_a_phone(new_page, in_kernel):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    body, measured = page.locator("body"), set()
    for number in lessons.TITLES:
        lesson, teacher = lessons.build(number), in_kernel(half_played(number))
        try:
            page.goto(teacher.url)
            page.get_by_label("Your code").fill(teacher.students[0].code)
            press(page, "Sign in")
            expect(page.get_by_role("button", name="Work it out")).to_be_visible()
            shares = means(lesson.experiment.detail.measure(teacher.record.data(lesson).trials))
            measured.update(true_bars(body, (number, "play"), shares[~np.isnan(shares)].tolist()))
            press(page, "Work it out", exact=False)
            for step in lesson.steps:
                if step is not lesson.steps[0]:
                    press(page, "Optional extension" if step.extension else "Next step")
                check_step(body, page.locator(".prose", has=page.locator("h2", has_text=step.title)), step)
            press(page, "Chart", exact=False)
            expect(body).to_contain_text("The main idea")
            assert true_bars(body, (number, "closing")) == ["sketch"] * bool(lesson.experiment.detail.exact)
        finally:
            in_kernel(close_room(teacher))
    assert measured >= {"list", "sketch"}
