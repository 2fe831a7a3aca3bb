"""What Carry on does for a panel's cell before it runs it."""

import random

import pytest

import dreamgames as dg
from dreamgames.widgets.own_cell import supply_names


@pytest.mark.parametrize(
    ("own", "other", "supplied"),
    [
        ("dg.play()", "import random, dreamgames as dg\nopen('ran', 'w')", {"dg": dg}),
        ("dreamgames.play()", "%matplotlib inline\nimport dreamgames.errors", {"dreamgames": dg}),
        ("play(players=[Robot()])", "from dreamgames import Bot as Robot, play, odds", None),
        ("play(players=[Bot()])", "from dreamgames import *", {"play": dg.play, "Bot": dg.Bot}),
        ("from dreamgames import *\nplay()", "", {"play": dg.play}),
        ("import dreamgames as dg\ndg.play(seed=random.randrange(9))", "import random", {"random": random}),
        (
            "import dreamgames as dg\nnames = [n for n in 'ab']\nprint(dg.play(players=names))",
            "not Python!",
            {},
        ),
    ],
)
def test_only_the_imports_that_it_needs_are_done(own, other, supplied, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {}
    assert supply_names(own, [other], namespace) == ""
    assert namespace == ({"play": dg.play, "Robot": dg.Bot} if supplied is None else supplied)
    assert list(tmp_path.iterdir()) == []


def test_it_names_the_cell_to_run_until_that_has_been_run():
    others = ["import dreamgames as dg", "game = dg.DreamDate(2)\ngame.spin()", "unrelated = 1"]
    advice = supply_names("dg.play(game)", others, {})
    assert "needs “game”" in advice
    assert advice.endswith("press Carry on:\ngame = dg.DreamDate(2)")
    assert supply_names("dg.play(game)", others, {"game": object()}) == ""


def test_the_users_own_module_is_not_imported_for_them(tmp_path, monkeypatch):
    (tmp_path / "my_rules.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    assert supply_names("my_rules.panel()", ["import my_rules"], {}).endswith("\nimport my_rules")


def test_a_name_that_no_cell_makes():
    assert "Run the cells above it" in supply_names("session", [], {})
