"""How fast a panel acts things out, and the sounds that keep time with it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Literal

from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.game_settings import SPEEDS, GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import frames

# Each is made in static/bridge/sound.js.
Sound = Literal["spinner", "hops", "card", "chime", "midnight", "drum roll", "right guess", "fanfare"]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


class Pace:
    """While `skipping`, nothing takes any time."""

    def __init__(self, screen: Screen, settings: GameSettings) -> None:
        self._screen, self._settings = screen, settings
        self.speed = ButtonGroup(
            screen, "Speed", SPEEDS, settings.speed, partial(settings.set_trait, "speed")
        )
        settings.watch(lambda: self.speed.set(settings.speed), "speed")
        self._skipping = self._sounding = False
        settings.watch(self._hush, "sound", "speed")

    @property
    def skipping(self) -> bool:
        return self._skipping

    @skipping.setter
    def skipping(self, skipping: bool) -> None:
        self._skipping = skipping
        if skipping:
            self._hush()

    @property
    def factor(self) -> float:
        return 0 if self.skipping else self.speed.value

    @property
    def _keeps_still(self) -> bool:
        return bool(self._screen.page and self._screen.page.reduced_motion)

    def motion(self, seconds: float) -> AsyncIterator[float]:
        """The frames of a movement: only the last, for someone who has asked for reduced motion."""
        return self._frames(lambda: 0 if self._keeps_still else seconds * self.factor)

    async def _frames(self, seconds: Callable[[], float]) -> AsyncIterator[float]:
        try:
            async for progress in frames(seconds):
                yield progress
        except asyncio.CancelledError:
            self._hush()
            raise

    def sound(self, name: Sound, seconds: float = 0, count: int = 1) -> None:
        """Start the sound of a movement that takes `seconds` at normal speed, and has `count` beats."""
        if self._settings.sound and self.factor:
            if self._keeps_still and name in ("spinner", "hops"):
                seconds = min(seconds, 0.2)
            cue = {"name": name, "seconds": round(seconds * self.factor, 2), "count": count}
            self._screen.bridge.send({"sound": cue})
            self._sounding = True

    def _hush(self) -> None:
        if self._sounding:
            self._screen.bridge.send({"sound": None})
            self._sounding = False

    async def wait(self, seconds: float) -> None:
        """Time to read or think, which reduced motion keeps."""
        async for _ in self._frames(lambda: seconds * self.factor):
            pass
