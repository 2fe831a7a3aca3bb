"""Heartthrob as pure functions over card ids."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from dreamgames.engine import chance
from dreamgames.engine.dream_date import with_item
from dreamgames.errors import IllegalActionError

Phase = Literal["choose", "reveal", "over"]

MIN_PLAYERS, MAX_PLAYERS = 2, 8
STANDS = 3
ROUNDS = 3
FACES = "faces"
DECKS = ("yellow", "green", "peach", "purple")
# The decks lying on the table in each round, in the order dealt.
DECKS_BY_ROUND = {1: (), 2: DECKS[:2], 3: DECKS}

# The ids in FACES and in each of DECKS.
Decks = Mapping[str, tuple[str, ...]]


class Stand(NamedTuple):
    """One candidate: a portrait, and the personality cards dealt to it so far."""

    face: str
    cards: tuple[str, ...]


class Sheet(NamedTuple):
    """A pick, and a guess for every seat but one's own, which holds None."""

    pick: int
    guesses: tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Round:
    """A round whose sheets are all in."""

    game: int
    number: int
    stands: tuple[Stand, ...]
    sheets: tuple[Sheet, ...]

    def points(self, seat: int, revealed: int | None = None) -> int:
        """One point a right guess, counting only the first `revealed` players' picks if that is given."""
        pairs = zip(self.sheets[seat].guesses, self.sheets[:revealed], strict=False)
        return sum(guess == other.pick for guess, other in pairs)


@dataclass(frozen=True, slots=True, repr=False)
class State:
    """`rounds` runs across all games from these decks. It holds secrets, so it has no `repr`."""

    seed: int
    decks: Decks
    sheets: tuple[Sheet | None, ...]
    game: int = 1
    round: int = 1
    phase: Phase = "choose"
    rounds: tuple[Round, ...] = ()
    past: chance.Past = ()


def new_game(decks: Decks, players: int, seed: int) -> State:
    return State(seed, decks, (None,) * players)


def _place_in_deck(decks: Decks, deck: str, game: int) -> tuple[str, int]:
    """The shuffle that a game is dealt from, and its first card. A deck that runs out is shuffled again."""
    shuffles, games_since = divmod(game - 1, len(decks[deck]) // STANDS)
    return f"deck:{deck}:{shuffles}", games_since * STANDS


def dealt(seed: int, decks: Decks, deck: str, game: int, past: chance.Past = ()) -> list[str]:
    """A deck's three cards for one game, left to right."""
    purpose, top = _place_in_deck(decks, deck, game)
    pile = chance.pile(seed, past, purpose, decks[deck])
    # Cards are dealt from right to left.
    return pile[top : top + STANDS][::-1]


def stands(
    seed: int, decks: Decks, game: int, round_number: int, past: chance.Past = ()
) -> tuple[Stand, ...]:
    rows = [dealt(seed, decks, deck, game, past) for deck in DECKS_BY_ROUND[round_number]]
    faces = dealt(seed, decks, FACES, game, past)
    return tuple(Stand(face, tuple(row[index] for row in rows)) for index, face in enumerate(faces))


def on_the_table(state: State) -> tuple[Stand, ...]:
    return stands(state.seed, state.decks, state.game, state.round, state.past)


def bot_secret(state: State, seat: int) -> int:
    """Where a bot's taste and luck come from. The seed cannot be worked out from it."""
    return chance.draw(chance.seed_for(state.seed, state.past, "bots", 0), f"bot:{seat}", 0, 2**64)


def draws_used(state: State) -> dict[str, int]:
    """How much chance the game has used, by purpose. Bots' tastes count once they have shown."""
    used = {"bots": 1 if state.rounds else 0}
    for game in range(1, state.game + 1):
        reached = state.round if game == state.game else ROUNDS
        for deck in (FACES, *DECKS_BY_ROUND[reached]):
            purpose, top = _place_in_deck(state.decks, deck, game)
            used[purpose] = top + STANDS
    return used


def check_choosing(state: State) -> None:
    if state.phase == "reveal":
        raise IllegalActionError("Every sheet is in, so this round is closed. Go on to the next round.")
    if state.phase == "over":
        raise IllegalActionError("The game is over. Start the next game to play again.")


def submit(state: State, seat: int, sheet: Sheet) -> State:
    """Hand in or change a sheet. The last one in scores the round."""
    check_choosing(state)
    sheets = with_item(state.sheets, seat, sheet)
    handed_in = tuple(each for each in sheets if each is not None)
    if len(handed_in) < len(sheets):
        return replace(state, sheets=sheets)
    scored = Round(state.game, state.round, on_the_table(state), handed_in)
    return replace(state, phase="reveal", sheets=(None,) * len(sheets), rounds=(*state.rounds, scored))


def next_round(state: State) -> State:
    if state.phase == "choose":
        raise IllegalActionError("The next round has to wait until every sheet is in.")
    if state.phase == "over":
        raise IllegalActionError("The game is over. Start the next game to play again.")
    if state.round == ROUNDS:
        return replace(state, phase="over")
    return replace(state, phase="choose", round=state.round + 1)


def next_game(state: State) -> State:
    if state.phase != "over":
        raise IllegalActionError("The next game has to wait until this one's three rounds are over.")
    return replace(state, phase="choose", game=state.game + 1, round=1)


def rounds_of(state: State, game: int) -> tuple[Round, ...]:
    return state.rounds[(game - 1) * ROUNDS : game * ROUNDS]


def winners(state: State, game: int) -> tuple[int, ...]:
    """The seats with the highest total in a finished game."""
    if game == state.game and state.phase != "over":
        return ()
    totals = [sum(each.points(seat) for each in rounds_of(state, game)) for seat in range(len(state.sheets))]
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
