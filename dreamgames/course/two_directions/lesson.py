"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.outcomes import MOVES_GRID
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.course.two_directions import NUMBER, TITLE
from dreamgames.course.two_directions.exercises import exercises_for
from dreamgames.course.two_directions.experiment import NOTICE, TURNS, experiment_for, maps_for
from dreamgames.course.two_directions.notes import STANDARDS, teacher_notes
from dreamgames.course.two_directions.pictures import ring_strip
from dreamgames.course.two_directions.questions import exit_question, questions_for
from dreamgames.course.two_directions.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.wording import counted


def build(rules: Rules) -> Lesson:
    space, maps, ring = Space(rules), maps_for(rules), len(rules.ring)
    mirror, crowded = maps[0], maps[2]
    require(
        ring > max(space.moves) and not any(ring - move in space.moves for move in crowded.moves),
        f"on a ring of {counted(ring, 'space')}, a long move could reach an outing the other way round. "
        "Use smaller numbers, or a longer ring.",
    )
    best = mirror.clockwise[0]
    away = counted(best, "space")
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "The board has a ring of spaces. Some spaces are **outings**, such as tennis or a picnic. "
            "You spin first. **Then** you choose a direction: clockwise, or counterclockwise (the opposite "
            "direction). If you land exactly on an outing, you win its card.",
            f"{space.described()} You move the total, and a clock face counts as 0.",
            f"One outing is {away} clockwise. Another is {away} counterclockwise. Your friend says, "
            "“There are two ways to win, so the probability doubles!” **Is your friend right?**",
            ring_strip(mirror, best),
        ),
        warm_up="Spin a few times to practise. These spins do not count.",
        prediction=Prediction(
            hunch=f"One outing is {away} clockwise. We add a second outing, {away} counterclockwise. "
            "The probability that you win a card…",
            options=("Doubles", "Increases, but does not double", "Stays the same"),
            sound=frozenset({2}),
            moral=f"It stays the same. Both outings need the same move: {best}.",
            prompt=f"On the **crowded map** there are four outings: {crowded.words}. "
            "What is the probability that you can "
            "land on an outing with one spin?",
        ),
        activity=Briefing(
            title="The card hunt",
            instructions=(
                f"Win as many different cards as you can in {TURNS} spins. If you cannot win a card now, "
                "choose the space that gives your next spin the better chance.",
            ),
            goal=TURNS,
            notice=NOTICE,
        ),
        experiment=experiment_for(space, maps),
        steps=worked_steps(space, maps),
        questions=questions_for(space),
        exit=exit_question(),
        takeaway="P(A or B) = P(A) + P(B) − P(A and B). You can simply add only when the events are mutually "
        "exclusive: they cannot happen together.",
        exercises=exercises_for(space),
        notes=teacher_notes(space, crowded),
        standards=STANDARDS,
        reference=(space.grid(MOVES_GRID),),
    )
