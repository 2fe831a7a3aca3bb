"""Dream Date told in plain sentences, for the log, the announcer, phones and a cell's summary."""

from typing import Protocol

from dreamgames.content.board import layout
from dreamgames.content.themes import Theme
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import Position, kind_at
from dreamgames.engine.dream_date import State, Step
from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.engine.events import (
    Completed,
    Event,
    GiftsLost,
    Midnight,
    Moved,
    OpeningSpun,
    OpeningTied,
    Spun,
    Starts,
)
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK, Face
from dreamgames.tabletop.seats import Seat
from dreamgames.wording import counted, listed


class Setting(Protocol):
    """All that the telling needs of a game, none of it secret."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def words(self) -> Theme: ...

    @property
    def rules(self) -> Rules: ...


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def face_words(face: Face) -> str:
    return "a clock" if face == CLOCK else str(face)


def hour_words(game: Setting, hour: int) -> str:
    return layout(game.rules).hour_label(hour)


def house_words(game: Setting) -> str:
    return f"{game.words.partner}’s house".replace("your ", "the ")


def space_words(game: Setting, position: Position) -> str:
    if position.space == 0:
        return "the start" if position.path == "locket" else house_words(game)
    path = "the locket" if position.path == "locket" else f"the {game.words.date} path"
    return f"space {position.space} of {path}"


def place_words(game: Setting, position: Position) -> str:
    """The space, and the card that lies there."""
    kind = kind_at(game.rules, position)
    return space_words(game, position) + (f" ({kind})" if kind else "")


def option_words(game: Setting, view: DreamDateView, option: Option) -> str:
    return view.words_for(option)


def _names(game: Setting, seats: tuple[int, ...]) -> str:
    return listed([game.seats[seat].name for seat in seats])


def _spun(game: Setting, event: Spun, you: int | None) -> list[str]:
    name, s = ("You", "") if event.seat == you else (game.seats[event.seat].name, "s")
    # "6 a.m." brings its own full stop.
    hour = hour_words(game, event.hour).rstrip(".")
    if event.spin.clocks == 2:
        clock = "cannot go back any further" if event.hour == event.hour_before else f"goes back to {hour}"
        return [f"{name} spin{s} two clocks and stay{s} put.", f"The clock {clock}."]
    spin = f"{name} spin{s} {face_words(event.spin.left)} and {face_words(event.spin.right)}."
    if event.hour == game.rules.hours:
        return [spin, "The clock reaches midnight: this is the last turn."]
    return [spin, f"The clock moves on to {hour}."] if event.spin.tick else [spin]


def _moved(game: Setting, event: Moved, you: int | None) -> str:
    name, s = ("You", "") if event.seat == you else (game.seats[event.seat].name, "s")
    if event.joined:
        return f"{name} {'reaches' if s else 'reach'} {house_words(game)}, and the two go on together."
    move = f"{name} move{s} {len(event.route) - 1}" + (f" {event.direction}" if event.direction else "")
    if event.kind is None:
        return f"{move}."
    if event.taken:
        return f"{move} and take{s} the {event.kind} card."
    return f"{move} to {event.kind}, but {'has' if s else 'have'} that card already."


def _result_together(game: Setting, state: State) -> list[str]:
    kinds, wanted = len(game.rules.kinds), engine.wanted(state)
    if not wanted:
        won = (
            "You have every kind of card. You win!"
            if len(game.seats) == 1
            else "Every kind of card is collected. Everyone wins!"
        )
        if hours := game.rules.hours - state.hour:
            return [won, f"That was with {counted(hours, 'hour')} to spare."]
        return [won, "That was on the very stroke of midnight."]
    found = f"You collected {kinds - len(wanted)} of {counted(kinds, 'kind')} of card."
    if len(wanted) == 1:
        return [f"So close! Only the {wanted[0]} card got away.", found]
    return [found, f"The {listed(wanted)} cards got away."]


def _gifts_lost(kinds: tuple[str, ...]) -> list[str]:
    gone = f"Nobody can reach the {listed(kinds, 'or')} card now, so the set cannot be finished."
    return [gone, "Play on for your best count."]


def result(game: Setting, state: State, you: int | None = None) -> list[str]:
    """Who won, with the tie-break explained if it was used."""
    if game.rules.together:
        return _result_together(game, state)
    winners = engine.winners(state)
    standings = [engine.standing(state, seat) for seat in range(len(game.seats))]
    cards, dates = max(standings)
    leaders = tuple(seat for seat, standing in enumerate(standings) if standing[0] == cards)
    wins = "You win" if winners == (you,) else f"{_names(game, winners)} wins"
    if len(leaders) == 1:
        return [f"{wins} with {counted(cards, 'card')}!"]
    date_card = f"{game.words.date} card"
    holders = {seat: "you have" if seat == you else f"{game.seats[seat].name} has" for seat in leaders}
    counts = listed([f"{holder} {standings[seat][1]}" for seat, holder in holders.items()])
    tie = f"{_names(game, leaders)} tie on {counted(cards, 'card')}, so {date_card}s decide: {counts}."
    if len(winners) == 1:
        return [tie, f"{wins} with {counted(dates, date_card)}!"]
    return [tie, f"Still level, so {_names(game, winners)} share the win!"]


def told(game: Setting, event: Event, state: State, you: int | None = None) -> list[str]:
    match event:
        case OpeningSpun(seat, face):
            return [f"{game.seats[seat].name} spins {face_words(face)} to see who starts."]
        case OpeningTied(seats):
            return [f"{_names(game, seats)} tie, and spin again."]
        case Starts(seat):
            return [f"{game.seats[seat].name} goes first."]
        case Spun():
            return _spun(game, event, you)
        case Moved():
            return [_moved(game, event, you)]
        case GiftsLost(kinds):
            return _gifts_lost(kinds)
        case Completed():
            return result(game, state)
        case Midnight():
            return ["The clock strikes midnight!", *result(game, state, you)]


def sentences(game: Setting, step: Step, you: int | None = None) -> list[str]:
    """The turns and the win of the seat `you` are told in the second person."""
    return [sentence for event in step.events for sentence in told(game, event, step.state, you)]


def standing_summary(game: Setting, state: State) -> str:
    name = game.seats[state.turn].name
    if state.phase == "over":
        now = " ".join(result(game, state))
    else:
        choose = "to choose a move" if game.rules.picks else "to choose a direction"
        todo = {"opening": "to spin for who starts", "spin": "to spin", "move": choose}
        now = f"{name} {todo[state.phase]}."
    cards = ", ".join(f"{seat.name} {len(hand)}" for seat, hand in zip(game.seats, state.hands, strict=True))
    return f"{game.words.dream_date} at {hour_words(game, state.hour).rstrip('.')}. {now} Cards: {cards}."
