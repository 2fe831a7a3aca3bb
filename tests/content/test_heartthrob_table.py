from xml.etree import ElementTree

import pytest

import dreamgames as dg
from dreamgames.content import heartthrob_table as art
from dreamgames.content.card_check import MAX_TEXT
from dreamgames.content.catalogue import theme_cards
from dreamgames.render.svg import text_width
from tests.play import NAMES, played


def lines_fit(text, box):
    lines = art.card_lines(text, box.width, box.height)
    assert "".join(line.words for line in lines).replace(" ", "") == text.replace(" ", "")
    assert lines[0].y - lines[0].size * 0.75 >= art.title_height(box.height)
    assert lines[-1].y + lines[-1].size * 0.25 <= box.height - 2
    assert max(text_width(line.words, line.size) for line in lines) <= box.width
    return lines[0].size


@pytest.mark.parametrize("theme", ["classic", "friends"])
@pytest.mark.parametrize("round_number", [2, 3])
def test_every_card_fits_whole_in_readable_type(theme, round_number):
    box = art.card_box(round_number, 0, "yellow")
    assert min(lines_fit(card.text, box) for card in theme_cards(theme)) >= 12.5


@pytest.mark.parametrize("letter", ["W", "浜", "Ж", "i "])
def test_the_longest_card_of_a_pack_fits_too(letter):
    assert lines_fit((letter * MAX_TEXT)[:MAX_TEXT], art.card_box(3, 0, "purple")) >= 9


def test_the_last_rounds_picture_holds_every_name_and_card():
    game = played(dg.Heartthrob(NAMES[:2]))
    written = " ".join(ElementTree.fromstring(game.picture()).itertext())
    for candidate in game.candidates:
        assert candidate.name in written
        assert all(trait.text in written for trait in candidate.traits)
