"""A lesson on paper: the worksheet, the working to hand out after play, and the teacher's plan and key."""

import base64
from html import escape

from dreamgames.classroom import closing, samples
from dreamgames.classroom.markup import html_of, inline
from dreamgames.classroom.model import Grid, Lesson, Question, as_trials
from dreamgames.classroom.printing import forms
from dreamgames.classroom.printing.activities import on_paper
from dreamgames.classroom.printing.page import blank, document, heading, page, ruled, rules_name
from dreamgames.classroom.teacher import plan
from dreamgames.classroom.work import predicted
from dreamgames.render import images
from dreamgames.wording import counted

_SEED = 1
_ASKED_AS = {"chance": "a fraction or a percentage", "turns": "in turns", "cards": "in cards"}


def _kicker(lesson: Lesson, what: str) -> str:
    return f"Lesson {lesson.number} · {what} · {rules_name(lesson.rules)}"


def _stage(number: int, title: str, *parts: str) -> str:
    return f'<section><h2><span class="number">{number}</span>{title}</h2>{"".join(parts)}</section>'


def _boxes(options: tuple[str, ...]) -> str:
    return f'<p class="boxes">{"".join(f"<span>{inline(option)}</span>" for option in options)}</p>'


def _question(question: Question) -> str:
    room = "short" if question.options else "room"
    return (
        f'<div class="question"><b>{"Exit" if question.id == "exit" else question.id}</b>'
        f'<div>{plan.asked(question)}<div class="{room}">{blank("Answer")}</div></div></div>'
    )


def _tells(lesson: Lesson, prompt: str) -> bool:
    """Whether a prompt quotes the very mean that the student is working out."""
    return lesson.experiment.unit == "turns" and f"{round(lesson.experiment.exact)} turns" in prompt


def _layout(lesson: Lesson, usual: str) -> str:
    """A large sample space needs the page's whole width."""
    return "compact many-faces" if len(lesson.rules.spinners[1]) > 8 else usual


def _runs(lesson: Lesson) -> list[str]:
    return [counted(count, lesson.experiment.trial) for count in lesson.experiment.runs]


def worksheet(lesson: Lesson) -> str:
    paper, prediction, experiment = on_paper(lesson), lesson.prediction, lesson.experiment
    form = _ASKED_AS.get(experiment.unit, "a number")
    front = page(
        heading(_kicker(lesson, "Worksheet"), lesson.title, blank("Name", 48)),
        html_of(lesson.hook),
        _stage(
            1,
            "Predict, in pen",
            f"<p>{inline(prediction.hunch)}</p>{_boxes(prediction.options)}",
            f'<p>{inline(prediction.prompt)}</p><p class="tight">{blank("My prediction")} <small>'
            f"({form})</small></p>",
        ),
        _stage(
            2,
            "Play",
            plan.items(paper.instructions),
            paper.record,
            f"<p>Compare with your neighbours. What is alike, and what differs?</p>{ruled(2)}",
        ),
    )
    back = page(
        _stage(
            3,
            "Pool and simulate",
            "<p>Add up the class’s results on the board.</p>",
            paper.pooled,
            "<p>A computer has played for far longer. Write down what your teacher reads out.</p>",
            forms.table(["Simulation", *_runs(lesson)], (experiment.title,), css="wide-head"),
        ),
        _stage(
            4,
            "Four answers, one chart",
            "<p>Mark three answers now. Come back to add the exact one, once you have worked it out.</p>",
            forms.four_answers(lesson),
            "<p>Draw a bar for each share that the class counted. Add diamonds for the simulation’s.</p>",
            forms.wider_picture(lesson),
            f"<p>At the end: how far off was your prediction, and what do you think now?</p>{ruled(2)}",
        ),
    )
    # Prompts about later steps hint at the prediction's answer, so they have a sheet of their own.
    second_sheet = page(
        heading(_kicker(lesson, "Second sheet, for after the play"), lesson.title, blank("Name", 48)),
        _stage(
            5,
            "Work it out",
            paper.aid,
            "<p>Follow the steps of the working. Answer each of these as you reach it.</p>",
            *(
                f'<div class="together"><p><b>After step {number}.</b> {inline(step.ponder)}</p>'
                f"{ruled(1 if paper.aid else 2)}</div>"
                for number, step in enumerate(lesson.steps, 1)
                if step.ponder and not _tells(lesson, step.ponder)
            ),
        ),
        _stage(6, "Questions", *map(_question, lesson.all_questions)),
    )
    advice = f"Print on both sides, and hand out the second sheet after the play. You need {paper.needs}."
    return document(
        f"Lesson {lesson.number} worksheet: {lesson.title}", front + back + second_sheet, advice=advice
    )


def working(lesson: Lesson) -> str:
    body = page(
        heading(_kicker(lesson, "The working"), lesson.title),
        f'<div class="{_layout(lesson, "compact")}">{plan.working(lesson)}</div>',
        f'<p class="takeaway"><b>Take away.</b> {inline(lesson.takeaway)}</p>',
    )
    advice = "This gives the lesson’s answer, so hand it out after the class has played, or teach from it."
    return document(f"Lesson {lesson.number} working: {lesson.title}", body, advice=advice)


def _simulated(lesson: Lesson) -> str:
    """The figures to read out, and the chart as a simulated class would finish it."""
    experiment = lesson.experiment
    trials = experiment.simulate(max(experiment.runs), _SEED)
    means = (closing.estimate(experiment.score(trials[:count]), experiment.unit) for count in experiment.runs)
    words = ["none counted" if mean is None else closing.rounded(mean, experiment.unit) for mean in means]
    students = samples.sample_class(lesson)
    chart = closing.closing_chart(
        lesson,
        predictions=[guess for work in students if (guess := predicted(work)) is not None],
        play=as_trials([row for work in students for row in work.trials], experiment),
        simulation=trials,
        whose="Simulated class",
    )
    picture = base64.b64encode(images.png_of(chart.figure, 1.6)).decode()
    header, rows = chart.detail
    columns = [tuple(column) for column in zip(header, *rows, strict=True)]
    wider = (
        Grid(experiment.detail.title, part[0], tuple(part[1:]))
        for start in range(1, len(rows) + 1, 12)
        if (part := [(column[0], *column[start : start + 12]) for column in columns])
    )
    read_out = Grid(
        "The longer runs include the shorter", ("", *_runs(lesson)), ((experiment.title, *words),)
    )
    return (
        f'<section class="dg-part"><h3>The simulation, to read out</h3>{html_of([read_out])}</section>'
        f'<section class="dg-part"><h3>The closing chart, with a simulated class of {len(students)}</h3>'
        "<p>No real students made these predictions or this play. Read out the table’s “Simulation” row.</p>"
        f'<img class="chart" alt="{escape(chart.words)}" src="data:image/png;base64,{picture}">'
        f'<div class="small">{html_of(wider)}</div></section>'
    )


def answer_key(lesson: Lesson) -> str:
    layout = _layout(lesson, "columns")
    needs = f"<p><b>You need</b> a worksheet each, and {escape(on_paper(lesson).needs)}.</p>"
    parts = (
        plan.aims(lesson),
        plan.outcome(lesson),
        plan.timings(lesson),
        plan.on_paper(lesson) + needs,
        plan.route(lesson),
        plan.discussion(lesson, answers=True),
        plan.curriculum(lesson),
    )
    body = page(
        heading(_kicker(lesson, "Teacher’s plan and answer key"), lesson.title),
        '<div class="compact">',
        *(f'<section class="dg-part">{part}</section>' for part in parts),
        _simulated(lesson),
        "</div>",
    ) + page(f'<h2>Lesson {lesson.number}: answers</h2><div class="{layout}">{plan.solutions(lesson)}</div>')
    advice = "For the teacher only. The steps of the mathematics are on the lesson’s working sheet."
    return document(f"Lesson {lesson.number} plan and answer key: {lesson.title}", body, advice=advice)
