"""The album's places in a session: a button in the lobby, a strip at a game's end, and its own page."""

from collections.abc import Callable
from functools import cached_property

from dreamgames.app.album import pages
from dreamgames.app.album.books import book_of, books, occasion, places
from dreamgames.app.album.panel import AlbumPage
from dreamgames.app.album.store import AlbumStore
from dreamgames.content.themes import Theme
from dreamgames.render.html import Markup
from dreamgames.tabletop.registry import AnyGame
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted


class AlbumCorner:
    """`visit` is called to have the session show `widget`."""

    def __init__(self, screen: Screen, visit: Callable[[], object]) -> None:
        self._screen, self.store = screen, AlbumStore(screen)
        self.widget, self._news = kit.column(css="hidden"), kit.markup()
        self.button = screen.button("Album", visit, "small to-album")
        self._see = screen.button("See the album", visit, "small")

    @cached_property
    def _page(self) -> AlbumPage:
        page = AlbumPage(self._screen, self.store)
        self.widget.children = [page.widget]
        return page

    def open(self, kind: str, theme: Theme) -> None:
        self._page.open(kind, theme)
        kit.show(self.widget)

    def close(self) -> None:
        if "dg-hidden" not in self.widget._dom_classes:
            self._page.close()
            kit.show(self.widget, False)
            self.count()

    def count(self) -> None:
        found = len(self.store.read().owners().keys() & places().keys())
        self.button.description = f"Album: {counted(found, 'picture')}" if found else "Album"

    def celebrate(self, game: AnyGame, strip: kit.Widget) -> None:
        """Fill `strip` with what a finished game has added, if anything."""
        self.store.collect(game)
        album, book = self.store.read(), books(game.words)[book_of(game.kind, game.theme)]
        wanted = {place.id for place in book.places}
        new = [each for each in album.stickers if each.game == occasion(game) and each.picture in wanted]
        self._news.value = pages.new_pictures(new, book, album.owners()) if new else Markup()
        strip.children = self._news, self._see
        kit.show(strip, new)
