"""No game is lost: to a dead kernel, a new server or a bad file."""

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.content import heartthrob_table
from dreamgames.render.palette import DECK_COLOURS
from tests.browser.lab import Notebook, Server, axe_violations, press, wait_until
from tests.browser.playing import acted, expect_piece, fill_sheet, next_move, pixels, set_speed
from tests.play import hand_in_all, played

pytestmark = pytest.mark.browser


def open_code(panel, code):
    press(panel, "Open a game")
    panel.get_by_label("Resume code").fill(code)
    press(panel, "Open this code")


def code_shown(panel):
    press(panel, "Save")
    code = panel.locator(".dg-copy code").inner_text()
    press(panel, "Back")
    return code


def test_both_games_survive_a_dead_kernel_and_then_a_new_server(lab, new_page, tmp_path):
    dream_date = played(dg.DreamDate(["Pink", "Teal"], seed=3), 22)
    while dream_date.phase != "spin":
        played(dream_date, 1)
    heartthrob = dg.Heartthrob(["Pink", "Teal"], seed=3)
    hand_in_all(heartthrob)
    heartthrob.next_round()

    notebook = Notebook(lab, new_page(), lab.copy_notebook("play.ipynb"))
    panel = notebook.panel
    open_code(panel, dream_date.resume_code())
    next_move(panel)
    notebook.reload()
    set_speed(panel, "Instant")
    acted(panel, lambda: press(panel, "Spin"))
    dream_date.spin()
    assert next_move(panel) == dream_date.phase == "move"
    notebook.kill_kernel()
    expect(panel.get_by_label("Carry on with")).to_contain_text(": Pink and Teal, today at")
    press(panel, "Resume")
    assert next_move(panel) == "move"
    codes = [code_shown(panel)]

    press(panel, "Lobby")
    open_code(panel, heartthrob.resume_code())
    press(panel, "I’m Pink", exact=False)
    fill_sheet(panel)
    expect(panel.locator(".dg-prompt:visible")).to_contain_text("Pass the screen to Teal")
    notebook.kill_kernel()
    press(panel, "Resume")
    expect(panel.locator(".dg-prompt")).to_contain_text("Pass the screen to Teal")
    codes.append(code_shown(panel))
    dream_date.settings = heartthrob.settings = {"speed": 0}
    assert codes == [dream_date.resume_code(), heartthrob.resume_code()]
    notebook.page.close()

    with Server(tmp_path, lean=True) as elsewhere:
        panel = Notebook(elsewhere, new_page(), elsewhere.copy_notebook("play.ipynb")).panel
        expect(panel.get_by_role("button", name="Start")).to_be_visible()
        expect(panel.get_by_role("button", name="Resume")).to_be_hidden()
        open_code(panel, codes[0])
        next_move(panel)
        acted(panel, panel.locator(".dg-clockwise").click)
        mover = dream_date.turn
        dream_date.move("clockwise")
        expect_piece(panel, dream_date.rules, dream_date.position(mover), mover.lower())
        press(panel, "Lobby")
        open_code(panel, codes[1])
        # The code left out Pink's sheet.
        expect(panel.locator(".dg-prompt:visible")).to_contain_text("Pass the screen to Pink")
        card = heartthrob_table.card_box(2, 1, "green")
        wait_until(lambda: pixels(panel, card, DECK_COLOURS["green"].light) > 20_000, "the cards")


def test_download_and_upload_and_files_that_are_refused(lab, page, tmp_path):
    cell = (
        'import dreamgames as dg\nsession = dg.play("dream-date", players=["Pink", "Teal"], seed=1)\nsession'
    )
    notebook = Notebook(lab, page, lab.write_notebook(cell))
    panel = notebook.panel
    press(panel, "Save")
    with page.expect_download() as download:
        panel.get_by_role("link", name="Download a save").click()
    assert dg.load(download.value.path()).seed == 1
    assert axe_violations(page) == []

    def upload(data):
        with page.expect_file_chooser() as chooser:
            press(panel, "Upload a save")
        chooser.value.set_files({"name": "friday.json", "mimeType": "application/json", "buffer": data})

    dg.Heartthrob(["Gold", "Violet"], seed=2).save(tmp_path / "a.json")
    whole = (tmp_path / "a.json").read_bytes()
    for data, why in ((whole[:90], "friday.json is cut short"), (b" " * 12_000_000, "the limit is 2 MB")):
        upload(data)
        expect(panel.locator(".dg-notice")).to_contain_text(why)
        assert notebook.evaluate("session.game.seed") == 1
    upload(whole)
    expect(panel.locator(".dg-prompt:visible")).to_contain_text("Pass the screen to Gold")


# JupyterLab's next look for the panel's model comes after its two seconds are up, as on a busy machine.
_LOOK_LATE = """
const later = window.setTimeout;
window.setTimeout = (work, delay, ...rest) => {
  if (delay !== 100 || !new Error().stack.includes("get_model")) return later(work, delay, ...rest);
  const restored = () => document.head.textContent.includes(".dg-");
  const wait = () => (restored() ? later(work, 3000) : later(wait, 100));
  return wait();
};"""
# anywidget's two seconds for starting are over at once.
_NO_PATIENCE = """
const timeout = AbortSignal.timeout;
const over = { addEventListener: (_, giveUp) => { window.gaveUp = true; giveUp(); } };
AbortSignal.timeout = (ms) => (ms === 2000 ? over : timeout(ms));"""


def test_after_a_slow_reload_a_panel_comes_back_and_still_speaks_stores_and_uploads(lab, page, tmp_path):
    cell = 'print("Ready")\nplay = dg.play(dg.DreamDate(["Pink", "Teal"], seed=1, first="Pink"))\nplay'
    notebook = Notebook(lab, page, lab.write_notebook("import dreamgames as dg", cell))
    panel = notebook.panel
    next_move(panel)
    page.add_init_script(_LOOK_LATE + _NO_PATIENCE)
    with page.expect_console_message(lambda message: "model not found" in message.text):
        notebook.reload()
    assert page.evaluate("localStorage.clear(), window.gaveUp")
    acted(panel, lambda: press(panel, "Spin"))
    expect(page.locator(".dg")).to_have_count(1)
    expect(page.get_by_text("model not found")).to_have_count(0)
    wait_until(lambda: "dreamgames:" in page.evaluate("Object.keys(localStorage).join()"), "an autosave")
    notebook.evaluate(
        "play.screen.show(play.screen.upload_button("
        "'Send', lambda data, name: play.screen.notify(name), accept='.txt', limit=9))"
    )
    (tmp_path / "late.txt").write_text("late")
    with page.expect_file_chooser() as chooser:
        press(panel, "Send")
    chooser.value.set_files(tmp_path / "late.txt")
    expect(panel.locator(".dg-notice")).to_contain_text("late.txt")
