"""Who sits at the table: people and bots, each with a name, a colour and a shape."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import chain, count, islice

from dreamgames.content.looks import Looks, checked_looks
from dreamgames.engine.names import MAX_NAME, check_distinct, checked_name
from dreamgames.errors import SetupError, brief
from dreamgames.lab.bots.strategies import Strategy, strategy_named
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.wording import listed, name_key

BOT_NAMES = ("Pixel", "Gizmo", "Sprocket", "Dot", "Servo", "Widget", "Chip", "Zap")
MOST_SEATS = len(COLOURS)


@dataclass(frozen=True)
class Player:
    """A person with a chosen colour or shape. A plain name does as well."""

    name: str
    _: KW_ONLY
    colour: str | None = None
    shape: str | None = None


@dataclass(frozen=True)
class Bot:
    """A computer player.

    In Dream Date, `strategy` is "random", "greedy", "optimal" or a function from a view to a direction.
    In Heartthrob every bot follows a hidden taste of its own.
    """

    strategy: str | Strategy = "greedy"
    _: KW_ONLY
    name: str | None = None
    colour: str | None = None
    shape: str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.strategy, str):
            strategy_named(self.strategy)
            object.__setattr__(self, "strategy", self.strategy.strip().casefold())
        elif not callable(self.strategy):
            raise SetupError(f"A bot's strategy is a name or a function, not {brief(self.strategy)}.")


@dataclass(frozen=True)
class Seat:
    """`strategy` is None for a person, and `looks` for the pair that comes with the colour."""

    name: str
    colour: str
    shape: str
    strategy: str | Strategy | None = None
    looks: Looks | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "looks", checked_looks(self.looks))

    @property
    def is_bot(self) -> bool:
        return self.strategy is not None


Entrant = str | Player | Bot | Seat


def strategy_label(strategy: str | Strategy) -> str:
    return strategy if isinstance(strategy, str) else getattr(strategy, "__name__", "custom").strip("<>")


def bot_name(
    taken: Collection[str], strategy: str | Strategy = "greedy", *, by_strategy: bool = False
) -> str:
    """
    >>> bot_name(["pixel"]), bot_name(["Greedy bot"], by_strategy=True)
    ('Gizmo', 'Greedy bot 2')
    """
    stem = f"{strategy_label(strategy)[: MAX_NAME - 6].capitalize()} bot"
    options = chain([stem] if by_strategy else BOT_NAMES, (f"{stem} {number}" for number in count(2)))
    return next(name for name in options if name_key(name) not in map(name_key, taken))


def _checked_wish(value: object, known: Collection[str], what: str) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str) or value.strip().casefold() not in known:
        raise SetupError(f"There is no {what} called {brief(value)}. Choose {listed(list(known), 'or')}.")
    return value.strip().casefold()


def _first_free(known: Collection[str], taken: Collection[str | None], *wishes: str | None) -> str:
    return next(look for look in (*wishes, *known) if look and look in known and look not in taken)


def next_seat(
    seats: Collection[Seat],
    name: str = "",
    *,
    colour: str | None = None,
    shape: str | None = None,
    strategy: str | Strategy | None = None,
    looks: Looks | None = None,
) -> Seat:
    """One more seat at a table with room for it. With no name, it is called after its colour.

    Its colour and shape are those it wishes for if free, else what its name suggests, else the first free.

    >>> next_seat([Seat("Al", "pink", "heart")], "Gold", colour="pink")
    Seat(name='Gold', colour='gold', shape='star', strategy=None)
    """
    colour = _first_free(COLOURS, [seat.colour for seat in seats], colour, name.casefold())
    shape = _first_free(SHAPES, [seat.shape for seat in seats], shape, name.casefold())
    return Seat(name or colour.capitalize(), colour, shape, strategy, looks)


def _share_out(
    wishes: Sequence[object], hints: Sequence[str], known: Collection[str], what: str
) -> list[str]:
    """As `next_seat` does, but every wish comes before any name, and two cannot wish for the same."""
    given = [_checked_wish(wish, known, what) for wish in wishes]
    for look in filter(None, given):
        if given.count(look) > 1:
            raise SetupError(f"Two players have the {what} {look}. Give each a different {what}.")
    for index, hint in enumerate(hints):
        if given[index] is None and hint in known and hint not in given:
            given[index] = hint
    shared: list[str] = []
    for wish in given:
        shared.append(wish or _first_free(known, [*given, *shared]))
    return shared


def seats_for(
    players: Iterable[Entrant], table: str, fewest: int, most: int, *, bots_by_strategy: bool = False
) -> tuple[Seat, ...]:
    """Seat everyone at once. `table` is what an error calls the place, such as a game's name."""
    if isinstance(players, str | bytes | Mapping) or not isinstance(players, Iterable):
        raise SetupError(f'Give the players as a list, such as ["Pink", "Teal"], not {brief(players)}.')
    entered = list(islice(players, 100))
    if not fewest <= len(entered) <= most:
        raise SetupError(f"{table} is for {fewest} to {most} players, not {len(entered)}.")
    entrants = [each if isinstance(each, Player | Bot | Seat) else Player(each) for each in entered]
    names = ["" if isinstance(e, Bot) and e.name is None else checked_name(e.name) for e in entrants]
    for index, entrant in enumerate(entrants):
        if isinstance(entrant, Bot) and not names[index]:
            names[index] = bot_name(names, entrant.strategy, by_strategy=bots_by_strategy)
    check_distinct(names)
    hints = [name.casefold() for name in names]
    colours = _share_out([each.colour for each in entrants], hints, COLOURS, "colour")
    shapes = _share_out([each.shape for each in entrants], hints, SHAPES, "shape")
    return tuple(
        Seat(name, colour, shape, getattr(entrant, "strategy", None), getattr(entrant, "looks", None))
        for name, colour, shape, entrant in zip(names, colours, shapes, entrants, strict=True)
    )
