"""Where the teacher is in the panel, kept so that a reload or a restart comes back to the same moment."""

from contextlib import suppress

import pydantic

from dreamgames.classroom import lessons
from dreamgames.classroom.quizzes.draft import QuestionDraft
from dreamgames.classroom.records.work_facts import LessonNumber
from dreamgames.errors import SaveError
from dreamgames.storage.documents import Format
from dreamgames.storage.store import Store
from dreamgames.widgets.screen import Screen

FORMAT = Format("dreamgames teacher view", "the teacher’s view")
QUIZ_PAGE_TOPIC, EDITOR_TOPIC = "Quiz page", "Questions"
WRITING = "Write a question"
_FOR_NAMES = ("Show names", "See who")
_PREFIX, _LAST = "teacher-view:", "last"


class TeacherView(pydantic.BaseModel):
    """`cell` stands for the arguments of `dg.teacher`. `choices` and `shown` are by each control's label.

    `shown` has whatever gives away an answer or a name. It lasts until the page, lesson or class changes.
    `quiz` is the id of the quiz that is open in place of the lesson. `drafts` are by quiz.
    `pastes` has, for each class, the id of the last paste and what it added, so that it can be taken back.
    """

    cell: str = ""
    class_id: str = ""
    lesson: LessonNumber = pydantic.Field(default_factory=lambda: min(lessons.TITLES))
    quiz: str = ""
    projector: bool = False
    choices: dict[str, str] = {}
    shown: dict[str, str] = {}
    drafts: dict[str, QuestionDraft] = {}
    pastes: dict[str, tuple[str, str]] = {}

    @property
    def is_telling(self) -> bool:
        """Whether a name or a key may be on show. The form for a question has its key in it."""
        return bool(self.shown) or bool(self.quiz and self.choices.get(EDITOR_TOPIC) == WRITING)

    def hide_names(self) -> None:
        self.shown = {label: each for label, each in self.shown.items() if not label.startswith(_FOR_NAMES)}


def _read(data: bytes) -> TeacherView | None:
    with suppress(SaveError):
        return FORMAT.checked(TeacherView, FORMAT.read(data, "The view"), "The view")
    return None


class ViewStore:
    """Each tab has its own view. A new tab gets the last one used, with nothing given away."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        # A failing disk is reported for the class, which matters far more.
        self._store = Store(screen, "teacher", _PREFIX, max_bytes=FORMAT.max_bytes, no_disk="")

    def _tab_key(self) -> str:
        # In the app, links lead from one lesson's panel to the next, and the class should come along.
        page = self._screen.page
        return _PREFIX + ("" if page is None or page.in_app else page.place)

    def in_tab(self) -> TeacherView | None:
        return _read(self._screen.stored_for_tab.get(self._tab_key(), "").encode(errors="replace"))

    def last(self) -> TeacherView | None:
        view = _read(self._store.in_browser().get(_LAST, "").encode(errors="replace"))
        with suppress(SaveError):
            view = view or _read(self._store.on_disk(_LAST))
        return view

    def keep(self, view: TeacherView) -> None:
        self._screen.store(self._tab_key(), FORMAT.text(view.model_dump()), for_tab=True)
        self._store.keep(_LAST, FORMAT.text(view.model_dump(exclude={"shown"})))
