"""Which tests a command runs, on how many cores, and which shortcuts they take.

`pytest` leaves out the slow tests, unless their file, folder or marker is named. `pytest --everything`
leaves out nothing and takes no shortcut.
"""

import gc
import os
import tempfile

import pytest

from tests.shared_kernel import share_one_kernel

SLOW_MARKERS = {"browser", "engines", "install"}
# Workers beyond these spend longer on starting than they save.
MOST_WORKERS = 4


def pytest_addoption(parser):
    parser.addoption("--everything", action="store_true", help="run the slow tests too, with no shortcuts")


def pytest_configure(config):
    # The notebooks that nbval runs get no fixtures, and they autosave too.
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["DREAMGAMES_HOME"] = folder.name
    # NumPy's own threads would only spin while the workers hold the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Otherwise each of the many kernels and servers compiles its imports afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Panels and charts are made of many small objects, which the usual threshold would scan again and again.
    gc.set_threshold(50_000, 20, 20)
    if not config.getoption("everything"):
        share_one_kernel(config)


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite takes every core. Tests that are picked out by path run in this process."""
    picked_out = config.args_source == pytest.Config.ArgsSource.ARGS
    return 0 if picked_out else min(os.cpu_count() or 1, MOST_WORKERS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()) and not _needs_a_browser(item):
            item.add_marker("browser")
    named = {(config.invocation_params.dir / arg.partition("::")[0]).resolve() for arg in config.args}

    def is_wanted(item):
        asked_for = config.getoption("everything") or config.getoption("markexpr")
        return asked_for or not _is_slow(item) or named & {item.path, item.path.parent}

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    # The long ones go first, so that no worker is left with one at the end.
    items[:] = sorted(filter(is_wanted, items), key=lambda item: not _needs_a_browser(item))


def _is_slow(item):
    return any(mark.name in SLOW_MARKERS for mark in item.iter_markers())


def _needs_a_browser(item):
    return _is_slow(item) or item.get_closest_marker("smoke")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_a_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_a_skip((yield))


def _refuse_a_skip(report):
    if report.skipped and os.environ.get("DREAMGAMES_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"No test may skip here: {report.longrepr}"
    return report
