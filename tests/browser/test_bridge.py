"""What the page does for every panel: whole frames, double clicks, and keys after a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, wait_until

pytestmark = pytest.mark.browser

PANEL = """from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.surface import Surface

screen, done = Screen(".dg .dg-body.dg-body > * { width: 200px; height: 100px }"), []
surface = Surface(screen, 200, 100, lambda: surface.stamp(sprite))
sprite = surface.sprite(200, 100)
surface.on_press(lambda x, y: done.append("canvas"))
more = screen.button("More", lambda: done.append("more"), "repeat", key="m")
swap = screen.button("Swap", lambda: show(replacement), "repeat")

def show(*widgets):
    for each in (swap, more, surface.canvas):
        kit.show(each, each in widgets)

def paint(colour):
    sprite.set(f'<rect width="200" height="100" fill="{colour}"/>')
    surface.repaint()

screen.show(swap, more, surface.canvas)
paint("#f00")
screen.root"""
# Every picture takes a third of a second to load, and each frame's middle pixel is noted.
WATCH_FRAMES = """(canvas) => {
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(Image.prototype, "src", {
    set(url) { setTimeout(() => source.set.call(this, url), 300); },
  });
  window.seen = [];
  const note = () => {
    seen.push(canvas.getContext("2d").getImageData(200, 100, 1, 1).data.join());
    requestAnimationFrame(note);
  };
  note();
}"""
RED, BLUE = "255,0,0,255", "0,0,255,255"


def test_frames_double_clicks_and_keys(lab, page):
    notebook = Notebook(lab, page, lab.write_notebook(PANEL))
    panel = notebook.panel
    canvas, swap, more = panel.locator("canvas"), panel.get_by_text("Swap"), panel.get_by_text("More")

    canvas.evaluate(WATCH_FRAMES)
    page.wait_for_function(f"seen.at(-1) === '{RED}' && (seen = [])")
    notebook.evaluate("paint('#00f')")
    page.wait_for_function(f"seen.at(-1) === '{BLUE}'")
    assert set(page.evaluate("seen")) == {RED, BLUE}

    # The page's clock is held, so that these are double clicks however slow the machine.
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => window.now })")
    for second, (name, replacement) in enumerate((("more", more), ("surface.canvas", canvas))):
        notebook.evaluate(f"[globals().update(replacement={name}), show(swap), done.clear()]")
        expect(replacement).to_be_hidden()
        page.evaluate(f"window.now = {second * 1000}")
        swap.click()
        expect(replacement).to_be_visible()
        page.mouse.down()
        page.mouse.up()
        assert notebook.evaluate("done") == []
    page.evaluate("window.now = 2000")
    canvas.click()
    wait_until(lambda: notebook.evaluate("done") == ["canvas"], "a press that is meant")
    notebook.evaluate("[show(more), done.clear()]")
    page.evaluate("window.now = 3000")
    more.dblclick()
    wait_until(lambda: notebook.evaluate("done") == ["more"] * 2, "both presses of a button that repeats")

    notebook.reload()
    page.wait_for_function("document.activeElement.closest('.dg')")
    page.keyboard.press("m")
    wait_until(lambda: notebook.evaluate("done") == ["more"] * 3, "the key")
