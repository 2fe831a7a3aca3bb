"""The worked mathematics, a step at a time. Nothing reaches a widget until the student may see it."""

from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.records.thoughts import MAX_THOUGHT, keep_thought, thought_at
from dreamgames.classroom.student import advice
from dreamgames.classroom.student.session import LessonStep, StudentSession, text_box
from dreamgames.render.html import tag
from dreamgames.widgets import kit


class WorkingStep(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._at = self.place("working", len(self.lesson.steps), self.work.worked - 1)
        self._page = kit.markup(css="card worked")
        self._back = self.screen.button("Step back", partial(self._turn, -1))
        self._on = self.screen.button("Next step", partial(self._turn, 1), "primary next")
        self._box = text_box(self.screen, "What do you think? This is not marked.", partial(self._turn, 1))
        self._box.continuous_update = True
        self.screen.observe(self._box, lambda _: self._think())
        # These buttons are not pinned, as they would then cover what the step teaches.
        self.widget = kit.column(self._page, kit.row(self._box, self._back, self._on, css="entry thinking"))

    @property
    def finished(self) -> bool:
        return self.work.held or all(step.extension for step in self.lesson.steps[self._at + 1 :])

    def _think(self) -> None:
        self._box.value = self._box.value[:MAX_THOUGHT]
        if self._box.value != thought_at(self.work.facts, self._at):
            keep_thought(self.work.facts, self._at, self._box.value)
            self.student.save()

    def _turn(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self.lesson.steps) - 1))
        self.draw()
        self.keep_place("working", self._at)
        step = self.lesson.steps[self._at]
        said = [block if isinstance(block, str) else getattr(block, "text", "") for block in step.blocks]
        self.screen.announce(
            markup.plain(f"Step {self._at + 1}: {step.title}. {' '.join(said)} {step.ponder}")
        )
        self.screen.scroll_into_view()

    def draw(self) -> None:
        steps, held = self.lesson.steps, self.work.held
        kit.show(self._back, not held and self._at > 0)
        kit.show(self._on, not held and self._at < len(steps) - 1)
        kit.show(self._box, not held and steps[self._at].ponder)
        if held:
            self._page.value = markup.html_of(
                [
                    "Your teacher will show the working later. While you wait, try it on paper: "
                    "**can you get the simulation’s answer without a computer?**"
                ]
            )
            return
        step = steps[self._at]
        needed = sum(not each.extension for each in steps)
        place = "Optional extension." if step.extension else f"Step {self._at + 1} of {needed}."
        title = tag("h3", tag("span", place, css="dg-soft"), " ", step.title)
        self._on.description = "Optional extension" if self.finished else "Next step"
        kit.set_class(self._on, "primary", not self.finished)
        ponder = note(f"**Think first.** {step.ponder}", "ponder") if step.ponder else ""
        recalled = advice.recalled(steps, self._at, thought_at(self.work.facts, self._at - 1))
        self._page.value = title + recalled + markup.html_of(step.blocks) + ponder
        self._box.value = thought_at(self.work.facts, self._at)
        if self._at >= self.work.worked:
            self.work.worked = self._at + 1
            self.student.save()
