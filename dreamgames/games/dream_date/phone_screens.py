"""Dream Date on a phone. All of it comes from one player's view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dreamgames.content.themes import Theme
from dreamgames.engine.dream_date_view import DreamDateView, Option, view_of
from dreamgames.engine.events import OpeningSpun, Spun
from dreamgames.engine.spinners import Face
from dreamgames.games.dream_date import finale, phone_pictures
from dreamgames.games.dream_date.together import meter_words
from dreamgames.games.dream_date.ways import in_order
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block, Item
from dreamgames.tabletop import narration
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Seat
from dreamgames.wording import counted

if TYPE_CHECKING:
    from dreamgames.lab.simulation.table_chance import TableChance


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
    # For Together, once it is over.
    headline: str
    moves: Mapping[Option, str]


def seen_by(game: DreamDate, name: str, steps: int) -> PlayerOnPhone:
    """The game after its first `steps` actions."""
    seat, state = game.seat_of(name), game.state_after(steps)
    view = view_of(state, game.players, seat)
    if view.phase == "over":
        news = narration.result(game, state)
    else:
        news = (
            narration.sentences(game, game.steps[steps - 1])
            if steps
            else ["The highest spin starts." if view.phase == "opening" else "The evening is young."]
        )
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
        headline=finale.table_headline(game) if view.rules.together and view.phase == "over" else "",
        moves={way: narration.capital(view.words_for(way)) for way in view.options},
    )


def _my_spins(game: DreamDate, seat: int, steps: int) -> list[Sequence[Face]]:
    events = (event for step in game.steps[:steps] for event in step.events)
    mine = (event for event in events if isinstance(event, Spun | OpeningSpun) and event.seat == seat)
    return [event.spin if isinstance(event, Spun) else (event.face,) for event in mine]


def _way(option: Option, label: str) -> Item:
    if option.kind is None:
        return blocks.item(label, "The house" if option.space == 0 else "A plain space")
    kind = narration.capital(option.kind)
    if option.needed:
        return blocks.item(label, f"{kind}: a new card!", phone_pictures.emblem(option.kind))
    return blocks.item(label, f"{kind}: the table has it" if option.new_card else f"{kind}: you have it")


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
    headline = seen.headline or ("You win!" if me in seen.view.winners else "Midnight!")
    return blocks.text(headline, seen.news, "hero")


def _controls(seen: PlayerOnPhone, spin: Callable[[], object], move: Callable[[Option], object]) -> Block:
    view = seen.view
    if view.turn != view.me or not seen.caught_up:
        return blocks.button("", "Spin", spin)
    if ways := view.options:
        if view.rules.picks:
            # In two columns, with counterclockwise on the left.
            ways = tuple(sorted(in_order(ways), key=lambda way: way.steps))
        items = [_way(way, seen.moves[way]) for way in ways]
        return blocks.buttons(
            seen.moment, items, lambda way: move(ways[way]), "ways picks" if len(ways) > 3 else "ways"
        )
    return blocks.button(seen.moment, "Spin", spin)


def _picking(view: DreamDateView) -> bool:
    """Then the board takes the spinner's place, so that it shows with the buttons."""
    return view.rules.picks and bool(view.options)


def _board(seen: PlayerOnPhone) -> Block:
    alt = f"The board. You are at {seen.places[seen.view.me]}."
    return phone_pictures.board_picture(seen.view, seen.theme, list(seen.seats.values()), alt)


def turn(seen: PlayerOnPhone, spin: Callable[[], object], move: Callable[[Option], object]) -> list[Block]:
    """Whose turn it is, the spinner and the buttons."""
    view, spins = seen.view, seen.my_spins
    mine = view.turn == view.me
    if _picking(view):
        head = "Take your pick!"
    elif mine:
        head = f"Move {view.steps}: which way?" if view.phase == "move" else "Your turn!"
    else:
        head = f"{view.turn}’s turn"
    whirling = mine and not seen.caught_up and view.phase != "move"
    return [
        blocks.text(
            head, seen.news, "steady turn" if mine else "steady", blocks.badge(seen.seats[view.turn])
        ),
        _board(seen)
        if _picking(view)
        else phone_pictures.spinner(
            view.rules, seen.theme, spins[-1] if spins else (), len(spins), whirling=whirling
        ),
        _controls(seen, spin, move),
    ]


def _chips(head: str, kinds: Sequence[str]) -> Block:
    cards = [blocks.item(narration.capital(kind), art=phone_pictures.emblem(kind)) for kind in kinds]
    return blocks.listing(head, cards, "chips")


def _shared_hand(view: DreamDateView, chance: "TableChance | None") -> list[Block]:
    within_reach = [kind for kind in view.wanted if kind not in view.lost]
    lists = {
        "Still to find": within_reach,
        "Out of reach: play on for your best count": view.lost,
        "The shared hand": view.shared,
    }
    if view.phase == "over":
        lists = {"Missing at midnight": view.wanted, "The shared hand": view.shared}
    meter = []
    if chance and view.phase != "over":
        figure, method = meter_words(chance)
        meter = [blocks.progress(round(100 * chance.chance), 100, f"Chance to win: {figure} ({method})")]
    return [*meter, *(_chips(head, kinds) for head, kinds in lists.items() if kinds)]


def table(seen: PlayerOnPhone, chance: "TableChance | None" = None) -> list[Block]:
    """The board, the cards and everyone's scores. `chance` is the meter's, in Together."""
    view = seen.view
    own = _chips("Your cards" if view.cards else "You have no cards yet", view.cards)
    return [
        *([] if _picking(view) else [_board(seen)]),
        *(_shared_hand(view, chance) if view.rules.together else [own]),
        standings(seen, view.me),
    ]
