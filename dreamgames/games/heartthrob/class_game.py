"""A game of class mode with its cards, its bot and its words."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from dreamgames.content.catalogue import Catalogue
from dreamgames.content.themes import THEMES
from dreamgames.engine import chance, class_mode, heartthrob
from dreamgames.engine.class_mode import ClassState, ClassView
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound
from dreamgames.lab.bots.heartthrob import fill_sheet
from dreamgames.tabletop.seats import BOT_NAMES
from dreamgames.wording import counted, listed

THEME = THEMES["friends"]
BOT = BOT_NAMES[0]


@lru_cache(maxsize=16)
def _deal(seed: int, game: int, round_number: int) -> tuple[Candidate, ...]:
    catalogue = Catalogue(THEME.name)
    return tuple(map(catalogue.describe, heartthrob.stands(seed, catalogue.decks, game, round_number)))


def bot_pick(state: ClassState) -> int:
    """A bot tends to stand by its last pick, so it goes through this game's rounds again."""
    secret = chance.draw(state.seed, "class bot", 0, 2**64)
    players, pick = (BOT, "Class"), 0
    history: tuple[RevealedRound, ...] = ()
    for number in range(1, state.round + 1):
        dealt = _deal(state.seed, state.game, number)
        view = HeartthrobView(
            BOT, players, "choose", state.game, number, dealt, players, (), None, {}, history
        )
        pick, _ = fill_sheet(view, secret)
        history += (RevealedRound(state.game, number, dealt, dict.fromkeys(players, pick), {}),)
    return pick


@dataclass(frozen=True)
class ClassScene:
    """All that a screen is drawn from."""

    view: ClassView
    candidates: tuple[Candidate, ...]
    aliases: Mapping[str, str]

    def subject(self, *, opening: bool = False) -> str:
        """Whose pick is being guessed, perhaps as the `opening` of a sentence."""
        the = "The" if opening else "the"
        if self.view.target == "volunteer":
            return self.aliases.get(self.view.volunteer or "", f"{the} volunteer")
        return f"{BOT} the bot" if self.view.target == "bot" else f"{the} class"

    @property
    def verdict(self) -> str:
        names = listed([self.candidates[stand].name for stand in self.view.answers])
        if self.view.random_picks:
            return f"The vote went to {names}"
        return f"{self.subject(opening=True)} picked {names}"

    @property
    def privacy_note(self) -> str:
        """Why a reveal has no totals."""
        if extra := self.view.random_picks:
            return f"With so few in, {counted(extra, 'random pick')} joined the vote, to keep yours secret."
        return "" if self.view.totals else "The totals stay secret, as they could give someone’s pick away."


def scene_of(state: ClassState, aliases: Mapping[str, str], me: str | None = None) -> ClassScene:
    return ClassScene(class_mode.view_of(state, me), _deal(state.seed, state.game, state.round), aliases)
