"""How fast a panel acts things out."""

from collections.abc import AsyncIterator
from functools import partial

from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.game_settings import SPEEDS, GameSettings
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import frames


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


class Pace:
    """While `skipping`, nothing takes any time."""

    def __init__(self, screen: Screen, settings: GameSettings) -> None:
        self._screen = screen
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

    async def wait(self, seconds: float) -> None:
        """Time to read or think, which reduced motion keeps."""
        async for _ in frames(lambda: seconds * self.factor):
            pass
