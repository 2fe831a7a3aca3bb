"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Briefing, Lesson, Prediction
from dreamgames.course.two_directions import NUMBER, TITLE
from dreamgames.course.two_directions.exercises import exercises_for
from dreamgames.course.two_directions.experiment import SPINS, experiment_for, maps_for
from dreamgames.course.two_directions.notes import STANDARDS, teacher_notes
from dreamgames.course.two_directions.questions import exit_question, questions_for
from dreamgames.course.two_directions.working import worked_steps
from dreamgames.engine.rules import Rules


def build(rules: Rules) -> Lesson:
    space, maps, ring = Space(rules), maps_for(rules), len(rules.ring)
    mirror, crowded = maps[0], maps[2]
    require(
        ring > max(space.moves) and not any(ring - away in space.moves for away in crowded.moves),
        f"on a ring of {ring} spaces, a long move could reach an outing the other way round. "
        "Use smaller numbers, or a longer ring.",
    )
    best = mirror.clockwise[0]
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "Round the edge of the board runs a ring of spaces, dotted with outings: "
            "tennis, a picnic, the beach. Here the game gets generous. "
            "You spin first, and only **then** choose which way to go. "
            "Land exactly on an outing and its card is yours.",
            f"There is an outing {best} spaces ahead of you, and another {best} spaces behind. "
            "“Two ways to win,” says your friend. “That’s double the chance!” **Is it?**",
            "By the end you will know exactly when chances can be added, and how to mend the sum "
            "when they can’t.",
        ),
        warm_up="Spin a few times to get your eye in. These do not count.",
        prediction=Prediction(
            hunch=f"One outing is {best} spaces ahead. A second is added, {best} spaces behind. "
            "Your chance of a card…",
            options=("Doubles", "Goes up, but less than double", "Stays the same"),
            sound=frozenset({2}),
            moral=f"It stays the same. Both outings need the very same spin, a {best}.",
            prompt=f"Now there are four outings: {crowded.words}. What is the chance that one spin can "
            "reach an outing?",
        ),
        activity=Briefing(
            title="Three maps",
            instructions=(
                f"You get {SPINS} spins on each of three maps, always from the friend’s house. "
                "Spin, count round the ring, and say which way reaches an outing.",
                "The table sorts your spins by which ways would have worked.",
            ),
            goal=3 * SPINS,
            notice="Look at the “Both ways” column. When both directions worked, how many cards did you get? "
            "On which map did that never happen, and why?",
        ),
        experiment=experiment_for(space, maps),
        steps=worked_steps(space, maps),
        questions=questions_for(space),
        exit=exit_question(),
        takeaway="P(A or B) = P(A) + P(B) − P(A and B). Plain adding works only when the two events cannot "
        "happen together.",
        exercises=exercises_for(space),
        notes=teacher_notes(space, crowded),
        standards=STANDARDS,
        reference=(space.grid("The move that each pair of faces makes"),),
    )
