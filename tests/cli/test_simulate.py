import json

import pytest

import dreamgames as dg
from dreamgames.cli import main
from dreamgames.lab.simulation import block, lineup


@pytest.fixture
def run(capsys):
    def ran(*words):
        with pytest.raises(SystemExit) as stop:
            main(["simulate", *map(str, words)])
        return stop.value.code, *capsys.readouterr()

    return ran


def test_json_has_the_librarys_figures(run, tmp_path):
    rules = dg.Rules(hours=5)
    rules.save(path := tmp_path / "short.toml")
    status, out, _ = run(
        "--games", 2000, "--strategy", "Optimal, random", "--seed", 3, "--rules", path, "--json"
    )
    figures, games = json.loads(out), dg.simulate(2000, 2, ["optimal", "random"], rules, seed=3)
    assert (status, figures["games"], figures["mean_turns"]) == (0, 2000, games.mean_turns)
    assert (figures["mean_cards"], figures["win_share"]) == (list(games.mean_cards), list(games.win_share))
    assert figures["intervals"]["win_share"][1] == [games.win_share[1].low, games.win_share[1].high]


def test_one_game_is_still_strict_json(run):
    figures = json.loads(run("--games", 1, "--json")[1], parse_constant=pytest.fail)
    assert figures["intervals"]["mean_turns"] is None


@pytest.mark.parametrize("typed", ["1000", "1,000", "1_000", "1e3"])
def test_the_table_has_a_line_for_each_place(run, typed):
    status, out, _ = run("--games", typed, "--players", 3)
    assert status == 0 and out.startswith("1,000 simulated games")
    assert sum(line.startswith("Player ") and "±" in line for line in out.splitlines()) == 3


def test_an_interrupt_prints_what_was_finished(run, monkeypatch):
    blocks = iter(range(2))

    def play_one_block(*arguments):
        if next(blocks):
            raise KeyboardInterrupt
        block.play_block(*arguments)

    monkeypatch.setattr(lineup, "play_block", play_one_block)
    status, out, _ = run("--games", 10**6, "--json")
    assert (status, json.loads(out)["games"], json.loads(out)["interrupted"]) == (130, block.BLOCK, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", "0"], "from 1 to"),
        (["--games", "1e30"], "from 1 to"),
        (["--games", "1,5"], "whole number"),
        (["--games", "nan"], "whole number"),
        (["--players", "9"], "from 2 to 4"),
        (["--players", "3", "--strategy", "greedy,random"], "3 players but 2"),
        (["--strategy", "best"], "no strategy called 'best'"),
        (["--rules", "nowhere.toml"], "nowhere.toml"),
    ],
)
def test_a_mistake_goes_to_standard_error(run, words, message):
    status, out, err = run(*words)
    assert status != 0 and out == "" and message in err
