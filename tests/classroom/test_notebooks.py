import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.notebooks import all_files
from dreamgames.classroom.handouts.notebooks.__main__ import main

CHECKOUT = Path(__file__).resolve().parents[2]
FOLDER = CHECKOUT / "notebooks"


def sources(name):
    return [
        "".join(cell["source"]) for cell in json.loads((FOLDER / name).read_text(encoding="utf-8"))["cells"]
    ]


def test_the_committed_notebooks_are_what_the_lessons_and_the_guide_make():
    made = all_files(CHECKOUT)
    stale = [name for name, text in made.items() if (FOLDER / name).read_text(encoding="utf-8") != text]
    assert stale == [], "Run: python -m dreamgames.classroom.handouts.notebooks"
    assert {path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("[lt]*/*.ipynb")} < set(made)


def test_the_command_writes_the_students_notebooks_anywhere_and_the_rest_only_in_a_checkout(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert "top of a checkout" in CliRunner().invoke(main).output
    assert CliRunner().invoke(main, ["mine"]).exit_code == 0
    written = {path.name: path.read_bytes() for path in tmp_path.glob("mine/*")}
    assert written == {path.name: path.read_bytes() for path in FOLDER.glob("lessons/*.ipynb")}


@pytest.mark.parametrize("number", lessons.TITLES)
def test_the_teachers_version_is_the_students_with_only_the_blanks_filled(number):
    name, exercises = f"{lessons.slug(number)}.ipynb", lessons.build(number).exercises
    theirs, ours = sources(f"lessons/{name}")[3:], sources(f"teacher/{name}")[4:]
    differing = [(a, b) for a, b in zip(theirs, ours, strict=True) if a != b]
    assert len(differing) == len(exercises) > 0
    for (blank, solved), exercise in zip(differing, exercises, strict=True):
        assert solved.startswith(blank[: blank.index("    return ...")])
        assert solved.removeprefix("import random").lstrip().startswith(exercise.solution)
        assert f'lesson.check({exercise.name})\nassert report.status == "right"' in solved


def linked(path):
    links = re.findall(r'(?:\]\(|href="|src=")([^")]+\.\w+)[")]', " ".join(sources(path)))
    return {((FOLDER / path).parent / link).resolve() for link in links}


def test_every_link_and_picture_is_there_and_the_two_start_pages_reach_every_notebook():
    for name in (name for name in all_files(CHECKOUT) if name.endswith(".ipynb")):
        assert [target for target in linked(name) if not target.is_file()] == []
    shipped = {path for path in FOLDER.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts}
    assert shipped - linked("start.ipynb") - linked("teacher/start.ipynb") == {FOLDER / "teacher/start.ipynb"}


def test_no_page_of_the_students_leads_to_one_of_the_teachers():
    theirs = [*FOLDER.glob("*.ipynb"), *FOLDER.glob("lessons/*.ipynb")]
    reached = {target for path in theirs for target in linked(path) if target.suffix == ".ipynb"}
    assert len(reached) > len(lessons.TITLES)
    assert [target for target in reached if target.parent.name == "teacher"] == []


def test_in_the_app_a_notebook_with_a_panel_is_that_panel_alone():
    for path in FOLDER.rglob("*.ipynb"):
        cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        kinds = [cell["cell_type"] for cell in cells if "lab-only" not in cell["metadata"].get("tags", ())]
        if "code" in kinds and path.name != "lab-tour.ipynb" and ".ipynb_checkpoints" not in path.parts:
            assert kinds == ["code"], path
