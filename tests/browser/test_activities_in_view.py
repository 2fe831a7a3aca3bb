"""The last buttons of the longer activities are in view on a laptop, with no scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, axe_violations, press, settle

pytestmark = pytest.mark.browser

PRESSES = {
    1: [
        "Put the gift on space: 4",
        *["Finish the round"] * 3,
        "Activity: Challenge: the gift race",
        *(f"Add a gift to space {space}" for space in (3, 4, 5, 5, 5, 7)),
        "Start the race",
    ],
    2: [*["Spin ten"] * 4, "Spin it 10 times"],
    3: ["Add 45 quick spins", "Activity: Challenge: the secret move", "Is the move even?"],
}
LAST = {1: "Place my gifts again", 2: "3 clock faces", 3: "Guess a move of 10"}
# Work that would take many presses.
SO_FAR = {
    1: "",
    2: "work.kept['forged'] = [1, 2, 3, 4, 5, 0, 2, 4] * 5",
    3: "work.trials, work.kept['calls'] = [(1, 0)] * 15, [1] * 15",
}


@pytest.mark.parametrize("number", PRESSES)
def test_an_activitys_last_buttons_are_in_view(lab, page, number, tmp_path):
    notebook = Notebook(
        lab, page, lab.write_notebook(f"import dreamgames as dg\nlesson = dg.lesson({number})\nlesson")
    )
    panel = notebook.panel
    panel.get_by_label("Your name").fill("Ana")
    press(panel, "Start")
    press(panel, "Next: Predict")
    press(panel, "Your hunch", exact=False)
    panel.get_by_label("Your prediction").locator("visible=true").fill("1/5")
    page.keyboard.press("Enter")
    notebook.evaluate(f"exec({SO_FAR[number]!r}, {{'work': lesson.student.work}})")
    press(panel, "Next: Play")
    for name in PRESSES[number]:
        press(panel, name)
    settle(page)
    panel.evaluate("(panel) => panel.scrollIntoView()")
    page.screenshot(path=tmp_path / f"lesson-{number}.png")
    expect(panel.get_by_role("button", name=LAST[number])).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
