"""A lesson's or a quiz's questions, with another like each."""

from collections.abc import Sequence
from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import Block, Question
from dreamgames.classroom.records import practice
from dreamgames.classroom.records import work as works
from dreamgames.classroom.student import advice
from dreamgames.classroom.student.question_card import QuestionCard
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.widgets import kit

TRY_AGAIN = "Have paper ready. Hints do not cost marks, and you can try a number again."
_STANDINGS = {
    "blank": "",
    "first try": "right",
    "right": "right",
    "made good": "made good",
    "shown": "shown",
}


class QuestionsStep(LessonStep):
    """One question at a time, or another like it. `reminder` stays at hand, unless answers are held."""

    def __init__(
        self,
        student: StudentSession,
        questions: Sequence[Question],
        intro: str,
        reminder: Sequence[Block] = (),
    ) -> None:
        super().__init__(student)
        screen, self._questions, self._reminder = self.screen, questions, reminder
        first_open = next((n for n, each in enumerate(questions) if not self.work.is_settled(each)), 0)
        self._at = self.place("questions", len(questions), first_open)
        self._tabs = [
            screen.button("", partial(self._go, n), "small toggle repeat tab") for n in range(len(questions))
        ]
        self._reference = kit.markup()
        self._on = screen.button("Next question", lambda: self._go(self._at + 1))
        self._another = screen.button("Another like this", self._ask_another)
        self._back = screen.button("", lambda: self._go(self._at))
        self._card = QuestionCard(student, self.draw, self._on, self._another, self._back)
        tabs = kit.row(*self._tabs, css="choice" if len(questions) > 1 else "hidden")
        self.widget = kit.column(
            kit.markup(markup.html_of([intro])), tabs, self._card.widget, self._reference
        )
        fresh = None if self.work.held else practice.current(self.work, self._question.id)
        self._card.show(fresh if fresh and not practice.is_tried(self.work, fresh) else self._question)

    @property
    def _question(self) -> Question:
        return self._questions[self._at]

    @property
    def finished(self) -> bool:
        last = next((each for each in reversed(self._questions) if each.counts), self._questions[-1])
        return practice.is_tried(self.work, last)

    def open(self, question: Question) -> None:
        self._go([each.id for each in self._questions].index(question.id))

    def _go(self, index: int) -> None:
        self._at = min(index, len(self._questions) - 1)
        self._card.show(self._question)
        if len(self._questions) > 1:
            self.keep_place("questions", self._at)
        self.draw()
        self._card.introduce(self._question.name)

    def _ask_another(self) -> None:
        self._card.show(practice.another_like(self.work, self._question))
        self.student.save()
        self.draw()
        self._card.introduce("Another like it")

    def _standing(self, question: Question) -> str:
        if self.work.held or not question.marks_itself:
            return "saved" if self.student.is_saved(question) else ""
        mark = works.mark(self.work, question)
        is_lost = question.counts and (question.one_try or self.work.is_final)
        return _STANDINGS.get(mark.status, "missed" if is_lost else "not yet")

    def draw(self) -> None:
        work, question, card = self.work, self._question, self._card
        for index, (tab, each) in enumerate(zip(self._tabs, self._questions, strict=True)):
            standing = self._standing(each)
            tab.description = f"{each.name}: {standing}" if standing else each.name
            tab.on = index == self._at
            kit.set_class(tab, "won", standing in ("right", "made good"))
        is_fresh = card.question.id != question.id
        card.heading.value = note(advice.another(work, question, card.question)) if is_fresh else ""
        can_win_back = advice.can_win_back(work, question)
        is_lost = can_win_back and (card.is_done or card.question.one_try or is_fresh)
        kit.show(self._on, (card.is_done or is_lost or is_fresh) and self._at < len(self._questions) - 1)
        kit.set_class(self._on, "primary", card.is_done and not is_lost)
        is_tried = practice.is_tried(work, card.question)
        kit.show(self._another, is_tried and practice.offers_another(work, question))
        kit.set_class(self._another, "primary", is_lost and card.is_done)
        self._back.description = f"Back to {question.name.lower()}"
        kit.show(self._back, is_fresh)
        reference = () if work.held else self._reminder
        self._reference.value = advice.reminder(reference)
        card.draw()
