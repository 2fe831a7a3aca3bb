import pytest

from dreamgames.widgets import screen


@pytest.fixture
def quick_clicks(monkeypatch):
    """A test's clicks come faster than any person's, and would pass for double clicks."""
    monkeypatch.setattr(screen, "DOUBLE_CLICK", 0)
