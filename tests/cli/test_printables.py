import re

import pytest

import dreamgames as dg
from dreamgames.classroom.records import class_setup
from dreamgames.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def ran(*words):
        with pytest.raises(SystemExit) as stop:
            main(["print", *words])
        return stop.value.code, *capsys.readouterr()

    return ran


def test_one_command_makes_a_lesson_and_the_games_with_a_page_that_links_them(run, tmp_path):
    status, out, _ = run("--lesson", "3", "--theme", " Classic")
    folder = tmp_path / "printables"
    assert status == 0
    assert str(folder / "index.html") in out
    links = re.findall(r'<a href="([^"]+)"', (folder / "index.html").read_text(encoding="utf-8"))
    assert sorted([*links, "index.html"]) == sorted(path.name for path in folder.iterdir())
    assert {"lesson-3-conditional-worksheet.html", "lesson-3-conditional-key.html", "board.html"} < set(links)
    assert "Going steady" in (folder / "scoresheets.html").read_text(encoding="utf-8")


def test_new_rules_replace_originals_and_keep_an_edit(run, tmp_path):
    run("out", "--lesson", "1")
    sheet = tmp_path / "out/lesson-1-gift-worksheet.html"
    sheet.write_text(mine := sheet.read_text(encoding="utf-8").replace("Name", "Nom"), encoding="utf-8")
    (tmp_path / "class.txt").write_text(class_setup.text_of(class_setup.ClassSetup(dg.Rules(hours=6))))
    status, _, err = run("out", "--lesson", "1", "--rules", "class.txt")
    assert status == 0
    assert (
        err == f"Kept {sheet.name}, which has been edited. The new one is lesson-1-gift-worksheet-new.html.\n"
    )
    assert sheet.read_text(encoding="utf-8") == mine
    assert "<span>5</span><span>Mid" in (tmp_path / "out/spinners.html").read_text(encoding="utf-8")
    assert "worksheet-new.html" in (tmp_path / "out/index.html").read_text(encoding="utf-8")


def test_lessons_that_the_rules_cannot_carry_are_left_out_with_the_reason(run, tmp_path):
    dg.Rules(hours=2, spinners=[[1, "clock"], [1, 1]]).save(tmp_path / "tiny.toml")
    status, _, err = run("--rules", "tiny.toml")
    assert status == 0
    assert "Left out. These rules cannot carry lesson 1: it needs" in err
    assert not list(tmp_path.glob("printables/lesson-1-*"))
    assert len(list(tmp_path.glob("printables/lesson-6-*"))) == 3
    assert run("other", "--rules", "tiny.toml", "--lesson", "1")[0] == 1
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--lesson", "99"], "so there is no 99"),
        (["--theme", "gothic"], "no theme called 'gothic'"),
        (["--rules", "absent.toml"], "no file called"),
        (["--rules", "taken"], "taken"),
        (["taken", "--lesson", "1"], "a file has that name"),
        ([" "], "name is empty"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_made(run, tmp_path, words, cause):
    (tmp_path / "taken").write_text("hours = many")
    status, _, err = run(*words)
    assert status == 1
    assert cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
