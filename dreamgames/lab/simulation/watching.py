"""A view that notes what a strategy reads of it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NoReturn

from dreamgames.engine.board import Direction
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.lab.exact.outlook import NotingView, cards_after
from dreamgames.lab.simulation.purity import UnsafeToLookUp

# What a choice can depend on. "new" is whether each direction gives a new card, and "lead" is which of them
# has the more `cards_after`, if either.
Fact = Literal[
    "space", "steps", "new", "spin", "dates", "gifts", "gift count", "hour", "turns", "coin", "place", "lead"
]

_BEHIND_CARDS_AFTER: frozenset[Fact] = frozenset({"hour", "space", "steps", "dates", "gift count"})
_OPTIONS: tuple[Fact, ...] = ("space", "steps", "new")
FACTS_BEHIND: dict[str, tuple[Fact, ...]] = {
    **dict.fromkeys(("options", "clockwise", "counterclockwise"), _OPTIONS),
    **dict.fromkeys(("rules", "players", "phase", "winners", "__class__"), ()),
    **dict.fromkeys(("me", "turn", "place"), ("place",)),
    **dict.fromkeys(("hour", "hours_left"), ("hour",)),
    "position": ("space",),
    "steps": ("steps",),
    "spin": ("spin",),
    "missing": ("dates",),
    "cards": ("dates", "gifts"),
    "turns": ("turns",),
    "coin": ("coin",),
}
_OWN = {"positions": "position", "hands": "cards"}


class FactsRead:
    """The facts read so far, and the reason if something was read that no table holds."""

    def __init__(self) -> None:
        self.facts: set[Fact] = set()
        self.beyond: str | None = None

    def stop(self, reason: str) -> NoReturn:
        self.beyond = self.beyond or reason
        raise UnsafeToLookUp(reason)


class _Cards(tuple[str, ...]):
    """A table knows which cards are held, but not the order they were taken in."""

    reading: FactsRead

    def _in_order(self, *_: object) -> Any:
        self.reading.stop("reads view.cards in order")

    __iter__ = __getitem__ = __reversed__ = __repr__ = __hash__ = __reduce_ex__ = index = _in_order
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _in_order
    __add__ = __radd__ = __mul__ = __rmul__ = _in_order


class _CardsAfter:
    """Stands in for a figure from `cards_after`. Most strategies only compare the two, which is one fact.

    Any other use reads all that is behind the figure. The table then starts again, and gets real numbers.
    It is no float, because a library could read one of those unnoticed.
    """

    def __init__(self, cards: float, reading: FactsRead) -> None:
        self.noted = cards, reading

    def __getattribute__(self, name: str) -> Any:
        cards, reading = object.__getattribute__(self, "noted")
        reading.facts.update(_BEHIND_CARDS_AFTER)
        return getattr(cards, name)


def _noting(operation: str) -> Callable[..., Any]:
    def operate(*operands: Any) -> Any:
        noted = [
            object.__getattribute__(each, "noted") if type(each) is _CardsAfter else None for each in operands
        ]
        _, reading = object.__getattribute__(operands[0], "noted")
        only_compares = operation in _COMPARISONS and all(noted)
        reading.facts.update(["lead"] if only_compares else _BEHIND_CARDS_AFTER)
        numbers = [found[0] if found else each for found, each in zip(noted, operands, strict=True)]
        return getattr(float, operation)(*numbers)

    return operate


_COMPARISONS = ("__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__")
_MACHINERY = ("__new__", "__getattribute__", "__getformat__")
for _name, _member in vars(float).items():
    if _name.startswith("__") and callable(_member) and _name not in _MACHINERY:
        setattr(_CardsAfter, _name, _noting(_name))


class _ByName(Mapping[str, Any]):
    """`view.positions` or `view.hands`, of which a table knows only the player's own."""

    def __init__(self, view: "WatchedView", name: str) -> None:
        self._view, self._name = view, name

    def __getitem__(self, player: str) -> Any:
        view, reading = object.__getattribute__(self._view, "watched")
        reading.facts.add("place")
        if player != view.me:
            reading.stop(f"reads other players' {self._name}")
        return getattr(self._view, _OWN[self._name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._view.players)

    def __len__(self) -> int:
        return len(self._view.players)

    def __repr__(self) -> str:
        return repr(dict(self))


class WatchedView(NotingView):
    def __init__(self, view: DreamDateView, reading: FactsRead) -> None:
        object.__setattr__(self, "watched", (view, reading))

    def cards_after(self, direction: Direction) -> Any:
        view, reading = object.__getattribute__(self, "watched")
        cards = cards_after(view, direction)
        return cards if reading.facts >= _BEHIND_CARDS_AFTER else _CardsAfter(cards, reading)

    def __getattribute__(self, name: str) -> Any:
        view, reading = object.__getattribute__(self, "watched")
        value = getattr(view, name)
        if name in _OWN:
            return _ByName(self, name)
        if name not in FACTS_BEHIND:
            whole = name[0] == "_" or name in ("lot", "any_of", "going", "words_for")
            reading.stop("reads the whole view" if whole else f"reads other players' {name}")
        reading.facts.update(FACTS_BEHIND[name])
        if name == "cards":
            value = _Cards(value)
            value.reading = reading
        return value
