"""The pages for taking a game away and for bringing one back."""

from collections.abc import Callable

import ipywidgets

from dreamgames.app.album.stickers import ALBUM
from dreamgames.errors import SaveError
from dreamgames.games.shelf import ShelvedGame
from dreamgames.render.html import Markup, join, tag
from dreamgames.tabletop import resume_codes, saves
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.save_format import SAVE, Record
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen


def _ways_to_keep(game: Game) -> Markup:
    try:
        code = kit.copyable(game.resume_code(), "the code")
    except SaveError as problem:
        code = tag("p", problem)
    file = kit.download("Download a save", f"{game.kind}-{game.id}.json", game.save_text(for_page=True))
    words = (
        "It is saved after every action, on this server and in this browser. To go on somewhere else, keep "
        f"the code or the file. {ShelvedGame(game.kind).box.note_on_saves}"
    )
    return tag("h3", "Take this game with you") + join([tag("p", words.strip()), code, file], tag("br"))


class SavePage:
    """`open_record` is given a record and what to call it, and changes nothing if it raises."""

    def __init__(self, screen: Screen, open_record: Callable[[Record, str], None]) -> None:
        self._open_record = open_record
        self._take_away = kit.markup(css="card")
        self._code = kit.field(ipywidgets.Textarea(description="Resume code", placeholder="DGG…", rows=2))
        upload = screen.upload_button("Upload a save", self._open_file, accept=".json", limit=SAVE.max_bytes)
        words = tag("h3", "Open a game") + tag(
            "p", "Paste a resume code, or upload a save from any computer."
        )
        buttons = kit.row(screen.button("Open this code", self._open_code, "primary"), upload)
        self.widget = kit.column(
            self._take_away, kit.column(kit.markup(words), self._code, buttons, css="card")
        )

    def show(self, game: Game | None) -> None:
        self._take_away.value = "" if game is None else _ways_to_keep(game)

    def _open_file(self, data: bytes, name: str) -> None:
        if ALBUM.is_in(data.decode(errors="replace")):
            raise SaveError(f"{name} is an album. To add it, press Album in the lobby, then Print or share.")
        self._open_record(saves.read_record(data, name), name)

    def _open_code(self) -> None:
        self._open_record(resume_codes.record_in(self._code.value), "This resume code")
        self._code.value = ""
