"""What only a browser shows of an evening: sound, a keepsake on paper, and the lobby's way onward."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, press, settle, wait_until

pytestmark = pytest.mark.browser
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { window.notes++; start.apply(this, when) };"""


def test_sound_is_off_until_chosen_and_then_remembered(lab, new_page):
    page = new_page()
    page.add_init_script(COUNT_NOTES)
    cell = "import dreamgames as dg\ndg.play('dream-date', players=['Ana', 'Ben'], seed=1)"
    notebook = Notebook(lab, page, lab.write_notebook(cell))
    press(notebook.panel, "Spin")
    expect(notebook.panel.locator(".dg-log li").first).to_contain_text("spins")
    assert page.evaluate("notes") == 0
    press(notebook.panel, "Sound")
    notebook.reload()
    expect(notebook.panel.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("notes") == 0
    press(notebook.panel, "Spin")
    wait_until(lambda: page.evaluate("notes") > 10, "the spinner's ticks")


def test_a_keepsake_downloads_and_prints_on_one_sheet(lab, page, new_page, tmp_path):
    cell = """import dreamgames as dg
game = dg.DreamDate(["Zoë <b>", "Ben"], seed=3)
while game.phase != "over":
    game.move("clockwise") if game.phase == "move" else game.spin()
dg.play(game)"""
    panel = Notebook(lab, page, lab.write_notebook(cell)).panel
    press(panel, "Zoë <b>’s cards")
    press(panel, "Make a keepsake")
    with page.expect_download() as download:
        panel.get_by_role("link", name="Download it").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    paper = new_page()
    paper.goto(file.as_uri())
    expect(paper.locator("h1")).to_contain_text("Zoë <b>")
    assert paper.evaluate(
        "document.images.length > 2 && [...document.images].every((each) => each.naturalWidth)"
    )
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", paper.pdf(format=size))) == 1


def test_the_lobby_opens_the_explorer_in_a_tab_of_jupyterlab(lab, page):
    (lab.root / lab.copy_notebook("explore.ipynb")).rename(lab.root / "explore.ipynb")
    panel = Notebook(lab, page, lab.copy_notebook("play.ipynb")).panel
    settle(page)
    panel.get_by_role("link", name="Explorer").click()
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_have_text("explore.ipynb")
