"""The stylesheet of any screen that shows a game."""

from dreamgames.storage.files import packaged

_SHEETS = ("games.css", "dream_date/table.css", "dream_date/ending.css", "heartthrob/heartthrob.css")
GAME_STYLES = "".join(packaged("dreamgames.games", name) for name in _SHEETS)
