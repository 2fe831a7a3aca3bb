"""The story, the prediction and the briefing, with the other parts put together."""

import math

from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Briefing, Lesson, Maths, Prediction
from dreamgames.course.going_first import NUMBER, TITLE
from dreamgames.course.going_first.exercises import exercises_for
from dreamgames.course.going_first.experiment import MANY, STUDIES, STUDY, bot_games, experiment_for, wins_in
from dreamgames.course.going_first.notes import STANDARDS, teacher_notes
from dreamgames.course.going_first.questions import exit_question, questions_for
from dreamgames.course.going_first.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.render.numbers import decimal

LONGEST_MEAN = 150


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

    shares = wins_in(bot_games(rules, MANY, 8)).mean(axis=0).tolist()
    edge = round(100 * shares[0]) / 100 - 0.25
    require(
        edge >= 0.01,
        "the first player wins too close to a quarter of the games for a class to measure the gap.",
    )
    needed = math.ceil(4 * 0.25 * 0.75 / edge**2 - 1e-9)
    return Lesson(
        number=NUMBER,
        title=TITLE,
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
        experiment=experiment_for(rules, cards[0] - cards[3]),
        steps=worked_steps(rules, cards, shares, edge, needed),
        questions=questions_for(),
        exit=exit_question(),
        takeaway="Every sample is off by some luck. Give a margin of error with every estimate, and remember "
        "that halving it takes four times the data.",
        exercises=exercises_for(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(
            Maths("standard error = √(p × (1 − p) ÷ n)"),
            Maths("margin of error = 2 standard errors"),
        ),
    )
