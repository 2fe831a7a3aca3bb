"""Moodle XML. Each group is a category, from which a Moodle quiz can take a random question."""

import base64
from xml.etree.ElementTree import Element

from dreamgames.classroom.handouts.banks.groups import BankGroup, Pictures, as_decimal, element, typed, xml_of
from dreamgames.classroom.questions.choice import ChoiceQuestion
from dreamgames.classroom.questions.markup import html_of, line_html, prompt_html
from dreamgames.classroom.questions.model import Question, Rich
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.render.html import Markup, escape, tag


def document(quiz: QuizSource, groups: list[BankGroup]) -> bytes:
    root = element("quiz")
    for group in groups:
        # A single slash would begin another category.
        path = "/".join(str(escape(name)).replace("/", "//") for name in (quiz.title, group.title))
        category = element("category", element("text", f"$course$/top/{path}"))
        root.append(element("question", category, type="category"))
        for number, question in enumerate(group.versions, 1):
            root.append(_question(f"{group.title} (version {number})", question))
    return xml_of(root)


def _html(name: str, html: Markup, *more: Element, **attributes: str) -> Element:
    pictures = Pictures("@@PLUGINFILE@@/")
    text = element("text", pictures.portable(html))
    files = (
        element("file", base64.b64encode(data).decode(), name=file, path="/", encoding="base64")
        for file, data in pictures.files.items()
    )
    return element(name, text, *files, *more, format="html", **attributes)


def _question(name: str, question: Question) -> Element:
    match question:
        case NumberQuestion():
            kind, (advice, parts) = "numerical", _numerical(question)
        case ChoiceQuestion():
            kind, advice, parts = "multichoice", question.input.advice, _choices(question)
        case _:
            model = _html("graderinfo", html_of([Rich(question.key)]))
            kind, advice, parts = "essay", "", [element("responseformat", "editor"), model]
    return element(
        "question",
        element("name", element("text", name)),
        _html("questiontext", prompt_html(question) + (tag("p", advice) if advice else "")),
        _html("generalfeedback", html_of(question.solution) if question.solution else Markup()),
        element("defaultgrade", f"{question.points:g}"),
        *parts,
        *(_html("hint", line_html(hint)) for hint in question.hints if question.marks_itself),
        type=kind,
    )


def _numerical(question: NumberQuestion) -> tuple[str, list[Element]]:
    """The first answer that fits is the one that counts, so the right ones go first."""
    asked = as_decimal(question)
    every = [(each, "100", "") for each in asked.right] + [
        (each, "0", slip.why) for each, slip in asked.wrong
    ]
    return asked.advice, [
        element(
            "answer",
            element("text", typed(target.value)),
            _html("feedback", line_html(why)),
            element("tolerance", typed(target.margin)),
            fraction=fraction,
        )
        for target, fraction, why in every
    ]


def _choices(question: ChoiceQuestion) -> list[Element]:
    # Moodle lists these percentages to five places. A wrong tick loses all, or ticking all would score.
    share = f"{100 / len(question.right):.5f}".rstrip("0").rstrip(".")
    wrong, why = "-100" if question.several else "0", {each.value: each.why for each in question.mistakes}
    return [
        element("single", "false" if question.several else "true"),
        element("shuffleanswers", "false"),
        element("answernumbering", "ABCD"),
        *(
            _html(
                "answer",
                line_html(text),
                _html("feedback", line_html(why.get(id, ""))),
                fraction=share if id in question.right else wrong,
            )
            for id, text in question.choices
        ),
    ]
