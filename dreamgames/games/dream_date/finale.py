"""Midnight: the count, the verdict, and the cards turning over."""

from dataclasses import replace
from types import SimpleNamespace

from dreamgames.content import pictures
from dreamgames.content.pictures.swatches import pair_picture
from dreamgames.engine import dream_date as engine
from dreamgames.engine.dream_date import Card
from dreamgames.games.dream_date.markup import emblem, tone
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital, result
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted, short_names

# In beats, which the stylesheet turns into seconds at the panel's speed.
_COUNT_BEAT, _TURN_BEAT = 0.16, 0.45
_LONGEST_NAME = 12
# So many cards can be large, and still lie in one row.
_FEW = 5


def short_seats(game: DreamDate) -> tuple[Seat, ...]:
    names = short_names(game.players, _LONGEST_NAME)
    return tuple(replace(seat, name=name) for seat, name in zip(game.seats, names, strict=True))


def verdict(game: DreamDate) -> list[str]:
    """Any tie-break and then who won, in names short enough for four to share a heading."""
    return result(SimpleNamespace(seats=short_seats(game), words=game.words, rules=game.rules), game.state)


def pair(game: DreamDate, seat: Seat) -> Markup:
    return svg.image(pair_picture(game.theme, seat.colour, seat.shape, seat.looks))


def verdict_beat(game: DreamDate) -> float:
    return 0.4 + _COUNT_BEAT * max(game.scores.values())


def _popping_up(beat: float, *content: object) -> Markup:
    return tag("span", *content, css="dg-pop", style=f"--at:{beat:.2f}")


def _counted_hand(game: DreamDate, index: int) -> Markup:
    seat, (cards, dates) = game.seats[index], engine.standing(game.state, index)
    hand = enumerate(game.state.hands[index], 1)
    emblems = tag("span", *(_popping_up(place * _COUNT_BEAT, emblem(card.kind)) for place, card in hand))
    total = _popping_up(
        cards * _COUNT_BEAT, tag("b", counted(cards, "card")), f" ({counted(dates, game.words.date)})"
    )
    css = "dg-counted dg-won" if seat.name in game.winners else "dg-counted"
    return tag("li", kit.name_tag(short_seats(game)[index]), emblems, total, css=css, style=kit.shades(seat))


def count(game: DreamDate) -> Markup:
    hands = (_counted_hand(game, index) for index in engine.turn_order(game.state))
    *tie_break, who_won = verdict(game)
    stars = [pair(game, seat) for seat in game.seats if seat.name in game.winners]
    ending = tag(
        "div",
        tag("div", *stars, css="dg-stars"),
        tag("div", tag("h2", who_won), tag("p", " ".join(tie_break))),
        css="dg-verdict dg-pop dg-tied" if len(stars) > 1 else "dg-verdict dg-pop",
        style=f"--at:{verdict_beat(game):.2f}",
    )
    return tag("div", tag("ul", *hands, aria_label="The count"), ending, css="dg-count")


def picture_side(game: DreamDate, seat: Seat, card: Card, css: str = "") -> Markup:
    if card.kind in game.rules.gifts:
        title = pictures.surprise_title(*card)
        picture = svg.document(120, 120, pictures.surprise(*card))
    else:
        title = pictures.snapshot_title(*card)
        picture = svg.document(
            160, 120, pictures.snapshot(game.theme, *card, seat.colour, seat.shape, seat.looks)
        )
    return tag("figure", svg.image(picture, capital(card.kind)), tag("figcaption", title), css=css)


def _turning(game: DreamDate, seat: Seat, card: Card, beat: float) -> Markup:
    css = "dg-gift" if card.kind in game.rules.gifts else "dg-snapshot"
    word_side = tag("div", emblem(card.kind), capital(card.kind), css="dg-word-side", aria_hidden="true")
    return tag(
        "li",
        word_side,
        picture_side(game, seat, card),
        css=f"dg-turning {css}",
        style=f"--at:{beat:.2f};{tone(card.kind)}",
    )


def turned_cards(game: DreamDate, index: int, beat: float) -> Markup:
    """One player's surprise gifts, then their snapshots in a row, turning over from `beat` on."""
    seat, parts = short_seats(game)[index], []
    for heading, kinds in (("surprise gifts", game.rules.gifts), ("snapshots", game.rules.dates)):
        cards = [card for card in game.state.hands[index] if card.kind in kinds]
        row = [_turning(game, seat, card, beat + place * _TURN_BEAT) for place, card in enumerate(cards)]
        beat += len(cards) * _TURN_BEAT
        shown = tag("ul", *row) if cards else tag("p", "None this time.")
        parts.append(tag("section", tag("h3", f"{seat.name}’s {heading}"), shown))
    return tag("div", *parts, css="dg-album dg-few" if len(game.state.hands[index]) <= _FEW else "dg-album")
