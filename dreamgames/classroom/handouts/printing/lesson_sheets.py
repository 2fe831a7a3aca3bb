"""A lesson on paper: the worksheet, the working to hand out after play, and the teacher's plan and key."""

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.printing import axes
from dreamgames.classroom.lessons import closing_chart
from dreamgames.classroom.lessons.model import Lesson, WorkedStep, as_trials
from dreamgames.classroom.lessons.paper_play import PaperPlay, paper_play
from dreamgames.classroom.questions.markup import html_of, inline, items, stylesheet
from dreamgames.classroom.questions.model import ChoiceInput, Grid, Question, WrittenInput
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.classroom.records import samples
from dreamgames.classroom.records.work import predicted
from dreamgames.render import images
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.paper import blank, document, form, heading, page, ruled, rules_name
from dreamgames.render.tables import Table
from dreamgames.wording import counted

_SEED = 1
_MOST_COLUMNS = 12
_COMPARE = "Compare with your neighbours. What is the same, and what is different?"
_LOOK_BACK = "At the end: how close was your prediction? What do you think now?"
_ASKED_AS = {"chance": "a fraction or a percentage", "turns": "in turns", "cards": "in cards"}


def _document(lesson: Lesson, what: str, *pages: Markup, advice: str) -> str:
    return document(
        f"Lesson {lesson.number} {what}: {lesson.title}", *pages, advice=advice, styles=stylesheet()
    )


def _heading(lesson: Lesson, what: str, *beside: Markup) -> Markup:
    return heading(f"Lesson {lesson.number} · {what} · {rules_name(lesson.rules)}", lesson.title, *beside)


def _stage(number: int, title: str, *parts: Markup) -> Markup:
    return tag("section", tag("h2", tag("span", number, css="number"), title), *parts)


def question_with_room(question: Question) -> Markup:
    match question.input:
        case WrittenInput():
            room = tag(
                "div", *(tag("div") for _ in range(3 + min(9, round(question.points)))), css="dg-ruled"
            )
        case ChoiceInput():
            room = tag("div", blank("Answer"), css="short")
        case _:
            room = tag("div", blank("Answer"), css="room")
    name = tag("b", question.label.capitalize())
    return tag("div", name, tag("div", plan.asked(question), room), css="question")


def _layout(lesson: Lesson, usual: str) -> str:
    """A large sample space needs the page's whole width."""
    return "compact many-faces" if len(lesson.rules.spinners[1]) > 8 else usual


def _runs(lesson: Lesson) -> list[str]:
    return [counted(count, lesson.experiment.trial) for count in lesson.experiment.runs]


def _front(lesson: Lesson, paper: PaperPlay) -> Markup:
    prediction = lesson.prediction
    asked_as = _ASKED_AS.get(lesson.experiment.unit, "a number")
    return page(
        _heading(lesson, "Worksheet", blank("Name", 48)),
        html_of(lesson.hook),
        _stage(
            1,
            "Predict, in pen",
            tag("p", inline(prediction.hunch)),
            tag("p", *(tag("span", inline(option)) for option in prediction.options), css="boxes"),
            tag("p", inline(prediction.prompt)),
            tag("p", blank("My prediction"), " ", tag("small", f"({asked_as})"), css="tight"),
        ),
        _stage(
            2,
            "Play",
            items(paper.instructions),
            paper.record,
            tag("p", _COMPARE),
            ruled(2),
        ),
    )


def _back(lesson: Lesson, paper: PaperPlay) -> Markup:
    return page(
        _stage(
            3,
            "Collect and simulate",
            tag("p", "Add up the class’s results on the board."),
            paper.pooled,
            tag(
                "p",
                "A computer has done many more trials. Write down the results that your teacher reads out.",
            ),
            form(["Simulation", *_runs(lesson)], (lesson.experiment.title,), css="wide-head"),
        ),
        _stage(
            4,
            "Four answers, one chart",
            tag("p", "Mark the first three answers now. Add the exact answer after you have worked it out."),
            axes.four_answers(lesson),
            tag("p", "Draw a bar for each class result. Draw a diamond for each simulation result."),
            axes.wider_picture(lesson),
            tag("p", _LOOK_BACK),
            ruled(2),
        ),
    )


def _ponders(lesson: Lesson) -> list[tuple[str, WorkedStep]]:
    steps = enumerate(lesson.steps, 1)
    return [(f"After step {n}.", step) for n, step in steps if step.ponder and not step.ponder_tells]


def _second_sheet(lesson: Lesson, paper: PaperPlay) -> Markup:
    """Prompts about later steps hint at the prediction's answer, so they have a sheet of their own."""
    prompts = []
    for place, step in _ponders(lesson):
        prompt = tag("p", tag("b", place), " ", inline(step.ponder))
        prompts.append(tag("div", prompt, ruled(1 if paper.aid else 2), css="together"))
    follow = tag("p", "Follow the steps of the working. Answer each question after its step.")
    return page(
        _heading(lesson, "Second sheet, for after the play", blank("Name", 48)),
        _stage(5, "Work it out", paper.aid, follow, *prompts),
        _stage(6, "Questions", *map(question_with_room, lesson.all_questions)),
    )


def worksheet(lesson: Lesson) -> str:
    paper = paper_play(lesson)
    pages = _front(lesson, paper), _back(lesson, paper), _second_sheet(lesson, paper)
    advice = f"Print on both sides, and hand out the second sheet after the play. You need {paper.needs}."
    return _document(lesson, "worksheet", *pages, advice=advice)


def working(lesson: Lesson) -> str:
    body = page(
        _heading(lesson, "The working"),
        tag("div", plan.working(lesson), css=_layout(lesson, "compact")),
        tag("p", tag("b", "Main idea."), " ", inline(lesson.takeaway), css="takeaway"),
    )
    advice = "This gives the lesson’s answer, so hand it out after the class has played, or teach from it."
    return _document(lesson, "working", body, advice=advice)


def _on_its_side(table: Table, caption: str) -> list[Grid]:
    """A row for each column, cut into parts that fit the page."""
    grids = []
    for start in range(0, len(table.rows), _MOST_COLUMNS):
        rows = [table.header, *table.rows[start : start + _MOST_COLUMNS]]
        header, *body = (tuple(map(str, column)) for column in zip(*rows, strict=True))
        grids.append(Grid(caption, header, tuple(body)))
    return grids


def _simulated(lesson: Lesson) -> Markup:
    """The figures to read out, and the chart as a simulated class would finish it."""
    experiment = lesson.experiment
    trials = experiment.simulate(max(experiment.runs), _SEED)
    means = (
        closing_chart.estimate(experiment.score(trials[:count]), experiment.unit) for count in experiment.runs
    )
    words = [
        "none counted" if mean is None else closing_chart.rounded(mean, experiment.unit) for mean in means
    ]
    students = samples.sample_class(lesson)
    chart = closing_chart.closing_chart(
        lesson,
        predictions=[guess for work in students if (guess := predicted(work)) is not None],
        play=as_trials([row for work in students for row in work.trials], experiment),
        simulation=trials,
        whose="Simulated class",
    )
    read_out = Grid(
        "The longer runs include the shorter", ("", *_runs(lesson)), ((experiment.title, *words),)
    )
    figures = plan.section(tag("h3", "The simulation, to read out"), html_of([read_out]))
    return figures + plan.section(
        tag("h3", f"The closing chart, with a simulated class of {len(students)}"),
        tag(
            "p",
            "No real students made these predictions or this play. Read out the table’s “Simulation” row.",
        ),
        images.chart_image(chart.figure, chart.words, "chart"),
        tag("div", html_of(_on_its_side(chart.detail, experiment.detail.title)), css="small"),
    )


def _model_answers(lesson: Lesson) -> Markup:
    """For all that the worksheet asks in words, in its order."""
    luck = "The results are different by luck, although the probabilities are the same for everybody."
    exact = shown(lesson.experiment.exact, lesson.experiment.unit)
    rows = [
        *(("Play.", *each) for each in paper_play(lesson).written),
        ("Play.", _COMPARE, f"{luck} The whole class’s results show the pattern more clearly."),
        ("The chart.", _LOOK_BACK, f"The exact answer is {exact}. {lesson.prediction.moral}"),
        *((place, step.ponder, step.ponder_answer) for place, step in _ponders(lesson)),
        *((f"{each.name}.", each.prompt, each.key) for each in lesson.questions if not each.marks_itself),
    ]
    answered = (
        plan.section(
            tag("p", tag("b", place), " ", inline(asked)),
            tag("p", "Model answer: ", inline(answer), css="dg-key"),
        )
        for place, asked, answer in rows
    )
    return tag("h3", "The worksheet’s written questions") + join(answered)


def answer_key(lesson: Lesson) -> str:
    needs = tag("p", tag("b", "You need"), f" a worksheet each, and {paper_play(lesson).needs}.")
    parts = (
        plan.aims(lesson),
        plan.outcome(lesson),
        plan.timings(lesson),
        plan.on_paper(lesson) + needs,
        plan.route(lesson),
        plan.discussion(lesson, answers=True),
    )
    answers = page(
        _heading(lesson, "Answer key and teacher’s plan"),
        tag("div", plan.short_answers(lesson), _model_answers(lesson), css="compact"),
    )
    solutions = page(
        tag("h2", f"Lesson {lesson.number}: worked solutions"),
        tag("div", plan.solutions(lesson), css=_layout(lesson, "columns")),
    )
    teaching = page(
        tag("h2", f"Lesson {lesson.number}: the plan"),
        tag("div", *map(plan.section, parts), _simulated(lesson), plan.curriculum(lesson), css="compact"),
    )
    advice = "For the teacher only. The steps of the mathematics are on the lesson’s working sheet."
    return _document(lesson, "plan and answer key", answers, solutions, teaching, advice=advice)
