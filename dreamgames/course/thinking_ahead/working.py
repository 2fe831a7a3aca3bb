"""The worked mathematics."""

from typing import NamedTuple

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Bars, Branch, Grid, Maths, Tree, WorkedStep
from dreamgames.course.thinking_ahead.experiment import MANY, MATCH
from dreamgames.course.thinking_ahead.recipes import winning_moves
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import decimal, percent
from dreamgames.wording import counted, listed


class PlainSpace(NamedTuple):
    """A plain space: how far the one wanted outing is from it, and the cells that reach it next turn."""

    away: int
    moves: list[int]
    ways: int


def _dilemma(rules: Rules, space: Space) -> tuple[str, int, PlainSpace, PlainSpace]:
    """The last outing wanted, a move, and its two ends, of which the farther is best by the most."""
    size, found = len(rules.ring), []
    for kind in rules.dates:
        places = [at for at, each in enumerate(rules.ring) if each == kind]
        stops = []
        for at in range(size):
            moves = winning_moves(rules.ring, at, {kind}, space.moves)
            away = min(min((at - each) % size, (each - at) % size) for each in places)
            stops.append(PlainSpace(away, moves, space.moving(*moves)))
        for at in range(size):
            for move in space.by_likelihood():
                near, far = sorted((stops[(at + move) % size], stops[(at - move) % size]))
                if 0 < near.away < far.away and far.ways > near.ways:
                    found.append((far.ways - near.ways, near.ways, -move, kind, near, far))
    require(found, "it needs a ring on which the nearer of two spaces is sometimes the worse one.")
    _, _, move, kind, near, far = max(found, key=lambda each: (each[1] > 0, *each[:3]))
    return kind, -move, near, far


def worked_steps(
    rules: Rules, space: Space, cards: dict[str, float], outcomes: list[float]
) -> tuple[WorkedStep, ...]:
    kind, move, near, far = _dilemma(rules, space)
    n = space.size

    def option(name: str, stop: PlainSpace) -> Branch:
        ends = (Branch(f"{stop.ways}/{n}", "1 card", marked=True), Branch(f"{n - stop.ways}/{n}", "0 cards"))
        return Branch(name, f"{stop.away} away", ends)

    def needs(stop: PlainSpace) -> str:
        return listed([str(each) for each in stop.moves], "or") or "none will do"

    return (
        WorkedStep(
            "A choice that looks like nothing",
            (
                f"You need just one more outing: {kind}. You spin a {move}, and neither direction lands on "
                f"it. One way leaves you **{counted(near.away, 'space')}** from it. "
                f"The other leaves you **{far.away}** away.",
                "Greedy shrugs and tosses a coin. It is tempting to go for the nearer space. "
                "But you must land exactly, so what matters is the spin that you will need next.",
                Grid(
                    "Next turn",
                    ("Stop", "Move needed", f"Cells out of {n}"),
                    tuple((f"{stop.away} away", needs(stop), str(stop.ways)) for stop in (near, far)),
                ),
            ),
            ponder="How would you put a number on what each choice is worth?",
        ),
        WorkedStep(
            "Give each choice a value",
            (
                "In a **decision tree**, you choose the first branch and chance chooses the second. "
                "Each choice is worth its **expected value**: every result times its chance, added up.",
                Tree("Looking one turn ahead", "You choose", (option("near", near), option("far", far))),
                Maths(f"near: 1 × {near.ways}/{n} ≈ {decimal(near.ways / n, 2)} cards"),
                Maths(f"far: 1 × {far.ways}/{n} ≈ {decimal(far.ways / n, 2)} cards"),
                "For next turn, the farther space is better. Don’t get close; get a **likely spin** away.",
            ),
            ponder=f"You stop {far.away} away, and miss. Was it the wrong choice?",
        ),
        WorkedStep(
            "Good decision, bad result",
            (
                f"No. The better choice misses {percent(1 - far.ways / n)} of the time. "
                "The quality of a decision and the luck of its result are two separate things.",
                Grid(
                    "Four things that can happen",
                    ("", "Good result", "Bad result"),
                    (("Good decision", "Earned", "Unlucky"), ("Bad decision", "Lucky", "Earned")),
                    (("where results teach the wrong lesson", frozenset({(0, 1), (1, 0)})),),
                ),
                "Judging a choice only by how it turned out is called **outcome bias**. Ask instead: "
                "with what I knew then, would I do it again?",
            ),
            ponder="We looked one turn ahead. How could anybody look all the way to midnight?",
        ),
        WorkedStep(
            "Think backwards",
            (
                "Start at the end. At midnight there is nothing more to win, so every position is worth 0 "
                "more cards. Just before it, a position is worth the better of its two choices, averaged "
                "over the spins. Keep stepping back.",
                Maths("value of a move = card now + expected value of where it leaves you"),
                "Optimal does this for every space, hour and hand of cards. "
                "The same method gives exact figures for the other players too.",
                Bars(
                    "Exact expected cards, in a two-player game",
                    tuple((name.capitalize(), value, f"{value:.2f}") for name, value in cards.items()),
                    frozenset({2}),
                ),
                Maths(
                    f"{cards['optimal']:.3f} − {cards['greedy']:.3f} ≈ "
                    f"{decimal(cards['optimal'] - cards['greedy'], 2)} cards"
                ),
            ),
            ponder="What is that much of a card worth, in games won?",
        ),
        WorkedStep(
            "A small edge, many times",
            (
                Bars(
                    f"Optimal against Greedy, in {MANY:,} simulated games",
                    tuple(
                        (name, share, percent(share))
                        for name, share in zip(("Won", "Shared", "Lost"), outcomes, strict=True)
                    ),
                    frozenset({0}),
                ),
                f"Optimal still loses {percent(outcomes[2])} of its games to a player that never plans. "
                f"One game, or even {MATCH}, says little about who chose better.",
                "But luck averages out and an edge does not. So thinking ahead pays, a little at a time, for "
                "those who keep making the good decision after it has gone badly.",
            ),
        ),
    )
