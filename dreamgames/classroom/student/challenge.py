"""An activity with a second challenge, for students who finish early."""

from dreamgames.classroom.student.activity import Activity
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup


class WithChallenge(Activity):
    """The challenge opens once the activity is done. It adds no trials, so the class's chart is unchanged."""

    def offer(self, title: str, challenge: Activity) -> None:
        """Call this after `lay_out`."""
        self._first, self.challenge = self.widget, challenge
        parts = {False: self.lesson.activity.title, True: f"Challenge: {title}"}
        self._part = ButtonGroup(self.screen, "Activity", parts, False, lambda _: self._turn())
        self.widget = kit.column(self._part.widget, self._first, challenge.widget)

    def draw(self) -> None:
        super().draw()
        self._turn()

    def _turn(self) -> None:
        is_open = self._part.value
        kit.show(self._part.widget, self.done)
        kit.show(self._first, not is_open)
        kit.show(self.challenge.widget, is_open)
        if is_open:
            self.challenge.draw()
