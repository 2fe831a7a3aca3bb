"""The gift shop, on a phone."""

from dataclasses import dataclass
from functools import partial

from dreamgames.classroom.lessons.spins import Space, row_of
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.classroom.student.props import describe_move
from dreamgames.course.gift.experiment import NOTICE, ROUNDS, SPINS
from dreamgames.engine import chance
from dreamgames.games.dream_date.phone_pictures import spinner
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion, all_done
from dreamgames.wording import counted

_ACROSS = 5


@dataclass
class GiftShopOnPhone(Ask):
    task: PhoneTask
    count = ROUNDS * SPINS

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        rules, gifts, moves = self.task.lesson.rules, turn.kept.get("gifts", []), turn.kept.get("moves", [])
        space, (played, into) = Space(rules), divmod(turn.count, SPINS)

        def luck(index: int) -> int:
            return chance.draw(turn.seed, "spin", index, space.size)

        def spin(all_the_rest: int) -> None:
            for _ in range(SPINS - into if all_the_rest else 1):
                cell = space.cells[luck(turn.count)]
                self.task.work(turn.phone).trials.append(row_of(cell))
                turn.count_answer(moves=[*turn.kept.get("moves", []), cell.steps])

        rounds = [
            blocks.item(
                f"Round {n + 1}, on space {gift}",
                value=counted(moves[n * SPINS :][:SPINS].count(gift), "point"),
            )
            for n, gift in enumerate(gifts)
        ]
        scores = [blocks.listing("Your rounds", rounds)] if rounds else []
        if played == ROUNDS:
            return [all_done(), *scores]
        if len(gifts) == played:
            spaces = [move for move in space.moves if move]
            rule = f"{SPINS} players will each spin once. You score a point for each who lands on your gift."

            def put(row: list[int], index: int) -> None:
                turn.kept["gifts"] = [*gifts, row[index]]

            rows = [spaces[n : n + _ACROSS] for n in range(0, len(spaces), _ACROSS)]
            choices = (
                blocks.buttons(
                    f"{turn.at}:{row[0]}", [blocks.item(str(n)) for n in row], partial(put, row), "ways"
                )
                for row in rows
            )
            return [
                blocks.text(f"Round {played + 1} of {ROUNDS}: put your gift on a space", rule),
                *choices,
                *scores,
            ]
        last = space.cells[luck(turn.count - 1)] if into else None
        words = f"Your gift is on space {gifts[-1]}."
        if last:
            result = "A point!" if last.steps == gifts[-1] else words
            words = f"{describe_move(last)} {result} Spin {into} of {SPINS}."
        return [
            spinner(rules, THEME, last or (), turn.count),
            blocks.prose(note(words), spoken=True),
            blocks.buttons(turn.at, [blocks.item("Spin"), blocks.item("Finish the round")], spin, "ways"),
            *scores,
        ]


STAGES = (PhoneStage(GiftShopOnPhone, notice=NOTICE),)
