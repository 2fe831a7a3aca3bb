"""Makes the start page and the teacher's notebooks: `python -m tests.classroom.teacher.notebooks`."""

from html import escape
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from dreamgames.classroom import lessons
from dreamgames.classroom.notebooks import cells_of
from dreamgames.classroom.teacher import standards
from dreamgames.content import board, pictures, portraits
from dreamgames.content.themes import THEMES
from dreamgames.engine.rules import CLASSIC
from dreamgames.render import svg

CHECKOUT = Path(__file__).resolve().parents[3]
FOLDER = CHECKOUT / "notebooks"
_BEGIN = "Click the cell below and press **Shift+Enter** to open the panel. You need no other code."
_TOPICS = (
    *(
        "Sample spaces",
        "Independence",
        "Conditional probability",
        "The addition rule",
        "Expectation and spread",
    ),
    *("Luck and significance", "Bayes’ rule", "Margins of error", "Expected value and strategy"),
)
_INK, _TEAL, _ROSE = "#17323f", "#08636a", "#a8124e"


def _notebook(title, cells, lab_only=()):
    made = []
    for index, (kind, text) in enumerate(cells):
        metadata = {"tags": ["lab-only"]} if index in lab_only else {}
        made.append(
            (new_code_cell if kind == "code" else new_markdown_cell)(
                text, id=f"cell-{index}", metadata=metadata
            )
        )
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}, "title": title}
    return nbformat.writes(new_notebook(cells=made, metadata=metadata)) + "\n"


def _lesson(number):
    """The student's notebook, with the teacher's panel in place of theirs and each exercise solved."""
    lesson, title = lessons.build(number), f"Teaching lesson {number}: {lessons.TITLES[number]}"
    solved = {
        each.starter: f"{each.solution}\n\n\nreport = lesson.check({each.name})\n"
        'assert report.status == "right", report\nreport'
        for each in lesson.exercises
    }
    cells = [
        (
            "markdown",
            f"# {title}\n\n{lesson.notes.idea}. Common Core {', '.join(standards.CODES[number])}. "
            f"[The students’ version](../lessons/{lessons.slug(number)}.ipynb) · "
            f"[Your first class](first-class.ipynb) · [Start page](../start.ipynb)\n\n{_BEGIN}",
        ),
        ("code", f"import dreamgames as dg\n\npanel = dg.teacher({number})\npanel"),
        (
            "markdown",
            "## Go further with Python: solutions\n\nThese are the students’ exercises, solved, so keep them "
            "off the projector. Each goes through the students’ own check, under the rules in the panel.",
        ),
        ("code", f"lesson = dg.lesson({number}, panel.rules)"),
    ]
    for kind, text in cells_of(lesson)[3:]:
        cells.append((kind, next((code for start, code in solved.items() if text.startswith(start)), text)))
    return _notebook(title, cells, lab_only={0, *range(2, len(cells))})


def _guide():
    text = (CHECKOUT / "docs/first-class.md").read_text(encoding="utf-8").strip()
    links = "[Open the teacher’s panel](panel.ipynb) · [Start page](../start.ipynb)"
    return _notebook("Your first class", [("markdown", text), ("markdown", links)])


def _card(link, title, words, colour, picture=""):
    """JupyterLab keeps a Markdown cell's inline styles, but no stylesheet."""
    art = (
        f'<img src="teacher/pictures/{picture}.svg" alt="" style="width:100%;display:block;margin:0">'
        * bool(picture)
    )
    return (
        '<div style="flex:1 1 30%;min-width:220px;border:1px solid #bfdfe0;border-radius:12px;'
        f'overflow:hidden;background:#fff;color:{_INK}">'
        f'<a href="{link}" style="display:block;color:{_INK};text-decoration:none">{art}'
        f'<span style="display:block;padding:8px 12px 0;color:{colour};font-size:16px;font-weight:700">'
        f"{escape(title)}</span>"
        f'<span style="display:block;padding:0 12px 8px">{escape(words)}</span></a></div>'
    )


def _cards(*cards):
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:10px;line-height:1.35">\n'
        + "\n".join(cards)
        + "\n</div>"
    )


def _start():
    doors = _cards(
        _card(
            "play.ipynb", "Play", "Dream Date and Heartthrob, with friends, bots or phones.", _ROSE, "play"
        ),
        _card(
            "workshop.ipynb",
            "Workshop",
            "Change the spinners, the board and the cards, and watch the odds move.",
            _ROSE,
            "workshop",
        ),
        _card(
            "teacher/panel.ipynb",
            "Teacher’s panel",
            "Plans, worksheets, the class’s chart and hand-ins.",
            _ROSE,
            "teacher",
        ),
    )
    course = _cards(
        *(
            _card(f"lessons/{lessons.slug(number)}.ipynb", f"{number}. {title}", topic, _TEAL)
            for (number, title), topic in zip(lessons.TITLES.items(), _TOPICS, strict=True)
        )
    )
    own = " · ".join(f"[Lesson {number}](teacher/{lessons.slug(number)}.ipynb)" for number in lessons.TITLES)
    cells = [
        f"# Dream Date, Heartthrob and the odds\n\n{doors}",
        "## Nine lessons in probability\n\nPredict, play, simulate, then work it out. "
        f"Each takes 50 minutes, and needs no code.\n\n{course}",
        "## For teachers\n\nNew here? Read [Your first class](teacher/first-class.ipynb): one page, "
        f"and you can teach tomorrow.\n\nThe panel on each lesson, with its Python solutions: {own}",
        "**New to JupyterLab?** Open a page above, then choose **Run**, **Run All Cells** from the menu.",
    ]
    return _notebook("Start", [("markdown", text) for text in cells], lab_only={3})


def notebooks():
    """Each notebook's text, by its path under notebooks/."""
    panel = [
        ("markdown", f"# The teacher’s panel\n\n{_BEGIN}"),
        ("code", "import dreamgames as dg\n\ndg.teacher()"),
    ]
    return {
        "start.ipynb": _start(),
        "teacher/first-class.ipynb": _guide(),
        "teacher/panel.ipynb": _notebook("The teacher’s panel", panel),
        **{f"teacher/{lessons.slug(number)}.ipynb": _lesson(number) for number in lessons.TITLES},
    }


def _pictures():
    def banner(ground, body):
        return svg.document(320, 130, f'<rect width="320" height="130" fill="{ground}"/>{body}') + "\n"

    faces = [portraits.portrait_art("friends", f"face-{number:02}") for number in (1, 2, 3)]
    snapshot = pictures.snapshot("friends", "beach", 1, "pink", "heart")
    play = svg.placed(snapshot, 10, 24, 0.86, -6) + "".join(
        svg.placed(
            f'<rect x="-8" y="-8" width="216" height="236" rx="8" fill="#fff"/>{face}',
            160 + 46 * n,
            16 + 14 * n,
            0.3,
            5 * n - 5,
        )
        for n, face in enumerate(faces)
    )
    arrows = "".join(
        svg.placed(board.spinner_arrow(dial.radius), dial.x, dial.y, turn=turn)
        for dial, turn in zip(board.spinner_dials(), (60, 300), strict=True)
    )
    workshop = svg.placed(board.spinner_art(CLASSIC, THEMES["classic"]) + arrows, 77, 6, 0.66)
    # A bell curve, and not the spinners' own shape, which lesson 1 asks about.
    bars = "".join(
        f'<rect x="{46 + 26 * n}" y="{116 - height}" width="22" height="{height}" rx="3" fill="#7cd6d6"/>'
        f'<circle cx="{57 + 26 * n}" cy="{116 - height + miss}" r="5" fill="#ffd45e" stroke="{_INK}"/>'
        for n, (height, miss) in enumerate(
            zip((6, 20, 48, 80, 94, 80, 48, 20, 6), (1, -7, 6, -6, 5, 9, -5, 3, -3), strict=True)
        )
    )
    return {
        "play": banner("#a3226f", play),
        "workshop": banner("#2c1b52", workshop),
        "teacher": banner("#0a4f57", bars),
    }


if __name__ == "__main__":
    art = {f"teacher/pictures/{name}.svg": picture for name, picture in _pictures().items()}
    for name, text in (notebooks() | art).items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
