"""Heartthrob's table: three portraits on their stands, with the personality cards in front of them."""

from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.content import portraits
from dreamgames.content.themes import DECK_TITLES, Theme
from dreamgames.engine.heartthrob import DECKS, DECKS_BY_ROUND
from dreamgames.engine.heartthrob_view import Candidate, Trait
from dreamgames.render import svg
from dreamgames.render.palette import CREAM, DECK_COLOURS, GOLD, SHAPES

WIDTH, HEIGHT = 760, 560
CARD_WIDTH = 236
# The smallest type that can be read when the table is as wide as a phone.
LEGIBLE = 28
# The same on a laptop.
SMALL_PRINT = 14.9
COLUMNS = (133, 380, 627)
# The portraits step back as cards fill the table: their top and scale, then the cards' top and height.
_ROUNDS = {1: (78, 1.08, 0, 0), 2: (46, 0.92, 306, 104), 3: (12, 0.70, 214, 80)}
_BACKDROPS = {"classic": ("#3a1357", "#a3226f", "#5b1a5e"), "friends": ("#14304f", "#157a84", "#173f57")}


class CardSlot(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class TextLine(NamedTuple):
    """A line of a card's text, centred, on a baseline measured from the card's top."""

    words: str
    y: float
    size: float


def portrait_box(round_number: int, stand: int) -> CardSlot:
    top, scale, _, _ = _ROUNDS[round_number]
    width = portraits.WIDTH * scale
    return CardSlot(COLUMNS[stand] - width / 2, top, width, portraits.HEIGHT * scale)


def card_box(round_number: int, stand: int, deck: str) -> CardSlot:
    _, _, top, height = _ROUNDS[round_number]
    return CardSlot(
        COLUMNS[stand] - CARD_WIDTH / 2, top + DECKS.index(deck) * (height + 5), CARD_WIDTH, height
    )


def stand_at(x: float) -> int:
    return min(range(len(COLUMNS)), key=lambda stand: abs(COLUMNS[stand] - x))


def card_lines(words: str, width: float, height: float) -> list[TextLine]:
    """The largest type in which `words` fit a card below its title."""
    room, size = height * 0.95 - title_height(height), height / 5.2
    while len(lines := svg.wrap(words, size, width * 0.97)) * size * 1.14 > room:
        size *= 0.97
    top = title_height(height) + (room - len(lines) * size * 1.14) / 2
    return [TextLine(line, top + (index + 0.8) * size * 1.14, size) for index, line in enumerate(lines)]


def title_height(height: float) -> float:
    return 8 + height * 0.115


def blank_card(deck: str, width: float, height: float) -> str:
    shades, band = DECK_COLOURS[deck], title_height(height)
    return (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="9" fill="{shades.light}"/>'
        f'<path d="M1 {band}V10Q1 1 10 1H{width - 10}Q{width - 1} 1 {width - 1} 10V{band}Z" '
        f'fill="{shades.main}"/>'
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="9" fill="none" '
        f'stroke="{shades.main}" stroke-width="2"/>'
        + svg.text(DECK_TITLES[deck], width / 2, band * 0.8, max(SMALL_PRINT, band * 0.7))
    )


def card_art(trait: Trait, width: float, height: float) -> str:
    lines = card_lines(trait.text, width, height)
    words = "".join(svg.text(line.words, width / 2, line.y, line.size, bold=False) for line in lines)
    return blank_card(trait.deck, width, height) + words


def motif(theme: Theme, fill: str, opacity: float) -> str:
    return f'<path d="{SHAPES[theme.motif]}" fill="{fill}" opacity="{opacity}"/>'


def backdrop(theme: Theme, table_top: float) -> str:
    high, low, cloth = _BACKDROPS[theme.name]
    beams = "".join(
        f'<path d="M{x - 26} 0H{x + 26}L{x + 135} {table_top}H{x - 135}Z" fill="#fff" opacity=".09"/>'
        for x in COLUMNS
    )
    confetti = "".join(
        svg.placed(
            motif(theme, GOLD if index % 3 else "#fff", 0.35),
            14 + index * 197 % 732,
            14 + index * 83 % (table_top - 20),
            0.35 + index % 4 * 0.14,
            index * 37 % 60 - 30,
        )
        for index in range(46)
    )
    return (
        f'<linearGradient id="stage-{theme.name}" x2="0" y2="1"><stop stop-color="{high}"/>'
        f'<stop offset=".7" stop-color="{low}"/></linearGradient>'
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="18" fill="url(#stage-{theme.name})"/>{beams}{confetti}'
        f'<path d="M0 {table_top}H{WIDTH}V{HEIGHT - 18}q0 18 -18 18H18q-18 0 -18 -18Z" fill="{cloth}"/>'
        f'<rect y="{table_top - 2}" width="{WIDTH}" height="4" fill="{GOLD}"/>'
    )


def on_stand(
    theme: Theme, candidates: Sequence[Candidate], stand: int, box: CardSlot, delighted: bool = False
) -> str:
    candidate, table = candidates[stand], [each.id for each in candidates]
    portrait = portraits.portrait_art(theme.name, candidate.id, table, delighted=delighted)
    middle, foot = box.x + box.width / 2, box.y + box.height
    half = max(box.width / 2 + 12, 88)
    return (
        f'<rect x="{box.x - 6}" y="{box.y - 6}" width="{box.width + 12}" height="{box.height + 16}" rx="8" '
        f'fill="{CREAM}" stroke="{GOLD}" stroke-width="2"/>'
        + svg.placed(portrait, box.x, box.y, box.width / portraits.WIDTH)
        + f'<ellipse cx="{middle}" cy="{foot + 38}" rx="{half + 6}" ry="6" opacity=".3"/>'
        f'<path d="M{middle - half + 10} {foot + 3}H{middle + half - 10}l10 34H{middle - half}Z" '
        f'fill="{GOLD}" stroke="#fff0c2" stroke-width="2" stroke-linejoin="round"/>'
        + svg.text(candidate.name, middle, foot + 30, LEGIBLE, width=half * 2 - 24)
    )


def _face_down(theme: Theme, deck: str) -> str:
    shades = DECK_COLOURS[deck]
    pile = "".join(
        f'<rect x="{-74 + lift}" y="{-40 - lift}" width="144" height="84" rx="9" fill="{shades.main}" '
        f'stroke="{shades.dark if lift < 6 else CREAM}" stroke-width="2"/>'
        for lift in (0, 3, 6)
    )
    return pile + svg.placed(motif(theme, "#fff", 0.9), 4, -17, 1.7) + svg.text(DECK_TITLES[deck], 4, 23, 18)


def _slot(box: CardSlot, deck: str) -> str:
    colour = DECK_COLOURS[deck].main
    return (
        f'<rect x="{box.x + 2}" y="{box.y + 2}" width="{box.width - 4}" height="{box.height - 4}" rx="9" '
        f'fill="{colour}" fill-opacity=".14" stroke="{colour}" stroke-width="2" stroke-dasharray="7 6"/>'
    )


def stage(theme: Theme, round_number: int, candidates: Sequence[Candidate]) -> str:
    boxes = [portrait_box(round_number, stand) for stand in range(len(candidates))]
    stands = (on_stand(theme, candidates, stand, box) for stand, box in enumerate(boxes))
    return backdrop(theme, boxes[0].y + boxes[0].height + 24) + "".join(stands)


def portraits_only(theme: Theme, round_number: int, candidates: Sequence[Candidate]) -> str:
    """The portraits at full size, under the round's question."""
    question = svg.text(theme.questions[round_number - 1], WIDTH / 2, 50, 30, fill="#fff")
    return stage(theme, 1, candidates) + question


def bare_table(theme: Theme, round_number: int, candidates: Sequence[Candidate]) -> str:
    """Everything but the cards dealt: the stands, the cards' places and the decks still to come."""
    if round_number == 1:
        decks = (svg.placed(_face_down(theme, deck), 110 + 180 * i, 452) for i, deck in enumerate(DECKS))
        note = "First impressions only. These cards come out in rounds 2 and 3."
        return portraits_only(theme, 1, candidates) + "".join(decks) + _note(note, 534)
    slots = "".join(
        _slot(card_box(round_number, stand, deck), deck)
        for deck in DECKS_BY_ROUND[round_number]
        for stand in range(len(candidates))
    )
    table = stage(theme, round_number, candidates) + slots
    if round_number == 2:
        table += svg.text(theme.questions[1], WIDTH / 2, 29, 22, fill="#fff")
        table += _note("Hobbies and quirks come out in round 3.", 544)
    return table


def _note(words: str, y: float) -> str:
    return svg.text(words, WIDTH / 2, y, 16, fill=CREAM, bold=False)


def table_picture(theme: Theme, round_number: int, candidates: Sequence[Candidate]) -> str:
    parts = [bare_table(theme, round_number, candidates)]
    for stand, candidate in enumerate(candidates):
        for trait in candidate.traits:
            box = card_box(round_number, stand, trait.deck)
            parts.append(svg.placed(card_art(trait, box.width, box.height), box.x, box.y))
    return svg.document(WIDTH, HEIGHT, "".join(parts))
