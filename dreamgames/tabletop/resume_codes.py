"""Opening a resume code."""

from dreamgames.errors import SaveError, brief
from dreamgames.storage import codes
from dreamgames.tabletop import code_format
from dreamgames.tabletop.registry import GAMES, AnyGame
from dreamgames.tabletop.save_format import SAVE, Record
from dreamgames.tabletop.saves import Strategies, checked_game, checked_record

VERSION = SAVE.version


def record_in(code: str) -> Record:
    if not isinstance(code, str):
        raise SaveError(f"A resume code is text, not {brief(code)}.")
    _, payload = codes.decode(code, "G", VERSION)
    games = {game.code_number: (game.kind, game.codec) for game in GAMES.values()}
    try:
        fields = code_format.fields_in(payload, games)
    except (TypeError, ValueError, LookupError):
        raise SaveError("This resume code is damaged inside.") from None
    return checked_record(fields, "This resume code")


def resume(code: str, *, strategies: Strategies | None = None) -> AnyGame:
    """The game in a resume code. `strategies` is as for `load`."""
    return checked_game(record_in(code), "This resume code", strategies)
