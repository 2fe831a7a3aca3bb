"""Whether a screen fits its window."""

from pathlib import Path

SIZES = {"phone": (360, 740), "laptop": (1366, 768), "projector": (1920, 1080)}
SMALLEST_TEXT = 11
LONG_NAMES = [
    *("Alexandra Jones", "Alexandra Brown", "Maximilian Featherstones", "Zoë 🎉"),
    *("王小明", "Wilhelmina van der Woude", "Christopher-James Okafor", "Jo"),
]
_FAULTS = Path(__file__).with_name("fit.js").read_text()


def faults(panel, *in_view):
    """Text that is clipped or too small, and any of the selectors `in_view` that needs a scroll."""
    return panel.evaluate(_FAULTS, {"inView": in_view, "smallest": SMALLEST_TEXT})
