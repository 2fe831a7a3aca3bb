import json

import pytest

from dreamgames.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments, succeeds=True):
        with pytest.raises(SystemExit) as ended:
            main(["odds", *map(str, arguments)])
        assert (ended.value.code == 0) == succeeds
        return capsys.readouterr()

    return run


def test_json(run):
    figures = json.loads(run("--players", 2, "--strategy", "Optimal", "--json").out)
    assert figures["strategy"] == "optimal"
    assert figures["mean_turns_exact"] == "11888888888889/250000000000"
    assert (figures["mean_turns"], figures["sd_turns"]) == pytest.approx((47.5556, 13.3795), abs=1e-4)
    assert figures["expected_cards"] == pytest.approx([7.2748, 7.1823], abs=1e-4)


def test_tables(run):
    lines = [" ".join(line.split()) for line in run().out.splitlines()]
    assert {"Median 46", "5th to 95th percentile 29 to 72", "Going fourth 4.0004"} <= set(lines)


def test_a_rules_file_with_a_whole_mean(run, tmp_path):
    path = tmp_path / "quick.toml"
    path.write_text('hours = 3\nspinners = [[1, 1], ["clock", "clock"]]\nlocket = ["hat"]')
    figures = json.loads(run("--rules", path, "--json").out)
    assert (figures["mean_turns_exact"], figures["sd_turns"]) == ("3/1", 0)
    assert figures["expected_cards"] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", 5], "from 2 to 4"),
        (["--players", "many"], "not a valid integer"),
        (["--strategy", "best"], "no strategy called 'best'"),
        (["--rules", "missing.toml"], "missing.toml"),
    ],
)
def test_a_mistake_is_a_message(run, arguments, message):
    result = run(*arguments, "--json", succeeds=False)
    assert message in result.err
    assert not result.out


def test_together_gives_the_solo_chance_and_says_that_more_players_have_none(run, tmp_path):
    (rules := tmp_path / "together.toml").write_text('moves = "pick"\ngoal = "together"')
    figures = json.loads(run("--rules", rules, "--strategy", "optimal", "--json").out)
    assert (figures["players"], figures["win_chance"]) == (1, pytest.approx(0.749239, abs=1e-6))
    assert "74.9239%" in run("--rules", rules, "--strategy", "optimal").out
    assert "no exact answer" in run("--rules", rules, "--players", 3, succeeds=False).err
