"""Facts, and sets of them that merge by union: order and repeats make no difference.

>>> class Seen(Fact, kind="example: seen"):
...     bird: str
>>> home, school = FactSet(), FactSet()
>>> home.add(Seen(bird="wren"))
>>> stale = home.copy()
>>> school.add(Seen(bird="rook"))
>>> home.erase("")
>>> _ = home.merge(school), home.merge(stale)
>>> home.of(Seen)
[Seen(bird='rook')]
"""

import base64
import hashlib
import json
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, cast

import pydantic
from pydantic import Field, StrictInt

from dreamgames.errors import SaveError, brief
from dreamgames.storage.documents import Format, checked

# In milliseconds since 1970. A browser's numbers are exact up to 2**53.
Time = Annotated[StrictInt, Field(ge=0, lt=2**52)]
# A fact with no key or topic, as a code carries it.
BareFact = tuple[Time, str, dict[str, Any]]
_Key = Annotated[str, Field(pattern=r"^[\w-]{1,16}$")]
_Topic = Annotated[str, Field(pattern=r"^[\w/@.:-]{0,120}$")]
Known = TypeVar("Known", bound="Fact")
Derived = TypeVar("Derived")
_KINDS: dict[str, type["Fact"]] = {}
_DELETED = "deleted"
_compact = json.JSONEncoder(separators=(",", ":")).encode


def now() -> int:
    return time.time_ns() // 10**6


class Fact(pydantic.BaseModel):
    """Subclass it with the `kind` that is stored, which must never change.

    Every fact of a kind with no `slot` is kept. Otherwise the latest stands, among those whose `slot` fields
    are equal. With `counts`, it is the one with most changes behind it, whatever any clock says.
    """

    model_config = pydantic.ConfigDict(frozen=True, extra="forbid")
    kind: ClassVar[str]
    slot: ClassVar[tuple[str, ...] | None]
    counts: ClassVar[bool]

    def __init_subclass__(cls, kind: str, slot: tuple[str, ...] | None = None, counts: bool = False) -> None:
        cls.kind, cls.slot, cls.counts = kind, slot, counts
        _KINDS[kind] = cls


class StoredFact(NamedTuple):
    """A fact as it is stored, with its `body` as JSON. An erased one has no kind and an empty body."""

    time: int
    topic: str
    kind: str
    body: str


class FactsDocument(pydantic.BaseModel):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{10}$")]
    facts: list[tuple[_Key, Time, _Topic, str, dict[str, Any]]]


def check_kind(kind: str, name: str) -> None:
    if kind and kind not in _KINDS:
        raise SaveError(
            f"{name} was saved by a newer dreamgames (it holds {brief(kind)}). Upgrade to open it."
        )


def fact_from(kind: str, fields: object, name: str) -> Fact:
    check_kind(kind or "?", name)
    if isinstance(fields, dict) and (more := fields.keys() - _KINDS[kind].model_fields.keys()):
        check_kind(f"{kind}.{min(more)}", name)
    return checked(_KINDS[kind], fields, name)


@lru_cache(maxsize=8192)
def _parsed(kind: str, body: str) -> Fact:
    try:
        fields = json.loads(body)
    except ValueError:
        raise SaveError("A stored copy is damaged.") from None
    return fact_from(kind, fields, "A stored copy")


class FactSet:
    """A topic, such as "work/3/a1b2", groups the facts that are read together. The rest are not parsed.

    `log` has the key of each row as it came or changed, so that a store need write only what is new.
    """

    def __init__(
        self, rows: Iterable[tuple[str, StoredFact]] = (), clock: Callable[[], int] | None = None
    ) -> None:
        self._empty()
        self._clock = clock
        self.log: list[str] = []
        self.last_time = 0
        self.take(rows)

    def _empty(self) -> None:
        self.rows: dict[str, StoredFact] = {}
        self.size = 0
        self._topics: dict[str, dict[str, StoredFact]] = {}
        self._under: dict[str, set[str]] = {}
        self._derived: dict[str, dict[str, Any]] = {}

    def take(self, rows: Iterable[tuple[str, StoredFact]]) -> bool:
        """Whether any was new."""
        logged = len(self.log)
        for key, row in rows:
            old = self.rows.get(key)
            if self.is_deleted or (old is not None and (old >= row or old.topic != row.topic)):
                continue
            if key == _DELETED:
                self._empty()
            self.rows[key] = self._topics.setdefault(row.topic, {})[key] = row
            self._under.setdefault(row.topic.rpartition("/")[0], set()).add(row.topic)
            self._derived.pop(row.topic, None)
            self.size += len(row.body) + (-len(old.body) if old else 40 + len(row.topic) + len(row.kind))
            self.last_time = max(self.last_time, row.time)
            self.log.append(key)
        return len(self.log) > logged

    def merge(self, other: "FactSet") -> bool:
        return self.take(list(other.rows.items()))

    def copy(self) -> "FactSet":
        return FactSet(self.rows.items(), self._clock)

    def add(self, fact: Fact, topic: str = "", *, time: int | None = None, again: bool = False) -> None:
        """A slot that says the same already is left alone, unless it is to be said `again`."""
        fields = fact.model_dump(mode="json", exclude_defaults=True, by_alias=True)
        body = _compact(fields)
        # Later than anything seen, and than its erasure elsewhere, though the clock may have gone back.
        when = max((self._clock or now)(), self.last_time + 2) if time is None else time
        identity = [when, body] if fact.slot is None else [fields.get(name) for name in fact.slot]
        digest = hashlib.sha256(_compact([fact.kind, topic, identity]).encode()).digest()
        key = base64.urlsafe_b64encode(digest[:9]).decode()
        old = self.rows.get(key)
        if time is None and old and (old.kind, old.body) == (fact.kind, body) and not again:
            return
        if time is None and fact.counts:
            when = old.time + 2 if old else 0
        self.take([(key, StoredFact(when, topic, fact.kind, body))])

    def erase(self, topic: str, which: Callable[[Any], bool] = lambda _: True) -> None:
        """What stays of each is its key, so that no stale copy brings it back. Unseen facts are safe."""
        self.erase_keys([key for key in self.keys(topic) if which(self.fact(key))])

    def erase_keys(self, keys: Iterable[str]) -> None:
        self.take((key, StoredFact(self.rows[key].time + 1, self.rows[key].topic, "", "{}")) for key in keys)

    def delete(self) -> None:
        """Everything, for good: it stays empty whatever is merged into it."""
        self.take([(_DELETED, StoredFact(0, "", "", "{}"))])

    @property
    def is_deleted(self) -> bool:
        return _DELETED in self.rows

    def keys(self, topic: str) -> list[str]:
        """Oldest first."""
        rows = self._topics.get(topic, {}).items()
        return [key for _, key in sorted((row.time, key) for key, row in rows if row.kind)]

    def fact(self, key: str) -> Fact:
        return _parsed(self.rows[key].kind, self.rows[key].body)

    def timed(self, kind: type[Known], topic: str = "") -> list[tuple[int, Known]]:
        """Oldest first."""
        every = self.derived(
            topic, "", lambda: [(self.rows[key].time, self.fact(key)) for key in self.keys(topic)]
        )
        return cast(list[tuple[int, Known]], [each for each in every if kind in (Fact, type(each[1]))])

    def of(self, kind: type[Known], topic: str = "") -> list[Known]:
        return [fact for _, fact in self.timed(kind, topic)]

    def latest(self, kind: type[Known], topic: str = "") -> Known | None:
        return next(reversed(self.of(kind, topic)), None)

    def under(self, topic: str) -> list[str]:
        """The topics one step below."""
        return sorted(self._under.get(topic, ()))

    def derived(self, topic: str, name: str, make: Callable[[], Derived]) -> Derived:
        """What `make` gives, remembered until the topic's facts change."""
        known = self._derived.setdefault(topic, {})
        if name not in known:
            known[name] = make()
        return cast(Derived, known[name])

    def bare(self, keys: Iterable[str] | None = None) -> list[BareFact]:
        rows = (self.rows[key] for key in (self.rows if keys is None else keys))
        return [(row.time, row.kind, json.loads(row.body)) for row in sorted(rows) if row.kind]

    def add_bare(self, facts: Iterable[BareFact], name: str) -> None:
        for when, kind, fields in facts:
            self.add(fact_from(kind, fields, name), time=when)

    def lines(self, keys: Iterable[str]) -> Iterator[str]:
        """The browser merges these too, by the key and time that each begins with."""
        for key in keys:
            when, topic, kind, body = self.rows[key]
            yield f'["{key}",{when},"{topic}","{kind}",{body}]'

    def text(self, form: Format, own_id: str) -> str:
        """The file that travels: JSON, with a fact on each line."""
        return head_of(form, own_id) + "\n" + ",\n".join(self.lines(sorted(self.rows))) + "\n]}\n"


def head_of(form: Format, own_id: str) -> str:
    return _compact(form.wrap({"id": own_id, "facts": []})).removesuffix("]}")


def facts_in(fields: object, name: str) -> tuple[str, FactSet]:
    """The id and the facts of a file that `FactSet.text` wrote. Each fact is checked."""
    document = checked(FactsDocument, fields, name)
    for _, _, _, kind, body in document.facts:
        if kind:
            fact_from(kind, body, name)
    rows = (
        (key, StoredFact(when, topic, kind, _compact(body)))
        for key, when, topic, kind, body in document.facts
    )
    return document.id, FactSet(rows)
