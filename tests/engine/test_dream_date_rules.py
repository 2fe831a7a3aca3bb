"""Each rule and ruling of Dream Date, by name."""

from collections import Counter

import pytest

import dreamgames as dg
from tests.play import NAMES, on_the_ring, played, started


def test_opening_spin_highest_starts():
    game = dg.DreamDate(NAMES[:3])
    assert game.phase == "opening"
    for face in (2, 5, 4):
        game.spin(face)
    assert (game.phase, game.turn) == ("spin", "Teal")


def test_opening_spin_clock_outranks_every_number_and_moves_no_clock():
    game = dg.DreamDate(NAMES[:2])
    game.spin(5)
    game.spin("clock")
    assert (game.turn, game.hour, game.turns) == ("Teal", 0, 0)


def test_opening_spin_only_the_tied_spin_again():
    game = dg.DreamDate(NAMES[:4])
    for face in (4, 1, 4, 2):
        game.spin(face)
    assert (game.phase, game.turn) == ("opening", "Pink")
    game.spin(1)
    assert game.turn == "Gold"
    game.spin(2)
    assert (game.phase, game.turn) == ("spin", "Gold")


def test_opening_spin_uses_the_first_spinner():
    rules = dg.Rules(spinners=[[7, 8], [1, "clock"]])
    assert {dg.DreamDate(NAMES[:2], rules=rules, seed=seed).spin() for seed in range(30)} == {7, 8}


def test_opening_spin_that_can_only_tie_goes_to_the_first_player():
    game = dg.DreamDate(NAMES[:2], rules=dg.Rules(spinners=[[3, 3], [1, "clock"]]))
    game.spin()
    game.spin()
    assert (game.phase, game.turn) == ("spin", "Pink")


def test_turn_order_is_the_order_entered_from_the_first_player():
    game = dg.DreamDate(NAMES[:3], first="Teal")
    turns = []
    for _ in range(4):
        turns.append(game.turn)
        game.spin(1, 2)
    assert turns == ["Teal", "Gold", "Pink", "Teal"]
    assert game.view("Pink").place == 3


def test_two_numbers_move_their_sum():
    game = started()
    assert game.position("Pink") == ("locket", 0)
    game.spin(3, 4)
    assert (game.position("Pink"), game.hour) == (("locket", 7), 0)


@pytest.mark.parametrize("faces", [(3, "clock"), ("clock", 3), (" Clock ", "3")])
def test_a_number_and_a_clock_move_the_number_and_gain_an_hour(faces):
    game = started()
    game.spin(*faces)
    assert (game.position("Pink"), game.hour) == (("locket", 3), 1)


def test_two_clocks_stay_put_and_lose_an_hour():
    game = started()
    game.spin(1, "clock")
    game.spin("clock", "clock")
    assert (game.position("Teal"), game.hour, game.turn) == (("locket", 0), 0, "Pink")


def test_the_clock_never_goes_back_past_the_start():
    game = started()
    game.spin("clock", "clock")
    assert game.hour == 0


def test_ending_on_a_gift_takes_it_and_passing_one_does_not():
    game = started()
    game.spin(3, 1)
    assert game.cards("Pink") == ["flowers"]


def test_nobody_holds_two_of_a_kind():
    game = started()
    for faces in ((1, 1), (1, 2), (3, 3)):
        game.spin(*faces)
    assert (game.position("Pink"), game.cards("Pink")) == (("locket", 8), ["perfume"])


def test_the_house_needs_no_exact_count_and_spare_steps_are_lost():
    game = started(locket=["", ""])
    game.spin(5, 5)
    assert (game.position("Pink"), game.phase, game.turn) == (("ring", 0), "spin", "Teal")


def test_the_last_locket_space_is_not_yet_the_house():
    game = started(locket=["", "candy"])
    game.spin(1, 1)
    assert (game.position("Pink"), game.cards("Pink")) == (("locket", 2), ["candy"])


@pytest.mark.parametrize(
    ("way", "space", "card"), [("clockwise", 2, "tennis"), ("counterclockwise", 26, "costume ball")]
)
def test_a_direction_is_picked_after_the_spin_and_kept(way, space, card):
    game = on_the_ring()
    game.spin(1, 1)
    assert (game.phase, game.turn, game.position("Pink")) == ("move", "Pink", ("ring", 0))
    game.move(way)
    assert (game.position("Pink"), game.cards("Pink"), game.turn) == (("ring", space), [card], "Teal")


def test_the_house_is_plain_afterwards():
    game = on_the_ring(ring=["house", "zoo", ""])
    game.spin(1, 2)
    game.move("clockwise")
    assert (game.position("Pink"), game.cards("Pink")) == (("ring", 0), [])


def test_two_clocks_on_the_ring_ask_no_direction_and_give_no_card():
    game = on_the_ring()
    game.spin("clock", "clock")
    assert (game.phase, game.turn, game.cards("Pink")) == ("spin", "Teal", [])


def test_the_turn_that_strikes_midnight_is_finished():
    game = on_the_ring(hours=1)
    game.spin(2, "clock")
    assert (game.hour, game.phase, game.winners) == (1, "move", [])
    game.move("clockwise")
    assert (game.phase, game.cards("Pink"), game.winners) == ("over", ["tennis"], ["Pink"])
    with pytest.raises(dg.DreamGamesError, match="game is over"):
        game.spin()


def test_two_pieces_may_share_a_space():
    game = started()
    game.spin(1, 1)
    game.spin(1, 1)
    assert game.position("Pink") == game.position("Teal")
    assert game.scores == {"Pink": 1, "Teal": 1}


def test_most_cards_wins_whatever_the_dates():
    game = started(hours=1, locket=["", "a", "", "b"], ring=["house", "zoo"])
    for faces in ((1, 1), (5, 5), (1, 1), (1, "clock")):
        game.spin(*faces)
    game.move("clockwise")
    assert (game.scores, game.winners) == ({"Pink": 2, "Teal": 1}, ["Pink"])


def test_a_tie_goes_to_most_date_cards_and_is_explained():
    game = started(hours=1, locket=["", "a"], ring=["house", "zoo"])
    for faces in ((1, 1), (5, 5), (5, 5), (1, "clock")):
        game.spin(*faces)
    game.move("clockwise")
    assert (game.scores, game.winners) == ({"Pink": 1, "Teal": 1}, ["Teal"])
    assert "tie on 1 card, so date cards decide: Pink has 0 and Teal has 1" in game.log[-2]


def test_still_tied_is_a_shared_win():
    game = started(hours=1)
    game.spin(1, "clock")
    assert game.winners == ["Pink", "Teal"]
    assert game.tally == {"Pink": 1, "Teal": 1}


def test_each_pile_is_shuffled_and_holds_four_different_faces():
    orders = set()
    for seed in range(20):
        game = dg.DreamDate(NAMES[:4], seed=seed, first="Pink")
        for _ in range(4):
            game.spin(1, 1)
        orders.add(tuple(hand[0].face for hand in game.state.hands))
    assert {tuple(sorted(order)) for order in orders} == {(0, 1, 2, 3)}
    assert len(orders) > 8


def test_a_spin_undone_comes_up_the_same():
    for actions in range(25):
        game = played(dg.DreamDate(NAMES[:2], seed=actions), actions)
        if game.phase != "move":
            before, spin = game.view("Pink"), game.spin()
            game.undo()
            assert (game.view("Pink"), game.spin()) == (before, spin)


def test_a_panel_takes_back_a_direction_only_until_the_next_spin():
    game = on_the_ring()
    game.spin(1, 1)
    game.move("clockwise")
    assert game.can_take_back
    game.spin()
    game.undo()
    assert not game.can_take_back


def test_faces_are_equally_likely_and_repeats_weight_them():
    rules = dg.Rules(spinners=[[1, 1, 1, 2], [1, "clock"]])
    spins = Counter(dg.DreamDate(NAMES[:2], rules=rules, seed=s, first="Pink").spin() for s in range(4000))
    expected = {(1, 1): 1500, (1, "clock"): 1500, (2, 1): 500, (2, "clock"): 500}
    assert dict(spins) == pytest.approx(expected, abs=95)


def test_the_spins_do_not_depend_on_the_directions_chosen():
    one, other = (played(dg.DreamDate(NAMES[:3], seed=9), seed=choices) for choices in (1, 2))
    assert one.log != other.log
    assert [step.state.spin for step in one.steps] == [step.state.spin for step in other.steps]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda game: game.move("clockwise"), "Spin first"),
        (lambda game: game.move("left"), "A direction is"),
        (lambda game: game.spin(3), "two faces"),
        (lambda game: game.spin(1, 2, 3), "two faces"),
        (lambda game: game.spin(6, 1), "first spinner has no face 6"),
        (lambda game: game.spin(1, True), "second spinner has no face True"),
        (lambda game: game.spin(1, 2.5), "no face 2.5"),
        (lambda game: game.spin([1], None), "no face"),
        (lambda game: game.cards("Nobody"), "Nobody called 'Nobody'"),
    ],
)
def test_an_illegal_action_raises_and_changes_nothing(action, message):
    game = on_the_ring()
    before = game.resume_code()
    with pytest.raises(dg.DreamGamesError, match=message):
        action(game)
    assert game.resume_code() == before


def test_no_spin_while_a_direction_is_owed_and_no_undo_at_the_start():
    with pytest.raises(dg.DreamGamesError, match="nothing to undo"):
        started().undo()
    game = on_the_ring()
    game.spin(1, 1)
    with pytest.raises(dg.DreamGamesError, match="Choose a direction first"):
        game.spin()
