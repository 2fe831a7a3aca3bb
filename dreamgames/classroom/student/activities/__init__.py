"""Each lesson's own thing to play."""

from html import escape
from importlib import import_module

from dreamgames.classroom import markup
from dreamgames.classroom.student.activities.base import Activity
from dreamgames.classroom.student.results import sharing
from dreamgames.classroom.student.session import LessonStep, StudentSession, note
from dreamgames.widgets import kit

_HOMES = {
    1: ("gift_shop", "GiftShop"),
    2: ("forger", "Forger"),
    3: ("curtain", "Curtain"),
    4: ("maps", "Maps"),
    5: ("taxi", "Taxi"),
    6: ("judges", "Judges"),
    7: ("factory", "Factory"),
    8: ("studies", "Studies"),
    9: ("bot_builder", "BotBuilder"),
}


class Play(LessonStep):
    """The play step: the instructions, the activity, and once that is done, what to notice and share."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        module, name = _HOMES[self.lesson.number]
        self.activity: Activity = getattr(import_module(f"{__name__}.{module}"), name)(student)
        self.activity.drawn = self._draw_ending
        self._ending = kit.html()
        plan = self.lesson.activity
        title = f'<strong class="dg-lead-in">{escape(plan.title)}.</strong>'
        words = f"<p>{title} {markup.inline(' '.join(plan.instructions))}</p>"
        self.widget = kit.column(kit.html(words), self.activity.widget, self._ending)

    def draw(self) -> None:
        self.activity.draw()

    @property
    def finished(self) -> bool:
        return self.activity.done

    def hide(self) -> None:
        self.activity.hide()

    def _draw_ending(self) -> None:
        done = self.activity.done
        self.student.changed()
        self._ending.value = (
            note(f"**Talk about it.** {self.lesson.activity.notice}", "ponder") + sharing(self.work)
            if done
            else ""
        )
