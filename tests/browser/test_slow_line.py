"""Heartthrob in JupyterLab on a slow line, and on a server that goes and comes back fresh."""

import re

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from tests.browser.lab import Notebook, before_a_key, press, wait_until
from tests.browser.playing import canvas_of
from tests.play import NAMES

pytestmark = pytest.mark.browser
DELAY = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), window.delay ?? 0); };
}"""


def test_quick_marks_land_on_their_lines_and_the_sheets_outlive_the_server(lab, page):
    page.add_init_script(DELAY)
    name = lab.write_notebook(f'import dreamgames as dg\ns = dg.play("heartthrob", players={NAMES})\ns')
    fresh = (lab.root / name).read_bytes()
    notebook = Notebook(lab, page, name)
    panel, prompt = notebook.panel, notebook.panel.locator(".dg-prompt")

    def open_sheet(owner):
        press(panel, f"I’m {owner}", exact=False)
        expect(panel.locator(".dg-line").last).to_be_visible()
        before_a_key(page)

    page.evaluate("window.delay = 150")
    open_sheet(NAMES[0])
    for key in (*"12312312", "Enter"):
        page.keyboard.press(key)
        page.wait_for_timeout(120)
    open_sheet(NAMES[1])
    box = canvas_of(panel).bounding_box()
    for _ in NAMES:
        page.mouse.click(box["x"] + box["width"] * 0.83, box["y"] + box["height"] * 0.4)
        page.wait_for_timeout(350)
    press(panel, "Hand in")
    expect(prompt).to_contain_text(f"Pass the screen to {NAMES[2]}")
    page.evaluate("window.delay = 0")
    sheets = [[0, [None, 1, 2, 0, 1, 2, 0, 1]], [2, [2, None, 2, 2, 2, 2, 2, 2]]]
    assert notebook.evaluate("s.game.state.sheets[:2]") == sheets

    wait_until(lambda: "widget-view" in (lab.root / name).read_text(), "the notebook's save")
    api = re.compile(r"/api/(kernels|sessions)")
    page.route(api, lambda route: route.abort())
    notice = panel.get_by_role("alert")
    expect(notice).to_contain_text("The server is not answering")
    rescued = dg.resume(notice.locator("code").inner_text())
    assert [[pick, list(guesses)] for pick, guesses in rescued.state.sheets[:2]] == sheets
    page.evaluate("""() => {
      new MutationObserver((changes) => {
        window.dialogClosed ||= changes.some((each) => each.removedNodes[0]?.matches?.(".jp-Dialog"));
      }).observe(document.body, { childList: true });
      setInterval(() => jupyterapp.serviceManager.sessions.refreshRunning().catch(() => {}), 1000);
    }""")
    page.wait_for_function("window.dialogClosed")
    page.unroute(api)
    expect(notice).to_have_count(0)

    (lab.root / name).write_bytes(fresh)
    page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    press(panel, "Carry on")
    wait_until(lambda: "widget-view" in (lab.root / name).read_text(), "a save over the fresh notebook")
    expect(prompt).to_contain_text(f"Pass the screen to {NAMES[2]}")
    expect(page.locator(".jp-Dialog")).to_have_count(0)
