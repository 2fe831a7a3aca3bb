"""Who is where, who is stuck and which misconception is spreading. It has no name unless asked for."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.classroom.gradebook.class_list import labels_of
from dreamgames.classroom.lessons.skills import skill_named
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.records.names import sort_key
from dreamgames.classroom.student.room.class_room import ClassRoom
from dreamgames.classroom.student.room.desk import ClassTask, Desk, Whereabouts
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed

STUCK_TRIES, STUCK_MINUTES = 2, 4
_SPREADING, _REPLIES = 2, 8


class Seen(NamedTuple):
    """One student. `trouble` says why they may need the teacher."""

    name: str
    desk: Desk
    standing: Whereabouts
    is_here: bool
    trouble: str


def _trouble(room: ClassRoom, desk: Desk, standing: Whereabouts, is_here: bool) -> str:
    if desk.student in room.hands:
        return "asks for help"
    question, task = standing.question, room.task
    if question and not desk.work.held and (tries := desk.work.answer(question.id).tries) >= STUCK_TRIES:
        return f"{tries} tries at {_where(question)}"
    idle = int(time.monotonic() - desk.last_press) // 60
    is_waiting = standing.finished or room.wanted.paused or (task and not task.allows(standing.step + 1))
    return f"nothing for {idle} minutes" if is_here and not is_waiting and idle >= STUCK_MINUTES else ""


def names_in(room: ClassRoom) -> dict[str, str]:
    """By id. Namesakes have whatever tells them apart."""
    listed = list(room.door.students.values())
    alike = Counter(each.name for each in listed)
    labels = labels_of([each for each in listed if alike[each.name] > 1])
    return {each.id: labels.get(each.id, each.name) for each in listed}


def students_in(room: ClassRoom, task: ClassTask) -> list[Seen]:
    seen, names = [], names_in(room)
    for device, desk in room.desks(task).items():
        standing, is_here = task.standing(desk), device in room.room.here
        name = names.get(desk.student, room.room.members[device])
        seen.append(Seen(name, desk, standing, is_here, _trouble(room, desk, standing, is_here)))
    return sorted(seen, key=lambda each: sort_key(each.name))


def _token(student: Seen, names: bool) -> Markup:
    state = "stuck" if student.trouble else "working" if student.is_here else "away"
    words = (tag("bdi", student.name), tag("span", f", {state}", css="dg-unseen")) if names else ()
    return tag("li", *words, css=f"dg-token dg-is-{state}")


def who_is_where(task: ClassTask, students: Sequence[Seen], absent: Sequence[str], names: bool) -> Markup:
    missing = ", ".join(absent) if names else ""
    rows: list[tuple[str, int, str]] = [("Not signed in", len(absent), missing)] if absent else []
    for step, title in enumerate(task.steps):
        there = [each for each in students if each.standing.step == step]
        if not names:
            # In the list's order, a dot's place would tell whose it is.
            there.sort(key=lambda each: (not each.trouble, not each.is_here))
        tokens = tag("ul", *(_token(each, names) for each in there), aria_hidden=None if names else "true")
        rows.append((title, len(there), tokens))
    key = join(
        tag("span", tag("i", css=f"dg-token dg-is-{state}"), words)
        for state, words in (("working", "Working"), ("stuck", "May be stuck"), ("away", "Away"))
    )
    return tag("h3", "Who is where") + Table((), rows).html("dg-where") + tag("p", key, css="dg-token-key")


def who_is_stuck(students: Sequence[Seen], names: bool) -> Markup:
    stuck = [each for each in students if each.trouble]
    if names:
        lines = [tag("li", tag("b", tag("bdi", each.name)), ": ", each.trouble) for each in stuck]
    else:
        troubles = Counter(each.trouble for each in stuck).most_common()
        lines = [tag("li", tag("b", counted(count, "student")), ": ", words) for words, count in troubles]
    return tag("h3", "Who is stuck") + (tag("ul", *lines) if lines else tag("p", "Nobody.", css="dg-soft"))


def _where(question: Question) -> str:
    """A fresh question has no number, so its skill stands for it."""
    return f"“{skill_named(question.skill).title}”" if "@" in question.id else f"Q{question.label}"


def misconceptions(task: ClassTask, students: Sequence[Seen], names: bool) -> Markup:
    """By first tries, so that a habit still shows once a hint has put the answer right."""
    who: dict[str, dict[str, str]] = defaultdict(dict)
    where: dict[str, dict[str, None]] = defaultdict(dict)
    for student in students:
        work = student.desk.work
        for question in task.questions(student.desk):
            first = work.answer(question.id).first
            if first and (mistake := question.mark(first).mistake):
                is_own = mistake.misconception is Misconception.OTHER
                words = (
                    f"The same slip: {question.mistake_words(mistake)}"
                    if is_own
                    else mistake.misconception.words
                )
                who[words][student.desk.student], where[words][_where(question)] = student.name, None
    lines = [
        tag(
            "li",
            tag("b", words, css="dg-habit"),
            tag("span", f"{counted(len(who[words]), 'student')}, at {listed(list(where[words]))}"),
            tag("small", ", ".join(who[words].values())) if names else "",
        )
        for words in sorted(who, key=lambda words: (-len(who[words]), words))[:4]
        if len(who[words]) >= _SPREADING
    ]
    none = tag("p", "No two students have made the same mistake.", css="dg-soft")
    return tag("h3", "Spreading") + (tag("ul", *lines, css="dg-habits") if lines else none)


def replies_to(task: ClassTask, question: Question, students: Sequence[Seen]) -> Markup:
    """The commonest, with no names, from those who were asked this very question."""
    asked = (
        each.desk for each in students if any(q.stamp == question.stamp for q in task.questions(each.desk))
    )
    replies = Counter(filter(None, (desk.work.answer(question.id).first for desk in asked)))
    rows = [(question.reply_words(reply), count) for reply, count in replies.most_common(_REPLIES)]
    return kit.table(Table(("First answer", "Students"), rows), "The class’s answers") if rows else Markup()


def by_question(questions: Sequence[Question], students: Sequence[Seen], marks: bool) -> Markup:
    rows = []
    for question in questions:
        answers = [each.desk.work.answer(question.id) for each in students]
        given = sum(bool(each.latest) for each in answers)
        right = (sum(each.first_right for each in answers), sum(each.right for each in answers))
        rows.append(
            (question.label, given, *((right if question.marks_itself else ("–", "–")) if marks else ()))
        )
    header = ("Question", "Answered", *(("Right first time", "Right now") if marks else ()))
    return kit.table(Table(header, rows), "Answers to each question")
