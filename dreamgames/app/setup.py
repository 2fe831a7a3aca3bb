"""What the lobby has been told, and the game that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dreamgames.content.card_pack import CardPack, checked_pack
from dreamgames.engine.chance import checked_seed
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import SetupError, brief
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.seats import Bot, Entrant

KINDS = (DreamDate.kind, Heartthrob.kind)
DEFAULT_PLAYERS: tuple[Entrant, ...] = ("Pink", Bot("greedy", name="Teal"))


def checked_kind(name: object) -> str:
    letters = "".join(filter(str.isalpha, name.casefold())) if isinstance(name, str) else None
    for kind in KINDS:
        if letters == kind.replace("-", ""):
            return kind
    raise SetupError(f'There is no game called {brief(name)}. Choose "dream-date" or "heartthrob".')


@dataclass(frozen=True)
class Setup:
    """`rules` are for Dream Date, and `cards` for Heartthrob."""

    kind: str = DreamDate.kind
    players: Sequence[Entrant] = DEFAULT_PLAYERS
    theme: str = "classic"
    seed: int | None = None
    rules: Rules | None = None
    cards: CardPack | None = None

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        checked_rules(self.rules)
        checked_pack(self.cards)

    def new_game(self) -> DreamDate | Heartthrob:
        if self.kind == DreamDate.kind:
            return DreamDate(self.players, rules=self.rules, seed=self.seed, theme=self.theme)
        return Heartthrob(self.players, seed=self.seed, theme=self.theme, cards=self.cards)
