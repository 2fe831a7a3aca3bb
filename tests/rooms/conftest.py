import asyncio
import inspect

import pytest

from dreamgames.rooms import limits, room
from dreamgames.widgets import screen
from tests.browser.lab import Server
from tests.rooms.phones import Phone


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """An async test runs on a loop of its own, which stands in for a kernel's."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None

    async def run():
        try:
            await test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
        finally:
            await Phone.drop_all()
            for each in pyfuncitem.funcargs.get("rooms", ()):
                each.close()

    asyncio.run(run())
    return True


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms"), base_url="/user/x/") as server:
        yield server


@pytest.fixture
def rooms(jupyter, monkeypatch, request):
    """Makes this process look like a kernel of a real server, and lists the rooms that it opens."""
    monkeypatch.setenv(limits.SERVER_VARIABLE, str(jupyter.process.pid))
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(jupyter.folder / "jupyter_runtime_dir"))
    monkeypatch.setenv("JPY_SESSION_NAME", request.node.nodeid)
    monkeypatch.setattr(screen, "DOUBLE_CLICK", 0)
    opened, run = [], room.Room.run
    monkeypatch.setattr(room.Room, "run", lambda self, activity: (opened.append(self), run(self, activity)))
    return opened
