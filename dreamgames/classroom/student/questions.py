"""The questions. Nothing reaches a widget until the student may see it."""

from collections.abc import Sequence
from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note, said
from dreamgames.classroom.questions.model import NO_HINT_LEFT, WRONG, Block, Question
from dreamgames.classroom.student.reply_box import ReplyBox
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.render.html import join
from dreamgames.widgets import kit

TRY_AGAIN = "Have paper ready. You can try again, and hints do not cost marks."


class QuestionsStep(LessonStep):
    """One question at a time. `reminder` stays at hand, unless the answers are held back."""

    def __init__(
        self,
        student: StudentSession,
        questions: Sequence[Question],
        intro: str,
        reminder: Sequence[Block] = (),
    ) -> None:
        super().__init__(student)
        screen, self._questions, self._reminder = self.screen, questions, reminder
        first_open = next((n for n, each in enumerate(questions) if not student.settled(each)), 0)
        self._at = self.place("questions", len(questions), first_open)
        self._reply = ReplyBox(screen, self._check, self._changed)
        self._tabs = [
            screen.button("", partial(self._go, n), "small toggle repeat tab") for n in range(len(questions))
        ]
        self._reference, self._said, self._hints, self._solution = (kit.markup() for _ in range(4))
        self._submit = screen.button("Check", self._check, "primary")
        self._hint = screen.button("Hint", self._take_hint)
        self._give_up = screen.button("Show the solution", self._show_solution)
        self._on = screen.button("Next question", lambda: self._go(self._at + 1), "primary")
        card = kit.column(
            self._reply.widget,
            kit.row(self._reply.line, self._submit, self._hint, self._give_up, self._on, css="entry"),
            self._said,
            self._hints,
            self._solution,
            css="card",
        )
        tabs = kit.row(*self._tabs, css="choice" if len(questions) > 1 else "hidden")
        self.widget = kit.column(kit.markup(markup.html_of([intro])), tabs, card, self._reference)
        self._load()

    @property
    def _question(self) -> Question:
        return self._questions[self._at]

    @property
    def finished(self) -> bool:
        last = next((each for each in reversed(self._questions) if each.counts), self._questions[-1])
        answer = self.student.answer_to(last)
        return bool(answer.latest or answer.shown)

    def _load(self) -> None:
        self._draft = self.student.answer_to(self._question).draft
        self._reply.show(self._question, self._draft)

    def _go(self, index: int) -> None:
        self._at = min(index, len(self._questions) - 1)
        self.keep_place("questions", self._at)
        self._load()
        self.draw()
        self.screen.announce(f"{self._question.name}. {markup.plain(self._question.prompt)}")
        self._reply.focus()

    def _changed(self) -> None:
        self._draft = self._reply.value
        self.student.keep_draft(self._question, self._draft)
        self.draw()

    def _check(self) -> None:
        question = self._question
        verdict = self.student.submit(question, self._reply.value)
        self.draw()
        if verdict.status == "unread" or (verdict.status == "rough" and not self.work.held):
            self._said.value = note(verdict.message, "hint")
            self.screen.announce(verdict.message)
            return
        self.screen.announce(self._feedback()[0])
        if self._may_go_on() and self._at < len(self._questions) - 1:
            self.screen.focus(self._on)

    def _may_go_on(self) -> bool:
        is_only_saved = self.work.held or not self._question.marks_itself
        given = self.student.answer_to(self._question).latest
        return self.student.settled(self._question) or (is_only_saved and bool(given))

    def _take_hint(self) -> None:
        self.student.take_hint(self._question)
        answer, hints = self.student.answer_to(self._question), self._question.hints
        self.draw()
        self.screen.announce(f"Hint: {markup.plain(hints[answer.hints - 1])}")

    def _show_solution(self) -> None:
        self.student.look(self._question)
        self.draw()
        self.screen.announce(self._feedback()[0])

    def _feedback(self) -> tuple[str, str]:
        question = self._question
        answer = self.student.answer_to(question)
        if not answer.shown and question.mark(self._reply.value).reply != answer.latest:
            # What was said about another reply would seem to be about this one.
            return "", ""
        if (self.work.held or not question.marks_itself) and not self.student.is_saved(question):
            return "", ""
        if answer.latest and not (question.marks_itself or question.counts or self.work.held):
            return f"Saved. Compare it with the **model answer:** {question.key}", ""
        if answer.latest and not question.marks_itself and question.counts:
            return "Saved. Your teacher will mark this answer.", ""
        if self.work.held:
            return ("Saved. It will be marked when the answers are revealed." if answer.latest else ""), ""
        if answer.shown:
            return f"The answer is {question.key.rstrip('.')}.", ""
        if not answer.latest:
            return "", ""
        verdict = question.mark(answer.latest)
        if verdict.message == WRONG.message and answer.hints >= len(question.hints):
            return NO_HINT_LEFT, verdict.status
        words = f"Not yet. {verdict.message}" if verdict.mistake else verdict.message
        return words, "hint" if verdict.status == "rough" else verdict.status

    def _standing(self, question: Question) -> str:
        answer = self.student.answer_to(question)
        if self.work.held or not question.marks_itself:
            return "saved" if self.student.is_saved(question) else ""
        if self.student.settled(question):
            return "shown" if answer.shown else "right"
        return "not yet" if answer.latest else ""

    def draw(self) -> None:
        question, held = self._question, self.work.held
        answer, settled = self.student.answer_to(question), self.student.settled(question)
        if answer.draft != self._draft:
            # Another tab has answered since.
            self._load()
        for index, (tab, each) in enumerate(zip(self._tabs, self._questions, strict=True)):
            standing = self._standing(each)
            tab.description = f"{each.name}: {standing}" if standing else each.name
            tab.on = index == self._at
            kit.set_class(tab, "won", standing == "right")
        self._reply.lock(settled)
        self._submit.description = "Check" if question.marks_itself and not held else "Save"
        kit.show(self._submit, not settled)
        self._hint.description = "Another hint" if answer.hints else "Hint"
        kit.show(self._hint, not settled and answer.hints < len(question.hints))
        kit.show(
            self._give_up,
            question.marks_itself and not (settled or held) and answer.tries + answer.hints >= 2,
        )
        kit.show(self._on, self._may_go_on() and self._at < len(self._questions) - 1)
        reference = () if held else self._reminder
        self._reference.value = kit.details("A reminder", markup.html_of(reference)) if reference else ""
        words, kind = self._feedback()
        self._said.value = said(words, kind) if words else ""
        hints = () if settled else question.hints[: answer.hints]
        self._hints.value = join(said(f"**Hint {n}.** {hint}", "hint") for n, hint in enumerate(hints, 1))
        self._solution.value = markup.html_of(question.solution) if settled else ""
