"""Each phone plays whole games against Greedy, and then builds a bot."""

from dataclasses import dataclass
from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask, ask_games
from dreamgames.course.thinking_ahead.experiment import MATCH, MATCHES, duels, row_of, standing
from dreamgames.course.thinking_ahead.recipes import LABELS, MOST, Recipe
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done

_POINTS = (0, MOST // 2, MOST)
_NOTICE = f"Did you change your bot after a bad match? Can {MATCH} games show which bot is better?"
_HOW = (
    "Your bot gives points to both directions, and takes the one with more points. "
    "With points only for a card now, it is the same as Greedy."
)


@dataclass
class BotMatches(Ask):
    task: PhoneTask
    count = MATCHES

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        rules, work = self.task.lesson.rules, self.task.work(turn.phone)
        recipe, matches = turn.kept.get("recipe", [_POINTS[1], 0, 0]), turn.kept.get("matches", [])

        def give(place: int, choice: int) -> None:
            turn.kept["recipe"] = [*recipe[:place], _POINTS[choice], *recipe[place + 1 :]]

        def play() -> None:
            games = duels(rules, Recipe(*recipe).strategy(rules), MATCH, turn.seed % 2**32 + turn.count)
            work.trials.extend(map(tuple, games.tolist()))
            turn.count_answer(matches=[*matches, [*recipe, int(games[:, 2].sum())]])

        rows = [
            blocks.item(
                f"Match {n}",
                f"Now {now}, next {later}, close {near}",
                value=f"{halves / 2:g} of {MATCH}",
                share=halves / 2 / MATCH,
            )
            for n, (now, later, near, halves) in enumerate(matches, 1)
        ]
        record = (
            [
                blocks.listing("Games won (a shared win counts as half)", rows),
                blocks.prose(markup.html_of([standing(work.trials)]), spoken=True),
            ]
            if rows
            else []
        )
        if turn.count >= MATCHES:
            return [all_done(), *record]
        shown = [blocks.text(f"Your bot: match {turn.count + 1} of {MATCHES}", _HOW)]
        for place, label in enumerate(LABELS):
            choices = [blocks.item(str(points), on=points == recipe[place]) for points in _POINTS]
            shown.append(blocks.prose(markup.html_of([label])))
            shown.append(blocks.buttons(f"{turn.at}:{place}", choices, partial(give, place), "tabs", label))
        return [*shown, blocks.button(turn.at, f"Play {MATCH} games against Greedy", play), *record]


STAGES = (
    PhoneStage(partial(ask_games, rivals=1, row_of=row_of)),
    PhoneStage(BotMatches, "bot", "Build a bot", _NOTICE),
)
