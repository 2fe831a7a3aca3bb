"""Class mode: up to 60 phones guess one volunteer, a bot, or the class's own favourite."""

from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple

from dreamgames.content.catalogue import Catalogue
from dreamgames.content.themes import THEMES
from dreamgames.engine import chance, heartthrob
from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound
from dreamgames.errors import IllegalActionError
from dreamgames.lab.bots.heartthrob import fill_sheet
from dreamgames.rooms.blocks import Data
from dreamgames.table.seats import BOT_NAMES
from dreamgames.wording import listed

THEME = THEMES["friends"]
BOT = BOT_NAMES[0]
Target = Literal["favourite", "bot", "volunteer"]
Phase = Literal["gathering", "choose", "reveal", "over"]


class Standing(NamedTuple):
    place: int
    phone: str
    points: int


@dataclass
class ClassState:
    """Plain data, so that the server can keep it for the next kernel.

    `volunteer` is a phone, or "" for someone at the host's screen. `played` counts the rounds gone by.
    Once a round is revealed, its picks are kept only as `totals`.
    """

    seed: int = field(repr=False)
    target: Target = "favourite"
    volunteer: str = ""
    phase: Phase = "gathering"
    played: int = 0
    hands_up: list[str] = field(default_factory=list)
    picks: dict[str, int] = field(default_factory=dict, repr=False)
    guesses: dict[str, int] = field(default_factory=dict, repr=False)
    totals: list[int] = field(default_factory=list)
    answers: list[int] = field(default_factory=list)
    points: dict[str, int] = field(default_factory=dict)
    scored_rounds: int = 0


class ClassGame:
    def __init__(self, seed: int | None = None, memo: Data | None = None) -> None:
        self.state = ClassState(**memo) if memo else ClassState(chance.checked_seed(seed))
        self._catalogue = Catalogue(THEME.name)
        self._dealt: tuple[int, tuple[Candidate, ...]] = (-1, ())

    def memo(self) -> Data:
        return asdict(self.state)

    @property
    def round(self) -> int:
        return self.state.played % ROUNDS + 1

    @property
    def _game(self) -> int:
        return self.state.played // ROUNDS + 1

    def _deal(self, round_number: int) -> tuple[Candidate, ...]:
        stands = heartthrob.stands(self.state.seed, self._catalogue.decks, self._game, round_number)
        return tuple(map(self._catalogue.describe, stands))

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        if self._dealt[0] != self.state.played:
            self._dealt = self.state.played, self._deal(self.round)
        return self._dealt[1]

    @property
    def volunteer(self) -> str | None:
        """The phone whose pick everyone is guessing, if a phone's is."""
        return self.state.volunteer or None if self.state.target == "volunteer" else None

    @property
    def needs_telling(self) -> bool:
        """The volunteer's pick has to be entered at the host's screen."""
        return self.state.target == "volunteer" and self.state.volunteer not in self.state.picks

    def _check(self, *phases: Phase) -> None:
        if self.state.phase not in phases:
            raise IllegalActionError("That cannot be done at this point in the round.")

    def start(self, target: Target, volunteer: str = "") -> None:
        """Begin with everyone on nought, and with cards that the class has not seen."""
        self._check("gathering")
        state = self.state
        state.target, state.volunteer, state.phase = target, volunteer, "choose"
        state.points, state.scored_rounds = {}, 0

    def submit(self, phone: str, pick: int, guess: int | None) -> None:
        """Hand in or change a sheet. The volunteer has no guess."""
        self._check("choose")
        self.state.picks[phone] = pick
        if guess is not None:
            self.state.guesses[phone] = guess

    def forget(self, phone: str) -> None:
        for each in (self.state.picks, self.state.guesses, self.state.points):
            each.pop(phone, None)

    def _bot_pick(self) -> int:
        """A bot tends to stand by its last pick, so it goes through this game's rounds again."""
        secret = chance.draw(self.state.seed, "class bot", 0, 2**64)
        players, pick = (BOT, "Class"), 0
        history: tuple[RevealedRound, ...] = ()
        for number in range(1, self.round + 1):
            dealt = self._deal(number)
            view = HeartthrobView(
                BOT, players, "choose", self._game, number, dealt, players, (), None, {}, history
            )
            pick, _ = fill_sheet(view, secret)
            history += (RevealedRound(self._game, number, dealt, dict.fromkeys(players, pick), {}),)
        return pick

    def reveal(self, told: int | None = None) -> None:
        """Score the round with the sheets that are in. `told` is the pick of a volunteer with no phone."""
        self._check("choose")
        state = self.state
        if not state.guesses:
            raise IllegalActionError("Nobody has guessed yet.")
        totals = [list(state.picks.values()).count(stand) for stand in range(STANDS)]
        if state.target == "favourite":
            answers = [stand for stand in range(STANDS) if totals[stand] == max(totals)]
        elif state.target == "bot":
            answers = [self._bot_pick()]
        elif (pick := state.picks.get(state.volunteer, told)) is not None:
            answers = [pick]
        else:
            raise IllegalActionError("The volunteer has not picked yet.")
        for phone, guess in state.guesses.items():
            state.points[phone] = state.points.get(phone, 0) + (guess in answers)
        state.phase, state.totals, state.answers, state.picks = "reveal", totals, answers, {}
        state.scored_rounds += 1

    def next_round(self) -> None:
        self._check("reveal")
        self.state.phase, self.state.guesses = "choose", {}
        self.state.played += 1

    def finish(self) -> None:
        self._check("choose", "reveal")
        self.state.phase, self.state.picks, self.state.guesses = "over", {}, {}

    def gather(self) -> None:
        self._check("over")
        self.state.phase, self.state.played = "gathering", self._game * ROUNDS

    def standings(self) -> list[Standing]:
        """Best first. Equal points share a place."""
        ranked = sorted(self.state.points.items(), key=lambda pair: -pair[1])
        scores = [points for _, points in ranked]
        return [Standing(scores.index(points) + 1, phone, points) for phone, points in ranked]

    def subject(self, aliases: dict[str, str]) -> str:
        """Whose pick is being guessed."""
        if self.state.target == "volunteer":
            return aliases.get(self.state.volunteer, "the volunteer")
        return f"{BOT} the bot" if self.state.target == "bot" else "the class"

    def verdict(self, aliases: dict[str, str]) -> str:
        subject = self.subject(aliases)
        names = listed([self.candidates[stand].name for stand in self.state.answers])
        return f"{subject[0].upper()}{subject[1:]} picked {names}"
