"""A quiz on paper: the students' sheet, and the teacher's key."""

from functools import partial

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.printing.lesson_sheets import question_with_room
from dreamgames.classroom.questions.markup import line_html, stylesheet
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records.question_set import QuestionSet, question_set, subject_stem
from dreamgames.engine.rules import Rules
from dreamgames.render.html import Markup, tag
from dreamgames.render.paper import Printable, blank, document, heading, page, rules_name


def for_quiz(quiz: QuizSource, rules: Rules) -> list[Printable]:
    asked, stem = question_set(quiz, rules), subject_stem(quiz)
    # The version tells which key goes with a sheet.
    about = f"Version {quiz.version}" + (f" · {rules_name(rules)}" if quiz.follows_rules else "")
    sheets = (
        ("sheet", "Question sheet", "One each. It holds no answers.", _sheet),
        ("key", "Answer key", "One, for you.", _key),
    )
    return [
        Printable(f"{stem}-{ending}.html", "Quiz", title, copies, partial(make, asked, about), quiz.title)
        for ending, title, copies, make in sheets
    ]


def _sheet(asked: QuestionSet, about: str) -> str:
    body = page(
        heading(f"Quiz · {about}", asked.title, blank("Name", 48)), *map(question_with_room, asked.questions)
    )
    return document(f"Quiz: {asked.title}", body, styles=stylesheet())


def keyed(question: Question) -> Markup:
    """The answer, the solution, the named mistakes and the hints."""
    each_hint = (tag("li", line_html(hint)) for hint in question.hints)
    hints = tag("div", tag("p", "Hints"), tag("ul", *each_hint), css="dg-soft dg-slips")
    return plan.solution(question) + (hints if question.hints else "")


def _key(asked: QuestionSet, about: str) -> str:
    parts = (
        plan.section(tag("h3", plan.question_name(each)), plan.asked(each), keyed(each))
        for each in asked.questions
    )
    body = page(heading(f"Quiz · Answer key · {about}", asked.title), tag("div", *parts, css="compact"))
    return document(f"Answer key: {asked.title}", body, advice="For the teacher only.", styles=stylesheet())
