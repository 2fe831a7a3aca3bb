"""A lesson's spins of the twin spinner, on a phone."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from dreamgames.engine import dream_date
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.games.dream_date import phone_pictures
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion, all_done
from dreamgames.rooms.blocks import Block
from dreamgames.wording import counted


@dataclass
class Spins(Ask):
    """Each phone spins `count` times from a seed of its own."""

    question: str
    rules: Rules
    count: int = field()
    deliver: Callable[[str, Spin], object] = field()

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        left, right = self.rules.spinners
        kept = (Spin(*faces) for faces in turn.kept.get("latest", ()))
        latest = [spin for spin in kept if spin.left in left and spin.right in right]

        def accept(spin: Spin) -> None:
            self.deliver(turn.phone, spin)
            turn.count_answer(latest=[spin, *latest[:5]])

        spinner = phone_pictures.spinner(self.rules, THEME, latest[0] if latest else (), turn.count)
        shown = [blocks.text(self.question), spinner, self._control(turn, accept)]
        said = [f"{spin.left} and {spin.right}".capitalize() for spin in latest]
        status = f"{turn.count} of {counted(self.count, 'spin')}"
        if not said:
            return [*shown, blocks.progress(turn.count, self.count, status)]
        return [
            *shown,
            blocks.progress(turn.count, self.count, f"{status}. Latest: {said[0]}"),
            blocks.listing("Your latest spins", [*map(blocks.item, said)], "chips"),
        ]

    def _control(self, turn: PhoneAtQuestion, accept: Callable[[Spin], None]) -> Block:
        if turn.count >= self.count:
            return all_done()
        state = replace(dream_date.new_game(self.rules, 2, turn.seed, 0), turns=turn.count)
        return blocks.button(turn.at, "Spin", lambda: accept(Spin(*dream_date.seeded_spin(state).faces)))
