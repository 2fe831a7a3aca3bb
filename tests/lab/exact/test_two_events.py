"""Two-way tables, trees and Venn diagrams, against the chances of events written out in full."""

from fractions import Fraction

import pytest
from matplotlib.figure import Figure

import dreamgames as dg
from dreamgames.render.diagrams import diagram_html

ODDS = dg.odds()
WEIGHTED = dg.odds(dg.Rules(spinners=[[1, 2, 3, "clock"], [2, 2, 5, "clock", "clock"]]))


@pytest.mark.parametrize("exact", [ODDS, WEIGHTED])
def test_all_three_agree_with_the_events_written_out(exact):
    first, second = "one clock", "move = 5"
    table, tree, venn = (ask(first, second) for ask in (exact.two_way, exact.tree, exact.venn))
    frame, regions = table.to_pandas(), venn.diagram().regions
    for row, (one, name) in enumerate([(True, first), (False, f"not ({first})")]):
        fork = tree.diagram().branches[row]
        assert frame.iloc[row, 2] == Fraction(fork.chance) == exact.chance(name)
        for column, (other, event) in enumerate([(True, second), (False, f"not ({second})")]):
            both = exact.chance(f"({name}) and ({event})")
            region = [["both", "first only"], ["second only", "neither"]][row][column]
            assert table[one, other] == frame.loc[name, event] == venn.to_pandas().chance[one, other] == both
            assert Fraction(regions[region]) == Fraction(table.diagram().rows[row][column + 1]) == both
            given = exact.chance(event, given=name)
            assert Fraction(fork.branches[column].chance) == given
            assert list(tree.to_pandas().loc[one, other]) == [exact.chance(name), given, both]
    assert frame.loc["Total", "Total"] == 1


def test_independence_is_told():
    assert "They are independent" in repr(ODDS.venn("left = 1", "right = 2"))
    assert "not independent, as 5/18 × 1/6 is 5/108" in repr(ODDS.venn("one clock", "move = 5"))


@pytest.mark.parametrize("name", ["two_way", "tree", "venn"])
def test_each_shows_as_a_lessons_diagram_and_goes_on_the_axes_given(name):
    def far(spin):
        return spin.steps > 7

    result, figure = getattr(ODDS, name)(lambda spin: spin.steps > 99, far), Figure()
    assert diagram_html(result.diagram()) in result._repr_html_() and "“A” and “far”" in repr(result)
    assert result.plot(ax=figure.add_subplot()) is figure
    assert any("6/36" in text.get_text() for text in figure.axes[0].texts)
    assert result[False, True] == Fraction(1, 6) and len(result.to_pandas()) >= 3


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: ODDS.tree("move = 5 given one clock", "doubles"), "condition"),
        (lambda: ODDS.venn(5, "doubles"), "An event is"),
        (lambda: ODDS.two_way("doubles", "a clock")["doubles"], r"\[True, False\]"),
    ],
)
def test_mistakes_are_explained(ask, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        ask()
