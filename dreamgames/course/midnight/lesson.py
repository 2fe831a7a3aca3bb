"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.midnight import NUMBER, TITLE
from dreamgames.course.midnight.exercises import exercises_for
from dreamgames.course.midnight.experiment import NOTICE, RACES, experiment_for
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
    require(forward < 1, "the game clock moves forward on every turn, so every game is the same length.")
    require(forward > back, "the clock must be more likely to go forward than back.")
    mean = odds(rules).mean_turns()
    require(
        mean <= LONGEST_MEAN,
        f"a game averages {decimal(mean)} turns, and the races have time for {LONGEST_MEAN}. "
        "Use fewer hours or more clocks.",
    )
    length = odds(rules).length()
    near = float(length.between(round(mean) - 2, round(mean) + 2))
    back_rule = " Two clock faces move it **back** one hour, but never past its start." if back else ""
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "The game ends at midnight on the game clock. You want a taxi to arrive at that "
            "moment. **For which turn should you book the taxi?**",
            f"The game clock starts {rules.hours} hours before midnight. "
            "If a spin shows exactly one clock face, the game clock moves forward one "
            f"hour.{back_rule} Otherwise it does not move.",
            "People who plan journeys or buildings have the same problem. "
            "The **mean** (the total divided by the number of results) helps them. "
            "Today you find out what the mean does not tell you.",
        ),
        warm_up="Spin a few times. How often would the game clock move? These spins do not count.",
        prediction=Prediction(
            hunch="Suppose that you know the mean length of a game. "
            "What proportion of games end within two turns of the mean?",
            options=("Most: over 60%", "About half: 40% to 60%", "Some: 20% to 40%", "Few: under 20%"),
            sound=frozenset({sum(near < edge for edge in (0.6, 0.4, 0.2))}),
            moral=f"{percent(near)} of games end within two turns of {round(mean)}.",
            prompt="What is the mean number of turns in a game? Count all the players’ turns together.",
        ),
        activity=Briefing(
            title="Book the taxi",
            instructions=(
                "Book your taxi for a turn. Then spin until midnight, and see how close you were. "
                "Spin a few turns yourself, then press “Run to midnight”.",
                f"There are {RACES} nights. You may change your booking before each.",
            ),
            goal=RACES,
            notice=NOTICE,
        ),
        experiment=experiment_for(rules, mean, length),
        steps=worked_steps(rules, mean, length),
        questions=questions_for(rules, length),
        exit=exit_question(),
        takeaway="An expected value is the mean of very many trials. "
        "It does not tell you what will happen in one trial. "
        "To make a plan, you also need the spread.",
        exercises=exercises_for(rules, length),
        notes=teacher_notes(rules, mean),
        standards=STANDARDS,
        reference=(
            Maths("expected value = the sum of (each value × its probability)"),
            Maths("mean number of turns until an event = 1 ÷ its probability"),
        ),
    )
