"""The portraits and their cards, as a phone shows them."""

from collections.abc import Sequence
from functools import lru_cache

from dreamgames.content import portraits
from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.render import svg
from dreamgames.render.palette import DECK_COLOURS
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import OnStand, StandsBlock, TraitCard
from dreamgames.rooms.blocks import Art, Item, art


@lru_cache(maxsize=128)
def _portrait(theme: str, face: str, table: tuple[str, ...]) -> Art:
    return art(svg.document(portraits.WIDTH, portraits.HEIGHT, portraits.portrait_art(theme, face, table)))


def portrait(theme: str, candidate: Candidate, table: Sequence[Candidate]) -> Art:
    return _portrait(theme, candidate.id, tuple(each.id for each in table))


def stands(theme: str, candidates: Sequence[Candidate]) -> StandsBlock:
    def shown(each: Candidate) -> OnStand:
        cards = [
            TraitCard(DECK_TITLES[card.deck], card.text, DECK_COLOURS[card.deck]) for card in each.traits
        ]
        return OnStand(each.name, each.description, portrait(theme, each, candidates), cards)

    return StandsBlock([*map(shown, candidates)])


def candidate_options(theme: str, candidates: Sequence[Candidate]) -> list[Item]:
    return [blocks.item(each.name, art=portrait(theme, each, candidates)) for each in candidates]
