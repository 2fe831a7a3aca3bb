"""One question, with help after a miss. Nothing reaches a widget until the student may see it."""

from collections.abc import Callable

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note, said
from dreamgames.classroom.questions.model import NO_HINT_LEFT, WRONG, Question
from dreamgames.classroom.student import advice
from dreamgames.classroom.student.played_out import can_play, played_out
from dreamgames.classroom.student.reply_box import ReplyBox
from dreamgames.classroom.student.session import StudentSession
from dreamgames.render.html import join, tag
from dreamgames.widgets import kit

_TRIES_TO_LOOK = 2


class QuestionCard:
    """`onward` are the page's own buttons. The first that shows takes the focus after a right answer.

    `redraw` must call `draw`. Call `show` before that.
    """

    question: Question

    def __init__(self, student: StudentSession, redraw: Callable[[], None], *onward: kit.Widget) -> None:
        self._student, self._work, self._redraw, self._onward = student, student.work, redraw, onward
        screen = self._screen = student.screen
        self._reply = ReplyBox(screen, self._check, self._changed)
        self._draft, self._plays = "", 0
        self._wanted: Callable[[], None] | None = None
        self.heading = kit.markup()
        self._stake, self._said, self._cost, self._hints = (kit.markup() for _ in range(4))
        self._played, self._taught, self._solution = (kit.markup() for _ in range(3))
        self._submit = screen.button("Check", self._check, "primary")
        self._hint = screen.button("Hint", self._take_hint)
        self._give_up = screen.button("Show the solution", lambda: self._at_a_cost(self._show_solution))
        self._play = screen.button("Play it out", self._ask_to_play)
        self._keep_trying = screen.button("Keep trying", self._think_again, "primary")
        anyway = screen.button("Show it anyway", self._go_ahead)
        self._warning = kit.column(self._cost, kit.row(self._keep_trying, anyway))
        self._after = kit.row(self._play, *onward)
        self.widget = kit.column(
            self.heading,
            self._reply.widget,
            self._stake,
            kit.row(self._reply.line, self._submit, self._hint, self._give_up, css="entry"),
            self._said,
            self._hints,
            self._warning,
            self._after,
            self._played,
            self._solution,
            self._taught,
            css="card question",
        )

    def show(self, question: Question) -> None:
        self.question, self._wanted, self._plays, self._played.value = question, None, 0, ""
        self._load()

    def introduce(self, name: str) -> None:
        self._screen.announce(f"{name}. {markup.plain(self.question.prompt)}")
        self._reply.focus()
        self._screen.scroll_into_view()

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to do here."""
        is_only_saved = self._work.held or not self.question.marks_itself
        given = self._student.answer_to(self.question).latest
        return self._work.is_settled(self.question) or (is_only_saved and bool(given))

    def _load(self) -> None:
        self._draft = self._student.answer_to(self.question).draft
        self._reply.show(self.question, self._draft)

    def _changed(self) -> None:
        self._draft, self._wanted = self._reply.value, None
        self._student.keep_draft(self.question, self._draft)
        self._redraw()

    def _check(self) -> None:
        verdict, self._wanted = self._student.submit(self.question, self._reply.value), None
        self._redraw()
        if verdict.status == "unread" or (verdict.status == "rough" and not self._work.held):
            self._said.value = note(verdict.message, "hint")
            kit.show(self._said)
            self._screen.announce(verdict.message)
        else:
            self._tell()

    def _tell(self) -> None:
        words = f"{self._feedback()[0]} {advice.outcome(self._work, self.question)}"
        self._screen.announce(markup.plain(words).strip())
        showing = [each for each in self._onward if kit.is_shown(each)]
        if self.is_done and showing:
            self._screen.focus(showing[0])

    def _take_hint(self) -> None:
        self._student.take_hint(self.question)
        self._redraw()
        taken = self._student.answer_to(self.question).hints
        self._screen.announce(f"Hint: {markup.plain(self.question.hints[taken - 1])}")

    def _at_a_cost(self, action: Callable[[], None]) -> None:
        """Whatever shows the answer waits for a yes, if a mark would go with it."""
        if words := advice.forfeit(self._work, self.question):
            self._wanted = action
            self._redraw()
            self._screen.announce(words)
            self._screen.focus(self._keep_trying)
        else:
            action()

    def _go_ahead(self) -> None:
        action, self._wanted = self._wanted, None
        if action:
            action()

    def _think_again(self) -> None:
        self._wanted = None
        self._redraw()
        self._reply.focus()

    def _show_solution(self) -> None:
        self._student.look(self.question)
        self._redraw()
        self._tell()

    def _ask_to_play(self) -> None:
        if advice.gives_away(self.question):
            self._at_a_cost(self._play_out)
        else:
            self._play_out()

    def _play_out(self) -> None:
        played = played_out(self._work, self.question, width=self._screen.width, again=self._plays)
        if advice.gives_away(self.question):
            self._student.look(self.question)
        self._plays, self._played.value = self._plays + 1, played.html
        self._redraw()
        self._screen.announce(played.words)
        self._screen.scroll_into_view(self._played)

    def _feedback(self) -> tuple[str, str]:
        question, held = self.question, self._work.held
        answer = self._student.answer_to(question)
        if self._work.is_settled(question) and (answer.shown or not answer.right):
            return advice.answer_given_away(self._work, question), ""
        if not answer.shown and question.mark(self._reply.value).reply != answer.latest:
            # What was said about another reply would seem to be about this one.
            return "", ""
        if (held or not question.marks_itself) and not self._student.is_saved(question):
            return "", ""
        if held:
            return ("Saved. It will be marked when the answers are revealed." if answer.latest else ""), ""
        if answer.latest and not question.marks_itself:
            model = f"Saved. Compare it with the **model answer:** {question.key}"
            return "Saved. Your teacher will mark this answer." if question.counts else model, ""
        if not answer.latest:
            return "", ""
        verdict = question.mark(answer.latest)
        if verdict.message == WRONG.message and answer.hints >= len(question.hints):
            return NO_HINT_LEFT, verdict.status
        words = f"Not yet. {verdict.message}" if verdict.mistake else verdict.message
        return words, "hint" if verdict.status == "rough" else verdict.status

    def draw(self) -> None:
        """After the page has shown or hidden its `onward` buttons."""
        question, work = self.question, self._work
        answer, settled = self._student.answer_to(question), self._work.is_settled(question)
        if answer.draft != self._draft:
            # Another tab has answered since.
            self._load()
        self._reply.lock(settled)
        self._submit.description = "Check" if question.marks_itself and not work.held else "Save"
        kit.show(self._submit, not settled)
        self._hint.description = "Another hint" if answer.hints else "Hint"
        kit.show(self._hint, not settled and answer.hints < len(question.hints))
        cost = advice.forfeit(work, question)
        may_look = answer.tries + answer.hints >= _TRIES_TO_LOOK or (answer.latest and not cost)
        kit.show(self._give_up, question.marks_itself and not (settled or work.held) and may_look)
        stake = "" if settled else advice.stake(work, question)
        words, kind = self._feedback()
        outcome = advice.outcome(work, question)
        hints = () if settled else question.hints[: answer.hints]
        is_missed = advice.was_missed(work, question)
        for widget, value in (
            (self._stake, tag("p", stake, css="dg-soft") if stake else ""),
            (self._said, join([said(words, kind) if words else "", note(outcome) if outcome else ""])),
            (self._hints, join(said(f"**Hint {n}.** {hint}", "hint") for n, hint in enumerate(hints, 1))),
            (self._cost, note(f"**Are you sure?** {cost}", "wrong") if self._wanted else ""),
            (self._solution, markup.html_of(question.solution) if settled else ""),
            (self._taught, advice.taught(work, question) if is_missed else ""),
        ):
            widget.value = value
            kit.show(widget, value)
        kit.show(self._played, self._plays and is_missed)
        kit.show(self.heading, self.heading.value)
        is_asking = bool(self._wanted and cost)
        kit.show(self._warning, is_asking)
        self._play.description = "Play it out again" if self._plays else "Play it out"
        kit.show(self._play, can_play(work, question))
        kit.show(self._after, not is_asking and any(map(kit.is_shown, self._after.children)))
