"""The card hunt: walk round the real ring, and choose each direction for this spin and for the next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Block, Drawing, Grid
from dreamgames.course.two_directions.experiment import TURNS, Map, maps_for
from dreamgames.course.two_directions.pictures import winning_moves
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import percent
from dreamgames.rooms.asks import THEME
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.wording import counted, listed

WAYS = ("Clockwise", "Counterclockwise")
BARS = (
    "Each bar is a move, and its number counts the outcomes. **Gold** bars win a new card. "
    "▸\N{NO-BREAK SPACE}is clockwise, and ◂\N{NO-BREAK SPACE}is counterclockwise."
)


class Foothold(NamedTuple):
    """A `space` of the ring, the outings `held`, the `cards` won in all, and the outing just `won`."""

    space: int = 0
    held: tuple[str, ...] = ()
    cards: int = 0
    won: str = ""


class Hunt:
    """`moves` are the spins so far, and `went` has an index into `WAYS` for each that has been walked."""

    def __init__(self, rules: Rules, moves: Sequence[int], went: Sequence[int]) -> None:
        self.rules, self.space = rules, Space(rules)
        self.moves, self.went = moves, went[: len(moves)]
        self.now = self.robot = Foothold()
        self._choices: list[tuple[Foothold, Foothold]] = []
        for steps, way in zip(moves, self.went, strict=False):
            ends = self.ends(self.now, steps)
            self.now = ends[way]
            self._choices.append((self.now, ends[1 - way]))
            self.robot = max(self.ends(self.robot, steps), key=lambda stand: stand.cards)

    @property
    def choosing(self) -> bool:
        return len(self.moves) > len(self.went)

    @property
    def over(self) -> bool:
        return len(self.went) >= TURNS

    def _new_at(self, space: int, held: Sequence[str]) -> str:
        kind = self.rules.ring[space % len(self.rules.ring)]
        return kind if kind in self.rules.dates and kind not in held else ""

    def ends(self, stand: Foothold, steps: int) -> list[Foothold]:
        """Where each direction leads. Once every card is won, they all come back."""
        found = []
        for space in (stand.space + steps, stand.space - steps):
            won = self._new_at(space, stand.held) if steps else ""
            held = (*stand.held, won) if won else stand.held
            held = () if len(held) == len(self.rules.dates) else held
            found.append(Foothold(space % len(self.rules.ring), held, stand.cards + bool(won), won))
        return found

    def map_from(self, stand: Foothold) -> Map:
        ahead, behind = (
            tuple(n for n in self.space.moves if n and self._new_at(stand.space + sign * n, stand.held))
            for sign in (1, -1)
        )
        return Map("This", ahead, behind)

    def winning(self, stand: Foothold) -> int:
        return self.map_from(stand).ways(self.space)[3]

    def outlook(self, stand: Foothold) -> Drawing:
        return winning_moves(self.map_from(stand), self.space)

    def previews(self) -> list[tuple[str, list[Block]]]:
        """Where each direction lands, and what the next spin could win from there."""
        shown: list[tuple[str, list[Block]]] = []
        for way, end in zip(WAYS, self.ends(self.now, self.moves[-1]), strict=True):
            lands = f"a new card, {end.won}" if end.won else "no new card"
            is_last = len(self.moves) == TURNS
            words = f"**{way}:** {lands}." if is_last else f"**{way}:** {lands}. Your next spin from there:"
            shown.append((words, [] if is_last else [self.outlook(end)]))
        return shown

    @property
    def score(self) -> str:
        return f"You have **{counted(self.now.cards, 'card')}**. The robot has {self.robot.cards}."

    @property
    def news(self) -> str:
        if self.choosing:
            return f"Spin {len(self.moves)} of {TURNS}: **move {self.moves[-1]}.** Which way is better?"
        if not self.moves:
            return "You start at the friend’s house. The robot gets your spins, but it never looks ahead."
        said = self._verdict() if self.moves[-1] else "**Move 0.** You stay where you are."
        if not self.over:
            return said
        lead = self.now.cards - self.robot.cards
        result = "You beat the robot!" if lead > 0 else "The robot wins." if lead else "It is a draw."
        judged = self._judged()
        return (
            f"{said} **{result}** Luck matters a lot in {TURNS} spins. "
            f"Your good choices: **{sum(judged)} of {len(judged)}**."
        )

    def _judged(self) -> list[bool]:
        """Whether the better way was taken, wherever there was one. A card now comes before the next spin."""
        worths = [
            [(end.cards, self.winning(end) if turn < TURNS else 0) for end in ends]
            for turn, ends in enumerate(self._choices, 1)
        ]
        return [taken > other for taken, other in worths if taken != other]

    def _verdict(self) -> str:
        here, other = self._choices[-1]
        if other.won and not here.won:
            return f"**You missed a card.** The other direction landed on {other.won}."
        if here.won and (self.over or not other.won):
            return f"**You win a card: {here.won}!**"
        if self.over:
            return "The last spin could not win a card."
        mine, theirs = self.winning(here), self.winning(other)
        verdict = (
            "Good choice."
            if mine > theirs
            else "The other way was better."
            if mine < theirs
            else "Both ways were equal."
        )
        chart = self.map_from(here)
        twice = [str(move) for move in chart.clockwise if move in chart.counterclockwise]
        return " ".join(
            (
                *([f"**You win a card: {here.won}!**"] if here.won else []),
                f"**{verdict}** Outcomes that win next: {mine} from here, {theirs} from the other space.",
                *(
                    [f"A move of {listed(twice, 'or')} wins both ways, but gives only one card."]
                    if twice
                    else []
                ),
            )
        )


def table_for(rules: Rules) -> DreamDate:
    """A game for its board alone."""
    return DreamDate(["Teal", "Pink"], rules=rules, first="Teal", theme=THEME.name)


def on_three_maps(rules: Rules, trials: Sequence[Trial]) -> list[Block]:
    """The student's own table, from which the closing chart takes “Your play”."""
    moves, rows, either = Counter(map(sum, trials)), [], 0
    for chart in maps_for(rules):
        either = sum(moves[n] for n in chart.moves)
        rows.append((chart.kind, *(", ".join(map(str, each)) for each in chart[1:]), str(either)))
    return [
        f"Suppose that you made the same {len(trials)} spins on three fixed maps.",
        Grid("Spaces to the outings", ("Map", "Clockwise", "Other way", "Your wins"), tuple(rows)),
        f"You made your prediction for the crowded map. There, **{either} of your {len(trials)} spins** win: "
        f"{percent(either / len(trials))}. The last chart shows this as “Your play”.",
    ]
