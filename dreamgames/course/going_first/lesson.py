"""The story, the prediction and the briefing, with the other parts put together."""

import math

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.going_first import NUMBER, TITLE
from dreamgames.course.going_first.exercises import exercises_for
from dreamgames.course.going_first.experiment import (
    MANY,
    NOTICE,
    STUDIES,
    STUDY,
    bot_games,
    experiment_for,
    wins_in,
)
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
        "going first makes almost no difference to the cards, so there is no advantage to measure.",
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
            "Your cousin went first in three games, and won two. "
            "“The game is unfair,” says your brother. “I am just very good,” says your cousin. "
            "**Who is right? How could you find out?**",
            "The player with the most cards at midnight wins. "
            "If the game is fair, four equally good players each win a quarter of the games.",
            "Surveys and tests of new medicines have the same problem. "
            "They must find a small real difference in results that vary a lot.",
        ),
        warm_up="Spin a few times. One lucky spin can win a card, and one card can win a game. "
        "These do not count.",
        prediction=Prediction(
            hunch="Suppose that going first gives an advantage. About how many games do you need to be "
            "fairly sure of it?",
            options=("About 10", "About 50", "Hundreds", "Many thousands"),
            sound=frozenset({sum(needed > step for step in (25, 120, 2500))}),
            moral=f"You need about {round(needed, -1):,} games to make the margin of error as small as "
            "the advantage.",
            prompt=f"A player’s mean number of cards is about {decimal(sum(cards) / 4, 2)}. "
            "How much higher is the first player’s mean than the fourth player’s? "
            "You can use decimals. 0 means no advantage.",
        ),
        activity=Briefing(
            title="Test the game",
            instructions=(
                "Play one game against three bots. At midnight, a table shows each player’s turns.",
                f"Then run {STUDIES} studies of {STUDY} games between bots. "
                "Choose a newspaper headline for each study.",
            ),
            goal=1 + STUDIES * STUDY,
            notice=NOTICE,
        ),
        experiment=experiment_for(rules, cards[0] - cards[3]),
        steps=worked_steps(rules, cards, shares, edge, needed),
        questions=questions_for(),
        exit=exit_question(),
        takeaway="Results vary from sample to sample, so give a margin of error with every estimate. "
        "To halve the margin, you need four times as much data.",
        exercises=exercises_for(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(
            Maths("standard error = √(p × (1 − p) ÷ n)"),
            Maths("margin of error = 2 standard errors"),
        ),
    )
