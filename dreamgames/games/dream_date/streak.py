"""The days on which Today's date has been played. Each day is stored by itself, so copies merge by union."""

import contextlib
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from dreamgames.errors import SaveError
from dreamgames.storage.documents import Format
from dreamgames.storage.store import Store
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets.game_settings import NO_DISK
from dreamgames.widgets.screen import Screen

FORMAT = Format("dreamgames-day", "a day’s game", 2**16)
_DAY = timedelta(days=1)


class Played(BaseModel):
    """`won` is None until the game is over. `actions` are dropped once the day has passed."""

    id: str = Field(pattern="^[0-9a-f]{10}$")
    won: bool | None
    actions: list[str]


class Tally(NamedTuple):
    """`in_a_row` counts the days up to today, or up to yesterday while today's is still to be finished."""

    in_a_row: int
    played: int
    won: int


def now() -> datetime:
    return datetime.now(UTC)


class Streak:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._store = Store(screen, "days", "day:", max_bytes=FORMAT.max_bytes, no_disk=NO_DISK)
        self._tidied: date | None = None

    @property
    def today(self) -> date:
        """By the browser's clock, as the server may be in another time zone."""
        page = self._screen.page
        return (now() + timedelta(minutes=page.utc_offset) if page else now().astimezone()).date()

    @property
    def _own_disk(self) -> bool:
        """Strangers may share an app that is served from elsewhere."""
        page = self._screen.page
        return not (page and page.in_app) or urlsplit(page.origin).hostname in (
            "localhost",
            "127.0.0.1",
            "::1",
        )

    def on(self, day: date) -> Played | None:
        """The copy that has got furthest."""
        item = day.isoformat()
        copies, found = [self._store.in_browser().get(item, "").encode(errors="replace")], []
        with contextlib.suppress(SaveError):
            copies += [self._store.on_disk(item)] if self._own_disk else []
        for copy in copies:
            with contextlib.suppress(SaveError):
                found.append(FORMAT.checked(Played, FORMAT.read(copy, item), item))
        return max(found, key=lambda each: (each.won is not None, len(each.actions)), default=None)

    def _days(self) -> dict[date, Played]:
        days = {}
        for item in {*self._store.in_browser(), *(self._store.ids_on_disk() if self._own_disk else ())}:
            with contextlib.suppress(ValueError):
                if played := self.on(day := date.fromisoformat(item)):
                    days[day] = played
        return days

    def _write(self, day: date, played: Played) -> None:
        keep = self._store.keep if self._own_disk else self._store.keep_in_browser
        keep(day.isoformat(), FORMAT.text(played.model_dump()))

    def keep(self, game: DreamDate) -> None:
        """Only the first finish counts, and only today's game, or yesterday's if it was begun on its day."""
        if game.day is None:
            return
        today, before = self.today, self.on(game.day)
        current = game.day == today or (before is not None and game.day == today - _DAY)
        if current and (before is None or before.won is None):
            won = bool(game.winners) if game.phase == "over" else None
            self._write(game.day, Played(id=game.id, won=won, actions=game.action_lines()))
        if self._tidied != today:
            self._tidied = today
            for day, played in self._days().items():
                if played.actions and day < today - _DAY:
                    self._write(day, played.model_copy(update={"actions": []}))

    def tally(self) -> Tally:
        results = {day: played.won for day, played in self._days().items() if played.won is not None}
        day, in_a_row = self.today if self.today in results else self.today - _DAY, 0
        while day in results:
            day, in_a_row = day - _DAY, in_a_row + 1
        return Tally(in_a_row, len(results), sum(results.values()))
