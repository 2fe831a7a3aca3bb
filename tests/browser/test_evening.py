"""Carry on brings back the game with its settings, though the cell starts another."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, press

pytestmark = pytest.mark.browser
CELL = """import dreamgames as dg
game = dg.DreamDate(["Pink", dg.Bot(), "Alexandra"], first="Pink")
dg.play(game)"""


def test_after_a_cull_the_bot_still_waits_for_its_real_spin(lab, page):
    notebook = Notebook(lab, page, lab.write_notebook(CELL))
    panel, carry_on = notebook.panel, page.get_by_role("button", name="Carry on", exact=True)
    for name in ("Coach", "Statistics", "Options", "We spin real spinners", "Spin on screen"):
        press(panel, name)
    expect(panel.locator(".dg-prompt")).to_contain_text("Greedy bot’s turn")
    log = notebook.evaluate("game.log")

    lab.shut_kernels()
    carry_on.click()
    expect(carry_on).to_have_count(0)
    expect(panel.locator(".dg-prompt")).to_contain_text("Greedy bot’s turn")
    expect(panel.locator(".dg-hands")).to_contain_text("wins")
    expect(panel.get_by_label("Left spinner")).to_be_visible()
    assert notebook.evaluate("game.log") == log
    chart = panel.locator("img.dg-chart")
    expect(chart).to_have_js_property("complete", True)
    assert chart.evaluate("image => image.naturalWidth") > 0
