"""A workshop's files: a download, and saving and opening beside the notebook."""

from collections.abc import Callable
from pathlib import Path

import ipywidgets

from dreamgames.errors import RulesError, brief
from dreamgames.storage import files
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Rescue
from dreamgames.widgets.screen import Screen
from dreamgames.wording import showable, tidy

_NOT_IN_NAMES = '/\\:*?"<>|'


class SaveButtons:
    """`tools` go in a toolbar, above `form`. `loader` is the code that reads the file.

    `receive` is given an opened file's bytes and name, as for an upload.
    """

    def __init__(
        self, screen: Screen, name: str, loader: str, receive: Callable[[bytes, str], None], limit: int
    ) -> None:
        self._screen, self._suffix, self._loader = screen, Path(name).suffix, loader
        self._default, self._text = name, ""
        self._receive, self._limit = receive, limit
        self.rescue = Rescue(
            name, f"workshop-file:{name}", "Launch again, and press Upload in the workshop.", name
        )
        self.download = kit.markup(css="download")
        self._opener = screen.button("Save…", self._ask_for_name, "small")
        self.tools = self.download, self._opener, screen.button("Open…", self._list_files, "small")
        self.name = kit.field(
            ipywidgets.Text(name, description="File name, in the notebook’s folder"), "grow"
        )
        self._replace = screen.button("Replace it", lambda: self.save(replace=True), "hidden")
        screen.on_enter(self.name, self.save)
        screen.observe(self.name, lambda _: kit.show(self._replace, False))
        self._saving = kit.row(
            self.name, screen.button("Save", self.save, "primary"), self._replace, css="form grow"
        )
        self._files = kit.field(ipywidgets.Dropdown(description="File in the notebook’s folder"), "grow")
        self._opening = kit.row(self._files, screen.button("Open", self._open, "primary"), css="form grow")
        cancel = screen.button("Cancel", self._close)
        self.form = kit.row(self._saving, self._opening, cancel, css="card form hidden")

    def offer(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.download.value = kit.download("Download", self._default, text)
            self._screen.store(self.rescue.key, text, for_tab=True)

    def _show_form(self, part: kit.Widget, first: kit.Widget) -> None:
        for each in (self._saving, self._opening):
            kit.show(each, each is part)
        kit.show(self.form)
        self._screen.focus(first)

    def _ask_for_name(self) -> None:
        self._show_form(self._saving, self.name)

    def _list_files(self) -> None:
        found = [
            path for path in Path.cwd().iterdir() if path.suffix.casefold() == self._suffix and path.is_file()
        ]
        if not found:
            raise RulesError(
                f"The notebook’s folder has no {self._suffix} file. Upload opens one from elsewhere."
            )
        self._files.options = [path.name for path in sorted(found, key=lambda path: -path.stat().st_mtime)]
        self._files.index = 0
        self._show_form(self._opening, self._files)

    def _open(self) -> None:
        name = self._files.value
        self._receive(files.read_bytes(Path.cwd() / name, self._limit, RulesError), name)
        self._close()

    def _close(self) -> None:
        kit.show(self.form, False)
        kit.show(self._replace, False)
        self._screen.focus(self._opener)

    def save(self, *, replace: bool = False) -> None:
        name = tidy(self.name.value)
        if not name.strip(".") or len(name) > 100 or not showable(name) or set(name) & set(_NOT_IN_NAMES):
            raise RulesError(f"{brief(name)} cannot be a file’s name. Try one such as {self._default}.")
        if not name.casefold().endswith(self._suffix):
            name += self._suffix
        if Path(name).exists() and not replace:
            kit.show(self._replace)
            raise RulesError(f"There is a file called {name} already. Replace it, or choose another name.")
        files.write_atomically(Path.cwd() / name, self._text, RulesError)
        self._close()
        self._screen.notify(f'Saved {name}. In code, {self._loader}("{name}") opens it.', "info")
