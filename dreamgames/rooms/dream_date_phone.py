"""Dream Date on a phone."""

from collections.abc import Callable, Sequence

from dreamgames.engine.dream_date_view import DreamDateView, Option, view_of
from dreamgames.engine.events import OpeningSpun, Spun
from dreamgames.engine.spinners import Face
from dreamgames.rooms import blocks, pictures
from dreamgames.rooms.blocks import Block, Data
from dreamgames.table import narration
from dreamgames.table.dream_date import DreamDate
from dreamgames.wording import counted


def play(game: DreamDate, direction: str | None) -> None:
    if direction:
        game.move(direction)
    else:
        game.spin()


def _way(option: Option) -> Data:
    label = option.direction.capitalize()
    if option.kind is None:
        return blocks.item(label, "The house" if option.space == 0 else "A plain space")
    note = f"{narration.capital(option.kind)}: {'a new card!' if option.new_card else 'you have it'}"
    return blocks.item(label, note, pictures.emblem(option.kind))


def _my_spins(game: DreamDate, seat: int, steps: int) -> list[Sequence[Face]]:
    events = (event for step in game.steps[:steps] for event in step.events)
    mine = (event for event in events if isinstance(event, Spun | OpeningSpun) and event.seat == seat)
    return [event.spin if isinstance(event, Spun) else (event.face,) for event in mine]


def _standings(game: DreamDate, view: DreamDateView) -> Block:
    rows = [
        blocks.item(
            name,
            narration.capital(narration.place_words(game, view.positions[name])),
            blocks.badge(game.seats[game.seat_of(name)]),
            value=counted(score, "card"),
            me=name == view.me,
        )
        for name, score in view.scores.items()
    ]
    return blocks.listing(f"The clock says {narration.hour_words(game, view.hour)}", rows)


def _controls(at: str, view: DreamDateView, ready: bool, act: Callable[[str | None], object]) -> Block:
    if not ready:
        return Block({"type": "buttons", "at": "", "options": [blocks.item("Spin")], "look": "big"})
    if options := view.options:
        return blocks.buttons(at, [*map(_way, options)], lambda way: act(options[way].direction), "ways")
    return blocks.button(at, "Spin", lambda: act(None))


def screen(
    game: DreamDate, name: str, steps: int, act: Callable[[str | None], object], news: str | None = None
) -> list[Block]:
    """`name`'s view after the `steps` that the big screen has shown. `act(None)` is a spin."""
    seat, steps = game.seat_of(name), min(steps, len(game.steps))
    state = game.state_after(steps)
    view = view_of(state, game.players, seat)
    mine, caught_up = view.turn == name, steps == len(game.steps)
    if news is None:
        news = (
            " ".join(narration.sentences(game, game.steps[steps - 1]))
            if steps
            else "The highest spin starts."
        )
    if view.phase == "over":
        head = "You win!" if name in view.winners else "Midnight!"
        top = [blocks.text(head, " ".join(narration.result(game, state)), "hero")]
    else:
        if mine:
            head = f"Move {view.steps}: which way?" if view.phase == "move" else "Your turn!"
        else:
            head = f"{view.turn}’s turn"
        spins = _my_spins(game, seat, steps)
        whirling = mine and not caught_up and view.phase != "move"
        top = [
            blocks.text(
                head, news, "steady turn" if mine else "steady", blocks.badge(game.seats[state.turn])
            ),
            pictures.spinner(
                game.rules, game.words, spins[-1] if spins else (), len(spins), whirling=whirling
            ),
            _controls(f"{game.id}:{steps}", view, mine and caught_up, act),
        ]
    alt = f"The board. You are at {narration.place_words(game, view.position)}."
    cards = [blocks.item(narration.capital(kind), picture=pictures.emblem(kind)) for kind in view.cards]
    return [
        *top,
        pictures.board_picture(view, game.words, game.seats, alt),
        blocks.listing("Your cards" if cards else "You have no cards yet", cards, "chips"),
        _standings(game, view),
    ]
