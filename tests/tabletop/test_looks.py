import json

import pytest

import dreamgames as dg
from dreamgames.errors import SaveError
from dreamgames.storage import codes
from dreamgames.tabletop import saves
from dreamgames.tabletop.seats import Seat
from tests.play import played
from tests.tabletop.test_saves import SAMPLES, reread, resigned

LOOKS = (("ebony", "pink", "headscarf", "dress", "glasses"), ("fair", "silver", "crop", "trousers", "plain"))


def starring(make=dg.DreamDate, looks=LOOKS):
    return make([dg.Bot(name="Al"), Seat("Zoë", "red", "moon", looks=looks)], seed=11)


@pytest.mark.parametrize("make", [dg.DreamDate, dg.Heartthrob])
def test_looks_come_back_from_a_save_and_a_code(make):
    game = played(starring(make), 6)
    for twin in (reread(game), dg.resume(game.resume_code()), game.copy(seed=2)):
        assert [seat.looks for seat in twin.seats] == [None, LOOKS]


def test_looks_change_no_spin_and_stay_for_a_rematch():
    chosen, usual = played(starring()), played(starring(looks=None))
    assert chosen.steps == usual.steps
    assert chosen.rematch().seats[1].looks == LOOKS


def test_only_a_game_with_looks_needs_version_3():
    chosen, usual = starring(), starring(looks=None)
    assert [json.loads(game.save_text())["version"] for game in (chosen, usual)] == [3, 1]
    assert [game.resume_code()[:4] for game in (chosen, usual)] == ["DGG3", "DGG1"]
    assert "looks" not in usual.save_text() + str(codes.decode(usual.resume_code(), "G", 1))


def test_the_version_3_samples_open_and_go_on():
    expected = json.loads((SAMPLES / "saves-v3-expected.json").read_text(encoding="utf-8"))
    for game in (dg.load(SAMPLES / "save-v3-dream-date.json"), dg.resume(expected["code"])):
        assert game.seats[1].looks == LOOKS
        assert (game.summary(), played(game).summary()) == (expected["now"], expected["end"])


@pytest.mark.parametrize(
    ("looks", "cause"),
    [([LOOKS[0], ["fair", "green", "crop"]], "no hair called 'green'"), ([LOOKS[0]], "seats.1.looks")],
)
def test_spoilt_looks_name_the_cause(looks, cause):
    seats = json.loads(starring().save_text())["seats"]
    seats[1]["looks"] = looks
    with pytest.raises(SaveError, match=cause):
        saves.read_save(resigned(starring(), seats=seats), "a.json")
