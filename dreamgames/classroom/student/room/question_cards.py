"""One question on a student's page. No key, hint or solution is put in a block until they may see it."""

from collections.abc import Callable, Sequence
from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import (
    NO_HINT_LEFT,
    WRONG,
    ChoiceInput,
    LessonError,
    NumberInput,
    Question,
)
from dreamgames.classroom.records import practice
from dreamgames.classroom.records import work as works
from dreamgames.classroom.student import advice, played_out
from dreamgames.classroom.student.room.desk import Desk
from dreamgames.classroom.student.sketch import PHONE_WIDTH
from dreamgames.render.html import Markup, tag
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import Tick
from dreamgames.rooms.blocks import Block
from dreamgames.wording import counted

_TRIES_TO_LOOK = 2


def note(lead: str, words: str, kind: str = "plain") -> Markup:
    bold = tag("strong", lead, " ") if lead else ""
    return tag("div", bold, markup.line_html(words), css=f"dg-note dg-{kind}")


def _asked(question: Question, heading: str) -> Block:
    return blocks.prose(tag("h2", heading), markup.prompt_html(question))


def _control(at: str, question: Question, sent: str, accept: Callable[[str], object], send: str) -> Block:
    """With nothing to `send` it, it saves itself."""
    wanted = question.input
    if isinstance(wanted, ChoiceInput):
        ids = [option.id for option in wanted.options]
        options = [
            blocks.item("", html=markup.line_html(f"{each.id}. {each.text}")) for each in wanted.options
        ]
        return blocks.ticks(
            at,
            "Your answer",
            options,
            lambda chosen: accept(wanted.reply(ids[index] for index in chosen)),
            send=send,
            sent=[ids.index(each) for each in wanted.chosen(sent)],
            several=wanted.several,
        )
    hint = wanted.placeholder if isinstance(wanted, NumberInput) else ""
    return blocks.entry(
        at,
        "Your answer",
        send,
        accept,
        wanted.max_length,
        hint=hint,
        sent=sent,
        long=not hint,
        saves=not send,
    )


def _advice(question: Question, more: str = "") -> list[Block]:
    words = f"{question.advice} {more}".strip()
    return [blocks.prose(tag("p", words, css="dg-soft"))] if words else []


def is_done(desk: Desk, question: Question) -> bool:
    waits = desk.work.held or not question.marks_itself
    return desk.work.is_settled(question) or bool(waits and desk.work.answer(question.id).latest)


def tick(desk: Desk, question: Question) -> Tick:
    answer = desk.work.answer(question.id)
    if not desk.work.held and works.mark(desk.work, question).right:
        return "right"
    if is_done(desk, question):
        return "done"
    return "wrong" if answer.latest else ""


def _mind_projector(desk: Desk, question: Question, typed: str) -> None:
    """An answer that changes once the room has seen the solution is no first try."""
    verdict = question.mark(typed)
    is_changed = verdict.status != "unread" and verdict.reply != desk.work.answer(question.id).latest
    if is_changed and desk.has_seen_solution(question):
        desk.work.look(question)


def _keep_draft(desk: Desk, question: Question, typed: str) -> None:
    _mind_projector(desk, question, typed)
    desk.work.draft(question, typed)


def saving_card(desk: Desk, question: Question, heading: str, *more: Block) -> Block:
    """For a test, or while the answers are held back: it is saved as it is typed, and nothing is marked."""
    draft = desk.work.answer(question.id).draft
    control = _control(desk.at("q", question.id), question, draft, partial(_keep_draft, desk, question), "")
    verdict = question.mark(draft)
    unread = [blocks.prose(note("", verdict.message, "hint"))] if draft and verdict.status == "unread" else []
    return blocks.card(_asked(question, heading), *_advice(question), control, *unread, *more)


def _said(desk: Desk, question: Question) -> Markup:
    latest = desk.work.answer(question.id).latest
    is_choice = isinstance(question.input, ChoiceInput)
    words = markup.line_html(question.reply_words(latest)) if is_choice and latest else latest
    return tag("div", tag("strong", "You said: "), words, css="dg-note") if latest else Markup()


def points(desk: Desk, question: Question) -> float:
    if scored := desk.record.score_of(desk.work, question.id):
        return scored.points
    return question.points if works.mark(desk.work, question).right else 0


def _scored(desk: Desk, question: Question) -> Markup:
    """What the teacher gave a written answer."""
    scored = None if question.marks_itself else desk.record.score_of(desk.work, question.id)
    if scored is None:
        return Markup()
    given = tag("strong", f"Your teacher gave this {scored.points:g} out of {question.points:g}. ")
    return tag("div", given, scored.note, css="dg-note dg-ponder")


def locked_card(desk: Desk, question: Question, heading: str) -> Block:
    """After a test is released."""
    answer = desk.work.answer(question.id)
    if not question.marks_itself:
        verdict = _scored(desk, question) + note("A model answer:", question.key)
    elif answer.right:
        verdict = note("", "That’s right.", "right")
    else:
        mistake = question.mark(answer.latest).mistake
        verdict = note("The answer is:", f"{question.key} {mistake.why if mistake else ''}", "wrong")
    said = _said(desk, question) or note("", "You left this one blank.")
    return blocks.card(
        _asked(question, heading), blocks.prose(said, verdict, markup.html_of(question.solution))
    )


def _feedback(desk: Desk, question: Question) -> list[Block]:
    answer = desk.work.answer(question.id)
    if answer.shown:
        said = note("The answer is:" if question.marks_itself else "A model answer:", question.key)
    elif answer.right:
        said = note("", "That’s right.", "right")
    elif not answer.latest:
        return []
    elif not (question.marks_itself or question.counts):
        said = note("Saved. Compare it with the model answer:", question.key)
    elif scored := _scored(desk, question):
        said = scored
    else:
        verdict = question.mark(answer.latest)
        out_of_hints = verdict.message == WRONG.message and answer.hints >= len(question.hints)
        said = note(
            "Not yet." if verdict.mistake else "",
            NO_HINT_LEFT if out_of_hints else verdict.message,
            "wrong" if verdict.status == "wrong" else "plain",
        )
    outcome = advice.outcome(desk.work, question)
    return [blocks.prose(said, note("", outcome) if outcome else "", spoken=True)]


def _play(desk: Desk, question: Question) -> None:
    if advice.gives_away(question):
        desk.work.look(question)
    work = desk.work.copy()

    def run() -> list[Block]:
        return [blocks.prose(played_out.played_out(work, question, width=PHONE_WIDTH).html, spoken=True)]

    desk.simulate(question.id, run)


def _offers(desk: Desk, question: Question) -> dict[str, tuple[Callable[[], object], str]]:
    """By label: what each does, and what to confirm first."""
    work, answer = desk.work, desk.work.answer(question.id)
    offers: dict[str, tuple[Callable[[], object], str]] = {}
    is_open, cost = not desk.work.is_settled(question), advice.forfeit(work, question)
    if is_open and answer.hints < len(question.hints):
        offers["Another hint" if answer.hints else "Hint"] = partial(work.take_hint, question), ""
    if question.id not in (*desk.running, *desk.results) and played_out.can_play(work, question):
        offers["Play it out"] = partial(_play, desk, question), cost if advice.gives_away(question) else ""
    if is_open and not work.held and question.marks_itself and answer.tries + answer.hints >= _TRIES_TO_LOOK:
        offers["Show the solution"] = partial(work.look, question), cost
    return offers


def _help(desk: Desk, question: Question) -> list[Block]:
    answer, offers = desk.work.answer(question.id), _offers(desk, question)
    hints = () if desk.work.is_settled(question) else question.hints[: answer.hints]
    shown = [blocks.prose(note(f"Hint {n}.", hint, "hint"), spoken=True) for n, hint in enumerate(hints, 1)]
    shown += (
        [blocks.prose(note("", "Running…"))]
        if question.id in desk.running
        else desk.results.get(question.id, [])
    )
    at = desk.at("help", question.id, answer.hints, blocks.digest(repr(list(offers))))
    asked_at, label = desk.confirming

    def choose(index: int) -> None:
        chosen = list(offers)[index]
        if offers[chosen][1]:
            desk.confirming = at, chosen
        else:
            offers[chosen][0]()

    def decide(index: int) -> None:
        desk.confirming = "", ""
        if index == 0:
            offers[label][0]()

    if asked_at == at:
        choices = [blocks.item("Yes, show me"), blocks.item("No, keep trying")]
        warning = blocks.prose(note("", offers[label][1], "hint"), spoken=True)
        shown += [warning, blocks.buttons(f"{at}:sure", choices, decide, "row")]
    elif offers:
        shown.append(blocks.buttons(at, [*map(blocks.item, offers)], choose, "row"))
    if answer.first_judged.status == "wrong" and (taught := advice.taught(desk.work, question)):
        shown.append(blocks.prose(taught))
    return shown


def question_card(desk: Desk, question: Question, heading: str, stake: str = "") -> Block:
    """With hints, and marked at once unless the answers are held back. `stake` replaces the usual words."""
    if desk.work.held:
        return saving_card(desk, question, heading, *_help(desk, question))
    if desk.work.is_final and not desk.work.is_fresh(question):
        return locked_card(desk, question, heading)
    if desk.work.is_settled(question):
        said, solution = _said(desk, question), markup.html_of(question.solution)
        told = [
            blocks.prose(said),
            *_feedback(desk, question),
            *_help(desk, question),
            blocks.prose(solution),
        ]
        return blocks.card(_asked(question, heading), *told)

    def give(reply: str) -> None:
        _mind_projector(desk, question, reply)
        verdict = desk.work.give(question, reply)
        if verdict.status in ("unread", "rough"):
            raise LessonError(markup.plain(verdict.message))

    latest, send = desk.work.answer(question.id).latest, "Check" if question.marks_itself else "Send"
    control = _control(desk.at("q", question.id), question, latest, give, send)
    small_print = _advice(question, stake or advice.stake(desk.work, question))
    return blocks.card(
        _asked(question, heading), *small_print, control, *_feedback(desk, question), *_help(desk, question)
    )


def with_another(desk: Desk, question: Question, heading: str) -> list[Block]:
    """Its card, and under that a fresh question of the same skill once the student asks for one."""
    work, shown = desk.work, [question_card(desk, question, heading)]
    if not practice.offers_another(work, question):
        return shown
    if fresh := practice.current(work, after=question.id):
        shown.append(
            question_card(desk, fresh, "Another like this", advice.stake_of_another(work, question, fresh))
        )
    if fresh is None or practice.is_tried(work, fresh):
        at = desk.at("another", question.id, len(work.offers))
        shown.append(
            blocks.button(at, "Another like this", partial(practice.another_like, work, question), "row")
        )
    return shown


def finished_words(desk: Desk, questions: Sequence[Question]) -> str:
    done = [is_done(desk, each) for each in questions if each.counts]
    return f"You have finished {sum(done)} of {counted(len(done), 'question')}."


def _tab_label(question: Question) -> str:
    if question.is_extension:
        return f"Extension {question.label}"
    return "Written" if question.label == "why" else question.label


def question_tabs(desk: Desk, questions: Sequence[Question], at: int, last_open: int | None = None) -> Block:
    tabs = [
        blocks.item(
            _tab_label(each), on=n == at, mark=tick(desk, each), off=last_open is not None and n > last_open
        )
        for n, each in enumerate(questions)
    ]
    return blocks.buttons(desk.at("tabs"), tabs, partial(desk.turn_to, "question"), "tabs", "Questions")
