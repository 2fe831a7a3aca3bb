"""Playing the two games in a page, and reading their canvases."""

from playwright.sync_api import expect

from dreamgames.content import board
from dreamgames.render.palette import COLOURS
from tests.browser.lab import before_a_key, press, settle, wait_until

# Longer than a double click.
BETWEEN_ACTIONS = 520
_COUNT = """(canvas, [x, y, width, height, hex]) => {
  const scale = canvas.width / 760, wanted = [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16));
  const { data } = canvas.getContext("2d").getImageData(x * scale, y * scale, width * scale, height * scale);
  let found = 0;
  for (let i = 0; i < data.length; i += 4) {
    found += data[i + 3] > 250 && wanted.every((c, k) => Math.abs(data[i + k] - c) < 7);
  }
  return found;
}"""


def canvas_of(panel):
    return panel.locator("canvas:visible").first


def pixels(panel, box, colour):
    """How many of the canvas's pixels in a box, given in board units, have this colour."""
    return canvas_of(panel).evaluate(_COUNT, [*box, colour])


def expect_piece(panel, rules, position, colour):
    x, y = board.layout(rules).point(position)
    box = (x - 45, y - 55, 90, 95)
    wait_until(lambda: pixels(panel, box, COLOURS[colour].main) > 150, f"the {colour} piece at {position}")


def spot(panel, rules, position):
    """Where a space is on the canvas, in the page's pixels."""
    scale = canvas_of(panel).bounding_box()["width"] / board.WIDTH
    x, y = board.layout(rules).point(position)
    return {"x": x * scale, "y": y * scale}


def set_speed(panel, speed):
    press(panel, "Options")
    press(panel, f"Speed: {speed}")
    press(panel, "Options")


def next_move(panel):
    """Wait for the panel to ask for something: "spin", "move" or "over"."""
    ready = panel.locator(".dg-spin:enabled:visible, .dg-way:enabled:visible, .dg-finale:visible")
    settle(panel.page)
    ready.first.wait_for()
    before_a_key(panel.page)
    classes = ready.first.get_attribute("class")
    return "over" if "dg-finale" in classes else "spin" if "dg-spin" in classes else "move"


def acted(panel, action):
    """Do `action`, and wait until the live region has said something about it."""
    panel.locator(".dg-live").evaluate("live => live.replaceChildren()")
    action()
    expect(panel.locator(".dg-live p").first).to_be_attached()


def fill_sheet(panel, stand=0):
    sheet = panel.locator(".dg-sheet:visible")
    expect(sheet.locator(".dg-line").nth(1)).to_be_visible()
    before_a_key(panel.page)
    for line in sheet.locator(".dg-line").all():
        line.get_by_role("button").nth(stand).click()
    expect(sheet.get_by_role("button", name="Hand in")).to_be_enabled()
    press(sheet, "Hand in")


def fits_the_window(panel):
    """The bar, the board and the controls can all be seen at once, between JupyterLab's own bars."""
    return panel.evaluate(
        """(root) => {
          const view = root.closest(".jp-WindowedPanel-outer").getBoundingClientRect();
          const fold = [...root.querySelectorAll(".dg-fold")].find((el) => el.offsetParent);
          const { bottom, right } = fold.getBoundingClientRect(), { top } = root.getBoundingClientRect();
          return top >= view.top - 8 && bottom <= view.bottom + 1 && right <= view.right;
        }"""
    )
