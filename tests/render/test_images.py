import io
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest

import dreamgames as dg
from dreamgames.render import figures
from dreamgames.render.images import svg_of

NAMES = ["Zoë 🎉", "王小明", "مريم", "<b>&$a$ 12.345"]


def words_in(picture):
    return [each.text for each in ElementTree.fromstring(picture).findall(".//{*}text")]


@pytest.mark.parametrize("show", ["wins", "cards", "settling"])
def test_names_reach_the_browser_as_text(show):
    page = dg.simulate(50, start=dg.DreamDate(NAMES, first=NAMES[0]), seed=1).plot(show)._repr_html_()
    picture = unquote(re.search(r'src="data:image/svg\+xml,([^"]*)"', page)[1])
    assert set(NAMES) <= set(words_in(picture))
    assert picture.count("font-family") == 1


def test_a_character_that_xml_forbids_does_not_break_the_picture():
    ax = figures.axes()
    figures.label(ax, "a\x07b")
    assert "ab" in words_in(svg_of(ax.figure))


def test_a_crowd_of_points_is_drawn_as_pixels_under_words_that_are_still_text():
    ax = figures.axes()
    dots = ax.scatter(*np.random.default_rng(1).normal(size=(2, 20_000)), s=2)
    figures.label(ax, "Crowded")
    picture = svg_of(ax.figure)
    assert "Crowded" in words_in(picture)
    assert picture.count("<use") < 100
    assert picture.count("<image") == 1
    assert not dots.get_rasterized()


def test_a_figure_that_the_user_saves_borrows_an_installed_font():
    # matplotlib brings STIX, which has this letter, and its DejaVu Sans does not.
    figure = dg.simulate(50, start=dg.DreamDate(["ℊ", "Jo"], first="Jo"), seed=1).plot()
    fonts = {label.get_text(): len(label.get_fontfamily()) for label in figure.axes[0].get_yticklabels()}
    assert fonts == {"ℊ": 2, "Jo": 1}
    figure.savefig(saved := io.BytesIO(), format="png")
    assert saved.getvalue().startswith(b"\x89PNG")
