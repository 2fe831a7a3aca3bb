"""The last page: the closing chart, the class's data, and handing in."""

from functools import partial

import ipywidgets

from dreamgames.classroom.lessons.closing_chart import WIDTH, closing_chart
from dreamgames.classroom.pooling import MAX_BYTES, Added, ColumnsError, ReadingChoice
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_data import ClassData, add_work, class_data
from dreamgames.classroom.records.class_findings import findings_html
from dreamgames.classroom.student.handing_in import HandInStep
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.render import images
from dreamgames.render.html import Markup, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.widgets.chart_box import ChartBox
from dreamgames.wording import counted

_MOST_REASONS = 20


class ResultsStep(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._chart = ChartBox(self.screen, WIDTH)
        self._moral, self._added, self._hand_in = kit.markup(), kit.markup(), HandInStep(student)
        self._drawn: object = None
        self._words, self._choices = "", kit.row()
        self._paste = kit.field(
            ipywidgets.Textarea(description="Result codes, or the whole class chat", continuous_update=False)
        )
        upload = self.screen.upload_button(
            "Add a file",
            self._add_file,
            accept=".txt,.csv,.tsv,.xlsx,.xls,.ods,.zip,.json",
            limit=MAX_BYTES,
            multiple=True,
        )
        pooling = kit.column(
            kit.markup(tag("h3", "Add the class’s results ", tag("span", "(optional)", css="dg-soft"))),
            self._paste,
            kit.row(self.screen.button("Add to my chart", self._add_text), upload),
            self._added,
            self._choices,
            css="half card",
        )
        self.widget = kit.column(
            self._chart.widget,
            self._moral,
            kit.row(kit.styled(self._hand_in.widget, "half hand-in"), pooling, css="halves"),
        )

    def _add_text(self) -> None:
        if not self._paste.value.strip():
            raise LessonError("Paste the class’s result codes into the box first.")
        self._add_file(self._paste.value.encode(errors="replace"), "Pasted text")
        self._paste.value = ""

    def _add_file(self, data: bytes, name: str, choice: ReadingChoice | None = None) -> None:
        _, columns, players, six_is_clock = choice or ReadingChoice("")
        old, self._choices.children = self._choices.children, ()
        kit.discard(*old)
        try:
            added = self.student.pool.add_file(
                data, name, columns=columns, players=players, six_is_clock=six_is_clock
            )
        except ColumnsError as asked:
            words = f"How should {asked.name} be read? {asked.question}"
            self._added.value = tag("p", words)
            self._choices.children = [
                self.screen.button(each.label, partial(self._add_file, data, name, each), "small")
                for each in asked.choices
            ]
            self.screen.announce(words)
        else:
            self._took(added)

    def _took(self, added: Added) -> None:
        pool = self.student.pool
        self.student.store.keep_pool(self.work, pool)
        self.draw()
        data = class_data(self.lesson, pool)
        words = (
            f"Your chart now has {counted(len(data.trials), self.lesson.experiment.trial)} and "
            f"{counted(len(data.predictions), 'prediction')}."
        )
        skipped = Markup()
        if added.skipped:
            words += f" {added.skipped:,} skipped."
            reasons = [(each.file, each.row, each.why) for each in pool.skipped[:_MOST_REASONS]]
            skipped = kit.details(
                "What was skipped", kit.table(Table(("From", "Row", "Why"), reasons), "Skipped")
            )
        self._added.value = note(words) + skipped
        self.screen.announce(words)
        self.screen.scroll_into_view()

    def draw(self) -> None:
        work, lesson = self.work, self.lesson
        self._hand_in.draw()
        add_work(self.student.pool, work)
        data = class_data(lesson, self.student.pool)
        if (state := (data.trials.tobytes(), data.predictions, work.held, work.simulated)) != self._drawn:
            self._drawn = state
            self._chart.show(partial(self._closing, data))
            self.screen.announce(self._words)
        self._moral.value = findings_html(lesson, data) + ("" if work.held else self._verdict(data.hunches))

    def _closing(self, data: ClassData, inches: float) -> Markup:
        work, lesson = self.work, self.lesson
        alone = len(data.trials) <= len(work.trials) and len(data.predictions) <= 1
        closing = closing_chart(
            lesson,
            prediction=works.predicted(work),
            predictions=() if alone else data.predictions,
            play=data.trials,
            simulation=self.student.simulation(lesson.experiment.runs[-1]),
            exact=not work.held,
            whose="Your" if alone else "Class",
            inches=inches,
        )
        self._words = closing.words
        detail = kit.table(closing.detail, lesson.experiment.detail.title)
        key = tag("p", closing.caption, css="dg-soft")
        tables = kit.details("The same as a table", kit.table(closing.table, closing.words), detail)
        return images.chart_image(closing.figure, closing.words) + key + tables

    def _verdict(self, votes: list[int]) -> Markup:
        prediction, hunch = self.lesson.prediction, self.work.hunch or 0
        verdict = "You were right." if hunch in prediction.sound else "The results show something different."
        company = (
            f" (so did {votes[hunch] - 1} of {counted(sum(votes) - 1, 'other')})" if sum(votes) > 1 else ""
        )
        said = (
            f"**Your first guess.** {prediction.hunch} You chose “{prediction.options[hunch]}”{company}. "
            f"{verdict} {prediction.moral}"
        )
        return note(said) + note(f"**The main idea.** {self.lesson.takeaway}", "ponder")
