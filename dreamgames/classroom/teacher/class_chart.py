"""The closing chart with the class's data. The simulation and the exact answer wait to be asked for."""

from dataclasses import replace
from functools import partial

from dreamgames.classroom.lessons.closing_chart import WIDTH, closing_chart
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.markup import html_of, inline
from dreamgames.classroom.questions.model import Bars
from dreamgames.classroom.records.class_data import ClassData, data_of
from dreamgames.classroom.records.class_findings import findings_html
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.session import SIMULATED, TeacherSession, sample_class
from dreamgames.render import images
from dreamgames.render.html import Markup, join, tag
from dreamgames.widgets import kit
from dreamgames.widgets.chart_box import ChartBox
from dreamgames.wording import counted


def hunch_bars(lesson: Lesson, votes: list[int], *, revealed: bool) -> Markup:
    prediction = lesson.prediction
    sound = prediction.sound if revealed else frozenset()
    rows = tuple(
        (option, float(count), f"{count} (right)" if index in sound else str(count))
        for index, (option, count) in enumerate(zip(prediction.options, votes, strict=True))
    )
    return html_of([Bars(prediction.hunch, rows, sound)])


def _unfocused(lesson: Lesson) -> Lesson:
    """The prediction's place among the categories can itself be the answer to the hunch."""
    experiment = lesson.experiment
    return replace(lesson, experiment=replace(experiment, detail=replace(experiment.detail, focus=None)))


class ClassChart:
    def __init__(self, teacher: TeacherSession, *, sample: bool = False) -> None:
        self._teacher = teacher
        self.simulation = RevealSwitch(teacher, "Add the simulation", self._asked)
        self.exact = RevealSwitch(teacher, "Reveal the exact answer", self._asked)
        self._sample = RevealSwitch(teacher, "Try a simulated class", self._asked)
        kit.show(self._sample.widget, sample)
        self._count, self._banner = kit.markup(css="grow amounts"), kit.markup()
        self._picture = ChartBox(teacher.screen, WIDTH, "class-chart")
        self._moral, self._tables = kit.markup(), kit.markup()
        self._drawn: object = None
        self._words = ""
        switches = kit.row(self._count, self._sample.widget, self.simulation.widget, self.exact.widget)
        self.widget = kit.column(switches, self._banner, self._picture.widget, self._moral, self._tables)

    def cover(self) -> None:
        for switch in (self.simulation, self.exact, self._sample):
            switch.turn_off()
        self._picture.clear()
        self._moral.value = self._tables.value = ""
        self._drawn = None

    def _asked(self) -> None:
        self.draw()
        self._teacher.screen.announce(self._words)

    def draw(self) -> None:
        teacher, lesson = self._teacher, self._teacher.lesson
        made_up = self._sample.on
        data = (
            data_of(lesson, sample_class(lesson.number, lesson.rules))
            if made_up
            else teacher.record.data(lesson)
        )
        state = (lesson.number, data.trials.tobytes(), data[1:], made_up, self.simulation.on, self.exact.on)
        if state != self._drawn:
            self._picture.show(partial(self._show, lesson, data))
            self._drawn = state

    def _show(self, lesson: Lesson, data: ClassData, inches: float) -> Markup:
        """Fills in everything round the picture, and returns the picture."""
        revealed = self.exact.on
        chart = closing_chart(
            lesson if revealed else _unfocused(lesson),
            predictions=data.predictions,
            play=data.trials,
            simulation=self._teacher.simulation() if self.simulation.on else None,
            exact=revealed,
            whose="Simulated class" if self._sample.on else "Class",
            inches=inches,
        )
        self._words = chart.words
        amounts = (
            counted(len(data.predictions), "prediction"),
            counted(len(data.trials), lesson.experiment.trial),
        )
        self._count.value = tag("p", tag("b", " and ".join(amounts)))
        self._banner.value = SIMULATED if self._sample.on else ""
        moral = tag("p", inline(lesson.prediction.moral), css="dg-card") if revealed else ""
        votes = hunch_bars(lesson, data.hunches, revealed=revealed) if any(data.hunches) else ""
        self._moral.value = join([findings_html(lesson, data), moral, votes])
        self._tables.value = tag("p", chart.caption, css="dg-soft") + kit.details(
            "The chart as tables",
            kit.table(chart.table, "Four answers"),
            kit.table(chart.detail, lesson.experiment.detail.title),
        )
        return images.chart_image(chart.figure, chart.words)
