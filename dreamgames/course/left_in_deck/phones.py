"""Each phone plays turn or stop against the robot."""

from dataclasses import dataclass

from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.left_in_deck.decks import WANTED
from dreamgames.course.left_in_deck.game import (
    NOTICE,
    PILE,
    ROUNDS,
    after_stopping,
    after_turning,
    piles_for,
    signed,
)
from dreamgames.course.left_in_deck.pile_picture import pile_picture
from dreamgames.render.prose import plain
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done

_CHOICES = ("Turn a card", "Stop")


@dataclass
class PileRounds(Ask):
    task: PhoneTask
    count = ROUNDS

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        piles = piles_for(f"{turn.seed}:{turn.key}")
        stops, turned = turn.kept.get("stops", []), turn.kept.get("turned", 0)
        result = []
        if stops and not turned:
            result.append(blocks.text(f"Round {len(stops)}", plain(after_stopping(piles, stops)), "turn"))
        if len(stops) >= ROUNDS:
            return [*result, all_done()]
        pile = piles[len(stops)]

        def accept(choice: int) -> None:
            stopping = _CHOICES[choice] == "Stop"
            turn.kept["turned"] = turned if stopping else turned + 1
            if stopping or turn.kept["turned"] == PILE:
                self.task.work(turn.phone).trials.append(pile.row)
                turn.count_answer(stops=[*stops, turn.kept["turned"]], turned=0)

        good, bad = pile.left(turned)
        rule = f"A {WANTED} card wins 1 point. Any other card loses 1 point. A robot plays the same pile."
        left = f"Still face down: {good} {WANTED}, {bad} not {WANTED}."
        words = f"{plain(after_turning(pile, turned))} {left if turned else rule}"
        cards = [
            blocks.item(", ".join(card.tags).capitalize(), card.text, value=signed(1 if wanted else -1))
            for card, wanted in zip(pile.cards[:turned], pile.wanted, strict=False)
        ]
        return [
            blocks.text(f"Round {len(stops) + 1} of {ROUNDS}", words),
            blocks.prose(markup.html_of([pile_picture(pile, turned)])),
            blocks.buttons(f"{turn.at}:{turned}", [*map(blocks.item, _CHOICES)], accept, "ways"),
            *([blocks.listing("Your cards", cards)] if cards else result),
        ]


STAGES = (PhoneStage(PileRounds, notice=NOTICE),)
