"""What a student is told about a question's mark, and where it is taught. A panel and a room say the same."""

from collections.abc import Sequence

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.skills import taught_at
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Block, Grid, LessonError, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.work import Work
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit

_WIN_BACK = "You can win the mark back with “Another like this”."


def _win_back(work: Work, question: Question) -> str:
    return _WIN_BACK if question.skill and works.can_make_good(work) else ""


def stake(work: Work, question: Question) -> str:
    """The small print to show before the first try."""
    if work.held or work.answer(question.id).latest:
        return ""
    if work.is_fresh(question):
        return "Only your first try counts. Hints are free." if work.is_practice else ""
    return (
        "Only your first try scores, so think before you check."
        if question.one_try and question.counts
        else ""
    )


def gives_away(question: Question) -> bool:
    """Whether playing it out comes near its answer. Without an experiment, one like it is played."""
    return isinstance(question.check, PlayOut)


def forfeit(work: Work, question: Question) -> str:
    """What seeing the answer now would cost, to be said and confirmed first. Empty if nothing."""
    answer = work.answer(question.id)
    if answer.shown or answer.right or work.is_settled(question):
        return ""
    if work.is_fresh(question):
        return "" if answer.latest else "If you see the answer now, this question counts as a miss."
    if not question.counts or works.mark(work, question).right or (question.one_try and answer.latest):
        return ""
    return f"If you see the answer now, this question scores no mark. {_win_back(work, question)}".strip()


def outcome(work: Work, question: Question) -> str:
    """What has become of the mark, where the verdict on the reply does not say."""
    if work.held or not question.counts or work.is_fresh(question):
        return ""
    mark = works.mark(work, question)
    if mark.status == "made good":
        return "You have won this mark back."
    if mark.status == "shown":
        return f"This question scores no mark. {_win_back(work, question)}".strip()
    if mark.is_missed and question.one_try:
        return f"Your first try was not right, so this scores no mark. {_win_back(work, question)}".strip()
    return ""


def answer_given_away(work: Work, question: Question) -> str:
    """For a question that is settled and scores nothing yet. It names the latest slip too."""
    if not question.marks_itself:
        return f"**A model answer:** {question.key}"
    return f"The answer is {question.key.rstrip('.')}. {work.answer(question.id).judged.why}".strip()


def was_missed(work: Work, question: Question) -> bool:
    """Even if it is right now. Under a hold nobody is to know."""
    answer = work.answer(question.id)
    return not work.held and (answer.shown or answer.first_judged.status == "wrong")


def can_win_back(work: Work, question: Question) -> bool:
    is_open = question.counts and not work.held and works.mark(work, question).is_missed
    return is_open and bool(_win_back(work, question))


def stake_of_another(work: Work, question: Question, fresh: Question) -> str:
    """What a fresh question that was asked for after `question` can do for its mark."""
    answer = work.answer(fresh.id)
    if works.mark(work, question).status == "made good" and question.counts:
        return "You have won that mark back."
    if not can_win_back(work, question):
        return "It is for practice, and does not change your mark."
    if answer.latest or answer.shown:
        return "Try one more to win that mark back."
    return "Get it right at the first try, and you win that mark back."


def another(work: Work, question: Question, fresh: Question) -> str:
    """What stands over a fresh question that was asked for after `question`."""
    return f"**Another like {question.name.lower()}.** {stake_of_another(work, question, fresh)}"


def recalled(steps: Sequence[WorkedStep], at: int, thought: str = "") -> Markup:
    """The question that the step before left open, since a step may begin by answering it."""
    asked = steps[at - 1].ponder if at else ""
    if not asked:
        return Markup()
    own = [" ", tag("b", "You thought: "), thought] if thought.strip() else []
    return tag("p", tag("b", "We asked: "), markup.inline(asked), *own, css="dg-note dg-recalled")


def reminder(reference: Sequence[Block]) -> Markup:
    """Folded. Its title names a grid, since the questions send students to its cells."""
    grids = [each.caption for each in reference if isinstance(each, Grid)]
    title = f"A reminder: {grids[0][0].lower()}{grids[0][1:]}" if grids else "A reminder"
    return kit.details(title, markup.html_of(reference)) if reference else Markup()


def teaching_step(work: Work, question: Question) -> tuple[int, int, WorkedStep] | None:
    """The lesson's number, the step's place in its working, and the step."""
    try:
        number, title = taught_at(question, None if work.is_fresh(question) else work.lesson) or (0, "")
        steps = lessons.build(number, work.question_set().rules).steps if number else ()
    except LessonError:
        # House rules can carry a skill and not its lesson.
        return None
    return next(((number, at, step) for at, step in enumerate(steps) if step.title == title), None)


def taught(work: Work, question: Question) -> Markup:
    """The step that teaches it, folded, so that it opens beside the question."""
    found = None if work.held else teaching_step(work, question)
    if found is None:
        return Markup()
    number, at, step = found
    link = f"Read how: lesson {number}, step {at + 1}, “{step.title}”"
    asked = recalled(lessons.build(number, work.question_set().rules).steps, at)
    return tag("details", tag("summary", link), asked, markup.html_of(step.blocks), css="dg-taught")
