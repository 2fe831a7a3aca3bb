"""The worked mathematics."""

import math
from typing import NamedTuple

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import margin, require
from dreamgames.classroom.questions.model import Bars, Branch, Grid, Maths, Tree
from dreamgames.course.thinking_ahead.experiment import MANY, MATCH, ONE_TURN_GAMES, ONE_TURN_WINS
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


def _short_match() -> WorkedStep:
    wins, loses = 0.7, 0.3
    orders = ("LLW", "LWL", "WLL", "LLL")
    paths = [[wins if game == "W" else loses for game in order] for order in orders]
    two, three = math.prod(paths[0]), math.prod(paths[-1])
    rows = tuple(
        (" ".join(order), " × ".join(map(str, path)), decimal(math.prod(path)))
        for order, path in zip(orders, paths, strict=True)
    )
    return WorkedStep(
        "A short match can mislead",
        (
            f"Imagine a very good bot. It wins (W) each game with probability {wins}, and loses (L) the "
            "others. "
            "It plays three independent games. List the ways to lose at least two.",
            Grid("Four ways to lose the match", ("Games", "Multiply", "Probability"), rows),
            Maths(f"3 × {decimal(two)} + {decimal(three)} = {decimal(3 * two + three)}"),
            f"So the better bot loses {percent(3 * two + three)} of these matches. Three games, or even "
            f"{MATCH}, "
            "tell you little about which strategy is better.",
        ),
    )


def worked_steps(
    rules: Rules, space: Space, cards: dict[str, float], outcomes: list[float]
) -> tuple[WorkedStep, ...]:
    kind, move, near, far = _dilemma(rules, space)
    n, lead = space.size, cards["optimal"] - cards["greedy"]

    def option(name: str, stop: PlainSpace) -> Branch:
        ends = (Branch(f"{stop.ways}/{n}", "1 card", marked=True), Branch(f"{n - stop.ways}/{n}", "0 cards"))
        return Branch(name, f"{stop.away} away", ends)

    def needs(stop: PlainSpace) -> str:
        return listed([str(each) for each in stop.moves], "or") or "no move reaches it"

    return (
        WorkedStep(
            "A choice with no card now",
            (
                f"You need one more outing: {kind}. Your move is {move}, and neither direction lands on "
                f"it. One direction stops **{counted(near.away, 'space')}** from it. "
                f"The other stops **{counted(far.away, 'space')}** from it.",
                "Greedy tosses a coin. Many people choose the nearer space. "
                "But you must land exactly on the outing. So what matters is the probability of the "
                "move that you need next.",
                Grid(
                    "Next turn",
                    ("Stop", "Move needed", f"Outcomes out of {n}"),
                    tuple((f"{stop.away} away", needs(stop), str(stop.ways)) for stop in (near, far)),
                ),
            ),
            ponder="How could you calculate which choice is better?",
            ponder_answer="For each space, find the probability of landing on the outing next turn. Compare "
            "them.",
        ),
        WorkedStep(
            "Give each choice a value",
            (
                "In this **decision tree**, you choose the first branch, and the spinners choose the "
                "second. Compare the choices by their **expected values**: multiply each result by its "
                "probability, then add.",
                Tree("Looking one turn ahead", "You choose", (option("near", near), option("far", far))),
                Maths(
                    f"near: 1 × {near.ways}/{n} + 0 × {n - near.ways}/{n} ≈ {decimal(near.ways / n, 2)} cards"
                ),
                Maths(f"far: 1 × {far.ways}/{n} + 0 × {n - far.ways}/{n} ≈ {decimal(far.ways / n, 2)} cards"),
                "For next turn, the farther space is better. Choose the space from which you need a "
                "**likely move**.",
            ),
            ponder=f"You stop {counted(far.away, 'space')} away, and do not get the card. "
            "Was it the wrong choice?",
            ponder_answer="No. It had the higher expected value. A good choice can still have a bad result.",
        ),
        WorkedStep(
            "Good decision, bad result",
            (
                f"No. Even the better choice gets no card with probability {percent(1 - far.ways / n)}. "
                "A good decision and a good result are different things.",
                Grid(
                    "Four things that can happen",
                    ("", "Good result", "Bad result"),
                    (("Good decision", "Deserved", "Unlucky"), ("Bad decision", "Lucky", "Deserved")),
                    (("the result gives the wrong idea about the decision", frozenset({(0, 1), (1, 0)})),),
                ),
                "Judging a decision only by its result is called **outcome bias**. "
                "Ask a better question: was it the best choice, with what I knew then?",
            ),
            ponder="We looked one turn ahead. How could anybody look all the way to midnight?",
            ponder_answer="Start at midnight, where nothing is left to win. Then work backwards, one turn "
            "at a time.",
        ),
        WorkedStep(
            "Think backwards",
            (
                "Start at the end. At midnight you can win no more cards, so every position has the "
                "value 0. Now go back one turn. For each possible spin, take the better direction. "
                "The mean of those values is the value of the position. "
                "Then go back another turn, and repeat.",
                Maths("value of a move = card now + expected value of the new position"),
                "Near midnight, the next turn may not come. Then multiply its value by the probability that "
                "it comes. Optimal does all this for every space, hour and set of cards.",
                Bars(
                    "Exact expected cards, in a two-player game",
                    tuple((name.capitalize(), value, f"{value:.2f}") for name, value in cards.items()),
                    frozenset({2}),
                ),
                Maths(
                    f"Optimal’s lead: {cards['optimal']:.3f} − {cards['greedy']:.3f} ≈ "
                    f"{decimal(cards['optimal'] - cards['greedy'], 2)} cards"
                ),
            ),
            ponder="How many more games does that difference win?",
            ponder_answer="Only a few more than half. The difference is small, so luck still decides many "
            "games.",
        ),
        WorkedStep(
            "A small advantage, many times",
            (
                Bars(
                    f"Optimal against Greedy, in {MANY:,} simulated games",
                    tuple(
                        (name, share, percent(share))
                        for name, share in zip(("Won", "Shared", "Lost"), outcomes, strict=True)
                    ),
                    frozenset({0}),
                ),
                f"Optimal still loses {percent(outcomes[2])} of its games to a bot that never plans.",
                "But **expected values add up**. In many games, luck matters less and the advantage stays. "
                "Here is Optimal’s expected lead in 100 games:",
                Maths(f"{decimal(lead, 2)} × 100 ≈ {decimal(100 * lead, 2)} cards"),
            ),
            ponder="A better bot plays only three games. How could it lose the match?",
            ponder_answer="By bad luck, it can lose two of the games, in three different orders, or lose "
            "all three.",
        ),
        _short_match(),
        WorkedStep(
            "One turn ahead is nearly enough",
            (
                "A simple bot adds the card now and the probability of a card next turn. "
                "You can build it: give equal points for those two things, and 0 for stopping close.",
                Grid(
                    f"With the classic rules, in {ONE_TURN_GAMES:,} simulated games against each bot",
                    ("Against", "Games won", "Margin of error"),
                    tuple(
                        (rival.capitalize(), percent(won), f"± {percent(margin(won, ONE_TURN_GAMES), 1)}")
                        for rival, won in ONE_TURN_WINS.items()
                    ),
                ),
                "It wins almost half of its games against Optimal. So, with the classic rules, looking one "
                "turn ahead gives nearly all of the gain. With other rules, use the tournament to find out.",
            ),
            extension=True,
        ),
    )
