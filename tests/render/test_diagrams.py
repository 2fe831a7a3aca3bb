import re
from xml.etree import ElementTree

import pytest

from dreamgames.render import diagrams
from dreamgames.render.diagram_charts import diagram_chart
from dreamgames.render.diagrams import Branch, Grid, Tree, Venn, diagram_html

ODD = r"<b>$\x{$"
DIAGRAMS = [
    Grid(ODD, ("", ODD), ((ODD, ODD),), ((ODD, frozenset({(0, 0)})),)),
    Tree(ODD, ODD, (Branch(ODD, ODD, (Branch(ODD, ODD, marked=True),)),)),
    Venn(ODD, ODD, ODD, ODD, ODD, ODD, ODD),
]


@pytest.mark.parametrize("diagram", DIAGRAMS)
def test_text_stays_text_in_a_page_and_on_axes(diagram):
    assert "<b>" not in diagram_html(diagram) and "&lt;b&gt;" in diagram_html(diagram)
    figure = diagram_chart(diagram, None, "")
    figure.draw_without_rendering()
    assert ODD in [text.get_text() for text in figure.axes[0].texts]


def test_a_venn_diagram_puts_each_figure_in_its_region_and_says_it_all():
    venn = Venn("Clocks", "left", "right", "5", "1", "6", "24", marked=frozenset({"both"}))
    picture = ElementTree.fromstring(re.search("<svg.*</svg>", diagram_html(venn))[0])
    assert picture.get("aria-label") == "Only left: 5. Both: 1 (shaded). Only right: 6. Neither: 24."
    circles = [complex(float(c.get("cx")), float(c.get("cy"))) for c in picture.findall(".//{*}circle")[:2]]
    points = {
        t.text: complex(float(t.get("x")), float(t.get("y"))) for t in picture.findall(".//{*}text")[:4]
    }
    inside = {text: [abs(at - centre) < diagrams.RADIUS for centre in circles] for text, at in points.items()}
    assert inside == {"5": [True, False], "1": [True, True], "6": [False, True], "24": [False, False]}
    assert [each.tag[-7:] for each in picture.iter() if each.get("fill") == diagrams.MARKED] == ["polygon"]
