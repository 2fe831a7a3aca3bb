"""The hands, the piles, the log and the board in words, as HTML."""

import math
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from dreamgames.content import pictures
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import all_positions, kind_at
from dreamgames.engine.dream_date import State
from dreamgames.render import svg
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.narration import capital, hour_words, place_words, sentences
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed

LOG_STEPS = 200


@lru_cache(maxsize=64)
def emblem(kind: str) -> str:
    return svg.image(svg.document(42, 42, svg.placed(pictures.emblem(kind), 21, 21)), "", "dg-emblem")


def word_side(kind: str, extra: str = "") -> str:
    return (
        f'<li class="dg-chip" title="{escape(kind)}" style="--tone:{pictures.kind_colour(kind)}">'
        f"{emblem(kind)}<span>{escape(capital(kind))}</span>{extra}</li>"
    )


def _lines_of_words(state: State) -> int:
    """About how many lines the hands take beside the board on a laptop."""
    widths = (sum(svg.text_width(card.kind, 10.5) + 30 for card in hand) for hand in state.hands)
    return sum(1 + math.ceil(width / 235) for width in widths)


def hands(game: DreamDate, state: State, notes: Mapping[str, str], coached: bool) -> str:
    """Each player's cards, word side up, in turn order. `notes` go beside the names.

    Where the words would not all fit, only the player whose turn it is keeps them beside the emblems.
    """
    crowded = " dg-crowded" if _lines_of_words(state) > (7 if coached else 10) else ""
    rows = []
    for index in engine.turn_order(state):
        seat, hand = game.seats[index], state.hands[index]
        playing = " dg-playing" if index == state.turn and state.phase != "over" else ""
        note = notes.get(seat.name, "bot" if seat.is_bot and "bot" not in seat.name else "")
        rows.append(
            f'<div class="dg-hand{playing or crowded}" {kit.colours(seat)}><p>{kit.name_tag(seat)}'
            f"<small>{escape(note)}</small><b>{counted(len(hand), 'card')}</b></p>"
            f"<ul>{''.join(word_side(card.kind) for card in hand)}</ul></div>"
        )
    return kit.scrolling("".join(rows), "Each player’s cards")


def piles(game: DreamDate, state: State) -> str:
    chips = "".join(
        word_side(kind, f'<b>{engine.cards_left(state, kind)}<span class="dg-unseen"> left</span></b>')
        for kind in (*game.rules.gifts, *game.rules.dates)
    )
    return f'<div class="dg-piles"><h4>Piles</h4><ul aria-label="Cards left in each pile">{chips}</ul></div>'


def log(game: DreamDate, steps: int) -> str:
    """The newest first, so that it needs no scrolling."""
    recent = game.steps[max(0, steps - LOG_STEPS) : steps]
    lines = "".join(f"<li>{escape(' '.join(sentences(game, step)))}</li>" for step in reversed(recent))
    return kit.scrolling(
        f"<ul>{lines or '<li>The evening is young.</li>'}</ul>", "What has happened, newest first"
    )


def board_in_words(game: DreamDate, state: State) -> str:
    places = [(seat.name, position) for seat, position in zip(game.seats, state.positions, strict=True)]
    where = " ".join(f"{name} is at {place_words(game, position)}." for name, position in places)
    left = counted(game.rules.hours - state.hour, "hour")
    rows = [
        (
            capital(place_words(game, space).partition(" (")[0]),
            capital(kind_at(game.rules, space) or ""),
            listed([name for name, position in places if position == space]),
        )
        for space in all_positions(game.rules)
    ]
    faces = "; ".join(listed([str(face) for face in spinner]) for spinner in game.rules.spinners)
    return kit.details(
        "The board in words",
        f"<p>{escape(f'It is {hour_words(game, state.hour)}, with {left} to go. {where}')}</p>"
        f"<p>The {game.words.date} path counts up clockwise from the house. The spinners show {faces}.</p>"
        + str(kit.table((("Space", "Card", "Who is here"), rows), "Every space on the board")),
    )
