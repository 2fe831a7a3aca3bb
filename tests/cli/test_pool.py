import json
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.cli import main

SAMPLES = Path(__file__).parents[1] / "samples" / "classdata"


@pytest.fixture
def run(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as ending:
            main(["pool", *map(str, words)])
            raise SystemExit(0)
        return ending.value.code, *capsys.readouterr()

    return run


def test_json_has_the_promised_keys(run):
    status, out, _ = run(SAMPLES / "spins-form.csv", SAMPLES / "games-typed.tsv", "--json")
    figures = json.loads(out)
    assert (status, figures["spins"]) == (0, 12)
    assert figures["faces"] == {"1": 5, "2": 4, "3": 3, "4": 3, "5": 4, "clock": 5}
    assert (sum(figures["pairs"].values()), figures["pairs"]["clock,3"]) == (12, 1)
    [result] = figures["results"]
    assert [result[key] for key in ("players", "games", "mean_turns", "wins")] == [
        4,
        4,
        47.5,
        [1.5, 0.5, 1, 1],
    ]
    assert [(each["file"], each["row"]) for each in figures["skipped"] if each["why"]] == [
        ("games-typed.tsv", 7),
        ("games-typed.tsv", 9),
        ("spins-form.csv", 14),
        ("spins-form.csv", 15),
    ]
    assert "Student" not in out and "@" not in out


def test_tables_for_people(run):
    games = SAMPLES / "games-typed.tsv"
    _, out, _ = run(SAMPLES / "spins-clean.csv", games, games)
    for part in ("12 spins and 4 games", "1.5 / 0.5 / 1 / 1", "cannot reach midnight", "given before"):
        assert part in out


def test_rules_decide_what_is_possible(run, tmp_path):
    dg.Rules(hours=6).save(tmp_path / "short.toml")
    _, out, _ = run(SAMPLES / "games-typed.tsv", "--rules", tmp_path / "short.toml", "--json")
    assert [(each["rules"], each["games"]) for each in json.loads(out)["results"]] == [("6 hours", 5)]


def test_columns_are_chosen_for_the_files_that_have_them(run, tmp_path):
    sheet = tmp_path / "odd.csv"
    sheet.write_text("x,y,z\n1,2,3\n4,clock,1\n")
    status, out, err = run(sheet)
    assert (status, out) == (1, "")
    assert "Column C ('z')" in err and "--choose left=A --choose right=B" in err
    _, out, _ = run(SAMPLES / "spins-clean.csv", sheet, "--column", "left=y", "--column", "right=z", "--json")
    assert json.loads(out)["spins"] == 14


def test_files_with_one_name_are_told_apart(run, tmp_path):
    for folder, face in (("a", 8), ("b", 9)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "spins.csv").write_text(f"left,right\n1,{face}")
    _, out, _ = run(*sorted(tmp_path.glob("*/spins.csv")), "--json")
    assert [Path(each["file"]).parts[0] for each in json.loads(out)["skipped"]] == ["a", "b"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Missing argument"),
        (["absent.csv"], "no file called"),
        ([SAMPLES], "Cannot read"),
        ([SAMPLES / "spins-clean.csv", "--column", "left"], "ROLE=COLUMN"),
        ([SAMPLES / "spins-clean.csv", "--column", "left=lfet"], "No column is called 'lfet'"),
        ([SAMPLES.parent / "result-codes-v1.txt", SAMPLES / "spins-clean.csv", "--column", "left=Z"], "'Z'"),
        ([SAMPLES / "spins-clean.csv", "--rules", "absent.toml"], "no file called"),
    ],
)
def test_a_mistake_ends_with_a_message(run, words, cause):
    status, out, err = run(*words)
    assert status and not out and cause in err


def test_dice_are_offered_and_read(run, tmp_path):
    (tmp_path / "dice.csv").write_text("left,right\n1,6\n6,2\n")
    status, _, err = run(tmp_path / "dice.csv")
    assert status == 1 and "--six-is-clock" in err
    _, out, _ = run(tmp_path / "dice.csv", "--six-is-clock", "--json")
    assert (json.loads(out)["faces"]["clock"], json.loads(out)["readings"][0]["six_is_clock"]) == (2, True)


def test_a_range_of_columns(run, tmp_path):
    (tmp_path / "odd.csv").write_text("x,y,z\n1,2,3\n4,clock,1\n")
    assert "6 single faces" in run(tmp_path / "odd.csv", "--column", "faces=A:C")[1]


def test_a_broken_codes_sender_is_shown_apart_from_the_results(run, tmp_path):
    (tmp_path / "chat.txt").write_text("9:15 Annika: DGR1-AASYWVRS")
    _, out, err = run(tmp_path / "chat.txt", "--json")
    assert "Annika" in err and "Annika" not in out
