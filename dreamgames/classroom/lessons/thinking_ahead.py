"""Lesson 9: expected value as a guide to decisions."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, exercise, require, timings
from dreamgames.classroom.model import (
    Bars,
    Branch,
    Briefing,
    Detail,
    Exercise,
    Experiment,
    Floats,
    Grid,
    Lesson,
    Maths,
    Prediction,
    Question,
    TeacherNotes,
    Tree,
    Trials,
    Verdict,
    WorkedStep,
)
from dreamgames.classroom.recipes import Recipe, winning_moves
from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.lab.exact.odds import odds
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.lab.simulation.tournament import tournament
from dreamgames.render.numbers import about, decimal, percent
from dreamgames.wording import counted, listed

MATCH, MATCHES, MANY = 10, 3, 40_000
LONGEST_MEAN = 150


class PlainSpace(NamedTuple):
    """A plain space: how far the one wanted outing is from it, and the cells that reach it next turn."""

    away: int
    moves: list[int]
    ways: int


def duels(rules: Rules, strategy: str | Strategy, count: int, seed: int) -> Trials:
    """Games against greedy, going first and second by turns: own cards, greedy's, and halves of a win."""
    rows = np.zeros((count, 3), np.int64)
    for place in (1, 2)[:count]:
        seats = [strategy, "greedy"][:: 3 - 2 * place]
        run = simulate(len(rows[place - 1 :: 2]), 2, seats, rules, 2 * seed + place, progress=False)
        columns = run.sample("cards", place), run.sample("cards", 3 - place), 2 * run.sample("wins", place)
        rows[place - 1 :: 2] = np.column_stack(columns)
    return rows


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


def build(rules: Rules) -> Lesson:
    turns, space = odds(rules).mean_turns(), Space(rules)
    require(
        turns <= LONGEST_MEAN,
        f"a game averages {decimal(turns)} turns, and there is time for {LONGEST_MEAN}. "
        "Use fewer hours or more clocks.",
    )
    require(len(rules.dates) >= 2, "it needs at least two kinds of outing on the ring.")
    cards = {
        name: sum(float(odds(rules).expected_cards(2, name)[place]) for place in (1, 2)) / 2
        for name in ("random", "greedy", "optimal")
    }
    lead = cards["optimal"] - cards["greedy"]
    require(
        lead >= 0.05,
        "thinking ahead gains next to nothing here. Try more hours, or a shorter path to the house.",
    )
    outcomes = _outcomes(duels(rules, "optimal", MANY, 9)).mean(axis=0).tolist()
    share = outcomes[0] + outcomes[1] / 2
    return Lesson(
        number=9,
        title=TITLES[9],
        rules=rules,
        hook=(
            "Meet **Greedy**. If one direction lands on a new card, Greedy takes it. "
            "Otherwise it tosses a coin. It has never had a thought about the future.",
            "Now meet **Optimal**, which has worked out every spin that could ever follow, and always makes "
            "the best possible choice. **How badly does Greedy lose?**",
            "Today you build a player of your own. You will also meet the hardest idea in the course: "
            "a good decision can turn out badly, and still have been good.",
        ),
        warm_up="Spin a few times. Which distances keep coming up? That will matter. These do not count.",
        prediction=Prediction(
            hunch="Optimal plays Greedy 100 times. About how many games does Optimal win? "
            "A shared win counts as half.",
            options=("About 50", "About 60", "About 75", "90 or more"),
            sound=frozenset({sum(share > edge for edge in (0.55, 0.675, 0.825))}),
            moral=f"In {MANY:,} simulated games, Optimal won {percent(share)}, with shared wins split.",
            prompt=f"Greedy averages about {decimal(cards['greedy'], 2)} cards in a two-player game. "
            "How many **more** does Optimal average? Decimals are fine.",
        ),
        activity=Briefing(
            title="Beat Greedy",
            instructions=(
                "Play Greedy once yourself. When neither direction wins a card, notice how you choose.",
                f"Then put your thinking into a bot. Set its three sliders, and send it into {MATCHES} "
                f"matches of {MATCH} games. You may change it between matches. "
                "Last, enter it in the tournament.",
            ),
            goal=1 + MATCH * MATCHES,
            notice=f"Did you change your bot after a bad match? Did the tournament agree with what {MATCH} "
            "games had told you?",
        ),
        experiment=Experiment(
            title="Mean lead over Greedy (simulation and exact: Optimal’s)",
            unit="cards",
            exact=lead,
            span=(-12, 12),
            trial="game",
            columns=("own cards", "greedy cards", "half wins"),
            possible=lambda row: max(row[:2]) <= len(rules.gifts + rules.dates) and row[2] <= 2,
            simulate=lambda count, seed: duels(rules, "optimal", count, seed),
            score=lambda trials: (trials[:, 0] - trials[:, 1]).astype(float),
            detail=Detail(
                title="Against Greedy (played and simulated)",
                x_label="",
                y_label="Share of games",
                unit="chance",
                categories=("Won", "Shared", "Lost"),
                measure=_outcomes,
                exact=None,
            ),
            about="Now Optimal itself plays Greedy, going first and second by turns. "
            "No strategy can average more cards, so this is the ceiling for your bot. "
            "See how long luck can hide even perfect play.",
            play_label="strategies",
            runs=(MATCH, 1_000, 50_000),
        ),
        steps=_steps(rules, space, cards, outcomes),
        questions=_questions(space),
        exit=ask(
            "exit",
            "On a quiz show you can keep 400 points, or gamble them on a question that you get right 3 "
            "times in 10. Right gives you 1,000 points and wrong leaves you 100. "
            "What is the expected value of the gamble?",
            370,
            "number",
            hints=(
                "Multiply each result by its chance.",
                "Being wrong has chance 0.7, and is still worth something.",
            ),
            mistakes=(
                (300, "You have left out the 100 points for being wrong."),
                (550, "The two results are not equally likely."),
                (1000, "That is the best result, not the average one."),
            ),
            solution=(
                Maths("0.3 × 1,000 + 0.7 × 100 = 370"),
                "That is less than 400. Somebody who gambles and wins was lucky, not right.",
            ),
        ),
        takeaway="Judge a decision by its expected value, on what could be known at the time. "
        "One result is mostly luck; a small edge shows only in the long run.",
        exercises=_exercises(rules),
        notes=_notes(rules),
        reference=(space.grid("The move that each pair of faces makes"),),
    )


def _outcomes(trials: Trials) -> Floats:
    outcomes: Floats = (trials[:, 2:] == np.array([2, 1, 0])).astype(float)
    return outcomes


def _steps(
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


def _questions(space: Space) -> tuple[Question, ...]:
    n, ranked = space.size, space.by_likelihood()
    require(len(ranked) >= 3, "it needs spinners that can give at least three different moves.")
    a, b = sorted(ranked[1:3])
    ways, lose = space.moving(a, b), 3 * 0.4**2 * 0.6 + 0.4**3
    working = Maths(f"{space.moves[a]}/{n} + {space.moves[b]}/{n} = {ways}/{n} {about(Fraction(ways, n))}")
    return (
        ask(
            "1",
            "A move would leave you with just two outings in reach: "
            f"{a} spaces clockwise and {b} counterclockwise. You have neither card yet. "
            "What is the chance of a card next turn?",
            Fraction(ways, n),
            hints=(
                f"Count the cells of the grid that show {a}, and those that show {b}.",
                "You choose the direction after the spin, so either move will do.",
            ),
            mistakes=(
                (Fraction(ways, 2 * n), "You choose the direction after you see the spin, so do not halve."),
                (Fraction(2, len(space.moves)), "The moves are not equally likely."),
            ),
            solution=(working,),
        ),
        ask(
            "2",
            "Clockwise wins a card now, and leaves a 0.1 chance of another next turn. "
            "Counterclockwise wins nothing now, but leaves a 0.6 chance. "
            "Over these two turns, how many **more** cards is clockwise worth?",
            Fraction(1, 2),
            "cards",
            hints=(
                "Each direction is worth the card now plus the expected card next turn.",
                "Work out both values, then subtract.",
            ),
            mistakes=(
                (Fraction(11, 10), "That is clockwise’s own value. Compare it with the other."),
                (Fraction(-1, 2), "Remember the card that clockwise wins straight away."),
                (Fraction(2, 5), "Clockwise has a chance next turn too."),
            ),
            solution=(
                Maths("(1 + 0.1) − (0 + 0.6) = 0.5"),
                "A sure card now usually beats a chance of one later. "
                "That is why Greedy is hard to beat by much.",
            ),
        ),
        ask(
            "3",
            "It is nearly midnight. There is a 0.4 chance that you get another turn. "
            "If you do, your chance of a card is 0.25. How many more cards do you expect?",
            Fraction(1, 10),
            "cards",
            hints=("You need the turn and then the card.", "Multiply along the path."),
            mistakes=(
                (Fraction(1, 4), "That supposes that you are sure of another turn."),
                (Fraction(13, 20), "You need both things, so multiply."),
            ),
            solution=(
                Maths("0.4 × 0.25 × 1 card = 0.1 cards"),
                "The nearer midnight is, the less a plan is worth.",
            ),
        ),
        ask(
            "4",
            "A better strategy wins each game with chance 0.6, with no ties. It plays three games. "
            "What is the chance that it **loses** at least two?",
            lose,
            hints=(
                "It can lose exactly two, in three different orders, or lose all three.",
                "One order has chance 0.4 × 0.4 × 0.6.",
            ),
            mistakes=(
                (3 * 0.4**2 * 0.6, "That is exactly two. Losing all three counts as well."),
                (1 - lose, "That is the chance that it wins the series."),
                (0.16, "That is losing the first two. There are other ways."),
                (0.4, "That is for one game."),
            ),
            solution=(
                Maths("3 × 0.4² × 0.6 + 0.4³ = 0.352"),
                "The worse player takes more than a third of these series.",
            ),
        ),
        ask(
            "5",
            "A habit gains you just 0.05 of a card each time you use it. "
            "You use it 8 times a game, for 50 games. How many extra cards do you expect?",
            20,
            "cards",
            hints=("Expected values add up.", "How many times do you use it in all?"),
            mistakes=(
                (Fraction(2, 5), "That is for one game."),
                (Fraction(5, 2), "You use it more than once a game."),
                (0, "You cannot win part of a card once, but small chances add up to whole cards."),
            ),
            solution=(Maths("0.05 × 8 × 50 = 20"),),
        ),
        choose(
            "6",
            "Kai chose a 10% chance of a card over a 40% chance, and got the card. "
            "Zoe chose the 40%, and missed. Nothing else differed. Who decided better?",
            "Zoe",
            ("Kai", "Kai got the better result. Would you copy his choice for the next hundred turns?"),
            ("Neither, as it is all luck", "Each result was luck. The chances were chosen."),
            letters="CBA",
            hints=("Picture each of them making the same choice 100 times.",),
            solution=(
                "Zoe’s choice wins about 40 cards in 100 tries, and Kai’s about 10. "
                "He was lucky, and she was right.",
            ),
        ),
    )


def _beats_greedy(rules: Rules) -> checks.Check:
    def check(function: Callable[..., Any]) -> Verdict:
        answered: list[object] = []

        def probe(view: Any) -> str:
            answered.append(function(view))
            return "clockwise"

        try:
            simulate(10, 2, probe, rules, 1, progress=False)
            if answered and all(each in (None, Ellipsis) for each in answered):
                return checks.UNWRITTEN
            result = tournament(
                {"yours": function, "greedy": "greedy"}, 10_000, rules=rules, seed=9, progress=False
            )
        except DreamGamesError as problem:
            return Verdict("wrong", str(problem))
        share = result.win_share["yours"]
        said = f"It won {percent(share)} of 10,000 simulated games, give or take {percent(share.margin)}."
        if share - 2 * share.margin > 0.5:
            return Verdict("right", f"{said} That beats Greedy by more than luck.")
        return Verdict(
            "wrong",
            f"{said} That is not clearly better than Greedy. Take a card when you can, and otherwise stop a "
            "likely spin away from one.",
        )

    return check


def _exercises(rules: Rules) -> tuple[Exercise, ...]:
    return (
        exercise(
            "Write a strategy",
            intro="A strategy is a function. It gets a `view` of the table, and returns a direction. "
            "Each of `view.options` has a `direction`, the `space` that it reaches, the `kind` of outing "
            "there and `new_card`. `dg.tournament` plays strategies against each other.",
            example="""
                def homebody(view):
                    return min(view.options, key=lambda option: option.space).direction


                dg.tournament([homebody, "random"], games=2_000, rules=lesson.rules)
            """,
            task="Finish `my_strategy` so that it beats Greedy. `view.missing` lists the outings that you "
            "still need, and `view.rules.ring[space]` names the outing on a space. "
            "Then enter it in a tournament with Optimal and your friends’ strategies.",
            head="def my_strategy(view):",
            solution="""
                ring = view.rules.ring
                left, right = view.rules.spinners
                moves = [sum(face for face in (a, b) if face != "clock") for a in left for b in right]

                def value(option):
                    wanted = set(view.missing) - {option.kind}
                    good = {(at - option.space) % len(ring) for at, kind in enumerate(ring) if kind in wanted}
                    hits = sum(move in good or len(ring) - move in good for move in moves)
                    return option.new_card + hits / len(moves)

                return max(view.options, key=value).direction
            """,
            blunder='return "clockwise"',
            check=_beats_greedy(rules),
        ),
    )


def _notes(rules: Rules) -> TeacherNotes:
    def sample(seed: int) -> Trials:
        strategy = Recipe(8, 6, 2).strategy(rules) if seed % 3 else "greedy"
        return duels(rules, strategy, 1 + MATCH * MATCHES, seed)

    return TeacherNotes(
        idea="Expected value; building a strategy and entering it in a tournament",
        misconception="A good result means a good decision.",
        aims=(
            "Compare choices by their expected values, with a decision tree.",
            "Keep the quality of a decision apart from the luck of its result.",
            "Design a strategy, and test it on enough games to trust the result.",
        ),
        timings=timings(
            "One game against Greedy, then the sliders. Keep a board of the best tournament scores.",
            "Take a vote on the choice in step 1 before anybody opens it.",
        ),
        projector=(
            (2, "Introduce Greedy and Optimal. Vote on how many games in 100 Optimal wins."),
            (
                3,
                f"Let the class set the sliders. Play two matches of {MATCH} with the same bot, then "
                "the tournament.",
            ),
            (2, "Run the simulation of Optimal against Greedy."),
            (3, "Work through the choice in steps 1 and 2, and end on the closing chart."),
        ),
        discussion=(
            (
                "Who changed a good bot because of one bad match?",
                "That is outcome bias, and ten games are a very small sample.",
            ),
            (
                "When might you not choose the highest expected value?",
                "When one loss would be ruinous, as with insurance, or when only a long shot can "
                "still win the game.",
            ),
            (
                "Think of a good decision of yours that turned out badly. Would you make it again?",
                "Listen for what was known at the time, as against what was learnt later.",
            ),
        ),
        paper=(
            "Each pair writes a strategy as two or three rules that anybody could follow.",
            "One student follows it on the printed board while the other plays Greedy, with a coin. "
            "They record both players’ cards, then swap who goes first.",
            "Pool the class’s leads over Greedy, and compare their mean with Optimal’s exact lead.",
        ),
        sheet=("Our cards", "Greedy’s cards", "Who won"),
        guesses=(0.5, 1.0, 1.0, 2.0, 2.0, 3.0, 1.5),
        sample=sample,
    )
