"""Heartthrob's people and deals, against values recorded from the release."""

import json
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.content.portraits import cast, faces, portrait_art
from dreamgames.content.portraits.looks import LOOKS
from dreamgames.content.themes import THEMES
from tests.play import played

RELEASE = json.loads((Path(__file__).parents[1] / "samples" / "cast-v1.json").read_text("utf-8"))


@pytest.mark.parametrize("theme", THEMES)
def test_everyone_keeps_their_face_hair_clothes_prop_and_description(theme, monkeypatch):
    drawn, features = {}, faces.features
    monkeypatch.setattr(faces, "features", lambda *who, **how: drawn.update(how) or features(*who, **how))
    for portrait, look in zip(cast(theme), LOOKS[theme], strict=True):
        row, description, tag, backdrop, clothes, *face = RELEASE["people"][f"{theme} {portrait.id}"]
        assert " ".join(map(str, [*look[:-1], *look.extras])) == row
        assert (portrait.description, portrait.tags) == (description, (tag,))
        alone = portrait_art(theme, portrait.id)
        assert all(colour in alone for colour in [backdrop, *clothes]), portrait.name
        assert [drawn["eyes"], drawn["iris"], drawn["nose"]] == face


@pytest.mark.parametrize("deal", RELEASE["deals"])
def test_a_seed_deals_the_same_people_and_cards(deal):
    theme, seed = deal.split()
    game = played(dg.Heartthrob(["Ana", "Ben"], seed=int(seed), theme=theme))
    dealt = [[each.name, *(card.text for card in each.traits)] for each in game.candidates]
    assert dealt == RELEASE["deals"][deal]
