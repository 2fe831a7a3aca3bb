"""The ways for a file to leave the workshop: a download, or a save beside the notebook."""

from collections.abc import Callable
from pathlib import Path

import ipywidgets

from dreamgames.errors import RulesError, brief
from dreamgames.storage import files
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import showable, tidy

_NOT_IN_NAMES = '/\\:*?"<>|'


def on_enter(screen: Screen, box: kit.Widget, action: Callable[[], object]) -> None:
    box.on_msg(screen.guard(lambda _, message, __: message.get("event") == "submit" and action()))


class SaveButtons:
    """`download` and `opener` go in a toolbar, above `form`. `loader` is the code that reads the file."""

    def __init__(self, screen: Screen, name: str, loader: str) -> None:
        self._screen, self._suffix, self._loader = screen, Path(name).suffix, loader
        self._default, self._text = name, ""
        self.download = kit.html(css="download")
        self.opener = screen.button("Save…", self._open, "small")
        self.name = kit.field(
            ipywidgets.Text(name, description="File name, in the notebook’s folder"), "grow"
        )
        self._replace = screen.button("Replace it", lambda: self.save(replace=True), "hidden")
        on_enter(screen, self.name, self.save)
        screen.observe(self.name, lambda _: kit.show(self._replace, False))
        buttons = (
            screen.button("Save", self.save, "primary"),
            self._replace,
            screen.button("Cancel", self._close),
        )
        self.form = kit.row(self.name, *buttons, css="card form hidden")

    def offer(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.download.value = kit.download("Download", self._default, text)

    def _open(self) -> None:
        kit.show(self.form)
        self._screen.focus(self.name)

    def _close(self) -> None:
        kit.show(self.form, False)
        kit.show(self._replace, False)
        self._screen.focus(self.opener)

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
