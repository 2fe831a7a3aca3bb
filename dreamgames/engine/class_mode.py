"""Class mode as pure functions: a class guesses one volunteer, a bot, or its own favourite.

No student's pick can be worked out from any view, even by a classmate who knows their own.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from dreamgames.engine import chance
from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.errors import IllegalActionError

Target = Literal["favourite", "bot", "volunteer"]
Phase = Literal["gathering", "choose", "reveal", "over"]

# With fewer sheets than this no totals are shown, and secret random picks help to choose the favourite.
CROWD = 5
# Totals are shown only if this many differ from the most picked. With fewer, hiding them would itself tell
# a lone dissenter what everyone else picked.
DISSENTERS = 3


class Placing(NamedTuple):
    place: int
    student: str
    points: int


@dataclass(frozen=True, repr=False)
class ClassState:
    """`volunteer` is a student, or "" for someone at the host's screen. `played` counts the rounds gone by.

    A revealed round keeps no picks, only the `totals` that may be shown.
    """

    seed: int
    target: Target = "favourite"
    volunteer: str = ""
    phase: Phase = "gathering"
    played: int = 0
    hands_up: Sequence[str] = ()
    picks: Mapping[str, int] = field(default_factory=dict)
    guesses: Mapping[str, int] = field(default_factory=dict)
    totals: Sequence[int] = ()
    random_picks: int = 0
    answers: Sequence[int] = ()
    points: Mapping[str, int] = field(default_factory=dict)
    scored_rounds: int = 0

    @property
    def game(self) -> int:
        return self.played // ROUNDS + 1

    @property
    def round(self) -> int:
        return self.played % ROUNDS + 1

    @property
    def guessed_student(self) -> str | None:
        return self.volunteer if self.target == "volunteer" and self.volunteer else None


def _check(state: ClassState, *phases: Phase) -> None:
    if state.phase not in phases:
        raise IllegalActionError("That cannot be done at this point in the round.")


def set_hand(state: ClassState, student: str, up: bool) -> ClassState:
    """The first to offer is the volunteer, until the host chooses another."""
    _check(state, "gathering")
    hands = [each for each in state.hands_up if each != student]
    if up:
        return replace(state, hands_up=(*hands, student), volunteer=state.volunteer if hands else student)
    volunteer = next(iter(hands), "") if state.volunteer == student else state.volunteer
    return replace(state, hands_up=tuple(hands), volunteer=volunteer)


def set_target(state: ClassState, target: Target, volunteer: str) -> ClassState:
    _check(state, "gathering")
    return replace(state, target=target, volunteer=volunteer)


def start(state: ClassState) -> ClassState:
    _check(state, "gathering")
    return replace(state, phase="choose", points={}, scored_rounds=0)


def submit(state: ClassState, student: str, pick: int, guess: int | None = None) -> ClassState:
    """Hand in or change a sheet. The volunteer has no guess."""
    _check(state, "choose")
    guesses = state.guesses if guess is None else {**state.guesses, student: guess}
    return replace(state, picks={**state.picks, student: pick}, guesses=guesses)


def forget(state: ClassState, student: str) -> ClassState:
    def without(numbers: Mapping[str, int]) -> dict[str, int]:
        return {each: number for each, number in numbers.items() if each != student}

    if state.phase == "gathering":
        state = set_hand(state, student, False)
    return replace(
        state,
        hands_up=tuple(each for each in state.hands_up if each != student),
        volunteer="" if state.volunteer == student else state.volunteer,
        picks=without(state.picks),
        guesses=without(state.guesses),
        points=without(state.points),
    )


def _totals(choices: Collection[int]) -> tuple[int, ...]:
    return tuple(sum(each == stand for each in choices) for stand in range(STANDS))


def _showable_totals(state: ClassState) -> tuple[int, ...]:
    # The volunteer's pick is public, so it hides nobody's.
    secret = [pick for student, pick in state.picks.items() if student != state.guessed_student]
    safe = len(secret) >= CROWD and len(secret) - max(_totals(secret)) >= DISSENTERS
    return _totals(state.picks.values()) if safe else ()


def reveal(state: ClassState, told: int | None = None) -> ClassState:
    """Score the sheets that are in. `told` is the pick of the bot, or of a volunteer with no phone."""
    _check(state, "choose")
    if not state.guesses:
        raise IllegalActionError("Nobody has guessed yet.")
    extra = []
    if state.target == "favourite":
        purpose = f"class picks:{state.played}"
        extra = [chance.draw(state.seed, purpose, n, STANDS) for n in range(CROWD - len(state.picks))]
        votes = _totals([*state.picks.values(), *extra])
        answers = tuple(stand for stand in range(STANDS) if votes[stand] == max(votes))
    elif (pick := state.picks.get(state.guessed_student or "", told)) is not None:
        answers = (pick,)
    else:
        raise IllegalActionError("The volunteer has not picked yet.")
    scored = {each: state.points.get(each, 0) + (guess in answers) for each, guess in state.guesses.items()}
    return replace(
        state,
        phase="reveal",
        picks={},
        totals=_showable_totals(state),
        random_picks=len(extra),
        answers=answers,
        points={**state.points, **scored},
        scored_rounds=state.scored_rounds + 1,
    )


def next_round(state: ClassState) -> ClassState:
    _check(state, "reveal")
    return replace(state, phase="choose", guesses={}, played=state.played + 1)


def finish(state: ClassState) -> ClassState:
    _check(state, "choose", "reveal")
    return replace(state, phase="over", picks={}, guesses={})


def gather(state: ClassState) -> ClassState:
    """The next game has cards that the class has not seen."""
    _check(state, "over")
    return replace(state, phase="gathering", played=state.game * ROUNDS)


def standings(state: ClassState) -> list[Placing]:
    """Best first. Equal points share a place."""
    ranked = sorted(state.points.items(), key=lambda pair: -pair[1])
    scores = [points for _, points in ranked]
    return [Placing(scores.index(points) + 1, student, points) for student, points in ranked]


@dataclass(frozen=True)
class ClassView:
    """The class as `me` sees it, or as the big screen does if `me` is None.

    `totals` and `guessed` count picks and guesses, and are empty when they could give one away.
    `leaders` come from the top half and leave out the last place, so nobody is shown coming last.
    """

    me: str | None
    phase: Phase
    target: Target
    volunteer: str | None
    played: int
    round: int
    hand_up: bool
    pick: int | None
    guess: int | None
    handed_in: int
    answers: tuple[int, ...]
    totals: tuple[int, ...]
    random_picks: int
    guessed: tuple[int, ...]
    right: int
    guessers: int
    scored_rounds: int
    leaders: tuple[Placing, ...]
    standing: Placing | None


def _leaders(ranked: Sequence[Placing]) -> tuple[Placing, ...]:
    def leads(each: Placing) -> bool:
        return each.place == 1 or (each.place <= len(ranked) // 2 and each.place < ranked[-1].place)

    return tuple(each for each in ranked if each.points and leads(each))


def view_of(state: ClassState, me: str | None = None) -> ClassView:
    revealed, ranked = state.phase == "reveal", standings(state)
    guesses = state.guesses.values() if revealed else ()
    return ClassView(
        me=me,
        phase=state.phase,
        target=state.target,
        volunteer=state.guessed_student,
        played=state.played,
        round=state.round,
        hand_up=me in state.hands_up,
        pick=state.picks.get(me or ""),
        guess=state.guesses.get(me or ""),
        handed_in=len(state.picks),
        answers=tuple(state.answers) if revealed else (),
        totals=tuple(state.totals) if revealed else (),
        random_picks=state.random_picks if revealed else 0,
        # People tend to guess their own pick.
        guessed=_totals(guesses) if len(guesses) >= CROWD else (),
        right=sum(guess in state.answers for guess in guesses),
        guessers=len(guesses),
        scored_rounds=state.scored_rounds,
        leaders=_leaders(ranked),
        standing=next((each for each in ranked if each.student == me), None),
    )
