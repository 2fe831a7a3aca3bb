"""Resume codes: a record with everything left out that the seed or the classic rules can supply."""

import re
from typing import Any

from dreamgames.engine.rules import changes_in
from dreamgames.errors import SaveError, brief
from dreamgames.storage import codes
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.game import Game
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.save_format import MAX_ACTIONS, Record, Strategies, record_of
from dreamgames.table.saves import checked_game, checked_record

VERSION = 1
# A code stores places in these lists, so they only ever grow at the end.
_GAMES = ("dream-date", "heartthrob")
_THEMES = ("classic", "friends")
_COLOURS = ("pink", "teal", "gold", "violet", "blue", "orange", "green", "red")
_SHAPES = ("heart", "star", "diamond", "moon", "circle", "triangle", "square", "bolt")
_LETTERS = {
    "spin": "s",
    "move clockwise": "c",
    "move counterclockwise": "w",
    "next round": "n",
    "next game": "g",
}
_LINES = {letter: line for line, letter in _LETTERS.items()}


def _short(line: str) -> str:
    verb, *rest = line.split()
    if verb == "real":
        return f"r{'.'.join(rest)}".replace("clock", "0")
    if verb == "sheet":
        # The dash among the guesses already says whose sheet it is.
        return rest[1] + rest[2]
    return _LETTERS["spin" if verb == "spin" else line]


def _long(token: str) -> str:
    if token in _LINES:
        return _LINES[token]
    if token.startswith("r"):
        return " ".join(["real", *("clock" if face == "0" else face for face in token[1:].split("."))])
    return f"sheet {token.find('-') - 1} {token[0]} {token[1:]}"


def code_of(game: Game) -> str:
    record = record_of(game, for_page=True)
    extras = record.model_dump(include={"tally", "first", "cards", "revealed"})
    extras["rules"] = changes_in(game.rules) if isinstance(game, DreamDate) else None
    seats = [
        [s.name, _COLOURS.index(s.colour), _SHAPES.index(s.shape), *filter(None, [s.bot])]
        for s in record.seats
    ]
    actions = "".join(map(_short, record.actions))
    head = [_GAMES.index(record.game), _THEMES.index(record.theme), record.id, record.seed]
    return codes.encode(
        "G", VERSION, [*head, seats, actions, {key: value for key, value in extras.items() if value}]
    )


def _fields(payload: Any) -> dict[str, Any]:
    game, theme, game_id, seed, seats, actions, extras = payload
    if len(actions) > MAX_ACTIONS * 10:
        raise ValueError
    tokens = re.findall(rf"r[\d.]+|[\d-]{{{len(seats) + 1}}}|.", actions)
    return {
        "tally": {},
        **extras,
        "game": _GAMES[game],
        "theme": _THEMES[theme],
        "id": game_id,
        "seed": seed,
        "seats": [
            {
                "name": name,
                "colour": _COLOURS[colour],
                "shape": _SHAPES[shape],
                "bot": bot[0] if bot else None,
            }
            for name, colour, shape, *bot in seats
        ],
        "actions": [_long(token) for token in tokens],
    }


def record_in(code: str) -> Record:
    if not isinstance(code, str):
        raise SaveError(f"A resume code is text, not {brief(code)}.")
    _, payload = codes.decode(code, "G", VERSION)
    try:
        fields = _fields(payload)
    except (TypeError, ValueError, LookupError):
        raise SaveError("This resume code is damaged inside.") from None
    return checked_record(fields, "This resume code")


def resume(code: str, *, strategies: Strategies | None = None) -> DreamDate | Heartthrob:
    """The game in a resume code. `strategies` is as for `load`."""
    return checked_game(record_in(code), "This resume code", strategies)
