"""Every screen fits a phone and a projector in the app, and a laptop in JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fit import SIZES, faults
from tests.browser.lab import CHECKOUT, Notebook, press, settle

pytestmark = pytest.mark.browser
TOURS = ("lobby", "dream_date", "heartthrob", "rooms", "course", "teaching", "tools")
# As the panel scrolls itself when it turns to a new screen.
SCROLL = """async (root) => {
  await Promise.all([...root.querySelectorAll("img")].map((image) => image.decode().catch(() => {})));
  root.scrollIntoView();
  [...root.querySelectorAll(".dg-fold")].find((el) => el.offsetParent)?.scrollIntoView({ block: "nearest" });
}"""


def open_tour(lab, page, size, tours):
    cell = f"import sys; sys.path.append({str(CHECKOUT)!r}); from tests.browser import tour\n"
    cell += f"tour.guide(*{tours})"
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
    if size == "laptop":
        Notebook(lab, page, lab.write_notebook(cell)).page.evaluate("jupyterapp.shell.collapseLeft()")
    else:
        page.goto(f"{lab.url}voila/render/{lab.write_notebook(cell)}?token={lab.token}")


def visit(page, size):
    """Each screen's name and its faults, while it shows."""
    told = page.locator(".tour-told")
    while True:
        before = told.text_content()
        page.evaluate("sessionStorage.clear()")
        page.locator(".tour-onward").dispatch_event("click")
        expect(told).not_to_have_text(before)
        if not (stop := json.loads(told.text_content())):
            return
        assert not stop["error"], f"{stop['name']}: {stop['error']}"
        panel = page.locator(f".tour-{stop['panel']}")
        panel.locator(".dg-live").first.wait_for(state="attached")
        # The tour's presses are made in the kernel, and a tab with none of its own hides names and keys.
        panel.evaluate("(root) => root.toggleAttribute('data-used', true)")
        settle(page)
        if size == "projector" and panel.locator("button:not(.dg-on):visible", has_text="Projector").count():
            press(panel, "Projector")
            settle(page)
        panel.evaluate(SCROLL)
        yield stop["name"], faults(panel, *stop["in_view"], *stop["wide"] * (size != "phone"))


@pytest.mark.parametrize("size", SIZES)
def test_the_prompt_and_the_main_button_are_in_view_and_no_text_is_clipped(lab, page, size, tmp_path):
    open_tour(lab, page, size, TOURS)
    found = {}
    for name, wrong in visit(page, size):
        found[name] = wrong
        if wrong:
            page.screenshot(path=tmp_path / f"{name}.png")
    report = [f"{name}: {wrong[:4]}" for name, wrong in found.items() if wrong]
    assert not report, "\n".join(report)
    assert len(found) > 100
