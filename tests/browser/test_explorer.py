"""The explorer in the code-free app, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import axe_violations, before_a_key, open_app, press, settle

pytestmark = pytest.mark.browser


def test_a_question_is_changed_guessed_answered_and_watched_and_outlives_its_kernel(lab, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    open_app(lab, page, lab.copy_notebook("explore.ipynb"))
    panel = page.locator(".dg-explorer")
    press(panel, "Do I get perfume and candy?")
    expect(panel.get_by_role("textbox", name="Your guess")).to_be_focused()
    press(panel, "Add to the condition")
    expect(panel.get_by_label("Condition 1: about")).to_be_focused()
    panel.get_by_label("Condition 1: what").select_option("number of gifts")
    expect(panel.locator(".dg-sentence")).to_contain_text("given that player 1 holds at least 3 gifts")
    panel.get_by_label("Condition 1: number").fill("2")
    page.keyboard.press("Tab")
    expect(panel.locator(".dg-sentence")).to_contain_text("at least 2 gifts")
    panel.get_by_role("textbox", name="Your guess").fill("1/2")
    before_a_key(page)
    page.keyboard.press("Enter")

    exact = re.compile(r"Your guess: 50%.*100,000 games: \d.*Exact answer: \d")
    expect(panel.locator(".dg-plot img")).to_have_attribute("alt", exact)
    expect(panel.locator(".dg-live")).to_contain_text("The exact answer is")
    press(panel, "Show the Python")
    expect(panel.locator("code")).to_contain_text('"perfume" in hand and "candy" in hand')
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    press(panel, "Show me one where it happened")
    press(panel, "Skip to midnight")
    expect(panel.locator(".dg-settled b")).to_have_text([re.compile("yes")] * 3)
    caption = panel.locator(".dg-caption").inner_text()
    settle(page)
    page.reload()
    expect(panel.locator(".dg-caption")).to_have_text(caption)
    expect(panel.locator(".dg-settled")).to_have_count(3)
