"""Dream Date told in plain sentences, for the log, the announcer, phones and a cell's summary."""

from dreamgames.content.board import layout
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import Position, kind_at
from dreamgames.engine.dream_date import State, Step
from dreamgames.engine.events import Event, Midnight, Moved, OpeningSpun, OpeningTied, Spun, Starts
from dreamgames.engine.spinners import CLOCK, Face
from dreamgames.table.dream_date import DreamDate
from dreamgames.wording import counted, listed


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def face_words(face: Face) -> str:
    return "a clock" if face == CLOCK else str(face)


def hour_words(game: DreamDate, hour: int) -> str:
    return layout(game.rules).hour_label(hour)


def house_words(game: DreamDate) -> str:
    return f"{game.words.partner}’s house".replace("your ", "the ")


def place_words(game: DreamDate, position: Position) -> str:
    kind = kind_at(game.rules, position)
    if position.space == 0:
        return "the start" if position.path == "locket" else house_words(game)
    path = "the locket" if position.path == "locket" else f"the {game.words.date} path"
    return f"space {position.space} of {path}" + (f" ({kind})" if kind else "")


def _names(game: DreamDate, seats: tuple[int, ...]) -> str:
    return listed([game.seats[seat].name for seat in seats])


def _spun(game: DreamDate, event: Spun) -> list[str]:
    name = game.seats[event.seat].name
    # "6 a.m." brings its own full stop.
    hour = hour_words(game, event.hour).rstrip(".")
    if event.spin.clocks == 2:
        clock = "cannot go back any further" if event.hour == event.hour_before else f"goes back to {hour}"
        return [f"{name} spins two clocks and stays put.", f"The clock {clock}."]
    spin = f"{name} spins {face_words(event.spin.left)} and {face_words(event.spin.right)}."
    if event.hour == game.rules.hours:
        return [spin, "The clock reaches midnight: this is the last turn."]
    return [spin, f"The clock moves on to {hour}."] if event.spin.tick else [spin]


def _moved(game: DreamDate, event: Moved) -> str:
    name = game.seats[event.seat].name
    if event.joined:
        return f"{name} reaches {house_words(game)}, and the two go on together."
    move = f"{name} moves {len(event.route) - 1}" + (f" {event.direction}" if event.direction else "")
    if event.kind is None:
        return f"{move}."
    if event.taken:
        return f"{move} and takes the {event.kind} card."
    return f"{move} to {event.kind}, but has that card already."


def result(game: DreamDate, state: State) -> list[str]:
    """Who won, with the tie-break explained if it was used."""
    winners = engine.winners(state)
    standings = [engine.standing(state, seat) for seat in range(len(game.seats))]
    cards, dates = max(standings)
    leaders = tuple(seat for seat, standing in enumerate(standings) if standing[0] == cards)
    if len(leaders) == 1:
        return [f"{_names(game, winners)} wins with {counted(cards, 'card')}!"]
    date_card = f"{game.words.date} card"
    counts = listed([f"{game.seats[seat].name} has {standings[seat][1]}" for seat in leaders])
    tie = f"{_names(game, leaders)} tie on {counted(cards, 'card')}, so {date_card}s decide: {counts}."
    if len(winners) == 1:
        return [tie, f"{_names(game, winners)} wins with {counted(dates, date_card)}!"]
    return [tie, f"Still level, so {_names(game, winners)} share the win!"]


def told(game: DreamDate, event: Event, state: State) -> list[str]:
    match event:
        case OpeningSpun(seat, face):
            return [f"{game.seats[seat].name} spins {face_words(face)} to see who starts."]
        case OpeningTied(seats):
            return [f"{_names(game, seats)} tie, and spin again."]
        case Starts(seat):
            return [f"{game.seats[seat].name} goes first."]
        case Spun():
            return _spun(game, event)
        case Moved():
            return [_moved(game, event)]
        case Midnight():
            return ["The clock strikes midnight!", *result(game, state)]


def sentences(game: DreamDate, step: Step) -> list[str]:
    return [sentence for event in step.events for sentence in told(game, event, step.state)]


def standing_summary(game: DreamDate, state: State) -> str:
    name = game.seats[state.turn].name
    if state.phase == "over":
        now = " ".join(result(game, state))
    else:
        todo = {"opening": "to spin for who starts", "spin": "to spin", "move": "to choose a direction"}
        now = f"{name} {todo[state.phase]}."
    cards = ", ".join(f"{seat.name} {len(hand)}" for seat, hand in zip(game.seats, state.hands, strict=True))
    return f"{game.title} at {hour_words(game, state.hour).rstrip('.')}. {now} Cards: {cards}."
