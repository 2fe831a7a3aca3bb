"""Midnight: the count, the verdict, and the cards turning over."""

from html import escape

from dreamgames.content import pictures
from dreamgames.engine import dream_date as engine
from dreamgames.engine.dream_date import Card
from dreamgames.games.dream_date.markup import emblem
from dreamgames.render import svg
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.narration import capital, result
from dreamgames.table.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import counted

# In beats, which the stylesheet turns into seconds at the panel's speed.
_COUNT_BEAT, _TURN_BEAT = 0.16, 0.45


def verdict_beat(game: DreamDate) -> float:
    return 0.4 + _COUNT_BEAT * max(game.scores.values())


def count(game: DreamDate) -> str:
    state, beat = game.state, verdict_beat(game)
    rows = []
    for index in engine.turn_order(state):
        seat, (cards, dates) = game.seats[index], engine.standing(state, index)
        emblems = "".join(
            f'<span class="dg-pop" style="--at:{place * _COUNT_BEAT:.2f}">{emblem(card.kind)}</span>'
            for place, card in enumerate(state.hands[index], 1)
        )
        won = " dg-won" if seat.name in game.winners else ""
        rows.append(
            f'<li class="dg-counted{won}" {kit.colours(seat)}>{kit.name_tag(seat)}<span>{emblems}</span>'
            f'<span class="dg-pop" style="--at:{cards * _COUNT_BEAT:.2f}"><b>{counted(cards, "card")}</b> '
            f"({counted(dates, game.words.date)})</span></li>"
        )
    *tie_break, verdict = result(game, state)
    stars = "".join(kit.pair(game.theme, s.colour, s.shape) for s in game.seats if s.name in game.winners)
    return (
        f'<div class="dg-count"><ul aria-label="The count">{"".join(rows)}</ul>'
        f'<div class="dg-verdict dg-pop" style="--at:{beat:.2f}"><div class="dg-stars">{stars}</div>'
        f"<div><h2>{escape(verdict)}</h2><p>{escape(' '.join(tie_break))}</p></div></div></div>"
    )


def _turning(game: DreamDate, seat: Seat, card: Card, beat: float) -> str:
    if card.kind in game.rules.gifts:
        title, css = pictures.surprise_title(*card), "dg-gift"
        picture = svg.document(120, 120, pictures.surprise(*card))
    else:
        title, css = pictures.snapshot_title(*card), "dg-snapshot"
        picture = svg.document(160, 120, pictures.snapshot(game.theme, *card, seat.colour, seat.shape))
    return (
        f'<li class="dg-turning {css}" style="--at:{beat:.2f};--tone:{pictures.kind_colour(card.kind)}">'
        f'<div class="dg-word-side" aria-hidden="true">{emblem(card.kind)}{escape(capital(card.kind))}</div>'
        f"<figure>{svg.image(picture, capital(card.kind))}"
        f"<figcaption>{escape(title)}</figcaption></figure></li>"
    )


def turned_cards(game: DreamDate, index: int, beat: float) -> str:
    """One player's surprise gifts, then their snapshots in a row, turning over from `beat` on."""
    seat, parts = game.seats[index], []
    for heading, kinds in (("surprise gifts", game.rules.gifts), ("snapshots", game.rules.dates)):
        cards = [card for card in game.state.hands[index] if card.kind in kinds]
        row = "".join(
            _turning(game, seat, card, beat + place * _TURN_BEAT) for place, card in enumerate(cards)
        )
        beat += len(cards) * _TURN_BEAT
        shown = f"<ul>{row}</ul>" if cards else "<p>None this time.</p>"
        parts.append(f"<section><h3>{escape(seat.name)}’s {heading}</h3>{shown}</section>")
    return f'<div class="dg-album">{"".join(parts)}</div>'
