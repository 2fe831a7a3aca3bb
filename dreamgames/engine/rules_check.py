"""The limits on Dream Date's rules. Each check returns its value in the one spelling the engine uses."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Real

from dreamgames.engine.spinners import CLOCK, Face, Spinners, tick_chances, turns_to_gain_each_hour
from dreamgames.errors import SettingError, brief
from dreamgames.wording import showable, tidy

HOUSE = "house"
MAX_HOURS = 24
MIN_FACES, MAX_FACES = 2, 24
MAX_NUMBER = 20
MAX_SPACES = 60
MAX_GIFTS, MAX_DATES = 4, 8
MAX_KIND = 24
MAX_MEAN_TURNS = 2000
# For each key, the rulebook's value and then the variant's.
VARIANTS = {"moves": ("sum", "pick"), "goal": ("most", "together")}


def whole_number(value: object) -> int | None:
    """3, 3.0 and " 3 " are all 3. Anything else, True included, is None."""
    if isinstance(value, str):
        typed = re.fullmatch(r"([+-]?\d{1,9})([.,]0*)?", value.strip())
        return int(typed[1]) if typed else None
    if not isinstance(value, Real) or isinstance(value, bool) or value < -1e9 or not value < 1e9:
        return None
    return int(float(value)) if value % 1 == 0 else None


def face_of(value: object) -> Face | None:
    if isinstance(value, str) and tidy(value).casefold() == CLOCK:
        return CLOCK
    return whole_number(value)


def _items(value: object, key: str, most: int, what: str, part: str = "") -> list[object]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise SettingError(key, f"expected a list of {what} in square brackets, not {brief(value)}.", part)
    items = list(islice(value, most + 1))
    if len(items) > most:
        raise SettingError(key, f"too many {what}; the limit is {most}.", part)
    return items


def checked_hours(value: object) -> int:
    hours = whole_number(value)
    if hours is None or not 1 <= hours <= MAX_HOURS:
        raise SettingError("hours", f"expected a whole number from 1 to {MAX_HOURS}, not {brief(value)}.")
    return hours


def checked_variant(key: str, value: object) -> str:
    word = tidy(value).casefold() if isinstance(value, str) else None
    if word is None or word not in VARIANTS[key]:
        usual, variant = VARIANTS[key]
        raise SettingError(key, f'expected "{usual}" or "{variant}", not {brief(value)}.')
    return word


def _checked_spinner(value: object, place: str) -> tuple[Face, ...]:
    faces: list[Face] = []
    for index, item in enumerate(_items(value, "spinners", MAX_FACES, "faces", place), 1):
        face = face_of(item)
        if face is None or (face != CLOCK and not 1 <= face <= MAX_NUMBER):
            raise SettingError(
                "spinners",
                f'expected a whole number from 1 to {MAX_NUMBER} or "clock", not {brief(item)}.',
                f"{place}, face {index}",
            )
        faces.append(face)
    if len(faces) < MIN_FACES:
        raise SettingError(
            "spinners", f"a spinner needs at least {MIN_FACES} faces, and this has {len(faces)}.", place
        )
    return tuple(faces)


def checked_spinners(value: object) -> Spinners:
    spinners = _items(value, "spinners", MAX_FACES * 2, "spinners")
    if len(spinners) != 2:
        raise SettingError("spinners", f"expected two lists of faces, but found {len(spinners)} items.")
    return (
        _checked_spinner(spinners[0], "first spinner"),
        _checked_spinner(spinners[1], "second spinner"),
    )


def _checked_path(value: object, path: str, most_kinds: int, noun: str) -> tuple[str, ...]:
    spaces = []
    for index, item in enumerate(_items(value, path, MAX_SPACES, "spaces"), 1):
        place = f"item {index}"
        if not isinstance(item, str):
            raise SettingError(
                path, f'expected a name in quotes, or "" for a plain space, not {brief(item)}.', place
            )
        kind = tidy(item).lower()
        if len(kind) > MAX_KIND:
            raise SettingError(path, f"{brief(kind)} is too long; the limit is {MAX_KIND} characters.", place)
        if not showable(kind):
            raise SettingError(path, f"{brief(kind)} holds a control character.", place)
        if kind == HOUSE and (path, index) != ("ring", 1):
            raise SettingError(path, '"house" belongs only at the start of the ring.', place)
        spaces.append(kind)
    if len(kinds := kinds_on(spaces)) > most_kinds:
        raise SettingError(
            path, f"{len(kinds)} kinds of {noun} ({', '.join(kinds)}); the limit is {most_kinds}."
        )
    return tuple(spaces)


def kinds_on(spaces: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind for kind in spaces if kind not in ("", HOUSE)))


def checked_paths(locket: object, ring: object) -> tuple[tuple[str, ...], tuple[str, ...]]:
    inner = _checked_path(locket, "locket", MAX_GIFTS, "gift")
    outer = _checked_path(ring, "ring", MAX_DATES, "date")
    if outer[:1] != (HOUSE,):
        raise SettingError("ring", 'the ring must start with "house".', "item 1")
    for kind in kinds_on(outer):
        if kind in inner:
            raise SettingError(
                "ring", f"{kind!r} is in the locket too. A kind is a gift or a date, never both."
            )
    return inner, outer


def gifts_ahead(distances: Collection[int], locket: Sequence[str], space: int) -> set[str]:
    """The gifts that some run of spins can still land on, from that space of the locket."""
    reached = {space}
    for later in range(space + 1, len(locket) + 1):
        if any(later - steps in reached for steps in distances):
            reached.add(later)
    return {locket[each - 1] for each in reached - {space}} - {""}


def check_collectable(distances: Collection[int], locket: Sequence[str], ring: Sequence[str]) -> None:
    if not (kinds := kinds_on([*locket, *ring])):
        raise SettingError("goal", '"together" needs a board with a card to collect, and this has none.')
    in_reach = {*gifts_ahead(distances, locket, 0), *ring[:: math.gcd(len(ring), *distances)]}
    for kind in kinds:
        if kind not in in_reach:
            raise SettingError(
                "goal", f'"together" needs every kind of card, but these spinners never land on {kind!r}.'
            )


def check_midnight(spinners: Spinners, hours: int) -> None:
    if tick_chances(spinners)[0] == 0:
        raise SettingError(
            "spinners", "the clock never reaches midnight, because no spin shows one clock and one number."
        )
    mean = sum(turns_to_gain_each_hour(spinners, hours))
    if mean > MAX_MEAN_TURNS:
        raise SettingError(
            "spinners",
            f"the clock would need {float(mean):,.6g} turns on average to reach midnight, and the "
            f"limit is {MAX_MEAN_TURNS:,}. Use fewer hours, or make one clock likelier than two.",
        )
