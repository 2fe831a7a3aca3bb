"""Keeps the phones at a game of Heartthrob in step with the big screen."""

from collections.abc import Mapping

from dreamgames.engine.heartthrob_view import view_of
from dreamgames.games.heartthrob import phone_screens
from dreamgames.games.heartthrob.phone_screens import TableOnPhone
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block
from dreamgames.rooms.table_play import GameOnPhones
from dreamgames.tabletop.heartthrob import Heartthrob


class HeartthrobOnPhones(GameOnPhones[Heartthrob, object]):
    """`kept` has, for each seat, the phone that last wrote its sheet and the round."""

    _round_shown, _picks_shown = "", 0

    def _moment(self, rounds_back: int = 0) -> str:
        return f"{self.game.id}:{self.game.state.game}:{self.game.round - rounds_back}"

    @property
    def _dealing(self) -> bool:
        return self._round_shown == self._moment(rounds_back=1)

    def catch_up(self) -> None:
        shown = self._moment(), self.game.revealed
        if shown != (self._round_shown, self._picks_shown):
            self._round_shown, self._picks_shown = shown
            self.room.refresh()

    def waiting_for(self) -> list[str]:
        return [] if self._dealing else self.game.people_to_choose

    def _seen_by(self, seat: int | None) -> TableOnPhone:
        game = self.game
        revealed = min(self._picks_shown, game.revealed) if self._round_shown == self._moment() else 0
        view = view_of(game.state, game.players, seat, revealed, game.catalogue.describe)
        badges = {each.name: blocks.badge(each) for each in game.seats}
        return TableOnPhone(view, self._moment(), game.words, badges, game.people_to_choose)

    def screen(self, phone: str, name: str) -> list[Block]:
        if self._dealing:
            return [blocks.text("Here come the cards", "Watch them being dealt on the big screen.", "hero")]
        if self.game.phase == "over":
            return self.result(name)
        seat = self.game.seat_of(name)
        seen = self._seen_by(seat)
        if seen.view.phase == "reveal":
            return phone_screens.reveal(seen, name)
        writer = f"{phone}:{seen.moment}"

        def submit(pick: int, guesses: Mapping[str, int]) -> None:
            self.game.submit(name, pick, guesses)
            self.kept[str(seat)] = writer

        return phone_screens.choosing(seen, submit, wrote_it=self.kept.get(str(seat)) == writer)

    def result(self, name: str) -> list[Block]:
        if self.game.phase != "over":
            return []
        return phone_screens.result(self._seen_by(None), name, self.game.result())


ON_PHONES = HeartthrobOnPhones
