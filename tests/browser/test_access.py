"""Keyboard, screen readers, themes, reduced motion, touch, phones and projectors."""

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.engine.board import Position
from tests.browser.lab import Notebook, axe_violations, before_a_key, open_app, press, wait_until
from tests.browser.playing import acted, canvas_of, expect_piece, fill_sheet, next_move, spot

pytestmark = pytest.mark.browser
FOCUSED = "document.activeElement"


def tab_to(page, name):
    for _ in range(60):
        if (
            page.evaluate(f"{FOCUSED}.closest('.dg') && ({FOCUSED}.ariaLabel || {FOCUSED}.textContent)")
            == name
        ):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {name}")


def key(page, name):
    before_a_key(page)
    page.keyboard.press(name)


def test_both_games_by_keyboard_alone_in_the_dark_theme(lab, new_page):
    page = new_page(reduced_motion="reduce")
    cell = "import dreamgames as dg\nsession = dg.play(seed=2, rules=dg.Rules(2, locket=['candy']))\nsession"
    notebook = Notebook(lab, page, lab.write_notebook(cell), run=False)
    panel = notebook.panel
    notebook.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    page.locator(".jp-CodeCell").first.focus()
    page.keyboard.press("Shift+Enter")
    wait_until(lambda: "widget-view" in (lab.root / notebook.name).read_text(), "the notebook's save")
    expect(panel.get_by_role("button", name="Start")).to_be_focused()
    assert axe_violations(page) == []
    key(page, "Enter")

    heard = []
    while (asked := next_move(panel)) != "over":
        focused = panel.locator(".dg-spin:focus" if asked == "spin" else ".dg-way:focus")
        expect(focused).to_have_css("outline-style", "solid")
        for stray in "bamdd":
            page.keyboard.press(stray)
        acted(panel, lambda asked=asked: page.keyboard.press("s" if asked == "spin" else "ArrowRight"))
        next_move(panel)
        heard.append(panel.locator(".dg-live").text_content())
    for line in notebook.evaluate("session.game.log"):
        assert line in " ".join(heard)
    assert any("choose. clockwise" in each for each in heard)
    assert axe_violations(page) == []

    for name in ("Back to the lobby", "Heartthrob", "Start"):
        tab_to(page, name)
        key(page, "Enter")
        before_a_key(page)
    for round_number in (1, 2, 3):
        if round_number > 1:
            expect(panel.get_by_role("button", name="Deal the rest")).to_be_visible()
            key(page, "f")
        for line, digit in enumerate("23"):
            expect(panel.locator(".dg-line").nth(line).locator(":focus")).to_be_visible()
            page.keyboard.press(digit)
        if round_number == 3:
            assert axe_violations(page) == []
        for name in (
            "Hand in",
            "Reveal Pink’s pick",
            "Reveal Teal’s pick",
            "Next round" if round_number < 3 else "And the winner is…",
        ):
            expect(panel.get_by_role("button", name=name)).to_be_focused()
            key(page, "Space")
    expect(panel.locator(".dg-live")).to_contain_text(notebook.evaluate("session.game.result()").rstrip("!"))
    assert notebook.evaluate("[each.picks['Pink'] for each in session.game.view().rounds]") == [1, 1, 1]
    assert axe_violations(page) == []
    # Shift+Enter made the second cell. No other key reached JupyterLab, to add, change or delete one.
    expect(page.locator(".jp-Cell")).to_have_count(2)
    expect(page.locator(".jp-CodeCell")).to_have_count(2)
    notebook.command("apputils:change-theme", theme="JupyterLab Light")


def test_the_board_traps_neither_tab_nor_the_wheel_and_the_projector_has_large_type(lab, page):
    notebook = Notebook(lab, page, lab.write_notebook('import dreamgames as dg\ndg.play("dream-date")'))
    panel = notebook.panel
    next_move(panel)
    canvas_of(panel).click(position={"x": 300, "y": 20})
    tab_to(page, "Coach")
    for _ in range(12):
        page.keyboard.press("Tab")
        assert page.evaluate(f"{FOCUSED}.tagName") != "CANVAS"
        if not page.evaluate(f"!!{FOCUSED}.closest('.dg')"):
            break
    else:
        pytest.fail("Tab never left the panel")
    canvas_of(panel).hover()
    top = canvas_of(panel).bounding_box()["y"]
    page.mouse.wheel(0, 120)
    wait_until(lambda: canvas_of(panel).bounding_box()["y"] < top - 50, "the page to scroll")

    def type_size():
        return panel.locator(".dg-prompt h3").evaluate("el => parseFloat(getComputedStyle(el).fontSize)")

    usual = type_size()
    press(panel, "Projector")
    wait_until(
        lambda: type_size() > 1.35 * usual and page.evaluate("!!document.fullscreenElement"), "large type"
    )
    expect(panel.locator(".dg-spin")).to_be_in_viewport(ratio=1)
    expect(canvas_of(panel)).to_be_in_viewport(ratio=1)
    before_a_key(page)
    page.evaluate("document.exitFullscreen()")
    wait_until(lambda: type_size() == usual, "the usual type")


def test_a_360_pixel_phone_plays_by_touch_with_no_sideways_scrolling(lab, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, reduced_motion="reduce")
    rules = dg.Rules(hours=1, locket=[])
    cell = "import dreamgames as dg\ndg.play(players=['Pink', 'Teal'], seed=6, rules=dg.Rules(1, locket=[]))"
    open_app(lab, page, lab.write_notebook(cell))
    panel, twin = page.locator(".dg"), dg.DreamDate(["Pink", "Teal"], seed=6, rules=rules)

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert panel.evaluate("root => root.scrollWidth <= root.clientWidth")
        assert axe_violations(page) == []

    expect(panel.get_by_role("button", name="Start")).to_be_visible()
    check()
    press(panel, "Start")
    taps = 0
    while (asked := next_move(panel)) != "over":
        if asked == "spin":
            acted(panel, panel.locator(".dg-spin").tap)
            twin.spin()
            continue
        check() if not taps else None
        mover, taps = twin.turn, taps + 1
        end = Position("ring", twin.view(mover).counterclockwise.space)
        acted(panel, lambda end=end: canvas_of(panel).tap(position=spot(panel, rules, end)))
        twin.move("counterclockwise")
        if twin.phase != "over":
            expect_piece(panel, rules, end, mover.lower())
    assert taps
    check()
    press(panel, "Back to the lobby")
    press(panel, "Heartthrob")
    press(panel, "Start")
    for name in twin.players:
        press(panel, f"I’m {name}", exact=False)
        expect(panel.locator(".dg-sheet")).to_be_visible()
        check()
        fill_sheet(panel)
    press(panel, "Reveal Pink’s pick")
    expect(panel.get_by_text(", right")).to_have_count(1)
    check()
