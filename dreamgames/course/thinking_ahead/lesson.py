"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.course.thinking_ahead import NUMBER, TITLE
from dreamgames.course.thinking_ahead.exercises import exercises_for
from dreamgames.course.thinking_ahead.experiment import (
    MANY,
    MATCH,
    MATCHES,
    duels,
    experiment_for,
    outcomes_in,
)
from dreamgames.course.thinking_ahead.notes import STANDARDS, teacher_notes
from dreamgames.course.thinking_ahead.questions import exit_question, questions_for
from dreamgames.course.thinking_ahead.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.render.numbers import decimal, percent

LONGEST_MEAN = 150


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
        "thinking ahead gains almost nothing here. Try more hours, or a shorter path to the house.",
    )
    outcomes = outcomes_in(duels(rules, "optimal", MANY, 9)).mean(axis=0).tolist()
    share = outcomes[0] + outcomes[1] / 2
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "A **strategy** is a rule for making choices. The bot **Greedy** has a simple one. "
            "If one direction wins a new card, Greedy goes that way. "
            "Otherwise it tosses a coin. It never thinks about the future.",
            "The bot **Optimal** has calculated every possible future spin, and always makes the "
            "best choice. **How much better is Optimal than Greedy?**",
            "Today you build your own bot. You will also see that a good decision can have a bad result.",
        ),
        warm_up="Spin a few times. Which moves happen most often? "
        "You will need to know. These spins do not count.",
        prediction=Prediction(
            hunch="Optimal plays Greedy 100 times. About how many games does Optimal win? "
            "A shared win counts as half.",
            options=("About 50", "About 60", "About 75", "90 or more"),
            sound=frozenset({sum(share > edge for edge in (0.55, 0.675, 0.825))}),
            moral=f"In {MANY:,} simulated games, Optimal won {percent(share)}. A shared win counts as half.",
            prompt="In a game for two players, Greedy’s mean number of cards is about "
            f"{decimal(cards['greedy'], 2)}. How much **higher** is Optimal’s mean? That is its **lead**. "
            "You can use decimals.",
        ),
        activity=Briefing(
            title="Beat Greedy",
            instructions=(
                "Play one game against Greedy. When neither direction wins a card, how do you choose?",
                f"Then build a bot with three sliders. It plays {MATCHES} matches of {MATCH} games, and "
                "you may change it between matches. Last, enter it in the tournament.",
            ),
            goal=1 + MATCH * MATCHES,
            notice="Did you change your bot after a bad match? Did the tournament agree with the matches "
            f"of {MATCH} games?",
        ),
        experiment=experiment_for(rules, lead),
        steps=worked_steps(rules, space, cards, outcomes),
        questions=questions_for(space),
        exit=exit_question(),
        takeaway="Judge a decision by its expected value, using what you knew at the time. "
        "One result is mostly luck. You need many trials to see a small advantage.",
        exercises=exercises_for(rules),
        notes=teacher_notes(rules),
        standards=STANDARDS,
        reference=(space.grid("The move that each pair of faces makes"),),
    )
