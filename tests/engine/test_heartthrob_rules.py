"""Each rule and ruling of Heartthrob, by name."""

import pytest

import dreamgames as dg
from dreamgames.engine import chance
from tests.play import NAMES, hand_in_all, played


@pytest.fixture
def game():
    return dg.Heartthrob(NAMES[:3], seed=7)


def decks(game):
    return [[trait.deck for trait in candidate.traits] for candidate in game.candidates]


@pytest.mark.parametrize("theme", ["classic", "friends"])
def test_sixty_portraits_and_four_decks_of_thirty_six(theme):
    sizes = {deck: len(ids) for deck, ids in dg.Heartthrob(NAMES[:2], theme=theme).state.decks.items()}
    assert sizes == {"faces": 60, "yellow": 36, "green": 36, "peach": 36, "purple": 36}


def test_three_rounds_deal_nothing_then_two_decks_then_the_rest_and_cards_stay(game):
    assert decks(game) == [[]] * 3
    names = [candidate.name for candidate in game.candidates]
    hand_in_all(game)
    game.next_round()
    assert decks(game) == [["yellow", "green"]] * 3
    earlier = [candidate.traits for candidate in game.candidates]
    hand_in_all(game)
    game.next_round()
    assert decks(game) == [["yellow", "green", "peach", "purple"]] * 3
    assert [candidate.traits[:2] for candidate in game.candidates] == earlier
    assert [candidate.name for candidate in game.candidates] == names


def test_cards_are_dealt_right_to_left(game):
    hand_in_all(game)
    game.next_round()
    pile = chance.shuffled(7, "deck:yellow:0", game.state.decks["yellow"])
    assert [candidate.traits[0].id for candidate in reversed(game.candidates)] == pile[:3]


def test_a_right_guess_scores_one_guesses_may_repeat_and_own_pick_scores_nothing(game):
    game.submit("Pink", pick=2, guesses={"Teal": 2, "Gold": 2})
    game.submit("Teal", pick=2, guesses={"Pink": 0, "Gold": 2})
    assert (game.phase, game.scores["Pink"]) == ("choose", 0)
    game.submit("Gold", pick=2, guesses={"Pink": 1, "Teal": 0})
    assert (game.phase, game.round_scores) == ("reveal", {"Pink": [2], "Teal": [1], "Gold": [0]})


def test_the_third_round_has_a_reveal_too_and_the_highest_total_wins():
    game = dg.Heartthrob(NAMES[:2])
    for number, teals_guess in zip((1, 2, 3), (0, 1, 1), strict=True):
        game.submit("Pink", 0, {"Teal": 1})
        game.submit("Teal", 1, {"Pink": teals_guess})
        assert (game.round, game.phase, game.winners) == (number, "reveal", [])
        game.next_round()
    assert (game.phase, game.scores, game.winners) == ("over", {"Pink": 3, "Teal": 1}, ["Pink"])


def test_a_tie_is_a_shared_win(game):
    for _ in range(3):
        hand_in_all(game)
        game.next_round()
    assert game.winners == NAMES[:3]


def test_a_sheet_can_change_until_the_last_is_in():
    game = dg.Heartthrob(NAMES[:2])
    game.submit("Pink", 0, {"Teal": 0})
    game.submit("Pink", 1, {"Teal": 2})
    game.submit("Teal", 2, {"Pink": 1})
    assert game.scores == {"Pink": 1, "Teal": 1}
    with pytest.raises(dg.DreamGamesError, match="round is closed"):
        game.submit("Pink", 0, {"Teal": 0})


def test_undo_takes_back_a_sheet_but_never_crosses_a_reveal(game):
    game.submit("Pink", 0, {"Teal": 0, "Gold": 0})
    game.undo()
    assert game.view().waiting == ("Pink", "Teal", "Gold")
    hand_in_all(game)
    for _ in range(2):
        with pytest.raises(dg.DreamGamesError, match="across a reveal"):
            game.undo()
        game.next_round() if game.phase == "reveal" else None


def test_another_game_draws_new_cards_until_the_discards_are_shuffled_back(game):
    faces, cards = [], []
    for _ in range(24):
        played(game)
        faces += [candidate.name for candidate in game.candidates]
        cards += [trait.text for candidate in game.candidates for trait in candidate.traits]
        game.next_game()
        assert (game.round, game.phase, set(game.scores.values())) == (1, "choose", {0})
    assert len(set(faces[:60])) == 60 == len(set(faces))
    assert len(set(cards[:144])) == 144 == len(set(cards[144:]))
    assert cards[:144] != cards[144:]
    assert sum(game.tally.values()) >= 24


def test_nobody_sees_another_sheet_before_the_reveal():
    def seen(pick):
        game = dg.Heartthrob(NAMES[:3], seed=7)
        game.id = "0" * 10
        game.submit("Pink", pick, {"Teal": pick, "Gold": pick})
        assert game.view("Pink").pick == pick
        return game.view("Teal"), game.view(), repr(game), game._repr_html_(), game.resume_code()

    assert seen(0) == seen(2)


def test_players_reveal_in_turn_and_views_follow_the_cursor(game):
    hand_in_all(game, pick=1, guess=1)
    assert (game.scores["Pink"], game.view().scores["Pink"], game.view().rounds[0].picks) == (2, 0, {})
    game.reveal_next()
    assert game.view().rounds[0].picks == {"Pink": 1}
    assert game.view().scores == {"Pink": 0, "Teal": 1, "Gold": 1}


def test_bots_hand_in_when_the_last_person_has():
    game = dg.Heartthrob([dg.Bot(), "Pink", dg.Bot()], seed=1)
    hand_in_all(game)
    assert game.phase == "reveal"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (("Pink", 3, {"Teal": 0, "Gold": 0}), "pick must be 0, 1 or 2"),
        (("Pink", -1, {"Teal": 0, "Gold": 0}), "pick must be"),
        (("Pink", True, {"Teal": 0, "Gold": 0}), "pick must be"),
        (("Pink", 0, {"Teal": "0", "Gold": 0}), "guess for Teal must be"),
        (("Pink", 0, {"Teal": 0}), "no guess for Gold"),
        (("Pink", 0, {"Teal": 0, "Gold": 0, "Pink": 0}), "other players only"),
        (("Pink", 0, {"Teal": 0, "teal": 1, "Gold": 0}), "one player twice"),
        (("Pink", 0, {"Teal": 0, "Gold": 0, "Rex": 0}), "Nobody called 'Rex'"),
        (("Pink", 0, [0, 0]), "Give guesses as"),
    ],
)
def test_a_bad_sheet_raises_and_changes_nothing(game, sheet, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        game.submit(*sheet)
    assert game.view().waiting == ("Pink", "Teal", "Gold")


@pytest.mark.parametrize("action", ["next_round", "next_game", "reveal_next"])
def test_nothing_goes_on_while_a_sheet_is_out(game, action):
    with pytest.raises(dg.DreamGamesError):
        getattr(game, action)()
    assert (game.phase, game.round) == ("choose", 1)
