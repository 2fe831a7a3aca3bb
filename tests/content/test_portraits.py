import re
from collections import Counter
from colorsys import rgb_to_hsv
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

from dreamgames.content.portraits import HEIGHT, WIDTH, cast, portrait_art, portrait_picture
from dreamgames.content.portraits.backdrops import apart
from dreamgames.content.portraits.delight import BLUSH, expression
from dreamgames.content.portraits.faces import EXPRESSIONS, SKINS
from dreamgames.content.portraits.looks import LOOKS
from dreamgames.content.portraits.painter import backdrop_choices
from dreamgames.content.portraits.pen import flipped
from dreamgames.content.portraits.poses import POSES, pose_for
from dreamgames.content.portraits.props import PROPS
from dreamgames.content.tags import TAGS
from dreamgames.content.themes import THEMES
from dreamgames.errors import SetupError
from dreamgames.render.palette import SHAPES

each_theme = pytest.mark.parametrize("theme", THEMES)
EVERYONE = [(theme, portrait) for theme in THEMES for portrait in cast(theme)]
NUMBERS_PER_COMMAND = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


@each_theme
def test_sixty_ids_with_ten_portraits_for_each_tag(theme):
    assert [portrait.id for portrait in cast(theme)] == [f"face-{n:02}" for n in range(1, 61)]
    assert Counter(portrait.tags for portrait in cast(theme)) == {(tag,): 10 for tag in TAGS}


def test_names_are_short_and_all_different():
    names = {portrait.name for _, portrait in EVERYONE}
    assert len(names) == 120
    assert all(re.fullmatch("[A-Z][a-z]{1,8}", name) for name in names)


def test_descriptions_differ_and_keep_the_tag_hidden():
    descriptions = {portrait.description for _, portrait in EVERYONE}
    assert len(descriptions) == 120
    assert not [words for words in descriptions if any(tag in words for tag in TAGS)]
    assert cast("classic")[0].description == (
        "short black coils, a wide grin and a team shirt, holding a football"
    )


@each_theme
@pytest.mark.parametrize("tag", TAGS)
def test_a_tag_has_every_skin_tone_and_several_props(theme, tag):
    looks = [look for look in LOOKS[theme] if PROPS[look.prop].tag == tag]
    assert sorted(look.skin for look in looks) == list(range(len(SKINS)))
    assert len({look.prop for look in looks}) >= 4


def test_bandmates_with_long_lashes_are_spread_evenly_over_the_tags():
    tags = Counter(PROPS[look.prop].tag for look in LOOKS["friends"] if "lashes" in look.extras)
    assert tags == dict.fromkeys(TAGS, 5)


@each_theme
def test_no_two_look_alike(theme):
    assert len({look.hair for look in LOOKS[theme]}) >= 16
    twins = [
        (one.name, other.name)
        for one, other in combinations(LOOKS[theme], 2)
        if (one.hair, one.colour) == (other.hair, other.colour)
        and abs(one.skin - other.skin) < 2
        and (one.expression == other.expression or one.outfit == other.outfit or one.prop == other.prop)
    ]
    assert twins == []


def test_pictures_are_small_and_made_of_plain_shapes():
    for theme, portrait in EVERYONE:
        picture = portrait_picture(theme, portrait.id)
        assert len(picture.encode()) <= 5000, portrait.name
        assert ElementTree.fromstring(picture).get("aria-label") == f"{portrait.name}: {portrait.description}"
        art = ElementTree.fromstring(portrait_art(theme, portrait.id))
        assert (art.tag, art.get("width"), art.get("height")) == ("svg", str(WIDTH), str(HEIGHT))
        assert {element.tag for element in art.iter()} <= {"svg", "g", "path", "circle"}
        assert not {name for element in art.iter() for name in element.attrib} & {"id", "href", "style"}


def test_every_path_is_complete():
    # A browser silently drops the rest of a path after a missing number.
    for theme, portrait in EVERYONE:
        for path in re.findall(r' d="([^"]*)"', portrait_art(theme, portrait.id)):
            assert path.startswith("M")
            for command, arguments in re.findall(r"([a-y])([^a-z]*)", path.lower()):
                count = len(re.findall(r"\d*\.\d+|\d+", arguments))
                assert count and count % NUMBERS_PER_COMMAND[command] == 0, (portrait.name, path)


def test_flipping_a_path_negates_only_x():
    assert flipped("M1 2h3v4q.5-6 7 8z") == "M-1 2h-3v4q-0.5-6-7 8z"


def test_a_theme_is_found_however_it_is_typed():
    assert portrait_art(" Friends ", "face-07") == portrait_art("friends", "face-07")


@pytest.mark.parametrize("draw", [portrait_art, portrait_picture])
def test_an_unknown_theme_or_portrait_is_named(draw):
    with pytest.raises(SetupError, match="no theme called 'pirates'"):
        draw("pirates", "face-01")
    with pytest.raises(SetupError, match="no portrait 'face-61'"):
        draw("classic", "face-61")


def backdrop_of(art):
    return ElementTree.fromstring(art)[0].get("fill")


def hue(colour):
    return 360 * rgb_to_hsv(*bytes.fromhex(colour[1:]))[0]


def look_different(colours):
    return all(65 <= abs(hue(one) - hue(other)) <= 295 for one, other in combinations(colours, 2))


@each_theme
def test_any_three_people_can_have_clearly_different_backdrops(theme):
    first = list(LOOKS).index(theme) * 60
    choices = (backdrop_choices(look, number) for number, look in enumerate(LOOKS[theme], first))
    # Whether there is a way depends only on the sets of colours, and most people share theirs.
    kinds = [tuple(sorted(each)) for each in choices]
    for trio in {tuple(sorted(trio)) for trio in combinations(kinds, 3)}:
        assert look_different(apart(*trio)), trio


@each_theme
def test_a_table_changes_only_backdrops_and_only_when_they_clash(theme):
    ids = [portrait.id for portrait in cast(theme)]
    clashes = 0
    for table in (Random(seed).sample(ids, 3) for seed in range(12)):
        alone = [portrait_art(theme, each) for each in table]
        together = [portrait_art(theme, each, table) for each in table]
        assert look_different(map(backdrop_of, together))
        assert together == [portrait_art(theme, each, reversed(table)) for each in table]
        assert (together == alone) == look_different(map(backdrop_of, alone))
        clashes += together != alone
        for each, own, shown in zip(table, alone, together, strict=True):
            assert shown.replace(backdrop_of(shown), backdrop_of(own), 1) == own
            assert backdrop_of(portrait_art(theme, each, table, delighted=True)) == backdrop_of(shown)
    assert 0 < clashes < 12


def test_more_than_a_table_is_refused():
    with pytest.raises(SetupError, match="has 3 portraits, not 4"):
        portrait_art("classic", "face-01", ["face-02", "face-03", "face-04"])


@pytest.mark.parametrize(
    ("theme", "ours", "theirs"), [("classic", "heart", "star"), ("friends", "star", "heart")]
)
def test_delight_is_a_new_expression_with_a_blush_and_the_themes_motif(theme, ours, theirs):
    for portrait, look in zip(cast(theme), LOOKS[theme], strict=True):
        at_rest, delighted = (portrait_art(theme, portrait.id, delighted=each) for each in (False, True))
        assert [part in delighted for part in (BLUSH, SHAPES[ours], SHAPES[theirs])] == [True, True, False]
        assert BLUSH not in at_rest
        assert SHAPES[ours] not in at_rest
        assert expression(EXPRESSIONS[look.expression]).mouth != EXPRESSIONS[look.expression].mouth


def posed(theme):
    first = list(LOOKS).index(theme) * 60
    return [pose_for(look, number) for number, look in enumerate(LOOKS[theme], first)]


@each_theme
def test_every_pose_is_struck_by_several_people_and_none_by_many(theme):
    counts = Counter(posed(theme))
    assert len(counts) == len(POSES) == 8
    assert all(4 <= count <= 12 for count in counts.values())


@each_theme
def test_a_person_keeps_their_pose_at_a_table_and_when_delighted(theme):
    for portrait, pose in zip(cast(theme), posed(theme), strict=True):
        for delighted in (False, True):
            art = portrait_art(theme, portrait.id, ["face-01", "face-02"], delighted=delighted)
            assert all(part in art for part in (pose.frame, pose.head, pose.prop)), portrait.name
            assert pose.arm is None or pose.arm.hand in art
