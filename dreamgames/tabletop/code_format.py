"""A record as a resume code, without whatever the seed or the classic rules can supply."""

from collections.abc import Mapping
from typing import Any

from dreamgames.storage import codes
from dreamgames.tabletop.action_codec import ActionCodec
from dreamgames.tabletop.save_format import MAX_ACTIONS, Record

# A code stores places in these lists, so they only ever grow at the end.
_THEMES = ("classic", "friends")
_COLOURS = ("pink", "teal", "gold", "violet", "blue", "orange", "green", "red")
_SHAPES = ("heart", "star", "diamond", "moon", "circle", "triangle", "square", "bolt")


def code_of(
    record: Record, game_number: int, codec: ActionCodec[Any, Any], details: Mapping[str, Any]
) -> str:
    """`details` are the game's own fields that a code needs."""
    extras = {**record.model_dump(include={"tally", "past", "settings"}), **details}
    extras["looks"] = {str(place): seat.looks for place, seat in enumerate(record.seats) if seat.looks}
    seats = [
        [seat.name, _COLOURS.index(seat.colour), _SHAPES.index(seat.shape), *filter(None, [seat.bot])]
        for seat in record.seats
    ]
    actions = "".join(map(codec.shorten, record.actions))
    head = [game_number, _THEMES.index(record.theme), record.id, record.seed]
    needed = {key: value for key, value in extras.items() if value}
    return codes.encode("G", record.version, [*head, seats, actions, needed])


def _seat(name: str, colour: int, shape: int, bot: str | None = None) -> dict[str, Any]:
    return {"name": name, "colour": _COLOURS[colour], "shape": _SHAPES[shape], "bot": bot}


def fields_in(payload: Any, games: Mapping[int, tuple[str, ActionCodec[Any, Any]]]) -> dict[str, Any]:
    """A record's fields, not yet checked. `games` has the kind and the codec for each game's number."""
    game_number, theme, game_id, seed, seats, actions, extras = payload
    if len(actions) > MAX_ACTIONS * 10:
        raise ValueError
    kind, codec = games[game_number]
    extras = {**extras}
    looks = {**extras.pop("looks", {})}
    return {
        "tally": {},
        **extras,
        "game": kind,
        "theme": _THEMES[theme],
        "id": game_id,
        "seed": seed,
        "seats": [_seat(*seat) | {"looks": looks.get(str(place))} for place, seat in enumerate(seats)],
        "actions": codec.expand(actions, len(seats)),
    }
