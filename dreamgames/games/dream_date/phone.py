"""Keeps the phones at a game of Dream Date in step with the big screen."""

import asyncio

from dreamgames.games.dream_date import phone_screens
from dreamgames.games.dream_date.finale import verdict_beat
from dreamgames.games.dream_date.panel import DreamDatePanel
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block
from dreamgames.rooms.table_play import GameOnPhones
from dreamgames.tabletop.dream_date import DreamDate


class DreamDateOnPhones(GameOnPhones[DreamDate, DreamDatePanel]):
    _shown: int | None = None
    # While this runs, the big screen is counting the cards and the winner stays untold.
    _suspense: asyncio.TimerHandle | None = None

    def catch_up(self) -> None:
        if self._shown == self.panel.shown:
            if self.game.rules.together:
                # The meter has moved.
                self.room.refresh()
            return
        self._shown = self.panel.shown
        self._end_suspense()
        if self._at_the_end and (seconds := verdict_beat(self.game) * self.panel.pace.speed.value):
            self._suspense = self.room.loop.call_later(seconds, self._end_suspense)

    def _end_suspense(self) -> None:
        if self._suspense:
            self._suspense.cancel()
        self._suspense = None
        self.room.refresh()

    @property
    def _steps(self) -> int:
        played = len(self.game.steps)
        return played if self._shown is None else min(self._shown, played)

    @property
    def _at_the_end(self) -> bool:
        return self.game.state_after(self._steps).phase == "over"

    def waiting_for(self) -> list[str]:
        caught_up = self._steps == len(self.game.steps)
        return [self.game.turn] if caught_up and not self._at_the_end else []

    def screen(self, phone: str, name: str) -> list[Block]:
        if self._suspense:
            early = self.game.hour < self.game.rules.hours
            return [
                blocks.text(
                    "That is the last card!" if early else "Midnight!",
                    "The cards are being counted on the big screen.",
                    "hero",
                )
            ]
        seen = phone_screens.seen_by(self.game, name, self._steps)
        if self._at_the_end:
            return [phone_screens.result(seen, name), *phone_screens.table(seen)]
        turn = phone_screens.turn(seen, self.game.spin, self.game.move)
        return [*turn, *phone_screens.table(seen, self.panel.meter.reading)]

    def result(self, name: str) -> list[Block]:
        if self._suspense or not self._at_the_end:
            return []
        # The end looks the same from every seat.
        seen = phone_screens.seen_by(self.game, self.game.players[0], self._steps)
        return [phone_screens.result(seen, name), phone_screens.standings(seen, name)]


ON_PHONES = DreamDateOnPhones
