"""The end of a game: the winners' banner, the evening's story and the keepsake."""

from dreamgames.content import heartthrob_stage as art
from dreamgames.content.heartthrob_table import LEGIBLE, WIDTH
from dreamgames.engine.heartthrob_view import HeartthrobView
from dreamgames.games.heartthrob import keepsake, markup
from dreamgames.games.heartthrob.table import TableCanvas
from dreamgames.games.keepsake import file_name
from dreamgames.render.html import tag
from dreamgames.render.palette import COLOURS, LIT
from dreamgames.widgets import kit
from dreamgames.widgets.pace import Pace, ease_out
from dreamgames.wording import shortened

CONFETTI = [shades.main for shades in COLOURS.values()]
# The middle and the width of the winners' part of the banner.
_MIDDLE, _ROOM = 646, 212


class HeartthrobEnding:
    def __init__(self, table: TableCanvas) -> None:
        self._table, self._surface = table, table.surface
        self.story, self.keepsake = kit.markup(), kit.markup()
        self._cheer = 1.0

    def clear(self) -> None:
        self.step_aside()
        self.keepsake.value = ""

    def step_aside(self) -> None:
        self.story.value, self._cheer = "", 1

    def show(self, view: HeartthrobView, from_the_start: bool = False) -> None:
        game = self._table.game
        self._winners, self._cheer = view.winners, 0 if from_the_start else 1
        names = shortened(view.players)
        self._names = [names[name] for name in view.winners]
        self.story.value = tag("div", *markup.story_notes(game, view, "dg-card"), css="dg-story")
        self._table.show(lambda: art.banner(game.words, view.candidates), self._paint, "to-banner")

    async def celebrate(self, pace: Pace) -> None:
        """If the ending has only just been shown."""
        if self._cheer < 1:
            pace.sound("fanfare")
            async for self._cheer in pace.motion(2.2):
                self._surface.repaint()

    def offer_keepsake(self) -> None:
        game = self._table.game
        self.keepsake.value = kit.printable(
            "keepsake", file_name(game.title, "keepsake"), keepsake.page(game)
        )

    def _paint(self) -> None:
        surface, count = self._surface, len(self._winners)
        for piece in range(48) if self._cheer < 1 else ():
            fall = self._cheer * (620 + piece * 83 % 300) - 10 - piece * 61 % 300
            surface.disc(
                24 + piece * 197 % (WIDTH - 48), fall, 4 + piece % 4, CONFETTI[piece % len(CONFETTI)]
            )
        across = count if count <= 2 else (count + 1) // 2
        size = min(2, 3.3 / across, 2 if count <= 2 else 1.15)
        with surface.moved(_MIDDLE, 135, max(0.01, ease_out(min(1, self._cheer * 3)))):
            for place, name in enumerate(self._winners):
                row, column = divmod(place, across)
                x = (column - (min(across, count - row * across) - 1) / 2) * 63 * size
                y = (row - 0.5) * 63 * size - 32 if count > 2 else -25 - 22 * count
                surface.stamp(self._table.token(name), x, y, size)
            named = self._names if count <= 2 else []
            for line, name in enumerate(reversed(named)):
                surface.write(name, 0, 56 - 36 * line, 30, LIT, _ROOM)
            words, size = ("wins!", 42) if count == 1 else ("share the win!", LEGIBLE)
            surface.write(words, 0, 100 if named else 84, size, "#fff", _ROOM)
