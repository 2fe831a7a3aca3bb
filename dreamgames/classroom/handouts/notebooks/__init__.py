"""The notebooks that are made from the course: the students', the teacher's and their start pages."""

from collections.abc import Mapping
from pathlib import Path

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.notebooks.cells import NotebookCell, notebook_text
from dreamgames.classroom.handouts.notebooks.lesson_pages import (
    for_students,
    for_teachers,
    practice_page,
    teachers_panel,
)
from dreamgames.classroom.handouts.notebooks.start_page import start_page, start_pictures, teachers_start_page

# In a checkout. It becomes the notebook "Your first class".
GUIDE = Path("docs/teachers/first-class.md")


def student_files() -> dict[str, str]:
    return {f"{lessons.slug(number)}.ipynb": for_students(number) for number in lessons.TITLES}


def all_files(checkout: Path) -> dict[str, str]:
    """Each file's text, by its path under notebooks/."""
    guide = (checkout / GUIDE).read_text(encoding="utf-8").strip()
    links = "[Open the teacher’s panel](panel.ipynb) · [For teachers](start.ipynb)"
    first_class = [NotebookCell("markdown", guide), NotebookCell("markdown", links)]
    return {
        "start.ipynb": start_page(),
        "practice.ipynb": practice_page(),
        "teacher/start.ipynb": teachers_start_page(),
        "teacher/first-class.ipynb": notebook_text("Your first class", first_class),
        "teacher/panel.ipynb": teachers_panel(),
        **{f"lessons/{name}": text for name, text in student_files().items()},
        **{f"teacher/{lessons.slug(number)}.ipynb": for_teachers(number) for number in lessons.TITLES},
        **{f"teacher/pictures/{name}.svg": picture for name, picture in start_pictures().items()},
    }


def write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
