"""The chance of every hand that a player can hold at midnight."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dreamgames.errors import brief
from dreamgames.lab.exact import observations
from dreamgames.lab.exact.chance_table import ChanceTable, NotInTableError
from dreamgames.lab.exact.conditions import never_happens, those_where
from dreamgames.render.numbers import percent
from dreamgames.wording import counted, listed, tidy

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Hand = frozenset[str]
_EXAMPLE = 'lambda hand: {"perfume", "candy"} <= hand'
_SHOWN = 12
# The columns beside the kinds, in this table and in a simulation's.
_OTHER_COLUMNS = ("game", "place", "cards", "won", "chance")


def column_names(kinds: Sequence[str]) -> dict[str, str]:
    """Each kind's column. House rules may call a date "cards" or "game", and it must not replace that one."""
    names = {}
    for kind in kinds:
        name = kind
        while name in _OTHER_COLUMNS or (name != kind and name in kinds):
            name += " card"
        names[kind] = name
    return names


class HandChances(Mapping[Hand, float]):
    """A read-only dictionary from each set of kinds to its chance, likeliest first."""

    title = "Hands at midnight"

    def __init__(self, chances: Mapping[Hand, float], kinds: Sequence[str], place: int, note: str) -> None:
        self._chances = dict(sorted(chances.items(), key=lambda item: -item[1]))
        self.kinds, self._place, self.note = tuple(kinds), place, note

    def __getitem__(self, hand: Any) -> float:
        return self._chances[self._hand(hand)]

    def __iter__(self) -> Iterator[Hand]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def _hand(self, typed: object) -> Hand:
        kinds = typed if isinstance(typed, set | frozenset | list | tuple) else [typed]
        hand = frozenset(tidy(str(kind)).lower() for kind in kinds)
        if unknown := sorted(hand.difference(self.kinds)):
            raise NotInTableError(f"No card is called {brief(unknown[0])}. {self._kinds_sentence}")
        return hand

    @property
    def _kinds_sentence(self) -> str:
        return f"The cards are {listed(self.kinds)}." if self.kinds else "This board has none."

    def chance(self, event: Callable[[Hand], Any], given: Callable[[Hand], Any] | None = None) -> float:
        """The chance that a function of the hand, which is a set of kinds, is True."""
        possible = [hand for hand, chance in self._chances.items() if chance]
        if given is not None and not (possible := those_where(given, possible, _EXAMPLE)):
            raise never_happens()
        favourable = those_where(event, possible, _EXAMPLE)
        return self._total(favourable) / self._total(possible)

    def _total(self, hands: list[Hand]) -> float:
        return math.fsum(self._chances[hand] for hand in hands)

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each hand: how many `cards`, True or False for each kind, and its `chance`."""
        import pandas as pd

        held = {name: [kind in hand for hand in self] for kind, name in column_names(self.kinds).items()}
        return pd.DataFrame({"cards": list(map(len, self)), **held, "chance": list(self._chances.values())})

    def plot(self, *observed: object, ax: "Axes | None" = None, **labelled: object) -> "Figure":
        """The likeliest hands, with dots for each simulation or list of hands."""
        ax, sources = observations.named(ax, observed, labelled)
        table = self._likeliest()
        series = [(name, self._shares(source, table)) for name, source in sources]
        return table.chart(ax, series)

    def _shares(self, source: object, shown: Mapping[Hand, object]) -> dict[Hand, float]:
        if observations.is_simulation(source):
            shares = observations.hands(self._place, source)
            return {hand: shares.get(hand, 0) for hand in shown}
        hands = list(map(self._hand, observations.listed_observations(source)))
        return {hand: hands.count(hand) / len(hands) for hand in shown}

    def _likeliest(self) -> ChanceTable[Hand]:
        possible = [hand for hand, chance in self._chances.items() if chance]
        shown, rest = possible[:_SHOWN], possible[_SHOWN:]
        others = f" The other {counted(len(rest), 'hand')}: {percent(self._total(rest))}." if rest else ""
        return ChanceTable(
            {hand: self._chances[hand] for hand in shown},
            title="The likeliest hands at midnight" if rest else self.title,
            heading="Hand",
            labels=list(map(self._label, shown)),
            note=self.note + others,
        )

    def _label(self, hand: Hand) -> str:
        held = [kind for kind in self.kinds if kind in hand]
        lacking = [kind for kind in self.kinds if kind not in hand]
        if not held or not lacking:
            return "every card" if held else "no cards"
        return ", ".join(held) if len(held) <= len(lacking) else f"all but {', '.join(lacking)}"

    def __repr__(self) -> str:
        return repr(self._likeliest())

    def _repr_html_(self) -> str:
        return self._likeliest()._repr_html_()
