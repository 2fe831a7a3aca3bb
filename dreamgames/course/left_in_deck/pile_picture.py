"""A small picture of a pile, and the warm-up that turns its cards."""

from dreamgames.classroom.questions.model import Drawing
from dreamgames.course.left_in_deck.decks import WANTED
from dreamgames.course.left_in_deck.game import PILE, Pile, piles_for
from dreamgames.render import svg
from dreamgames.render.diagrams import MARKED
from dreamgames.render.html import tag
from dreamgames.render.palette import COLOURS, INK
from dreamgames.wording import listed

_WIDTH, _HEIGHT, _GAP = 54, 78, 4


def pile_picture(pile: Pile, turned: int) -> Drawing:
    parts: list[str] = []
    names = []
    for place, wanted in enumerate(pile.wanted):
        x, is_up = 1 + place * (_WIDTH + _GAP), place < turned
        fill = (MARKED if wanted else "#fff") if is_up else COLOURS["teal"].dark
        parts.append(tag("rect", x=x, y=1, width=_WIDTH, height=_HEIGHT, rx=7, fill=fill, stroke=INK))
        if is_up:
            parts.append(svg.text("★" if wanted else "not", x + _WIDTH / 2, 37, 22 if wanted else 14))
            parts.append(svg.text(WANTED, x + _WIDTH / 2, 55, 14, width=_WIDTH - 4))
        else:
            parts.append(svg.text("?", x + _WIDTH / 2, 50, 28, fill="#fff"))
        names.append((WANTED if wanted else f"not {WANTED}") if is_up else "face down")
    words = f"The cards, from the top: {listed(names)}."
    return Drawing(svg.document(PILE * (_WIDTH + _GAP), _HEIGHT + 2, "".join(parts), words), words)


def warm_up(seed: int, presses: int) -> tuple[Drawing, str]:
    """One more press after the last card brings a new pile."""
    number, turned = divmod(presses, PILE + 1)
    pile = piles_for(f"{seed}:{number}")[0]
    if not turned:
        return pile_picture(pile, 0), "Here is a new pile, shuffled."
    card = pile.cards[turned - 1]
    verdict = f"{WANTED.capitalize()}!" if WANTED in card.tags else f"Not {WANTED}."
    return pile_picture(pile, turned), f"**{verdict}** The card says: “{card.text}”"
