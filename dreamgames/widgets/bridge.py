"""The one anywidget: the kernel's end of the scripts in static/bridge."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import anywidget
import traitlets

from dreamgames.storage.files import packaged

# An anywidget is one module, and there is no build step, so these are joined end to end.
_SCRIPTS = (
    *("elements", "storage", "notebook"),
    *("keyboard", "pointer", "buttons", "sound"),
    *("kernel_watch", "carry_on", "stopped_notice"),
    "main",
)


def lean(source: str) -> str:
    """A script or a stylesheet without its indents and its lines of comment, which every page would fetch."""
    return re.sub(r"^ *(//.*\n|/\*[^*\n]*\*/\n)?", "", source, flags=re.MULTILINE)


@dataclass(frozen=True)
class Page:
    """What the browser says about itself each time it shows a panel.

    `in_app` is true in the code-free app. `stored` outlives the tab, and `stored_for_tab` only a reload.
    `carrying_on` asks a new panel to go back to where this tab's last one in the same `place` was: the user
    has pressed Carry on, or is in the app, where every load starts a kernel.
    """

    origin: str = ""
    path: str = ""
    # Its path on the server, in JupyterLab or Notebook.
    notebook: str = ""
    # The notebook and the cell, for the keys of what is stored for the tab.
    place: str = ""
    carrying_on: bool = False
    base_url: str = "/"
    in_app: bool = False
    reduced_motion: bool = False
    # The panel's, in CSS pixels.
    width: int = 0
    # Minutes ahead of UTC. The server may be in another time zone.
    utc_offset: int = 0
    stored: Mapping[str, str] = field(default_factory=dict)
    stored_for_tab: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Rescue:
    """Work that the page offers by itself once the server has gone: whatever is then stored under `key`.

    It is a download if it has a `file_name`, and otherwise a code to copy. `what` names it, as in
    "resume code", and `how` is a sentence on where it goes after the next launch.
    """

    what: str
    key: str
    how: str
    file_name: str = ""


class Bridge(anywidget.AnyWidget):  # type: ignore[misc]
    _esm = "".join(lean(packaged("dreamgames.widgets", f"static/bridge/{name}.js")) for name in _SCRIPTS)
    _css = lean(packaged("dreamgames.widgets", "static/kit.css"))
    # The class of each upload button, with what it accepts.
    uploads = traitlets.Dict().tag(sync=True)
    # Whose part of the browser's storage this is.
    hub_user = traitlets.Unicode().tag(sync=True)

    @traitlets.default("hub_user")
    def _hub_user(self) -> str:
        # A Binder with no logins makes up a user for each launch, from the repository's path and eight
        # random characters. Its work has to carry over to the next launch.
        user, repository = os.environ.get("JUPYTERHUB_USER", ""), os.environ.get("BINDER_REPO_URL", "")
        start = urlsplit(repository).path.removesuffix(".git").strip("/").replace("/", "-").lower()[:15]
        return "" if start and re.fullmatch(rf"{re.escape(start)}.*-[a-z0-9]{{8}}", user) else user

    def send(self, content: dict[str, Any], buffers: list[bytes] | None = None) -> None:
        """By way of the layout: an anywidget that takes over two seconds to start never hears again."""
        self.layout.send(content, buffers)

    def add_upload(self, mark: str, **accepts: object) -> None:
        self.uploads = {**self.uploads, mark: accepts}
        self.send({"uploads": self.uploads})
