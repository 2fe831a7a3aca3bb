"""What has been chosen in the lobby, as it is stored, however unfinished."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dreamgames.app.setup import Setup
from dreamgames.content.looks import Looks, checked_looks
from dreamgames.content.themes import THEMES, theme_named
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import SetupError, brief
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.tabletop.registry import GAMES
from dreamgames.tabletop.seats import MOST_SEATS, Bot, Seat, seats_for

PERSON, OWN_BOT = "person", "own bot"
FEWEST = 1


def _one_of(known: Collection[str]) -> AfterValidator:
    def checked(value: str) -> str:
        if value not in known:
            raise ValueError("unknown")
        return value

    return AfterValidator(checked)


def _known_looks(looks: Looks | None) -> Looks | None:
    try:
        return checked_looks(looks)
    except SetupError:
        raise ValueError("unknown") from None


class _Choices(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Chair(_Choices):
    """`played_by` is PERSON, a strategy or OWN_BOT. `own_bot` is the name that a cell gave its function."""

    name: str
    colour: Annotated[str, _one_of(COLOURS)]
    shape: Annotated[str, _one_of(SHAPES)]
    played_by: str = PERSON
    own_bot: str | None = None
    looks: Annotated[Looks | None, AfterValidator(_known_looks)] = None

    @classmethod
    def of(cls, seat: Seat) -> "Chair":
        chair = cls(name=seat.name, colour=seat.colour, shape=seat.shape, looks=seat.looks)
        if callable(seat.strategy):
            return chair.but(played_by=OWN_BOT, own_bot=seat.name)
        return chair.but(played_by=seat.strategy or PERSON)

    @property
    def seat(self) -> Seat:
        """For its name and looks."""
        return Seat(self.name, self.colour, self.shape, looks=self.looks)

    def entrant(self, functions: Mapping[str, Strategy]) -> Seat:
        """A person stands in for a function that has gone with its kernel."""
        strategy = functions.get(self.own_bot or "") if self.played_by == OWN_BOT else self.played_by
        if strategy is None or strategy == PERSON:
            return self.seat
        return replace(self.seat, strategy=Bot(strategy).strategy)


def lobby_seats(given: Setup) -> tuple[Seat, ...]:
    return seats_for(given.players, "The lobby", FEWEST, MOST_SEATS)


def evening_hours(rules: Rules, short: bool) -> int:
    return max(1, rules.hours // 2) if short else rules.hours


class LobbyChoices(_Choices):
    """`seed` is as typed. `moves` and `goal` are None until somebody chooses."""

    kind: Annotated[str, _one_of(GAMES)]
    theme: Annotated[str, _one_of(THEMES)]
    short: bool = False
    moves: Literal["sum", "pick"] | None = None
    goal: Literal["most", "together"] | None = None
    seed: str = ""
    chairs: tuple[Chair, ...] = Field(min_length=FEWEST, max_length=MOST_SEATS)

    @classmethod
    def of(cls, given: Setup) -> "LobbyChoices":
        seed = "" if given.seed is None else str(given.seed)
        chairs = tuple(map(Chair.of, lobby_seats(given)))
        return cls(kind=given.kind, theme=theme_named(given.theme).name, seed=seed, chairs=chairs)

    @property
    def has_variant(self) -> bool:
        return bool(self.moves or self.goal) or len(self.chairs) == 1

    def rules(self, given: Rules) -> Rules:
        """A short evening leaves the rulebook's game few choices, so it begins with Take your pick."""
        return given.replace(
            hours=evening_hours(given, self.short),
            moves=self.moves or ("pick" if self.short else given.moves),
            goal=self.goal or given.goal,
        )

    def setup(self, given: Setup, functions: Mapping[str, Strategy]) -> Setup:
        """The rules and cards are those `given`."""
        seed, rules = self.seed.strip(), checked_rules(given.rules)
        if seed and not re.fullmatch(r"[+-]?\d{1,38}", seed):
            raise SetupError(
                f"A seed is a whole number, such as 7, not {brief(self.seed)}. Leave it empty for a new game."
            )
        return replace(
            given,
            kind=self.kind,
            players=[chair.entrant(functions) for chair in self.chairs],
            theme=self.theme,
            seed=int(seed) if seed else None,
            rules=self.rules(rules),
        )
