"""The ways out of the lobby: to the lessons, the explorer, the workshop and the teacher's pages."""

import json
import posixpath
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from dreamgames.render.html import Markup, tag
from dreamgames.widgets.bridge import Page


class Destination(NamedTuple):
    label: str
    notebook: str
    code: str


DESTINATIONS = (
    Destination("Lessons", "start.ipynb", "dg.lesson(1)"),
    Destination("Explorer", "explore.ipynb", "dg.explore()"),
    Destination("Workshop", "workshop.ipynb", "dg.workshop()"),
    Destination("For teachers", "teacher/start.ipynb", "dg.teacher()"),
)


def links(page: Page | None) -> Markup:
    """The app has them in its menu. Away from the project's notebooks, they say what to run instead."""
    if page is None or page.in_app:
        return Markup()
    return tag(
        "nav", tag("b", "Also in the box"), *(_link(each, page) for each in DESTINATIONS), css="dg-links"
    )


def _link(destination: Destination, page: Page) -> Markup:
    # A kernel starts in its notebook's folder.
    if not (page.notebook and Path(destination.notebook).is_file()):
        return tag("span", f"{destination.label}: run ", tag("code", destination.code))
    path = posixpath.join(posixpath.dirname(page.notebook), destination.notebook)
    return tag(
        "a",
        destination.label,
        css="dg-link-button",
        href=f"{page.base_url}lab/tree/{quote(path)}",
        # JupyterLab then opens it in a tab of its own, with no new page.
        data_commandlinker_command="docmanager:open",
        data_commandlinker_args=json.dumps({"path": path}),
    )
