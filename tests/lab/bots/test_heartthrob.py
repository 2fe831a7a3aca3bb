"""Heartthrob's bots: their tastes, their guesses and their explanations."""

import dataclasses
import json
from fractions import Fraction

import pytest

import dreamgames as dg
from dreamgames.content.card_check import checked_card
from dreamgames.content.card_pack import pack_of
from dreamgames.engine.heartthrob import DECKS
from dreamgames.lab.bots import heartthrob_beliefs as beliefs
from dreamgames.lab.bots.heartthrob import explain, fill_sheet
from dreamgames.lab.bots.tastes import TASTES, choose, taste_of


def play(game, games, pick=None):
    """Play whole games, Pink picking by `pick(view)`, and stop at the end of the last."""
    for number in range(games):
        if number:
            game.next_game()
        for _ in range(3):
            if pick:
                game.submit("Pink", pick(game.view("Pink")), dict.fromkeys(game.players[1:], 0))
            else:
                game.play_bots()
            game.next_round()
    return game


def bots(count, seed):
    return dg.Heartthrob([dg.Bot()] * count, seed=seed)


def accuracy(game, guesser, target, first_game):
    rounds = [each for each in game.view().history if each.game >= first_game]
    return sum(each.guesses[guesser][target] == each.picks[target] for each in rounds) / len(rounds)


def test_a_bot_picks_by_its_taste_but_for_the_odd_whim():
    best = []
    for seed in range(4):
        game = play(bots(8, seed), 5)
        for seat, name in enumerate(game.players):
            for each in game.view().history:
                points = [taste_of(game.bot_secret(seat)).points(one.tags) for one in each.candidates]
                best.append(points[each.picks[name]] == max(points))
    assert 0.9 < sum(best) / len(best) < 0.98


def test_every_taste_comes_up():
    assert {taste_of(secret) for secret in range(1500)} == set(TASTES)


def test_the_steady_theory_is_how_a_bot_really_picks():
    view = play(bots(2, 3), 1).view()
    shown = view.history[1]
    scene = beliefs._scene(2, shown.candidates, 2, (1, 1))
    for secret in range(6):
        picks = [choose(secret, game, 2, shown.candidates, 1).pick for game in range(1500)]
        expected = beliefs._chances(scene)[0, TASTES.index(taste_of(secret))] / beliefs.CERTAIN
        assert [picks.count(stand) / len(picks) for stand in range(3)] == pytest.approx(expected, abs=0.04)


def test_the_weights_are_bayes_rule_worked_in_fractions():
    view = play(bots(3, 11), 1).view()
    exact = [Fraction(int(each)) for each in beliefs.PRIOR]
    for scene, picks in beliefs._evidence(view.players, view.history):
        chances = beliefs._chances(scene)
        assert (chances.sum(axis=-1) == beliefs.CERTAIN).all()
        exact = [weight * int(chance) for weight, chance in zip(exact, chances[2, :, picks[2]], strict=True)]
    total = sum(exact)
    assert beliefs.weights(view)[2] / beliefs.SCALE == pytest.approx(
        [each / total for each in exact], abs=1e-5
    )


def test_bots_learn_each_other_across_games():
    games = [play(bots(2, seed), 10) for seed in range(8)]
    assert sum(accuracy(game, *game.players, first_game=6) for game in games) / len(games) > 0.7


def most_funny(view):
    return max(range(3), key=lambda stand: view.candidates[stand].tags.count("funny"))


def sticks(view):
    return view.rounds[-1].picks["Pink"] if view.rounds else view.game * view.game % 7 % 3


@pytest.mark.parametrize(
    ("pick", "theory", "least"),
    [
        (most_funny, "loves funny", 0.6),
        (sticks, "stays with one pick all game", 0.66),
        (lambda view: 2, "favours the right stand", 1),
    ],
)
def test_a_bot_learns_a_persons_taste_or_habit(pick, theory, least):
    game = play(dg.Heartthrob(["Pink", dg.Bot()], seed=5), 12, pick)
    (belief,) = explain(game.view("Pixel"), game.bot_secret(1)).beliefs
    assert belief.theories[0][0] == theory
    assert theory in belief.sentence
    assert accuracy(game, "Pixel", "Pink", first_game=5) >= least


def test_a_bot_notices_a_change_of_mind():
    game = play(dg.Heartthrob(["Pink", dg.Bot()], seed=5), 14, lambda view: 0 if view.game <= 10 else 2)
    assert accuracy(game, "Pixel", "Pink", first_game=13) == 1


def test_bots_see_nothing_of_a_sheet_that_is_not_revealed():
    sheets = set()
    for pick in range(3):
        game = play(dg.Heartthrob(["Pink", dg.Bot(), dg.Bot()], seed=2), 2, most_funny)
        game.next_game()
        game.submit("Pink", pick, {"Pixel": pick, "Gizmo": pick})
        sheets.add(game.state.rounds[-1].sheets[1:])
    assert len(sheets) == 1


def test_the_view_and_the_secret_alone_give_the_sheet():
    game = play(bots(4, 9), 3)
    game.next_game()
    views = [game.view(name) for name in game.players]
    game.play_bots()
    play(bots(4, 10), 2)
    beliefs._weights.cache_clear()
    for seat, sheet in enumerate(game.state.rounds[-1].sheets):
        pick, guesses = fill_sheet(views[seat], game.bot_secret(seat))
        assert (pick, tuple(map(guesses.get, game.players))) == sheet


def test_a_loaded_game_goes_on_the_same(tmp_path):
    game = play(bots(3, 4), 2)
    game.save(tmp_path / "game.json")
    loaded = dg.load(tmp_path / "game.json")
    for each in (game, loaded):
        each.next_game()
        play(each, 2)
    assert loaded.view().history == game.view().history


def test_weights_stay_in_range_through_a_long_evening():
    game = play(dg.Heartthrob(["Pink", dg.Bot()], seed=1), 24, lambda view: 1)
    weights = beliefs.weights(game.view())
    assert weights.min() >= 0
    assert weights.sum(axis=1) == pytest.approx(beliefs.SCALE, rel=1e-4)
    assert len(beliefs.remembered(game.view())) == 63


def test_bots_play_with_cards_that_have_no_tags():
    pack = pack_of(checked_card(deck, f"Card {number}") for deck in DECKS for number in range(3))
    game = play(dg.Heartthrob([dg.Bot()] * 3, seed=1, cards=pack), 2)
    assert len(explain(game.view("Pixel"), game.bot_secret(0)).reasons) == 3


def test_an_explanation_is_plain_data_that_matches_the_game():
    game = play(bots(4, 6), 3)
    view = game.view("Gizmo")
    told = explain(view, game.bot_secret(1))
    assert json.loads(json.dumps(dataclasses.asdict(told)))["bot"] == "Gizmo"
    assert told.sentence == f"Gizmo {taste_of(game.bot_secret(1)).words}."
    for reason, shown in zip(told.reasons, view.rounds, strict=True):
        assert reason.candidate == shown.candidates[shown.picks["Gizmo"]].name
        assert reason.candidate in reason.sentence
        assert "Somebody else" not in reason.sentence
    assert [belief.player for belief in told.beliefs] == ["Pixel", "Sprocket", "Dot"]
    for belief in told.beliefs:
        assert sum(chance for _, chance in belief.theories) == pytest.approx(1)
        assert belief.right / belief.guessed == accuracy(game, "Gizmo", belief.player, 1)
        assert belief.evidence


def test_an_explanation_tells_of_no_pick_before_its_reveal():
    game = dg.Heartthrob(["Pink", dg.Bot()], seed=1)
    game.submit("Pink", 0, {"Pixel": 0})
    game.reveal_next()
    told = explain(game.view("Pixel"), game.bot_secret(1))
    assert told.reasons == ()
    assert told.beliefs[0].sentence == "I have seen none of Pink’s picks yet."


def test_an_onlooker_has_nothing_to_explain():
    with pytest.raises(dg.DreamGamesError, match="its own view"):
        explain(bots(2, 1).view(), 1)
