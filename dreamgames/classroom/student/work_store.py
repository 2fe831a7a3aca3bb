"""Where a student's work waits: on disk and in their browser, under an id that is theirs alone."""

import contextlib
import json
from pathlib import Path
from weakref import WeakValueDictionary

from dreamgames.classroom.pooling import MAX_BYTES, Pool
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.question_set import SetId
from dreamgames.classroom.records.work import Answer, Work
from dreamgames.errors import DreamGamesError
from dreamgames.storage.folders import user_folder
from dreamgames.storage.store import Store
from dreamgames.widgets.bridge import Rescue
from dreamgames.widgets.screen import Screen
from dreamgames.wording import name_key

_FOLDER = "lessons"
_NO_DISK = "This computer will not keep a copy. To be safe, keep the answers code from the last step."
_HOW_BACK = "Launch the lesson again, press “I began on another computer”, and open this file."
_HOW_BACK_TO_QUIZ = "Launch again, choose “Quiz” on the start page, and open this file."
# A copied or re-run cell makes a second panel, which must add to the same work.
_OPEN: WeakValueDictionary[Path, Work] = WeakValueDictionary()


def _effort(answer: Answer | None) -> int:
    return -1 if answer is None else answer.tries + answer.hints + answer.shown


def merge(work: Work, other: Work) -> None:
    """Give `work` whatever another copy of it has that it lacks."""
    newer = other.revision > work.revision
    if other.prediction and not work.prediction:
        work.prediction, work.hunch = other.prediction, other.hunch
    if (len(other.trials), other.revision) > (len(work.trials), work.revision):
        work.trials, work.kept = other.trials, other.kept
    for key, answer in other.answers.items():
        if _effort(answer) + newer > _effort(work.answers.get(key)):
            work.answers[key] = answer
    if newer:
        work.step, work.places = other.step, other.places
        work.lock, work.released = other.lock, other.released
    work.passed = sorted({*work.passed, *other.passed})
    for field in ("simulated", "worked", "revision"):
        setattr(work, field, max(getattr(work, field), getattr(other, field)))


class WorkStore:
    """One lesson's or quiz's saved work. A damaged copy is passed over, and never deleted."""

    def __init__(self, screen: Screen, set_id: SetId) -> None:
        self._screen = screen
        self._key = f"lesson-{set_id}" if isinstance(set_id, int) else f"quiz-{set_id}"
        self._works = Store(screen, _FOLDER, "", max_bytes=works.MAX_BYTES, no_disk=_NO_DISK)
        self._pools = Store(screen, _FOLDER, "", max_bytes=MAX_BYTES, no_disk=_NO_DISK, ending=".pool")

    def _item(self, work_id: str) -> str:
        return f"{self._key}-{work_id}"

    def _on_disk(self, item: str) -> Work | None:
        with contextlib.suppress(DreamGamesError):
            return works.from_file(self._works.on_disk(item), item)
        return None

    def in_browser(self) -> list[Work]:
        found = []
        for item, text in self._works.in_browser().items():
            if item.startswith(self._item("")):
                with contextlib.suppress(DreamGamesError):
                    found.append(works.from_file(text.encode(errors="replace"), item))
        return sorted(found, key=lambda work: name_key(work.name))

    def in_tab(self) -> Work | None:
        """The work that this very tab had open."""
        wanted = self._screen.stored_for_tab.get(self._key, "")
        copies = (work for work in self.in_browser() if work.id == wanted)
        return next(copies, None) or self._on_disk(self._item(wanted))

    def named(self, name: str) -> list[Work]:
        """Work on disk under this name, which may well be a namesake's."""
        found = (self._on_disk(item) for item in self._works.ids_on_disk() if item.startswith(self._item("")))
        return [work for work in found if work and name_key(work.name) == name_key(name)]

    def take(self, work: Work) -> Work:
        """The one live copy of `work`, with all that any copy holds."""
        item = self._item(work.id)
        live = _OPEN.setdefault(user_folder(_FOLDER) / item, work)
        for other in (work, self._on_disk(item)):
            if other is not None and other is not live:
                merge(live, other)
        self._screen.store(self._key, live.id, for_tab=True)
        how = _HOW_BACK_TO_QUIZ if live.quiz else _HOW_BACK
        self._screen.offer_if_server_goes(Rescue("answers file", item, how, works.file_name(live)))
        return live

    def leave(self) -> None:
        self._screen.store(self._key, None, for_tab=True)
        self._screen.offer_if_server_goes()

    def forget(self, work: Work) -> None:
        self._works.forget(self._item(work.id))

    def keep(self, work: Work) -> None:
        item = self._item(work.id)
        # Another kernel may have this work open too.
        if (stored := self._on_disk(item)) and stored.revision > work.revision:
            merge(work, stored)
        work.revision += 1
        self._works.keep(item, works.text_of(work))

    def keep_pool(self, work: Work, pool: Pool) -> None:
        self._pools.keep_on_disk(self._item(work.id), json.dumps(pool.to_json()))

    def pool(self, work: Work) -> Pool:
        with contextlib.suppress(DreamGamesError, ValueError):
            return Pool.from_json(json.loads(self._pools.on_disk(self._item(work.id))))
        return Pool(work.built().rules)
