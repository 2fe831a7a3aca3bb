"""Midnight: the count, the verdict, and the cards turning over."""

from dreamgames.content import pictures
from dreamgames.engine import dream_date as engine
from dreamgames.engine.dream_date import Card
from dreamgames.games.dream_date.markup import emblem, tone
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.narration import capital, result
from dreamgames.table.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted

# In beats, which the stylesheet turns into seconds at the panel's speed.
_COUNT_BEAT, _TURN_BEAT = 0.16, 0.45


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
    return tag("li", kit.name_tag(seat), emblems, total, css=css, style=kit.shades(seat))


def count(game: DreamDate) -> Markup:
    hands = (_counted_hand(game, index) for index in engine.turn_order(game.state))
    *tie_break, verdict = result(game, game.state)
    stars = (
        kit.pair(game.theme, seat.colour, seat.shape) for seat in game.seats if seat.name in game.winners
    )
    ending = tag(
        "div",
        tag("div", *stars, css="dg-stars"),
        tag("div", tag("h2", verdict), tag("p", " ".join(tie_break))),
        css="dg-verdict dg-pop",
        style=f"--at:{verdict_beat(game):.2f}",
    )
    return tag("div", tag("ul", *hands, aria_label="The count"), ending, css="dg-count")


def _turning(game: DreamDate, seat: Seat, card: Card, beat: float) -> Markup:
    if card.kind in game.rules.gifts:
        title, css = pictures.surprise_title(*card), "dg-gift"
        picture = svg.document(120, 120, pictures.surprise(*card))
    else:
        title, css = pictures.snapshot_title(*card), "dg-snapshot"
        picture = svg.document(160, 120, pictures.snapshot(game.theme, *card, seat.colour, seat.shape))
    word_side = tag("div", emblem(card.kind), capital(card.kind), css="dg-word-side", aria_hidden="true")
    picture_side = tag("figure", svg.image(picture, capital(card.kind)), tag("figcaption", title))
    return tag(
        "li", word_side, picture_side, css=f"dg-turning {css}", style=f"--at:{beat:.2f};{tone(card.kind)}"
    )


def turned_cards(game: DreamDate, index: int, beat: float) -> Markup:
    """One player's surprise gifts, then their snapshots in a row, turning over from `beat` on."""
    seat, parts = game.seats[index], []
    for heading, kinds in (("surprise gifts", game.rules.gifts), ("snapshots", game.rules.dates)):
        cards = [card for card in game.state.hands[index] if card.kind in kinds]
        row = [_turning(game, seat, card, beat + place * _TURN_BEAT) for place, card in enumerate(cards)]
        beat += len(cards) * _TURN_BEAT
        shown = tag("ul", *row) if cards else tag("p", "None this time.")
        parts.append(tag("section", tag("h3", f"{seat.name}’s {heading}"), shown))
    return tag("div", *parts, css="dg-album")
