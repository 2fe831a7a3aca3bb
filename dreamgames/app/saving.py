"""The pages for taking a game away and for bringing one back."""

from collections.abc import Callable

import ipywidgets

from dreamgames.errors import SaveError
from dreamgames.table import resume_codes, saves
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.game import Game
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

Opener = Callable[[Callable[[], DreamDate | Heartthrob]], None]


class SavePage:
    """`open_game` is given a function that reads the game, and changes nothing if that raises."""

    def __init__(self, screen: Screen, open_game: Opener) -> None:
        self._open_game = open_game
        self._take_away = kit.html(css="card")
        self._code = kit.field(ipywidgets.Textarea(description="Resume code", placeholder="DGG1-…", rows=2))
        upload = screen.upload_button("Upload a save", self._open_file, accept=".json", limit=saves.MAX_BYTES)
        bring_back = kit.column(
            kit.html("<h3>Open a game</h3><p>Paste a resume code, or upload a save from any computer.</p>"),
            self._code,
            kit.row(screen.button("Open this code", self._open_code, "primary"), upload),
            css="card",
        )
        self.widget = kit.column(self._take_away, bring_back)

    def show(self, game: Game | None) -> None:
        self._take_away.value = "" if game is None else self._ways_to_keep(game)

    def _ways_to_keep(self, game: Game) -> str:
        try:
            code: str = kit.copyable(game.resume_code(), "the code")
        except SaveError as problem:
            code = f"<p>{problem}</p>"
        file = kit.download("Download a save", f"{game.kind}-{game.id}.json", game.save_text(for_page=True))
        secrets = " Sheets not yet revealed are left out, and get filled in again." * isinstance(
            game, Heartthrob
        )
        return (
            "<h3>Take this game with you</h3><p>It is saved after every action, on this server and in this "
            f"browser. To go on somewhere else, keep the code or the file.{secrets}</p><br>{code}<br>{file}"
        )

    def _open_file(self, data: bytes, name: str) -> None:
        self._open_game(lambda: saves.read_save(data, name))

    def _open_code(self) -> None:
        self._open_game(lambda: resume_codes.resume(self._code.value))
        self._code.value = ""
