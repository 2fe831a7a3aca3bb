"""A lesson's plan and solutions as HTML, for the teacher's panel and the answer key."""

from collections.abc import Iterable, Sequence

from dreamgames.classroom.handouts.changing_questions import changing_questions
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import paper_play
from dreamgames.classroom.lessons.standards import SYLLABUSES, route_for
from dreamgames.classroom.questions.markup import html_of, inline, items, line_html, prompt_html
from dreamgames.classroom.questions.model import ChoiceInput, Question, Rich
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Table
from dreamgames.wording import listed


def _headed(title: str, content: Markup) -> Markup:
    return tag("h3", title) + content


def _pairs(rows: Iterable[tuple[str, str]]) -> Markup:
    return Table((), [(inline(head), inline(text)) for head, text in rows if text]).html("dg-pairs")


def _timed(parts: Sequence[tuple[int, str]]) -> Markup:
    rows, start = [], 0
    for minutes, what in parts:
        rows.append((f"{start}–{start + minutes} min", what))
        start += minutes
    return _pairs(rows)


def question_name(question: Question) -> str:
    return question.name


def aims(lesson: Lesson) -> Markup:
    return _headed("By the end, students can", items(lesson.notes.aims)) if lesson.notes.aims else Markup()


def timings(lesson: Lesson) -> Markup:
    return _headed("Fifty minutes", _timed(lesson.notes.timings))


def route(lesson: Lesson) -> Markup:
    return _headed("Ten minutes, with only a projector", _timed(lesson.notes.projector))


def on_paper(lesson: Lesson) -> Markup:
    return _headed("With no computers", items(paper_play(lesson).for_teacher, "ol"))


def curriculum(lesson: Lesson) -> Markup:
    parts = []
    for syllabus in SYLLABUSES:
        cited = syllabus.cited(lesson.standards)
        if cited and syllabus.meanings:
            rows = [(code, syllabus.meanings[code]) for code in cited]
            parts.append(section(_headed(f"{syllabus.name}, paraphrased", _pairs(rows))))
        elif cited:
            parts.append(section(_headed(f"{syllabus.name}, by topic", tag("p", "; ".join(cited), "."))))
    return (join(parts) or tag("p", "This lesson lists no standards.")) + section(_syllabus_routes())


def _syllabus_routes() -> Markup:
    rows = []
    for syllabus in SYLLABUSES:
        found = route_for(syllabus)
        words = ", ".join(map(str, found.lessons))
        if found.short != found.lessons:
            words += f". Short route: {', '.join(map(str, found.short))}"
        rows.append((syllabus.name, words))
    about = (
        "Teach them in this order. A short route meets each of the same standards at least once. "
        "No route covers a whole syllabus."
    )
    return _headed("Suggested lessons for each course", _pairs(rows) + tag("p", about, css="dg-soft"))


def discussion(lesson: Lesson, *, answers: bool) -> Markup:
    def prompt(asked: str, heard: str) -> Markup:
        listen = tag("p", tag("b", "Listen for:"), " ", inline(heard), css="dg-soft")
        return tag("li", tag("p", inline(asked)), listen if answers else "")

    prompts = lesson.notes.discussion or ((lesson.activity.notice, lesson.takeaway),)
    return _headed("Discussion", tag("ol", *(prompt(*each) for each in prompts)))


def outcome(lesson: Lesson) -> Markup:
    experiment = lesson.experiment
    rows = (
        ("Misconception", lesson.notes.misconception),
        ("The first guess", lesson.prediction.moral),
        ("The number", f"{experiment.title}: **{shown(experiment.exact, experiment.unit)}**"),
        ("Main idea", lesson.takeaway),
    )
    return _headed("What the class should find", _pairs(rows))


def section(*content: Markup) -> Markup:
    """What is kept together on one printed page."""
    return tag("section", *content, css="dg-part")


def working(lesson: Lesson) -> Markup:
    sections = []
    for number, step in enumerate(lesson.steps, 1):
        place = f"Step {number} (optional extension). " if step.extension else f"Step {number}. "
        parts = [tag("h3", place, inline(step.title)), html_of(step.blocks)]
        if step.ponder:
            parts.append(tag("p", tag("b", "Think:"), " ", inline(step.ponder), css="dg-ponder"))
        sections.append(section(*parts))
    return join(sections)


def solution(question: Question, *, slips: bool = True) -> Markup:
    """`slips` adds the usual wrong answers, and what to say to each."""
    if question.marks_itself:
        key = tag("p", "Answer: ", tag("b", line_html(question.key)), css="dg-key")
    else:
        key = tag("p", "Model answer:", css="dg-key") + html_of([Rich(question.key)])
    worked = key + html_of(question.solution)
    if not slips or not question.mistakes:
        return worked
    said = [
        tag("li", tag("strong", question.mistake_words(each), ":"), " ", line_html(each.why))
        for each in question.mistakes
    ]
    return worked + tag("div", tag("p", "If they say…"), tag("ul", *said), css="dg-soft dg-slips")


def asked(question: Question) -> Markup:
    wanted, advice = question.input, question.advice
    parts = [prompt_html(question), tag("p", tag("small", advice), css="dg-advice") if advice else ""]
    if isinstance(wanted, ChoiceInput):
        options = [tag("li", line_html(option.text)) for option in wanted.options]
        parts.append(tag("ol", *options, css="dg-letters", type="A"))
    return join(parts)


def _what_changes(lesson: Lesson) -> Markup:
    """Tells a teacher which answers another class, with other rules, could pass on."""
    changing = changing_questions(lesson)
    fixed = [each.id for each in lesson.all_questions if each.marks_itself and each.id not in changing]
    if not changing:
        return tag("p", "No question in this lesson changes with the rules.", css="dg-soft")
    words = f"Questions that can change with the rules: {listed(changing)}."
    if fixed:
        words += f" Questions that stay the same: {listed(fixed)}."
    return tag("p", words, css="dg-soft")


def solutions(lesson: Lesson) -> Markup:
    worked = (section(tag("h3", each.name), asked(each), solution(each)) for each in lesson.all_questions)
    return join(worked) + _what_changes(lesson)


def short_answers(lesson: Lesson) -> Markup:
    """For marking at a glance."""
    exact = lesson.experiment
    rows = [(exact.title, tag("b", shown(exact.exact, exact.unit)))]
    rows += [(each.name, tag("b", line_html(each.key))) for each in lesson.all_questions if each.marks_itself]
    return _headed("Answers at a glance", Table((), rows).html("dg-pairs"))
