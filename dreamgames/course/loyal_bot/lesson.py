"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.course.loyal_bot import NUMBER, TITLE
from dreamgames.course.loyal_bot.exercises import exercises_for
from dreamgames.course.loyal_bot.experiment import (
    CASES,
    HALF,
    HUNCHES,
    LOYAL,
    NOTICE,
    experiment_for,
    updated,
)
from dreamgames.course.loyal_bot.notes import STANDARDS, teacher_notes
from dreamgames.course.loyal_bot.questions import exit_question, questions_for
from dreamgames.course.loyal_bot.working import bots_tree, worked_steps
from dreamgames.engine.heartthrob import STANDS
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import percent


def build(rules: Rules) -> Lesson:
    after = updated(HALF, True)
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "A factory makes equal numbers of two kinds of bot (robot). "
            f"They look the same. In every round, a bot picks one of {STANDS} musicians.",
            f"A **loyal** bot repeats its last pick with probability {percent(LOYAL)}. "
            "Otherwise it **switches** to another musician. "
            f"A **random** bot picks any of the {STANDS} with equal probability, so it sometimes "
            "repeats too.",
            "A new bot picks the same musician twice. **How sure are you that it is loyal?** "
            "Doctors answer questions like this every day, with one short rule.",
        ),
        warm_up="Practise with one bot. Who will it pick? This does not count.",
        toy="hopefuls",
        prediction=Prediction(
            hunch="One bot from this factory repeats its pick, and then it switches. That bot is…",
            options=("Probably loyal", "Equally likely to be loyal or random", "Probably random"),
            sound=frozenset({2}),
            moral="It is probably random. Loyal bots rarely switch, so a switch is stronger evidence than "
            "a repeat.",
            prompt="Another bot from the same factory picks twice, and it repeats. "
            "What is the probability that it is loyal?",
        ),
        activity=Briefing(
            title="Check the bots",
            instructions=(
                f"Check {CASES} bots. Watch each one pick twice, then say if it is loyal or random. "
                "It picks once more when you open it.",
                f"Then meet a bot with a secret favourite, and guess its next {HUNCHES} picks.",
            ),
            goal=CASES,
            notice=NOTICE,
        ),
        experiment=experiment_for(after),
        steps=worked_steps(),
        questions=questions_for(),
        exit=exit_question(),
        takeaway="Start with how common each explanation is. Multiply by the probability of the "
        "evidence for that explanation. Then compare. You need both the base rate and the "
        "evidence.",
        exercises=exercises_for(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(bots_tree(HALF),),
    )
