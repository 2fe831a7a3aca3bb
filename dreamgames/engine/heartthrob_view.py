"""What a Heartthrob player can see: the table, their own sheet, and whatever has been revealed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from dreamgames.engine.heartthrob import Phase, Round, Sheet, Stand, State, on_the_table, winners


@dataclass(frozen=True, slots=True)
class Trait:
    """A personality card. Its `tags` are what bots go by, and are never printed on it."""

    deck: str
    text: str
    tags: tuple[str, ...] = field(default=(), repr=False)
    id: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A portrait with the personality cards dealt to it so far."""

    name: str
    traits: tuple[Trait, ...]
    description: str = field(repr=False)
    portrait_tags: tuple[str, ...] = field(repr=False)
    id: str = field(repr=False)

    @property
    def tags(self) -> tuple[str, ...]:
        """The portrait's tags and every card's, with repeats."""
        return (*self.portrait_tags, *(tag for trait in self.traits for tag in trait.tags))


@dataclass(frozen=True, slots=True)
class RevealedRound:
    """`picks` holds the players revealed so far, and `guesses[a][b]` is a's guess of a revealed b."""

    game: int
    round: int
    candidates: tuple[Candidate, ...]
    picks: Mapping[str, int]
    guesses: Mapping[str, Mapping[str, int]]

    @property
    def points(self) -> dict[str, int]:
        return {
            name: sum(self.picks[other] == guess for other, guess in guesses.items())
            for name, guesses in self.guesses.items()
        }

    def right_about(self, name: str) -> list[str]:
        """Those who guessed this player's pick: nobody, until it is revealed."""
        return [other for other, each in self.guesses.items() if each.get(name, -1) == self.picks.get(name)]


@dataclass(frozen=True, slots=True)
class HeartthrobView:
    """The table as `me` sees it, or as an onlooker does if `me` is None.

    `pick` and `guesses` are my own sheet in this round. `history` runs across games from the same decks.
    During a reveal, `history` and the scores count only the players revealed so far.
    """

    me: str | None
    players: tuple[str, ...]
    phase: Phase
    game: int
    round: int
    candidates: tuple[Candidate, ...]
    waiting: tuple[str, ...]
    winners: tuple[str, ...]
    pick: int | None = field(repr=False)
    guesses: Mapping[str, int] = field(repr=False)
    history: tuple[RevealedRound, ...] = field(repr=False)

    @property
    def rounds(self) -> tuple[RevealedRound, ...]:
        """This game's part of `history`."""
        return tuple(each for each in self.history if each.game == self.game)

    @property
    def round_scores(self) -> dict[str, list[int]]:
        points = [each.points for each in self.rounds]
        return {name: [each[name] for each in points] for name in self.players}

    @property
    def scores(self) -> dict[str, int]:
        return {name: sum(points) for name, points in self.round_scores.items()}


Describe = Callable[[Stand], Candidate]


def _guesses(sheet: Sheet, names: Sequence[str]) -> dict[str, int]:
    return {name: guess for name, guess in zip(names, sheet.guesses, strict=False) if guess is not None}


def _revealed(scored: Round, names: Sequence[str], shown: int, describe: Describe) -> RevealedRound:
    sheets = dict(zip(names, scored.sheets, strict=True))
    return RevealedRound(
        game=scored.game,
        round=scored.number,
        candidates=tuple(map(describe, scored.stands)),
        picks={name: sheets[name].pick for name in names[:shown]},
        guesses={name: _guesses(sheet, names[:shown]) for name, sheet in sheets.items()},
    )


def view_of(
    state: State, names: Sequence[str], seat: int | None, revealed: int, describe: Describe
) -> HeartthrobView:
    """`revealed` is how many players have shown their pick in a reveal that is under way."""
    under_way = state.rounds[-1] if state.phase == "reveal" else None
    mine = None if seat is None else (under_way.sheets if under_way else state.sheets)[seat]
    choosing = state.phase == "choose"
    return HeartthrobView(
        me=None if seat is None else names[seat],
        players=tuple(names),
        phase=state.phase,
        game=state.game,
        round=state.round,
        candidates=tuple(map(describe, on_the_table(state))),
        waiting=tuple(
            name for name, sheet in zip(names, state.sheets, strict=True) if choosing and not sheet
        ),
        winners=tuple(names[each] for each in winners(state, state.game)),
        pick=mine.pick if mine else None,
        guesses=_guesses(mine, names) if mine else {},
        history=tuple(
            _revealed(each, names, revealed if each is under_way else len(names), describe)
            for each in state.rounds
        ),
    )
