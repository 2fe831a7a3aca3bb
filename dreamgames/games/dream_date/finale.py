"""Midnight: the count, the verdict, and the cards turning over."""

from dataclasses import replace
from types import SimpleNamespace

from dreamgames.content import pictures
from dreamgames.content.pictures.swatches import pair_picture
from dreamgames.engine import dream_date as engine
from dreamgames.engine.dream_date import Card
from dreamgames.games.dream_date.markup import emblem, tone
from dreamgames.games.dream_date.together import holders
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital, result
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted, short_names

# In beats, which the stylesheet turns into seconds at the panel's speed.
_COUNT_BEAT, _TURN_BEAT = 0.16, 0.45
# So many cards can be large, and still lie in one row.
_FEW = 5
_NEAR_MISS = 2


def short_seats(game: DreamDate) -> tuple[Seat, ...]:
    names = short_names(game.players)
    return tuple(replace(seat, name=name) for seat, name in zip(game.seats, names, strict=True))


def verdict(game: DreamDate) -> list[str]:
    """Any tie-break and then who won, in names short enough for four to share a heading."""
    return result(SimpleNamespace(seats=short_seats(game), words=game.words, rules=game.rules), game.state)


def pair(game: DreamDate, seat: Seat) -> Markup:
    return svg.image(pair_picture(game.theme, seat.colour, seat.shape, seat.looks))


def verdict_beat(game: DreamDate) -> float:
    cards = len(game.rules.kinds) if game.rules.together else max(game.scores.values())
    return 0.4 + _COUNT_BEAT * cards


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


def table_headline(game: DreamDate) -> str:
    """How a game of Together came out, in a few words."""
    if game.winners:
        return "You did it!" if len(game.seats) == 1 else "You did it, together!"
    missing = len(engine.wanted(game.state))
    return f"{counted(missing, 'card')} short of the set" if missing <= _NEAR_MISS else "Midnight came first"


def _table_count(game: DreamDate) -> Markup:
    missing = engine.wanted(game.state)
    kinds = [*engine.shared(game.state), *missing]
    slots = (
        tag(
            "li",
            _popping_up(place * _COUNT_BEAT, emblem(kind)),
            tag("span", f"{kind}, missing" if kind in missing else kind, css="dg-unseen"),
            css="dg-missing" if kind in missing else "",
            style=tone(kind),
            title=capital(kind),
        )
        for place, kind in enumerate(kinds, 1)
    )
    ending = tag(
        "div",
        tag("div", *(pair(game, seat) for seat in game.seats), css="dg-stars"),
        tag("div", tag("h2", table_headline(game)), tag("p", " ".join(verdict(game)))),
        css="dg-verdict dg-pop",
        style=f"--at:{verdict_beat(game):.2f}",
    )
    return tag(
        "div", ending, tag("ol", *slots, css="dg-collection", aria_label="The shared hand"), css="dg-count"
    )


def count(game: DreamDate) -> Markup:
    if game.rules.together:
        return _table_count(game)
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


def cards_of(game: DreamDate, index: int | None) -> list[tuple[Seat, Card]]:
    """A seat's hand, or with None the shared hand: a card of each kind, with whoever took it first."""
    if index is not None:
        return [(game.seats[index], card) for card in game.state.hands[index]]
    return [(game.seats[seat], card) for seat, card in holders(game, game.state).values()]


def turned_cards(game: DreamDate, index: int | None, beat: float) -> Markup:
    """The surprise gifts, then the snapshots in a row, turning over from `beat` on."""
    hand, parts = cards_of(game, index), []
    if index is None:
        headings = "Your surprise gifts", "Your snapshots"
    else:
        name = short_seats(game)[index].name
        headings = f"{name}’s surprise gifts", f"{name}’s snapshots"
    for heading, kinds in zip(headings, (game.rules.gifts, game.rules.dates), strict=True):
        cards = [(seat, card) for seat, card in hand if card.kind in kinds]
        row = [_turning(game, *each, beat + place * _TURN_BEAT) for place, each in enumerate(cards)]
        beat += len(cards) * _TURN_BEAT
        shown = tag("ul", *row) if cards else tag("p", "None this time.")
        parts.append(tag("section", tag("h3", heading), shown))
    return tag("div", *parts, css="dg-album dg-few" if len(hand) <= _FEW else "dg-album")
