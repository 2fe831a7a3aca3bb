import copy
import json
import pickle
import random
from collections import Counter

import pytest

import dreamgames as dg
from tests.play import NAMES, act, hand_in_all, played
from tests.tabletop.test_saves import SAMPLES, dream_date, everything, heartthrob, reread

GAMES = pytest.mark.parametrize("make", [dream_date, heartthrob])


def the_past(game):
    if game.kind == "dream-date":
        return game.log, game.state.hands, game.state.positions
    return game.candidates, game.state.rounds, game.state.sheets, game.revealed


@GAMES
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: game.copy()])
def test_a_copy_is_independent_and_has_the_same_future(make, duplicate):
    game, seen = played(make(), 8), []
    game.watch(lambda: seen.append(1))
    before, code = everything(game), game.resume_code()
    twin = duplicate(game)
    played(twin).earlier_wins["Somebody"] = 1
    assert (everything(game), game.resume_code(), seen) == (before, code, [])
    assert the_past(played(game)) == the_past(twin)


@GAMES
def test_a_copy_with_a_seed_keeps_the_past_and_saves_at_any_moment(make):
    game, chooser, seed = make(), random.Random(2), 100
    while game.phase != "over":
        seed += 1
        twin = game.copy(seed=seed)
        assert (the_past(twin), twin.seed) == (the_past(game), seed)
        assert everything(reread(twin)) == everything(twin)
        assert the_past(played(reread(twin))) == the_past(played(twin.copy()))
        whole = played(twin.copy())
        assert everything(dg.resume(whole.resume_code())) == everything(whole)
        game = twin
        act(game, chooser)
    assert len(game.state.past) > 2


@GAMES
def test_each_seed_gives_a_future_of_its_own(make):
    game = played(make(), 5)
    futures = [the_past(played(game.copy(seed=seed))) for seed in (1, 2, 3, 1)]
    assert futures[0] == futures[3]
    assert futures[0] != futures[1] != futures[2] != the_past(played(game.copy()))
    assert game.copy(seed=1).id != game.id == game.copy().id


def test_the_next_spin_of_reseeded_copies_is_fair():
    game = dg.DreamDate(NAMES[:2], seed=1, first="Pink")
    game.spin()
    faces = Counter(game.copy(seed=seed).spin().left for seed in range(1200))
    assert len(faces) == 6
    assert all(150 < count < 250 for count in faces.values())


def test_a_new_seed_never_deals_a_card_twice():
    for seed in range(10):
        game = played(played(dg.DreamDate(NAMES[:4], seed=5), 50).copy(seed=seed))
        cards = [card for hand in game.state.hands for card in hand]
        assert len(set(cards)) == len(cards) > 8
    game, faces = dg.Heartthrob(NAMES[:2], seed=5), []
    for seed in range(6):
        game = played(game.copy(seed=seed))
        faces += [each.id for each in game.candidates]
        game.next_game()
    assert len(set(faces)) == 18


def test_a_spin_undone_in_a_reseeded_copy_comes_up_the_same_again():
    game = dg.DreamDate(NAMES[:2], seed=1, first="Pink")
    spins = [game.spin(), game.spin()]
    twin = game.copy(seed=9)
    twin.undo()
    twin.undo()
    assert everything(dg.resume(twin.resume_code())) == everything(twin)
    assert [twin.spin(), twin.spin()] == spins


def test_a_bot_keeps_the_taste_that_it_has_shown():
    game = heartthrob()
    assert game.copy(seed=1).bot_secret(1) != game.bot_secret(1)
    hand_in_all(game)
    assert game.copy(seed=1).bot_secret(1) == game.bot_secret(1)


def test_a_bad_seed_is_refused():
    with pytest.raises(dg.DreamGamesError, match="whole number"):
        dream_date().copy(seed="seven")


@pytest.mark.parametrize("kind", ["dream-date", "heartthrob"])
def test_the_version_2_samples_open_and_go_on_as_they_always_have(kind):
    expected = json.loads((SAMPLES / "saves-v2-expected.json").read_text(encoding="utf-8"))[kind]
    for game in (dg.load(SAMPLES / f"save-v2-{kind}.json"), dg.resume(expected["code"])):
        assert (game.summary(), played(game).summary()) == (expected["now"], expected["end"])


@GAMES
@pytest.mark.parametrize("actions", [0, 11, 1000])
def test_a_game_and_all_that_it_returns_can_be_pickled(make, actions):
    game = played(make(), actions)
    game.watch(lambda: None)
    assert everything(played(pickle.loads(pickle.dumps(game)))) == everything(played(game.copy()))
    for thing in (game, game.view(game.players[0])):
        for name in dir(thing):
            if not name.startswith("_") and "clockwise" not in name and name != "codec":
                value = getattr(thing, name)
                if not callable(value):
                    assert type(pickle.loads(pickle.dumps(value))) is type(value)
