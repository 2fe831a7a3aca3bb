"""JupyterLab's layout at a launch."""

import json
from pathlib import Path

from jupyterlab_server.workspaces_handler import WorkspacesManager

_WORKSPACE = "default"


def close_file_browser(workspaces: Path) -> None:
    """Give the board the room. JupyterLab has no setting for this, only the layout that it last saved."""
    manager = WorkspacesManager(str(workspaces))
    try:
        workspace = manager.load(_WORKSPACE)
    except ValueError:
        workspace = {"data": {}, "metadata": {"id": _WORKSPACE}}
    layout = workspace["data"].setdefault("layout-restorer:data", {})
    layout["left"] = {"collapsed": True, "visible": True}
    layout.pop("relativeSizes", None)
    manager.save(_WORKSPACE, json.dumps(workspace))
