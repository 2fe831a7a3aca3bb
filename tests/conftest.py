import shutil
import tempfile
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.browser.lab import FLAGS, PATIENCE, WATCH_PAGE, WINDOW, Server, chromium_path

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The tests of panels, which make hundreds of charts and read only the words and tables beside them.
PANEL_FOLDERS = [Path(__file__).with_name(name) for name in ("app", "classroom", "course", "rooms")]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the autosaves of whoever runs it."""
    folder = tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp())
    monkeypatch.setenv("DREAMGAMES_HOME", folder)
    return Path(folder)


@pytest.fixture(autouse=True)
def blank_charts(request, monkeypatch):
    """A panel's chart is built, but its picture is blank, except under `draws` or `--everything`."""
    in_a_panel = any(request.path.is_relative_to(folder) for folder in PANEL_FOLDERS)
    if not in_a_panel or request.config.getoption("everything") or request.node.get_closest_marker("draws"):
        return
    monkeypatch.setattr("dreamgames.render.images.svg_of", lambda figure: "<svg/>")


@pytest.fixture(autouse=True)
def no_box_holds_a_closed_widget():
    """One such box, even out of sight, leaves a reloaded page at "Loading widget"."""
    from ipywidgets.widgets.widget import _instances

    before = len(_instances)
    yield
    made = islice(reversed(_instances.values()), max(0, len(_instances) - before))
    assert [child for box in made for child in getattr(box, "children", ()) if child.comm is None] == []


@pytest.fixture(scope="module")
def browser():
    # For a module at a time: while Playwright runs, its event loop would pass for a kernel's.
    if chromium_path() is None:
        pytest.skip("Chromium is not on the PATH, and DREAMGAMES_CHROMIUM does not name it")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 500)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, request, tmp_path):
    """Opens a page in a new browser profile. A test that fails leaves screenshots in its `tmp_path`."""
    contexts, failures = [], request.session.testsfailed

    def opened(**options):
        contexts.append(browser.new_context(**{"viewport": WINDOW, **options}))
        contexts[-1].set_default_timeout(PATIENCE * 1000)
        contexts[-1].add_init_script(WATCH_PAGE)
        return contexts[-1].new_page()

    yield opened
    if request.session.testsfailed > failures:
        for number, left_open in enumerate(page for context in contexts for page in context.pages):
            left_open.screenshot(path=tmp_path / f"failure-{number}.png")
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    """With no animation, which is slow to draw in software. Tests that want it call `new_page`."""
    return new_page(reduced_motion="reduce")


@pytest.fixture(scope="module")
def module_server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab"), lean=True) as server:
        yield server


@pytest.fixture
def lab(module_server):
    """The module's server, with no kernel and nothing saved by an earlier test."""
    yield module_server
    module_server.shut_kernels()
    shutil.rmtree(module_server.home, ignore_errors=True)
