"""What both games have at the table: seats, a theme, the evening's tally, saving, and people watching."""

import secrets
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable

from dreamgames.content.themes import theme_named
from dreamgames.engine.chance import checked_seed
from dreamgames.engine.names import seat_of
from dreamgames.storage.files import FilePath
from dreamgames.table.seats import Seat


class Game(ABC):
    # "dream-date" or "heartthrob", as in saves and `play`.
    kind: str

    def __init__(self, seats: tuple[Seat, ...], seed: int | None, theme: str) -> None:
        self.seats = seats
        self.words = theme_named(theme)
        self._seed = checked_seed(seed)
        # Tells a game from its copies' rivals, so that pooled results count it once.
        self.id = secrets.token_hex(5)
        self.earlier_wins: dict[str, int] = {}
        self._watchers: list[Callable[[], None]] = []

    @property
    def players(self) -> list[str]:
        """The names, in the order entered."""
        return [seat.name for seat in self.seats]

    @property
    def theme(self) -> str:
        return self.words.name

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def tally(self) -> dict[str, int]:
        """The evening's wins, this game included once it is over. A shared win counts for each winner."""
        wins = Counter(dict.fromkeys(self.players, 0) | self.earlier_wins)
        wins.update(self._wins_here())
        return dict(wins)

    @property
    @abstractmethod
    def title(self) -> str:
        """The game's name in its theme."""

    @property
    @abstractmethod
    def phase(self) -> str: ...

    @property
    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @property
    @abstractmethod
    def winners(self) -> list[str]: ...

    @abstractmethod
    def _wins_here(self) -> Iterable[str]:
        """A name for each win at this table."""

    @abstractmethod
    def summary(self) -> str:
        """Where the game stands, in sentences that hold no secret."""

    @abstractmethod
    def picture(self) -> str:
        """The table as an SVG document that holds no secret."""

    def seat_of(self, name: str) -> int:
        return seat_of(self.players, name)

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every action, until the function returned is called."""
        self._watchers.append(watcher)

        def stop() -> None:
            self._watchers = [each for each in self._watchers if each is not watcher]

        return stop

    def _changed(self) -> None:
        for watcher in list(self._watchers):
            watcher()

    def save(self, path: FilePath) -> None:
        """Write the whole game to a JSON file, for `dreamgames.load`."""
        from dreamgames.table import saves

        saves.save(self, path)

    def resume_code(self) -> str:
        """A code for `dreamgames.resume` or the lobby. It leaves out Heartthrob sheets not yet revealed."""
        from dreamgames.table import resume_codes

        return resume_codes.code_of(self)

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def _repr_html_(self) -> str:
        from html import escape

        from dreamgames.render.svg import image

        return (
            '<figure class="tex2jax_ignore mathjax_ignore" style="margin:0;max-width:640px">'
            f"{image(self.picture(), f'The {self.title} table')}"
            f"<figcaption>{escape(self.summary())}</figcaption></figure>"
        )
