"""The challenge: place several gifts, and race a robot to have them all collected."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import seconds
from dreamgames.classroom.student.session import StudentSession
from dreamgames.content import pictures
from dreamgames.course.gift.experiment import GIFTS
from dreamgames.render import svg
from dreamgames.render.html import Markup, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.widgets.tasks import frames
from dreamgames.wording import counted

GIFT = svg.image(svg.document(44, 44, svg.placed(pictures.emblem("candy"), 22, 22)), "gift")
_PLANS = (
    "Robot 1 chooses its spaces at random.",
    "Robot 2 puts every gift on one space: your tallest pile.",
    "Robot 3 copies the shape of your piles.",
)


class GiftsLeft(NamedTuple):
    """The gifts that are left after a spin."""

    move: int | None
    yours: Counter[int]
    robots: Counter[int]


class GiftRace(Activity):
    """It keeps the student's gifts, and as `race` the races run, the robots beaten and the latest robot."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen, self._spaces = self.screen, sorted(Space(self.lesson.rules).by_likelihood())
        adders = (
            screen.button(
                str(space), partial(self._add, space), "repeat", name=f"Add a gift to space {space}"
            )
            for space in self._spaces
        )
        self._adding = kit.row(*adders, css="choice spaces")
        self._go = screen.button("Start the race", self._run, "primary next")
        self._clear = screen.button("Place my gifts again", self._take_back, "small")
        self._path = kit.markup()
        rules = (
            f"Put {GIFTS} gifts on the path. You may put several on one space. Each spin collects one of "
            "your gifts and one of the robot’s from the space where it lands. The first with no gifts wins."
        )
        self.lay_out(
            [self.status, self._adding, self._go, self._clear], [kit.markup(tag("p", rules)), self._path]
        )

    @property
    def _score(self) -> list[int]:
        return self.kept("race") or [0, 0, 0]

    @property
    def done(self) -> bool:
        return self._score[1] >= len(_PLANS)

    @property
    def _next_robot(self) -> int:
        return min(self._score[1], len(_PLANS) - 1)

    def _add(self, space: int) -> None:
        if len(self.kept("stock")) < GIFTS:
            self.kept("stock").append(space)
            self.commit()

    def _take_back(self) -> None:
        self.kept("stock").clear()
        self.kept("raced").clear()
        self.commit()

    def _robot_gifts(self, robot: int, race: int) -> Counter[int]:
        """Robots know only what the student has seen, so they give no answer away."""
        if robot == 0:
            draws = (self.student.draw(f"robot {race}", n, len(self._spaces)) for n in range(GIFTS))
            return Counter(self._spaces[draw] for draw in draws)
        landings = sorted(sum(row) for row in self.work.trials if sum(row)) or self._spaces
        if robot == 1:
            return Counter({Counter(landings).most_common(1)[0][0]: GIFTS})
        return Counter(landings[(2 * n + 1) * len(landings) // (2 * GIFTS)] for n in range(GIFTS))

    def _moments(self, robot: int, race: int) -> list[GiftsLeft]:
        moments = [GiftsLeft(None, Counter(self.kept("stock")), self._robot_gifts(robot, race))]
        while (last := moments[-1]).yours and last.robots:
            move = self.student.spin(f"race {race}", len(moments)).steps
            moments.append(GiftsLeft(move, last.yours - Counter([move]), last.robots - Counter([move])))
        return moments

    def _run(self) -> None:
        if len(self.kept("stock")) < GIFTS:
            return
        races, beaten, _ = self._score
        robot = self._next_robot
        moments = self._moments(robot, races)
        # The robot has gifts left only if the student finished first.
        self.kept("race")[:] = [races + 1, beaten + bool(moments[-1].robots), robot]
        self.kept("raced")[:] = [1]

        async def race() -> None:
            async for progress in frames(seconds(self.screen, min(6, 0.3 * len(moments)))):
                self._path.value = self._picture(moments[: 1 + round(progress * (len(moments) - 1))])

        self.commit(race)

    def _picture(self, moments: Sequence[GiftsLeft]) -> Markup:
        move, yours, robots = moments[-1]
        rows = [
            [name, *(GIFT * gifts[space] for space in self._spaces)]
            for name, gifts in (("You", yours), ("Robot", robots))
        ]
        header = ["Space", *(tag("mark", space) if space == move else space for space in self._spaces)]
        latest = "" if move is None else tag("p", f"Spin {len(moments) - 1}: move {move}.")
        return tag("div", kit.table(Table(header, rows), "Gifts left"), latest, css="dg-race")

    def _show(self) -> str:
        stock, (races, beaten, robot) = self.kept("stock"), self._score
        kit.show(self._adding, len(stock) < GIFTS)
        kit.show(self._go, len(stock) >= GIFTS)
        kit.show(self._clear, bool(stock))
        plan = _PLANS[self._next_robot]
        if not self.kept("raced"):
            self._path.value = self._picture([GiftsLeft(None, Counter(stock), Counter())])
            to_place = GIFTS - len(stock)
            task = (
                f"Choose spaces for **{counted(to_place, 'more gift')}**." if to_place else "You are ready."
            )
            return f"{plan} {task}"
        moments = self._moments(robot, races - 1)
        self._path.value = self._picture(moments)
        end = moments[-1]
        result = "You win" if end.robots else f"Robot {robot + 1} wins" if end.yours else "It is a draw"
        said = f"**{result}**, after {counted(len(moments) - 1, 'spin')}."
        if self.done:
            return f"{said} You have beaten all three robots! You won {beaten} of {races} races."
        return f"{said} Next race: {plan}"
