"""The hands, the piles, the log and the board in words, as HTML."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from dreamgames.content import pictures
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import all_positions, kind_at
from dreamgames.engine.dream_date import State
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Table
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital, hour_words, place_words, sentences, space_words
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed, short_names

LOG_STEPS = 200
# In CSS pixels, beside the board on a laptop.
HAND_WIDTH = 420


@lru_cache(maxsize=64)
def emblem(kind: str) -> Markup:
    return svg.image(svg.document(42, 42, svg.placed(pictures.emblem(kind), 21, 21)), "", "dg-emblem")


def tone(kind: str) -> str:
    return f"--tone:{pictures.kind_colour(kind)}"


def word_side(kind: str, *extra: Markup) -> Markup:
    return tag(
        "li", emblem(kind), tag("span", capital(kind)), *extra, css="dg-chip", title=kind, style=tone(kind)
    )


def hands(game: DreamDate, state: State, notes: Mapping[str, str], room: int) -> Markup:
    """Each player's cards, word side up, in turn order. `notes` go beside the names.

    If the words would take more lines than there is `room` for, each hand is one line of emblems.
    """
    widths = (sum(svg.text_width(card.kind, 11) + 30 for card in hand) for hand in state.hands)
    lines = sum(1 + math.ceil(width / HAND_WIDTH) for width in widths)
    crowded = " dg-crowded" if lines > room else ""
    names, rows = short_names(game.players), []
    for index in engine.turn_order(state):
        seat, hand = game.seats[index], state.hands[index]
        playing = " dg-playing" if index == state.turn and state.phase != "over" else ""
        note = notes.get(seat.name, "bot" if seat.is_bot and "bot" not in seat.name else "")
        parts = (
            kit.name_tag(replace(seat, name=names[index])),
            tag("small", f" {note} "),
            tag("b", counted(len(hand), "card")),
            tag("ul", *(word_side(card.kind) for card in hand)),
        )
        rows.append(tag("div", *parts, css=f"dg-hand{playing}{crowded}", style=kit.shades(seat)))
    return kit.scrolling(join(rows), "Each player’s cards")


def piles(game: DreamDate, state: State) -> Markup:
    left = tag("span", " left", css="dg-unseen")
    kinds = (*game.rules.gifts, *game.rules.dates)
    chips = (word_side(kind, tag("b", engine.cards_left(state, kind), left)) for kind in kinds)
    title = tag("h4", "Cards left")
    return tag("div", title, tag("ul", *chips, aria_label="Cards left in each pile"), css="dg-piles")


def log(game: DreamDate, steps: int) -> Markup:
    """The newest first, so that it needs no scrolling."""
    recent = game.steps[max(0, steps - LOG_STEPS) : steps]
    lines = [" ".join(sentences(game, step)) for step in reversed(recent)] or ["The evening is young."]
    return kit.scrolling(tag("ul", *(tag("li", line) for line in lines)), "What has happened, newest first")


def board_in_words(game: DreamDate, state: State) -> Markup:
    places = [(seat.name, position) for seat, position in zip(game.seats, state.positions, strict=True)]
    where = " ".join(f"{name} is at {place_words(game, position)}." for name, position in places)
    left = counted(game.rules.hours - state.hour, "hour")
    rows = [
        (
            capital(space_words(game, space)),
            capital(kind_at(game.rules, space) or ""),
            listed([name for name, position in places if position == space]),
        )
        for space in all_positions(game.rules)
    ]
    faces = "; ".join(listed([str(face) for face in spinner]) for spinner in game.rules.spinners)
    return kit.details(
        "The board in words",
        tag("p", f"It is {hour_words(game, state.hour)}, with {left} to go. {where}"),
        tag(
            "p", f"The {game.words.date} path counts up clockwise from the house. The spinners show {faces}."
        ),
        kit.table(Table(("Space", "Card", "Who is here"), rows), "Every space on the board"),
    )
