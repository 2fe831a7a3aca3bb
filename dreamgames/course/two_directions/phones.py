"""The card hunt, on a phone."""

from dataclasses import dataclass, replace

from dreamgames.classroom.lessons.spins import Space, row_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.two_directions.experiment import NOTICE, TURNS
from dreamgames.course.two_directions.hunt import BARS, WAYS, Hunt, on_three_maps, table_for
from dreamgames.engine import chance
from dreamgames.engine.board import Position
from dreamgames.games.dream_date.phone_pictures import board_picture
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion, all_done

_GOAL = (
    "Land on outings to win their cards. If you cannot win now, choose the better space for your next spin."
)
_CHART = "The chart shows how often your spins would win on three fixed maps."


@dataclass
class HuntOnPhone(Ask):
    task: PhoneTask
    count = TURNS

    def __post_init__(self) -> None:
        self._table, self._cells = table_for(self.task.lesson.rules), Space(self.task.lesson.rules).cells
        self._view = self._table.view(self._table.seats[0].name)

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        rules, spun, went = self.task.lesson.rules, turn.kept.get("spun", 0), turn.kept.get("went", [])
        spins = [self._cells[chance.draw(turn.seed, "spin", n, len(self._cells))] for n in range(spun + 1)]
        hunt = Hunt(rules, [each.steps for each in spins[:spun]], went)

        def choose(way: int) -> None:
            turn.count_answer(went=[*went, way])

        def spin() -> None:
            turn.kept["spun"] = spun + 1
            self.task.work(turn.phone).trials.append(row_of(spins[spun]))
            if not spins[spun].steps:
                choose(0)

        me = self._view.me
        view = replace(
            self._view,
            phase="move" if hunt.choosing else "spin",
            turn=me,
            players=(me,),
            spin=spins[spun - 1] if spun else None,
            positions={me: Position("ring", hunt.now.space)},
            hands={me: hunt.now.held},
        )
        board = board_picture(view, THEME, self._table.seats[:1], "Your piece on the board", ticks=True)
        news = blocks.prose(markup.note(f"{hunt.news} {hunt.score if spun else _GOAL}"), spoken=True)
        if hunt.over:
            table = on_three_maps(rules, self.task.work(turn.phone).trials)
            return [news, blocks.prose(markup.html_of(table)), all_done()]
        below = [board, blocks.prose(_CHART)] if spun else [board]
        if hunt.choosing:
            both = [block for words, picture in hunt.previews() for block in (words, *picture)]
            ways = blocks.buttons(f"{turn.at}:way", [*map(blocks.item, WAYS)], choose, "ways")
            return [news, blocks.prose(markup.html_of(both)), ways, *below]
        outlook = markup.html_of(["**Your next spin from here:**", hunt.outlook(hunt.now), BARS])
        return [news, blocks.prose(outlook), blocks.button(turn.at, "Spin", spin), *below]


STAGES = (PhoneStage(HuntOnPhone, notice=NOTICE),)
