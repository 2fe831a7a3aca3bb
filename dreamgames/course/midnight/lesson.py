"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Briefing, Lesson, Maths, Prediction
from dreamgames.course.midnight import NUMBER, TITLE
from dreamgames.course.midnight.exercises import exercises_for
from dreamgames.course.midnight.experiment import RACES, experiment_for
from dreamgames.course.midnight.notes import STANDARDS, teacher_notes
from dreamgames.course.midnight.questions import exit_question, questions_for
from dreamgames.course.midnight.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import tick_chances
from dreamgames.lab.exact.odds import odds
from dreamgames.render.numbers import decimal, percent

LONGEST_MEAN = 250


def build(rules: Rules) -> Lesson:
    forward, back = tick_chances(rules.spinners)
    require(rules.hours >= 3, "it needs a clock of three hours or more.")
    require(forward < 1, "the clock advances on every turn, so every game is the same length.")
    require(forward > back, "the clock must be likelier to go forward than back.")
    mean = odds(rules).mean_turns()
    require(
        mean <= LONGEST_MEAN,
        f"a game averages {decimal(mean)} turns, and the races have time for {LONGEST_MEAN}. "
        "Use fewer hours or more clocks.",
    )
    length = odds(rules).length()
    near = float(length.between(round(mean) - 2, round(mean) + 2))
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "The game ends when its clock strikes midnight, and you have promised to be out of the door the "
            "moment it does. **For which turn should you book the taxi?**",
            f"The clock has {rules.hours} hours to go. If exactly one spinner shows a clock, it gains an "
            "hour. If both do, it **loses** an hour, though it never goes back past the start. "
            "Otherwise it stays put.",
            "Anybody who plans a journey, a hospital rota or a building job has your problem. "
            "The average helps. Today you find out how much it leaves out.",
        ),
        warm_up="Spin a few times, and notice how often the clock would move. These do not count.",
        prediction=Prediction(
            hunch="Suppose you knew the average length of a game. How many games would end within "
            "two turns of it?",
            options=("Most: over 60%", "About half: 40% to 60%", "Some: 20% to 40%", "Few: under 20%"),
            sound=frozenset({sum(near < edge for edge in (0.6, 0.4, 0.2))}),
            moral=f"{percent(near)} of games end within two turns of {round(mean)}.",
            prompt="On average, how many turns does a game last? Count everybody’s turns together.",
        ),
        activity=Briefing(
            title="Book the taxi",
            instructions=(
                "Book your taxi for a turn, then spin until midnight and see how close you came. "
                "Take the first few turns by hand, and let it run when you have the feel of it.",
                f"There are {RACES} nights. You may change your booking before each.",
            ),
            goal=RACES,
            notice="How far apart were your shortest night and your longest? "
            "Could any booking have been close on every night?",
        ),
        experiment=experiment_for(rules, mean, length),
        steps=worked_steps(rules, mean, length),
        questions=questions_for(rules, length),
        exit=exit_question(),
        takeaway="An expected value is a long-run average, not a forecast for tonight. "
        "To plan, you need the spread as well.",
        exercises=exercises_for(rules, length),
        notes=teacher_notes(rules, mean),
        standards=STANDARDS,
        reference=(
            Maths("expected value = each value × its chance, added up"),
            Maths("mean wait = 1 ÷ chance"),
        ),
    )
