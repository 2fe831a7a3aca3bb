"""Dream Date on a phone. All of it comes from one player's view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from dreamgames.content.themes import Theme
from dreamgames.engine.dream_date_view import DreamDateView, Option, view_of
from dreamgames.engine.events import OpeningSpun, Spun
from dreamgames.engine.spinners import Face
from dreamgames.games.dream_date import phone_pictures
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block, Item
from dreamgames.tabletop import narration
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Seat
from dreamgames.wording import counted


@dataclass(frozen=True)
class PlayerOnPhone:
    """A player's `view` with the words that go with it. Only once it has `caught_up` may the player act."""

    view: DreamDateView
    moment: str
    caught_up: bool
    theme: Theme
    seats: Mapping[str, Seat]
    my_spins: Sequence[Sequence[Face]]
    places: Mapping[str, str]
    hour: str
    news: str


def seen_by(game: DreamDate, name: str, steps: int) -> PlayerOnPhone:
    """The game after its first `steps` actions."""
    seat, state = game.seat_of(name), game.state_after(steps)
    view = view_of(state, game.players, seat)
    if view.phase == "over":
        news = narration.result(game, state)
    else:
        news = narration.sentences(game, game.steps[steps - 1]) if steps else ["The highest spin starts."]
    return PlayerOnPhone(
        view=view,
        moment=f"{game.id}:{steps}",
        caught_up=steps == len(game.steps),
        theme=game.words,
        seats={each.name: each for each in game.seats},
        my_spins=_my_spins(game, seat, steps),
        places={each: narration.place_words(game, place) for each, place in view.positions.items()},
        hour=narration.hour_words(game, view.hour),
        news=" ".join(news),
    )


def _my_spins(game: DreamDate, seat: int, steps: int) -> list[Sequence[Face]]:
    events = (event for step in game.steps[:steps] for event in step.events)
    mine = (event for event in events if isinstance(event, Spun | OpeningSpun) and event.seat == seat)
    return [event.spin if isinstance(event, Spun) else (event.face,) for event in mine]


def _way(option: Option) -> Item:
    label = option.direction.capitalize()
    if option.kind is None:
        return blocks.item(label, "The house" if option.space == 0 else "A plain space")
    note = f"{narration.capital(option.kind)}: {'a new card!' if option.new_card else 'you have it'}"
    return blocks.item(label, note, phone_pictures.emblem(option.kind))


def standings(seen: PlayerOnPhone, me: str) -> Block:
    rows = [
        blocks.item(
            name,
            narration.capital(seen.places[name]),
            blocks.badge(seen.seats[name]),
            value=counted(score, "card"),
            me=name == me,
        )
        for name, score in seen.view.scores.items()
    ]
    return blocks.listing(f"The clock says {seen.hour}", rows)


def result(seen: PlayerOnPhone, me: str) -> Block:
    return blocks.text("You win!" if me in seen.view.winners else "Midnight!", seen.news, "hero")


def _controls(seen: PlayerOnPhone, spin: Callable[[], object], move: Callable[[str], object]) -> Block:
    view = seen.view
    if view.turn != view.me or not seen.caught_up:
        return blocks.button("", "Spin", spin)
    if ways := view.options:
        return blocks.buttons(seen.moment, [*map(_way, ways)], lambda way: move(ways[way].direction), "ways")
    return blocks.button(seen.moment, "Spin", spin)


def turn(seen: PlayerOnPhone, spin: Callable[[], object], move: Callable[[str], object]) -> list[Block]:
    """Whose turn it is, the spinner and the buttons."""
    view, spins = seen.view, seen.my_spins
    mine = view.turn == view.me
    if mine:
        head = f"Move {view.steps}: which way?" if view.phase == "move" else "Your turn!"
    else:
        head = f"{view.turn}’s turn"
    whirling = mine and not seen.caught_up and view.phase != "move"
    return [
        blocks.text(
            head, seen.news, "steady turn" if mine else "steady", blocks.badge(seen.seats[view.turn])
        ),
        phone_pictures.spinner(
            view.rules, seen.theme, spins[-1] if spins else (), len(spins), whirling=whirling
        ),
        _controls(seen, spin, move),
    ]


def table(seen: PlayerOnPhone) -> list[Block]:
    """The board, the player's cards and everyone's scores."""
    view = seen.view
    alt = f"The board. You are at {seen.places[view.me]}."
    cards = [blocks.item(narration.capital(kind), art=phone_pictures.emblem(kind)) for kind in view.cards]
    return [
        phone_pictures.board_picture(view, seen.theme, list(seen.seats.values()), alt),
        blocks.listing("Your cards" if cards else "You have no cards yet", cards, "chips"),
        standings(seen, view.me),
    ]
