import os
import subprocess
import sys

import pytest

import dreamgames
from dreamgames import cli
from dreamgames.cli import console


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dreamgames.cli.launch._prepare", lambda folder: pytest.fail(f"opened {folder}"))

    def running(*words):
        with pytest.raises(SystemExit) as ended:
            cli.main(words)
        return (ended.value.code, *capsys.readouterr())

    return running


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], stderr=subprocess.PIPE, **options)


def test_version(run):
    assert run("--version") == (0, f"dreamgames {dreamgames.__version__}\n", "")


@pytest.mark.parametrize("name", cli._COMMANDS)
def test_every_listed_command_has_help(run, name):
    assert f"\n  {name} " in run("--help")[1]
    status, out, _ = run(name, "-h")
    assert status == 0
    assert out.startswith(f"Usage: dreamgames {name} ")


def test_help_loads_nothing_heavy():
    code = "import sys, atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    done = python(code + "from dreamgames.cli import main; main(['--help'])", stdout=subprocess.DEVNULL)
    loaded = set(done.stderr.decode().split())
    assert "click" in loaded
    assert not loaded & {"numpy", "pandas", "jupyter_server", "ipywidgets", "dreamgames.cli.odds"}


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        (["simulat"], "simulate"),
        (["simulation", "--games", "5"], "simulate"),
        (["sim"], "simulate"),
        (["Odds"], "odds"),
        (["odd"], "odds"),
        (["binder"], "binder-link"),
        (["binder_link"], "binder-link"),
        (["printables"], "print"),
        (["Printing", "3"], "print"),
        (["print-outs"], "print"),
        (["worksheets"], "print"),
        (["pooling"], "pool"),
        (["answer-table"], "answers"),
        (["marks"], "answers"),
        (["binder-links"], "binder-link"),
        (["reset", "3"], "restore"),
        (["help"], "--help"),
        (["app"], "--app"),
        (["--no-browser", "restor"], "restore"),
    ],
)
def test_a_mistyped_command_makes_no_folder(run, tmp_path, words, meant):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert f"Did you mean `dreamgames {meant}`?" in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("word", ["play", "start", "Run"])
def test_the_game_opens_with_no_command(run, tmp_path, word):
    assert "Did you mean `dreamgames`?" in run(word)[2]
    assert not list(tmp_path.iterdir())


def test_the_folder_that_print_made_is_no_working_folder_until_it_holds_the_game(run, tmp_path):
    (tmp_path / "printables").mkdir()
    assert "Did you mean `dreamgames print`?" in run("printables")[2]
    (tmp_path / "printables/play.ipynb").touch()
    with pytest.raises(pytest.fail.Exception, match="opened"):
        run("printables")


@pytest.mark.parametrize(
    "folder", ["games", "school", "maths", "year9", "apples", "playroom", "./odds", "./play", "simulations"]
)
def test_other_words_are_folders(run, tmp_path, folder):
    (tmp_path / "simulations").mkdir()
    with pytest.raises(pytest.fail.Exception, match="opened"):
        run(folder)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", "high"], "not a valid integer"),
        (["--port", "70000"], "not in the range"),
        (["--ap"], "--app"),
        (["one", "two"], "extra argument"),
        ([""], "name is empty"),
        (["play.ipynb"], "names a file"),
        (["restore"], "Missing argument"),
        (["odds", "--rules", "absent.toml"], "absent.toml"),
    ],
)
def test_a_mistake_is_a_message(run, words, cause):
    status, out, err = run(*words)
    assert status != 0
    assert out == ""
    assert cause in err


PRINTING = "from dreamgames.cli.console import *\nwith forgiving_output(): "


@pytest.mark.parametrize(
    ("encoding", "shown"), [("cp1252", "Zoë ~ 3 -> ?"), ("ascii", "Zoe ~ 3 -> ?"), ("utf-8", "Zoë ≈ 3 → 李")]
)
def test_output_survives_a_narrow_encoding(encoding, shown):
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    done = python(PRINTING + f"print({'Zoë ≈ 3 → 李'!a})", env=environment, stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout.decode(encoding).strip()) == (0, shown)


@pytest.mark.parametrize(
    "code",
    [PRINTING + "print('x')", PRINTING + "print('x' * 10**6)", "from dreamgames.cli import *; main(['-h'])"],
)
def test_a_closed_pipe_is_quiet(code):
    reading, writing = os.pipe()
    os.close(reading)
    done = python(code, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_wildcards_are_expanded_where_the_shell_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.csv", "a.csv"):
        (tmp_path / name).touch()
    assert console.expand(["pool", "*.csv", "*.xlsx"]) == ["pool", "a.csv", "b.csv", "*.xlsx"]


def test_copy_only_starts_no_server(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "dreamgames.cli.server", None)
    with pytest.raises(SystemExit, match="0"):
        cli.main([str(tmp_path / "kit"), "--copy-only"])
    assert f"open {tmp_path / 'kit/play.ipynb'} in Jupyter" in capsys.readouterr().out
    assert (tmp_path / "kit/lessons/1-gift.ipynb").is_file()
