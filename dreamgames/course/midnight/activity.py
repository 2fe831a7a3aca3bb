"""Book a taxi, and race the clock to midnight."""

from functools import partial

from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.questions.typed_numbers import readings
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import Spinners, seconds
from dreamgames.classroom.student.session import StudentSession, text_box
from dreamgames.course.midnight.experiment import RACES
from dreamgames.course.midnight.nights import clock_chart, night_over, nights_table
from dreamgames.engine.spinners import next_hour
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import frames
from dreamgames.wording import counted

LATEST = 2_000


class Taxi(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen = self.screen
        self._nights: dict[int, list[int]] = {}
        self._spinners, self._chart, self._table = Spinners(student, clock=True), kit.markup(), kit.markup()
        self._turn = text_box(screen, "Taxi for turn", self._book)
        self._booking = kit.row(self._turn, screen.button("Book", self._book, "primary next"), css="entry")
        self._racing = kit.row(
            screen.button("Spin", partial(self._advance, False), "primary repeat next", key="s"),
            screen.button("Run to midnight", partial(self._advance, True), "primary", key="r"),
        )
        self.lay_out(
            [self._spinners.widget, self.status, self._booking, self._racing],
            [self._chart, self._table],
            "even",
        )

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= RACES

    @property
    def _under_way(self) -> bool:
        return len(self.kept("booked")) > len(self.work.trials)

    def _hours(self, night: int) -> list[int]:
        """The hour at the start, and after each turn of a night."""
        hours = self._nights.setdefault(night, [0])
        while hours[-1] < self.lesson.rules.hours:
            hours.append(next_hour(hours[-1], self.student.spin(f"night {night}", len(hours))))
        return hours

    def _book(self) -> None:
        if self._under_way or self.done:
            return
        turn = round(readings(self._turn.value, "turns")[0].value)
        if not 1 <= turn <= LATEST:
            raise LessonError(f"Book the taxi for a turn from 1 to {LATEST:,}.")
        self.kept("booked").append(turn)
        self.kept("turn")[:] = [0]
        self.commit()

    def _advance(self, to_the_end: bool) -> None:
        if not self._under_way:
            return
        night, start = len(self.work.trials), self.kept("turn")[0]
        length = len(self._hours(night)) - 1
        self.kept("turn")[0] = end = length if to_the_end else start + 1
        if end == length:
            self.work.trials.append((length,))

        async def race() -> None:
            if not to_the_end:
                await self._spinners.whirl(self.student.spin(f"night {night}", end), 0.45)
                return
            async for progress in frames(seconds(self.screen, min(6, 0.09 * (end - start)))):
                self._picture(night, start + round(progress * (end - start)))

        self.commit(race)

    def _picture(self, night: int, turn: int) -> None:
        top, booked = self.lesson.rules.hours, self.kept("booked")[night : night + 1]
        hours = self._hours(night)[: turn + 1]
        self._spinners.hour = hours[-1]
        self._spinners.rest(self.student.spin(f"night {night}", turn) if turn else ())
        earlier = [self._hours(each) for each in range(night)]
        self._chart.value = clock_chart([*earlier, hours], top, booked, self.screen.width)

    def _show(self) -> str:
        lengths, booked = [row[0] for row in self.work.trials], self.kept("booked")
        night, turn = max(0, len(booked) - 1), sum(self.kept("turn"))
        self._picture(night, turn)
        kit.show(self._booking, not self._under_way and not self.done)
        kit.show(self._racing, self._under_way)
        self._turn.value = self._turn.value or "".join(map(str, booked[-1:]))
        self._table.value = nights_table(booked, lengths)
        if self._under_way:
            left = counted(self.lesson.rules.hours - self._hours(night)[turn], "hour")
            spin = self.student.spin(f"night {night}", turn)
            return (
                f"Turn {turn}: {spin.left} and {spin.right}. **{left} until midnight.**"
                if turn
                else f"Booked for turn {booked[-1]}. It is {left} until midnight."
            )
        if not lengths:
            return "For which turn will you book the taxi?"
        return night_over(booked[-1], lengths, last=self.done)


ACTIVITY = Taxi
