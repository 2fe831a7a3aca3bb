"""Where the game keeps things between sessions."""

import os
from pathlib import Path

import platformdirs


def user_folder(name: str) -> Path:
    """A folder, perhaps not made yet, under DREAMGAMES_HOME or else the user's own data folder."""
    return Path(os.environ.get("DREAMGAMES_HOME") or platformdirs.user_data_dir("dreamgames", False)) / name
