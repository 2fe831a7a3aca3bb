"""The story, the prediction and the briefing, with the other parts put together."""

from fractions import Fraction

from dreamgames.classroom.model import Briefing, Lesson, Prediction
from dreamgames.course.loyal_bot import NUMBER, TITLE
from dreamgames.course.loyal_bot.exercises import exercises_for
from dreamgames.course.loyal_bot.experiment import CASES, HALF, HUNCHES, LOYAL, experiment_for, updated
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
            "A factory makes two kinds of bot, in equal numbers, and they look just alike. "
            f"Both choose a bandmate from {STANDS} hopefuls, round after round.",
            f"A **loyal** bot repeats its last pick {percent(LOYAL)} of the time. "
            f"A **random** bot picks any of the {STANDS} afresh, so it sometimes repeats by accident.",
            "One rolls off the line, and picks the same hopeful twice. "
            "**How sure are you that it is loyal?** Spam filters and doctors answer questions like this all "
            "day, with one short rule.",
        ),
        warm_up="Here is a bot, to practise on. Whom will it pick? This does not count.",
        toy="hopefuls",
        prediction=Prediction(
            hunch="A second factory makes the same two kinds, but only 1 bot in 10 is loyal. "
            "One of its bots repeats its pick. That bot is…",
            options=("Probably loyal", "About fifty-fifty", "Probably random"),
            sound=frozenset({2}),
            moral=f"It is probably random: only {percent(updated(Fraction(1, 10), True))} of that factory’s "
            "repeaters are loyal.",
            prompt="Back at the first factory, where half are loyal, a bot repeats its pick. "
            "What is the chance that it is loyal?",
        ),
        activity=Briefing(
            title="Quality control",
            instructions=(
                f"Inspect {CASES} bots. Watch each one pick twice, then stamp it loyal or random. "
                "It picks once more as its panel comes off.",
                f"Then meet a bot with a secret favourite, and call as many of its next {HUNCHES} "
                "picks as you can.",
            ),
            goal=CASES,
            notice="Of your bots that repeated, what share were loyal? And with the last bot: "
            "once you had spotted its favourite, did you ever guess somebody else? Did it pay?",
        ),
        experiment=experiment_for(after),
        steps=worked_steps(),
        questions=questions_for(),
        exit=exit_question(),
        takeaway="Start from how common each explanation is, then weigh each by how well it predicts what "
        "you saw. Evidence moves a belief; it does not replace it.",
        exercises=exercises_for(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(bots_tree(HALF),),
    )
