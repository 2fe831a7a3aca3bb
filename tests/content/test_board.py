"""The board's layout and drawing, for the classic rules and for any that a user may write."""

import math
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dreamgames.content import board
from dreamgames.content.board import HEIGHT, WIDTH, board_art, layout, scene_art
from dreamgames.content.board.geometry import disc
from dreamgames.content.pictures import piece
from dreamgames.content.themes import THEMES
from dreamgames.engine.board import HOUSE, START, Position, all_positions
from dreamgames.engine.rules import Rules
from dreamgames.render.svg import document

CLASSIC = THEMES["classic"]
SVG = "{http://www.w3.org/2000/svg}"
GIFTS = ["candy", "<script>&\"'", "花束" * 12, "a box of chocolates"]
DATES = ["tennis", "beach", "w" * 24, "日本語" * 8, "поход в кино с друзьями", "</text><a>", "نزهة", "zoo"]
FULLEST = Rules(hours=24, locket=GIFTS * 15, ring=["house", *(DATES * 8)[:59]])
EMPTIEST = Rules(hours=1, locket=[], ring=["house"])

seeded = settings(max_examples=40, derandomize=True, database=None, deadline=None)


def paths(kinds, longest):
    spaces = st.one_of(st.just(""), st.sampled_from(kinds))
    return st.integers(0, longest).flatmap(lambda size: st.lists(spaces, min_size=size, max_size=size))


@st.composite
def custom_rules(draw):
    numbers = st.lists(st.integers(1, 20), min_size=2, max_size=23)
    return Rules(
        hours=draw(st.integers(1, 24)),
        spinners=[[*draw(numbers), "clock"], [*draw(numbers), "clock"]],
        locket=draw(paths(GIFTS, 60)),
        ring=["house", *draw(paths(DATES, 59))],
    )


def parsed(fragment):
    return ElementTree.fromstring(document(WIDTH, HEIGHT, fragment))


def words_in(fragment):
    return [element.text for element in parsed(fragment).iter(f"{SVG}text")]


@seeded
@given(custom_rules())
@example(Rules())
@example(FULLEST)
@example(EMPTIEST)
def test_spaces_and_dials_are_on_the_board_and_apart(rules):
    places = layout(rules)
    circles = [disc(places.radius(position), places.point(position)) for position in all_positions(rules)]
    dials = [disc(dial.radius, (dial.x, dial.y)) for dial in (places.clock, *places.spinners)]
    drawn = [*places.ring, *(stop.box for stop in places.locket)]
    assert len(drawn) == len(circles) == 1 + len(rules.locket) + len(rules.ring)
    for boxes in (circles + dials, drawn + dials):
        for box in boxes:
            assert box.radius >= 6
            assert box.half_width <= box.x <= WIDTH - box.half_width
            assert box.half_height <= box.y <= HEIGHT - box.half_height
        assert min(a.gap(b) for a, b in combinations(boxes, 2)) > 0


@seeded
@given(custom_rules())
@example(Rules())
@example(FULLEST)
def test_the_ring_runs_once_round_clockwise_from_the_top_left(rules):
    points = [layout(rules).point(Position("ring", space)) for space in range(len(rules.ring))]
    assert points[0][0] < WIDTH / 4 and points[0][1] < HEIGHT / 4
    bearings = [math.atan2(x - WIDTH / 2, HEIGHT / 2 - y) for x, y in points]
    turned = [(bearing - bearings[0]) % math.tau for bearing in bearings]
    assert all(a < b for a, b in pairwise(turned))


@seeded
@given(custom_rules())
@example(Rules())
def test_the_locket_path_starts_on_the_right_and_crosses_once(rules):
    points = [layout(rules).point(Position("locket", space)) for space in range(len(rules.locket) + 1)]
    on_the_right = [x > WIDTH / 2 for x, _ in points]
    assert on_the_right[0]
    assert on_the_right == sorted(on_the_right, reverse=True)
    assert len(points) < 4 or not on_the_right[-1]


@seeded
@given(custom_rules(), st.sampled_from(list(THEMES.values())), st.booleans())
@example(FULLEST, CLASSIC, False)
@example(EMPTIEST, CLASSIC, True)
def test_every_board_is_plain_self_contained_svg(rules, theme, paper):
    art = board_art(rules, theme, paper=paper)
    elements = list(parsed(art).iter())
    tags = {element.tag.removeprefix(SVG) for element in elements}
    assert not tags & {"script", "a", "style", "foreignObject", "filter", "image"}
    assert set(re.findall(r"url\(#?([^)]*)\)", art)) <= {element.get("id") for element in elements}
    assert min(float(element.get("font-size")) for element in elements if element.text == theme.house) >= 11


def test_names_appear_as_text_in_full():
    written = "".join(words_in(board_art(FULLEST, CLASSIC))).replace(" ", "").casefold()
    for kind in [*DATES, "<script>&\"'", "a box of chocolates"]:
        assert kind.replace(" ", "") in written


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_classic_board_names_everything_legibly(theme):
    art = board_art(Rules(), theme)
    written = " ".join(words_in(art)).casefold()
    for name in (theme.start, theme.house, *theme.dream_date.split(), *Rules().gifts, *Rules().dates):
        assert name.casefold() in written
    assert min(float(element.get("font-size")) for element in parsed(art).iter(f"{SVG}text")) >= 11


def test_pictures_that_share_a_page_share_no_gradient():
    arts = [board_art(Rules(), theme, paper=paper) for theme in THEMES.values() for paper in (False, True)]
    arts += [board.spinner_art(Rules(), theme) for theme in THEMES.values()]
    ids = [name for art in arts for name in re.findall(r'Gradient id="([^"]+)"', art)]
    assert len(ids) == len(set(ids)) > len(arts)


@pytest.mark.parametrize("rules", [Rules(), FULLEST, EMPTIEST], ids=["classic", "fullest", "emptiest"])
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_pieces_sharing_a_space_stay_apart_and_on_the_board(rules, seats):
    places = layout(rules)
    scale = places.piece_scale
    groups = [places.spread([position] * seats) for position in all_positions(rules)]
    for feet in [*groups, [places.waiting(seat, seats) for seat in range(seats)]]:
        assert len(feet) == seats
        assert all(24 * scale <= x <= WIDTH - 24 * scale for x, _ in feet)
        assert all(58 * scale <= y <= HEIGHT - 8 * scale for _, y in feet)
        assert all(math.dist(a, b) >= 20 * scale for a, b in combinations(feet, 2))


def test_a_piece_alone_is_not_moved_by_a_crowd_elsewhere():
    places = layout(Rules())
    assert places.spread([START, HOUSE, START])[1] == places.spread([HOUSE])[0]


@pytest.mark.parametrize(
    ("hours", "hour", "angle", "label"),
    [
        (12, 0, 0, "12 o’clock"),
        (12, 7, 210, "7 o’clock"),
        (12, 12, 360, "midnight"),
        (6, 0, 180, "6 o’clock"),
        (1, 0, 330, "11 o’clock"),
        (24, 6, 90, "6 a.m."),
        (24, 18, 270, "6 o’clock"),
        (15, 15, 360, "midnight"),
    ],
)
def test_the_clock_counts_up_to_midnight(hours, hour, angle, label):
    places = layout(Rules(hours=hours))
    assert (places.hour_angle(hour), places.hour_label(hour)) == (angle, label)
    assert places.hour_angle(hour - 1) < places.hour_angle(hour - 0.5) < angle


def test_an_arrow_points_at_the_face_that_is_drawn_there():
    faces = (7, 3, "clock", 20, 1)
    places = layout(Rules(spinners=[(1, 2, "clock"), faces]))
    numbers = list(parsed(board.dial_art(faces, 50)).iter(f"{SVG}text"))
    assert [number.text for number in numbers] == ["7", "3", "20", "1"]
    for number in numbers:
        x, y = float(number.get("x")), float(number.get("y")) - 0.36 * float(number.get("font-size"))
        bearing = math.degrees(math.atan2(x, -y)) % 360
        assert bearing == pytest.approx(places.face_angle(1, faces.index(int(number.text))), abs=1)


def test_the_spinner_alone_holds_both_dials():
    rules = Rules(spinners=[(8, 9, "clock"), (11, 12, "clock")])
    assert words_in(board.spinner_art(rules, CLASSIC)) == ["8", "9", "11", "12"]
    for x, y, radius in board.spinner_dials():
        assert radius < x < board.SPINNER_WIDTH - radius and radius < y < board.SPINNER_HEIGHT - radius


def test_a_scene_shows_the_figures_the_hour_and_the_spin():
    pieces = [("pink", "heart", START), ("teal", "star", HOUSE)]
    art = scene_art(Rules(), CLASSIC, pieces, 3, (2, "clock"))
    parsed(art)
    shown = {
        (colour, figure)
        for colour, shape, _ in pieces
        for figure in ("walker", "partner", "pair")
        if f'scale({layout(Rules()).piece_scale:.3g})">{piece("classic", colour, shape, figure)}</g>' in art
    }
    assert shown == {("pink", "walker"), ("pink", "partner"), ("teal", "pair")}
    moving = art.removeprefix(board_art(Rules(), CLASSIC))
    assert re.findall(r"rotate\(([\d.]+)\)", moving)[:3] == ["90.0", "60.0", "300.0"]


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_no_piece_stands_in_front_of_a_name_on_the_classic_board(seats):
    places = layout(Rules())
    assert len(places.names) == len(Rules().dates) + 2
    for position in all_positions(Rules()):
        assert places.names_behind(places.spread([position] * seats)) == [], position
    assert places.names_behind([(places.names[2].x, places.names[2].y)]) == [places.names[2]]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_small_board_has_no_word_too_small_for_a_phone(theme):
    words = parsed(board_art(Rules(), theme, small=True)).iter(f"{SVG}text")
    assert min(float(each.get("font-size")) for each in words) * 334 / WIDTH >= 11
