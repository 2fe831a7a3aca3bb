"""The games that there are, by kind."""

from dreamgames.errors import SetupError, brief
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.wording import listed

AnyGame = DreamDate | Heartthrob
# In the lobby's order.
GAMES: dict[str, type[AnyGame]] = {DreamDate.kind: DreamDate, Heartthrob.kind: Heartthrob}


def game_named(name: object) -> type[AnyGame]:
    """
    >>> game_named("Dream Date").kind
    'dream-date'
    """
    letters = "".join(filter(str.isalpha, name.casefold())) if isinstance(name, str) else None
    for kind, game in GAMES.items():
        if letters == kind.replace("-", ""):
            return game
    kinds = listed([f'"{kind}"' for kind in GAMES], "or")
    raise SetupError(f"There is no game called {brief(name)}. Choose {kinds}.")
