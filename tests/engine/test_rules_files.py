import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.engine.rules import read_rules, rules_text
from tests.play import any_rules

SAMPLES = Path(__file__).parents[1] / "samples"
HOUSE = 'hours = 6\nspinners = [[1, 2, "clock"], [3, "clock"]]\nring = ["house", "café", ""]\n'


def test_the_version_1_sample_is_the_classic_game():
    assert dg.Rules.load(SAMPLES / "rules-v1.toml") == dg.Rules()
    assert (len(dg.Rules().locket), len(dg.Rules().ring), len(dg.Rules().dates)) == (19, 28, 8)


@pytest.mark.parametrize(
    "data",
    [
        HOUSE.encode("utf-8-sig"),
        HOUSE.encode("utf-16"),
        HOUSE.encode("utf-16-be"),
        HOUSE.encode("cp1252"),
        HOUSE.replace("\n", "\r\n").encode(),
        HOUSE.replace("\n", "\r").encode(),
        HOUSE.upper().encode(),
        f"```toml\n{HOUSE}```".encode(),
        HOUSE.replace('"c', '"  c').replace('k"', 'k "').replace("\n", "  \n  ").encode(),
        HOUSE.replace("é", "e\u0301").encode(),
        HOUSE.replace(' "', " “").replace('["', "[“").replace('"', "”").replace(" = ", "\u00a0= ").encode(),
        HOUSE.replace("6", "6.0").replace("3", '"3"').encode(),
        b"version = 1\n" + HOUSE.encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    expected = dg.Rules(hours=6, spinners=[[1, 2, "clock"], [3, "clock"]], ring=["house", "café", ""])
    assert read_rules(data, "house.toml") == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nhours = 25", "house.toml, line 2: hours: expected a whole number from 1 to 24, not 25"),
        ("hours = true", "not True"),
        ("hours = nan", "not nan"),
        ("hour = 3", "line 1: 'hour' is not a key of a rules file. Did you mean 'hours'"),
        ("hours = 3\nHours = 4", "given twice"),
        ("version = 3", "newer dreamgames"),
        ("spinners = [[1, clock], [1, 2]]", "line 1, column 17"),
        ("spinners = [[1, 2], [1, 2]]", "never reaches midnight"),
        ('spinners = [["clock", "clock"], ["clock", "clock"]]', "never reaches midnight"),
        ('spinners = [["clock", "clock", "clock", 1], ["clock", "clock", "clock", 1]]\nhours = 24', "2,000"),
        ('spinners = [[1, "clock"]]', "two lists"),
        ('spinners = [[1, "clock"], [1]]', "second spinner: a spinner needs at least 2"),
        (
            'spinners = [[1, "clock"], [1, 21]]',
            "second spinner, face 2: expected a whole number from 1 to 20",
        ),
        (f"spinners = [{[1] * 25}, [1, 2]]", "too many faces; the limit is 24"),
        (f"locket = {[''] * 61}", "the limit is 60"),
        (f"locket = {list('abcde')}", "5 kinds of gift"),
        (f"ring = {['house', *'abcdefghi']}", "9 kinds of date"),
        ('ring = ["tennis"]', 'must start with "house"'),
        ('ring = ["house", "house"]', "ring, item 2"),
        ('ring = ["house", "Candy"]', "'candy' is in the locket too"),
        ("locket = [3]", "locket, item 1: expected a name"),
        ('locket = "candy"', "expected a list"),
        (f'locket = ["{"x" * 25}"]', "too long"),
        ("ring = " + "[" * 5000, "not a rules file"),
        ("#" * 70_000, "too large: the limit is 64 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_the_place_and_the_cause(text, message):
    with pytest.raises(dg.DreamGamesError, match=message):
        read_rules(text.encode(), "house.toml")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(dg.DreamGamesError, match=r"no file called .*absent\.toml"):
        dg.Rules.load(tmp_path / "absent.toml")
    with pytest.raises(dg.DreamGamesError, match="Cannot read"):
        dg.Rules.load(tmp_path)


def test_saved_rules_load_again(tmp_path):
    rules = dg.Rules(hours=3, locket=['a "b" \\ c'])
    rules.save(tmp_path / "mine.toml")
    assert dg.Rules.load(tmp_path / "mine.toml") == rules


@settings(max_examples=60)
@given(any_rules(), st.integers(0, 400), st.binary(max_size=6))
def test_any_rules_survive_a_file_and_any_damage_is_a_clear_error(rules, place, junk):
    data = rules_text(rules).encode()
    assert read_rules(data, "a.toml") == rules
    with contextlib.suppress(dg.DreamGamesError):
        read_rules(data[:place] + junk + data[place + 3 :], "a.toml")
