"""A lesson's notebook for students, and the one for teachers, with each exercise solved."""

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.notebooks.cells import NotebookCell, notebook_text
from dreamgames.classroom.lessons.model import Lesson

_GO_FURTHER = (
    "## Go further with Python\n\n"
    "This part is optional, and best left until you have finished the lesson above. Run each cell with "
    "**Shift+Enter**. Where you see `...`, write your own code, and `lesson.check` will try it out. "
    "It judges a simulation by how it behaves over thousands of calls, so any correct method passes."
)
_SOLUTIONS = (
    "## Go further with Python: solutions\n\nThese are the students’ exercises, solved, so keep them "
    "off the projector. Each goes through the students’ own check, under the rules in the panel."
)
_OPEN_THE_PANEL = "Click the cell below and press **Shift+Enter** to open the panel. You need no other code."


def _exercise_cells(lesson: Lesson, *, solved: bool) -> list[NotebookCell]:
    def imports(code: str) -> str:
        """Each cell has its own, since a student may skip the ones above it."""
        gap = "\n\n\n" if code.startswith("def ") else "\n\n"
        return f"import random{gap}" if "random." in code else ""

    cells = []
    for exercise in lesson.exercises:
        check = f"lesson.check({exercise.name})"
        if solved:
            attempt = (
                f'{exercise.solution}\n\n\nreport = {check}\nassert report.status == "right", report\nreport'
            )
        else:
            attempt = f"{exercise.starter}\n\n\n{check}"
        cells += [
            NotebookCell("markdown", f"### {exercise.title}\n\n{exercise.intro}"),
            NotebookCell("code", imports(exercise.example) + exercise.example),
            NotebookCell("markdown", f"**Your turn.** {exercise.task}"),
            NotebookCell("code", imports(exercise.solution) + attempt),
        ]
    return cells


def student_cells(lesson: Lesson) -> list[NotebookCell]:
    """None holds an answer, or anything else that depends on the rules."""
    opening = (
        f"# Lesson {lesson.number}: {lessons.TITLES[lesson.number]}\n\nClick the cell below and press "
        "**Shift+Enter** to begin. You need no code for the lesson itself."
    )
    cells = [
        NotebookCell("markdown", opening, lab_only=True),
        NotebookCell("code", f"import dreamgames as dg\n\nlesson = dg.lesson({lesson.number})\nlesson"),
    ]
    if lesson.exercises:
        further = [NotebookCell("markdown", _GO_FURTHER), *_exercise_cells(lesson, solved=False)]
        cells += [cell._replace(lab_only=True) for cell in further]
    return cells


def for_students(number: int) -> str:
    return notebook_text(f"Lesson {number}: {lessons.TITLES[number]}", student_cells(lessons.build(number)))


def for_teachers(number: int) -> str:
    lesson, title = lessons.build(number), f"Teaching lesson {number}: {lessons.TITLES[number]}"
    about = f"{lesson.notes.idea}. " if lesson.notes.idea else ""
    if codes := lesson.standards.common_core:
        about += f"Common Core {', '.join(codes)}. "
    opening = (
        f"# {title}\n\n{about}[The students’ version](../lessons/{lessons.slug(number)}.ipynb) · "
        f"[Your first class](first-class.ipynb) · [For teachers](start.ipynb)\n\n{_OPEN_THE_PANEL}"
    )
    cells = [
        NotebookCell("markdown", opening, lab_only=True),
        NotebookCell("code", f"import dreamgames as dg\n\npanel = dg.teacher({number})\npanel"),
    ]
    if lesson.exercises:
        solutions = [
            NotebookCell("markdown", _SOLUTIONS),
            NotebookCell("code", f"lesson = dg.lesson({number}, panel.rules)"),
            *_exercise_cells(lesson, solved=True),
        ]
        cells += [cell._replace(lab_only=True) for cell in solutions]
    return notebook_text(title, cells)


def practice_page() -> str:
    cells = [
        NotebookCell(
            "markdown", "# Practice\n\nClick the cell below and press **Shift+Enter**.", lab_only=True
        ),
        NotebookCell("code", "import dreamgames as dg\n\ndg.practice()"),
    ]
    return notebook_text("Practice", cells)


def teachers_panel() -> str:
    cells = [
        NotebookCell("markdown", f"# The teacher’s panel\n\n{_OPEN_THE_PANEL}", lab_only=True),
        NotebookCell("code", "import dreamgames as dg\n\ndg.teacher()"),
    ]
    return notebook_text("The teacher’s panel", cells)
