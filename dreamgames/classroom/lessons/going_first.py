"""Lesson 8: sampling error, confidence intervals and sample size."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.spins import among
from dreamgames.classroom.lessons.writing import ask, choose, exercise, require, timings
from dreamgames.classroom.model import (
    Bars,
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
    Trial,
    Trials,
    WorkedStep,
)
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.render.numbers import decimal, percent
from dreamgames.wording import counted

PLACES = ("First", "Second", "Third", "Fourth")
STUDY, STUDIES, MANY = 10, 3, 100_000
FAIR = Fraction(1, 4)
LONGEST_MEAN = 150


def row_of(winners: Sequence[int], cards: Sequence[int]) -> Trial:
    """A bit for each winning place (from 1), whether the cards are known, then each place's cards."""
    return (sum(1 << (place - 1) for place in winners), int(bool(cards)), *(cards or (0, 0, 0, 0)))


def wins_in(trials: Trials) -> Floats:
    """[game, place], with a shared win split."""
    won = trials[:, :1] >> np.arange(4) & 1
    shares: Floats = won / won.sum(axis=1, keepdims=True)
    return shares


def margin(share: float, games: int) -> float:
    return 2 * math.sqrt(share * (1 - share) / games)


def build(rules: Rules) -> Lesson:
    turns = odds(rules).mean_turns()
    require(
        turns <= LONGEST_MEAN,
        f"a game averages {decimal(turns)} turns, and there is time for {LONGEST_MEAN}. "
        "Use fewer hours or more clocks.",
    )
    expected = odds(rules).expected_cards(4, "greedy")
    cards = [float(expected[place]) for place in (1, 2, 3, 4)]
    require(
        cards[0] - cards[3] >= 0.03,
        "going first makes next to no difference to the cards here, so there is no edge to measure.",
    )

    def games(count: int, seed: int) -> Trials:
        run = simulate(count, 4, "greedy", rules, seed, progress=False)
        winners = sum((run.sample("wins", place) > 0) << (place - 1) for place in (1, 2, 3, 4))
        hands = [run.sample("cards", place) for place in (1, 2, 3, 4)]
        return np.column_stack([winners, np.ones(count), *hands]).astype(np.int64)

    shares = wins_in(games(MANY, 8)).mean(axis=0).tolist()
    edge = round(100 * shares[0]) / 100 - 0.25
    require(
        edge >= 0.01,
        "the first player wins too close to a quarter of the games for a class to measure the gap.",
    )
    needed = math.ceil(4 * 0.25 * 0.75 / edge**2 - 1e-9)
    return Lesson(
        number=8,
        title=TITLES[8],
        rules=rules,
        hook=(
            "Your cousin has gone first three times tonight, and won twice. "
            "“It’s rigged,” says your brother. “It’s skill,” says your cousin. "
            "**Who is right, and how could you ever know?**",
            "With four equally good players, a fair game would give each place a quarter of the wins. "
            "The most cards at midnight wins.",
            "Opinion polls and medical trials face the same task: to spot a small real difference through a "
            "great deal of luck.",
        ),
        warm_up="Spin a few times. One lucky spin can win a card, and one card can win a game. "
        "These do not count.",
        prediction=Prediction(
            hunch="If going first gives an edge, about how many games would you need to be "
            "fairly sure of it?",
            options=("About 10", "About 50", "Hundreds", "Many thousands"),
            sound=frozenset({sum(needed > step for step in (25, 120, 2500))}),
            moral=f"It takes about {round(needed, -1):,} games before the margin of error is even as "
            "small as the edge.",
            prompt=f"A player ends with about {round(sum(cards) / 4)} cards. "
            "On average, how many more does the first player get than the fourth? "
            "Decimals are fine, and 0 means no edge.",
        ),
        activity=Briefing(
            title="Put the game on trial",
            instructions=(
                "Play one game against three bots, and watch who has had the most turns when "
                "midnight strikes.",
                f"Then run {STUDIES} studies of {STUDY} bot games each, and write the headline for each one.",
            ),
            goal=1 + STUDIES * STUDY,
            notice="Did your three headlines agree with each other? Did they agree with your neighbour’s? "
            "Every one of those studies used the same rules and the same bots.",
        ),
        experiment=Experiment(
            title="First player’s mean lead over the fourth",
            unit="cards",
            exact=cards[0] - cards[3],
            span=(-12, 12),
            trial="game",
            columns=("winners", "cards known", "first", "second", "third", "fourth"),
            possible=lambda row: (
                0 < row[0] < 16 and row[1] <= 1 and max(row[2:]) <= len(rules.gifts + rules.dates)
            ),
            simulate=games,
            score=lambda trials: among(trials[:, 2] - trials[:, 5], trials[:, 1] == 1),
            detail=Detail(
                title="Who wins (played and simulated)",
                x_label="Place in the turn order",
                y_label="Share of wins",
                unit="chance",
                categories=PLACES,
                measure=wins_in,
                exact=None,
                contrast=("If it were fair", (FAIR,) * 4),
            ),
            about="Four identical bots play, so any lasting gap is down to the turn order. "
            "The shaded band shows the margin of error. Watch how many games it takes to pull clear of zero.",
            from_pool=lambda pool: [row_of(game.winners, game.cards) for game in pool.games(4)],
            runs=(30, 1_000, 50_000),
        ),
        steps=_steps(rules, cards, shares, edge, needed),
        questions=_questions(),
        exit=ask(
            "exit",
            "In a random sample of 400 students, 55% want a later start to the day. "
            "What is the **lower end** of the 95% confidence interval for all students?",
            0.55 - margin(0.55, 400),
            hints=(
                "The standard error is √(0.55 × 0.45 ÷ 400).",
                "Go two standard errors down from 55%.",
            ),
            mistakes=(
                (
                    0.55 - margin(0.55, 400) / 2,
                    "That is one standard error down. A 95% interval takes two.",
                ),
                (margin(0.55, 400), "That is the margin. Take it away from 55%."),
                (0.55 + margin(0.55, 400), "That is the upper end."),
            ),
            solution=(Maths("55% − 2 × 2.5% = 50%"), "So the poll only just suggests a majority."),
            slack=0.002,
        ),
        takeaway="Every sample is off by some luck. Give a margin of error with every estimate, and remember "
        "that halving it takes four times the data.",
        exercises=_exercises(),
        notes=_notes(),
        reference=(
            Maths("standard error = √(p × (1 − p) ÷ n)"),
            Maths("margin of error = 2 standard errors"),
        ),
    )


def _steps(
    rules: Rules, cards: list[float], shares: list[float], edge: float, needed: int
) -> tuple[WorkedStep, ...]:
    luck = odds().guesser(STUDY, FAIR)
    extra = sum(float(chance) for turns, chance in odds(rules).length().items() if turns % 4)
    sizes = (STUDY, 100, 1_000, 10_000)
    return (
        WorkedStep(
            "What a fair game looks like",
            (
                "Suppose that the game is perfectly fair, and leave ties aside. "
                f"Here is how often the first player would win in a study of {STUDY} games.",
                Bars(
                    f"First player’s wins in {STUDY} fair games",
                    tuple((counted(k, "win"), float(luck[k]), percent(luck[k])) for k in range(8)),
                    frozenset(range(4, 8)),
                ),
                f"In {percent(luck.at_least(4))} of studies they win 40% or more, and in "
                f"{percent(luck.at_most(1))} they win 10% or less. Both make good headlines, and both are "
                "pure luck. The gap between a sample and the truth is **sampling error**.",
            ),
            ponder="How could you say, in one number, how far off a study is likely to be?",
        ),
        WorkedStep(
            "The size of the wobble",
            (
                "The **standard error** is a study’s typical distance from the truth. "
                "For a share p, measured in n games:",
                Maths("standard error = √(p × (1 − p) ÷ n)"),
                Maths(f"with {STUDY} games: √(0.25 × 0.75 ÷ {STUDY}) ≈ {percent(margin(0.25, STUDY) / 2)}"),
                "In all but tiny studies, the result lands within **two** standard errors of the truth about "
                "95 times in 100. That distance is the **margin of error**.",
            ),
            ponder="If the result is usually near the truth, what can you say about the truth, "
            "given the result?",
        ),
        WorkedStep(
            "An honest answer is a range",
            (
                "Reach out one margin on each side of your result, and you will usually catch the truth. "
                "That range is a **95% confidence interval**. Suppose that the first player wins 30% of the "
                "games in a study.",
                Grid(
                    "The same 30%, from studies of different sizes",
                    ("Games", "Margin", "Interval", "Could it be a fair 25%?"),
                    tuple(
                        (
                            f"{n:,}",
                            f"± {percent(margin(0.3, n))}",
                            f"{percent(0.3 - margin(0.3, n))} to {percent(0.3 + margin(0.3, n))}",
                            "Yes" if margin(0.3, n) > 0.05 else "No",
                        )
                        for n in sizes
                    ),
                ),
                "“Yes” does not show that the game is fair. It shows that the study was too small to tell.",
            ),
            ponder="The games went up 100 times, from 100 to 10,000. What happened to the margin?",
        ),
        WorkedStep(
            "How many games is enough?",
            (
                "It shrank only 10 times, because of the square root. Precision is expensive.",
                Bars(
                    f"Share of wins in {MANY:,} simulated games, each within about "
                    f"{percent(margin(0.25, MANY))}",
                    tuple(
                        (place, share, percent(share)) for place, share in zip(PLACES, shares, strict=True)
                    ),
                    frozenset({0}),
                ),
                f"A huge simulation shows a real edge: about {decimal(100 * edge)} percentage points "
                "above a fair 25%. "
                "To make the margin that small, turn the formula round.",
                Maths(f"n = 4 × 0.25 × 0.75 ÷ {decimal(edge)}² ≈ {needed:,} games"),
                "Even then, a study would spot the edge only about half the time. "
                "Three games with your cousin prove nothing.",
            ),
            ponder="The simulation shows that there is an edge. But where does it come from?",
        ),
        WorkedStep(
            "Why first is better",
            (
                "Midnight stops the game at once, even in the middle of a round. "
                f"In {percent(extra)} of games the first player has had one more turn than the fourth, and "
                "it is never the other way round.",
                "Nobody blocks anybody, so a computer can follow every path that one player might take, and "
                "find their expected cards **exactly**, with no sampling error at all.",
                Grid(
                    "Exact expected cards",
                    ("Place", *PLACES),
                    (("Cards", *(f"{each:.3f}" for each in cards)),),
                ),
                Maths(f"{cards[0]:.3f} − {cards[3]:.3f} ≈ {decimal(cards[0] - cards[3], 2)} cards"),
                "That is why the game spins to see who starts. The places are unequal, but everybody has the "
                "same chance of each.",
            ),
        ),
    )


def _questions() -> tuple[Question, ...]:
    error = margin(0.36, 100) / 2
    return (
        ask(
            "1",
            "In a study of 100 games, the first player wins 36. What is the **standard error** "
            "of that share?",
            error,
            hints=("Use p = 0.36 and n = 100.", "Work out p × (1 − p) ÷ n, then take the square root."),
            mistakes=(
                (error**2, "You have one step to go: the square root."),
                (2 * error, "That is the margin of error, which is two standard errors."),
                (error * 10, "Divide by the number of games before you take the root."),
                (error / 10, "The division by n goes inside the square root."),
            ),
            solution=(Maths("√(0.36 × 0.64 ÷ 100) = 0.048 = 4.8%"),),
        ),
        ask(
            "2",
            "For the same study, what is the **lower end** of the 95% confidence interval?",
            0.36 - 2 * error,
            hints=("The margin of error is two standard errors.", "Take the margin away from 36%."),
            mistakes=(
                (0.36 - error, "That is one standard error down. Go down two."),
                (0.36 + 2 * error, "That is the upper end."),
                (2 * error, "That is the margin. Take it away from the study’s result."),
            ),
            solution=(
                Maths("36% − 2 × 4.8% = 26.4%"),
                "A fair 25% lies just outside the interval, so this study is some evidence of an edge.",
            ),
            slack=0.0025,
        ),
        ask(
            "3",
            "A study of 200 games has a margin of error of 6 points. "
            "How many games would bring it down to 3 points?",
            800,
            "count",
            hints=(
                "The margin depends on the square root of the number of games.",
                "What must happen to n for its square root to double?",
            ),
            mistakes=(
                (400, "Doubling the games divides the margin by only √2, about 1.4."),
                (100, "Fewer games would make the margin wider."),
            ),
            solution=("Half the margin takes four times the games.", Maths("200 × 4 = 800")),
        ),
        ask(
            "4",
            "You expect a share near 50%, and want a margin of error of 2 points. "
            "How many games do you need?",
            2500,
            "number",
            hints=("Solve 2 × √(0.5 × 0.5 ÷ n) = 0.02.", "n = 4 × p × (1 − p) ÷ margin²."),
            mistakes=(
                (625, "That makes the standard error 2 points. The margin is twice the standard error."),
                (50, "The margin has to be squared."),
            ),
            solution=(Maths("4 × 0.5 × 0.5 ÷ 0.02² = 2,500"),),
            slack=100,
        ),
        ask(
            "5",
            "40 classes each run a correct study and report a 95% confidence interval. "
            "How many of the intervals should you expect to **miss** the truth?",
            2,
            "number",
            hints=("What share of 95% intervals miss?", "Take that share of 40."),
            mistakes=(
                (0, "A correct method still has bad luck. That is what the 95% is telling you."),
                (38, "That is how many should catch it."),
                (5, "5 is the percentage. How many classes is that?"),
            ),
            solution=(
                Maths("5% of 40 = 2"),
                "Those classes did nothing wrong, and cannot tell that it is them.",
            ),
        ),
        choose(
            "6",
            "After 20 games, Noor’s interval for the first player’s share runs from 10% to 50%. "
            "What should she report?",
            "Twenty games cannot tell us whether it is fair.",
            (
                "The game is fair, as 25% is in the interval.",
                "So is 45%, which would be very unfair. Finding no evidence is not the same as finding that "
                "there is no edge.",
            ),
            ("The game is unfair, as the middle is 30%.", "A fair game often gives 30% in twenty games."),
            (
                "The first player wins from 10% to 50% of the time, depending on the day.",
                "The true chance is one fixed number. The range shows how little she knows about it.",
            ),
            letters="CBAD",
            hints=("List some values inside her interval. Are they all fair? Are they all unfair?",),
            solution=(
                "Her interval holds both fair and very unfair values, so the honest report is that she "
                "needs more games.",
            ),
        ),
    )


def _exercises() -> tuple[Exercise, ...]:
    return (
        exercise(
            "A study of a fair game",
            intro="`dg.simulate` gives every figure with its margin of error. "
            "Here are two players on a short clock. Try 100 games, then 10,000, then a million.",
            example="""
                games = dg.simulate(100, players=2, strategy="random", rules=dg.Rules(hours=3))
                games.win_share
            """,
            task="Finish `fair_study`. It should play 20 games that the first of four players wins with a "
            "fair chance, and return the number that they win.",
            head="def fair_study():",
            solution="return sum(random.randint(1, 4) == 1 for _ in range(20))",
            blunder="return sum(random.randint(0, 4) == 1 for _ in range(20))",
            check=checks.Draws(
                dict(odds().guesser(20, FAIR).items()),
                "Each of the 20 games is won with chance 1/4.",
                [
                    (
                        dict(odds().guesser(20, Fraction(1, 5)).items()),
                        "It wins one game in five. `random.randint` includes both of its ends.",
                    )
                ],
            ),
        ),
        exercise(
            "Your own margin of error",
            intro="Run this a few times, and watch how slowly the wobble shrinks as the tosses grow.",
            example="""
                for tosses in (10, 1_000, 100_000):
                    print(tosses, sum(random.random() < 0.5 for _ in range(tosses)) / tosses)
            """,
            task="Finish `margin_of_error`. It should return two standard errors, as a share "
            "between 0 and 1. `** 0.5` is a square root.",
            head="def margin_of_error(wins, games):",
            solution="""
                share = wins / games
                return 2 * (share * (1 - share) / games) ** 0.5
            """,
            blunder="""
                share = wins / games
                return 2 * share * (1 - share) / games
            """,
            check=checks.computes(
                lambda wins, games: margin(wins / games, games),
                [(50, 100), (90, 400), (700, 1000)],
                "Turn the wins into a share first, and remember the square root.",
                slack=0.0025,
            ),
        ),
    )


def _notes() -> TeacherNotes:
    return TeacherNotes(
        idea="Sampling error; confidence intervals; sample size",
        misconception="A few games settle it.",
        aims=(
            "Expect samples to vary, and measure the variation with a standard error.",
            "Build and read a 95% confidence interval for a share.",
            "Choose a sample size for a wanted margin of error.",
        ),
        timings=timings(
            f"One game on the board, then {STUDIES} studies. Collect contradictory headlines on the board.",
            "Students need a calculator with a square root.",
        ),
        projector=(
            (2, "Tell the cousin’s story. Vote on how many games would settle it."),
            (3, f"Run {STUDIES} studies of {STUDY} games, and let the class write each headline."),
            (2, "Run the simulation, and shout when the band clears zero."),
            (3, "Show the table of intervals in step 3, and end on the closing chart."),
        ),
        discussion=(
            (
                "What if only the most exciting of our studies were published?",
                "Readers would believe in a huge edge. Small studies give the wildest results.",
            ),
            (
                "The edge is real. Does it matter?",
                "Significant is not the same as large. It matters in a league, and hardly at all "
                "in one evening.",
            ),
            (
                "How would you make the game fairer, and how would you check?",
                "Finish the round after midnight, for example, then simulate enough games.",
            ),
        ),
        paper=(
            "Groups of four play one whole game on the printed board, and record each place’s cards "
            "and the winner.",
            "Each group writes a headline from its own game. Then pool the class’s games, and work out the "
            "interval for the first player’s share.",
            "Compare its width with the simulated figures in the answer key.",
        ),
        sheet=("Players", "Turns", "Winner’s place", "First player’s cards", "Fourth player’s cards"),
        guesses=(0.0, 0.0, 0.5, 0.5, 1.0, 1.0, 2.0),
    )
