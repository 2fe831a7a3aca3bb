import contextlib
import json
import os
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.content.card_check import checked_card
from dreamgames.content.card_pack import pack_of
from dreamgames.storage import codes
from dreamgames.tabletop import save_format, saves
from tests.play import NAMES, act, hand_in_all, played

SAMPLES = Path(__file__).parents[1] / "samples"


def dream_date():
    rules = dg.Rules(hours=5, locket=["", "kite", "", "perfume"])
    game = dg.DreamDate(["Zoë", dg.Player("美咲", colour="red"), dg.Bot("random")], rules=rules, seed=11)
    game.earlier_wins = {"Zoë": 2, "Al": 1}
    return game


def heartthrob():
    pack = pack_of(checked_card("peach", f"Collects the number {n}.", ["funny"]) for n in range(4))
    return dg.Heartthrob(["Zoë", dg.Bot(), "美咲"], seed=11, theme="friends", cards=pack)


def everything(game):
    views = [game.view(name) for name in game.players]
    return game.seats, game.theme, game.tally, game.scores, views, game.state


def reread(game, **options):
    return saves.read_save(game.save_text(**options).encode(), "a.json")


def resigned(game, /, **changes):
    document = json.loads(game.save_text()) | changes
    return json.dumps(document | {"checksum": save_format.checksum(document)}).encode()


@pytest.mark.parametrize("make", [dream_date, heartthrob])
def test_a_game_saved_at_any_moment_goes_on_as_the_original(make):
    game, chooser, moments = make(), random.Random(1), 0
    while game.phase != "over":
        loaded = reread(game)
        assert everything(loaded) == everything(game)
        assert everything(played(loaded, seed=5)) == everything(
            played(played(make(), moments, seed=1), seed=5)
        )
        act(game, chooser)
        moments += 1
    assert moments > 15


def test_real_spins_and_later_games_survive_a_file_and_a_code(tmp_path):
    real = dream_date()
    for faces in ((1,), ("clock",), (2,), (5, "clock"), ("clock", "clock")):
        real.spin(*faces)
    later = played(heartthrob())
    later.next_game()
    for game in (played(real, 9), later):
        game.save(tmp_path / "friday.json")
        assert everything(dg.load(tmp_path / "friday.json")) == everything(game)
        assert everything(dg.resume(game.resume_code())) == everything(game)


@pytest.mark.parametrize("kind", ["dream-date", "heartthrob"])
def test_the_version_1_samples_open_and_go_on_as_they_always_have(kind):
    expected = json.loads((SAMPLES / "saves-v1-expected.json").read_text(encoding="utf-8"))[kind]
    for game in (dg.load(SAMPLES / f"save-v1-{kind}.json"), dg.resume(expected["code"])):
        assert game.summary() == expected["now"]
        while game.phase != "over":
            if kind == "dream-date":
                game.play_bots()
                game.move("clockwise") if game.phase == "move" else game.phase == "over" or game.spin()
            else:
                hand_in_all(game, 1, 2)
                game.next_round()
        assert (game.summary(), game.tally) == (expected["end"], expected["tally"])


def test_what_a_page_holds_leaves_out_sheets_until_all_are_in():
    game = dg.Heartthrob(NAMES[:3], seed=1)
    game.submit("Teal", 2, {"Pink": 0, "Gold": 1})
    assert reread(game).people_to_choose == ["Pink", "Gold"]
    assert reread(game, for_page=True).people_to_choose == NAMES[:3]
    hand_in_all(game)
    for revealed in range(4):
        for copy in (reread(game, for_page=True), dg.resume(game.resume_code())):
            assert (copy.phase, copy.revealed) == ("reveal", revealed)
            assert everything(copy) == everything(game)
        game.reveal_next() if revealed < 3 else None


def test_a_version_1_code_from_half_way_through_a_reveal_keeps_the_sheets_that_it_has():
    game = dg.Heartthrob(NAMES[:3], seed=1)
    hand_in_all(game)
    payload = codes.decode(game.resume_code(), "G", 1)[1]
    payload[5:] = [payload[5][:4], {"revealed": 1}]
    assert dg.resume(codes.encode("G", 1, payload)).people_to_choose == ["Teal", "Gold"]


def test_a_bot_that_was_a_function_needs_its_function_back(tmp_path):
    def always(view):
        return "clockwise"

    dg.DreamDate(["Pink", dg.Bot(always, name="Mine")]).save(tmp_path / "a.json")
    assert dg.load(tmp_path / "a.json", strategies={"Mine": always}).seats[1].strategy is always
    with pytest.warns(UserWarning, match="a person plays that seat"):
        assert not dg.load(tmp_path / "a.json").seats[1].is_bot


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"```json\n{text}```".replace('Z",', '+00:00",').encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
        lambda text: text.replace('"seed": 11', '"seed": 11.0').rstrip().encode(),
        lambda text: text.replace("ë", "e\u0308").encode(),
    ],
)
def test_a_save_that_an_editor_merely_resaved_opens(resave):
    game = played(dream_date(), 20)
    assert everything(saves.read_save(resave(game.save_text()), "a.json")) == everything(game)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:8], "cut short"),
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"seed": 11', '"seed": 12'), "has been edited"),
        (lambda text: text.replace('"seed": 11', '"seed": eleven'), "damaged at line 7"),
        (lambda text: text.replace('"version": 1', '"version": 5'), "newer dreamgames"),
        (lambda text: '{"cells": []}', "not a dreamgames save"),
        (lambda text: "left,right\n1,2", "not a dreamgames save"),
        (lambda text: "[" * 100_000, "not a dreamgames save"),
        (lambda text: text + " " * 2**21, "too large: the limit is 2 MB"),
    ],
)
def test_a_spoilt_save_names_the_cause(spoil, message):
    with pytest.raises(dg.DreamGamesError, match=rf"a\.json .*{message}"):
        saves.read_save(spoil(played(dream_date(), 20).save_text()).encode(), "a.json")


@pytest.mark.parametrize(
    ("make", "changes", "message"),
    [
        (dream_date, {"actions": ["move clockwise"]}, "Action 1, 'move clockwise', cannot be played"),
        (dream_date, {"actions": ["spin 9"]}, "no face '9'"),
        (dream_date, {"rules": {"hours": 99}}, "hours: expected"),
        (dream_date, {"seats": "everyone"}, "at seats"),
        (dream_date, {"game": "chess"}, "no game called 'chess'"),
        (heartthrob, {"actions": ["sheet 1 0 -00"]}, "not an action"),
        (heartthrob, {"seed": 12}, "not the ones that its seed deals"),
    ],
)
def test_a_right_checksum_does_not_let_an_illegal_game_in(make, changes, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        saves.read_save(resigned(make(), **changes), "a.json")


def test_a_failed_write_leaves_the_old_save_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    game = dream_date()
    game.save(tmp_path / "a.json")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(dg.DreamGamesError, match="no space left"):
        played(game).save(tmp_path / "a.json")
    assert [path.name for path in tmp_path.iterdir()] == ["a.json"]
    assert dg.load(tmp_path / "a.json").phase == "opening"


def test_a_code_is_short_and_survives_a_chat():
    game = played(dg.DreamDate(NAMES[:4], seed=2**47))
    code = game.resume_code()
    assert len(code) < 250
    wrapped = "\n".join(code[start : start + 30] for start in range(0, len(code), 30))
    for pasted in (
        code.lower(),
        f"here you go: `{wrapped}` see you",
        f"{code} thanks",
        code.replace("-", "–"),
    ):
        assert dg.resume(pasted).log == game.log


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda code: code[:-9], "cut short"),
        (lambda code: code[:30] + ("A" if code[30] != "A" else "B") + code[31:], "checksum is wrong"),
        (lambda code: code.replace("DGG1", "DGG5"), "newer version"),
        (lambda code: codes.encode("R", 1, []), r"another kind of code \(result code\)"),
        (lambda code: "hello", "not a resume code"),
        (lambda code: code * 2000, "too long"),
        (lambda code: codes.encode("G", 1, "0" * 2**22), "too large"),
        (lambda code: None, "is text"),
    ],
)
def test_a_spoilt_code_names_the_cause(spoil, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        dg.resume(spoil(dream_date().resume_code()))


def test_a_class_code_is_called_a_class_code():
    with pytest.raises(dg.DreamGamesError, match="class code"):
        dg.resume(codes.encode("S", 1, {}))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=8,
)
FUZZED = [played(dream_date(), 20), played(heartthrob(), 12), played(heartthrob(), 12).copy(seed=3)]


def with_a_part_replaced(value, data):
    if not isinstance(value, list | dict) or not value or data.draw(st.integers(0, 4)) == 4:
        return data.draw(anything)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = with_a_part_replaced(value[key], data)
    return value


@settings(max_examples=300)
@given(st.sampled_from(FUZZED), st.data())
def test_fuzzed_contents_behind_a_right_checksum_open_or_give_a_clear_error(game, data):
    document = with_a_part_replaced(json.loads(game.save_text()), data)
    payload = with_a_part_replaced(codes.decode(game.resume_code(), "G", 2)[1], data)
    with contextlib.suppress(dg.DreamGamesError):
        assert saves.read_save(
            resigned(game, **(document if isinstance(document, dict) else {})), "a"
        ).summary()
    with contextlib.suppress(dg.DreamGamesError):
        assert dg.resume(codes.encode("G", 1, payload)).summary()


@settings(max_examples=300)
@given(st.sampled_from(FUZZED), st.floats(0, 1), st.integers(0, 5), st.binary(max_size=5))
def test_fuzzed_bytes_never_open_as_another_game(game, where, cut, junk):
    def spoilt(data):
        place = int(where * len(data))
        return data[:place] + junk + data[place + cut :]

    with contextlib.suppress(dg.DreamGamesError):
        assert everything(saves.read_save(spoilt(game.save_text().encode()), "a")) == everything(game)
    with contextlib.suppress(dg.DreamGamesError):
        assert (
            dg.resume(spoilt(game.resume_code().encode()).decode("latin-1")).resume_code()
            == game.resume_code()
        )
