"""The panel's tabs, in the order of a teacher's work, and beside them the pages of the open one."""

from collections.abc import Callable

from dreamgames.classroom.teacher.controls import StoredChoice
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.classroom.teacher.view import QUIZ_PAGE_TOPIC
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup

_CLASS = ("Students", "Set up")
_GRADEBOOK = ("Marks", "Skills", "Written answers", "Paper marks", "Send back")
# No lesson or quiz changes these.
CLASS_PAGES = (*_CLASS, *_GRADEBOOK)
LESSON_TABS = {
    "Class": _CLASS,
    "Prepare": ("Plan", "Print", "Quizzes"),
    "Teach": ("Room", "Ten-minute route"),
    "Collect": ("Hand-ins", "Class data"),
    "Gradebook": _GRADEBOOK,
}
QUIZ_TABS = LESSON_TABS | {
    "Prepare": ("Questions", "Give it out", "Print", "Quizzes"),
    "Teach": ("Room",),
    "Collect": ("Hand-ins",),
}


def tab_of(page: str) -> str | None:
    return next((tab for tab in LESSON_TABS if page in (*LESSON_TABS[tab], *QUIZ_TABS[tab])), None)


class PanelTabs:
    """Only the page is stored, one for lessons and one for quizzes. Each begins under “Prepare”."""

    def __init__(self, teacher: TeacherSession, turned: Callable[[], object]) -> None:
        self._teacher = teacher
        names = {name: name for name in LESSON_TABS}
        self._tabs = ButtonGroup(teacher.screen, "Tab", names, "Prepare", self._open, "tabs-bar")
        self._for_lesson, self._for_quiz = (
            StoredChoice(
                teacher,
                topic,
                {page: page for pages in (tabs["Prepare"], *tabs.values()) for page in pages},
                turned,
                "pages-bar",
            )
            for topic, tabs in (("Page", LESSON_TABS), (QUIZ_PAGE_TOPIC, QUIZ_TABS))
        )
        self.widget = kit.row(
            self._tabs.widget, self._for_lesson.widget, self._for_quiz.widget, css="ways-bar"
        )

    @property
    def _pages(self) -> StoredChoice:
        return self._for_quiz if self._teacher.in_quiz else self._for_lesson

    @property
    def page(self) -> str:
        return self._pages.value

    def _under(self, tab: str) -> tuple[str, ...]:
        return (QUIZ_TABS if self._teacher.in_quiz else LESSON_TABS)[tab]

    def turn_to(self, page: str) -> None:
        self._pages.choose(page)

    def stay_near(self, page: str) -> None:
        """After another lesson or quiz is chosen, so that a test's questions never come up unasked."""
        pages = self._under(tab_of(page) or "Prepare")
        self._pages.set(page if page in pages and page != "Quizzes" else pages[0])

    def _open(self, tab: str) -> None:
        if self.page not in self._under(tab):
            self.turn_to(self._under(tab)[0])

    def draw(self) -> None:
        if self.page in CLASS_PAGES:
            # So that it stays open if the next class does not have this quiz.
            self._teacher.view.choices["Page"] = self.page
            self._for_lesson.draw()
        tab = tab_of(self.page) or "Prepare"
        self._tabs.set(tab)
        self._pages.offer(self._under(tab), even_one=True)
        for pages in (self._for_lesson, self._for_quiz):
            kit.show(pages.widget, pages is self._pages)
