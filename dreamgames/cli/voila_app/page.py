"""Serving a notebook as a page of the app."""

import posixpath
from pathlib import Path
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_escape, url_path_join
from tornado import web
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.server_extension import load_config_file
from voila.tornado.handler import TornadoVoilaHandler

from dreamgames.cli.voila_app.kernels import AppKernels, Starter
from dreamgames.cli.working_folder import PLAY
from dreamgames.render.html import tag

_HERE = Path(__file__).parent
_MENU = {
    PLAY: "Play",
    "start.ipynb": "Lessons and more",
    "explore.ipynb": "Explorer",
    "workshop.ipynb": "Workshop",
    "practice.ipynb": "Practice",
    "quiz.ipynb": "Quiz",
}
# Only the lobby and the teacher's own pages lead there.
_TEACHERS = "teacher/start.ipynb"
# It is all code, so the app has nothing to show of it.
_LAB_TOUR = "lab-tour.ipynb"
# With no address for MathJax, Voilà uses the copy that it carries.
_OWN_MATHJAX = {"fullMathjaxUrl": None, "mathjaxConfig": None}
_AFTER_AN_ERROR = "Open this notebook in JupyterLab to see why. “dreamgames restore” undoes your edits."
# A cell with this tag is about the code, so the app neither runs nor shows it.
_LAB_ONLY = "lab-only"


def _without_lab_cells(request: object, notebook: Any, cwd: str) -> None:
    notebook.cells = [cell for cell in notebook.cells if _LAB_ONLY not in cell.metadata.get("tags", ())]


def _title(notebook: Any, path: str) -> str:
    if posixpath.basename(path) == PLAY:
        return "Dream Date and Heartthrob"
    lines = (
        line for cell in notebook.cells if cell.cell_type == "markdown" for line in cell.source.splitlines()
    )
    return next((line[2:] for line in lines if line.startswith("# ")), Path(path).stem)


class AppHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Notebooks that have nothing to do with dreamgames get Voilà's usual page."""

    def initialize(self, kernels: AppKernels, **options: Any) -> None:
        super().initialize(**options)
        self._kernels, self._starter = kernels, Starter(kernels.manager)
        self._abandoned = False

    @property
    def kernel_manager(self) -> Starter:
        return self._starter

    def on_connection_close(self) -> None:
        self._abandoned = True

    @web.authenticated
    async def get(self, path: str) -> None:
        if not path.lower().endswith(".ipynb"):
            await self._other_file(path)
            return
        notebook = (await ensure_async(self.contents_manager.get(path, type="notebook")))["content"]
        menu = await self._menu(path)
        if not menu and not any("dreamgames" in cell.source for cell in notebook.cells):
            await super().get(path)
            return

        if menu and posixpath.basename(path) == _LAB_TOUR:
            await self._other_file(posixpath.dirname(path))
            return

        details = {"title": _title(notebook, path), "menu": menu, "game": posixpath.basename(path) == PLAY}
        self.page_config_hook = lambda config, **_: {**config, **_OWN_MATHJAX, "dreamgames": details}
        self.voila_configuration = VoilaConfiguration(
            prelaunch_hook=_without_lab_cells, allow_template_override="NO"
        )
        self.traitlet_config = Config()
        self.traitlet_config.VoilaExecutor.cell_error_instruction = _AFTER_AN_ERROR
        self.template_paths = [str(_HERE), *collect_template_paths(["voila", "nbconvert"], "lab")]
        # Reading it sets the cookie that the page needs to shut its kernel down.
        _ = self.xsrf_token
        try:
            async for part in self.get_generator(path):
                if not self._abandoned:
                    self.write(part)
                    self.flush()
                elif "voila_heartbeat()" in part:
                    # Voilà would go on waiting for a stuck notebook that nobody is waiting for.
                    break
        finally:
            if self._starter.started and self._starter.started in self._kernels.manager:
                self._kernels.adopt(self._starter.started)
                if self._abandoned:
                    await self._kernels.shut(self._starter.started)

    async def _other_file(self, path: str) -> None:
        """A link to a picture or a worksheet goes to Jupyter's own route for files, behind the token."""
        if await ensure_async(self.contents_manager.dir_exists(path)):
            menu = await self._menu(posixpath.join(path, PLAY))
            if not menu:
                raise web.HTTPError(404)
            self.redirect(menu[min(1, len(menu) - 1)]["url"])
        else:
            self.redirect(url_path_join(self.base_url, "files", url_escape(path)))

    async def _menu(self, path: str) -> list[dict[str, Any]]:
        """Links to the main notebooks, from the nearest folder at or above `path` that has the game."""
        exists, folder = self.contents_manager.file_exists, posixpath.dirname(path).strip("/")
        while not await ensure_async(exists(posixpath.join(folder, PLAY))):
            if not folder:
                return []
            folder = posixpath.dirname(folder)
        places = {posixpath.join(folder, name): label for name, label in _MENU.items()}
        teachers = posixpath.join(folder, _TEACHERS)
        if path == posixpath.join(folder, PLAY) or posixpath.dirname(path) == posixpath.dirname(teachers):
            places[teachers] = "For teachers"
        return [
            {
                "label": label,
                "url": url_path_join(self.base_url, "voila/render", url_escape(place)),
                "here": place == path,
            }
            for place, label in places.items()
            if await ensure_async(exists(place))
        ]

    def write_error(self, status_code: int, **details: Any) -> None:
        causes = {
            400: "This notebook is damaged. The command “dreamgames restore” puts back the original.",
            404: "There is no such notebook here.",
        }
        cause = causes.get(status_code, f"This page could not be opened (error {status_code}).")
        self.finish(
            '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Not opened</title>'
            '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
            '<main style="font: 18px system-ui, sans-serif; margin: 20vh 1em; text-align: center">'
            f"{tag('p', cause)}{tag('p', tag('a', 'Back to the start', href=self.default_url))}"
            "</main></html>"
        )


def add_route(server: ServerApp) -> None:
    usual = VoilaConfiguration(parent=server)
    if (local := load_config_file()) is not None:
        usual.update_config(local)
    options = {
        "kernels": AppKernels(server.kernel_manager, parent=server),
        "config": server.config,
        "voila_configuration": usual,
        "template_paths": collect_template_paths(["voila", "nbconvert"], usual.template),
    }
    route = url_path_join(server.base_url, "voila/render/(.*)")
    server.web_app.add_handlers(".*$", [(route, AppHandler, options)])  # type: ignore[no-untyped-call]
