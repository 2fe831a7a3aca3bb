from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.engine.events import Completed, GiftsLost, Midnight
from dreamgames.engine.rules import read_rules, rules_text
from dreamgames.errors import IllegalActionError, RulesError, SetupError

PICK, TOGETHER = dg.Rules(moves="pick"), dg.Rules(goal="together")
SAMPLE = Path(__file__).parents[1] / "samples" / "rules-v2.toml"
TINY = {"locket": ["kite", ""], "ring": ["house", "a", "b", ""], "goal": "together"}


def on_the_ring(rules):
    game = dg.DreamDate(["A", "B"], rules=rules.replace(locket=[]), first="A")
    game.spin(1, "clock")
    game.spin(1, "clock")
    return game


def offered(game):
    view = game.view(game.turn)
    return [view.words_for(option) for option in view.options]


def test_the_locket_offers_either_number_or_the_sum():
    game = dg.DreamDate(["A", "B"], rules=PICK, first="A")
    game.spin(2, 4)
    options = game.view("A").options
    assert [(each.steps, each.kind) for each in options] == [(2, "perfume"), (4, "flowers"), (6, "candy")]
    with pytest.raises(IllegalActionError, match="2, 4 or 6, not 3"):
        game.move(steps=3)
    game.move(steps=4)
    assert (game.cards("A"), game.turn) == (["flowers"], "B")
    game.undo()
    game.move(options[0])
    assert game.cards("A") == ["perfume"]


def test_options_that_end_on_one_space_are_one_and_a_single_one_is_taken():
    game = dg.DreamDate(["A", "B"], rules=PICK.replace(locket=["", "kite"]), first="A")
    game.spin(2, 3)
    assert offered(game) == ["2 forward", "3 forward"]
    game.move(steps=5)
    game.spin(4, 5)
    assert (game.turn, game.position("A"), game.position("B")) == ("A", ("ring", 0), ("ring", 0))
    game = on_the_ring(PICK.replace(ring=["house", "a", "", "b", "", ""]))
    game.spin(1, 2)
    assert offered(game) == [
        "1 clockwise",
        "2 clockwise",
        "3 clockwise",
        "1 counterclockwise",
        "2 counterclockwise",
    ]


@pytest.mark.parametrize(
    ("move", "space"), [(("clockwise",), 5), (("anticlockwise", 3), 25), (("clockwise", "2"), 2)]
)
def test_a_direction_alone_moves_the_sum(move, space):
    game = on_the_ring(PICK)
    game.spin(2, 3)
    with pytest.raises(IllegalActionError, match="needs a direction"):
        game.move(steps=2)
    game.move(*move)
    assert game.position("A") == ("ring", space)


def test_the_rulebook_allows_only_the_sum():
    game = on_the_ring(dg.Rules())
    game.spin(2, 3)
    with pytest.raises(IllegalActionError, match="are 5, not 2"):
        game.move("clockwise", steps=2)
    game.move("clockwise", steps=5)
    assert game.action_lines()[-1] == "move clockwise"


@pytest.mark.parametrize(
    ("last", "words"), [((1, "clock"), "very stroke of midnight"), ((4, 5), "1 hour to spare")]
)
def test_everyone_wins_as_soon_as_every_kind_is_held(last, words):
    game = dg.DreamDate(["A", "B"], rules=dg.Rules(hours=2, **TINY), first="A")
    for faces in ((1, "clock"), (1, 2), (1, 1), (1, 1)):
        game.spin(*faces)
    game.move("clockwise")
    assert game.view("A").wanted == ("a",)
    game.spin(*last)
    game.move("clockwise")
    assert game.winners == ["A", "B"]
    assert [type(event) for event in game.steps[-1].events[1:]] == [Completed]
    assert words in game.log[-1]


def test_a_lost_gift_is_told_once_and_play_goes_on():
    game = dg.DreamDate(["A", "B"], rules=dg.Rules(hours=1, **TINY), first="A")
    game.spin(1, 1)
    assert game.view("A").lost == ()
    game.spin(1, 2)
    assert game.view("A").lost == ("kite",)
    game.spin(1, "clock")
    events = [
        event for step in game.steps for event in step.events if isinstance(event, GiftsLost | Midnight)
    ]
    assert (events, game.winners) == ([GiftsLost(("kite",)), Midnight(())], [])


def test_only_together_can_be_played_alone():
    assert dg.DreamDate(["A"], rules=TOGETHER).phase == "spin"
    with pytest.raises(SetupError, match="2 to 4 players"):
        dg.DreamDate(["A"], rules=PICK)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('hours = 6\nmoves = "both"', 'line 2: moves: expected "sum" or "pick"'),
        ("goal = true", 'line 1: goal: expected "most" or "together"'),
        ('move = "pick"', "Did you mean 'moves'"),
        ('goal = "together"\nlocket = []\nring = ["house"]', "goal: .* has none"),
        ('goal = "together"\nspinners = [[2, 4], [2, "clock"]]', "goal: .* never land on 'ice cream'"),
    ],
)
def test_nonsense_in_a_file_names_the_key(text, error):
    with pytest.raises(RulesError, match=error):
        read_rules(text.encode(), "house.toml")


def test_a_file_holds_the_variants_however_they_are_typed():
    both = PICK.replace(goal="together")
    assert read_rules("Moves = “ Pick ”\r\nGOAL = “Together”".encode("utf-8-sig"), "f") == both
    assert read_rules(rules_text(both).encode(), "f") == both == dg.Rules.load(SAMPLE)
    assert "version" not in rules_text(both.by_the_book())
