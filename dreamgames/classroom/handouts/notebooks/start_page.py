"""The students' and the teacher's start pages, and their pictures."""

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.notebooks.cells import NotebookCell, notebook_text
from dreamgames.content import board, pictures, portraits
from dreamgames.content.themes import THEMES
from dreamgames.engine.rules import CLASSIC
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag

_INK, _TEAL, _ROSE = "#17323f", "#08636a", "#a8124e"
_PICTURES = "teacher/pictures/"
_NEW_TO_THE_LAB = (
    "**New to JupyterLab?** Open a page above, then choose **Run**, **Run All Cells** from the menu."
)


def _card(link: str, title: str, words: str, colour: str, picture: str = "") -> Markup:
    """JupyterLab keeps a Markdown cell's inline styles, but no stylesheet."""
    art = tag("img", src=picture, alt="", style="width:100%;display:block;margin:0")
    inside = tag(
        "a",
        art if picture else "",
        tag(
            "span",
            title,
            style=f"display:block;padding:8px 12px 0;color:{colour};font-size:16px;font-weight:700",
        ),
        tag("span", words, style="display:block;padding:0 12px 8px"),
        href=link,
        style=f"display:block;color:{_INK};text-decoration:none",
    )
    share = "22%" if picture else "30%"
    frame = f"flex:1 1 {share};min-width:200px;border:1px solid #bfdfe0;border-radius:12px;overflow:hidden"
    return tag("div", inside, style=f"{frame};background:#fff;color:{_INK}")


def _cards(*cards: Markup) -> Markup:
    return tag(
        "div", join(["", *cards, ""], "\n"), style="display:flex;flex-wrap:wrap;gap:10px;line-height:1.35"
    )


def _lesson_cards(folder: str) -> Markup:
    return _cards(
        *(
            _card(f"{folder}{lessons.slug(number)}.ipynb", f"{number}. {title}", lessons.topic(number), _TEAL)
            for number, title in lessons.TITLES.items()
        )
    )


def _notebook(title: str, shown: list[str], advice: str) -> str:
    cells = [NotebookCell("markdown", text) for text in shown]
    return notebook_text(title, [*cells, NotebookCell("markdown", advice, lab_only=True)])


def start_page() -> str:
    """It is the students', so nothing on it leads to a key or a solution."""
    doors = [
        ("play", "Play", "Dream Date and Heartthrob, with friends, bots or phones."),
        ("explore", "Explorer", "Ask the game anything. Guess, simulate, then watch it happen."),
        ("workshop", "Workshop", "Change the spinners, the board and the cards, and watch the odds move."),
        ("practice", "Practice", "Fresh questions on any skill of the course, until you are secure."),
    ]
    cards = _cards(
        *(
            _card(f"{name}.ipynb", title, words, _ROSE, f"{_PICTURES}{name}.svg")
            for name, title, words in doors
        ),
        _card("quiz.ipynb", "Quiz", "Your teacher gave you a quiz code? Paste it here.", _ROSE),
    )
    shown = [
        f"# Dream Date, Heartthrob and the odds\n\n{cards}",
        f"## {lessons.count_in_words().capitalize()} lessons in probability\n\n"
        "Predict, play, simulate, then work it out. "
        f"Each takes 50 minutes, and needs no code.\n\n{_lesson_cards('lessons/')}",
    ]
    tour = "To ask in Python, take the [lab tour](lab-tour.ipynb): simulate, then get the exact answer."
    return _notebook("Start", shown, f"{_NEW_TO_THE_LAB}\n\n{tour}")


def teachers_start_page() -> str:
    doors = _cards(
        _card("first-class.ipynb", "Your first class", "One page, and you can teach tomorrow.", _ROSE),
        _card("panel.ipynb", "Teacher’s panel", "Your class, plans, worksheets, tests and marks.", _ROSE),
        _card(
            "../start.ipynb", "The students’ start page", "It has no link to this page or to a key.", _ROSE
        ),
    )
    shown = [f"# For teachers\n\n{doors}", f"## The panel on each lesson\n\n{_lesson_cards('')}"]
    solutions = "Each lesson’s page also has the solutions to its Python exercises."
    return _notebook("For teachers", shown, f"{_NEW_TO_THE_LAB} {solutions}")


def start_pictures() -> dict[str, str]:
    def banner(ground: str, body: str) -> str:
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
    # Ever narrower intervals, closing in on one answer.
    intervals = '<path d="M205 10V120" stroke="#ff9cc6" stroke-width="2" stroke-dasharray="5 4"/>' + "".join(
        f'<path d="M{x - reach} {y}h{2 * reach}" stroke="#b9a0f0" stroke-width="8" stroke-linecap="round"/>'
        f'<path d="M{x} {y - 9}l9 9-9 9-9-9z" fill="#fff"/>'
        for x, y, reach in ((222, 26, 70), (194, 52, 42), (209, 78, 22), (205, 104, 11))
    )
    question_mark = (
        '<path d="M52 46a24 24 0 1 1 36 20q-12 7-12 18M76 106v1" fill="none" stroke="#ffd45e" '
        'stroke-width="13" stroke-linecap="round"/>'
    )
    return {
        "explore": banner("#4a2a8a", question_mark + intervals),
        "play": banner("#a3226f", play),
        "workshop": banner("#2c1b52", workshop),
        "practice": banner("#0a4f57", bars),
    }
