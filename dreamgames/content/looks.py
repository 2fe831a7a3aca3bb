"""What a Dream Date figure can look like. Saves hold these words, so none is ever renamed."""

import random
from collections.abc import Collection, Mapping
from typing import NamedTuple

from dreamgames.errors import SetupError, brief
from dreamgames.wording import listed

SKINS = {
    "fair": "#ffe0cc", "peach": "#fbcfa8", "honey": "#eebb88", "tan": "#d79c68", "brown": "#b5774b",
    "deep": "#96603f", "ebony": "#7d4e36",
}  # fmt: skip
HAIRS = {
    "black": "#352a45", "dark": "#54332a", "chestnut": "#8d5130", "ginger": "#e06a2c", "sandy": "#ecc063",
    "silver": "#d9dbe6", "pink": "#ff8fbd", "blue": "#5b9cf0",
}  # fmt: skip
STYLES = (
    *("crop", "swoop", "spikes", "curls", "mop", "bob"),
    *("waves", "cloud", "buns", "bunches", "plaits", "headscarf"),
)


class FigureLook(NamedTuple):
    skin: str
    hair: str
    style: str
    clothes: str = "trousers"
    detail: str = "plain"


# The walker's and the partner's.
Looks = tuple[FigureLook, FigureLook]
CHOICES: Mapping[str, Collection[str]] = {
    "skin": SKINS,
    "hair": HAIRS,
    "style": STYLES,
    "clothes": ("trousers", "dress"),
    "detail": ("plain", "glasses", "freckles"),
}


def _checked_figure(words: object) -> FigureLook:
    if not isinstance(words, list | tuple) or len(words) != len(CHOICES):
        raise SetupError(f"A figure’s look is its {listed(list(CHOICES))}, not {brief(words)}.")
    for word, (feature, known) in zip(words, CHOICES.items(), strict=True):
        if not isinstance(word, str) or word not in known:
            raise SetupError(
                f"There is no {feature} called {brief(word)}. Choose {listed(list(known), 'or')}."
            )
    return FigureLook(*words)


def checked_looks(stored: object) -> Looks | None:
    """From two lists of words. None stands for the pair that comes with a colour."""
    if stored is None:
        return None
    if not isinstance(stored, list | tuple) or len(stored) != 2:
        raise SetupError(f"A pair’s looks are those of two figures, not {brief(stored)}.")
    return _checked_figure(stored[0]), _checked_figure(stored[1])


def surprise_looks() -> Looks:
    """Drawn from no game's seed."""
    pick = random.SystemRandom().choice
    walker, partner = (FigureLook(*(pick(list(known)) for known in CHOICES.values())) for _ in range(2))
    return walker, partner
