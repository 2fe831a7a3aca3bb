from dataclasses import replace

import pytest

import dreamgames as dg
from dreamgames.engine.board import Position
from dreamgames.lab.bots.strategies import greedy, optimal
from dreamgames.lab.simulation import coach
from dreamgames.lab.simulation.coach import advice, warm_up
from tests.lab.simulation.replay import ODD_RULES, midgame


def view_in(game):
    return game.view(game.turn)


def test_advice_before_the_first_spin():
    warm_up(dg.Rules(), 4)
    told = advice(view_in(dg.DreamDate(list("ABCD"), first="C")), [None, "greedy", None, None])
    # Gifts lie on the even spaces.
    assert told.card_chance == pytest.approx((13 + 4) / 36)
    assert told.heat[Position("locket", 5)] == pytest.approx(1 / 6)
    assert sum(told.heat.values()) == pytest.approx(35 / 36)
    assert told.turns_left == pytest.approx((428 / 9, 29, 72))
    assert list(told.win_chances) == list("CDAB")
    assert list(told.win_chances.values()) == pytest.approx([0.291, 0.262, 0.236, 0.211], abs=0.01)
    assert all(0 < chance.margin < 0.006 for chance in told.win_chances.values())
    assert "C, A and B will take a new card" in told.assumption
    assert (told.best, told.reason, told.expected_cards) == (None, "", {})


def test_each_directions_cards_match_playing_on():
    told = advice(view_in(midgame("move")), [None] * 3)
    for direction, cards in told.expected_cards.items():
        game = midgame("move")
        me = game.turn
        game.move(direction)
        played = dg.simulate(100_000, strategy="optimal", start=game, seed=1)
        assert played.sample("cards", me).mean() == pytest.approx(cards, abs=0.015)
    assert len(told.expected_cards) == 2


@pytest.mark.parametrize("name", [name for name in ODD_RULES if name != "long"])
def test_reasons_are_true_all_through_a_game(name, monkeypatch):
    monkeypatch.setattr(coach, "TURNS", 1)
    game = dg.DreamDate([dg.Bot("random", name=n) for n in "AB"], rules=ODD_RULES[name], seed=2, first="A")
    while game.phase != "over":
        view = view_in(game)
        told = advice(view, [None, "random"])
        assert sum(told.win_chances.values()) == pytest.approx(1)
        assert 0 <= told.card_chance <= sum(told.heat.values()) + 1e-12 <= 1 + 1e-9
        if view.options:
            new = sum(option.new_card for option in view.options)
            assert told.best in (None, optimal(view))
            assert told.reason.startswith(f"Go {told.best}:" if told.best else "Either way")
            assert told.reason.count(".") == 1
            assert "neither" not in told.reason or new == 0
            assert "you get the" not in told.reason or new == 1
            assert not ("both give" in told.reason or "both ways give" in told.reason) or new == 2
        game.bot_step()


def test_advice_depends_on_nothing_from_the_seed():
    view = view_in(midgame("move"))
    flipped = replace(view, coin="clockwise" if view.coin != "clockwise" else "counterclockwise")
    assert advice(view, ["random"] * 3) == advice(flipped, ["random"] * 3)


def test_a_bots_function_is_modelled_but_never_disturbed():
    view, seen = view_in(midgame("spin")), []

    def remembers(view):
        seen.append(view)
        return "clockwise"

    people = advice(view, [None] * 3)
    assert advice(view, [remembers, lambda view: 1 / 0, lambda view: view.scores]) == people
    assert seen == []
    copied = advice(view, [lambda view: greedy(view), "greedy", "greedy"])
    assert (copied.win_chances, copied.assumption) == (people.win_chances, "")
    assert advice(view, [lambda view: "clockwise", None, None]).win_chances != people.win_chances


def test_the_coach_says_when_it_cannot_help():
    game = midgame("spin")
    waiting = next(name for name in game.players if name != game.turn)
    for view, strategies, message in [
        (view_in(midgame("over")), [None] * 3, "midnight"),
        (game.view(waiting), [None] * 3, "has the turn"),
        (view_in(game), [None], "3 players but 1"),
    ]:
        with pytest.raises(dg.DreamGamesError, match=message):
            advice(view, strategies)


@pytest.mark.parametrize(
    ("clockwise", "counterclockwise", "best"),
    [(4.5149, 4.5051, None), (4.5051, 4.5049, None), (4.5051, 4.5151, "counterclockwise")],
)
def test_no_direction_is_recommended_over_a_figure_that_looks_the_same(
    clockwise, counterclockwise, best, monkeypatch
):
    values = {"clockwise": clockwise, "counterclockwise": counterclockwise}
    monkeypatch.setattr(
        coach.outlook, "option_values", lambda view: {o: values[o.direction] for o in view.options}
    )
    assert advice(view_in(midgame("move")), [None] * 3).best == best


def test_a_shared_win_is_told_apart_from_an_even_chance():
    no_cards = dg.Rules(hours=2, locket=[], ring=["house", ""])
    told = advice(view_in(dg.DreamDate(["A", "B"], rules=no_cards, first="A")), [None] * 2)
    assert (told.tie_chances, told.outright_chances) == ({"A": 1, "B": 1}, {"A": 0, "B": 0})
    told = advice(view_in(dg.DreamDate(["A", "B"], first="A")), [None] * 2)
    assert 0.05 < told.tie_chances["A"] < 0.3
    assert told.outright_chances["A"] + told.tie_chances["A"] / 2 == pytest.approx(told.win_chances["A"])
