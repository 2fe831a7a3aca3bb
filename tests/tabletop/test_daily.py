import json
from datetime import date

import pytest

import dreamgames as dg
from dreamgames.classroom.pooling import result_code
from dreamgames.errors import IllegalActionError, SetupError
from dreamgames.tabletop.daily import compare
from tests.tabletop.test_saves import SAMPLES, reread


def played(game, actions=999):
    while game.phase != "over" and len(game.steps) < actions:
        game.move(game.view(game.turn).options[-1]) if game.phase == "move" else game.spin()
    return game


def test_a_day_has_its_own_spins_for_good_and_best_play_wins_them():
    games = [dg.daily(f"2027-01-{day}", dg.Bot("optimal")) for day in range(15, 25)]
    for game in games:
        game.play_bots()
        assert game.winners
        assert compare(game).turning_point is None
    assert len({game.seed for game in games}) == 10
    assert dg.daily(date(2027, 1, 15), "Teal").seed == games[0].seed == 36924803272971


@pytest.mark.parametrize("day", ["15/01/2027", "2027-02-30", "", 7])
def test_a_day_that_is_none_is_refused(day):
    with pytest.raises(SetupError, match="year, month and day"):
        dg.daily(day)


def test_the_comparison_has_both_routes_and_the_costliest_turn():
    game = dg.daily("2027-01-15")
    with pytest.raises(IllegalActionError, match="finished"):
        compare(game)
    found = compare(played(game))
    assert (game.winners, found.best.winners) == ([], ["Best play"])
    assert found.route[-1].route[-1] == game.position("You")
    assert sum(move.taken for move in found.best_route) == 11
    assert (found.chances[0], found.chances[-1]) == (pytest.approx(0.749239, abs=1e-6), 0)
    point = found.turning_point
    assert point.best_chance > point.chance == pytest.approx(found.chances[point.turn])


def test_the_day_and_the_settings_travel_but_do_not_pass_to_another_game():
    game = played(dg.daily("2027-01-15"), 30)
    game.settings = {"speed": 2.0, "coach": True}
    for again in (reread(game), dg.resume(game.resume_code())):
        assert (again.day, again.state, again.settings) == (date(2027, 1, 15), game.state, game.settings)
        assert again.resume_code() == game.resume_code()
    assert (game.copy(seed=1).day, played(game).rematch().day) == (None, None)


def test_the_version_4_samples_open_and_go_on():
    expected = json.loads((SAMPLES / "saves-v4-expected.json").read_text(encoding="utf-8"))
    for game in (dg.load(SAMPLES / "save-v4-dream-date.json"), dg.resume(expected["code"])):
        assert (game.day, game.settings, game.cards("You")) == (
            date(2027, 1, 15),
            {"coach": True},
            expected["cards"],
        )
        assert played(game).cards("You") == expected["final cards"]


def test_a_variant_is_never_pooled_as_the_rulebook_s_game(tmp_path):
    game = played(dg.DreamDate(["A", "B"], rules=dg.Rules(moves="pick"), seed=1))
    with pytest.raises(dg.DreamGamesError, match="not pooled"):
        result_code(game)
    (chat := tmp_path / "chat.txt").write_text(f"Ana: {game.resume_code()}")
    assert "not pooled" in str(dg.pool(chat).skipped)
