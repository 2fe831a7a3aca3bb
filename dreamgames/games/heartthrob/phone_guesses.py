"""A lesson's run of guesses, on a phone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dreamgames.content.catalogue import Catalogue
from dreamgames.engine import heartthrob
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.games.heartthrob import phone_pictures
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion, all_done
from dreamgames.rooms.blocks import Block


class Guess(NamedTuple):
    """`round` counts from 0. `candidates` are the three shown, or none when the choice was among labels."""

    round: int
    choice: int
    candidates: tuple[Candidate, ...]


@dataclass
class Guesses(Ask):
    """Round after round, each phone chooses among `labels`, or else among three dealt bandmates.

    `deliver` decides what the guess meant, and returns the words that the phone then shows.
    """

    question: str
    count: int = field()
    deliver: Callable[[str, Guess], str] = field()
    labels: Sequence[str] | None = None
    _catalogue: Catalogue = field(default_factory=lambda: Catalogue(THEME.name))

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        shown, candidates = [blocks.text(self.question)], tuple[Candidate, ...]()

        def accept(choice: int) -> None:
            turn.count_answer(words=self.deliver(turn.phone, Guess(turn.count, choice, candidates)))

        if turn.count:
            shown.append(blocks.text(f"Guess {turn.count}", turn.kept.get("words", ""), "turn"))
        if turn.count >= self.count:
            shown.append(all_done())
        elif self.labels:
            shown.append(blocks.buttons(turn.at, [*map(blocks.item, self.labels)], accept, "ways"))
        else:
            dealt = heartthrob.stands(turn.seed, self._catalogue.decks, turn.count + 1, 2)
            candidates = tuple(map(self._catalogue.describe, dealt))
            shown.append(phone_pictures.stands(THEME.name, candidates))
            shown.append(
                blocks.buttons(turn.at, [blocks.item(each.name) for each in candidates], accept, "ways")
            )
        return [*shown, blocks.progress(turn.count, self.count, f"{turn.count} of {self.count} guesses")]
