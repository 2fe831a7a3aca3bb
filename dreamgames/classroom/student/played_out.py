"""Play it out: a question's experiment, run thousands of times, settling beside the student's answer."""

import math
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dreamgames.classroom.lessons.skills import skill_named
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.play_out import PlayedOut, PlayOut
from dreamgames.classroom.questions.typed_numbers import meanings, without_bound
from dreamgames.classroom.records.answers import Judged
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.advice import was_missed
from dreamgames.classroom.student.sketch import WIDTH, Sketch, round_ticks
from dreamgames.engine import chance
from dreamgames.engine.rules import Rules
from dreamgames.render.html import Markup, join, tag
from dreamgames.storage.files import packaged

# Fresh questions that a student answers have smaller seeds, so a stand-in never gives one away.
_STAND_IN_SEEDS, _STAND_INS = 10**6, 6


class Settling(NamedTuple):
    """`words` tell all that the chart shows."""

    html: Markup
    words: str


_METHOD = "Your method"


class _Beside(NamedTuple):
    """A wrong answer, to draw beside the experiment."""

    label: str
    value: float


def stylesheet() -> str:
    return packaged("dreamgames.classroom.student", "practice.css")


def _missed(work: Work, question: Question) -> tuple[str, Judged]:
    """The latest reply that was wrong."""
    answer = work.answer(question.id)
    return (answer.first, answer.first_judged) if answer.right else (answer.latest, answer.judged)


def _slip(question: Question, misconception: str) -> str:
    """The reply to which that misconception leads."""
    replies = question.wrong_replies.items()
    return next((reply for reply, each in replies if each.misconception.value == misconception), "")


def _to_play(work: Work, question: Question) -> Question | None:
    """Itself, or else one like it, in which the student's own mistake can be made if possible."""
    if isinstance(question.check, PlayOut):
        return question
    if question.check or not question.skill:
        return None
    misconception = _missed(work, question)[1].misconception
    return _stand_in(question.skill, question.id, misconception, work.question_set().rules)


@lru_cache(maxsize=256)
def _stand_in(skill: str, question_id: str, misconception: str, rules: Rules) -> Question | None:
    """The same for a whole class, since a room asks for it at every press."""
    found = None
    with suppress(LessonError):
        for index in range(_STAND_INS):
            seed = _STAND_IN_SEEDS + chance.draw(0, f"stand-in {question_id}", index, _STAND_IN_SEEDS)
            like = skill_named(skill).question(seed, rules)
            if isinstance(like.check, PlayOut):
                if not misconception or _slip(like, misconception):
                    return like
                found = found or like
    return found


def can_play(work: Work, question: Question) -> bool:
    """After a miss, and never under a hold."""
    return was_missed(work, question) and _to_play(work, question) is not None


def _figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}" if abs(value) >= 1 else f"{value:.3g}"


def _beside(question: Question, reply: str, label: str) -> _Beside | None:
    if isinstance(question, NumberQuestion) and reply:
        with suppress(LessonError, OverflowError):
            read = meanings(without_bound(reply, question.bound), question.unit, question.prompt)
            likely = [each for each in read if question.unit != "chance" or each.value <= 1] or read
            return _Beside(label, float(likely[0].value))
    return None


def _chart(check: PlayOut, run: PlayedOut, beside: _Beside | None, width: int, words: str) -> Markup:
    path = [(math.log10(count), value) for count, value in run.path]
    values = [value for _, value in path]
    # An answer that is far away would flatten the experiment, so it is only pointed to.
    reach = 10 * max(max(values) - min(values), abs(run.value))
    near = [beside.value] if beside and abs(beside.value - run.value) <= reach else []
    ticks = round_ticks(min(0, *values, *near), max(*values, *near), 5)
    start, end = path[0][0], path[-1][0]
    counted = "Trials" if run.counted == run.trials else "Trials that count"
    title = check.measures[:1].upper() + check.measures[1:]
    sketch = Sketch(markup.plain(title), counted, (start, end), (ticks[0], ticks[-1]), width)
    for tick in ticks:
        sketch.y_tick(tick, f"{tick:,g}")
    for power in range(math.ceil(start), math.floor(end) + 1):
        sketch.x_tick(power, f"{10**power:,}")
    is_over, is_crowded = bool(beside and beside.value > run.value), False
    sketch.line(path, "path dg-s-settling")
    if beside:
        if near:
            sketch.level(beside.value, "guess")
        off = "" if near else " (off the chart)"
        # The labels stand where the line has settled, and on its two sides.
        gap = abs(beside.value - run.value) / (ticks[-1] - ticks[0])
        is_outward = gap < 0.25 and (is_over or beside.value - ticks[0] > (ticks[-1] - ticks[0]) / 12)
        below = (not is_over) if is_outward else is_over
        label = f"{beside.label}: {_figure(beside.value)}{off}"
        anchor, x = ("end", end) if is_outward or gap >= 0.25 else ("start", start)
        sketch.write(label, x, beside.value, anchor, (0, 15 if below else -5))
        is_crowded = is_over and gap < 0.25
    sketch.write(
        _figure(run.value), end, run.value, "end", (16, 19 if is_crowded else -9), "value dg-s-settled"
    )
    return sketch.html(words)


def _result(check: PlayOut, run: PlayedOut, beside: _Beside | None) -> list[str]:
    counted = "" if run.counted == run.trials else f", of which {run.counted:,} count"
    margin = f", give or take {_figure(float(f'{2 * run.error:.1g}'))}" if run.error else ""
    said = [f"After {run.trials:,} trials{counted}, it has settled near **{_figure(run.value)}**{margin}."]
    if beside:
        is_close = abs(beside.value - run.value) <= 3 * run.error + check.leeway * abs(run.value)
        how = "too high" if beside.value > run.value else "too low"
        verdict = "is close, but an experiment is not exact" if is_close else f"is {how}"
        figure = f"**{_figure(beside.value)}**"
        if beside.label == _METHOD:
            said.append(f"{_METHOD} gives {figure} here, which {verdict}.")
        else:
            said.append(f"{beside.label}, {figure}, {verdict}.")
    return said


def played_out(work: Work, question: Question, *, width: int = WIDTH, again: int = 0) -> Settling:
    """For a question that `can_play`. Each `again` has other luck. `width` is the room, in pixels."""
    asked = _to_play(work, question)
    if asked is None or not isinstance(asked.check, PlayOut):
        raise LessonError("This question has no experiment to play.")
    reply, judged = _missed(work, question)
    lead = Markup()
    if asked is question:
        beside = _beside(asked, reply, "Your answer")
    else:
        beside = _beside(asked, _slip(asked, judged.misconception), _METHOD)
        lead = tag("p", tag("strong", "Here is a question of the same kind.")) + markup.prompt_html(asked)
    run = asked.check.run(chance.draw(work.seed, f"play {asked.id}", again, 2**32))
    whose, key = "The answer" if asked is question else "The answer to this one", asked.key.rstrip(".")
    result = " ".join([*_result(asked.check, run, beside), f"{whose} is {key}."])
    words = markup.plain(result)
    told = join(
        [lead, tag("p", markup.line_html(asked.check.story)), markup.said(result, "plain dg-s-settled")]
    )
    chart = _chart(asked.check, run, beside, width, words)
    return Settling(tag("div", tag("div", told, css="dg-prose"), chart, css="dg-played"), words)
