"""How fast a panel acts things out."""

from collections.abc import AsyncIterator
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
        self.skipping = False

    @property
    def factor(self) -> float:
        return 0 if self.skipping else self.speed.value

    def motion(self, seconds: float) -> AsyncIterator[float]:
        """The frames of a movement: only the last, for someone who has asked for reduced motion."""
        page = self._screen.page
        return frames(lambda: 0 if page and page.reduced_motion else seconds * self.factor)

    def sound(self, name: Sound, seconds: float = 0, count: int = 1) -> None:
        """Start the sound of a movement that takes `seconds` at normal speed, and has `count` beats."""
        if self._settings.sound and self.factor:
            cue = {"name": name, "seconds": round(seconds * self.factor, 2), "count": count}
            self._screen.bridge.send({"sound": cue})

    async def wait(self, seconds: float) -> None:
        """Time to read or think, which reduced motion keeps."""
        async for _ in frames(lambda: seconds * self.factor):
            pass
