"""What the lobby has been told, and the game that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dreamgames.content.card_pack import CardPack, checked_pack
from dreamgames.engine.chance import checked_seed
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.registry import GAMES, AnyGame, game_named
from dreamgames.tabletop.seats import Bot, Entrant

KINDS = tuple(GAMES)
DEFAULT_PLAYERS: tuple[Entrant, ...] = ("Pink", Bot("greedy", name="Teal"))


def checked_kind(name: object) -> str:
    return game_named(name).kind


@dataclass(frozen=True)
class Setup:
    """A game takes what it needs of `rules` and `cards`."""

    kind: str = KINDS[0]
    players: Sequence[Entrant] = DEFAULT_PLAYERS
    theme: str = "classic"
    seed: int | None = None
    rules: Rules | None = None
    cards: CardPack | None = None

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        checked_rules(self.rules)
        checked_pack(self.cards)

    @classmethod
    def of(cls, game: Game) -> "Setup":
        """For another game like this one, with a new seed."""
        return cls(game.kind, game.seats, game.theme, **game.options)

    def new_game(self) -> AnyGame:
        return GAMES[self.kind].set_up(
            self.players, seed=self.seed, theme=self.theme, rules=self.rules, cards=self.cards
        )
