"""The album's page: choose a book and a collector, print it, and take it away or add another."""

import ipywidgets

from dreamgames.app.album import pages
from dreamgames.app.album.books import CARDS, book_of, books
from dreamgames.app.album.stickers import ALBUM, album_text, read_album
from dreamgames.app.album.store import FILE_NAME, AlbumStore
from dreamgames.content.themes import THEMES, Theme
from dreamgames.games.keepsake import file_name
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen


class AlbumPage:
    def __init__(self, screen: Screen, store: AlbumStore) -> None:
        self._screen, self._store = screen, store
        self._theme, self._drawing = THEMES["classic"], False
        titles = {name: book.title for name, book in books(self._theme).items()}
        self._book = ButtonGroup(screen, "Book", titles, CARDS, lambda _: self._draw(), "small-choice")
        self._whose = kit.field(ipywidgets.Dropdown(description="Whose"), "inline whose-album")
        screen.observe(self._whose, lambda _: self._draw())
        self._take = screen.switch("Print or share", lambda _: self._draw())
        self._title, self._spread, self._files = kit.markup(css="grow"), kit.markup(), kit.markup()
        add = screen.upload_button(
            "Add an album file", self._merge, accept=".json", limit=ALBUM.max_bytes, multiple=True
        )
        self._sharing = kit.row(self._files, add, css="card")
        head = kit.row(self._title, self._book.widget, self._whose, self._take, css="album-head")
        self.widget = kit.column(head, self._sharing, self._spread)

    def open(self, kind: str, theme: Theme) -> None:
        self._theme, self._take.on = theme, False
        self._book.set(book_of(kind, theme.name))
        self._draw()

    def close(self) -> None:
        """Its pictures would weigh on every reload."""
        self._spread.value = self._files.value = ""

    def _list_collectors(self, names: list[str]) -> str:
        chosen, self._drawing = self._whose.value, True
        self._whose.options = [("Everyone’s", ""), *((name, name) for name in names)]
        self._whose.value, self._drawing = chosen if chosen in names else "", False
        kit.show(self._whose, names[1:])
        return str(self._whose.value)

    def _draw(self) -> None:
        if self._drawing:
            return
        album = self._store.read()
        who = self._list_collectors(album.collectors())
        owners, shelf = album.owners(who), books(self._theme)
        for name, button in self._book.buttons.items():
            each = shelf[name]
            button.description = f"{each.title} {pages.filled(each, owners)}/{len(each.places)}"
            button.tooltip = f"Book: {button.description}"
        book, title = shelf[self._book.value], f"{who}’s album" if who else "Our album"
        self._title.value = tag("h2", title)
        self._spread.value = pages.spread(book, owners, album.stickers[-1].game if owners else "")
        kit.show(self._sharing, self._take.on)
        self._files.value = ""
        if self._take.on:
            page = kit.printable(
                "this book", file_name(book.title, title), pages.printed(book, owners, title)
            )
            file = kit.download("Download the album file", FILE_NAME, album_text(album.stickers))
            self._files.value = tag("div", page, file, css="dg-printable")

    def _merge(self, data: bytes, name: str) -> None:
        stickers, album = read_album(data, name), self._store.read()
        if added := {each.picture for each in stickers} - album.owners().keys():
            words = f"Pictures added from {name}: {len(added)}."
        elif all(map(album.has, stickers)):
            words = f"The album has all of {name} already."
        else:
            words = f"The album had every picture in {name}, and now shows who else found them."
        self._store.add(stickers)
        self._draw()
        self._screen.notify(words, "info")
