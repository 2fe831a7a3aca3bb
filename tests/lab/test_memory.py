"""Limits on memory, each made up for the test."""

import re
import subprocess
import sys

import numpy as np
import psutil
import pytest

import dreamgames as dg
from dreamgames.lab import memory
from dreamgames.lab.memory import MB
from dreamgames.lab.simulation import built_in
from tests.lab.simulation.replay import check_against_engine


@pytest.fixture(autouse=True)
def cgroups(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "CGROUPS", tmp_path)
    monkeypatch.setattr(memory, "OWN_CGROUPS", tmp_path / "own")
    monkeypatch.delenv("MEM_LIMIT", raising=False)

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return write


def test_the_tightest_group_counts_and_idle_files_do_not(cgroups):
    cgroups({"own": "0::/pod/kernel", "pod/kernel/memory.max": "max", "pod/kernel/memory.current": 90 * MB})
    cgroups({"pod/memory.max": 450 * MB, "pod/memory.current": 400 * MB})
    cgroups({"pod/memory.stat": f"active_file 5\ninactive_file {100 * MB}"})
    assert memory.spare_bytes(reserve=0) == 150 * MB


def test_the_older_kind_of_group_as_a_container_sees_it(cgroups):
    cgroups({"own": "5:cpu:/docker/1\n4:memory:/docker/1"})
    cgroups({"memory/memory.limit_in_bytes": 450 * MB, "memory/memory.usage_in_bytes": 300 * MB})
    assert memory.spare_bytes(reserve=0) == 150 * MB


@pytest.mark.parametrize("form", ["{bytes}", "{mebibytes}M", " {mebibytes}Mi"])
def test_a_hubs_limit_includes_the_server(form, monkeypatch):
    limit = psutil.Process().memory_info().rss + memory.SERVER + 100 * MB
    monkeypatch.setenv("MEM_LIMIT", form.format(bytes=limit, mebibytes=limit // 2**20))
    assert memory.spare_bytes(reserve=0) == pytest.approx(100 * MB, rel=0.1)


@pytest.mark.parametrize("text", ["", "0", "None"])
def test_a_limit_that_is_not_set_refuses_nothing(text, monkeypatch):
    monkeypatch.setenv("MEM_LIMIT", text)
    assert memory.spare_bytes(reserve=0) == pytest.approx(psutil.virtual_memory().available, rel=0.3)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this limit.")
def test_under_a_real_limit_the_size_offered_runs():
    code = """
import re, resource, psutil, dreamgames as dg
dg.simulate(1, progress=False)
most = psutil.Process().memory_info().vms + 110 * 10**6
resource.setrlimit(resource.RLIMIT_AS, (most, most))
try:
    dg.simulate(50_000_000)
except dg.DreamGamesError as refusal:
    offered = int(re.search("Up to (.*) games", str(refusal))[1].replace(",", ""))
print(len(dg.simulate(offered, progress=False)))
"""
    assert int(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout) > 10**6


@pytest.mark.parametrize(
    ("ask", "games"),
    [
        (lambda games: dg.simulate(games, progress=False), 50_000_000),
        (lambda games: dg.simulate_heartthrob(games, 30, guesses=1, progress=False), 5_000_000),
        (lambda games: dg.tournament(["greedy", "random"], games, progress=False), 20_000_000),
        (lambda games: dg.simulate(games, progress=False).to_pandas("turns"), 100_000),
    ],
)
def test_a_request_too_large_is_refused_with_a_size_that_is_not(ask, games, monkeypatch):
    monkeypatch.setattr(memory, "spare_bytes", lambda reserve=0: 35 * MB)
    with pytest.raises(dg.DreamGamesError, match=r"MB of memory, and there is 35 MB to spare") as refusal:
        ask(games)
    fitting = int(re.search(r"Up to ([\d,]+) games would fit", str(refusal.value))[1].replace(",", ""))
    assert len(ask(fitting)) >= fitting > 1000


def test_what_a_result_works_out_later_is_checked_too(monkeypatch):
    games = dg.simulate(400_000, seed=1, progress=False)
    monkeypatch.setattr(memory, "spare_bytes", lambda reserve=0: 10 * MB)
    for ask in (games.to_pandas, lambda: games.to_pandas("hands"), lambda: games.sample("wins")):
        with pytest.raises(dg.DreamGamesError, match="games would fit"):
            ask()
    with pytest.raises(dg.DreamGamesError, match="Use fewer hours"):
        dg.odds(dg.Rules(hours=24, ring=["house", *[""] * 59])).landing()


def test_the_cache_lets_the_least_recently_used_go(monkeypatch):
    monkeypatch.setattr(memory, "_cache", {})
    monkeypatch.setattr(memory, "CACHE_BYTES", 3 * MB)
    made = []

    @memory.cached
    def megabyte(name):
        made.append(name)
        return np.zeros(MB, np.uint8)

    for name in "abacab":
        megabyte(name)
        assert memory.cached_bytes() <= 3 * MB
    assert made == list("abcb")


def test_a_solved_strategy_too_large_to_copy_plays_the_same(monkeypatch):
    monkeypatch.setattr(built_in, "MAX_COPIED", 0)
    check_against_engine(15, ["optimal", "optimal"])
