"""What every game is at the table: seats, a theme, the evening's tally, its history, and people watching."""

import secrets
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import Theme, theme_named
from dreamgames.engine import chance
from dreamgames.engine.names import checked_name, seat_of
from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError, SaveError, brief
from dreamgames.storage import files
from dreamgames.tabletop.action_codec import ActionCodec
from dreamgames.tabletop.seats import Entrant, Seat, seats_for

if TYPE_CHECKING:
    from dreamgames.tabletop.save_format import Record


def _new_id() -> str:
    return secrets.token_hex(5)


class Game(ABC):
    # As in saves and `play`, such as "dream-date".
    kind: ClassVar[str]
    # In any theme, for messages about a set-up.
    name: ClassVar[str]
    # What a resume code holds in place of `kind`.
    code_number: ClassVar[int]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    # Whether a bot's `strategy` makes any difference.
    bots_have_strategies: ClassVar[bool]
    codec: ClassVar[ActionCodec[Any, Any]]
    # Whether it came from a save or a code.
    reopened = False

    def __init__(
        self, players: Iterable[Entrant], seed: int | None, theme: str, rules: Rules | None = None
    ) -> None:
        self.seats = self.seats_for(players, fewest=self.fewest_players(rules), theme=theme)
        self.words = theme_named(theme)
        self._seed = chance.checked_seed(seed)
        # Pooled results count a game once, however many saves of it come in.
        self.id = _new_id()
        self.earlier_wins: dict[str, int] = {}
        # How a panel shows this game, where that is not the usual way.
        self.settings: dict[str, bool | float] = {}
        self._watchers: list[Callable[[], None]] = []

    @classmethod
    def fewest_players(cls, rules: Rules | None) -> int:
        return cls.min_players

    @classmethod
    def seats_for(
        cls, players: Iterable[Entrant], *, fewest: int | None = None, theme: str = "classic"
    ) -> tuple[Seat, ...]:
        """`fewest` is for a table that is still filling."""
        fewest = cls.min_players if fewest is None else fewest
        title = cls.title_in(theme_named(theme))
        return seats_for(players, title, fewest, cls.max_players, bots_by_strategy=cls.bots_have_strategies)

    @classmethod
    @abstractmethod
    def set_up(
        cls,
        players: Iterable[Entrant],
        *,
        seed: int | None,
        theme: str,
        rules: Rules | None,
        cards: CardPack | None,
    ) -> Self:
        """A new game, which takes what it needs of `rules` and `cards`."""

    @property
    @abstractmethod
    def options(self) -> dict[str, Any]:
        """This game's `rules` or `cards`, as `set_up` takes them."""

    @staticmethod
    @abstractmethod
    def title_in(theme: Theme) -> str: ...

    @property
    def title(self) -> str:
        """The game's name in its theme."""
        return self.title_in(self.words)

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
    def state(self) -> Any:
        """The engine's state, secrets and all."""

    @property
    @abstractmethod
    def phase(self) -> str:
        """Every game ends in "over"."""

    @property
    @abstractmethod
    def stage(self) -> str:
        """How far an unfinished game has got, in a word or two."""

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

    @abstractmethod
    def view(self, name: str) -> object:
        """What one player may see."""

    @abstractmethod
    def act(self, action: Any) -> None: ...

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def play_bots(self) -> None: ...

    @abstractmethod
    def play_again(self) -> Self:
        """The game that follows this finished one. It may be the same object."""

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

    # Copies

    def __getstate__(self) -> dict[str, Any]:
        """No panel follows a copy."""
        return {**vars(self), "_watchers": []}

    def __copy__(self) -> Self:
        return self.copy()

    def copy(self, seed: int | None = None) -> Self:
        """An independent game. With a seed, it has the same past and a new future."""
        twin = object.__new__(type(self))
        # Whatever a game holds in its lists and dicts is immutable.
        for name, value in self.__getstate__().items():
            setattr(twin, name, value.copy() if isinstance(value, list | dict) else value)
        if seed is not None:
            twin._seed, twin.id = chance.checked_seed(seed), _new_id()
            twin._use_seeds(chance.past_after(self.state.past, self.seed, self._draws_used()))
        return twin

    def become(self, other: "Game") -> None:
        """Jump to where another game of the same kind stands."""
        vars(self).update(vars(other.copy()), _watchers=self._watchers)
        self._changed()

    @abstractmethod
    def _draws_used(self) -> dict[str, int]: ...

    @abstractmethod
    def _use_seeds(self, past: chance.Past) -> None:
        """Take chance from `past` as far as that goes, and then from `seed`."""

    # Saving

    @abstractmethod
    def _actions(self, for_page: bool) -> Sequence[object]: ...

    @abstractmethod
    def _details(self, for_code: bool) -> dict[str, Any]:
        """This game's own fields of a record."""

    @classmethod
    @abstractmethod
    def _begin(cls, record: "Record", players: Sequence[Entrant]) -> Self:
        """The record's game before any action."""

    def _finish_loading(self, record: "Record") -> None:  # noqa: B027
        """Called once the record's actions have been played."""

    def action_lines(self, *, for_page: bool = False) -> list[str]:
        """What has been played. `for_page` leaves out what is still a secret from other players."""
        return [self.codec.write(action) for action in self._actions(for_page)]

    def play_lines(self, lines: Iterable[str]) -> None:
        for number, line in enumerate(lines, 1):
            try:
                self.act(self.codec.read(line, self.state))
            except DreamGamesError as problem:
                raise SaveError(f"Action {number}, {brief(line)}, cannot be played. {problem}") from None

    def record(self, *, for_page: bool = False) -> "Record":
        from dreamgames.tabletop.save_format import new_record, saved_seat

        return new_record(
            {
                "game": self.kind,
                "id": self.id,
                "seed": self.seed,
                "theme": self.theme,
                "seats": [saved_seat(seat) for seat in self.seats],
                "tally": {name: wins for name, wins in self.earlier_wins.items() if wins},
                "settings": self.settings,
                "past": [{"seed": seed, "used": dict(used)} for seed, used in self.state.past],
                "actions": self.action_lines(for_page=for_page),
                **self._details(for_code=False),
            }
        )

    @classmethod
    def from_record(cls, record: "Record", players: Sequence[Entrant]) -> Self:
        game = cls._begin(record, players)
        game.id, game.settings, game.reopened = record.id, dict(record.settings), True
        game.earlier_wins = {checked_name(name): wins for name, wins in record.tally.items()}
        game._use_seeds(
            tuple(chance.EarlierSeed(each.seed, tuple(each.used.items())) for each in record.past)
        )
        game.play_lines(record.actions)
        game._finish_loading(record)
        return game

    def save_text(self, *, for_page: bool = False) -> str:
        from dreamgames.tabletop.save_format import text_of

        return text_of(self.record(for_page=for_page))

    def save(self, path: files.FilePath) -> None:
        """Write the whole game to a JSON file, for `dreamgames.load`."""
        files.write_atomically(path, self.save_text(), SaveError)

    def resume_code(self, *, with_sheets: bool = False) -> str:
        """A code for `dreamgames.resume` or the lobby.

        It holds a round's sheets only once all are in, unless it is asked for `with_sheets`.
        """
        from dreamgames.tabletop.code_format import code_of

        record = self.record(for_page=not with_sheets)
        return code_of(record, self.code_number, self.codec, self._details(for_code=True))

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def _repr_html_(self) -> str:
        from dreamgames.render.html import NO_MATHS, tag
        from dreamgames.render.svg import image

        picture, caption = image(self.picture(), f"The {self.title} table"), tag("figcaption", self.summary())
        return str(tag("figure", picture, caption, css=NO_MATHS, style="margin:0;max-width:640px"))
