"""A quiz on paper: the students' sheets, and the teacher's key. Each version begins a page."""

from collections.abc import Callable, Sequence

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.printing.lesson_sheets import question_with_room
from dreamgames.classroom.questions.markup import html_of, line_html, stylesheet
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.model import Question, Rich
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.source import QuizError, QuizSource, fingerprint
from dreamgames.classroom.records.question_set import rules_for, subject_stem
from dreamgames.engine.rules import Rules
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.paper import Printable, blank, document, heading, page, rules_name
from dreamgames.render.tables import Table
from dreamgames.wording import counted

_FOR_TEACHER = "For the teacher only."
_STYLES = """
.quick { width: 100%; border-collapse: collapse; font-size: 9.5pt; }
.quick :is(th, td) { padding: 1mm 2mm; border-bottom: 0.2mm solid #999; text-align: left; }
.quick :is(th, td) { vertical-align: top; }
.quick td:first-of-type { width: 26%; }
.quick td:last-of-type b { white-space: nowrap; }
.quick td:last-of-type { font-size: 8.5pt; }
.quick th:first-child { width: 8mm; }
"""


def for_quiz(versions: Sequence[QuizSource], rules: Rules, stem: str = "") -> list[Printable]:
    """`versions` are one quiz's, from `exams.versions_of`."""
    quiz = versions[0]
    if quiz.sealed:
        raise QuizError("This quiz is sealed, so it has no key to print.")
    rules, stem = rules_for(quiz, rules), stem or subject_stem(quiz)
    # It tells which key goes with a sheet.
    printing = fingerprint(quiz.version + quiz.seed)[:4].upper()

    def about(copy: QuizSource) -> str:
        name = f"Version {copy.number} of set {printing}" if copy.number else f"Version {copy.version}"
        return f"{name} · {rules_name(rules)}" if copy.follows_rules else name

    def printable(
        ending: str, title: str, copies: str, body: Callable[..., Markup], advice: str
    ) -> Printable:
        def make() -> str:
            pages = [body(each.title, about(each), questions_of(each, rules)) for each in versions]
            # A loose sheet still says whose it is.
            footers = "".join(
                f".page:nth-child({at}) {{ page: v{at}; }}\n"
                f'@page v{at} {{ @bottom-left {{ content: "{about(each)}"; font: 8pt sans-serif; }} }}\n'
                for at, each in enumerate(versions, 1)
            )
            styles = stylesheet() + _STYLES + footers
            return document(f"{title}: {quiz.title}", *pages, advice=advice, styles=styles)

        return Printable(f"{stem}-{ending}.html", "Quiz", title, copies, make, quiz.title)

    if len(versions) == 1:
        return [
            printable("sheet", "Question sheet", "One each. It holds no answers.", _sheet, ""),
            printable("key", "Answer key", "One, for you.", _worked, _FOR_TEACHER),
        ]
    copies = f"Print it once: it has {counted(len(versions), 'version')}, and no answers."
    return [
        printable("sheet", "Question sheets", copies, _sheet, "Print on one side, to keep versions apart."),
        printable("key", "Answer keys", "A page for each version, for you.", _quick_key, _FOR_TEACHER),
        printable("solutions", "Worked solutions", "Long: print only what you need.", _worked, _FOR_TEACHER),
    ]


def _sheet(title: str, about: str, questions: Sequence[Question]) -> Markup:
    total = sum(each.points for each in questions)
    top = heading(about, title, blank("Name", 48))
    size = tag("p", f"{counted(len(questions), 'question')}. Show your working.")
    mark = tag("p", blank("Mark", 14), f" out of {total:g}")
    return page(top, tag("div", size, mark, css="spread"), *map(question_with_room, questions))


def keyed(question: Question) -> Markup:
    """The answer, the solution, the named mistakes and the hints."""
    each_hint = (tag("li", line_html(hint)) for hint in question.hints)
    hints = tag("div", tag("p", "Hints"), tag("ul", *each_hint), css="dg-soft dg-slips")
    return plan.solution(question) + (hints if question.hints else "")


def _worked(title: str, about: str, questions: Sequence[Question]) -> Markup:
    parts = (plan.section(tag("h3", each.name), plan.asked(each), keyed(each)) for each in questions)
    return page(heading(f"Answer key · {about}", title), tag("div", *parts, css="compact"))


def _quick_key(title: str, about: str, questions: Sequence[Question]) -> Markup:
    def row(question: Question) -> list[object]:
        key = tag("b", line_html(question.key)) if question.marks_itself else html_of([Rich(question.key)])
        points = f" ({question.points:g} points)" if question.points != 1 else ""
        slips = (
            tag("b", question.mistake_words(each), ":")
            + " "
            + line_html(each.why if each.misconception is Misconception.OTHER else each.misconception.words)
            for each in question.mistakes
        )
        return [question.label, key + points, join(slips, " · ")]

    table = Table(("No.", "Answer", "Usual wrong answers"), [row(each) for each in questions])
    return page(heading(f"Answer key · {about}", title), table.html("quick"))
