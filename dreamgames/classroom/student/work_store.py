"""Where a student's work waits: on disk and in their browser, under an id that is theirs alone."""

import contextlib
import json
from pathlib import Path
from weakref import WeakValueDictionary

from dreamgames.classroom import work as works
from dreamgames.classroom.pooling import MAX_BYTES, Pool
from dreamgames.classroom.work import Answer, Work
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import files
from dreamgames.storage.folders import user_folder
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.screen import Screen
from dreamgames.wording import name_key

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
        work.step, work.lock, work.released = other.step, other.lock, other.released
    work.passed = sorted({*work.passed, *other.passed})
    for field in ("simulated", "worked", "revision"):
        setattr(work, field, max(getattr(work, field), getattr(other, field)))


class WorkStore:
    """One lesson's saved work. A damaged copy is passed over, and never deleted."""

    def __init__(self, screen: Screen, lesson: int) -> None:
        self._screen, self._key = screen, f"lesson-{lesson}"
        self._folder = user_folder("lessons")

    def _path(self, work: Work, ending: str = "json") -> Path:
        return self._folder / f"{self._key}-{work.id}.{ending}"

    def _read(self, path: Path) -> Work | None:
        with contextlib.suppress(DreamGamesError):
            return works.from_file(files.read_bytes(path, works.MAX_BYTES, SaveError), path.name)
        return None

    def in_browser(self, page: Page) -> list[Work]:
        found = []
        for key, text in page.stored.items():
            if key.startswith(f"{self._key}-"):
                with contextlib.suppress(DreamGamesError):
                    found.append(works.from_file(text.encode(errors="replace"), key))
        return sorted(found, key=lambda work: name_key(work.name))

    def in_tab(self, page: Page) -> Work | None:
        """The work that this very tab had open."""
        wanted = page.stored_for_tab.get(self._key, "")
        if not wanted.isalnum():
            return None
        copies = (work for work in self.in_browser(page) if work.id == wanted)
        return next(copies, None) or self._read(self._folder / f"{self._key}-{wanted}.json")

    def named(self, name: str) -> list[Work]:
        """Work on disk under this name, which may well be a namesake's."""
        found = (self._read(path) for path in sorted(self._folder.glob(f"{self._key}-*.json")))
        return [work for work in found if work and name_key(work.name) == name_key(name)]

    def take(self, work: Work) -> Work:
        """The one live copy of `work`, with all that any copy holds."""
        live = _OPEN.setdefault(self._path(work), work)
        for other in (work, self._read(self._path(work))):
            if other is not None and other is not live:
                merge(live, other)
        self._screen.store(self._key, live.id, for_tab=True)
        return live

    def leave(self) -> None:
        self._screen.store(self._key, None, for_tab=True)

    def keep(self, work: Work) -> None:
        # Another kernel may have this work open too.
        if (stored := self._read(self._path(work))) and stored.revision > work.revision:
            merge(work, stored)
        work.revision += 1
        text = works.text_of(work)
        self._screen.store(f"{self._key}-{work.id}", text)
        self._write(self._path(work), text)

    def _write(self, path: Path, text: str) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            files.write_atomically(path, text, SaveError)
        except (OSError, SaveError):
            self._screen.warn_once(
                "disk",
                "This computer will not keep a copy. To be safe, keep the answers code from the last step.",
            )

    def keep_pool(self, work: Work, pool: Pool) -> None:
        self._write(self._path(work, "pool"), json.dumps(pool.to_json()))

    def pool(self, work: Work) -> Pool:
        with contextlib.suppress(DreamGamesError, ValueError):
            return Pool.from_json(
                json.loads(files.read_bytes(self._path(work, "pool"), MAX_BYTES, SaveError))
            )
        return Pool(work.built().rules)
