"""Where a student's work waits: on disk and in their browser, under an id that is theirs alone."""

import contextlib
import json

from dreamgames.classroom.pooling import MAX_BYTES, Pool
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.names import new_id, sort_key
from dreamgames.classroom.records.question_set import SetId, kind_of
from dreamgames.classroom.records.work import Work
from dreamgames.errors import DreamGamesError
from dreamgames.storage.fact_store import FactStore, Shelf
from dreamgames.storage.facts import FactSet
from dreamgames.storage.store import Store
from dreamgames.widgets.bridge import Rescue
from dreamgames.widgets.screen import Screen
from dreamgames.wording import name_key

_FOLDER = "lessons"
_NO_DISK = "This computer will not keep a copy. To be safe, keep the answers code from the last step."
_UNREADABLE = (
    "Somebody’s saved work could not be opened. If it is yours, bring it back with your answers code or file."
)


def _facts_in(data: bytes, name: str) -> FactSet:
    return works.facts_from(works.FORMAT.read(data, name), name)[1]


class WorkStore:
    """One lesson's or quiz's saved work. `is_safe` says if the last `keep` reached disk or browser."""

    def __init__(self, screen: Screen, set_id: SetId) -> None:
        self._screen, self._kind = screen, kind_of(set_id)
        self._key = f"{self._kind.noun}-{set_id}"
        stem = f"{self._key}-"
        shelf = Shelf(_FOLDER, stem, stem, works.FORMAT, _facts_in, _NO_DISK, _UNREADABLE, _NO_DISK)
        self._works = FactStore(screen, shelf)
        self._pools = Store(screen, _FOLDER, "", max_bytes=MAX_BYTES, no_disk=_NO_DISK, ending=".pool")
        self._live: dict[str, Work] = {}
        self.is_safe = True

    def _item(self, work_id: str) -> str:
        return f"{self._key}-{work_id}"

    def _stored(self, work_id: str) -> Work | None:
        if live := self._live.get(work_id):
            self.catch_up(live)
            return live
        facts = self._works.load(work_id)
        try:
            return works.checked_work(work_id, facts, "It") if facts.rows and not facts.is_deleted else None
        except DreamGamesError as problem:
            self._screen.warn_once(work_id, f"{_UNREADABLE} {problem}")
            return None

    def in_browser(self) -> list[Work]:
        found = filter(None, map(self._stored, self._works.ids_in_browser()))
        return sorted(found, key=lambda work: sort_key(work.name))

    def in_tab(self) -> Work | None:
        """The work that this very tab had open."""
        wanted = self._screen.stored_for_tab.get(self._key)
        is_kept = wanted in (*self._live, *self._works.ids_in_browser(), *self._works.ids_on_disk())
        return self._stored(wanted) if wanted and is_kept else None

    def named(self, name: str) -> list[Work]:
        """Work on disk under this name, which may well be a namesake's."""
        found = map(self._stored, self._works.ids_on_disk())
        return [work for work in found if work and name_key(work.name) == name_key(name)]

    def take(self, work: Work) -> Work:
        """The one live copy of `work`, with all that any copy holds."""
        work_id = new_id() if self._works.load(work.id).is_deleted else work.id
        if live := self._live.get(work_id):
            self.catch_up(live)
            live.merge(work.note())
        else:
            facts = self._works.load(work_id)
            facts.merge(work.note())
            live = self._live[work_id] = Work(work_id, facts)
        self._screen.store(self._key, live.id, for_tab=True)
        rescue = Rescue("answers file", self._item(live.id), self._kind.how_back, works.file_name(live))
        self._screen.offer_if_server_goes(rescue)
        return live

    def leave(self) -> None:
        self._screen.store(self._key, None, for_tab=True)
        self._screen.offer_if_server_goes()

    def forget(self, work: Work) -> None:
        self._live.pop(work.id, None)
        self._works.load(work.id).delete()
        self._works.save(work.id)

    def catch_up(self, work: Work) -> bool:
        """Whether another panel or kernel had added to this work."""
        known = len(work.note().log)
        if self._live.get(work.id) is work:
            with work.taking_facts():
                self._works.load(work.id)
        return len(work.facts.log) > known

    def keep(self, work: Work) -> None:
        with work.taking_facts():
            self._works.load(work.id)
            self.is_safe = self._works.save(work.id)
        self._screen.stored[self._item(work.id)] = works.text_of(work)

    def keep_pool(self, work: Work, pool: Pool) -> None:
        self._pools.keep_on_disk(self._item(work.id), json.dumps(pool.to_json()))

    def pool(self, work: Work) -> Pool:
        with contextlib.suppress(DreamGamesError, ValueError):
            return Pool.from_json(json.loads(self._pools.on_disk(self._item(work.id))))
        return Pool(work.built().rules)
