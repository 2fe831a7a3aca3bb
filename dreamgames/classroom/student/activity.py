"""What the activities share. Each keeps its whole state in the work, so it comes back after a restart."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.widgets import kit


class Activity(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self.status = kit.markup(css="status")
        self.drawn: Callable[[], None] = lambda: None
        self._task = student.task()

    @classmethod
    def base_styles(cls) -> str:
        """Styles that its widgets need, which the lesson's own may override."""
        return ""

    @property
    @abstractmethod
    def done(self) -> bool: ...

    @abstractmethod
    def _show(self) -> str:
        """Bring the widgets up to date, and say where things stand."""

    def kept(self, name: str) -> list[int]:
        return self.work.kept.setdefault(name, [])

    def draw(self) -> None:
        self._words = self._show()
        self.status.value = note(self._words)
        self.drawn()

    def commit(self, motion: Callable[[], Awaitable[None]] | None = None) -> None:
        """Save first, so that an outcome cannot be dodged by reloading while it is being acted out."""
        self.student.save()

        async def act_out() -> None:
            if motion:
                await motion()
            self.draw()
            self.screen.announce(markup.plain(self._words))

        self._task.start(act_out)

    def lay_out(self, controls: list[kit.Widget], record: list[kit.Widget], css: str = "") -> None:
        self.widget = kit.row(
            kit.column(*controls, css="controls card"), kit.column(*record, css="record"), css=f"halves {css}"
        )
