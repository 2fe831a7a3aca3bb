import re
from itertools import product
from xml.etree import ElementTree

import pytest

from dreamgames.content import pictures
from dreamgames.content.themes import THEMES
from dreamgames.errors import DreamGamesError
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.render.svg import text_width

GIFTS = ["perfume", "flowers", "candy"]
DATES = ["tennis", "ice cream", "horseback riding", "picnic", "skiing", "movies", "beach", "costume ball"]
FACES = range(4)
PLAYERS = list(zip(COLOURS, SHAPES, strict=True))
ODD_NAMES = ['<script>"&', "W" * 24, "遊園地" * 8, "Прогулка по старому саду", "حديقة الحيوان", "Zoo\x00trip"]


def parsed(fragment):
    """The fragment's tree, once it is known to hold nothing but plain shapes and text."""
    root = ElementTree.fromstring(f"<g>{fragment}</g>")
    for element in root.iter():
        assert element.tag in {"svg", "g", "path", "circle", "ellipse", "rect", "text"}
        assert not {"id", "style", "href", "filter"} & set(element.attrib)
    return root


def paints(fragment):
    return set(re.findall(r"#[0-9a-f]{6}\b", fragment))


def test_every_standard_kind_has_its_own_emblem_and_colour():
    kinds = GIFTS + DATES
    assert all(map(pictures.has_picture, kinds))
    assert len(set(map(pictures.emblem, kinds))) == len(set(map(pictures.kind_colour, kinds))) == 11
    assert all(parsed(pictures.emblem(kind)).find(".//text") is None for kind in kinds)


def test_case_and_spacing_do_not_lose_a_picture():
    assert pictures.date_scene(" Ice  Cream") == pictures.date_scene("ice cream")


def test_another_kind_gets_initials_and_a_lasting_pastel():
    assert not pictures.has_picture("roller disco")
    assert parsed(pictures.emblem("roller disco")).findtext(".//text") == "RD"
    assert pictures.kind_colour("roller disco") == "#c3f8d1"
    assert pictures.kind_colour("bowling") != pictures.kind_colour("roller disco")


@pytest.mark.parametrize(("theme", "figure"), list(product(THEMES, ["walker", "partner", "pair"])))
def test_pieces_show_their_colour_and_shape(theme, figure):
    for colour, shape in PLAYERS:
        piece = pictures.piece(theme, colour, shape, figure)
        outlines = {element.get("d") for element in parsed(piece).iter("path")}
        assert outlines & set(SHAPES.values()) == {SHAPES[shape]}
        assert COLOURS[colour].main in piece


@pytest.mark.parametrize("theme", THEMES)
def test_each_colour_has_a_pair_of_its_own(theme):
    pairs = {re.sub(r"#\w+", "", pictures.piece(theme, colour, "star", "pair")) for colour in COLOURS}
    assert len(pairs) == len(COLOURS)


@pytest.mark.parametrize(
    ("draw", "count", "size"),
    [
        (lambda: map(pictures.date_scene, DATES), 8, ("120", "90")),
        (lambda: (pictures.surprise(*card) for card in product([*GIFTS, "kite"], FACES)), 16, ("120", "120")),
        (
            lambda: (
                pictures.snapshot("classic", *card, "teal", "star")
                for card in product([*DATES, "zoo"], FACES)
            ),
            36,
            ("160", "120"),
        ),
    ],
    ids=["scenes", "surprises", "snapshots"],
)
def test_cards_all_differ_and_are_clipped_to_their_frames(draw, count, size):
    cards = set(draw())
    assert len(cards) == count
    for card in cards:
        (frame,) = parsed(card)
        assert (frame.tag, frame.get("width"), frame.get("height")) == ("svg", *size)


@pytest.mark.parametrize(
    ("title", "kinds", "longest"),
    [(pictures.surprise_title, [*GIFTS, "kite"], 22), (pictures.snapshot_title, [*DATES, "zoo"], 26)],
)
def test_titles_are_short_and_all_different(title, kinds, longest):
    titles = {title(*card) for card in product(kinds, FACES)}
    assert len(titles) == 4 * len(kinds)
    assert max(map(len, titles)) <= longest


@pytest.mark.parametrize("theme", THEMES)
def test_snapshots_star_the_same_two_as_the_pieces(theme):
    for (colour, shape), kind in zip(PLAYERS, DATES, strict=True):
        pair = paints(pictures.piece(theme, colour, shape, "pair"))
        shared = set.intersection(*(paints(pictures.piece(theme, other, shape, "pair")) for other in COLOURS))
        own = pair - shared - {COLOURS[colour].light, pictures.pen.WOOD}
        for face in FACES:
            snapshot = pictures.snapshot(theme, kind, face, colour, shape)
            assert own <= paints(snapshot)
            assert SHAPES[shape] in snapshot


def test_hearts_float_only_in_the_classic_theme():
    def hearts(theme):
        return sum(
            SHAPES["heart"] in pictures.snapshot(theme, *card, "teal", "star")
            for card in product(DATES, FACES)
        )

    assert hearts("classic") > 0
    assert hearts("friends") == 0


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_custom_name_stays_text_and_fits(name):
    cards = (
        pictures.date_scene(name),
        pictures.surprise(name, 0),
        pictures.snapshot("friends", name, 0, "red", "bolt"),
    )
    for card in cards:
        root = parsed(card)
        _initials, *lines = root.iter("text")
        assert "".join(line.text for line in lines).replace(" ", "") == re.sub("[ \x00]", "", name)
        assert len(lines) <= 2
        assert all(
            text_width(line.text, float(line.get("font-size"))) < int(root[0].get("width")) for line in lines
        )


def test_a_gift_used_as_a_date_or_the_reverse_shows_its_emblem():
    assert pictures.emblem("candy") in pictures.date_scene("candy")
    assert pictures.emblem("candy") in pictures.snapshot("classic", "candy", 2, "pink", "heart")
    assert pictures.emblem("tennis") in pictures.surprise("tennis", 1)


@pytest.mark.parametrize(
    ("draw", "arguments", "cause"),
    [
        (pictures.piece, ("spooky", "pink", "star", "pair"), "spooky"),
        (pictures.piece, ("classic", "beige", "star", "pair"), "beige"),
        (pictures.piece, ("classic", "pink", "blob", "pair"), "blob"),
        (pictures.piece, ("classic", "pink", "star", "dog"), "dog"),
        (pictures.surprise, ("candy", 4), "not 4"),
        (pictures.snapshot_title, ("beach", -1), "not -1"),
    ],
)
def test_bad_arguments_are_named(draw, arguments, cause):
    with pytest.raises(DreamGamesError, match=cause):
        draw(*arguments)
