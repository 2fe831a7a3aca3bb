"""A turn of each game, a lesson's step and a phone's sheet, in Firefox and in WebKit."""

import shutil

import pytest

import dreamgames as dg
from tests.browser import engines
from tests.browser.lab import Server, wait_until

pytestmark = pytest.mark.engines

# Looks at the middle of the board in every frame, from when it is first painted.
_WATCH_THE_BOARD = """
const frames = (window.boardFrames = { painted: 0, blank: 0 });
const look = () => {
  const [board] = showing(".dg-stage canvas");
  const middle = board?.getContext("2d").getImageData(board.width / 2, board.height / 2, 1, 1).data;
  if (middle?.[3]) frames.painted++;
  else if (frames.painted) frames.blank++;
  requestAnimationFrame(look);
};
look();"""
_COLOURS_ON_THE_CANVAS = """
const [canvas] = showing(".dg canvas");
if (!canvas) return 0;
const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 3, canvas.width, 1);
return new Set(new Uint32Array(data.buffer)).size;"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("engines"), lean=True) as server:
        yield server


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def engine(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param(tmp_path_factory.mktemp("profile")) as window:
            yield window


@pytest.fixture
def window(engine, server, tmp_path):
    """Leaves a screenshot in the test's `tmp_path`."""
    yield engine
    engine.screenshot(str(tmp_path / "last.png"))
    engine.driver.get("about:blank")
    server.shut_kernels()
    shutil.rmtree(server.home, ignore_errors=True)


def sees_a_painted_canvas(window):
    wait_until(lambda: window.script(_COLOURS_ON_THE_CANVAS) > 10, "the canvas to be painted")


def test_a_turn_of_dream_date_in_jupyterlab(window, server):
    twin = dg.DreamDate(["Pink", "Teal"], seed=1, first="Pink")
    cell = 'import dreamgames as dg\ndg.play(dg.DreamDate(["Pink", "Teal"], seed=1, first="Pink"))'
    window.open_notebook(server, server.write_notebook(cell))
    window.sees("Pink", ".dg-prompt")
    sees_a_painted_canvas(window)
    window.script(_WATCH_THE_BOARD)
    for next_up in ("Teal", "Pink"):
        window.press("Spin")
        twin.spin()
        window.sees(twin.log[-1], ".dg-log")
        window.sees(next_up, ".dg-prompt")
    for name in twin.players:
        window.sees(name, ".dg-hands")
    window.showing(".dg-piles")
    window.press("Statistics")
    window.sees_a_picture(".dg-chart")
    frames = window.script("return boardFrames")
    assert frames["painted"] > 5
    assert frames["blank"] == 0


def test_a_round_of_heartthrob_with_a_sheet_on_a_phone(window, server):
    twin = dg.Heartthrob(["Ada", "Bo"], seed=7)
    window.open_app(server, server.write_notebook('import dreamgames as dg\ndg.host("heartthrob", seed=7)'))
    window.sees("/dreamgames/join/", ".dg-door code")
    link = window.text(".dg-door code")
    with window.on_a_phone(link):
        window.fill("Your name", "Ada", enter=True)
        window.sees("Ada", "#me")
    window.sees("Ada", ".dg-chips")
    window.press("Add a bot")
    window.press("Start")
    sees_a_painted_canvas(window)

    with window.on_a_phone(link):
        window.sees("Your secret pick", "main")
        window.sees_a_picture("main img")
        for row in window.showing("fieldset"):
            window.script("return arguments[0].querySelector('label')", row).click()
        assert window.script("return document.documentElement.scrollWidth <= innerWidth")
        window.press("Hand in")
    window.press("Reveal Ada’s pick")
    window.sees(f"Ada picked {twin.candidates[0].name}", ".dg-prompt")
    window.sees("Ada", ".dg-scoresheet")
    # A room waits for its host, so the next engine would find Ada's name taken.
    window.press("Close the room")
    window.press("Yes, send everyone out")
    window.sees("Open a room for phones")


def test_a_lessons_steps(window, server):
    window.open_app(server, server.copy_notebook("lessons/1-gift.ipynb"))
    window.fill("Your name", "Ana")
    window.press("Start")
    window.press("Next: Predict")
    window.press("Your hunch: It makes no difference")
    window.fill("Your prediction", "1/11", enter=True)
    window.press("Next: Play")
    window.press("Put the gift on space: 7")
    window.press("Finish the round")
    window.sees("Round 1, on space 7")
    window.press("Questions")
    window.fill("Your answer", "2", enter=True)
    window.sees("A number and a clock face also make a move")
    window.press("Chart and hand in")
    window.sees_a_picture(".dg-chart")
    window.sees("DGA", ".dg-copy code")
